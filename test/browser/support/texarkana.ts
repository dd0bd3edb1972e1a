import type { Locator, Page } from "playwright-core";
import { button, openSettings } from "./table-ui.ts";

export function dealerScreen(dealer: Page): Locator {
  return dealer.locator("#fg-dealer-screen");
}

export function dialog(page: Page): Locator {
  return page.locator(".fg-tx-dialog");
}

/** Presses a dialog's button and waits for it to close. */
export async function submit(page: Page, label: string): Promise<void> {
  await button(dialog(page), label).click();
  await dialog(page).waitFor({ state: "detached" });
}

/** Waits for a browser to have reloaded into a game. */
export async function playing(page: Page, game: "deadlands" | "texarkana"): Promise<void> {
  const inPlay = game === "texarkana" ? "texarkanaPc" : "hero";
  await page.waitForFunction((type) => globalThis.game?.ready && type in CONFIG.Actor.trackableAttributes, inPlay);
}

/** A character's stored scores, and the cards that the table's record gives them. */
export function scoresOf(page: Page, name: string) {
  return page.evaluate((wanted) => {
    const { uuid, system } = game.actors.getName(wanted);
    const { cards } = game.settings.get("fear-and-grit", "texarkanaTable").record;
    const hand = Object.keys(cards).filter((card) => cards[card] === uuid);
    const { coin, luck } = system;
    return { hand, will: hand.length, grit: system.grit.value, coin, luck, injuries: [...system.injuries] };
  }, name);
}

/** Swaps the hands for known cards, so that a test does not depend on the deal. */
export async function stackHands(dealer: Page, hands: Record<string, string[]>): Promise<void> {
  await dealer.evaluate(async (given) => {
    const table = structuredClone(game.settings.get("fear-and-grit", "texarkanaTable"));
    const held = Object.entries(given).flatMap(([name, cards]) =>
      cards.map((card) => [card, game.actors.getName(name).uuid]),
    );
    table.record.cards = Object.fromEntries(held);
    await game.settings.set("fear-and-grit", "texarkanaTable", table);
  }, hands);
}

export async function switchTo(game: "deadlands" | "texarkana", gm: Page, player: Page): Promise<void> {
  const settings = await openSettings(gm);
  await settings.locator('[name="fear-and-grit.game"]').selectOption(game);
  await settings.locator('button[type="submit"]').click();
  for (const page of [gm, player]) await playing(page, game);
}
