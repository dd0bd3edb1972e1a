import { describe, expect, test } from "vitest";
import { reachOf } from "../../../../src/rules/deadlands/attack/hits.ts";
import { poolFor, totalModifier } from "../../../../src/rules/deadlands/core/pool.ts";
import { OPTION_IDS, PRESETS } from "../../../../src/rules/deadlands/core/ruleset.ts";
import { dealHands, enterFight } from "../../../support/fight.ts";
import { Gunfight } from "../../../support/gunfight.ts";
import { MARSHAL, refusalOf, TestTable } from "../../../support/table.ts";

// Each house rule is switched on alone, so these also show that none leans on another.

const DEADLY = { wounds: "deadly" };
const marshal = { by: MARSHAL };
const STUNNED = [{ kind: "stunnedBriefly", until: null, tn: null }];
const seated = (rules, brief = {}) => new TestTable(rules).hero("doc", { traits: { vigor: "1d12" }, ...brief });
const hit = (table, amount, location, faces = "random") =>
  table.open("wound", { actor: "doc", amount, location }, faces);
const penalty = (table, what) => totalModifier(poolFor(table.character("doc"), { what }, table.documents.world()));

test("the lethal preset is the classic one with all six switched on", () => {
  const changed = OPTION_IDS.filter((id) => PRESETS.lethal[id] !== PRESETS.classic[id]);
  expect(changed).toEqual(["wounds", "knockdown", "brawls", "passiveDefense", "vamoosin", "minorCharacters"]);
});

describe("deadly wounds", () => {
  test.each([
    [6, 5],
    [2, 1],
    [1, 1],
  ])("Size %i is %i", (size, lowered) => {
    expect(seated(DEADLY, { size }).character("doc").size).toBe(lowered);
  });

  test.each([
    [[20], "noggin", 2, 2],
    [[15, 16, 17, 18, 19], "upperGuts", 0, 0],
    [[12, 14], "rightArm", 0, -1],
    [[11, 13], "leftArm", 0, -1],
    [[10], "gizzards", 1, 1],
    [[5, 6, 7, 8, 9], "lowerGuts", 0, 0],
    [[2, 4], "rightLeg", 0, -1],
    [[1, 3], "leftLeg", 0, -1],
  ])("%j is the %s, with %i more dice and %i to the TN", async (rolls, location, extra, tn) => {
    for (const d20 of rolls) {
      const table = new Gunfight(DEADLY);
      const card = await (await table.attack("colt", [7, d20])).press("accept", [2, 2, 1, ...Array(extra).fill(1)]);
      const wound = await table.followOns(card)[0].press("accept", [2, 2], marshal);
      expect([wound.state.location, wound.outcome.wounds, wound.state.vigor.tn]).toEqual([location, 1, 5 + tn]);
    }
  });

  test.each([
    ["bowie", {}, 18],
    ["colt", { pointBlank: true }, 18],
    ["bowie", { height: "waistAbove" }, 16],
    ["bowie", { height: "headAbove" }, 16],
    ["bowie", { height: "waistBelow" }, 20],
    ["bowie", { height: "headBelow" }, 20],
  ])("a %s with %j finds the noggin from %i", async (weapon, options, d20) => {
    const at = async (roll) => (await new Gunfight(DEADLY).attack(weapon, [7, roll], options)).outcome.hits[0].location;
    expect([await at(d20 - 1), await at(d20)]).toEqual(["upperGuts", "noggin"]);
  });

  test.each([
    [4, [10], ["lowerGuts", "rightLeg"]],
    [4, [12, 3], ["leftLeg", "lowerGuts", "rightLeg"]],
    [12, [10], ["rightArm"]],
    [5, [10], ["leftLeg", "lowerGuts", "rightLeg"]],
  ])("a hit on %i changes sides only through the body: a roll of %j reaches %j", async (d20, roll, reach) => {
    expect(reachOf((await new Gunfight(DEADLY).attack("colt", [...roll, d20])).state).sort()).toEqual(reach);
  });

  test.each([
    [0, 3, 0],
    [1, 5, 0],
    [2, 7, 0],
    [3, 9, 1],
    [4, 11, 2],
    [5, 13, 3],
  ])("level %i has Vigor TN %i, a modifier of its level, and bleeds %i a round", async (level, tn, bleeding) => {
    const table = seated(DEADLY, { traits: { vigor: "1d12", spirit: "1d12" } });
    const card = await hit(table, 5 * level + 1, "leftLeg");
    expect([card.state.vigor.tn, penalty(table, "nimbleness")]).toEqual([tn - 1, 0 - level]);
    Object.assign(table.documents.record("doc"), { conditions: [], wind: { value: 20, base: null, bonus: 0 } });
    enterFight(table, "doc");
    await dealHands(table, {});
    const before = table.character("doc").wind.value;
    await dealHands(table, {});
    expect(before - table.character("doc").wind.value).toBe(bleeding);
  });

  test.each([
    ["head", [-2, -2, -2, -2]],
    ["guts", [-2, -2, -2, -2]],
    ["rightArm", [-2, -2, 0, 0]],
    ["leftArm", [0, -2, 0, 0]],
    ["leftLeg", [0, 0, -2, 0]],
    ["rightLeg", [0, 0, -2, 0]],
  ])("a Heavy wound to the %s costs a pistol, a rifle, a dodge and Smarts %j", (track, penalties) => {
    const table = seated(DEADLY, { wounds: { [track]: 2 }, aptitudes: { shootin: 1, dodge: 1 } });
    expect(["shootin:pistol", "shootin:rifle", "dodge", "smarts"].map((what) => penalty(table, what))).toEqual(
      penalties,
    );
  });

  test("a Critical arm is useless, so a pistol goes to the off hand and a rifle cannot be fired", async () => {
    const table = new Gunfight(DEADLY, { wounds: { rightArm: 4 } });
    expect((await table.attack("colt", [8])).outcome.total).toBe(4);
    expect(await refusalOf(table.attack("rifle", []))).toBe("uselessArm");
    expect((await new Gunfight(DEADLY, { wounds: { rightArm: 3 } }).attack("rifle", [7])).outcome.total).toBe(4);
  });

  test.each([
    [0, 12, null],
    [1, 8, 6],
    [2, 4, 6],
    [3, 0, 6],
    [5, 0, 6],
  ])("a leg wound of level %i leaves Pace 12 at %i, and %j on a crutch", (level, pace, crutchPace) => {
    const wounds = { leftLeg: level, rightLeg: Math.min(1, level) };
    const table = seated(DEADLY, { traits: { nimbleness: "1d12" }, wounds });
    expect(table.character("doc")).toMatchObject({ pace, crutchPace });
  });

  test.each([
    [10, 3],
    [15, 3],
    [20, 4],
  ])("%i damage on a Serious wound leaves the higher, %i", async (amount, level) => {
    const table = seated(DEADLY, { wounds: { guts: 3 } });
    await hit(table, amount, "upperGuts");
    expect(table.character("doc").wounds.guts).toBe(level);
  });

  test("blood loss adds up as one wound to the guts, apart from the others, and kills at five", async () => {
    const table = seated(DEADLY, { wounds: { guts: 3 }, bloodLoss: 3, wind: -17 });
    await hit(table, 1, "leftLeg", [11, 1]);
    expect(table.character("doc")).toMatchObject({ wounds: { guts: 4 }, dead: false });
    table.documents.record("doc").wind.value = -35;
    await hit(table, 1, "leftLeg", [11, 1]);
    expect([table.character("doc").dead, table.documents.record("doc").wounds.guts]).toEqual([true, 3]);
  });

  test.each([
    [[5], 0, []],
    [[1], 0, []],
    [[6, 3], 15, ["stunnedBriefly"]],
    [[10, 3], 15, ["stunnedBriefly"]],
    [[11, 3], 15, []],
  ])("one Vigor roll follows a Light wound: %j leaves Wind at %i and %j", async (faces, wind, conditions) => {
    const table = seated(DEADLY);
    await hit(table, 5, "upperGuts", faces);
    expect([table.character("doc").wind.value, table.conditions("doc")]).toEqual([wind, conditions]);
  });

  test("the stun lasts until the next Action Card", async () => {
    const table = new Gunfight(DEADLY);
    enterFight(table, "doc", "bandit");
    const round = await dealHands(table, { doc: ["AS"], bandit: ["KH"] });
    table.documents.record("bandit").conditions = STUNNED;
    await round.press("accept");
    expect(table.conditions("bandit")).toEqual([]);
  });

  test("a stunned target defends with half its skill, rounded down", async () => {
    const bandit = { aptitudes: { fightin: 5, shootin: 6 }, conditions: STUNNED };
    const table = new Gunfight({ ...DEADLY, passiveDefense: "on" }, {}, bandit);
    expect([await table.tn("bowie"), await table.tn("colt")]).toEqual([7, 6]);
    expect(await new Gunfight("classic", {}, bandit).tn("bowie")).toBe(10);
  });

  test.each([
    [4, ["stunnedBriefly"]],
    [5, []],
  ])("9 brawling damage less a Vigor roll of %i leaves %j", async (vigor, conditions) => {
    const table = seated(DEADLY);
    await table.open("wound", { actor: "doc", amount: 9, location: "noggin", brawling: true }, [vigor]);
    expect(table.conditions("doc")).toEqual(conditions);
  });

  test("switching models back and forth changes nothing that is stored", async () => {
    const table = seated(DEADLY, { size: 7, wounds: { guts: 1, leftLeg: 2 }, bloodLoss: 3, wind: 4 });
    const before = table.character("doc");
    table.documents.rules.wounds = "classic";
    expect(table.character("doc")).toMatchObject({ size: 7, pace: 6, wounds: { guts: 3, leftLeg: 2 } });
    await hit(table, 1, "leftArm", [1, 11]);
    table.documents.rules.wounds = "deadly";
    expect(table.character("doc")).toEqual({ ...before, wind: { value: 3, max: 18 } });
  });
});

describe("knockdown", () => {
  const knocks = ({ state }) => state.aftereffects.filter((effect) => effect.startsWith("knocked"));

  test.each([
    [0, []],
    [1, []],
    [2, ["knockedDown"]],
    [3, ["knockedBack"]],
    [4, ["knockedBack"]],
    [5, ["knockedBack"]],
  ])("a wound of level %i gives %j", async (level, effects) => {
    const table = seated({ knockdown: "on" });
    expect(knocks(await hit(table, 6 * level + 1, "leftArm"))).toEqual(effects);
    expect(table.conditions("doc").includes("knockedDown")).toBe(level >= 2);
    expect(knocks(await hit(seated("classic"), 6 * level + 1, "leftArm"))).toEqual([]);
  });

  test.each([
    [9, []],
    [12, ["knockedDown"]],
    [15, ["knockedBack"]],
  ])("%i brawling damage gives %j, whatever the Vigor roll", async (amount, effects) => {
    const spec = { actor: "doc", amount, location: "noggin", brawling: true };
    expect(knocks(await seated({ knockdown: "on" }).open("wound", spec, [11]))).toEqual(effects);
  });
});

describe("brawls", () => {
  const BRAWLS = { brawls: "on" };
  const knifeAnd = (other) => ({ aptitudes: { "fightin:knife": 1, [`fightin:${other}`]: 1 } });

  test("a non-lethal attack is TN 3, and a lethal one 5", async () => {
    const table = new Gunfight(BRAWLS);
    const tns = [["fists"], ["club"], ["club", { lethal: true }], ["bowie"]];
    for (const [index, [weapon, options]] of tns.entries())
      expect(await table.tn(weapon, options)).toBe(index < 2 ? 3 : 5);
    expect(await new Gunfight().tn("fists")).toBe(5);
  });

  test.each(["brawlin", "martialArts", "cinematic"])("with %s, a near miss lands as a punch", async (unarmed) => {
    const table = new Gunfight(BRAWLS, knifeAnd(unarmed), { aptitudes: { fightin: 2 } });
    const card = await (await table.attack("bowie", [5, 15])).press("accept", [4, 2]);
    expect(table.followOns(card)[0].state).toMatchObject({ amount: 4, brawling: true });
    expect((await table.attack("bowie", [4])).outcome.hits).toEqual([]);
  });

  test("with no unarmed concentration, or the rule off, it is a miss", async () => {
    for (const table of [new Gunfight(BRAWLS, knifeAnd("sword")), new Gunfight("classic", knifeAnd("brawlin"))]) {
      expect((await table.attack("bowie", [4])).outcome.hits).toEqual([]);
    }
  });
});

describe("passive ranged defense", () => {
  const against = (aptitudes, aptitude = "") =>
    new Gunfight({ passiveDefense: "on" }, {}, { aptitudes, stance: { weapon: "", aptitude } });

  test.each([
    ["shootin:pistol", 5, {}, 7],
    ["bow", 4, {}, 7],
    ["fightin:knife", 3, {}, 6],
    ["throwin:balanced", 6, {}, 8],
    ["dodge", 6, {}, 5],
    ["shootin:pistol", 5, { unaware: true }, 5],
    ["shootin:pistol", 5, { charging: true }, 6],
    ["shootin:pistol", 3, { charging: true }, 5],
  ])("%s %i with %j makes the TN %i", async (key, level, options, tn) => {
    expect(await against({ [key]: level }).tn("colt", options)).toBe(tn);
  });

  test("uses the Aptitude of the last action, or else the highest", async () => {
    const aptitudes = { "shootin:pistol": 6, "fightin:brawlin": 2 };
    const table = against(aptitudes);
    expect(await table.tn("colt")).toBe(8);
    await table.open("attack", { actor: "bandit", weapon: "" }, [1, 1]);
    expect(await table.tn("colt")).toBe(6);
    expect(await new Gunfight("classic", {}, { aptitudes }).tn("colt")).toBe(5);
  });
});

describe("vamoosin'", () => {
  const dodger = { traits: { nimbleness: "1d12" }, aptitudes: { dodge: 1, "fightin:brawlin": 1 } };

  test.each([
    ["colt", 4, 8],
    ["colt", 5, 8],
    ["colt", 7, 10],
    ["colt", 1, 7],
    ["fists", 2, 4],
    ["fists", 4, 5],
    ["fists", 1, 3],
  ])("against a %s, a roll of %i replaces the base and makes the TN %i", async (weapon, roll, tn) => {
    const table = new Gunfight({ vamoosin: "replacesBase", brawls: "on" }, {}, dodger);
    const card = await table.attack(weapon, [8, 15], { distance: 36 });
    expect((await card.press("vamoose", [roll], marshal)).outcome.tn).toBe(tn);
  });
});

test.each([
  ["on", true, 5, 0],
  ["on", true, 6, 2],
  ["on", true, 24, 5],
  ["on", false, 6, 1],
  ["off", true, 6, 1],
])("minor characters %s: one marked %s takes %i damage as level %i", async (minorCharacters, minor, amount, level) => {
  const table = new TestTable({ minorCharacters }).extra("doc", { minor });
  await hit(table, amount, "leftArm");
  expect(table.character("doc").wounds.leftArm).toBe(level);
});
