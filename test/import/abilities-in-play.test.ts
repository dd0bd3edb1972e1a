import { expect, test } from "vitest";
import { giveAbility } from "../support/arcane.ts";
import { enterFight, FIGHT } from "../support/fight.ts";
import { harrowed } from "../support/harrowed.ts";
import { MARSHAL, playerOf, TestTable } from "../support/table.ts";
import { fixture, planned, read } from "./reading.ts";

const { data, notices } = planned(read(fixture("abilities")));
const ABILITIES = data.items.filter(({ type }) => type === "ability");
const marshal = { by: MARSHAL };
const DAY = 24 * 60 * 60;

function hagAndHero(hero = {}): TestTable {
  const table = new TestTable()
    .hero("doc", hero)
    .creature("hag", { traits: { nimbleness: "1d12" }, aptitudes: { fightin: 1 } });
  for (const { name, type } of data.items) if (type === "weapon") table.weapon("hag", name, { damage: "6", hands: 0 });
  for (const { name, system } of ABILITIES) giveAbility(table, "hag", name, [], system);
  return table;
}

async function woundsFrom(amount: number, tags: string[]): Promise<number> {
  const table = hagAndHero();
  await table.open("wound", { actor: "hag", amount, location: "leftArm", tags }, [], marshal);
  return table.character("hag").wounds.leftArm;
}

test("the profile has its seven abilities, and nothing is listed", () => {
  const names = ["Grab", "Immunity", "Infection", "Regeneration", "Undead", "Weakness (Salt)", "Coup"];
  expect([ABILITIES.map(({ name }) => name), notices]).toEqual([names, []]);
});

test("Immunity halves blades and stops acid, and the Weakness doubles salt", async () => {
  const wounds = await Promise.all([[], ["blade"], ["acid"], ["salt"]].map((tags) => woundsFrom(12, tags)));
  expect(wounds).toEqual([2, 1, 0, 4]);
});

test("Undead dies of its guts and not of its head, and not even magic stuns it", async () => {
  const table = hagAndHero();
  await table.open("wound", { actor: "hag", amount: 6, location: "leftArm", tags: ["magic"] }, [/* Wind */ 2], marshal);
  expect(table.conditions("hag")).toEqual([]);
  await table.open("wound", { actor: "hag", amount: 30, location: "noggin" }, [], marshal);
  expect(table.character("hag").dead).toBe(false);
  await table.open("wound", { actor: "hag", amount: 30, location: "upperGuts" }, [], marshal);
  expect(table.character("hag").dead).toBe(true);
});

test("Regeneration closes a wound at each deal, but none that silver dealt", async () => {
  const table = hagAndHero();
  enterFight(table, "hag");
  await table.open("wound", { actor: "hag", amount: 12, location: "leftArm", tags: ["silver"] }, [], marshal);
  await table.open("wound", { actor: "hag", amount: 6, location: "rightArm" }, [], marshal);
  for (const round of [1, 2, 3]) await table.open("round", { fight: FIGHT, round }, undefined, marshal);
  expect(table.character("hag").wounds).toMatchObject({ leftArm: 2, rightArm: 0 });
});

test("Grab holds on a raise with the talons, and costs Wind at the deal", async () => {
  const table = hagAndHero();
  const swipe = (total: number) =>
    table.open("attack", { actor: "hag", weapon: "hag/Talons", targets: ["doc"] }, [total, 10]);
  expect(table.followOns(await (await swipe(7)).press("accept"))).toHaveLength(1);
  const [, grab] = table.followOns(await (await swipe(11)).press("accept"));
  await grab.press("accept", [], marshal);
  expect(table.character("doc").conditions).toMatchObject([
    { kind: "held", escape: "strength", tn: null, from: "hag" },
  ]);
  enterFight(table, "doc", "hag");
  const deal = await table.open("round", { fight: FIGHT, round: 1 }, [/* Quickness */ 2, 3], marshal);
  const next = await table.open("round", { fight: FIGHT, round: 2 }, [/* Quickness */ 2, 3], marshal);
  const squeeze = [...table.followOns(deal), ...table.followOns(next)].at(-1);
  await squeeze.press("accept", [/* Wind */ 3]);
  const { value, max } = table.character("doc").wind;
  expect(max - value).toBe(3);
});

test.each([
  [5, [{ name: "Infection", omen: "Become a hag.", until: 3 * DAY }]],
  [7, []],
])("Infection comes with a wound from the fangs, against a Vigor roll of %i", async (vigor, conditions) => {
  const table = hagAndHero({
    traits: { vigor: "1d12" },
    modifiers: [{ name: "Grit", target: "vigor", value: 1, always: true, ticked: false }],
  });
  const attack = await table.open("attack", { actor: "hag", weapon: "hag/Fangs", targets: ["doc"] }, [7, 10]);
  const [wound] = table.followOns(await attack.press("accept"));
  await wound.press("accept", [/* Wind */ 2, /* the stun check */ 11]);
  await table.followOns(wound)[0].press("accept", vigor < 7 ? [vigor, /* days */ 3] : [vigor]);
  expect(table.character("doc").conditions).toMatchObject(conditions);
});

test("the Coup does nothing for the hag, and goes to the Harrowed who claims it", async () => {
  const table = hagAndHero(harrowed());
  expect(table.character("hag").modifiers).toEqual([]);
  await table.open("wound", { actor: "hag", amount: 30, location: "upperGuts" }, [], marshal);
  const coups = ABILITIES.filter(({ system }) => system.coup).map(({ name, system: { modifiers } }) => ({
    _id: "coup",
    name,
    system: { modifiers, source: "hag" },
  }));
  const card = await table.open("coup", { actor: "hag", coups }, [], marshal);
  await card.press("claim", [], { by: playerOf("doc"), as: "doc" });
  expect(table.items("doc")).toMatchObject([
    { item: { type: "coup", system: { modifiers: { imported0: { target: "climbin", value: 2 } } } } },
  ]);
});
