import { clamp, keyed, sum } from "../../shared/basics.ts";
import { MAIMED, TRACKS, type Track } from "../core/body.ts";
import { resultOf } from "../core/check.ts";
import { DAY } from "../core/clock.ts";
import { levelTn, type WoundModel } from "../core/wound-models.ts";
import type { Attempt, HealingState, Tally } from "./state.ts";

/** The most rolls that a card lists, unless each is for a different wound. */
const LISTED = 3;

/** Where a natural healing roll leaves a wound of this level. */
export function levelAfter({ task, check }: Attempt, level: number): number {
  const { success, bust } = resultOf(check, task.tn);
  return clamp(level + Number(bust) - Number(success), 0, MAIMED);
}

/** Counts one more roll, which was made for a wound of `level` and stood for `span` seconds. Alters `tallies`. */
export function count(tallies: Tally[], attempt: Attempt, level: number, span: number): void {
  const { task, check } = attempt;
  if (task.aim !== "natural") return;
  let tally = tallies.find(({ track }) => track === task.track);
  if (!tally) {
    tally = { track: task.track, was: level, now: level, days: 0, rolls: 0, successes: 0, busts: 0 };
    tallies.push(tally);
  }
  const { success, bust } = resultOf(check, task.tn);
  tally.now = levelAfter(attempt, level);
  tally.days += span / DAY;
  tally.rolls += 1;
  tally.successes += Number(success);
  tally.busts += Number(bust);
}

function levelWithTn(tn: number): number {
  return clamp((tn - levelTn(0)) / (levelTn(1) - levelTn(0)), 1, MAIMED);
}

/** A copy of a card's tallies. If it stores none, they are worked out from its rolls. */
export function talliesOf({ tallies, settled }: HealingState, span: number): Tally[] {
  if (tallies) return tallies.map((tally) => ({ ...tally }));
  const counted: Tally[] = [];
  for (const attempt of settled) count(counted, attempt, levelWithTn(attempt.task.tn), span);
  return counted;
}

export function rollsIn(tallies: readonly Tally[]): number {
  return sum(tallies.map(({ rolls }) => rolls));
}

/** The wound that these rolls have killed the patient by, if any. */
export function deathIn(tallies: readonly Tally[], { isMortal }: WoundModel): Track | undefined {
  const kills = ({ track, was, now }: Tally): boolean =>
    now > was && isMortal(keyed(TRACKS, (each) => (each === track ? now : 0)));
  return tallies.find(kills)?.track;
}

export function isTooLongToList(tallies: readonly Tally[]): boolean {
  return rollsIn(tallies) > Math.max(LISTED, tallies.length);
}
