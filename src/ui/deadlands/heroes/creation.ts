import { dealCards, finishHero } from "../../../foundry/deadlands/play/heroes.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import { placeCard, setAptitude, stepPick, writePerk } from "../../../rules/deadlands/heroes/choices.ts";
import { CONCEPT_IDS, suggestAptitudes, suggestSeats } from "../../../rules/deadlands/heroes/concepts.ts";
import { aptitudesOf, type Draft, SEATS } from "../../../rules/deadlands/heroes/draft.ts";
import { readCard } from "../../../rules/shared/playing-cards.ts";
import { isRefusal, type Refusal } from "../../../rules/shared/refusal.ts";
import { readOneOf, tidy } from "../../../rules/shared/typed.ts";
import { diff, valueAt } from "../../../table/edits.ts";
import { confirmed, inform } from "../../shared/notices.ts";
import { type Context, type LiveWindow, part, type RenderOptions } from "../../shared/windows.ts";
import { storeActorField } from "../core/documents.ts";
import { CREATION, HELD_CARD } from "./creation-views.ts";
import { withNeedLabel } from "./needs.ts";
import { type OpenDesk, type PageAction, PagedWindow, typedAptitude } from "./paged-window.ts";
import type { Desk } from "./pages.ts";

/** Stores only what differs, so that the Marshal's waiver and a player's choice cannot overwrite each other. */
async function saveDraft({ actor, record, catalog }: OpenDesk, next: Partial<Draft> | Refusal): Promise<void> {
  const changes = orThrow(isRefusal(next) ? withNeedLabel(next, catalog) : next);
  const draft = { ...record.draft, ...changes };
  const edits = diff(record.draft, draft).map(({ path }) => [
    ["system.draft", ...path].join("."),
    valueAt(draft, path),
  ]);
  if (edits.length > 0) await actor.update(Object.fromEntries(edits));
}

async function place(desk: OpenDesk, card: unknown, seat: string | undefined): Promise<void> {
  desk.notes.delete(HELD_CARD);
  const to = SEATS.find((id) => id === seat) ?? null;
  await saveDraft(desk, placeCard(desk.record.draft, orThrow(readCard(card)), to));
}

const DRAGGED_CARD = "application/x-fear-and-grit-card";

const ACTIONS: Record<string, PageAction> = {
  turn: (desk, { data }) => saveDraft(desk, { step: data.page ?? "" }),

  waive: (desk, { checked }) => saveDraft(desk, { waived: checked }),

  async redeal({ actor }) {
    if (await confirmed("FG.Creation.redeal", t("Creation.redealQuestion"))) await dealCards(actor, true);
  },

  concept: (desk, { data }) =>
    saveDraft(desk, suggestSeats(desk.record.draft, orThrow(readOneOf(data.concept, "concept", CONCEPT_IDS)))),

  hold({ notes }, { data: { card = "" } }) {
    if (notes.get(HELD_CARD) === card) notes.delete(HELD_CARD);
    else notes.set(HELD_CARD, card).set("focus", "button[data-seat]:not([data-card])");
  },

  async seat(desk, { data: { card, seat } }) {
    const held = desk.notes.get(HELD_CARD);
    if (held) {
      await place(desk, held, seat);
      desk.notes.set("focus", '[data-do="hold"]');
    } else if (card) desk.notes.set(HELD_CARD, card);
  },

  dropCard: (desk, { data }) => place(desk, data.dropped, data.seat),

  async level(desk, { data: { key = "", by } }) {
    const { draft } = desk.record;
    const was = aptitudesOf(draft)[key]?.level ?? 0;
    await saveDraft(
      desk,
      setAptitude(draft, key, { level: by ? Math.max(0, was + Number(by)) : 0 }, desk.catalog, desk.numbers),
    );
    // A concentration that is learned or dropped gets another control.
    const raise = `[data-key="${CSS.escape(key)}"][data-by="1"]`;
    if (was === 0 || !by || was + Number(by) === 0) desk.notes.set("focus", raise);
  },

  async addAptitude(desk, gesture) {
    const { draft } = desk.record;
    const { key, ...aptitude } = typedAptitude(gesture, aptitudesOf(draft));
    await saveDraft(desk, setAptitude(draft, key, aptitude, desk.catalog, desk.numbers));
    gesture.clear("newAptitude");
    desk.notes.set("focus", `[data-key="${CSS.escape(key)}"][data-by="1"]`);
  },

  suggest(desk) {
    const { draft } = desk.record;
    const concept = orThrow(readOneOf(draft.concept, "concept", CONCEPT_IDS));
    return saveDraft(desk, suggestAptitudes(draft, concept, desk.catalog, desk.numbers));
  },

  tongue: (desk, { value }) => saveDraft(desk, { tongue: tidy(value) }),

  pick: (desk, { data: { source = "", by } }) =>
    saveDraft(desk, stepPick(desk.record.draft, source, by === "-1" ? -1 : 1, desk.catalog, desk.numbers)),

  async writePerk(desk, { data: { type = "" }, field, clear }) {
    const typed = { type, name: field(`own-${type}`), points: field(`points-${type}`) };
    await saveDraft(desk, writePerk(desk.record.draft, typed, desk.catalog, desk.numbers));
    clear(`own-${type}`);
  },

  write: ({ actor }, { data: { path = "" }, value }) => storeActorField(actor, path, value),

  async finish({ actor, catalog }) {
    await finishHero(actor, catalog);
    inform(t("Creation.done", { name: actor.name }));
    // A module may have put its own sheet in the place of ours.
    await (actor.sheet as { showForPlay?(): Promise<void> } | null)?.showForPlay?.();
  },
};

/** Walks a player from the deal to a finished hero. Every choice is stored on the hero as it is made. */
export class CreationWindow extends PagedWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    classes: ["fg-creation"],
    window: { icon: "fa-solid fa-hat-cowboy" },
  };

  static override PARTS = { frame: part("deadlands/heroes/creation/frame") };

  protected override readonly pageSet = CREATION;
  protected override readonly pageActions = ACTIONS;

  override get title(): string {
    return t("Creation.title", { name: this.actor.name });
  }

  protected override isWanted({ record: { draft } }: Desk): boolean {
    return draft.cards.length > 0 && !draft.finished;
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
