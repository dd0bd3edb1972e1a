import * as v from "valibot";
import type { Turn as AnyTurn, Authority, Procedure as Declared, Inputs } from "../../shared/procedure.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import type { Reach, Stretches } from "../../shared/stretches.ts";
import type { AmendingRules } from "./amending.ts";
import type { Arms, WeaponChange } from "./arms.ts";
import type { Track } from "./body.ts";
import type { Care, Injury } from "./care.ts";
import type { Character, Faced } from "./character.ts";
import { type Chips, COLORS, type Color, type Hand, type HeldColor } from "./chips.ts";
import { type Condition, ConditionSchema } from "./effects.ts";
import type { Ground, Light, Spot } from "./ground.ts";
import type { Harrowing } from "./harrowing.ts";
import type { Goods, ItemMove } from "./items.ts";
import type { Ruleset } from "./ruleset.ts";
import type { TableNumbers } from "./table-numbers.ts";
import type { TraitId } from "./traits.ts";

/** The three records that belong to the table. Every other target is the id of a character, an item or a fight. */
export const BANK = "bank";
export const ATLAS = "atlas";
export const ALMANAC = "almanac";

/** Everything that a rule may ask about the game in progress. A feature declares the questions that are its own. */
export interface World {
  rules: Ruleset;
  numbers: TableNumbers;
  /** The game's time, in seconds. It runs with the world's clock, but not when that is set back. */
  time: number;
  /** Whether a time has come. A card that asks this, and does not read `time`, is left alone until it does. */
  hasCome(time: number): boolean;
  stretches(): Stretches;
  /** The latest stretch that any card was played in. */
  latestStretch(): number;
  /** The id of every character. Unlinked tokens come first, since they show any change to their actor. */
  everyone(): string[];
  /** The changes to a record that cards have made, and that have yet to land. */
  awaiting(target: string): Change[];
  character(id: string): Character | undefined;
  arms(id: string): Arms;

  /** A character's weapons, armor, gear and built gizmos, even those of which none is left. */
  goods(id: string): Goods[];

  /** The chips in a purse: a hero's, or the Marshal's for `BANK`. */
  hand(purse: string): Hand;
  supply(): Chips;
  /** With `moved`, as it will be once so many more of each color have gone into it. */
  pot(moved?: Chips): Chips;

  /** The scene that a character is on, and the Fear Level where they stand. */
  surroundings(id: string): { scene: string; fear: number };
  lightOn(id: string): Light;
  /** Undefined for a character who has no token. */
  spotOf(id: string): Spot | undefined;
  ground(scene: string): Ground | undefined;
  /** The range between two characters by the scene's own grid, if both have a token on one. */
  yardsApart(a: string, b: string): number | undefined;
  /** How far a character has moved in this round of a fight, and in what way, such as "fly". */
  movedBy(id: string): { yards: number; way: string } | undefined;

  /** The fights under way that count a character's rounds. They act in the first. */
  fightsOf(id: string): string[];
  /**
   * The Action Cards that a character has yet to play, a sleeved one included. Null when not in a fight, or when they
   * and any `rival` have left its scene behind.
   */
  cardsHeld(id: string, rival?: string): number | null;
  /** Names the Action Card that a character alone is acting on. Null at any other time. */
  actingOn(id: string): string | null;
  /** Names the card that is up in a character's fight, whoever holds it. Null when not in a fight. */
  countFor(id: string): string | null;

  /** What modules add to a character's roll of a Trait or Aptitude. */
  addedModifiers(id: string, what: string, trait: TraitId): { name: string; value: number }[];

  /** Uniform in [0, 1), for blind draws. */
  luck(): number;
}

export type CharacterChange =
  /** Lucky chips are the first to be spent, and are never among those `cashed`. One that is `passed` is another hero's gift. */
  | { kind: "chips"; color: HeldColor; by: number; cashed?: true; passed?: true; loan?: Condition }
  | { kind: "luckyChip"; color: HeldColor }
  /** Cash that somebody else loses in the same step. Anyone's word will do for it, once they have. */
  | { kind: "paid"; by: number }
  | { kind: "counter"; open: string }
  /** Wind that is lost to a `need`, by its name, stays lost until that is met. */
  | { kind: "wind"; by: number; need?: string }
  | { kind: "grit" | "bounty" | "cash" | "faith" | "hexslingin" | "age"; by: number }
  /** Moves a track by whole levels, as healing does. Damage is a `hit`, which lands as the wound model says. */
  | { kind: "wounds"; track: Track; by: number }
  | { kind: "hit"; track: Track; wounds: number; sears?: true }
  /** They take an action, other than to ready the power with this id. */
  | { kind: "act"; power: string }
  | { kind: "stance"; weapon: string; aptitude: string }
  /** With `of`, it is dropped if that wound has been opened again by the time that it lands. */
  | { kind: "care"; track: Track; care: Partial<Care>; of?: Injury }
  | { kind: "recover" | "acted"; count: string }
  /** Puts off the end of whatever lasts rounds. */
  | { kind: "postpone"; seconds: number }
  | { kind: "stepDown"; trait: TraitId }
  | { kind: "suffer"; condition: Condition }
  /** Each is a kind, which lifts all of that kind, or the id of one condition. */
  | { kind: "lift"; conditions: string[] }
  | { kind: "face"; faced: Faced }
  | { kind: "dent"; by: number }
  | { kind: "master"; master: string }
  | { kind: "harrow"; harrowed: Partial<Harrowing> }
  | { kind: "forget" | "die" | "revive" };

export type BankChange =
  | { kind: "chips"; color: HeldColor; by: number }
  | { kind: "supply"; color: Color; by: number }
  | { kind: "marshalDraws" };

export type AlmanacChange = { kind: "close"; reach: Reach } | { kind: "elapse"; seconds: number };

/** All that a step can change, by what it is changed on. A feature declares the changes that are its own. */
export interface Changes {
  character: CharacterChange;
  almanac: AlmanacChange;
  weapon: WeaponChange;
  bank: BankChange;
}

export type Change = Changes[keyof Changes];

/** A Hindrance that fear or a manitou leaves behind. */
export type Mark =
  { kind: "phobia"; severity: "minor" | "major"; event: string } | { kind: "defect" | "madness"; event: string };

export type Creation = Mark | ItemMove;

export type Turn = AnyTurn<World, Change, Creation>;
export type Procedure<Spec, State, I extends Inputs = Record<never, never>> = Declared<
  Spec,
  State,
  I,
  World,
  Change,
  Creation
> & { amending?: AmendingRules<State> };

export function findCharacter(world: World, id: string): Character | Refusal {
  return world.character(id) ?? refuse("actorGone");
}

/** Heroes spend their own chips. Extras and creatures spend the Marshal's, so only the Marshal may. */
export function spenderFor(character: Character): Authority {
  return character.purse === BANK ? "marshal" : { owner: character.id };
}

/** The characters among these ids that still exist, once each. */
export function charactersAmong(world: World, ids: readonly string[]): Character[] {
  return [...new Set(ids)].flatMap((id) => world.character(id) ?? []);
}

export function belongingsOf(id: string, world: World): Goods[] {
  return world.goods(id).filter(({ item }) => Number(item.system.quantity) > 0);
}

/** For `prompt`: the dead, like the deleted, roll nothing and spend nothing. */
export function livingCharacter(world: World, id: string): Character | undefined {
  const character = world.character(id);
  return character?.dead ? undefined : character;
}

/** One sentence of a deed's card. `say` is a key under `FG.Deed`, and `details` fills its blanks. */
export const LineSchema = v.object({
  say: v.string(),
  details: v.record(v.string(), v.union([v.string(), v.number()])),
  /** The character whom `details.name` is, so that each reader can be shown the name that they may know. */
  who: v.optional(v.string()),
  chips: v.optional(v.array(v.picklist(COLORS))),
  /** The condition that it tells of. Its `until` is counted from the step. */
  effect: v.optional(ConditionSchema),
  /** Shown to the Marshal alone. */
  secret: v.optional(v.literal(true)),
});
export type Line = v.InferOutput<typeof LineSchema>;

export function lineAbout(
  { id, name }: { id: string; name: string },
  say: string,
  details: Line["details"] = {},
): Line {
  return { say, details: { name, ...details }, who: id };
}
