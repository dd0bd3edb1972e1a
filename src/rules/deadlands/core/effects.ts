/** What ends a condition. All but `time`, `wind`, `session` and `healing` also end with the encounter. */
export type Ending =
  | "card"
  | "round"
  | "recovery"
  | "encounter"
  | "wind"
  | "time"
  | "nextCard"
  | "vigor"
  | "standing"
  | "action"
  | "session"
  | "healing";

export const CONDITIONS = {
  lostCard: { ends: "card", penalty: 0 },
  lostTurn: { ends: "round", penalty: 0 },
  queasy: { ends: "round", penalty: -2 },
  willies: { ends: "recovery", penalty: -2 },
  heebieJeebies: { ends: "encounter", penalty: -2 },
  weakInTheKnees: { ends: "encounter", penalty: -2 },
  fleeing: { ends: "recovery", penalty: 0 },
  sick: { ends: "recovery", penalty: 0 },
  fainted: { ends: "wind", penalty: 0 },
  shakes: { ends: "time", penalty: 0 },
  dying: { ends: "time", penalty: 0 },
  stunned: { ends: "vigor", penalty: 0 },
  stunnedBriefly: { ends: "nextCard", penalty: 0 },
  unconscious: { ends: "time", penalty: 0 },
  knockedDown: { ends: "standing", penalty: 0 },
  unnerved: { ends: "action", penalty: -4 },
  ailing: { ends: "session", penalty: -4 },
  drained: { ends: "time", penalty: 0 },
  hexless: { ends: "time", penalty: 0 },
  numbLeftArm: { ends: "time", penalty: 0 },
  numbRightArm: { ends: "time", penalty: 0 },
  numbLeftLeg: { ends: "time", penalty: 0 },
  numbRightLeg: { ends: "time", penalty: 0 },
  lingering: { ends: "healing", penalty: 0 },
  raving: { ends: "encounter", penalty: -2 },
  possessed: { ends: "time", penalty: 0 },
  forsaken: { ends: "time", penalty: 0 },
} as const satisfies Record<string, { ends: Ending; penalty: number }>;

export type ConditionKind = keyof typeof CONDITIONS;
export const CONDITION_KINDS = Object.keys(CONDITIONS) as ConditionKind[];

/** The condition that leaves each limb useless. */
export const NUMB = {
  leftArm: "numbLeftArm",
  rightArm: "numbRightArm",
  leftLeg: "numbLeftLeg",
  rightLeg: "numbRightLeg",
} as const satisfies Record<string, ConditionKind>;
export type Limb = keyof typeof NUMB;

/** The name that a condition goes by on a token and in the macro API. Some kinds share one. */
export function statusOf(kind: ConditionKind): string {
  return kind === "stunnedBriefly" ? "stunned" : kind.startsWith("numb") ? "numb" : kind;
}

export interface Condition {
  kind: ConditionKind;
  /** The world time, in seconds, at which it runs out. */
  until: number | null;
  /** The TN of the recovery check that ends it. */
  tn: number | null;
}

/**
 * Adds a condition. Lost cards are a debt and add up; any other kind is held once, with the later end and the
 * harder recovery, except that a second heart attack buys no time.
 */
export function withCondition(conditions: readonly Condition[], added: Condition): Condition[] {
  const held = conditions.find(({ kind }) => kind === added.kind);
  if (!held || added.kind === "lostCard") return [...conditions, added];
  if (added.kind === "dying") return [...conditions];
  const larger = (a: number | null, b: number | null): number | null => (a === null || b === null ? b : Math.max(a, b));
  const merged = { kind: added.kind, until: larger(held.until, added.until), tn: larger(held.tn, added.tn) };
  return conditions.map((condition) => (condition === held ? merged : condition));
}

export function hasCondition(conditions: readonly Condition[], kind: ConditionKind): boolean {
  return conditions.some((condition) => condition.kind === kind);
}

export function isNumb(conditions: readonly Condition[], limb: string): boolean {
  return Object.hasOwn(NUMB, limb) && hasCondition(conditions, NUMB[limb as Limb]);
}

export function endsWithEncounter({ kind }: Condition): boolean {
  return !["time", "wind", "session", "healing"].includes(CONDITIONS[kind].ends);
}

export function hasRunOut({ until }: Condition, time: number): boolean {
  return until !== null && time >= until;
}

/** Whether its time is counted in the rounds of its bearer's fight. */
export function lastsRounds(condition: Condition): boolean {
  return condition.until !== null && (condition.kind === "dying" || endsWithEncounter(condition));
}
