/** Runs a task when all earlier ones have ended. */
export interface Queue {
  <T>(task: () => Promise<T>): Promise<T>;
  /** Whether nothing has been queued since the task that gave this result. */
  isLast(result: Promise<unknown>): boolean;
}

/** A task that fails holds up no other, unless the queue `halts`: then those that are waiting fail with it. */
export function newQueue({ halts = false } = {}): Queue {
  let last: Promise<unknown> = Promise.resolve();
  const enqueue = <T>(task: () => Promise<T>): Promise<T> => {
    const result = (halts ? last : last.catch(() => undefined)).then(() => task());
    last = result;
    result.catch(() => {
      if (last === result) last = Promise.resolve();
    });
    return result;
  };
  return Object.assign(enqueue, { isLast: (result: Promise<unknown>) => result === last });
}

/** Makes one task of the items that are added before its turn comes, unless another task is queued between them. */
export function gathered<T>(queue: Queue, run: (items: T[]) => Promise<unknown>): (item: T) => Promise<unknown> {
  let waiting: { items: T[]; result: Promise<unknown> } | undefined;
  return (item) => {
    if (!waiting || !queue.isLast(waiting.result)) {
      const items: T[] = [];
      const result = queue(() => {
        if (waiting?.items === items) waiting = undefined;
        return run(items);
      });
      waiting = { items, result };
    }
    waiting.items.push(item);
    return waiting.result;
  };
}

/** Waits for all of these to end, so that none is left under way, and then fails if any has failed. */
export async function allEnded(tasks: readonly (Promise<unknown> | undefined)[]): Promise<void> {
  await Promise.allSettled(tasks);
  await Promise.all(tasks);
}
