import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from "vitest";
import { RECEIPTS_KEPT } from "../../../src/table/card.ts";
import { listIn } from "../../../src/table/slots.ts";
import { chooseClassic, openScreen } from "../support/apps.ts";
import { act } from "../support/cards.ts";
import { setUpFight } from "../support/fight.ts";
import { fixture, historySlotted, readWorld, replaceWorld, storedSetting } from "../support/saved-world.ts";
import { sendCommand } from "../support/socket.ts";
import { openTable, type Table } from "../support/table.ts";

/** Gives a page `bytesOf(work)`: the length of all the changes that the page saves meanwhile. */
async function countBytes(page: Page): Promise<void> {
  await page.evaluate(() => {
    let sent = 0;
    for (const kind of ["Actor", "Item", "Combat", "ChatMessage", "Setting"])
      for (const action of ["preCreate", "preUpdate"])
        Hooks.on(action + kind, (_document, data) => {
          sent += JSON.stringify(data).length;
        });
    window.settled = async () => {
      while (game.messages.some(({ system }) => system.pending.length > 0)) await preview.catchUp();
    };
    window.bytesOf = async (work) => {
      await settled();
      const before = sent;
      await work();
      await settled();
      return sent - before;
    };
  });
}

async function bytesOf(page: Page, work: () => Promise<unknown>): Promise<number> {
  await page.evaluate(async () => {
    await settled();
    window.counted = bytesOf(() => new Promise((resolve) => Object.assign(window, { stop: resolve })));
  });
  await work();
  return page.evaluate(() => {
    stop();
    return counted;
  });
}

describe.each([13, 14] as const)("on v%i", (generation) => {
  let table: Table;
  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation });
  });
  afterEach(() => expect(table.problems.splice(0)).toEqual([]));
  afterAll(() => table.close());

  test("an older world's receipts are shortened, and still undo and feed the chip log", async () => {
    const world = fixture("deadlands-2");
    const hero = world.Actor.find(({ system }) => system.purchases?.length > 0);
    const [bought] = hero.system.purchases;
    const earlier = Array.from({ length: 60 }, (_, index) => ({ ...bought, id: `p${index}`, refunded: true }));
    const receipt = hero.system.receipts.find(({ cause }) => cause === "career");
    hero.system.purchases = [...earlier, bought];
    Object.assign(
      receipt.edits.find(({ path }) => path[0] === "purchases"),
      { before: earlier, after: [...earlier, bought] },
    );
    const receipts = [...world.Actor.map(({ system }) => system), JSON.parse(storedSetting(world, "bank"))].flatMap(
      (holder) => holder.receipts,
    );
    await replaceWorld(table, world);
    const marshal = await table.join("Marshal");
    await historySlotted(marshal);

    const saved = async () => (await readWorld(table)).Actor.find(({ _id }) => _id === hero._id).system;
    const slotted = await saved();
    expect(slotted).toMatchObject({ receipts: [], purchases: [] });
    expect(listIn(slotted.purchaseSlots)).toEqual([...earlier, bought]);
    expect(JSON.stringify(listIn(slotted.receiptSlots).find(({ id }) => id === receipt.id)).length).toBeLessThan(1000);

    const moves = receipts.flatMap(({ edits }) => edits).filter(({ path }) => ["chips", "marshal"].includes(path[0]));
    const log = (await openScreen(marshal, "Fate Pot")).locator(".fg-chip-log .fg-chip");
    // The Marshal's draw for a red chip was still owed.
    await expect.poll(() => log.count()).toBe(moves.length + 1);
    expect(await act(marshal, receipt.card, "undo")).toEqual({ ok: true });
    const undone = await saved();
    expect([listIn(undone.purchaseSlots), undone.bounty]).toEqual([earlier, hero.system.bounty + bought.paid]);
    await marshal.close();
  });

  test("an unlinked token and its actor each keep their own receipts", async () => {
    await replaceWorld(table, fixture("deadlands-2"));
    const marshal = await table.join("Marshal");
    await historySlotted(marshal);
    const seen = await marshal.evaluate(async (kept) => {
      const { api } = game.system;
      const base = await api.createActor({ type: "extra", name: "Drifter" });
      const [token] = await canvas.scene.createEmbeddedDocuments("Token", [(await base.getTokenDocument()).toObject()]);
      const toggle = async (actor, status) => {
        await actor.toggleStatusEffect(status);
        return game.messages.contents.at(-1);
      };
      await toggle(base, "stunned");
      await toggle(base, "stunned");
      const card = await toggle(token.actor, "stunned");
      for (let count = 0; count < kept; count++) await toggle(base, "stunned");
      const before = token.actor.system.conditions.length;
      const undone = await api.act(card, "undo");
      const targets = (actor) => Object.values(actor.system.receiptSlots).flatMap((slot) => slot?.[1].target ?? []);
      return {
        undone,
        conditions: [before, token.actor.system.conditions.length],
        own: [base, token.actor].map((actor) => targets(actor).filter((uuid) => uuid === actor.uuid).length),
        copied: targets(await Actor.create(base.toObject())),
      };
    }, RECEIPTS_KEPT);
    expect(seen).toEqual({ undone: { ok: true }, conditions: [1, 0], own: [RECEIPTS_KEPT, 1], copied: [] });
    await marshal.close();
  });
});

describe("a click costs no more than twice what it did at first", () => {
  let table: Table;
  let marshal: Page;
  let player: Page;
  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation: 14 });
    marshal = await table.join("Marshal");
    await chooseClassic(marshal);
    await countBytes(marshal);
    player = await table.join("Player1");
  });
  afterEach(() => expect(table.problems.splice(0)).toEqual([]));
  afterAll(() => table.close());

  test("after 60 purchases", async () => {
    const actor = await player.evaluate(async () => (await game.user.character.update({ "system.bounty": 9999 })).uuid);
    const give = () =>
      marshal.evaluate(async (id) => void (await game.system.api.giveChip(fromUuidSync(id), "white")), actor);
    const buy = async (index: number) => {
      const order = { buy: "aptitude", what: ["guts", "search", "sneak", "dodge", "bluff", "overawe"][index % 6] };
      const spec = { event: "buy", actor, at: 0, id: `p${index}`, order };
      expect(await sendCommand(player, { type: "career", spec, parts: { address: { actor } } })).not.toHaveProperty(
        "refused",
      );
    };
    const [chip, purchase] = [await bytesOf(marshal, give), await bytesOf(marshal, () => buy(0))];
    for (let index = 1; index < 59; index++) await buy(index);
    expect(await bytesOf(marshal, () => buy(59))).toBeLessThan(2 * purchase);
    expect(await bytesOf(marshal, give)).toBeLessThan(2 * chip);
  });

  test("in round 5", async () => {
    await setUpFight(marshal, ["Player1", "Player2"], 6);
    const costs = await marshal.evaluate(async () => {
      const { combat } = game;
      await combat.startCombat();
      const each = [];
      while (combat.round <= 5) {
        const { round } = combat;
        const cost = await bytesOf(() => combat.nextTurn());
        if (combat.round === round) each.push(cost);
      }
      await combat.delete();
      return each;
    });
    expect(Math.max(...costs)).toBeLessThan(2 * costs[0]);
  });
});

test("in Texarkana, a ledger of 100 game sessions is shelved whole, and adds little to a click", async ({
  onTestFinished,
}) => {
  const table = await openTable({ system: inject("system"), generation: 13 });
  onTestFinished(() => table.close());
  const costAfter = async (sessions: number) => {
    const world = fixture("texarkana-2");
    const setting = world.Setting.find(({ key }) => key.endsWith(".texarkanaTable"));
    const { record, receipts } = JSON.parse(setting.value);
    for (let session = 2; session <= sessions; session++) record.ledger[session] = { ...record.ledger[1], session };
    setting.value = JSON.stringify({ record, receipts });
    await replaceWorld(table, world);
    const [dealer, player] = [await table.join("Marshal"), await table.join("Player1")];
    await historySlotted(dealer);
    await countBytes(dealer);
    const actor = await player.evaluate(() => game.user.character.uuid);
    const flip = () => sendCommand(player, { type: "texarkanaDeed", spec: { deed: "flip", actor } });
    for (const _ of [1, 2]) expect(await flip()).not.toHaveProperty("refused");
    const cost = await bytesOf(dealer, flip);
    for (const page of [dealer, player]) await page.close();
    return cost;
  };
  const young = await costAfter(1);
  expect(await costAfter(100)).toBeLessThan(1.2 * young);
  const shelves = (await readWorld(table)).Setting.filter(({ key }) => key.includes("texarkanaTable-pages"));
  expect(shelves.flatMap(({ value }) => listIn(JSON.parse(value)))).toHaveLength(100);
  expect(table.problems).toEqual([]);
});
