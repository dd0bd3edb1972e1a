import { ensure, type Play, plural, totalOf } from "./counting.ts";
import { type Figure, kilobytes } from "./figure.ts";
import { type Cost, click, type Lockstep } from "./lockstep/network.ts";
import { clearStage, placeExtras, press, spendBounty } from "./moves.ts";
import type { PageGlobals } from "./page.d.ts";

declare const game: PageGlobals["game"];
declare const Combat: PageGlobals["Combat"];

const PURCHASES = 60;
const LAST_ROUND = 5;
/** How many actions of each earlier round are played. */
const ACTIONS = 12;
const YEAR = 365 * 86_400;
const ROLLS_IN_A_YEAR = 73;
const LARGEST_CARD = 20_000;

function growthFigure(measure: string, late: Cost, early: Cost): Figure {
  const ratio = late.bytes / early.bytes;
  const sizes = `${kilobytes(late.bytes)} against ${kilobytes(early.bytes)}`;
  const result = `${ratio.toFixed(2)}× (${sizes}), ${plural(late.trips, "trip")}`;
  return { measure, result, goal: "at most 2×", met: ratio <= 2 };
}

const veteran: Play = async (table) => {
  const create = async (): Promise<string> => (await game.system.api.createActor({ type: "hero", name: "Kid" })).id;
  const give = (id: string): Promise<void> => game.system.api.giveChip(game.actors.get(id), "white");
  const newcomer = await table.prepare(click("Marshal", create));
  const early = await table.count("A chip for a new hero", click("Marshal", give, newcomer));
  const hero = await table.tab("Player1").evaluate(() => game.user.character.id);
  await table.prepare(click("Marshal", spendBounty, { hero, purchases: PURCHASES }));
  const late = await table.count(`A chip for a hero with ${PURCHASES} purchases`, click("Marshal", give, hero));
  return [growthFigure(`Giving a chip to a hero with ${PURCHASES} purchases, against a new hero`, late, early)];
};

/** Every token on the scene fights, and each of the extra's holds a hand of its own. */
async function enterFight(extra: string): Promise<void> {
  const scene = game.scenes.active;
  const flags = { "fear-and-grit": { grouped: { [extra]: false } } };
  const combat = await Combat.create({ scene: scene.id, active: true, flags });
  const entered = scene.tokens.contents.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  await combat.createEmbeddedDocuments("Combatant", entered);
}

async function playActions({ card, most }: { card: string; most: number }): Promise<void> {
  const { api } = game.system;
  for (let played = 0; played < most && !api.outcome(game.messages.get(card)).done; played++) {
    const { ok, reason } = await api.act(game.messages.get(card), "accept");
    if (!ok) throw new Error(reason);
  }
}

async function nextAmong(table: Lockstep, extras: number): Promise<Figure> {
  const deal = click("Marshal", async () => (await game.system.api.dealRound()).id);
  const round = (): Promise<number | undefined> => table.tab("Player1").evaluate(() => game.combats.contents[0]?.round);
  const next = (card: string, number: number): Promise<Cost> =>
    table.count(`Next in round ${number} with ${extras} extras`, press("Marshal", card, "accept"));
  await table.prepare(click("Marshal", enterFight, await table.prepare(click("Marshal", placeExtras, extras))));
  let card = await table.prepare(deal);
  const early = await next(card, 1);
  for (let dealt = 1; dealt < LAST_ROUND; dealt++) {
    await table.prepare(click("Marshal", playActions, { card, most: ACTIONS }));
    card = await table.prepare(deal);
  }
  const late = await next(card, LAST_ROUND);
  ensure((await round()) === LAST_ROUND, `The fight is in round ${await round()}.`);
  return growthFigure(`One Next with ${extras} extras, in round ${LAST_ROUND} against round 1`, late, early);
}

const next: Play = async (table) => {
  const few = await nextAmong(table, 6);
  await table.prepare(click("Marshal", clearStage));
  return [few, await nextAmong(table, 120)];
};

/** The hero holds a chip, so that the card has a reason to stop at each failure. */
async function layUp(seconds: number): Promise<void> {
  const hero = game.users.getName("Player1").character;
  await hero.update({ "system.wounds.leftLeg": 5 });
  await game.system.api.giveChip(hero, "white");
  await game.time.advance(seconds);
}

const rest: Play = async (table) => {
  const player = table.tab("Player1");
  await table.prepare(click("Marshal", layUp, YEAR));
  const card = await player.evaluate(() => game.messages.contents.findLast(({ type }) => type === "healing")?.id ?? "");
  const isOver = (): Promise<boolean> =>
    player.evaluate((id) => game.system.api.outcome(game.messages.get(id)).done, card);
  const clicks: Cost[] = [];
  while (!(await isOver())) {
    ensure(clicks.length <= 2 * ROLLS_IN_A_YEAR, "The rest never ends.");
    clicks.push(await table.count(`A year of rest: click ${clicks.length + 1}`, press("Player1", card, "accept")));
  }
  const { size, isUnfinished } = await player.evaluate((id) => {
    const { wounds, care } = game.user.character._source.system;
    const FIVE_DAYS = 5 * 86_400;
    return {
      size: new Blob([JSON.stringify(game.messages.get(id).toObject())]).size,
      isUnfinished: wounds.leftLeg !== 5 || game.system.api.time() - (care.leftLeg?.rested ?? 0) >= FIVE_DAYS,
    };
  }, card);
  ensure(!isUnfinished, "The leg did not go Maimed through the whole year's rolls.");
  const sent = `${plural(totalOf(clicks, "trips"), "trip")}, ${kilobytes(totalOf(clicks, "bytes"))}`;
  return [
    {
      measure: "A year of rest with a Maimed leg",
      result: `${plural(clicks.length, "click")}, a card of ${kilobytes(size)}, ${sent}`,
      goal: `1 click, and a card under ${kilobytes(LARGEST_CARD)}`,
      met: clicks.length === 1 && size < LARGEST_CARD,
    },
  ];
};

/** What must not grow heavier as play goes on. The purchases stay with their hero, so they come last. */
export const HISTORY_PLAYS = { next, rest, veteran };
