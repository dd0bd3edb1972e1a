import { expect, test } from "vitest";
import { readActors } from "../../src/import/read.ts";
import { planned, said, TRAITS_ONLY } from "./reading.ts";
import { stock } from "./stock.ts";

/** Plans a paste after the Marshal has corrected the items of these names. */
function correct(text: string, changes: Record<string, string>) {
  const [profile] = readActors(TRAITS_ONLY + text);
  const { entries } = planned(profile, stock);
  const corrections = Object.fromEntries(
    entries.flatMap(({ id, name }) => (name in changes ? [[id, changes[name]]] : [])),
  );
  expect(Object.keys(corrections)).toHaveLength(Object.keys(changes).length);
  return planned({ ...profile, corrections }, stock);
}

test("an Edge that is made a Hindrance keeps its points and its remark, and is no longer a guess", () => {
  const plan = correct("Edges and Hindrances: Gout 2 - worse in the wet", { Gout: "hindrance" });
  expect([plan.data.items, plan.notices]).toMatchObject([
    [{ type: "hindrance", system: { points: 2, description: "worse in the wet" } }],
    [],
  ]);
});

test("figures that the new kind has no place for stay as the printed words", () => {
  const { items } = correct("Special Abilities:\nRoar: 3d10", { Roar: "ability" }).data;
  expect(items).toMatchObject([{ type: "ability", system: { description: "Roar: 3d10" } }]);
  expect(items[0].system.damage).toBeUndefined();
});

test("an item is read again as its new kind", () => {
  const plan = correct("Special Abilities:\nBoiling Blood: 2d6 damage to all nearby\nEdges: Fearless 2", {
    "Boiling Blood": "weapon",
    Fearless: "ability",
  });
  expect(plan.data.items).toMatchObject([
    { name: "Fearless", type: "ability", system: { happenings: [{ consequences: [{ effect: "fearless" }] }] } },
    { name: "Boiling Blood", type: "weapon", system: { damage: "2d6" } },
  ]);
});

test("gear that was taken for a weapon can be plain gear", () => {
  expect(correct("Gear: Toy pistol", { "Toy pistol": "gear" })).toMatchObject({
    data: { items: [{ type: "gear" }] },
    notices: [],
  });
});

test("a dropped item is listed with its words, and can still be brought back", () => {
  const plan = correct("Head armor: 2\nGear: Two Henry rifles, kettle\nHexes: Zap", {
    armor: "dropped",
    "Henry rifle": "dropped",
    "Arcane Background: Huckster": "dropped",
  });
  expect(plan.data.items.map(({ name }) => name)).toEqual(["Kettle", "Zap"]);
  expect(said(plan)).toEqual(["dropped | Two Henry rifles", "dropped | Head armor: 2", "blankPowers | Zap"]);
  expect(plan.entries.filter(({ dropped }) => dropped).map(({ kind }) => kind)).toEqual(["gear", "armor", "edge"]);
});

test("a power of another kind keeps what it does, and brings that kind's Edge", () => {
  const { items } = correct("Zap\nTN: 5\nSpeed: 1\nRange: Touch\nThe target takes 2d6 damage.", { Zap: "favor" }).data;
  expect(items).toMatchObject([
    { type: "favor", system: { speed: "1", happenings: [{ consequences: [{ amount: "2d6" }] }] } },
    { system: { background: "shaman" } },
  ]);
});
