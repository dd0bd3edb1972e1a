import { describe, expect, test } from "vitest";
import { poolFor } from "../../../../src/rules/deadlands/core/pool.ts";
import {
  BOOK_NUMBERS,
  numbersFrom,
  ownNumbers,
  readNumber,
  withNumbers,
} from "../../../../src/rules/deadlands/core/table-numbers.ts";
import { BANK } from "../../../../src/rules/deadlands/core/world.ts";
import { budgetOf, excessesOf } from "../../../../src/rules/deadlands/heroes/budget.ts";
import { stepPick } from "../../../../src/rules/deadlands/heroes/choices.ts";
import { suggestSeats } from "../../../../src/rules/deadlands/heroes/concepts.ts";
import { draftOf } from "../../../../src/rules/deadlands/heroes/draft.ts";
import { termsFor } from "../../../../src/rules/deadlands/heroes/prices.ts";
import { bountyPaid } from "../../../../src/rules/deadlands/session/cash-out.ts";
import { readActorField } from "../../../../src/rules/deadlands/sheets/actor-fields.ts";
import { readActorSpec } from "../../../../src/rules/deadlands/sheets/actor-spec.ts";
import { planned, read, said, TRAITS_ONLY } from "../../../import/reading.ts";
import { catalog } from "../../../packs/items.ts";
import { MARSHAL, TestTable } from "../../../support/table.ts";

const own = (changes: object) => ({ ...BOOK_NUMBERS, ...changes });

describe("reading", () => {
  test.each([
    ["startingCash", "$300", 300],
    ["startingCash", "$ 1,200.50", 1200.5],
    ["startingCash", 0, 0],
    ["unskilled", "4", -4],
    ["unskilled", "−2", -2],
    ["unskilled", " - 3 ", -3],
    ["unskilled", -6, -6],
    ["unskilled", "-0", 0],
    ["dieTypePrice", "×2", 2],
    ["dieTypePrice", "4x", 4],
    ["heroDraw", " ５ ", 5],
  ])("%s of %j is %d", (id, given, value) => expect(readNumber(id, given)).toBe(value));

  test.each([
    ["startingCash", "lots", "notMoney"],
    ["startingCash", -5, "notMoney"],
    ["startingCash", [5], "notMoney"],
    ["unskilled", "−21", "outOfRange"],
    ["unskilled", "--2", "notWhole"],
    ["unskilled", Number.NaN, "notWhole"],
    ["heroDraw", "", "blank"],
    ["heroDraw", -1, "outOfRange"],
    ["gritLimit", 21, "outOfRange"],
    ["edgePrice", "1.5", "notWhole"],
  ])("%s of %j is refused by name as %s", (id, given, refused) => {
    expect(readNumber(id, given)).toMatchObject({ refused, details: { field: `Number.${id}` } });
  });

  test("a change keeps what it does not name, and null is the book's", () => {
    const changed = withNumbers(own({ heroDraw: 5, gritLimit: 8 }), { gritLimit: null, unskilled: "2" });
    expect(ownNumbers(changed)).toEqual({ heroDraw: 5, unskilled: -2 });
  });

  test.each([[{ heroDraws: 4 }], [{ constructor: 4 }], [4], [undefined], [[]]])("%j is no change", (changes) => {
    expect(withNumbers(BOOK_NUMBERS, changes)).toMatchObject({ refused: "notOption" });
  });

  test("the book stands in for whatever a world has not stored, or has stored badly", () => {
    for (const stored of [{}, null, "numbers", []]) expect(numbersFrom(stored)).toEqual(BOOK_NUMBERS);
    expect(ownNumbers(numbersFrom({ heroDraw: "many", chipsKept: 4, later: 1 }))).toEqual({ chipsKept: 4 });
  });
});

describe("the unskilled penalty", () => {
  test("is on a roll with no level, and on one with a related Aptitude", () => {
    const table = new TestTable().numbers({ unskilled: -2 }).hero("doc", { aptitudes: { bluff: 3 } });
    const modifiers = (what: string) => poolFor(table.character("doc"), { what }, table.documents.world()).modifiers;
    expect(modifiers("dodge")).toEqual([{ source: "unskilled", value: -2 }]);
    expect(modifiers("persuasion")).toEqual([{ source: "related", aptitude: "bluff", value: -2 }]);
    table.numbers({ unskilled: 0 });
    expect(modifiers("dodge")).toEqual([]);
  });

  test("stays as it was on a card that has been rolled, through a reroll", async () => {
    const table = new TestTable().numbers({ unskilled: -1 }).hero("doc", { chips: { legend: 1 } });
    const card = await table.open("roll", { actor: "doc", request: { what: "dodge" } }, [3]);
    table.numbers({ unskilled: -6 });
    await card.press("reroll", [5]);
    expect(card.outcome.total).toBe(4);
  });
});

describe("chips", () => {
  async function start(numbers: object) {
    const table = new TestTable().numbers(numbers).hero("doc");
    table.hero("kate", { modifiers: [{ name: "Luck", target: "sessionChips", value: 1, always: true }] });
    table.documents.bank.supply = { white: 99, red: 0, blue: 0, legend: 0, black: 0 };
    await table.deed({ deed: "startSession", actors: ["doc", "kate"] });
    const held = ["doc", "kate", BANK].map((purse) => table.chips(purse).white ?? 0);
    return { held, lucky: ["doc", "kate"].map((id) => table.documents.record(id).luckyChips.white) };
  }

  test.each([
    [{ heroDraw: 5, marshalDraw: 1 }, [5, 6, 1]],
    [{ heroDraw: 1, marshalDraw: 14 }, [1, 2, 14]],
    [{ heroDraw: 12, chipsKept: 2 }, [12, 13, 3]],
    [{ heroDraw: 0, marshalDraw: 0 }, [0, 1, 0]],
  ])("under %j the draws are %j, and only an Edge's chip is lucky", async (numbers, held) => {
    expect(await start(numbers)).toEqual({ held, lucky: [0, 1] });
  });

  test("a game session with no draw at all says so", async () => {
    const table = new TestTable().numbers({ heroDraw: 0, marshalDraw: 0 }).hero("doc");
    const card = await table.deed({ deed: "startSession", actors: ["doc"] });
    expect(card.state.lines).toEqual([{ say: "noDraw", details: {} }]);
  });

  test("one cashed on the sheet fetches the table's rate", async () => {
    const table = new TestTable().numbers({ redBounty: 7 }).hero("doc", { chips: { red: 1 } });
    const card = await table.deed({ deed: "cashChip", actor: "doc", color: "red" });
    expect([table.documents.record("doc").bounty, card.state.lines[0].details.count]).toEqual([7, 7]);
  });

  test("a hero cashes down to the table's limit, and the card keeps what each chip fetched", async () => {
    const table = new TestTable().numbers({ chipsKept: 2, whiteBounty: 4 }).hero("doc", { chips: { white: 5 } });
    const card = await table.open("cashOut", { actor: "doc" }, [], { by: MARSHAL });
    await card.press("white");
    table.numbers({ whiteBounty: 10 });
    await card.press("accept");
    expect([table.chips("doc"), table.documents.record("doc").bounty]).toEqual([{ white: 2 }, 24]);
    expect(bountyPaid(card.state)).toBe(24);
  });

  test("a card that does not say what its chips fetched was paid by the book", () => {
    expect(bountyPaid({ actor: "doc", cashed: ["white", "legend"], done: true })).toBe(6);
  });
});

describe("the Grit limit", () => {
  const award = (table: TestTable, grit = 1) => table.deed({ deed: "award", actors: ["doc"], grit });

  test("when raised, lets awards and rolls pass 5", async () => {
    const table = new TestTable().numbers({ gritLimit: 8 }).hero("doc", { grit: 5, aptitudes: { guts: 1 } });
    await award(table, 6);
    const { modifiers } = poolFor(table.character("doc"), { what: "guts" }, table.documents.world());
    expect(modifiers).toEqual([{ source: "grit", value: 8 }]);
  });

  test.each([0, 3])("when lowered to %i, takes nothing from a hero above it and gives no more", async (gritLimit) => {
    const table = new TestTable().numbers({ gritLimit }).hero("doc", { grit: 4 });
    const card = await award(table);
    await table.open("grave", { actor: "doc", event: "rise" }, [], { by: MARSHAL });
    expect([table.character("doc").grit, card.state.lines[0].say]).toEqual([4, "gritFull"]);
  });

  test("a hero above it loses one point at a time, and Undo gives that back", async () => {
    const table = new TestTable().hero("doc", { grit: 4 });
    await table.open("grave", { actor: "doc", event: "rise" }, [], { by: MARSHAL });
    table.numbers({ gritLimit: 2 });
    const card = await table.open("grave", { actor: "doc", event: "release" }, [], { by: MARSHAL });
    expect(table.character("doc").grit).toBe(4);
    await card.undo();
    expect(table.character("doc").grit).toBe(5);
  });

  test("bounds the sheet, a macro's actor and an import", () => {
    const typed = (text: string, grit: number, gritLimit: number) =>
      readActorField("system.grit", text, { grit }, own({ gritLimit }));
    expect([typed("8", 0, 8), typed("4", 5, 2)]).toEqual([{ "system.grit": 8 }, { "system.grit": 4 }]);
    expect([typed("9", 0, 8).refused, typed("3", 1, 2).refused]).toEqual(["outOfRange", "outOfRange"]);
    const spec = { type: "hero", name: "Doc", grit: 7 };
    expect(readActorSpec(spec, own({ gritLimit: 7 })).system.grit).toBe(7);
    const plans = [8, 3].map((gritLimit) => planned(read(`${TRAITS_ONLY}Grit: 7`), [], own({ gritLimit })));
    expect(plans.map((plan) => [plan.data.system.grit, said(plan)])).toEqual([
      [7, []],
      [3, ["gritLimit | 7 | 3"]],
    ]);
  });
});

describe("Bounty prices", () => {
  const hex = { name: "Hunch", type: "hex", system: {} };
  const claws = { name: "Claws", type: "harrowedPower", system: { level: 2 } };

  function buyer() {
    const table = new TestTable().hero("doc", { aptitudes: { guts: 4, dodge: 5, "shootin:pistol": 2 } });
    const held = ["Yeller", "Sand", "Arcane Background: Huckster"].map((name) => ({ ...catalog[name], _id: name }));
    return { ...table.documents.record("doc"), harrowed: { risen: true }, items: [...held, { ...claws, _id: "c" }] };
  }

  test.each([
    ["aptitudePrice", { buy: "aptitude", what: "guts" }, 5],
    ["highAptitudePrice", { buy: "aptitude", what: "dodge" }, 6],
    ["concentrationPrice", { buy: "aptitude", what: "shootin:rifle" }, 1],
    ["traitLevelPrice", { buy: "traitLevel", what: "vigor" }, 3],
    ["dieTypePrice", { buy: "dieType", what: "vigor" }, 8],
    ["edgePrice", { buy: "edge", item: catalog.Brave }, 2],
    ["edgePrice", { buy: "rank", what: "Sand" }, 1],
    ["buyOffPrice", { buy: "buyOff", what: "Yeller" }, 5],
    ["powerPrice", { buy: "power", item: hex }, 1],
    ["harrowedPowerPrice", { buy: "power", item: { ...claws, name: "Ghost" } }, 1],
    ["harrowedLevelPrice", { buy: "powerLevel", what: "c" }, 3],
  ])("%s is what purchase %# costs", (id, order, times) => {
    expect(termsFor(buyer(), order, own({ [id]: 11 })).price).toBe(11 * times);
  });

  test("a refund gives back what was paid, whatever the price is now", async () => {
    const table = new TestTable().numbers({ aptitudePrice: 4 }).hero("doc", { bounty: 10 });
    const order = { buy: "aptitude", what: "guts" };
    await table.open("career", { actor: "doc", event: "buy", order, id: "p", at: 0 });
    expect(table.documents.record("doc").bounty).toBe(6);
    table.numbers({ aptitudePrice: 9 });
    await table.open("career", { actor: "doc", event: "refund", id: "p" });
    expect(table.documents.record("doc").bounty).toBe(10);
  });
});

describe("starting cash", () => {
  const cards = "3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S".split(" ").map((card) => ({ card }));
  const blank = suggestSeats(draftOf(cards), "scout");
  const taking = (numbers, ...names: string[]) =>
    names.reduce((draft, name) => stepPick(draft, name, 1, catalog, numbers), blank);

  test.each([
    [1000, 800],
    [100, 0],
  ])("of $%i leaves a hero with Poverty $%i", (startingCash, left) => {
    const numbers = own({ startingCash });
    expect(budgetOf(taking(numbers, "Poverty"), catalog, numbers).cashLeft).toBe(left);
  });

  test("when lowered, leaves a draft its gear, and bars only more spending and the finish", () => {
    const [draft, numbers] = [taking(BOOK_NUMBERS, "Colt Army", "Colt Army"), own({ startingCash: 15 })];
    const faults = (of) => excessesOf(of, catalog, numbers).map(({ refused }) => refused);
    expect(faults(draft)).toEqual(["cashShort"]);
    expect(stepPick(draft, "Canteen", 1, catalog, numbers).refused).toBe("cashShort");
    expect(stepPick(draft, "Brave", 1, catalog, numbers).picks).toHaveLength(2);
    expect(faults(stepPick(draft, "Colt Army", -1, catalog, numbers))).toEqual([]);
  });

  test("is what a finished hero has left", async () => {
    const table = new TestTable().numbers({ startingCash: 300.5 }).hero("doc", { draft: blank });
    await table.open("career", { event: "finish", actor: "doc", catalog, stem: "abcdefghijkl", occupation: "" });
    expect(table.documents.record("doc").cash).toBe(300.5);
  });
});
