import { describe, expect, test } from "vitest";
import { isRefusal } from "../../src/rules/shared/refusal.ts";
import { cardIdOf } from "../../src/table/command.ts";
import { choicesOn } from "../../src/table/play.ts";
import { mayDismiss } from "../../src/table/unfinished.ts";
import { seeded } from "../support/dice.ts";
import { MARSHAL } from "../support/store.ts";
import { type Played, recordsOf } from "./mishaps.ts";

export interface Untidiness<T> {
  /** Ways for the world to move on, by name. */
  upsets: Record<string, (table: T) => unknown>;
  /** What is staked on cards, added up over everyone who holds any. */
  held(table: T): Record<string, number>;
  /** What a command stakes, by the rules and not by the receipts. Undefined where it also moves these another way. */
  stake(command: object, before: object | undefined): Record<string, number> | undefined;
}

class Stopped extends Error {}

const PRESSES = 8;

/** What a dismissal stakes: the reverse of all before it. */
function opposite(stakes) {
  if (stakes.includes(undefined)) return undefined;
  const refund = {};
  for (const [key, count] of stakes.flatMap(Object.entries)) refund[key] = (refund[key] ?? 0) - count;
  return refund;
}

/** Clears the log, deletes cards and moves the world on, after each step of a stretch of play. */
export function testUntidiness<T extends Played>(
  laid: () => T,
  play: (table: T) => Promise<unknown>,
  { upsets, held, stake }: Untidiness<T>,
): void {
  /** What each button was sent with in the play itself, so that it can be pressed again. */
  const inputs = new Map<string, object>();

  /** Keeps a ledger of the stakes beside the table's own, and holds every command to it. */
  function watch(table: T) {
    const { client, documents } = table;
    const staked = new Map<string, (Record<string, number> | undefined)[]>();
    const send = async (letter) => {
      const { command } = letter;
      const id = cardIdOf(command);
      const [records, before] = [recordsOf(table), held(table)];
      const paid = stake(command, documents.cards.get(id));
      const reply = await client.send(letter);
      if (isRefusal(reply)) {
        expect(recordsOf(table), `${reply.refused} changes nothing`).toEqual(records);
        return reply;
      }
      // The Marshal's click for one hero on another's card waits for Apply.
      const card = documents.cards.get(id);
      if (card.pending.length > 0) await client.send(client.pressing(card, "release", [], { by: MARSHAL }));
      const steps = staked.get(id) ?? [];
      const action = command.input?.action;
      const back = action === "undo" ? steps.splice(-1) : action === "dismiss" ? [...steps] : undefined;
      const moves = back ?? [paid];
      if (!back) staked.set(id, [...steps, paid]);
      if (action === "dismiss") staked.set(id, [...back, opposite(back)]);
      if (moves.includes(undefined)) return reply;
      const moved = (key) => moves.reduce((sum, move) => sum + (move[key] ?? 0), 0) * (back ? 1 : -1);
      const expected = Object.fromEntries(Object.entries(before).map(([key, count]) => [key, count + moved(key)]));
      expect(held(table), `${action ?? command.type} on ${documents.cards.get(id)?.type}`).toEqual(expected);
      return reply;
    };
    const press = (card, action) =>
      send(client.pressing(documents.cards.get(card.id), action, "random", { ...inputs.get(action), by: MARSHAL }));
    return { send, press };
  }

  /** The table after so many steps, or undefined if the play has fewer. */
  async function after(steps: number) {
    const table = laid();
    const { send, press } = watch(table);
    let taken = 0;
    table.client.deliver = async (letter) => {
      if (taken === steps) throw new Stopped();
      taken += 1;
      const { action, ...sent } = letter.command.input ?? {};
      inputs.set(action, sent);
      return send(letter);
    };
    await play(table).catch((error) => error instanceof Stopped || Promise.reject(error));
    table.client.deliver = (letter) => table.client.send(letter);
    const cards = () => [...table.documents.cards.values()];
    const offered = (card) => choicesOn(table.client.tableOf(MARSHAL), card).filter(({ barred }) => !barred);
    return taken === steps ? { table, press, cards, offered } : undefined;
  }

  async function atEveryStep(check: (steps: number) => Promise<unknown>): Promise<void> {
    await after(Number.POSITIVE_INFINITY);
    let steps = 1;
    for (; await after(steps); steps++) await check(steps);
    expect(steps).toBeGreaterThan(1);
  }

  /** Takes every default that is on offer, and gives the world that results. */
  async function finished({ table, press, cards, offered }) {
    const refused = new Set();
    const owed = (card) => offered(card).find(({ action, owed }) => owed || ["accept", "reveal"].includes(action));
    const next = () => cards().find((card) => !refused.has(card.id) && owed(card));
    for (let card = next(); card; card = next())
      if (isRefusal(await press(card, owed(card).action))) refused.add(card.id);
    return recordsOf(table);
  }

  describe("at every step", () => {
    test("clearing the log, or deleting any one card, loses nothing that was unfinished", () =>
      atEveryStep(async (steps) => {
        const calm = await after(steps);
        const ids = calm.cards().map(({ id }) => id);
        const expected = await finished(calm);
        for (const deleted of [ids, ...ids.map((id) => [id])]) {
          const untidy = await after(steps);
          untidy.table.client.clearLog(deleted);
          expect({ steps, deleted, ...(await finished(untidy)) }).toEqual({ steps, deleted, ...expected });
        }
      }));

    test("with any one card gone, an undo that succeeds leaves nothing of its step behind", () =>
      atEveryStep(async (steps) => {
        for (const { id: gone } of (await after(steps)).cards()) {
          const { table, press, cards } = await after(steps);
          table.client.clearLog([gone]);
          for (const card of cards().toReversed()) {
            const opened = card.steps.at(-1).reversals.map(({ close }) => close);
            if (!table.documents.cards.has(card.id) || isRefusal(await press(card, "undo"))) continue;
            const receipts = [...table.documents.records.values()].flatMap((stored) => stored.receipts);
            expect(receipts.filter((receipt) => opened.includes(receipt.card) && receipt.edits.length > 0)).toEqual([]);
          }
        }
      }));

    test.each(Object.keys(upsets))("%s, play goes on, and Dismiss refunds the rest", (upset) =>
      atEveryStep(async (steps) => {
        const { table, press, cards, offered } = await after(steps);
        const luck = seeded(steps);
        const pick = (list) => list[Math.floor(luck() * list.length)];
        await upsets[upset](table);
        for (let count = 0; count < PRESSES * luck(); count++) {
          const card = pick(cards().filter((each) => offered(each).length > 0));
          if (card) await press(card, pick(offered(card)).action);
        }
        const unfinished = () => cards().filter((card) => mayDismiss(table.client.tableOf(MARSHAL), card));
        for (const card of unfinished()) await press(card, "dismiss");
        expect(unfinished()).toEqual([]);
        expect(cards().flatMap(({ pending }) => pending)).toEqual([]);
        expect(Math.min(...Object.values(held(table)))).toBeGreaterThanOrEqual(0);
      }),
    );
  });
}
