import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, inject } from "vitest";
import { chooseClassic, clearChat, notice } from "./apps.ts";
import { giveChips, plainHero } from "./cards.ts";
import { openTable, type Table } from "./table.ts";
import { button, openTab, windowTitled } from "./table-ui.ts";

/** Gives each page short names for what these tests use most. */
export async function joinWithNames(table: Table, user: string): Promise<Page> {
  const page = await table.join(user);
  await page.evaluate(() => {
    window.api = game.system.api;
    window.hero = (number) => game.users.getName(`Player${number}`).character;
    window.held = (kind, seconds = null) => {
      return { kind, tn: null, until: seconds && liveTime() + seconds };
    };
    window.liveTime = () => game.time.worldTime + game.settings.get("fear-and-grit", "clockOffset");
    /** Starts a fight on a scene of its own, between a hero and a new outlaw. */
    window.fightOn = async (name, fighter) => {
      const scene = await Scene.create({ name });
      const outlaw = await api.createActor({ type: "extra", name: `${name} Outlaw`, aptitudes: { fightin: 1 } });
      const data = await Promise.all(
        [fighter, outlaw].map(async (actor) => (await actor.getTokenDocument()).toObject()),
      );
      const tokens = await scene.createEmbeddedDocuments("Token", data);
      await scene.activate();
      const combat = await Combat.create({ scene: scene.id, active: true });
      const entered = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
      await combat.createEmbeddedDocuments("Combatant", entered);
      await combat.startCombat();
      return { scene, combat, outlaw: tokens[1].actor };
    };
    window.stack = (combat, actor, cards) => {
      const fight = JSON.parse(combat.getFlag("fear-and-grit", "fight"));
      for (const seat of Object.values(fight.seats)) Object.assign(seat, { cards: [], shares: null });
      fight.seats[combat.combatants.find((each) => each.actor === actor).id].cards = cards;
      return combat.setFlag("fear-and-grit", "fight", JSON.stringify(fight));
    };
  });
  return page;
}

/** Seats the Marshal and Player1 on a network that can lag. Each test starts with two well heroes, no fight and no chat. */
export function seatPosse(seated: (seats: { table: Table; marshal: Page; player: Page }) => void): void {
  let table: Table;
  let marshal: Page;
  let player: Page;

  beforeAll(async () => {
    table = await openTable({ system: inject("system"), generation: 14 });
    table.network.lagging = true;
    marshal = await joinWithNames(table, "Marshal");
    player = await joinWithNames(table, "Player1");
    await chooseClassic(marshal);
    for (const user of ["Player1", "Player2"]) await plainHero(marshal, user);
    await marshal.evaluate(() => {
      window.home = game.scenes.active;
    });
    seated({ table, marshal, player });
  });
  beforeEach(async () => {
    await marshal.evaluate(async () => {
      // Low cards and no Aces, so that no joker turns up.
      CONFIG.Dice.randomUniform = () => 0.4;
      for (const combat of game.combats.contents) await combat.delete();
      await home.activate();
      await api.endEncounter();
      const wounds = { head: 0, guts: 0, leftArm: 0, rightArm: 0, leftLeg: 0, rightLeg: 0 };
      const system = {
        wounds,
        conditions: [],
        slain: false,
        wind: { value: null },
        chips: { white: 0, red: 0, blue: 0 },
      };
      for (const number of [1, 2]) await hero(number).update({ system });
    });
    // The draw that a death was offered goes by itself, and must not be deleted twice.
    await marshal.waitForFunction(() => [1, 2].every((number) => hero(number).system.harrowed.grave === "none"));
    await clearChat(marshal, player);
    for (const page of [marshal, player]) await openTab(page, "Chat");
  });
  afterEach(() => {
    table.network.lag = 0;
    expect(table.problems.splice(0)).toEqual([]);
  });
  afterAll(() => table.close());
}

export async function clearLog(marshal: Page): Promise<void> {
  await marshal.locator('#sidebar [data-action="flush"]').click();
  await button(windowTitled(marshal, "Clear the chat log"), "Yes").click();
  await notice(marshal, "stay in the log").last().waitFor();
}

/** A wound card that waits on the first player, who holds a white chip. */
export async function mortalWound(marshal: Page): Promise<string> {
  await giveChips(marshal, "Player1", ["white", "white"]);
  return marshal.evaluate(async () => (await api.damage(hero(1), { amount: 60, location: "noggin" })).id);
}
