import { isTimePassing } from "../rules/deadlands/core/clock.ts";
import { expiredConditions, gainsByRest, type Span } from "../rules/deadlands/core/passing-time.ts";
import { type CharacterActor, everyCharacter } from "./actors.ts";
import { claimMove, ignoreMove, now } from "./clock.ts";
import { askForHealing } from "./healing/healing.ts";
import { toMarshals, toTable } from "./play/address.ts";
import { doDeed } from "./play/deeds.ts";
import { openCard } from "./play/open.ts";
import { inTurn, writesFor } from "./relay/relay.ts";
import { liveWorld } from "./world.ts";

export async function expireConditions(among: readonly CharacterActor[]): Promise<void> {
  const world = liveWorld();
  const due = among.filter(
    ({ system }) => system.conditions.length > 0 && expiredConditions(system.character, world).length > 0,
  );
  if (due.length > 0) await doDeed({ deed: "expire", actors: due.map(({ uuid }) => uuid) });
}

async function restAll(span: Span): Promise<void> {
  const world = liveWorld();
  const resting = everyCharacter().filter(({ system }) => gainsByRest(system.character, span, world));
  if (resting.length === 0) return;
  const address = resting.some(({ type, hasPlayerOwner }) => type === "hero" && hasPlayerOwner)
    ? toTable()
    : toMarshals();
  await openCard("deed", { deed: "rest", actors: resting.map(({ uuid }) => uuid), ...span }, address);
}

/** Follows the world's clock, which the Marshal, a macro or a calendar may move either way. */
export function keepTime(chore: Chore): void {
  let last: Promise<unknown> = Promise.resolve();
  const next = (work: () => Promise<unknown>): void => {
    last = last.catch(() => undefined).then(work);
    chore(last);
  };
  /** What the clock has been set by, and the stored offset has yet to make up for. */
  let unsaved = 0;
  Hooks.on("updateWorldTime", async (_time, seconds) => {
    const isOwn = claimMove(seconds);
    if (!isOwn && !isTimePassing(seconds)) {
      unsaved += seconds;
      const ignoring = writesFor().then(async (writes) => writes && inTurn(() => ignoreMove(seconds)));
      const ignored = ignoring.finally(() => {
        unsaved -= seconds;
      });
      return next(() => ignored);
    }
    const to = now() - unsaved;
    if (seconds <= 0 || !(await writesFor())) return;
    if (!isOwn) {
      next(() => expireConditions(everyCharacter()));
      next(() => restAll({ from: to - seconds, to }));
    }
    next(askForHealing);
  });
}
