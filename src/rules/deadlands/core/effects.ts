import * as v from "valibot";
import { isOneOf, keysOf } from "../../shared/basics.ts";
import type { Track } from "./body.ts";
import { RETURNING } from "./chips.ts";
import { type Happening, HappeningSchema, happeningsFrom } from "./happening.ts";
import { type ALL_ROLLS, fixedModifier, type ItemModifier, type NamedModifier, type StatTarget } from "./modifiers.ts";

/** What an effect stops its bearer from doing or using. */
export type Restriction =
  /** Even a recovery check. They are out of any fight. */
  | "anything"
  /** Any action but a recovery check. */
  | "acting"
  /** Vamoosin' and interrupting. */
  | "reacting"
  /** Adding anything to an attacker's TN. */
  | "defending"
  /** Choosing their own actions, which the Marshal does for them. */
  | "choosing"
  /** Attacking or parrying with anything that is held in the hand. */
  | "weapons"
  | "hexes"
  | "miracles"
  | Limb;

export type Limb = Exclude<Track, "head" | "guts">;

interface EndingRule {
  /** The end of an encounter leaves it in place. */
  outlasts?: true;
  /** It is given a time at which it runs out. */
  timed?: true;
  /** That time is counted in the rounds of its bearer's fight, and its end kills. */
  fatal?: true;
  /** Its bearer is maintaining a power, and stops when they can no longer act. */
  keptUp?: true;
  /** Its bearer's own player may set it and clear it. */
  voluntary?: true;
}

/** The ways in which an effect can end. A condition's has its words under `FG.Ending`. */
export const ENDINGS = {
  card: {},
  nextCard: {},
  action: {},
  round: { timed: true },
  rounds: { timed: true },
  encounter: {},
  recovery: {},
  vigor: {},
  standing: { voluntary: true },
  moving: { voluntary: true },
  shot: { voluntary: true },
  rearmed: { voluntary: true },
  nextRound: { voluntary: true, timed: true },
  dismounting: { voluntary: true, outlasts: true },
  alighting: { outlasts: true },
  time: { outlasts: true, timed: true },
  dying: { outlasts: true, timed: true, fatal: true },
  wind: { outlasts: true },
  healing: { outlasts: true },
  session: { outlasts: true },
  sessionEnd: { outlasts: true },
  never: { outlasts: true },
  concentration: { keptUp: true },
  upkeep: { keptUp: true },
  either: { keptUp: true },
  maintained: {},
  escape: {},
  used: {},
  dealt: {},
} satisfies Record<string, EndingRule>;
export type Ending = keyof typeof ENDINGS;

/** The one way in which a character is altered. A condition, an item and an Active Effect are each read into one. */
export interface Effect {
  /** The name of the item, Active Effect or made-up effect. With none, a condition goes by its kind. */
  name: string;
  condition?: ConditionKind;
  modifiers: readonly ItemModifier[];
  restrictions: readonly Restriction[];
  /** With their amounts worked out. */
  happenings: readonly Happening[];
  /** The character whose power it is, if that is not its bearer. */
  from?: string;
  ending: { by: Ending } & Pick<Condition, "until" | "tn">;
}

/** An effect that the system ships. */
interface ConditionRule {
  ends: Ending;
  /** By target, as an item's modifiers are. */
  modifiers?: Partial<Record<typeof ALL_ROLLS | StatTarget, number>>;
  restricts?: readonly Restriction[];
  /** What a second one does. By default it is held once, with the later end and the harder recovery. */
  again?: "addsUp" | "nothing";
  /** Its name on a token and in the macro API, if it shares one. */
  status?: string;
  /** The states that it puts an end to. */
  ousts?: readonly State[];
}

/** How a character stands in a gunfight. An attack reads these, and they change no other roll. */
export const STATES = ["prone", "cover", "fullCover", "mounted", "aboard", "running", "aiming"] as const;
export type State = (typeof STATES)[number];

const FALLING: readonly State[] = ["prone", "mounted", "running", "aiming"];

const TABLE = {
  lostCard: { ends: "card", again: "addsUp", ousts: ["aiming"] },
  lostTurn: { ends: "round" },
  queasy: { ends: "round", modifiers: { all: -2 } },
  willies: { ends: "recovery", modifiers: { all: -2 } },
  heebieJeebies: { ends: "encounter", modifiers: { all: -2 } },
  weakInTheKnees: { ends: "encounter", modifiers: { all: -2 } },
  fleeing: { ends: "recovery", restricts: ["acting"], ousts: ["aiming"] },
  sick: { ends: "recovery", restricts: ["acting"] },
  fainted: { ends: "wind", restricts: ["defending"], ousts: FALLING },
  shakes: { ends: "time", modifiers: { "steps:deftness": -1 } },
  dying: { ends: "dying", again: "nothing" },
  stunned: { ends: "vigor", restricts: ["acting", "reacting"], ousts: ["aiming"] },
  stunnedBriefly: { ends: "nextCard", restricts: ["acting", "reacting"], status: "stunned", ousts: ["aiming"] },
  unconscious: { ends: "time", restricts: ["anything", "defending"], ousts: FALLING },
  knockedDown: { ends: "standing", ousts: FALLING },
  prone: { ends: "standing", ousts: ["mounted", "running"] },
  cover: { ends: "moving", ousts: ["fullCover", "running"] },
  fullCover: { ends: "moving", ousts: ["cover", "running"] },
  mounted: { ends: "dismounting", ousts: ["prone", "running", "aboard"] },
  aboard: { ends: "alighting", ousts: ["prone", "running", "mounted", "cover", "fullCover"] },
  running: { ends: "nextRound", ousts: ["prone", "cover", "fullCover", "aiming"] },
  /** One for each action spent on it. */
  aiming: { ends: "shot", again: "addsUp" },
  disarmed: { ends: "rearmed", restricts: ["weapons"], ousts: ["aiming"] },
  unnerved: { ends: "action", modifiers: { all: -4 } },
  ailing: { ends: "session", modifiers: { all: -4 } },
  drained: { ends: "time", modifiers: { "level:hexslingin": -1 } },
  hexless: { ends: "time", restricts: ["hexes"] },
  numbLeftArm: { ends: "time", restricts: ["leftArm"], status: "numb" },
  numbRightArm: { ends: "time", restricts: ["rightArm"], status: "numb" },
  numbLeftLeg: { ends: "time", restricts: ["leftLeg"], status: "numb" },
  numbRightLeg: { ends: "time", restricts: ["rightLeg"], status: "numb" },
  lingering: { ends: "healing", modifiers: { "healing:guts": 1 } },
  raving: { ends: "encounter", modifiers: { all: -2 } },
  possessed: { ends: "time", restricts: ["choosing"] },
  forsaken: { ends: "time", restricts: ["miracles"] },
  paralyzed: { ends: "time", restricts: ["anything", "defending"], ousts: ["running", "aiming"] },
  extraCard: { ends: "dealt", again: "addsUp" },
  held: { ends: "escape", modifiers: { paceCap: 0 }, again: "addsUp", ousts: ["running", "aiming"] },
  /** One for each Action Card spent so far on a slow power, whose id it has. */
  readying: { ends: "used", again: "addsUp" },
  maintaining: { ends: "concentration", again: "addsUp" },
  /** A made-up effect, which brings its own name and modifiers. */
  altered: { ends: "never", again: "addsUp" },
} as const satisfies Record<string, ConditionRule>;

export type ConditionKind = keyof typeof TABLE;
/** What each condition does, and what ends it. */
export const CONDITIONS: Readonly<Record<ConditionKind, ConditionRule>> = TABLE;
export const CONDITION_KINDS = keysOf(TABLE);

/** These mean nothing without the power, grab or vehicle that they come from, so they are never given by hand. */
export const OF_POWERS: readonly ConditionKind[] = ["extraCard", "held", "readying", "maintaining", "aboard"];

/** What is stored of a condition on its bearer. The optional parts are absent unless they differ from its kind's. */
export const ConditionSchema = v.object({
  kind: v.picklist(CONDITION_KINDS),
  /** The world time, in seconds, at which it runs out. */
  until: v.nullable(v.number()),
  /** The TN of the recovery check that ends it. */
  tn: v.nullable(v.number()),
  ends: v.optional(v.picklist(keysOf(ENDINGS))),
  /** Tells it from others of its kind, so that it can be lifted alone. */
  id: v.optional(v.string()),
  name: v.optional(v.string()),
  modifiers: v.optional(v.array(v.object({ target: v.string(), value: v.number() }))),
  /** Known only to the Marshal and its bearer's owners. */
  secret: v.optional(v.boolean()),
  happenings: v.optional(v.array(HappeningSchema)),
  /** The character who gave it, if that is not its bearer, or what they ride. */
  from: v.optional(v.string()),
  /** Which of its seats they have. */
  seat: v.optional(v.number()),
  /** The id of their `maintaining` condition, with which it ends. */
  link: v.optional(v.string()),
  /** The Wind that each round of maintaining costs. */
  upkeep: v.optional(v.number()),
  /** The Trait or Aptitude that breaks free of it, against `tn` or else against the giver's own. */
  escape: v.optional(v.string()),
  /** The card, as `World.countFor` names it, on which it was given. */
  given: v.optional(v.string()),
  /** The color of a chip that goes back to the pot when it ends, unless one has been spent. */
  lent: v.optional(v.picklist(RETURNING)),
  /** What comes to pass if its time runs out. */
  omen: v.optional(v.string()),
  /** The Wind that cannot be regained while it lasts. */
  withheld: v.optional(v.number()),
});
export type Condition = v.InferOutput<typeof ConditionSchema>;

/** What a change or a button names a condition by. Those that share a key are shown and lifted as one. */
export function keyOf({ id, kind }: Condition): string {
  return id ?? kind;
}

/** Conditions in groups that share a key, in the order in which they came. */
export function byKey(conditions: readonly Condition[]): { held: Condition; count: number }[] {
  return conditions.flatMap((held) => {
    const alike = conditions.filter((other) => keyOf(other) === keyOf(held));
    return alike[0] === held ? { held, count: alike.length } : [];
  });
}

export function endingOf({ kind, ends }: Pick<Condition, "kind" | "ends">): Ending {
  return ends ?? CONDITIONS[kind].ends;
}

export function effectOfCondition(held: Condition): Effect {
  const { kind, name = "", until, tn, from } = held;
  const { modifiers = {}, restricts = [] } = CONDITIONS[kind];
  const usual = Object.entries(modifiers).map(([target, value = 0]) => ({ target, value }));
  return {
    name,
    condition: kind,
    modifiers: (held.modifiers ?? usual).map(({ target, value }) => fixedModifier(target, value)),
    restrictions: restricts,
    happenings: happeningsFrom(held.happenings),
    ...(from && { from }),
    ending: { by: endingOf(held), until, tn },
  };
}

/** The effect of something that a character has, which lasts for as long as they do. */
export function lastingEffect(
  name: string,
  modifiers: readonly ItemModifier[],
  happenings: readonly Happening[] = [],
): Effect {
  return { name, modifiers, restrictions: [], happenings, ending: { by: "never", until: null, tn: null } };
}

/** The modifiers of some effects, each marked with where it comes from. */
export function modifiersIn(effects: readonly Effect[]): NamedModifier[] {
  return effects.flatMap(({ name, condition, modifiers }) =>
    modifiers.map((modifier) => ({ ...modifier, name, ...(condition && { condition }) })),
  );
}

/** The effect that stops a character from something, if any does. */
export function restrictedBy(
  { effects }: { effects: readonly Effect[] },
  what: Restriction | Track,
): Effect | undefined {
  return effects.find(({ restrictions }) => isOneOf(restrictions, what));
}

export function statusOf(kind: ConditionKind): string {
  return CONDITIONS[kind].status ?? kind;
}

export function hasCondition(conditions: readonly Condition[], kind: ConditionKind): boolean {
  return conditions.some((condition) => condition.kind === kind);
}

/** Of two that end in different ways, the later. One that has no time is taken to outlast one that has. */
function longer(held: Condition, added: Condition): Condition {
  const never = Number.POSITIVE_INFINITY;
  return (added.until ?? never) > (held.until ?? never) ? added : held;
}

export function withCondition(before: readonly Condition[], added: Condition): Condition[] {
  const { again, ousts = [] } = CONDITIONS[added.kind];
  const conditions = before.filter(({ kind }) => !isOneOf(ousts, kind));
  const held = conditions.find(({ kind }) => kind === added.kind);
  if (!held || again === "addsUp") return [...conditions, added];
  if (again === "nothing") return [...conditions];
  const larger = (a: number | null, b: number | null): number | null => (a === null || b === null ? b : Math.max(a, b));
  const merged = endsBy(held, endingOf(added))
    ? { ...added, until: larger(held.until, added.until), tn: larger(held.tn, added.tn) }
    : longer(held, added);
  return conditions.map((condition) => (condition === held ? merged : condition));
}

export function endsBy(condition: Pick<Condition, "kind" | "ends">, ending: Ending): boolean {
  return endingOf(condition) === ending;
}

export function endingRule(condition: Pick<Condition, "kind" | "ends">): EndingRule {
  return ENDINGS[endingOf(condition)];
}

export function endsWithEncounter(condition: Condition): boolean {
  return !endingRule(condition).outlasts;
}

/** Whether its time is counted in the rounds of its bearer's fight. */
export function lastsRounds(condition: Condition): boolean {
  return condition.until !== null && (endingRule(condition).fatal === true || endsWithEncounter(condition));
}

/** A condition with an ending that is not its own. */
export function withEnding(
  kind: ConditionKind,
  ends: Ending,
  { until, tn }: Pick<Condition, "until" | "tn">,
): Condition {
  if (kind === "dying") return { kind, until, tn };
  // Anyone who is stunned may roll Vigor to end it, so a stun that must run its time is the brief kind.
  const held = kind === "stunned" ? "stunnedBriefly" : kind;
  return { kind: held, until, tn, ...(ends !== CONDITIONS[held].ends && { ends }) };
}
