import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { EVERYONE, type Reach } from "../../shared/stretches.ts";
import { fold, readWhole } from "../../shared/typed.ts";
import { bleedingOf } from "../core/care.ts";
import type { Character } from "../core/character.ts";
import { isOfPosse } from "../core/character.ts";
import { DAY } from "../core/clock.ts";
import { type Condition, endsWithEncounter, keyOf } from "../core/effects.ts";
import { discreetly, expiredConditions, liftConditions, restThrough, runOut, type Span } from "../core/passing-time.ts";
import { ALMANAC, charactersAmong, findCharacter, type Line, lineAbout, type Turn, type World } from "../core/world.ts";
import { woundModelOf } from "../core/wound-models.ts";
import { endure, passOver } from "../happenings/time.ts";

export interface SweepDeed {
  deed: "endEncounter" | "expire";
  actors: string[];
  /** Whose cards an encounter's end closes. By default, everyone's. */
  reach?: Reach;
}

export interface LiftDeed {
  deed: "lift";
  actor: string;
  /** A kind of condition, or the id or name of a made-up effect. */
  condition: string;
}

/** An id or a kind comes before a name, so that an effect called "Stunned" is not lifted with the condition. */
export function conditionsCalled({ conditions }: Character, called: string): Condition[] {
  const keyed = conditions.filter((held) => held.kind === called || keyOf(held) === called);
  return keyed.length > 0 ? keyed : conditions.filter(({ name }) => name && fold(name) === fold(String(called)));
}

export function liftCondition(deed: LiftDeed, turn: Turn): Line[] | Refusal {
  const character = findCharacter(turn.world, deed.actor);
  if (isRefusal(character)) return character;
  const held = conditionsCalled(character, deed.condition);
  return held.length > 0 ? liftConditions(character, held, turn) : refuse("noCondition", { name: character.name });
}

/** Bleeding costs nothing outside a fight, so it would be easy to miss that it keeps Wind from coming back. */
function stillBleeding(world: World, time: number): Line[] {
  const posse = charactersAmong(world, world.everyone()).filter(isOfPosse);
  return posse.flatMap((hero) => (bleedingOf(hero, time) > 0 ? lineAbout(hero, "stillBleeds") : []));
}

export function endEncounter({ actors, reach = EVERYONE }: SweepDeed, turn: Turn): Line[] {
  turn.change(ALMANAC, { kind: "close", reach });
  const lines = charactersAmong(turn.world, actors).flatMap((character) => {
    if (character.faced.length > 0) turn.change(character.id, { kind: "forget" });
    return discreetly(character, liftConditions(character, character.conditions.filter(endsWithEncounter), turn));
  });
  return [...lines, ...stillBleeding(turn.world, turn.world.time)];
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

export function expire({ actors }: SweepDeed, turn: Turn): Line[] | Refusal {
  const lines = charactersAmong(turn.world, actors).flatMap((character) =>
    runOut(character, expiredConditions(character, turn.world), turn),
  );
  return lines.length > 0 ? lines : refuse("stale");
}

export interface RestDeed extends Span {
  deed: "rest" | "endure";
  actors: string[];
}

export function rest(deed: RestDeed, turn: Turn): Line[] | Refusal {
  const lines = charactersAmong(turn.world, deed.actors).flatMap((character) => restThrough(character, deed, turn));
  return lines.length > 0 ? lines : refuse("stale");
}

/** What powers and abilities did in a span by which something else has moved the clock. */
export function endureSpan(deed: RestDeed, turn: Turn): Line[] | Refusal {
  const lines = charactersAmong(turn.world, deed.actors).flatMap((each) => endure(each, deed, false, turn).lines);
  return turn.effects.length > 0 ? lines : refuse("stale");
}

export interface PassTimeDeed {
  deed: "passTime";
  seconds: number;
}

/** The clock moves last, so that nothing is left for it to set off, and an undo takes all of it back. */
export function passTime(deed: PassTimeDeed, turn: Turn): Line[] | Refusal {
  const seconds = readWhole(deed.seconds, "seconds", 1, 365 * DAY);
  if (isRefusal(seconds)) return seconds;
  const { world } = turn;
  const lines = charactersAmong(world, world.everyone()).flatMap((character) => passOver(character, seconds, turn));
  turn.change(ALMANAC, { kind: "elapse", seconds });
  return [{ say: "timePasses", details: { seconds } }, ...lines, ...stillBleeding(world, world.time + seconds)];
}
