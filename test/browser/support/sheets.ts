import type { Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";
import { openTable, type Table } from "./table.ts";
import { closeWindow } from "./table-ui.ts";

export interface Seats {
  marshal: Page;
  player: Page;
}

/** Seats the Marshal and Player1 for a suite. Each test ends with no window open and no error logged. */
export function seatTable(generation: 13 | 14): Seats {
  const seats = {} as Seats;
  let table: Table;
  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation });
    seats.marshal = await table.join("Marshal");
    const presets = seats.marshal.locator("#fg-presets");
    // Start-up opens it only while no preset is chosen.
    await presets.waitFor();
    await seats.marshal.evaluate(() => game.settings.set("fear-and-grit", "presetChosen", true));
    await closeWindow(presets);
    seats.player = await table.join("Player1");
  });
  afterEach(async () => {
    for (const page of Object.values(seats)) {
      await page.evaluate(async () => {
        ui.notifications.clear();
        for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
      });
    }
    expect(table.problems.splice(0)).toEqual([]);
  });
  afterAll(() => table?.close());
  return seats;
}

/** Makes an actor for one test and returns its uuid. Players get `access` to it: 3 is owner, 1 limited. */
export async function makeActor({ marshal, player }: Seats, data: object, access = 3): Promise<string> {
  const given = { name: "Hattie", type: "hero", ownership: { default: access }, ...data };
  const uuid = await marshal.evaluate(async (actor) => (await Actor.create(actor)).uuid, given);
  await player.waitForFunction((id) => Boolean(fromUuidSync(id)), uuid);
  return uuid;
}

/** Makes a copy of the ready-made hero with this occupation, which players own. */
export async function copyHero(seats: Seats, occupation: string, system = {}): Promise<{ uuid: string; name: string }> {
  const data = await seats.marshal.evaluate(
    async ([wanted, changes]) => {
      const all = await game.packs.get("fear-and-grit.heroes").getDocuments();
      const { _id, ownership, ...hero } = all.find((each) => each.system.occupation === wanted).toObject();
      return foundry.utils.mergeObject(hero, { system: changes });
    },
    [occupation, system],
  );
  return { uuid: await makeActor(seats, data), name: data.name };
}

export async function openSheet(page: Page, uuid: string): Promise<Locator> {
  const id = await page.evaluate(async (of) => (await (await fromUuid(of)).sheet.render({ force: true })).id, uuid);
  return page.locator(`[id="${id}"]`);
}

/** A value as it is stored, before anything is derived from it. */
export function stored(page: Page, uuid: string, path: string): Promise<unknown> {
  return page.evaluate(([of, at]) => foundry.utils.getProperty(fromUuidSync(of).toObject(), at), [uuid, path]);
}

export async function change(page: Page, uuid: string, changes: object): Promise<void> {
  await page.evaluate(async ([of, data]) => void (await fromUuidSync(of).update(data)), [uuid, changes]);
}

export function field(sheet: Locator, name: string): Locator {
  return sheet.locator(`[name="${name}"]`);
}

export async function enter(input: Locator, text: string): Promise<void> {
  await input.fill(text);
  await input.press("Enter");
}

/** The page of a hero's sheet that is on show. A row can stand on the Play tab and on another. */
export function openPage(sheet: Locator): Locator {
  return sheet.locator(".fg-page.active");
}

/** On the page that is on show, which for an untrained Aptitude must be Traits. */
export function rollButton(sheet: Locator, what: string): Locator {
  return sheet.locator(`:is(.fg-page.active, .fg-profile) .fg-traits [data-what="${what}"]`);
}

/** Clicks a pip beside the figure. */
export function setWound(sheet: Locator, track: string, level: number): Promise<void> {
  return sheet.locator(`.fg-track[data-track="${track}"] [data-level="${level}"]`).click();
}

export function pool(sheet: Locator, what: string): Promise<string | null> {
  return sheet.locator(`.fg-traits [data-what="${what}"] .fg-formula`).last().textContent();
}

/** Waits for a warning, returns its text and clears it. */
export async function takeWarning(page: Page): Promise<string | null> {
  const text = await page.locator("#notifications .warning").first().textContent();
  await page.evaluate(() => ui.notifications.clear());
  return text;
}

export function cardsOf(page: Page, type: string): Promise<number> {
  return page.evaluate((kind) => game.messages.filter((message) => message.type === kind).length, type);
}

export function described(page: Page, uuid: string) {
  return page.evaluate((of) => game.system.api.describe(fromUuidSync(of)), uuid);
}

export function itemNames(page: Page, uuid: string): Promise<string[]> {
  return page.evaluate((of) => fromUuidSync(of).items.map(({ name }) => name), uuid);
}

/** Gives the number of items that were let in. */
export function addItems(page: Page, uuid: string, items: object[]): Promise<number> {
  return page.evaluate(
    async ([of, data]) => (await fromUuidSync(of).createEmbeddedDocuments("Item", data)).length,
    [uuid, items],
  );
}
