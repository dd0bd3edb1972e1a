import type { Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, inject, test } from "vitest";
import { chooseClassic, expectPresentable, updateHero } from "../support/apps.ts";
import { effectsLanded, giveChips, newestCard, queueFaces } from "../support/cards.ts";
import { seatOf, setUpFight, strip, tracker } from "../support/fight.ts";
import { openTable, type Table } from "../support/table.ts";
import { button, openTab, targetToken, token } from "../support/table-ui.ts";

// One round of five heroes against twelve outlaws and their boss, with no movement and no options.

const HEROES = ["Ada", "Ben", "Cal", "Dot", "Eli"];
const HANDS = {
  Ada: ["AS", "8S"],
  Ben: ["KS", "7S"],
  Cal: ["QS", "6S"],
  Dot: ["JS", "5S"],
  Eli: ["4S"],
  Boss: ["10H", "3H"],
};

let table: Table;
let marshal: Page;
const seats: Record<string, Page> = {};

/** Every click and key press that has reached each user's page. */
const inputsOf = (page: Page): Promise<number> => page.evaluate(() => window.inputs);
const inputs = async () =>
  (await Promise.all([marshal, ...Object.values(seats)].map(inputsOf))).reduce((a, b) => a + b);
const expectUp = (text: string) => expect.poll(() => strip(marshal).getByRole("status").textContent()).toBe(text);
const cardsOf = (type: string) =>
  marshal.evaluate((wanted) => game.messages.filter((each) => each.type === wanted).length, type);

/** Everyone rolls 2d6 to shoot, so an attack is two faces, and a hit one more for its location. */
const [HIT, MISS] = [
  [5, 2, 16],
  [2, 3],
];

beforeAll(async () => {
  table = await openTable({ system: inject("system"), generation: 14 });
  marshal = await table.join("Marshal");
  await chooseClassic(marshal);
  const users = HEROES.map((_, place) => `Player${place + 1}`);
  const average = { level: 2, sides: 6, bonus: 0 };
  for (const [place, user] of users.entries()) {
    await marshal.evaluate((name) => {
      const hero = game.users.getName(name).character;
      return void hero.deleteEmbeddedDocuments(
        "Item",
        hero.items.map(({ id }) => id),
      );
    }, user);
    const system = { traits: { deftness: average, vigor: average }, aptitudes: { "shootin:pistol": { level: 2 } } };
    await updateHero(marshal, user, { name: HEROES[place], system });
    await giveChips(marshal, user, ["white", "red"]);
  }
  await setUpFight(marshal, users, 12);
  await marshal.evaluate(async () => {
    const boss = await Actor.create({ ...game.actors.getName("Outlaw").toObject(), _id: undefined, name: "Boss" });
    const { x, y } = canvas.scene.tokens.getName("Outlaw 12");
    const placed = await boss.getTokenDocument({ name: "Boss", x, y: y + 2 * canvas.dimensions.size });
    await TokenDocument.createCombatants(await canvas.scene.createEmbeddedDocuments("Token", [placed.toObject()]));
    await canvas.scene.update({ grid: { distance: 1, units: "yd" } });
  });
  for (const [place, user] of users.entries()) seats[HEROES[place]] = await table.join(user);
  for (const page of [marshal, ...Object.values(seats)]) {
    await page.evaluate(() => {
      CONFIG.Dice.randomUniform = () => 0.6;
      window.inputs = 0;
      for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => window.inputs++, true);
    });
  }
  await marshal.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
}, 240_000);
afterEach(() => expect(table.problems).toEqual([]));
afterAll(() => table?.close());

/** The newest card of a type, once there are so many. */
async function nth(page: Page, type: string, count: number): Promise<Locator> {
  await expect.poll(() => page.locator(`#chat .fg-card--${type}`).count()).toBe(count);
  return newestCard(page, type);
}

const played = { attack: 0, wound: 0 };

/** Targets, fires and ends the action. The victim's side then takes a hit. */
async function shoot(name: string, target: string, faces: number[]): Promise<void> {
  const page = seats[name] ?? marshal;
  await expectUp(name);
  await targetToken(token(page, target));
  await queueFaces(page, faces);
  await button(strip(page), "Hogleg").click();
  const card = await nth(page, "attack", ++played.attack);
  await button(card, faces === HIT ? "…and end the action" : "End the action").click();
  if (faces !== HIT) return;
  const victim = seats[target] ?? marshal;
  // Its stun check is failed by an outlaw, and passed by a hero.
  await queueFaces(victim, seats[target] ? [2, 6, 3, 2] : []);
  await button(
    await nth(victim, "wound", ++played.wound),
    seats[target] ? "Take the wound" : "Apply the damage",
  ).click();
  await effectsLanded(marshal);
}

test("the round takes at most 50 inputs and 3,000 pixels of chat", async () => {
  await button(strip(marshal), "Deal").click();
  await strip(seats.Ada).getByText("Round 1").waitFor();
  await effectsLanded(marshal);
  await marshal.evaluate(async (hands) => {
    const fight = JSON.parse(game.combat.getFlag("fear-and-grit", "fight"));
    for (const [id, seat] of Object.entries(fight.seats)) {
      const own = hands[game.combat.combatants.get(id).name];
      Object.assign(seat, own ? { cards: own } : seat.shares ? { shares: "9H" } : { cards: ["9H"] });
    }
    await game.combat.setFlag("fear-and-grit", "fight", JSON.stringify(fight));
  }, HANDS);

  await shoot("Ada", "Outlaw 1", HIT);
  await shoot("Ben", "Outlaw 2", MISS);
  await shoot("Cal", "Outlaw 3", HIT);
  await shoot("Dot", "Boss", MISS);
  await shoot("Boss", "Eli", HIT);

  await expectUp("Outlaw ×12");
  const before = await Promise.all([marshal, ...Object.values(seats)].map(inputsOf));
  const stillStunned = [2, 3];
  await queueFaces(marshal, [stillStunned, HIT, stillStunned, HIT, HIT, MISS, HIT, MISS, HIT, MISS, MISS, MISS].flat());
  await button(strip(marshal), "At the posse").click();
  const volley = newestCard(marshal, "volley");
  await volley.getByText("5 of 10 hit").waitFor();
  expect(await volley.locator(".fg-row").count()).toBe(12);
  const victims = await marshal.evaluate(async () => {
    const { api } = game.system;
    const card = game.messages.contents.findLast(({ type }) => type === "volley");
    return [
      ...new Set(
        api.outcome(card).attacks.flatMap(({ success, target }) => (success ? fromUuidSync(target).name : [])),
      ),
    ];
  });
  const last = await nth(marshal, "hits", victims.length);
  await button(last, "Roll all the damage").click();
  for (const name of victims)
    await newestCard(seats[name], "hits", `${name}:`)
      .getByRole("button", { name: /^Take (the|\d)/ })
      .click();
  await button(strip(marshal), "Next").click();
  await expectUp("Ada");
  const after = await Promise.all([marshal, ...Object.values(seats)].map(inputsOf));
  const [marshals, ...players] = after.map((count, place) => count - before[place]);
  expect(marshals).toBeLessThanOrEqual(4);
  expect(players).toEqual(HEROES.map((name) => Number(victims.includes(name))));
  await expect.poll(() => marshal.locator("#chat .fg-card--hits footer").count()).toBe(0);

  // They are shaken awake behind the scenes, so that every card of the round is an attack.
  await effectsLanded(marshal);
  for (const place of HEROES.keys())
    await updateHero(marshal, `Player${place + 1}`, {
      system: { conditions: [], wind: { value: null }, wounds: { guts: 0 } },
    });
  await shoot("Ada", "Outlaw 4", HIT);
  await shoot("Ben", "Outlaw 5", HIT);
  await shoot("Cal", "Outlaw 6", MISS);
  await shoot("Dot", "Outlaw 7", HIT);
  await shoot("Eli", "Outlaw 8", MISS);
  await shoot("Boss", "Ada", MISS);
  await expectUp("The count is done");

  const height = (page: Page) =>
    page
      .locator("#chat .chat-message")
      .evaluateAll((all) => all.at(-1).getBoundingClientRect().bottom - all[0].getBoundingClientRect().top);
  expect([await cardsOf("attack"), await cardsOf("wound")]).toEqual([11, 6]);
  await nth(seats.Ada, "attack", 11);
  const figures = {
    inputs: await inputs(),
    marshals,
    victims: victims.length,
    pixels: [await height(marshal), await height(seats.Ada)],
  };
  if (process.env.FG_FIGURES) console.info(figures);
  expect(figures.inputs).toBeLessThanOrEqual(50);
  expect(Math.max(...figures.pixels)).toBeLessThanOrEqual(3000);
}, 240_000);

test("the gang is one row, which opens to each member's Wind, worst wound and whether he has acted", async () => {
  for (const page of [marshal, seats.Ada]) {
    await openTab(page, "Combat");
    await expect.poll(() => tracker(page).locator(".fg-seat").count()).toBe(7);
    await tracker(page)
      .getByRole("button", { name: /Outlaw ×12/ })
      .click();
    await expect.poll(() => tracker(page).locator(".fg-seat").count()).toBe(19);
    await expectPresentable(tracker(page));
  }
  const tags = (page: Page, name: string) => seatOf(page, name).locator(".fg-tag").allInnerTexts();
  expect(await tags(marshal, "Outlaw 1")).toEqual(["Wind 9/12", "Light", "Acted", "Stunned"]);
  expect(await tags(marshal, "Outlaw 2")).toEqual(["Wind 12/12", "Acted"]);
  expect(await tags(seats.Ada, "Outlaw 1")).toEqual(["Stunned"]);
});
