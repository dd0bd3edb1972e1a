/** Runs a task when all earlier ones have ended, whether or not they succeeded. */
export type Queue = <T>(task: () => Promise<T>) => Promise<T>;

export function newQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => undefined);
    return result;
  };
}
