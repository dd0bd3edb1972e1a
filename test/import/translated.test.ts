import { expect, test } from "vitest";
import { planActor } from "../../src/import/actor.ts";
import { Shelf } from "../../src/import/shelf.ts";
import { originalNameOf, translatedFrom } from "../../src/rules/shared/names.ts";
import { planned, read, TRAITS_ONLY } from "./reading.ts";
import { stock as english } from "./stock.ts";

const translated = english.map((entry, index) => ({ ...entry, ...translatedFrom(entry.name, `第${index}`) }));
const bring = (lines: string, stock) => planned(read(TRAITS_ONLY + lines), stock).data.items;

test.each([
  "Gear: two Colt Peacemakers, a Winchester ’73 rifle, 2 sticks of dynamite, rope",
  "Hindrances: Bad eyes -5, Yeller (snakes) -5\nEdges: Nerves of steel 1",
  "Edges: Arcane background: mad scientist 3",
])("“%s” finds the same entries in translated compendia", (lines) => {
  const items = bring(lines, translated);
  const figures = (item) => ({ name: originalNameOf(item), system: item.system });
  expect(items.map(figures)).toEqual(bring(lines, english).map(figures));
  expect(items.filter(({ name }) => !name.startsWith("第"))).toEqual([]);
});

test("a weapon that only borrows an entry's figures is not that entry", () => {
  const [henry] = bring("Gear: Henry rifle", translated);
  expect([henry.name, originalNameOf(henry), henry.system.damage]).toEqual(["Henry rifle", "Henry rifle", "4d8"]);
});

test("a background's Edge is found when the language file and the compendium call it differently", () => {
  const shelf = new Shelf(translated);
  const outfitter = { stock: (item) => shelf.find(item), word: () => "Savant fou", html: () => "", gritLimit: 5 };
  const { items } = planActor(read(`${TRAITS_ONLY}Edges: Arcane background: mad scientist 3`), outfitter).data;
  expect(items.map(originalNameOf)).toEqual(["Arcane Background: Mad Scientist"]);
});
