import type { Page } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { heroOf, notice, openScreen, updateHero } from "../support/apps.ts";
import { act, cardButton, giveChips, newestCard, queueFaces } from "../support/cards.ts";
import { pressInTracker, setUpFight } from "../support/fight.ts";
import { clearLog, joinWithNames, mortalWound, seatPosse } from "../support/posse.ts";
import type { Table } from "../support/table.ts";
import { button, chooseFromMenu, message } from "../support/table-ui.ts";

let table: Table;
let marshal: Page;
let player: Page;
seatPosse((seats) => {
  ({ table, marshal, player } = seats);
});

describe("cards that are left open", () => {
  test("are listed under Resolve waiting, and settled when the encounter ends", async () => {
    await queueFaces(marshal, [2, 3]);
    const id = await marshal.evaluate(async () => (await api.guts(hero(1), { tn: 9 })).id);
    const screen = await openScreen(marshal, "Posse");
    await expect
      .poll(() => screen.locator(".fg-evening__waiting li").allTextContents())
      .toEqual([expect.stringMatching(/Guts: Roll 4d6 Scart$/)]);
    await button(screen, "End encounter").click();
    await newestCard(player, "deed", "The Encounter Is Over").waitFor();
    expect(await player.evaluate((card) => api.outcome(game.messages.get(card)), id)).toMatchObject({
      done: true,
      scart: expect.any(String),
    });
    await expect.poll(() => button(screen, "Resolve waiting").isDisabled()).toBe(true);
    await screen.locator('[data-action="close"]').click();
  });

  test("with lag, Done and Next on one card discard one", async () => {
    await setUpFight(marshal, ["Player1"], 1);
    await marshal.evaluate(async () => {
      await game.combat.startCombat();
      await stack(game.combat, hero(1), ["KS", "9H", "4C"]);
    });
    await player.waitForFunction(() => api.actionCards(hero(1))?.cards.length === 3);
    table.network.lag = 300;
    // The Marshal clicks when the player's step is on the card, and has yet to reach the fight.
    const next = marshal.evaluate(
      () => new Promise((done) => Hooks.once("updateChatMessage", () => done(game.combat.nextTurn().then(() => 0)))),
    );
    await pressInTracker(player, "Done", await player.evaluate(() => hero(1).name));
    await next;
    await notice(marshal, "Play moved on").waitFor();
    expect(await marshal.evaluate(() => api.actionCards(hero(1)).cards)).toEqual(["9H", "4C"]);
  });

  test("a shot that a frozen Marshal never answered does not land when they wake", async () => {
    const gun = { name: "Iron", type: "weapon", system: { shots: { value: 6, max: 6 } } };
    await marshal.evaluate(
      (item) =>
        hero(1)
          .createEmbeddedDocuments("Item", [item])
          .then(() => 0),
      gun,
    );
    const shoot = () =>
      player.evaluate(() =>
        api.attack(hero(1), "Iron").then(
          () => "fired",
          (error) => error.message,
        ),
      );
    // Both clocks jump past the 25 seconds that a command lasts: the player's once it is sent, and the Marshal's
    // while they can hear nothing.
    for (const page of [marshal, player]) {
      await page.evaluate(() => {
        window.skipAhead = () =>
          Object.defineProperty(game.time, "serverTime", { get: () => Date.now() + 26_000, configurable: true });
      });
      onTestFinished(() => page.evaluate(() => void delete game.time.serverTime));
    }
    await player.evaluate(() => {
      const emit = game.socket.emit.bind(game.socket);
      game.socket.emit = (channel, data) => {
        if (data.kind === "command") {
          delete game.socket.emit;
          skipAhead();
        }
        return emit(channel, data);
      };
    });
    const tab = await marshal.context().newCDPSession(marshal);
    let again: Promise<string>;
    try {
      await tab.send("Debugger.enable");
      const frozen = new Promise((paused) => tab.once("Debugger.paused", paused));
      await tab.send("Runtime.evaluate", { expression: "setTimeout(() => { skipAhead(); debugger; })" });
      await frozen;
      expect(await shoot()).toBe("The Marshal’s browser did not answer, so nothing was done.");
      again = shoot();
    } finally {
      await tab.detach();
    }
    expect(await again).toBe("fired");
    expect(await marshal.evaluate(() => hero(1).items.getName("Iron").system.shots.value)).toBe(5);
  });
});

describe("deleting chat", () => {
  test("keeps what is unfinished, until the Marshal dismisses it with a refund", async () => {
    const id = await mortalWound(marshal);
    await act(player, id, "white");
    await chooseFromMenu(message(player, id), "Delete");
    await notice(player, "An unfinished card cannot be deleted").waitFor();
    await clearLog(marshal);
    await expect.poll(() => player.evaluate(() => game.messages.map((each) => each.id))).toEqual([id]);
    await cardButton(message(marshal, id), "dismiss").click();
    await message(player, id).getByText("Dismissed").waitFor();
    await expect.poll(() => heroOf(player, "Player1")).toMatchObject({ chips: { white: 2 }, dead: false });
    await chooseFromMenu(message(player, id), "Delete");
    await message(marshal, id).waitFor({ state: "detached" });
  });

  test("puts back an unfinished card whose deletion got through", async () => {
    const id = await mortalWound(marshal);
    await message(player, id).waitFor();
    await player.evaluate(async (card) => {
      const doomed = Object.assign(game.messages.get(card), { _preDelete: async () => undefined });
      await doomed.delete();
    }, id);
    await cardButton(message(player, id), "white").click();
    await expect.poll(async () => (await heroOf(marshal, "Player1")).chips.white).toBe(1);
    await act(marshal, id, "dismiss");
  });

  test("lands the spend of a card that was deleted before it could", async () => {
    const id = await mortalWound(marshal);
    await marshal.evaluate(async (card) => {
      hero(1).update = () => Promise.reject(new Error("The server is busy."));
      await api.act(game.messages.get(card), "white");
      delete hero(1).update;
    }, id);
    expect((await heroOf(marshal, "Player1")).chips.white).toBe(2);
    await marshal.evaluate(async (card) => {
      await Object.assign(game.messages.get(card), { _preDelete: async () => undefined }).delete();
    }, id);
    await expect.poll(async () => (await heroOf(marshal, "Player1")).chips.white).toBe(1);
  });

  test("of a call's last message leaves the call to go on", async () => {
    const id = await marshal.evaluate(async () => {
      const call = await api.callGuts([hero(1), hero(2)], { tn: 3 });
      await call.delete();
      return call.id;
    });
    const card = newestCard(player, "guts", await player.evaluate(() => hero(1).name));
    await expect
      .poll(() => player.locator("#chat .fg-card__banner .fg-card__tag").first().textContent())
      .toBe("TN hidden");
    await updateHero(marshal, "Player2", { "system.slain": true });
    await queueFaces(player, [7, 2]);
    await cardButton(card, "accept").click();
    await card.getByText("Success").waitFor();
    await message(player, id).getByText("All settled.").waitFor();
    await player.getByText("Dead, and makes no roll.").waitFor();
  });
});

test("with no Marshal and lag, two owners of a hero spend her only blue chip once", async () => {
  await giveChips(marshal, "Player1", ["blue"]);
  await marshal.evaluate(() =>
    hero(1)
      .update({ [`ownership.${game.users.getName("Player2").id}`]: 3 })
      .then(() => 0),
  );
  const pages = [player, await joinWithNames(table, "Player2")];
  await marshal.close();
  const cards: string[] = [];
  for (const page of pages) {
    await page.waitForFunction(() => !game.users.activeGM && game.users.filter(({ active }) => active).length === 2);
    await queueFaces(page, [2, 3]);
    cards.push(await page.evaluate(async () => (await api.roll(hero(1), "strength")).id));
  }
  table.network.lag = 300;
  const spent = await Promise.all(pages.map((page, index) => act(page, cards[index], "blue")));
  expect(spent.map(({ ok }) => ok).sort()).toEqual([false, true]);
  expect(spent.find(({ ok }) => !ok).reason).toMatch(/no blue chip/);
});
