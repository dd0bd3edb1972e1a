import { isOneOf, keysOf } from "../../shared/basics.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf, readWhole } from "../../shared/typed.ts";
import { conditionByHand } from "../core/acting.ts";
import { type Character, isSecret } from "../core/character.ts";
import { MINUTE, MOST_UNITS, ROUND, UNITS } from "../core/clock.ts";
import {
  CONDITION_KINDS,
  CONDITIONS,
  type Condition,
  type ConditionKind,
  type Ending,
  endsBy,
  OF_POWERS,
  statusOf,
  withEnding,
} from "../core/effects.ts";
import { type GivenModifier, readMadeUp } from "../core/made-up.ts";
import { discreetly } from "../core/passing-time.ts";
import { DEFAULT_TN, readTn } from "../core/target-numbers.ts";
import { findCharacter, type Line, lineAbout, type Turn, type World } from "../core/world.ts";
import { windFor } from "./statuses.ts";

// The Marshal gives a condition or a made-up effect, with an ending of their choosing.

/** The conditions that can be given by name. */
export const GIVABLE = CONDITION_KINDS.filter((kind) => kind !== "altered" && !OF_POWERS.includes(kind));

const SPANS = keysOf(UNITS);

/** The ending that each choice but "usual" stands for. */
const CHOSEN = {
  rounds: "rounds",
  minutes: "time",
  hours: "time",
  days: "time",
  encounter: "encounter",
  session: "sessionEnd",
  recovery: "recovery",
  lifted: "never",
} as const satisfies Record<string, Ending>;
export type Lasting = "usual" | keyof typeof CHOSEN;

/** What was typed or passed, none of it checked yet. With no `condition` it is a made-up effect. */
export interface GivenEffect {
  condition?: string;
  name?: string;
  modifiers?: GivenModifier[];
  /** One of `lastingsFor` it. */
  lasts?: string;
  /** How many rounds, minutes, hours or days. */
  count?: number | string;
  tn?: number | string;
  secret?: boolean;
}

export interface GiveEffectDeed {
  deed: "giveEffect";
  actors: string[];
  /** The id that a made-up effect takes. */
  id: string;
  effect: GivenEffect;
}

/** A recovery check is a guts check. These are not shaken off by nerve, or leave their bearer unable to roll. */
const PAST_RECOVERY: readonly ConditionKind[] = [
  "lostTurn",
  "fainted",
  "stunned",
  "stunnedBriefly",
  "unconscious",
  "paralyzed",
  "lingering",
  "altered",
];

/** The endings that make sense for a kind of condition. */
export function lastingsFor(kind: ConditionKind): Lasting[] {
  if (kind === "lostCard") return ["usual"];
  if (kind === "dying") return ["usual", ...SPANS];
  const chosen = keysOf(CHOSEN).filter((lasts) => lasts !== "recovery" || !PAST_RECOVERY.includes(kind));
  return kind === "altered" ? chosen : ["usual", ...chosen];
}

export function takesCount(lasts: Lasting): lasts is keyof typeof UNITS {
  return isOneOf(SPANS, lasts);
}

export function takesTn(kind: ConditionKind, lasts: Lasting): boolean {
  return lasts === "recovery" || (lasts === "usual" && endsBy({ kind }, "recovery"));
}

export function mayBeSecret(kind: ConditionKind): boolean {
  return kind === "possessed";
}

function readEnding(kind: ConditionKind, given: GivenEffect): Condition | Refusal {
  const lasts = readOneOf(given.lasts ?? (kind === "altered" ? "lifted" : "usual"), "lasts", lastingsFor(kind));
  if (isRefusal(lasts)) return lasts;
  if (given.count !== undefined && !takesCount(lasts)) return refuse("strayCount");
  if (given.tn !== undefined && !takesTn(kind, lasts)) return refuse("strayTn");
  const tn = takesTn(kind, lasts) ? readTn(given.tn ?? DEFAULT_TN) : null;
  if (isRefusal(tn)) return tn;
  if (lasts === "usual") return { ...conditionByHand(kind, 0), tn };
  const count = takesCount(lasts) ? readWhole(given.count, lasts, 1, MOST_UNITS) : 0;
  if (isRefusal(count)) return count;
  const until = takesCount(lasts) ? count * UNITS[lasts] : null;
  return withEnding(kind, CHOSEN[lasts], { until, tn });
}

/** The condition that some characters would get, with its `until` counted from now. */
export function readEffect(given: GivenEffect, bearers: readonly Character[]): Condition | Refusal {
  const { condition, name, modifiers, secret = false } = given;
  const kind = condition === undefined ? "altered" : readOneOf(condition, "condition", GIVABLE);
  if (isRefusal(kind)) return kind;
  if (kind !== "altered" && (name !== undefined || modifiers !== undefined)) return refuse("conditionOrEffect");
  if (secret !== false && !(secret === true && mayBeSecret(kind))) return refuse("notSecret");
  const own = kind === "altered" ? readMadeUp(name, modifiers, bearers) : {};
  if (isRefusal(own)) return own;
  const ending = readEnding(kind, given);
  return isRefusal(ending) ? ending : { ...ending, ...own, ...(secret && { secret }) };
}

/** The line that tells of an effect being given. */
export function lineOfGiving(bearer: { id: string; name: string }, effect: Condition): Line {
  return { ...lineAbout(bearer, effect.kind === "dying" ? "dyingGiven" : "effectGiven"), effect };
}

/** Where no Action Card comes to end a brief stun, as outside a fight, time does. */
function timeOf(effect: Condition, { id }: Character, world: World): number | null {
  if (endsBy(effect, "nextCard")) return world.time + (world.cardsHeld(id) === null ? ROUND : MINUTE);
  return effect.until === null ? null : world.time + effect.until;
}

/** The Marshal's word replaces the ending of a condition that is held already, even with an earlier one. */
function giveTo(bearer: Character, effect: Condition, id: string, turn: Turn): Line[] {
  const { kind } = effect;
  const isSame = (held: Condition): boolean =>
    held.kind === kind || [held.kind, kind].every((each) => statusOf(each) === "stunned");
  const replaced = CONDITIONS[kind].again === "addsUp" ? [] : bearer.conditions.filter(isSame);
  if (replaced.length > 0) turn.change(bearer.id, { kind: "lift", conditions: replaced.map((held) => held.kind) });
  const winded = windFor(effect, bearer, turn);
  const condition = { ...effect, until: timeOf(effect, bearer, turn.world), ...(kind === "altered" && { id }) };
  turn.change(bearer.id, { kind: "suffer", condition });
  const isKept = isSecret(kind, { ...bearer, conditions: [condition] });
  return discreetly(bearer, [{ ...lineOfGiving(bearer, effect), ...(isKept && { secret: true }) }, ...winded]);
}

export function giveEffect({ actors, id, effect: given }: GiveEffectDeed, turn: Turn): Line[] | Refusal {
  const bearers: Character[] = [];
  for (const actor of new Set(actors)) {
    const bearer = findCharacter(turn.world, actor);
    if (isRefusal(bearer)) return bearer;
    if (bearer.dead) return refuse("dead", { name: bearer.name });
    bearers.push(bearer);
  }
  if (bearers.length === 0) return refuse("nobody");
  const effect = readEffect(given, bearers);
  return isRefusal(effect) ? effect : bearers.flatMap((bearer) => giveTo(bearer, effect, id, turn));
}
