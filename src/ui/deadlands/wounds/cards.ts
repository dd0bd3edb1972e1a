import { signed, t } from "../../../foundry/shared/text.ts";
import { TRACK_OF } from "../../../rules/deadlands/core/body.ts";
import { resultOf } from "../../../rules/deadlands/core/check.ts";
import type { Credit } from "../../../rules/deadlands/core/qualities.ts";
import { woundModel } from "../../../rules/deadlands/core/wound-models.ts";
import {
  type DamageRoll,
  damageTotal,
  formatDamage,
  revealedBy,
  strengthOf,
} from "../../../rules/deadlands/wounds/damage.ts";
import { brawlingLoss, partsOf, windLoss } from "../../../rules/deadlands/wounds/stages.ts";
import { asItWouldLand } from "../../../rules/deadlands/wounds/victim.ts";
import {
  damageTaken,
  durabilityLost,
  type WoundState,
  woundsDealt,
  woundsThreatened,
} from "../../../rules/deadlands/wounds/wound-state.ts";
import { sum } from "../../../rules/shared/basics.ts";
import { throwTotal } from "../../../rules/shared/dice.ts";
import { type CardView, dotted, type Gist, type LineView, type Maybe, present } from "../../shared/cards/view.ts";
import { type CheckView, checkGist, type SumView, sumView, veiledCheckView } from "../core/card-dice.ts";
import type { Look, Reading } from "../core/card-look.ts";
import { chipButtons, chipView } from "../core/card-parts.ts";

export type DamageView = { total: number; sums: SumView[]; notes: string; plain: boolean };
type TallyView = Record<"working" | "level", Maybe<string>> & { wounds: number; noun: string; spent: Maybe<LineView> };
export type StageView = { roll?: SumView; test?: string; check?: CheckView; loss?: Maybe<string> };

type WoundBody = {
  victim: string;
  caused: boolean;
  damage: Maybe<DamageView>;
  tally: Maybe<TallyView>;
  stages: StageView[];
  lines: LineView[];
  effects: string[];
  notice: Maybe<string>;
};

/** Armor shows in the dice, so where it has lowered them they are veiled along with their victim. */
export function damageView(roll: DamageRoll, by: string | null, to: string | null, reading: Reading): DamageView {
  const { strength, dice, riled = [], bonus, protection } = roll;
  const total = damageTotal(roll);
  if (revealedBy(by, to, protection).some(reading.isVeiled)) return { total, sums: [], notes: "", plain: false };
  const notes = dotted(
    bonus !== 0 && signed(bonus),
    protection.steps > 0 && t("Attack.armor", { value: protection.steps }),
    protection.light > 0 && t("Attack.lightArmor", { value: signed(-protection.light) }),
  );
  const sums = present(
    strength && { ...sumView(strength, t("Trait.strength")), total: strengthOf(roll) },
    ...dice.map((thrown) => sumView(thrown)),
    ...riled.map((thrown) => sumView(thrown, thrown.name)),
  );
  // One set of dice shows the whole sum already.
  return { total, sums, notes, plain: sums.length === 1 && sums[0]?.total === total };
}

/** Where the wounds of a blast fall. Armor that stops one is a statistic of its wearer's. */
function partsText(state: WoundState, { world, isVeiled }: Reading): Maybe<string> {
  const victim = world.character(state.actor);
  const parts = state.landed ?? (victim && partsOf(state, victim)) ?? [];
  const stopped = isVeiled(state.actor) ? 0 : sum(parts.map((part) => part.stopped));
  return dotted(
    ...parts.map(
      ({ location, wounds }) => wounds > 0 && t("Card.Wound.part", { track: TRACK_OF[location], count: wounds }),
    ),
    stopped > 0 && t("Card.Wound.stopped", { count: stopped }),
  );
}

export function tallyView(state: WoundState, reading: Reading): TallyView {
  const { isVeiled } = reading;
  const { size, spent, level, location, divisor } = state;
  if (divisor) {
    const working = t("Riding.reckoning", { divisor });
    return { wounds: durabilityLost(state), noun: t("Sheet.Label.durability"), working, spent: null, level: null };
  }
  const wounds = woundsDealt(state);
  const cancelled = woundsThreatened(state) - wounds;
  const working = t(state.frail && wounds > 0 ? "Card.Wound.reckoningMinor" : "Card.Wound.reckoning", { size });
  const track = wounds > 0 && location && TRACK_OF[location];
  return {
    wounds,
    noun: t("Card.Wound.noun", { count: wounds }),
    working: !isVeiled(state.actor) && working,
    spent: cancelled > 0 && { chips: spent.map(chipView), text: t("Card.Wound.cancelled", { count: cancelled }) },
    level: state.parts
      ? partsText(state, reading)
      : track && level && t("Card.Wound.level", { track, level: t(`WoundLevel.${level}`) }),
  };
}

export function stageViews(state: WoundState, reading: Reading): StageView[] {
  const { wind, vigor, brawling, windOnly, felt, dice, rules, phase } = state;
  if (windOnly) {
    const sums = dice?.roll?.dice.map((thrown) => ({ roll: sumView(thrown, t("Field.wind")) })) ?? [];
    return [...sums, { loss: phase !== "waiting" && felt && t("Card.Wound.brawlingLoss", { count: windLoss(state) }) }];
  }
  if (brawling && vigor) {
    const loss = t("Card.Wound.brawlingLoss", { count: brawlingLoss(state, vigor.check) });
    const check = veiledCheckView(vigor.check, undefined, reading);
    return [{ test: t("Card.Wound.brawlingTest"), check, loss }];
  }
  const views = {
    wind: wind && {
      roll: sumView(wind, t("Card.Dice.wind")),
      loss: state.ruled?.wind && t("Card.Wound.brawlingLoss", { count: windLoss(state) }),
    },
    vigor: vigor && {
      test: t(`Card.Wound.Test.${rules.wounds}`, { tn: vigor.tn }),
      check: veiledCheckView(vigor.check, vigor.tn, reading),
    },
  };
  return woundModel(rules).stages.flatMap((stage) => views[stage] ?? []);
}

/** Whether a quality has made any difference to this hit. */
function bearsOn({ kind }: Credit, state: WoundState): boolean {
  if (kind !== "undead") return kind !== "unstunned" || !state.windOnly;
  return !state.felt || state.aftereffects.includes("unstopped");
}

/** Players see a Weakness work, and are never told its name or what it is to. */
export function creditLines(state: WoundState, reading: Reading): LineView[] {
  const { credits = [], phase, passedTo, actor } = state;
  const isConfided = reading.isMarshal || reading.owns(actor);
  const shown = passedTo || (phase !== "done" && !isConfided) ? [] : credits.filter((credit) => bearsOn(credit, state));
  return shown.map(({ name, kind, amount, secret }) => {
    const told = t(`Card.Wound.Credit.${kind}${kind === "immunity" || kind === "weakness" ? `-${amount}` : ""}`, {
      count: damageTaken(state),
    });
    if (secret && !isConfided)
      return { text: kind === "weakness" ? t("Card.Wound.Credit.tells", { count: damageTaken(state) }) : told };
    return { text: t("Card.Wound.Credit.named", { name, told }), secret: secret && reading.isMarshal };
  });
}

function victimLine({ actor, by, cause }: WoundState, { nameOf }: Reading): string {
  const name = nameOf(actor);
  if (by) return t("Card.Wound.hitBy", { name, attacker: nameOf(by) });
  return t(cause ? "Card.Wound.victimOf" : "Card.Wound.victim", { name, cause });
}

/** Dice that are rolled on the card show their own total, unless the Marshal has amended it. */
function damageTag({ dice, windOnly, amount }: WoundState): Maybe<string> {
  if (dice && (!dice.roll || windOnly)) return formatDamage(dice.damage);
  return !(dice?.roll && damageTotal(dice.roll) === amount) && t("Card.Wound.damage", { amount });
}

function acceptLabel(state: WoundState): string {
  if (state.phase === "waiting") return t(state.windOnly ? "Card.Wound.rollWind" : "Attack.rollDamage");
  if (state.phase === "chips" && state.brisk) return t("Card.Wound.apply");
  if (state.phase !== "chips") return t("Card.letStand");
  return woundsDealt(state) > 0 ? t("Card.Wound.take", { count: woundsDealt(state) }) : t("Card.Wound.takeHit");
}

/** The last of its aftereffects is the gravest. */
function woundGist(state: WoundState, { tally, stages }: WoundBody, passed: Maybe<string>): Gist {
  if (passed) return { notes: [passed] };
  const { aftereffects, wind, windOnly } = state;
  const level = tally ? tally.level : null;
  const after = aftereffects.map((effect) => t(`Card.Fold.After.${effect}`)).reverse();
  const rolledLoss = wind && !windOnly && t("Card.Wound.brawlingLoss", { count: windLoss(state) });
  return {
    result: tally && { figure: tally.wounds, label: tally.noun, kind: tally.wounds > 0 ? "failure" : "success" },
    isUntitled: Boolean(level),
    notes: [...after, level, stages.find(({ loss }) => loss)?.loss || rolledLoss],
  };
}

const woundCard: Look<"wound"> = {
  template: "deadlands/wounds/wound-card.hbs",
  view(stored, reading): CardView<WoundBody> {
    const isOpen = reading.open.includes("accept");
    const victim = reading.world.character(stored.actor);
    const state = victim && isOpen ? asItWouldLand(stored, victim, reading.world) : stored;
    const { actor, location, dice, hours, phase } = state;
    const details = { name: reading.nameOf(actor), hours: hours ? throwTotal(hours) : "" };
    const somewhere = t(state.spreads ? "Card.Wound.allOver" : "Card.Wound.somewhere");
    const hit =
      location && !state.spreads && !state.divisor
        ? t("Card.Wound.title", { location: t(`Location.${location}`) })
        : somewhere;
    const passed = state.passedTo && t("Card.Wound.passedTo", { name: reading.nameOf(state.passedTo) });
    const waiting = isOpen && !reading.owns(actor) && t("Card.Wound.waiting", details);
    const body: WoundBody = {
      victim: victimLine(state, reading),
      caused: Boolean(state.cause || state.by),
      damage: dice?.roll && !state.windOnly && damageView(dice.roll, null, actor, reading),
      tally: !passed && phase !== "waiting" && !state.brawling && !state.windOnly && tallyView(state, reading),
      stages: passed ? [] : stageViews(state, reading),
      lines: creditLines(state, reading),
      effects: state.aftereffects
        .filter((effect) => effect !== "unfelt" || !state.credits?.length)
        .map((effect) => t(`Card.Wound.After.${effect}`, details)),
      notice: passed || (phase !== "done" && (victim ? waiting : t("Card.Wound.gone"))),
    };
    return {
      title: state.windOnly ? t("Card.Wound.windTitle") : hit,
      tag: damageTag(state),
      body,
      gist: woundGist(state, body, passed),
      chips: chipButtons(reading.offered, "", phase === "chips" ? "cancel" : undefined),
      labels: { accept: acceptLabel(state), pause: t("Card.Wound.pause") },
      watches: [actor],
    };
  },
  joins: "follows",
};

const recoveryCard: Look<"recovery"> = {
  template: "deadlands/wounds/recovery-card.hbs",
  view({ actor, check, tn, hours, settled }, reading): CardView<{ check: CheckView; effect: Maybe<string> }> {
    const effect = hours ? "unconscious" : resultOf(check, tn).success ? "recovered" : "stillStunned";
    const details = { name: reading.nameOf(actor), hours: hours ? throwTotal(hours) : "" };
    const body = {
      check: veiledCheckView(check, tn, reading),
      effect: settled && t(`Card.Wound.After.${effect}`, details),
    };
    return {
      title: t("Card.Wound.recovery"),
      tag: t("Card.tn", { tn }),
      body,
      gist: checkGist(body.check, body.effect),
      labels: { accept: t("Card.letStand") },
    };
  },
};

export const WOUNDS_CARDS = { wound: woundCard, recovery: recoveryCard };
