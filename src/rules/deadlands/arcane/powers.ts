import * as v from "valibot";
import { keyed } from "../../shared/basics.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { quote, tidy } from "../../shared/typed.ts";
import { TRAITS } from "../core/traits.ts";
import { formatDamage, readDamage } from "../wounds/damage.ts";
import { HANDS, type HandOrNone, meets, type PokerHand } from "./poker.ts";

export const BACKGROUNDS = ["huckster", "blessed", "shaman", "madScientist"] as const;
export type Background = (typeof BACKGROUNDS)[number];

/** The type of item that holds each background's powers. */
export const POWER_TYPE = { huckster: "hex", blessed: "miracle", shaman: "favor", madScientist: "gizmo" } as const;
export type PowerType = (typeof POWER_TYPE)[Background];
export const POWER_TYPES: readonly string[] = Object.values(POWER_TYPE);

/** What a power's `result` means: words, dice of damage, dice of Wind lost or restored, or wound levels healed. */
export const EFFECTS = ["text", "damage", "wind", "restore", "heal"] as const;
export type EffectKind = (typeof EFFECTS)[number];

export const STAGES = ["idea", "designed", "built"] as const;
export type Stage = (typeof STAGES)[number];

export const SEVERITIES = ["minor", "major", "catastrophic"] as const;
export type Severity = (typeof SEVERITIES)[number];

const CommonSchema = v.object({
  id: v.string(),
  name: v.string(),
  effect: v.picklist(EFFECTS),
  speed: v.string(),
  duration: v.string(),
  range: v.string(),
});

/** In every power, null is a field that nobody has filled in yet. */
export const HexSchema = v.object({
  ...CommonSchema.entries,
  type: v.literal("hex"),
  trait: v.nullable(v.picklist(TRAITS)),
  hand: v.nullable(v.picklist(HANDS)),
  /** A blank row has the result of the nearest row below it. */
  results: v.object(keyed(HANDS, () => v.string())),
});
export type Hex = v.InferOutput<typeof HexSchema>;

export const MiracleSchema = v.object({
  ...CommonSchema.entries,
  type: v.literal("miracle"),
  tn: v.nullable(v.number()),
  result: v.string(),
});
export type Miracle = v.InferOutput<typeof MiracleSchema>;

export const FavorSchema = v.object({
  ...CommonSchema.entries,
  type: v.literal("favor"),
  cost: v.nullable(v.number()),
  /** The key of the ritual that usually earns it, or blank. */
  ritual: v.string(),
  result: v.string(),
});
export type Favor = v.InferOutput<typeof FavorSchema>;

export const GizmoSchema = v.object({
  ...CommonSchema.entries,
  type: v.literal("gizmo"),
  hand: v.nullable(v.picklist(HANDS)),
  /** Null follows the hand. */
  constructionTn: v.nullable(v.number()),
  /** The concentration of science that bears on it. Blank means any. */
  science: v.string(),
  stage: v.picklist(STAGES),
  blueprintRaises: v.number(),
  reliability: v.nullable(v.number()),
  /** Whether it attacks with its weapon fields, in place of having an effect. */
  armed: v.boolean(),
  result: v.string(),
  malfunctions: v.object(keyed(SEVERITIES, () => v.string())),
});
export type Gizmo = v.InferOutput<typeof GizmoSchema>;

export type Power = Hex | Miracle | Favor | Gizmo;

/** The background that a name such as "Arcane Background: Mad Scientist" speaks of. */
export function backgroundNamed(name: string): Background | undefined {
  const patterns: Record<Background, RegExp> = {
    huckster: /huckster/i,
    blessed: /blessed/i,
    shaman: /shaman/i,
    madScientist: /mad[\s_-]*scien/i,
  };
  return BACKGROUNDS.find((background) => patterns[background].test(name));
}

/** What a power does when it works. `amount` is dice for `readDamage`, or a count of wound levels, or words. */
export const BoonSchema = v.object({ effect: v.picklist(EFFECTS), amount: v.string() });
export type Boon = v.InferOutput<typeof BoonSchema>;

const UNIT = / ?(damage|wind|(?:wound )?levels?|wounds?)\.?$/i;

/** Reads a result as people write it: "3d6", "3d6 damage", "1 level". A harmful one may name Wind or damage instead. */
export function readBoon(kind: EffectKind, typed: string): Boon | Refusal {
  if (kind === "text") return { effect: kind, amount: typed };
  const unit = UNIT.exec(tidy(typed))?.[1]?.toLowerCase();
  const amount = tidy(typed).replace(UNIT, "");
  if (kind === "heal") {
    return /^[1-9]\d?$/.test(amount) ? { effect: kind, amount } : refuse("notLevels", { value: quote(typed) });
  }
  const dice = readDamage(amount);
  if (isRefusal(dice) || dice.strength || dice.byRange) return refuse("notResultDice", { value: quote(typed) });
  const effect = kind !== "restore" && (unit === "wind" || unit === "damage") ? unit : kind;
  return { effect, amount: formatDamage(dice) };
}

/** The row of a hex's table that a hand earns: its own, or the nearest filled one below it. */
export function rowFor({ results }: Pick<Hex, "results">, hand: HandOrNone): string {
  const row = HANDS.findLast((each) => meets(hand, each) && results[each].trim() !== "");
  return row ? results[row] : "";
}

function resultsOf(power: Power): string[] {
  if (power.type === "gizmo" && (power.armed || power.stage !== "built")) return [];
  if (power.type !== "hex") return [power.result];
  return HANDS.filter((hand) => meets(hand, power.hand ?? "royalFlush")).map((hand) => rowFor(power, hand));
}

function blanksOf(power: Power): Record<string, boolean> {
  switch (power.type) {
    case "hex":
      return { trait: power.trait === null, hand: power.hand === null };
    case "miracle":
      return { tn: power.tn === null };
    case "favor":
      return { cost: power.cost === null };
    case "gizmo": {
      const { stage, hand, constructionTn, reliability } = power;
      const needsHand = stage === "idea" || (stage === "designed" && constructionTn === null);
      return { hand: needsHand && hand === null, reliability: stage === "built" && reliability === null };
    }
  }
}

/** Why a power cannot take its next step as it is written. Words alone may be left to the Marshal's book. */
export function flawIn(power: Power): Refusal | undefined {
  const { name, effect } = power;
  const results = effect === "text" ? [] : resultsOf(power);
  const blanks = { ...blanksOf(power), result: results.some((result) => result.trim() === "") };
  const missing = Object.entries(blanks).flatMap(([field, isBlank]) => (isBlank ? field : []));
  if (missing.length > 0) return refuse("powerLacks", { name, fields: missing.join() });
  const unreadable = results.map((result) => readBoon(effect, result)).find(isRefusal);
  return unreadable && { ...unreadable, about: name };
}

/** What a power does, from `hand` upward for a hex. */
export type Listed = Boon & { hand?: PokerHand };

function writtenResults(power: Power): { hand?: PokerHand; written: string }[] {
  if (power.type !== "hex") return power.type === "gizmo" && power.armed ? [] : [{ written: power.result }];
  return HANDS.filter((hand) => meets(hand, power.hand ?? "ace"))
    .map((hand) => ({ hand, written: rowFor(power, hand) }))
    .filter(({ written }, index, rows) => written !== rows[index - 1]?.written);
}

/** Each different result once. One that cannot be read as dice is given in its own words. */
export function listResults(power: Power): Listed[] {
  return writtenResults(power).flatMap(({ written, ...row }): Listed[] => {
    if (written.trim() === "") return [];
    const boon = readBoon(power.effect, written);
    return [{ ...row, ...(isRefusal(boon) ? { effect: "text", amount: written } : boon) }];
  });
}
