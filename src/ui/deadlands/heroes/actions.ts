import { dealCards, dealExtra } from "../../../foundry/deadlands/play/heroes.ts";
import { keeperOf, storedHeroOf } from "../../../foundry/deadlands/state/heroes.ts";
import { SYSTEM_ID, systemPath } from "../../../foundry/shared/system.ts";
import { t } from "../../../foundry/shared/text.ts";
import { attempt, isRepeatClick } from "../../shared/notices.ts";
import { addDirectoryButton } from "../../shared/openers.ts";
import { paragraphsOf } from "../../shared/prose.ts";
import { type ActorActions, openSheet } from "../../shared/sheet-actions.ts";
import { type LiveWindow, part, templatePath } from "../../shared/windows.ts";
import { subjectOf } from "../core/documents.ts";
import { AdvancementWindow } from "./advancement.ts";
import { CreationWindow } from "./creation.ts";
import { ActorWindow } from "./paged-window.ts";
import { printView } from "./print-view.ts";

/** A whole page with only the system's own styles, so that nothing of Foundry's reaches the paper. */
async function pageFor(actor: Actor.Implementation): Promise<string> {
  const { escapeHTML } = foundry.utils;
  const subject = subjectOf(actor);
  const view = printView(subject, paragraphsOf(subject.source.notes));
  const body = await foundry.applications.handlebars.renderTemplate(templatePath("deadlands/heroes/print"), view);
  const head = `<title>${escapeHTML(actor.name)}</title><link rel="stylesheet" href="${systemPath(`${SYSTEM_ID}.css`)}">`;
  return `<!doctype html><html lang="${game.i18n.lang}"><head>${head}</head><body class="fg-printed">${body}</body></html>`;
}

/** Shows the sheet as it will print. */
class PrintWindow extends ActorWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    classes: ["fg-print"],
    window: { icon: "fa-solid fa-print", resizable: true },
    position: { width: 800, height: 690, left: 140, top: 40 },
    actions: { print: PrintWindow.#onPrint },
  };

  static override PARTS = { preview: part("deadlands/heroes/print-window") };

  override get title(): string {
    return t("Print.title", { name: this.actor.name });
  }

  protected override async view(): Promise<{ page: string }> {
    return { page: await pageFor(this.actor) };
  }

  static #onPrint(this: PrintWindow): void {
    this.element.querySelector("iframe")?.contentWindow?.print();
  }
}

export const HERO_ACTIONS: ActorActions = {
  /** Deals first, unless the hero has cards already. */
  async createHero(hero) {
    const actor = keeperOf(hero);
    if (storedHeroOf(actor)?.draft.cards.length === 0) await dealCards(actor);
    await CreationWindow.openFor(actor);
  },

  spendBounty: (actor) => AdvancementWindow.openFor(keeperOf(actor)),
};

/** Open to observers too, since it changes nothing. */
export function printSheet(this: { document: unknown }): Promise<void> {
  return PrintWindow.openFor(this.document as Actor.Implementation);
}

export function addExtraButton(directory: HTMLElement): void {
  const button = { className: "fg-deal-extra", icon: "fa-solid fa-user-plus", label: t("Extra.deal") };
  const deal = async (): Promise<void> => openSheet(await dealExtra());
  if (game.user.isGM)
    addDirectoryButton(directory, button, (event) => isRepeatClick(event) || void attempt(deal, event.currentTarget));
}
