import { gathered, newQueue, type Queue } from "../../../table/queue.ts";
import { actorAt } from "./actors.ts";

/**
 * Foundry has lost writes that were under way together to one actor and its items, so those wait for each other.
 * Items that come, or go, one after another share a request.
 */
interface Line {
  enqueue: Queue;
  /** Each does nothing for an item that is already where it should be. */
  gain(item: { _id: string }): Promise<unknown>;
  lose(id: string): Promise<unknown>;
}

const lines = new Map<string, Line>();

async function createItems(uuid: string, items: readonly { _id: string }[]): Promise<void> {
  const actor = actorAt(uuid);
  const missing: object[] = items.filter(({ _id }) => !actor?.items.has(_id));
  if (missing.length > 0) await actor?.createEmbeddedDocuments("Item", missing as Item.CreateData[], { keepId: true });
}

async function deleteItems(uuid: string, ids: readonly string[]): Promise<void> {
  const actor = actorAt(uuid);
  const held = ids.filter((id) => actor?.items.has(id));
  if (held.length > 0) await actor?.deleteEmbeddedDocuments("Item", held);
}

export function lineFor({ uuid }: { uuid: string }): Line {
  const known = lines.get(uuid);
  if (known) return known;
  const enqueue = newQueue({ halts: true });
  const line = {
    enqueue,
    gain: gathered(enqueue, (items: { _id: string }[]) => createItems(uuid, items)),
    lose: gathered(enqueue, (ids: string[]) => deleteItems(uuid, ids)),
  };
  lines.set(uuid, line);
  return line;
}
