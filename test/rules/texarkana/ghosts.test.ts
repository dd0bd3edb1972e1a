import { describe, expect, test } from "vitest";
import { playerOf, refusalOf } from "../../support/table.ts";
import { answer, score, TexarkanaTable } from "../../support/texarkana.ts";

const EIGHT = { card: "8-clubs" };

function laid() {
  return new TexarkanaTable()
    .seat("ben", ["8-clubs", "3-hearts"], { ratings: { pistols: "B" } })
    .ghost("daisy", ["2-clubs", "8-masks", "5-hearts"], {
      ...{ traits: ["Orator"], medicineBag: true },
      ratings: { tomes: "B", pistols: "A" },
    })
    .woe(3);
}

describe("after death", () => {
  async function afterKilling(brief: object, oneShot = false) {
    const table = new TexarkanaTable()
      .seat("ben", ["8-clubs"])
      .seat("daisy", ["2-clubs", "3-clubs", "4-clubs", "5-clubs", "6-clubs"], brief);
    table.documents.oneShot = oneShot;
    await table.deed({ deed: "harm", actor: "daisy", grit: 5 });
    expect(table.pc("daisy").status).toBe("dead");
    await table.nextSession();
    return table;
  }

  test("a character lingers from the next game session, with three cards in each", async () => {
    const table = await afterKilling({});
    expect(table.pc("daisy")).toMatchObject({ status: "lingering", will: 3 });
    const [card] = table.pc("daisy").hand;
    table.documents.record("daisy").ratings.tomes = "A";
    await table.deed({ deed: "grant", actor: "daisy", card, to: "ben", suit: "tomes", rating: "A" });
    expect(table.pc("daisy").will).toBe(2);
    await table.nextSession();
    expect(table.pc("daisy")).toMatchObject({ status: "lingering", will: 3 });
  });

  test("not if the player would rather not", async () => {
    expect((await afterKilling({ lingers: false })).pc("daisy")).toMatchObject({ status: "dead", will: 0 });
  });

  test("one who chooses to linger in mid-session is dealt in, once", async () => {
    const table = await afterKilling({ lingers: false });
    expect(await refusalOf(table.deed({ deed: "deal", actor: "daisy" }))).toBe("dead");
    table.documents.record("daisy").lingers = true;
    await table.deed({ deed: "deal", actor: "daisy" });
    expect(table.pc("daisy")).toMatchObject({ status: "lingering", will: 3 });
    expect(await refusalOf(table.deed({ deed: "deal", actor: "daisy" }))).toBe("lingering");
  });

  test("but not in the game session of their death", async () => {
    const table = new TexarkanaTable().seat("daisy", ["2-clubs"]);
    await table.deed({ deed: "harm", actor: "daisy", grit: 5 });
    expect(await refusalOf(table.deed({ deed: "deal", actor: "daisy" }))).toBe("dead");
  });

  test("in a one-shot the dead stay dead", async () => {
    const table = await afterKilling({}, true);
    expect(table.pc("daisy")).toMatchObject({ status: "dead", will: 0 });
    const card = await table.test({ actor: "ben" }, EIGHT);
    expect(await refusalOf(answer(card, "daisy", "assist", { card: "2-clubs" }))).toBe("oneShot");
  });

  test("a ghost has no equipment, and cannot act as the living do", async () => {
    const table = laid();
    expect(table.pc("daisy").medicineBag).toBe(false);
    expect(await refusalOf(table.open("texarkanaTest", { actor: "daisy" }))).toBe("lingering");
    for (const deed of ["spend", "draw", "replace", "harm"]) {
      expect(await refusalOf(table.deed({ deed, actor: "daisy", amount: 1, grit: 1, cards: ["2-clubs"] }))).toBe(
        "lingering",
      );
    }
  });
});

describe.each([
  ["assist", {}],
  ["trait", { trait: "Orator" }],
])("a ghost's %s", (how, more) => {
  test.each(["2-clubs", "8-masks"])("burns %s, which matches the Eight of Clubs", async (held) => {
    const table = laid();
    const card = await answer(await table.test({ actor: "ben" }, EIGHT), "daisy", how, { card: held, ...more });
    expect(card.state.lines.at(-1)).toMatchObject({ say: how, cards: [held] });
    expect(table.pc("daisy").hand).toHaveLength(2);
    expect(table.pc("daisy").hand).not.toContain(held);
  });

  test("is refused with no match, from the living, by another's player and in a Shootout", async () => {
    const table = laid();
    const card = await table.test({ actor: "ben" }, EIGHT);
    const value = { card: "2-clubs", ...more };
    expect(await refusalOf(answer(card, "daisy", how, { ...more, card: "5-hearts" }))).toBe("noMatchPlayed");
    expect(await refusalOf(answer(card, "ben", how, value))).toBe("notLingering");
    expect(await refusalOf(card.press(how, [], { by: playerOf("ben"), as: "daisy", value }))).toBe("notOwner");
    const duel = await table.test({ actor: "ben", kind: "shootout" }, { card: "3-hearts" });
    expect(await refusalOf(answer(duel, "daisy", how, { ...more, card: "5-hearts" }))).toBe("noHelpInShootout");
    expect(table.pc("daisy").will).toBe(3);
  });
});

test("a ghost lends only a Trait of its own", async () => {
  const card = await laid().test({ actor: "ben" }, EIGHT);
  expect(await refusalOf(answer(card, "daisy", "trait", { card: "2-clubs", trait: "Tracker" }))).toBe("notOnSheet");
  await answer(card, "daisy", "trait", { card: "2-clubs", trait: "orator" });
  expect(card.state.lent).toEqual([{ ghost: "daisy", trait: "Orator" }]);
});

describe("lifting Woe", () => {
  async function flipped(woe: number) {
    const table = laid();
    table.documents.luck = () => 0;
    const card = await table.test({ actor: "ben" }, EIGHT);
    expect(await refusalOf(answer(card, "daisy", "ward", { card: "5-hearts" }))).toBe("noWoeToWard");
    await card.press("dealerflip", [], { value: { difficulty: 1, woe } });
    expect(card.state.flips).toEqual([{ by: "dealer", card: "a-hearts" }]);
    return { table, card };
  }

  test("takes a match for the Dealer's flip, and then a failure burns nothing", async () => {
    const { table, card } = await flipped(2);
    expect(await refusalOf(answer(card, "daisy", "ward", { card: "2-clubs" }))).toBe("noMatchFlip");
    await answer(card, "daisy", "ward", { card: "5-hearts" });
    await score(card, 5, 9);
    expect([card.done, table.pc("ben").will, table.pc("daisy").will, table.record.woe]).toEqual([true, 2, 2, 1]);
  });

  test("needs Woe in effect", async () => {
    const { card } = await flipped(0);
    expect(await refusalOf(answer(card, "daisy", "ward", { card: "5-hearts" }))).toBe("noWoeToWard");
  });
});

describe("lending a proficiency", () => {
  const lend = (table: TexarkanaTable, suit: string, rating: string, card = "5-hearts") =>
    table.deed({ deed: "grant", actor: "daisy", card, to: "ben", suit, rating }, playerOf("daisy"));

  test("burns any card, and lasts for one test in that suit", async () => {
    const table = laid();
    await lend(table, "tomes", "B");
    await score(await table.test({ actor: "ben", trumps: ["clubs"] }, EIGHT), 2, 1);
    expect([table.pc("ben").grant, table.pc("daisy").will]).toEqual([{ suit: "tomes", rating: "B" }, 2]);
    await score(await table.test({ actor: "ben", trumps: ["tomes"] }, { card: "3-hearts" }), 2, 1);
    expect(table.pc("ben").grant).toBeUndefined();
  });

  test("goes up to the ghost's rating, and only where none of the living has it", async () => {
    expect(await refusalOf(lend(laid(), "tomes", "A"))).toBe("beyondGhost");
    expect(await refusalOf(lend(laid(), "pistols", "B"))).toBe("alreadyProficient");
    expect(await refusalOf(lend(laid(), "pistols", "A"))).toBeUndefined();
  });

  test("leaves a ghost with an empty hand still lingering", async () => {
    const table = laid();
    for (const card of table.pc("daisy").hand) await lend(table, "tomes", "B", card);
    expect(table.pc("daisy")).toMatchObject({ will: 0, status: "lingering" });
  });
});
