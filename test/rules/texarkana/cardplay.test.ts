import { describe, expect, test } from "vitest";
import { luckPrices } from "../../../src/rules/texarkana/cardplay/outcome.ts";
import { DECK } from "../../../src/rules/texarkana/core/cards.ts";
import { playerOf, refusalOf } from "../../support/table.ts";
import { answer, DEALER, score, TexarkanaTable } from "../../support/texarkana.ts";

const HAND = ["8-clubs", "3-hearts", "k-tomes", "2-skulls"];
const BRAWL = { actor: "ben", kind: "fight", trumps: ["clubs"], grit: 3 };
const VISION = { actor: "ben", horror: true };
const EIGHT = { card: "8-clubs" };

function laid(brief = {}, hand = HAND) {
  return new TexarkanaTable().seat("ben", hand, { grit: 8, luck: 10, ...brief });
}

describe("Luck", () => {
  test("Buffalo fails 8 to 10 against a bowie knife, and 5 Luck spares him", async () => {
    const table = laid();
    const card = await score(await table.test(BRAWL, EIGHT), 8, 10);
    expect(luckPrices(card.state)).toEqual([{ averts: "harm", cost: 5 }]);
    await answer(card, "ben", "harm");
    expect(table.pc("ben")).toMatchObject({ luck: 5, grit: 8, injuries: 0, will: 4 });
    expect(card.state.result).toMatchObject({ success: false, margin: 2 });
    expect(card.done).toBe(true);
  });

  test("without it he loses 3 Grit and takes an Injury as the Dealer describes it", async () => {
    const table = laid();
    await answer(await score(await table.test(BRAWL, EIGHT), 8, 10, { injury: " Broken  jaw" }), "ben", "accept");
    expect(table.pc("ben")).toMatchObject({ luck: 10, grit: 5, will: 4, record: { injuries: ["Broken jaw"] } });
  });

  test("Daisy fails 12 to 15 against visions sent by Woe, and 6 Luck draws her a replacement", async () => {
    const table = laid().woe(3);
    const card = await score(await table.test({ actor: "ben" }, EIGHT), 12, 15, { woe: 1 });
    expect(luckPrices(card.state)).toEqual([{ averts: "will", cost: 6 }]);
    await answer(card, "ben", "will");
    expect(table.pc("ben")).toMatchObject({ luck: 4, will: 4 });
    expect(table.pc("ben").hand).not.toContain("8-clubs");
    expect(table.record.woe).toBe(2);
  });

  test("without it she burns the card that she played", async () => {
    const table = laid();
    await answer(await score(await table.test(VISION, EIGHT), 12, 15), "ben", "accept");
    expect(table.pc("ben").hand.toSorted()).toEqual(["2-skulls", "3-hearts", "k-tomes"]);
  });

  test.each([
    ["harm", { luck: 5, grit: 8, injuries: 0, will: 3 }],
    ["will", { luck: 6, grit: 5, injuries: 1, will: 4 }],
    ["both", { luck: 3, grit: 8, injuries: 0, will: 4 }],
    ["accept", { luck: 10, grit: 5, injuries: 1, will: 3 }],
  ])("with 3 Grit and Will at risk and a margin of 2, %s", async (action, after) => {
    const table = laid();
    const card = await score(await table.test({ ...BRAWL, horror: true }, EIGHT), 8, 10);
    expect(card.buttons(playerOf("ben"))).toEqual(["harm", "will", "both", "accept"]);
    await answer(card, "ben", action);
    expect(table.pc("ben")).toMatchObject(after);
  });

  test("too little is refused with the price, and exactly enough is taken", async () => {
    const table = laid({ luck: 4 });
    const card = await score(await table.test({ ...BRAWL, horror: true }, EIGHT), 8, 10);
    await expect(answer(card, "ben", "harm")).rejects.toMatchObject({
      refusal: { refused: "tooLittleLuck", details: { cost: 5, held: 4 } },
    });
    expect(table.pc("ben")).toMatchObject({ luck: 4, grit: 8 });
    await answer(card, "ben", "will");
    expect(table.pc("ben").luck).toBe(0);
  });

  test("averts a grapple, which costs no Grit, for the margin alone", async () => {
    const card = await score(await laid().test({ ...BRAWL, grit: 0 }, EIGHT), 8, 10);
    expect(luckPrices(card.state)).toEqual([{ averts: "harm", cost: 2 }]);
  });

  test("does not turn the blow on the opponent", async () => {
    const table = laid().npc("bandit", 4);
    await answer(
      await score(await table.test({ ...BRAWL, opponent: "bandit", damage: 2 }, EIGHT), 8, 10),
      "ben",
      "harm",
    );
    expect(table.mortal("bandit")).toMatchObject({ grit: 4, injuries: 0 });
  });
});

describe("the scores", () => {
  test("a success replaces the card and costs nothing", async () => {
    const table = laid();
    const card = await score(await table.test({ ...BRAWL, horror: true }, EIGHT), 11, 10);
    expect(card.done).toBe(true);
    expect(table.pc("ben")).toMatchObject({ will: 4, grit: 8, luck: 10 });
    expect(table.record.cards["8-clubs"]).toBe("discard");
  });

  test("a failure with nothing at risk is over at once", async () => {
    expect((await score(await laid().test({ actor: "ben" }, EIGHT), 1, 9)).done).toBe(true);
  });

  test("a tie and a bust are the Dealer's to rule on", async () => {
    const card = await laid().test(BRAWL, EIGHT);
    expect(await refusalOf(score(card, 9, 9))).toBe("tie");
    await score(card, 22, 9, { ruling: "failure" });
    expect(card.state.result).toMatchObject({ success: false, margin: 0 });
  });

  test("are read as people type them", async () => {
    const card = await laid().test(BRAWL, { card: " 8 of Clubs" });
    expect(await refusalOf(score(card, "", 9))).toBe("blank");
    expect(await refusalOf(score(card, "8.5", 9))).toBe("notWhole");
    await score(card, "−1", " +2 ");
    expect(card.state.result.margin).toBe(3);
  });

  test("each Injury held counts against the test", async () => {
    expect((await laid({ injuries: ["a", "b"] }).test(BRAWL, EIGHT)).state.penalty).toBe(2);
  });

  test("the Difficulty is on no card until the Dealer reveals it", async () => {
    const card = await laid().test(BRAWL, EIGHT);
    expect(card.state.revealed).toBeNull();
    await score(card, 9, 8, { difficulty: -2 });
    expect(card.state.revealed).toEqual({ difficulty: -2, woe: 0 });
  });
});

describe("who may do what", () => {
  test("the Dealer calls and scores a test, and only the character's player plays it", async () => {
    const table = laid().seat("kid", ["4-masks"]);
    expect(await refusalOf(table.open("texarkanaTest", BRAWL, playerOf("ben")))).toBe("marshalOnly");
    const card = await table.open("texarkanaTest", BRAWL);
    expect(await refusalOf(answer(card, "kid", "play", EIGHT))).toBe("notOwner");
    expect(await refusalOf(answer(card, "ben", "play", { card: "4-masks" }))).toBe("notInHand");
    await answer(card, "ben", "play", EIGHT);
    expect(await refusalOf(answer(card, "ben", "accept", { player: 20, dealer: 1 }))).toBe("marshalOnly");
  });

  test("the Dealer can play a random card for an absent player", async () => {
    const card = await laid().open("texarkanaTest", BRAWL);
    await card.press("accept", [], { by: DEALER });
    expect(HAND).toContain(card.state.played);
  });

  test("a card that lies on one test cannot be played again", async () => {
    const table = laid();
    await table.test(BRAWL, EIGHT);
    expect(await refusalOf(table.test(BRAWL, EIGHT))).toBe("cardInPlay");
    expect(await refusalOf(table.deed({ deed: "burn", actor: "ben", cards: ["8-clubs"] }))).toBe("cardInPlay");
  });
});

describe("Characteristics and Flaws", () => {
  const personality = { characteristics: ["Folksy"], flaws: ["Greedy"] };
  const folksy = { ...EIGHT, characteristic: "folksy" };
  const greedy = { ...EIGHT, flaw: "Greedy" };

  test("a success with a Characteristic gains Luck, past 10, once in a game session", async () => {
    const table = laid(personality);
    await score(await table.test(BRAWL, folksy), 11, 10);
    expect(table.pc("ben").luck).toBe(11);
    const again = { ...folksy, card: "3-hearts" };
    expect(await refusalOf(table.test(BRAWL, again))).toBe("usedThisSession");
    await table.nextSession();
    expect(await refusalOf(table.test(BRAWL, again))).toBeUndefined();
  });

  test.each([
    [undefined, 9],
    [0, 10],
  ])("a failure loses the Luck at stake, given as %s", async (stake, luck) => {
    const table = laid(personality);
    await score(await table.test({ actor: "ben" }, folksy), 1, 10, { stake });
    expect(table.pc("ben").luck).toBe(luck);
  });

  test("overcoming a Flaw gains Will, up to 10", async () => {
    for (const [held, will] of [
      [4, 5],
      [10, 10],
    ]) {
      const table = laid(personality, ["8-clubs", ...DECK.slice(0, held - 1)]);
      await score(await table.test(BRAWL, greedy), 11, 10);
      expect(table.pc("ben").will).toBe(will);
    }
  });

  test("succumbing to one burns the card, and Luck is no help", async () => {
    const table = laid(personality);
    const card = await score(await table.test(VISION, greedy), 9, 10);
    expect([card.done, table.pc("ben").will]).toEqual([true, 3]);
  });

  test("a test takes one or the other, from the sheet", async () => {
    const table = laid(personality);
    expect(await refusalOf(table.test(BRAWL, { ...folksy, ...greedy }))).toBe("bothCallings");
    expect(await refusalOf(table.test(BRAWL, { ...EIGHT, flaw: "Vain" }))).toBe("notOnSheet");
  });
});

describe("Invocations", () => {
  const HEX = { actor: "ben", invocation: "Ward" };

  test.each([
    [11, 2],
    [9, 3],
  ])("burn the card whatever the score, and a failure adds Woe (%i against 10)", async (player, woe) => {
    const table = laid({ invocations: ["Ward"] }).woe(2);
    const card = await score(await table.test(HEX, EIGHT), player, 10);
    expect([card.state.trumps, table.pc("ben").will, table.record.woe]).toEqual([["tomes"], 3, woe]);
    expect(await refusalOf(table.open("texarkanaTest", HEX))).toBe("usedThisSession");
  });

  test("take no Woe", async () => {
    const card = await laid({ invocations: ["Ward"] })
      .woe(2)
      .test(HEX, EIGHT);
    expect(await refusalOf(score(card, 1, 2, { woe: 1 }))).toBe("woeOnInvocation");
  });
});

describe("Woe", () => {
  test("grows when Skulls are played, and by each that is flipped", async () => {
    const table = laid();
    table.documents.luck = () => 0.999;
    const card = await table.test(BRAWL, { card: "2-skulls" });
    await answer(card, "ben", "flip");
    await card.press("dealerflip", [], { value: { difficulty: 0 } });
    expect(card.state.flips).toEqual([
      { by: "player", card: "k-skulls" },
      { by: "dealer", card: "q-skulls" },
    ]);
    expect(table.record.woe).toBe(3);
  });

  test("cannot be spent beyond the pool", async () => {
    expect(await refusalOf(score(await laid().woe(1).test(BRAWL, EIGHT), 1, 2, { woe: 2 }))).toBe("tooLittleWoe");
  });
});

describe("violence", () => {
  test("a won brawl hurts the opponent, who dies at no Grit or five Injuries", async () => {
    const table = laid().npc("bandit", 2).npc("boss", 9, ["a", "b", "c", "d"]);
    await score(await table.test({ ...BRAWL, opponent: "bandit", damage: 2 }, EIGHT), 11, 10);
    await score(await table.test({ ...BRAWL, opponent: "boss", damage: 1 }, { card: "3-hearts" }), 11, 10);
    expect(table.mortal("bandit")).toMatchObject({ grit: 0, injuries: 1, status: "dead" });
    expect(table.mortal("boss")).toMatchObject({ grit: 8, injuries: 5, status: "dead" });
  });

  test.each([
    [2, { grit: 4, injuries: 2 }],
    [3, { grit: 2, injuries: 3 }],
  ])("a lost Shootout doubles Damage %i, adds an Injury and takes no Luck", async (grit, after) => {
    const table = laid();
    const card = await score(await table.test({ ...BRAWL, kind: "shootout", grit }, EIGHT), 8, 10);
    expect(card.done).toBe(true);
    expect(table.pc("ben")).toMatchObject({ ...after, luck: 10 });
  });

  test("a won Shootout does the same to the opponent", async () => {
    const table = laid().npc("bandit", 9);
    await score(await table.test({ ...BRAWL, kind: "shootout", opponent: "bandit", damage: 2 }, EIGHT), 11, 10);
    expect(table.mortal("bandit")).toMatchObject({ grit: 5, injuries: 2 });
  });

  test("burning the last card puts a character out for good", async () => {
    const table = laid({}, ["8-clubs"]).seat("kid", ["4-masks"]);
    await answer(await score(await table.test(VISION, EIGHT), 1, 9), "ben", "accept");
    await table.nextSession();
    expect(table.pc("ben")).toMatchObject({ will: 0, status: "out" });
    expect(await refusalOf(table.open("texarkanaTest", VISION))).toBe("out");
    expect(await refusalOf(table.deed({ deed: "draw", actor: "ben" }))).toBe("out");
  });
});
