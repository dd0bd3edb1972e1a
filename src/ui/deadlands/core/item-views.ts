import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { t } from "../../../foundry/shared/text.ts";
import { concentrationsOf } from "../../../rules/deadlands/core/aptitudes.ts";
import { roundsIn } from "../../../rules/deadlands/core/arms.ts";
import { TRACKS } from "../../../rules/deadlands/core/body.ts";
import { type Field, money, tickField } from "../../shared/fields.ts";
import { effectLabels } from "./modifier-views.ts";
import { type RollView, rollView } from "./roll-views.ts";
import type { ItemSystems, SheetItem, Subject } from "./subject.ts";

interface Particulars {
  facts: (string | false)[];
  roll?: RollView & { label: string };
  /** What a power does, in its own words. */
  about?: string;
  worn?: Field;
  /** Present while a gun has room for more. */
  reload?: { speedLoads: boolean };
}

function fact(key: string, value: string | number | null): string | false {
  return Boolean(value) && t(`Sheet.Fact.${key}`, { value: value ?? "" });
}

export function weaponFacts(weapon: ItemSystems["weapon"]): Particulars["facts"] {
  const { shots, rateOfFire } = weapon;
  return [
    fact("damage", weapon.damage),
    weapon.calibre,
    fact("shots", shots.max && `${shots.value}/${shots.max}`),
    fact("range", weapon.rangeIncrement),
    rateOfFire > 1 && fact("rateOfFire", rateOfFire),
    fact("defensiveBonus", weapon.defensiveBonus),
    weapon.supernatural && t("Sheet.Label.supernatural"),
  ];
}

function particulars({ id, type, system }: SheetItem, { character, world, about }: Subject): Particulars {
  if (type === "weapon" || type === "gizmo") {
    const label = labelOf(system.aptitude, character.aptitudes[system.aptitude]?.name);
    const speedLoads = concentrationsOf("speedLoad", character.aptitudes).length > 0;
    return {
      facts: weaponFacts(system),
      roll: { ...rollView(character, system.aptitude, world), label },
      ...(system.shots.value < system.shots.max && { reload: { speedLoads } }),
    };
  }
  if (type === "armor") {
    const covered = TRACKS.filter((track) => system.covers[track]).map((track) => t(`Track.${track}`));
    return {
      facts: [fact("armor", system.armor), fact("lightArmor", system.lightArmor), covered.join(", ")],
      worn: tickField(`items.${id}.system.worn`, t("Sheet.Label.worn"), system.worn),
    };
  }
  if (type === "harrowedPower")
    return { facts: [fact("powerLevel", system.level), system.duration], about: about({ system }) };
  if (type === "coup")
    return { facts: [fact("coupSource", system.source), fact("taint", system.taint)], about: about({ system }) };
  if (type === "gear") {
    const rounds = system.shots.max > 0 && t("Sheet.Fact.rounds", { value: roundsIn(system) });
    return { facts: [rounds, fact("price", system.price && money(system.price))] };
  }
  return {
    facts: "points" in system ? [Boolean(system.points) && t("Sheet.Fact.points", { count: system.points })] : [],
  };
}

const itemRow = (item: SheetItem, subject: Subject) => {
  const { facts, ...controls } = particulars(item, subject);
  const count = "quantity" in item.system ? item.system.quantity : 1;
  const name = count === 1 ? item.name : t("Sheet.Times", { name: item.name, count });
  const effects = effectLabels(item, subject.character.aptitudes);
  return { id: item.id, img: item.img, ...controls, name, facts: [...facts, ...effects].filter(Boolean) };
};

export const itemList = (type: keyof ItemSystems, subject: Subject) => {
  const items = subject.items.filter((item) => (type === "weapon" ? item.attacks : item.type === type));
  return {
    type,
    title: t(`Sheet.Items.${type}`),
    add: t(`Sheet.AddItem.${type}`),
    fists: type === "weapon" && subject.character.kind !== "creature",
    rows: items.map((item) => itemRow(item, subject)),
  };
};
