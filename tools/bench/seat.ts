import path from "node:path";
import type { Browser, Page } from "playwright-core";
import { startPreview } from "../preview/server/index.ts";
import type { PageGlobals } from "./page.d.ts";

declare const game: PageGlobals["game"];
declare const timeToReady: Promise<number>;

export interface Bench {
  browser: Browser;
  /** The built system. */
  system: string;
  scratch: string;
  /** Whether to print every packet of the clicks that are counted. */
  trace: boolean;
}

/** The Marshal's tab on a new world of its own. */
export interface Seat {
  page: Page;
  url: string;
  /** The path of each of the system's scripts that the tab has fetched since it last loaded. */
  scripts: Set<string>;
  /** How many write requests the tab has sent. */
  writes(): number;
  /** Gives the milliseconds from the start of navigation until the `ready` hook had run. */
  reload(): Promise<number>;
  close(): Promise<void>;
}

export const PATIENCE = 120_000;

let worlds = 0;

/** Runs before the page's own scripts, so it has to wait for `Hooks` to be defined. */
function watchForReady(): void {
  const timeToReady = new Promise((resolve) => {
    const set = (value: PageGlobals["Hooks"]): void => {
      Object.defineProperty(globalThis, "Hooks", { value, writable: true });
      // This listener is the first, and a microtask runs once the system's own have returned.
      value.once("ready", () => queueMicrotask(() => resolve(performance.now())));
    };
    Object.defineProperty(globalThis, "Hooks", { configurable: true, set });
  });
  Object.assign(globalThis, { timeToReady });
}

/** A blank tab with storage of its own. */
export async function blankTab(browser: Browser): Promise<Page> {
  const page = await (await browser.newContext({ viewport: { width: 1366, height: 768 } })).newPage();
  // tsx wraps each named function in a call to this, and those functions are sent to the page as text.
  await page.addInitScript("globalThis.__name = (named) => named");
  return page;
}

/** Each user's dice are seeded with their name. */
export async function enter(page: Page, url: string, user: string): Promise<void> {
  await page.goto(`${url}/?user=${user}&seed=${user}`);
  await page.waitForFunction("globalThis.game?.ready", undefined, { timeout: PATIENCE });
}

/** Laying the page out is most of a tab's work, and has no bearing on what it sends. */
export async function stopLayout(page: Page): Promise<void> {
  await page.addStyleTag({ content: "body { display: none !important; }" });
}

/** Serves a new world of any system. The tab is blank until it is reloaded. */
export async function openTab({ browser, system, scratch }: Bench): Promise<Seat> {
  const preview = await startPreview({
    system,
    data: path.join(scratch, `world-${worlds++}`),
    port: 0,
    generation: 14,
  });
  const page = await blankTab(browser);
  const scripts = new Set<string>();
  let writes = 0;
  page.on("request", (request) => {
    const script = /\/systems\/[^/]+\/(.*\.js)$/.exec(request.url())?.[1];
    if (script) scripts.add(script);
  });
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => {
      if (String(payload).includes('["modifyDocument"')) writes++;
    });
  });
  await page.addInitScript(watchForReady);
  const reload = async (): Promise<number> => {
    scripts.clear();
    await enter(page, preview.url, "Marshal");
    return page.evaluate(() => timeToReady);
  };
  const close = async (): Promise<void> => {
    await page.context().close();
    await preview.close();
  };
  return { page, url: preview.url, scripts, writes: () => writes, reload, close };
}

/** A world of our own system, past the questions of its first launch. */
export async function takeSeat(bench: Bench): Promise<Seat> {
  const tab = await openTab(bench);
  const reload = async (): Promise<number> => {
    const elapsed = await tab.reload();
    await tab.page.locator("#fg-fear-badge").waitFor({ timeout: PATIENCE });
    return elapsed;
  };
  await reload();
  await tab.page.locator("#fg-presets").waitFor();
  await tab.page.evaluate(() => game.system.api.usePreset("classic"));
  await reload();
  return { ...tab, reload };
}
