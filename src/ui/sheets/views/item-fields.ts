import {
  ArmorModel,
  EdgeModel,
  GearModel,
  GizmoModel,
  PerkModel,
  WeaponModel,
} from "../../../foundry/deadlands/models/items.ts";
import { CoupModel, HarrowedPowerModel } from "../../../foundry/deadlands/models/powers.ts";
import { t } from "../../../foundry/shared/text.ts";
import type { Aptitudes } from "../../../rules/deadlands/core/aptitudes.ts";
import { HARMS, MECHANISMS } from "../../../rules/deadlands/core/arms.ts";
import { TRACKS } from "../../../rules/deadlands/core/body.ts";
import { type Field, listField, money, named, textField, tickField } from "./fields.ts";
import { including } from "./modifiers.ts";
import { backgroundField, gizmoFields, powerFields } from "./power-fields.ts";
import { aptitudeChoices } from "./traits.ts";

export interface FieldGroup {
  title: string;
  fields: Field[];
}

function group(title: string, fields: Field[]): FieldGroup {
  return { title: t(`Sheet.Group.${title}`), fields };
}

function goods({ quantity, price, curse }: Pick<GearModel["_source"], "quantity" | "price" | "curse">): FieldGroup {
  return group("goods", [
    textField("system.quantity", "quantity", quantity),
    textField("system.price", "price", money(price)),
    ...(game.user.isGM ? [textField("system.curse", "curse", curse)] : []),
  ]);
}

function weapon(source: WeaponModel["_source"], aptitudes: Aptitudes): FieldGroup {
  const choices = including(source.aptitude, aptitudeChoices(aptitudes));
  return group("weapon", [
    { ...listField("system.aptitude", t("Sheet.Label.aptitude"), source.aptitude, choices), wide: true },
    textField("system.damage", "damage", source.damage, "none"),
    textField("system.calibre", "calibre", source.calibre, "none"),
    textField("system.shots.max", "shots", source.shots.max),
    textField("system.shots.value", "loaded", source.shots.value),
    textField("system.rateOfFire", "rateOfFire", source.rateOfFire),
    textField("system.rangeIncrement", "rangeIncrement", source.rangeIncrement, "none"),
    textField("system.defensiveBonus", "defensiveBonus", source.defensiveBonus),
    textField("system.hands", "hands", source.hands),
    {
      ...listField("system.mechanism", t("Field.mechanism"), source.mechanism, named("Mechanism", MECHANISMS)),
      wide: true,
    },
    { ...listField("system.harm", t("Field.harm"), source.harm, named("Harm", HARMS)), wide: true },
    textField("system.armorPiercing", "armorPiercing", source.armorPiercing),
    textField("system.burstRadius", "burstRadius", source.burstRadius, "none"),
    textField("system.reliability", "reliability", source.reliability, "none"),
    tickField("system.supernatural", t("Sheet.Label.supernatural"), source.supernatural),
  ]);
}

function ammunition({ shots, fits }: GearModel["_source"]): FieldGroup {
  return group("ammunition", [
    textField("system.shots.max", "boxHolds", shots.max),
    textField("system.shots.value", "boxLeft", shots.value),
    { ...textField("system.fits", "fits", fits, "fits"), wide: true },
  ]);
}

function armor(source: ArmorModel["_source"]): FieldGroup[] {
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

function perkFields({ points, maxPoints, needs, excludes }: PerkModel["_source"]): Field[] {
  return [
    textField("system.points", "points", points),
    textField("system.maxPoints", "maxPoints", maxPoints, "dash"),
    { ...textField("system.needs", "needs", needs, "needs"), wide: true },
    { ...textField("system.excludes", "excludes", excludes, "none"), wide: true },
  ];
}

function harrowedPowerFields({ level, speed, duration }: HarrowedPowerModel["_source"]): Field[] {
  return [
    textField("system.level", "powerLevel", level),
    textField("system.speed", "speed", speed, "none"),
    { ...textField("system.duration", "duration", duration), wide: true },
  ];
}

function coupFields({ source, taint }: CoupModel["_source"]): Field[] {
  return [
    { ...textField("system.source", "coupSource", source), wide: true },
    { ...textField("system.taint", "taint", taint, "none"), long: true },
  ];
}

/** The fields of an item's own type. `aptitudes` are those of its owner, for a weapon to choose from. */
export function itemFields({ system, type }: Item.Implementation, aptitudes: Aptitudes): FieldGroup[] {
  if (system instanceof GizmoModel)
    return [...gizmoFields(system, weapon(system._source, aptitudes)), goods(system._source)];
  if (system instanceof WeaponModel) return [weapon(system._source, aptitudes), goods(system._source)];
  if (system instanceof ArmorModel) return [...armor(system._source), goods(system._source)];
  if (system instanceof GearModel) return [goods(system._source), ammunition(system._source)];
  if (system instanceof HarrowedPowerModel) return [group(type, harrowedPowerFields(system._source))];
  if (system instanceof CoupModel) return [group(type, coupFields(system._source))];
  if (!(system instanceof PerkModel)) return powerFields(system);
  const granted = system instanceof EdgeModel ? [backgroundField(system.background)] : [];
  return [group(type, [...perkFields(system._source), ...granted])];
}
