import { mkdtemp, rm } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import path from "node:path";
import { buildSystem } from "../build/system.ts";
import { launchBrowser } from "../setup/launch.ts";
import { campaignSize } from "./campaign.ts";
import { CLICK_MEASURES } from "./clicks.ts";
import { crowdedDeal } from "./dealing.ts";
import type { Figure } from "./figure.ts";
import { importGrowth } from "./importing.ts";
import { clickToCard, exactOdds } from "./rolling.ts";
import { type Bench, type Seat, takeSeat } from "./seat.ts";
import { crowdedSheet, sheetHeap } from "./sheets.ts";
import { startUp } from "./start-up.ts";

const MEASURES: Record<string, (seat: Seat, bench: Bench) => Promise<Figure[]>> = {
  ...CLICK_MEASURES,
  startUp,
  clickToCard,
  campaignSize,
  crowdedDeal,
  crowdedSheet,
  exactOdds,
  sheetHeap,
  importGrowth,
};

async function run(names: string[], trace: boolean): Promise<void> {
  const scratch = await mkdtemp(path.join(tmpdir(), "fear-and-grit-bench-"));
  const bench = { scratch, trace, system: path.join(scratch, "system"), browser: await launchBrowser() };
  try {
    await buildSystem(bench.system);
    console.log(
      `${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}, browser ${bench.browser.version()}\n`,
    );
    console.log("| Measure | Result | Goal | Met |\n|---|---|---|---|");
    for (const [name, measure] of Object.entries(MEASURES)) {
      if (names.length > 0 && !names.includes(name)) continue;
      const seat = await takeSeat(bench);
      for (const { measure: what, result, goal, met } of await measure(seat, bench).finally(seat.close)) {
        console.log(`| ${what} | ${result} | ${goal} | ${met ? "yes" : "no"} |`);
      }
    }
  } finally {
    await bench.browser.close();
    await rm(scratch, { recursive: true, force: true });
  }
}

const given = process.argv.slice(2);
const names = given.filter((name) => name !== "--trace");
const unknown = names.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown) {
  console.error(`There is no measure "${unknown}". Name any of ${Object.keys(MEASURES).join(", ")}, or none for all.`);
  process.exitCode = 1;
} else await run(names, given.includes("--trace"));
