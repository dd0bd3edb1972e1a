import { describe, expect, test } from "vitest";
import { conditionsOf } from "../../../../src/rules/deadlands/core/character.ts";
import { BANK } from "../../../../src/rules/deadlands/core/world.ts";
import { refusalOf, TestTable } from "../../../support/table.ts";

const seated = (brief = {}) => new TestTable().hero("doc", { traits: { vigor: "1d12" }, ...brief });
const hit = (table, amount, faces) => table.open("wound", { actor: "doc", amount, location: "leftLeg" }, faces);

describe("the stun check", () => {
  test.each([
    [5, 3, 0],
    [6, 5, 1],
    [12, 7, 2],
    [18, 9, 3],
    [24, 11, 4],
    [30, 13, 5],
    [42, 13, 5],
  ])("after %i damage is against %i, at −%i", async (amount, tn, penalty) => {
    const wind = Array(Math.max(1, Math.floor(amount / 6))).fill(1);
    const card = await hit(seated(), amount, [...wind, 11]);
    expect([card.state.vigor.tn, card.state.vigor.check.pool.modifiers[0]?.value ?? 0]).toEqual([tn, 0 - penalty]);
  });

  test.each([
    [[6], []],
    [[5], ["stunned"]],
    [[1, 4], ["unconscious"]],
  ])("on %j after a Light wound leaves %j", async (faces, conditions) => {
    const table = seated();
    await hit(table, 6, [1, ...faces]);
    expect(table.conditions("doc")).toEqual(conditions);
    if (faces.length > 1) expect(table.character("doc").conditions[0].until).toBe(4 * 3600);
  });

  test("waits for a chip that could save it", async () => {
    const table = seated({ chips: { blue: 1 } });
    const card = await hit(table, 5, [1, 2]);
    expect([card.buttons(), table.conditions("doc")]).toEqual([["blue", "accept"], []]);
    await card.press("blue", [1]);
    expect([card.done, table.conditions("doc")]).toEqual([true, []]);
  });

  test.each([
    [[9], []],
    [[8], ["stunned"]],
    [[1, 2], ["unconscious"]],
  ])("is shaken off against the worst wound: %j leaves %j", async (faces, conditions) => {
    const table = seated({ wounds: { head: 1, leftArm: 2 }, conditions: [{ kind: "stunned", until: null, tn: null }] });
    await table.open("recovery", { actor: "doc" }, faces);
    expect(table.conditions("doc")).toEqual(conditions);
    expect(await refusalOf(seated().open("recovery", { actor: "doc" }))).toBe("notStunned");
  });
});

test("the card says when a hit winds, maims or kills", async () => {
  const table = seated({ wind: 2, wounds: { leftLeg: 4, head: 4 } });
  expect((await hit(table, 6, [2, 11])).state.aftereffects).toEqual(["maimed", "winded"]);
  expect(conditionsOf(table.character("doc"))).toEqual(["winded"]);
  const last = await table.open("wound", { actor: "doc", amount: 6, location: "noggin" }, [1]);
  expect(last.state.aftereffects).toEqual(["dead"]);
});

describe("plain damage", () => {
  test.each([
    [false, [1, 2], 3],
    [true, [1, 2, 1, 1], 5],
  ])("may be dice at a rolled location, and as a weapon (%s) has its extra dice", async (armored, dice, amount) => {
    const spec = { actor: "doc", dice: "2d6", location: "random", armored };
    const card = await seated().open("wound", spec, [20, ...dice, 1, 9]);
    expect(card.state).toMatchObject({ location: "noggin", amount, phase: "done" });
  });

  test("to a crowd does not stop for the Marshal's chips, but does for a hero's", async () => {
    const table = seated({ chips: { white: 1 } }).extra("bandit");
    table.documents.bank.marshal.white = 1;
    const spec = { amount: 6, location: "leftLeg", routine: true };
    expect((await table.open("wound", { ...spec, actor: "bandit" }, [1, 2, 2])).done).toBe(true);
    expect((await table.open("wound", { ...spec, actor: "doc" })).buttons()).toEqual(["white", "accept"]);
    expect(table.chips(BANK)).toEqual({ white: 1 });
  });
});
