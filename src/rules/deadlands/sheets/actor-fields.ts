import { added, MOST_DOLLARS, readSum } from "../../shared/money.ts";
import {
  freeText,
  oneOf,
  orBlank,
  type Reader,
  readWith,
  someText,
  type Typed,
  tick,
  type Writes,
  whole,
  writing,
} from "../../shared/readers.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { fold, LARGE, quote, readWhole, tidy } from "../../shared/typed.ts";
import { MAX_GUARDIAN } from "../arcane/arcana.ts";
import { MAIMED, TRACKS } from "../core/body.ts";
import type { Character } from "../core/character.ts";
import { dominionPool } from "../core/harrowing.ts";
import { mostGrit, type TableNumbers } from "../core/table-numbers.ts";
import { readTn } from "../core/target-numbers.ts";
import { AVERAGE_TRAIT, formatTrait, readTrait, TRAIT_DICE, TRAITS, type Trait, type TraitId } from "../core/traits.ts";
import { MAX_FEAR } from "../fear/places.ts";
import { SIGHTS } from "../fear/terror.ts";
import { RIDE_READERS, readDurabilityField } from "../riding/fields.ts";
import { readAptitudeField } from "./aptitudes.ts";

const dieType: Reader = (typed) => {
  const sides = Number(/^(?:1? ?d ?)?(\d+)$/i.exec(tidy(String(typed)))?.[1]);
  return TRAIT_DICE.includes(sides) ? sides : refuse("notDieType", { value: quote(typed) });
};

const names: Reader = (typed) =>
  String(typed)
    .split(/[,;]/)
    .map(tidy)
    .filter((name, index, all) => fold(name) !== "" && all.findIndex((other) => fold(other) === fold(name)) === index);

function percentage(field: string, min: number): Reader {
  return (typed) => readWhole(String(typed).replace(/[%％]\s*$/, ""), field, min, LARGE);
}

const READERS: Record<string, Reader> = {
  name: someText("name"),
  "system.occupation": freeText,
  "system.notes": freeText,
  "system.concentration": orBlank(dieType),
  "system.size.base": whole("size", 1),
  "system.size.bonus": whole("sizeBonus", -LARGE),
  "system.pace.base": orBlank(whole("pace", 0)),
  "system.pace.bonus": whole("paceBonus", -LARGE),
  "system.wind.base": orBlank(whole("fullWind", 1)),
  "system.wind.bonus": whole("windBonus", -LARGE),
  "system.age": orBlank(whole("age", 0)),
  "system.counter.markup": percentage("markup", -100),
  "system.counter.buysAt": percentage("buysAt", 0),
  "system.bounty": whole("bounty", 0),
  "system.curse": whole("curse", 0, MAX_FEAR),
  "system.bloodLoss": whole("wounds", 0, MAIMED),
  "system.minor": tick,
  "system.leftHanded": tick,
  "system.immune": names,
  "system.terror": orBlank(readTn),
  "system.sight": oneOf("sight", SIGHTS),
  "system.breed": freeText,
  ...RIDE_READERS,
  "system.harrowed.manitou.spirit": readTrait,
  "system.arcane.guardian": whole("guardian", 0, MAX_GUARDIAN),
  "system.arcane.appeasement": whole("cost", 0, MAX_GUARDIAN),
  ...Object.fromEntries(TRAITS.map((id) => [`system.traits.${id}`, readTrait])),
  ...Object.fromEntries(TRACKS.map((track) => [`system.wounds.${track}`, whole("wounds", 0, MAIMED)])),
};

/** A sum, such as "237 - 15". What begins with a sign is a trade, where there is a table to make it at. */
function readCash(typed: Typed, held: number): number | Refusal {
  const sum = readSum(String(typed), "cash");
  if (isRefusal(sum)) return sum;
  const cash = added(sum.total, sum.isChange ? held : 0);
  return cash >= 0 && cash <= MOST_DOLLARS
    ? cash
    : refuse("outOfRange", { field: "cash", value: cash, min: 0, max: MOST_DOLLARS });
}

/** Full Wind is stored as null, so that it follows the maximum. */
function readWind(typed: Typed, max: number): number | null | Refusal {
  const value = readWhole(typed, "wind", -LARGE, LARGE);
  if (isRefusal(value)) return value;
  if (value > max) return refuse("overFullWind", { value, max });
  return value === max ? null : value;
}

/** What to store for one field of an actor's sheet. Nothing is rounded or clamped: a bad value is refused. */
export function readActorField(
  path: string,
  typed: Typed,
  character: Pick<Character, "aptitudes" | "wind" | "traits" | "grit" | "durability"> & { cash: number },
  numbers: TableNumbers,
): Writes | Refusal {
  if (path === "system.grit") return writing(path, readWhole(typed, "grit", 0, mostGrit(character.grit, numbers)));
  if (path === "system.cash") return writing(path, readCash(typed, character.cash));
  if (path === "system.wind.value") return writing(path, readWind(typed, character.wind.max));
  if (path === "system.harrowed.manitou.dominion") {
    return writing(path, readWhole(typed, "manitouDominion", 0, dominionPool(character)));
  }
  if (path.startsWith("system.durability.") && character.durability)
    return readDurabilityField(path, typed, character.durability);
  if (path.startsWith("system.aptitudes.")) return readAptitudeField(path, typed, character.aptitudes);
  const term = /^system\.arcane\.rituals\.[^.]+\.(tn|appeasement)$/.exec(path)?.[1];
  if (term) return writing(path, term === "tn" ? readTn(typed) : readWhole(typed, "cost", 0, LARGE));
  return readWith(READERS, path, typed);
}

/** Whether the Traits are still those that a new actor is given. */
export function hasStartingTraits(traits: Record<TraitId, Trait>): boolean {
  return TRAITS.every((id) => formatTrait(traits[id]) === formatTrait(AVERAGE_TRAIT));
}
