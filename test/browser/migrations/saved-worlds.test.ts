import { readdirSync } from "node:fs";
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { FORMAT } from "../../../src/migrations/format.ts";
import { listOn } from "../../../src/table/shelves.ts";
import { listIn } from "../../../src/table/slots.ts";
import manifest from "../../../system.json" with { type: "json" };
import { withCardTypes } from "../../../tools/build/cards.ts";
import { releasedSurface, surfaceIn } from "../../fixtures/worlds/surface.ts";
import {
  FIXTURES,
  fixture,
  historySlotted,
  replaceWorld,
  type SavedWorld,
  storedSetting,
} from "../support/saved-world.ts";
import { openTable, type Table } from "../support/table.ts";
import { scoresOf } from "../support/texarkana.ts";

const WORLDS = readdirSync(FIXTURES).flatMap((file) => file.match(/^[\w-]+-\d+(?=\.yaml$)/) ?? []);
const EMBEDDED = ["items", "tokens", "regions", "behaviors", "combatants"];

/** Every document, at any depth, with the parts that are the system's own. Foundry migrates the rest. */
function ownData(documents: Record<string, unknown>[]): Record<string, object> {
  const entries = documents.flatMap((document) => {
    const { _id, name, type, system, flags, delta } = document;
    const inner = EMBEDDED.flatMap((key) => document[key] ?? []);
    const own = { name, type, system, flags, delta: delta?.system, effects: document.effects?.map(({ _id }) => _id) };
    const nested = Object.entries(ownData(inner)).map(([id, data]) => [`${_id}.${id}`, data]);
    return [[_id, JSON.parse(JSON.stringify(own))], ...nested];
  });
  return Object.fromEntries(entries);
}

function documentsOf({ Actor, Scene, Combat = [], ChatMessage }: SavedWorld) {
  return [...Actor, ...Scene, ...Combat, ...ChatMessage];
}

/** Every document that has data of the system's, and each of its world settings. */
function heldBy(page: Page) {
  return page.evaluate(() => {
    const kinds = [game.actors, game.scenes, game.combats, game.messages];
    const ours = [...game.settings.settings.values()].filter(({ namespace }) => namespace === "fear-and-grit");
    return {
      documents: kinds.flatMap((all) => all.map((document) => document.toObject())),
      settings: Object.fromEntries(
        ours.map(({ namespace, key }) => [`${namespace}.${key}`, game.settings.get(namespace, key)]),
      ),
    };
  });
}

/** The lists of one document's data or one ledger, wherever they are kept. */
function listsIn({ receipts = [], receiptSlots = {}, purchases = [], purchaseSlots = {} }): unknown[] {
  const all = [...(typeof receipts === "string" ? JSON.parse(receipts) : receipts), ...listIn(receiptSlots)];
  const told = all.map(({ id, card, at, cause, edits }) => [id, card, at, cause, edits.map(({ path }) => path)]);
  return [...told, ...purchases, ...listIn(purchaseSlots)];
}

/** Every receipt, purchase and page that the migration moves, each after the name of what holds it. */
function historyIn({ documents, settings }: Awaited<ReturnType<typeof heldBy>>): unknown[] {
  const ofDocuments = Object.entries(ownData(documents)).flatMap(([id, { system, delta, flags }]) =>
    [system, delta, flags?.["fear-and-grit"]].flatMap((data) => listsIn(data ?? {})).map((entry) => [id, entry]),
  );
  const ofLedgers = ["bank", "atlas", "almanac", "texarkanaTable"].flatMap((name) => {
    const { record, receipts, loose } = settings[`fear-and-grit.${name}`];
    const shelved = (list: string) => {
      const shelves = Object.entries(settings).filter(([key]) => key.includes(`.${name}-${list}-`));
      return listOn({ shelves: shelves.map(([, slots]) => slots), loose: loose?.[list] });
    };
    const pages = ["places", "scenes", "ledger"].flatMap((book) =>
      Object.entries(record[book] ?? {}).map(([key, value]) => ({ id: `${book}/${key}`, value })),
    );
    const entries = [...listsIn({ receipts: receipts ?? shelved("receipts") }), ...pages, ...shelved("pages")];
    return entries.map((entry) => [name, entry]);
  });
  return [...ofDocuments, ...ofLedgers];
}

/** Opens a sheet of each type and draws every card, and gives the names of those that show no content. */
function undrawn(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const failed = [];
    const items = game.actors.contents.flatMap((actor) => actor.items.contents);
    const oneOfEach = new Map([...game.actors, ...items].reverse().map((document) => [document.type, document]));
    for (const { name, sheet } of oneOfEach.values()) {
      await sheet.render({ force: true });
      if (sheet.element.querySelector('[name="name"]')?.value !== name) failed.push(name);
      await sheet.close({ animate: false });
    }
    for (const message of game.messages) {
      if (!(await message.renderHTML()).querySelector(`.fg-card--${message.type}`)) failed.push(message.type);
    }
    return failed;
  });
}

async function playOnInDeadlands(marshal: Page, player: Page, world: SavedWorld): Promise<void> {
  const count = (chips: object) => Object.values(chips).reduce((sum, each) => sum + each);
  const held = count(JSON.parse(storedSetting(world, "bank")).record.marshal);
  const played = await marshal.evaluate(async () => {
    const { api } = game.system;
    const chips = api.chips().marshal;
    const jack = game.actors.getName("Jack Pruitt");
    const cutIn = api.actionCards(jack).up;
    const round = game.messages.find(({ type }) => type === "round");
    const acted = [await api.act(round, "accept"), await api.act(round, "undo"), await api.act(round, "undo")];
    const sleeve = api.actionCards(jack).sleeve;
    for (const type of ["affliction", "cashOut"]) {
      const card = game.messages.contents.findLast((message) => message.type === type);
      if (!api.outcome(card).done) acted.push(await api.act(card, "accept"));
    }
    await api.dealRound();
    return { chips, cutIn, acted, sleeve, round: game.combat.round };
  });
  expect(count(played.chips), "the owed draw lands once").toBe(held + 1);
  expect(played).toMatchObject({ cutIn: true, sleeve: expect.any(String), round: 2 });
  expect(played.acted).toEqual(Array(4).fill({ ok: true }));
  const guts = await player.evaluate(async () => {
    preview.queueFaces([7, 2]);
    const card = await game.system.api.roll(game.user.character, "guts");
    return (await card.renderHTML()).textContent;
  });
  expect(guts, "the flag of an Active Effect").toContain("Dutch courage");
}

async function playOnInTexarkana(dealer: Page, player: Page): Promise<void> {
  // Ben was dealt seven cards, and the one that he burned had yet to leave his hand.
  await expect.poll(() => scoresOf(player, "Ben Hatch")).toMatchObject({ will: 6, grit: 8 });
  const outcome = await dealer.evaluate(async () => {
    const test = game.messages.contents.findLast(({ type }) => type === "texarkanaTest");
    await game.system.api.act(test, "accept", { value: { player: 9, dealer: 4, difficulty: 2 } });
    return game.system.api.outcome(test);
  });
  expect(outcome).toMatchObject({ done: true, success: true });
}

test("each game has a saved world of each format, and between them they hold every type", () => {
  const formats = Array.from({ length: FORMAT }, (_, index) => index + 1);
  const wanted = ["deadlands", "texarkana"].flatMap((game) => formats.map((format) => `${game}-${format}`));
  expect(WORLDS).toEqual(expect.arrayContaining(wanted));
  const saved = WORLDS.flatMap((name) => Object.values(ownData(documentsOf(fixture(name))))).map(({ type }) => type);
  const types = Object.values(withCardTypes(manifest).documentTypes).flatMap(Object.keys);
  expect(types.filter((type) => !saved.includes(type))).toEqual([]);
});

test("every name that a macro could rely on is still there", async () => {
  const table = await openTable({ system: inject("system"), generation: 14 });
  onTestFinished(() => table.close());
  const built = await surfaceIn(await table.join("Marshal"));
  const released = Object.entries(releasedSurface());
  expect(released.length).toBeGreaterThan(20);
  const gone = released.flatMap(([group, names]) =>
    names.filter((name) => !built[group]?.includes(name)).map((name) => `${group}: ${name}`),
  );
  expect(gone).toEqual([]);
});

describe.each([13, 14] as const)("on v%i", (generation) => {
  let table: Table;
  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation });
  });
  afterEach(() => expect(table.problems.splice(0)).toEqual([]));
  afterAll(() => table.close());

  test.each(WORLDS)("%s opens whole, migrates once, and play goes on", async (name) => {
    const world = fixture(name);
    // Without its stamp a world is migrated from the start, so that there is work to do at any format.
    const settings = world.Setting.filter(({ key }) => !key.endsWith(".format"));
    await replaceWorld(table, { ...world, Setting: settings });

    // A player migrates nothing, so their browser holds the world as the data models have read it.
    const player = await table.join("Player1");
    const loaded = await heldBy(player);
    expect(ownData(loaded.documents)).toMatchObject(ownData(documentsOf(world)));
    expect(loaded.settings).toMatchObject(
      Object.fromEntries(settings.map(({ key, value }) => [key, JSON.parse(value)])),
    );

    const marshal = await table.join("Marshal");
    await player.waitForFunction(
      (format) =>
        game.settings.get("fear-and-grit", "format") === format &&
        game.messages.contents.every(({ system }) => system.pending.length === 0),
      FORMAT,
    );
    await historySlotted(player);
    const migrated = await heldBy(player);
    expect(historyIn(migrated)).toEqual(expect.arrayContaining(historyIn(loaded)));
    // As if the first migration had been cut off just before it wrote the number.
    await marshal.evaluate(() => game.settings.set("fear-and-grit", "format", 0));
    await marshal.reload();
    await marshal.waitForFunction(() => globalThis.game?.ready && game.settings.get("fear-and-grit", "format") > 0);
    expect(await undrawn(marshal)).toEqual([]);
    expect(await heldBy(player)).toEqual(migrated);

    await (name.startsWith("deadlands") ? playOnInDeadlands : playOnInTexarkana)(marshal, player, world);
    for (const page of [marshal, player]) await page.close();
  });
});
