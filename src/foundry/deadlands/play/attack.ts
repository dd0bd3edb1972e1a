import type { BlastSpec } from "../../../rules/deadlands/attack/blast.ts";
import type { GivenOptions } from "../../../rules/deadlands/attack/options.ts";
import type { AttackSpec } from "../../../rules/deadlands/attack/plan.ts";
import { shotsOf, shotsOfBoth } from "../../../rules/deadlands/attack/shots.ts";
import { FISTS, type Weapon } from "../../../rules/deadlands/core/arms.ts";
import type { WoundSpec } from "../../../rules/deadlands/wounds/wound.ts";
import { type Refusal, refuse } from "../../../rules/shared/refusal.ts";
import { fold, quote } from "../../../rules/shared/typed.ts";
import { legacyOf } from "../../../table/past.ts";
import { newQueue } from "../../../table/queue.ts";
import { mayBeWaived, openInTurn } from "../../../table/sequences.ts";
import { type CardMessage, cardOf, isCardMessage } from "../../shared/cards.ts";
import { writesFor } from "../../shared/relay/relay.ts";
import { SENDER } from "../../shared/sender.ts";
import { SYSTEM_ID } from "../../shared/system.ts";
import { chore, orThrow } from "../../shared/text.ts";
import { type CharacterActor, isCharacter } from "../state/actors.ts";
import { yardsBetween } from "../state/distance.ts";
import { currentScene } from "../state/fear.ts";
import { pointFrom } from "../state/ground.ts";
import { armsOf } from "../state/items.ts";
import { TABLE } from "../state/store.ts";
import { liveWorld } from "../state/world.ts";
import { asChosen, inPlay, openCard, toOwners } from "./core.ts";

type TokenDoc = TokenDocument.Implementation;

export interface Target {
  actor: CharacterActor;
  token: TokenDoc | undefined;
}

/** An actor's token on a scene. Of several, a selected one counts. */
function tokenOn(scene: Scene.Implementation | null | undefined, actor: CharacterActor): TokenDoc | undefined {
  const tokens = scene?.tokens.filter((token) => token.actor?.uuid === actor.uuid) ?? [];
  return tokens.find((token) => token.object?.controlled) ?? tokens[0];
}

/** Takes an actor, a token or a token's document. */
export function targetFrom(given: unknown): Target {
  const actor = inPlay(given);
  const document = isCharacter(given) ? undefined : ((given as { document?: unknown }).document ?? given);
  return {
    actor,
    token: document instanceof TokenDocument ? document : (actor.token ?? tokenOn(currentScene(), actor)),
  };
}

/** The distance by the scene's own grid, or undefined unless both have a token on one scene. */
export function yardsTo(target: Target | undefined, attacker: CharacterActor): number | undefined {
  const to = target?.token;
  const from = tokenOn(to?.parent, attacker);
  return to && from && yardsBetween(from, to);
}

interface AttackRequest extends GivenOptions {
  /** One actor or token, several, or null for nobody. By default, the user's targets. */
  target?: unknown;
  /** For an explosive, a point on the scene in pixels. It then needs no target. */
  at?: unknown;
  /** A gun for the other hand, which is fired too. */
  second?: unknown;
}

/** Takes an Item, its id or its name. "fists" is bare hands. */
export function weaponFrom(actor: CharacterActor, given: unknown): Weapon {
  const key = given instanceof Item ? given.uuid : given;
  const isMeant = ({ id, name }: Weapon): boolean =>
    typeof key === "string" && (id === key || id.endsWith(`.Item.${key}`) || fold(name) === fold(key));
  const found = armsOf(actor).weapons.find(isMeant) ?? (fold(String(key)) === "fists" ? FISTS : undefined);
  return orThrow(
    found ?? refuse("notWeapon", { name: actor.name, value: quote(given instanceof Item ? given.name : given) }),
  );
}

/** A user who has their own token targeted as well means the others, unless all are in a burst. */
export function targetsFor(actor: CharacterActor, weapon: Weapon, given?: unknown): Target[] {
  if (given !== undefined) return given === null ? [] : [given].flat().map(targetFrom);
  const chosen = [...game.user.targets].filter(({ actor }) => isCharacter(actor)).map(targetFrom);
  return chosen.filter((target) => weapon.burstRadius !== null || target.actor.uuid !== actor.uuid);
}

function measured(targets: readonly Target[], actor: CharacterActor): { id: string; yards?: number }[] {
  return targets.map((target) => ({ id: target.actor.uuid, yards: yardsTo(target, actor) }));
}

/** The rolls of one action, with each target's distance as the scene measures it. */
export function shotsAt(
  actor: CharacterActor,
  weapon: Weapon,
  targets: readonly Target[],
  options: GivenOptions,
): AttackSpec[] | Refusal {
  return shotsOf(actor.uuid, weapon, measured(targets, actor), options);
}

/** Posts a card for each roll of an action, and gives the first. */
async function fire(
  actor: CharacterActor,
  type: "attack" | "blast",
  shots: BlastSpec[] | Refusal,
): Promise<CardMessage> {
  const first = await openInTurn(TABLE, orThrow(shots), (shot) => openCard(type, shot, asChosen(actor)));
  return orThrow(first ?? refuse("notOffered"));
}

export async function attackWith(who: unknown, item: unknown, request?: AttackRequest): Promise<CardMessage> {
  const { target, at: point, second, ...options } = request ?? {};
  const actor = inPlay(who);
  const weapon = weaponFrom(actor, item);
  if (point !== undefined) {
    const { at, yards } = pointFrom(point, actor, currentScene());
    const shots = orThrow(shotsAt(actor, weapon, [], { ...options, distance: options.distance ?? yards }));
    return fire(
      actor,
      "blast",
      shots.map((shot) => ({ ...shot, at })),
    );
  }
  const targets = targetsFor(actor, weapon, target);
  if (second === undefined)
    return fire(actor, weapon.burstRadius ? "blast" : "attack", shotsAt(actor, weapon, targets, options));
  const pair = [weapon, weaponFrom(actor, second)] as const;
  return fire(actor, "attack", shotsOfBoth(actor.uuid, pair, measured(targets, actor), options, liveWorld()));
}

export async function reloadWeapon(who: unknown, item: unknown, options?: { method?: string }): Promise<CardMessage> {
  const actor = inPlay(who);
  const spec = { actor: actor.uuid, weapon: weaponFrom(actor, item).id, method: options?.method };
  return openCard("reload", spec, asChosen(actor));
}

export async function recoverFromStun(who: unknown): Promise<CardMessage> {
  const actor = inPlay(who);
  return openCard("recovery", { actor: actor.uuid }, asChosen(actor));
}

export async function dealDamage(who: unknown, hit: Omit<WoundSpec, "actor">): Promise<CardMessage> {
  const actor = inPlay(who);
  const { amount, dice, armored, location, brawling, supernatural, tags, cause, routine } = hit;
  const spec = { actor: actor.uuid, amount, dice, armored, location, brawling, supernatural, tags, cause, routine };
  return openCard("wound", spec, toOwners(actor));
}

export function isWaiving(): boolean {
  return game.settings.get(SYSTEM_ID, "autoApplyHits");
}

/** Applies each hit on the Marshal's characters as it arrives, if the Marshal has waived the click. */
export function applyWaivedHits(): void {
  // One at a time, since the dice for a second bullet depend on what the first did.
  const inOrder = newQueue();
  Hooks.on("createChatMessage", (message) => {
    if (!game.user.isGM || !isCardMessage(message) || !isWaiving()) return;
    // A hit that an amendment has dealt again is pressed by that amendment, with the dice that it had.
    const isRedone = legacyOf(TABLE, cardOf(message))?.past.done === true;
    const isDue = async (): Promise<boolean> => !isRedone && mayBeWaived(TABLE, cardOf(message)) && writesFor();
    const click = { card: message.id, input: { action: "accept" } };
    chore(inOrder(async () => (await isDue()) && SENDER.send([click], true)));
  });
}
