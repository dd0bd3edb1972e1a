import { describe, expect, test } from "vitest";
import { woundsFrom } from "../../../../src/rules/deadlands/core/body.ts";
import {
  damageTotal,
  NO_PROTECTION,
  readDamage,
  rollDamage,
  throughArmor,
} from "../../../../src/rules/deadlands/wounds/damage.ts";
import { Gunfight } from "../../../support/gunfight.ts";
import { MARSHAL, refusalOf } from "../../../support/table.ts";

const marshal = { by: MARSHAL };
const vest = (armor, lightArmor = 0) => ({ armor, lightArmor, covers: { guts: true } });

/** The damage dice that a hit rolls. */
async function diceOf(table, weapon, faces, options) {
  const card = await (await table.attack(weapon, faces, options)).press("accept", "random");
  return card.state.blows[0].roll.dice.map(({ dice, sides }) => `${dice.length}d${sides}`).join("+");
}

describe("the location", () => {
  test.each([
    ["bowie", {}, 8, "gizzards"],
    ["colt", { pointBlank: true }, 18, "noggin"],
    ["colt", { height: "waistAbove" }, 8, "gizzards"],
    ["colt", { height: "headAbove" }, 6, "gizzards"],
    ["colt", { height: "waistBelow" }, 12, "gizzards"],
    ["colt", { height: "headBelow" }, 2, "leftLeg"],
    ["bowie", { height: "headAbove" }, 20, "noggin"],
  ])("of a %s with %j on %i is the %s", async (weapon, options, d20, location) => {
    expect((await new Gunfight().attack(weapon, [7, d20], options)).outcome.hits).toEqual([{ location }]);
  });

  test("of a called shot is not rolled", async () => {
    const card = await new Gunfight().attack("colt", [11], { called: "head" });
    expect([card.outcome.hits, card.buttons()]).toEqual([[{ location: "noggin" }], ["accept"]]);
  });

  test("moves by one for each raise, and back if the raise is lost", async () => {
    const table = new Gunfight("classic", {}, { traits: { nimbleness: "1d12" }, aptitudes: { dodge: 1 } });
    const card = await table.attack("colt", [10, 19]);
    expect(await refusalOf(card.press("move", [], { value: "rightArm" }))).toBe("outOfReach");
    expect((await card.press("move", [], { value: "noggin" })).outcome.hits).toEqual([{ location: "noggin" }]);
    expect((await card.press("vamoose", [7], marshal)).outcome.hits).toEqual([{ location: "upperGuts" }]);
  });
});

describe("the dice", () => {
  // A pistol to the head is the case of gamerz.net/archives/deadlands@gamerz.net/200008/msg00484.html.
  test.each([
    ["colt", 20, "5d6"],
    ["colt", 10, "4d6"],
    ["colt", 15, "3d6"],
    ["rifle", 20, "6d8"],
    ["bowie", 18, "3d6"],
    ["fists", 18, ""],
  ])("of a %s on location %i are %j", async (weapon, d20, dice) => {
    expect(await diceOf(new Gunfight(), weapon, [7, d20])).toBe(dice);
  });

  test.each([
    [0, 6],
    [1, 5],
    [10, 5],
    [11, 4],
    [20, 4],
    [21, 3],
    [30, 3],
    [31, 2],
    [80, 2],
  ])("of a shotgun at %i yards are %id6", async (distance, count) => {
    expect(await diceOf(new Gunfight(), "shotgun", [11, 5], { distance })).toBe(`${count}d6`);
  });

  test.each([
    [1, 15, "4d6"],
    [2, 15, "4d4"],
    [3, 15, "3d4"],
    [6, 15, ""],
    [1, 10, "5d6"],
    [2, 1, "4d8"],
  ])("of a 4d8 rifle through a vest of Armor %i on location %i are %j", async (armor, d20, dice) => {
    const table = new Gunfight();
    table.documents.actors.get("bandit").armor = [vest(armor)];
    expect(await diceOf(table, "rifle", [7, d20])).toBe(dice);
  });

  test("pass through cover only where it covers, and armor-piercing cancels steps", async () => {
    const table = new Gunfight({ coverRoll: "off" });
    const wall = { cover: "waist", coverArmor: 2 };
    expect([await diceOf(table, "rifle", [7, 5], wall), await diceOf(table, "rifle", [7, 15], wall)]).toEqual([
      "4d4",
      "4d8",
    ]);
    table.carried("rifle").armorPiercing = 1;
    expect(await diceOf(table, "rifle", [7, 5], wall)).toBe("4d6");
  });

  test("of a hand weapon add the best Strength die, which armor spares, and then light armor comes off", async () => {
    const table = new Gunfight();
    table.documents.actors.get("bandit").armor = [vest(1, 2)];
    const card = await (await table.attack("bowie", [7, 5])).press("accept", [6, 2, 5, /* a d4 */ 4, 3]);
    expect(card.outcome.hits[0].damage).toBe(8 + 7 - 2);
  });

  test.each([" 4 D8 + 2 ", "4d8+2", "4d8 +3 −1"])("may be typed as %j", (typed) => {
    expect(readDamage(typed)).toMatchObject({ dice: [{ count: 4, sides: 8 }], bonus: 2 });
  });
});

describe("brawling", () => {
  test.each([
    [[3, 2], 6],
    [[6, 4, 2], 0],
    [[1, 1], 9],
  ])("9 damage against a Vigor roll of %j costs %i Wind and no wound", async (vigor, loss) => {
    const table = new Gunfight();
    const card = await (await table.attack("fists", [7, 18])).press("accept", [6, 3, 2]);
    await table.followOns(card)[0].press("accept", vigor, marshal);
    expect(table.character("bandit")).toMatchObject({
      wind: { value: 12 - loss },
      wounds: { head: 0 },
      conditions: [],
    });
  });

  test.each([
    [false, 0],
    [true, 1],
  ])("a large club swung to wound (%s) deals %i wounds", async (lethal, wounds) => {
    const table = new Gunfight();
    const card = await (await table.attack("club", [7, 5], { lethal })).press("accept", [4, 3, 4]);
    expect(table.followOns(card)[0].outcome.wounds).toBe(wounds);
  });
});

/** Every way that `count` acing dice can total less than `limit`, with its chance. */
function* throwsBelow(limit, count, sides) {
  if (count === 0) return yield { dice: [], chance: 1 };
  for (let total = 1; total <= limit - count; total++) {
    if (total % sides === 0) continue;
    const die = [...Array(Math.floor(total / sides)).fill(sides), total % sides];
    for (const rest of throwsBelow(limit - total, count - 1, sides)) {
      yield { dice: [die, ...rest.dice], chance: rest.chance / sides ** die.length };
    }
  }
}

// The published figures of benkolera/deadlands_dice_stats, from a million rolls each.
test.each([
  ["2d6", [72.26, 21.31, 5.09, 1.1, 0.23]],
  ["3d6", [95.39, 49.14, 17.03, 4.89, 1.25]],
  ["5d6", [99.99, 94.42, 64.01, 31.46, 12.38]],
  ["4d8", [99.87, 92.08, 60.88, 29.66, 12.09]],
  ["4d10", [99.95, 96.7, 78.9, 48.39, 24.2]],
])("%s deals at least one to five wounds at Size 6 in %j percent of hits", (typed, published) => {
  const roll = () => rollDamage(readDamage(typed), { extraDice: 0, protection: NO_PROTECTION });
  const { count, sides, read } = roll().next().value;
  expect(read).toBe("sum");
  const atLeast = published.map(() => 100);
  for (const { dice, chance } of throwsBelow(30, count, sides)) {
    const rolling = roll();
    rolling.next();
    const wounds = woundsFrom(damageTotal(rolling.next(dice).value), 6);
    for (let index = wounds; index < atLeast.length; index++) atLeast[index] -= 100 * chance;
  }
  for (const [index, percent] of published.entries()) expect(Math.abs(atLeast[index] - percent)).toBeLessThan(0.2);
});

test("armor steps a d20 down the ladder to d4, and then takes dice", () => {
  const dice = [0, 1, 2, 3, 4, 5, 6, 8].map((steps) => throughArmor({ count: 3, sides: 20 }, steps));
  expect(dice.map(({ count, sides }) => `${count}d${sides}`).join(" ")).toBe("3d20 3d12 3d10 3d8 3d6 3d4 2d4 0d4");
});
