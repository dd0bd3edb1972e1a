import { expect, test } from "vitest";
import { APTITUDES } from "../../src/rules/deadlands/core/aptitudes.ts";
import { modifiersFrom } from "../../src/rules/deadlands/core/modifiers.ts";
import { poolFor, totalModifier } from "../../src/rules/deadlands/core/pool.ts";
import { formatTrait, MENTAL, TRAITS } from "../../src/rules/deadlands/core/traits.ts";
import { isPerk } from "../../src/rules/deadlands/heroes/wares.ts";
import { TestTable } from "../support/table.ts";
import { catalog, modifiersOf } from "./items.ts";

const ROLLS = [...TRAITS, ...Object.keys(APTITUDES)];
const D12S = Object.fromEntries(TRAITS.map((id) => [id, "2d12"]));

function figuresWith(modifiers, traits = D12S) {
  const table = new TestTable().hero("doc", { traits, modifiers });
  const doc = table.character("doc");
  return {
    size: doc.size,
    pace: doc.pace,
    wind: doc.wind.max,
    ...Object.fromEntries(TRAITS.map((id) => [`${id}Dice`, formatTrait(doc.traits[id])])),
    ...Object.fromEntries(ROLLS.map((what) => [what, totalModifier(poolFor(doc, { what }, table.documents.world()))])),
  };
}

/** Every figure of a hero of all d12s that the modifiers change: a number by how much, and dice to what. */
function changedBy(modifiers) {
  const plain = figuresWith([]);
  const changed = Object.entries(figuresWith(modifiers)).filter(([key, value]) => value !== plain[key]);
  return Object.fromEntries(changed.map(([key, now]) => [key, typeof now === "number" ? now - plain[key] : now]));
}

const each = (rolls, value) => Object.fromEntries(rolls.map((what) => [what, value]));
const MENTAL_ROLLS = ROLLS.filter((what) => MENTAL.includes(APTITUDES[what]?.trait ?? what));

/** The name, the points, what changes as the item comes, and what else changes once it is ticked. */
const CLAIMS = [
  ["Big Ears", 1, {}, { cognition: 2 }],
  ["Brave", 2, { guts: 2 }],
  ["Brawny", 3, { size: 1 }],
  ["Eagle Eyes", 1, {}, { cognition: 2 }],
  ["Fleet-Footed", 1, { pace: 1 }],
  ["Keen", 3, { search: 2, trackin: 2, scrutinize: 2 }, { cognition: 2 }],
  ["Light Sleeper", 1, {}, { cognition: 2 }],
  ["Mechanically Inclined", 1, { tinkerin: 2, madScience: 2 }],
  ["Purty", 1, { persuasion: 2 }],
  ["The Stare", 1, {}, { overawe: 2 }],
  ["The Voice (grating)", 1, { ridicule: 2 }],
  ["The Voice (soothing)", 1, { persuasion: 2 }],
  ["The Voice (threatening)", 1, { overawe: 2 }],
  ["Tough as Nails", 1, { wind: 2 }],
  ["Ailin' (minor)", 1, { persuasion: -2, sneak: -2 }],
  ["All Thumbs", 2, {}, { tinkerin: -2 }],
  ["Bad Ears", 3, {}, { cognition: -2 }],
  ["Bad Eyes", 3, {}, each(ROLLS, -2)],
  ["Bad Eyes (severe)", 5, {}, each(ROLLS, -4)],
  // Nimbleness falls to its cap, and Pace by one or two steps from there.
  ["Big 'Un (husky)", 1, { size: 1, nimblenessDice: "2d10", pace: 8 - 12 }],
  ["Big 'Un (huge)", 2, { size: 2, nimblenessDice: "2d8", pace: 4 - 12 }],
  ["Clueless", 3, {}, { cognition: -2 }],
  ["Geezer", 3, { vigorDice: "2d10", wind: -2, pace: -2 }],
  ["Geezer (ancient)", 5, { vigorDice: "2d8", wind: -4, pace: -4 }],
  ["Habit", 1, { persuasion: -1 }],
  ["Hankerin'", 1, {}, each(MENTAL_ROLLS, -2)],
  ["Hankerin' (severe)", 3, {}, each(ROLLS, -4)],
  ["Heavy Sleeper", 1, {}, { cognition: -2 }],
  ["High-Falutin'", 2, {}, { persuasion: -2 }],
  ["Kid", 2, { strengthDice: "2d10", knowledgeDice: "2d10" }],
  ["Kid (small)", 4, { strengthDice: "2d8", knowledgeDice: "2d8" }],
  ["Lame", 3, { pace: -2, dodge: -2 }],
  ["Lame (crutches)", 5, { pace: 2 - 12, dodge: -4 }, { pace: 1 - 12 }],
  ["Loco (minor phobia)", 2, {}, each(ROLLS, -2)],
  ["Loco (major phobia)", 4, {}, each(ROLLS, -4)],
  ["Lyin' Eyes", 3, { bluff: -4 }],
  ["Mean as a Rattler", 2, { overawe: 2 }, { persuasion: -2 }],
  ["One-Armed Bandit", 3, {}, each(ROLLS, -4)],
  ["Scrawny", 5, { size: -1, strengthDice: "2d10" }],
  ["Slowpoke", 1, { pace: -1 }],
  ["Squeaky", 2, { overawe: -2, bluff: -2, ridicule: -2 }],
  ["Squeamish", 3, {}, { guts: -2 }],
  ["Tuckered", 1, { wind: -1 }],
  ["Ugly as Sin", 1, { overawe: 2 }, { persuasion: -2 }],
  ["Yeller", 5, { guts: -2 }, { persuasion: -2 }],
];

/** These have their effect in heroes/creation.test.ts, heroes/perks-in-play.test.ts and browser/arcane.test.ts. */
const ELSEWHERE = {
  "Veteran o' the Weird West": 0,
  Poverty: 3,
  Sand: 1,
  "Thick-Skinned": 3,
  "Thin-Skinned": 3,
  "Level-Headed": 5,
  "Luck o' the Irish": 5,
  "Born on Horseback": 3,
  "Two-Fisted": 3,
  "Two-Gun Kid": 3,
  "Two-Gun Kid (master)": 5,
  "Nerves o' Steel": 1,
  "Don't Get 'Im Riled": 2,
  "Night Terrors": 5,
  "Ailin' (chronic)": 3,
  "Ailin' (fatal)": 5,
  "Guardian Spirit": 1,
};

test.each(CLAIMS)("%s, for %i, changes what it claims and nothing else", (name, points, always, ticked = {}) => {
  const modifiers = modifiersOf(name);
  expect(catalog[name].system.points).toBe(points);
  expect(changedBy(modifiers)).toEqual(always);
  expect(changedBy(modifiers.map((modifier) => ({ ...modifier, ticked: true })))).toEqual({ ...always, ...ticked });
});

test("no Edge or Hindrance with a modifier goes untested", () => {
  const claiming = Object.values(catalog).filter((item) => isPerk(item) && modifiersOf(item.name).length > 0);
  const rest = claiming.filter(({ name }) => !CLAIMS.some(([claimed]) => claimed === name));
  expect(Object.fromEntries(rest.map(({ name, system }) => [name, system.points]))).toEqual(ELSEWHERE);
});

test.each([
  ["Fleet-Footed", 5, { pace: 5 }],
  ["Tough as Nails", 5, { wind: 10 }],
  ["Habit", 3, { persuasion: -3 }],
  ["Slowpoke", 5, { pace: -5 }],
  ["Tuckered", 5, { wind: -5 }],
])("%s grows with each of its %i points", (name, most, change) => {
  expect(catalog[name].system.maxPoints).toBe(most);
  expect(changedBy(modifiersOf(`${name} ${most}`))).toEqual(change);
});

test("penalties stop at their floors", () => {
  const feeble = Object.fromEntries(TRAITS.map((id) => [id, "1d4"]));
  const figures = figuresWith(modifiersOf("Slowpoke 5", "Tuckered 5", "Kid (small)"), feeble);
  expect(figures).toMatchObject({ pace: 2, wind: 4, strengthDice: "1d4" });
});

test("a modifier is on the roll under its item's name", async () => {
  const table = new TestTable().hero("doc", { aptitudes: { guts: 1 }, modifiers: modifiersOf("Brave") });
  const card = await table.open("roll", { actor: "doc", request: { what: "guts" } }, [3]);
  expect([card.state.check.pool.modifiers, card.outcome.total]).toEqual([
    [{ source: "item", name: "Brave", value: 2 }],
    5,
  ]);
});

test("a mental penalty follows the Trait that is rolled", () => {
  const modifiers = modifiersOf("Hankerin'").map((modifier) => ({ ...modifier, ticked: true }));
  const table = new TestTable().hero("doc", { aptitudes: { climbin: 1 }, modifiers });
  const pool = poolFor(table.character("doc"), { what: "climbin", trait: "knowledge" }, table.documents.world());
  expect(totalModifier(pool)).toBe(-2);
});

test("the boilerplate vest slows its wearer only while it is worn", () => {
  expect(changedBy(modifiersOf("Boilerplate vest"))).toEqual({ pace: -2, sneak: -2 });
  const { name, system } = catalog["Boilerplate vest"];
  expect(modifiersFrom({ name, system: { ...system, worn: false } })).toEqual([]);
});
