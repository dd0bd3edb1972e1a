import { mkdtemp, rm } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import path from "node:path";
import { buildSystem } from "../build/system.ts";
import { launchBrowser } from "../setup/launch.ts";
import { campaignSize } from "./campaign.ts";
import { TRIP_PLAYS } from "./clicks.ts";
import type { Play } from "./counting.ts";
import { crowdedDeal } from "./dealing.ts";
import { HISTORY_PLAYS } from "./history.ts";
import { importGrowth } from "./importing.ts";
import { type Measure, reportCounts, reportTimes } from "./report.ts";
import { type Request, readRequest } from "./request.ts";
import { clickToCard, exactOdds } from "./rolling.ts";
import { crowdedSheet, sheetHeap } from "./sheets.ts";
import { startUp } from "./start-up.ts";

const PLAYS: Record<string, Play> = { ...TRIP_PLAYS, ...HISTORY_PLAYS };
const MEASURES: Record<string, Measure> = {
  startUp,
  clickToCard,
  campaignSize,
  crowdedDeal,
  crowdedSheet,
  exactOdds,
  sheetHeap,
  importGrowth,
};
const GROUPS = { trips: Object.keys(TRIP_PLAYS), history: Object.keys(HISTORY_PLAYS), times: Object.keys(MEASURES) };

async function run({ names, trace, sessions }: Request): Promise<void> {
  const scratch = await mkdtemp(path.join(tmpdir(), "fear-and-grit-bench-"));
  const bench = { scratch, trace, system: path.join(scratch, "system"), browser: await launchBrowser() };
  const [plays, measures] = [names.flatMap((name) => PLAYS[name] ?? []), names.flatMap((name) => MEASURES[name] ?? [])];
  try {
    await buildSystem(bench.system);
    console.log(
      `${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}, browser ${bench.browser.version()}`,
    );
    if (plays.length > 0) await reportCounts(bench, plays, sessions);
    if (measures.length > 0) await reportTimes(bench, measures);
  } finally {
    await bench.browser.close();
    await rm(scratch, { recursive: true, force: true });
  }
}

const request = readRequest(process.argv.slice(2), GROUPS);
if (typeof request === "string") {
  console.error(request);
  process.exitCode = 1;
} else await run(request);
