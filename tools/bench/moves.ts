import { type Click, click, type Lockstep, type User } from "./lockstep/network.ts";
import type { PageGlobals } from "./page.d.ts";

declare const game: PageGlobals["game"];
declare const CONFIG: PageGlobals["CONFIG"];
declare const foundry: PageGlobals["foundry"];

// The small pieces of play that the counted scenes share.

/** Presses a button on a card, and fails if it is refused. */
export function press(user: User, card: string, input: string): Click {
  const script = async (given: { card: string; input: string }): Promise<void> => {
    const { ok, reason } = await game.system.api.act(game.messages.get(given.card), given.input);
    if (!ok) throw new Error(reason);
  };
  return click(user, script, { card, input });
}

/** Makes every die show a little under half of its sides, such as 3 on a d6, so that any world plays a scene alike. */
export async function loadDice(table: Lockstep): Promise<void> {
  for (const user of ["Marshal", "Player1"] as const) {
    await table.tab(user).evaluate(() => {
      CONFIG.Dice.randomUniform = () => 0.55;
    });
  }
}

/** Puts so many unlinked tokens of a new extra on the scene, and gives the extra's id. */
export async function placeExtras(count: number): Promise<string> {
  const extra = await game.system.api.createActor({ type: "extra", name: "Outlaw", aptitudes: { fightin: 1 } });
  const spots = Array.from({ length: count }, (_, index) => ({
    x: (index % 12) * 100,
    y: Math.floor(index / 12) * 40,
  }));
  const placed = await Promise.all(spots.map((spot) => extra.getTokenDocument(spot)));
  await game.scenes.active.createEmbeddedDocuments(
    "Token",
    placed.map((token) => token.toObject()),
  );
  return extra.id;
}

/** Ends every fight and the encounter, and leaves the posse alone in the world, well and without chips. */
export async function clearStage(): Promise<void> {
  for (const combat of game.combats.contents) await combat.delete();
  const scene = game.scenes.active;
  const posse = game.users.contents.flatMap(({ character }) => character ?? []);
  const strangers = scene.tokens.contents.filter(({ actor }) => !posse.includes(actor));
  await scene.deleteEmbeddedDocuments(
    "Token",
    strangers.map(({ id }) => id),
  );
  for (const other of game.scenes.contents) if (other !== scene) await other.delete();
  await game.system.api.endEncounter();
  for (const actor of game.actors.contents) if (!posse.includes(actor)) await actor.delete();
  const wounds = { head: 0, guts: 0, leftArm: 0, rightArm: 0, leftLeg: 0, rightLeg: 0 };
  const system = { wounds, conditions: [], wind: { value: null }, chips: { white: 0, red: 0, blue: 0 } };
  await Promise.all(posse.map((hero) => hero.update({ system })));
}

/** Awards a hero Bounty, and spends it in their window on the cheapest Aptitude each time. */
export async function spendBounty({ hero: id, purchases }: { hero: string; purchases: number }): Promise<void> {
  const [POLL, MOST_POLLS, DEAREST] = [20, 3000, 20];
  const hero = game.actors.get(id);
  const bounty = (): number => game.system.api.describe(hero).bounty;
  const until = async <T>(find: () => T | false | null | undefined): Promise<T> => {
    for (let polls = 0; polls < MOST_POLLS; polls++) {
      const found = find();
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, POLL));
    }
    throw new Error(`Bounty could not be spent: ${find}`);
  };
  await hero.update({ "system.bounty": purchases * DEAREST });
  await hero.sheet.render({ force: true });
  hero.sheet.element.querySelector<HTMLElement>('[data-action="spendBounty"]')?.click();
  const isShop = ({ element }: { element?: HTMLElement }): boolean => Boolean(element?.matches(".fg-advancement"));
  const shop = await until(() => [...foundry.applications.instances.values()].find(isShop));
  await hero.sheet.close({ animate: false });
  const cheapest = (): HTMLElement | undefined =>
    [...shop.element.querySelectorAll<HTMLElement>('[data-buy="aptitude"]:not(.fg-offer--barred)')]
      .toSorted((a, b) => Number(a.dataset.price) - Number(b.dataset.price))
      .at(0);
  for (let made = 0; made < purchases; made++) {
    const [offer, before] = [await until(cheapest), bounty()];
    offer.click();
    await until(() => bounty() < before);
    await shop.render();
  }
  await shop.close({ animate: false });
}
