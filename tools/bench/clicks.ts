import { ensure, type Play, tripsFigure } from "./counting.ts";
import { CROWD_PLAYS } from "./crowds.ts";
import type { Figure } from "./figure.ts";
import { click, type Lockstep } from "./lockstep/network.ts";
import { clearStage, placeExtras, press } from "./moves.ts";
import type { PageGlobals } from "./page.d.ts";

declare const game: PageGlobals["game"];
declare const Actor: PageGlobals["Actor"];
declare const Combat: PageGlobals["Combat"];
declare const Roll: PageGlobals["Roll"];
declare const Scene: PageGlobals["Scene"];

const CROWD = 120;
/** The milliseconds of a round trip to a distant server. */
const HOSTED = 300;

const ROLL = click("Player1", async () => (await game.system.api.roll(game.user.character, "strength", { tn: 11 })).id);

function giveChip(table: Lockstep, color: string): Promise<string> {
  const give = (given: string): Promise<void> =>
    game.system.api.giveChip(game.users.getName("Player1").character, given);
  return table.prepare(click("Marshal", give, color));
}

const roll: Play = async (table) => {
  const bareRoll = click("Player1", async () => (await new Roll("3d8").toMessage()).id);
  const { trips } = await table.count("A bare Roll#toMessage", bareRoll);
  ensure(trips === 1, `The lockstep network counts ${trips} round trips for a bare roll, so it cannot be trusted.`);
  return [tripsFigure("A roll", [await table.count("A roll", ROLL)], 1)];
};

const redChip: Play = async (table) => {
  const drawn = (): Promise<string> =>
    table.tab("Player1").evaluate(() => JSON.stringify(game.system.api.chips().marshal));
  await giveChip(table, "red");
  const before = await drawn();
  const cost = await table.count("A red chip", press("Player1", await table.prepare(ROLL), "red"));
  ensure((await drawn()) !== before, "The Marshal drew no chip.");
  return [tripsFigure("A player's red chip, with the Marshal's draw", [cost], 3)];
};

async function issueColt(): Promise<void> {
  const hero = game.users.getName("Player1").character;
  const weapons = await game.packs.get("fear-and-grit.weapons").getDocuments();
  const colt = weapons.find(({ name }) => name === "Colt Army")?.toObject();
  await hero.createEmbeddedDocuments("Item", [{ ...colt, name: "Spare Colt" }]);
}

async function shoot(extra: string): Promise<string> {
  const target = game.scenes.active.tokens.contents.find(({ actorId }) => actorId === extra);
  const options = { target, tn: 3, modifier: 2 };
  return (await game.system.api.attack(game.user.character, "Spare Colt", options)).id;
}

const shot: Play = async (table) => {
  const marshal = table.tab("Marshal");
  await table.prepare(click("Marshal", issueColt));
  const extra = await table.prepare(click("Marshal", placeExtras, 1));
  const toHit = await table.count("A shot: to hit", click("Player1", shoot, extra));
  const damage = await table.count("A shot: damage", press("Player1", toHit.value, "accept"));
  const [wound = ""] = await marshal.evaluate(
    (attack) => game.system.api.followOns(game.messages.get(attack)).map(({ id }) => id),
    toHit.value,
  );
  const apply = await table.count("A shot: apply", press("Marshal", wound, "accept"));
  const icons = await marshal.evaluate(
    (id) => game.scenes.active.tokens.contents.find(({ actorId }) => actorId === id)?.actor.statuses.size,
    extra,
  );
  ensure(Boolean(icons), "The shot left no icon on its target.");
  return [tripsFigure("A shot: to hit, damage, apply", [toHit, damage, apply], 9)];
};

/** Gives the other players a second hero each, and more, until the posse is so many. */
async function growPosse(size: number): Promise<void> {
  const players = game.users.contents.filter(({ character }) => character).slice(1);
  const copies = [...players, ...players]
    .slice(0, size - game.actors.size)
    .map(({ character }) => character.toObject());
  await Actor.createDocuments(copies);
}

async function gutsFor(table: Lockstep, size: number): Promise<Figure> {
  const name = `Guts for ${size}`;
  await table.prepare(click("Marshal", growPosse, size));
  const calling = click("Marshal", async () => (await game.system.api.callGuts(game.actors.contents, { tn: 11 })).id);
  const call = await table.count(`${name}: call`, calling);
  const costs = [
    call,
    await table.count(`${name}: one player's roll`, press("Player1", call.value, "accept")),
    await table.count(`${name}: roll the rest and reveal`, press("Marshal", call.value, "accept")),
    await table.count(`${name}: resolve`, press("Marshal", call.value, "accept")),
  ];
  const { done, shaken } = await table.tab("Marshal").evaluate((id) => {
    const { done } = game.system.api.outcome(game.messages.get(id));
    return { done, shaken: game.actors.contents.filter(({ statuses }) => statuses.size > 0).length };
  }, call.value);
  ensure(done && shaken === size, `${name} left ${shaken} heroes shaken, and the call ${done ? "over" : "open"}.`);
  return tripsFigure(`${name}: call, one player's roll, roll the rest and reveal, resolve ${size} failures`, costs, 14);
}

const guts: Play = async (table) => {
  const five = await gutsFor(table, 5);
  await table.prepare(click("Marshal", clearStage));
  return [five, await gutsFor(table, 10)];
};

const startSession: Play = async (table) => {
  const start = click("Marshal", () => game.system.api.startSession());
  const cost = await table.count("Start a game session", start);
  const empty = await table.tab("Player2").evaluate(() => {
    const hands = game.actors.contents.map((hero) => Object.values(game.system.api.describe(hero).chips));
    return hands.filter((hand) => !hand.some(Boolean)).length;
  });
  ensure(empty === 0, `${empty} heroes drew no chips.`);
  return [tripsFigure("Start a game session", [cost], 4)];
};

/** The extras fight on the active scene. The first player's hero fights on another, so that hero's cards stay open. */
async function startTwoFights(extra: string): Promise<void> {
  const scene = game.scenes.active;
  const elsewhere = await Scene.create({ name: "Elsewhere" });
  const hero = await game.users.getName("Player1").character.getTokenDocument({});
  for (const [where, tokens] of [
    [elsewhere, await elsewhere.createEmbeddedDocuments("Token", [hero.toObject()])],
    [scene, scene.tokens.contents.filter(({ actorId }) => actorId === extra)],
  ] as const) {
    const combat = await Combat.create({ scene: where.id, active: true });
    const entered = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: where.id, actorId }));
    await combat.createEmbeddedDocuments("Combatant", entered);
    await combat.startCombat();
  }
}

async function stunExtras(): Promise<void> {
  const extras = game.scenes.active.tokens.contents.filter(({ actorLink }) => !actorLink);
  await Promise.all(extras.map(({ actor }) => actor.update({ "system.conditions": [{ kind: "stunned" }] })));
}

const endEncounter: Play = async (table) => {
  const name = `End an encounter with ${CROWD} stunned extras`;
  const end = click("Marshal", () => game.system.api.endEncounter());
  const ensureStunned = async (count: number): Promise<void> => {
    const found = await table
      .tab("Marshal")
      .evaluate(() => game.scenes.active.tokens.contents.filter(({ actor }) => actor.statuses.has("stunned")).length);
    ensure(found === count, `${found} extras show as stunned, where ${count} should.`);
  };
  await table.prepare(click("Marshal", startTwoFights, await table.prepare(click("Marshal", placeExtras, CROWD))));
  await table.prepare(click("Marshal", stunExtras));
  await ensureStunned(CROWD);
  const cost = await table.count(name, end);
  await ensureStunned(0);

  await table.prepare(click("Marshal", stunExtras));
  await giveChip(table, "white");
  const chip = press("Player1", await table.prepare(ROLL), "white");
  const held = (): Promise<number | undefined> =>
    table.tab("Player1").evaluate(() => game.system.api.describe(game.user.character).chips.white);
  const { meanwhile } = await table.count(`${name}, and a player's chip`, end, { latency: HOSTED, meanwhile: chip });
  const failure = meanwhile && "error" in meanwhile ? meanwhile.error : undefined;
  ensure((await held()) === (failure ? 1 : 0), "The player's hand does not agree with how the click ended.");
  return [
    tripsFigure(name, [cost], 6),
    {
      measure: `A player's chip during that, at ${HOSTED} ms a round trip`,
      result: failure ? "fails" : "is spent",
      goal: "is spent",
      met: !failure,
    },
  ];
};

/** What players wait for on a hosted server. */
export const TRIP_PLAYS = { roll, redChip, shot, ...CROWD_PLAYS, guts, startSession, endEncounter };
