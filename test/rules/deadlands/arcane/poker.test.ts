import { describe, expect, test } from "vitest";
import { chanceOfHand, drawChances } from "../../../../src/rules/deadlands/arcane/draw.ts";
import { DRAW_COUNTS } from "../../../../src/rules/deadlands/arcane/draw-counts.ts";
import { bestHand, handOf, meets, readCards, readHand } from "../../../../src/rules/deadlands/arcane/poker.ts";
import { HANDS } from "../../../../src/rules/deadlands/core/poker-hands.ts";
import { DECK, drawCards, isJoker, RANKS, rankOf, suitOf } from "../../../../src/rules/shared/playing-cards.ts";
import { countDraws } from "../../../../tools/poker/count.ts";
import { seeded } from "../../../support/dice.ts";

const NAMES = ["none", ...HANDS];

// Best hands from a 54-card deck with both jokers wild, from "none" up, by an independent full enumeration.
const ENUMERATED = {
  5: [799680, 502860, 813240, 624696, 123552, 232968, 34704, 11388, 9360, 9438, 540, 84],
  6: [3517500, 3095400, 6845184, 4809396, 2532816, 2795716, 1118964, 451868, 413088, 218605, 24652, 3976],
  7: [10349640, 12944820, 40509120, 24153000, 31433400, 20216380, 16712660, 8397324, 8521104, 3220848, 550140, 92124],
};

function eachFive(cards, visit, from = 0, chosen = []) {
  if (chosen.length === 5) return visit(chosen);
  for (let index = from; index < cards.length; index++) {
    chosen.push(cards[index]);
    eachFive(cards, visit, index + 1, chosen);
    chosen.pop();
  }
}

/** Scores five plain cards by the textbook definitions, as an index into NAMES. */
function scoreFive(ranks, isFlush) {
  const sorted = ranks.toSorted((a, b) => a - b);
  const count = (rank) => ranks.filter((each) => each === rank).length;
  const pattern = [...new Set(ranks)].map(count).sort().reverse().join("");
  const isStraight = pattern === "11111" && (sorted[4] - sorted[0] === 4 || sorted.join() === "0,1,2,3,12");
  const made = {
    ace: ranks.includes(12),
    pair: pattern === "2111",
    jacks: pattern === "2111" && ranks.some((rank) => rank >= 9 && count(rank) === 2),
    twoPairs: pattern === "221",
    threeOfAKind: pattern === "311",
    straight: isStraight,
    flush: isFlush,
    fullHouse: pattern === "32",
    fourOfAKind: pattern === "41" || pattern === "5",
    straightFlush: isStraight && isFlush,
    royalFlush: isStraight && isFlush && sorted[0] === 8,
  };
  return HANDS.findLastIndex((hand) => made[hand]) + 1;
}

/** Tries every five of the cards, and every rank for each joker among them. */
function bruteForce(cards) {
  let best = 0;
  eachFive(cards, (five) => {
    const plain = five.filter((card) => !isJoker(card));
    const isFlush = new Set(plain.map(suitOf)).size === 1;
    const fill = (ranks) => {
      if (ranks.length === 5) best = Math.max(best, scoreFive(ranks, isFlush));
      else for (const rank of RANKS.keys()) fill([...ranks, rank]);
    };
    fill(plain.map((card) => RANKS.indexOf(rankOf(card))));
  });
  return NAMES[best];
}

describe("the hand evaluator", () => {
  test("sorts all 3,162,510 five-card draws as the independent enumeration does", { timeout: 120_000 }, () => {
    const found = Object.fromEntries(NAMES.map((name) => [name, 0]));
    eachFive(DECK, (five) => found[handOf(five)]++);
    expect(Object.values(found)).toEqual(ENUMERATED[5]);
  });

  test.each([6, 7, 8, 9, 10, 11, 12])("agrees with a brute-force search on %i cards", { timeout: 60_000 }, (size) => {
    const luck = seeded(size);
    for (let deal = 0; deal < (size > 9 ? 30 : 120); deal++) {
      const cards = drawCards(DECK, size, luck);
      const { hand, picked } = bestHand(cards);
      expect(hand, cards.join()).toBe(bruteForce(cards));
      expect(handOf(picked), cards.join()).toBe(hand);
      expect(cards.filter((card) => picked.includes(card))).toHaveLength(picked.length);
    }
  });

  test.each([
    ["2C 5D 9H JS KS", "none", ""],
    ["2C 5D 9H JS AS", "ace", "AS"],
    ["10C 10D 9H 3S AS", "pair", "10C 10D"],
    ["2C 5D 9H QS RJ", "jacks", "QS RJ"],
    ["2C 2D 9H 9S KS KD", "twoPairs", "KS KD 9H 9S"],
    ["QC KD AH 2S 3S", "ace", "AH"],
    ["AC 2D 3H BJ 5S 9D", "straight", "AC 5S BJ 3H 2D"],
    ["4C 4D 9H 9S RJ", "fullHouse", "9H 9S RJ 4C 4D"],
    ["7C 7D 7H 7S RJ", "fourOfAKind", "7C 7D 7H 7S"],
    ["10H JH RJ BJ AH 2C", "royalFlush", "AH RJ BJ JH 10H"],
  ])("reads %s as %s", (cards, hand, picked) => {
    expect(bestHand(cards.split(" "))).toEqual({ hand, picked: picked.split(" ").filter(Boolean) });
  });

  test("names a card that is unreadable or given twice", () => {
    expect(readCards(["9s", "10 ♥"])).toEqual(["9S", "10H"]);
    expect(readCards(["9S", "1X"])).toMatchObject({ refused: "notPlayingCard", details: { value: "1X" } });
    expect(readCards(["9S", "9s"])).toMatchObject({ refused: "cardTwice", details: { value: "9S" } });
    expect(readCards("9S")).toMatchObject({ refused: "notPlayingCards" });
  });

  test("reads the names of hands as people write them", () => {
    expect(["Two Pair", "3 of a kind", "full_house"].map(readHand)).toEqual(["twoPairs", "threeOfAKind", "fullHouse"]);
    expect(readHand("constructor")).toMatchObject({ refused: "notPokerHand" });
  });
});

describe("the odds of a hand", () => {
  test.each([5, 6, 7])("match the independent enumeration for %i cards", (size) => {
    const total = (from) => ENUMERATED[size].slice(from).reduce((a, b) => a + b);
    for (const [index, hand] of HANDS.entries()) {
      expect(DRAW_COUNTS[hand][size - 5], hand).toBe(total(index + 1));
      expect(chanceOfHand(hand, size)).toBeCloseTo(total(index + 1) / total(0), 12);
    }
  });

  test("are the ones that the counting tool gives", { timeout: 60_000 }, () => {
    expect(DRAW_COUNTS).toEqual(countDraws());
  });

  test.each([9, 12, 16])("agree with seeded deals of %i cards", (size) => {
    const luck = seeded(size);
    const dealt = Array.from({ length: 10_000 }, () => handOf(drawCards(DECK, size, luck)));
    for (const hand of HANDS) {
      const share = dealt.filter((made) => meets(made, hand)).length / dealt.length;
      expect(Math.abs(share - chanceOfHand(hand, size)), hand).toBeLessThan(0.02);
    }
  });

  test("weigh each size of draw by the raises that give it", () => {
    const chances = drawChances({ success: 0.75, raises: [0.25], bust: 0 }, "royalFlush");
    expect(chances.hand).toBeCloseTo((0.5 * 84) / 3162510 + (0.25 * 3976) / 25827165, 12);
    expect(chances.blackJoker).toBeCloseTo((0.5 * 5 + 0.25 * 6) / 54, 12);
  });
});
