import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf, readWhole } from "../../shared/typed.ts";
import { TRACKS } from "../core/body.ts";
import type { Character } from "../core/character.ts";
import {
  CHIP_VALUES,
  COLORS,
  type Color,
  type Hand,
  HELD,
  type HeldColor,
  RETURNING,
  returnsToPot,
} from "../core/chips.ts";
import { cashChip, cashChoice, chipChoice, spendChip } from "../core/spending.ts";
import { chipBounty } from "../core/table-numbers.ts";
import { BANK, findCharacter, type Line, type Turn } from "../core/world.ts";

export type ChipDeed =
  | { deed: "giveChip" | "takeChip" | "cashChip" | "mendWind"; actor: string; color: string }
  | { deed: "mendWound"; actor: string; color: string; track: string };

/** Sets how many chips of a colour the table owns. For Legend and black, that is how many are in the pot. */
export interface SupplyDeed {
  deed: "supply";
  color: string;
  count: number | string;
}

const MAX_SUPPLY = 9999;

function mendWind(character: Character, color: HeldColor, turn: Turn): Line["details"] | Refusal {
  const { id, name, wind } = character;
  const by = Math.min(CHIP_VALUES[color].wind, wind.max - wind.value);
  if (by <= 0) return refuse("fullWind", { name });
  spendChip(character, color, turn);
  turn.change(id, { kind: "wind", by });
  return { count: by };
}

function mendWound(character: Character, color: HeldColor, typed: string, turn: Turn): Line["details"] | Refusal {
  if (turn.world.rules.chipsMend !== "old") return refuse("noMending");
  const track = readOneOf(typed, "track", TRACKS);
  if (isRefusal(track)) return track;
  const count = Math.min(CHIP_VALUES[color].wounds, character.wounds[track]);
  if (count === 0) return refuse("noWound", { name: character.name, track });
  spendChip(character, color, turn);
  turn.change(character.id, { kind: "wounds", track, by: -count });
  return { count, track };
}

function moveChip(deed: ChipDeed, character: Character, color: HeldColor, turn: Turn): Line["details"] | Refusal {
  const { name, purse, dead } = character;
  const mends = deed.deed === "mendWind" || deed.deed === "mendWound";
  if (!mends && purse === BANK) return refuse("notHero", { name });
  if (mends && dead) return refuse("dead", { name });
  if (deed.deed === "giveChip") {
    if (returnsToPot(color) && turn.world.pot()[color] === 0) return refuse("potEmpty", { color });
    turn.change(purse, { kind: "chips", color, by: 1 });
    return {};
  }
  const { barred } = (deed.deed === "cashChip" ? cashChoice : chipChoice)(character, color, turn.world);
  if (barred) return barred;
  if (deed.deed === "mendWind") return mendWind(character, color, turn);
  if (deed.deed === "mendWound") return mendWound(character, color, deed.track, turn);
  if (deed.deed === "cashChip") cashChip(character, color, turn);
  else spendChip(character, color, turn);
  return { count: chipBounty(color, turn.world.numbers) };
}

export function doChipDeed(deed: ChipDeed, turn: Turn): Line[] | Refusal {
  const character = findCharacter(turn.world, deed.actor);
  if (isRefusal(character)) return character;
  const color = readOneOf(deed.color, "color", HELD);
  if (isRefusal(color)) return color;
  const details = moveChip(deed, character, color, turn);
  if (isRefusal(details)) return details;
  return [{ say: deed.deed, details: { name: character.name, color, ...details }, chips: [color] }];
}

export function setSupply(deed: SupplyDeed, turn: Turn): Line[] | Refusal {
  const color = readOneOf(deed.color, "color", COLORS);
  if (isRefusal(color)) return color;
  const count = readWhole(deed.count, "supply", 0, MAX_SUPPLY);
  if (isRefusal(count)) return count;
  const before = turn.world.supply()[color];
  const held = before - turn.world.pot()[color];
  if (count < held) return refuse("supplyHeld", { color, held });
  turn.change(BANK, { kind: "supply", color, by: count - before });
  return [{ say: "supply", details: { color, count }, chips: [color] }];
}

/** From the Marshal's own hand to the pot. */
export interface ReturnDeed {
  deed: "returnChip";
  color: string;
}

export function returnChip(deed: ReturnDeed, turn: Turn): Line[] | Refusal {
  const color = readOneOf(deed.color, "color", RETURNING);
  if (isRefusal(color)) return color;
  if (turn.world.hand(BANK)[color] === 0) return refuse("marshalLacksChip", { color });
  turn.change(BANK, { kind: "chips", color, by: -1 });
  return [{ say: "returnChip", details: { color }, chips: [color] }];
}

/** Hands a hero the chips that they held at another table, as far as the pot has them. Nothing is minted. */
export interface ImportChipsDeed {
  deed: "importChips";
  actor: string;
  chips: Partial<Hand>;
}

export function importChips(deed: ImportChipsDeed, turn: Turn): Line[] | Refusal {
  const hero = findCharacter(turn.world, deed.actor);
  if (isRefusal(hero)) return hero;
  if (hero.purse === BANK) return refuse("notHero", { name: hero.name });
  const pot = turn.world.pot();
  const chips: Color[] = [];
  const short: Line[] = [];
  for (const color of HELD) {
    const wanted = readWhole(deed.chips?.[color] ?? 0, "supply", 0, Number.MAX_SAFE_INTEGER);
    if (isRefusal(wanted)) return wanted;
    const count = Math.min(wanted, pot[color]);
    if (count < wanted) short.push({ say: "importShort", details: { color, count: wanted - count } });
    if (count === 0) continue;
    if (!returnsToPot(color)) turn.change(BANK, { kind: "supply", color, by: -count });
    turn.change(hero.purse, { kind: "chips", color, by: count });
    chips.push(...Array<Color>(count).fill(color));
  }
  return [{ say: "importChips", details: { name: hero.name }, chips }, ...short];
}
