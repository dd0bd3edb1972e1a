import { expect, test } from "vitest";
import { roundsIn } from "../../../../src/rules/deadlands/core/arms.ts";
import { Gunfight } from "../../../support/gunfight.ts";
import { refusalOf } from "../../../support/table.ts";

/** Doc's .44 is empty. Each box is what it fits, the rounds left in the open one of 20, and how many there are. */
function outfitted(boxes: [string, number, number][], doc = {}) {
  const table = new Gunfight("classic", doc);
  Object.assign(table.carried("colt"), { calibre: ".44", shots: { value: 0, max: 6 } });
  for (const [index, [fits, value, quantity]] of boxes.entries()) {
    const id = `doc/box${index}`;
    table.documents.records.set(id, { record: { id, fits, quantity, shots: { value, max: 20 } }, receipts: [] });
  }
  return {
    table,
    reload: (method?: string, faces: number[] = []) =>
      table.open("reload", { actor: "doc", weapon: "doc/colt", method }, faces),
    counts: () => [
      table.carried("colt").shots.value,
      ...boxes.map((_, index) => roundsIn(table.carried(`box${index}`))),
    ],
  };
}

test.each([
  ["pistol, rifle", 14],
  ["44", 14],
  ["Colt", 14],
  ["shotgun; .45", 20],
  ["", 20],
])("a full reload leaves a box for %j with %i", async (fits, left) => {
  const { reload, counts } = outfitted([[fits, 20, 1]]);
  await reload();
  expect(counts()).toEqual([6, left]);
});

test("a reload opens the next box and the next item, and undo puts every round back", async () => {
  const { table, reload, counts } = outfitted([
    ["pistol", 1, 1],
    ["pistol", 2, 2],
  ]);
  const card = await reload();
  expect([counts(), table.carried("box1").quantity]).toEqual([[6, 0, 17], 1]);
  await card.undo();
  expect(counts()).toEqual([0, 1, 22]);
});

test("the last rounds go in, then a reload is refused until a box is bought", async () => {
  const { table, reload, counts } = outfitted([["pistol", 4, 1]]);
  await reload();
  expect([counts(), await refusalOf(reload())]).toEqual([[4, 0], "noAmmunition"]);
  table.carried("box0").quantity = 1;
  await reload();
  expect(counts()).toEqual([6, 18]);
});

test("chips on a speed-load take more rounds, as far as there are any, and a reroll gives them back", async () => {
  const { reload, counts } = outfitted([["pistol", 2, 1]], {
    aptitudes: { speedLoad: 1 },
    chips: { blue: 1, legend: 1 },
  });
  const card = await reload("speedLoad", [5]);
  expect(counts()).toEqual([1, 1]);
  await card.press("blue", [9]);
  expect(counts()).toEqual([2, 0]);
  await card.press("reroll", [3]);
  expect(counts()).toEqual([1, 1]);
});

test("a bow takes an arrow for each shot, and a weapon with no calibre takes no cartridges", async () => {
  const { table, counts } = outfitted([
    ["bow", 1, 1],
    ["pistol", 20, 1],
  ]);
  table.weapon("doc", "bow", { aptitude: "bow", damage: "STR+1d6", rangeIncrement: 10 });
  await table.attack("bow", [1]);
  expect(await refusalOf(table.attack("bow", []))).toBe("noAmmunition");
  table.carried("lightning").shots.value = 0;
  await table.open("reload", { actor: "doc", weapon: "doc/lightning" });
  expect([counts(), table.carried("lightning").shots.value]).toEqual([[0, 0, 20], 6]);
});
