import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** It counts the work of code that must not have been compiled before, so it gets a worker of its own. */
const COUNTED = "test/import/growth.test.ts";

export default defineConfig({
  test: {
    // A browser test keeps a server and several tabs busy, and waits on them in turn.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/browser/**", COUNTED],
          // A worker loads the rules once for all of its files, so a file must put back any global that it changes.
          isolate: false,
          testTimeout: 60_000,
        },
      },
      { test: { name: "counted", include: [COUNTED], testTimeout: 60_000 } },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          globalSetup: "test/browser/global-setup.ts",
          isolate: false,
          testTimeout: 300_000,
          hookTimeout: 180_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
