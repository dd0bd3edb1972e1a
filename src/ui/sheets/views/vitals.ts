import { t } from "../../../foundry/shared/text.ts";
import type { CharacterRecord } from "../../../rules/deadlands/core/changes.ts";
import { type Character, MUNDANE_HARMS } from "../../../rules/deadlands/core/character.ts";
import type { Ruleset } from "../../../rules/deadlands/core/ruleset.ts";
import { clamp } from "../../../rules/shared/basics.ts";
import { type Field, listField, named, textField, tickField } from "./fields.ts";

/** What every kind of actor stores, as its inputs show it. */
export interface ActorSource extends CharacterRecord {
  cash: number;
  curse: number;
  notes: string;
}

export interface VitalsView {
  grit: number;
  pace: number;
  size: number;
  wind: { value: number; max: number; percent: number };
  /** Null where the table's options make no use of it. */
  concentration: Field | null;
  /** What Pace, Size and Wind are figured from. */
  overrides: Field[];
}

export function vitalsView({ pace, size, wind }: Character, source: ActorSource, rules: Ruleset): VitalsView {
  const die = source.concentration === null ? null : `d${source.concentration}`;
  return {
    ...{ grit: source.grit, pace, size },
    wind: { ...wind, percent: Math.round(clamp(wind.value / wind.max, 0, 1) * 100) },
    concentration:
      rules.untrainedGuts === "concentration" ? textField("system.concentration", "concentration", die, "dash") : null,
    overrides: [
      textField("system.pace.base", "pace", source.pace.base, "figured"),
      textField("system.pace.bonus", "paceBonus", source.pace.bonus),
      textField("system.size.base", "size", source.size.base),
      textField("system.size.bonus", "sizeBonus", source.size.bonus),
      textField("system.wind.base", "fullWind", source.wind.base, "figured"),
      textField("system.wind.bonus", "windBonus", source.wind.bonus),
      tickField("system.leftHanded", t("Sheet.Label.leftHanded"), source.leftHanded),
    ],
  };
}

/** The fields that only the Marshal sees. */
export function marshalFields({ curse, immune, minor, mundaneHarm }: ActorSource): Field[] {
  if (!game.user.isGM) return [];
  return [
    textField("system.curse", "curse", curse),
    { ...textField("system.immune", "immune", immune.join(", "), "immune"), wide: true },
    {
      ...listField(
        "system.mundaneHarm",
        t("Sheet.Label.mundaneHarm"),
        mundaneHarm,
        named("MundaneHarm", MUNDANE_HARMS),
      ),
      wide: true,
    },
    tickField("system.minor", t("Sheet.Label.minor"), minor),
  ];
}
