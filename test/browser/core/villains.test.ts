import type { Page } from "playwright-core";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { CARD_TYPES } from "../../../src/rules/deadlands/procedures.ts";
import { TEXARKANA } from "../../../src/rules/texarkana/game.ts";
import { clearChat } from "../support/apps.ts";
import { newestCard, plainHero, queueFaces } from "../support/cards.ts";
import { pressInTracker } from "../support/fight.ts";
import { drawnFor, leaksIn, record, SECRETS, teachDisguises, useMode } from "../support/secrets.ts";
import { openSheet, seatTable } from "../support/sheets.ts";
import { button, message, openTab } from "../support/table-ui.ts";
import { dealerScreen, dialog, playing, submit } from "../support/texarkana.ts";

const MODES = ["public", "gm", "blind", "self"];

const seats = seatTable(14);
let marshal: Page;
let player: Page;

beforeAll(async () => {
  ({ marshal, player } = seats);
  for (const user of ["Player1", "Player2"]) await plainHero(marshal, user);
  await teachDisguises(marshal);
});
afterEach(() => useMode(marshal, "public"));

describe("a villain", () => {
  const drawnCard = (id: string) =>
    player.evaluate(async (card) => (await game.messages.get(card).renderHTML()).textContent, id);

  test("is named for the token that was targeted, whichever the Marshal has selected", async () => {
    await clearChat(marshal, player);
    const masked = await marshal.evaluate(async () => {
      const { actor, token } = await disguised({ type: "extra" }, false);
      const [own] = await canvas.scene.createEmbeddedDocuments("Token", [
        (await actor.getTokenDocument({ actorLink: true })).toObject(),
      ]);
      own.object.control();
      window.twins = [token, own];
      return token.id;
    });
    await player.waitForFunction((id) => canvas.tokens.get(id), masked);
    await queueFaces(player, [5, 5, 5]);
    const id = await player.evaluate(async (token) => {
      const card = await game.system.api.attack(game.user.character, "fists", {
        target: canvas.tokens.get(token),
        tn: 99,
      });
      return card.id;
    }, masked);
    expect(await drawnCard(id)).toContain("At Masked Rider");
    await marshal.evaluate(() => Promise.all(twins.map((token) => token.delete())).then(() => 0));
  });

  test("who strikes from hiding is named once shown, and stays named when deleted", async () => {
    const id = await marshal.evaluate(async () => {
      window.lurker = await disguised({ type: "extra" }, true);
      const target = game.users.getName("Player1").character;
      return (await game.system.api.attack(lurker.actor, "fists", { target, tn: 99 })).id;
    });
    await message(player, id).getByRole("heading", { name: "Someone" }).waitFor();
    await marshal.evaluate(() => lurker.token.update({ hidden: false }).then(() => 0));
    await message(player, id).getByRole("heading", { name: "The Tallyman" }).waitFor();
    await marshal.evaluate(() =>
      lurker.token
        .delete()
        .then(() => lurker.actor.delete())
        .then(() => 0),
    );
    await player.waitForFunction(() => !game.actors.getName("The Tallyman"));
    expect(await drawnCard(id)).toContain("The Tallyman");
  });

  test.each([
    [false, "Masked Rider"],
    [true, "Someone"],
  ])("whom an amendment makes the target keeps his secret (hidden: %s)", async (hidden, name) => {
    await clearChat(marshal, player);
    await record(player);
    const id = await marshal.evaluate(async (isHidden) => {
      window.second = await disguised({ type: "extra" }, isHidden);
      const { api } = game.system;
      const [hero, target] = ["Player1", "Player2"].map((user) => game.users.getName(user).character);
      preview.queueFaces([5, 5, 5]);
      const card = await api.attack(hero, "fists", { target, tn: 99 });
      await api.act(card, "amend", { value: { target: second.token } });
      return card.id;
    }, hidden);
    await message(player, id).getByText(`At ${name}`).waitFor();
    expect(leaksIn(await drawnFor(player))).toEqual([]);
    await marshal.evaluate(async () => {
      await second.token.delete();
      await second.actor.delete();
    });
  });

  test("who was made as a hero rests in secret", async () => {
    await clearChat(marshal, player);
    await record(player);
    await marshal.evaluate(async () => {
      await Actor.create({ name: "Boone", type: "hero", system: { wind: { value: 1 } } });
      await game.time.advance(3600);
    });
    await marshal.getByText("Boone regains 11 Wind.").waitFor();
    await marshal.evaluate(() =>
      game.actors
        .getName("Boone")
        .delete()
        .then(() => 0),
    );
    await player.waitForFunction(() => game.messages.size > 0);
    expect(leaksIn(await drawnFor(player))).toEqual([]);
  });
});

/** Plays a card of every type with a villain in it: by him, or against him, with the first player's hero. */
async function playVillain(hidden: boolean): Promise<void> {
  await marshal.evaluate(async (isHidden) => {
    let seed = 1876;
    CONFIG.Dice.randomUniform = () => {
      seed = (seed * 48271) % 2147483647;
      return seed / 2147483647;
    };
    const { api } = game.system;
    const hero = game.users.getName("Player1").character;
    const packed = async (pack) =>
      (await game.packs.get(`fear-and-grit.${pack}`).getDocuments()).map((each) => each.toObject());
    const readyMade = await packed("heroes");
    const kit = readyMade.flatMap(({ items }) => items).filter(({ type }) => type !== "hindrance");
    const terrors = (await packed("hindrances")).find(({ name }) => name === "Night Terrors");
    const aptitudes = Object.assign({}, ...readyMade.map(({ system }) => system.aptitudes));
    const stick = (await packed("weapons")).find(({ name }) => name === "Dynamite");
    const grip = { unless: "roll", tn: "13", lasts: "escape", consequences: [{ effect: "hold" }] };
    const luck = { when: "white", whom: "self", consequences: [{ effect: "restore", amount: "1d6" }] };
    const own = [
      { name: "Sucker's Grip", type: "ability", system: { happenings: [grip] } },
      { name: "Sucker's Luck", type: "knack", system: { happenings: [luck] } },
    ];
    const items = [...new Map([...kit, terrors, stick, ...own].map(({ _id, ...item }) => [item.name, item])).values()];
    window.villain = await disguised({ type: "hero", system: { aptitudes }, items }, isHidden);
    const { actor, token } = villain;
    const well = {
      wounds: { head: 0, guts: 0, leftArm: 0, rightArm: 0, leftLeg: 0, rightLeg: 0 },
      slain: false,
      conditions: [],
      wind: { value: null },
    };
    const play = async (opening, faces = []) => {
      for (const each of [actor, hero]) await each.update({ system: well });
      preview.queueFaces(faces);
      const card = await opening();
      for (let step = 0; step < 4 && (await api.act(card, "accept")).ok; step++);
      for (const next of api.followOns(card))
        for (let step = 0; step < 4 && (await api.act(next, "accept")).ok; step++);
      return card;
    };
    const gun = actor.items.find(({ system }) => system.shots?.max > 0 && system.calibre);
    await api.setFearLevel(2);
    const roll = await play(() => api.roll(actor, "search"));
    await play(() => api.roll(hero, "sneak", { against: roll }));
    await play(() => api.callRoll([actor, hero], "search"));
    await play(() => api.callGuts([actor, hero], { tn: 3 }));
    await api.tellTale(actor);
    await play(() => api.testWills(actor, hero, "overawe"));
    await play(() => api.testWills(hero, actor, "bluff"));
    await play(() => api.attack(actor, gun, { target: hero, tn: -9 }));
    await play(() => api.attack(hero, "fists", { target: token, tn: -9 }));
    await play(() => api.reload(actor, gun));
    await play(() => api.volley([actor], { target: hero, weapon: gun.name }), [5, 5, 5]);
    await play(() => api.volley([hero], { target: token }));
    await play(() => api.attack(actor, "Dynamite", { target: hero }));
    await play(() => api.tussle(actor, hero, "shove"));
    await play(() => api.tussle(hero, actor, "grab"));
    await play(() => api.cast(actor, "Sucker's Grip", { target: hero }));
    await play(async () => {
      await hero.update({ "system.conditions": [{ kind: "held", id: "grip", from: actor.uuid }] });
      return api.breakFree(hero);
    });
    await api.giveChip(actor, "white");
    await play(() => api.cast(actor, "Sucker's Luck"));
    await play(() =>
      actor.update({ "system.conditions": [{ kind: "stunned" }] }).then(() => api.recoverFromStun(actor)),
    );
    await play(() => actor.update({ "system.wounds.head": 1 }).then(() => api.treat(hero, actor)));
    await play(() => api.cast(actor, "Sucker's Breath", { target: hero }), [5, 2]);
    await play(() => api.cast(actor, "Clean Linen", { target: hero, modifier: 20 }));
    await play(() => api.protect(actor, hero));
    await play(() => api.cast(actor, "Hail from a Clear Sky", { target: hero }), [1, 1, 1, 1, 1]);
    await play(() => api.sin(actor, "minor"));
    for (const stage of ["idea", "designed", "built"]) {
      await actor.items.getName("Clockwork Bloodhound").update({ system: { stage, reliability: 19 } });
      await play(() => api.cast(actor, "Clockwork Bloodhound"));
    }
    await api.reward([actor, hero], 40);
    await api.pay(actor, hero, 1);
    await api.pay(hero, actor, 1);
    await api.setCounter(actor, "loot");
    await play(() => api.gamble([actor, hero], { stake: 1, mode: "hour" }));
    for (const each of [actor, hero])
      await each.createEmbeddedDocuments("Item", [
        { name: "Hogleg", type: "weapon", system: { shots: { value: 6, max: 6 }, rangeIncrement: 10 } },
      ]);
    await play(() => api.callOut(actor, hero));
    await play(() => api.callOut(hero, actor));
    await play(() => api.duel(actor, hero));
    await hero.items.getName("Hogleg").delete();
    await api.act(await play(() => api.hazard([actor, hero], "Smoke")), "end");
    const nag = await Actor.create({ name: "Nag", type: "creature", system: { ride: { seats: 2 } } });
    await play(async () => {
      await api.mount(actor, nag);
      return api.damage(nag, { amount: 6, location: "leftLeg" });
    });
    await api.giveChip(actor, "white");
    await api.dealHero(actor);
    await play(() => api.makeHarrowed(actor));
    const heart = { name: "Sucker's Heart", type: "ability", system: { coup: true } };
    const beast = await disguised({ type: "creature", items: [heart] }, isHidden);
    const offered = new Promise((done) => Hooks.on("createChatMessage", ({ type }) => type === "coup" && done()));
    await beast.actor.update({ "system.slain": true });
    await api.act(await offered.then(() => game.messages.contents.findLast(({ type }) => type === "coup")), "dismiss");
    await beast.token.delete();
    villain.beast = beast.actor;
    villain.nag = nag;

    const [rival] = await canvas.scene.createEmbeddedDocuments("Token", [(await hero.getTokenDocument()).toObject()]);
    villain.rival = rival;
    for (const each of [actor, hero]) await each.update({ system: well });
    await TokenDocument.createCombatants([token, rival]);
    await game.combat.startCombat();
    await actor.update({ "system.conditions": [{ kind: "queasy", until: 1 }] });
    await game.combat.nextRound();
    const fight = JSON.parse(game.combat.getFlag("fear-and-grit", "fight"));
    const [his, hers] = [token, rival].map(
      ({ id }) => fight.seats[game.combat.combatants.find(({ tokenId }) => tokenId === id).id],
    );
    Object.assign(his, { cards: [], sleeve: "9H" });
    hers.cards = ["AS"];
    await game.combat.setFlag("fear-and-grit", "fight", JSON.stringify(fight));
  }, hidden);
  await openTab(player, "Combat");
  await pressInTracker(marshal, "Interrupt");
  await marshal.waitForFunction(() => game.messages.some(({ type }) => type === "interrupt"));
  await openTab(player, "Chat");
  // A refusal names him too.
  await marshal.evaluate(() => villain.actor.update({ "system.slain": true }).then(() => 0));
  const uuid = await marshal.evaluate(() => villain.actor.uuid);
  await player.evaluate(async (id) => {
    const refused = await game.system.api.treat(game.user.character, fromUuidSync(id)).catch((error) => error);
    drawn.add(refused.message);
  }, uuid);
  await marshal.evaluate(async () => {
    const { api } = game.system;
    const hero = game.users.getName("Player1").character;
    const [terrors] = await hero.createEmbeddedDocuments("Item", [
      villain.actor.items.getName("Night Terrors").toObject(),
    ]);
    await game.combat.delete();
    await hero.update({ "system.chips.white": 11 });
    await api.startSession();
    await api.endSession();
    await terrors.delete();
    await Promise.all(
      [hero, game.users.getName("Player2").character].map((each) =>
        each.update({ "system.chips": { white: 0, red: 0, blue: 0 } }),
      ),
    );
    // His cards must not fall back on the truth once his token has gone.
    for (const each of [villain.token, villain.rival]) await each.delete();
  });
}

test.each(MODES)("in %s mode no card of Deadlands names or shows a disguised or a hidden villain", async (mode) => {
  for (const hidden of [false, true]) {
    await clearChat(marshal, player);
    await record(player);
    await useMode(marshal, mode);
    await playVillain(hidden);
    const played = await marshal.evaluate(() => game.messages.map(({ type }) => type));
    expect(CARD_TYPES.filter((type) => !played.includes(type))).toEqual([]);
    await player.waitForFunction((count) => game.messages.size === count, played.length);
    const drawn = await drawnFor(player);
    // The token's own picture is on the scene, unless it is hidden.
    expect(leaksIn(drawn, hidden ? [...SECRETS, "Sucker", "Masked"] : SECRETS)).toEqual([]);
    expect(drawn).toContain(hidden ? "Someone" : "Masked Rider");
    const ofBlind = await player.evaluate(() => game.messages.filter(({ blind }) => blind).map((each) => each.content));
    expect(ofBlind.join("")).not.toMatch(/\d|Success|Failed/);
    const marshals = await marshal.evaluate(
      async () => (await game.messages.find(({ type }) => type === "roll").renderHTML()).textContent,
    );
    expect(marshals).toContain(hidden ? "The Tallyman" : "Masked Rider");
    await marshal.evaluate(() =>
      Actor.deleteDocuments([villain.actor.id, villain.beast.id, villain.nag.id]).then(() => 0),
    );
  }
});

test("in each mode no card of Texarkana names or shows a disguised or a hidden villain", async () => {
  await marshal.evaluate(() => void game.settings.set("fear-and-grit", "game", "texarkana"));
  for (const page of [marshal, player]) await playing(page, "texarkana");
  await teachDisguises(marshal);
  await record(player);
  await marshal.evaluate(async () => {
    const ownership = { [game.users.getName("Player1").id]: 3 };
    await Actor.create({ name: "Ben", type: "texarkanaPc", ownership });
  });
  await button(dealerScreen(marshal), "Start game session 1").click();
  await submit(marshal, "Deal");
  await newestCard(marshal, "texarkanaDeed").waitFor();
  for (const mode of MODES) {
    await useMode(marshal, mode);
    await marshal.evaluate(async () => {
      const { api } = game.system;
      for (const hidden of [false, true]) {
        const { actor } = await disguised({ type: "texarkanaNpc" }, hidden);
        const card = await api.texarkana.test(game.actors.getName("Ben"), {
          kind: "fight",
          opponent: actor,
          damage: 5,
        });
        await api.act(card, "accept");
        await api.act(card, "accept", { value: { player: 9, dealer: 4 } });
      }
    });
  }
  const sheet = await openSheet(player, await player.evaluate(() => game.actors.getName("Ben").uuid));
  await sheet.locator('[data-do="wager"]').click();
  await dialog(player).locator("[type=submit]").click();
  await newestCard(marshal, "texarkanaWager").waitFor();
  await button(dealerScreen(marshal), "End the game session").click();
  await submit(marshal, "Write the ledger");
  await newestCard(player, "texarkanaEnding").waitFor();
  const played = await marshal.evaluate(() => game.messages.map(({ type }) => type));
  expect(Object.keys(TEXARKANA.procedures).filter((type) => !played.includes(type))).toEqual([]);
  const drawn = await drawnFor(player);
  expect(leaksIn(drawn)).toEqual([]);
  expect(["Masked Rider", "Someone"].filter((name) => !drawn.includes(name))).toEqual([]);
});
