import { keyed } from "../../shared/basics.ts";
import { fold } from "../../shared/typed.ts";
import type { Aptitudes } from "./aptitudes.ts";
import { MAIMED, TRACKS, type Track, type Wounds, worstWound } from "./body.ts";
import { boundedNumbers } from "./bounds.ts";
import type { Care } from "./care.ts";
import { type Durability, isWreck, type Ride } from "./carrying.ts";
import type { Hand } from "./chips.ts";
import {
  type Condition,
  type ConditionKind,
  type Effect,
  effectOfCondition,
  modifiersIn,
  restrictedBy,
  statusOf,
} from "./effects.ts";
import type { Harrowing } from "./harrowing.ts";
import { adjusted, alteredTraits, capOn, type NamedModifier } from "./modifiers.ts";
import type { Ruleset } from "./ruleset.ts";
import { dieSize, type Trait, type TraitId } from "./traits.ts";
import { levelsOf, worstLeg, woundModelOf } from "./wound-models.ts";

/** A kind of creature that a character has checked against, with where and when. */
export interface Faced {
  creature: string;
  scene: string;
  time: number;
}

export function isSameCreature(a: string, b: string): boolean {
  return fold(a) !== "" && fold(a) === fold(b);
}

export const ACTOR_KINDS = ["hero", "extra", "creature"] as const;
export type ActorKind = (typeof ACTOR_KINDS)[number];

export const HUMAN_SIZE = 6;

/** What is written on a sheet. */
export interface Profile {
  traits: Record<TraitId, Trait>;
  aptitudes: Aptitudes;
  /** The die of the optional Concentration score, which guts with no ranks may use. */
  concentration: number | null;
  grit: number;
  /** A null `base` is figured from the Traits. */
  size: { base: number; bonus: number };
  pace: { base: number | null; bonus: number };
  /** A null `value` is full Wind, so a rested character stays rested when the maximum changes. */
  wind: { value: number | null; base: number | null; bonus: number };
  wounds: Wounds;
  bloodLoss: number;
  /** How many levels of each wound are past Regeneration. */
  seared: Wounds;
  care: Record<Track, Care>;
  /** A nameless extra, whom a house rule makes easier to put down. */
  minor: boolean;
  leftHanded: boolean;
  /** The weapon and the combat Aptitude of the last attack, which the character defends with. Blank for none. */
  stance: { weapon: string; aptitude: string };
  /** The card, as `World.countFor` names it, whose action went on a recovery check. Blank for none. */
  spentOn: string;
  /** The card on which they last took an action, if they were one of several on it. */
  actedOn: string;
  /** How many recovery checks they have made. */
  recoveries: number;
  /** How many times they have begun to die, which tells the card of one such time from the next's. */
  collapses: number;
  conditions: Condition[];
  faced: Faced[];
  immune: string[];
  /** Dead of something other than wounds. */
  slain: boolean;
  harrowed: Harrowing;
  /** Only a creature or a vehicle has the first, and only a vehicle the second. */
  ride?: Ride;
  durability?: Durability;
}

/** A character as the rules see one, with everything figured. */
export interface Character extends Omit<Profile, "size" | "pace" | "wind" | "slain"> {
  id: string;
  /** In a step, this is the name that any player may read. */
  name: string;
  /** Their token is hidden from the players. */
  unseen?: boolean;
  /** No player owns them. */
  unowned?: boolean;
  /** A creature that has no Terror, such as a horse. */
  natural?: boolean;
  kind: ActorKind;
  /** The record that holds the chips this character spends. */
  purse: string;
  /** Those of a hero's chips that an Edge gave, which cannot be cashed. */
  luckyChips?: Hand;
  size: number;
  pace: number;
  /** The Pace that a crutch allows, or null while the legs need none. */
  crutchPace: number | null;
  wind: { value: number; max: number };
  /** Those of their conditions, and then the lasting ones. */
  effects: Effect[];
  /** The modifiers of all their effects. */
  modifiers: NamedModifier[];
  dead: boolean;
  /** Laid out by wounds that have not killed. */
  incapacitated: boolean;
  bleeds: boolean;
}

/** The parts of a character that are worked out from what is written and from their effects. */
export type Figures = Pick<Character, "traits" | "grit" | "size" | "pace" | "crutchPace" | "wind" | "wounds"> &
  Pick<Character, "effects" | "modifiers" | "dead" | "incapacitated" | "bleeds">;

/** `lasting` are the effects of items and Active Effects. */
export function figure(given: Profile, lasting: readonly Effect[], rules: Pick<Ruleset, "wounds">): Figures {
  const profile = { ...given, ...boundedNumbers(given) };
  const wounds = levelsOf(profile);
  const { size, pace, wind } = profile;
  const passing = profile.conditions.map(effectOfCondition);
  const effects = [...passing, ...lasting];
  const model = woundModelOf({ harrowed: profile.harrowed, effects }, rules);
  const modifiers = modifiersIn(effects);
  // A condition steps the die that the character really has, so that a cap cannot swallow the step.
  const traits = alteredTraits(alteredTraits(profile.traits, modifiersIn(lasting)), modifiersIn(passing));

  const baseWind = wind.base ?? dieSize(traits.vigor) + dieSize(traits.spirit);
  const max = Math.max(1, adjusted(baseWind + wind.bonus, modifiers, "wind"));
  const stride = adjusted((pace.base ?? dieSize(traits.nimbleness)) + pace.bonus, modifiers, "pace");
  const unhurt = Math.max(0, Math.min(stride, capOn(modifiers, "paceCap")));
  const lamed = keyed(TRACKS, (track) => (restrictedBy({ effects }, track) ? MAIMED : wounds[track]));
  return {
    traits,
    effects,
    modifiers,
    wounds,
    grit: profile.grit,
    size: model.size(Math.max(1, adjusted(size.base + size.bonus, modifiers, "size"))),
    pace: isWreck(profile) ? 0 : model.pace(unhurt, lamed),
    crutchPace: worstLeg(lamed) >= model.lameLeg ? Math.floor(unhurt / 2) : null,
    wind: { value: Math.min(wind.value ?? max, max), max },
    dead: profile.slain || model.isMortal(wounds) || isWreck(profile),
    incapacitated: model.incapacitates(wounds),
    bleeds: model.hasPulse,
  };
}

export function isWinded({ wind }: Pick<Character, "wind">): boolean {
  return wind.value <= 0;
}

export function isStunned(character: Pick<Character, "effects">): boolean {
  return restrictedBy(character, "reacting") !== undefined;
}

export function isOutOfFight(character: Character): boolean {
  const { dead, incapacitated } = character;
  return dead || incapacitated || isWinded(character) || restrictedBy(character, "anything") !== undefined;
}

/** A character as they would roll and act without some of their conditions. */
export function without(character: Character, isGone: (condition: Condition) => boolean): Character {
  return holding(
    character,
    character.conditions.filter((held) => !isGone(held)),
  );
}

/** A character as they would roll and act with these conditions in place of their own. */
export function holding(character: Character, conditions: Condition[]): Character {
  const effects = [...conditions.map(effectOfCondition), ...character.effects.filter(({ condition }) => !condition)];
  return { ...character, conditions, effects, modifiers: modifiersIn(effects) };
}

/** Incapacitated, Winded and each kind of condition held, once each. */
export function conditionsOf(character: Character): string[] {
  const kinds = character.conditions.map(({ kind }) => statusOf(kind));
  return [
    ...new Set([
      ...(character.incapacitated ? ["incapacitated"] : []),
      ...(isWinded(character) ? ["winded"] : []),
      ...kinds,
    ]),
  ];
}

/** Whether only the Marshal and its bearer know of it. A manitou's takeover of its Harrowed is always a secret. */
export function isSecret(kind: ConditionKind, { harrowed, conditions }: Character): boolean {
  return (kind === "possessed" && harrowed.risen) || conditions.some((held) => held.kind === kind && held.secret);
}

/** Those of `conditionsOf` that anyone can see. */
export function signsOf(character: Character): string[] {
  return conditionsOf(without(character, ({ kind }) => isSecret(kind, character)));
}

/** The ids of the status icons that a character's token should show. */
export function statusesOf(character: Character): string[] {
  if (character.dead) return ["dead"];
  const worst = worstWound(character.wounds);
  return [...(worst > 0 ? [`wound${worst}`] : []), ...signsOf(character)];
}

/** What befalls anyone else off stage is the Marshal's secret, since a villain can be made as a hero. */
export function isOfPosse({ kind, unowned }: Character): boolean {
  return kind === "hero" && !unowned;
}

/** Whether two characters are on one side: both the players', or both the Marshal's. */
export function areAllies(a: Character, b: Character): boolean {
  const isPlayers = (character: Character): boolean => isOfPosse(character) || character.unowned === false;
  return isPlayers(a) === isPlayers(b);
}
