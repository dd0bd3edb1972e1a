import type { Refusal } from "../../shared/refusal.ts";
import { isRefusal, refuse } from "../../shared/refusal.ts";
import { readWhole } from "../../shared/typed.ts";
import type { Character } from "../character.ts";
import { isWinded } from "../character.ts";
import type { Condition } from "../fear/conditions.ts";
import { DAY, hasCondition, hasRunOut } from "../fear/conditions.ts";
import { restThrough } from "../healing/rest.ts";
import { isBeingSaved } from "../healing/tasks.ts";
import type { Turn, World } from "../world.ts";
import { ALMANAC, charactersAmong } from "../world.ts";
import type { SweepDeed } from "./conditions.ts";
import { discreetly, liftConditions } from "./conditions.ts";
import type { Line } from "./line.ts";
import { lineAbout } from "./line.ts";

export interface PassTimeDeed {
  deed: "passTime";
  seconds: number;
}

/** The conditions that time, returning Wind or healing has ended, or will have by `time`. */
export function expiredConditions(character: Character, world: World, time = world.time): Condition[] {
  return character.conditions.filter((held) => {
    if (held.kind === "lingering") return character.wounds.guts === 0;
    if (held.kind === "fainted") return !isWinded(character);
    // A medic's success counts from when it was rolled.
    return hasRunOut(held, time) && !(held.kind === "dying" && isBeingSaved(world.awaiting(character.id)));
  });
}

export function isFatal(expired: readonly Condition[]): boolean {
  return hasCondition(expired, "dying");
}

/** Ends these conditions, and with `dying` the character. */
export function runOut(character: Character, expired: readonly Condition[], turn: Turn): Line[] {
  const lifted = liftConditions(character, expired, turn);
  if (!isFatal(expired) || character.dead) return discreetly(character, lifted);
  turn.change(character.id, { kind: "die" });
  return discreetly(character, [lineAbout(character, "heartStopped")]);
}

export function expire({ actors }: SweepDeed, turn: Turn): Line[] | Refusal {
  const lines = charactersAmong(turn.world, actors).flatMap((character) =>
    runOut(character, expiredConditions(character, turn.world), turn),
  );
  return lines.length > 0 ? lines : refuse("stale");
}

/** All that some seconds do to one character, as part of the step that moves the clock by them. */
export function liveThrough(character: Character, seconds: number, turn: Turn): Line[] {
  const { world } = turn;
  const span = { from: world.time, to: world.time + seconds };
  const expired = expiredConditions(character, world, span.to);
  return [...runOut(character, expired, turn), ...(isFatal(expired) ? [] : restThrough(character, span, turn))];
}

/** The clock moves last, so that nothing is left for it to set off, and an undo takes all of it back. */
export function passTime(deed: PassTimeDeed, turn: Turn): Line[] | Refusal {
  const seconds = readWhole(deed.seconds, "seconds", 1, 365 * DAY);
  if (isRefusal(seconds)) return seconds;
  const { world } = turn;
  const lines = charactersAmong(world, world.everyone()).flatMap((character) => liveThrough(character, seconds, turn));
  turn.change(ALMANAC, { kind: "elapse", seconds });
  return [{ say: "timePasses", details: { seconds } }, ...lines];
}
