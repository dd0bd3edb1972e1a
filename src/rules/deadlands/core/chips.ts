import { isOneOf, keyed, sum } from "../../shared/basics.ts";

/** The colours that go back to the pot when spent. Legend and black chips leave the game instead. */
export const RETURNING = ["white", "red", "blue"] as const;
/** The colours that a hand can hold, cheapest first. */
export const HELD = [...RETURNING, "legend"] as const;
export const COLORS = [...HELD, "black"] as const;

export type HeldColor = (typeof HELD)[number];
export type Color = (typeof COLORS)[number];
export type Hand = Record<HeldColor, number>;
export type Chips = Record<Color, number>;

export const CHIP_VALUES: Readonly<Record<HeldColor, { wounds: number; wind: number }>> = {
  white: { wounds: 1, wind: 5 },
  red: { wounds: 2, wind: 10 },
  blue: { wounds: 3, wind: 15 },
  legend: { wounds: 5, wind: Number.POSITIVE_INFINITY },
};

export const STARTING_SUPPLY: Chips = { white: 50, red: 25, blue: 10, legend: 0, black: 0 };
export const EMPTY_HAND: Hand = keyed(HELD, () => 0);

export function isHeld(color: string): color is HeldColor {
  return isOneOf(HELD, color);
}

export function returnsToPot(color: Color): boolean {
  return isOneOf(RETURNING, color);
}

export function handSize(hand: Hand): number {
  return sum(HELD.map((color) => hand[color]));
}

/** The chips that the table owns, and the Marshal's hand. The pot is never stored. */
export interface Bank {
  supply: Chips;
  marshal: Hand;
}

/** The pot is the supply less every hand, so a spend is one write and cannot lose a chip. */
export function potOf(supply: Chips, hands: readonly Hand[], moved?: Chips): Chips {
  return keyed(COLORS, (color) => {
    const held = isHeld(color) && returnsToPot(color) ? sum(hands.map((hand) => hand[color])) : 0;
    return Math.max(0, supply[color] - held + (moved?.[color] ?? 0));
  });
}

/** Draws one chip blind, or nothing from an empty pot. `luck` is uniform in [0, 1). The Marshal never draws Legend. */
export function drawFrom(pot: Chips, luck: number, drawer: "hero" | "marshal"): Color | undefined {
  const colors = COLORS.filter((color) => drawer === "hero" || color !== "legend");
  let position = Math.floor(luck * sum(colors.map((color) => pot[color])));
  return colors.find((color) => {
    position -= pot[color];
    return position < 0;
  });
}
