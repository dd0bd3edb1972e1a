import type { Page } from "playwright-core";
import { openTab } from "./table-ui.ts";

/** What the Compendium tab lists: a pack as its label, and a folder as its name with what it holds. */
export async function packTree(page: Page): Promise<unknown[]> {
  return (await openTab(page, "Compendia")).locator(".directory-list").evaluate(function read(list) {
    return [...list.children].map((row) => {
      const name = row.querySelector(".folder-header, .entry-name").textContent.trim();
      return row.matches(".folder") ? { [name]: read(row.querySelector(".subdirectory")) } : name;
    });
  });
}
