import { belongingsOf } from "../../../rules/deadlands/core/world.ts";
import { areNamesakes, type Named } from "../../../rules/shared/names.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { newQueue } from "../../../table/queue.ts";
import type { CardMessage } from "../../shared/cards.ts";
import { writesFor } from "../../shared/relay/relay.ts";
import { chore, orThrow, RefusedError, t } from "../../shared/text.ts";
import { type CharacterActor, type Hero, isCharacter, isHero } from "../state/actors.ts";
import { isCarrier, masterOf, stableOf } from "../state/riding.ts";
import { liveWorld } from "../state/world.ts";
import { inPlay } from "./core.ts";
import { doDeed } from "./session.ts";

// A mount or a vehicle belongs to a hero, and so to whoever plays that hero.

const inOrder = newQueue();

/** A linked actor is one particular horse. Any other stands for a kind, of which the hero gets one. */
async function particular(given: CharacterActor, hero: Hero): Promise<CharacterActor> {
  if (!given.pack && !given.isToken && given.prototypeToken.actorLink) return given;
  const plain = t("Riding.named", { name: hero.name, mount: given.name });
  // An Undo leaves the animal behind with no master.
  const stray = game.actors.getName(plain);
  if (isCharacter(stray) && isCarrier(stray) && !masterOf(stray) && !stray.system.figures.dead) return stray;
  let name = plain;
  for (let count = 2; game.actors.getName(name); count++) name = `${plain} (${count})`;
  const { type, img, system, items, effects, prototypeToken } = given.toObject();
  const token = {
    name,
    actorLink: true,
    appendNumber: false,
    disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY,
    displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
  };
  const data = { name, type, img, system, items, effects, prototypeToken: { ...prototypeToken, ...token } };
  const made = await Actor.implementation.create(foundry.utils.mergeObject(data, { "system.ride.master": "" }));
  return inPlay(orThrow(made ?? refuse("notCreated", { name })));
}

/** `what` may be in a compendium. With null for the hero, it is taken from whoever has it. */
export async function giveMount(what: unknown, whom: unknown): Promise<CardMessage> {
  if (!game.user.isGM) throw new RefusedError(refuse("marshalOnly"));
  if (whom === null) return doDeed({ deed: "giveMount", carrier: inPlay(what).uuid, master: "" });
  const [given, hero] = [isCharacter(what) && what.pack ? what : inPlay(what), inPlay(whom)];
  if (!isCarrier(given)) throw new RefusedError(refuse("notMount", { name: given.name }));
  if (!isHero(hero)) throw new RefusedError(refuse("mountsForHeroes", { name: hero.name }));
  const { uuid } = await particular(given, hero);
  return doDeed({ deed: "giveMount", carrier: uuid, master: hero.system.keeper.uuid });
}

async function mountCalled(item: Named): Promise<unknown> {
  const packs = game.packs.filter(({ metadata }) => metadata.type === "Actor");
  const isIt = (entry: Partial<Named>): boolean => areNamesakes({ ...entry, name: entry.name ?? "" }, item);
  const entry = packs.flatMap(({ index }) => index.contents).find(isIt);
  return (
    game.actors.find((actor) => isCarrier(actor) && isIt(actor)) ?? (entry?.uuid ? fromUuid(entry.uuid) : undefined)
  );
}

/** Swaps a horse that a hero has bought, which is gear, for one that they can ride. Clicks take turns. */
export function leadOut(whom: unknown): Promise<CardMessage> {
  return inOrder(async () => {
    const hero = inPlay(whom);
    const { item } = orThrow(
      belongingsOf(hero.uuid, liveWorld()).find(({ item }) => item.system.mount) ??
        refuse("goodsGone", { name: hero.name }),
    );
    const card = await giveMount(
      orThrow((await mountCalled(item)) ?? refuse("noSuchMount", { name: item.name })),
      hero,
    );
    const quantity = (item.system.quantity ?? 1) - 1;
    const spent = hero.items.get(item._id);
    await (quantity > 0 ? spent?.update({ system: { quantity } }) : spent?.delete());
    return card;
  });
}

/** Makes a hero's players the owners of a carrier, and no other players. */
async function shareOwners(carrier: CharacterActor): Promise<void> {
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const master = masterOf(carrier);
  const changes = game.users
    .filter((user) => !user.isGM)
    .flatMap((user) => {
      const isDue = master?.testUserPermission(user, "OWNER") ?? false;
      return isDue === carrier.testUserPermission(user, "OWNER") ? [] : [[user.id, isDue ? OWNER : NONE] as const];
    });
  if (changes.length > 0 && (await writesFor())) await carrier.update({ ownership: Object.fromEntries(changes) });
}

/** Ownership follows the stored master, so that it follows an Undo too, and a hero's change of player. */
export function watchMasters(): void {
  if (!game.user.isGM) return;
  Hooks.on("createActor", (actor) => isCharacter(actor) && masterOf(actor) && chore(shareOwners(actor)));
  Hooks.on("updateActor", (actor, changed) => {
    if (!isCharacter(actor)) return;
    if (foundry.utils.hasProperty(changed, "system.ride.master")) chore(shareOwners(actor));
    // An update that replaces the whole field may put an operator before its key.
    if (Object.keys(changed).some((key) => key.endsWith("ownership")))
      for (const carrier of stableOf(actor)) chore(shareOwners(carrier));
  });
}
