import { chore } from "../../foundry/shared/text.ts";
import { registerMenu } from "../shared/openers.ts";
import { clearLeftovers, guarded } from "./guard.ts";
import type { Verdict } from "./report.ts";

// The checks and their window are one script, which is fetched when it is first wanted.

export function selfCheck(): Promise<Verdict> {
  return guarded(async () => (await import("./window.ts")).runSelfCheck());
}

export function registerSelfCheck(): void {
  registerMenu("selfCheck", "SelfCheck", "fa-solid fa-stethoscope", async () => {
    await (await import("./window.ts")).SelfCheckWindow.open();
  });
}

/** Clears up after a run that was cut short: at start-up, and when its Marshal leaves the writing to this one. */
export function watchForLeftovers(): void {
  chore(clearLeftovers());
  Hooks.on("userConnected", () => chore(clearLeftovers()));
}
