import { backgroundsFrom } from "../../../rules/deadlands/arcane/arcana.ts";
import { POWER_TYPES } from "../../../rules/deadlands/arcane/powers.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import type { ArcaneView } from "../arcane/sections.ts";

/** Null for most characters, whose sheets then never fetch the code that draws powers. */
export async function arcaneSections(
  actor: Actor.Implementation,
  world: World,
  editing: boolean,
): Promise<ArcaneView | null> {
  const items = actor.items.contents;
  if (backgroundsFrom(items).length === 0 && !items.some(({ type }) => POWER_TYPES.includes(type))) return null;
  return (await import("../arcane/sections.ts")).arcaneView(actor, world, editing);
}
