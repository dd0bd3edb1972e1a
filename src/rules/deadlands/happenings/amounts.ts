import { clamp } from "../../shared/basics.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { LARGE, quote, readOneOf, readWhole, tidy } from "../../shared/typed.ts";
import type { Consequence, Happening, Multiple, Scale } from "../core/happening.ts";
import { MAX_BONUS, MAX_LEVEL } from "../core/traits.ts";
import { type Damage, formatDamage, MAX_DAMAGE, readDamage } from "../wounds/damage.ts";
import { type AmountType, KINDS } from "./kinds.ts";

/** All that an amount can go by. */
export interface Measures {
  /** The place of the poker hand among the hands, from 0. */
  hand: number;
  raises: number;
  level: number;
  /** The Appeasement or the fuel spent. */
  points: number;
  /** The level of the target's worst wound. */
  wound: number;
  /** The total of the user's roll. */
  total: number;
  /** How far the victim falls or is thrown. */
  yards: number;
  /** What the victim's roll fell short by. Until they have rolled, an amount that goes by it is left as it is. */
  shortfall?: number;
}

export const PLAINLY: Measures = { hand: 0, raises: 0, level: 1, points: 1, wound: 0, total: 0, yards: 0 };

/** In a row, this says that there is nothing, where a blank would repeat the row before. */
export function isNothing(typed: string): boolean {
  return /^(-|none|nothing)$/i.test(tidy(typed));
}

const UNIT = / ?(damage|wind|(?:wound )?levels?|wounds?|(?:action )?cards?|hours?)\.?$/i;

const WHOLE = {
  levels: { field: "levels", min: 1, max: 99 },
  cards: { field: "actionCards", min: 1, max: 5 },
  hours: { field: "hours", min: 1, max: 999 },
  modifier: { field: "modifier", min: -MAX_BONUS, max: MAX_BONUS },
};

/** Dice with no Strength in them, or a plain number. */
export function readDice(typed: string): Damage | Refusal {
  const dice = readDamage(tidy(typed).replace(UNIT, ""));
  return isRefusal(dice) || dice.strength || dice.byRange ? refuse("notResultDice", { value: quote(typed) }) : dice;
}

function timesDice({ dice, bonus, ...damage }: Damage, times: number): string {
  const more = dice.map(({ count, sides }) => ({ count: Math.min(MAX_LEVEL, count * times), sides }));
  return formatDamage({ ...damage, dice: more, bonus: clamp(bonus * times, -MAX_DAMAGE, MAX_DAMAGE) });
}

/** Reads an amount as people write it, such as "3D6 damage" or "1 level", and gives it plainly, so many times over. */
export function readAmount(type: AmountType, typed: string, times = 1): string | Refusal {
  if (type === "words") return typed.trim();
  if (typeof type !== "string") return readOneOf(typed, "amount", type);
  if (type === "dice" || type === "attack") {
    const dice = type === "dice" ? readDice(typed) : readDamage(typed);
    return isRefusal(dice) ? dice : timesDice(dice, times);
  }
  const { field, min, max } = WHOLE[type];
  const whole = readWhole(tidy(typed).replace(UNIT, ""), field, min, max);
  if (isRefusal(whole)) return type === "levels" ? refuse("notLevels", { value: quote(typed) }) : whole;
  return whole === 0 ? refuse("zeroModifier") : String(clamp(whole * times, min, max));
}

export const USUAL_STEP = "5";

export function readYards(typed: string): number | Refusal {
  return readWhole(typed.replace(/\s*(yards?|yds?\.?)\s*$/i, ""), "yards", 1, LARGE);
}

/** A blank is as many as the dice allow. */
export function readMost(typed = ""): number | Refusal {
  return readWhole(typed.trim() || MAX_LEVEL, "steps", 1, MAX_LEVEL);
}

/** How many whole steps of an amount a distance comes to. */
function stepsIn(yards: number, { every = USUAL_STEP, most }: Consequence): number {
  const [step, limit] = [readYards(every), readMost(most)];
  return isRefusal(step) || isRefusal(limit) ? 0 : Math.min(limit, Math.floor(yards / step));
}

export function isTable(scale: Scale): scale is Exclude<Scale, Multiple> {
  return scale === "hand" || scale === "raises" || scale === "level";
}

function timesFor(scale: Multiple, { raises, level, points, wound, total, yards, shortfall = 1 }: Measures): number {
  const own = { perLevel: level, perPoint: points, perWound: wound, perRoll: total };
  return { fixed: 1, perSuccess: 1 + raises, ...own, perShortfall: shortfall, perYards: yards }[scale];
}

/** The row at a place, or the nearest filled one below it. */
export function rowAt(rows: readonly string[], place: number): string {
  return rows.slice(0, place + 1).findLast((row) => row.trim() !== "") ?? "";
}

/** A consequence with its amount worked out. Undefined where that comes to nothing, or cannot be read. */
export function measured(consequence: Consequence, measures: Measures): Consequence | undefined {
  const { effect, scale, rows, amount: typed } = consequence;
  const type = KINDS[effect].amount;
  const plain: Consequence = { ...consequence, scale: "fixed", rows: [] };
  if (!type) return { ...plain, amount: "" };
  const place = isTable(scale) && { ...measures, level: measures.level - 1 }[scale];
  const written = place === false ? typed : rowAt(rows, place);
  if (scale === "perShortfall" && measures.shortfall === undefined) return consequence;
  const times = isTable(scale)
    ? 1
    : scale === "perYards"
      ? stepsIn(measures.yards, consequence)
      : timesFor(scale, measures);
  if (times <= 0 || (isTable(scale) && isNothing(written))) return undefined;
  const amount = readAmount(type, written, times);
  return isRefusal(amount) ? undefined : { ...plain, amount };
}

/** How many rounds, minutes, hours or days: a number, or dice of any size that are read as they fall. */
export function readCount(typed: string): { dice: number; sides: number; bonus: number } | Refusal {
  const text = tidy(typed).replace(/ ?(round|minute|hour|day)s?$/i, "");
  const [, dice, sides = "0", bonus = "0"] =
    /^(?:(\d{0,2}) ?d ?([1-9]\d?))?(?:(?:^| ?\+ ?)(\d{1,3}))?$/i.exec(text) ?? [];
  const count = { dice: dice === undefined ? 0 : Number(dice || 1), sides: Number(sides), bonus: Number(bonus) };
  return count.dice + count.bonus > 0 ? count : refuse("notCount", { value: quote(typed) });
}

function timesCount(typed: string, times: number): string {
  const count = readCount(typed);
  if (isRefusal(count)) return typed;
  const [dice, bonus] = [Math.min(count.dice * times, MAX_LEVEL), Math.min(count.bonus * times, WHOLE.hours.max)];
  return [dice > 0 && `${dice}d${count.sides}`, bonus].filter(Boolean).join("+");
}

/** A happening with every amount worked out. `tags` are added to all its harm. */
export function resolved(happening: Happening, measures: Measures, tags: readonly string[] = []): Happening {
  const consequences = happening.consequences.flatMap((each) => {
    const own = KINDS[each.effect].tags === "own" ? [...new Set([...each.tags, ...tags])] : each.tags;
    return measured({ ...each, tags: own }, measures) ?? [];
  });
  const count = timesCount(happening.count, Math.max(1, timesFor(happening.per, measures)));
  return { ...happening, count, per: "fixed", consequences };
}

export function goesBy({ per, consequences }: Happening, scale: Scale): boolean {
  return per === scale || consequences.some((each) => each.scale === scale && KINDS[each.effect].amount);
}
