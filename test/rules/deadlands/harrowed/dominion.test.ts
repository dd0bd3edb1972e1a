import { describe, expect, test } from "vitest";
import { statusesOf } from "../../../../src/rules/deadlands/core/character.ts";
import { totalOf } from "../../../../src/rules/deadlands/core/check.ts";
import { dominionOf } from "../../../../src/rules/deadlands/core/harrowing.ts";
import { BANK } from "../../../../src/rules/deadlands/core/world.ts";
import { readActorField } from "../../../../src/rules/deadlands/sheets/actor-fields.ts";
import { DEUCES, harrowed } from "../../../support/harrowed.ts";
import { MARSHAL, playerOf, refusalOf, TestTable } from "../../../support/table.ts";

const marshal = { by: MARSHAL };

const call = (table: TestTable, spec = {}) =>
  table.open("dominion", { actor: "doc", stake: "session", ...spec }, [], marshal);

const split = (table: TestTable) => dominionOf(table.character("doc"));

describe("the contest", () => {
  // The host's 2d8 come first and the manitou's 2d6 after. Each adds its Dominion.
  test.each([
    ["9 against 7 takes a point", 4, [5, 2, 3, 2], 5],
    [
      "12 against 7 takes two",
      4,
      [7, 2, 2, 2],
      6,
      { traits: { spirit: "2d8" }, modifiers: [{ name: "Charm", target: "spirit", value: 2, always: true }] },
    ],
    ["6 against 9 loses a point", 4, [2, 2, 5, 2], 3],
    ["6 against 16 loses three", 4, [2, 2, 6, 6, 1, 2], 1],
    ["a tie moves nothing", 4, [3, 2, 3, 2], 4],
    ["the host can lose only what is left", 7, [2, 2, 6, 6, 3, 2], 0],
    ["the host can win only what the manitou has", 1, [8, 8, 3, 2, 2, 2], 8],
    ["a host with nothing can win a point back", 8, [8, 4, 2, 2, 2], 1],
    ["nothing moves when neither reaches 5", 2, [2, 2, 2, 2], 2, { traits: { spirit: "2d4" } }],
  ])("%s", async (_, manitou, faces, own, brief = {}) => {
    const table = new TestTable().hero("doc", harrowed(brief, manitou));
    const card = await (await call(table)).press("accept", faces);
    expect([split(table).own, card.done]).toEqual([own, true]);
  });

  test("the host's wounds count against the host alone", async () => {
    const table = new TestTable().hero("doc", harrowed({ wounds: { head: 4 } }));
    const { contest } = (await (await call(table)).press("accept", [5, 2, 5, 2])).state;
    expect([totalOf(contest.check), totalOf(contest.resistance)]).toEqual([7, 9]);
  });

  test("takes the player's chips for the host and the Marshal's for the manitou", async () => {
    const table = new TestTable().hero("doc", harrowed({ chips: { blue: 1, red: 1 } }));
    table.documents.bank.marshal.red = 1;
    const card = await (await call(table)).press("accept", [2, 3, 5, 2]);
    expect(card.buttons()).toEqual(["red", "blue", "accept"]);
    expect(await refusalOf(card.press("resist-red", [2]))).toBe("marshalOnly");
    await card.press("resist-red", [2], marshal);
    await card.press("blue", [7]);
    expect(split(table).own).toBe(4);
    await card.press("accept");
    expect([split(table), table.chips("doc"), table.chips(BANK)]).toEqual([{ own: 5, manitou: 3 }, { red: 1 }, {}]);
    await card.undo();
    expect(split(table).own).toBe(4);
  });

  test("is prompted by a new game session, for each of the posse who is Harrowed and on their feet", async () => {
    const table = new TestTable()
      .hero("doc", harrowed())
      .hero("kate")
      .hero("slim", harrowed({ slain: true }));
    table.documents.luck = DEUCES;
    const session = await table.deed({ deed: "startSession", actors: ["doc", "kate", "slim"] });
    const cards = table.followOns<"dominion">(session);
    expect(cards.map(({ state }) => [state.actor, state.stake])).toEqual([["doc", "session"]]);
    expect(cards[0].buttons(playerOf("kate"))).toEqual([]);
    await session.undo();
    expect(table.documents.cards.size).toBe(1);
  });

  test("cannot be called by a player, or for the living", async () => {
    const table = new TestTable().hero("doc");
    expect(await refusalOf(table.open("dominion", { actor: "doc", stake: "session" }))).toBe("marshalOnly");
    expect(await refusalOf(call(table))).toBe("notHarrowed");
  });
});

describe("a takeover", () => {
  test("costs the Marshal a chip and moves no Dominion", async () => {
    const table = new TestTable().hero("doc", harrowed());
    table.documents.bank.marshal.red = 1;
    const card = await (await call(table, { stake: "takeover", color: "Red " })).press("accept", [2, 2, 5, 2]);
    expect([card.outcome.success, split(table).own, table.chips(BANK)]).toEqual([false, 4, {}]);
  });

  test.each([
    ["white", 60],
    ["red", 600],
    ["blue", 3600],
  ])("won with a %s chip gives the Marshal the body for %i seconds, unseen by the table", async (color, until) => {
    const table = new TestTable().hero("doc", harrowed());
    table.documents.bank.marshal[color] = 1;
    const card = await (await call(table, { stake: "takeover", color })).press("accept", [2, 2, 5, 2]);
    expect(table.character("doc").conditions).toEqual([{ kind: "possessed", until, tn: null }]);
    expect(statusesOf(table.character("doc"))).toEqual([]);
    table.documents.time = until;
    const expiry = await table.deed({ deed: "expire", actors: ["doc"] });
    expect([table.conditions("doc"), expiry.state.lines[0].secret]).toEqual([[], true]);
    await expiry.undo();
    await card.undo();
    expect(table.conditions("doc")).toEqual([]);
  });

  test("that the host resists leaves nothing", async () => {
    const table = new TestTable().hero("doc", harrowed());
    table.documents.bank.marshal.white = 1;
    await (await call(table, { stake: "takeover", color: "white" })).press("accept", [5, 2, 5, 2]);
    expect(table.conditions("doc")).toEqual([]);
  });

  test.each([
    ["blue", 4, "marshalLacksChip"],
    ["legend", 4, "notOneOf"],
    ["white", 8, "manitouRules"],
  ])("with a %s chip against a manitou with %i is refused", async (color, manitou, refusal) => {
    const table = new TestTable().hero("doc", harrowed({}, manitou));
    table.documents.bank.marshal.white = 1;
    expect(await refusalOf(call(table, { stake: "takeover", color }))).toBe(refusal);
  });
});

test("the pool is the Spirit die's size, and what a bigger die adds is the host's", () => {
  const table = new TestTable().hero("doc", harrowed({ traits: { spirit: "2d12+2" } }));
  expect(split(table)).toEqual({ own: 10, manitou: 4 });
});

test("the Marshal can type the manitou's share, up to the whole pool", () => {
  const doc = new TestTable().hero("doc", harrowed()).character("doc");
  const path = "system.harrowed.manitou.dominion";
  expect(readActorField(path, " 8", doc)).toEqual({ [path]: 8 });
  expect(readActorField(path, "9", doc)).toHaveProperty("refused");
});
