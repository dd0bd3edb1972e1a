import { describe, expect, it } from "vitest";
import { abilityOf } from "../../src/rules/deadlands/arcane/powers.ts";
import { type Happening, isArea } from "../../src/rules/deadlands/core/happening.ts";
import { BOOK_NUMBERS } from "../../src/rules/deadlands/core/table-numbers.ts";
import { firstFlaw } from "../../src/rules/deadlands/happenings/flaws.ts";
import { effectOfItem, happeningsOf, holderOf } from "../../src/rules/deadlands/happenings/items.ts";
import { randomDraft } from "../../src/rules/deadlands/heroes/concepts.ts";
import { itemSentence } from "../../src/ui/deadlands/core/happening-words.ts";
import { readPack } from "../../tools/build/packs/index.ts";
import { addCaster, giveAbility, givePower } from "../support/arcane.ts";
import { seeded } from "../support/dice.ts";
import { Gunfight } from "../support/gunfight.ts";
import { MARSHAL, TestTable } from "../support/table.ts";
import { useWords } from "../support/templates.ts";
import { context } from "./context.ts";
import { catalog } from "./items.ts";
import { creatures, folk, heroes } from "./starters.ts";

useWords();

const read = (name: string, type = "Item") => readPack({ name, path: `packs/${name}`, type }, context);
const [abilities, powers, harrowed] = await Promise.all(["abilities", "powers", "harrowed"].map((name) => read(name)));
const [adventure] = await read("adventures", "Adventure");
const actors = [...creatures, ...folk, ...heroes, ...adventure.actors];
const listed = [...abilities, ...powers, ...harrowed, ...Object.values(catalog)];
const shipped = [...listed, ...actors.flatMap(({ items }) => items)].filter(({ system }) => system.happenings.length);
const named = (documents, name: string) => documents.find((each) => each.name === name);

describe("what the shipped items do", () => {
  it("has no flaw", () => {
    const flawed = shipped.filter(({ type, system }) => firstFlaw(happeningsOf(type, system), holderOf(type, system)));
    expect(shipped.length).toBeGreaterThan(100);
    expect(flawed.map(({ name }) => name)).toEqual([]);
  });

  it("reads as a sentence, with no part left unread", () => {
    const sentences = shipped.map(({ name, type, system }) => [name, itemSentence(type, system)]);
    expect(sentences.filter(([, text]) => !/^\p{Lu}.*\.”?$/u.test(text) || /[?{]|FG\./.test(text))).toEqual([]);
  });
});

it.each(actors.filter(({ system }) => system.terror >= 9))("gives $name an ability that plays", ({ items }) => {
  const working = items.filter((item) => {
    const uses = abilityOf(item._id, item)?.happenings ?? [];
    const all = [...effectOfItem(item).happenings, ...uses].flatMap(({ consequences }) => consequences);
    return item.type === "ability" && all.some(({ effect }) => effect !== "text" && effect !== "fearless");
  });
  expect(working).not.toEqual([]);
});

it.each(harrowed.filter(({ type }) => type === "coup"))("has a creature leave the Coup $name", ({ name, system }) => {
  const { modifiers, taint, source } = system;
  expect(named(named(creatures, source).items, name)).toMatchObject({
    type: "ability",
    system: { coup: true, modifiers, taint },
  });
});

const does = ({ consequences }: Happening, kind: string, parts = {}) =>
  consequences.some(
    (each) => each.effect === kind && Object.entries(parts).every(([key, value]) => each[key] === value),
  );

it.each<[string, string, (happening: Happening, system: Record<string, unknown>) => unknown]>([
  ["a bolt", "Hot Lead Solitaire", (h) => does(h, "damage", { scale: "hand" })],
  ["a boon", "Pronghorn's Heels", (h) => h.lasts === "minutes" && does(h, "modifier", { scale: "perPoint" })],
  ["a curse", "Cold Deck", (h) => h.unless === "opposed" && does(h, "modifier", { what: "all" })],
  ["concentration", "Cold Deck", (h) => h.lasts === "concentration"],
  ["a ward with an upkeep", "Close to the Vest", (h) => h.lasts === "upkeep" && does(h, "modifier", { what: "armor" })],
  ["healing by the wound", "Sit Up with the Sick", (h, { byWound }) => byWound && does(h, "heal")],
  ["a cost on failure", "Sit Up with the Sick", (h) => h.when === "failure" && does(h, "wind")],
  ["a poison", "Red Ant's Grudge", (h) => h.unless === "roll" && does(h, "wind", { repeats: true })],
  ["an aura", "Shall We Gather", (h) => h.when === "sustained" && isArea(h)],
  ["a grab", "Self-Tying Lariat", (h) => h.when === "hit" && does(h, "hold")],
  ["an area", "Patent Blizzard Engine", isArea],
  ["fuel", "Patent Blizzard Engine", (h, { shots }) => shots.max > 0 && does(h, "damage", { scale: "perPoint" })],
  ["a chip", "Bread on the Waters", (h) => does(h, "lendChip")],
  ["an Action Card", "Dealer's Choice", (h) => does(h, "giveCard")],
  ["a knack", "Born in a Thunderstorm", (h) => h.when === "blue"],
])("shows %s by %s", (_, name, shows) => {
  const { type, system } = named(powers, name);
  expect(happeningsOf(type, system).some((happening) => shows(happening, system))).toBe(true);
});

it("keeps black magic where players cannot see it", () => {
  const spells = (items) => items.filter(({ type }) => type === "blackMagic").length;
  expect([spells(abilities), spells(listed)]).toEqual([2, 2]);
  expect(named(context.manifest.packs, "abilities").ownership.PLAYER).toBe("NONE");
});

it("never buys silver bullets for a hero who is made at random", () => {
  const picksFrom = (name: string) =>
    randomDraft("gunslinger", { [name]: catalog[name] }, BOOK_NUMBERS, seeded(1)).picks.map(({ source }) => source);
  expect(["Box of 50 cartridges", "Silver bullets"].flatMap(picksFrom)).toEqual(["Box of 50 cartridges"]);
});

/** Gives a character all the abilities of a shipped creature. */
function become<T extends TestTable>(table: T, id: string, creature: string): T {
  for (const { name, type, system } of named(creatures, creature).items)
    if (type === "ability") giveAbility(table, id, name, system.happenings, { coup: system.coup });
  return table;
}

/** Doc shoots the bandit, who is that creature, and the wound lands with no dice for Wind or stun. */
async function shot(creature: string, location: number, damage: number[]) {
  const table = become(new Gunfight(), "bandit", creature);
  table.carried("colt").damage = "6d6";
  const card = await (await table.attack("colt", [5, location])).press("accept", damage);
  await table.followOns(card)[0].press("accept", [], { by: MARSHAL });
  return table.character("bandit");
}

describe("the Walking Dead", () => {
  it("is neither killed, winded nor stunned by a shot that Maims its guts", async () => {
    const { wounds, wind, dead, conditions } = await shot("Walking Dead", 7, Array(6).fill(5));
    expect([wounds.guts, wind.max - wind.value, dead, conditions]).toEqual([5, 0, false, []]);
  });

  it("dies of a Maimed head", async () => {
    expect(await shot("Walking Dead", 20, Array(8).fill(5))).toMatchObject({ wounds: { head: 5 }, dead: true });
  });
});

describe("the Ghost", () => {
  it("takes nothing from a bullet", async () => {
    const { wounds, wind } = await shot("Ghost", 7, Array(6).fill(5));
    expect([wounds.guts, wind.max - wind.value]).toEqual([0, 0]);
  });

  it("is hurt by a shipped miracle", async () => {
    const table = become(addCaster(new TestTable(), "blessed"), "ghoul", "Ghost");
    const miracle = givePower(table, "doc", "miracle", named(powers, "Weight of the Word").system);
    await table.open("miracle", { ...miracle, targets: ["ghoul"] }, [7, 2], { by: MARSHAL });
    await table.client.resolveWaiting();
    const { wounds, wind } = table.character("ghoul");
    expect(Math.max(...Object.values(wounds))).toBeGreaterThan(0);
    expect(wind.value).toBeLessThan(wind.max);
  });
});

it.each([
  ["Werewolf", ["bullet"], 1],
  ["Werewolf", ["bullet", catalog["Silver bullets"].system.tags], 4],
  ["Scarecrow", ["bullet"], 0],
  ["Scarecrow", ["fire"], 4],
  ["Locust Man", ["blade"], 0],
  ["Locust Man", ["area"], 2],
  ["Vampire", ["stake"], 4],
])("has %s, at Size 6, take 12 damage of %j as %i wounds", async (creature, tags, wounds) => {
  const table = become(new TestTable().creature("it"), "it", creature);
  await table.open("wound", { actor: "it", amount: 12, location: "leftLeg", tags }, "random");
  await table.client.resolveWaiting();
  expect(table.character("it").wounds.leftLeg).toBe(wounds);
});
