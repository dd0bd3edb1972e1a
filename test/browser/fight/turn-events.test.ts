import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, inject, test } from "vitest";
import { chooseClassic, updateHero } from "../support/apps.ts";
import { effectsLanded } from "../support/cards.ts";
import { setUpFight, stackHands } from "../support/fight.ts";
import { openTable, type Table } from "../support/table.ts";

let table: Table;
let marshal: Page;
let kate: Page;

const drive = (method: string, page = marshal) =>
  page.evaluate(async (name) => void (await game.combat[name]()), method);

/** What a browser has heard since it was last asked. The last of it must have been heard by then. */
async function expectHeard(page: Page, kind: "events" | "hooks", wanted: string[]): Promise<void> {
  await expect.poll(() => page.evaluate((name) => window[name], kind)).toEqual(wanted);
  await page.evaluate((name) => void window[name].splice(0), kind);
}

beforeAll(async () => {
  table = await openTable({ system: inject("system"), generation: 14 });
  marshal = await table.join("Marshal");
  await chooseClassic(marshal);
  await updateHero(marshal, "Player1", { name: "Kate" });
  await updateHero(marshal, "Player2", { name: "Doc" });
  await setUpFight(marshal, ["Player1", "Player2"], 1);
  kate = await table.join("Player1");
  for (const page of [marshal, kate]) {
    await page.evaluate(() => {
      CONFIG.Dice.randomUniform = () => 0.4;
      Object.assign(window, { events: [], hooks: [] });
      // As a module wraps them.
      for (const name of ["StartTurn", "EndTurn", "StartRound", "EndRound"]) {
        Combat.prototype[`_on${name}`] = async (subject) =>
          void events.push(`${name} ${subject.name ?? subject.round}`);
      }
      for (const hook of ["combatStart", "combatTurn", "combatRound"])
        Hooks.on(hook, (_combat, { round }) => hooks.push(`${hook} ${round}`));
      Hooks.on("combatTurnChange", (combat, _before, { combatantId }) =>
        hooks.push(`change ${combat.combatants.get(combatantId)?.name}`),
      );
    });
  }
});
afterEach(() => expect(table.problems).toEqual([]));
afterAll(() => table?.close());

test("each action starts and ends once, in the order of the cards, on the Marshal's browser alone", async () => {
  await drive("startCombat");
  await marshal.waitForFunction(() => events.length > 1);
  expect(await marshal.evaluate(() => [events[0], hooks[0]])).toEqual(["StartRound 1", "combatStart 1"]);
  await stackHands(marshal, { Doc: ["AS", "2C"], Kate: ["KS", "QS"], "Outlaw 1": ["JS", "9S"] });
  for (const page of [marshal, kate]) await page.evaluate(() => void [events.splice(0), hooks.splice(0)]);

  await drive("nextTurn");
  await expectHeard(marshal, "events", ["EndTurn Doc", "StartTurn Kate"]);
  await drive("nextTurn", kate);
  await expectHeard(marshal, "events", ["EndTurn Kate", "StartTurn Kate"]);
  await drive("nextTurn", kate);
  await drive("nextTurn");
  await expectHeard(marshal, "events", [
    "EndTurn Kate",
    "StartTurn Outlaw 1",
    "EndTurn Outlaw 1",
    "StartTurn Outlaw 1",
  ]);
  await drive("previousTurn");
  await drive("nextRound");
  await marshal.waitForFunction(() => events.length > 3);
  expect(await marshal.evaluate(() => events.slice(0, 3))).toEqual(["EndTurn Outlaw 1", "EndRound 1", "StartRound 2"]);

  const asked = await marshal.evaluate(() => hooks.filter((hook) => hook.startsWith("combat")));
  expect(asked).toEqual([...Array(5).fill("combatTurn 1"), "combatRound 2"]);
  // One of the Marshal's cards after another is no change that a player may know of.
  expect(await kate.evaluate(() => hooks.slice(0, -1))).toEqual(["change Kate", "change Kate", "change undefined"]);
  expect(await kate.evaluate(() => events)).toEqual([]);
});

test("a region hears of the turn of one of the Marshal's, and Reset Initiative moves nothing", async () => {
  await stackHands(marshal, { Doc: ["AS"], "Outlaw 1": ["JS"] });
  await marshal.evaluate(async () => {
    window.events.length = 0;
    const { x, y } = canvas.scene.tokens.getName("Outlaw 1");
    const shapes = [{ type: "rectangle", x, y, width: 100, height: 100 }];
    await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Fire", shapes, behaviors: [{ type: "fear" }] }]);
    CONFIG.RegionBehavior.dataModels.fear.events.tokenTurnStart = ({ data }) => events.push(`burns ${data.token.name}`);
  });
  await drive("nextTurn");
  await expectHeard(marshal, "events", ["EndTurn Doc", "StartTurn Outlaw 1", "burns Outlaw 1"]);
  await drive("resetAll");
  expect(await marshal.evaluate(() => game.combat.turn)).toBeNull();
});

test("an effect of two rounds, or of two turns, ends at the second deal on either side", async () => {
  const expired = () => marshal.evaluate(() => timed.map(({ duration }) => duration.expired));
  await marshal.evaluate(async () => {
    window.timed = [];
    for (const [name, units] of [
      ["Kate", "rounds"],
      ["Outlaw 1", "rounds"],
      ["Doc", "turns"],
    ]) {
      const { actor } = canvas.scene.tokens.getName(name);
      const [{ uuid }] = await actor.createEmbeddedDocuments("ActiveEffect", [
        { name: "Blessed", duration: { value: 2, units } },
      ]);
      timed.push({
        get duration() {
          return fromUuidSync(uuid).duration;
        },
      });
    }
  });
  await drive("nextRound");
  await drive("nextTurn");
  await marshal.waitForFunction(() => events.filter((event) => event.startsWith("EndTurn")).length > 1);
  expect(await expired()).toEqual([false, false, false]);
  await drive("nextRound");
  await expect.poll(expired).toEqual([true, true, true]);
});

test("a move in an encounter that the tracker is not showing throws nothing", async () => {
  await marshal.evaluate(async () => {
    const fight = game.combat;
    await (await Combat.create({})).activate();
    await fight.nextTurn();
  });
  await effectsLanded(kate);
  expect(await kate.evaluate(async () => (await ui.combat.render()).viewed.round)).toBe(0);
});
