import { CONFIG } from "../../core/config.ts";
import { unimplemented } from "../../core/strict.ts";
import { fromUuid, Macro } from "../../documents/index.ts";
import { createElement, createIcon } from "../dom.ts";
import { notifications } from "../host.ts";

export interface AnchorOptions {
  attrs?: Record<string, string>;
  dataset?: Record<string, string>;
  classes?: string[];
  name?: string;
  icon?: string;
}

export const CONTENT_LINK = /@UUID\[([^#\]]+)(?:#([^\]]*))?\](?:\{([^}]+)\})?/g;
export const INLINE_ROLL = /\[\[(\/[a-z]+\s)?(.+?)\]\](?!\])(?:\{([^}]+)\})?/gi;

const ICONS: Record<string, string> = { Actor: "fa-user", Item: "fa-suitcase", Macro: "fa-code", Scene: "fa-map" };

export function createAnchor({ attrs, dataset, classes = [], name = "", icon }: AnchorOptions = {}): HTMLAnchorElement {
  const anchor = createElement("a", classes.join(" "), attrs, ...(icon ? [createIcon(icon)] : []), name);
  Object.assign(anchor.dataset, dataset);
  return anchor;
}

/** Evidence: class and data names from dnd5e enrichers.mjs. */
export async function contentLink([, uuid = "", hash, label]: RegExpMatchArray): Promise<HTMLElement> {
  if (uuid.startsWith(".")) unimplemented(`The relative link @UUID[${uuid}]`);
  const target = await fromUuid(uuid).catch(() => null);
  if (!target)
    return createAnchor({ classes: ["content-link", "broken"], name: label ?? uuid, icon: "fa-solid fa-unlink" });
  return createAnchor({
    classes: ["content-link"],
    attrs: { draggable: "true" },
    dataset: { link: "", uuid: target.uuid ?? uuid, type: target.documentName, ...(hash && { hash }) },
    name: label ?? target.name ?? "",
    icon: `fa-solid ${ICONS[target.documentName] ?? "fa-book-open"}`,
  });
}

/** `[[/r 1d6]]` is a button and `[[1d6]]` is rolled at once. Evidence: types ux/text-editor.d.mts. Inferred: markup. */
export async function inlineRoll(
  [, command, text = "", label]: RegExpMatchArray,
  data?: object,
): Promise<HTMLElement | null> {
  const [Roll] = CONFIG.Dice.rolls;
  const [formula = "", flavor = ""] = text.split("#").map((part) => part.trim());
  if ((command && !/^\/r(oll)?\s/i.test(command)) || !Roll.validate(formula)) return null;
  const roll = new Roll(formula, data);
  const icon = "fa-solid fa-dice-d20";
  if (command) {
    const dataset = { formula: roll.formula, flavor };
    return createAnchor({ classes: ["inline-roll", "roll"], dataset, name: label ?? roll.formula, icon });
  }
  const name = `${label ? `${label}: ` : ""}${(await roll.evaluate()).total}`;
  return createAnchor({ classes: ["inline-roll", "inline-result"], dataset: { tooltipText: formula }, name, icon });
}

async function follow(link: HTMLElement): Promise<void> {
  const target = await fromUuid(link.dataset.uuid ?? "");
  // Evidence: Macro#_onClickDocumentLink in types client/documents/macro.d.mts.
  if (target instanceof Macro) return void (await target.execute());
  const opened = target?.documentName === "JournalEntryPage" ? target.parent : target;
  if (opened) await opened.sheet?.render({ force: true, pageId: target?.id, anchor: link.dataset.hash });
  else notifications().warn("The linked document no longer exists.");
}

export function activateLinkListeners(): void {
  document.addEventListener("click", (event) => {
    const anchor = (event.target as Element).closest<HTMLElement>("a[data-link], a.inline-roll[data-formula]");
    if (!anchor) return;
    const { formula, flavor } = anchor.dataset;
    void (formula ? new CONFIG.Dice.rolls[0](formula).toMessage({ flavor }) : follow(anchor));
  });
  document.addEventListener("dragstart", (event) => {
    const { type, uuid } = (event.target as Element).closest?.<HTMLElement>("a[data-link]")?.dataset ?? {};
    if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
  });
}
