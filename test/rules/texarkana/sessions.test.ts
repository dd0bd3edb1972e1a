import { describe, expect, test } from "vitest";
import { DECK } from "../../../src/rules/texarkana/core/cards.ts";
import { playerOf, refusalOf } from "../../support/table.ts";
import { answer, TexarkanaTable } from "../../support/texarkana.ts";

const START = { deed: "startSession" } as const;

describe("starting a game session", () => {
  test("deals each newcomer their Will, and no card twice", async () => {
    const table = new TexarkanaTable().sheet("ben", { startingWill: 10 }).sheet("kid", { startingWill: 1 });
    await table.deed(START);
    expect([table.pc("ben").will, table.pc("kid").will, Object.keys(table.record.cards).length]).toEqual([10, 1, 11]);
    expect(table.pc("ben").injuries).toBe(0);
    expect(await refusalOf(table.deed(START))).toBe("sessionOpen");
  });

  test("the third, with four players, begins with 8 Woe whatever was left", async () => {
    const table = new TexarkanaTable();
    for (const id of ["a", "b", "c", "d"]) table.sheet(id);
    await table.deed(START);
    await table.nextSession();
    await table.deed({ deed: "woe", by: 5 });
    await table.nextSession();
    expect(table.record).toMatchObject({ session: { number: 3 }, woe: 8 });
  });

  test("leaves the living their Will and their Injuries", async () => {
    const table = new TexarkanaTable().seat("ben", ["8-clubs", "2-hearts"], { injuries: ["Jaw"] });
    await table.nextSession();
    expect(table.pc("ben")).toMatchObject({ hand: ["2-hearts", "8-clubs"], injuries: 1 });
  });

  test("a latecomer is dealt in once", async () => {
    const table = new TexarkanaTable().seat("ben", ["8-clubs"]).sheet("kid", { startingWill: 4 });
    await table.deed({ deed: "deal", actor: "kid" });
    expect(await refusalOf(table.deed({ deed: "deal", actor: "kid" }))).toBe("dealtAlready");
    expect(table.pc("kid").will).toBe(4);
  });

  test("is refused with nobody, a score outside 1 to 10, or more Will than there are cards", async () => {
    expect(await refusalOf(new TexarkanaTable().deed(START))).toBe("nobody");
    expect(await refusalOf(new TexarkanaTable().sheet("ben", { luck: 11 }).deed(START))).toBe("startingScore");
    const crowd = new TexarkanaTable();
    for (let seat = 0; seat < 12; seat++) crowd.sheet(`pc${seat}`, { startingWill: 10 });
    expect(await refusalOf(crowd.deed(START))).toBe("deckEmpty");
  });
});

describe("ending one", () => {
  async function ended(brief: object, hand = ["8-clubs", "2-hearts"]) {
    const table = new TexarkanaTable().seat("ben", hand, brief).seat("kid", ["k-tomes"]).woe(2);
    return { table, card: await table.open("texarkanaEnding", { earned: ["ben"], notes: "The mine" }) };
  }

  test("writes each character's scores, status and Injuries in the Posse Ledger", async () => {
    const { table } = await ended({ grit: 3, coin: 12, luck: 0, injuries: ["Jaw"] });
    expect(table.record.woe).toBe(0);
    await table.deed(START);
    await table.deed({ deed: "harm", actor: "ben", grit: 3 });
    await table.open("texarkanaEnding", {});
    expect(table.record.ledger).toMatchObject({
      1: {
        notes: "The mine",
        rows: { ben: { status: "alive", will: 2, grit: 3, coin: 12, luck: 0, injuries: ["Jaw"] } },
      },
      2: { rows: { ben: { status: "dead", grit: 0 }, kid: { will: 1 } } },
    });
    expect(await refusalOf(table.open("texarkanaEnding", {}))).toBe("noSession");
  });

  test.each([
    ["grit", 5, { grit: 7, will: 2 }],
    ["grit", 9, { grit: 10, will: 2 }],
    ["will", 5, { grit: 5, will: 3 }],
  ])("a player who earned it chooses %s at Grit %i, once", async (reward, grit, after) => {
    const { table, card } = await ended({ grit });
    await answer(card, "ben", reward);
    expect(table.pc("ben")).toMatchObject(after);
    expect(table.record.ledger[1].rows.ben).toMatchObject({ ...after, reward });
    expect(await refusalOf(answer(card, "ben", "will"))).toBe("notOffered");
  });

  test("a reward is refused at its cap, unearned, or for another's character", async () => {
    const { card } = await ended({ grit: 10 }, DECK.slice(0, 10));
    expect(await refusalOf(answer(card, "ben", "grit"))).toBe("gritFull");
    expect(await refusalOf(answer(card, "ben", "will"))).toBe("handFull");
    expect(await refusalOf(answer(card, "kid", "will"))).toBe("noReward");
    expect(await refusalOf(card.press("will", [], { by: playerOf("kid"), as: "ben" }))).toBe("notOwner");
  });

  test("a one-shot has no rewards", async () => {
    const table = new TexarkanaTable().seat("ben", ["8-clubs"]);
    table.documents.oneShot = true;
    expect((await table.open("texarkanaEnding", { earned: ["ben"] })).done).toBe(true);
  });
});
