import { isDeepStrictEqual } from "node:util";
import {
  type Consequence,
  type Happening,
  happeningFrom,
  happeningsFrom,
  MOST_CONSEQUENCES,
  MOST_HAPPENINGS,
} from "../../../src/rules/deadlands/core/happening.ts";
import { flawsOf } from "../../../src/rules/deadlands/happenings/flaws.ts";
import { holderOf, type Written } from "../../../src/rules/deadlands/happenings/items.ts";
import { agreeing, type Holder, mayRepeat } from "../../../src/rules/deadlands/happenings/menus.ts";
import { missingWeapon } from "../../../src/rules/deadlands/happenings/riders.ts";
import { type Data, isPlainObject } from "../../preview/common/utils/index.ts";
import { isModifiable, isRollable } from "./shorthand.ts";

// Play forgives a happening that is written wrongly, by reading it as something else or not at all. The build does not.

function listAt(path: string, given: unknown, most: number): Data[] {
  if (!Array.isArray(given) || given.length === 0 || given.length > most || !given.every(isPlainObject)) {
    throw new Error(`${path} must be a list of 1 to ${most} entries, each of names with values`);
  }
  return given;
}

function asTyped(value: unknown): unknown {
  return Array.isArray(value) ? value.map(asTyped) : typeof value === "number" ? String(value) : value;
}

function checkKept(path: string, written: Data, read: Happening | Consequence): void {
  const kept = new Map<string, unknown>(Object.entries(read));
  for (const [key, value] of Object.entries(written)) {
    if (!kept.has(key))
      throw new Error(`${path} has the key "${key}", which is not one of ${[...kept.keys()].join(", ")}`);
    if (!isDeepStrictEqual(asTyped(value), kept.get(key))) {
      throw new Error(
        `${path}.${key} is ${JSON.stringify(value)}, but would be read as ${JSON.stringify(kept.get(key))}`,
      );
    }
  }
}

function checkConsequence(path: string, written: Data, consequence: Consequence, happening: Happening): void {
  checkKept(path, written, consequence);
  const { effect, what, repeats } = consequence;
  if (effect === "modifier" && !isModifiable(what)) {
    throw new Error(`${path}.what: "${what}" is not something that a modifier can change`);
  }
  if (repeats && !mayRepeat(consequence, happening)) throw new Error(`${path}.repeats: this ${effect} cannot repeat`);
}

function wholeHappening(path: string, written: Data, holder: Holder): Happening {
  const { consequences, ...choices } = written;
  const happening = agreeing(happeningFrom(written), holder);
  checkKept(path, choices, happening);
  const listed = listAt(`${path}.consequences`, consequences, MOST_CONSEQUENCES);
  for (const [place, consequence] of happening.consequences.entries()) {
    checkConsequence(`${path}.consequences.${place}`, listed[place] ?? {}, consequence, happening);
  }
  const { roll, against, escape: breakingFree } = happening;
  for (const [field, key] of Object.entries({ roll, against: against || roll, escape: breakingFree })) {
    if (!isRollable(key)) throw new Error(`${path}.${field}: "${key}" is not a Trait or a standard Aptitude`);
  }
  for (const [field, { refused }] of Object.entries(flawsOf(happening, holder))) {
    throw new Error(`${path}.${field} has the flaw "${refused}"`);
  }
  return happening;
}

/** An item's happenings with all that was left out filled in. Throws unless they would play as they are written. */
export function wholeHappenings(type: string, system: Written): Happening[] {
  const { happenings, roll } = system;
  if (roll && !isRollable(roll)) throw new Error(`system.roll: "${roll}" is not a Trait or a standard Aptitude`);
  if (isDeepStrictEqual(happenings, [])) return [];
  return listAt("system.happenings", happenings, MOST_HAPPENINGS).map((written, place) =>
    wholeHappening(`system.happenings.${place}`, written, holderOf(type, system)),
  );
}

/** Throws if one of an actor's items waits on an attack that the actor does not have. */
export function checkAttacksNamed(items: readonly { name: string; type: string; system: Data }[]): void {
  const owned = items.map((item) => ({ ...item, happenings: happeningsFrom(item.system.happenings) }));
  const attacks = owned.filter(
    ({ type, system, happenings }) =>
      type === "weapon" ||
      system.armed === true ||
      happenings.some(({ consequences }) => consequences.some(({ effect }) => effect === "attack")),
  );
  for (const { name, happenings } of owned) {
    const lost = missingWeapon(happenings, attacks);
    if (lost) throw new Error(`${name}: its owner has no attack named ${lost.details.value}`);
  }
}
