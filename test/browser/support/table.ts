import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { BrowserContext, Page } from "playwright-core";
import { type PreviewOptions, startPreview } from "../../../tools/preview/server/index.ts";
import { launchBrowser } from "../../../tools/setup/launch.ts";

export interface Table {
  url: string;
  /** Opens a tab as that user and waits for `game.ready`. Each user has their own storage and their own seeded dice. */
  join(userName: string): Promise<Page>;
  /** Milliseconds added to each socket message, either way, of the tabs that `join` opens after `lagging` is set. */
  network: { lagging: boolean; lag: number };
  /** Stops the server, starts it again on the same world, and reloads every open tab. */
  restart(whileStopped?: (worldFolder: string) => Promise<void>): Promise<void>;
  /** Console errors and uncaught exceptions from every tab, each after its user's name. */
  problems: string[];
  close(): Promise<void>;
}

/** How long a page is given to do anything, which a busy computer needs and a passing test never waits for. */
const PATIENCE = 60_000;

/**
 * No test looks at pixels, so the browser gets no memory to paint them in; it still lays pages out. And no tab lives
 * long enough to repay the optimising compilers. FG_PAINT=1 lets it paint, for whoever wants a screenshot.
 */
const FRUGAL = [
  ...(process.env.FG_PAINT ? [] : ["--force-gpu-mem-available-mb=0"]),
  "--js-flags=--no-maglev --no-turbofan",
];

async function enter(page: Page, address: string): Promise<void> {
  await page.goto(address);
  const outcome = await page.waitForFunction(
    "globalThis.game?.ready || document.querySelector('#boot-failure, a[href*=\"user=\"]')?.textContent",
    undefined,
    { timeout: 90_000 },
  );
  const value = await outcome.jsonValue();
  if (value !== true) throw new Error(`${address} did not reach the game: ${value}`);
}

async function addLag(page: Page, network: { lag: number }): Promise<void> {
  await page.routeWebSocket(/socket\.io/, (browser) => {
    const server = browser.connectToServer();
    for (const [from, to] of [
      [browser, server],
      [server, browser],
    ]) {
      let sent: Promise<unknown> = Promise.resolve();
      from.onMessage((data) => {
        sent = Promise.all([sent, network.lag > 0 && sleep(network.lag)]).then(() => to.send(data));
      });
    }
  });
}

/**
 * What one user has finished doing may still be on its way to another. So that no test depends on which arrives
 * first, a tab hears from the server before it runs a script, unless the test has asked for lag.
 */
function catchUpBeforeScripts(page: Page, network: { lag: number }): void {
  const evaluate = page.evaluate.bind(page);
  page.evaluate = async (script, argument) => {
    if (network.lag === 0) await evaluate("globalThis.preview?.catchUp()");
    return evaluate(script, argument);
  };
}

/** The folder of our own imitation of a module, for `modules`. */
export function standIn(id: string): string {
  return fileURLToPath(new URL(`../modules/stand-ins/${id}`, import.meta.url));
}

/** The world is a bare scene of 12 by 8 squares with the heroes on row 5, unless `adventure` is set. */
export async function openTable(options: Omit<PreviewOptions, "data" | "port">): Promise<Table> {
  const data = await mkdtemp(path.join(tmpdir(), "preview-world-"));
  let preview = await startPreview({ ...options, data, port: 0 });
  const browser = await launchBrowser(FRUGAL);
  const { url } = preview;
  const contexts = new Map<string, Promise<BrowserContext>>();
  const problems: string[] = [];

  const network = { lagging: false, lag: 0 };

  return {
    url,
    problems,
    network,

    async join(userName) {
      const context = contexts.get(userName) ?? browser.newContext({ viewport: { width: 1366, height: 768 } });
      contexts.set(userName, context);
      const page = await (await context).newPage();
      page.setDefaultTimeout(PATIENCE);
      catchUpBeforeScripts(page, network);
      page.on("pageerror", (error) => problems.push(`${userName}: ${error.stack ?? error.message}`));
      page.on("console", (message) => {
        if (message.type() !== "error") return;
        const resource = message.text().startsWith("Failed to load") ? ` ${message.location().url}` : "";
        problems.push(`${userName}: ${message.text()}${resource}`);
      });
      if (network.lagging) await addLag(page, network);
      await enter(page, `${url}/?${new URLSearchParams({ user: userName, seed: userName })}`);
      return page;
    },

    async restart(whileStopped) {
      const tabs = browser
        .contexts()
        .flatMap((context) => context.pages().map((page) => ({ page, address: page.url() })));
      for (const { page } of tabs) await page.goto("about:blank");
      await preview.close();
      await whileStopped?.(path.join(data, "worlds", "fear-and-grit"));
      preview = await startPreview({ ...options, data, port: Number(new URL(url).port) });
      for (const { page, address } of tabs) await enter(page, address);
    },

    async close() {
      await browser.close();
      await preview.close();
      await rm(data, { recursive: true, force: true });
    },
  };
}
