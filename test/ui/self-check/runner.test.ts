import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { runChecks, type Stage, TIME_LIMIT } from "../../../src/ui/self-check/runner.ts";
import { type Check, ensure } from "../../../src/ui/self-check/shared/check.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const SOUND: Check = { name: "sound", run: () => undefined };

function stageWith(parts: Partial<Stage> = {}): Stage {
  const idle = () => Promise.resolve();
  return {
    beforeEach: idle,
    tidy: vi.fn(idle),
    onStraggler: vi.fn(),
    describe: () => "worded",
    onResult() {},
    ...parts,
  };
}

async function causesOf(checks: Check[], stage: Stage) {
  const running = runChecks(checks, stage);
  await vi.advanceTimersByTimeAsync(TIME_LIMIT * 3);
  return (await running).map(({ cause }) => cause);
}

test("a check that fails is undone and tidied after, and the rest still run", async () => {
  const [stage, undo] = [stageWith(), vi.fn()];
  const finds: Check = { name: "finds", run: () => ensure(false, "Our words.") };
  const throws: Check = {
    name: "throws",
    run(trial) {
      trial.afterwards(undo);
      throw new Error("Somebody's words.");
    },
  };
  expect(await causesOf([finds, throws, SOUND], stage)).toEqual(["Our words.", "worded", undefined]);
  expect(undo).toHaveBeenCalledOnce();
  expect(stage.tidy).toHaveBeenCalledTimes(4);
});

test("a check that outlasts its limit fails, can make nothing more, and is cleared up after when it ends", async () => {
  const [stage, undo, make] = [stageWith(), vi.fn(), vi.fn()];
  const slow: Check = {
    name: "slow",
    async run(trial) {
      await new Promise((resolve) => setTimeout(resolve, TIME_LIMIT * 4));
      trial.afterwards(undo);
      trial.goOn();
      make();
    },
  };
  expect(await causesOf([slow, SOUND], stage)).toEqual(["It took more than 30 seconds.", undefined]);
  expect(stage.onStraggler).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(TIME_LIMIT * 2);
  expect(make).not.toHaveBeenCalled();
  expect(undo).toHaveBeenCalledOnce();
  expect(stage.onStraggler).toHaveBeenCalledOnce();
});

test("once tidying gets no answer, nothing more is made, and the run still ends", async () => {
  const tidy = vi.fn(() => new Promise<void>(() => {})).mockResolvedValueOnce();
  const run = vi.fn();
  const causes = await causesOf([SOUND, { name: "next", run }], stageWith({ tidy }));
  expect(causes).toEqual([undefined, expect.stringContaining("not tried")]);
  expect(run).not.toHaveBeenCalled();
});
