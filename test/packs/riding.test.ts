import { expect, it } from "vitest";
import { figure } from "../../src/rules/deadlands/core/character.ts";
import { poolFor, totalModifier } from "../../src/rules/deadlands/core/pool.ts";
import { formatTrait } from "../../src/rules/deadlands/core/traits.ts";
import { effectOfItem } from "../../src/rules/deadlands/happenings/items.ts";
import { readPack } from "../../tools/build/packs/index.ts";
import { addHorse, mount } from "../support/riding.ts";
import { TestTable } from "../support/table.ts";
import { context } from "./context.ts";
import { folk } from "./starters.ts";

const abilities = await readPack({ name: "abilities", path: "packs/abilities", type: "Item" }, context);
const vehicles = await readPack({ name: "vehicles", path: "packs/vehicles", type: "Actor" }, context);
const horse = folk.find(({ name }) => name === "Horse");

function horseThatIs(...qualities: string[]) {
  const items = qualities.map((quality) => abilities.find(({ name }) => name === `${quality} Horse`));
  const figures = figure(horse.system, items.map(effectOfItem), { wounds: "classic" });
  const dice = Object.fromEntries(Object.entries(figures.traits).map(([id, trait]) => [id, formatTrait(trait)]));
  return { ...figures, ...dice };
}

it("has the book's horse", () => {
  expect(horseThatIs()).toMatchObject({
    ...{ deftness: "1d4", nimbleness: "2d12", strength: "2d10", quickness: "1d8", vigor: "2d10" },
    ...{ cognition: "2d6", knowledge: "1d6", mien: "1d6", smarts: "1d6", spirit: "1d4" },
    ...{ pace: 20, size: 10, wind: { max: 14 } },
  });
  const levels = Object.entries(horse.system.aptitudes).map(([key, { level }]) => [key, level]);
  expect(Object.fromEntries(levels)).toEqual({ "fightin:brawlin": 1, swimmin: 4, guts: 2, overawe: 1 });
  expect(horse.items[0].system.damage).toBe("STR+2d6");
});

it.each([
  ["Brave", { spirit: "2d8" }],
  ["Fast", { pace: 24 }],
  ["Strong", { strength: "3d12" }],
  ["Tough", { vigor: "2d12" }],
  ["Surly", { modifiers: [] }],
])("makes a %s horse of it", (quality, figures) => {
  expect(horseThatIs(quality)).toMatchObject(figures);
});

it("gives a brave horse guts 4, and a smart one's rider +2 while mounted", async () => {
  const table = new TestTable().hero("doc", { aptitudes: { horseRidin: 2 } });
  addHorse(table, "horse", "doc", { modifiers: horseThatIs("Brave", "Smart").modifiers });
  const pool = (id: string, what: string) => poolFor(table.character(id), { what }, table.documents.world());
  expect(pool("horse", "guts")).toMatchObject({ count: 4, sides: 8 });
  expect(totalModifier(pool("doc", "horseRidin"))).toBe(0);
  await mount(table, "doc", "horse");
  expect(["horseRidin", "nimbleness"].map((what) => totalModifier(pool("doc", what)))).toEqual([2, 0]);
});

it("has three vehicles, which say whose their figures are, and have a square for each seat", () => {
  expect(vehicles.map(({ name }) => name).sort()).toEqual(["Rail Car", "Stagecoach", "Wagon"]);
  for (const { system, prototypeToken: token } of vehicles) {
    expect(system.notes).toContain("our own");
    expect(token.width * token.height).toBeGreaterThanOrEqual(system.ride.seats);
    expect(token).toMatchObject({ disposition: 0, bar1: { attribute: "durability" } });
  }
});
