import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { heroOf } from "../support/apps.ts";
import { cardButton, effectsLanded, newestCard } from "../support/cards.ts";
import { seatPosse } from "../support/posse.ts";

let marshal: Page;
let player: Page;
seatPosse((seats) => {
  ({ marshal, player } = seats);
});

const cards = () => marshal.evaluate(() => game.messages.filter(({ type }) => type === "healing").length);

/** Wounds the first hero, and lets the days go by. That player's dice always fall a little under half way. */
async function rest(system: object, days: number): Promise<void> {
  await player.evaluate(() => {
    CONFIG.Dice.randomUniform = () => 0.6;
  });
  await marshal.evaluate(
    async ([changes, seconds]) => {
      await hero(1).update({ system: changes });
      await game.time.advance(seconds);
    },
    [system, days * 86_400] as const,
  );
}

test.each([1, 49])("a rest of %i years, wounded all over, is one click and under 20 KB", async (years) => {
  const wounds = { head: 3, guts: 3, leftArm: 5, rightArm: 5, leftLeg: 5, rightLeg: 5 };
  await rest({ wounds, traits: { vigor: { level: 4, sides: 8 } }, chips: { white: 1 } }, years * 365);
  const card = newestCard(player, "healing");
  await cardButton(card, "accept").click();
  await expect.poll(() => card.getByText(`${years * 73} rolls`).count(), { timeout: 60_000 }).toBe(6);
  await effectsLanded(marshal);
  const stored = await marshal.evaluate(() => {
    const message = game.messages.find(({ type }) => type === "healing");
    const bytes = new Blob([JSON.stringify(message.toObject())]).size;
    return { bytes, dice: message.rolls.flatMap(({ dice }) => dice).length, done: api.outcome(message).done };
  });
  expect(stored).toMatchObject({ dice: 12, done: true });
  expect(stored.bytes).toBeLessThan(20_000);
});

test("a card that warns of death is not posted twice, and later days get a new card", async () => {
  await rest({ wounds: { head: 4 }, chips: { white: 1 } }, 10);
  const card = newestCard(player, "healing");
  await card.getByText("one more bust would kill").waitFor();
  await rest({}, 5);
  await card.getByText("15 days").waitFor();
  await cardButton(card, "accept").dblclick();
  await cardButton(card, "accept").waitFor({ state: "detached" });
  await effectsLanded(marshal);
  expect([await cards(), (await heroOf(marshal, "Player1")).wounds.head]).toEqual([1, 4]);
  await rest({}, 5);
  await expect.poll(cards).toBe(2);
});
