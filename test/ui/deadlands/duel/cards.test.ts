import { expect, test } from "vitest";
import { t } from "../../../../src/foundry/shared/text.ts";
import type { PlayingCard } from "../../../../src/rules/shared/playing-cards.ts";
import { Street } from "../../../support/duel.ts";
import { MARSHAL } from "../../../support/table.ts";
import { useWords } from "../../../support/templates.ts";
import { actionsOf, textOf } from "../../shared/cards/drawing.ts";
import { DOC, drawn, frameOf, ONLOOKER } from "../reading.ts";

useWords();

/** What one user is shown at each step of a stare-down in which Doc tries a test and Bart banks. */
async function seenBy(user: string, doc: PlayingCard[], bart: PlayingCard[], signal: PlayingCard): Promise<string[]> {
  const street = new Street();
  const card = await street.faceOff(doc, bart, signal);
  const seen = [drawn(street, card, user)];
  for (const step of [() => street.bart("bank"), () => street.doc("overawe", [6, 5], "JH")]) {
    await step();
    seen.push(drawn(street, card, user));
  }
  return seen;
}

test("before the draw, the card is the same to the opponent whatever the other holds, and whatever the signal", async () => {
  expect(await seenBy(DOC, ["JH"], ["AS", "KS", "3C"], "2C")).toEqual(await seenBy(DOC, ["JH"], [], "10S"));
});

test("and the same to an onlooker whatever either holds", async () => {
  expect(await seenBy(ONLOOKER, ["RJ", "AH", "JH"], ["KS"], "2C")).toEqual(await seenBy(ONLOOKER, ["JH"], [], "9S"));
});

test("a player sees their own hand, and the Marshal must unfold it", async () => {
  const street = new Street();
  const card = await street.faceOff(["JH"], ["KS"], "2C");
  expect(drawn(street, card, DOC)).toContain('aria-label="Jack of Hearts"');
  expect(frameOf(street, card, MARSHAL).body.hands).toMatchObject([
    { end: "b", isPeek: false },
    { end: "a", isPeek: true },
  ]);
  expect(textOf(drawn(street, card, MARSHAL))).toContain("The signal is the Deuce of Clubs.");
});

test("the draw turns up the banked cards and the signal, but not the dice of the Marshal's duellist", async () => {
  const street = new Street();
  const card = await street.faceOff(["JH"], ["AS", "KS", "3C"], "5D");
  await card.press("accept", [3, 7]);
  const html = drawn(street, card, ONLOOKER);
  for (const name of ["Jack of Hearts", "Ace of Spades", "Five of Diamonds"]) expect(html).toContain(name);
  expect(html).not.toContain("Three of Clubs");
  expect(textOf(html)).toContain("2 banked: +4");
  expect(frameOf(street, card, ONLOOKER).body.contest.parties[1].check).toMatchObject({ total: 11, dice: [] });
});

test("it tells who could not fire back, and offers the Marshal a fight while both live", async () => {
  const street = new Street();
  const card = await street.drawn([9, 3]);
  await street.doc("accept", [6, 11, 3, 3, 3, 2, 2]);
  expect(textOf(drawn(street, card, DOC))).toMatch(/DOC fires TN 5 6 Hit BART Left Arm · 9 damage 1 Wound .*Stunned/);
  expect(textOf(drawn(street, card, DOC))).toContain("BART is in no state to fire back.");
  expect([actionsOf(drawn(street, card, MARSHAL)).includes("fightOn"), actionsOf(drawn(street, card, DOC))]).toEqual([
    true,
    [],
  ]);
  street.documents.record("bart").slain = true;
  expect(actionsOf(drawn(street, card, MARSHAL))).not.toContain("fightOn");
});

test("a stun check that waits for a chip is shown whole, with no chip that would cancel the wound", async () => {
  const street = new Street({ doc: { chips: { white: 1 } } });
  const card = await street.drawn([3, 9]);
  await street.doc("accept", [6, 11, 3, 3, 3, 2, 2]);
  expect(textOf(drawn(street, card, DOC))).toContain("Stun check: Vigor against 5");
  expect(frameOf(street, card, DOC).chips).toMatchObject([
    { action: "a-white", caption: t("Card.Spend.white.caption") },
  ]);
});

test("it says why a duel is off", async () => {
  const street = new Street();
  const card = await street.faceOff(["JH"], ["KS"]);
  street.delete("bart");
  expect(textOf(drawn(street, card, DOC))).toContain("BART has been deleted, so the duel is off.");
});
