import type { Locator, Page } from "playwright-core";
import { message } from "./table-ui.ts";

export async function queueFaces(page: Page, faces: number[]): Promise<void> {
  await page.evaluate((queued) => void preview.queueFaces(queued), faces);
}

export function cardButton(card: Locator, action: string, value?: string): Locator {
  return card.locator(`[data-fg-action="${action}"]${value ? `[data-fg-value="${value}"]` : ""}`);
}

/** The newest card of a type in a user's chat log, optionally the one about a name. */
export function newestCard(page: Page, type: string, name?: string): Locator {
  return page.locator("#chat .chat-message", { has: page.locator(`.fg-card--${type}`), hasText: name }).last();
}

export function foldButton(card: Locator): Locator {
  return card.locator("[data-fg-fold]");
}

/** Clicks a card open if it is folded, and gives it back. The card that folds it must have been drawn already. */
export async function unfold(card: Locator): Promise<Locator> {
  await card.locator(".fg-card").waitFor();
  if (await card.locator(".fg-card--folded").count()) await foldButton(card).click();
  return card;
}

export async function offered(card: Locator): Promise<string[]> {
  return card.locator("footer [data-fg-action]").evaluateAll((all) => all.map((each) => each.dataset.fgAction));
}

export function act(page: Page, id: string, input: string) {
  return page.evaluate(([card, action]) => game.system.api.act(game.messages.get(card), action), [id, input]);
}

export function outcome(page: Page, id: string) {
  return page.evaluate((card) => game.system.api.outcome(game.messages.get(card)), id);
}

/** A card is saved, and so drawn, before its effects reach the characters. */
export async function effectsLanded(page: Page): Promise<void> {
  await page.waitForFunction(() => game.messages.contents.every(({ system }) => system.pending.length === 0));
}

export function bank(page: Page) {
  return page.evaluate(() => game.system.api.chips());
}

export async function giveChips(marshal: Page, user: string, colors: string[]): Promise<void> {
  await marshal.evaluate(
    async ([name, given]) => {
      for (const color of given) await game.system.api.giveChip(game.users.getName(name).character, color);
    },
    [user, colors],
  );
}

/** Rolls for the user's own hero, and returns the card's id with its element. */
export async function rollAs(page: Page, what: string, faces: number[], tn = 5) {
  await queueFaces(page, faces);
  const id: string = await page.evaluate(
    async ([key, against]) => (await game.system.api.roll(game.user.character, key, { tn: against })).id,
    [what, tn],
  );
  return { id, card: message(page, id) };
}

/** Gives a user's hero plain numbers, so that a test does not depend on the ready-made ones. */
export async function plainHero(marshal: Page, user: string): Promise<void> {
  await marshal.evaluate(async (name) => {
    const hero = game.users.getName(name).character;
    const average = { level: 2, sides: 8, bonus: 0 };
    await hero.update({
      "system.traits": { spirit: average, vigor: average, strength: average },
      "system.aptitudes.guts.level": 2,
    });
  }, user);
}
