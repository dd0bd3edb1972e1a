import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, inject, test } from "vitest";
import { chooseClassic, clearChat, countCards, heroOf, notice, openScreen, updateHero } from "./support/apps.ts";
import { act, bank, cardButton, giveChips, newestCard, plainHero, queueFaces } from "./support/cards.ts";
import { pressInTracker, seatOf, setUpFight } from "./support/fight.ts";
import { openTable, type Table } from "./support/table.ts";
import { button, chooseFromMenu, message, openTab, say, windowTitled } from "./support/table-ui.ts";

const YEAR = 365 * 86_400;

let table: Table;
let marshal: Page;
let player: Page;

/** Gives each page short names for what these tests use most. */
async function join(user: string): Promise<Page> {
  const page = await table.join(user);
  await page.evaluate(() => {
    window.api = game.system.api;
    window.hero = (number) => game.users.getName(`Player${number}`).character;
    window.held = (kind, seconds = null) => {
      return { kind, tn: null, until: seconds && liveTime() + seconds };
    };
    window.liveTime = () => game.time.worldTime + game.settings.get("fear-and-grit", "clockOffset");
    /** Starts a fight on a scene of its own, between a hero and a new outlaw. */
    window.fightOn = async (name, fighter) => {
      const scene = await Scene.create({ name });
      const outlaw = await api.createActor({ type: "extra", name: `${name} Outlaw`, aptitudes: { fightin: 1 } });
      const data = await Promise.all(
        [fighter, outlaw].map(async (actor) => (await actor.getTokenDocument()).toObject()),
      );
      const tokens = await scene.createEmbeddedDocuments("Token", data);
      await scene.activate();
      const combat = await Combat.create({ scene: scene.id, active: true });
      const entered = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
      await combat.createEmbeddedDocuments("Combatant", entered);
      await combat.startCombat();
      return { scene, combat, outlaw: tokens[1].actor };
    };
    window.stack = (combat, actor, cards) => {
      const fight = JSON.parse(combat.getFlag("fear-and-grit", "fight"));
      for (const seat of Object.values(fight.seats)) Object.assign(seat, { cards: [], shares: null });
      fight.seats[combat.combatants.find((each) => each.actor === actor).id].cards = cards;
      return combat.setFlag("fear-and-grit", "fight", JSON.stringify(fight));
    };
  });
  return page;
}

beforeAll(async () => {
  table = await openTable({ system: inject("system"), generation: 14 });
  table.network.lagging = true;
  marshal = await join("Marshal");
  player = await join("Player1");
  await chooseClassic(marshal);
  for (const user of ["Player1", "Player2"]) await plainHero(marshal, user);
  await marshal.evaluate(() => {
    window.home = game.scenes.active;
  });
});
beforeEach(async () => {
  await marshal.evaluate(async () => {
    // Low cards and no Aces, so that no joker turns up.
    CONFIG.Dice.randomUniform = () => 0.4;
    for (const combat of game.combats.contents) await combat.delete();
    await home.activate();
    await api.endEncounter();
    const wounds = { head: 0, guts: 0, leftArm: 0, rightArm: 0, leftLeg: 0, rightLeg: 0 };
    const system = {
      wounds,
      conditions: [],
      slain: false,
      wind: { value: null },
      chips: { white: 0, red: 0, blue: 0 },
    };
    for (const number of [1, 2]) await hero(number).update({ system });
  });
  // The draw that a death was offered goes by itself, and must not be deleted twice.
  await marshal.waitForFunction(() => [1, 2].every((number) => hero(number).system.harrowed.grave === "none"));
  await clearChat(marshal, player);
  for (const page of [marshal, player]) await openTab(page, "Chat");
});
afterEach(() => {
  table.network.lag = 0;
  expect(table.problems.splice(0)).toEqual([]);
});
afterAll(() => table.close());

async function clearLog(): Promise<void> {
  await marshal.locator('#sidebar [data-action="flush"]').click();
  await button(windowTitled(marshal, "Clear the chat log"), "Yes").click();
  await notice(marshal, "stay in the log").last().waitFor();
}

/** A wound card that waits on the first player, who holds a white chip. */
async function mortalWound(): Promise<string> {
  await giveChips(marshal, "Player1", ["white", "white"]);
  return marshal.evaluate(async () => (await api.damage(hero(1), { amount: 60, location: "noggin" })).id);
}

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
    const tab = await marshal.context().newCDPSession(marshal);
    await tab.send("Debugger.enable");
    await tab.send("Debugger.pause");
    expect(await shoot()).toBe("The Marshal’s browser did not answer, so nothing was done.");
    const again = shoot();
    await tab.detach();
    expect(await again).toBe("fired");
    expect(await marshal.evaluate(() => hero(1).items.getName("Iron").system.shots.value)).toBe(5);
  });
});

describe("deleting chat", () => {
  test("keeps what is unfinished, until the Marshal dismisses it with a refund", async () => {
    const id = await mortalWound();
    await act(player, id, "white");
    await chooseFromMenu(message(player, id), "Delete");
    await notice(player, "An unfinished card cannot be deleted").waitFor();
    await clearLog();
    await expect.poll(() => player.evaluate(() => game.messages.map((each) => each.id))).toEqual([id]);
    await cardButton(message(marshal, id), "dismiss").click();
    await message(player, id).getByText("Dismissed").waitFor();
    await expect.poll(() => heroOf(player, "Player1")).toMatchObject({ chips: { white: 2 }, dead: false });
    await chooseFromMenu(message(player, id), "Delete");
    await message(marshal, id).waitFor({ state: "detached" });
  });

  test("puts back an unfinished card whose deletion got through", async () => {
    const id = await mortalWound();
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
    const id = await mortalWound();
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
    expect(await player.locator("#chat .fg-card__banner .fg-card__tag").first().textContent()).toBe("TN hidden");
    await updateHero(marshal, "Player2", { "system.slain": true });
    await queueFaces(player, [7, 2]);
    await cardButton(card, "accept").click();
    await card.getByText("Success").waitFor();
    await message(player, id).getByText("All settled.").waitFor();
    await player.getByText("Dead, and makes no roll.").waitFor();
  });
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
    const id = await mortalWound();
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
    expect(await heroOf(marshal, "Player2")).toMatchObject({ dead: false, conditions: ["stunned", "dying"] });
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
    await clearLog();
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
      expect((await heroOf(marshal, "Player1")).conditions).toEqual(["shakes"]);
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
    await cardButton(newestCard(marshal, "deed", "The clock moves on by 5 minutes"), "undo").click();
    await expect.poll(() => heroOf(player, "Player1")).toMatchObject({ dead: false, conditions: ["dying"] });
    expect(await marshal.evaluate(() => [game.time.worldTime, liveTime()])).toEqual(time);
  });
});

describe("what counts once", () => {
  test("a hero's unlinked token takes the wounds that a chip leaves", async () => {
    await giveChips(marshal, "Player1", ["white"]);
    const result = await marshal.evaluate(async () => {
      const [token] = await home.createEmbeddedDocuments("Token", [
        (await hero(1).getTokenDocument({ actorLink: false })).toObject(),
      ]);
      const card = await api.damage(token.actor, { amount: 3 * api.describe(token.actor).size, location: "leftLeg" });
      await api.act(card, "white");
      const { wounds, chips } = api.describe(token.actor);
      await api.act(card, "undo");
      const undone = api.describe(token.actor);
      await api.act(card, "dismiss");
      await token.delete();
      return [wounds.leftLeg, chips.white, undone.wounds.leftLeg, undone.chips.white];
    });
    expect(result).toEqual([2, 0, 0, 1]);
  });

  test("a call goes to a hero's unlinked token, and her death has one draw", async () => {
    const body = await marshal.evaluate(async () => {
      const scene = await Scene.create({ name: "Attic" });
      await scene.createEmbeddedDocuments("Token", [(await hero(1).getTokenDocument({ actorLink: false })).toObject()]);
      await scene.activate();
      while (game.users.getName("Player1").viewedScene !== scene.id) await new Promise((wake) => setTimeout(wake, 50));
      return scene.tokens.contents[0].actor.uuid;
    });
    await say(marshal, "/guts 9");
    await marshal.waitForFunction((uuid) => game.messages.some(({ system }) => system.actor === uuid), body);
    await marshal.evaluate(async () => {
      await hero(1).update({ "system.conditions": [held("dying", 5)] });
      await game.time.advance(5);
    });
    await marshal.waitForFunction(() => hero(1).system.harrowed.grave === "offered");
    await marshal.evaluate(() => api.giveChip(hero(2), "white"));
    expect(await countCards(marshal, "grave")).toBe(1);
    await marshal.evaluate(() =>
      home
        .activate()
        .then(() => game.scenes.getName("Attic").delete())
        .then(() => 0),
    );
  });

  test("Start session and Award Grit ask before they are done again", async () => {
    const screen = await openScreen(marshal, "Posse");
    for (const [action, question] of [
      ["startSession", "Start Another Game Session?"],
      ["awardGrit", "Award Grit Again?"],
    ]) {
      const before = await marshal.evaluate(() => game.messages.filter(({ type }) => type === "deed").length);
      for (const _ of [1, 2]) await screen.locator(`[data-do="${action}"]`).dispatchEvent("click");
      await button(windowTitled(marshal, question), "No").click();
      expect(await marshal.evaluate(() => game.messages.filter(({ type }) => type === "deed").length)).toBe(before + 1);
    }
    await screen.locator('[data-action="close"]').click();
  });

  test("the Marshal returns a chip from their own hand to the pot", async () => {
    await marshal.evaluate(() => api.startSession());
    const before = await bank(marshal);
    const screen = await openScreen(marshal, "Fate Pot");
    await button(screen, "Return a white chip to the pot").click();
    await expect
      .poll(() => bank(marshal))
      .toMatchObject({ pot: { white: before.pot.white + 1 }, marshal: { white: before.marshal.white - 1 } });
    await screen.locator('[data-action="close"]').click();
  });

  test("the posse is listed by player and name, in whatever order the world holds it", async () => {
    const name = await marshal.evaluate(async () => {
      const ownership = { [game.users.getName("Player1").id]: 3 };
      return (await Actor.create({ name: "Aaron", type: "hero", ownership })).name;
    });
    const screen = await openScreen(marshal, "Posse");
    await expect.poll(() => screen.locator('[data-do="openSheet"]').first().textContent()).toContain(name);
    await screen.locator('[data-action="close"]').click();
    await marshal.evaluate(() =>
      game.actors
        .getName("Aaron")
        .delete()
        .then(() => 0),
    );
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

test("with no Marshal and lag, two owners of a hero spend her only blue chip once", async () => {
  await giveChips(marshal, "Player1", ["blue"]);
  await marshal.evaluate(() =>
    hero(1)
      .update({ [`ownership.${game.users.getName("Player2").id}`]: 3 })
      .then(() => 0),
  );
  const pages = [player, await join("Player2")];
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
