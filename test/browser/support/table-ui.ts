import type { Locator, Page } from "playwright-core";

export type TabName =
  "Chat" | "Combat" | "Scenes" | "Actors" | "Items" | "Journal" | "Tables" | "Macros" | "Compendia" | "Settings";

/** A square of the scene, counted from 0 at its top left corner. */
export interface Square {
  column: number;
  row: number;
}

export function button(scope: Page | Locator, name: string): Locator {
  return scope.getByRole("button", { name, exact: true });
}

export async function openTab(page: Page, name: TabName): Promise<Locator> {
  const tab = page.locator("#sidebar-tabs").getByRole("tab", { name, exact: true });
  if ((await tab.getAttribute("aria-selected")) !== "true") await tab.click();
  return page.locator("#sidebar").getByRole("tabpanel", { name, exact: true });
}

export function windowTitled(page: Page, title: string | RegExp): Locator {
  return page.locator(".application", { has: page.locator(".window-title", { hasText: title }) });
}

export async function closeWindow(window: Locator): Promise<void> {
  await window.locator('.window-header [data-action="close"]').click();
  await window.waitFor({ state: "detached" });
}

export async function chooseFromMenu(target: Locator, entry: string): Promise<void> {
  await target.click({ button: "right" });
  await target.page().getByRole("menuitem").getByText(entry, { exact: true }).click();
}

/** Where the middle of a square is on the screen. */
export function pointOf(page: Page, square: Square): Promise<{ x: number; y: number }> {
  return page.evaluate(({ column, row }) => {
    const { sceneRect, size } = canvas.dimensions;
    return canvas._stage.viewport.toBoard({
      x: sceneRect.x + (column + 0.5) * size,
      y: sceneRect.y + (row + 0.5) * size,
    });
  }, square);
}

export async function clickSquare(page: Page, square: Square, button: "left" | "right" = "left"): Promise<void> {
  const { x, y } = await pointOf(page, square);
  await page.mouse.click(x, y, { button });
}

/** Drags with the real mouse, which moves a token or starts HTML drag and drop as the source has it. */
export async function dragToSquare(source: Locator, square: Square): Promise<void> {
  const page = source.page();
  const { x, y } = await pointOf(page, square);
  await source.hover();
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 4 });
  await page.mouse.up();
}

export async function dragBox(page: Page, from: Square, to: Square): Promise<void> {
  const [start, end] = [await pointOf(page, from), await pointOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

export function tokens(page: Page): Locator {
  return page.getByRole("group", { name: "Tokens" }).getByRole("button");
}

export function token(page: Page, name: string | RegExp): Locator {
  return page.getByRole("group", { name: "Tokens" }).getByRole("button", { name, exact: true });
}

export function tokenById(page: Page, id: string): Locator {
  return page.locator(`#board [data-token-id="${id}"]`);
}

async function dropActor(entry: Locator, square: Square): Promise<Locator> {
  const page = entry.page();
  const before = await tokens(page).count();
  await dragToSquare(entry, square);
  return tokenById(page, (await tokens(page).nth(before).getAttribute("data-token-id")) ?? "");
}

export async function openCompendium(page: Page, label: string): Promise<Locator> {
  await button(await openTab(page, "Compendia"), label).click();
  return windowTitled(page, label).and(page.locator(".compendium-directory"));
}

/** Drags an actor onto the scene and returns its token. The square must be clear of the window, on the right. */
export async function dragFromCompendium(page: Page, pack: string, name: string, square: Square): Promise<Locator> {
  const window = await openCompendium(page, pack);
  const dropped = await dropActor(button(window, name), square);
  await closeWindow(window);
  return dropped;
}

export async function dragFromActors(page: Page, name: string, square: Square): Promise<Locator> {
  return dropActor(button(await openTab(page, "Actors"), name).first(), square);
}

export async function openTokenHud(target: Locator): Promise<Locator> {
  const hud = target.page().locator("#token-hud");
  // An open HUD may cover the token, and a right click on the token that has it would close it.
  await target.page().evaluate("canvas.hud.token.close().then(() => 0)");
  await target.click();
  await hud.waitFor({ state: "detached" });
  await target.click({ button: "right" });
  await hud.waitFor();
  return hud;
}

export async function targetToken(target: Locator): Promise<void> {
  await target.hover();
  await target.page().locator("#board").press("t");
}

export async function say(page: Page, text: string): Promise<void> {
  const input = (await openTab(page, "Chat")).getByRole("textbox", { name: "Chat message" });
  await input.fill(text);
  await input.press("Enter");
}

export function messages(page: Page): Locator {
  return page.locator("#chat .chat-log > .chat-message");
}

export function message(page: Page, id: string): Locator {
  return page.locator(`#chat .chat-message[data-message-id="${id}"]`);
}

export function hotbarSlot(page: Page, slot: number): Locator {
  return page.locator(`#hotbar [data-slot="${slot}"]`).getByRole("button");
}

export async function openSettings(page: Page): Promise<Locator> {
  await button(await openTab(page, "Settings"), "Configure settings").click();
  return page.locator("#settings-config");
}

export async function useTheme(page: Page, theme: "light" | "dark"): Promise<void> {
  if (await page.locator(`body.theme-${theme}`).count()) return;
  await button(await openTab(page, "Settings"), `Use the ${theme} theme`).click();
  await page.locator(`body.theme-${theme}`).waitFor();
}
