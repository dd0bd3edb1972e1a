import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, inject, test } from "vitest";
import { chooseClassic } from "../support/apps.ts";
import { openTable, standIn, type Table } from "../support/table.ts";
import { playing } from "../support/texarkana.ts";

let table: Table;
let marshal: Page;

async function giveNames(): Promise<void> {
  await marshal.waitForFunction(() => game.itempiles.settled);
  await marshal.evaluate(() => {
    window.piles = game.itempiles.API;
    window.entry = async (pack, name) =>
      (await game.packs.get(`fear-and-grit.${pack}`).getDocuments()).find((each) => each.name === name);
  });
}

beforeAll(async () => {
  table = await openTable({ system: inject("system"), generation: 13, modules: [standIn("item-piles")] });
  marshal = await table.join("Marshal");
  await chooseClassic(marshal);
  await giveNames();
});
afterEach(() => expect(table.problems.splice(0)).toEqual([]));
afterAll(() => table.close());

test("only goods can be looted: no Edge, power, bite or unbuilt gizmo", async () => {
  const loot = await marshal.evaluate(async () => {
    const types = Object.keys(CONFIG.Item.dataModels).map((type) => ({ name: type, type }));
    const built = { name: "built gizmo", type: "gizmo", system: { stage: "built" } };
    const bite = { name: "bite", type: "weapon", system: { hands: 0 } };
    const corpse = await Actor.create({ name: "Corpse", type: "creature", items: [...types, built, bite] });
    return piles.getActorItems(corpse).map(({ name }) => name);
  });
  expect(loot.sort()).toEqual(["armor", "built gizmo", "gear", "texarkanaGear", "texarkanaWeapon", "weapon"]);
});

test("a fired gun and some cash go through a pile to another hero, without the gun's receipts", async () => {
  const seen = await marshal.evaluate(async () => {
    const { api } = game.system;
    const items = [(await entry("weapons", "Colt Peacemaker")).toObject()];
    const [kate, bart] = await Actor.createDocuments(
      ["Kate", "Bart"].map((name) => ({ name, type: "hero", system: { cash: 10 }, items })),
    );
    const [gun] = kate.items.contents;
    preview.queueFaces([2, 2, 2, 2]);
    await api.attack(kate, gun, { tn: 99 });
    const receipts = Object.keys(gun.system.receiptSlots).length;
    const cards = game.messages.size;
    const pile = await piles.createItemPile();
    await piles.transferItem(gun, pile);
    await piles.transferCurrency(kate, pile, 2.5);
    await piles.transferItem(pile.items.contents[0], bart, 1);
    await piles.transferCurrency(pile, bart, 2.5);
    await game.time.advance(3600);
    return {
      receipts,
      pile: [pile.type, pile.items.size, pile.system.cash, pile.effects.size],
      guns: bart.items
        .map(({ system }) => [system.quantity, system.shots.value, Object.keys(system.receiptSlots).length])
        .sort(),
      cash: [kate.system.cash, bart.system.cash],
      cards: game.messages.size - cards,
    };
  });
  expect(seen).toEqual({
    receipts: 1,
    pile: ["extra", 0, 0, 0],
    guns: [
      [1, 5, 0],
      [1, 6, 0],
    ],
    cash: [7.5, 12.5],
    cards: 0,
  });
});

test("a merchant takes whole cents, each gun is its own item, and only like boxes stack", async () => {
  const seen = await marshal.evaluate(async () => {
    const box = await entry("gear", "Box of 50 cartridges");
    const open = foundry.utils.mergeObject(box.toObject(), { _id: null, "system.shots.value": 7 });
    const hero = await Actor.create({ name: "Inez", type: "hero", system: { cash: 50.3 }, items: [open] });
    const candy = await Item.create({ name: "Candy", type: "gear", system: { price: 0.1 } });
    const colt = await entry("weapons", "Colt Peacemaker");
    for (const item of [box, box, colt, colt, candy, candy]) await piles.buy(hero, item);
    const rows = hero.items.map(({ name, system }) => `${system.quantity} ${name} ${system.shots.value}`);
    const [{ name, img }] = piles.CURRENCIES;
    return { rows: rows.sort(), cash: hero.system.cash, money: [game.i18n.localize(name), (await fetch(img)).ok] };
  });
  expect(seen).toEqual({
    rows: [
      "1 Box of 50 cartridges 7",
      "1 Colt Peacemaker 6",
      "1 Colt Peacemaker 6",
      "2 Box of 50 cartridges 50",
      "2 Candy 0",
    ],
    cash: 14.1,
    money: ["Dollars", true],
  });
});

test("a world that changes its game trades in Coin, from piles of that game's type", async () => {
  await marshal.evaluate(() => void game.settings.set("fear-and-grit", "game", "texarkana"));
  await playing(marshal, "texarkana");
  await giveNames();
  await marshal.waitForFunction(() => piles.ACTOR_CLASS_TYPE !== "extra");
  const seen = await marshal.evaluate(async () => {
    const ben = await Actor.create({ name: "Ben", type: "texarkanaPc", system: { coin: 5 } });
    const shop = await piles.createItemPile();
    await shop.createEmbeddedDocuments("Item", [{ name: "Rifle", type: "texarkanaWeapon", system: { price: 3 } }]);
    await piles.buy(ben, shop.items.contents[0]);
    const money = game.i18n.localize(piles.CURRENCIES[0].name);
    return { shop: shop.type, money, coin: ben.system.coin, items: ben.items.map(({ name }) => name) };
  });
  expect(seen).toEqual({ shop: "texarkanaNpc", money: "Coin", coin: 2, items: ["Rifle"] });
});
