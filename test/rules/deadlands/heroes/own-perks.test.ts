import { expect, test } from "vitest";
import { BOOK_NUMBERS } from "../../../../src/rules/deadlands/core/table-numbers.ts";
import { budgetOf } from "../../../../src/rules/deadlands/heroes/budget.ts";
import { stepPick, writePerk } from "../../../../src/rules/deadlands/heroes/choices.ts";
import { draftOf, itemsOf } from "../../../../src/rules/deadlands/heroes/draft.ts";
import { mostPoints } from "../../../../src/rules/deadlands/heroes/wares.ts";
import { catalog } from "../../../packs/items.ts";

const BLANK = draftOf([]);
const write = (draft, name: string, points: string, type = "hindrance") =>
  writePerk(draft, { type, name, points }, catalog, BOOK_NUMBERS);
const step = (draft, source: string, by: 1 | -1) => stepPick(draft, source, by, catalog, BOOK_NUMBERS);
const left = (draft) => budgetOf(draft, catalog, BOOK_NUMBERS).pointsLeft;

test.each([
  ["Heroic", "hindrance", 3, 3],
  ["Curious", "hindrance", 3, 3],
  ["Loyal", "hindrance", 3, 3],
  ["Enemy", "hindrance", 1, 5],
  ["Oath", "hindrance", 1, 5],
  ["Outlaw", "hindrance", 1, 5],
  ["Law Man", "edge", 1, 1],
  ["Law Man (sheriff)", "edge", 3, 3],
  ["Law Man (marshal or Ranger)", "edge", 5, 5],
])("%s is a %s of %i to %i points", (name, type, least, most) => {
  const item = catalog[name];
  expect([item.type, item.system.points, mostPoints(item)]).toEqual([type, least, most]);
});

test("a Hindrance of the player's own earns its points, and an Edge costs them", () => {
  const hindered = write(BLANK, "  Owes the  Bank ", "3 points");
  const both = write(hindered, "Cousin in Congress", "2", "edge");
  expect([left(BLANK), left(hindered), left(both)]).toEqual([12, 15, 13]);
  expect(itemsOf(both, catalog)).toEqual([
    { type: "hindrance", name: "Owes the Bank", system: { points: 3 } },
    { type: "edge", name: "Cousin in Congress", system: { points: 2 } },
  ]);
});

test("its points step up and down, and below 1 it is gone", () => {
  const draft = write(BLANK, "Debts", "1");
  const [{ source }] = draft.picks;
  expect([left(step(draft, source, 1)), step(draft, source, -1).picks]).toEqual([14, []]);
});

test.each([
  ["hindranceLimit", "Gout", "3"],
  ["outOfRange", "Gout", "6"],
  ["blank", " ? ", "1"],
  ["perkHeld", "DEBTS", "1"],
  ["perkOnShelf", "yeller", "1"],
  ["textTooLong", "x".repeat(61), "1"],
])("writing one is refused as %s", (reason, name, points) => {
  const draft = write(step(BLANK, "Heroic", 1), "Debts", "5");
  expect(write(draft, name, points)).toMatchObject({ refused: reason });
});
