import { callRoll } from "../../../foundry/deadlands/play/core.ts";
import { callGuts } from "../../../foundry/deadlands/play/fear.ts";
import { doDeed, endEncounter } from "../../../foundry/deadlands/play/session.ts";
import { reward } from "../../../foundry/deadlands/play/trade.ts";
import { bodyOf, posse, selectedActors } from "../../../foundry/deadlands/state/actors.ts";
import { dateText, setDate, today } from "../../../foundry/deadlands/state/date.ts";
import { resolveWaiting } from "../../../foundry/shared/sender.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import { NAMED_TNS, readTn } from "../../../rules/deadlands/core/target-numbers.ts";
import { type Horror, readHorror } from "../../../rules/deadlands/fear/terror.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { ask } from "../../shared/form-window.ts";
import { undoShown } from "../../shared/undo-bar.ts";
import type { Gesture } from "../../shared/windows.ts";
import { openDuelDialog } from "../duel/actions.ts";
import { openGutsDialog } from "../fear/guts-dialog.ts";
import { PLACE_ACTIONS } from "../fear/places.ts";
import { openHazardDialog } from "../hazards/actions.ts";
import { awardTo, SESSION_ACTIONS } from "../session/actions.ts";
import { openEffectDialog } from "../session/effect-dialog.ts";
import { askForGame } from "../trade/actions.ts";
import { openCounterWindow } from "../trade/counter-window.ts";
import { openDamageDialog } from "../wounds/actions.ts";

/** What the Marshal has picked on the screen. None of it is stored. */
export class Selection {
  /** Ticks that the Marshal has changed, by uuid. */
  readonly ticks = new Map<string, boolean>();
  /** The place being edited, if it is not the scene's own. */
  place: string | undefined;

  isCalled(actor: Actor): boolean {
    return !bodyOf(actor).system.character.dead && (this.ticks.get(actor.uuid) ?? true);
  }
}

type ScreenGesture = Gesture & { selection: Selection };

function ticked({ selection }: ScreenGesture): Actor[] {
  return posse().filter((actor) => selection.isCalled(actor));
}

function called(gesture: ScreenGesture): Actor[] {
  const actors = ticked(gesture);
  return orThrow(actors.length > 0 ? actors : refuse("noneTicked"));
}

function horrorFrom({ data, field }: Gesture): Horror {
  return orThrow(readHorror({ tn: data.tn ?? NAMED_TNS.onerous, sight: field("sight"), event: field("event") }));
}

function bodyAt({ data }: Gesture): Actor[] {
  return posse().flatMap((hero) => (hero.uuid === data.actor ? [bodyOf(hero)] : []));
}

function askDate(): Promise<unknown> {
  const value = dateText(today());
  return ask({
    id: "fg-date",
    title: t("Date.title"),
    icon: "fa-solid fa-calendar-day",
    width: 340,
    templates: ["deadlands/screen/date-dialog"],
    view: () => ({ submit: t("Date.title"), value }),
    perform: (answer) => setDate(answer("date")),
  });
}

/** What a click on a control with `data-do` does, or a change to one with `data-set`. */
export const SCREEN_ACTIONS: Record<string, (gesture: ScreenGesture) => unknown> = {
  ...SESSION_ACTIONS,
  ...PLACE_ACTIONS,
  endEncounter: () => endEncounter(),
  duel: () => openDuelDialog(),
  undo: ({ data }) => undoShown(data),
  resolveWaiting: () => resolveWaiting(),
  takeDrift: ({ data }) => doDeed({ deed: "drift", id: data.place ?? "", accept: true }),
  declineDrift: ({ data }) => doDeed({ deed: "drift", id: data.place ?? "", accept: false }),

  called: ({ data, checked, selection }) => selection.ticks.set(data.actor ?? "", checked),
  allCalled({ checked, selection }) {
    for (const { uuid } of posse()) selection.ticks.set(uuid, checked);
  },
  openSheet: (gesture) => bodyAt(gesture)[0]?.sheet?.render(true),
  damage: (gesture) => openDamageDialog(bodyAt(gesture)),
  giveChip: ({ data: { actor = "", color = "", hindrance } }) => doDeed({ deed: "giveChip", actor, color, hindrance }),
  takeChip: ({ data }) => doDeed({ deed: "takeChip", actor: data.actor ?? "", color: data.color ?? "" }),
  lift: (gesture) =>
    doDeed({ deed: "lift", actor: bodyAt(gesture)[0]?.uuid ?? "", condition: gesture.data.condition ?? "" }),
  giveEffect: (gesture) => openEffectDialog(gesture.data.actor ? bodyAt(gesture) : ticked(gesture).map(bodyOf)),
  hazard: (gesture) => openHazardDialog(selectedActors().length > 0 ? selectedActors() : ticked(gesture).map(bodyOf)),

  async callGuts(gesture) {
    await callGuts(called(gesture).map(bodyOf), horrorFrom(gesture));
    // The next fright is another event, and must not name a phobia after this one.
    gesture.clear("event");
  },
  async otherGuts(gesture) {
    await openGutsDialog(horrorFrom(gesture), ticked(gesture).map(bodyOf));
    gesture.clear("event");
  },
  callRoll(gesture) {
    const tn = orThrow(readTn(gesture.data.tn ?? gesture.field("tn")));
    return callRoll(called(gesture).map(bodyOf), { what: gesture.field("what") }, tn);
  },
  passTime: ({ data }) => doDeed({ deed: "passTime", seconds: Number(data.seconds) }),
  setDate: askDate,
  async reward(gesture) {
    await reward(called(gesture).map(bodyOf), gesture.field("reward"));
    gesture.clear("reward");
  },
  counters: () => openCounterWindow(),
  gamble: (gesture) => askForGame(ticked(gesture).map(bodyOf)),
  awardGrit: (gesture) => awardTo(called(gesture), { grit: 1 }),
  awardBounty: (gesture) => awardTo(called(gesture), { bounty: gesture.field("bounty") }),
};
