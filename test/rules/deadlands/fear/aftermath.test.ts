import { describe, expect, test } from "vitest";
import { formatTrait } from "../../../../src/rules/deadlands/core/traits.ts";
import type { Brief } from "../../../support/characters.ts";
import { frighten, GREENHORN } from "../../../support/fright.ts";
import { playerOf, refusalOf, TestTable } from "../../../support/table.ts";

const DAY = 86_400;
const expire = (table: TestTable, time: number) => {
  table.documents.time = time;
  return refusalOf(table.deed({ deed: "expire", actors: ["doc"] }));
};

async function scart(total: number, then: number[], brief: Brief = {}) {
  const table = new TestTable().hero("doc", { ...GREENHORN, ...brief });
  table.hero("kate", { traits: { knowledge: "1d12" }, aptitudes: { "medicine:general": 1 }, chips: { blue: 1 } });
  return { table, card: await frighten(table, "doc", total, then), doc: () => table.character("doc") };
}

describe("Dead Faint", () => {
  test.each([
    [10, []],
    [9, ["fainted"]],
    [2, ["fainted"]],
  ])("losing 9 of %i Wind leaves %j", async (wind, conditions) => {
    expect((await scart(16, [3, 3, 3], { wind })).table.conditions("doc")).toEqual(conditions);
  });

  test("lasts until Wind is above 0", async () => {
    const { table } = await scart(16, [3, 3, 3], { wind: 4, chips: { white: 2 } });
    await table.deed({ deed: "endEncounter", actors: ["doc"] });
    await table.deed({ deed: "mendWind", actor: "doc", color: "white" });
    expect([table.character("doc").wind.value, table.conditions("doc")]).toEqual([0, ["fainted"]]);
    await table.deed({ deed: "mendWind", actor: "doc", color: "white" });
    expect(table.conditions("doc")).toEqual([]);
  });

  describe.each(["faith", "faith:christianity"])("with %s", (key) => {
    test.each([
      [7, 2],
      [6, 1],
    ])("a roll of %i leaves level %i of 2", async (face, level) => {
      const { card, doc } = await scart(16, [1, 1, 1], { aptitudes: { guts: 1, [key]: 2 } });
      await card.press("accept", [face, 2]);
      expect([doc().aptitudes[key]?.level, card.done]).toEqual([level, true]);
    });
  });

  test("a failed follow-up roll waits for a chip, which can save it", async () => {
    const { card, doc } = await scart(16, [1, 1, 1], { aptitudes: { guts: 1, faith: 1 }, chips: { white: 1, red: 1 } });
    await card.press("accept", [3]);
    expect(card.buttons()).toEqual(["white", "red", "accept"]);
    await card.press("white", [5]);
    await card.press("red", [2]);
    expect([doc().aptitudes.faith?.level, card.done]).toEqual([1, true]);
  });

  test("or the failure can be accepted with chips in hand", async () => {
    const { table, card, doc } = await scart(16, [1, 1, 1], { aptitudes: { guts: 1, faith: 1 }, chips: { red: 1 } });
    await card.press("accept", [3]);
    await card.press("accept");
    expect([doc().aptitudes.faith?.level, table.chips("doc"), card.done]).toEqual([0, { red: 1 }, true]);
  });
});

describe("the Shakes, whose Spirit roll is at −2 for weak knees", () => {
  const brief = (deftness: string) => ({ traits: { spirit: "1d12", deftness } });

  test.each([
    ["3d8", "3d6"],
    ["2d12+2", "2d12"],
    ["2d4", "2d4"],
  ])("a failure takes Deftness %s to %s for good", async (before, after) => {
    const { table, card, doc } = await scart(28, [1], brief(before));
    await card.press("accept", [10]);
    await expire(table, 400 * DAY);
    expect([formatTrait(doc().traits.deftness), card.done]).toEqual([after, true]);
  });

  test("a success lowers it for 1d6 days, which outlast the encounter", async () => {
    const { table, card, doc } = await scart(28, [1], brief("3d8"));
    await card.press("accept", [11, 6]);
    await table.deed({ deed: "endEncounter", actors: ["doc"] });
    expect([await expire(table, 6 * DAY - 1), doc().traits.deftness.sides]).toEqual(["stale", 6]);
    expect([await expire(table, 6 * DAY), doc().traits.deftness.sides]).toEqual([undefined, 8]);
  });
});

describe.each([31, 36])("the heart attack of a total of %i", (total) => {
  test("a first Vigor roll of 9 costs 3d6 Wind and leaves a major phobia", async () => {
    const { table, card, doc } = await scart(total, []);
    await card.press("accept", [9, 2, 2, 2]);
    expect([doc().wind.value, doc().traits.vigor.sides, card.done]).toEqual([14, 10, true]);
    expect(table.items("doc")).toMatchObject([{ kind: "phobia", severity: "major" }]);
    expect(table.conditions("doc")).toEqual(["weakInTheKnees", "fleeing"]);
  });

  test("an 8 costs 3d6 Wind and a die type of Vigor, and a second roll of 9 ends it", async () => {
    const { table, card, doc } = await scart(total, []);
    await card.press("accept", [8, 2, 2, 2]);
    expect([doc().wind, doc().traits.vigor.sides, card.done]).toEqual([{ value: 14, max: 18 }, 8, false]);
    await card.press("accept", [8, 1]);
    expect([table.conditions("doc"), table.items("doc"), doc().dead, card.done]).toEqual([[], [], false, true]);
  });

  test("holding a Legend chip does not make it cost more Wind", async () => {
    const { card, doc } = await scart(total, [], { chips: { legend: 1 } });
    await card.press("accept");
    await card.press("accept", [8]);
    await card.press("accept", [2, 2, 2]);
    await card.press("accept");
    expect(doc().wind).toEqual({ value: 14, max: 18 });
  });

  test("a failure at Vigor d4 kills", async () => {
    const { card, doc } = await scart(total, [], { traits: { vigor: "1d4" } });
    await card.press("accept", [3]);
    expect([doc().dead, card.done]).toEqual([true, true]);
  });
});

describe("after a second failed Vigor roll", () => {
  const kate = { by: playerOf("kate"), as: "kate" };

  /** Dying for seven rounds. */
  async function dying() {
    const played = await scart(31, []);
    await played.card.press("accept", [2, 1, 1, 1]);
    await played.card.press("accept", [7, 3, 4]);
    return played;
  }

  test("another hero's medicine roll of 11 saves the victim", async () => {
    const { table, card, doc } = await dying();
    expect([table.conditions("doc"), card.buttons(kate.by)]).toEqual([["dying"], ["medicine"]]);
    await card.press("medicine", [11], kate);
    await expire(table, DAY);
    expect([table.conditions("doc"), doc().dead, card.done]).toEqual([[], false, true]);
  });

  test("a 10 does not, but the medic can spend their own chip", async () => {
    const { table, card } = await dying();
    await card.press("medicine", [10], kate);
    expect(table.conditions("doc")).toEqual(["dying"]);
    expect(await refusalOf(card.press("blue"))).toBe("notOwner");
    await card.press("blue", [1], kate);
    expect([table.conditions("doc"), table.chips("kate")]).toEqual([[], {}]);
  });

  test("the medic is someone else, alive, and the sender's own", async () => {
    const { table, card } = await dying();
    expect(await refusalOf(card.press("medicine", [], { as: "doc" }))).toBe("unfitMedic");
    expect(await refusalOf(card.press("medicine", [], { as: "kate" }))).toBe("notOwner");
    table.documents.record("kate").slain = true;
    expect(await refusalOf(card.press("medicine", [], kate))).toBe("unfitMedic");
  });

  test("the victim dies when the 2d6 rounds of five seconds run out, and not before", async () => {
    const { table, card, doc } = await dying();
    await table.deed({ deed: "endEncounter", actors: ["doc"] });
    expect([await expire(table, 34), doc().dead]).toEqual(["stale", false]);
    expect([await expire(table, 35), doc().dead]).toEqual([undefined, true]);
    expect(await refusalOf(card.press("medicine", [], kate))).toBe("closed");
  });

  test("or when the table gives up", async () => {
    const { table, card, doc } = await dying();
    await card.press("accept");
    expect([doc().dead, table.conditions("doc"), card.done]).toEqual([true, [], true]);
  });
});
