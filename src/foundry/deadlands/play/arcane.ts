import { flawInAbility } from "../../../rules/deadlands/arcane/ability.ts";
import { flawIn, isAbility, type Usable } from "../../../rules/deadlands/arcane/powers.ts";
import { cardsToReady } from "../../../rules/deadlands/arcane/speed.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { fold, quote } from "../../../rules/shared/typed.ts";
import type { CardMessage } from "../../shared/cards.ts";
import { orThrow } from "../../shared/text.ts";
import { type CharacterActor, targetedActors } from "../state/actors.ts";
import { currentScene } from "../state/fear.ts";
import { pointFrom } from "../state/ground.ts";
import { arcanaOf } from "../state/items.ts";
import { liveWorld } from "../state/world.ts";
import { attackWith } from "./attack.ts";
import { asChosen, inPlay, openCard, toOwners } from "./core.ts";
import { doDeed } from "./session.ts";

export interface CastOptions {
  /** One actor or token, several, or null for nobody yet. By default, the user's targets. */
  target?: unknown;
  /** For a power that covers an area, a point on the scene in pixels. It then needs no target. */
  at?: unknown;
  modifier?: number | string;
  /** The ritual that pays for a favor. */
  ritual?: string;
  /** The chip that pays for a knack. By default, the cheapest that it has a use for. */
  color?: string;
  /** How much of a gizmo's fuel to burn. By default, 1. */
  fuel?: number | string;
}

const GIZMO_CARDS = { idea: "blueprint", designed: "construction", built: "gizmo" } as const;

/** Takes an Item, its id or its name. */
export function powerFrom(actor: CharacterActor, given: unknown): Usable {
  const key = given instanceof Item ? given.uuid : given;
  const isMeant = ({ id, name }: Usable): boolean =>
    typeof key === "string" && (id === key || id.endsWith(`.Item.${key}`) || fold(name) === fold(key));
  const value = quote(given instanceof Item ? given.name : given);
  const { powers, abilities } = arcanaOf(actor);
  return orThrow([...powers, ...abilities].find(isMeant) ?? refuse("noSuchPower", { name: actor.name, value }));
}

/** Whether this Action Card must go on readying it. One that could not be used anyway says why at once. */
export function isUnready(actor: CharacterActor, power: Usable): boolean {
  const { character } = actor.system;
  const isUse = power.type !== "knack" && (power.type !== "gizmo" || power.stage === "built");
  const flaw = isAbility(power) ? flawInAbility(power, character) : flawIn(power);
  return isUse && !flaw && cardsToReady(character, power, liveWorld()) > 0;
}

/** Uses a power or an ability, readies one that is slow, or takes a gizmo through its next stage. */
export async function cast(who: unknown, item: unknown, options?: CastOptions): Promise<CardMessage> {
  const { target, at, modifier, ritual, color, fuel } = options ?? {};
  const actor = inPlay(who);
  const power = powerFrom(actor, item);
  if (power.type === "gizmo" && power.armed && power.stage === "built") {
    return attackWith(actor, power.id, { target, at, ...(modifier !== undefined && { modifier }) });
  }
  if (isUnready(actor, power)) return doDeed({ deed: "ready", actor: actor.uuid, power: power.id });
  const aimed = target === undefined ? targetedActors() : [target ?? []].flat().map(inPlay);
  const spec = {
    actor: actor.uuid,
    power: power.id,
    targets: aimed.map(({ uuid }) => uuid),
    spot: at === undefined ? undefined : pointFrom(at, actor, currentScene()).at,
    modifier,
    ritual,
    color,
    fuel,
  };
  if (isAbility(power)) return openCard(power.type === "knack" ? "knack" : "ability", spec, asChosen(actor));
  return openCard(power.type === "gizmo" ? GIZMO_CARDS[power.stage] : power.type, spec, asChosen(actor));
}

/** A ritual with no favor named, for the guardian spirit's store. */
export async function performRitual(who: unknown, ritual: string, options?: CastOptions): Promise<CardMessage> {
  const actor = inPlay(who);
  return openCard("favor", { actor: actor.uuid, ritual, modifier: options?.modifier }, asChosen(actor));
}

export async function protect(who: unknown, against: unknown, options?: CastOptions): Promise<CardMessage> {
  const actor = inPlay(who);
  const spec = { actor: actor.uuid, target: inPlay(against).uuid, modifier: options?.modifier };
  return openCard("protection", spec, toOwners(actor, inPlay(against)));
}

export async function atone(who: unknown, sin: string): Promise<CardMessage> {
  const actor = inPlay(who);
  return openCard("sin", { actor: actor.uuid, sin }, toOwners(actor));
}
