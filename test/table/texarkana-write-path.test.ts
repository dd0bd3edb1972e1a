import { describe, expect, test } from "vitest";
import { TABLE } from "../../src/rules/texarkana/core/world.ts";
import { TEXARKANA } from "../../src/rules/texarkana/game.ts";
import { playerOf } from "../support/table.ts";
import { answer, DEALER, score, TexarkanaTable } from "../support/texarkana.ts";
import { testBatches } from "./batches.ts";
import { CHEAT, testForgeries } from "./forgeries.ts";
import { endOf, testMishaps } from "./mishaps.ts";
import { testUntidiness, type Untidiness } from "./untidiness.ts";

const BEN = playerOf("ben");

/** Every blind draw takes the first card of the deck. */
function laid(): TexarkanaTable {
  const table = new TexarkanaTable()
    .seat("ben", ["8-clubs", "2-skulls", "k-tomes"], { grit: 8, luck: 9, characteristics: ["Folksy"] })
    .ghost("daisy", ["2-clubs", "5-hearts"], { ratings: { tomes: "A" } })
    .npc("bandit", 2)
    .woe(3);
  table.documents.luck = () => 0;
  return table;
}

const SCENARIOS: { name: string; play(table: TexarkanaTable): Promise<unknown>; ben: object; woe: number }[] = [
  {
    name: "a haunted brawl, lost and partly bought off",
    async play(table) {
      const spec = { actor: "ben", kind: "fight", grit: 3, horror: true };
      const card = await table.test(spec, { card: "8-clubs", characteristic: "Folksy" });
      await answer(card, "daisy", "assist", { card: "2-clubs" });
      await card.press("dealerflip", [], { value: { difficulty: 1, woe: 2 } });
      await answer(card, "daisy", "ward", { card: "5-hearts" });
      await answer(await score(card, 8, 10), "ben", "will");
    },
    ben: { will: 3, grit: 5, injuries: 1, luck: 4 },
    woe: 1,
  },
  {
    name: "a Shootout won with Skulls",
    async play(table) {
      const spec = { actor: "ben", kind: "shootout", opponent: "bandit", damage: 1 };
      await score(await table.test(spec, { card: "2-skulls" }), 10, 8);
    },
    ben: { hand: ["a-hearts", "8-clubs", "k-tomes"] },
    woe: 4,
  },
  {
    name: "a day in town",
    async play(table) {
      await table.deed({ deed: "discard", actor: "ben", cards: ["2-skulls"] }, BEN);
      await table.deed({ deed: "replace", actor: "ben", cards: ["8-clubs"] }, BEN);
      const grant = { card: "2-clubs", to: "ben", suit: "tomes", rating: "A" };
      await table.deed({ deed: "grant", actor: "daisy", ...grant }, playerOf("daisy"));
      await table.deed({ deed: "harm", actor: "ben", grit: 6 });
      await table.deed({ deed: "treat", actor: "ben", grit: 1, injury: 1 });
      await table.deed({ deed: "board" });
      await (await table.open("texarkanaWager", { actor: "ben", amount: 2 }, BEN)).press("win", [], { by: DEALER });
    },
    ben: { will: 2, grit: 3, injuries: 1, coin: 6 },
    woe: 4,
  },
  {
    name: "the Dealer's bookkeeping, and a test played for someone who is away",
    async play(table) {
      await table.deed({ deed: "burn", actor: "ben", cards: ["2-skulls"] }, BEN);
      await table.deed({ deed: "draw", actor: "ben" });
      await table.deed({ deed: "flip", actor: "ben" }, BEN);
      await table.deed({ deed: "reshuffle" });
      await table.deed({ deed: "earn", actor: "ben", amount: 3 }, BEN);
      await table.deed({ deed: "adjust", actor: "ben", resource: "luck", by: -2 });
      await table.deed({ deed: "woe", by: 2 });
      const card = await table.open("texarkanaTest", { actor: "ben" });
      await card.press("accept");
      await card.press("flip", [], { by: BEN });
      await score(card, 9, 4);
      await (await table.open("texarkanaWager", { actor: "ben", amount: 2 }, BEN)).press("accept", [], { by: DEALER });
    },
    ben: { will: 3, coin: 6, luck: 7 },
    woe: 5,
  },
  {
    name: "one game session's end and the next one's deal",
    async play(table) {
      await answer(await table.open("texarkanaEnding", { earned: ["ben"] }), "ben", "grit");
      await table.deed({ deed: "startSession" });
    },
    ben: { will: 3, grit: 10 },
    woe: 5,
  },
];

const UNTIDINESS: Untidiness<TexarkanaTable> = {
  upsets: {
    "the game session ends": async (table) => {
      await table.client.resolveWaiting();
      if (table.record.session.open) await table.open("texarkanaEnding", {});
    },
    "Ben is healed": ({ documents }) => Object.assign(documents.record("ben"), { grit: { value: 10 }, injuries: [] }),
    "Ben dies": ({ documents }) => Object.assign(documents.record("ben"), { grit: { value: 0 } }),
  },
  held: (table) => ({ coin: table.pc("ben").coin }),
  stake({ type, spec, input }) {
    if (type === "texarkanaDeed" || input?.action === "win") return undefined;
    return { coin: type === "texarkanaWager" ? spec.amount : 0 };
  },
};

test("every procedure has a scenario", async () => {
  const types = new Set();
  for (const { play } of SCENARIOS) {
    const table = laid();
    await play(table);
    for (const { type } of table.documents.cards.values()) types.add(type);
  }
  expect([...types].sort()).toEqual(Object.keys(TEXARKANA.procedures).sort());
});

describe.each(SCENARIOS)("$name", ({ play, ben, woe }) => {
  test("ends as worked out by hand", async () => {
    const table = laid();
    await play(table);
    expect(table.pc("ben")).toMatchObject(ben);
    expect(table.record.woe).toBe(woe);
    expect([...table.documents.cards.values()].flatMap(({ pending }) => pending)).toEqual([]);
  });

  testMishaps(laid, play);
  testBatches(laid, play);
  testUntidiness(laid, play, UNTIDINESS);

  // Anyone may flip a card, so the deck and the Woe are not guarded.
  testForgeries(
    () => laid().seat(CHEAT, ["9-masks"]),
    play,
    (table) => {
      const { [CHEAT]: _, [TABLE]: shared, ...others } = endOf(table).records;
      const hands = ["ben", "daisy"].map((id) => table.pc(id).hand);
      return [others, hands, { ...shared, cards: null, woe: null }];
    },
  );
});

test.each([
  ["hand:ben", { kind: "draw", holder: "ben" }],
  ["hand:ben", { kind: "spend", holder: "daisy", cards: ["2-clubs"], replace: false }],
  ["hand:ben", { kind: "woe", by: -3 }],
  ["hand:ben", { kind: "grant", to: "daisy", grant: { suit: "tomes", rating: "A" } }],
  [TABLE, { kind: "reshuffle" }],
])("an effect on %s that a player adds to their own card waits for the Dealer: %j", async (target, change) => {
  const table = laid();
  const card = await table.deed({ deed: "spend", actor: "ben", amount: 1 }, BEN);
  const before = structuredClone(table.record);
  card.stored.pending.push({ id: "edited0000000000", cause: "spend", effect: { target, changes: [change] } });
  await table.client.reload();
  expect([table.record, card.stored.pending.length]).toEqual([before, 1]);
});
