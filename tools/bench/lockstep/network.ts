import type { Page } from "playwright-core";
import { type Bench, blankTab, enter, type Seat } from "../seat.ts";
import { type Ending, type Gate, installGate } from "./gate.ts";
import { bytesOf, type Traffic, traceHop } from "./trace.ts";
import { visibleState } from "./visible.ts";

declare const gate: Gate;

const USERS = ["Marshal", "Player1", "Player2"] as const;
export type User = (typeof USERS)[number];

/** The milliseconds that a round trip takes on the tabs' clocks: enough for a redraw, and far short of a resend. */
const BRIEF_TRIP = 60;
/** A click that sends nothing for this long on the tabs' clocks is stuck. */
const LONGEST_SILENCE = 60_000;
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
  /** Round trips in sequence, until the click has resolved and all its effects show in the clicker's tab. */
  trips: number;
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

  async #play(action: Click, { latency = BRIEF_TRIP, meanwhile }: Conditions, name?: string): Promise<Counted> {
    const look = async (): Promise<string> => (name ? this.tab(action.user).evaluate(visibleState) : "");
    const lines: string[] = [];
    let [trip, trips, bytes, silence] = [0, 0, 0, 0];
    let seen = await look();
    let ending: Ending | undefined;
    let other: Ending | undefined;
    await this.#begin("click", action);
    for (;;) {
      await this.#inEach((page) => page.evaluate(() => gate.idle()).then(() => page.clock.runFor(latency)));
      const [wasOver, before] = [ending !== undefined, seen];
      [ending, seen] = [await this.#endingOf("click", action), await look()];
      if (!wasOver || seen !== before) trips = trip;
      if (meanwhile && trip > 0) other = await this.#endingOf("meanwhile", meanwhile);
      const up = await this.#hopUp();
      if (bytesOf(up) > 0) {
        const down = await this.#hopDown();
        [trip, bytes, silence] = [trip + 1, bytes + bytesOf(up), 0];
        const number = String(trip).padStart(3);
        if (name && this.#trace) lines.push(...traceHop(`${number} from`, up), ...traceHop(`${number}   to`, down));
        if (meanwhile && trip === 1) await this.#begin("meanwhile", meanwhile);
      } else if (ending && (!meanwhile || other)) break;
      else silence += latency;
      if (silence > LONGEST_SILENCE || trip > MOST_TRIPS) throw new Error(`${name ?? action.source} never ends.`);
    }
    if (name && this.#trace)
      console.error([`${name}: ${trips} round trips, quiet after ${trip}, ${bytes} B sent`, ...lines, ""].join("\n"));
    if ("error" in ending) throw new Error(`${name ?? action.source} failed. ${ending.error}`);
    return { trips, bytes, value: ending.value, meanwhile: other };
  }
}
