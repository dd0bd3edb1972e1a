import { endingLabel } from "../../../foundry/deadlands/labels.ts";
import { signed, t } from "../../../foundry/shared/text.ts";
import { TRACKS } from "../../../rules/deadlands/core/body.ts";
import { bleedingOf } from "../../../rules/deadlands/core/care.ts";
import { type Character, isSecret, isWinded } from "../../../rules/deadlands/core/character.ts";
import { CHIP_VALUES, type Hand, HELD, type HeldColor } from "../../../rules/deadlands/core/chips.ts";
import { byKey, CONDITIONS, endingOf, keyOf } from "../../../rules/deadlands/core/effects.ts";
import { happeningsFrom } from "../../../rules/deadlands/core/happening.ts";
import { awaitsDraw, dominionOf } from "../../../rules/deadlands/core/harrowing.ts";
import { bestOf } from "../../../rules/deadlands/core/modifiers.ts";
import type { Ruleset } from "../../../rules/deadlands/core/ruleset.ts";
import { chipBounty, type TableNumbers } from "../../../rules/deadlands/core/table-numbers.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import type { ChipDeed, PassDeed } from "../../../rules/deadlands/session/chips.ts";
import { mayDo } from "../../../rules/deadlands/session/deed.ts";
import { clamp } from "../../../rules/shared/basics.ts";
import { type Field, textField, tickField, wide } from "../../shared/fields.ts";
import { passesOf } from "./chip-views.ts";
import { conditionLabel } from "./condition-views.ts";
import { sentenceOf } from "./happening-words.ts";
import type { ActorSource } from "./subject.ts";

/** `overrides` are what Pace, Size and Wind are figured from. */
export const vitalsView = ({ pace, size, wind, modifiers }: Character, source: ActorSource, rules: Ruleset) => {
  const die = source.concentration === null ? null : `d${source.concentration}`;
  return {
    grit: source.grit,
    pace,
    paces: (["flight", "burrowing"] as const)
      .map((id) => ({ id, label: t(`Sheet.Label.${id}`), value: bestOf(modifiers, id) }))
      .filter(({ value }) => value > 0),
    size,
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
};

/** The fields that only the Marshal sees. */
export function marshalFields({ curse, immune, minor }: ActorSource): Field[] {
  return [
    textField("system.curse", "curse", curse),
    wide(textField("system.immune", "immune", immune.join(", "), "immune")),
    tickField("system.minor", t("Sheet.Label.minor"), minor),
  ];
}

export function bleedingLabel(character: Character, time: number): string | false {
  const count = bleedingOf(character, time);
  return count > 0 && t("Healing.bleeds", { count });
}

/** `confided` is for the Marshal and the character's owners, who know what others cannot see. */
export const statusView = (character: Character, slain: boolean, confided: boolean, time: number) => {
  const { dead, harrowed } = character;
  const conditions = character.conditions.filter(({ kind }) => confided || !isSecret(kind, character));
  return {
    dead,
    slain,
    winded: !dead && isWinded(character),
    bleeding: bleedingLabel(character, time),
    incapacitated: !dead && character.incapacitated,
    grave: { draw: awaitsDraw(character), rise: !harrowed.risen },
    ruled: !dead && harrowed.risen && dominionOf(character).own === 0,
    conditions: byKey(conditions).map(({ held, count }) => {
      const { modifiers } = CONDITIONS[held.kind];
      const ends = endingOf(held);
      const drops = held.kind === "maintaining" || held.kind === "readying";
      const own = conditionLabel(held, character.aptitudes);
      const name = held.name && (drops || held.kind === "held") ? t(`Sheet.Busy.${held.kind}`, { name: own }) : own;
      return {
        key: keyOf(held),
        label: count > 1 ? t("Sheet.Times", { name, count }) : name,
        penalty: modifiers?.all ? signed(modifiers.all) : "",
        ending: endingLabel(held, time),
        does: confided && sentenceOf(happeningsFrom(held.happenings)),
        drops,
        struggles: ends === "escape" && !dead,
        recovers: ends === "recovery" && !dead,
        stunned: ends === "vigor" && !dead,
        down: ends === "standing" && !dead,
      };
    }),
  };
};

const TALLEST_STACK = 5;

type Use = (ChipDeed | PassDeed) & { label: string };

function usesOf(actor: string, color: HeldColor, numbers: TableNumbers): Use[] {
  const { wind } = CHIP_VALUES[color];
  const windLabel = Number.isFinite(wind) ? t("Sheet.Chips.mendWind", { count: wind }) : t("Sheet.Chips.mendAllWind");
  return [
    { deed: "mendWind", actor, color, label: windLabel },
    ...TRACKS.map(
      (track): Use => ({ deed: "mendWound", actor, color, track, label: t("Sheet.Chips.mendWound", { track }) }),
    ),
    { deed: "cashChip", actor, color, label: t("Sheet.Chips.cash", { count: chipBounty(color, numbers) }) },
  ];
}

/** `chosen` is the colour whose uses are on show. An empty stack still draws one faint chip. */
export const rackView = (actor: string, hand: Hand, world: World, chosen?: string) =>
  HELD.map((color) => {
    const count = hand[color];
    const own = usesOf(actor, color, world.numbers).filter((use) => mayDo(use, world));
    const uses = [...own, ...(count > 0 && color === chosen ? passesOf(actor, hand, color, world) : [])];
    return {
      color,
      count,
      label: t("Sheet.Chips.stack", { chip: t(`Chip.${color}`), count }),
      give: t("Sheet.Chips.give", { color }),
      take: t("Sheet.Chips.take", { color }),
      layers: Array.from({ length: clamp(count, 1, TALLEST_STACK) }, (_, layer) => layer),
      uses,
      open: color === chosen && uses.length > 0,
    };
  });
