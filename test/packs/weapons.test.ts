import { expect, test } from "vitest";
import { readPack } from "../../tools/build/packs/index.ts";
import { MARSHAL, TestTable } from "../support/table.ts";
import { context } from "./context.ts";

const weapons = await readPack({ name: "weapons", path: "packs/weapons", type: "Item" }, context);
const named = (name) => weapons.find((weapon) => weapon.name === name).system;

test.each([
  ["Colt Army", 6, 1, "3d6", 10, 12],
  ["Colt Navy", 6, 1, "2d6", 10, 10],
  ["Colt Peacemaker", 6, 1, "3d6", 10, 15],
  ["Peacemaker, double-action", 6, 2, "3d6", 10, 15],
  ["Colt Lightning", 6, 2, "2d6", 10, 13],
  ["Colt Thunderer", 6, 2, "2d6", 10, 14],
  ["Derringer", 2, 2, "3d6", 5, 8],
  ["Rupertus pepperbox", 8, 1, "2d4", 5, 6],
  ["Spencer carbine", 7, 1, "4d8", 15, 15],
  ["Winchester '73", 15, 1, "4d8", 20, 25],
  ["Winchester '76", 15, 1, "4d8+2", 20, 40],
  ["Sharps Big 50", 1, 1, "4d10", 20, 20],
  ["Springfield", 1, 1, "5d8", 20, 8],
  ["Single-barrel shotgun", 1, 1, "by range", 10, 25],
  ["Double-barrel shotgun", 2, 2, "by range", 10, 35],
  ["Scattergun", 2, 2, "by range", 5, 35],
  ["Gatling pistol", 12, 3, "3d6", 10, 800],
  ["Gatling gun", 45, 3, "3d8", 20, 1500],
])("%s comes loaded, with the book's figures", (name, max, rateOfFire, damage, rangeIncrement, price) => {
  expect(named(name)).toMatchObject({ shots: { value: max, max }, rateOfFire, damage, rangeIncrement, price });
});

test.each([
  ["Brass knuckles", 0, "STR+1d4", null, 1],
  ["Small club", 0, "STR+1d4", null, 0],
  ["Large club", 1, "STR+1d6", null, 0],
  ["Knife", 1, "STR+1d4", null, 2],
  ["Bowie knife", 1, "STR+1d6", 5, 4],
  ["Tomahawk", 0, "STR+2d6", null, 3],
  ["Saber", 2, "STR+2d8", null, 15],
  ["Whip", 1, "STR+1d4", null, 10],
  ["Spear", 3, "STR+2d6", 5, 3],
  ["Bow", 0, "STR+1d6", 10, 3],
  ["Dynamite", 0, "3d20", 5, 3],
])("%s has the book's figures", (name, defensiveBonus, damage, rangeIncrement, price) => {
  expect(named(name)).toMatchObject({ defensiveBonus, damage, rangeIncrement, price });
});

test("every weapon is described, and can hurt somebody as it comes", async () => {
  for (const { name, system } of weapons) {
    const table = new TestTable().hero("doc").extra("bandit").weapon("doc", name, system);
    table.documents.record(`doc/${name}`).reliability = null;
    const spec = { actor: "doc", weapon: `doc/${name}`, targets: ["bandit"], options: { modifier: 4 } };
    const card = await table.open(system.burstRadius ? "blast" : "attack", spec, system.burstRadius ? [5] : [5, 5]);
    await card.press("accept", "random", { by: MARSHAL });
    const wounds = system.burstRadius ? card.state.wounds : table.followOns(card);
    expect([name, wounds.length > 0, system.description.length > 40]).toEqual([name, true, true]);
  }
});
