import { seatOf } from "../../../rules/deadlands/core/carrying.ts";
import { mayDo } from "../../../rules/deadlands/session/deed.ts";
import { isDown } from "../../../rules/deadlands/wounds/unseating.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import type { CardMessage } from "../../shared/cards.ts";
import { anyActorAt, tokenOf, watchedScenes } from "../../shared/lookup.ts";
import { writesFor } from "../../shared/relay/relay.ts";
import { chore, orThrow, t } from "../../shared/text.ts";
import { type CharacterActor, everyCharacter, isCharacter } from "../state/actors.ts";
import { actorsOn, carriersFor, isCarrier } from "../state/riding.ts";
import { liveWorld } from "../state/world.ts";
import { inPlay } from "./core.ts";
import { doDeed } from "./session.ts";

/** The likeliest that has room. If none has, it is the one whose refusal says why. */
export function carrierMeant(rider: CharacterActor): CharacterActor | undefined {
  const [all, world] = [carriersFor(rider), liveWorld()];
  const [first] = all;
  if (first && [...game.user.targets].some(({ actor }) => actor === first)) return first;
  return all.find(({ uuid }) => mayDo({ deed: "mount", actor: rider.uuid, carrier: uuid }, world)) ?? first;
}

/** An actor with unlinked tokens stands for all of them, so it can mean only the one that is in view. */
function inPerson(given: unknown): CharacterActor {
  const actor = inPlay(given);
  if (actor.isToken || tokenOf(actor)) return actor;
  const tokens = watchedScenes(actor).flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === actor.id));
  return inPlay(orThrow(tokens.length > 1 ? refuse("whichToken", { name: actor.name }) : (tokens[0] ?? actor)));
}

export async function mount(who: unknown, what?: unknown): Promise<CardMessage> {
  const rider = inPerson(who);
  const carrier = what === undefined ? carrierMeant(rider) : inPerson(what);
  const { uuid } = orThrow(carrier ?? refuse("noMount", { name: rider.name }));
  return doDeed({ deed: "mount", actor: rider.uuid, carrier: uuid });
}

export async function dismount(who: unknown): Promise<CardMessage> {
  return doDeed({ deed: "dismount", actor: inPerson(who).uuid });
}

/** A wound's own step drops the riders. This is for any other way of going down, such as bleeding or the Marshal's mark. */
async function dropIfDown(carrier: CharacterActor): Promise<void> {
  if (!isDown(carrier.system.character) || !(await writesFor(carrier))) return;
  const world = liveWorld();
  const isLeaving = ({ uuid }: CharacterActor): boolean => world.awaiting(uuid).some(({ kind }) => kind === "lift");
  if (!actorsOn(carrier.uuid).every(isLeaving)) await doDeed({ deed: "loseMount", carrier: carrier.uuid });
}

/** Sets down those whose carrier has been deleted, and tells whoever deleted it. */
async function setDown(carrier: string, name: string, riders: CharacterActor[], user: string): Promise<void> {
  if (riders.length === 0) return;
  const names = riders.map((rider) => rider.token?.name ?? rider.name).join(", ");
  if (user === game.user.id)
    ui.notifications.warn(foundry.utils.escapeHTML(t("Riding.deleted", { mount: name, names })));
  if (await writesFor()) await doDeed({ deed: "loseMount", carrier, actors: riders.map(({ uuid }) => uuid) });
}

/** The ids of the carriers that somebody rides, and that no longer exist. */
function lostCarriers(): string[] {
  const ridden = everyCharacter().flatMap(({ system }) => seatOf(system.profile)?.from ?? []);
  return [...new Set(ridden)].filter((uuid) => !anyActorAt(uuid));
}

function setDownLost({ name }: { name: string }, user: string): void {
  for (const carrier of lostCarriers()) chore(setDown(carrier, name, actorsOn(carrier), user));
}

export function watchCarriers(): void {
  Hooks.on("updateActor", (actor) => isCharacter(actor) && isCarrier(actor) && chore(dropIfDown(actor)));
  Hooks.on("deleteActor", (actor, _options, user) => setDownLost(actor, user));
  Hooks.on("deleteScene", (scene, _options, user) => setDownLost(scene, user));
  Hooks.on("deleteToken", (token, _options, user) => {
    const { actorLink, actorId, name, parent } = token;
    const carrier = actorLink ? game.actors.get(actorId ?? "") : undefined;
    if (!carrier) return setDownLost(token, user);
    const standing = parent?.tokens.contents.map(({ actor }) => actor).filter(isCharacter) ?? [];
    // A scene that is being cleared takes the rider's token too, and they ride on to the next.
    const riders = isCarrier(carrier) ? actorsOn(carrier.uuid).filter((rider) => standing.includes(rider)) : [];
    if (!standing.some(({ uuid }) => uuid === carrier.uuid)) chore(setDown(carrier.uuid, name, riders, user));
  });
}
