import { describe, expect, test } from "vitest";
import { totalModifier } from "../../../../src/rules/deadlands/core/pool.ts";
import { BANK } from "../../../../src/rules/deadlands/core/world.ts";
import { dealHands, enterFight, fightAt } from "../../../support/fight.ts";
import { Gunfight } from "../../../support/gunfight.ts";
import { MARSHAL, playerOf, refusalOf } from "../../../support/table.ts";

const marshal = { by: MARSHAL };
const STUNNED = [{ kind: "stunned", until: null, tn: null }];
const locations = (card) => card.outcome.hits.map(({ location }) => location);

describe("the TN", () => {
  // 36 yards is the case of silvercreek.obsidianportal.com/wikis/hurtn.
  test.each([
    ["colt", 36, 8],
    ["colt", 9, 5],
    ["colt", 10, 6],
    ["colt", " 19,9 yards ", 6],
    ["rifle", 100, 10],
    ["colt", undefined, 5],
  ])("of a %s at %j is %i", async (weapon, distance, tn) => {
    expect(await new Gunfight().tn(weapon, { distance })).toBe(tn);
  });

  test("of a blow is 5, the defender's fightin' and the bonus of the weapon that they hold", async () => {
    const table = new Gunfight("classic", {}, { aptitudes: { "fightin:sword": 3, "fightin:brawlin": 1 } });
    expect(await table.tn("bowie")).toBe(6);
    table.weapon("bandit", "saber", { aptitude: "fightin:sword", damage: "STR+2d8", defensiveBonus: 2 });
    expect([await table.tn("bowie"), await table.tn("bowie", { unaware: true })]).toEqual([10, 5]);
    expect(await table.tn("colt")).toBe(5);
    await table.open("attack", { actor: "bandit", weapon: "" }, [1]);
    expect(await table.tn("bowie")).toBe(6);
  });

  test("can be set by hand", async () => {
    expect(await new Gunfight().tn("colt", { distance: 90, tn: "hard" })).toBe(9);
  });
});

test.each([
  ["colt", { movement: "walking" }, -2],
  ["colt", { movement: "running" }, -4],
  ["colt", { mounted: true }, -2],
  ["colt", { fastTarget: true }, -4],
  ["colt", { concealed: true }, -4],
  ["colt", { light: "twilight" }, -4],
  ["colt", { light: "moonlight" }, -6],
  ["colt", { light: "blind" }, -8],
  ["colt", { size: -2 }, -2],
  ["colt", { called: "guts" }, -2],
  ["colt", { called: "left leg" }, -4],
  ["colt", { called: "head" }, -6],
  ["colt", { called: "rightHand" }, -6],
  ["colt", { called: "eye" }, -10],
  ["colt", { aim: 1 }, 2],
  ["colt", { aim: 3 }, 6],
  ["colt", { twoWeapons: true }, -2],
  ["colt", { twoWeapons: true, offHand: true }, -6],
  ["colt", { fire: "hip", shots: 2 }, -2],
  ["colt", { fire: "fan", shots: 6 }, -4],
  ["shotgun", {}, 2],
  ["bowie", { movement: "walking", aim: 2 }, 0],
  ["bowie", { movement: "running", light: "twilight" }, -8],
])("a %s with %j rolls at %i", async (weapon, options, modifier) => {
  expect(totalModifier((await new Gunfight().attack(weapon, [1], options)).state.pool)).toBe(modifier);
});

describe("ammunition", () => {
  test("a shot spends a round, hit or miss, and undoing it gives the round back", async () => {
    const table = new Gunfight();
    const miss = await table.attack("colt", [4]);
    expect([miss.done, table.carried("colt").shots.value]).toEqual([true, 5]);
    await miss.undo();
    expect(table.carried("colt").shots.value).toBe(6);
  });

  test("fanning lands a bullet for the success and each raise, and no more than were fired", async () => {
    const table = new Gunfight();
    const four = await table.attack("colt", [12, 7, 20, 10, 1], { fire: "fan", shots: 4 });
    expect([locations(four), table.carried("colt").shots.value]).toEqual([["noggin", "gizzards", "leftLeg"], 2]);
    const two = await table.attack("colt", [12, 7, 5, 5], { fire: "fan", shots: 2 });
    expect([locations(two).length, two.buttons()]).toEqual([2, ["accept"]]);
  });

  test("a burst is three bullets, each later one is at −2, and a 20 jams a Gatling", async () => {
    const table = new Gunfight();
    const second = await table.attack("gatling", [12, 1, 19, 5, 15], { shots: 2 }, 1);
    expect([second.outcome.total, locations(second)]).toEqual([11, ["lowerGuts", "upperGuts"]]);
    const jam = await table.attack("gatling", [9, 20]);
    expect([jam.outcome.success, jam.done, table.carried("gatling").shots.value]).toEqual([false, true, 9]);
  });

  test("only the first shot of an action is aimed", async () => {
    expect((await new Gunfight().attack("lightning", [3], { shots: 2, aim: 2 }, 1)).outcome.total).toBe(3);
  });

  test("a thrown knife uses throwin' and range, and is gone until it is picked up", async () => {
    const table = new Gunfight();
    const card = await table.attack("bowie", [6], { thrown: true, distance: 10 });
    expect([card.state.pool.what, card.outcome.tn]).toEqual(["throwin:balanced", 7]);
    expect(await refusalOf(table.attack("bowie", []))).toBe("noneLeft");
    await card.press("retrieve");
    expect([table.carried("bowie").quantity, card.done]).toEqual([1, true]);
  });

  test.each([
    ["round", [], 2],
    ["speedLoad", [8], 2],
    ["speedLoad", [1], 2],
    ["speedLoad", [9], 3],
    ["speedLoad", [11], 4],
    ["cylinder", [], 6],
    [undefined, [], 6],
  ])("reloading by %s on %j takes one round to %i", async (method, faces, rounds) => {
    const table = new Gunfight("classic", { aptitudes: { "speedLoad:pistol": 1 } });
    table.carried("colt").shots.value = 1;
    await table.open("reload", { actor: "doc", weapon: "doc/colt", method }, faces);
    expect(table.carried("colt").shots.value).toBe(rounds);
  });

  test("a chip on a speed-load adds the rounds that it earns, and a full gun is refused", async () => {
    const table = new Gunfight("classic", { aptitudes: { speedLoad: 1 }, chips: { blue: 1 } });
    table.carried("colt").shots.value = 3;
    const spec = { actor: "doc", weapon: "doc/colt", method: "speedLoad" };
    await (await table.open("reload", spec, [8])).press("blue", [3]);
    expect([table.carried("colt").shots.value, await refusalOf(table.open("reload", spec))]).toEqual([
      6,
      "fullyLoaded",
    ]);
  });

  test("a quick draw against 5 goes on to the shot, and a slow one fires nothing", async () => {
    const table = new Gunfight("classic", { aptitudes: { shootin: 1, "quickDraw:pistol": 1 } });
    const slow = await table.attack("colt", [4], { quickDraw: true });
    expect([slow.done, table.carried("colt").shots.value]).toEqual([true, 6]);
    expect(locations(await table.attack("colt", [5, 7, 10], { quickDraw: true }))).toEqual(["gizzards"]);
  });
});

describe("an attack that cannot be made is refused, and costs nothing", () => {
  test.each([
    ["emptyGun", "colt", {}, (table) => Object.assign(table.carried("colt").shots, { value: 0 })],
    [
      "tooFewShots",
      "lightning",
      { shots: 2 },
      (table) => Object.assign(table.carried("lightning").shots, { value: 1 }),
    ],
    ["notDamage", "colt", {}, (table) => Object.assign(table.carried("colt"), { damage: "lots" })],
    ["targetGone", "colt", {}, (table) => table.delete("bandit")],
    ["weaponGone", "cannon", {}],
    ["overRateOfFire", "colt", { shots: 2 }],
    ["overRateOfFire", "colt", { fire: "fan", shots: 7 }],
    ["notSingleAction", "lightning", { fire: "fan", shots: 2 }],
    ["fanNoAim", "colt", { fire: "fan", shots: 2, aim: 1 }],
    ["fanNeedsHand", "colt", { fire: "fan", shots: 2, twoWeapons: true }],
    ["notThrowable", "club", { thrown: true }],
    ["outOfRange", "colt", { aim: 4 }],
    ["notDistance", "colt", { distance: "-3" }],
    ["notAttackOption", "colt", { aiming: 1 }],
    ["cannotAct", "colt", {}, (table) => Object.assign(table.documents.record("doc"), { conditions: STUNNED })],
    ["cannotAct", "colt", {}, (table) => Object.assign(table.documents.record("doc").wind, { value: 0 })],
    ["uselessArm", "rifle", {}, (table) => Object.assign(table.documents.record("doc").wounds, { leftArm: 5 })],
  ])("%s: %s %j", async (refusal, weapon, options, spoil) => {
    const table = new Gunfight();
    spoil?.(table);
    expect([await refusalOf(table.attack(weapon, [], options)), table.documents.writes]).toEqual([refusal, 0]);
  });
});

describe("the target", () => {
  test("may be nobody, and then the damage stays on the card", async () => {
    const table = new Gunfight();
    const card = await table.open("attack", { actor: "doc", weapon: "doc/colt" }, [7, 15]);
    await card.press("accept", [1, 2, 3]);
    expect([card.outcome.hits, table.followOns(card)]).toEqual([[{ location: "upperGuts", damage: 6 }], []]);
  });

  test("may be deleted before the damage, which is rolled and kept all the same", async () => {
    const table = new Gunfight();
    const card = await table.attack("colt", [7, 15]);
    table.delete("bandit");
    await card.press("accept", [1, 2, 3]);
    expect([card.outcome.hits[0].damage, card.stored.pending, card.done]).toEqual([6, [], true]);
  });

  test("takes the hit only when its own side says so, and the Marshal's chips hold nothing up", async () => {
    const table = new Gunfight();
    table.documents.bank.marshal.white = 2;
    const card = await (await table.attack("colt", [7, 15])).press("accept", [4, 4, 5]);
    const [wound] = table.followOns(card);
    expect(await refusalOf(wound.press("accept", [], { by: playerOf("doc") }))).toBe("notOwner");
    await wound.press("accept", [2, 3, 4, 5], marshal);
    expect(table.character("bandit")).toMatchObject({ wounds: { guts: 2 }, wind: { value: 7 } });
    expect([table.conditions("bandit"), wound.done, table.chips(BANK)]).toEqual([["stunned"], true, { white: 2 }]);
  });
});

describe("chips", () => {
  test("turn a miss into a hit without a second round spent", async () => {
    const table = new Gunfight("classic", { chips: { white: 1 } });
    const card = await (await table.attack("colt", [3])).press("white", [8, 20]);
    expect([locations(card), table.carried("colt").shots.value]).toEqual([["noggin"], 5]);
  });

  test("a Legend chip holds the damage up, and rerolls it", async () => {
    const table = new Gunfight("classic", { chips: { legend: 1 } });
    const card = await (await table.attack("colt", [7, 15])).press("accept", [1, 1, 1]);
    expect([card.buttons(), table.followOns(card)]).toEqual([["reroll", "accept"], []]);
    await card.press("reroll", [5, 5, 5]);
    expect([table.followOns(card)[0].state.amount, table.chips("doc")]).toEqual([15, {}]);
  });

  test("a Legend chip makes the Marshal roll an attack on its holder again", async () => {
    const table = new Gunfight("classic", { chips: { legend: 1 } }, { aptitudes: { fightin: 1 } });
    const card = await table.open("attack", { actor: "bandit", weapon: "", targets: ["doc"] }, [6, 5, 9]);
    await card.press("force-reroll", [2], { by: playerOf("doc") });
    expect([card.outcome.success, table.chips("doc")]).toEqual([false, {}]);
  });
});

describe("vamoosin'", () => {
  const dodger = { traits: { nimbleness: "1d12" }, aptitudes: { dodge: 1, "fightin:brawlin": 2 } };

  test.each([
    [7, 8, true],
    [9, 9, true],
    [10, 10, false],
    [1, 8, true],
  ])("a dodge of %i against TN 8 makes it %i", async (roll, tn, success) => {
    const card = await new Gunfight("classic", {}, dodger).attack("colt", [9, 15], { distance: 36 });
    expect((await card.press("vamoose", [roll], marshal)).outcome).toMatchObject({ tn, success });
  });

  test("rolls fightin' against a blow, and is the defender's to choose", async () => {
    const card = await new Gunfight("classic", {}, dodger).attack("bowie", [9, 15]);
    expect(await refusalOf(card.press("vamoose", []))).toBe("notOwner");
    expect((await card.press("vamoose", [2, 11], marshal)).state.dodge.pool.what).toBe("fightin:brawlin");
  });

  test("discards the highest card, and needs one", async () => {
    const table = new Gunfight("classic", {}, dodger);
    enterFight(table, "doc", "bandit");
    const round = await dealHands(table, { doc: ["AS"], bandit: ["KH", "4C"] });
    for (const left of [["4C"], []]) {
      await (await table.attack("colt", [9, 15])).press("vamoose", [3], marshal);
      await round.press("collect");
      expect([fightAt(table).seats.bandit.cards, table.conditions("bandit")]).toEqual([left, []]);
    }
    const last = await table.attack("colt", [9, 15]);
    expect(await refusalOf(last.press("vamoose", [], marshal))).toBe("noCardToVamoose");
  });

  test("lets one player dodge another's shot, with chips", async () => {
    const table = new Gunfight().hero("kate", { ...dodger, chips: { blue: 1 } });
    const card = await table.open("attack", { actor: "doc", weapon: "doc/colt", targets: ["kate"] }, [9, 15]);
    await card.press("vamoose", [4], { by: playerOf("kate") });
    await card.press("vamoose-blue", [6], { by: playerOf("kate") });
    expect([card.outcome.success, table.chips("kate"), card.stored.pending]).toEqual([false, {}, []]);
  });
});

test("an attack knows the Action Card that it was made on, and a reload in a fight is one round", async () => {
  const table = new Gunfight();
  enterFight(table, "doc", "bandit");
  const round = await dealHands(table, { doc: ["AS", "2C"], bandit: ["KH"] });
  expect((await table.attack("colt", [1])).state.action).toBe("1 AS");
  await round.press("accept");
  expect((await table.attack("colt", [1])).state.action).toBeNull();
  await table.open("reload", { actor: "doc", weapon: "doc/colt" });
  expect(table.carried("colt").shots.value).toBe(5);
});

test("undoing the damage takes its wound card away, but not while the wounds stand", async () => {
  const table = new Gunfight();
  const card = await (await table.attack("colt", [7, 15])).press("accept", [4, 4, 5]);
  const [wound] = table.followOns(card);
  await wound.press("accept", [2, 3, 4, 5], marshal);
  expect(await refusalOf(card.undo())).toBeDefined();
  await wound.undo();
  await card.undo();
  expect([table.documents.cards.size, table.character("bandit").wounds.guts]).toEqual([1, 0]);
  expect(card.buttons(MARSHAL)).toContain("vamoose");
});

test("a token made from an actor who has attacked parries with its own blade", async () => {
  const stance = { weapon: "original/saber", aptitude: "fightin:sword" };
  const table = new Gunfight("classic", {}, { aptitudes: { "fightin:sword": 3 }, stance });
  table.weapon("bandit", "saber", { aptitude: "fightin:sword", defensiveBonus: 2 });
  expect(await table.tn("bowie")).toBe(5 + 3 + 2);
});
