import { isOneOf, keyed } from "../../shared/basics.ts";
import { FISTS, type Weapon } from "../core/arms.ts";
import { type Effect, lastingEffect } from "../core/effects.ts";
import { consequenceFrom, type Happening, happeningFrom, happeningsFrom, isArea } from "../core/happening.ts";
import { isIdle, type Modifying, modifiersFrom } from "../core/modifiers.ts";
import { HANDS, type PokerHand } from "../core/poker-hands.ts";
import { PLAINLY, resolved } from "./amounts.ts";
import { flawsOf } from "./flaws.ts";
import { agreeing, CAST, HAZARD, type Holder, USES } from "./menus.ts";

// Reads an item's happenings, and what they make of its owner.

/** The kinds of result that a power can have in its `effect` field. */
export const EFFECTS = ["text", "damage", "wind", "restore", "heal"] as const;
export type EffectKind = (typeof EFFECTS)[number];

/** The fields of an item, or of a card's copy of one, that its happenings are read from. */
export interface Written {
  happenings?: unknown;
  /** With no happenings, a hex, miracle, favor or gizmo has one result in these, as format 1 stores it. */
  effect?: EffectKind;
  result?: string;
  results?: Record<PokerHand, string>;
  armed?: boolean;
  hand?: PokerHand | null;
  roll?: string;
  level?: number;
  points?: number;
  /** It does nothing for its owner, and is there for a Harrowed to claim. */
  coup?: boolean;
}

export function holderOf(type: string, { roll, hand }: Written): Holder {
  const leastHand = type === "hex" ? HANDS.indexOf(hand ?? "ace") : 0;
  return { type, rolls: CAST.includes(type) || Boolean(roll), leastHand };
}

/** A harmful result can name the other harm, as in "1d6 Wind", so a table may need a consequence for each. */
function singleResult({ effect = "text", result = "", results }: Written): Happening {
  const rows = results ? HANDS.map((hand) => results[hand]) : [result];
  const isHarm = effect === "damage" || effect === "wind";
  const kindOf = (row: string): string => (isHarm && /(damage|wind)\.?\s*$/i.exec(row)?.[1]?.toLowerCase()) || effect;
  const filled = rows.filter((row) => row.trim() !== "");
  const consequences = [...new Set(filled.length > 0 ? filled.map(kindOf) : [effect])].map((kind) => {
    const own = rows.map((row) => (row.trim() === "" || kindOf(row) === kind ? row : "-"));
    return consequenceFrom({ effect: kind, ...(results ? { scale: "hand", rows: own } : { amount: result }) });
  });
  return happeningFrom({ consequences });
}

export function hasOwnHappenings({ happenings }: Written): boolean {
  return Array.isArray(happenings) && happenings.length > 0;
}

/** An item's happenings as they are written, with any flaws. */
export function happeningsOf(type: string, written: Written): Happening[] {
  const holder = holderOf(type, written);
  if (hasOwnHappenings(written)) return happeningsFrom(written.happenings).map((each) => agreeing(each, holder));
  const { effect = "text", result = "", results = keyed(HANDS, () => ""), armed } = written;
  const isBlank = effect === "text" && [result, ...Object.values(results)].every((row) => row.trim() === "");
  return isBlank || armed ? [] : [singleResult(written)];
}

const TAG_OF: Readonly<Record<string, string>> = {
  hex: "magic",
  favor: "magic",
  blackMagic: "magic",
  harrowedPower: "magic",
  coup: "magic",
  knack: "magic",
  miracle: "holy",
};

/** The tags that an item adds to all the harm of a happening. */
export function tagsAddedBy(type: string, happening: Happening): string[] {
  return [TAG_OF[type] ?? [], isArea(happening) ? "area" : []].flat();
}

export function levelOf({ level, points }: Written): number {
  return Math.max(1, points ?? level ?? 1);
}

export interface Owned extends Modifying {
  type: string;
  system: Modifying["system"] & Written;
}

/** Those of an item's happenings that come without its being used, worked out. One that has a flaw does nothing. */
export function standingHappenings({ type, system }: Owned): Happening[] {
  if (type === HAZARD || !hasOwnHappenings(system) || system.coup || isIdle(system)) return [];
  const holder = holderOf(type, system);
  return happeningsOf(type, system)
    .filter((each) => !isOneOf([...USES, "failure"], each.when) && Object.keys(flawsOf(each, holder)).length === 0)
    .map((each) => resolved(each, { ...PLAINLY, level: levelOf(system) }, tagsAddedBy(type, each)));
}

function isWeaponsOwn({ when }: Happening, { type, system }: Owned): boolean {
  return (type === "weapon" || system.armed === true) && (when === "hit" || when === "wound");
}

/** What an item makes of its owner. What a weapon does when it hits is the weapon's alone. */
export function effectOfItem(item: Owned): Effect {
  const happenings = standingHappenings(item).filter((each) => !isWeaponsOwn(each, item));
  return lastingEffect(item.name, item.system.coup ? [] : modifiersFrom(item), happenings);
}

export function weaponsOwn(item: Owned): Happening[] {
  return standingHappenings(item).filter((each) => isWeaponsOwn(each, item));
}

/** The attack that an item other than a weapon gives, such as claws. */
export function naturalWeaponOf(id: string, item: Owned): Weapon | undefined {
  const consequences = standingHappenings(item).flatMap((each) => (each.when === "always" ? each.consequences : []));
  const attack = consequences.find(({ effect }) => effect === "attack");
  return attack && { ...FISTS, id, name: item.name, damage: attack.amount, harm: "wounds", tags: attack.tags };
}
