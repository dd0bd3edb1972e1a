import { describe, expect, it } from "vitest";
import { readDamage } from "../../src/rules/deadlands/wounds/damage.ts";
import { isRefusal } from "../../src/rules/shared/refusal.ts";
import { creatures, folk } from "./starters.ts";

it("offers 35 creatures and 18 kinds of folk and animal, each with a name and a picture of its own", () => {
  expect([creatures.length, folk.length]).toEqual([35, 18]);
  for (const field of ["name", "img"])
    expect(new Set([...creatures, ...folk].map((each) => each[field])).size).toBe(53);
});

it("covers every row of the Terror Table, and frightens nobody with folk or animals", () => {
  expect(new Set(creatures.map(({ system }) => system.terror))).toEqual(new Set([3, 5, 7, 9, 11, 13]));
  expect(folk.filter(({ system }) => system.terror)).toEqual([]);
});

it.each([
  ["Vampire in Company", 5, 1],
  ["Harrowed Drifter", 5, 1],
  ["Jackalope", 7, 0.5],
  ["Mad Grizzly", 7, 2],
  ["Prairie Tick", 7, 0.5],
  ["Ghost", 9, 1],
  ["Vampire", 9, 1],
  ["Walking Dead", 9, 1],
  ["Werewolf", 9, 1],
  ["Vampire Lord", 11, 1],
  ["Wendigo", 11, 2],
])("gives %s the Terror Table's TN of %i, and a token %d squares wide", (name, terror, width) => {
  expect(creatures.find((each) => each.name === name)).toMatchObject({ system: { terror }, prototypeToken: { width } });
});

describe.each([...creatures, ...folk])("$name", ({ system, items, prototypeToken }) => {
  it("has attacks that it is trained in, and a line on how to run it", () => {
    // What a store has for sale has a price.
    const isStock = (item) => system.counter.open === "store" && item.system.price > 0;
    const weapons = items.filter((item) => item.type === "weapon" && !isStock(item));
    expect(weapons).not.toEqual([]);
    for (const weapon of weapons) {
      expect(system.aptitudes[weapon.system.aptitude]?.level).toBeGreaterThan(0);
      expect(isRefusal(readDamage(weapon.system.damage))).toBe(false);
    }
    expect(system.notes).toMatch(/<p>To run (it|him|them):/);
  });

  it("has unlinked, hostile, numbered tokens with a Wind bar", () => {
    const token = { actorLink: false, disposition: -1, appendNumber: true, bar1: { attribute: "wind" } };
    expect(prototypeToken).toMatchObject(token);
  });
});
