import { isOneOf, keysOf } from "../../shared/basics.ts";
import type { Track } from "./body.ts";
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
}

/** The ways in which an effect can end. A condition's has its words under `FG.Ending`. */
export const ENDINGS = {
  card: {},
  nextCard: {},
  action: {},
  round: { timed: true },
  encounter: {},
  recovery: {},
  vigor: {},
  standing: {},
  time: { outlasts: true, timed: true },
  dying: { outlasts: true, timed: true, fatal: true },
  wind: { outlasts: true },
  healing: { outlasts: true },
  session: { outlasts: true },
  never: { outlasts: true },
} satisfies Record<string, EndingRule>;
export type Ending = keyof typeof ENDINGS;

/** The one way in which a character is altered. A condition, an item and an Active Effect are each read into one. */
export interface Effect {
  /** The name of the item or Active Effect. A condition has none, and goes by its kind. */
  name: string;
  condition?: ConditionKind;
  modifiers: readonly ItemModifier[];
  restrictions: readonly Restriction[];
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
}

const TABLE = {
  lostCard: { ends: "card", again: "addsUp" },
  lostTurn: { ends: "round" },
  queasy: { ends: "round", modifiers: { all: -2 } },
  willies: { ends: "recovery", modifiers: { all: -2 } },
  heebieJeebies: { ends: "encounter", modifiers: { all: -2 } },
  weakInTheKnees: { ends: "encounter", modifiers: { all: -2 } },
  fleeing: { ends: "recovery", restricts: ["acting"] },
  sick: { ends: "recovery", restricts: ["acting"] },
  fainted: { ends: "wind", restricts: ["defending"] },
  shakes: { ends: "time", modifiers: { "steps:deftness": -1 } },
  dying: { ends: "dying", again: "nothing" },
  stunned: { ends: "vigor", restricts: ["acting", "reacting"] },
  stunnedBriefly: { ends: "nextCard", restricts: ["acting", "reacting"], status: "stunned" },
  unconscious: { ends: "time", restricts: ["anything", "defending"] },
  knockedDown: { ends: "standing" },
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
} as const satisfies Record<string, ConditionRule>;

export type ConditionKind = keyof typeof TABLE;
/** What each condition does, and what ends it. */
export const CONDITIONS: Readonly<Record<ConditionKind, ConditionRule>> = TABLE;
export const CONDITION_KINDS = keysOf(TABLE);

/** What is stored of a condition on its bearer. */
export interface Condition {
  kind: ConditionKind;
  /** The world time, in seconds, at which it runs out. */
  until: number | null;
  /** The TN of the recovery check that ends it. */
  tn: number | null;
}

export function effectOfCondition({ kind, until, tn }: Condition): Effect {
  const { ends, modifiers = {}, restricts = [] } = CONDITIONS[kind];
  return {
    name: "",
    condition: kind,
    modifiers: Object.entries(modifiers).map(([target, value = 0]) => fixedModifier(target, value)),
    restrictions: restricts,
    ending: { by: ends, until, tn },
  };
}

/** The effect of something that a character has, which lasts for as long as they do. */
export function lastingEffect(name: string, modifiers: readonly ItemModifier[]): Effect {
  return { name, modifiers, restrictions: [], ending: { by: "never", until: null, tn: null } };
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

export function withCondition(conditions: readonly Condition[], added: Condition): Condition[] {
  const held = conditions.find(({ kind }) => kind === added.kind);
  const { again } = CONDITIONS[added.kind];
  if (!held || again === "addsUp") return [...conditions, added];
  if (again === "nothing") return [...conditions];
  const larger = (a: number | null, b: number | null): number | null => (a === null || b === null ? b : Math.max(a, b));
  const merged = { kind: added.kind, until: larger(held.until, added.until), tn: larger(held.tn, added.tn) };
  return conditions.map((condition) => (condition === held ? merged : condition));
}

export function endsBy({ kind }: Pick<Condition, "kind">, ending: Ending): boolean {
  return CONDITIONS[kind].ends === ending;
}

export function endingRule({ kind }: Pick<Condition, "kind">): EndingRule {
  return ENDINGS[CONDITIONS[kind].ends];
}

export function endsWithEncounter(condition: Condition): boolean {
  return !endingRule(condition).outlasts;
}

/** Whether its time is counted in the rounds of its bearer's fight. */
export function lastsRounds(condition: Condition): boolean {
  return condition.until !== null && (endingRule(condition).fatal === true || endsWithEncounter(condition));
}
