import { sum } from "../../shared/basics.ts";
import type { Throw } from "../../shared/dice.ts";
import { type Location, woundsFrom } from "../core/body.ts";
import type { Profile } from "../core/character.ts";
import type { Check } from "../core/check.ts";
import { CHIP_VALUES, type HeldColor } from "../core/chips.ts";
import type { Ruleset } from "../core/ruleset.ts";
import type { Dated } from "../core/spending.ts";
import type { Shock, Stage } from "../core/wound-models.ts";
import type { Damage, DamageRoll } from "./damage.ts";

export type Aftereffect =
  | Exclude<Shock, "unfazed">
  | "knockedDown"
  | "knockedBack"
  | "maimed"
  | "winded"
  | "unfelt"
  | "unharmed"
  | "lingers"
  | "incapacitated"
  | "dead";

/** It is dated while its Wind dice wait for a reroll. */
export interface WoundState extends Dated {
  actor: string;
  /** What dealt it, as the card says. May be blank. */
  cause: string;
  /** The attacker, if there was one. */
  by: string | null;
  rules: Pick<Ruleset, "wounds" | "knockdown">;
  brawling: boolean;
  /** Whether it costs Wind and can stun. */
  felt: boolean;
  /** It is mundane, and only the supernatural hurts this victim. */
  harmless?: boolean;
  /** Format 1 did not say. */
  supernatural?: boolean;
  /** Any wound that it deals is harder to heal. */
  lingers?: true;
  /** The damage all comes off Wind, with no Vigor roll against it. */
  windOnly: boolean;
  size: number;
  /** Whether each wound is one level worse. */
  frail: boolean;
  /** Damage that this card rolls itself, and its roll. */
  dice: { damage: Damage; armored: boolean; roll: DamageRoll | null } | null;
  amount: number;
  /** Null until it is rolled. */
  location: Location | null;
  /** The chips spent to cancel wounds. */
  spent: HeldColor[];
  /** Where the track stood once the wounds had landed. */
  level: number | null;
  wind: Throw | null;
  vigor: { check: Check; tn: number } | null;
  /** The hours of unconsciousness. */
  hours: Throw | null;
  aftereffects: Aftereffect[];
  /** Whether it runs to its end without stopping for chips, so that the Marshal needs one click. */
  brisk: boolean;
  phase: "waiting" | "chips" | Stage | "done";
}

export function isFrail({ minor }: { minor: boolean }, rules: Ruleset): boolean {
  return minor && rules.minorCharacters === "on";
}

/** What harm does to this victim. The supernatural counts in full against everyone. */
export function harmTo({ mundaneHarm }: Pick<Profile, "mundaneHarm">, supernatural: boolean): Profile["mundaneHarm"] {
  return supernatural ? "full" : mundaneHarm;
}

type Harm = Pick<WoundState, "amount" | "size" | "frail"> &
  Partial<Record<"brawling" | "windOnly" | "harmless", boolean>>;

/** The wounds that the damage comes to, before chips. */
export function woundsThreatened({ amount, size, frail, brawling, windOnly, harmless }: Harm): number {
  const wounds = brawling || windOnly || harmless ? 0 : woundsFrom(amount, size);
  return frail && wounds > 0 ? wounds + 1 : wounds;
}

/** The wounds that the hit deals, after chips. */
export function woundsDealt(state: WoundState): number {
  return Math.max(0, woundsThreatened(state) - sum(state.spent.map((color) => CHIP_VALUES[color].wounds)));
}
