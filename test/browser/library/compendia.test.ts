import { describe, expect, test } from "vitest";
import { countCards, heroOf, lastState, notice } from "../support/apps.ts";
import { queueFaces } from "../support/cards.ts";
import { seatTable } from "../support/sheets.ts";
import {
  button,
  closeWindow,
  dragToSquare,
  messages,
  openCompendium,
  openTab,
  token,
  tokens,
  windowTitled,
} from "../support/table-ui.ts";

describe("the library", () => {
  const seats = seatTable(13);

  async function runMacro(page, name) {
    await page.evaluate(async (wanted) => {
      const macros = await game.packs.get("fear-and-grit.macros").getDocuments();
      await macros.find((macro) => macro.name === wanted).execute();
    }, name);
  }

  test("shows a player the reference, whose roll table draws an acing Scart", async () => {
    const { player } = seats;
    await button(await openCompendium(player, "Reference"), "Quick Reference").click();
    const journal = player.locator(".journal-sheet");
    await button(journal, "Guts and the Scart Table").click();
    await journal.getByRole("row", { name: /36\+ Corporeal Aging/ }).waitFor();
    await journal.getByText("2d6", { exact: true }).click();
    await queueFaces(player, [6, 5, 3]);
    await button(windowTitled(player, "Scart, 2d6"), "Draw (2d6x)").click();
    await openTab(player, "Chat");
    await messages(player).last().getByText("Weak in the Knees").waitFor();
  });

  test.each([
    ["marshal", "Fear & Grit: for the Marshal", 6],
    ["player", "Fear & Grit: for a player", 5],
  ])("leads the %s through a tour", async (seat, title, steps) => {
    const page = seats[seat];
    await button(await openTab(page, "Settings"), title).click();
    const tour = page.locator("dialog.tour");
    for (let step = 1; step <= steps; step++) {
      await tour.getByText(`${step} of ${steps}`).waitFor();
      expect(await tour.innerText()).not.toContain("FG.");
      await button(tour, step < steps ? "Next" : "Finish").click();
    }
    await tour.waitFor({ state: "detached" });
  });

  test("runs each macro, or says why not", async () => {
    const { marshal, player } = seats;
    for (const [page, name, reason] of [
      [player, "Tour for the Marshal", "Marshal"],
      [player, "Start a Fight", "Marshal"],
      [marshal, "Start a Fight", "There is nobody to fight"],
      [marshal, "Call for the Tale", "belongs to no place"],
      [marshal, "Award a White Chip", "Select the heroes"],
    ]) {
      await runMacro(page, name);
      await notice(page, reason).waitFor();
      await page.evaluate(() => ui.notifications.clear());
    }
    await runMacro(player, "Tour for a Player");
    await button(player.locator("dialog.tour"), "Leave").click();
    await token(marshal, "Inez Calloway").click();
    await runMacro(marshal, "Award a White Chip");
    expect((await heroOf(marshal, "Player1")).chips.white).toBe(1);
    await runMacro(marshal, "Who Notices?");
    await expect.poll(() => countCards(player, "call")).toBe(1);
    await runMacro(marshal, "Call for Guts");
    await windowTitled(marshal, /guts/i).waitFor();
  });

  test.each([
    ["Creatures", 35],
    ["Folk and Animals", 18],
  ])("drops each of %s on the scene, ready, and rolls its first attack", async (label, count) => {
    const { marshal } = seats;
    const pack = await openCompendium(marshal, label);
    const names = await marshal.evaluate(
      (title) => game.packs.find((each) => each.title === title).index.map(({ name }) => name),
      label,
    );
    expect(names).toHaveLength(count);
    for (const name of names) {
      await dragToSquare(button(pack, name), { column: 9, row: 2 });
      await tokens(marshal).nth(5).waitFor();
      const { placed, weapon, total } = await marshal.evaluate(async () => {
        const dropped = canvas.scene.tokens.contents.at(-1);
        const first = dropped.actor.items.find(({ type }) => type === "weapon");
        const card = await game.system.api.attack(dropped.actor, first, { target: null });
        const { value, max } = dropped.getBarAttribute("bar1");
        const { name: shown, disposition, actorLink } = dropped;
        await new Promise((onload, onerror) =>
          Object.assign(new Image(), { onload, onerror, src: dropped.texture.src }),
        );
        return {
          placed: { shown, disposition, actorLink, rested: value > 0 && value === max },
          weapon: first.name,
          total: game.system.api.outcome(card).total,
        };
      });
      expect(placed).toEqual({ shown: `${name} (1)`, disposition: -1, actorLink: false, rested: true });
      expect(total, name).toBeGreaterThanOrEqual(1);
      expect(JSON.stringify(await lastState(marshal, "attack"))).toContain(JSON.stringify(weapon));
      await marshal.evaluate(() => canvas.scene.tokens.contents.at(-1).delete());
      await tokens(marshal).nth(5).waitFor({ state: "detached" });
    }
    await closeWindow(pack);
  });
});
