import { endingLabel, labelOf } from "../../foundry/deadlands/labels.ts";
import { actorAt } from "../../foundry/deadlands/state/actors.ts";
import { t } from "../../foundry/shared/text.ts";
import { type ConditionKind, hasCondition } from "../../rules/deadlands/core/effects.ts";
import { awaitsMedicine } from "../../rules/deadlands/fear/aftermath.ts";
import type { Aftermath, Beat } from "../../rules/deadlands/fear/consequences.ts";
import type { GutsState } from "../../rules/deadlands/fear/guts.ts";
import { FOLLOW_UPS, scartFor } from "../../rules/deadlands/fear/scart.ts";
import { scartDice } from "../../rules/deadlands/fear/terror.ts";
import { throwTotal } from "../../rules/shared/dice.ts";
import { checkView, throwView } from "./dice.ts";
import type { NameOf } from "./names.ts";
import { skippedNote } from "./party.ts";
import type { CardView } from "./view.ts";

/** A condition with what ends it, for as long as the character still has it. */
function conditionView(kind: ConditionKind, actor: string): object {
  const held = actorAt(actor)?.system.character.conditions.find((condition) => condition.kind === kind);
  return { effect: t(`Card.Condition.${kind}`), ending: held ? endingLabel(held) : t("Card.Guts.over"), over: !held };
}

function beatView(beat: Beat, { actor }: Aftermath, nameOf: NameOf): object {
  switch (beat.kind) {
    case "condition":
      return conditionView(beat.condition, actor);
    case "phobia":
      return { effect: t(`Card.Note.${beat.severity}Phobia`) };
    case "note":
      return { effect: t(`Card.Note.${beat.note}`) };
    case "test": {
      const { what, tn } = FOLLOW_UPS[beat.test];
      const name = beat.check ? nameOf(beat.check.actor) : "";
      const key = beat.test === "medicine" && !beat.check ? "medicineWanted" : beat.test;
      return {
        test: t(`Card.Test.${key}`, { what: labelOf(what), tn, name }),
        check: beat.check && checkView(beat.check, tn),
      };
    }
    default: {
      const scart = beat.kind === "scart" && scartFor(throwTotal(beat.roll));
      const row = scart && { name: t(`Scart.${scart}.name`), text: t(`Scart.${scart}.text`) };
      return { roll: { ...throwView(beat.roll), label: t(`Card.Dice.${beat.kind}`) }, row };
    }
  }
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
function excuseView({ actor, excuse, horror, sealed, check, aftermath }: GutsState): string | undefined {
  if (excuse) return t(game.user.isGM ? `Card.Guts.${excuse}` : "Card.Guts.excused");
  if (sealed && !horror) return t("Card.Call.allRolled");
  return aftermath || (check && horror) ? undefined : skippedNote(actor);
}

/** A medic may have saved the hero from another card, or time may have run out. */
function beatsOf(aftermath: Aftermath): Beat[] {
  const { log, open, actor } = aftermath;
  const isDying = hasCondition(actorAt(actor)?.system.character.conditions ?? [], "dying");
  const isMoot = awaitsMedicine(aftermath) && !isDying && open?.kind === "test" && !open.check;
  return open && !isMoot ? [...log, open] : log;
}

export function gutsView(state: GutsState, nameOf: NameOf): CardView {
  const { horror, check, aftermath, excuse, recovery } = state;
  const beats = aftermath ? beatsOf(aftermath) : [];
  const medic = aftermath?.open?.kind === "test" ? aftermath.open.check?.actor : undefined;
  const against = horror?.event ? t("Card.Guts.against", { event: horror.event }) : undefined;
  const heading = state.unchecked
    ? { title: t("Card.Guts.scartFrom", { event: horror?.event ?? "" }) }
    : {
        title: recovery ? t("Card.Guts.recovery") : (against ?? labelOf("guts")),
        tag: horror ? t("Card.tn", { tn: horror.tn }) : t("Card.Guts.hiddenTn"),
      };
  return {
    template: "guts",
    ...heading,
    banner: against ?? t("Card.Call.for", { what: labelOf("guts") }),
    body: {
      excuse: excuseView(state),
      check: check && checkView(check, excuse ? undefined : horror?.tn),
      beats: aftermath && beats.map((beat) => beatView(beat, aftermath, nameOf)),
    },
    labels: { accept: acceptLabel(state), insist: t("Card.Guts.insist"), medicine: t("Card.Guts.medicine") },
    watches: medic ? [medic] : [],
  };
}
