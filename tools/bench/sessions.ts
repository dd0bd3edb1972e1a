import { ensure } from "./counting.ts";
import { clearStage, placeExtras, spendBounty } from "./moves.ts";
import type { BenchCard, PageGlobals } from "./page.d.ts";
import { type Seat, stopLayout } from "./seat.ts";

declare const game: PageGlobals["game"];

const EXTRAS = 3;

/** One night's play up to its last blow. The heroes take turns to be in the thick of it, and that one's id is given. */
async function playNight(night: number): Promise<string> {
  const MARSHALS_ROLLS = 4;
  const { api } = game.system;
  const posse = game.users.contents.flatMap(({ character }) => character ?? []);
  const hero = posse[night % posse.length];
  const foes = game.scenes.active.tokens.contents.filter(({ actorLink }) => !actorLink);
  const [foe] = foes;
  if (!hero || !foe) throw new Error("The world needs a posse and a foe.");
  const finish = async (card: BenchCard): Promise<void> => {
    while (!api.outcome(card).done && (await api.act(card, "accept")).ok);
    for (const next of api.followOns(card)) await finish(next);
  };
  await api.startSession();
  for (const each of posse) {
    const card = await api.roll(each, "cognition", { tn: 7 });
    const [color] = Object.entries(api.describe(each).chips).find(([, held]) => held > 0) ?? [];
    if (color) await api.act(card, color);
  }
  // A Marshal who never spent a chip would drain the pot.
  for (let rolls = 0; rolls < MARSHALS_ROLLS && Object.values(api.chips().marshal).some(Boolean); rolls++) {
    const card = await api.roll(foe.actor, "cognition", { tn: 7 });
    for (const color of ["white", "red", "blue"]) while ((await api.act(card, color)).ok);
  }
  // The worst results of a harder check would kill or age the posse.
  await finish(await api.callGuts([hero], { tn: 3 }));
  const combat = await api.startFight(foes);
  await combat.nextTurn();
  await finish(await api.attack(hero, "fists", { target: foe, tn: 3 }));
  await finish(await api.damage(hero, { amount: 6, location: "leftArm" }));
  await combat.nextRound();
  await combat.delete();
  await api.endSession();
  return hero.id;
}

/** Plays a campaign in the Marshal's tab. Nobody ever clears the chat log. */
export async function playCampaign({ page }: Seat, sessions: number): Promise<void> {
  await stopLayout(page);
  for (let night = 0; night < sessions; night++) {
    await page.evaluate(placeExtras, EXTRAS);
    const hero = await page.evaluate(playNight, night);
    await page.evaluate(spendBounty, { hero, purchases: 1 });
    await page.evaluate(clearStage);
    await page.evaluate(async () => void (await game.time.advance(7 * 86_400)));
    const { red } = await page.evaluate(() => game.system.api.chips().pot);
    ensure(Boolean(red), `The pot has no red chips after ${night + 1} game sessions.`);
  }
}

/** What the world holds, and so what each browser is sent when it joins. */
export function weighWorld({ page }: Seat): Promise<{ messages: number; chat: number; actors: number }> {
  return page.evaluate(() => {
    const weigh = (documents: { toObject(): object }[]): number =>
      new Blob([JSON.stringify(documents.map((each) => each.toObject()))]).size;
    return { messages: game.messages.size, chat: weigh(game.messages.contents), actors: weigh(game.actors.contents) };
  });
}
