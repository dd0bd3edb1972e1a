import { endingLabel, labelOf } from "../../../foundry/deadlands/labels.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import { isStillDying } from "../../../rules/deadlands/core/care.ts";
import { resultOf } from "../../../rules/deadlands/core/check.ts";
import { awaitsMedicine } from "../../../rules/deadlands/fear/aftermath.ts";
import type { Aftermath, Beat } from "../../../rules/deadlands/fear/consequences.ts";
import type { GutsState } from "../../../rules/deadlands/fear/guts.ts";
import { FOLLOW_UPS, scartFor } from "../../../rules/deadlands/fear/scart.ts";
import { asItStands, type TaleState } from "../../../rules/deadlands/fear/tale.ts";
import { readHorror, SIGHTS, scartDice } from "../../../rules/deadlands/fear/terror.ts";
import { throwTotal } from "../../../rules/shared/dice.ts";
import { type CardView, type Maybe, present, WHOLE_TABLE } from "../../shared/cards/view.ts";
import { type CheckView, checkGist, checkView, type SumView, sumView, type TableRowView } from "../core/card-dice.ts";
import type { Look, Reading } from "../core/card-look.ts";
import { CONSEQUENCE_TEMPLATE, type ConsequenceBody, consequenceView, skippedNote } from "../core/card-parts.ts";

type BeatView =
  | { roll: SumView; row: Maybe<TableRowView> }
  | { effect: string; ending?: string; over?: boolean }
  | { test: string; check: Maybe<CheckView> };
type GutsBody = { excuse: Maybe<string>; check: Maybe<CheckView>; beats: BeatView[] };
type RevealView = { secret: Maybe<string>; sights: { value: string; label: string }[] };
type CallBody = { status: string; advance: Maybe<string>; reveal: Maybe<RevealView>; dismiss: boolean };

function beatView(beat: Beat, { actor }: Aftermath, { world, nameOf }: Reading): BeatView {
  switch (beat.kind) {
    case "condition": {
      const held = world.character(actor)?.conditions.find(({ kind }) => kind === beat.condition);
      const ending = held ? endingLabel(held, world.time) : t("Card.Guts.over");
      return { effect: t(`Card.Condition.${beat.condition}`), ending, over: !held };
    }
    case "phobia":
      return { effect: t(`Card.Note.${beat.severity}Phobia`) };
    case "note":
      return { effect: t(`Card.Note.${beat.note}`) };
    case "test": {
      const { what, tn } = FOLLOW_UPS[beat.test];
      const name = beat.check ? nameOf(beat.check.actor) : "";
      const key = beat.test === "medicine" && !beat.check ? "medicineWanted" : beat.test;
      const check = beat.check && checkView(beat.check, tn);
      return { test: t(`Card.Test.${key}`, { what: labelOf(what), tn, name }), check };
    }
    default: {
      const scart = beat.kind === "scart" && scartFor(throwTotal(beat.roll));
      const row = scart && { name: t(`Scart.${scart}.name`), text: t(`Scart.${scart}.text`) };
      return { roll: sumView(beat.roll, t(`Card.Dice.${beat.kind}`)), row };
    }
  }
}

function beatViews(aftermath: Aftermath, reading: Reading): BeatView[] {
  const { log, open, actor, collapse } = aftermath;
  const isDying = isStillDying(reading.world.character(actor), collapse);
  const isMoot = awaitsMedicine(aftermath) && !isDying && open?.kind === "test" && !open.check;
  return (open && !isMoot ? [...log, open] : log).map((beat) => beatView(beat, aftermath, reading));
}

function beatNote(beat: BeatView): Maybe<string> {
  if ("row" in beat) return beat.row ? beat.row.name : null;
  return "effect" in beat && !beat.over && beat.effect;
}

function acceptLabel({ check, horror, sealed, aftermath, recovery, unchecked }: GutsState): string {
  if (sealed && !horror) return t("Card.Guts.revealTn", { tn: sealed.tn });
  if (!check && !unchecked) return t("Card.roll", { what: labelOf("guts") });
  if (!aftermath)
    return recovery ? t("Card.letStand") : t("Card.Guts.rollScart", { count: scartDice(horror?.tn ?? 0) });
  if (awaitsMedicine(aftermath)) return t("Card.Guts.timeRunsOut");
  const { open } = aftermath;
  if (open?.kind === "test" && !open.check) return t("Card.roll", { what: labelOf(FOLLOW_UPS[open.test].what) });
  return t("Card.letStand");
}

/** Why a hero is excused would tell what the horror is. */
function excuseView({ actor, excuse, horror, sealed, check, aftermath }: GutsState, reading: Reading): Maybe<string> {
  if (excuse) return t(reading.isMarshal ? `Card.Guts.${excuse}` : "Card.Guts.excused");
  if (sealed && !horror) return t("Card.Call.allRolled");
  return !aftermath && !(check && horror) && skippedNote(actor, reading);
}

const gutsCard: Look<"guts"> = {
  template: "deadlands/fear/guts-card.hbs",
  view(state, reading): CardView<GutsBody> {
    const { horror, check, aftermath, excuse, recovery, unchecked } = state;
    const against = horror?.event ? t("Card.Guts.against", { event: horror.event }) : undefined;
    const title = recovery ? t("Card.Guts.recovery") : (against ?? labelOf("guts"));
    const body: GutsBody = {
      excuse: excuseView(state, reading),
      check: check && checkView(check, excuse ? undefined : horror?.tn),
      beats: aftermath ? beatViews(aftermath, reading) : [],
    };
    return {
      title: unchecked ? t("Card.Guts.scartFrom", { event: horror?.event ?? "" }) : title,
      tag: !unchecked && (horror ? t("Card.tn", { tn: horror.tn }) : t("Card.Guts.hiddenTn")),
      banner: against ?? t("Card.Call.for", { what: labelOf("guts") }),
      body,
      gist: checkGist(body.check, body.excuse, ...body.beats.map(beatNote)),
      labels: { accept: acceptLabel(state), insist: t("Card.Guts.insist"), medicine: t("Card.Guts.medicine") },
      primary: reading.offered.includes("medicine") ? "medicine" : "accept",
      watches: present(aftermath?.open?.kind === "test" && aftermath.open.check?.actor),
    };
  },
  buttons: { medicine: ({ press, speaker }) => press({ action: "medicine", as: speaker().uuid }) },
};

function callBody(members: readonly Reading[], { isMarshal, secret }: Reading): CallBody {
  const dismiss = isMarshal && members.some(({ isUnfinished }) => isUnfinished);
  const hidden = members.filter(({ open }) => open.includes("reveal"));
  if (hidden.length === 0) {
    const undecided = members.filter(({ isDone, isReadable }) => !isDone || !isReadable).length;
    const status = undecided > 0 ? t("Card.Call.toDecide", { count: undecided }) : t("Card.Call.settled");
    const advance = isMarshal && members.some(({ isWaiting }) => isWaiting) && t("Card.Call.resolve");
    return { status, advance, reveal: false, dismiss };
  }
  const absent = hidden.filter(({ open }) => open.includes("accept")).length;
  return {
    dismiss,
    status: absent > 0 ? t("Card.Call.toRoll", { count: absent }) : t("Card.Call.allRolled"),
    advance: isMarshal && absent > 0 && t("Card.Call.rollRest"),
    reveal: isMarshal && {
      secret:
        secret && t(secret.event ? "Card.Call.secretOf" : "Card.Call.secret", { tn: secret.tn, event: secret.event }),
      sights: SIGHTS.map((value) => ({ value, label: t(`Sight.${value}`) })),
    },
  };
}

/** The foot of a call: how it stands, and the Marshal's controls, where the chat log's scrolling leaves them. */
const callCard: Look<"call"> = {
  template: "deadlands/fear/call-card.hbs",
  view(state, reading): CardView<CallBody> {
    const members = present(...state.members.map(reading.cardAt));
    const watches = members.flatMap(({ card, actor }) => [card.id, actor]);
    return { title: "", body: callBody(members, reading), watches };
  },
  buttons: {
    // The fields are there only in a browser that does not have the secret.
    reveal({ press, field }) {
      const typed = field("tn") !== undefined && orThrow(readHorror({ tn: field("tn"), sight: field("sight") }));
      return press({ action: "reveal", value: typed || undefined });
    },
  },
  joins: "foot",
};

function taleEnding({ check, tn, effect, place }: TaleState): Maybe<string> {
  if (!check) return null;
  if (effect === "stale") return t("Card.Tale.stale");
  const { success, bust } = resultOf(check, tn);
  if (effect) return t(success ? "Card.Tale.lowered" : "Card.Tale.raised", { place: place.name, ...effect });
  return t(success || bust ? "Card.Tale.awaiting" : "Card.Tale.unmoved");
}

const taleCard: Look<"tale"> = {
  template: CONSEQUENCE_TEMPLATE,
  view(stored, { world }): CardView<ConsequenceBody> {
    const state = asItStands(stored, world);
    const { check, tn, place } = state;
    const about = t(place.horror ? "Card.Tale.about" : "Card.Tale.in", { place: place.name, horror: place.horror });
    const verdict = check && resultOf(check, tn).success ? "Card.Tale.lower" : "Card.Tale.raise";
    return {
      title: labelOf("taleTellin"),
      tag: t("Card.tn", { tn }),
      ...consequenceView({ about, check: check && checkView(check, tn), ending: taleEnding(state) }),
      labels: { accept: t(check ? verdict : "Card.Tale.tell") },
      watches: state.effect ? [] : [WHOLE_TABLE],
    };
  },
};

export const FEAR_CARDS = { guts: gutsCard, call: callCard, tale: taleCard };
