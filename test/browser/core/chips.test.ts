import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from "vitest";
import { chooseClassic, HOSTILE, heroOf, notice, updateHero } from "../support/apps.ts";
import {
  act,
  bank,
  cardButton,
  giveChips,
  newestCard,
  offered,
  outcome,
  plainHero,
  queueFaces,
  rollAs,
} from "../support/cards.ts";
import { openTable, type Table } from "../support/table.ts";
import { dragFromCompendium, message, openTab } from "../support/table-ui.ts";

const PLAYERS = ["Player1", "Player2", "Player3", "Player4", "Player5"];
const count = (chips: Record<string, number>) => Object.values(chips).reduce((sum, each) => sum + each);

describe("chips and cards at a full table", () => {
  let table: Table;
  let marshal: Page;
  let one: Page;
  let two: Page;

  async function chipsInPlay(page: Page) {
    const { pot, marshal: his } = await bank(page);
    const hands = await Promise.all(PLAYERS.map(async (user) => (await heroOf(page, user)).chips));
    return [pot, his, ...hands].reduce((sum, chips) => sum + count(chips), 0);
  }

  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation: 13 });
    marshal = await table.join("Marshal");
    [one, two] = [await table.join("Player1"), await table.join("Player2")];
    await chooseClassic(marshal);
    for (const user of PLAYERS) await plainHero(marshal, user);
  });
  afterEach(() => expect(table.problems).toEqual([]));
  afterAll(() => table.close());

  test("a double click spends one chip, however slow its second click", async () => {
    await giveChips(marshal, "Player1", ["white", "white", "white"]);
    const { id, card } = await rollAs(one, "strength", [2, 3, 4, 4]);
    await cardButton(card, "white").waitFor();
    const box = await cardButton(card, "white").evaluate((control) => control.getBoundingClientRect().toJSON());
    await cardButton(card, "white").click();
    await expect.poll(async () => (await heroOf(one, "Player1")).chips.white).toBe(2);
    await one.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    await one.mouse.down({ clickCount: 2 });
    await one.mouse.up({ clickCount: 2 });
    const both = await one.evaluate((card) => {
      const press = () => game.system.api.act(game.messages.get(card), "white");
      return Promise.all([press(), press()]);
    }, id);
    expect(both.map(({ ok }) => ok)).toEqual([true, false]);
    expect((await heroOf(one, "Player1")).chips.white).toBe(1);
    expect(await one.evaluate((card) => game.messages.get(card).rolls.map((roll) => roll.formula), id)).toEqual([
      "{1d8x,1d8x}kh",
      "1d8x",
      "1d8x",
    ]);
  });

  test("a user who does not own a hero cannot act for it, even by a forged message", async () => {
    const { id } = await rollAs(one, "strength", [2, 3]);
    await message(two, id).locator(".fg-check").waitFor();
    expect(await offered(message(two, id))).toEqual([]);
    expect(await act(two, id, "white")).toEqual({
      ok: false,
      reason: "You can act only for a character that you own.",
    });
    const reply = await two.evaluate((card) => {
      const command = { id: "aaaaaaaaaaaaaaaa", card, revision: 1, input: { action: "white" }, dice: [[[4]]] };
      const sender = game.users.getName("Player1").id;
      game.socket.emit("system.fear-and-grit", { kind: "command", to: game.users.activeGM.id, sender, command });
      return new Promise((resolve) =>
        game.socket.on("system.fear-and-grit", (got) => got.id === command.id && resolve(got.reply)),
      );
    }, id);
    expect(reply.refused).toBe("notOwner");
    await expect(
      two.evaluate(() => game.system.api.roll(game.users.getName("Player1").character, "guts")),
    ).rejects.toThrow(/that you own/);
    expect((await heroOf(one, "Player1")).chips.white).toBe(1);
  });

  test("bad values are named and change nothing", async () => {
    const before = await marshal.evaluate(() => [game.actors.size, game.messages.size]);
    const faults = await marshal.evaluate(async () => {
      const { api } = game.system;
      const hero = game.users.getName("Player1").character;
      const tries = [
        () => api.createActor({ type: "hero", name: "A", traits: { spirit: "0d8" } }),
        () => api.createActor({ type: "hero", name: "A", traits: { vigor: "2d7" } }),
        () => api.roll(hero, "guts", { tn: "" }),
        () => api.roll(hero, "flyin"),
        () => api.callGuts([hero], {}),
        () => api.damage(hero, { amount: 6, location: "tail" }),
        () => api.giveChip(hero, "green"),
        () => api.odds({ count: 0, sides: 6, tn: 5 }),
        () => api.setFearLevel(7),
      ];
      const messages = [];
      for (const each of tries)
        await Promise.resolve()
          .then(each)
          .then(
            () => messages.push("no error"),
            (error) => messages.push(error.message),
          );
      return messages;
    });
    const named = [
      /spirit.*0d8/,
      /vigor.*d7/,
      /TN is blank/,
      /flyin/,
      /TN is blank/,
      /tail/,
      /green/,
      /dice count/,
      /Fear Level.*7/,
    ];
    expect(faults).toEqual(named.map((pattern) => expect.stringMatching(pattern)));
    expect(await marshal.evaluate(() => [game.actors.size, game.messages.size])).toEqual(before);
  });

  test("a blind roll shows its player nothing, and the Marshal carries it on", async () => {
    await one.evaluate(() => game.settings.set("core", "rollMode", "blindroll"));
    await queueFaces(one, [2, 3]);
    const id = await one.evaluate(async () => (await game.system.api.guts(game.user.character, { tn: 7 })).id);
    await one.evaluate(() => game.settings.set("core", "rollMode", "publicroll"));
    await message(one, id).getByText("behind the Marshal’s screen").waitFor();
    expect(await message(one, id).locator(".fg-die, button[data-fg-action]").count()).toBe(0);
    expect(await outcome(one, id)).toEqual({ done: false });
    expect((await act(one, id, "white")).ok).toBe(false);
    await queueFaces(marshal, [1, 1, 1]);
    await cardButton(message(marshal, id), "accept").click();
    await expect.poll(async () => (await heroOf(one, "Player1")).conditions).toEqual(["lostCard"]);
  });

  test("a roll in a mode that a module has added goes to the Marshals", async () => {
    const readers = await one.evaluate(async () => {
      await game.settings.set("core", "rollMode", "partyroll");
      const { whisper } = await game.system.api.roll(game.user.character, "strength");
      await game.settings.set("core", "rollMode", "publicroll");
      return whisper.map((id) => game.users.get(id).name).sort();
    });
    expect(readers).toEqual(["Deputy", "Marshal"]);
  });

  test("an opposed roll is judged from both cards", async () => {
    const { id } = await rollAs(one, "strength", [6, 2]);
    await cardButton(message(two, id), "oppose").click();
    await queueFaces(two, [8, 4, 2]);
    await two.locator(".fg-roll-dialog").getByRole("button", { name: /^Roll/ }).click();
    const verdict = newestCard(one, "roll").locator(".fg-card__row");
    await verdict.getByText(/wins for now, with 1 raise/).waitFor();
    await queueFaces(one, [8, 4]);
    await cardButton(message(one, id), "white").click();
    await verdict.getByText("Nobody wins").waitFor();
  });

  test("only the token that was hit changes, and the Marshal can undo it", async () => {
    await dragFromCompendium(marshal, "Creatures", "Walking Dead", { column: 9, row: 2 });
    await openTab(marshal, "Chat");
    const id = await marshal.evaluate(async () => {
      const first = canvas.scene.tokens.find((each) => !each.actorLink);
      await first.update({ name: "Corpse" });
      await canvas.scene.createEmbeddedDocuments(
        "Token",
        [1, 2, 3, 4].map((n) => ({ ...first.toObject(), x: n * 100 })),
      );
      const { actor } = canvas.scene.tokens.filter((each) => !each.actorLink)[2];
      const card = await game.system.api.damage(actor, { amount: 5 * actor.system.character.size, location: "noggin" });
      return card.id;
    });
    const dead = () =>
      two.evaluate(() =>
        canvas.scene.tokens.filter((each) => !each.actorLink).map(({ actor }) => actor.statuses.has("dead")),
      );
    await expect.poll(dead).toEqual([false, false, true, false, false]);
    await cardButton(message(marshal, id), "undo").click();
    await expect.poll(dead).toEqual([false, false, false, false, false]);
  });

  test("a copy of a hero holds no chips, and a player cannot type chips in", async () => {
    await giveChips(marshal, "Player2", ["legend", "blue"]);
    const copied = await marshal.evaluate(async () => {
      const copy = await game.users.getName("Player2").character.clone({ name: "Copy" }, { save: true });
      return game.system.api.describe(copy).chips;
    });
    expect(count(copied)).toBe(0);
    await updateHero(two, "Player2", { "system.chips.red": 3 });
    expect((await heroOf(two, "Player2")).chips).toMatchObject({ red: 0, blue: 1, legend: 1 });
    const { id } = await rollAs(two, "strength", [1, 1, 7, 2]);
    expect(await act(two, id, "blue")).toMatchObject({ ok: false, reason: expect.stringMatching(/bust/) });
    expect(await act(two, id, "reroll")).toEqual({ ok: true });
    expect(await outcome(two, id)).toMatchObject({ total: 7, success: true, bust: false, done: true });
  });

  test("a name stays text on every card", async () => {
    await updateHero(marshal, "Player1", { name: HOSTILE });
    await giveChips(marshal, "Player1", ["white"]);
    await marshal.evaluate(async (event) => {
      const { api } = game.system;
      const hero = game.users.getName("Player1").character;
      await api.act(await api.callGuts([hero], { tn: 3, event }), "accept");
      await api.damage(hero, { amount: 6, location: "leftLeg" });
    }, HOSTILE);
    await newestCard(two, "wound").waitFor();
    await expect.poll(() => newestCard(two, "guts").innerText()).toContain(`Guts: ${HOSTILE}`);
    expect(await two.locator("#chat [onerror], #chat img[src=x]").count()).toBe(0);
  });

  test("five players spending at once lose no chip", async () => {
    const pages = [one, two];
    for (const user of PLAYERS.slice(2)) pages.push(await table.join(user));
    for (const user of PLAYERS) await giveChips(marshal, user, ["red"]);
    const cards = await Promise.all(pages.map((page) => rollAs(page, "strength", [2, 3, 4])));
    const results = await Promise.all(pages.map((page, index) => act(page, cards[index].id, "red")));
    expect(results).toEqual(Array(5).fill({ ok: true }));
    for (const user of PLAYERS) expect((await heroOf(marshal, user)).chips.red).toBe(0);
    expect(count((await bank(marshal)).marshal)).toBe(5);
    expect(await chipsInPlay(marshal)).toBe(85);
    for (const page of pages.slice(2)) await page.close();
  });

  test("the Marshal's draw outlasts a module's veto of the write", async () => {
    await giveChips(marshal, "Player1", ["red"]);
    const { id } = await rollAs(one, "strength", [2, 3, 4]);
    const before = count((await bank(marshal)).marshal);
    await marshal.evaluate(() => {
      window.vetoes = ["preCreateSetting", "preUpdateSetting"].map((hook) => [hook, Hooks.on(hook, () => false)]);
    });
    expect(await act(one, id, "red")).toEqual({ ok: true });
    await notice(one, 'did not update the setting "bank"').waitFor();
    await marshal.evaluate(() => vetoes.map((veto) => Hooks.off(...veto)));
    expect(count((await bank(marshal)).marshal)).toBe(before);
    await giveChips(marshal, "Player2", ["white"]);
    expect(count((await bank(marshal)).marshal)).toBe(before + 1);
    expect((await heroOf(marshal, "Player1")).chips.red).toBe(0);
  });
});
