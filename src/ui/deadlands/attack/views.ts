import { systemPath } from "../../../foundry/shared/system.ts";
import { refusalText, signed, t } from "../../../foundry/shared/text.ts";
import { mostShots } from "../../../rules/deadlands/attack/firing.ts";
import {
  CALLED_SHOTS,
  type Flag,
  type GivenOptions,
  MOST_AIM,
  NAMED_OPTIONS,
} from "../../../rules/deadlands/attack/options.ts";
import { type AttackSpec, planAttack, situationFor } from "../../../rules/deadlands/attack/plan.ts";
import { RELOADS } from "../../../rules/deadlands/attack/reload.ts";
import type { Situation } from "../../../rules/deadlands/attack/situation.ts";
import { canShoot, isHandWeapon, isThrowable, type Weapon } from "../../../rules/deadlands/core/arms.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";
import { hasCondition } from "../../../rules/deadlands/core/effects.ts";
import type { Ruleset } from "../../../rules/deadlands/core/ruleset.ts";
import type { Refusal } from "../../../rules/shared/refusal.ts";
import { isRefusal, refuse } from "../../../rules/shared/refusal.ts";
import { dotted, type Maybe, present } from "../../shared/cards/view.ts";
import type { Answer, Choice } from "../../shared/fields.ts";
import { manoeuvresOf } from "../core/manoeuvres.ts";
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

function yesOrNo(name: "mounted" | "prone" | "fastTarget"): List {
  const choices = ["yes", "no"].map((value) => ({ value, label: t(`Attack.${value}`) }));
  return { name, label: t(`Attack.Flag.${name}`), choices };
}

/** The dialog offers only what the weapon can do. */
function listsFor(weapon: Weapon): { main: List[]; more: List[] } {
  const called = NAMED_OPTIONS.called.map((value) => ({
    value,
    label: `${t(`Attack.called.${value}`)}${value === "none" ? "" : ` ${signed(CALLED_SHOTS[value].penalty)}`}`,
  }));
  const [ranged, atBody] = [canShoot(weapon), !weapon.burstRadius];
  const main = present(
    firing(weapon),
    ranged && counted("aim", range(0, MOST_AIM), (count) => t(`Attack.aim.${count}`), Number.NaN),
    atBody && list("called", called),
  );
  const more = present(
    named("light"),
    named("movement"),
    ranged && yesOrNo("mounted"),
    ...(atBody
      ? [named("cover"), counted("coverArmor", range(1, 6), (value) => t(`Attack.coverArmor.${value}`), 2)]
      : []),
    ...(atBody && ranged ? [yesOrNo("prone"), yesOrNo("fastTarget")] : []),
    counted("size", range(-6, 6), (value) => (value === 0 ? t("Attack.manSized") : signed(value))),
    atBody && named("height"),
  );
  return { main: main.filter(({ choices }) => choices.length > 1), more };
}

function flagsFor(weapon: Weapon, rules: Ruleset): { main: Flag[]; more: Flag[] } {
  const atBody = !weapon.burstRadius;
  const main = present<Flag>(
    ...(weapon.hands === 1 ? (["twoWeapons", "offHand"] as const) : []),
    weapon.id !== "" && weapon.hands > 0 && "quickDraw",
    isThrowable(weapon) && "thrown",
    weapon.harm === "either" && "lethal",
    atBody && !isHandWeapon(weapon) && "pointBlank",
    atBody && "disarm",
  );
  const charging = canShoot(weapon) && rules.passiveDefense === "on" && "charging";
  return { main, more: atBody ? present<Flag>("concealed", "unaware", charging) : [] };
}

const YES_OR_NO: Record<string, boolean> = { yes: true, no: false };

/** The options that the attack dialog's fields ask for. One that is left as it stands is left out. */
export function optionsIn(answer: Answer, weapon: Weapon, rules: Ruleset): GivenOptions {
  const chosen = Object.values(listsFor(weapon))
    .flat()
    .map(({ name }) => [name, YES_OR_NO[answer(name) ?? ""] ?? (answer(name) || undefined)]);
  const [fire, shots] = answer("fire")?.split(" ") ?? [];
  return Object.fromEntries([
    ...chosen,
    ...["distance", "modifier", "tn"].map((name) => [name, answer(name)?.trim() || undefined]),
    ...Object.values(flagsFor(weapon, rules))
      .flat()
      .map((name) => [name, answer(name) !== undefined]),
    ...Object.entries({ fire, shots }),
  ]);
}

/** A list of something that the table remembers begins with that, as it now stands. */
function asItStands(list: List, situation: Situation): List {
  const [, known] = Object.entries(situation).find(([name]) => name === list.name) ?? [];
  const value = typeof known === "boolean" ? (known ? "yes" : "no") : String(known);
  const label = list.choices.find((choice) => choice.value === value)?.label;
  const others = list.choices.map(({ selected: _, ...choice }) => choice);
  return label ? { ...list, choices: [{ value: "", label: t("Attack.asItStands", { label }) }, ...others] } : list;
}

/** What is out of the ordinary in a situation, which is all that a dialog or a card need say of it. */
export function situationWords({
  light,
  movement,
  mounted,
  cover,
  prone,
  fastTarget,
}: Partial<Situation>): Maybe<string>[] {
  return [
    light && light !== "day" && t(`Attack.Reason.${light}`),
    movement && movement !== "still" && t(`Attack.movement.${movement}`),
    mounted && t("Attack.Flag.mounted"),
    cover && cover !== "none" && t(`Attack.cover.${cover}`),
    prone && t("Attack.Flag.prone"),
    fastTarget && t("Attack.Flag.fastTarget"),
  ];
}

/** `targets` are their names as this user knows them. `target` is the id of the first, and `yards` the distance to it. */
type Aim = { targets: string[]; target?: string; yards: number | undefined };

export const attackDialogView = (
  { character, items, world }: Subject,
  weapon: Weapon,
  shots: AttackSpec[] | Refusal,
  aim: Aim,
) => {
  const first = isRefusal(shots) ? shots : (shots[0] ?? refuse("notOffered"));
  const spec = isRefusal(first) ? { actor: character.id, weapon: weapon.id, targets: present(aim.target) } : first;
  const plan = isRefusal(first) ? first : planAttack(weapon.burstRadius ? { ...first, targets: [] } : first, world);
  const roll = isRefusal(plan) ? undefined : { pool: plan.pool, tn: plan.tn.base + plan.tn.added };
  const situation = situationFor(spec, character, weapon, world);
  const [lists, flags] = [listsFor(weapon), flagsFor(weapon, world.rules)];
  const ticked = (name: Flag): { name: Flag; label: string } => ({ name, label: t(`Attack.Flag.${name}`) });
  return {
    img: items.find(({ uuid }) => uuid === weapon.id)?.img ?? systemPath("art/items/fists.svg"),
    weapon: weapon.name || t("Attack.fists"),
    aim: aim.targets.length > 0 ? t("Attack.at", { name: aim.targets.join(", ") }) : t("Attack.noTarget"),
    main: {
      lists: lists.main.map((each) => asItStands(each, situation)),
      numbers: [
        ...(weapon.rangeIncrement ? [{ name: "distance", label: t("Attack.distance"), placeholder: aim.yards }] : []),
        { name: "modifier", label: t("RollDialog.modifier"), placeholder: "0", focus: true },
        { name: "tn", label: t("RollDialog.tn"), placeholder: roll?.tn },
      ],
      flags: flags.main.map(ticked),
    },
    situation: dotted(...situationWords(isRefusal(plan) ? situation : plan.options)) || t("Attack.plainSituation"),
    more: { lists: lists.more.map((each) => asItStands(each, situation)), flags: flags.more.map(ticked) },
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
export const hudView = (character: Character, weapons: Weapon[]) => {
  const { kind, conditions, dead } = character;
  const stunned = !dead && hasCondition(conditions, "stunned");
  const armed = !dead && !stunned;
  const rows = weapons.map(({ id, name, shots: { value, max } }) => {
    return { id, name, reloads: value < max, shots: max > 0 && `${value}/${max}` };
  });
  const manoeuvres = armed ? manoeuvresOf(character, weapons) : [];
  return { stunned, weapons: armed ? rows : [], fists: armed && kind !== "creature", manoeuvres };
};
