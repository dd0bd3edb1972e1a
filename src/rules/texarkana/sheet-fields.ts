import { isRefusal, type Refusal, refuse } from "../shared/refusal.ts";
import { readOneOf, readWhole } from "../shared/typed.ts";
import { SKILL_SUITS } from "./core/cards.ts";
import { readText, readWholeOr } from "./core/reading.ts";
import { MAX_CHIPS, MAX_NPC_RATING, MAX_STARTING, MAX_TYPED, RATINGS } from "./core/records.ts";
import type { Sheet } from "./core/world.ts";

type Typed = string | boolean;
type Readers = Record<string, (typed: Typed) => unknown>;

/** The values to store, by their dotted path in the document. */
type Writes = Record<string, unknown>;

const name = (typed: Typed): unknown => readText(typed) || refuse("blank", { field: "name" });
const tick = (typed: Typed): boolean => typed === true;
const list = (typed: Typed): string[] => [
  ...new Set(
    String(typed)
      .split(/[,;，]/)
      .map(readText)
      .filter(Boolean),
  ),
];

function ratings(reader: Readers[string]): Readers {
  return Object.fromEntries(SKILL_SUITS.map((suit) => [`system.ratings.${suit}`, reader]));
}

const ANYONE: Readers = {
  name,
  "system.notes": String,
  "system.motivation": readText,
  "system.characteristics": list,
  "system.flaws": list,
};

const PC: Readers = {
  ...ANYONE,
  "system.moniker": readText,
  "system.background": readText,
  "system.lingers": tick,
  ...ratings((typed) => readOneOf(typed, "rating", RATINGS)),
};

/** These are typed only until the character is dealt in. After that they change in play. */
const STARTING: Readers = {
  "system.startingWill": (typed) => readWhole(typed, "will", 1, MAX_STARTING),
  "system.grit.value": (typed) => readWhole(typed, "grit", 1, MAX_STARTING),
  "system.coin": (typed) => readWhole(typed, "coin", 1, MAX_STARTING),
  "system.luck": (typed) => readWhole(typed, "luck", 1, MAX_STARTING),
};

const NPC: Readers = {
  ...ANYONE,
  "system.grit.value": (typed) => readWhole(typed, "grit", 0, MAX_TYPED),
  ...ratings((typed) => readWhole(typed, "rating", -MAX_NPC_RATING, MAX_NPC_RATING)),
};

const ITEM: Readers = {
  name,
  "system.description": String,
  "system.medicineBag": tick,
  "system.when": readText,
  "system.object": readText,
  "system.damage": (typed) => readWhole(typed, "damage", 0, MAX_TYPED),
  "system.quantity": (typed) => readWhole(typed, "quantity", 0, MAX_CHIPS),
  "system.price": (typed) => readWholeOr(0, typed, "price", 0, MAX_CHIPS),
  "system.modifier": (typed) => readWholeOr(0, typed, "modifier", -MAX_TYPED, MAX_TYPED),
};

function readWith(readers: Readers, path: string, typed: Typed): Writes | Refusal {
  const value = Object.hasOwn(readers, path) ? readers[path]?.(typed) : refuse("notOffered");
  return isRefusal(value) ? value : { [path]: value };
}

export function readActorField(path: string, typed: Typed, sheet: Sheet, undealt: boolean): Writes | Refusal {
  const { injuries } = sheet.record;
  const injury = Number(/^injuries\.(\d+)$/.exec(path)?.[1]);
  if (injury < injuries.length) return { "system.injuries": injuries.with(injury, readText(typed)) };
  return readWith(sheet.kind === "npc" ? NPC : { ...PC, ...(undealt && STARTING) }, path, typed);
}

export function readItemField(path: string, typed: Typed): Writes | Refusal {
  return readWith(ITEM, path, typed);
}
