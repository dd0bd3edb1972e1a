import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { heroOf, openScreen } from "../support/apps.ts";
import { act, cardButton, newestCard, unfold } from "../support/cards.ts";
import { seatOf, setUpFight } from "../support/fight.ts";
import { clearLog, mortalWound, seatPosse } from "../support/posse.ts";
import { openTab } from "../support/table-ui.ts";

const YEAR = 365 * 86_400;

let marshal: Page;
let player: Page;
seatPosse((seats) => {
  ({ marshal, player } = seats);
});

describe("two fights, and the clock", () => {
  test("a vamoose costs a card of the fight being played, not of one that was never ended", async () => {
    const hands = await marshal.evaluate(async () => {
      const old = await fightOn("Saloon", hero(1));
      await stack(old.combat, hero(1), ["AS"]);
      const { combat, outlaw } = await fightOn("Street", hero(1));
      await stack(combat, hero(1), ["KS", "9H", "4C"]);
      const vamooses = [];
      for (const left of [2, 1]) {
        preview.queueFaces([6, 6, 5, 15]);
        vamooses.push(await api.act(await api.attack(outlaw, "fists", { target: hero(1) }), "vamoose"));
        while (api.actionCards(hero(1)).cards.length > left) await new Promise((wake) => setTimeout(wake, 50));
      }
      const seats = Object.values(JSON.parse(old.combat.getFlag("fear-and-grit", "fight")).seats);
      return { vamooses, now: api.actionCards(hero(1)).cards, old: seats.flatMap(({ cards }) => cards) };
    });
    expect(hands).toEqual({ vamooses: [{ ok: true }, { ok: true }], now: ["4C"], old: ["AS"] });
  });

  test("a hero who has left a fight behind has time to be treated", async () => {
    const aims = await marshal.evaluate(async () => {
      await fightOn("Bank", hero(1));
      await home.createEmbeddedDocuments("Token", [(await hero(1).getTokenDocument()).toObject()]);
      await home.activate();
      while (game.users.getName("Player1").viewedScene !== home.id) await new Promise((wake) => setTimeout(wake, 50));
      await hero(1).update({ "system.wounds.head": 1 });
      return (await api.treat(hero(1), hero(1))).system.steps[0].state.settled.map(({ task }) => task.aim);
    });
    expect(aims).toEqual(["wound"]);
  });

  test("ending a fight that she left behind does not take a hero's wound for her", async () => {
    await marshal.evaluate(async () => {
      window.forgotten = await fightOn("Livery", hero(1));
      await home.activate();
      while (game.users.getName("Player1").viewedScene !== home.id) await new Promise((wake) => setTimeout(wake, 50));
    });
    const id = await mortalWound(marshal);
    await marshal.evaluate(() => forgotten.combat.delete().then(() => 0));
    await newestCard(player, "deed", "The Encounter Is Over").waitFor();
    expect(await act(player, id, "white")).toEqual({ ok: true });
    await act(marshal, id, "dismiss");
  });

  test("a fight that nobody ended has died down after five minutes", async () => {
    const aims = await marshal.evaluate(async () => {
      await fightOn("Depot", hero(1));
      await hero(1).update({ "system.wounds.head": 1 });
      const treat = () =>
        api.treat(hero(1), hero(1)).then(
          ({ type }) => type,
          () => "refused",
        );
      const during = await treat();
      await game.time.advance(300);
      return [during, await treat()];
    });
    expect(aims).toEqual(["refused", "healing"]);
  });

  test("one fight's rounds and its end leave the other's fighters alone", async () => {
    await marshal.evaluate(async () => {
      await fightOn("Church", hero(2));
      const { combat } = await fightOn("Corral", hero(1));
      await hero(1).update({ "system.conditions": [held("stunned")] });
      await hero(2).update({ "system.conditions": [held("stunned"), held("dying", 10)] });
      for (const _ of [1, 2, 3]) await combat.nextRound();
      await combat.delete();
    });
    await expect.poll(async () => (await heroOf(marshal, "Player1")).conditions).toEqual([]);
    await expect
      .poll(() => heroOf(marshal, "Player2"))
      .toMatchObject({ dead: false, conditions: ["stunned", "dying"] });
  });

  test("Previous Round brings back the dead and the Queasy, even after the log is cleared", async () => {
    await setUpFight(marshal, ["Player1", "Player2"], 1);
    const time = await marshal.evaluate(async () => {
      await game.combat.startCombat();
      await hero(1).update({ "system.conditions": [held("dying", 5)] });
      await hero(2).update({ "system.conditions": [held("queasy", 5)] });
      const before = liveTime();
      await game.combat.nextRound();
      return before;
    });
    await newestCard(marshal, "grave").waitFor();
    await clearLog(marshal);
    await marshal.evaluate(() => game.combat.previousRound().then(() => 0));
    expect(await heroOf(marshal, "Player1")).toMatchObject({ dead: false, conditions: ["dying"] });
    expect((await heroOf(marshal, "Player2")).conditions).toEqual(["queasy"]);
    await newestCard(marshal, "grave").waitFor({ state: "detached" });
    expect(await marshal.evaluate(() => liveTime())).toBe(time);
  });

  test.each([-YEAR, 1876 * YEAR])(
    "a calendar that is set by %i seconds keeps every age and time left",
    async (jump) => {
      await marshal.evaluate(async (seconds) => {
        await hero(1).update({ "system.wounds.leftArm": 3 });
        await game.time.advance(4 * 86_400);
        await hero(1).update({ "system.conditions": [held("shakes", 3600)] });
        await game.time.advance(seconds);
        await game.time.advance(3599);
      }, jump);
      const mend = () =>
        marshal.evaluate(() =>
          api.healNaturally(hero(1)).then(
            () => "rolled",
            ({ message }) => message,
          ),
        );
      await expect.poll(mend).toMatch(/five days|no wound|due/i);
      await expect.poll(async () => (await heroOf(marshal, "Player1")).conditions).toEqual(["shakes"]);
      await marshal.evaluate(() => game.time.advance(86_400));
      await newestCard(player, "healing").getByText("Five days have passed").waitFor();
      expect((await heroOf(marshal, "Player1")).conditions).toEqual([]);
    },
  );

  test("time that is passed from the screen can be undone, with whoever died of it", async () => {
    const time = await marshal.evaluate(async () => {
      await hero(1).update({ "system.conditions": [held("dying", 20)] });
      return [game.time.worldTime, liveTime()];
    });
    const screen = await openScreen(marshal, "Posse");
    await screen.locator('[data-do="passTime"]').first().click();
    await newestCard(player, "deed").getByText("No help came in time").waitFor();
    await marshal.waitForFunction(([before]) => game.time.worldTime === before + 300, time);
    await screen.locator('[data-action="close"]').click();
    await cardButton(await unfold(newestCard(marshal, "deed", "The clock moves on by 5 minutes")), "undo").click();
    await expect.poll(() => heroOf(player, "Player1")).toMatchObject({ dead: false, conditions: ["dying"] });
    expect(await marshal.evaluate(() => [game.time.worldTime, liveTime()])).toEqual(time);
  });
});

describe("what a card reports", () => {
  test("a hero who bleeds to death, and a token that has been deleted", async () => {
    await setUpFight(marshal, ["Player1"], 1);
    await marshal.evaluate(async () => {
      const outlaw = canvas.scene.tokens.getName("Outlaw 1");
      await api.attack(hero(1), "fists", { target: outlaw, tn: 99 });
      await game.combat.startCombat();
      await hero(1).update({ "system.wounds.guts": 4, "system.wind.value": 1 - api.describe(hero(1)).wind.max });
      await game.combat.nextRound();
      await outlaw.delete();
    });
    await newestCard(player, "round")
      .getByText(/in the guts: Critical becomes Maimed\. .+ is dead\./)
      .waitFor();
    const drawn = await player.evaluate(
      async () => (await game.messages.find(({ type }) => type === "attack").renderHTML()).textContent,
    );
    expect(drawn).toContain("Outlaw 1");
  });

  test("a hero whom the tracker's skull killed is dealt in once Harrowed", async () => {
    await setUpFight(marshal, ["Player2"], 1);
    await marshal.evaluate(() => game.combat.startCombat().then(() => 0));
    await openTab(marshal, "Combat");
    await seatOf(marshal, await marshal.evaluate(() => hero(2).name))
      .locator('[data-action="toggleDefeated"]')
      .click();
    await marshal.waitForFunction(() => hero(2).statuses.has("dead"));
    const cards = await marshal.evaluate(async () => {
      await api.makeHarrowed(hero(2));
      await game.combat.nextRound();
      const dealt = api.actionCards(hero(2)).cards;
      await api.unmakeHarrowed(hero(2));
      return dealt;
    });
    expect(cards.length).toBeGreaterThan(0);
  });
});
