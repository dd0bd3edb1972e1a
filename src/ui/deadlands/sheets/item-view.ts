import { t } from "../../../foundry/shared/text.ts";
import type { Aptitudes } from "../../../rules/deadlands/core/aptitudes.ts";
import { HARMS, MECHANISMS } from "../../../rules/deadlands/core/arms.ts";
import { TRACKS } from "../../../rules/deadlands/core/body.ts";
import { TAGS } from "../../../rules/deadlands/core/tags.ts";
import { happeningsOf } from "../../../rules/deadlands/happenings/items.ts";
import { USES } from "../../../rules/deadlands/happenings/menus.ts";
import { tagsOn } from "../../../rules/deadlands/sheets/item-fields.ts";
import { money } from "../../../rules/shared/money.ts";
import { type Field, type FieldGroup, listField, named, textField, tickField, wide } from "../../shared/fields.ts";
import {
  backgroundField,
  blackMagicFields,
  favorFields,
  gizmoFields,
  hexFields,
  miracleFields,
  usingFields,
} from "../arcane/power-fields.ts";
import { including, modifierRows } from "../core/modifier-views.ts";
import type { Goods, ItemSystems, Perk, SheetItem } from "../core/subject.ts";
import { aptitudeChoices } from "../core/trait-views.ts";
import { editorView, type Owner, tagFields } from "../happenings/editor-view.ts";

function group(title: string, fields: Field[]): FieldGroup {
  return { title: t(`Sheet.Group.${title}`), fields };
}

function tagged(source: ItemSystems["weapon" | "gear"], title: string, fields: Field[]): FieldGroup {
  return {
    ...group(title, fields),
    tags: { title: t("Editor.Tags.own"), ...tagFields("system.tags", tagsOn(source), TAGS) },
  };
}

function goods({ quantity, price, curse }: Goods, isGM: boolean): FieldGroup {
  return group("goods", [
    textField("system.quantity", "quantity", quantity),
    textField("system.price", "price", money(price)),
    ...(isGM ? [textField("system.curse", "curse", curse)] : []),
  ]);
}

function weapon(source: ItemSystems["weapon"], aptitudes: Aptitudes): FieldGroup {
  const choices = including(source.aptitude, aptitudeChoices(aptitudes));
  return tagged(source, "weapon", [
    wide(listField("system.aptitude", t("Sheet.Label.aptitude"), source.aptitude, choices)),
    textField("system.damage", "damage", source.damage, "none"),
    textField("system.calibre", "calibre", source.calibre, "none"),
    textField("system.shots.max", "shots", source.shots.max),
    textField("system.shots.value", "loaded", source.shots.value),
    textField("system.rateOfFire", "rateOfFire", source.rateOfFire),
    textField("system.rangeIncrement", "rangeIncrement", source.rangeIncrement, "none"),
    textField("system.defensiveBonus", "defensiveBonus", source.defensiveBonus),
    textField("system.hands", "hands", source.hands),
    wide(listField("system.mechanism", t("Field.mechanism"), source.mechanism, named("Mechanism", MECHANISMS))),
    wide(listField("system.harm", t("Field.harm"), source.harm, named("Harm", HARMS))),
    textField("system.armorPiercing", "armorPiercing", source.armorPiercing),
    textField("system.burstRadius", "burstRadius", source.burstRadius, "none"),
    textField("system.reliability", "reliability", source.reliability, "none"),
  ]);
}

function ammunition(source: ItemSystems["gear"]): FieldGroup {
  const { shots, fits } = source;
  return tagged(source, "ammunition", [
    textField("system.shots.max", "boxHolds", shots.max),
    textField("system.shots.value", "boxLeft", shots.value),
    wide(textField("system.fits", "fits", fits, "fits")),
  ]);
}

function armor(source: ItemSystems["armor"]): FieldGroup[] {
  const covers = TRACKS.map((track) => tickField(`system.covers.${track}`, t(`Track.${track}`), source.covers[track]));
  return [
    group("armor", [
      textField("system.armor", "armor", source.armor),
      textField("system.lightArmor", "lightArmor", source.lightArmor),
      tickField("system.worn", t("Sheet.Label.worn"), source.worn),
    ]),
    group("covers", covers),
  ];
}

function perkFields({ points, maxPoints, needs, excludes }: Perk): Field[] {
  return [
    textField("system.points", "points", points),
    textField("system.maxPoints", "maxPoints", maxPoints, "dash"),
    wide(textField("system.needs", "needs", needs, "needs")),
    wide(textField("system.excludes", "excludes", excludes, "none")),
  ];
}

function harrowedPowerFields({ level, duration }: ItemSystems["harrowedPower"]): Field[] {
  return [textField("system.level", "powerLevel", level), wide(textField("system.duration", "duration", duration))];
}

function coupFields({ source, taint }: ItemSystems["coup"]): Field[] {
  return [
    wide(textField("system.source", "coupSource", source)),
    { ...textField("system.taint", "taint", taint, "none"), long: true },
  ];
}

function abilityFields({ level, coup, taint }: ItemSystems["ability"]): Field[] {
  return [
    textField("system.level", "powerLevel", level),
    { ...tickField("system.coup", t("Sheet.Label.coup"), coup), wide: true },
    ...(coup ? [{ ...textField("system.taint", "taint", taint, "none"), long: true }] : []),
  ];
}

function itemFields({ type, system }: SheetItem, aptitudes: Aptitudes, isGM: boolean): FieldGroup[] {
  if (type === "weapon") return [weapon(system, aptitudes), goods(system, isGM)];
  if (type === "armor") return [...armor(system), goods(system, isGM)];
  if (type === "gear") return [goods(system, isGM), ammunition(system)];
  if (type === "edge") return [group(type, [...perkFields(system), backgroundField(system.background)])];
  if (type === "hindrance") return [group(type, perkFields(system))];
  if (type === "hex") return hexFields(system);
  if (type === "miracle") return miracleFields(system);
  if (type === "favor") return favorFields(system);
  if (type === "gizmo") return [...gizmoFields(system, weapon(system, aptitudes)), goods(system, isGM)];
  if (type === "harrowedPower") return [group(type, harrowedPowerFields(system))];
  if (type === "ability") return [group(type, abilityFields(system))];
  if (type === "blackMagic") return blackMagicFields(system);
  return type === "knack" || type === "hazard" ? [] : [group(type, coupFields(system))];
}

/** A Harrowed power shows its Speed even if it is only words. */
function usingGroups({ type, system }: SheetItem, aptitudes: Aptitudes): FieldGroup[] {
  const isUsed = type === "harrowedPower" || happeningsOf(type, system).some(({ when }) => USES.includes(when));
  return "roll" in system && (isUsed || system.roll !== "") ? [usingFields(system, aptitudes)] : [];
}

export const itemSheetView = (item: SheetItem, owner: Owner, isGM: boolean) => ({
  kind: game.i18n.localize(`TYPES.Item.${item.type}`),
  groups: [...itemFields(item, owner.aptitudes, isGM), ...usingGroups(item, owner.aptitudes)],
  editor: editorView(item.type, item.system, owner),
  isOwnable: item.type !== "hazard",
  modifiers: modifierRows(item, owner.aptitudes),
});
