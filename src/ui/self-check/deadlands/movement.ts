import { legsTravelled } from "../../../foundry/deadlands/state/distance.ts";
import { type Check, ensure, eventually, type Trial } from "../shared/check.ts";
import { scratchActor, scratchTokens, YARDS_APART } from "../shared/props.ts";

async function history(trial: Trial): Promise<void> {
  const { scene, tokens } = await scratchTokens(trial, [await scratchActor(trial)]);
  const [token] = tokens;
  ensure(token, "Foundry did not create a token.");
  // Foundry records moves only in the active encounter, and the table's own must stay the active one.
  Object.assign(token, { _shouldRecordMovementHistory: () => true });
  for (const [action, column] of [
    ["walk", 2],
    ["blink", 6],
    ["fly", 7],
  ] as const) {
    const x = column * scene.grid.size;
    await token.move({ x, action });
    await eventually(() => token.movementHistory.at(-1)?.x === x, `A move by "${action}" was not recorded.`);
  }
  const legs = legsTravelled(token);
  const yards = legs.reduce((sum, { length }) => sum + length, 0);
  ensure(yards === 3 * YARDS_APART, `${3 * YARDS_APART} yards and a teleport were measured as ${yards}.`);
  ensure(legs.at(-1)?.action === "fly", `A flight was recorded as "${legs.at(-1)?.action}".`);
  await token.clearMovementHistory();
  ensure(legsTravelled(token).length === 0, "The history was not cleared.");
}

export const MOVEMENT_CHECK: Check = { name: "A token's moves are measured, without its teleports", run: history };
