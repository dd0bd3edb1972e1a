import { describe, expect, test } from "vitest";
import { modifiersOf } from "../../src/import/items.ts";
import { STAND_INS } from "../../src/import/weapons.ts";
import { adjusted, alteredTraits } from "../../src/rules/deadlands/core/modifiers.ts";
import { planned, read, said, TRAITS_ONLY } from "./reading.ts";
import { stock } from "./stock.ts";

const bring = (lines: string) => planned(read(TRAITS_ONLY + lines), stock);

describe("gear, against our own compendia", () => {
  test.each([
    ["a Colt Peacemaker", "Colt Peacemaker", "3d6"],
    ["a Winchester ’73 rifle", "Winchester '73", "4d8"],
    [".44 Derringer", "Derringer", "3d6"],
    ["double-barreled shotgun", "Double-barrel shotgun", "by range"],
    ["Spencer rifle", "Spencer carbine", "4d8"],
    ["3 Bowie knives", "Bowie knife", "STR+1d6"],
    ["2 sticks of dynamite", "Dynamite", "3d20"],
    ["Colt Army (4d6)", "Colt Army", "4d6"],
  ])("%s is the %s", (gear, name, damage) => {
    const plan = bring(`Gear: ${gear}`);
    expect([plan.data.items, said(plan)]).toMatchObject([[{ name, type: "weapon", system: { damage } }], []]);
  });

  test("a weapon that is in none borrows the figures of its sort, and says so", () => {
    const plan = bring("Gear: Henry rifle, pistol (2d8), rifle shells");
    expect(plan.data.items).toMatchObject([
      { name: "Henry rifle", system: { aptitude: "shootin:rifle", damage: "4d8", rangeIncrement: 20 } },
      { name: "Pistol", system: { aptitude: "shootin:pistol", damage: "2d8", shots: { max: 6 } } },
      { name: "Rifle shells", type: "gear" },
    ]);
    expect(said(plan)).toEqual(["standIn | Henry rifle | Winchester '73", "standIn | Pistol | Colt Army"]);
  });

  test("every weapon that lends its figures exists", () => {
    expect(stock.map(({ name }) => name)).toEqual(expect.arrayContaining(STAND_INS.map(([, name]) => name)));
  });

  test("a body's own weapons are none of them", () => {
    expect(bring("Damage: Tail whip (STR+1d4), saber teeth (STR+1d8)").data.items).toMatchObject([
      { name: "Tail whip", system: { aptitude: "fightin:brawlin", hands: 0 } },
      { name: "Saber teeth", system: { aptitude: "fightin:brawlin", hands: 0 } },
    ]);
  });
});

describe("our own compendia", () => {
  const HEADINGS = { edge: "Edges", hindrance: "Hindrances", weapon: "Gear", armor: "Gear", gear: "Gear" };

  test("give each entry to a profile that names it", () => {
    // A comma in a list parts two things.
    const entries = stock.filter(({ type, name }) => type in HEADINGS && !name.includes(","));
    const brought = entries.map(({ type, name }) => bring(`${HEADINGS[type]}: ${name.toLowerCase()}`).data.items);
    expect(entries.length).toBeGreaterThan(80);
    expect(brought.map((items) => items.map(({ img, name }) => [img, name]))).toEqual(
      entries.map(({ img, name }) => [[img, name]]),
    );
  });

  test.each([
    ["Hindrances: Bad eyes -5", "Bad Eyes (severe)"],
    ["Hindrances: Bad eyes -3", "Bad Eyes"],
    ["Hindrances: Big 'un -2", "Big 'Un (huge)"],
    ["Hindrances: Loco -2 (talks to mules)", "Loco: talks to mules"],
    ["Edges: “the voice”: soothing 1", "The Voice (soothing)"],
    ["Gear: bedrolls", "Bedroll"],
  ])("give %j the entry %s", (line, name) => {
    expect(bring(line).data.items).toMatchObject([{ name, img: expect.any(String) }]);
  });

  test("give no entry where several fit equally", () => {
    const plan = bring("Edges: The voice 1");
    expect([modifiersOf(plan.data.items), plan.notices]).toMatchObject([[], [{ say: "whichEntry" }]]);
  });

  test("leave the printed Traits, Pace and Wind as they are", () => {
    const text = `${TRAITS_ONLY.replace("N:3d8", "N:3d12")}Pace: 3\nWind: 18\nEdges: Tough as nails 3\nHindrances: Geezer -3, big 'un -2`;
    const profile = read(text);
    const { system, items } = planned(profile, stock).data;
    const modifiers = modifiersOf(items);
    expect(alteredTraits(system.traits, modifiers)).toEqual(profile.traits);
    expect(adjusted(system.pace.base + system.pace.bonus, modifiers, "pace")).toBe(3);
    // Vigor d8 and Spirit d4, with 2 for each point of the Edge.
    expect([system.wind, adjusted(12, modifiers, "wind")]).toEqual([{ value: null }, 18]);
  });
});
