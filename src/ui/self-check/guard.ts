import { leftovers, sweep } from "../../foundry/self-check/sweep.ts";
import { writesFor } from "../../foundry/shared/relay/relay.ts";
import { RefusedError, t } from "../../foundry/shared/text.ts";
import { isNewerWorld } from "../../migrations/format.ts";
import { refuse } from "../../rules/shared/refusal.ts";
import { inform } from "../shared/notices.ts";

// Only the writer's tab runs the self-check, so a world has one run at most, and any scratch document that the writer
// finds while it is not running one is a leftover.

let isRunning = false;

export async function mustBeWriter(): Promise<void> {
  if (await writesFor()) return;
  throw new RefusedError(refuse("selfCheckElsewhere", { name: game.users.activeGM?.name ?? "" }));
}

/** Runs the self-check if this user may do so, here and now. */
export async function guarded<T>(run: () => Promise<T>): Promise<T> {
  if (!game.ready || isNewerWorld()) throw new RefusedError(refuse("notReady"));
  if (!game.user.isGM) throw new RefusedError(refuse("marshalOnly"));
  if (isRunning) throw new RefusedError(refuse("selfCheckRunning"));
  isRunning = true;
  try {
    await mustBeWriter();
    return await run();
  } finally {
    isRunning = false;
  }
}

export async function clearLeftovers(): Promise<void> {
  if (!game.user.isGM || leftovers().length === 0 || !(await writesFor()) || isRunning) return;
  await sweep();
  if (leftovers().length === 0) inform(t("SelfCheck.swept"));
}
