import { HeroModel } from "../../../foundry/deadlands/models/actors.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import type { ArcaneView } from "../arcane/sections.ts";
import { arcaneSections } from "./arcane.ts";
import { careerView } from "./career.ts";
import { characterView, sourceOf } from "./character.ts";
import { rackView, type StackView } from "./chips.ts";
import { money, textField } from "./fields.ts";
import { itemList } from "./items.ts";

function rack(actor: Actor.Implementation, world: World, chosen?: string): (StackView & { open: boolean })[] | null {
  const { system, uuid, pack } = actor;
  if (!(system instanceof HeroModel)) return null;
  const stacks = rackView(uuid, pack ? system.chips : world.hand(system.purse), world);
  return stacks.map((stack) => ({ ...stack, open: stack.color === chosen && stack.uses.length > 0 }));
}

/** `chosen` is the colour of chip whose uses are on show. */
export async function heroView(
  actor: Actor.Implementation,
  world: World,
  editing: boolean,
  chosen: string | undefined,
): Promise<{ arcane: ArcaneView | null; [part: string]: unknown }> {
  const { age, cash } = sourceOf(actor);
  const lists = (...types: string[]): object[] => types.map((type) => itemList(type, actor, world));
  return {
    arcane: await arcaneSections(actor, world, editing),
    ...(await characterView(actor, world, editing ? "everything" : "rollable")),
    career: careerView(actor, editing),
    rack: rack(actor, world, chosen),
    age: textField("system.age", "age", age, "unknown"),
    cash: textField("system.cash", "cash", money(cash)),
    gear: lists("weapon", "armor", "gear"),
    perks: lists("edge", "hindrance"),
  };
}
