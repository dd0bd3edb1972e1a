import { type Details, t } from "../../foundry/shared/text.ts";
import { type Card, suitOf, valueOn } from "../../rules/texarkana/core/cards.ts";
import type { Status } from "../../rules/texarkana/core/records.ts";
import type { Line } from "../../rules/texarkana/core/world.ts";

/** A stack taller than this is drawn at this height. Its number says the rest. */
const TALLEST_STACK = 10;

/** The text of a key under `FG.Texarkana`. */
export function tx(key: string, details?: Details): string {
  return t(`Texarkana.${key}`, details);
}

interface CardView {
  code: Card;
  value: string;
  suit: string;
  label: string;
}

export function cardView(code: Card): CardView {
  const [value, suit] = [valueOn(code).toUpperCase(), suitOf(code)];
  return { code, value, suit, label: tx("card", { rank: t(`PlayingCard.Rank.${value}`), inSuit: suit }) };
}

export const stackView = (resource: string, count: number) => ({
  resource,
  count,
  label: tx(`Resource.${resource}`),
  chips: Array(Math.min(count, TALLEST_STACK)).fill(resource),
});

export const linesView = (lines: readonly Line[]) =>
  lines.map(({ say, details, cards = [] }) => ({
    text: tx(`Line.${say}`, details),
    cards: cards.map(cardView),
    grave: say === "dies" || say === "out",
    aside: say === "note",
  }));

export const statusTag = (status: Status) =>
  status !== "alive" && { label: tx(`Status.${status}`), bad: status !== "undealt" };
