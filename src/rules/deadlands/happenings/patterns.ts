import { keysOf } from "../../shared/basics.ts";
import { type Happening, happeningFrom, type WrittenHappening } from "../core/happening.ts";
import { firstFlaw } from "./flaws.ts";
import { agreeing, HAZARD, type Holder, triggersFor } from "./menus.ts";

const BOLT_DICE = ["2d6", "3d6", "3d8", "4d8", "5d8"];

function bolt({ type, leastHand }: Holder): WrittenHappening {
  const rows = [...Array<string>(leastHand).fill(""), ...BOLT_DICE];
  return { consequences: [{ effect: "damage", amount: "3d6", ...(type === "hex" && { scale: "hand", rows }) }] };
}

/** What a new happening starts as. One that says no `when` comes as the item usually does. */
const PATTERNS = {
  bolt,
  boon: () => ({ whom: "self", lasts: "rounds", consequences: [{ effect: "modifier", what: "all", amount: "+2" }] }),
  curse: () => ({
    unless: "opposed",
    roll: "spirit",
    lasts: "rounds",
    consequences: [{ effect: "modifier", what: "all", amount: "-2" }],
  }),
  heal: () => ({ consequences: [{ effect: "heal", amount: "1" }] }),
  ward: () => ({ whom: "self", lasts: "rounds", consequences: [{ effect: "modifier", what: "armor", amount: "2" }] }),
  poison: (holder) => ({
    ...(triggersFor(holder).includes("wound") && { when: "wound" }),
    unless: "roll",
    tn: "7",
    lasts: "rounds",
    consequences: [{ effect: "wind", amount: "1d6", repeats: true }],
  }),
  grab: () => ({ when: "hit", raises: "1", lasts: "escape", consequences: [{ effect: "hold" }] }),
  aura: (holder) => ({
    ...(triggersFor(holder).includes("round") ? { when: "round" } : { when: "sustained", lasts: "concentration" }),
    whom: "near",
    only: "foes",
    unless: "roll",
    consequences: [{ effect: "wind", amount: "1d6" }],
  }),
  immunity: () => ({ when: "always", consequences: [{ effect: "immunity", amount: "none", tags: ["mundane"] }] }),
  peril: () => ({ unless: "roll", consequences: [{ effect: "wind", amount: "1d6" }] }),
  drop: () => ({ consequences: [{ effect: "damage", amount: "1d6", scale: "perYards", where: "massive" }] }),
  words: () => ({ consequences: [{ effect: "text" }] }),
} satisfies Record<string, (holder: Holder) => WrittenHappening>;

export type Pattern = keyof typeof PATTERNS;

export function fromPattern(pattern: Pattern, holder: Holder): Happening {
  return agreeing(happeningFrom({ when: triggersFor(holder)[0], ...PATTERNS[pattern](holder) }), holder);
}

const OF_HAZARDS: readonly Pattern[] = ["peril", "drop"];

/** The patterns that an item of this kind can have. */
export function patternsFor(holder: Holder): Pattern[] {
  if (holder.type === HAZARD) return [...OF_HAZARDS, "words"];
  return keysOf(PATTERNS).filter(
    (pattern) => !OF_HAZARDS.includes(pattern) && !firstFlaw([fromPattern(pattern, holder)], holder),
  );
}
