import fc from "fast-check";
import { expect, test } from "vitest";
import { holdsReceipts, shortened } from "../../src/table/card.ts";
import { diff, isSame, setAt, takeBack } from "../../src/table/edits.ts";
import { viaJson } from "../support/documents.ts";

test("edits name the values that differ, with a short array as one value", () => {
  expect(diff({ a: { b: 1, c: 2 }, list: [1], gone: 0 }, { a: { b: 1, c: null }, list: [1, 2] })).toEqual([
    { path: ["a", "c"], before: 2, after: null },
    { path: ["list"], before: [1], after: [1, 2] },
    { path: ["gone"], before: 0 },
  ]);
  expect(isSame([{ a: 1, b: 2 }], [{ b: 2, a: 1 }])).toBe(true);
});

test("any record's edits can be stored, and take it back", () => {
  const key = fc.constantFrom("a", "b", "c");
  const long = fc.array(key.map((letter) => letter.repeat(100)));
  const record = fc.dictionary(
    key,
    fc.oneof(fc.nat(2), fc.constant(null), fc.array(key), long, fc.dictionary(key, fc.nat(2))),
  );
  fc.assert(
    fc.property(record, record, (before, after) => {
      const undone = viaJson(after);
      for (const edit of viaJson(diff(before, after))) expect(takeBack(undone, edit)).toBe(true);
      expect(undone).toEqual(viaJson(before));
    }),
    { seed: 1877 },
  );
});

const lines = (...ids: number[]) => ({ lines: ids.map((id) => ({ id, text: "x".repeat(100) })) });

test("an edit to a long array holds only the part that changed", () => {
  expect(diff(lines(1, 2, 3), lines(1, 4, 5, 3))).toMatchObject([
    { path: ["lines"], before: lines(2).lines, after: lines(4, 5).lines, splice: { at: 1 } },
  ]);
});

test("it is taken back only while all of the array is as it was left, whatever the order of its keys", () => {
  const [edit] = diff(lines(1, 2), lines(1, 2, 3));
  for (const changed of [lines(1, 2, 3, 4), lines(9, 2, 3), lines(1, 2, 9), lines(1, 2), { lines: 3 }, {}]) {
    const record = viaJson(changed);
    expect([takeBack(record, edit), record]).toEqual([false, changed]);
  }
  const reordered = { lines: lines(1, 2, 3).lines.map(({ id, text }) => ({ text, id })) };
  expect([takeBack(reordered, edit), reordered]).toEqual([true, lines(1, 2)]);
});

test("an older receipt is shortened once", () => {
  const edits = [
    { path: ["lines"], before: lines(1, 2).lines, after: lines(1, 2, 3).lines },
    { path: ["a"], after: { b: 1 } },
  ];
  const receipt = shortened({ edits });
  expect(receipt.edits).toEqual(diff(lines(1, 2), { ...lines(1, 2, 3), a: { b: 1 } }));
  expect(shortened(receipt)).toEqual(receipt);
});

test("a write has not taken until its receipt is saved, or for an undo, emptied", () => {
  const [done, undone, other] = [
    { id: "a", edits: [{}] },
    { id: "a", edits: [] },
    { id: "b", edits: [{}] },
  ];
  expect([holdsReceipts([done], [done, other]), holdsReceipts([done, other], [undone, other])]).toEqual([false, false]);
  expect(holdsReceipts([undone, other], [undone, other])).toBe(true);
});

test.each([[["__proto__"]], [["__proto__", "x"]], [["constructor", "prototype", "x"]], [["a", "b"]], [[]]])(
  "the path %j leads nowhere",
  (path) => {
    expect(setAt({}, path, 1)).toBe(false);
  },
);
