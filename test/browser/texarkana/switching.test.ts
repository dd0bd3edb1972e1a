import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from "vitest";
import { chooseClassic, expectPresentable, HOSTILE } from "../support/apps.ts";
import { cardButton, newestCard } from "../support/cards.ts";
import { enter, field, openSheet, takeWarning } from "../support/sheets.ts";
import { openTable, type Table } from "../support/table.ts";
import { button, closeWindow, openTab } from "../support/table-ui.ts";
import { dealerScreen, dialog, scoresOf, stackHands, submit, switchTo } from "../support/texarkana.ts";

/** All that a GM is offered of this system, wherever Foundry lists things. */
async function offeredTo(page: Page) {
  const types: string[] = [];
  for (const tab of ["Actors", "Items"] as const) {
    await (await openTab(page, tab)).locator('[data-action="createEntry"]').click();
    const asking = page.locator(".application", { has: page.locator('select[name="type"]') });
    await asking.waitFor();
    types.push(...(await asking.locator("option").evaluateAll((all) => all.map((option) => option.value))));
    await closeWindow(asking);
  }
  const listed = await page.evaluate(() => {
    const ours = (id: string) => id.startsWith("fear-and-grit.");
    const names = (ids: string[]) => ids.filter(ours).map((id) => id.split(".")[1]);
    return {
      settings: names([...game.settings.settings].flatMap(([id, { config }]) => (config ? [id] : []))),
      menus: names([...game.settings.menus.keys()]),
      packs: names(game.packs.filter(({ visible }) => visible).map(({ collection }) => collection)),
      actors: game.actors.filter(({ visible }) => visible).map(({ type }) => type),
      statuses: CONFIG.statusEffects.filter(({ name }) => name.startsWith("FG.")).length,
      tours: names([...game.tours.keys()]),
      commands: Hooks.events.chatMessage?.length ?? 0,
      enrichers: CONFIG.TextEditor.enrichers.length,
      tracker: CONFIG.ui.combat.name,
    };
  });
  return { types, ...listed };
}

function thrownBy(page: Page, call: string): Promise<string> {
  return page.evaluate(`(async () => game.system.api.${call})().then(() => "", (error) => error.message)`);
}

async function expectPureApi(page: Page): Promise<void> {
  const answers = await page.evaluate(() => {
    const { luckCost, afterHarm } = game.system.api.texarkana;
    return [
      luckCost({ margin: 2, grit: 3, will: false }),
      luckCost({ margin: 3, grit: 0, will: true }),
      luckCost({ margin: 2, grit: 3, will: true }),
      afterHarm({ grit: 8, injuries: 3 }, 6),
      afterHarm({ grit: 8, injuries: 0 }, 0),
    ];
  });
  expect(answers).toEqual([5, 6, 7, { grit: 2, injuries: 5, dead: true }, { grit: 8, injuries: 0, dead: false }]);
  expect(await thrownBy(page, "texarkana.luckCost({ margin: -1, grit: 0, will: true })")).toContain("margin");
  expect(await thrownBy(page, "texarkana.luckCost({ margin: 1, grit: 0, will: 1 })")).toContain("will");
  expect(await thrownBy(page, "texarkana.afterHarm({ grit: 3, injuries: 0 }, 1.5)")).toContain("loss");
}

describe("one world that changes its game", () => {
  let table: Table;
  let gm: Page;
  let player: Page;
  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation: 14 });
    [gm, player] = [await table.join("Marshal"), await table.join("Player1")];
  });
  afterEach(() => expect(table.problems.splice(0)).toEqual([]));
  afterAll(() => table?.close());

  test("a Deadlands table sees nothing of Texarkana", async () => {
    await chooseClassic(gm);
    await gm.evaluate(async () => {
      await game.system.api.giveChip(game.users.getName("Player1").character, "red");
    });
    const offered = await offeredTo(gm);
    expect(offered.types).toEqual(expect.arrayContaining(["hero", "weapon"]));
    expect([offered.tours.length, offered.commands, offered.packs.length, offered.statuses]).not.toContain(0);
    expect(JSON.stringify(offered)).not.toMatch(/texarkana/i);
    await expectPureApi(player);
    expect(await thrownBy(gm, "texarkana.test(game.actors.contents[0])")).toContain("not playing");
  });

  test("a Texarkana table sees nothing of Deadlands", async () => {
    await switchTo("texarkana", gm, player);
    await closeWindow(dealerScreen(gm));
    expect(await offeredTo(gm)).toEqual({
      types: ["Pc", "Npc", "Weapon", "Gear", "Trait", "Invocation"].map((type) => `texarkana${type}`),
      ...{ settings: ["game", "texarkanaOneShot"], menus: ["screen", "selfCheck"] },
      ...{ packs: ["texarkana-manual"], actors: [] },
      ...{ statuses: 0, tours: [], commands: 0, enrichers: 0, tracker: "CombatTracker" },
    });
    expect(await gm.locator("#fg-fear-badge, #fg-presets").count()).toBe(0);
    const hero = await openSheet(player, await player.evaluate(() => game.actors.find(({ isOwner }) => isOwner).uuid));
    await hero.getByText("a game that the world is not playing").waitFor();
    await closeWindow(hero);
    expect(await player.locator("#chat .fg-card--deed").count()).toBe(0);
    expect(await thrownBy(player, 'roll(game.actors.contents[0], "guts")')).toContain("not playing");
    await expectPureApi(player);
  });

  test("its sheets play cards, treat Injuries and refuse what the rules forbid", async () => {
    const [uuid, npc] = await gm.evaluate(async (name) => {
      const ownership = { [game.users.getName("Player1").id]: 3 };
      const system = { startingWill: 10, characteristics: [name], injuries: ["Broken jaw", name] };
      const items = [{ name: "Orator", type: "texarkanaTrait", system: { modifier: 2, when: "speeches" } }];
      const made = await Actor.createDocuments([
        { name: "Ben", type: "texarkanaPc", ownership, system, items },
        { name, type: "texarkanaNpc" },
      ]);
      return made.map((actor) => actor.uuid);
    }, HOSTILE);
    const sheet = await openSheet(gm, uuid);
    await button(sheet, "Deal in").click();
    await button(sheet, "Draw a card").click();
    expect(await takeWarning(gm)).toContain("Will cannot go above 10");
    for (const refused of [false, true]) {
      await button(sheet, "Treat").click();
      await dialog(gm).getByLabel("Injury removed").selectOption("1");
      await button(dialog(gm), "Treat").click();
      if (refused) await dialog(gm).getByText("already had an Injury removed in this game session").waitFor();
      else await dialog(gm).waitFor({ state: "detached" });
    }
    await expectPresentable(dialog(gm));
    await closeWindow(dialog(gm));
    await expectPresentable(sheet);
    await closeWindow(sheet);

    await stackHands(gm, { Ben: ["8-clubs", "2-skulls", "k-tomes"] });
    const own = await openSheet(player, uuid);
    await button(own, "Deuce of Skulls").click();
    await button(own, "Discard").click();
    await own.getByRole("heading", { name: "Will 2" }).waitFor();
    await button(own, "New weapon").click();
    const weapon = player.locator(".fg-tx--item");
    await enter(field(weapon, "system.damage"), "3");
    await own.getByText("Damage 3").waitFor();
    await expectPresentable(weapon);
    for (const window of [weapon, own]) await closeWindow(window);

    await openTab(gm, "Chat");
    await gm.evaluate(async (of) => {
      await game.system.api.texarkana.test(fromUuidSync(of), { trumps: ["Tomes"], grit: 2, horror: true, woe: 1 });
    }, uuid);
    const [mine, dealers] = [newestCard(player, "texarkanaTest"), newestCard(gm, "texarkanaTest")];
    await mine.getByRole("combobox").selectOption({ index: 1 });
    await cardButton(mine, "play", "k-tomes").click();
    await dealers
      .getByRole("listitem")
      .filter({ hasText: /Injuries\s*−1/ })
      .waitFor();
    await dealers.getByLabel("Player’s score").fill("7");
    await enter(dealers.getByLabel("Dealer’s score"), "9");
    await mine.getByRole("button", { name: "6 Luck Avoid both" }).waitFor();
    await expectPresentable(mine);
    await mine.getByRole("button", { name: "4 Luck Keep Will" }).click();
    await expect.poll(() => scoresOf(gm, "Ben")).toMatchObject({ will: 2, grit: 3, luck: 0 });
    await cardButton(dealers, "undo").click();
    await expect.poll(() => scoresOf(player, "Ben")).toMatchObject({ will: 2, grit: 5, luck: 4 });

    const bandit = await openSheet(gm, npc);
    await button(bandit, "Harm").click();
    await dialog(gm).getByLabel("Grit lost").selectOption("6");
    await submit(gm, "Harm");
    await bandit.getByText("Dead", { exact: true }).waitFor();
    await expectPresentable(bandit);
    await closeWindow(bandit);
  });

  test("switching back loses nothing of either", async () => {
    const ben = await scoresOf(gm, "Ben");
    await switchTo("deadlands", gm, player);
    expect(await player.evaluate(() => game.system.api.describe(game.user.character).chips.red)).toBe(1);
    expect(await scoresOf(gm, "Ben")).toEqual(ben);
    expect(JSON.stringify(await offeredTo(gm))).not.toMatch(/texarkana/i);
  });
});
