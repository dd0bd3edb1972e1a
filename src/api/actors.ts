import { CreatureModel } from "../foundry/deadlands/models/actors.ts";
import { isCharacter, isHero } from "../foundry/deadlands/state/actors.ts";
import { carrierUnder } from "../foundry/deadlands/state/riding.ts";
import { tableNumbers } from "../foundry/deadlands/state/settings.ts";
import { DEAD } from "../foundry/deadlands/state/statuses.ts";
import { liveWorld } from "../foundry/deadlands/state/world.ts";
import { specialStatuses } from "../foundry/shared/core-statuses.ts";
import { orThrow } from "../foundry/shared/text.ts";
import type { Wounds } from "../rules/deadlands/core/body.ts";
import type { Durability } from "../rules/deadlands/core/carrying.ts";
import { conditionsOf } from "../rules/deadlands/core/character.ts";
import { type Chips, EMPTY_HAND } from "../rules/deadlands/core/chips.ts";
import { type Dominion, dominionOf } from "../rules/deadlands/core/harrowing.ts";
import { formatTrait, TRAITS } from "../rules/deadlands/core/traits.ts";
import { type ActorSpec, readActorSpec } from "../rules/deadlands/sheets/actor-spec.ts";
import { keyed } from "../rules/shared/basics.ts";
import { refuse } from "../rules/shared/refusal.ts";
import { quote } from "../rules/shared/typed.ts";

export interface Description {
  traits: Record<string, string>;
  aptitudes: Record<string, number>;
  grit: number;
  size: number;
  pace: number;
  terror: number | null;
  bounty: number;
  wind: { value: number; max: number };
  wounds: Wounds;
  chips: Chips;
  conditions: string[];
  abilities: string[];
  dead: boolean;
  /** Only for the Harrowed. */
  dominion?: Dominion;
  /** Only for a rider: the uuid of the mount or vehicle, whose Pace is then `pace`. */
  mount?: string;
  durability?: Durability;
}

export async function createActor(spec: ActorSpec): Promise<Actor.Implementation> {
  const data = orThrow(readActorSpec(spec, tableNumbers()));
  if (!game.user.can("ACTOR_CREATE")) orThrow(refuse("mayNotCreate"));
  return orThrow(
    (await Actor.implementation.create(data as Actor.CreateData)) ?? refuse("notCreated", { name: data.name }),
  );
}

export function describe(given: Actor.Implementation): Description {
  const actor = orThrow(isCharacter(given) ? given : refuse("notActor", { value: quote(given) }));
  const { character } = actor.system;
  const { grit, size, pace, wind, wounds, dead } = character;
  const known = Object.entries(character.aptitudes).filter(([, { level }]) => level > 0);
  const carrier = carrierUnder(actor);
  return {
    grit,
    size,
    pace,
    dead,
    wind: { ...wind },
    wounds: { ...wounds },
    traits: keyed(TRAITS, (id) => formatTrait(character.traits[id])),
    aptitudes: Object.fromEntries(known.map(([key, { level }]) => [key, level])),
    terror: actor.system instanceof CreatureModel ? actor.system.terror : null,
    bounty: isHero(actor) ? actor.system.bounty : 0,
    chips: { ...(isHero(actor) ? liveWorld().hand(character.purse) : EMPTY_HAND), black: 0 },
    abilities: actor.items.filter(({ type }) => type === "ability").map(({ name }) => name),
    conditions: [
      ...conditionsOf(character),
      ...specialStatuses().filter((id) => id !== DEAD && actor.statuses.has(id)),
    ],
    ...(character.harrowed.risen && { dominion: dominionOf(character) }),
    ...(carrier && { mount: carrier.uuid, pace: carrier.system.figures.pace }),
    ...(character.durability && { durability: { ...character.durability } }),
  };
}
