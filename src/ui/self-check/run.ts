import { hushScratch } from "../../foundry/self-check/hush.ts";
import { leftovers, sweep } from "../../foundry/self-check/sweep.ts";
import { gameInPlay } from "../../foundry/shared/system.ts";
import { chore } from "../../foundry/shared/text.ts";
import { CHAT_CHECKS } from "./chat.ts";
import { DEADLANDS_DATA_CHECKS } from "./deadlands/data.ts";
import { MOVEMENT_CHECK } from "./deadlands/movement.ts";
import { DEADLANDS_PLAY_CHECKS } from "./deadlands/play.ts";
import { RIDING_CHECK } from "./deadlands/riding.ts";
import { DOCUMENT_CHECKS } from "./documents.ts";
import { describeError } from "./errors.ts";
import { clearLeftovers, mustBeWriter } from "./guard.ts";
import { INTERFACE_CHECKS, TRACKER_CHECK } from "./interface.ts";
import { type Setup, type Verdict, verdictOf } from "./report.ts";
import { type Result, runChecks } from "./runner.ts";
import { SCENE_CHECKS } from "./scene.ts";
import { type Check, ensure } from "./shared/check.ts";
import { sheetChecks } from "./sheets.ts";
import { TEXARKANA_PLAY_CHECKS } from "./texarkana/play.ts";

const OF_GAME = {
  deadlands: [...DEADLANDS_PLAY_CHECKS, ...DEADLANDS_DATA_CHECKS, MOVEMENT_CHECK, RIDING_CHECK, TRACKER_CHECK],
  texarkana: TEXARKANA_PLAY_CHECKS,
};

const NOTHING_LEFT: Check = {
  name: "No scratch document is left",
  run() {
    const kinds = leftovers().map(({ documentName }) => documentName);
    ensure(kinds.length === 0, `Foundry would not delete ${kinds.length} of them: ${[...new Set(kinds)].join(", ")}.`);
  },
};

function setup(): Setup {
  const { generation, build } = game.release;
  return {
    system: game.system.version,
    foundry: { generation, build },
    game: gameInPlay(),
    language: game.i18n.lang,
    browser: navigator.userAgent,
    modules: game.modules.filter(({ active }) => active).map(({ id, version }) => ({ id, version })),
  };
}

function describe(error: unknown): string {
  const { users, actors, items, scenes, journal, world } = game;
  const held = [...actors.contents.map((actor) => actor.items), ...scenes.contents.map(({ tokens }) => tokens)];
  const kinds: Iterable<{ name: string }>[] = [users, actors, items, scenes, journal, ...held];
  const names = kinds.flatMap((kind) => [...kind].map(({ name }) => name));
  return describeError(error, [...names, world.title, world.id, location.host, location.hostname]);
}

/** Foundry catches what a hook or the preparation of data throws, so no check would hear of it. */
function watchForErrors(until: AbortSignal): Check {
  const causes = new Set<string>();
  const hear = (error: unknown): void => void (error && causes.add(describe(error)));
  const hook = Hooks.on("error", (...told: unknown[]) => hear(told[1]));
  until.addEventListener("abort", () => Hooks.off("error", hook));
  window.addEventListener("error", ({ error }) => hear(error), { signal: until });
  window.addEventListener("unhandledrejection", ({ reason }) => hear(reason), { signal: until });
  return {
    name: "No error is thrown in the background",
    run: () => ensure(causes.size === 0, [...causes].slice(0, 5).join(" | ")),
  };
}

export type OnProgress = (results: readonly Result[], total: number) => void;

/** Call it through `guarded`. */
export async function runSelfCheck(onProgress?: OnProgress): Promise<Verdict> {
  hushScratch();
  const ended = new AbortController();
  const checks = [
    ...OF_GAME[gameInPlay()],
    ...DOCUMENT_CHECKS,
    ...SCENE_CHECKS,
    ...CHAT_CHECKS,
    ...INTERFACE_CHECKS,
    ...sheetChecks(),
    watchForErrors(ended.signal),
    NOTHING_LEFT,
  ];
  const done: Result[] = [];
  try {
    onProgress?.(done, checks.length);
    const results = await runChecks(checks, {
      beforeEach: mustBeWriter,
      tidy: sweep,
      onStraggler: () => chore(clearLeftovers()),
      describe,
      onResult(result) {
        done.push(result);
        onProgress?.(done, checks.length);
      },
    });
    return verdictOf(results, setup());
  } finally {
    ended.abort();
  }
}
