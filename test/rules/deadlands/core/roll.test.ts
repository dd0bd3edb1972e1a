import { describe, expect, test } from "vitest";
import { BANK } from "../../../../src/rules/deadlands/core/world.ts";
import type { Brief } from "../../../support/characters.ts";
import { MARSHAL, playerOf, refusalOf, TestTable } from "../../../support/table.ts";

const PLENTY = { white: 3, red: 2, blue: 2, legend: 2 };

async function rolled(faces: number[], brief: Brief = {}, tn = 5, table = new TestTable()) {
  table.hero("doc", { traits: { spirit: "2d8" }, chips: PLENTY, ...brief });
  return { table, card: await table.open("roll", { actor: "doc", request: { what: "spirit" }, tn }, faces) };
}

describe("a roll", () => {
  test("is done at once, against TN 5 unless another is given", async () => {
    const table = new TestTable().hero("doc");
    const spec = { actor: "doc", request: { what: "vigor" } };
    const card = await table.open("roll", spec, [5, 2]);
    expect([card.done, card.outcome.success]).toEqual([true, true]);
    expect((await table.open("roll", spec, [4, 2])).outcome.success).toBe(false);
    expect((await table.open("roll", { ...spec, tn: "Onerous" }, [5, 2])).outcome.success).toBe(false);
  });

  test("that the Marshal calls waits for its owner", async () => {
    const table = new TestTable().hero("doc").hero("kate");
    const spec = { actor: "doc", request: { what: "Vigor" }, tn: 7, called: true };
    expect(await refusalOf(table.open("roll", spec))).toBe("marshalOnly");
    const card = await table.open("roll", spec, [], { by: MARSHAL });
    expect([card.done, card.buttons(), card.buttons(playerOf("kate"))]).toEqual([false, ["accept"], []]);
    await card.press("accept", [6, 1, 2]);
    expect(card.outcome).toEqual({ total: 7, success: true, raises: 0, bust: false });
  });

  test.each([
    [{ tn: "" }, "blank"],
    [{ tn: "7.5" }, "notWhole"],
    [{ request: { what: "juggling" } }, "unknownAptitude"],
    [{ request: { what: "vigor", modifier: "lots" } }, "notWhole"],
    [{ actor: "nobody" }, "actorGone"],
  ])("with %j is refused and posts nothing", async (bad, refusal) => {
    const table = new TestTable().hero("doc");
    expect(await refusalOf(table.open("roll", { actor: "doc", request: { what: "vigor" }, ...bad }))).toBe(refusal);
    expect(table.documents.writes).toBe(0);
  });

  test("keeps the options that it was rolled under", async () => {
    const { table, card } = await rolled([2, 3], {}, 11);
    table.documents.rules.bust = "underHalf";
    await card.press("white", [4]);
    expect(card.outcome).toMatchObject({ total: 4, bust: false });
  });
});

describe("chips on a roll", () => {
  test("white adds a die to the pool, as often as wanted", async () => {
    const { table, card } = await rolled([4, 2]);
    expect((await card.press("white", [3])).outcome.total).toBe(4);
    expect((await card.press("white", [8, 2])).outcome.total).toBe(10);
    expect((await card.press("white", [7])).outcome.total).toBe(10);
    expect(await refusalOf(card.press("white"))).toBe("noChip");
    expect(table.chips("doc")).toEqual({ red: 2, blue: 2, legend: 2 });
    expect(table.documents.world().pot().white).toBe(50);
  });

  test("red, blue and Legend each add an acing die to the best, in any order", async () => {
    const { card } = await rolled([4, 2]);
    expect((await card.press("blue", [3])).outcome.total).toBe(7);
    expect((await card.press("legend", [8, 1])).outcome.total).toBe(16);
    expect((await card.press("red", [4])).outcome).toEqual({ total: 20, success: true, raises: 3, bust: false });
    expect(card.buttons()).toEqual(["reroll"]);
  });

  test.each(["red", "blue", "legend"] as const)("%s is once per roll, and no white follows it", async (color) => {
    const { table, card } = await rolled([4, 2]);
    await card.press(color, [3]);
    expect(await refusalOf(card.press(color))).toBe("oncePerRoll");
    expect(await refusalOf(card.press("white"))).toBe("whiteAfterColor");
    expect(card.buttons()).not.toContain(color);
    expect(card.buttons()).not.toContain("white");
    expect(table.chips("doc")).toEqual({ ...PLENTY, [color]: 1 });
  });

  test.each([
    ["white", 0],
    ["red", 1],
    ["blue", 0],
    ["legend", 0],
  ])("%s gives the Marshal %i draws", async (color, draws) => {
    const { table, card } = await rolled([4, 2]);
    await card.press(color, [3]);
    expect(Object.values(table.chips(BANK))).toEqual(draws ? [1] : []);
  });

  test("a spent Legend chip does not go to the pot", async () => {
    const { table, card } = await rolled([4, 2]);
    await card.press("legend", [3]);
    await card.press("reroll", [2, 2]);
    expect([table.chips("doc").legend, table.documents.world().pot().legend]).toEqual([undefined, 0]);
  });

  test("after a bust only the Legend reroll is allowed", async () => {
    const { card } = await rolled([1, 1]);
    expect(card.buttons()).toEqual(["reroll"]);
    for (const color of Object.keys(PLENTY)) expect(await refusalOf(card.press(color))).toBe("afterBust");
    expect((await card.press("reroll", [6, 2])).outcome).toMatchObject({ total: 6, bust: false });
  });

  test("a reroll starts from scratch, with the pool's own dice", async () => {
    const { card } = await rolled([4, 2]);
    await card.press("white", [7]);
    await card.press("blue", [7]);
    expect((await card.press("reroll", [3, 2])).outcome.total).toBe(3);
    expect(card.buttons()).toEqual(["white", "red", "blue", "legend", "reroll"]);
  });

  test("a white die can make a bust, and bonus dice cannot", async () => {
    expect((await (await rolled([1, 7])).card.press("white", [1])).outcome).toMatchObject({ bust: true });
    const { card } = await rolled([1, 7]);
    await card.press("red", [1]);
    expect((await card.press("blue", [1])).outcome).toMatchObject({ total: 9, bust: false });
  });

  test("only the chips that are held are offered", async () => {
    const { card } = await rolled([4, 2], { chips: { blue: 1 } });
    expect(card.buttons()).toEqual(["blue"]);
    for (const action of ["white", "red", "legend", "reroll"]) {
      expect(await refusalOf(card.press(action))).toBe("noChip");
    }
    for (const action of ["black", "accept"]) expect(await refusalOf(card.press(action))).toBe("notOffered");
  });

  test("an extra spends the Marshal's chips, and its red chip earns no draw", async () => {
    const table = new TestTable().extra("bandit").hero("doc");
    table.documents.bank.marshal.red = 1;
    const card = await table.open("roll", { actor: "bandit", request: { what: "vigor" } }, [2, 3]);
    expect(await refusalOf(card.press("red", [], { by: playerOf("doc") }))).toBe("marshalOnly");
    expect((await card.press("red", [4])).outcome.total).toBe(7);
    expect(table.chips(BANK)).toEqual({});
  });

  test("a blind roll offers its player nothing, and the Marshal advances it", async () => {
    const table = new TestTable().hero("doc", { chips: { white: 1 } });
    const card = await table.open("roll", { actor: "doc", request: { what: "vigor" } }, [2, 3], { blind: true });
    expect([card.buttons(), card.buttons(MARSHAL)]).toEqual([[], ["white"]]);
    for (const action of ["white", "red"]) expect(await refusalOf(card.press(action))).toBe("blind");
    await card.press("white", [5], { by: MARSHAL });
    expect(table.chips("doc")).toEqual({});
  });
});
