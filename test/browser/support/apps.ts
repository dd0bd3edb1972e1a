import axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { button } from "./table-ui.ts";

export const HOSTILE = `<img src=x onerror=alert(1)> "O'Neil" \`\${x}\``;

/** The newest card of a type, as its stored state. */
export function lastState(page: Page, type: string) {
  return page.evaluate(
    (wanted) => game.messages.contents.findLast((m) => m.type === wanted)?.system.steps.at(-1).state,
    type,
  );
}

export function countCards(page: Page, type: string): Promise<number> {
  return page.evaluate((wanted) => game.messages.filter((m) => m.type === wanted).length, type);
}

/** Dismisses what is unfinished, which a cleared log would keep. Only the rounds of a fight under way are left. */
export async function clearChat(marshal: Page, ...others: Page[]): Promise<void> {
  const left = await marshal.evaluate(async () => {
    const clear = () => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    // A step that is still on its way makes a dismissal stale, so they are tried again.
    for (let pass = 0; pass < 5; pass++) {
      await clear();
      for (const card of game.messages.contents) {
        const { reason } = await game.system.api.act(card, "dismiss");
        if (reason === game.i18n.localize("FG.Refusal.stale")) await new Promise((later) => setTimeout(later, 200));
      }
    }
    await clear();

    return game.messages.size;
  });
  for (const page of others) await page.waitForFunction((size) => game.messages.size === size, left);
}

/** The hero of a user, as the API describes it. */
export function heroOf(page: Page, user: string) {
  return page.evaluate((name) => {
    const actor = game.users.getName(name).character;
    return { uuid: actor.uuid, name: actor.name, ...game.system.api.describe(actor) };
  }, user);
}

export async function updateHero(page: Page, user: string, changes: object): Promise<void> {
  await page.evaluate(
    async ([name, data]) => void (await game.users.getName(name).character.update(data)),
    [user, changes],
  );
}

export function notice(page: Page, text: string | RegExp): Locator {
  return page.locator("#notifications .notification", { hasText: text });
}

/** A notice leaves after five seconds. This gives a count of those that have said something from now on. */
export async function recordNotices(page: Page): Promise<(text: string) => Promise<number>> {
  await page.evaluate(() => {
    window.notices = [];
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      notices.push(...added.filter((node) => node.matches?.(".notification")).map((node) => node.textContent));
    }).observe(document.body, { childList: true, subtree: true });
  });
  return (text) => page.evaluate((wanted) => notices.filter((each) => each.includes(wanted)).length, text);
}

export async function chooseClassic(marshal: Page): Promise<void> {
  await marshal
    .locator("#fg-presets")
    .getByRole("button", { name: /^Classic/ })
    .click();
  await marshal.locator("#fg-presets").waitFor({ state: "detached" });
}

export async function openScreen(marshal: Page, tab: string): Promise<Locator> {
  const screen = marshal.locator("#fg-screen");
  if (!(await screen.count())) await marshal.locator(".fg-fear-badge__open").click();
  await button(screen.getByRole("navigation"), tab).click();
  return screen;
}

export async function loadAxe(page: Page): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
}

/** The faults of an element as it stands, or null if it was drawn again while it was being looked at. */
function faultsOf(target: Locator): Promise<string[] | null> {
  return target.evaluate(async (root) => {
    if (!root.isConnected) return null;
    // axe cannot judge contrast on a textured ground, so it is given the plain paper.
    const plain = Object.assign(document.createElement("style"), {
      textContent: ".window-content { background-image: none !important; box-shadow: none !important }",
    });
    document.head.append(plain);
    const drawn = [root, ...root.querySelectorAll("*")];
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
    const { violations } = await window.axe.run(root, { runOnly, resultTypes: ["violations"] });
    plain.remove();
    if (drawn.some(({ isConnected }) => !isConnected)) return null;
    const { left, top, right, bottom } = root.getBoundingClientRect();
    const sideways = [...root.querySelectorAll("div, section, ul")].filter(
      (box) => getComputedStyle(box).overflowX !== "visible" && box.scrollWidth > box.clientWidth + 1,
    );
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`),
      ...sideways.map((box) => `scrolls sideways: ${box.className}`),
      ...(left < 0 || top < 0 || right > innerWidth || bottom > innerHeight ? ["off screen"] : []),
      ...(root.querySelector("[onerror], img[src=x]") ? ["a name became markup"] : []),
      // Foundry translates a `data-tooltip` that is a key.
      ...(root.innerHTML
        .replace(/data-tooltip="([^"]*)"/g, (_, key) => game.i18n.localize(key))
        .match(/FG\.[A-Z]\w+\.[\w.]+/g) ?? []),
    ];
  });
}

/** In both themes: axe finds nothing, the window is on screen, nothing scrolls sideways and no name became markup. */
export async function expectPresentable(target: Locator): Promise<void> {
  const page = target.page();
  await loadAxe(page);
  for (const theme of ["dark", "light"] as const) {
    // A window may be covering the sidebar's switch.
    await page.evaluate((name) => {
      document.body.classList.remove("theme-dark", "theme-light");
      document.body.classList.add(`theme-${name}`);
    }, theme);
    let faults = null;
    for (let look = 0; faults === null && look < 10; look++) faults = await faultsOf(target);
    expect(faults, theme).toEqual([]);
  }
}
