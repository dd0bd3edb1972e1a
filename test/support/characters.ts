import { NO_ARCANE } from "../../src/rules/deadlands/arcane/arcana.ts";
import type { Background } from "../../src/rules/deadlands/arcane/powers.ts";
import type { Armor } from "../../src/rules/deadlands/core/arms.ts";
import { TRACKS, type Wounds } from "../../src/rules/deadlands/core/body.ts";
import { freshCare } from "../../src/rules/deadlands/core/care.ts";
import type { CharacterRecord } from "../../src/rules/deadlands/core/changes.ts";
import { type ActorKind, type Character, figure } from "../../src/rules/deadlands/core/character.ts";
import { EMPTY_HAND, type Hand } from "../../src/rules/deadlands/core/chips.ts";
import { lastingEffect } from "../../src/rules/deadlands/core/effects.ts";
import { unharrowed } from "../../src/rules/deadlands/core/harrowing.ts";
import type { OwnedItem } from "../../src/rules/deadlands/core/items.ts";
import type { NamedModifier } from "../../src/rules/deadlands/core/modifiers.ts";
import type { Ruleset } from "../../src/rules/deadlands/core/ruleset.ts";
import { BOOK_NUMBERS } from "../../src/rules/deadlands/core/table-numbers.ts";
import { AVERAGE_TRAIT, TRAITS } from "../../src/rules/deadlands/core/traits.ts";
import { BANK } from "../../src/rules/deadlands/core/world.ts";
import { effectOfItem, type Owned } from "../../src/rules/deadlands/happenings/items.ts";
import { draftOf } from "../../src/rules/deadlands/heroes/draft.ts";
import { readActorSpec } from "../../src/rules/deadlands/sheets/actor-spec.ts";
import { CLOSED_COUNTER } from "../../src/rules/deadlands/trade/holdings.ts";
import { keyed } from "../../src/rules/shared/basics.ts";
import { isRefusal } from "../../src/rules/shared/refusal.ts";

export const noCare = () => keyed(TRACKS, () => freshCare(null));

/** A character in brief. Traits left out are 2d6, and any other stored field may be given as it is stored. */
export interface Brief
  extends Partial<Omit<CharacterRecord, "traits" | "aptitudes" | "size" | "wind" | "wounds" | "chips">> {
  traits?: Record<string, string>;
  aptitudes?: Record<string, number>;
  size?: number;
  /** Current Wind; full if left out. */
  wind?: number;
  wounds?: Partial<Wounds>;
  chips?: Partial<Hand>;
  /** What the character's items change. */
  modifiers?: NamedModifier[];
}

/** What an actor has besides its stored record. */
export interface Actor {
  kind: ActorKind;
  owners: string[];
  modifiers: NamedModifier[];
  armor?: Armor[];
  backgrounds?: Background[];
  /** The items that it starts with. */
  owned?: OwnedItem[];
  scene: string;
  /** Where their token stands along the street, in yards. */
  at?: number;
  /** How far to one side of it, and how far they have moved this round. */
  south?: number;
  moved?: { yards: number; way: string };
  /** The Fear Levels of the Regions and curses that reach it. */
  localFear: number[];
}

export function recordFrom(kind: ActorKind, brief: Brief): CharacterRecord {
  const { traits, aptitudes, size, wind = null, wounds, chips, modifiers: _, ...stored } = brief;
  const read = readActorSpec({ type: kind, name: kind, traits, aptitudes, size }, BOOK_NUMBERS);
  if (isRefusal(read)) throw new Error(`Bad brief: ${JSON.stringify(read)}`);
  return {
    traits: keyed(TRAITS, (id) => ({ ...(read.system.traits[id] ?? AVERAGE_TRAIT) })),
    aptitudes: read.system.aptitudes,
    concentration: null,
    grit: 0,
    size: { base: read.system.size.base, bonus: 0 },
    pace: { base: null, bonus: 0 },
    wind: { value: wind, base: null, bonus: 0 },
    wounds: { ...keyed(TRACKS, () => 0), ...wounds },
    bloodLoss: 0,
    minor: false,
    seared: keyed(TRACKS, () => 0),
    leftHanded: false,
    stance: { weapon: "", aptitude: "" },
    spentOn: "",
    actedOn: "",
    recoveries: 0,
    collapses: 0,
    care: noCare(),
    conditions: [],
    faced: [],
    immune: [],
    slain: false,
    harrowed: unharrowed(),
    age: null,
    cash: 0,
    counter: { ...CLOSED_COUNTER },
    arcane: structuredClone(NO_ARCANE),
    ...(kind === "hero" && { chips: { ...EMPTY_HAND, ...chips }, luckyChips: { ...EMPTY_HAND }, bounty: 0 }),
    ...(kind === "hero" && { occupation: "", draft: draftOf([]), purchases: [] }),
    ...stored,
  };
}

export function characterFrom(
  id: string,
  { kind, modifiers }: Actor,
  record: CharacterRecord,
  rules: Ruleset,
  items: Owned[] = [],
): Character {
  return {
    ...record,
    id,
    name: id,
    kind,
    purse: kind === "hero" ? id : BANK,
    ...figure(
      record,
      [...modifiers.map((modifier) => lastingEffect(modifier.name, [modifier])), ...items.map(effectOfItem)],
      rules,
    ),
  };
}
