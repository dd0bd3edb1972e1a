import type { World } from "../../../rules/deadlands/core/world.ts";
import { hasStartingTraits } from "../../../rules/deadlands/sheets/actor-fields.ts";
import type { Listing } from "../../../rules/deadlands/sheets/aptitudes.ts";
import { effectRows } from "./effects.ts";
import { encounterView } from "./encounter.ts";
import { harrowedView } from "./harrowed.ts";
import { sortedItems } from "./items.ts";
import { tickViews } from "./modifiers.ts";
import { proseView } from "./prose.ts";
import { statusView } from "./status.ts";
import { adderView, traitBlocks } from "./traits.ts";
import { type ActorSource, marshalFields, vitalsView } from "./vitals.ts";
import { woundsView } from "./wounds.ts";

export function sourceOf<Own = object>(actor: Actor.Implementation): ActorSource & Own {
  return actor.system._source as unknown as ActorSource & Own;
}

/** An actor that nobody has filled in yet, whose sheet opens for editing. */
export function isBlank(actor: Actor.Implementation): boolean {
  return actor.items.size === 0 && hasStartingTraits(sourceOf(actor).traits);
}

/** What the sheets of heroes, extras and creatures all show. */
export async function characterView(actor: Actor.Implementation, world: World, listing: Listing): Promise<object> {
  const { character } = actor.system;
  const source = sourceOf(actor);
  return {
    vitals: vitalsView(character, source, world.rules),
    status: statusView(character, source.slain, actor.isOwner),
    traits: traitBlocks({ character, source, world }, listing),
    adder: adderView(),
    harrowed: harrowedView(actor, world),
    encounter: encounterView(character, world.time),
    wounds: woundsView(character, source, world.rules),
    ticks: tickViews(sortedItems(actor), character.aptitudes),
    effects: effectRows(actor),
    marshalFields: marshalFields(source),
    notes: await proseView(actor, "system.notes", source.notes),
  };
}
