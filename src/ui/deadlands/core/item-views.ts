import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { refusalText, t } from "../../../foundry/shared/text.ts";
import { flawInAbility } from "../../../rules/deadlands/arcane/ability.ts";
import { usesOf } from "../../../rules/deadlands/arcane/powers.ts";
import { roomIn } from "../../../rules/deadlands/attack/firing.ts";
import { concentrationsOf } from "../../../rules/deadlands/core/aptitudes.ts";
import { roundsIn, specialRounds, type Weapon } from "../../../rules/deadlands/core/arms.ts";
import { TRACKS } from "../../../rules/deadlands/core/body.ts";
import { isHeld } from "../../../rules/deadlands/core/chips.ts";
import { tagsIn } from "../../../rules/deadlands/core/tags.ts";
import { firstFlaw } from "../../../rules/deadlands/happenings/flaws.ts";
import { happeningsOf, holderOf } from "../../../rules/deadlands/happenings/items.ts";
import { missingWeapon } from "../../../rules/deadlands/happenings/riders.ts";
import { tagsOn } from "../../../rules/deadlands/sheets/item-fields.ts";
import { isPortable } from "../../../rules/deadlands/trade/holdings.ts";
import { money } from "../../../rules/shared/money.ts";
import type { Refusal } from "../../../rules/shared/refusal.ts";
import { type Field, tickField } from "../../shared/fields.ts";
import { awardsView } from "./chip-views.ts";
import { itemSentence, tagLabel } from "./happening-words.ts";
import { manoeuvresOf } from "./manoeuvres.ts";
import { effectLabels } from "./modifier-views.ts";
import { type RollView, rollView } from "./roll-views.ts";
import type { ItemSystems, SheetItem, Subject } from "./subject.ts";

interface Particulars {
  facts: (string | false)[];
  roll?: RollView & { label: string };
  /** What a power does, in its own words. */
  about?: string;
  /** The tick box on its row. */
  worn?: Field;
  /** Present while a gun has room for more. */
  reload?: { speedLoads: boolean };
}

function fact(key: string, value: string | number | null): string | false {
  return Boolean(value) && t(`Sheet.Fact.${key}`, { value: value ?? "" });
}

export function weaponFacts(weapon: ItemSystems["weapon"]): Particulars["facts"] {
  const { shots, rateOfFire } = weapon;
  const special = specialRounds(weapon);
  return [
    fact("damage", weapon.damage),
    weapon.calibre,
    fact("shots", shots.max && `${shots.value}/${shots.max}`),
    fact("range", weapon.rangeIncrement),
    rateOfFire > 1 && fact("rateOfFire", rateOfFire),
    fact("defensiveBonus", weapon.defensiveBonus),
    (weapon.tags !== null || weapon.supernatural) &&
      tagsOn(weapon)
        .map((tag) => tagLabel(tag))
        .join(", "),
    special.length > 0 &&
      t("Sheet.Fact.special", {
        count: special.length,
        tags: tagsIn(special)
          .map((tag) => tagLabel(tag))
          .join(", "),
      }),
  ];
}

function attackOf(weapon: Weapon, { character, world }: Subject): Pick<Particulars, "roll" | "reload"> {
  const label = labelOf(weapon.aptitude, character.aptitudes[weapon.aptitude]?.name);
  const speedLoads = concentrationsOf("speedLoad", character.aptitudes).length > 0;
  return {
    roll: { ...rollView(character, weapon.aptitude, world), label },
    ...(roomIn(weapon, world.arms(character.id)) > 0 && { reload: { speedLoads } }),
  };
}

function particulars({ id, type, system }: SheetItem, { about }: Subject): Particulars {
  if (type === "weapon" || type === "gizmo") return { facts: weaponFacts(system) };
  if (type === "ability") {
    const facts = [
      system.coup && t("Sheet.Fact.coup"),
      system.level > 1 && fact("powerLevel", system.level),
      fact("taint", system.taint),
    ];
    return { facts, about: about({ system }) };
  }
  if (type === "blackMagic")
    return { facts: [fact("powerLevel", system.level), system.duration, system.range], about: about({ system }) };
  if (type === "knack") return { facts: [], about: about({ system }) };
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
    const tags = rounds ? tagsIn(system.tags) : [];
    return {
      facts: [rounds, tags.map((tag) => tagLabel(tag)).join(", "), fact("price", system.price && money(system.price))],
      ...(tags.length > 0 && {
        worn: tickField(`items.${id}.system.preferred`, t("Sheet.Label.preferred"), system.preferred),
      }),
    };
  }
  return {
    facts: "points" in system ? [Boolean(system.points) && t("Sheet.Fact.points", { count: system.points })] : [],
  };
}

function flawOf({ uuid, type, system }: SheetItem, { character, arcana, items }: Subject): Refusal | undefined {
  const ability = arcana.abilities.find(({ id }) => id === uuid);
  const happenings = happeningsOf(type, system);
  const flaw = ability ? flawInAbility(ability, character) : firstFlaw(happenings, holderOf(type, system));
  const isAnothers = type === "weapon" || ("coup" in system && system.coup);
  return (
    flaw ??
    (isAnothers
      ? undefined
      : missingWeapon(
          happenings,
          items.flatMap(({ attacks }) => attacks ?? []),
        ))
  );
}

/** A button for each way in which an item can be used. */
const usesView = ({ uuid, name, type }: SheetItem, { character, arcana, world }: Subject) => {
  const ability = arcana.abilities.find(({ id }) => id === uuid);
  if (!ability) return [];
  const label = t(type === "blackMagic" ? "Arcane.Step.blackMagic" : "Arcane.Step.use");
  const dice = ability.roll !== "" && rollView(character, ability.roll, world);
  const colors = usesOf(ability).filter(isHeld);
  if (colors.length === 0) return [{ label, dice, hint: t("Arcane.useOf", { label, name }) }];
  return colors.map((color) => ({ color, hint: t("Arcane.useFor", { name, color }) }));
};

const itemRow = (item: SheetItem, subject: Subject) => {
  const { facts, ...controls } = particulars(item, subject);
  const count = "quantity" in item.system ? item.system.quantity : 1;
  const name = count === 1 ? item.name : t("Sheet.Times", { name: item.name, count });
  const effects = effectLabels(item, subject.character.aptitudes);
  const flaw = flawOf(item, subject);
  return {
    id: item.id,
    img: item.img,
    ...controls,
    ...(item.attacks && attackOf(item.attacks, subject)),
    name,
    facts: [...facts, ...effects].filter(Boolean),
    sentence: itemSentence(item.type, item.system, subject.character.aptitudes),
    flaw: flaw && refusalText(flaw),
    uses: usesView(item, subject),
    leadsOut:
      subject.isGM &&
      subject.hero !== null &&
      !subject.inCompendium &&
      count > 0 &&
      "mount" in item.system &&
      item.system.mount === true,
    gives: !subject.inCompendium && count > 0 && isPortable(item, subject.character),
    awards:
      item.type === "hindrance" &&
      subject.isGM &&
      subject.hero &&
      !subject.inCompendium &&
      awardsView(subject, item.name),
  };
};

export const itemList = (type: keyof ItemSystems, subject: Subject) => {
  const items = subject.items.filter((item) => (type === "weapon" ? item.attacks : item.type === type));
  return {
    type,
    title: t(`Sheet.Items.${type}`),
    add: t(`Sheet.AddItem.${type}`),
    fists: type === "weapon" && subject.character.kind !== "creature",
    rows: items.map((item) => itemRow(item, subject)),
    manoeuvres:
      type === "weapon" ? manoeuvresOf(subject.character, subject.world.arms(subject.character.id).weapons) : [],
  };
};
