import { expect, test } from "vitest";
import { added, readDollars, readSum, sharesOf } from "../../../src/rules/shared/money.ts";

test.each([
  ["12", 12],
  [" $1,200.50 ", 1200.5],
  [".25", 0.25],
  ["25¢", 0.25],
  ["5 $", 5],
  ["１２", 12],
  [0.1 + 0.2, 0.3],
])("%j is %d dollars", (typed, dollars) => expect(readDollars(typed, "cash")).toBe(dollars));

test.each(["ten", "1,20", "1.234", "-5", 0.001, Number.NaN, {}, "1e3"])("%j is not an amount", (typed) =>
  expect(readDollars(typed, "cash")).toMatchObject({ refused: "notMoney" }),
);

test.each([
  ["-15", -15, true],
  ["− $15", -15, true],
  ["$-15", -15, true],
  ["+2.50", 2.5, true],
  ["-15 - 2.25 + 50c", -16.75, true],
  ["237-15", 222, false],
  ["$1,000 + 0.1 + 0.2", 1000.3, false],
])("the sum %j comes to %d", (typed, total, isChange) => expect(readSum(typed, "cash")).toEqual({ total, isChange }));

test.each(["15-", "--3", "3*4", "-"])("%j is not a sum, and is quoted whole", (value) =>
  expect(readSum(value, "cash")).toEqual({ refused: "notMoney", details: { field: "cash", value } }),
);

test("shares differ by a cent at most, and add up to the whole", () => {
  expect(sharesOf(100, 3)).toEqual([33.34, 33.33, 33.33]);
  expect(added(...sharesOf(0.05, 7))).toBe(0.05);
});
