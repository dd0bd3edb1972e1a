import { hasUnslottedReceipts, slotReceipts } from "../foundry/deadlands/state/fight.ts";
import { writeEdits } from "../foundry/shared/card-store.ts";
import { hasUnshelvedReceipts, LEDGER_KEYS, type LedgerKey } from "../foundry/shared/ledgers.ts";
import { anyActorAt, anyItemAt } from "../foundry/shared/lookup.ts";
import { hasUnslottedLists, readLedger, readRecord, type Subject, writeLedger } from "../foundry/shared/records.ts";
import { inTurn } from "../foundry/shared/relay/relay.ts";

/** The first write makes a ledger's lists loose, the second shelves them, and the third leaves them out. */
const WRITES_TO_SHELVE = 3;

async function shelveLedger(key: LedgerKey): Promise<void> {
  for (let write = 0; write < WRITES_TO_SHELVE; write++) await writeLedger(key, readLedger(key));
}

/** It is looked up each time, since it may have changed or gone while the migration waited. */
function unslottedAt(uuid: string): Subject | undefined {
  const subject = anyActorAt(uuid) ?? anyItemAt(uuid);
  return subject && hasUnslottedLists(subject) ? subject : undefined;
}

async function slotLists(uuid: string): Promise<void> {
  const subject = unslottedAt(uuid);
  const stored = subject && readRecord(subject);
  if (stored) await writeEdits(subject, stored, []);
}

/** An actor comes before its unlinked tokens, which show its lists until they have their own. */
function subjects(): string[] {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  const actors = [...game.actors.contents, ...unlinked.flatMap(({ actor }) => actor ?? [])];
  return actors.flatMap((actor) => [actor, ...actor.items]).map(({ uuid }) => uuid);
}

/** Each takes its turn among the commands, one of which may have done the work. A failure holds up no other. */
async function convert<T>(
  all: readonly T[],
  isDue: (each: T) => boolean,
  write: (each: T) => Promise<void>,
): Promise<void> {
  for (const each of all) if (isDue(each)) await inTurn(async () => isDue(each) && write(each)).catch(console.warn);
}

/**
 * Moves the lists that older data keeps in arrays into slots, as the next write to each would. It goes by their shape,
 * and does nothing to a world that has none.
 */
export async function slotHistory(): Promise<void> {
  await convert(LEDGER_KEYS, hasUnshelvedReceipts, shelveLedger);
  await convert(game.combats.contents, hasUnslottedReceipts, slotReceipts);
  await convert(subjects(), (uuid) => unslottedAt(uuid) !== undefined, slotLists);
}
