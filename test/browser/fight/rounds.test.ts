import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from "vitest";
import {
  chooseClassic,
  clearChat,
  expectPresentable,
  HOSTILE,
  heroOf,
  openScreen,
  updateHero,
} from "../support/apps.ts";
import { cardButton, newestCard, queueFaces } from "../support/cards.ts";
import { cardsShown, openGang, pressInTracker, seatOf, setUpFight, tracker } from "../support/fight.ts";
import { openSheet, takeWarning } from "../support/sheets.ts";
import { openTable, type Table } from "../support/table.ts";
import { button, closeWindow, openTab, targetToken, token } from "../support/table-ui.ts";

const FACE_DOWN = ["A card, face down"];
const D8 = { level: 1, sides: 8, bonus: 0 };

describe.each([
  { preset: "classic", generation: 14 },
  { preset: "lethal", generation: 13 },
] as const)("a gunfight under $preset, on v$generation", ({ preset, generation }) => {
  const lethal = preset === "lethal";
  let table: Table;
  let marshal: Page;
  let kate: Page;
  let doc: Page;

  const expectCall = (page: Page, text: string) =>
    expect.poll(() => tracker(page).getByRole("status").textContent()).toBe(text);
  const expectCards = (page: Page, name: string, cards: string[]) =>
    expect.poll(() => cardsShown(page, name)).toEqual(cards);
  const outlaw = (name: string) =>
    marshal.evaluate((of) => game.system.api.describe(canvas.scene.tokens.getName(of).actor), name);
  const worldTime = () => marshal.evaluate(() => game.time.worldTime);

  /** Each draw then takes the card that lies 71% of the way up what is left of a sorted deck, so no joker turns up. */
  const stackDecks = () => marshal.evaluate(() => void Object.assign(CONFIG.Dice, { randomUniform: () => 0.71 }));

  async function pressOnCard(page: Page, type: string, action: string, faces: number[] = []): Promise<void> {
    await openTab(page, "Chat");
    await queueFaces(page, faces);
    await cardButton(newestCard(page, type), action).click();
  }

  async function useSheet(page: Page, user: string, target: string, label: string, faces: number[]): Promise<void> {
    await targetToken(token(page, target));
    const sheet = await openSheet(page, (await heroOf(page, user)).uuid);
    await queueFaces(page, faces);
    await sheet.locator(".fg-deeds").getByRole("button", { name: label }).click();
    await closeWindow(sheet);
  }

  async function shoot(page: Page, from: string, at: string, faces: number[]): Promise<void> {
    await queueFaces(page, faces);
    await page.evaluate(
      async (names) => {
        const [attacker, target] = names.map((name) => canvas.scene.tokens.getName(name));
        await game.system.api.attack(attacker.actor, "Hogleg", { target });
      },
      [from, at],
    );
  }

  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation });
    marshal = await table.join("Marshal");
    await chooseClassic(marshal);
    await marshal.evaluate((name) => game.system.api.usePreset(name), preset);
    for (const [user, name] of Object.entries({ Player1: "Kate", Player2: "Doc" })) {
      await marshal.evaluate(async (of) => {
        const hero = game.users.getName(of).character;
        await hero.deleteEmbeddedDocuments(
          "Item",
          hero.items.map(({ id }) => id),
        );
      }, user);
      const traits = Object.fromEntries(
        ["quickness", "deftness", "nimbleness", "vigor", "spirit", "mien", "knowledge"].map((id) => [id, D8]),
      );
      const aptitudes = Object.fromEntries(
        ["shootin:pistol", "dodge", "overawe", "medicine:general"].map((id) => [id, { level: 1 }]),
      );
      await updateHero(marshal, user, { name, system: { traits, aptitudes } });
    }
    [kate, doc] = [await table.join("Player1"), await table.join("Player2")];
    await setUpFight(marshal, ["Player1", "Player2"], 3);
    await stackDecks();
  });
  afterEach(() => expect(table.problems).toEqual([]));
  afterAll(() => table?.close());

  test("round 1: hidden hands, a shot, a vamoose and a sleeve", async () => {
    await queueFaces(marshal, [5, 2]);
    await pressInTracker(marshal, "Deal");
    await expectCards(marshal, "Outlaw ×3", ["Jack of Hearts"]);
    await openTab(doc, "Combat");
    await expectCards(doc, "Kate", ["Jack of Hearts", "Jack of Diamonds"]);
    await expectCards(doc, "Doc", ["Jack of Clubs"]);
    await expectCards(doc, "Outlaw ×3", FACE_DOWN);
    // The outlaws act at the same moment as Kate, and a player sees neither that nor their place.
    await expectCall(doc, "Kate");
    await expect
      .poll(() => tracker(doc).locator(".fg-seat strong").allTextContents())
      .toEqual(["Kate", "Doc", "Outlaw ×3"]);
    expect(await tracker(doc).locator("[data-move]").count()).toBe(0);
    await expectPresentable(tracker(marshal));

    // Ten damage is one wound at Size 6. At Size 5 it is two, and a third for a minor character.
    await shoot(kate, "Kate", "Outlaw 1", [7, /* upper guts */ 15]);
    await pressOnCard(kate, "attack", "accept", [4, 3, 3]);
    await pressOnCard(marshal, "wound", "accept", lethal ? [2, 2] : [/* Wind */ 2, /* Vigor */ 6, 3, 2]);
    await expect
      .poll(() => outlaw("Outlaw 1"))
      .toMatchObject({ wounds: { guts: lethal ? 3 : 1 }, wind: { value: lethal ? 0 : 10 } });
    await pressInTracker(kate, "Done", "Kate");
    await expectCall(doc, "The Marshal’s move");

    await shoot(marshal, "Outlaw 2", "Doc", [6, 3, 2, 15]);
    await pressOnCard(doc, "attack", "vamoose", [8, 3]);
    await openTab(doc, "Combat");
    await expectCards(doc, "Doc", []);
    await pressInTracker(marshal, "Previous turn");
    await expectCards(doc, "Doc", ["Jack of Clubs"]);
    await pressOnCard(marshal, "attack", "undo");
    await pressOnCard(doc, "attack", "vamoose", [8, 3]);
    await openTab(doc, "Combat");
    await expectCards(doc, "Doc", []);
    await pressInTracker(marshal, "Next");
    await pressInTracker(kate, "Sleeve", "Kate");
    await expectCall(doc, "The count is done");
  });

  test("round 2: a test of wills, an interrupt, a stun and a step back", async () => {
    await queueFaces(marshal, [2, 2]);
    await pressInTracker(marshal, "Deal");
    await expectCards(kate, "Kate", ["Jack of Spades", "Jack of Diamonds"]);
    await useSheet(kate, "Player1", "Outlaw 3", "Overawe", [8, 2, /* guts */ 2]);
    await pressOnCard(marshal, "wills", "accept");
    await openTab(marshal, "Combat");
    await openGang(marshal, "Outlaw ×3");
    await seatOf(marshal, "Outlaw 3").getByText("Acted").waitFor();
    await expect.poll(async () => (await outlaw("Outlaw 3")).conditions).toEqual(["unnerved"]);
    await pressOnCard(kate, "wills", "endAction");

    await openTab(kate, "Combat");
    await expectCall(kate, "The Marshal’s move");
    await queueFaces(kate, [8, 3, /* theirs */ 2, 2]);
    await pressInTracker(kate, "Interrupt", "Kate");
    await expectCall(doc, "Kate");
    await expect.poll(() => newestCard(doc, "interrupt").textContent()).toContain("Kate acts before Outlaw");
    await pressInTracker(kate, "Done", "Kate");
    await expectCall(marshal, lethal ? "Outlaw 2" : "Outlaw ×2");

    // Three wounds either way. The Vigor roll fails the classic stun check, and just makes the deadly one.
    await queueFaces(marshal, lethal ? [8, 4, /* Wind */ 1, 1, 1] : [1, 1, 1, /* Vigor */ 2]);
    await marshal.evaluate(() =>
      game.system.api.damage(game.users.getName("Player2").character, { amount: 18, location: "upperGuts" }),
    );
    await expect
      .poll(() => seatOf(doc, "Doc").locator(".fg-tag").allTextContents())
      .toEqual(["Bleeding 1", "Stunned", ...(lethal ? ["Knocked Down"] : [])]);
    await pressInTracker(marshal, "Next");
    await queueFaces(doc, lethal ? [] : [8, 4]);
    await pressInTracker(doc, lethal ? "Done" : "Recover", "Doc");
    await expectCall(marshal, "The count is done");
    await expect
      .poll(() => heroOf(marshal, "Player2"))
      .toMatchObject({
        conditions: lethal ? ["knockedDown"] : [],
        wind: { value: 13 },
      });

    await pressInTracker(marshal, "Previous turn");
    await expectCards(doc, "Doc", ["Ten of Spades"]);
  });

  test("round 3: bleeding, a reload, a cleared log and first aid", async () => {
    const before = await worldTime();
    await queueFaces(marshal, [2, 2]);
    await pressInTracker(marshal, "Next round");
    await expect.poll(() => newestCard(doc, "round").textContent()).toContain("Doc bleeds for 1 Wind.");
    await expectCards(kate, "Kate", ["Ten of Hearts"]);
    await expect
      .poll(async () => [(await heroOf(marshal, "Player2")).wind.value, await worldTime()])
      .toEqual([12, before + 5]);

    await marshal.reload();
    await marshal.waitForFunction("globalThis.game?.ready");
    await marshal.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
    const rounds = () => doc.evaluate(() => game.messages.filter(({ type }) => type === "round").length);
    await doc.waitForFunction(() => !game.messages.some(({ type }) => type === "deed" || type === "wound"));
    expect(await rounds()).toBe(3);
    await expectCall(doc, "Doc");
    await pressInTracker(doc, "Done", "Doc");
    await pressInTracker(marshal, "Next");

    await expectCall(kate, "Kate");
    await useSheet(kate, "Player1", "Doc", "Treat", [8, 2]);
    await pressOnCard(marshal, "healing", "release");
    await seatOf(doc, "Doc").getByText("Bleeding").waitFor({ state: "detached" });
    await pressInTracker(kate, "Done", "Kate");
    await expectCall(doc, "The count is done");
  });

  test("afterwards: Wind returns, and five days bring a healing roll", async () => {
    await marshal.evaluate(async () => void (await game.combat.delete()));
    await button(await openScreen(marshal, "Posse"), "5 days").click();
    await expect.poll(async () => (await heroOf(doc, "Player2")).wind.value).toBe(16);
    await newestCard(doc, "healing", "Five days").waitFor({ state: "attached" });
    await pressOnCard(doc, "healing", "accept", [8, 4]);
    await expect.poll(async () => (await heroOf(doc, "Player2")).wounds.guts).toBe(2);
    await closeWindow(marshal.locator("#fg-screen"));
  });

  test("a fight joins the encounter begun from the token HUD, and wipes movement trails by the round", async () => {
    await marshal.evaluate(() => Combat.deleteDocuments(game.combats.map(({ id }) => id)));
    await setUpFight(marshal, ["Player1"], 2);
    const { fights, wipes } = await marshal.evaluate(async () => {
      const wipes = [];
      game.combat.clearMovementHistories = async (whose = "everyone") => void wipes.push([game.combat.round, whose]);
      await game.system.api.startFight([canvas.scene.tokens.getName("Outlaw 1")]);
      await game.combat.nextTurn();
      await game.combat.nextRound();
      return { fights: game.combats.map(({ combatants }) => combatants.size), wipes };
    });
    expect(fights).toEqual([3]);
    expect(wipes).toEqual([1, 2].map((round) => [round, "everyone"]));
    await marshal.evaluate(() => game.combat.delete());
  });

  test("one click deals to twenty, and a latecomer is dealt in", async () => {
    await clearChat(marshal);
    await updateHero(marshal, "Player1", { name: HOSTILE });
    await setUpFight(marshal, ["Player1", "Player2"], 18);
    await openGang(marshal, "Outlaw ×18");
    await pressInTracker(marshal, "One card for all of this kind, from the next deal", "Outlaw 1");
    await seatOf(marshal, "Outlaw 18").locator('[data-move="group"][aria-pressed="false"]').waitFor();
    await stackDecks();
    await queueFaces(marshal, [2, 2]);
    await pressInTracker(marshal, "Deal");
    await expect.poll(() => tracker(marshal).locator(".fg-seat:has(.fg-seat__card)").count()).toBe(20);
    const theirs = await tracker(marshal)
      .locator(".fg-seat", { hasText: "Outlaw" })
      .getByRole("img", { name: / of / })
      .evaluateAll((cards) => cards.map((card) => card.ariaLabel));
    expect([theirs.length, new Set(theirs).size]).toEqual([36, 36]);
    await expectPresentable(tracker(marshal));

    await marshal.evaluate(async () => {
      const hero = game.users.getName("Player3").character;
      const late = await hero.getTokenDocument({ name: "Latecomer" });
      await TokenDocument.createCombatants(await canvas.scene.createEmbeddedDocuments("Token", [late.toObject()]));
    });
    await pressInTracker(marshal, "Deal in", "Latecomer");
    await expectCards(kate, "Latecomer", ["Jack of Clubs"]);

    await kate.evaluate(() => void game.combat.nextRound());
    expect(await takeWarning(kate)).toContain("Marshal");
  });
});
