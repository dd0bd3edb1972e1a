import type { Locator } from "playwright-core";

export const figure = (window: Locator, id: string) => () => window.locator(`[data-figure="${id}"] dd`).textContent();
export const problem = (window: Locator) => () => window.getByRole("alert").textContent();
export async function turnTo(window: Locator, page: string): Promise<void> {
  await window.locator(`nav [data-page="${page}"]`).click();
  await window.locator(`nav [data-page="${page}"][aria-current]`).waitFor();
}
