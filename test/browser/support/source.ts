import type { Page } from "playwright-core";
import { build } from "vite";

/** Bundles a source file by itself, and adds its exports to each page's globals. It shares no state with the system. */
export async function loadSource(entry: string, ...pages: Page[]): Promise<void> {
  const lib = { entry, name: "loadedSource", formats: ["iife" as const] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "silent",
    build: { write: false, minify: false, lib },
  });
  for (const page of pages) await page.evaluate(`${output[0].code}; void Object.assign(window, loadedSource);`);
}
