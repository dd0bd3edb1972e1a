import { dealCards, finishHero } from "../../../../foundry/deadlands/play/heroes.ts";
import { t } from "../../../../foundry/shared/text.ts";
import { inform } from "../../../notices.ts";
import type { CharacterSheet } from "../../../sheets/character-sheet.ts";
import type { Context, LiveWindow, RenderOptions } from "../../live-window.ts";
import type { Desk, Page, PageAction } from "../page.ts";
import { PagedWindow, pagedParts } from "../paged-window.ts";
import { ledgerView } from "./ledger.ts";
import { saveDraft } from "./save.ts";
import { STEPS } from "./steps.ts";

const DRAGGED_CARD = "application/x-fear-and-grit-card";

const ACTIONS: Record<string, PageAction> = {
  turn: (desk, { data }) => saveDraft(desk, { step: data.page ?? "" }),

  waive: (desk, { checked }) => saveDraft(desk, { waived: checked }),

  async redeal({ actor }) {
    const confirmed = await foundry.applications.api.DialogV2.confirm({
      window: { title: "FG.Creation.redeal" },
      content: `<p>${t("Creation.redealQuestion")}</p>`,
    });
    if (confirmed) await dealCards(actor, true);
  },

  async finish({ actor, catalog }) {
    await finishHero(actor, catalog);
    inform(t("Creation.done", { name: actor.name }));
    // A module may have put its own sheet in the place of ours.
    await (actor.sheet as Partial<Pick<CharacterSheet, "showForPlay">> | null)?.showForPlay?.();
  },
};

/** Walks a player from the deal to a finished hero. Every choice is stored on the hero as it is made. */
export class CreationWindow extends PagedWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    classes: ["fg-creation"],
    window: { icon: "fa-solid fa-hat-cowboy" },
  };

  static override PARTS = pagedParts("creation");

  protected override readonly folder = "creation";
  protected override readonly pages = STEPS;
  protected override readonly frameActions = ACTIONS;

  override get title(): string {
    return t("Creation.title", { name: this.actor.name });
  }

  protected override pageId({ papers }: Desk): string {
    return papers.draft.step;
  }

  protected override isWanted({ papers: { draft } }: Desk): boolean {
    return draft.cards.length > 0 && !draft.finished;
  }

  protected override frameView(desk: Desk, pages: Page[], current: Page): object {
    const steps = pages.map(({ id }) => ({ id, label: t(`Creation.Step.${id}`), current: id === current.id }));
    const at = pages.indexOf(current);
    return {
      steps,
      back: steps[at - 1],
      next: steps[at + 1],
      ledger: ledgerView(desk),
      waived: desk.papers.draft.waived,
    };
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const seatAt = ({ target, dataTransfer }: DragEvent): HTMLElement | null =>
      dataTransfer?.types.includes(DRAGGED_CARD) ? (target as Element).closest("[data-seat]") : null;
    this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const card = (target as Partial<HTMLElement>).dataset?.card;
      if (card) dataTransfer?.setData(DRAGGED_CARD, card);
    });
    this.element.addEventListener("dragover", (event) => seatAt(event) && event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const seat = seatAt(event);
      if (!seat) return;
      event.preventDefault();
      this.act("dropCard", seat, { dropped: event.dataTransfer?.getData(DRAGGED_CARD) });
    });
  }
}
