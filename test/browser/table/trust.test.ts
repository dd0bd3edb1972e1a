import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from "vitest";
import { heroOf, notice, openScreen } from "../support/apps.ts";
import { act, bank, effectsLanded, outcome, queueFaces } from "../support/cards.ts";
import { tracker } from "../support/fight.ts";
import { forgeCards } from "../support/forgery.ts";
import { MARKUP, watchForMarkup, withMarkup } from "../support/hostile.ts";
import { fixture, replaceWorld } from "../support/saved-world.ts";
import { openPage, openSheet } from "../support/sheets.ts";
import { sendCommand } from "../support/socket.ts";
import { openTable, type Table } from "../support/table.ts";
import { button, message, openTab } from "../support/table-ui.ts";
import { dealerScreen, dialog, scoresOf } from "../support/texarkana.ts";

// Both games are played on their saved worlds, with markup in all that users have typed. Any of it that a page turns
// into an element, in any of these tests, is a problem.

let table: Table;
let marshal: Page;
let one: Page;
let two: Page;

async function join(user: string): Promise<Page> {
  const page = await table.join(user);
  await watchForMarkup(page);
  return page;
}

function seat(world: string): void {
  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation: 14 });
    await replaceWorld(table, withMarkup(fixture(world)));
    [marshal, one, two] = await Promise.all([join("Marshal"), join("Player1"), join("Player2")]);
    await effectsLanded(two);
  });
  // A card that a test has ruined may ask for a string under a key that it lacks.
  afterEach(() =>
    expect(table.problems.splice(0).filter((each) => !/no string ".*\.undefined"/.test(each))).toEqual([]),
  );
  afterAll(() => table.close());
}

async function closeWindows(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (const app of [...foundry.applications.instances.values()])
      if (app.hasFrame) await app.close({ animate: false });
  });
}

/** Opens a sheet of every type, and gives the types whose sheet does not show the name as it was typed. */
function misnamedSheets(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const all = game.actors.contents.flatMap((actor) => [actor, ...actor.items]).reverse();
    const misnamed = [];
    for (const { name, sheet, type } of new Map(all.map((each) => [each.type, each])).values()) {
      await sheet.render({ force: true });
      if (sheet.element.querySelector('[name="name"]').value !== name) misnamed.push(type);
      await sheet.close({ animate: false });
    }
    return misnamed;
  });
}

describe("in Deadlands", () => {
  seat("deadlands-1");

  /** The formulas that 3D dice would show a user: Dice So Nice throws a message's rolls if its content is visible. */
  async function diceSeen(page: Page, id: string, revision = 1): Promise<string[]> {
    await page.waitForFunction(([card, least]) => game.messages.get(card)?.system.revision >= least, [id, revision]);
    return page.evaluate((card) => {
      const { isContentVisible, rolls } = game.messages.get(card);
      return isContentVisible ? rolls.map(({ formula }) => formula) : [];
    }, id);
  }

  test("typed text stays text in sheets, windows, dialogs, notices and the print view", async () => {
    expect(await misnamedSheets(marshal)).toEqual([]);
    for (const tab of await (await openScreen(marshal, "Posse")).getByRole("navigation").getByRole("button").all())
      await tab.click();
    await closeWindows(marshal);

    await one.evaluate(() => game.user.character.itemTypes.weapon[0].update({ "system.shots.value": 5 }).then(Boolean));
    const sheet = await openSheet(marshal, (await heroOf(marshal, "Player1")).uuid);
    // Jack's sin is still held against him.
    await openPage(sheet)
      .locator(".fg-item", { hasText: "Noon at Midnight" })
      .locator('[data-does="cast"]')
      .dispatchEvent("click");
    await expect.poll(() => notice(marshal, "withheld").textContent()).toContain(MARKUP);
    for (const action of ["roll", "attack", "reload", "damage", "spendBounty", "printSheet", "deleteItem"]) {
      if (action === "deleteItem") await sheet.locator('[data-action="toggleEditing"]').dispatchEvent("click");
      const opened = marshal.locator(".application:has(.window-header)").last();
      const control = sheet.locator(`[data-action="${action}"]${action === "attack" ? ":not([data-item=fists])" : ""}`);
      await control.first().dispatchEvent("click", { shiftKey: true });
      await expect.poll(() => opened.getAttribute("id"), { message: action }).not.toBe(await sheet.getAttribute("id"));
      expect(await opened.textContent(), action).toContain(MARKUP);
      await opened.evaluate(({ id }) => foundry.applications.instances.get(id).close({ animate: false }).then(Boolean));
    }
    await closeWindows(marshal);
    await expect.poll(() => two.locator("#chat").textContent()).toContain(`Clockwork Bloodhound${MARKUP}`);
  });

  test("a blind or private card shows neither itself nor its dice, and its effects land", async () => {
    const shots = () =>
      two.evaluate(() => game.users.getName("Player1").character.itemTypes.weapon[0].system.shots.value);
    for (const [mode, author] of [
      ["blind", []],
      ["gm", ["1d12x"]],
      ["self", ["1d12x"]],
    ] as const) {
      const loaded = await shots();
      await queueFaces(one, [2]);
      const id = await one.evaluate(async (chosen) => {
        const jack = game.user.character;
        await game.settings.set("core", "messageMode", chosen);
        const card = await game.system.api.attack(jack, jack.itemTypes.weapon[0], { target: null, tn: 9 });
        await game.settings.set("core", "messageMode", "public");
        return card.id;
      }, mode);
      expect([await diceSeen(one, id), await diceSeen(two, id)], mode).toEqual([author, []]);
      for (const page of mode === "blind" ? [one, two] : [two]) {
        await message(page, id).getByText("behind the Marshal’s screen").waitFor();
        expect(await message(page, id).innerHTML()).not.toMatch(/Colt|fg-die|TN/);
        expect(await outcome(page, id)).toEqual({ done: false });
      }
      await expect.poll(shots).toBe(loaded - 1);
    }
  });

  test("a manitou's dice and a creature's reach no player's card or 3D dice", async () => {
    const [contest, punch] = await marshal.evaluate(async () => {
      const { api } = game.system;
      const [jack, mae] = ["Player1", "Player2"].map((name) => game.users.getName(name).character);
      const thing = game.actors.find(({ type }) => type === "creature");
      await thing.update({ "system.aptitudes": { "fightin:brawlin": { level: 3 } } });
      globalThis.shown = [];
      const showForRoll = async ({ formula }) => shown.push(formula);
      Object.defineProperty(game, "dice3d", {
        value: { showForRoll, waitFor3DAnimationByMessageID: async () => true },
        configurable: true,
      });
      preview.queueFaces([5, 2, 2, /* where */ 14, /* Strength */ 2, 2]);
      const attack = await api.attack(thing, "fists", { target: jack, tn: 3 });
      await api.act(attack, "accept");
      return [(await api.contestDominion(mae)).id, attack.id];
    });
    expect(await diceSeen(one, punch, 2)).toEqual(["1d20"]);
    expect(await marshal.evaluate(() => shown), "the Marshal's own").toEqual(["{1d6x,1d6x,1d6x}kh", "{1d6x,1d6x}kh"]);

    await two.evaluate(() => {
      // The manitou's own dice must not bust, or it could spend no chip.
      CONFIG.Dice.randomUniform = () => 0.5;
    });
    await queueFaces(two, [3, 4]);
    expect(await act(two, contest, "accept")).toEqual({ ok: true });
    expect(await act(marshal, contest, "resist-white")).toEqual({ ok: true });
    expect(await diceSeen(two, contest, 3)).toEqual(["{1d8x,1d8x}kh"]);
    expect(await diceSeen(one, contest, 3)).toEqual([]);
    await expect.poll(() => message(two, contest).locator(".fg-die").count()).toBe(2);

    await queueFaces(one, [2, 3]);
    const wills = await one.evaluate(async () => {
      const rustler = canvas.scene.tokens.find(({ actor }) => actor.type === "extra").actor;
      return (await game.system.api.testWills(game.user.character, rustler, "overawe")).id;
    });
    expect(await diceSeen(one, wills)).toEqual(["1d12x"]);
    await expect.poll(() => message(one, wills).locator(".fg-die").count()).toBe(1);
  });

  test("a deal that is cut short lands once from another Marshal, and shows nothing of the hidden", async () => {
    await marshal.evaluate(async () => {
      const mae = game.users.getName("Player2").character;
      await game.combat.combatants.find(({ actor }) => actor === mae).update({ hidden: true });
      game.combat.update = () => new Promise(() => undefined);
      preview.queueFaces([11]);
      void game.system.api.dealRound();
    });
    const dealt = await one.waitForFunction(
      () => game.messages.find(({ type, system }) => type === "round" && system.pending.length > 0)?.id,
    );
    const round = await dealt.jsonValue();
    await message(one, round).locator(".fg-card--round").waitFor();
    expect(await message(one, round).textContent()).not.toMatch(/Mae|Gulch|Rustler/);

    // The other Marshal finishes it, and keeps the count going while the first is away.
    const deputy = await join("Deputy");
    await marshal.close();
    marshal = deputy;
    await effectsLanded(one);
    await openTab(one, "Combat");
    expect(await diceSeen(one, round)).toEqual(["1d12x"]);
    expect(await tracker(one).textContent()).not.toMatch(/Mae|Gulch/);
    const seen = await one.evaluate(() => ({
      round: game.combat.round,
      hidden: game.combat.combatants
        .filter(({ hidden }) => hidden)
        .map(({ actor }) => game.system.api.actionCards(actor)),
    }));
    expect(seen).toEqual({ round: 2, hidden: [null, null] });
  });

  test("forged commands and edited cards of every type touch neither another's hero nor the pot", async () => {
    const guarded = () =>
      marshal.evaluate(() => ({
        jack: game.users.getName("Player1").character.toObject(),
        chips: game.system.api.chips(),
        fight: game.combat.flags,
      }));
    const before = await guarded();
    const [jack, mae] = [await heroOf(two, "Player1"), await heroOf(two, "Player2")];
    const effects = [
      { target: jack.uuid, changes: [{ kind: "die" }] },
      { target: jack.uuid, remove: before.jack.items[0]._id, created: {} },
      { target: mae.uuid, changes: [{ kind: "chips", color: "blue", by: 5 }] },
      { target: "bank", changes: [{ kind: "marshalDraws" }] },
    ];
    expect(await forgeCards(two, effects, ["accept", "release"])).toBeGreaterThan(100);
    const gift = { type: "deed", spec: { deed: "giveChip", actor: mae.uuid, color: "blue" } };
    expect(await sendCommand(two, gift)).toMatchObject({ refused: "marshalOnly" });
    expect(await guarded()).toEqual(before);

    // The ruined cards stop nothing that reads the log.
    await (await openScreen(marshal, "Posse")).locator('[data-do="resolveWaiting"]').waitFor();
    await closeWindows(marshal);
  });

  test("a fight goes on when a player drops out, and when a token and a hero are deleted", async () => {
    const count = (chips: object) => Object.values(chips).reduce((sum, each) => sum + each);
    const [{ pot }, mae] = [await bank(marshal), await heroOf(marshal, "Player2")];
    await two.close();
    const after = await marshal.evaluate(async () => {
      const { api } = game.system;
      const hero = game.users.getName("Player2").character;
      const token = canvas.scene.tokens.find(({ actor }) => actor.type === "extra");
      for (const actor of [hero, token.actor]) await actor.update({ "system.conditions": [] });
      const cards = [
        await api.damage(hero, { amount: 12, location: "leftArm" }),
        await api.contestDominion(hero),
        await api.attack(token.actor, "fists", { target: hero, tn: -20 }),
        await api.testWills(hero, token.actor, "ridicule", { modifier: 30 }),
      ];
      const absent = await api.act(cards[0], "white");
      await token.delete();
      await hero.delete();
      const reasons = [];
      for (const card of cards) reasons.push((await api.act(card, "accept")).reason);
      return { absent, reasons, pot: api.chips().pot };
    });
    expect(after.absent).toEqual({ ok: true });
    expect(after.reasons).toEqual(Array(4).fill("That actor no longer exists."));
    expect(count(after.pot), "her chips are back in the pot").toBe(count(pot) + count(mae.chips));

    const seats = () =>
      one.evaluate(() => Object.keys(JSON.parse(game.combat.flags["fear-and-grit"].fight).seats).length);
    await expect.poll(seats).toBe(2);
    await marshal.evaluate(() => game.combat.nextRound().then(Boolean));
    await one.waitForFunction(() => game.combat.round === 3);
  });
});

describe("in Texarkana", () => {
  seat("texarkana-1");
  const BEN = `Ben Hatch${MARKUP}`;

  test("typed text stays text in sheets, cards, the ledger and dialogs", async () => {
    expect(await misnamedSheets(marshal)).toEqual([]);
    await (await openTab(marshal, "Actors")).locator(".fg-open-screen").click();
    await expect.poll(() => dealerScreen(marshal).locator(".fg-tx-ledger").textContent()).toContain(`Gutted${MARKUP}`);
    await button(dealerScreen(marshal), `Test ${BEN}`).click();
    await expect.poll(() => dialog(marshal).textContent()).toContain(`Bandit${MARKUP}`);
    await expect.poll(() => two.locator("#chat").textContent()).toContain(`Hold the door${MARKUP}`);
    await closeWindows(marshal);
  });

  test("forged commands and edited cards of every type neither touch another's hand nor hold it up", async () => {
    const guarded = () =>
      marshal.evaluate(() => [
        game.users.getName("Player1").character.toObject(),
        game.settings.get("fear-and-grit", "texarkanaTable").record,
      ]);
    const before = await guarded();
    const [ben, daisy] = await two.evaluate(() =>
      ["Player1", "Player2"].map((n) => game.users.getName(n).character.uuid),
    );
    const { hand } = await scoresOf(two, BEN);
    const effects = [
      { target: ben, changes: [{ kind: "coin", by: -5 }] },
      { target: `hand:${ben}`, changes: [{ kind: "spend", holder: ben, cards: hand, replace: false }] },
      { target: `hand:${daisy}`, changes: [{ kind: "grant", to: ben, grant: { suit: "tomes", rating: "A" } }] },
      { target: `hand:${daisy}`, changes: [{ kind: "draw", holder: daisy }] },
    ];
    expect(await forgeCards(two, effects, ["accept", "flip", "win", "release"])).toBe(32);
    // A test of the cheat's own making, in which Ben has played his last card.
    const forged = await two.evaluate(async (played) => {
      const data = game.messages.contents
        .findLast((card) => card.type === "texarkanaTest" && card.author.isGM)
        .toObject();
      data.system.steps.at(-1).state.played = played;
      return (await ChatMessage.create({ type: data.type, system: data.system })).id;
    }, hand.at(-1));
    await marshal.waitForFunction((id) => game.messages.has(id), forged);
    const value = { player: 9, dealer: 4, difficulty: 0 };
    await marshal.evaluate(
      ([id, value]) => game.system.api.act(game.messages.get(id), "accept", { value }),
      [forged, value],
    );
    expect(await guarded()).toEqual(before);
    const burn = { type: "texarkanaDeed", spec: { deed: "burn", actor: ben, cards: hand.slice(-1) } };
    expect(await sendCommand(one, burn)).toMatchObject({ revision: 1 });
  });

  test("a character who is deleted mid-test leaves a clear refusal", async () => {
    const reason = await marshal.evaluate(async () => {
      const test = game.messages.contents.findLast(({ type, author }) => type === "texarkanaTest" && author.isGM);
      await game.users.getName("Player1").character.delete();
      return (await game.system.api.act(test, "accept", { value: { player: 9, dealer: 4, difficulty: 0 } })).reason;
    });
    expect(reason).toBe("That actor no longer exists.");
  });
});
