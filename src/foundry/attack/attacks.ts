import { rollsFor } from "../../rules/deadlands/attack/firing.ts";
import { type GivenOptions, readOptions } from "../../rules/deadlands/attack/options.ts";
import type { AttackSpec } from "../../rules/deadlands/attack/plan.ts";
import { FISTS, type Weapon } from "../../rules/deadlands/core/arms.ts";
import { refuse } from "../../rules/shared/refusal.ts";
import { fold, quote } from "../../rules/shared/typed.ts";
import type { CharacterActor } from "../actors.ts";
import { armsOf } from "../arms.ts";
import { type CardMessage, playedOn } from "../cards.ts";
import { asChosen, inPlay } from "../play/address.ts";
import { openCard } from "../play/open.ts";
import { orThrow } from "../refusals.ts";
import { chosenTargets, type Target, targetFrom, yardsTo } from "./targets.ts";

export interface AttackRequest extends GivenOptions {
  /** One actor or token, several, or null for nobody. By default, the user's targets. */
  target?: unknown;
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
  return chosenTargets().filter((target) => weapon.burstRadius !== null || target.actor.uuid !== actor.uuid);
}

/** One roll of an action. The shots of an action go round the targets in turn. */
export function shotAt(
  actor: CharacterActor,
  weapon: Weapon,
  targets: readonly Target[],
  options: GivenOptions,
  fired = 0,
): AttackSpec {
  const aimed = weapon.burstRadius === null && targets.length > 0 ? targets.slice(fired % targets.length) : targets;
  const distance = options.distance ?? yardsTo(aimed[0], actor);
  return {
    actor: actor.uuid,
    weapon: weapon.id,
    targets: aimed.map((target) => target.actor.uuid),
    options: { ...options, distance },
    fired,
  };
}

function cameOff(card: CardMessage): boolean {
  const { type, state } = playedOn(card);
  return type === "attack" && state.phase === "attack";
}

/** Posts a card for each roll of the action, and gives the first. A failed draw or a malfunction ends the action. */
export async function attackAt(
  actor: CharacterActor,
  weapon: Weapon,
  targets: readonly Target[],
  options: GivenOptions,
): Promise<CardMessage> {
  const rolls = rollsFor(orThrow(readOptions(options)));
  const shoot = (fired: number): Promise<CardMessage> =>
    openCard("attack", shotAt(actor, weapon, targets, options, fired), asChosen(actor));
  const first = await shoot(0);
  for (let fired = 1, last = first; fired < rolls && cameOff(last); fired++) last = await shoot(fired);
  return first;
}

export async function attackWith(who: unknown, item: unknown, request?: AttackRequest): Promise<CardMessage> {
  const { target, ...options } = request ?? {};
  const actor = inPlay(who);
  const weapon = weaponFrom(actor, item);
  return attackAt(actor, weapon, targetsFor(actor, weapon, target), options);
}

export async function reloadWeapon(who: unknown, item: unknown, options?: { method?: string }): Promise<CardMessage> {
  const actor = inPlay(who);
  return openCard(
    "reload",
    { actor: actor.uuid, weapon: weaponFrom(actor, item).id, method: options?.method },
    asChosen(actor),
  );
}

export async function recoverFromStun(who: unknown): Promise<CardMessage> {
  const actor = inPlay(who);
  return openCard("recovery", { actor: actor.uuid }, asChosen(actor));
}
