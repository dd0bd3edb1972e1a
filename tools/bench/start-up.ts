import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { listFiles } from "../build/project.ts";
import { compared, type Figure, inTurns } from "./figure.ts";
import type { PageGlobals } from "./page.d.ts";
import { type Bench, openTab, type Seat } from "./seat.ts";

declare const game: PageGlobals["game"];

const ROUNDS = 15;
const MOST_SCRIPTS = 6;

/** The least that a system can be: a manifest, and one script that does nothing. */
async function writeMinimalSystem(folder: string): Promise<void> {
  const manifest = {
    id: "minimal",
    title: "Minimal",
    esmodules: ["minimal.js"],
    documentTypes: { Actor: { hero: {} } },
  };
  await mkdir(folder, { recursive: true });
  await writeFile(path.join(folder, "system.json"), JSON.stringify(manifest));
  await writeFile(path.join(folder, "minimal.js"), "export {};\n");
}

/** Measured for the Marshal, who loads more than a player does. */
export async function startUp({ page, reload, scripts }: Seat, bench: Bench): Promise<Figure[]> {
  // The minimal system's world has no characters, and loading ours would be counted against the system.
  await page.evaluate(async () => {
    for (const each of [...game.scenes.active.tokens, ...game.actors]) await each.delete();
  });
  const system = path.join(bench.scratch, "minimal");
  await writeMinimalSystem(system);
  const minimal = await openTab({ ...bench, system });
  const samples = await inTurns(ROUNDS, reload, minimal.reload).finally(minimal.close);
  if (scripts.size === 0) throw new Error("No script of the system was seen to load.");
  const built = (await listFiles(bench.system)).filter((file) => file.endsWith(".js")).length;
  return [
    compared({ measure: "Time to `ready`, against a minimal system", ...samples, limit: 2 }),
    {
      measure: "Scripts in the build",
      result: `${built}, of which ${scripts.size} load at start-up`,
      goal: `at most ${MOST_SCRIPTS}`,
      met: built <= MOST_SCRIPTS,
    },
  ];
}
