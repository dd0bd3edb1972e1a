import { actorAt, isVeiled } from "../../foundry/deadlands/state/actors.ts";
import { liveWorld } from "../../foundry/deadlands/state/world.ts";
import type { CardMessage } from "../../foundry/shared/cards.ts";
import { t } from "../../foundry/shared/text.ts";
import { TRACK_OF } from "../../rules/deadlands/core/body.ts";
import { resultOf } from "../../rules/deadlands/core/check.ts";
import { woundModel } from "../../rules/deadlands/core/wound-models.ts";
import { formatDamage } from "../../rules/deadlands/wounds/damage.ts";
import type { RecoveryState } from "../../rules/deadlands/wounds/shock.ts";
import { brawlingLoss } from "../../rules/deadlands/wounds/stages.ts";
import { asItWouldLand } from "../../rules/deadlands/wounds/wound.ts";
import { type WoundState, woundsDealt, woundsThreatened } from "../../rules/deadlands/wounds/wound-state.ts";
import { throwTotal } from "../../rules/shared/dice.ts";
import { offers } from "../../table/play.ts";
import { chipView, counted, throwView } from "./dice.ts";
import { type NameOf, namesOn } from "./names.ts";
import { damageView, veiledCheckView } from "./veil.ts";
import type { CardView } from "./view.ts";

function reckoningView(state: WoundState): object {
  const { amount, size, spent, level, location } = state;
  const wounds = woundsDealt(state);
  const cancelled = woundsThreatened(state) - wounds;
  const working = t(state.frail && wounds > 0 ? "Card.Wound.reckoningMinor" : "Card.Wound.reckoning", { amount, size });
  return {
    wounds,
    noun: counted("Card.Wound.noun", wounds),
    working: !isVeiled(state.actor) && working,
    cancelled: cancelled > 0 && { chips: spent.map(chipView), text: t("Card.Wound.cancelled", { count: cancelled }) },
    level:
      level &&
      location &&
      wounds > 0 &&
      t("Card.Wound.level", { track: TRACK_OF[location], level: t(`WoundLevel.${level}`) }),
  };
}

function stageViews({ wind, vigor, brawling, windOnly, felt, amount, dice, rules, phase }: WoundState): unknown[] {
  if (windOnly) {
    const sums = dice?.roll?.dice.map((thrown) => ({ roll: { ...throwView(thrown), label: t("Field.wind") } })) ?? [];
    return [...sums, { loss: phase !== "waiting" && felt && t("Card.Wound.brawlingLoss", { count: amount }) }];
  }
  if (brawling && vigor) {
    const loss = t("Card.Wound.brawlingLoss", { count: brawlingLoss(amount, vigor.check) });
    return [{ test: t("Card.Wound.brawlingTest", { amount }), check: veiledCheckView(vigor.check, undefined), loss }];
  }
  const views = {
    wind: wind && { roll: { ...throwView(wind), label: t("Card.Dice.wind") } },
    vigor: vigor && {
      test: t(`Card.Wound.Test.${rules.wounds}`, { tn: vigor.tn }),
      check: veiledCheckView(vigor.check, vigor.tn),
    },
  };
  return woundModel(rules).stages.flatMap((stage) => views[stage] ?? []);
}

function victimLine({ actor, by, cause }: WoundState, nameOf: NameOf): string {
  const name = nameOf(actor);
  if (by) return t("Card.Wound.hitBy", { name, attacker: nameOf(by) });
  return t(cause ? "Card.Wound.victimOf" : "Card.Wound.victim", { name, cause });
}

function acceptLabel(state: WoundState): string {
  if (state.phase === "waiting") return t(state.windOnly ? "Card.Wound.rollWind" : "Attack.rollDamage");
  if (state.phase === "chips" && state.brisk) return t("Card.Wound.apply");
  if (state.phase !== "chips") return t("Card.letStand");
  return woundsDealt(state) > 0 ? counted("Card.Wound.take", woundsDealt(state)) : t("Card.Wound.takeHit");
}

export function woundView(message: CardMessage, stored: WoundState): CardView {
  const nameOf = namesOn(message);
  const isOpen = offers(message, "accept");
  const victim = actorAt(stored.actor)?.system.character;
  const state = victim && isOpen ? asItWouldLand(stored, victim, liveWorld()) : stored;
  const { actor, amount, location, dice, hours, phase } = state;
  const details = { name: nameOf(actor), hours: hours ? throwTotal(hours) : "" };
  const hit = location ? t("Card.Wound.title", { location: t(`Location.${location}`) }) : t("Card.Wound.somewhere");
  return {
    template: "wound",
    title: state.windOnly ? t("Card.Wound.windTitle") : hit,
    tag: dice && (!dice.roll || state.windOnly) ? formatDamage(dice.damage) : t("Card.Wound.damage", { amount }),
    body: {
      victim: victimLine(state, nameOf),
      caused: Boolean(state.cause || state.by),
      damage: dice?.roll && !state.windOnly && damageView(dice.roll, null, actor),
      reckoning: phase !== "waiting" && !state.brawling && !state.windOnly && reckoningView(state),
      stages: stageViews(state),
      effects: state.aftereffects.map((effect) => t(`Card.Wound.After.${effect}`, details)),
      notice:
        phase !== "done" &&
        (actorAt(actor)
          ? isOpen && !actorAt(actor)?.isOwner && t("Card.Wound.waiting", details)
          : t("Card.Wound.gone")),
    },
    labels: { accept: acceptLabel(state), pause: t("Card.Wound.pause") },
    ...(phase === "chips" && { chipUse: "cancel" }),
    watches: [actor],
  };
}

export function recoveryView({ actor, check, tn, hours, settled }: RecoveryState, nameOf: NameOf): CardView {
  const effect = hours ? "unconscious" : resultOf(check, tn).success ? "recovered" : "stillStunned";
  const details = { name: nameOf(actor), hours: hours ? throwTotal(hours) : "" };
  return {
    template: "wound",
    title: t("Card.Wound.recovery"),
    tag: t("Card.tn", { tn }),
    body: {
      stages: [{ check: veiledCheckView(check, tn) }],
      effects: settled ? [t(`Card.Wound.After.${effect}`, details)] : [],
    },
    labels: { accept: t("Card.letStand") },
  };
}
