import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { ArmorModel, GearModel, PerkModel, WeaponModel } from "../../../foundry/deadlands/models/items.ts";
import { CoupModel, HarrowedPowerModel } from "../../../foundry/deadlands/models/powers.ts";
import { weaponOf } from "../../../foundry/deadlands/state/items.ts";
import { t } from "../../../foundry/shared/text.ts";
import { concentrationsOf } from "../../../rules/deadlands/core/aptitudes.ts";
import { roundsIn } from "../../../rules/deadlands/core/arms.ts";
import { TRACKS } from "../../../rules/deadlands/core/body.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";
import type { Modifying } from "../../../rules/deadlands/core/modifiers.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import { type Field, money, tickField } from "./fields.ts";
import { effectLabels } from "./modifiers.ts";
import { aboutText } from "./prose.ts";
import { type RollView, rollView } from "./rolls.ts";

interface Particulars {
  facts: (string | false)[];
  roll?: RollView & { label: string };
  /** What a power does, in its own words. */
  about?: string;
  worn?: Field;
  /** Present while a gun has room for more. */
  reload?: { speedLoads: boolean };
}

interface ItemRow extends Particulars {
  id: string;
  name: string;
  img: string;
}

export interface ItemList {
  type: string;
  title: string;
  add: string;
  fists: boolean;
  rows: ItemRow[];
}

export function sortedItems(actor: Actor.Implementation): Item.Implementation[] {
  return actor.system.wakingItems.toSorted((a, b) => a.sort - b.sort);
}

function fact(key: string, value: string | number | null): string | false {
  return Boolean(value) && t(`Sheet.Fact.${key}`, { value: value ?? "" });
}

export function weaponFacts({
  damage,
  calibre,
  rangeIncrement,
  rateOfFire,
  shots,
  defensiveBonus,
  supernatural,
}: WeaponModel): Particulars["facts"] {
  return [
    fact("damage", damage),
    calibre,
    fact("shots", shots.max && `${shots.value}/${shots.max}`),
    fact("range", rangeIncrement),
    rateOfFire > 1 && fact("rateOfFire", rateOfFire),
    fact("defensiveBonus", defensiveBonus),
    supernatural && t("Sheet.Label.supernatural"),
  ];
}

function particulars({ id, system }: Item.Implementation, character: Character, world: World): Particulars {
  if (system instanceof WeaponModel) {
    const label = labelOf(system.aptitude, character.aptitudes[system.aptitude]?.name);
    const speedLoads = concentrationsOf("speedLoad", character.aptitudes).length > 0;
    return {
      facts: weaponFacts(system),
      roll: { ...rollView(character, system.aptitude, world), label },
      ...(system.shots.value < system.shots.max && { reload: { speedLoads } }),
    };
  }
  if (system instanceof ArmorModel) {
    const covered = TRACKS.filter((track) => system.covers[track]).map((track) => t(`Track.${track}`));
    return {
      facts: [fact("armor", system.armor), fact("lightArmor", system.lightArmor), covered.join(", ")],
      worn: tickField(`items.${id}.system.worn`, t("Sheet.Label.worn"), system.worn),
    };
  }
  if (system instanceof HarrowedPowerModel)
    return { facts: [fact("powerLevel", system.level), system.duration], about: aboutText({ system }) };
  if (system instanceof CoupModel)
    return { facts: [fact("coupSource", system.source), fact("taint", system.taint)], about: aboutText({ system }) };
  if (system instanceof GearModel) {
    const rounds = system.shots.max > 0 && t("Sheet.Fact.rounds", { value: roundsIn(system) });
    return { facts: [rounds, fact("price", system.price && money(system.price))] };
  }
  return { facts: system instanceof PerkModel ? [fact(system.points === 1 ? "point" : "points", system.points)] : [] };
}

function itemRow(item: Item.Implementation, character: Character, world: World): ItemRow {
  const { facts, ...controls } = particulars(item, character, world);
  const count = "quantity" in item.system ? Number(item.system.quantity) : 1;
  const effects = effectLabels(item as Modifying, character.aptitudes);
  return {
    ...{ id: item.id ?? "", img: item.img ?? "", ...controls },
    name: count === 1 ? item.name : t("Sheet.Times", { name: item.name, count }),
    facts: [...facts, ...effects].filter(Boolean),
  };
}

export function itemList(type: string, actor: Actor.Implementation, world: World): ItemList {
  const { character } = actor.system;
  const items = sortedItems(actor).filter((item) => (type === "weapon" ? weaponOf(item) : item.type === type));
  return {
    type,
    title: t(`Sheet.Items.${type}`),
    add: t(`Sheet.AddItem.${type}`),
    fists: type === "weapon" && character.kind !== "creature",
    rows: items.map((item) => itemRow(item, character, world)),
  };
}
