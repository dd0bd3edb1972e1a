import type { Locator, Page } from "playwright-core";
import { drawing } from "../../support/draws.ts";
import { cardButton, newestCard } from "./cards.ts";
import { pressInTracker } from "./fight.ts";
import { openSheet } from "./sheets.ts";
import { button } from "./table-ui.ts";
import { dealerScreen, dialog, stackHands, submit } from "./texarkana.ts";

/** From now on, keeps a drawing of each card at each of its steps, as this user sees it. */
export async function startAlbum(page: Page): Promise<void> {
  await page.evaluate(() => {
    window.album = { drawings: new Map(), work: [] };
    const keep = async (message) => {
      const drawn = await message.renderHTML();
      const key = drawn.querySelector(".message-content").innerHTML;
      if (!drawn.querySelector(".fg-card__pending")) album.drawings.set(key, drawn.outerHTML);
    };
    for (const hook of ["createChatMessage", "updateChatMessage"]) Hooks.on(hook, (m) => album.work.push(keep(m)));
  });
}

/** Lays the album out in a column that is as narrow as Foundry's chat log. */
export async function openAlbum(page: Page): Promise<Locator> {
  await page.evaluate(async () => {
    await Promise.all(album.work);
    const log = Object.assign(document.createElement("ol"), { id: "album", className: "chat-log", tabIndex: 0 });
    log.style =
      "position: fixed; inset: 0 auto 0 0; z-index: 9999; width: 300px; min-height: 0; display: block; overflow: auto";
    log.innerHTML = [...album.drawings.values()].join("");
    document.body.append(log);
  });
  return page.locator("#album");
}

/** Plays a card of each Deadlands type to its end, with the ready-made heroes and dice that are the same each time. */
export async function playDeadlands(marshal: Page): Promise<void> {
  await marshal.evaluate(async (threeNines) => {
    let seed = 1876;
    CONFIG.Dice.randomUniform = () => {
      seed = (seed * 48271) % 2147483647;
      return seed / 2147483647;
    };
    const { api } = game.system;
    const NO_WOUNDS = { head: 0, guts: 0, leftArm: 0, rightArm: 0, leftLeg: 0, rightLeg: 0 };
    const ownership = { [game.users.getName("Player1").id]: 3 };
    const packed = async (pack, wanted) =>
      (await game.packs.get(`fear-and-grit.${pack}`).getDocuments()).find(wanted).toObject();
    const [gunslinger, huckster, blessed, shaman, scientist] = await Actor.createDocuments(
      await Promise.all(
        ["Gunslinger", "Huckster", "Blessed", "Shaman", "Mad Scientist"].map(async (occupation) => ({
          ...(await packed("heroes", ({ system }) => system.occupation === occupation)),
          ownership,
        })),
      ),
    );
    const ghoul = await Actor.create(await packed("creatures", ({ name }) => name === "Ghoul"));
    const playOut = async (opening, faces = []) => {
      preview.queueFaces(faces);
      const card = await opening();
      for (let step = 0; step < 5 && (await api.act(card, "accept")).ok; step++);
      for (const next of api.followOns(card)) await playOut(() => next);
    };
    for (const color of ["white", "red", "blue", "legend"]) await api.giveChip(gunslinger, color);

    const roll = await api.roll(gunslinger, "shootin:pistol", { tn: 7, modifier: -2 });
    await api.act(roll, "red");
    await api.roll(huckster, "smarts", { against: roll });
    await playOut(() => api.callRoll([gunslinger, huckster], "search", { tn: 5 }));
    await playOut(() => api.hazard(blessed, "Smoke"));
    await api.liftEffect(blessed, "Smoke");
    await api.setFearLevel(2);
    await playOut(() => api.tellTale(blessed));
    await playOut(() => api.testWills(gunslinger, huckster, "overawe"));
    const gun = gunslinger.items.find(({ system }) => system.shots?.max > 0);
    await playOut(() => api.attack(gunslinger, gun, { target: ghoul, distance: 4 }), [12, 7, 3, 2, 5, 4, 15]);
    const outlaw = await Actor.create(await packed("folk", ({ name }) => name === "Outlaw"));
    await playOut(() => api.volley([outlaw], { target: scientist }), [6, 6, 3, 2, 2, 2]);
    await playOut(() => api.tussle(blessed, outlaw, "shove"));
    const rival = await Actor.create(await packed("folk", ({ name }) => name === "Outlaw"));
    const caller = await Actor.create({
      ...gunslinger.toObject(),
      _id: null,
      system: { ...gunslinger.toObject().system, chips: {} },
    });
    await api.callOut(caller, rival);
    await playOut(() => api.duel(caller, rival));
    await Actor.deleteDocuments([caller.id, rival.id]);
    await gunslinger.createEmbeddedDocuments("Item", [await packed("weapons", ({ system }) => system.burstRadius)]);
    await playOut(() =>
      api.attack(
        gunslinger,
        gunslinger.items.find(({ system }) => system.burstRadius),
        { target: outlaw },
      ),
    );
    await scientist.update({ system: { wounds: NO_WOUNDS, conditions: [], wind: { value: null } } });
    await playOut(() => api.reload(gunslinger, gun, { method: "speedLoad" }));
    await playOut(() => api.damage(gunslinger, { amount: 13, location: "leftArm" }), [3, 2, 2, 2, 2]);
    await playOut(() => api.recoverFromStun(gunslinger), [6, 5, 2, 4]);
    await playOut(() => api.treat(blessed, gunslinger));

    await playOut(() => api.cast(huckster, "Sucker's Breath", { target: ghoul }), [9, 2, 3, 4]);
    await playOut(() => api.cast(blessed, "Clean Linen", { target: gunslinger }), [9, 2, 3, 4]);
    await playOut(() => api.protect(blessed, ghoul));
    await playOut(() => api.sin(blessed, "major"));
    await playOut(() => api.cast(shaman, "Borrowed Breath", { target: gunslinger }), [2, 3, 2, 3]);
    await playOut(() => api.cast(shaman, "Hail from a Clear Sky", { target: ghoul }), [1, 1, 4]);
    await api.endEncounter();
    await ghoul.update({ system: { wounds: { head: 0, guts: 0 }, conditions: [], wind: { value: null } } });
    const grip = { unless: "roll", tn: "13", lasts: "escape", consequences: [{ effect: "hold" }] };
    const stir = { when: "white", whom: "self", consequences: [{ effect: "restore", amount: "1d6" }] };
    const wolf = await Actor.create(await packed("creatures", ({ name }) => name === "Werewolf"));
    await wolf.createEmbeddedDocuments("Item", [{ name: "Pin", type: "ability", system: { happenings: [grip] } }]);
    await shaman.createEmbeddedDocuments("Item", [{ name: "Stir", type: "knack", system: { happenings: [stir] } }]);
    await api.giveChip(shaman, "white");
    await playOut(() => api.cast(shaman, "Stir"));
    await playOut(() => api.cast(wolf, "Pin", { target: shaman }));
    await playOut(() => api.breakFree(shaman));
    for (const faces of [[10, 2, 3, 4, 5, ...threeNines], [10, 9, 2, 3, 4], [3]]) {
      await playOut(() => api.cast(scientist, "Clockwork Bloodhound"), faces);
    }

    await playOut(() => api.callGuts([blessed, scientist], { tn: 9, sight: "terrible" }));
    await playOut(() => api.makeHarrowed(huckster));
    await wolf.update({ "system.wounds.head": 5 });
    await api.dealHero(await Actor.create({ name: "Hattie", type: "hero" }));
    await blessed.createEmbeddedDocuments("Item", [await packed("hindrances", ({ name }) => name === "Night Terrors")]);
    for (let count = 0; count < 6; count++) await api.giveChip(gunslinger, "white");
    await api.startSession();
    await playOut(() => game.messages.contents.findLast(({ type }) => type === "affliction"));
    await api.endSession();
    await playOut(() => game.messages.contents.findLast(({ type }) => type === "session"));

    const [rider, horse, wagon] = await Actor.createDocuments([
      { name: "Cole", type: "hero" },
      await packed("folk", ({ name }) => name === "Horse"),
      await packed("vehicles", ({ name }) => name === "Wagon"),
    ]);
    await api.mount(rider, horse);
    await playOut(() => api.damage(horse, { amount: 10, location: "leftLeg" }));
    await playOut(() => game.messages.contents.findLast(({ type }) => type === "saddle"));
    await playOut(() => api.damage(wagon, { amount: 45, location: "upperGuts" }));

    await api.give(await Item.create(await packed("gear", ({ name }) => name === "Canteen")), rider);
    await api.reward([gunslinger, rider], 20);
    await api.setCounter(wagon, "loot");
    await playOut(() => api.gamble([gunslinger, rider], { stake: 1, mode: "hand" }));

    const tokens = await Promise.all([gunslinger, shaman].map((actor) => actor.getTokenDocument()));
    const sources = tokens.map((token) => token.toObject());
    await TokenDocument.createCombatants(await canvas.scene.createEmbeddedDocuments("Token", sources));
    await game.combat.startCombat();
    const fight = JSON.parse(game.combat.getFlag("fear-and-grit", "fight"));
    const [first, second] = game.combat.combatants.map(({ id }) => fight.seats[id]);
    Object.assign(first, { cards: [], sleeve: "9H" });
    second.cards = ["AS"];
    fight.decks.posse.drawn = ["9H", "AS"];
    await game.combat.setFlag("fear-and-grit", "fight", JSON.stringify(fight));
  }, drawing("9C 9D 9H KS 4S 2H 7H"));
  await pressInTracker(marshal, "Interrupt");
  await newestCard(marshal, "interrupt").waitFor({ state: "attached" });
}

/** Plays a card of each Texarkana type, and returns the uuid of the player's character. */
export async function playTexarkana(dealer: Page, player: Page): Promise<string> {
  const uuid = await dealer.evaluate(async () => {
    const ownership = { [game.users.getName("Player1").id]: 3 };
    const system = { startingWill: 7, grit: { value: 8 }, luck: 6, coin: 5, characteristics: ["Stubborn"] };
    return (await Actor.create({ name: "Ben", type: "texarkanaPc", ownership, system })).uuid;
  });
  await button(dealerScreen(dealer), "Start game session 1").click();
  await submit(dealer, "Deal");
  await stackHands(dealer, { Ben: ["8-clubs", "3-hearts", "k-tomes", "5-horns", "10-masks", "q-pistols", "7-skulls"] });
  await dealer.evaluate(async (of) => {
    const { api } = game.system;
    const brawl = { goal: "Throw the drover out", kind: "fight", trumps: ["clubs"], grit: 3, difficulty: 2 };
    await api.texarkana.test(fromUuidSync(of), brawl);
  }, uuid);
  await cardButton(newestCard(player, "texarkanaTest"), "play", "8-clubs").click();
  return uuid;
}

export async function finishTexarkana(dealer: Page, player: Page, uuid: string): Promise<void> {
  await button(newestCard(player, "texarkanaTest"), "Take the consequences").click();
  const sheet = await openSheet(player, uuid);
  await sheet.locator('[data-do="wager"]').click();
  await dialog(player).locator("[type=submit]").click();
  await newestCard(dealer, "texarkanaWager").waitFor();
  await button(dealerScreen(dealer), "End the game session").click();
  await submit(dealer, "Write the ledger");
  await newestCard(player, "texarkanaEnding").waitFor();
}
