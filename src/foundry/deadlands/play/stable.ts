import { refuse } from "../../../rules/shared/refusal.ts";
import type { CardMessage } from "../../shared/cards.ts";
import { writesFor } from "../../shared/relay/relay.ts";
import { chore, orThrow, RefusedError, t } from "../../shared/text.ts";
import { type CharacterActor, type Hero, isCharacter, isHero } from "../state/actors.ts";
import { isCarrier, masterOf, stableOf } from "../state/riding.ts";
import { inPlay } from "./core.ts";
import { doDeed } from "./session.ts";

// A mount or a vehicle belongs to a hero, and so to whoever plays that hero.

/** A linked actor is one particular horse. Any other stands for a kind, of which the hero gets one. */
async function particular(given: CharacterActor, hero: Hero): Promise<CharacterActor> {
  if (!given.pack && !given.isToken && given.prototypeToken.actorLink) return given;
  const plain = t("Riding.named", { name: hero.name, mount: given.name });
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
