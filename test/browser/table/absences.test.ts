import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from "vitest";
import { chooseClassic, heroOf } from "../support/apps.ts";
import {
  act,
  bank,
  cardButton,
  giveChips,
  newestCard,
  outcome,
  plainHero,
  queueFaces,
  rollAs,
} from "../support/cards.ts";
import { openTable, type Table } from "../support/table.ts";
import { button, message } from "../support/table-ui.ts";

async function reload(page: Page) {
  await page.reload();
  await page.waitForFunction(() => globalThis.game?.ready);
}

async function marshalHolds(page: Page) {
  return Object.values((await bank(page)).marshal).reduce((sum, each) => sum + each);
}

function callGuts(marshal: Page, tn: number): Promise<string> {
  return marshal.evaluate(async (secret) => {
    const hero = game.users.getName("Player1").character;
    return (await game.system.api.callGuts([hero], { tn: secret, event: "the Gulch Thing" })).id;
  }, tn);
}

describe("reloads, absences and second Marshals", () => {
  let table: Table;
  let marshal: Page;
  let player: Page;

  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation: 14 });
    marshal = await table.join("Marshal");
    player = await table.join("Player1");
    await chooseClassic(marshal);
    await plainHero(marshal, "Player1");
  });
  afterEach(() => expect(table.problems).toEqual([]));
  afterAll(() => table.close());

  test("with no Marshal online a player rolls and spends, and the Marshal's draw waits", async () => {
    await giveChips(marshal, "Player1", ["red"]);
    await marshal.close();
    await player.waitForFunction(() => !game.users.activeGM);
    const { id, card } = await rollAs(player, "strength", [2, 3]);
    await reload(player);
    await queueFaces(player, [4]);
    await cardButton(card, "red").click();
    await card.getByText("The Marshal is owed a draw").waitFor();
    await expect.poll(() => outcome(player, id)).toMatchObject({ total: 7, success: true });
    expect((await heroOf(player, "Player1")).chips.red).toBe(0);
    expect(await marshalHolds(player)).toBe(0);

    marshal = await table.join("Marshal");
    await card.getByText("The Marshal is owed a draw").waitFor({ state: "detached" });
    await reload(marshal);
    expect(await marshalHolds(marshal)).toBe(1);
  });

  test("a hidden call reaches no player, and survives the Marshal's reload", async () => {
    const id = await callGuts(marshal, 4177);
    await message(player, id).waitFor();
    await marshal.close();
    await player.waitForFunction(() => !game.users.activeGM);
    await queueFaces(player, [2, 3]);
    await cardButton(newestCard(player, "guts"), "accept").click();
    await message(player, id).getByText("Waiting for the Marshal to reveal").waitFor();
    const held = await player.evaluate(() => {
      const stored = [game.messages.contents.slice(-2), game.actors.contents, { ...localStorage }];
      return JSON.stringify(stored) + document.body.innerHTML;
    });
    expect(held).not.toMatch(/\b4177\b|Gulch Thing/);
    expect(await outcome(player, id)).toEqual({ done: false, total: 3 });

    marshal = await table.join("Marshal");
    await newestCard(player, "guts").getByText("TN 4177").waitFor();
    await expect.poll(() => outcome(player, id)).toMatchObject({ success: false, done: false });
  });

  test("another Marshal reveals by entering the TN again", async () => {
    const id = await callGuts(marshal, 9);
    const deputy = await table.join("Deputy");
    await button(message(deputy, id), "Reveal").click();
    await deputy.locator("#notifications").getByText("The TN is blank").waitFor();
    await message(deputy, id).getByRole("textbox").fill(" hard ");
    await button(message(deputy, id), "Reveal").click();
    await newestCard(player, "guts").getByText("TN 9").waitFor();

    await giveChips(deputy, "Player1", ["red"]);
    const roll = await rollAs(player, "strength", [2, 3, 4]);
    expect(await act(player, roll.id, "red")).toEqual({ ok: true });
    expect(await marshalHolds(player)).toBe(2);
    await deputy.close();
  });

  test("one Marshal in two tabs writes once, and the older tab takes over when the newer closes", async () => {
    const second = await table.join("Marshal");
    await giveChips(marshal, "Player1", ["red", "red"]);
    expect((await heroOf(marshal, "Player1")).chips.red).toBe(2);
    expect(await act(player, (await rollAs(player, "strength", [2, 3, 4])).id, "red")).toEqual({ ok: true });
    expect(await marshalHolds(player)).toBe(3);
    await second.close();
    expect(await act(player, (await rollAs(player, "strength", [2, 3, 4])).id, "red")).toEqual({ ok: true });
    await expect.poll(() => marshalHolds(player)).toBe(4);
    expect((await heroOf(player, "Player1")).chips.red).toBe(0);
  });

  test("a Marshal who reloads between saving a card and taking the chip finishes the job", async () => {
    await giveChips(marshal, "Player1", ["blue"]);
    const { id } = await rollAs(player, "strength", [2, 3, 4]);
    await marshal.evaluate(() => {
      game.users.getName("Player1").character.update = () => new Promise(() => undefined);
    });
    const spent = act(player, id, "blue");
    await expect.poll(async () => (await outcome(player, id)).total).toBe(7);
    await reload(marshal);
    expect(await spent).toEqual({ ok: true });
    await expect.poll(async () => (await heroOf(player, "Player1")).chips.blue).toBe(0);
    expect(await player.evaluate((card) => game.messages.get(card).rolls.length, id)).toBe(2);
  });

  test("an actor, token or card that is deleted mid-procedure gets a clear refusal", async () => {
    const reasons = await marshal.evaluate(async () => {
      const { api } = game.system;
      const extra = await api.createActor({ type: "extra", name: "Drifter" });
      const [placed] = await canvas.scene.createEmbeddedDocuments("Token", [
        (await extra.getTokenDocument()).toObject(),
      ]);
      const cards = [];
      for (const actor of [placed.actor, extra, game.users.getName("Player1").character])
        cards.push(await api.guts(actor, { tn: 99 }));
      await placed.delete();
      await extra.delete();
      await api.act(cards[2], "dismiss");
      await cards[2].delete();
      const results = [];
      for (const card of cards) results.push((await api.act(card, "accept")).reason);
      return results;
    });
    expect(reasons).toEqual([
      "That actor no longer exists.",
      "That actor no longer exists.",
      "That card has been deleted.",
    ]);
  });
});
