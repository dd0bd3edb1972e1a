import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, inject, test } from "vitest";
import { chooseClassic, clearChat, countCards, heroOf } from "../support/apps.ts";
import { plainHero } from "../support/cards.ts";
import { joinWithNames } from "../support/posse.ts";
import { openTable, standIn, type Table } from "../support/table.ts";

let table: Table;
let marshal: Page;

beforeAll(async () => {
  table = await openTable({ system: inject("system"), generation: 14, modules: [standIn("calendar")] });
  marshal = await joinWithNames(table, "Marshal");
  await chooseClassic(marshal);
  await plainHero(marshal, "Player1");
  await marshal.evaluate(() => {
    window.calendar = game.modules.get("calendar").api;
    /** Ticks once more, and waits until that second has ended a condition. */
    window.caughtUp = async () => {
      await hero(2).update({ "system.conditions": [{ ...held("queasy"), until: api.time() + 1 }] });
      await game.time.advance(1);
      for (let look = 0; hero(2).system.conditions.length > 0; look++) {
        if (look === 1000) throw new Error("The tick has ended nothing.");
        await new Promise((wake) => setTimeout(wake, 20));
      }
    };
  });
});
beforeEach(async () => {
  await marshal.evaluate(async () => {
    await hero(1).update({ system: { conditions: [], wind: { value: null }, wounds: { leftArm: 0 } } });
    await game.time.advance(3600 - (liveTime() % 3600));
    await caughtUp();
  });
  await clearChat(marshal);
});
afterEach(() => expect(table.problems.splice(0)).toEqual([]));
afterAll(() => table.close());

test.each([
  [130, 1],
  [18, 7.5],
  [2, 60],
])("%i ticks of %d seconds give back two Wind, and leave one card that no player sees", async (ticks, seconds) => {
  await marshal.evaluate(
    async (clock) => {
      await hero(1).update({ "system.wind.value": 3 });
      await calendar.run(...clock);
    },
    [ticks, seconds],
  );
  await expect.poll(async () => (await heroOf(marshal, "Player1")).wind.value).toBe(5);
  const readers = () =>
    marshal.evaluate(() => game.messages.map(({ whisper }) => whisper.map((id) => game.users.get(id).name).sort()));
  await expect.poll(readers).toEqual([["Deputy", "Marshal"]]);
});

test("ticks date the wound that an actor came with, and ask for its healing again only on the hour", async () => {
  await marshal.evaluate(async () => {
    await hero(1).update({ system: { wounds: { leftArm: 1 }, care: { leftArm: { hurt: null, rested: null } } } });
    await calendar.run(7, 10);
  });
  await expect.poll(() => marshal.evaluate(() => hero(1).system.care.leftArm.hurt)).not.toBeNull();
  await marshal.evaluate(() => game.time.advance(5 * 86_400));
  await expect.poll(() => countCards(marshal, "healing")).toBe(1);
  await marshal.evaluate(async () => {
    await api.act(
      game.messages.find(({ type }) => type === "healing"),
      "dismiss",
    );
    await calendar.run(3, 10);
    await caughtUp();
  });
  expect(await countCards(marshal, "healing")).toBe(1);
  await marshal.evaluate(() => calendar.run(15, 240));
  await expect.poll(() => countCards(marshal, "healing")).toBe(2);
});

test.each([1876, 0])("setting the year to %i while the clock runs kills nobody", async (year) => {
  const left = await marshal.evaluate(async (to) => {
    await hero(1).update({ "system.conditions": [held("dying", 600)], "system.wind.value": 3 });
    // The first tick's card is still being written when the second tick and the new date arrive.
    await calendar.run(2, 60);
    await calendar.setYear(to);
    await calendar.run(1, 60);
    await caughtUp();
    return hero(1).system.conditions.map(({ until }) => until - liveTime());
  }, year);
  expect(left).toEqual([600 - 181]);
  await expect.poll(() => heroOf(marshal, "Player1")).toMatchObject({ dead: false, wind: { value: 6 } });
});

test("a round is five seconds, once, whatever the calendar takes it for", async () => {
  const passed = await marshal.evaluate(async () => {
    const { combat } = await fightOn("Street", hero(1));
    const start = game.time.worldTime;
    for (const _ of [1, 2]) await combat.nextRound();
    await preview.catchUp();
    return { seconds: game.time.worldTime - start, round: combat.round, theirs: CONFIG.time.roundTime };
  });
  expect(passed).toEqual({ seconds: 10, round: 3, theirs: 6 });
});
