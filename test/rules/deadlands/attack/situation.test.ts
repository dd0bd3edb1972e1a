import { describe, expect, test } from "vitest";
import { shotsOfBoth, weaponToHand } from "../../../../src/rules/deadlands/attack/shots.ts";
import { fixedModifier } from "../../../../src/rules/deadlands/core/modifiers.ts";
import { deal, dealHands, enterFight } from "../../../support/fight.ts";
import { Gunfight } from "../../../support/gunfight.ts";
import { MARSHAL, playerOf, refusalOf } from "../../../support/table.ts";

const doc = playerOf("doc");
const marshal = { by: MARSHAL };
const set = (table, actor, status, by = MARSHAL) => table.deed({ deed: "setStatus", actor, status, active: true }, by);
const named = ({ state }) =>
  Object.fromEntries(state.pool.modifiers.map(({ reason, name, value }) => [reason ?? name, value]));
const place = (table, where) => {
  for (const [id, [at, south]] of Object.entries(where)) Object.assign(table.documents.actors.get(id), { at, south });
};

describe("a one-click attack reads and names", () => {
  test.each([
    ["twilight", -4],
    ["moonlight", -6],
    ["blind", -8],
  ])("the scene's %s, unless it is told otherwise", async (light, value) => {
    const table = new Gunfight();
    table.documents.light = light;
    expect(named(await table.attack("colt", [1]))).toEqual({ [light]: value });
    expect(named(await table.attack("colt", [1], { light: "day" }))).toEqual({});
  });

  test("eyes that see in the dark, which at best cancel it", async () => {
    const table = new Gunfight("classic", { modifiers: [{ ...fixedModifier("darkness", 6), name: "Owl Eyes" }] });
    table.documents.light = "twilight";
    expect(named(await table.attack("colt", [1]))).toEqual({ twilight: -4, "Owl Eyes": 4 });
  });

  test.each([
    [0, {}, {}],
    [12, { walking: -2 }, {}],
    [12.5, { running: -4 }, { running: -4 }],
  ])("%d yards moved at Pace 12, for a shot and for a blow", async (yards, shot, blow) => {
    const table = new Gunfight();
    table.documents.actors.get("doc").moved = { yards, way: "walk" };
    expect([named(await table.attack("colt", [1])), named(await table.attack("bowie", [1]))]).toEqual([shot, blow]);
  });

  test("a rider as mounted however far the horse has gone, and as a fast target", async () => {
    const table = new Gunfight();
    await set(table, "doc", "mounted", doc);
    for (const id of ["doc", "bandit"]) table.documents.actors.get(id).moved = { yards: 20, way: "walk" };
    expect(named(await table.attack("colt", [1]))).toEqual({ mounted: -2, fastTarget: -4 });
  });
});

describe("an aim", () => {
  const aim = (table) => table.deed({ deed: "aim", actor: "doc" }, doc);

  test("adds 2 an action up to 6, and is spent by the shot", async () => {
    const table = new Gunfight();
    for (let count = 0; count < 3; count++) await aim(table);
    expect(await refusalOf(aim(table))).toBe("fullAim");
    const shot = await table.attack("colt", [1]);
    expect([named(shot), table.conditions("doc")]).toEqual([{ aim: 6 }, []]);
    await shot.undo();
    expect(table.conditions("doc")).toEqual(["aiming", "aiming", "aiming"]);
  });

  test("takes a whole Action Card", async () => {
    const table = new Gunfight();
    enterFight(table, "doc", "bandit");
    await dealHands(table, { doc: ["KS", "9S"] });
    await aim(table);
    expect(await refusalOf(aim(table))).toBe("actionSpent");
  });

  test.each([
    ["fanning, which goes ahead without it", (table) => table.attack("colt", [1], { fire: "fan", shots: 2 })],
    ["a stun", (table) => set(table, "doc", "stunned")],
    ["a lost card, as by vamoosin'", (table) => set(table, "doc", "lostCard")],
    ["running", (table) => set(table, "doc", "running", doc)],
    ["moving", (table) => table.deed({ deed: "moved", actor: "doc" }, doc)],
    ["the end of the encounter", (table) => table.endEncounter()],
  ])("is lost by %s", async (_, happen) => {
    const table = new Gunfight();
    await aim(table);
    await happen(table);
    expect(table.conditions("doc")).not.toContain("aiming");
  });
});

describe("a state", () => {
  test.each([
    [["mounted", "prone"], ["prone"]],
    [
      ["prone", "cover", "mounted"],
      ["cover", "mounted"],
    ],
    [["prone", "cover", "running"], ["running"]],
    [["cover", "fullCover"], ["fullCover"]],
    [["mounted", "knockedDown"], ["knockedDown"]],
  ])("is its player's to set, and of %j leaves %j", async (given, left) => {
    const table = new Gunfight();
    for (const status of given) await set(table, "doc", status, doc);
    expect(table.conditions("doc")).toEqual(left);
  });

  test("ends in its own time: running at the deal, cover by a move, prone with the encounter, and riding not at all", async () => {
    const table = new Gunfight();
    enterFight(table, "doc", "bandit");
    await deal(table);
    for (const [actor, status] of [
      ["doc", "mounted"],
      ["doc", "running"],
      ["bandit", "prone"],
      ["bandit", "cover"],
    ])
      await set(table, actor, status);
    await deal(table);
    await table.deed({ deed: "moved", actor: "bandit" });
    expect([table.conditions("doc"), table.conditions("bandit")]).toEqual([["mounted"], ["prone"]]);
    await table.endEncounter();
    expect([table.conditions("doc"), table.conditions("bandit")]).toEqual([["mounted"], []]);
  });
});

describe("a target in cover", () => {
  async function shot(rules, location, faces) {
    const table = new Gunfight(rules);
    await set(table, "bandit", "cover");
    const card = await (await table.attack("colt", [6, location])).press("accept", faces);
    return [
      card.state.blows[0].roll.dice.map(({ sides, dice }) => `${dice.length}d${sides}`).join(),
      table.followOns(card).length,
    ];
  }

  test("is saved by an odd die", async () => expect(await shot("classic", 7, [3])).toEqual(["", 0]));
  test("has it as armor on an even one", async () => expect(await shot("classic", 7, [4, 3, 3])).toEqual(["2d4", 1]));
  test("gets no roll for what stands above it", async () =>
    expect(await shot("classic", 16, [3, 3, 3])).toEqual(["3d6", 1]));
  test("has it as armor alone with the roll off", async () =>
    expect(await shot({ coverRoll: "off" }, 7, [3, 3])).toEqual(["2d4", 1]));

  test("has none against a knife", async () => {
    const table = new Gunfight();
    await set(table, "bandit", "fullCover");
    expect((await table.attack("bowie", [1])).state.options.cover).toBe("none");
  });

  test("keeps the cover roll when a Legend chip rerolls the damage", async () => {
    const table = new Gunfight("classic", { chips: { legend: 1 } });
    await set(table, "bandit", "cover");
    const card = await (await table.attack("colt", [6, 7])).press("accept", [4, 1, 1]);
    expect((await card.press("reroll", [3, 3])).outcome.hits).toEqual([{ location: "lowerGuts", damage: 6 }]);
  });

  test("does not lend it to another whom an amendment names", async () => {
    const table = new Gunfight().extra("other");
    await set(table, "bandit", "cover");
    const card = await (await table.attack("colt", [6, 7])).amend({ target: "other" });
    expect(card.state.options.cover).toBe("none");
  });
});

test("an amendment counts the speed of the new target, and not the old one's", async () => {
  const table = new Gunfight().extra("other");
  table.documents.actors.get("bandit").moved = { yards: 24, way: "walk" };
  const card = await table.attack("colt", [1]);
  const modifiers = async (target) =>
    (await card.amend({ target })).state.check.pool.modifiers.map(({ value }) => value);
  expect([await modifiers("other"), await modifiers("bandit")]).toEqual([[], [-4]]);
});

describe("a prone target", () => {
  async function prone(weapon, faces, options = {}) {
    const table = new Gunfight();
    await set(table, "bandit", "prone");
    return table.attack(weapon, faces, options);
  }

  test("is hit only in the arms, the upper guts and the noggin", async () => {
    const landed = [];
    for (let location = 1; location <= 20; location++)
      if (!(await prone("colt", [6, location])).done) landed.push(location);
    expect(landed).toEqual([11, 12, 13, 14, 15, 16, 17, 18, 19, 20]);
  });

  test("is hit by a shot that a raise brings up, by a called shot and by a blow", async () => {
    const card = await prone("colt", [10, 10]);
    expect(card.outcome.hits).toEqual([]);
    expect((await card.press("move", [], { value: "leftArm" })).outcome.hits).toEqual([{ location: "leftArm" }]);
    expect((await prone("colt", [11], { called: "leftLeg" })).outcome.hits).toHaveLength(1);
    expect((await prone("bowie", [6, 1])).outcome.hits).toHaveLength(1);
  });
});

describe("a bullet that misses", () => {
  function street(rules = { strays: "on" }) {
    const table = new Gunfight(rules).extra("near").extra("far").extra("aside").extra("behind");
    place(table, { doc: [0, 0], bandit: [8, 0], far: [6, 1], near: [3, -0.5], aside: [4, 1.5], behind: [-1, 0] });
    return table;
  }

  test("hits nobody unless the table plays strays", async () => {
    expect((await street("classic").attack("colt", [2])).done).toBe(true);
  });

  test("hits the first within a yard of its path who rolls a 1", async () => {
    const table = street();
    const card = await (await table.attack("colt", [2])).press("accept", [/* near */ 2, /* far */ 1, 16, 1, 2, 3]);
    expect(table.followOns(card).map(({ state }) => [state.actor, state.location, state.amount])).toEqual([
      ["far", "upperGuts", 6],
    ]);
    expect(card.outcome).toMatchObject({ success: false, hits: [] });
  });

  test("from a shotgun hits on a 2", async () => {
    const table = street();
    const card = await (await table.attack("shotgun", [2])).press("accept", [2, 16, 1, 1, 1, 1, 2]);
    expect(table.followOns(card)[0].state.actor).toBe("near");
  });

  test("is each one of a fan that does not land", async () => {
    const table = street();
    const card = await table.attack("colt", [9, 16], { fire: "fan", shots: 3 });
    await card.press("accept", [1, 2, 3, /* two strays, each past two */ 3, 4, 5, 6]);
    expect(table.followOns(card)).toHaveLength(1);
  });

  test("in a volley is followed at once", async () => {
    const table = street();
    const card = await table.open(
      "volley",
      { attackers: ["doc"], targets: ["bandit"], weapon: "colt" },
      [2, 1, 16, 1, 2, 3],
      { author: MARSHAL },
    );
    expect(table.followOns(card).map(({ state }) => state.actor)).toEqual(["near"]);
  });
});

describe("two guns", () => {
  const both = (table, first, second, targets = [{ id: "bandit" }]) =>
    shotsOfBoth("doc", [table.carried(first), table.carried(second)], targets, {}, table.documents.world());

  test("fire at −2 each and −4 more for the off hand, the second at a second target", async () => {
    const table = new Gunfight().extra("other");
    const cards = [];
    for (const spec of both(table, "colt", "lightning", [{ id: "bandit" }, { id: "other" }]))
      cards.push(await table.open("attack", spec, [1]));
    expect(cards.map((card) => [card.state.targets, named(card)])).toEqual([
      [["bandit"], { twoWeapons: -2 }],
      [["other"], { twoWeapons: -2, offHand: -4 }],
    ]);
  });

  test("are refused together if either cannot be fired", () => {
    const table = new Gunfight();
    table.carried("lightning").shots.value = 0;
    const why = [
      ["colt", "lightning"],
      ["colt", "rifle"],
      ["colt", "colt"],
    ].map(([a, b]) => both(table, a, b).refused);
    expect(why).toEqual(["emptyGun", "notOneHanded", "sameWeapon"]);
  });
});

test("the weapon to hand is the one last used while it can reach, and never dynamite", async () => {
  const table = new Gunfight();
  const toHand = (yards) => weaponToHand(table.character("doc"), table.documents.world(), yards).name;
  await table.attack("bowie", [1]);
  expect([toHand(1), toHand(10)]).toEqual(["bowie", "colt"]);
  await table.attack("rifle", [1]);
  expect([toHand(1), toHand(10)]).toEqual(["rifle", "rifle"]);
  table.carried("rifle").shots.value = 0;
  expect(toHand(10)).toBe("colt");
});

describe("in a brawl", () => {
  const tussle = (table, move, faces) => table.open("tussle", { actor: "doc", target: "bandit", move }, faces);

  test("a grab holds until the victim breaks free, and a second one squeezes", async () => {
    const table = new Gunfight();
    await (await tussle(table, "grab", [7, /* unskilled */ 5])).press("accept", [], marshal);
    expect([table.conditions("bandit"), table.character("bandit").pace]).toEqual([["held"], 0]);
    await (await tussle(table, "grab", [6, 3, 2, /* against */ 2, 5])).press("accept", [], marshal);
    expect(table.character("bandit").wind.value).toBe(8);
    await table.open("breakFree", { actor: "bandit" }, [6, 3, 2, /* against */ 2, 3]);
    expect(table.conditions("bandit")).toEqual([]);
  });

  test("a squeeze costs the undead no Wind, and says so", async () => {
    const table = new Gunfight();
    table.documents.record("bandit").harrowed.risen = true;
    table.documents.record("bandit").conditions.push({ kind: "held", from: "doc", until: null, tn: null });
    const card = await (await tussle(table, "grab", [6, 3, 2, 2, 5])).press("accept", [], marshal);
    expect([card.state.lost, table.character("bandit").wind.value]).toEqual([0, 12]);
  });

  test.each([
    ["is lost", [2, 3, 5, 2], undefined],
    ["is won", [5, 2, 2, 3], []],
    ["is won with a raise", [6, 3, 2, 2, 3], ["knockedDown"]],
  ])("a shove that %s", async (_, faces, left) => {
    const table = new Gunfight();
    await set(table, "bandit", "cover");
    const card = await tussle(table, "shove", faces);
    expect(card.done).toBe(!left);
    if (left) await card.press("accept", [], marshal);
    expect(table.conditions("bandit")).toEqual(left ?? ["cover"]);
  });

  test("disarming is a called shot to the hand that does no harm, and leaves only fists or a quick draw", async () => {
    const table = new Gunfight().weapon("bandit", "knife", {
      aptitude: "fightin:knife",
      damage: "STR",
      defensiveBonus: 1,
    });
    const card = await table.attack("fists", [12, 1], { disarm: true });
    expect([named(card), card.outcome.tn]).toEqual([{ called: -6 }, 6]);
    await table.followOns(await card.press("accept"))[0].press("accept", [], marshal);
    expect([table.conditions("bandit"), table.character("bandit").wind.value, await table.tn("fists")]).toEqual([
      ["disarmed"],
      12,
      5,
    ]);
    const stab = { actor: "bandit", weapon: "bandit/knife", targets: ["doc"] };
    expect(await refusalOf(table.open("attack", stab))).toBe("disarmed");
    await table.open("attack", { ...stab, options: { quickDraw: true } }, [6, 4, 1]);
    expect(table.conditions("bandit")).toEqual([]);
  });
});
