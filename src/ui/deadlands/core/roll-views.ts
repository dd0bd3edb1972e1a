import { labelOf, modifierLabel } from "../../../foundry/deadlands/labels.ts";
import { refusalText, signed, t } from "../../../foundry/shared/text.ts";
import { APTITUDES, type Aptitudes, trainingIn, traitOf } from "../../../rules/deadlands/core/aptitudes.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";
import { bearsOn, modifiersFrom } from "../../../rules/deadlands/core/modifiers.ts";
import { oddsOf } from "../../../rules/deadlands/core/odds.ts";
import { type Pool, type PoolRequest, poolFor, totalModifier } from "../../../rules/deadlands/core/pool.ts";
import type { Ruleset } from "../../../rules/deadlands/core/ruleset.ts";
import { DEFAULT_TN, NAMED_TNS, readTn } from "../../../rules/deadlands/core/target-numbers.ts";
import { isTrait, TRAITS } from "../../../rules/deadlands/core/traits.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import { isRefusal } from "../../../rules/shared/refusal.ts";
import type { Answer, Choice, ChoiceGroup } from "../../shared/fields.ts";
import type { SheetItem, Subject } from "./subject.ts";

export interface RollView {
  what: string;
  dice: string;
  modifier: string;
  /** Each modifier by name. Plain text. */
  tooltip: string;
}

/** A roll that the rules refuse shows no dice. Clicking it gives the reason. */
export function rollView(character: Character, what: string, world: World): RollView {
  const pool = poolFor(character, { what }, world);
  if (isRefusal(pool)) return { what, dice: t("Sheet.NoDice"), modifier: "", tooltip: "" };
  return { ...diceView(pool), what };
}

export function diceView(pool: Pool): Omit<RollView, "what"> {
  const total = totalModifier(pool);
  return {
    dice: `${pool.count}d${pool.sides}`,
    modifier: total === 0 ? "" : signed(total),
    tooltip: pool.modifiers.map((modifier) => `${modifierLabel(modifier)} ${signed(modifier.value)}`).join(", "),
  };
}

const SMALLEST_SHOWN = 0.001;

/** Rounding never turns a long shot into 0%, or a near thing into 100%. */
export function percent(chance: number): string {
  const shown = (value: number): string =>
    value.toLocaleString(game.i18n.lang, { style: "percent", minimumFractionDigits: 1 });
  if (chance > 0 && chance < SMALLEST_SHOWN) return `<${shown(SMALLEST_SHOWN)}`;
  return chance < 1 && chance > 1 - SMALLEST_SHOWN ? `>${shown(1 - SMALLEST_SHOWN)}` : shown(chance);
}

export const poolView = (pool: Pool) => {
  const total = totalModifier(pool);
  return {
    dice: `${pool.count}d${pool.sides}${total === 0 ? "" : signed(total)}`,
    trait: labelOf(pool.trait),
    modifiers: pool.modifiers.map((modifier) => ({
      label: modifierLabel(modifier),
      value: signed(modifier.value),
      bad: modifier.value < 0,
    })),
  };
};

/** Without a pool and a TN the rows stay, empty, so that the dialog does not jump while a number is retyped. */
export const oddsView = (roll: { pool: Pool; tn: number } | undefined, rules: Ruleset) => {
  const odds = roll && oddsOf({ ...roll.pool, modifier: totalModifier(roll.pool), tn: roll.tn }, rules.bust);
  const chances = { success: odds?.success, raise: odds?.raises[0], raises: odds?.raises[1], bust: odds?.bust };
  return Object.entries(chances).map(([id, chance]) => ({
    id,
    label: t(`RollDialog.odds.${id}`),
    text: chance === undefined ? "–" : percent(chance),
    share: (100 * (chance ?? 0)).toFixed(1),
  }));
};

function sortedChoices(keys: readonly string[], known: Aptitudes): Choice[] {
  return keys
    .map((value) => ({ value, label: labelOf(value, known[value]?.name) }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

/** Each Trait with its Aptitudes, standard or among the `known`. `extra` is listed even if it is neither. */
export function rollChoices(known: Aptitudes, extra: string): ChoiceGroup[] {
  const standard = Object.keys(APTITUDES).filter((key) => !APTITUDES[key]?.arcane);
  const keys = [...new Set([...standard, ...Object.keys(known), extra])];
  return TRAITS.map((trait) => {
    const own = keys.filter((key) => traitOf(key, known) === trait);
    const label = labelOf(trait);
    return { label, choices: [{ value: trait, label }, ...sortedChoices(own, known)] };
  });
}

/** The item modifiers that bear on a roll and count only while ticked. */
export const rollTicks = (items: SheetItem[], what: string) =>
  items.flatMap((item) =>
    modifiersFrom(item)
      .filter((modifier) => !modifier.always && bearsOn(modifier, what))
      .map(({ key, name, value, ticked, when }) => ({ item: item.id, key, name, when, ticked, value: signed(value) })),
  );

function mayBorrow(what: string, aptitudes: Aptitudes): boolean {
  const { level, borrowed } = trainingIn(what, aptitudes);
  return !isTrait(what) && (level === 0 || borrowed !== null);
}

/** The roll that the dialog's fields ask for. */
export function requestIn(answer: Answer, suggested: string, { aptitudes }: Character): PoolRequest {
  const what = answer("what") ?? suggested;
  const trait = !isTrait(what) && answer("trait");
  const related = mayBorrow(what, aptitudes) && answer("related");
  return { what, modifier: answer("modifier")?.trim() || 0, ...(trait && { trait }), ...(related && { related }) };
}

/** In an `opposed` roll the user may choose something other than what is `suggested`. */
export const rollDialogView = (subject: Subject, suggested: string, opposed: boolean, answer: Answer) => {
  const { character, world } = subject;
  const { aptitudes } = character;
  const request = requestIn(answer, suggested, character);
  const pool = poolFor(character, request, world);
  const tn = readTn(answer("tn") ?? DEFAULT_TN);
  const refusal = [pool, tn].find(isRefusal);
  const learned = Object.keys(aptitudes).filter((key) => aptitudes[key]?.level);
  return {
    name: character.name,
    img: subject.img,
    label: labelOf(request.what, aptitudes[request.what]?.name),
    suggested,
    groups: opposed && rollChoices(aptitudes, suggested),
    firstTn: DEFAULT_TN,
    tns: Object.entries(NAMED_TNS).map(([id, value]) => ({ value, label: t(`Tn.${id}`), chosen: value === tn })),
    traits: !isTrait(request.what) && TRAITS.map((value) => ({ value, label: labelOf(value) })),
    related: mayBorrow(request.what, aptitudes) && sortedChoices(learned, aptitudes),
    ticks: rollTicks(subject.items, request.what),
    pool: !isRefusal(pool) && poolView(pool),
    odds: oddsView(isRefusal(pool) || isRefusal(tn) ? undefined : { pool, tn }, world.rules),
    submit: t("RollDialog.roll"),
    problem: refusal && refusalText(refusal),
  };
};
