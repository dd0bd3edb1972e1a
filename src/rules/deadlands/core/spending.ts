import * as v from "valibot";
import { isOneOf, keyed } from "../../shared/basics.ts";
import { type Choice, plain } from "../../shared/procedure.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import type { Character } from "./character.ts";
import { type Chips, type Color, drawFrom, HELD, type HeldColor, isHeld, returnsToPot } from "./chips.ts";
import { HOUR } from "./clock.ts";
import { chipBounty } from "./table-numbers.ts";
import { BANK, spenderFor, type Turn, type World } from "./world.ts";

/** What a chip can do to a roll: add its die, or for a Legend chip have it rolled again. */
export const CHIP_ACTIONS = [...HELD, "reroll"] as const;
export type ChipAction = (typeof CHIP_ACTIONS)[number];

export function isChip<I extends { action: string }>(input: I): input is I & { action: ChipAction } {
  return isOneOf(CHIP_ACTIONS, input.action);
}

/** The inputs of a card that has one roll. */
export const ROLL_INPUTS = plain("accept", ...CHIP_ACTIONS);
export type RollInputs = typeof ROLL_INPUTS;
export type RollChoice = Choice<keyof RollInputs>;

/** The chips on a card's second roll, which go by longer names such as "vamoose-red". Each one's value is its chip. */
export function chipInputs<Roll extends string>(roll: Roll): Record<`${Roll}-${ChipAction}`, () => ChipAction> {
  const chips = new Map(CHIP_ACTIONS.map((chip) => [`${roll}-${chip}` as const, chip]));
  return keyed([...chips.keys()], (name) => () => chips.get(name) ?? "reroll");
}

export function onRoll<Roll extends string>(
  roll: Roll,
  chips: Choice<ChipAction>[],
): Choice<`${Roll}-${ChipAction}`>[] {
  return chips.map((choice) => ({ ...choice, action: `${roll}-${choice.action}` }));
}

/** The choice to spend one chip. It is barred by `rule`, if given, or by not holding the chip. */
export function chipChoice(character: Character, color: HeldColor, world: World, rule?: Refusal): Choice<HeldColor> {
  const held = world.hand(character.purse)[color] > 0;
  const barred = rule ?? (held ? undefined : refuse("noChip", { name: character.name, color }));
  return { action: color, by: spenderFor(character), ...(barred && { barred }) };
}

/** Dice that a chip could change. */
export const DatedSchema = v.object({
  /** When they were rolled. Format 1 did not say. */
  at: v.optional(v.number()),
});
type Dated = v.InferOutput<typeof DatedSchema>;

/** A roll takes chips for an hour. */
export function barOfAge({ at }: Dated, world: World): Refusal | undefined {
  return at !== undefined && world.hasCome(at + HOUR) ? refuse("rollIsCold") : undefined;
}

/** A chip that is spent to change what happens, which the dead cannot do. */
export function playChoice(character: Character, color: HeldColor, world: World, rule?: Refusal): Choice<HeldColor> {
  return chipChoice(character, color, world, character.dead ? refuse("dead", { name: character.name }) : rule);
}

export function rerollChoice(character: Character, world: World, roll: Dated): Choice<"reroll"> {
  return { ...playChoice(character, "legend", world, barOfAge(roll, world)), action: "reroll" };
}

/** A hero's Legend chip makes the Marshal roll again. */
export const FORCE_REROLL = "force-reroll";

/** For a roll of the Marshal's that is aimed at this character. The Marshal's own get no such choice. */
export function forceChoices(character: Character, world: World, roll: Dated): Choice<typeof FORCE_REROLL>[] {
  return character.purse === BANK ? [] : [{ ...rerollChoice(character, world, roll), action: FORCE_REROLL }];
}

export function spendChip(character: Character, color: HeldColor, turn: Turn): void {
  turn.change(character.purse, { kind: "chips", color, by: -1 });
}

/** The world as it will stand once the chips spent in this step are gone. */
export function afterSpending(turn: Turn): World {
  return {
    ...turn.world,
    hand(purse) {
      const hand = { ...turn.world.hand(purse) };
      for (const change of turn.changesTo(purse)) if (change.kind === "chips") hand[change.color] += change.by;
      return hand;
    },
  };
}

/** Scart and Wind dice wait for a decision only when the character could reroll them. */
export function holdsLegend(character: Character, turn: Turn): boolean {
  return afterSpending(turn).hand(character.purse).legend > 0;
}

export function anyOpen(choices: readonly Choice[]): boolean {
  return choices.some((choice) => !choice.barred);
}

export function cashChoice(hero: Character, color: HeldColor, world: World): Choice<HeldColor> {
  const held = world.hand(hero.purse)[color];
  const allLucky = held > 0 && held <= (hero.luckyChips?.[color] ?? 0);
  return chipChoice(hero, color, world, allLucky ? refuse("luckyChip") : undefined);
}

export function cashChip(hero: Character, color: HeldColor, turn: Turn): void {
  turn.change(hero.purse, { kind: "chips", color, by: -1, cashed: true });
  turn.change(hero.purse, { kind: "bounty", by: chipBounty(color, turn.world.numbers) });
}

/** Draws one chip into a purse, and takes it from `pot`, which is the caller's running count. */
export function drawInto(purse: string, pot: Chips, turn: Turn): Color | undefined {
  const color = drawFrom(pot, turn.world.luck(), purse === BANK ? "marshal" : "hero");
  if (!color) return undefined;
  pot[color] -= 1;
  if (!returnsToPot(color)) turn.change(BANK, { kind: "supply", color, by: -1 });
  if (isHeld(color)) turn.change(purse, { kind: "chips", color, by: 1 });
  return color;
}
