import * as v from "valibot";
import { LOCATIONS } from "./body.ts";
import { HELD } from "./chips.ts";

// The one way in which a power, an ability, an Edge or a weapon makes something happen. It is a form that somebody has
// filled in, so numbers and dice are kept as they were typed, and a field that does not apply keeps its value.

/** `sustained` is when it is used and at each deal while it lasts. A color is when a chip of it is paid. */
export const TRIGGERS = [
  ...["used", "sustained", "failure", ...HELD],
  ...["always", "hit", "wound", "struck", "round", "hour", "day"],
] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** `other` is a target who is not the user. `near` is around the user, and `around` around the target. */
export const WHOMS = ["target", "other", "self", "near", "around"] as const;
export type Whom = (typeof WHOMS)[number];

export const FILTERS = ["anyone", "foes", "friends", "living", "unnatural"] as const;

/** `miss` takes the user's roll as a roll to hit. */
export const RESISTANCES = ["nothing", "roll", "opposed", "miss"] as const;
export type Resistance = (typeof RESISTANCES)[number];

/** `either` is concentration until the user does something else, and upkeep from then on. */
export const DURATIONS = [
  ...["instant", "rounds", "minutes", "hours", "days", "action", "encounter"],
  ...["concentration", "upkeep", "either", "escape", "lifted"],
] as const;
export type Duration = (typeof DURATIONS)[number];

/** These multiply an amount. A point is one of Appeasement or of fuel, and the shortfall is that of the victim's roll. */
export const MULTIPLES = [
  ...["fixed", "perSuccess", "perLevel", "perPoint", "perWound", "perRoll"],
  ...["perShortfall", "perYards"],
] as const;
export type Multiple = (typeof MULTIPLES)[number];

/** The last three look an amount up in its rows. */
export const SCALES = [...MULTIPLES, "hand", "raises", "level"] as const;
export type Scale = (typeof SCALES)[number];

/** What is so of a character for as long as an effect lasts. */
export const QUALITIES = [
  ...["immunity", "weakness", "undead", "fearless", "unstunned", "unwinded", "repelled", "mends", "attack"],
] as const;
export type QualityKind = (typeof QUALITIES)[number];

export const CONSEQUENCES = [
  ...["damage", "wind", "drain", "restore", "heal", "healAll", "regenerate", "takeWound", "cure"],
  ...["modifier", "condition", "hold", "omen"],
  ...["giveChip", "lendChip", "takeChip", "passChip", "giveCard", "takeCard", "text"],
  ...QUALITIES,
] as const;
export type ConsequenceKind = (typeof CONSEQUENCES)[number];

/** Where damage lands. `oneSpot` is drawn once for each victim, and `massive` spreads over the body. */
export const PLACES = ["anywhere", "oneSpot", "massive", ...LOCATIONS] as const;

// The optional parts are absent unless they are used, since cards and conditions store happenings without them.

export const ConsequenceSchema = v.object({
  effect: v.picklist(CONSEQUENCES),
  /** Dice, a number, words or a choice from a menu, as its kind has it. */
  amount: v.string(),
  scale: v.picklist(SCALES),
  /** The amounts by hand, raises or level, from the lowest. A blank one repeats the one before it. */
  rows: v.array(v.string()),
  /** What a modifier changes, which condition, or the focus of the undead. */
  what: v.string(),
  tags: v.array(v.string()),
  /** Armor does nothing against it. */
  pierces: v.boolean(),
  /** It comes at each deal while the happening lasts, and not at once. */
  repeats: v.boolean(),
  /** For an amount that goes by yards: how many count as one step, and the most steps that count. */
  every: v.optional(v.string()),
  most: v.optional(v.string()),
  where: v.optional(v.picklist(PLACES)),
  /** Its damage is halved once it is rolled. */
  halved: v.optional(v.boolean()),
  /** The Wind that it costs stays lost until the need is met. */
  stays: v.optional(v.boolean()),
});
export type Consequence = v.InferOutput<typeof ConsequenceSchema>;

export const HappeningSchema = v.object({
  when: v.picklist(TRIGGERS),
  /** The name of the attack that must hit or wound. Blank for any. */
  weapon: v.string(),
  /** The raises that the hit needs. */
  raises: v.string(),
  whom: v.picklist(WHOMS),
  yards: v.string(),
  only: v.picklist(FILTERS),
  unless: v.picklist(RESISTANCES),
  /** The Trait or Aptitude that resists it. */
  roll: v.string(),
  tn: v.string(),
  /** What is added to the victim's roll. */
  modifier: v.optional(v.string()),
  /** Something that the victim may say they have, such as a wet cloth, and what it adds to their roll. */
  aid: v.optional(v.string()),
  aidBonus: v.optional(v.string()),
  /** A success provides for one, and each raise for one more. */
  provides: v.optional(v.boolean()),
  /** What the user opposes that with. Blank for the roll that they have made already. */
  against: v.string(),
  lasts: v.picklist(DURATIONS),
  /** How many rounds, minutes, hours or days, as a number or dice. */
  count: v.string(),
  per: v.picklist(MULTIPLES),
  /** The Wind that each round costs. */
  upkeep: v.string(),
  /** The Trait or Aptitude that breaks free, and its TN. With no TN it is opposed by the user's own. */
  escape: v.string(),
  escapeTn: v.string(),
  consequences: v.array(ConsequenceSchema),
});
export type Happening = v.InferOutput<typeof HappeningSchema>;

/** A happening as it is stored or written in a compendium, where whatever is left out has its usual value. */
export type WrittenHappening = Partial<Omit<Happening, "consequences">> & { consequences?: Partial<Consequence>[] };

/** A happening with the name of what has it. */
export const RiderSchema = v.object({ name: v.string(), happening: HappeningSchema });
export type Rider = v.InferOutput<typeof RiderSchema>;

export const MOST_HAPPENINGS = 8;
export const MOST_CONSEQUENCES = 8;

export const BLANK_CONSEQUENCE: Consequence = {
  effect: "text",
  amount: "",
  scale: "fixed",
  rows: [],
  what: "",
  tags: [],
  pierces: false,
  repeats: false,
};

export const BLANK_HAPPENING: Happening = {
  when: "used",
  weapon: "",
  raises: "0",
  whom: "target",
  yards: "5",
  only: "anyone",
  unless: "nothing",
  roll: "vigor",
  tn: "5",
  against: "",
  lasts: "instant",
  count: "3",
  per: "fixed",
  upkeep: "1",
  escape: "strength",
  escapeTn: "",
  consequences: [],
};

function partsOf(given: unknown): Record<string, unknown> {
  return typeof given === "object" && given !== null ? { ...given } : {};
}

function asTyped(value: unknown): unknown {
  return Array.isArray(value) ? value.map(asTyped) : typeof value === "number" ? String(value) : value;
}

/** `blank`, with each of the given parts that fits the schema. */
function filled<T extends object>(schema: v.GenericSchema<unknown, T>, blank: T, given: object): T {
  const whole = v.safeParse(schema, { ...blank, ...given });
  if (whole.success) return whole.output;
  const typed = Object.entries(given).map(([key, value]): [string, unknown] => [key, asTyped(value)]);
  const fitting = typed.filter(([key, value]) => v.is(schema, { ...blank, [key]: value }));
  return v.parse(schema, { ...blank, ...Object.fromEntries(fitting) });
}

export function consequenceFrom(given: unknown): Consequence {
  return filled(ConsequenceSchema, BLANK_CONSEQUENCE, partsOf(given));
}

export function happeningFrom(given: unknown): Happening {
  const { consequences, ...rest } = partsOf(given);
  const listed = Array.isArray(consequences) ? consequences.slice(0, MOST_CONSEQUENCES) : [];
  return { ...filled(HappeningSchema, BLANK_HAPPENING, rest), consequences: listed.map(consequenceFrom) };
}

/** Reads what an item or a condition stores, which its owner or a macro can have put into any shape. */
export function happeningsFrom(given: unknown): Happening[] {
  return Array.isArray(given) ? given.slice(0, MOST_HAPPENINGS).map(happeningFrom) : [];
}

export function isArea({ whom }: Pick<Happening, "whom">): boolean {
  return whom === "near" || whom === "around";
}

/** Whether it lasts for as long as its user keeps it up. */
export function isMaintained({ lasts }: Pick<Happening, "lasts">): boolean {
  return lasts === "concentration" || lasts === "upkeep" || lasts === "either";
}
