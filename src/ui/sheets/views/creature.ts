import { t } from "../../../foundry/shared/text.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import { SIGHTS, type Sight } from "../../../rules/deadlands/fear/terror.ts";
import { arcaneSections } from "./arcane.ts";
import { characterView, sourceOf } from "./character.ts";
import { listField, named, textField } from "./fields.ts";
import { itemList } from "./items.ts";

export async function creatureView(actor: Actor.Implementation, world: World, editing: boolean): Promise<object> {
  const { sight, breed } = sourceOf<{ sight: Sight; breed: string }>(actor);
  const others = ["armor", "gear", "edge", "hindrance"].map((type) => itemList(type, actor, world));
  return {
    ...(await characterView(actor, world, "trained")),
    arcane: await arcaneSections(actor, world, editing),
    // A guts check keeps its TN and the creature's kind from the players, so the sheet must too.
    horror: game.user.isGM && [
      listField("system.sight", t("Sheet.Label.sight"), sight, named("Sight", SIGHTS)),
      { ...textField("system.breed", "breed", breed), placeholder: actor.name },
    ],
    lists: [
      { ...itemList("weapon", actor, world), title: t("Sheet.Items.attacks") },
      ...others.filter(({ rows }) => editing || rows.length > 0),
    ],
  };
}
