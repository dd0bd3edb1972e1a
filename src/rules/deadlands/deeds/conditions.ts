import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import type { Reach } from "../../shared/stretches.ts";
import { EVERYONE } from "../../shared/stretches.ts";
import { type Character, isOfPosse, isSecret } from "../character.ts";
import { type Condition, type ConditionKind, endsWithEncounter } from "../fear/conditions.ts";
import { ALMANAC, charactersAmong, findCharacter, type Turn } from "../world.ts";
import { woundModelOf } from "../wounds/models.ts";
import type { Line } from "./line.ts";
import { lineAbout } from "./line.ts";

export interface SweepDeed {
  deed: "endEncounter" | "expire";
  actors: string[];
  /** Whose cards an encounter's end closes. By default, everyone's. */
  reach?: Reach;
}

export interface LiftDeed {
  deed: "lift";
  actor: string;
  condition: ConditionKind;
}

export function liftConditions(character: Character, conditions: readonly Condition[], turn: Turn): Line[] {
  const kinds = [...new Set(conditions.map(({ kind }) => kind))];
  if (kinds.length > 0) turn.change(character.id, { kind: "lift", conditions: kinds });
  // Lost cards are held one by one, and a change lifts them all, so those that have not ended are owed again.
  const owed = character.conditions.filter((held) => kinds.includes(held.kind) && !conditions.includes(held));
  for (const condition of owed) turn.change(character.id, { kind: "suffer", condition });
  return kinds.map((condition) => ({
    ...lineAbout(character, "lifted", { condition }),
    ...(isSecret(condition, character) && { secret: true }),
  }));
}

export function liftCondition(deed: LiftDeed, turn: Turn): Line[] | Refusal {
  const character = findCharacter(turn.world, deed.actor);
  if (isRefusal(character)) return character;
  const held = character.conditions.filter(({ kind }) => kind === deed.condition);
  return held.length > 0 ? liftConditions(character, held, turn) : refuse("noCondition", { name: character.name });
}

/** A sweep takes in the whole world, and so whatever is lying in wait. */
export function discreetly(character: Character, lines: Line[]): Line[] {
  return isOfPosse(character) ? lines : lines.map((line) => ({ ...line, secret: true }));
}

export function endEncounter({ actors, reach = EVERYONE }: SweepDeed, turn: Turn): Line[] {
  turn.change(ALMANAC, { kind: "close", reach });
  return charactersAmong(turn.world, actors).flatMap((character) => {
    if (character.faced.length > 0) turn.change(character.id, { kind: "forget" });
    return discreetly(character, liftConditions(character, character.conditions.filter(endsWithEncounter), turn));
  });
}

/** A ruling that a character is dead, or is not dead but for their wounds. */
export interface MarkDeed {
  deed: "markDead" | "revive";
  actor: string;
}

export function markLife({ deed, actor }: MarkDeed, turn: Turn): Line[] | Refusal {
  const character = findCharacter(turn.world, actor);
  if (isRefusal(character)) return character;
  const isMortal = woundModelOf(character, turn.world.rules).isMortal(character.wounds);
  turn.change(actor, { kind: deed === "revive" ? "revive" : "die" });
  return [lineAbout(character, deed === "revive" && isMortal ? "stillDead" : deed)];
}
