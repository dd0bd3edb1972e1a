/** What a check is given while it runs. */
export interface Trial {
  /** Throws once the check is over, so that one which has outlasted its time limit makes nothing more. */
  goOn(): void;
  /** Takes back a hook or closes a window when the check ends, however it ends. */
  afterwards(undo: () => unknown): void;
  /** Adds to the report something that is worth knowing and is no failure. */
  note(text: string): void;
}

/** Names, causes and notes are for the maintainers, so they are in English in every language. */
export interface Check {
  name: string;
  run(trial: Trial): unknown;
}

/** A failure in a check's own words, which quote nothing of the world's. */
export class Finding extends Error {}

export function ensure(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Finding(otherwise);
}

const PATIENCE = 10_000;
const POLL = 25;

/** Waits for what Foundry does in its own time, such as drawing a message. */
export async function eventually<T>(find: () => T | false | null | undefined, otherwise: string): Promise<T> {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const found = find();
    if (found) return found;
    ensure(Date.now() < deadline, otherwise);
    await new Promise((resolve) => setTimeout(resolve, POLL));
  }
}
