import { oneOf, type Reader, readWith, type Typed, tick, type Writes, whole } from "../shared/readers.ts";
import { type Refusal, refuse } from "../shared/refusal.ts";
import { SKILL_SUITS } from "./core/cards.ts";
import { readText, readWholeOr } from "./core/reading.ts";
import { MAX_CHIPS, MAX_NPC_RATING, MAX_STARTING, MAX_TYPED, RATINGS } from "./core/records.ts";
import type { Sheet } from "./core/world.ts";

type Readers = Record<string, Reader>;

const name = (typed: Typed): unknown => readText(typed) || refuse("blank", { field: "name" });
const list: Reader = (typed) =>
  [
    ...new Set(
      String(typed)
        .split(/[,;，]/)
        .map(readText),
    ),
  ].filter(Boolean);

function ratings(reader: Reader): Readers {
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
  ...ratings(oneOf("rating", RATINGS)),
};

/** These are typed only until the character is dealt in. After that they change in play. */
const STARTING: Readers = {
  "system.startingWill": whole("will", 1, MAX_STARTING),
  "system.grit.value": whole("grit", 1, MAX_STARTING),
  "system.coin": whole("coin", 1, MAX_STARTING),
  "system.luck": whole("luck", 1, MAX_STARTING),
};

const NPC: Readers = {
  ...ANYONE,
  "system.grit.value": whole("grit", 0, MAX_TYPED),
  ...ratings(whole("rating", -MAX_NPC_RATING, MAX_NPC_RATING)),
};

const ITEM: Readers = {
  name,
  "system.description": String,
  "system.medicineBag": tick,
  "system.when": readText,
  "system.object": readText,
  "system.damage": whole("damage", 0, MAX_TYPED),
  "system.quantity": whole("quantity", 0, MAX_CHIPS),
  "system.price": (typed) => readWholeOr(0, typed, "price", 0, MAX_CHIPS),
  "system.modifier": (typed) => readWholeOr(0, typed, "modifier", -MAX_TYPED, MAX_TYPED),
};

export function readActorField(path: string, typed: Typed, sheet: Sheet, undealt: boolean): Writes | Refusal {
  const { injuries } = sheet.record;
  const injury = Number(/^injuries\.(\d+)$/.exec(path)?.[1]);
  if (injury < injuries.length) return { "system.injuries": injuries.with(injury, readText(typed)) };
  return readWith(sheet.kind === "npc" ? NPC : { ...PC, ...(undealt && STARTING) }, path, typed);
}

export function readItemField(path: string, typed: Typed): Writes | Refusal {
  return readWith(ITEM, path, typed);
}
