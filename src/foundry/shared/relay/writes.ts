// What a sender can see of the writer's work, by the documents that change.

const WRITES = [
  "createChatMessage",
  "updateChatMessage",
  "updateActor",
  "createItem",
  "updateItem",
  "createActiveEffect",
  "deleteActiveEffect",
  "updateCombat",
] as const;

/** On the server's clock, by user. */
const lastWrites = new Map<unknown, number>();

export function lastWriteBy(user: string | undefined): number {
  return lastWrites.get(user) ?? 0;
}

/** Calls `look` whenever a write has come in. */
export function watchWrites(look: () => void): void {
  for (const hook of WRITES) {
    Hooks.on(hook, (...given: unknown[]) => {
      lastWrites.set(given.at(-1), game.time.serverTime);
      look();
    });
  }
  Hooks.on("fear-and-grit.tableChanged", look);
}
