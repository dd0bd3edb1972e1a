import { describe, expect, test } from "vitest";
import { debtsOfHand, debtsOfHour } from "../../../../src/rules/deadlands/trade/winnings.ts";
import { MARSHAL, playerOf, refusalOf, TestTable } from "../../../support/table.ts";
import { cashOf } from "../../../support/trade.ts";

const SEATS = ["doc", "kate", "sharp"];
const PLAYER = { cash: 100, traits: { smarts: "1d12" }, aptitudes: { gamblin: 1 } };

function saloon(doc = {}) {
  return new TestTable()
    .hero("doc", { ...PLAYER, ...doc })
    .hero("kate", PLAYER)
    .extra("sharp", PLAYER);
}

function play(table: TestTable, mode: string, faces: number[], terms = {}, author = MARSHAL) {
  return table.open("gamble", { actors: SEATS, host: "doc", stake: 5, mode, ...terms }, faces, { author });
}

describe("by the hour", () => {
  test("with totals of 12, 7 and 4 at $5, the 4 pays the 12 $40", async () => {
    const table = saloon({ traits: { smarts: "1d10" } });
    const card = await play(table, "hour", [10, 2, 7, 4]);
    expect(cashOf(table, ...SEATS)).toEqual([100, 100, 100]);
    await card.press("accept");
    expect(cashOf(table, ...SEATS)).toEqual([140, 100, 60]);
    expect(await refusalOf(card.press("accept"))).toBe("notOffered");
  });

  test("the second lowest pays the second highest, and equal totals pay nothing", () => {
    expect(debtsOfHour([3, 11, 9, 6], 0.25)).toEqual([
      { from: 0, to: 1, amount: 2 },
      { from: 3, to: 2, amount: 0.75 },
    ]);
    expect(debtsOfHour([6, 6], 5)).toEqual([]);
  });

  test("a loser pays no more than they have, and the card keeps the rest of the debt", async () => {
    const table = saloon({ cash: 12 });
    const card = await (await play(table, "hour", [2, 11, 7])).press("accept");
    expect([cashOf(table, ...SEATS), card.state.paid]).toEqual([
      [0, 112, 100],
      [{ from: 0, to: 1, amount: 12, short: 33 }],
    ]);
  });

  test("a huckster adds 2, and a bust scores nothing", async () => {
    const table = saloon();
    table.documents.actors.get("doc").backgrounds = ["huckster"];
    await (await play(table, "hour", [4, 5, 1])).press("accept");
    expect(cashOf(table, ...SEATS)).toEqual([130, 100, 70]);
  });

  test("an amendment after the payout moves the money again, and Undo moves it back", async () => {
    const table = saloon();
    const card = await (await play(table, "hour", [9, 7, 4])).press("accept");
    await card.amend({ line: 3, modifier: 7 });
    expect(cashOf(table, ...SEATS)).toEqual([100, 80, 120]);
    await card.click("undo", [], { by: MARSHAL });
    expect(cashOf(table, ...SEATS)).toEqual([125, 100, 75]);
  });
});

describe("by the hand", () => {
  test("each draws a card for a success and for each raise, and the highest takes every stake", async () => {
    const table = saloon();
    const card = await (await play(table, "hand", [11, 4, 4])).press("accept");
    expect(card.outcome.seats.map(({ cards }) => cards.length)).toEqual([2, 0, 0]);
    expect(cashOf(table, ...SEATS)).toEqual([110, 95, 95]);
  });

  test.each([
    [[["AS"], ["RJ"]], 1],
    [[["BJ"], ["2C"]], 1],
    [[["BJ"], []], 0],
    [
      [
        ["KH", "2C"],
        ["KD", "QS"],
      ],
      0,
    ],
  ])("of %j, seat %d wins", (hands, to) => expect(debtsOfHand(hands, 1)).toEqual([{ from: 1 - to, to, amount: 1 }]));

  test("if nobody draws a card the stakes stay", async () => {
    const table = saloon();
    await (await play(table, "hand", [2, 3, 4])).press("accept");
    expect(cashOf(table, ...SEATS)).toEqual([100, 100, 100]);
  });

  test("a chip that earns a raise adds a card and keeps the first, and is the seat's own to spend", async () => {
    const table = saloon({ chips: { blue: 1 } });
    const card = await play(table, "hand", [6, 4, 4], {}, playerOf("doc"));
    const [first] = card.outcome.seats[0].cards;
    expect(await refusalOf(card.press("blue", [], { by: playerOf("kate"), as: "doc" }))).toBe("notOwner");
    expect(await refusalOf(card.press("blue", [], { by: playerOf("kate"), as: "kate" }))).toBe("noChip");
    await card.press("blue", [5], { by: playerOf("doc"), as: "doc" });
    expect(card.outcome.seats[0].cards).toEqual([first, expect.any(String)]);
    expect(await refusalOf(card.press("accept", [], { by: playerOf("doc") }))).toBe("marshalOnly");
    await card.press("accept", [], { by: MARSHAL });
    expect(cashOf(table, ...SEATS)).toEqual([110, 95, 95]);
  });

  test("thirty seats share one deck, and no card is dealt twice", async () => {
    const table = new TestTable();
    const actors = Array.from({ length: 30 }, (_, seat) => `seat${seat}`);
    for (const id of actors) table.extra(id, PLAYER);
    const card = await play(table, "hand", Array(30).fill(10), { actors });
    const hands = card.outcome.seats.map(({ cards }) => cards);
    expect([new Set(hands.flat()).size, hands.flat().length, hands.every(({ length }) => length > 0)]).toEqual([
      54,
      54,
      true,
    ]);
  });
});

test.each([
  [{ stake: 101 }, "cannotCoverStake"],
  [{ stake: 0 }, "noAmount"],
  [{ stake: "a lot" }, "notMoney"],
  [{ mode: "week" }, "notOneOf"],
  [{ actors: ["doc", "doc"] }, "tooFewSeats"],
  [{ actors: ["doc", "ghost"] }, "actorGone"],
])("%j is refused before any dice are rolled", async (terms, refused) => {
  expect(await refusalOf(play(saloon(), "hand", [], terms))).toBe(refused);
});

test("nothing is paid to a winner who has been deleted", async () => {
  const table = saloon();
  const card = await play(table, "hour", [2, 5, 9]);
  table.delete("sharp");
  await card.press("accept");
  expect(cashOf(table, "doc", "kate")).toEqual([100, 100]);
});
