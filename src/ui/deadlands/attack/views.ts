import { systemPath } from "../../../foundry/shared/system.ts";
import { refusalText, signed, t } from "../../../foundry/shared/text.ts";
import { mostShots } from "../../../rules/deadlands/attack/firing.ts";
import { CALLED_SHOTS, type Flag, type GivenOptions, NAMED_OPTIONS } from "../../../rules/deadlands/attack/options.ts";
import { type AttackSpec, planAttack } from "../../../rules/deadlands/attack/plan.ts";
import { RELOADS } from "../../../rules/deadlands/attack/reload.ts";
import { isHandWeapon, isThrowable, type Weapon } from "../../../rules/deadlands/core/arms.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";
import { hasCondition } from "../../../rules/deadlands/core/effects.ts";
import type { Ruleset } from "../../../rules/deadlands/core/ruleset.ts";
import type { Refusal } from "../../../rules/shared/refusal.ts";
import { isRefusal, refuse } from "../../../rules/shared/refusal.ts";
import type { Answer, Choice } from "../../shared/fields.ts";
import { oddsView, poolView, rollTicks } from "../core/roll-views.ts";
import type { Subject } from "../core/subject.ts";

interface List {
  name: string;
  label: string;
  choices: Choice[];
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
      const key = fire === "normal" ? unit : fire;
      return { value: `${fire} ${count}`, label: t(`Attack.fire.${key}`, { count }) };
    }),
  );
  return list("fire", choices);
}

function canShoot(weapon: Weapon): boolean {
  return !isHandWeapon(weapon) || isThrowable(weapon);
}

/** The dialog offers only what the weapon can do. */
function listsFor(weapon: Weapon): List[] {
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

function flagsFor(weapon: Weapon, rules: Ruleset): Flag[] {
  const ranged = canShoot(weapon);
  const offered: Record<Flag, boolean> = {
    twoWeapons: weapon.hands === 1,
    offHand: weapon.hands === 1,
    quickDraw: weapon.id !== "" && weapon.hands > 0,
    thrown: isThrowable(weapon),
    lethal: weapon.harm === "either",
    pointBlank: !isHandWeapon(weapon),
    mounted: ranged,
    fastTarget: ranged,
    concealed: true,
    unaware: true,
    charging: ranged && rules.passiveDefense === "on",
  };
  return (Object.keys(offered) as Flag[]).filter((flag) => offered[flag]);
}

/** The options that the attack dialog's fields ask for. */
export function optionsIn(answer: Answer, weapon: Weapon, rules: Ruleset): GivenOptions {
  const typed = [...listsFor(weapon).map(({ name }) => name), "distance", "modifier", "tn"];
  const [fire, shots] = answer("fire")?.split(" ") ?? [];
  return Object.fromEntries([
    ...typed.map((name) => [name, answer(name)?.trim() || undefined]),
    ...flagsFor(weapon, rules).map((name) => [name, answer(name) !== undefined]),
    ...Object.entries({ fire, shots }),
  ]);
}

/** `targets` are their names as this user knows them, and `yards` is the distance to the first. */
type Aim = { targets: string[]; yards: number | undefined };

export const attackDialogView = (
  { items, world }: Subject,
  weapon: Weapon,
  shots: AttackSpec[] | Refusal,
  aim: Aim,
) => {
  const first = isRefusal(shots) ? shots : (shots[0] ?? refuse("notOffered"));
  const plan = isRefusal(first) ? first : planAttack(first, world);
  const roll = isRefusal(plan) ? undefined : { pool: plan.pool, tn: plan.tn.base + plan.tn.added };
  return {
    img: items.find(({ uuid }) => uuid === weapon.id)?.img ?? systemPath("art/items/fists.svg"),
    weapon: weapon.name || t("Attack.fists"),
    aim: aim.targets.length > 0 ? t("Attack.at", { name: aim.targets.join(", ") }) : t("Attack.noTarget"),
    lists: listsFor(weapon),
    numbers: [
      ...(weapon.rangeIncrement ? [{ name: "distance", label: t("Attack.distance"), placeholder: aim.yards }] : []),
      { name: "modifier", label: t("RollDialog.modifier"), placeholder: "0", focus: true },
      { name: "tn", label: t("RollDialog.tn"), placeholder: roll?.tn },
    ],
    flags: flagsFor(weapon, world.rules).map((name) => ({ name, label: t(`Attack.Flag.${name}`) })),
    ticks: rollTicks(items, roll?.pool.what ?? weapon.aptitude),
    pool: roll && poolView(roll.pool),
    tn: roll && t("Card.tn", { tn: roll.tn }),
    odds: oddsView(roll, world.rules),
    submit: t("Attack.title"),
    problem: isRefusal(plan) ? refusalText(plan) : undefined,
  };
};

export const reloadDialogView = ({ name, aptitude }: Weapon) => {
  const offered = RELOADS.filter((method) => aptitude === "shootin:pistol" || !/cylinder/i.test(method));
  const methods = offered.map((value, index) => ({ value, label: t(`Reload.Method.${value}`), first: index === 0 }));
  return { name, methods, submit: t("Reload.button") };
};

/** The weapons that are listed beside a token's HUD. */
export const hudView = ({ kind, conditions, dead }: Character, weapons: Weapon[]) => {
  const stunned = !dead && hasCondition(conditions, "stunned");
  const armed = !dead && !stunned;
  const rows = weapons.map(({ id, name, shots: { value, max } }) => {
    return { id, name, reloads: value < max, shots: max > 0 && `${value}/${max}` };
  });
  return { stunned, weapons: armed ? rows : [], fists: armed && kind !== "creature" };
};
