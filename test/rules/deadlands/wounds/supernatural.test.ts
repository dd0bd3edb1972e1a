import { expect, test } from "vitest";
import { proofAgainstMundane } from "../../../../src/rules/deadlands/happenings/mundane-harm.ts";
import { addCaster, giveAbility, givePower } from "../../../support/arcane.ts";
import { Gunfight } from "../../../support/gunfight.ts";
import { harrowed } from "../../../support/harrowed.ts";
import { MARSHAL, refusalOf, TestTable } from "../../../support/table.ts";

const HURT = { guts: 1, lost: 4, conditions: ["stunned"] };
const UNFELT = { guts: 1, lost: 0, conditions: [] };

test.each([
  ["a Harrowed", harrowed(), false, UNFELT],
  ["a Harrowed", harrowed(), true, HURT],
  ["one who does not feel mundane harm", { mundaneHarm: "unfelt" }, false, UNFELT],
  ["one who does not feel mundane harm", { mundaneHarm: "unfelt" }, true, HURT],
  ["one who is proof against it", { mundaneHarm: "none" }, false, { ...UNFELT, guts: 0 }],
  ["one who is proof against it", { mundaneHarm: "none" }, true, HURT],
])("9 damage to %s, case %#", async (_, { mundaneHarm = "full", ...victim }, supernatural, expected) => {
  const table = new Gunfight("classic", {}, victim);
  giveAbility(table, "bandit", "Proof", proofAgainstMundane(mundaneHarm));
  table.carried("colt").supernatural = supernatural;
  const card = await (await table.attack("colt", [5, 7])).press("accept", [3, 3, 3]);
  // A felt hit rolls Wind, then the stun check.
  await table.followOns(card)[0].press("accept", expected.lost > 0 ? [4, 2, 3] : [], { by: MARSHAL });
  const { wounds, wind } = table.character("bandit");
  expect({ guts: wounds.guts, lost: wind.max - wind.value, conditions: table.conditions("bandit") }).toEqual(expected);
});

test("a punch that lands in a supernatural blade's place is mundane", async () => {
  const table = new Gunfight({ brawls: "on" }, {}, harrowed());
  table.carried("bowie").supernatural = true;
  const card = await (await table.attack("bowie", [4, 7])).press("accept", [5, 2]);
  expect(table.followOns(card)[0].state).toMatchObject({ brawling: true, felt: false });
});

test("mundane blows knock down nobody who is proof against them", async () => {
  const table = new TestTable("lethal").creature("ghost");
  giveAbility(table, "ghost", "Proof", proofAgainstMundane("none"));
  await table.open("wound", { actor: "ghost", amount: 15, location: "noggin", brawling: true });
  expect(table.conditions("ghost")).toEqual([]);
});

test("a flag that is neither true nor false is refused", async () => {
  const spec = { actor: "doc", amount: 6, location: "noggin", supernatural: "yes" };
  expect(await refusalOf(new TestTable().hero("doc").open("wound", spec))).toBe("notFlag");
});

test("surgery and miracles reach a Harrowed's Maimed guts, but no Maimed limb", async () => {
  const table = addCaster(new TestTable(), "blessed", { aptitudes: { "medicine:surgery": 1 } });
  table.hero("kate", harrowed({ wounds: { guts: 5, leftArm: 5 } }));
  const operation = await table.open("healing", { actor: "doc", patient: "kate" }, [8, 5], { by: MARSHAL });
  expect(table.character("kate")).toMatchObject({ incapacitated: false, wounds: { guts: 4, leftArm: 5 } });
  await operation.undo();
  const miracle = givePower(table, "doc", "miracle", { tn: 5, effect: "heal", result: "2" });
  await table.open("miracle", { ...miracle, targets: ["kate"] }, [5, 2], { by: MARSHAL });
  expect(table.character("kate").wounds).toMatchObject({ guts: 3, leftArm: 5 });
});
