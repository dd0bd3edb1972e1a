import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, inject, test } from "vitest";
import { chooseClassic, lastState } from "../support/apps.ts";
import { act, effectsLanded, giveChips, newestCard, plainHero, queueFaces, rollAs } from "../support/cards.ts";
import { setUpFight } from "../support/fight.ts";
import { openTable, standIn, type Table } from "../support/table.ts";
import { targetToken, token } from "../support/table-ui.ts";

let table: Table;
let marshal: Page;
let player: Page;

const heard = (page: Page, hook: string) => page.evaluate((name) => calls[name], hook);
const animations = (page: Page) => page.evaluate(() => animations.splice(0));

beforeAll(async () => {
  table = await openTable({ system: inject("system"), generation: 14, modules: [standIn("autoanimations")] });
  marshal = await table.join("Marshal");
  await chooseClassic(marshal);
  await plainHero(marshal, "Player1");
  await marshal.evaluate(async () => void (await game.users.getName("Player1").character.update({ name: "Kate" })));
  await setUpFight(marshal, ["Player1"], 2);
  player = await table.join("Player1");
  for (const page of [marshal, player]) {
    await page.evaluate(() => {
      window.api = game.system.api;
      window.on = (name) => canvas.scene.tokens.getName(name);
      for (const hook of ["cardStepped", "wounded", "died", "chipMoved", "dealt"]) {
        Hooks.on(`fear-and-grit.${hook}`, (subject, ...more) => {
          calls[hook] = [
            ...(calls[hook] ?? []),
            [subject && (subject.token?.name ?? subject.name ?? subject.id), ...more],
          ];
        });
      }
    });
  }
});
beforeEach(async () => {
  for (const page of [marshal, player]) await page.evaluate(() => void Object.assign(window, { calls: {} }));
});
afterEach(() => expect(table.problems.splice(0)).toEqual([]));
afterAll(() => table?.close());

test("every browser hears of each step, and of each chip that moves, once", async () => {
  await giveChips(marshal, "Player1", ["red"]);
  const { id } = await rollAs(player, "spirit", [2, 3]);
  await queueFaces(player, [4]);
  await marshal.evaluate(() => void Object.assign(CONFIG.Dice, { randomUniform: () => 0.4 }));
  await act(player, id, "red");
  await effectsLanded(player);
  for (const page of [marshal, player]) {
    expect((await heard(page, "cardStepped")).slice(1)).toEqual([[id], [id]]);
    // The spend and the draw are written at once, and either may be heard of first.
    const [given, ...spent] = await heard(page, "chipMoved");
    expect([given, ...spent.sort(([a], [b]) => Number(!a) - Number(!b))]).toEqual([
      ["Kate", { color: "red", by: 1 }],
      ["Kate", { color: "red", by: -1 }],
      [null, { color: "white", by: 1 }],
    ]);
  }
});

test("every browser hears of a wound and a death, from a card or a sheet, and of a deal", async () => {
  await marshal.evaluate(async () => {
    // With Wind to spare, its loss wounds nothing more.
    await on("Outlaw 2").actor.update({ "system.wind.bonus": 50 });
    await api.act(await api.damage(on("Outlaw 2").actor, { amount: 40, location: "noggin" }), "accept");
    await on("Kate").actor.update({ "system.wounds.leftLeg": 2 });
    await on("Kate").actor.update({ "system.wounds.leftLeg": 0 });
    await api.dealRound();
  });
  for (const page of [marshal, player]) {
    expect(await heard(page, "wounded")).toEqual([
      ["Outlaw 2", { track: "head", from: 0, to: 5 }],
      ["Kate", { track: "leftLeg", from: 0, to: 2 }],
    ]);
    expect(await heard(page, "died")).toEqual([["Outlaw 2"]]);
    expect((await heard(page, "dealt")).map(([, round]) => round)).toEqual([1]);
  }
});

test("a modifier that only the roller's browser adds is named on the card, and counts on the writer too", async () => {
  const hook = await player.evaluate(() =>
    Hooks.on("fear-and-grit.modifyRoll", (actor, { what, trait, add }) => {
      if (actor.name === "Kate" && what === "shootin:pistol" && trait === "deftness") add("<b>Lucky</b> hat", "+3");
    }),
  );
  await player.evaluate(async () => void (await api.attack(on("Kate").actor, "Hogleg", { target: on("Outlaw 1") })));
  await player.evaluate((id) => Hooks.off("fear-and-grit.modifyRoll", id), hook);
  expect((await lastState(marshal, "attack")).check.pool.modifiers).toContainEqual({
    source: "item",
    name: "<b>Lucky</b> hat",
    value: 3,
  });
  await expect.poll(() => newestCard(marshal, "attack").textContent()).toContain("<b>Lucky</b> hat");
});

test("a bad modifier is refused by name, and the roll is made without it", async () => {
  const refusals = await player.evaluate(async () => {
    const caught = [];
    const hook = Hooks.on("fear-and-grit.modifyRoll", (_actor, { add }) => {
      for (const given of [
        [" ", 1],
        ["Hat", "lots"],
      ]) {
        try {
          add(...given);
        } catch ({ message }) {
          caught.push(message);
        }
      }
    });
    await api.roll(game.user.character, "vigor");
    Hooks.off("fear-and-grit.modifyRoll", hook);
    return caught;
  });
  expect(refusals).toEqual([expect.stringContaining("needs a name"), expect.stringContaining("lots")]);
  expect((await lastState(player, "roll")).check.pool.modifiers).toEqual([]);
});

test("Automated Animations plays an attack and a power at the card's own target", async () => {
  await animations(player);
  await targetToken(token(player, "Outlaw 2"));
  await player.evaluate(async () => void (await api.attack(on("Kate").actor, "Hogleg", { target: on("Outlaw 1") })));
  expect(await animations(player)).toEqual([["Hogleg", "Kate", ["Outlaw 1"]]]);

  const [hex, flags] = await marshal.evaluate(async () => {
    const huckster = (await game.packs.get("fear-and-grit.heroes").getDocuments()).find(({ items }) =>
      items.some(({ type }) => type === "hex"),
    );
    const actor = await Actor.create(huckster.toObject());
    await canvas.scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument({ name: "Ace" })).toObject()]);
    const item = actor.items.find(({ type }) => type === "hex");
    const card = await api.cast(actor, item, { target: on("Kate") });
    return [{ name: item.name, uuid: item.uuid }, card.flags["fear-and-grit"]];
  });
  expect(flags.itemUuid).toBe(hex.uuid);
  expect(await animations(marshal)).toEqual([[hex.name, "Ace", ["Kate"]]]);
});

test("Automated Animations gives away neither a private attack nor a hidden attacker", async () => {
  await marshal.evaluate(async () => {
    const shoot = () => api.attack(on("Outlaw 1").actor, "Hogleg", { target: on("Kate") });
    await game.settings.set("core", "messageMode", "gm");
    await shoot();
    await game.settings.set("core", "messageMode", "public");
    await on("Outlaw 1").update({ hidden: true });
    await shoot();
    await on("Outlaw 1").update({ hidden: false });
    await shoot();
  });
  expect(await animations(marshal)).toEqual([["Hogleg", "Outlaw 1", ["Kate"]]]);
});
