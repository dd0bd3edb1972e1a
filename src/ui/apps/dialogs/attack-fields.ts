import { signed, t } from "../../../foundry/shared/text.ts";
import { mostShots } from "../../../rules/deadlands/attack/firing.ts";
import { CALLED_SHOTS, type Flag, NAMED_OPTIONS } from "../../../rules/deadlands/attack/options.ts";
import { isHandWeapon, isThrowable, type Weapon } from "../../../rules/deadlands/core/arms.ts";
import type { Ruleset } from "../../../rules/deadlands/core/ruleset.ts";

// The attack dialog offers only what the weapon can do.

export interface List {
  name: string;
  label: string;
  choices: { value: string; label: string; selected?: boolean }[];
}

function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);
}

function list(name: string, choices: List["choices"]): List {
  return { name, label: t(`Field.${name === "size" ? "targetSize" : name}`), choices };
}

function named(name: "movement" | "light" | "height" | "cover"): List {
  return list(
    name,
    NAMED_OPTIONS[name].map((value) => ({ value, label: t(`Attack.${name}.${value}`) })),
  );
}

function counted(name: string, values: number[], label: (value: number) => string, usual = 0): List {
  return list(
    name,
    values.map((value) => ({ value: String(value), label: label(value), selected: value === usual })),
  );
}

/** Each value is a way of firing and a number of shots, such as "fan 4". */
function firing(weapon: Weapon): List {
  const modes = weapon.mechanism === "singleAction" ? NAMED_OPTIONS.fire : (["normal"] as const);
  const choices = modes.flatMap((fire) =>
    range(fire === "normal" ? 1 : 2, mostShots(weapon, fire)).map((count) => {
      const unit = weapon.mechanism === "automatic" ? "burst" : "shot";
      const key = fire === "normal" ? `${unit}${count > 1 ? "s" : ""}` : fire;
      return { value: `${fire} ${count}`, label: t(`Attack.fire.${key}`, { count }) };
    }),
  );
  return list("fire", choices);
}

function canShoot(weapon: Weapon): boolean {
  return !isHandWeapon(weapon) || isThrowable(weapon);
}

export function listsFor(weapon: Weapon): List[] {
  const called = NAMED_OPTIONS.called.map((value) => ({
    value,
    label: `${t(`Attack.called.${value}`)}${value === "none" ? "" : ` ${signed(CALLED_SHOTS[value].penalty)}`}`,
  }));
  return [
    firing(weapon),
    counted("aim", range(0, canShoot(weapon) ? 3 : 0), (count) => t(`Attack.aim.${count}`)),
    list("called", called),
    named("movement"),
    named("light"),
    counted("size", range(-6, 6), (value) => (value === 0 ? t("Attack.manSized") : signed(value))),
    named("cover"),
    counted("coverArmor", range(1, 6), (value) => t(`Attack.coverArmor.${value}`), 2),
    named("height"),
  ].filter(({ choices }) => choices.length > 1);
}

export function flagsFor(weapon: Weapon, rules: Ruleset): Flag[] {
  const ranged = canShoot(weapon);
  const offered: Record<Flag, boolean> = {
    ...{ twoWeapons: weapon.hands === 1, offHand: weapon.hands === 1, quickDraw: weapon.id !== "" && weapon.hands > 0 },
    ...{ thrown: isThrowable(weapon), lethal: weapon.harm === "either" },
    ...{ pointBlank: !isHandWeapon(weapon), mounted: ranged, fastTarget: ranged, concealed: true, unaware: true },
    charging: ranged && rules.passiveDefense === "on",
  };
  return (Object.keys(offered) as Flag[]).filter((flag) => offered[flag]);
}
