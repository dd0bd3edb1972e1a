import { button } from "./table-ui.ts";

export function journalOf(page) {
  const window = page.locator(".journal-sheet");
  return {
    window,
    turnTo: (name) => button(window.getByRole("navigation"), name).click(),
    press: (label) => window.locator(".fg-journal").getByText(label, { exact: true }).first().click(),
  };
}

export const onScene = (page, name) =>
  page.waitForFunction((wanted) => canvas.ready && canvas.scene?.name === wanted, name);
