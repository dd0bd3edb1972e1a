import { clamp, keyed, sum } from "../../shared/basics.ts";
import { splitKey, standardAptitude } from "./aptitudes.ts";
import type { Track } from "./body.ts";
import type { ConditionKind } from "./effects.ts";
import type { Modifier } from "./pool.ts";
import { dieSize, MAX_BONUS, MAX_LEVEL, MENTAL, stepDown, stepUp, TRAITS, type Trait, type TraitId } from "./traits.ts";

/** The target that stands for every Trait and Aptitude roll. */
export const ALL_ROLLS = "all";
export const MENTAL_ROLLS = "mental";

/** Numbers other than rolls. The manual says what each value means. */
export const STAT_TARGETS = [
  "size",
  "pace",
  "paceCap",
  "wind",
  "wounded",
  "stun",
  "offHand",
  "mounted",
  "darkness",
  "twoWeapons",
  "riledDice",
  "actionCards",
  "redraws",
  "standsFast",
  "sessionChips",
  "nightTerrors",
  "illness",
  "fatalIllness",
  "creationPoints",
  "knowledgePoints",
  "startingCash",
  "mechanicalCost",
  "guardian",
  "attacked",
  "armor",
  "headArmor",
  "gutsArmor",
  "lightArmor",
  "flight",
  "burrowing",
  "ridden",
  "level:guts",
] as const;

export type StatTarget =
  | (typeof STAT_TARGETS)[number]
  | `${"steps" | "sap" | "cap" | "dice"}:${TraitId}`
  /** The level of an Aptitude that the character has. */
  | `level:${string}`
  /** How many levels worse a wound counts as, for healing it. */
  | `healing:${Track}`;

/** A Trait's die type, moved by steps or held to a largest die. `sap` goes on to take dice once it is a d4, and `dice` adds some. */
export const DIE_TARGETS: readonly string[] = ["steps", "sap", "cap", "dice"].flatMap((kind) =>
  TRAITS.map((id) => `${kind}:${id}`),
);

/** The targets that are neither a Trait, an Aptitude nor a die type. */
export const GENERAL_TARGETS: readonly string[] = [ALL_ROLLS, MENTAL_ROLLS, ...STAT_TARGETS];

/** A number that an effect changes. `target` is `ALL_ROLLS`, a Trait, an Aptitude or a `StatTarget`. */
export interface ItemModifier {
  target: string;
  value: number;
  /** If false, it counts only while ticked. */
  always: boolean;
  ticked: boolean;
  /** The value counts once for each of the item's points, or levels. */
  perPoint?: boolean;
  /** A penalty to Size, Pace or Wind stops here. */
  floor?: number | null;
}

export interface NamedModifier extends ItemModifier {
  name: string;
  /** Set where it comes from a condition, which goes by its kind unless it has been named. */
  condition?: ConditionKind;
}

export function fixedModifier(target: string, value: number): ItemModifier {
  return { target, value, always: true, ticked: false };
}

/** As much of an item as its modifiers depend on. */
export interface Modifying<M extends ItemModifier = ItemModifier> {
  name: string;
  system: { points?: number; level?: number; modifiers?: Record<string, M> } & Usable;
}

interface Usable {
  worn?: boolean;
  quantity?: number;
  stage?: string;
}

/** Armor that is not worn, goods of which none is left and a gizmo that is not built change nothing. */
export function isIdle({ worn = true, quantity = 1, stage = "built" }: Usable): boolean {
  return !worn || quantity <= 0 || stage !== "built";
}

/** An item's modifiers at their full value, each with its key and the item's name, whether or not it is idle. */
export function modifiersOn<M extends ItemModifier>({
  name,
  system,
}: Modifying<M>): (M & { name: string; key: string })[] {
  return Object.entries(system.modifiers ?? {}).map(([key, modifier]) => ({
    ...modifier,
    name,
    key,
    value: modifier.value * (modifier.perPoint ? (system.points ?? system.level ?? 1) : 1),
  }));
}

/** The modifiers that an item brings to its owner now. */
export function modifiersFrom<M extends ItemModifier>(item: Modifying<M>): (M & { name: string; key: string })[] {
  return isIdle(item.system) ? [] : modifiersOn(item);
}

function inForce(modifier: ItemModifier): boolean {
  return modifier.always || modifier.ticked;
}

/** Whether a modifier bears on a roll, ticked or not. One on an Aptitude covers its concentrations. */
export function bearsOn({ target }: ItemModifier, what: string, trait?: TraitId): boolean {
  if (target === MENTAL_ROLLS) return MENTAL.some((id) => id === (trait ?? standardAptitude(what)?.trait ?? what));
  return target === ALL_ROLLS || target === what || target === splitKey(what).base;
}

export function modifiersToRoll(modifiers: readonly NamedModifier[], what: string, trait?: TraitId): NamedModifier[] {
  return modifiers.filter((modifier) => inForce(modifier) && bearsOn(modifier, what, trait));
}

export function modifiersToStat<M extends ItemModifier>(modifiers: readonly M[], stat: StatTarget): M[] {
  return modifiers.filter((modifier) => inForce(modifier) && modifier.target === stat);
}

export function modifierToStat(modifiers: readonly ItemModifier[], stat: StatTarget): number {
  return sum(modifiersToStat(modifiers, stat).map(({ value }) => value));
}

/** A modifier as a roll card lists it. */
export function termOf({ name, value, condition }: NamedModifier): Modifier {
  return condition && !name ? { source: "condition", condition, value } : { source: "item", name, value };
}

/** What items make of a `penalty`, which is negative. They count only while it does, and at best cancel it. */
export function offsetsTo(penalty: number, modifiers: readonly NamedModifier[], stat: StatTarget): Modifier[] {
  if (penalty >= 0) return [];
  let left = -penalty;
  return modifiersToStat(modifiers, stat)
    .sort((a, b) => a.value - b.value)
    .flatMap((modifier) => {
      const value = Math.min(modifier.value, left);
      left -= value;
      return value === 0 ? [] : termOf({ ...modifier, value });
    });
}

/** Bonuses count first. A floor stops its own penalty, and never raises a number that was below it already. */
export function adjusted(base: number, modifiers: readonly ItemModifier[], stat: StatTarget): number {
  const order = ({ value, floor }: ItemModifier): number => (value >= 0 ? 0 : typeof floor === "number" ? 2 : 1);
  return modifiersToStat(modifiers, stat)
    .sort((a, b) => order(a) - order(b) || (b.floor ?? 0) - (a.floor ?? 0))
    .reduce((now, { value, floor }) => Math.max(now + value, Math.min(now, floor ?? Number.NEGATIVE_INFINITY)), base);
}

/** The lowest of the caps in force, or Infinity. */
export function capOn(modifiers: readonly ItemModifier[], stat: StatTarget): number {
  return Math.min(...modifiersToStat(modifiers, stat).map(({ value }) => value));
}

/** The highest of the values in force, for those that do not add up. It is 0 with none. */
export function bestOf(modifiers: readonly ItemModifier[], stat: StatTarget): number {
  return Math.max(0, ...modifiersToStat(modifiers, stat).map(({ value }) => value));
}

export type Traits = Record<TraitId, Trait>;

function sapped(trait: Trait): Trait {
  return trait.sides > 4 ? stepDown(trait) : { ...trait, level: Math.max(1, trait.level - 1) };
}

/** A Trait with the steps and the cap that items put on its die type. Nothing takes it below d4. */
export function alteredTrait(id: TraitId, written: Trait, modifiers: readonly ItemModifier[]): Trait {
  const steps = clamp(modifierToStat(modifiers, `steps:${id}`), -MAX_BONUS, MAX_BONUS);
  const cap = Math.max(4, capOn(modifiers, `cap:${id}`));
  let trait = written;
  for (let step = 0; step < Math.abs(steps); step++) trait = steps > 0 ? stepUp(trait) : stepDown(trait);
  const sap = clamp(modifierToStat(modifiers, `sap:${id}`), -MAX_BONUS, MAX_BONUS);
  for (let step = 0; step < Math.abs(sap); step++) trait = sap > 0 ? stepUp(trait) : sapped(trait);
  while (dieSize(trait) > cap) trait = stepDown(trait);
  const level = clamp(trait.level + modifierToStat(modifiers, `dice:${id}`), 1, Math.max(trait.level, MAX_LEVEL));
  return { ...trait, level, bonus: Math.min(trait.bonus, MAX_BONUS) };
}

export function alteredTraits(written: Traits, modifiers: readonly ItemModifier[]): Traits {
  return keyed(TRAITS, (id) => alteredTrait(id, written[id], modifiers));
}
