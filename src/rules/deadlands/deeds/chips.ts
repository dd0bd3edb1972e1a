import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf, readWhole } from "../../shared/typed.ts";
import type { Character } from "../character.ts";
import { CHIP_VALUES, COLORS, HELD, type HeldColor, RETURNING, returnsToPot } from "../chips/chips.ts";
import { cashChip, cashChoice, chipChoice, spendChip } from "../chips/spending.ts";
import { BANK, findCharacter, type Turn } from "../world.ts";
import { TRACKS } from "../wounds/tracks.ts";
import type { Line } from "./line.ts";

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
  return { count: CHIP_VALUES[color].bounty };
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
