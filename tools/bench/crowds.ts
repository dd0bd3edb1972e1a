import { ensure, type Play, tripsFigure } from "./counting.ts";
import type { Figure } from "./figure.ts";
import { type Cost, click, type Lockstep } from "./lockstep/network.ts";
import { clearStage, placeExtras, press } from "./moves.ts";
import type { PageGlobals } from "./page.d.ts";

declare const game: PageGlobals["game"];

// A volley and a blast must take no more round trips for twelve than for three.

type Scene = (table: Lockstep, name: string, extra: string) => Promise<Cost[]>;

function forThreeAndTwelve(title: (count: number) => string, scene: Scene): Play {
  return async (table) => {
    const figures: Figure[] = [];
    let most: number | undefined;
    for (const count of [3, 12]) {
      await table.prepare(click("Marshal", clearStage));
      const costs = await scene(table, title(count), await table.prepare(click("Marshal", placeExtras, count)));
      most ??= costs.reduce((total, { trips }) => total + trips, 0);
      figures.push(tripsFigure(title(count), costs, most));
    }
    return figures;
  };
}

async function armGang(extra: string): Promise<void> {
  const gun = { aptitude: "shootin:pistol", damage: "2d6", rangeIncrement: 99 };
  const modifiers = { sure: { target: "shootin", value: 6 } };
  await game.actors
    .get(extra)
    .createEmbeddedDocuments("Item", [{ name: "Hogleg", type: "weapon", system: { ...gun, modifiers } }]);
}

async function fireAll(extra: string): Promise<string> {
  const gang = game.scenes.active.tokens.contents.filter(({ actorId }) => actorId === extra);
  return (await game.system.api.volley(gang, { target: game.users.getName("Player1").character })).id;
}

const volley: Scene = async (table, name, extra) => {
  await table.prepare(click("Marshal", armGang, extra));
  const fire = await table.count(`${name}: fire`, click("Marshal", fireAll, extra));
  const damage = await table.count(`${name}: damage`, press("Marshal", fire.value, "accept"));
  const [hits] = await table
    .tab("Marshal")
    .evaluate((card) => game.system.api.followOns(game.messages.get(card)).map(({ id }) => id), fire.value);
  ensure(hits !== undefined, "The volley hit nobody.");
  return [fire, damage, await table.count(`${name}: take`, press("Player1", hits ?? "", "accept"))];
};

async function issueStick(): Promise<void> {
  const system = { aptitude: "throwin:unbalanced", damage: "3d6", rangeIncrement: 5, burstRadius: 99 };
  await game.users
    .getName("Player1")
    .character.createEmbeddedDocuments("Item", [{ name: "Squib", type: "weapon", system }]);
}

async function throwStick(): Promise<string> {
  const hero = game.users.getName("Player1").character;
  const stick = hero.items.contents.findLast(({ name, _source }) => name === "Squib" && _source.system.quantity);
  return (await game.system.api.attack(hero, stick?.id ?? "", { at: { x: 0, y: 0 }, tn: 3, modifier: 9 })).id;
}

const blast: Scene = async (table, name, extra) => {
  await table.prepare(click("Marshal", issueStick));
  const thrown = await table.count(`${name}: throw`, click("Player1", throwStick));
  const landed = await table.count(`${name}: land`, press("Marshal", thrown.value, "accept"));
  const unhurt = await table
    .tab("Marshal")
    .evaluate(
      (id) =>
        game.scenes.active.tokens.contents.some(({ actorId, actor }) => actorId === id && actor.statuses.size === 0),
      extra,
    );
  ensure(!unhurt, "The blast left an extra with no icon.");
  return [thrown, landed];
};

export const CROWD_PLAYS = {
  volley: forThreeAndTwelve((count) => `A volley of ${count} at one hero: fire, damage, take the hits`, volley),
  blast: forThreeAndTwelve((count) => `A blast among ${count} extras: throw, set it off`, blast),
};
