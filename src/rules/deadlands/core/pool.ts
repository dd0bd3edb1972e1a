import * as v from "valibot";
import { sum } from "../../shared/basics.ts";
import { MAX_DICE } from "../../shared/dice.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf } from "../../shared/typed.ts";
import { readKey, trainingIn, traitOf } from "./aptitudes.ts";
import { limbsFor, TRACKS, type Track } from "./body.ts";
import { mountModifiers } from "./carrying.ts";
import type { Character } from "./character.ts";
import { CONDITION_KINDS } from "./effects.ts";
import { modifiersToRoll, modifiersToStat, modifierToStat, offsetsTo, termOf } from "./modifiers.ts";
import { readModifier } from "./target-numbers.ts";
import { isTrait, TRAITS, type Trait, type TraitId } from "./traits.ts";
import type { World } from "./world.ts";
import { woundModelOf } from "./wound-models.ts";

export const ModifierSchema = v.variant("source", [
  v.object({
    source: v.picklist(["die", "unskilled", "wounds", "grit", "fear", "situation", "dominion", "huckster"]),
    value: v.number(),
  }),
  v.object({ source: v.literal("related"), aptitude: v.string(), value: v.number() }),
  v.object({ source: v.literal("condition"), condition: v.picklist(CONDITION_KINDS), value: v.number() }),
  v.object({ source: v.literal("item"), name: v.string(), value: v.number() }),
  /** An effect of the target's. */
  v.object({ source: v.literal("target"), name: v.string(), value: v.number() }),
  /** The Marshal's amendment, named by its reason, which may be blank. */
  v.object({ source: v.literal("ruling"), name: v.string(), value: v.number() }),
  v.object({ source: v.literal("attack"), reason: v.string(), value: v.number() }),
]);
export type Modifier = v.InferOutput<typeof ModifierSchema>;

export const PoolRequestSchema = v.object({
  /** A Trait or an Aptitude. */
  what: v.string(),
  /** Another Trait to pair the Aptitude with. */
  trait: v.optional(v.string()),
  /** An Aptitude that the Marshal accepts as related, for a character who lacks `what`. */
  related: v.optional(v.string()),
  modifier: v.nullish(v.union([v.number(), v.string()])),
  /** The limbs that the action uses, if not the usual ones. */
  limbs: v.optional(v.pipe(v.array(v.picklist(TRACKS)), v.readonly())),
});
export type PoolRequest = v.InferOutput<typeof PoolRequestSchema>;

/** The dice that a character rolls for something, and every modifier by name. */
export const PoolSchema = v.object({
  what: v.string(),
  /** The typed name of a custom Aptitude or concentration, else blank. */
  name: v.string(),
  trait: v.picklist(TRAITS),
  count: v.number(),
  sides: v.number(),
  modifiers: v.array(ModifierSchema),
});
export type Pool = v.InferOutput<typeof PoolSchema>;

type Dice = Pick<Pool, "trait" | "count" | "sides" | "modifiers">;

function dice(id: TraitId, { sides, bonus }: Trait, count: number, ...modifiers: Modifier[]): Dice {
  return { trait: id, count, sides, modifiers: [{ source: "die", value: bonus }, ...modifiers] };
}

function untrainedGuts({ traits, concentration }: Character): Dice {
  const { cognition } = traits;
  const smaller = concentration !== null && concentration <= cognition.sides;
  return dice("cognition", smaller ? { level: 1, sides: concentration, bonus: 0 } : cognition, 1);
}

function aptitudeDice(character: Character, what: string, request: PoolRequest, world: World): Dice | Refusal {
  const { rules, numbers } = world;
  const { aptitudes } = character;
  const id = request.trait === undefined ? traitOf(what, aptitudes) : readOneOf(request.trait, "trait", TRAITS);
  if (id === undefined) return refuse("unknownAptitude", { value: what });
  if (isRefusal(id)) return id;
  const related = request.related === undefined ? undefined : readKey(request.related, aptitudes);
  if (isRefusal(related)) return related;
  const trait = character.traits[id];
  const { level: learned, borrowed } = trainingIn(what, aptitudes, related);
  const level = learned + (borrowed || learned === 0 ? 0 : modifierToStat(character.modifiers, `level:${what}`));
  if (borrowed) return dice(id, trait, level, { source: "related", aptitude: borrowed, value: numbers.unskilled });
  if (level > 0) return dice(id, trait, rules.aptitudePool === "aptitude" ? level : level + trait.level);
  if (what === "guts" && rules.untrainedGuts === "concentration") {
    return request.trait === undefined ? untrainedGuts(character) : dice(id, trait, 1);
  }
  return dice(id, trait, 1, { source: "unskilled", value: numbers.unskilled });
}

function woundModifiers(character: Character, limbs: readonly Track[], world: World): Modifier[] {
  const value = -woundModelOf(character, world.rules).hindrance(character.wounds, limbs);
  return [{ source: "wounds", value }, ...offsetsTo(value, character.modifiers, "wounded")];
}

function circumstances(character: Character, what: string, limbs: readonly Track[], world: World): Modifier[] {
  const modifiers: Modifier[] = [];
  if (what === "guts") {
    modifiers.push({ source: "grit", value: character.grit });
    modifiers.push({ source: "fear", value: -world.surroundings(character.id).fear });
  }
  modifiers.push(...woundModifiers(character, limbs, world));
  return modifiers;
}

export function poolFor(character: Character, request: PoolRequest, world: World): Pool | Refusal {
  const what = readKey(request.what, character.aptitudes);
  if (isRefusal(what)) return what;
  const situation = readModifier(request.modifier ?? 0);
  if (isRefusal(situation)) return situation;
  if (isTrait(what) && request.trait !== undefined && readOneOf(request.trait, "trait", TRAITS) !== what) {
    return refuse("traitWithTrait", { value: String(request.trait) });
  }
  const base = isTrait(what)
    ? dice(what, character.traits[what], character.traits[what].level)
    : aptitudeDice(character, what, request, world);
  if (isRefusal(base)) return base;
  if (base.count < 1 || base.count > MAX_DICE) {
    return refuse("diceCount", { value: `${base.count}d${base.sides}`, max: MAX_DICE });
  }
  const all: Modifier[] = [
    ...base.modifiers,
    ...circumstances(character, what, request.limbs ?? limbsFor(what, base.trait, character), world),
    ...modifiersToRoll(character.modifiers, what, base.trait).map(termOf),
    ...mountModifiers(character, what, world),
    ...world.addedModifiers(character.id, what, base.trait).map((added): Modifier => ({ source: "item", ...added })),
    { source: "situation", value: situation },
  ];
  const name = character.aptitudes[what]?.name ?? "";
  return { ...base, what, name, modifiers: all.filter(({ value }) => value !== 0) };
}

export function totalModifier({ modifiers }: Pool): number {
  return sum(modifiers.map(({ value }) => value));
}

/** What a character's effects do to attacks on them. */
export function modifiersAgainst(target: Character | undefined): Modifier[] {
  return modifiersToStat(target?.modifiers ?? [], "attacked").map(({ name, value }) => ({
    source: "target",
    name,
    value,
  }));
}
