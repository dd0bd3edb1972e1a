import { TRACKS } from "../core/body.ts";
import { RETURNING } from "../core/chips.ts";
import { CONDITION_KINDS, OF_POWERS, STATES } from "../core/effects.ts";
import type { Consequence, ConsequenceKind } from "../core/happening.ts";
import { IMMUNITIES, WEAKNESSES } from "../core/qualities.ts";
import { KINDS_OF_HARM, TAGS } from "../core/tags.ts";

/** How an amount is typed, or else the menu that it is picked from. */
export type AmountType = "dice" | "attack" | "levels" | "cards" | "hours" | "modifier" | "words" | readonly string[];

/** What a kind of consequence asks for. The editor, the checks and the sentence all go by this. */
interface Kind {
  amount?: AmountType;
  /** The amount that a new one starts with. */
  usual?: string;
  /** The menu of its `what`, where `targets` is all that a modifier can change. A new one starts with the first. */
  what?: "targets" | readonly string[];
  /** Its tags are what its harm is made of, the harm that it is about, or the harm that it does not heal. */
  tags?: "own" | "against" | "except";
  /** It is part of an effect, so its happening must last. */
  lasts?: true;
  /** It can come at each deal. */
  repeats?: true;
  /** Its target would rather not have it. */
  hostile?: true;
  /** It moves a chip, which no clock may do. */
  chip?: true;
  /** It takes from the user, so nobody else's card may settle it. */
  costsUser?: true;
}

export const CHIP_PICKS = ["highest", "lowest", ...RETURNING] as const;

/** The focus of one that no wound ends. */
export const NO_FOCUS = "elsewhere";

const COMMON_CONDITIONS = ["stunned", "paralyzed", "unconscious", "knockedDown", "lostTurn", "unnerved"] as const;
const NOT_INFLICTED = ["altered", "lostCard", "stunnedBriefly", "fainted", "lingering", ...OF_POWERS, ...STATES];
const CONDITION_MENU = [...new Set([...COMMON_CONDITIONS, ...CONDITION_KINDS])].filter(
  (kind) => !NOT_INFLICTED.includes(kind),
);

/** The tags that a consequence has a tick box for. */
export function tagMenuOf({ effect }: Pick<Consequence, "effect">): readonly string[] {
  return KINDS[effect].tags === "own" ? TAGS : [...TAGS, ...KINDS_OF_HARM];
}

export const KINDS: Readonly<Record<ConsequenceKind, Kind>> = {
  damage: { amount: "dice", usual: "3d6", tags: "own", repeats: true, hostile: true },
  wind: { amount: "dice", usual: "1d6", tags: "own", repeats: true, hostile: true },
  drain: { amount: "dice", usual: "1d6", tags: "own", repeats: true, hostile: true },
  restore: { amount: "dice", usual: "1d6", repeats: true },
  heal: { amount: "levels", usual: "1", repeats: true },
  healAll: { amount: "levels", usual: "1" },
  regenerate: { amount: "levels", usual: "1", tags: "except", repeats: true },
  takeWound: { costsUser: true },
  cure: { what: ["altered", ...CONDITION_MENU] },
  modifier: { amount: "modifier", usual: "+2", what: "targets", lasts: true },
  condition: { what: CONDITION_MENU, hostile: true },
  hold: { lasts: true, hostile: true },
  omen: { amount: "words", lasts: true, hostile: true },
  giveChip: { amount: RETURNING, usual: "white", chip: true },
  lendChip: { amount: RETURNING, usual: "white", chip: true, lasts: true },
  takeChip: { amount: CHIP_PICKS, usual: "highest", chip: true, hostile: true },
  passChip: { amount: CHIP_PICKS, usual: "lowest", chip: true, costsUser: true },
  giveCard: { amount: "cards", usual: "1" },
  takeCard: { amount: "cards", usual: "1", hostile: true },
  text: { amount: "words" },
  immunity: { amount: IMMUNITIES, usual: "none", tags: "against", lasts: true },
  weakness: { amount: WEAKNESSES, usual: "double", tags: "against", lasts: true, hostile: true },
  undead: { what: [...TRACKS, NO_FOCUS], lasts: true },
  fearless: { lasts: true },
  unstunned: { lasts: true },
  unwinded: { lasts: true },
  repelled: { lasts: true, hostile: true },
  mends: { amount: "hours", usual: "12", lasts: true },
  attack: { amount: "attack", usual: "STR+1d4", tags: "own", lasts: true },
};
