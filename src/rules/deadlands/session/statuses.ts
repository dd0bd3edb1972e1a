import { isOneOf } from "../../shared/basics.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf } from "../../shared/typed.ts";
import { conditionByHand } from "../core/acting.ts";
import { type Character, isWinded } from "../core/character.ts";
import {
  CONDITION_KINDS,
  type Condition,
  type ConditionKind,
  endingRule,
  endsBy,
  OF_POWERS,
  statusOf,
} from "../core/effects.ts";
import { liftConditions } from "../core/passing-time.ts";
import { findCharacter, type Line, lineAbout, type Turn } from "../core/world.ts";

/** These take more than a click to give: a count of rounds, whether it is a secret, or modifiers. */
const INVOLVED: readonly ConditionKind[] = ["dying", "possessed", "altered", ...OF_POWERS];

/** The conditions that are a status of their own. A numb limb is not, as its status does not say which. */
const PLAIN = CONDITION_KINDS.filter((kind) => statusOf(kind) === kind && !INVOLVED.includes(kind));

/** The statuses that one click sets or clears. */
export const SETTABLE = ["winded", ...PLAIN] as const;

export interface StatusDeed {
  deed: "setStatus";
  actor: string;
  status: string;
  active: boolean;
}

/** Whether a character's own player may set and clear it, as they can lie down and get up. */
export function isVoluntary(status: string): boolean {
  return isOneOf(PLAIN, status) && endingRule({ kind: status }).voluntary === true;
}

function setWind(character: Character, count: number, turn: Turn): Line {
  turn.change(character.id, { kind: "wind", by: count - character.wind.value });
  return lineAbout(character, "windSet", { count });
}

/** A condition that ends when Wind comes back would end at once on someone who has any. */
export function windFor(condition: Condition, character: Character, turn: Turn): Line[] {
  return endsBy(condition, "wind") && !isWinded(character) ? [setWind(character, 0, turn)] : [];
}

export function setStatus({ actor, status: given, active }: StatusDeed, turn: Turn): Line[] | Refusal {
  const character = findCharacter(turn.world, actor);
  if (isRefusal(character)) return character;
  const status = readOneOf(given, "status", SETTABLE);
  if (isRefusal(status)) return status;
  if (character.dead) return refuse("dead", { name: character.name });
  if (status === "winded")
    return isWinded(character) === active ? refuse("stale") : [setWind(character, active ? 0 : 1, turn)];
  const held = character.conditions.filter(({ kind }) => statusOf(kind) === status);
  if (held.length > 0 === active) return refuse("stale");
  if (!active) return liftConditions(character, held, turn);
  const condition = conditionByHand(status, turn.world.time);
  const winded = windFor(condition, character, turn);
  turn.change(actor, { kind: "suffer", condition });
  return [lineAbout(character, "afflicted", { condition: status }), ...winded];
}
