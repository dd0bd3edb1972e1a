import { expect, test } from "vitest";
import { readTn } from "../../../../src/rules/deadlands/core/target-numbers.ts";

test.each([
  ["Foolproof", 3],
  ["fair", 5],
  [" ONEROUS ", 7],
  ["Hard", 9],
  ["Incredible", 11],
  ["Astounding", 13],
  ["8", 8],
  [0, 0],
  ["−1", -1],
  ["Hard (9)", 9],
  ["onerous 7", 7],
  ["TN 9", 9],
  ["tn11", 11],
  ["TN: 15", 15],
])("%j is TN %i", (typed, tn) => {
  expect(readTn(typed)).toBe(tn);
});

test.each([
  ["", "blank"],
  [undefined, "blank"],
  ["tough", "notWhole"],
  ["Hard (7)", "notWhole"],
  ["5.5", "notWhole"],
  ["TN", "notWhole"],
])("%j is refused as %s", (typed, refused) => {
  expect(readTn(typed)).toMatchObject({ refused, details: { field: "tn" } });
});
