import { sum } from "../../shared/basics.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf, readWhole, tidy } from "../../shared/typed.ts";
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
import { windToRegain } from "../core/needs.ts";
import { cashChip, cashChoice, chipChoice, spendChip } from "../core/spending.ts";
import { chipBounty, type TableNumbers } from "../core/table-numbers.ts";
import { BANK, findCharacter, type Line, lineAbout, type Turn } from "../core/world.ts";

export type ChipDeed =
  /** `hindrance` is the name of the one that has earned it. */
  | { deed: "giveChip"; actor: string; color: string; hindrance?: string }
  | { deed: "takeChip" | "cashChip" | "mendWind"; actor: string; color: string }
  | { deed: "mendWound"; actor: string; color: string; track: string };

/** Sets how many chips of a colour the table owns. For Legend and black, that is how many are in the pot. */
export interface SupplyDeed {
  deed: "supply";
  color: string;
  count: number | string;
}

const MAX_SUPPLY = 9999;
const LONGEST_HINDRANCE = 200;

function mendWind(character: Character, color: HeldColor, turn: Turn): Line["details"] | Refusal {
  const { id, name, wind } = character;
  const by = Math.min(CHIP_VALUES[color].wind, windToRegain(character));
  if (by <= 0) return refuse(wind.value < wind.max ? "windWithheld" : "fullWind", { name });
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
  const hindrance = deed.deed === "giveChip" && tidy(String(deed.hindrance ?? "")).slice(0, LONGEST_HINDRANCE);
  const line = {
    details: { name: character.name, color, ...details, ...(hindrance && { hindrance }) },
    chips: [color],
  };
  return [{ say: hindrance ? "earnsChip" : deed.deed, ...line }];
}

/** From one hero's hand to another's, at a price that goes to the pot. */
export interface PassDeed {
  deed: "passChip";
  actor: string;
  color: string;
  to: string;
}

const PASSING_WORTH = { white: 1, red: 2, blue: 3 };
type Passable = keyof typeof PASSING_WORTH;

/** The chips that a hand would pay to pass one: the least in worth that covers it, and of those the fewest. */
export function priceOfPassing(hand: Hand, color: Passable, { passingPrice }: TableNumbers): Passable[] | undefined {
  const owed = PASSING_WORTH[color] * passingPrice;
  const counts = (of: Passable): number[] => {
    const most = Math.min(hand[of] - Number(of === color), Math.ceil(owed / PASSING_WORTH[of]));
    return Array.from({ length: most + 1 }, (_, count) => count);
  };
  const ways = RETURNING.reduce<Passable[][]>(
    (found, of) => found.flatMap((way) => counts(of).map((count) => [...way, ...Array<Passable>(count).fill(of)])),
    [[]],
  );
  const worth = (way: readonly Passable[]): number => sum(way.map((each) => PASSING_WORTH[each]));
  return ways.filter((way) => worth(way) >= owed).sort((a, b) => worth(a) - worth(b) || a.length - b.length)[0];
}

/** The gift goes by way of the pot, so no chip is ever in two hands or in none. */
export function passChip(deed: PassDeed, turn: Turn): Line[] | Refusal {
  const { world } = turn;
  const [giver, taker] = [findCharacter(world, deed.actor), findCharacter(world, deed.to)];
  if (isRefusal(giver)) return giver;
  if (isRefusal(taker)) return taker;
  const color = readOneOf(deed.color, "color", RETURNING);
  if (isRefusal(color)) return color;
  for (const { purse, dead, name } of [giver, taker]) {
    if (purse === BANK || dead) return refuse(purse === BANK ? "notHero" : "dead", { name });
  }
  if (giver.purse === taker.purse) return refuse("passesToSelf", { name: giver.name });
  // A chip that could not be kept or cashed must not become one that can.
  const isLent = giver.conditions.some(({ lent }) => lent === color);
  const { barred } = cashChoice(giver, color, world);
  if (isLent || barred?.refused === "luckyChip") return refuse("chipNotOwn", { name: giver.name, color });
  if (barred) return barred;
  const price = priceOfPassing(world.hand(giver.purse), color, world.numbers);
  if (!price)
    return refuse("cannotPass", { name: giver.name, color, count: PASSING_WORTH[color] * world.numbers.passingPrice });
  turn.change(giver.purse, { kind: "chips", color, by: -1, cashed: true });
  for (const each of price) spendChip(giver, each, turn);
  turn.change(taker.purse, { kind: "chips", color, by: 1, passed: true });
  const passed = { ...lineAbout(giver, "passChip", { color, to: taker.name }), chips: [color] };
  return price.length > 0 ? [passed, { ...lineAbout(giver, "paysToPass"), chips: price }] : [passed];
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
