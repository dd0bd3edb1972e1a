import { type Check, Finding, type Trial } from "./shared/check.ts";

export interface Result {
  name: string;
  /** Absent if it passed. */
  cause?: string;
  notes: string[];
}

/** What the runner needs of the place where it runs. */
export interface Stage {
  /** Rejects if the run must be given up. */
  beforeEach(): Promise<void>;
  /** Removes what a check has made. */
  tidy(): Promise<void>;
  /** Called when a check that outlasted its limit has ended after all, and may have left something. */
  onStraggler(): void;
  /** Words an error that is not one of our findings. */
  describe(error: unknown): string;
  onResult(result: Result): void;
}

export const TIME_LIMIT = 30_000;

class Overdue extends Finding {}

function inTime<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Overdue(`It took more than ${TIME_LIMIT / 1000} seconds.`)), TIME_LIMIT);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function attempt({ name, run }: Check, stage: Stage): Promise<Result> {
  const result: Result = { name, notes: [] };
  const undos: (() => unknown)[] = [];
  let isOver = false;
  const fail = (error: unknown): void => {
    result.cause ??= error instanceof Finding ? error.message : stage.describe(error);
  };
  const undoAll = (): Promise<unknown> => Promise.all(undos.splice(0).map(async (undo) => undo())).catch(fail);
  const trial: Trial = {
    goOn() {
      if (isOver) throw new Finding("The check is over.");
    },
    afterwards: (undo) => void undos.push(undo),
    note: (text) => void result.notes.push(text),
  };

  const running = (async () => run(trial))();
  await inTime(running).catch((error) => {
    fail(error);
    if (error instanceof Overdue) void Promise.allSettled([running]).then(undoAll).then(stage.onStraggler);
  });
  isOver = true;
  await inTime(undoAll()).catch(fail);
  return result;
}

const UNTRIED = "It was not tried, because Foundry had stopped answering.";

/** Runs the checks one at a time, each in a tidy world. Whatever one does, the rest are still reported. */
export async function runChecks(checks: readonly Check[], stage: Stage): Promise<Result[]> {
  const tidied = (): Promise<boolean> =>
    inTime(stage.tidy()).then(
      () => true,
      () => false,
    );
  const results: Result[] = [];
  let answers = await tidied();
  for (const check of checks) {
    await stage.beforeEach();
    const result = answers ? await attempt(check, stage) : { name: check.name, cause: UNTRIED, notes: [] };
    answers &&= await tidied();
    results.push(result);
    stage.onResult(result);
  }
  return results;
}
