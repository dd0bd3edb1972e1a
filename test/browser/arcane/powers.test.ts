import type { Locator } from "playwright-core";
import { describe, expect, test } from "vitest";
import { drawing } from "../../support/draws.ts";
import { expectPresentable } from "../support/apps.ts";
import { cardButton, newestCard, queueFaces } from "../support/cards.ts";
import {
  copyHero,
  enter,
  field,
  makeActor,
  openPage,
  openSheet,
  seatTable,
  stored,
  takeWarning,
} from "../support/sheets.ts";
import { button, windowTitled } from "../support/table-ui.ts";

function power(sheet: Locator, name: string): Locator {
  return openPage(sheet).locator(".fg-powers .fg-item", { hasText: name });
}

function use(sheet: Locator, name: string): Locator {
  return power(sheet, name).locator('[data-does="cast"]');
}

describe("arcane backgrounds, as a plain player", () => {
  const seats = seatTable(13);

  /** Opens a ready-made hero on the tab of their powers. */
  async function readyMade(occupation: string, tab: string, system = {}) {
    const { uuid, name } = await copyHero(seats, occupation, system);
    const sheet = await openSheet(seats.player, uuid);
    await button(sheet, tab).click();
    return { uuid, sheet, name, at: (path: string) => stored(seats.player, uuid, `system.${path}`) };
  }

  async function aimAt(card: Locator, name: string, faces: number[] = []): Promise<void> {
    await cardButton(card, "aim").click();
    const dialog = windowTitled(seats.player, /^Apply/);
    await dialog.getByLabel("Who gets it").selectOption({ label: name });
    await queueFaces(seats.player, faces);
    await dialog.getByRole("button", { name: /^Apply/ }).click();
    await dialog.waitFor({ state: "detached" });
  }

  test("a huckster sees the odds, spends a chip, draws, and suffers backlash", async () => {
    const { marshal, player } = seats;
    const { uuid, sheet, at } = await readyMade("Huckster", "Hexes");
    const mark = await marshal.evaluate(() => game.users.getName("Player2").character.toObject());
    await marshal.evaluate((id) => game.system.api.giveChip(fromUuidSync(id), "blue"), uuid);
    await expect
      .poll(() => power(sheet, "Sucker's Breath").innerText())
      .toMatch(/\d\d\.\d% for Ace or better.*backlash/s);
    await expectPresentable(sheet.locator('.fg-page[data-tab="arcane"]'));

    await queueFaces(player, [6, 2, 3, 4]);
    await use(sheet, "Sucker's Breath").click();
    const card = newestCard(player, "hex");
    await button(card, "Draw 5 cards").waitFor();
    await queueFaces(player, [4, ...drawing("9C 2D 9H KS KD 4S")]);
    await cardButton(card, "blue").click();
    const picked = card.getByRole("group", { name: "Two Pairs" }).getByRole("img");
    await expect.poll(() => picked.count()).toBe(4);
    await expect.poll(() => card.locator(".fg-playing-card").count()).toBe(6);
    // The dice that picked the cards are not there for 3D dice to show.
    const sides = await player.evaluate(() =>
      game.messages.contents.at(-1).rolls.flatMap(({ dice }) => dice.map(({ faces }) => faces)),
    );
    expect(sides).toHaveLength(5);
    await expectPresentable(card);

    await aimAt(card, mark.name);
    const loss = newestCard(marshal, "wound", "Sucker's Breath");
    await queueFaces(marshal, [1, 2, 4]);
    await button(loss, "Roll Wind").click();
    const wind = () => player.evaluate((id) => game.system.api.describe(game.actors.get(id)).wind, mark._id);
    await expect.poll(async () => (await wind()).max - (await wind()).value).toBe(7);
    await loss.getByText("7 Wind lost").waitFor();
    expect(await loss.innerText()).not.toContain("damage");

    await queueFaces(player, [6, 2, 3, 4, ...drawing("BJ 2D 9H KS 4S"), 16]);
    await use(sheet, "Marked Door").click();
    await newestCard(player, "hex").getByText("Burnt Out").waitFor();
    await expect.poll(() => at("aptitudes.hexslingin.level")).toBe(3);
    await cardButton(newestCard(marshal, "hex", "Burnt Out"), "undo").click();
    await expect.poll(() => at("aptitudes.hexslingin.level")).toBe(4);
    expect(await player.evaluate(() => game.system.api.pokerHand(["10H", "JH", "RJ", "KH", "AH"]))).toBe("royalFlush");
  });

  test("the blessed heals, wards off a foe, sins and is refused", async () => {
    const { player } = seats;
    const { sheet, name, at } = await readyMade("Blessed", "Miracles", { wounds: { leftLeg: 1 } });
    await queueFaces(player, [10, 2, 3, 4]);
    await use(sheet, "Clean Linen").click();
    await aimAt(newestCard(player, "miracle"), name);
    await expect.poll(() => at("wounds.leftLeg")).toBe(0);

    await button(sheet, "Protection").click();
    const foe = await player.evaluate(() => game.user.character.toObject());
    const dialog = windowTitled(player, "Protection");
    await dialog.getByRole("combobox").selectOption({ label: foe.name });
    await queueFaces(player, [11, 2, 3, 4, ...Array(foe.system.traits.spirit.level).fill(2)]);
    await button(dialog, "Protection").click();
    await newestCard(player, "protection").getByText("Held at Bay").waitFor();

    await queueFaces(player, [2, 3, 4]);
    await button(sheet, "Major sin").click();
    await expect.poll(() => at("aptitudes.faith.level")).toBe(3);
    await use(sheet, "Noon at Midnight").click();
    expect(await takeWarning(player)).toContain("miracles are withheld");
  });

  test("a shaman fills the guardian's store, spends it, and meets a manitou", async () => {
    const { player } = seats;
    const { uuid, sheet, name, at } = await readyMade("Shaman", "Favors", { wind: { value: 5 } });
    await enter(field(sheet, "system.arcane.rituals.song.appeasement"), "2");
    await expect.poll(() => at("arcane.rituals.song")).toEqual({ tn: 5, appeasement: 2 });
    await queueFaces(player, [6, 2, 3, 4]);
    await openPage(sheet).locator('[data-does="ritual"][data-ritual="song"]').click();
    await openPage(sheet).getByText("Guardian spirit holds 2 of 2").waitFor();
    await expectPresentable(sheet.locator('.fg-page[data-tab="arcane"]'));

    await use(sheet, "Borrowed Breath").click();
    await aimAt(newestCard(player, "favor", "Borrowed Breath"), name, [3, 4]);
    await expect.poll(() => at("wind.value")).toBe(12);
    await newestCard(player, "favor").getByText(`${name} regains 7 Wind.`).waitFor();
    await expect.poll(() => at("arcane.appeasement")).toBe(1);
    await power(sheet, "Borrowed Breath").getByText("2 Appeasement").waitFor();
    const marshals = await openSheet(seats.marshal, uuid);
    await button(marshals, "Favors").click();
    await button(marshals, "New day").click();
    await power(sheet, "Borrowed Breath").getByText("1 Appeasement").waitFor();

    await queueFaces(player, [1, 1, 4]);
    await use(sheet, "Hail from a Clear Sky").click();
    const resist = button(newestCard(player, "manitou"), "Roll Spirit");
    await resist.waitFor();
    await queueFaces(player, [2, 3, 4, ...drawing("9C"), 7]);
    await resist.click();
    const mauling = cardButton(newestCard(player, "wound", "Hail from a Clear Sky"), "accept");
    await mauling.waitFor();
    await queueFaces(player, [2, 2, 3]);
    await mauling.click();
    await expect.poll(() => at("wounds.guts")).toBe(1);
  });

  test("a mad scientist designs, builds and uses a gizmo, and a weapon malfunctions", async () => {
    const { player } = seats;
    const { sheet } = await readyMade("Mad Scientist", "Gizmos");
    const hound = "Clockwork Bloodhound";
    await queueFaces(player, [10, 2, 3, 4, 5, ...drawing("9C 9D BJ KS 4S 2H 7H")]);
    await use(sheet, hound).click();
    await power(sheet, hound).getByText("Blueprint drawn").waitFor();
    await sheet.locator(".fg-item", { hasText: `Madness: ${hound}` }).waitFor({ state: "attached" });

    await queueFaces(player, [10, 4, 2, 3, 4]);
    await use(sheet, hound).click();
    await power(sheet, hound).getByText("Reliability 14").waitFor();
    await queueFaces(player, [14]);
    await use(sheet, hound).click();
    await newestCard(player, "gizmo").getByText("It follows the scent").waitFor();

    await queueFaces(player, [5, 2, 3, 17, 2, 2]);
    await use(sheet, "Galvanic Persuader").click();
    await newestCard(player, "attack").getByText("Major malfunction").waitFor();
    await button(newestCard(player, "wound", "Galvanic Persuader"), "Roll Wind").waitFor();
  });

  test("a pasted huckster can cast the hex that came along, with a modifier", async () => {
    const { marshal } = seats;
    const block = [
      "Slick Jim",
      "Corporeal: D:2d6, N:2d6, Q:2d6, S:2d6, V:2d6",
      "Mental: C:2d6, K:2d6, M:2d6, Sm:2d6, Sp:2d8",
      "Hexslingin' 2d8",
      "Hexes: Marked Door, Cold draft (Trait: Spirit, Hand: Pair)",
    ].join("\n");
    const uuid = await marshal.evaluate(async (text) => (await game.system.api.importActor(text)).actor.uuid, block);
    const statBlock = await openSheet(marshal, uuid);
    await statBlock.getByRole("button", { name: /^Cast Cold draft/ }).waitFor();
    await button(statBlock, "Full sheet").click();
    const sheet = marshal.locator(".fg-sheet--hero");
    await button(sheet, "Hexes").click();
    await power(sheet, "Marked Door").getByText("for Ace or better").waitFor();
    await use(sheet, "Cold draft").click({ modifiers: ["Shift"] });
    await queueFaces(marshal, [6, 2]);
    await enter(windowTitled(marshal, "Cold draft").getByLabel("Modifier"), "-2");
    await newestCard(marshal, "hex", "Cold draft").getByText("The hex fails.").waitFor();
  });

  test("the tab comes and goes with the Edge, and a new power says what it lacks", async () => {
    const { player } = seats;
    const uuid = await makeActor(seats, { type: "extra" });
    await button(await openSheet(player, uuid), "Full sheet").click();
    const sheet = player.locator(".fg-sheet--hero");
    const tabs = () => sheet.locator('[data-action="tab"]').allInnerTexts();
    await button(sheet, "Notes").waitFor();
    const plain = await tabs();
    expect(await sheet.locator('.fg-powers, [data-action="tab"][data-tab="arcane"]').count()).toBe(0);

    const edge = { type: "edge", name: "Arcane background (huckster)" };
    await player.evaluate(
      async ([id, item]) => void (await fromUuidSync(id).createEmbeddedDocuments("Item", [item])),
      [uuid, edge],
    );
    await button(sheet, "Hexes").click();
    await button(sheet, "Add a hex").click();
    await windowTitled(player, "New hex").locator('.window-header [data-action="close"]').click();
    await use(sheet, "New hex").click();
    expect(await takeWarning(player)).toContain("New hex is missing: Trait, Minimum hand.");

    await player.evaluate(
      async ([id, name]) => void (await fromUuidSync(id).items.getName(name).delete()),
      [uuid, edge.name],
    );
    await expect.poll(tabs).toEqual(plain);
    await sheet.locator(".fg-traits").first().waitFor();
  });
});
