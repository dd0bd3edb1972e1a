import { describe, expect, test } from "vitest";
import { poolFor, totalModifier } from "../../../../src/rules/deadlands/core/pool.ts";
import { frighten, GREENHORN } from "../../../support/fright.ts";
import { TestTable } from "../../../support/table.ts";

const MINOR = { kind: "phobia", severity: "minor", event: "Wendigo" };
const MAJOR = { ...MINOR, severity: "major" };
const DEFECT = { kind: "defect", event: "Wendigo" };
const WEAK = ["weakInTheKnees", "fleeing"];

/** What each row does before any follow-up roll. `wind` is its number of Wind dice. */
const ROWS = [
  { row: "uneasy", totals: [1, 3], conditions: ["lostCard"] },
  { row: "queasy", totals: [4, 6], conditions: ["lostCard", "queasy"], penalty: -2 },
  { row: "willies", totals: [7, 9], wind: 1, conditions: ["lostTurn", "willies"], penalty: -2 },
  { row: "heebieJeebies", totals: [10, 12], wind: 1, conditions: ["lostTurn", "heebieJeebies"], penalty: -2 },
  { row: "weakInTheKnees", totals: [13, 15], wind: 1, conditions: WEAK, penalty: -2 },
  { row: "deadFaint", totals: [16, 18], wind: 3 },
  { row: "minorPhobia", totals: [19, 21], wind: 1, conditions: WEAK, penalty: -2, items: [MINOR] },
  { row: "majorPhobia", totals: [22, 24], wind: 1, conditions: WEAK, penalty: -2, items: [MAJOR] },
  { row: "corporealAlteration", totals: [25, 27], wind: 1, conditions: WEAK, penalty: -2, items: [MINOR, DEFECT] },
  { row: "shakes", totals: [28, 30], wind: 1, conditions: WEAK, penalty: -2, items: [MAJOR], waits: true },
  { row: "heartAttack", totals: [31, 35], waits: true },
  { row: "corporealAging", totals: [36, 75], waits: true, years: 1 },
];

describe.each(ROWS)("$row", ({ row, totals, wind = 0, conditions = [], penalty = 0, items = [], waits, years = 0 }) => {
  test.each(totals)("comes of a total of %i", async (total) => {
    const table = new TestTable().hero("doc", { ...GREENHORN, age: 30 });
    const card = await frighten(table, "doc", total, Array(wind).fill(4));
    const doc = table.character("doc");
    expect({
      row: card.outcome.scart,
      wind: doc.wind.value,
      conditions: table.conditions("doc"),
      penalty: totalModifier(poolFor(doc, { what: "deftness" }, table.documents.world()) as never),
      items: table.items("doc"),
      age: table.documents.record("doc").age,
      done: card.done,
    }).toEqual({ row, wind: 20 - 4 * wind, conditions, penalty, items, age: 30 + years, done: !waits });
  });
});

test.each([13, 19, 22, 25, 28])("a total of %i at a grotesque scene sickens instead of routing", async (total) => {
  const table = new TestTable().hero("doc", GREENHORN);
  await frighten(table, "doc", total, [1], "grotesque");
  expect(table.conditions("doc")).toEqual(["weakInTheKnees", "sick"]);
});

test("lost cards add up, and a second fright of one kind does not", async () => {
  const table = new TestTable().hero("doc", GREENHORN);
  await frighten(table, "doc", 4);
  await frighten(table, "doc", 4);
  expect(table.conditions("doc").sort()).toEqual(["lostCard", "lostCard", "queasy"]);
});

test("a Legend chip rerolls the Scart dice, and nothing lands until they stand", async () => {
  const table = new TestTable().hero("doc", { ...GREENHORN, chips: { legend: 2 } });
  const card = await frighten(table, "doc", 22);
  expect([card.outcome.scart, card.buttons(), table.items("doc")]).toEqual(["majorPhobia", ["reroll", "accept"], []]);
  await card.press("reroll", [3, 4]);
  await card.press("accept", [5]);
  expect(table.character("doc").wind.value).toBe(20);
  await card.press("reroll", [1]);
  expect([card.outcome.scart, card.done, table.chips("doc"), table.items("doc")]).toEqual(["willies", true, {}, []]);
  expect(table.character("doc").wind.value).toBe(19);
});
