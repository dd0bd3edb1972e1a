import { describe, expect, inject, onTestFinished, test } from "vitest";
import { expectPresentable, HOSTILE } from "../support/apps.ts";
import { cardButton, newestCard } from "../support/cards.ts";
import { enter, field, openSheet, takeWarning } from "../support/sheets.ts";
import { openTable } from "../support/table.ts";
import { button, closeWindow, openTab, windowTitled } from "../support/table-ui.ts";
import { dealerScreen, dialog, playing, scoresOf, stackHands, submit } from "../support/texarkana.ts";

const BEN = [
  "8-clubs",
  "3-hearts",
  "k-tomes",
  "5-horns",
  "10-masks",
  "q-pistols",
  "a-diamonds",
  "j-spades",
  "7-skulls",
];
const DAISY = ["4-pistols", "9-masks", "2-spades"];

describe("Texarkana", () => {
  test("from the deal through a brawl, Luck, a death and a ghost's Assist to the ledger", async () => {
    const table = await openTable({ system: inject("system"), generation: 13 });
    onTestFinished(() => table.close());
    const dealer = await table.join("Marshal");
    await button(dealer.locator("#fg-presets"), "Play Texarkana instead").click();
    await playing(dealer, "texarkana");
    const [ben, daisy] = [await table.join("Player1"), await table.join("Player2")];
    const screen = dealerScreen(dealer);

    // The Dealer makes two characters, and each goes to the next player who has none.
    for (const [name, scores] of [
      [
        "Ben",
        { startingWill: "9", "grit.value": "8", luck: "6", characteristics: "Folksy, Stubborn", flaws: "Greedy" },
      ],
      ["Daisy", { startingWill: "3", "grit.value": "6", luck: "2" }],
    ] as const) {
      await button(screen, "New character").click();
      await dialog(dealer).getByLabel("Name").fill(name);
      await submit(dealer, "Create");
      const sheet = windowTitled(dealer, new RegExp(name));
      for (const [path, value] of Object.entries(scores)) await enter(field(sheet, `system.${path}`), value);
      await closeWindow(sheet);
    }
    await dealer.evaluate(async () => {
      const knife = { name: "Bowie knife", type: "texarkanaWeapon", system: { damage: 3 } };
      await Actor.create({ name: "Bandit", type: "texarkanaNpc", system: { ratings: { clubs: 2 } }, items: [knife] });
    });

    await button(screen, "Start game session 1").click();
    await submit(dealer, "Deal");
    await expect.poll(() => screen.locator("output").innerText()).toBe("4");
    await expect.poll(() => scoresOf(ben, "Ben")).toMatchObject({ will: 9, grit: 8, luck: 6 });
    await expect.poll(() => scoresOf(dealer, "Daisy")).toMatchObject({ will: 3, grit: 6, luck: 2 });
    await stackHands(dealer, { Ben: BEN, Daisy: DAISY });

    // A hand is shown to its player alone.
    const uuid = await ben.evaluate(() => game.user.character.uuid);
    const [own, dealers] = [await openSheet(ben, uuid), await openSheet(dealer, uuid)];
    await own.getByRole("img", { name: "Eight of Clubs" }).waitFor();
    await expect.poll(() => dealers.getByRole("img", { name: "A card, face down" }).count()).toBe(9);
    expect(await dealers.innerHTML()).not.toMatch(/8-clubs|Eight/);
    await expectPresentable(own);
    for (const sheet of [own, dealers]) await closeWindow(sheet);

    const callBrawl = async (name: string, grit?: string) => {
      await button(screen, `Test ${name}`).click();
      await dialog(dealer).getByLabel("Goal").fill(HOSTILE);
      await dialog(dealer).getByLabel("Kind of test").selectOption("fight");
      await dialog(dealer).getByLabel("Opponent", { exact: false }).first().selectOption({ label: "Bandit" });
      await dialog(dealer).getByLabel("Clubs").check();
      await expect.poll(() => dialog(dealer).getByLabel("Difficulty").inputValue()).toBe("2");
      if (grit) await dialog(dealer).getByLabel("Grit at risk").selectOption(grit);
      if (grit) await expectPresentable(dialog(dealer));
      await submit(dealer, "Call the test");
    };
    const cardOf = (page: typeof dealer, name: string) => newestCard(page, "texarkanaTest", name);
    const score = async (name: string, scores: Record<string, string>) => {
      const card = cardOf(dealer, name);
      for (const [key, value] of Object.entries(scores)) await card.locator(`[data-fg-field="${key}"]`).fill(value);
      await button(card, "Settle the test").click();
    };
    await openTab(dealer, "Chat");

    // Ben loses a brawl 8 to 10 against a bowie knife, and pays 5 Luck to escape it.
    await callBrawl("Ben");
    await cardButton(cardOf(ben, "Ben"), "play", "8-clubs").waitFor();
    for (const page of [dealer, daisy]) expect(await cardOf(page, "Ben").innerHTML()).not.toContain("8-clubs");
    expect(await ben.evaluate(() => JSON.stringify(game.messages.contents))).not.toContain("difficulty");
    await cardButton(cardOf(ben, "Ben"), "play", "8-clubs").click();
    await score("Ben", { player: "8", dealer: "10" });
    await cardOf(ben, "Ben").getByText("Failed by 2").waitFor();
    await cardOf(ben, "Ben").getByRole("button", { name: "5 Luck" }).click();
    await expect.poll(() => scoresOf(ben, "Ben")).toMatchObject({ will: 9, grit: 8, luck: 1, injuries: [] });
    await cardOf(daisy, "Ben").getByText("The test is still failed").waitFor();

    // Daisy cannot afford hers, and it kills her.
    await callBrawl("Daisy", "6");
    await cardButton(cardOf(daisy, "Daisy"), "play", "4-pistols").click();
    await score("Daisy", { player: "4", dealer: "5", injury: "Gutted" });
    await cardOf(daisy, "Daisy").getByRole("button", { name: "7 Luck" }).click();
    expect(await takeWarning(daisy)).toContain("That costs 7 Luck, and Daisy has 2.");
    await button(cardOf(daisy, "Daisy"), "Take the consequences").click();
    await cardOf(ben, "Daisy").getByText("Daisy is dead.").waitFor();
    await expect.poll(() => scoresOf(ben, "Daisy")).toMatchObject({ grit: 0, injuries: ["Gutted", "Gutted"] });
    await dealer.waitForFunction(() => game.actors.getName("Daisy").statuses.has("dead"));

    await button(screen, "End the game session").click();
    await submit(dealer, "Write the ledger");
    await button(newestCard(ben, "texarkanaEnding"), "+1 Will").click();
    await expect.poll(() => scoresOf(dealer, "Ben")).toMatchObject({ will: 10 });

    // In the next game session Daisy lingers with three cards, and Assists with one that matches.
    await button(screen, "Start game session 2").click();
    await submit(dealer, "Deal");
    await expect.poll(() => screen.locator("output").innerText()).toBe("5");
    await expect.poll(() => scoresOf(dealer, "Daisy")).toMatchObject({ will: 3 });
    await stackHands(dealer, { Ben: [...BEN, "2-tomes"], Daisy: ["3-pistols", "9-masks", "2-spades"] });
    await callBrawl("Ben");
    await cardButton(cardOf(ben, "Ben"), "play", "3-hearts").click();
    const assists = cardOf(daisy, "Ben").getByRole("group", { name: "Daisy can burn a card to Assist" });
    await assists.waitFor();
    await expect.poll(() => assists.getByRole("button").count()).toBe(1);
    await button(assists, "Three of Pistols").click();
    await cardOf(dealer, "Ben").getByText("Daisy Assists").waitFor();
    await expectPresentable(cardOf(dealer, "Ben").locator(".fg-tx-form"));
    await score("Ben", { player: "11", dealer: "9" });
    await cardOf(ben, "Ben").getByText("Success").waitFor();

    await button(screen, "End the game session").click();
    await submit(dealer, "Write the ledger");
    const ledger = screen.locator(".fg-tx-ledger tbody tr");
    await expect
      .poll(async () => (await ledger.allInnerTexts()).map((row) => row.replace(/\s+/g, " ").trim()))
      .toEqual([
        "Ben 10 8 5 1 0",
        "Daisy 2 0 5 2 2 Lingering · Gutted",
        "Ben 10 8 5 1 0 Chose Will",
        "Daisy 3 0 5 2 2 Dead · Gutted",
      ]);
    await expectPresentable(screen);
    expect(await ben.locator("#chat").innerText()).not.toMatch(/FG\.|Marshal’s/);
    expect(await ben.locator("#chat [onerror]").count()).toBe(0);
    expect(table.problems).toEqual([]);
  });
});
