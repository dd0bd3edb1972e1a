import { describe, expect, test } from "vitest";
import { planAttack } from "../../../../src/rules/deadlands/attack/plan.ts";
import { totalModifier } from "../../../../src/rules/deadlands/core/pool.ts";
import { undrawnCards } from "../../../../src/rules/deadlands/fight/fight.ts";
import { damageTotal } from "../../../../src/rules/deadlands/wounds/damage.ts";
import { modifiersOf } from "../../../packs/items.ts";
import { deal, enterFight, fightAt } from "../../../support/fight.ts";
import { frighten, GREENHORN } from "../../../support/fright.ts";
import { MARSHAL, playerOf, refusalOf, TestTable } from "../../../support/table.ts";

function tableWith(names: string[], brief = {}, rules = "classic"): TestTable {
  const table = new TestTable(rules).hero("doc", { ...brief, modifiers: modifiersOf(...names) });
  table.documents.luck = () => 0;
  return table;
}

const STUNNED = { conditions: [{ kind: "stunned", until: null, tn: null }] };

test.each([
  [["Thick-Skinned"], 0, 5],
  [["Thick-Skinned"], 1, 5],
  [["Thick-Skinned"], 3, 3],
  [["Thin-Skinned"], 0, 5],
  [["Thin-Skinned"], 1, 3],
])("with %j and a wound of %i, a 5 comes to %i", async (names, guts, total) => {
  const table = tableWith(names, { wounds: { guts } });
  expect((await table.open("roll", { actor: "doc", request: { what: "smarts" } }, [5, 2])).outcome.total).toBe(total);
});

describe("Sand", () => {
  test("adds to a recovery check and to no other Vigor roll", async () => {
    const table = tableWith(["Sand 3"], { ...STUNNED, wounds: { head: 1 } });
    expect((await table.open("roll", { actor: "doc", request: { what: "vigor" } }, [3, 2])).outcome.total).toBe(2);
    await table.open("recovery", { actor: "doc" }, [3, 2]);
    expect(table.conditions("doc")).toEqual([]);
  });

  test.each([
    [[], ["stunned"]],
    [["Sand 3"], []],
  ])("with %j, a 3 on the stun check of a light wound leaves %j", async (names, conditions) => {
    const table = tableWith(names);
    await table.open("wound", { actor: "doc", amount: 6, location: "lowerGuts" }, [2, 3, 2], { by: MARSHAL });
    expect(table.conditions("doc")).toEqual(conditions);
  });
});

test.each([
  [["Scrawny"], 3],
  [[], 2],
  [["Big 'Un (huge)"], 1],
])("with %j, 15 damage is %i wounds", async (names, wounds) => {
  const card = await tableWith(names).open("wound", { actor: "doc", amount: 15, location: "leftLeg" }, "random", {
    by: MARSHAL,
  });
  expect(card.outcome.wounds).toBe(wounds);
});

test.each([
  [[], { mounted: true }, -2],
  [["Born on Horseback"], { mounted: true }, 0],
  [[], { offHand: true, twoWeapons: true }, -6],
  [["Two-Fisted"], { offHand: true, twoWeapons: true }, -2],
  [["Two-Fisted", "Two-Gun Kid"], { offHand: true, twoWeapons: true }, -1],
  [["Two-Fisted", "Two-Gun Kid (master)"], { offHand: true, twoWeapons: true }, 0],
  [["Two-Fisted", "Two-Gun Kid", "Two-Gun Kid (master)"], { twoWeapons: true }, 0],
  [["Two-Fisted", "Two-Gun Kid (master)"], {}, 0],
])("with %j, a shot with %j is at %i", (names, options, modifier) => {
  const table = tableWith(names, { aptitudes: { "shootin:pistol": 2 } });
  table.weapon("doc", "colt", { aptitude: "shootin:pistol", damage: "3d6", shots: { value: 6, max: 6 } });
  const { pool } = planAttack({ actor: "doc", weapon: "doc/colt", options }, table.documents.world());
  expect(totalModifier(pool)).toBe(modifier);
});

test.each([
  ["fightin:knife", [], 0, [], 3],
  ["fightin:knife", [], 2, [1, 2], 6],
  ["fightin:knife", ["Thick-Skinned"], 2, [2], 5],
  ["shootin:pistol", [], 2, [], 3],
])("Don't Get 'Im Riled: %s with %j and a wound of %i adds %j", async (aptitude, more, guts, d4s, damage) => {
  const brief = { traits: { nimbleness: "1d12", deftness: "1d12" }, aptitudes: { [aptitude]: 1 }, wounds: { guts } };
  const table = tableWith(["Don't Get 'Im Riled", ...more], brief).weapon("doc", "arm", { aptitude, damage: "1d6" });
  const card = await table.open("attack", { actor: "doc", weapon: "doc/arm", options: { called: "guts" } }, [11]);
  await card.press("accept", [3, ...d4s]);
  expect(card.state.blows.map(({ roll }) => damageTotal(roll))).toEqual([damage]);
});

describe("Action Cards", () => {
  /** Deals doc these cards in order, on a Quickness roll that earns two. */
  async function handFrom(table: TestTable, cards: string[], faces = [5, 2]) {
    enterFight(table, "doc");
    let deck = undrawnCards(fightAt(table), "posse");
    let next = 0;
    const { deliver } = table.client;
    // The clicker and the writer each play the step from its start.
    table.client.deliver = (letter) => {
      [deck, next] = [undrawnCards(fightAt(table), "posse"), 0];
      return deliver.call(table.client, letter);
    };
    table.documents.luck = () => {
      const at = Math.max(0, deck.indexOf(cards[next++]));
      const luck = (at + 0.5) / deck.length;
      deck = deck.toSpliced(at, 1);
      return luck;
    };
    await deal(table, faces);
    return fightAt(table).seats.doc.cards;
  }

  test.each([
    [[], ["KS", "3C", "QH"], ["KS", "3C"]],
    [["Level-Headed"], ["KS", "3C", "QH"], ["KS", "QH"]],
    [["Level-Headed"], ["KS", "7S", "2C"], ["KS", "2C"]],
    [["Level-Headed"], ["KS", "8C", "QH"], ["KS", "8C"]],
    [["Level-Headed"], ["3C", "BJ", "QH", "QH"], ["3C"]],
  ])("with %j, a deck of %j gives %j", async (names, cards, hand) => {
    expect(await handFrom(tableWith(names), cards)).toEqual(hand);
  });

  test.each([
    [[5, 2], 3],
    [[6, 6, 6, 5, 2], 5],
    [[1, 1], 0],
  ])("one extra card on a roll of %j makes %i", async (faces, count) => {
    const modifiers = [{ name: "Charm", target: "actionCards", value: 1, always: true, ticked: false }];
    expect(await handFrom(new TestTable().hero("doc", { modifiers }), [], faces)).toHaveLength(count);
  });
});

test.each([
  ["terrible", ["weakInTheKnees"]],
  ["grotesque", ["weakInTheKnees", "sick"]],
])("Nerves o' Steel at a %s sight leaves %j", async (sight, conditions) => {
  const table = tableWith(["Nerves o' Steel"], GREENHORN);
  await frighten(table, "doc", 13, [2], sight);
  expect(table.conditions("doc")).toEqual(conditions);
});

const startSession = (table: TestTable) => table.deed({ deed: "startSession", actors: ["doc"] });

describe("Luck o' the Irish", () => {
  const white = (table: TestTable, deed: string) => table.deed({ deed, actor: "doc", color: "white" }, playerOf("doc"));

  test("draws a fourth chip, which cannot be cashed", async () => {
    const table = tableWith(["Luck o' the Irish"]);
    await startSession(table);
    expect(table.chips("doc")).toEqual({ white: 4 });
    for (let cashed = 0; cashed < 3; cashed++) await white(table, "cashChip");
    expect(await refusalOf(white(table, "cashChip"))).toBe("luckyChip");
  });

  test("the lucky chip is the first to be spent", async () => {
    const table = tableWith(["Luck o' the Irish"], { wind: 1 });
    await startSession(table);
    await white(table, "mendWind");
    for (let cashed = 0; cashed < 3; cashed++) await white(table, "cashChip");
    expect([table.chips("doc"), table.documents.record("doc").bounty]).toEqual([{}, 3]);
  });

  test("cashing down to ten passes over it", async () => {
    const table = tableWith(["Luck o' the Irish"], { chips: { red: 10 } });
    await startSession(table);
    await (await table.open("cashOut", { actor: "doc" }, [], { by: MARSHAL })).press("accept");
    expect([table.chips("doc"), table.documents.record("doc").bounty]).toEqual([{ white: 1, red: 9 }, 5]);
  });
});

test.each([
  [[6, 1, 2], { white: 3, blue: 1 }],
  [[5, 2], { white: 2, blue: 1 }],
  [[1, 1], { white: 3 }],
])("Night Terrors: Spirit dice of %j leave %j", async (faces, chips) => {
  const table = tableWith(["Night Terrors"], { chips: { blue: 1 } });
  const [card] = table.followOns(await startSession(table));
  await card.press("accept", faces);
  if (!card.done) await card.press("accept");
  expect([card.state.check.pool.what, table.chips("doc")]).toEqual(["spirit", chips]);
});

test.each([
  ["Ailin' (chronic)", [5, 2], "spared", 0],
  ["Ailin' (chronic)", [4, 2], "ailing", -4],
  ["Ailin' (fatal)", [6, 1, 2], "spared", 0],
  ["Ailin' (fatal)", [5, 2], "deathsDoor", -4],
])("%s: Vigor dice of %j end as %s, at %i until the next game session", async (name, faces, ending, modifier) => {
  const table = tableWith([name]);
  const smarts = async () =>
    (await table.open("roll", { actor: "doc", request: { what: "smarts" } }, [5, 2])).outcome.total;
  const [card] = table.followOns(await startSession(table));
  await card.press("accept", faces);
  if (!card.done) await card.press("accept");
  await refusalOf(table.deed({ deed: "endEncounter", actors: ["doc"] }));
  expect([card.state.check.pool.what, card.state.ending, await smarts()]).toEqual(["vigor", ending, 5 + modifier]);
  await startSession(table);
  expect(await smarts()).toBe(5);
});
