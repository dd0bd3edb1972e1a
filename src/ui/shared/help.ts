import * as v from "valibot";
import { gameInPlay, SYSTEM_ID } from "../../foundry/shared/system.ts";
import { t } from "../../foundry/shared/text.ts";
import { warn } from "./notices.ts";

/** The build works out where each topic is, and keeps that in the flags of the manual's journal entry. */
const TOPICS = v.array(v.object({ topic: v.string(), pageId: v.string(), anchor: v.optional(v.string()) }));

/** Opens the manual of the game in play at one of its help topics, or with none, at its start. */
async function openManual(wanted: string | undefined): Promise<void> {
  const pack = game.packs.get(`${SYSTEM_ID}.${gameInPlay()}-manual`);
  for (const id of pack?.visible ? pack.index.keys() : []) {
    const entry = await pack?.getDocument(id).catch(console.warn);
    const topics = v.safeParse(TOPICS, entry && foundry.utils.getProperty(entry, `flags.${SYSTEM_ID}.topics`));
    if (!topics.success || !entry?.sheet) continue;
    const { pageId, anchor } = topics.output.find(({ topic }) => topic === wanted) ?? {};
    // A module's journal sheet may be of Foundry's older kind, which takes only this form of the call.
    const options: object = { pageId, anchor };
    await entry.sheet.render(true, options);
    return;
  }
  warn(t("Help.missing"));
}

/**
 * The action of the help button. The topic is asked for at the click, so that it can follow the open tab. A double
 * click's second press raises the sheet over the manual, so it must open the manual too.
 */
export function onHelp(this: { helpTopic?(): string | undefined }): Promise<void> {
  return openManual(this.helpTopic?.());
}

/** Foundry's own header controls are in a menu, so this one goes into the header itself, before Close. */
export function addHelpButton(frame: HTMLElement): void {
  const button = frame.ownerDocument.createElement("button");
  button.type = "button";
  button.className = "header-control icon fa-solid fa-circle-question";
  button.dataset.action = "help";
  button.dataset.tooltipText = t("Help.open");
  button.setAttribute("aria-label", t("Help.open"));
  frame.querySelector('[data-action="close"]')?.before(button);
}
