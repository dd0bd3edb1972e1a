import fc from "fast-check";
import { expect, test } from "vitest";
import { listOn, SHELVES, shelve } from "../../src/table/shelves.ts";
import { listIn, slotChanges } from "../../src/table/slots.ts";
import { viaJson } from "../support/documents.ts";

const list = fc.array(fc.record({ id: fc.nat(30).map(String), value: fc.nat(1) }), { maxLength: 45, size: "max" });
const lastOf = (count: number) => Array.from({ length: count }, (_, id) => ({ id: String(id) })).slice(-40);
const bare = () => ({ shelves: Array.from({ length: SHELVES }, () => ({})), loose: undefined });

test("slots hold any list after any other, in order, even with an id twice", () => {
  fc.assert(
    fc.property(fc.array(list), (lists) => {
      const slots = {};
      for (const wanted of lists) {
        Object.assign(slots, viaJson(slotChanges(slots, wanted)));
        expect(listIn(slots)).toEqual(wanted);
      }
    }),
    { seed: 1877 },
  );
});

test("a new entry takes the slot of the one that it pushes out, and no other is sent", () => {
  const slots = {};
  for (let count = 1; count <= 200; count++) {
    const changes = slotChanges(slots, lastOf(count));
    expect(Object.values(changes)).toEqual([[count, { id: String(count - 1) }]]);
    Object.assign(slots, changes);
  }
  expect(Object.keys(slots)).toHaveLength(40);
});

test("a slot that holds no pair is empty", () => {
  expect(listIn({ s0: null, s1: "junk", s2: [], s3: {}, s4: [1, { id: "a" }] })).toEqual([{ id: "a" }]);
});

test("whichever writes fail, a shelved list is the last whose own write did not", () => {
  const fates = fc.array(fc.boolean(), { minLength: SHELVES, maxLength: SHELVES });
  const write = fc.record({ wanted: fc.option(list, { freq: 2 }), own: fc.boolean(), fates, reset: fc.nat(9) });
  fc.assert(
    fc.property(fc.array(write, { maxLength: 30, size: "max" }), (writes) => {
      const saved = bare();
      let held = [];
      for (const { wanted, own, fates: landed, reset } of writes) {
        // The setting has been deleted or replaced, and its shelves have not.
        if (reset === 0) [saved.loose, held] = [undefined, []];
        const { loose, shelves } = shelve(saved, wanted ?? held);
        for (const [shelf, slots] of shelves) if (landed[shelf]) saved.shelves[shelf] = viaJson(slots);
        expect(listOn(saved)).toEqual(held);
        if (own) [saved.loose, held] = [viaJson(loose), wanted ?? held];
        expect(listOn(saved)).toEqual(held);
      }
    }),
    { seed: 1877 },
  );
});

test("adding to a shelved list sends four entries at most", () => {
  const saved = bare();
  for (let count = 1; count <= 200; count++) {
    const { loose, shelves } = shelve(saved, lastOf(count));
    expect([loose, ...shelves.values()].flatMap(Object.keys).length).toBeLessThanOrEqual(4);
    for (const [shelf, slots] of shelves) saved.shelves[shelf] = slots;
    saved.loose = loose;
  }
});
