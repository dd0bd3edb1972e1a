import { expect, test } from "vitest";
import { added } from "../../src/rules/shared/money.ts";
import { isRefusal } from "../../src/rules/shared/refusal.ts";
import { seeded } from "../support/dice.ts";
import { Interrupted } from "../support/documents.ts";
import { MARSHAL, playerOf, TestTable } from "../support/table.ts";
import { carry, cashOf, counter, stacksOf } from "../support/trade.ts";

// A closed economy: nothing here makes or destroys money or goods, so whatever goes wrong, the totals must hold.

/** The last four reach rare cases, in which an undo or a gift is cut short and the same goods move again. */
const SEEDS = [...Array.from({ length: 60 }, (_, index) => index + 1), 86, 185, 714, 3110];

const HEROES = ["doc", "kate", "ox"];
const EVERYONE = [...HEROES, "yee", "bandit"];

function town(seed: number): TestTable {
  const table = new TestTable("classic", seed);
  for (const id of HEROES) table.hero(id, { cash: 40.25, aptitudes: { gamblin: 2 } });
  table
    .extra("yee", { cash: 30, ...counter("store", { markup: 15 }) })
    .extra("bandit", { cash: 9.99, ...counter("loot") });
  carry(table, "yee", "rifle", { quantity: 2 });
  carry(table, "yee", "shells", { quantity: 6 });
  carry(table, "yee", "cards", { quantity: 9 });
  carry(table, "doc", "shells", { quantity: 2, shots: { value: 7, max: 20 } });
  carry(table, "kate", "dynamite", { quantity: 4 });
  carry(table, "bandit", "rifle");
  carry(table, "bandit", "shells", { shots: { value: 11, max: 20 } });
  return table;
}

function totalsOf(table: TestTable): Record<string, number> {
  const totals = { cash: added(...cashOf(table, ...EVERYONE)) };
  for (const [name, units] of EVERYONE.flatMap((id) => stacksOf(table, id))) totals[name] = (totals[name] ?? 0) + units;
  return totals;
}

async function evening(table: TestTable, luck: () => number, done: Set<string>): Promise<void> {
  const { client, documents } = table;
  const pick = <T>(list: T[]): T => list[Math.floor(luck() * list.length)];
  const survive = (work: Promise<unknown>) =>
    work.catch((error) => (error instanceof Interrupted ? undefined : Promise.reject(error)));
  let stems = 0;

  const letter = () => {
    const [actor, friend] = [pick(HEROES), pick(EVERYONE)];
    const lot = (owner: string) => ({
      item: pick(documents.world().goods(owner))?.id,
      quantity: pick([1, 1, 2, undefined]),
    });
    const card = pick([...documents.cards.values()].slice(-6));
    if (card && client.activeMarshal && luck() < 0.35)
      return client.pressing(card, pick(["undo", "undo", "dismiss", "release", "accept"]), [], { by: MARSHAL });
    const game = { actors: HEROES, host: actor, stake: pick([0.25, 3]), mode: pick(["hand", "hour"]) };
    if (luck() < 0.15) return client.opening("gamble", game, "random", playerOf(actor));
    const spec = pick([
      { trade: "buy", other: "yee", ...lot("yee") },
      { trade: "sell", other: "yee", ...lot(actor) },
      { trade: "give", other: friend, ...lot(actor) },
      { trade: "take", other: "bandit", ...lot("bandit") },
      { trade: "takeAll", other: "bandit" },
      { trade: "pay", to: [friend, pick(HEROES)], amount: pick([0.05, 10, 33.33]) },
    ]);
    return client.opening("trade", { ...spec, actor, stem: String(stems++).padStart(12, "0") }, [], playerOf(actor));
  };

  for (let turn = 0; turn < 40; turn++) {
    // They are made before any is sent, as by players who click at the same moment. One may arrive twice.
    const letters = Array.from({ length: pick([1, 2, 3]) }, letter);
    if (luck() < 0.2) letters.push(letters[0]);
    if (luck() < 0.25) documents.interrupt(pick(["before", "after"]), pick([0, 1, 2, 3, 4]));
    for (const { command, sender } of letters) {
      const reply = await survive(client.send({ command, sender }));
      if (reply && !isRefusal(reply)) done.add(command.spec?.trade ?? command.type ?? command.input.action);
    }
    if (luck() < 0.3) await survive(client.reload(pick([MARSHAL, MARSHAL, null])));
    if (luck() < 0.1) client.clearLog();
  }
  documents.onWrite = () => undefined;
  await client.reload(MARSHAL);
  for (const card of [...documents.cards.values()].filter(({ pending }) => pending.length > 0))
    await client.carryOut(client.pressing(card, "release", [], { by: MARSHAL }));
}

test("money and goods are conserved through races, repeats, reloads, undoing and a cleared log", async () => {
  const done = new Set<string>();
  for (const seed of SEEDS) {
    const table = town(seed);
    await evening(table, seeded(seed), done);
    expect({ seed, ...totalsOf(table) }).toEqual({
      seed,
      cash: 160.74,
      Winchester: 3,
      "Box of 20 shells": 158,
      "Deck of cards": 9,
      Dynamite: 4,
    });
  }
  expect([...done].sort()).toEqual("accept buy dismiss gamble give pay release sell take takeAll undo".split(" "));
});
