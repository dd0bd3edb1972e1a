import { describe, expect, test } from "vitest";
import { BANK } from "../../../../src/rules/deadlands/core/world.ts";
import { refusalOf, TestTable } from "../../../support/table.ts";

const EMPTY = { white: 0, red: 0, blue: 0, legend: 0, black: 0 };

async function start(supply: object, table = new TestTable().hero("doc").hero("kate")) {
  table.documents.bank.supply = { ...EMPTY, ...supply };
  const card = await table.deed({ deed: "startSession", actors: [...table.documents.actors.keys(), "doc"] });
  return { table, lines: card.state.lines, hands: ["doc", "kate", BANK].map((purse) => table.chips(purse)) };
}

describe("the start of a game session", () => {
  test("gives three chips to each living hero and the Marshal, on top of what was carried over", async () => {
    const table = new TestTable().hero("doc", { chips: { white: 9 } }).hero("kate");
    table.hero("wyatt", { slain: true }).extra("bandit");
    expect((await start({ white: 50 }, table)).hands).toEqual([{ white: 12 }, { white: 3 }, { white: 3 }]);
    expect([table.chips("wyatt"), table.documents.world().pot().white]).toEqual([{}, 32]);
  });

  test("shares out a pot that runs dry, and says so", async () => {
    const { hands, lines } = await start({ red: 4 });
    expect([hands, lines.at(-1)?.say]).toEqual([[{ red: 2 }, { red: 1 }, { red: 1 }], "potRanDry"]);
    expect((await start({})).hands).toEqual([{}, {}, {}]);
  });

  test("takes Legend chips out of the supply, and never for the Marshal", async () => {
    const { table, hands } = await start({ legend: 10 });
    expect([hands, table.documents.world().pot().legend]).toEqual([[{ legend: 3 }, { legend: 3 }, {}], 4]);
  });

  test("discards a black chip with no new draw, and tells the Marshal", async () => {
    const table = new TestTable().hero("doc").hero("kate");
    table.documents.luck = () => 0.999;
    const { hands, lines } = await start({ white: 50, black: 1 }, table);
    expect([hands, table.documents.bank.supply.black]).toEqual([[{ white: 2 }, { white: 3 }, { white: 3 }], 0]);
    expect(lines).toContainEqual({ say: "drewBlack", details: { name: "doc" }, secret: true });
  });
});

describe("an award", () => {
  test("gives each hero Bounty, and Grit up to 5", async () => {
    const table = new TestTable().hero("doc").hero("kate", { grit: 5, bounty: 2 });
    await table.deed({ deed: "award", actors: ["doc", "kate", "doc"], grit: 1, bounty: "3" });
    expect(["doc", "kate"].map((id) => table.documents.record(id))).toMatchObject([
      { grit: 1, bounty: 3 },
      { grit: 5, bounty: 5 },
    ]);
  });

  test.each([
    [{}, "nothingToAward"],
    [{ grit: -1 }, "outOfRange"],
    [{ bounty: "some" }, "notWhole"],
    [{ grit: 1, actors: [] }, "nobody"],
  ])("of %j is refused as %s", async (given, refusal) => {
    expect(await refusalOf(new TestTable().hero("doc").deed({ deed: "award", actors: ["doc"], ...given }))).toBe(
      refusal,
    );
  });
});
