import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { seatTable } from "../support/sheets.ts";

/** The faces in which the browser really draws some text that is set in one of our fonts. */
async function facesOf(page: Page, text: string, font: string): Promise<string[]> {
  await page.evaluate(
    async ([words, value]) => {
      const sample = document.querySelector("#sample") ?? document.body.appendChild(document.createElement("p"));
      Object.assign(sample, { id: "sample", textContent: words, style: `font: ${value}` });
      await document.fonts.load(getComputedStyle(sample).font, words);
      sample.getBoundingClientRect();
    },
    [text, font],
  );
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("DOM.enable");
  await devtools.send("CSS.enable");
  const { root } = await devtools.send("DOM.getDocument");
  const { nodeId } = await devtools.send("DOM.querySelector", { nodeId: root.nodeId, selector: "#sample" });
  const { fonts } = await devtools.send("CSS.getPlatformFontsForNode", { nodeId });
  await devtools.detach();
  return fonts.map(({ familyName }) => familyName);
}

describe("figures", () => {
  const seats = seatTable(14);

  test.each([400, 700])("are in the clear face amid display type of weight %i", async (weight) => {
    const font = `${weight} 20px var(--fg-font-display)`;
    expect(await facesOf(seats.player, "0123456789+−/×%$", font)).toEqual([expect.stringContaining("Baskerville")]);
    expect(await facesOf(seats.player, "Deftness", font)).toEqual(["Rye"]);
  });
});
