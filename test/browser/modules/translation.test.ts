import type { Locator, Page } from "playwright-core";
import { expect, inject, onTestFinished, test } from "vitest";
import { TRAITS_ONLY } from "../../import/reading.ts";
import { heroOf } from "../support/apps.ts";
import { cardButton, giveChips, newestCard, plainHero, queueFaces } from "../support/cards.ts";
import { finishTexarkana, openAlbum, playDeadlands, playTexarkana, startAlbum } from "../support/every-card.ts";
import { problem, turnTo } from "../support/heroes.ts";
import { collectTexts, englishShown, foreign, languageModule, marked, PSEUDO } from "../support/pseudo-locale.ts";
import { addItems, change, itemNames, makeActor, openSheet } from "../support/sheets.ts";
import { openTable, standIn } from "../support/table.ts";
import { button, closeWindow, dragFromCompendium, openTab, openTokenHud, token } from "../support/table-ui.ts";
import { playing } from "../support/texarkana.ts";

const DEAL = "AS KH QD JS 10H 9D 8C 7C 6C 5C 4C 3C".split(" ").map((card) => ({ card }));

const STAT_BLOCK = `${foreign("Slim")}
${TRAITS_ONLY}Edges: Arcane background: huckster 3, Two-fisted 3
Gear: Winchester '73`;

async function seatIn(modules: string[]) {
  const table = await openTable({ system: inject("system"), generation: 14, modules, language: PSEUDO });
  onTestFinished(() => table.close());
  return { table, marshal: await table.join("Marshal"), player: await table.join("Player1") };
}

/** Turns to each tab of a window that has them, and closes it. */
async function leafThrough(window: Locator): Promise<void> {
  await window.waitFor();
  for (const tab of await window.locator("nav button").all()) await tab.click();
  await closeWindow(window);
}

/** Puts the translated adventure in place of the English heroes, and starts it with its own macros. */
async function beginAdventure(marshal: Page): Promise<void> {
  await marshal.evaluate(async (macros) => {
    await canvas.scene.deleteEmbeddedDocuments(
      "Token",
      canvas.scene.tokens.map(({ id }) => id),
    );
    await Actor.deleteDocuments(game.actors.map(({ id }) => id));
    const [adventure] = await game.packs.get("fear-and-grit.adventures").getDocuments();
    await adventure.import();
    await game.macros.getName(macros[0]).execute();
    await game.macros.getName(macros[1]).execute();
  }, ["Hand Out the Heroes", "Ride into Brass Check"].map(foreign));
  await closeWindow(marshal.locator(".journal-sheet"));
  await marshal.locator("#fg-fear-badge").getByText(foreign("Brass Check")).waitFor();
}

async function playTheStory(marshal: Page, player: Page): Promise<void> {
  await plainHero(marshal, "Player1");
  await giveChips(marshal, "Player1", ["red", "white"]);
  const { name } = await heroOf(marshal, "Player1");
  const horror = await dragFromCompendium(marshal, "Creatures", foreign("Walking Dead"), { column: 20, row: 2 });
  await openTab(marshal, "Chat");
  await (await openTokenHud(horror)).getByRole("button", { name: foreign("guts") }).click();

  const guts = newestCard(player, "guts", name);
  await queueFaces(player, [4, 6]);
  await cardButton(guts, "accept").click();
  await queueFaces(marshal, Array(20).fill(3));
  await button(newestCard(marshal, "call"), foreign("Roll for the rest")).click();
  await guts.getByText(foreign("Failed")).waitFor();
  await queueFaces(player, [8, 7]);
  await cardButton(guts, "red").click();
  await expect.poll(() => guts.locator(".fg-check__total").innerText()).toBe("19");
  await button(newestCard(marshal, "call"), foreign("Resolve everyone")).click();
  await newestCard(marshal, "call").getByText(foreign("All settled")).waitFor();

  await (await openTokenHud(token(marshal, name))).getByRole("button", { name: foreign("damage") }).click();
  await marshal.getByRole("radio", { name: foreign("Left Arm") }).check();
  await marshal.getByRole("textbox", { name: foreign("After armor") }).fill("19");
  await marshal.keyboard.press("Enter");
  const wound = newestCard(player, "wound");
  await button(wound, foreign("Take 3 wounds")).waitFor();
  await queueFaces(player, [2, 3]);
  await cardButton(wound, "white").click();
  await expect.poll(() => heroOf(player, "Player1")).toMatchObject({ wounds: { leftArm: 2 } });
}

async function makeHero(marshal: Page, player: Page): Promise<string> {
  const uuid = await makeActor({ marshal, player }, { name: foreign("Hattie") });
  const sheet = await openSheet(player, uuid);
  await button(sheet, foreign("Deal the cards")).click();
  const window = player.locator(".fg-creation");
  const press = (label: string) => button(window, foreign(label)).click();
  await expect.poll(() => window.locator("[data-card]").count()).toBe(12);
  await change(marshal, uuid, { "system.draft.cards": DEAL });
  await window.locator('[data-card="3C"]').waitFor();
  await press("Gunslinger");
  await turnTo(window, "perks");
  await press("Take Two-Gun Kid");
  await expect.poll(problem(window)).toContain(foreign("Two-Gun Kid needs Two-Fisted"));
  for (const perk of ["Two-Fisted", "Two-Gun Kid", "Thin-Skinned", "Thick-Skinned"]) await press(`Take ${perk}`);
  await expect.poll(problem(window)).toContain(foreign("Thin-Skinned"));
  await turnTo(window, "aptitudes");
  await press("Spend the rest as a gunslinger");
  await turnTo(window, "gear");
  await press("Take Colt Peacemaker");
  await turnTo(window, "review");
  await press("Finish the hero");
  await window.waitFor({ state: "detached" });
  for (const [tab, control, opened] of [
    ["Traits", '.fg-traits [data-what="guts"]', ".fg-dialog"],
    ["Traits", '[data-action="spendBounty"]', ".fg-advancement"],
    ["Traits", '[data-action="printSheet"]', ".fg-print"],
    ["Guns & Gear", '[data-action="attack"]', ".fg-dialog"],
  ]) {
    await button(sheet, foreign(tab)).click();
    await sheet.locator(`${control}:visible`).first().press("Shift+Enter");
    await leafThrough(player.locator(opened));
  }
  await leafThrough(sheet);
  return uuid;
}

test("an evening and a new hero in another language, with compendia that Babele has translated", async () => {
  const { table, marshal, player } = await seatIn([standIn("babele"), await languageModule(foreign)]);
  for (const page of [marshal, player]) await collectTexts(page);
  await marshal
    .locator("#fg-presets")
    .getByRole("button", { name: new RegExp(`^${foreign("Classic")}`) })
    .click();
  await beginAdventure(marshal);
  const guards = await marshal.evaluate(() => canvas.scene.tokens.map(({ name, actor }) => [name, actor.name]));
  expect(guards).toContainEqual(["Mr. Sunday", "Mr. Sunday"].map(foreign));
  await playTheStory(marshal, player);
  const uuid = await makeHero(marshal, player);
  const picked = ["Two-Fisted", "Two-Gun Kid", "Thin-Skinned", "Colt Peacemaker"].map(foreign);
  expect((await itemNames(player, uuid)).sort()).toEqual(picked.sort());

  // One of each type of actor and item, with the most that a translation could have missed.
  const sheets = await marshal.evaluate(async () => {
    const packs = game.packs.filter(({ documentName }) => ["Actor", "Item"].includes(documentName));
    const entries = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const size = (entry) => JSON.stringify(entry.toObject()).length;
    const fullest = new Map(entries.sort((a, b) => size(a) - size(b)).map((entry) => [entry.type, entry.uuid]));
    return [...fullest.values()];
  });
  for (const entry of sheets) await leafThrough(await openSheet(marshal, entry));

  const imported = await marshal.evaluate(async (block) => {
    const { actor } = await game.system.api.importActor(block);
    return actor.items.map((item) => [item.name, item.flags.babele.originalName]).sort();
  }, STAT_BLOCK);
  const entries = ["Arcane Background: Huckster", "Two-Fisted", "Winchester '73"];
  expect(imported).toEqual(entries.map((name) => [foreign(name), name]));

  for (const page of [marshal, player]) expect.soft(await englishShown(page)).toEqual([]);

  // English that a Marshal typed, or that was in the world before, still means the translated item.
  expect(await addItems(marshal, uuid, [{ name: "Two-Fisted", type: "edge" }])).toBe(0);
  const box = { name: "Box", type: "gear", system: { shots: { value: 9, max: 9 }, fits: "Colt Peacemaker" } };
  await addItems(marshal, uuid, [box]);
  const rounds = await marshal.evaluate(async (of) => {
    const hero = fromUuidSync(of);
    const gun = hero.items.find(({ type }) => type === "weapon");
    await gun.update({ "system.shots.value": 2 });
    await game.system.api.reload(hero, gun);
    await hero.items.find(({ flags }) => flags.babele?.originalName === "Two-Fisted").update({ name: "Handy" });
    return hero.items.getName("Box").system.shots.value;
  }, uuid);
  expect(rounds).toBe(5);
  expect(await addItems(marshal, uuid, [{ name: "Two-Fisted", type: "edge" }]), "renamed, it is another").toBe(1);
  expect(table.problems).toEqual([]);
});

/** Every text in the world's actors and their items, by the line. */
function dataIn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const found = [];
    JSON.stringify(
      game.actors.map((actor) => actor.toObject()),
      (_key, value) => {
        // An id such as "guts" would excuse the English word.
        if (typeof value === "string" && /^[A-Z]|\s/.test(value)) found.push(value);
        return value;
      },
    );
    return found
      .flatMap((html) => html.split("</p>"))
      .map((html) => new DOMParser().parseFromString(html, "text/html").body.textContent)
      .filter(Boolean);
  });
}

test("every card of both games, and the screens, take their words from the language file", async () => {
  const { table, marshal, player } = await seatIn([await languageModule(marked)]);
  await collectTexts(marshal);
  await marshal.locator("#fg-presets").getByRole("button", { name: "Classic" }).first().click();
  await startAlbum(marshal);
  await playDeadlands(marshal);
  await (await openAlbum(marshal)).evaluate((log) => log.remove());
  await marshal.locator(".fg-fear-badge__open").click();
  await leafThrough(marshal.locator("#fg-screen"));
  expect.soft(await englishShown(marshal, [...(await dataIn(marshal)), "The Table"])).toEqual([]);

  await marshal.evaluate(() => void game.settings.set("fear-and-grit", "game", "texarkana"));
  for (const page of [marshal, player]) {
    await playing(page, "texarkana");
    await collectTexts(page);
  }
  const ben = await playTexarkana(marshal, player);
  const card = newestCard(marshal, "texarkanaTest");
  await card.getByLabel("Dealer’s score").fill("10");
  await card.getByLabel("Player’s score").fill("8");
  await card.getByRole("combobox").selectOption("failure");
  await cardButton(card, "accept").click();
  await finishTexarkana(marshal, player, ben);
  const typed = [...(await dataIn(marshal)), "Throw the drover out", "texarkanagame.itch.io"];
  for (const page of [marshal, player]) expect.soft(await englishShown(page, typed)).toEqual([]);
  expect(table.problems).toEqual([]);
});
