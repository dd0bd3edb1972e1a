import { t } from "../../../foundry/shared/text.ts";
import type { Aptitudes } from "../../../rules/deadlands/core/aptitudes.ts";
import { HARMS, MECHANISMS } from "../../../rules/deadlands/core/arms.ts";
import { TRACKS } from "../../../rules/deadlands/core/body.ts";
import {
  type Field,
  type FieldGroup,
  listField,
  money,
  named,
  textField,
  tickField,
  wide,
} from "../../shared/fields.ts";
import { backgroundField, favorFields, gizmoFields, hexFields, miracleFields } from "../arcane/power-fields.ts";
import { including, modifierRows } from "../core/modifier-views.ts";
import type { Goods, ItemSystems, Perk, SheetItem } from "../core/subject.ts";
import { aptitudeChoices } from "../core/trait-views.ts";

function group(title: string, fields: Field[]): FieldGroup {
  return { title: t(`Sheet.Group.${title}`), fields };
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
  return group("weapon", [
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
    tickField("system.supernatural", t("Sheet.Label.supernatural"), source.supernatural),
  ]);
}

function ammunition({ shots, fits }: ItemSystems["gear"]): FieldGroup {
  return group("ammunition", [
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

function harrowedPowerFields({ level, speed, duration }: ItemSystems["harrowedPower"]): Field[] {
  return [
    textField("system.level", "powerLevel", level),
    textField("system.speed", "speed", speed, "none"),
    wide(textField("system.duration", "duration", duration)),
  ];
}

function coupFields({ source, taint }: ItemSystems["coup"]): Field[] {
  return [
    wide(textField("system.source", "coupSource", source)),
    { ...textField("system.taint", "taint", taint, "none"), long: true },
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
  return [group(type, coupFields(system))];
}

/** `aptitudes` are those of the item's owner, for a weapon or a modifier to choose from. */
export const itemSheetView = (item: SheetItem, aptitudes: Aptitudes, isGM: boolean) => ({
  kind: game.i18n.localize(`TYPES.Item.${item.type}`),
  groups: itemFields(item, aptitudes, isGM),
  modifiers: modifierRows(item, aptitudes),
});
