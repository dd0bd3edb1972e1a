import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { fold, LARGE, quote, readWhole } from "../../shared/typed.ts";
import { type Aptitudes, readKey } from "./aptitudes.ts";
import type { Character } from "./character.ts";
import type { Condition } from "./effects.ts";
import { DIE_TARGETS, GENERAL_TARGETS } from "./modifiers.ts";
import { readModifier } from "./target-numbers.ts";

// Reads the name and modifiers of an effect that the system does not ship.

export const MOST_MODIFIERS = 8;
const LONGEST_NAME = 60;
const SMALLEST_DIE = 4;

const OF_CREATION = ["creationPoints", "knowledgePoints", "startingCash", "mechanicalCost"];

/** Those of the general targets that mean something in play. */
export const PASSING_TARGETS = GENERAL_TARGETS.filter((target) => !OF_CREATION.includes(target));

export interface GivenModifier {
  target: string;
  value: number | string;
}

/** The Aptitudes that any of some characters has. */
export function aptitudesAmong(characters: readonly Pick<Character, "aptitudes">[]): Aptitudes {
  return Object.fromEntries(characters.flatMap(({ aptitudes }) => Object.entries(aptitudes)));
}

function readTarget(given: string, aptitudes: Aptitudes): string | Refusal {
  const listed = [...PASSING_TARGETS, ...DIE_TARGETS].find((target) => fold(target) === fold(given));
  const target = listed ?? readKey(given, aptitudes);
  return isRefusal(target) ? refuse("unknownTarget", { value: quote(given) }) : target;
}

/** A cap is a limit, which cannot be negative. Any other value is added. */
function readValue(given: unknown, target: string): number | Refusal {
  if (target === "paceCap") return readWhole(given, "pace", 0, LARGE);
  if (target.startsWith("cap:")) return readWhole(given, "sides", SMALLEST_DIE, LARGE);
  const value = readModifier(given);
  return value === 0 ? refuse("zeroModifier") : value;
}

export function readMadeUp(
  typed: unknown,
  given: readonly GivenModifier[] | undefined,
  bearers: readonly Character[],
): Pick<Condition, "name" | "modifiers"> | Refusal {
  const name = typeof typed === "string" ? typed.replace(/\s+/g, " ").trim() : (typed ?? "");
  if (typeof name !== "string" || name.length > LONGEST_NAME)
    return refuse("effectName", { value: quote(typed), max: LONGEST_NAME });
  if (!given?.length) return refuse("noEffect");
  if (given.length > MOST_MODIFIERS) return refuse("manyModifiers", { max: MOST_MODIFIERS });
  const aptitudes = aptitudesAmong(bearers);
  const modifiers = [];
  for (const each of given) {
    const target = readTarget(each.target, aptitudes);
    if (isRefusal(target)) return target;
    const value = readValue(each.value, target);
    if (isRefusal(value)) return value;
    modifiers.push({ target, value });
  }
  return { ...(name && { name }), modifiers };
}
