import type { Page } from "playwright-core";
import { type Bench, blankTab, enter, type Seat, stopLayout } from "../seat.ts";
import { type Ending, type Gate, installGate } from "./gate.ts";
import { bytesOf, type Hop, type Traffic, traceOf } from "./trace.ts";
import { visibleState } from "./visible.ts";

declare const gate: Gate;

const USERS = ["Marshal", "Player1", "Player2"] as const;
export type User = (typeof USERS)[number];

/** The milliseconds that a round trip takes on the tabs' clocks: enough for a redraw, and far short of a resend. */
const BRIEF_TRIP = 60;
/** A click that sends nothing for this long on the tabs' clocks is stuck. */
const LONGEST_SILENCE = 60_000;
/** How long the tabs are left alone at the end of a click, in case one has put some clearing up off. */
const LINGER = 2000;
const MOST_TRIPS = 5000;
/** The clocks stop this far ahead, so that none has passed the moment before it is told. */
const STOP_AHEAD = 60_000;

/** Something that a user does. The script runs in their tab, and may give a text, such as the id of a card. */
export interface Click {
  user: User;
  source: string;
}

type Script<Given> = (given: Given) => Promise<string | undefined> | Promise<void>;

export function click(user: User, script: Script<undefined>): Click;
export function click<Given>(user: User, script: Script<Given>, given: Given): Click;
export function click<Given>(user: User, script: Script<Given>, given?: Given): Click {
  return { user, source: `(${script})(${JSON.stringify(given)})` };
}

export interface Cost {
  /** Round trips in sequence, until the click has resolved and all its effects show in every tab. */
  trips: number;
  /** The milliseconds within those during which nothing was on its way, as when a tab waits for a timer. */
  pause: number;
  /** All that the browsers sent, clearing up included. */
  bytes: number;
}

export interface Counted extends Cost {
  value: string;
  /** How the click that was made meanwhile ended. */
  meanwhile?: Ending;
}

export interface Conditions {
  /** The milliseconds that a round trip takes on the tabs' clocks. */
  latency?: number;
  /** A second click, made one round trip after the first. */
  meanwhile?: Click;
}

/**
 * The Marshal's and two players' tabs, on a network that moves one hop at a time and only when every tab is idle. Their
 * clocks move with it, so neither the count nor any timer depends on the speed of the computer.
 */
export class Lockstep {
  readonly #tabs: Map<User, Page>;
  readonly #trace: boolean;

  private constructor(tabs: Map<User, Page>, trace: boolean) {
    this.#tabs = tabs;
    this.#trace = trace;
  }

  /** Takes a world over from its seat, whose tab is left blank. */
  static async at<T>(seat: Seat, bench: Bench, play: (table: Lockstep) => Promise<T>): Promise<T> {
    await seat.page.goto("about:blank");
    const tabs = new Map<User, Page>();
    try {
      for (const user of USERS) {
        const page = await blankTab(bench.browser);
        tabs.set(user, page);
        page.on("pageerror", (error) => console.error(`${user}: ${error.message}`));
        await page.clock.install();
        await page.addInitScript(installGate);
        await enter(page, seat.url, user);
        await stopLayout(page);
      }
      const table = new Lockstep(tabs, bench.trace);
      const stop = Date.now() + STOP_AHEAD;
      await table.#inEach((page) => page.evaluate(() => gate.close()));
      await table.#inEach((page) => page.clock.pauseAt(stop));
      await table.prepare(click("Marshal", async (): Promise<void> => undefined));
      return await play(table);
    } finally {
      for (const page of tabs.values()) await page.context().close();
    }
  }

  /** For reading. Whatever waits for the server or a timer must go through `prepare` or `count`. */
  tab(user: User): Page {
    const page = this.#tabs.get(user);
    if (!page) throw new Error(`${user} is not at the table.`);
    return page;
  }

  /** Plays a click through without counting it. */
  async prepare(action: Click): Promise<string> {
    return (await this.#play(action, {})).value;
  }

  /** Plays a click until the network is quiet again. */
  count(name: string, action: Click, conditions: Conditions = {}): Promise<Counted> {
    return this.#play(action, conditions, name);
  }

  #inEach<T>(work: (page: Page, user: User) => Promise<T>): Promise<T[]> {
    return Promise.all([...this.#tabs].map(([user, page]) => work(page, user)));
  }

  async #begin(name: string, { user, source }: Click): Promise<void> {
    await this.tab(user).evaluate(`gate.follow(${JSON.stringify(name)}, ${source})`);
  }

  #endingOf(name: string, { user }: Click): Promise<Ending | undefined> {
    return this.tab(user).evaluate((of) => gate.idle().then(() => gate.endings[of]), name);
  }

  /** One tab after another, so that the server always gets their packets in the same order. */
  async #hopUp(): Promise<Traffic[]> {
    const traffic: Traffic[] = [];
    for (const [user, page] of this.#tabs) traffic.push({ user, packets: await page.evaluate(() => gate.send()) });
    return traffic;
  }

  #hopDown(): Promise<Traffic[]> {
    return this.#inEach(async (page, user) => ({ user, packets: await page.evaluate(() => gate.deliver()) }));
  }

  async #wait(milliseconds: number): Promise<void> {
    await this.#inEach((page) => page.evaluate(() => gate.idle()).then(() => page.clock.runFor(milliseconds)));
  }

  async #look(): Promise<string> {
    return (await this.#inEach((page) => page.evaluate(visibleState))).join();
  }

  async #play(action: Click, { latency = BRIEF_TRIP, meanwhile }: Conditions, name?: string): Promise<Counted> {
    const hops: Hop[] = [];
    let counted = { trips: 0, pause: 0 };
    let [paused, silence] = [0, 0];
    let seen: string | undefined;
    let ending: Ending | undefined;
    let other: Ending | undefined;
    await this.#begin("click", action);
    for (let wait = latency; ; ) {
      await this.#wait(wait);
      ending ??= await this.#endingOf("click", action);
      if (meanwhile && hops.length > 0) other ??= await this.#endingOf("meanwhile", meanwhile);
      // Until the click has resolved, every trip counts whatever the tabs show.
      const shown = name && ending ? await this.#look() : undefined;
      if (shown !== seen) counted = { trips: hops.length, pause: paused };
      seen = shown;
      const up = await this.#hopUp();
      if (bytesOf(up) > 0) {
        hops.push({ up, down: await this.#hopDown() });
        if (meanwhile && hops.length === 1) await this.#begin("meanwhile", meanwhile);
        [wait, silence] = [latency, 0];
      } else if (ending && wait === LINGER) break;
      else {
        wait = ending && (!meanwhile || other) ? LINGER : latency;
        [paused, silence] = [paused + wait, silence + wait];
      }
      if (silence > LONGEST_SILENCE || hops.length > MOST_TRIPS)
        throw new Error(`${name ?? action.source} never ends.`);
    }
    if (name && this.#trace) console.error(traceOf(name, counted.trips, hops));
    if ("error" in ending) throw new Error(`${name ?? action.source} failed. ${ending.error}`);
    return { ...counted, bytes: bytesOf(hops.flatMap(({ up }) => up)), value: ending.value, meanwhile: other };
  }
}
