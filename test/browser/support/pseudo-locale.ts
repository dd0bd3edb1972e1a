import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";
import english from "../../../lang/en.json" with { type: "json" };

/** The pseudo-locales go by the code of a language that has more plural forms than English. */
export const PSEUDO = "ru";

// Neither leaves two Latin letters side by side, outside blanks, markup and dice. The first is also run in the browser.

/** Shares no word with English. */
export function foreign(text: string): string {
  return text.replace(/\{[^}]*\}|<[^>]*>|&#?\w+;|\b\d*d\d+\b|([a-z])/gi, (whole, letter) => {
    if (!letter) return whole;
    const code = letter.charCodeAt(0);
    return String.fromCharCode(code + (code < 97 ? 0x410 - 65 : 0x430 - 97));
  });
}

/** Reads as English to Playwright, which ignores a soft hyphen, so that any test's steps can be played in it. */
export function marked(text: string): string {
  return text.replace(/\{[^}]*\}|<[^>]*>|&#?\w+;|([a-z])(?=[a-z])/gi, (whole, letter) =>
    letter ? `${letter}\u00ad` : whole,
  );
}

/** Makes a language module for this test. Where Babele is active, it puts the compendia in `foreign`. */
export async function languageModule(translate: (text: string) => string): Promise<string> {
  const folder = await mkdtemp(path.join(tmpdir(), "pseudo-locale-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  const languages = [{ lang: PSEUDO, name: "Pseudo", path: "strings.json" }];
  const files = {
    "module.json": JSON.stringify({ id: "pseudo", title: "Pseudo", esmodules: ["pseudo.js"], languages }),
    "strings.json": JSON.stringify(english, (_key, value) => (typeof value === "string" ? translate(value) : value)),
    "pseudo.js": `Hooks.once("babele.init", (babele) => babele.translateWith(${foreign}));`,
  };
  for (const [name, text] of Object.entries(files)) await writeFile(path.join(folder, name), text);
  return folder;
}

/** From now on, keeps every text that shows in the system's own markup, its windows' titles or a notice. */
export async function collectTexts(page: Page): Promise<void> {
  await page.evaluate(() => {
    const OURS = '[class^="fg-"]:not(.application), [class*=" fg-"]:not(.application, .chat-message), .notification';
    const ROOTS = `${OURS}, .fear-and-grit > .window-content, .fear-and-grit .window-title`;
    const SPOKEN = ["aria-label", "title", "alt", "placeholder", "label", "data-tooltip-text"];
    // The rules read these as they are written.
    const SKIPPED = ["needs", "excludes", "fits", "science", "ritual"]
      .map((field) => `[name="system.${field}"]`)
      .join();
    window.texts = new Set();
    const collect = () => {
      for (const element of document.querySelectorAll(`:is(${ROOTS}), :is(${ROOTS}) *`)) {
        // An editor's controls are Foundry's, and a journal's pages are Babele's to translate.
        if (element.matches("style, prose-mirror > button, .fg-journal, .fg-journal *")) continue;
        const { tooltip } = element.dataset;
        const found = [
          ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
          ...SPOKEN.map((name) => element.getAttribute(name)),
          tooltip && game.i18n.localize(tooltip),
          element.matches(`input[type="text"]:not(${SKIPPED})`) && element.getAttribute("value"),
        ];
        for (const text of found) if (text) texts.add(text.trim());
      }
    };
    collect();
    new MutationObserver(collect).observe(document.body, { childList: true, subtree: true });
  });
}

/** The collected texts that have English in them, besides the `data` that people typed or a compendium holds. */
export async function englishShown(page: Page, data: string[] = []): Promise<string[]> {
  const { texts, users } = await page.evaluate(() => ({
    texts: [...texts],
    users: game.users.map(({ name }) => name),
  }));
  if (texts.length === 0) throw new Error("No text was collected.");
  // Damage is written with these two in any language.
  const known = [...data, ...users, "STR", "by range"].sort((a, b) => b.length - a.length);
  return texts.filter((text) => /[a-z]{2}/i.test(known.reduce((rest, own) => rest.replaceAll(own, " "), text)));
}
