import { type Browser, chromium } from "playwright-core";
import { findBrowser } from "./browser.ts";

/** No calls home, and no emulated GPU, which is far slower than drawing without one. */
const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  "--disable-gpu",
  "--disable-software-rasterizer",
];

export async function launchBrowser(args: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: await findBrowser(), args: [...QUIET, ...args] });
}
