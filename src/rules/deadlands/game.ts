import * as v from "valibot";
import { isOneOf, keyed, sum } from "../shared/basics.ts";
import type { Edit, Game } from "../shared/game.ts";
import { added } from "../shared/money.ts";
import type { StepEffect } from "../shared/procedure.ts";
import { refuse } from "../shared/refusal.ts";
import { changeGizmo } from "./arcane/arcana.ts";
import { changeWeapon, type Weapon } from "./core/arms.ts";
import { changeBank } from "./core/changes.ts";
import { type Bank, type Chips, COLORS, type Color, RETURNING } from "./core/chips.ts";
import { type Almanac, changeAlmanac } from "./core/clock.ts";
import {
  ALMANAC,
  ATLAS,
  BANK,
  type BankChange,
  type Change,
  type Creation,
  charactersAmong,
  type Line,
  type World,
} from "./core/world.ts";
import { type Atlas, type AtlasChange, changeAtlas } from "./fear/places.ts";
import { type FullRecord, type Landing, landOn } from "./landing.ts";
import { CARD_TYPES, PROCEDURES } from "./procedures.ts";

/** How far an edit moved the pot's count of a colour. */
function potShift({ path: [holder, color], before, after }: Edit, of: string): number {
  if (color !== of) return 0;
  const gain = Number(after) - Number(before);
  return holder === "supply" ? gain : holder === "chips" || holder === "marshal" ? -gain : 0;
}

function cashShift({ path: [root], before, after }: Edit): number {
  return root === "cash" ? Number(after) - Number(before) : 0;
}

function withPotMoved(world: World, by: (color: Color) => number): World {
  return { ...world, pot: (moved) => world.pot(keyed(COLORS, (color) => by(color) + (moved?.[color] ?? 0))) };
}

/** Whether a wound was taken, or a healing roll made, in time that an undo would take back. */
function isAnythingDatedAfter(time: number, world: World): boolean {
  const cares = charactersAmong(world, world.everyone()).flatMap(({ care }) => Object.values(care));
  return cares.some(({ hurt, rested }) => Math.max(hurt ?? time, rested ?? time) > time);
}

const STAKES = ["chips", "luckyChips", "marshal", "supply", "bounty", "cash"];

function isSpending(change: Change): boolean {
  if (["marshalDraws", "stance", "acted"].includes(change.kind)) return true;
  return ["chips", "shots", "quantity", "rounds"].includes(change.kind) && "by" in change && change.by < 0;
}

/** The color of the chip, if an effect does nothing but hand a hero one that another has passed. */
function colorPassed(effect: StepEffect<Change, Creation>): Color | undefined {
  const [change, ...more] =
    "changes" in effect && ![BANK, ATLAS, ALMANAC].includes(effect.target) ? effect.changes : [];
  if (change?.kind !== "chips" || more.length > 0 || !("passed" in change) || "loan" in change) return undefined;
  return change.by === 1 && isOneOf(RETURNING, change.color) ? change.color : undefined;
}

export const DEADLANDS: Game<World, Change, Creation> = {
  procedures: PROCEDURES,

  apply(target, record, changes, stored) {
    const lines: Line[] = [];
    // Each chip of several must find the pot as the one before it has left it.
    const hand = (): Partial<Chips> => Object("chips" in record && record.chips);
    const before = { ...hand() };
    const world = withPotMoved(stored, (color) => (before[color] ?? 0) - (hand()[color] ?? 0));
    for (const change of changes) {
      if (change.kind === "fight") Object.assign(record, structuredClone(change.fight));
      else if (target === BANK) changeBank(record as Bank, change as BankChange, world);
      else if (target === ATLAS) changeAtlas(record as Atlas, change as AtlasChange);
      else if (change.kind === "close" || change.kind === "elapse") changeAlmanac(record as Almanac, change, world);
      else if (change.kind === "gizmo") changeGizmo(record, change);
      else if (change.kind === "shots" || change.kind === "quantity" || change.kind === "rounds")
        changeWeapon(record as Weapon, change);
      else lines.push(...landOn(target, record as FullRecord, change as Landing, world));
    }
    return lines;
  },

  stretches: (world) => world.stretches(),

  // Both of them move the clock.
  landsAlone: (target, world) => target === ALMANAC || world.encounter(target) !== undefined,

  afterEdits: (world, edits) => withPotMoved(world, (color) => sum(edits.map((edit) => potShift(edit, color)))),

  keepsTo: (subject, effects) =>
    effects.every((effect) => effect.target === subject && DEADLANDS.whoseWord(effect) !== "marshal"),

  isUnseen: (changes) => changes.every(({ kind }) => kind === "stance"),

  whoseWord(effect) {
    if ("create" in effect) return "owner";

    if ("open" in effect) {
      const { type, spec } = effect.open;
      const isHeldOut = isOneOf(CARD_TYPES, type) && PROCEDURES[type].isHeldOut;
      return isHeldOut && v.is(v.object({ actor: v.literal(effect.target) }), spec) ? "anyone" : "owner";
    }
    const { target, changes } = effect;
    if (target === BANK && changes.length === 1 && changes[0]?.kind === "marshalDraws") return "anyone";
    if (changes.length === 1 && changes[0]?.kind === "paid") return "anyone";
    if (colorPassed(effect)) return "anyone";
    if (changes.some(({ kind }) => kind === "fight")) return "marshal";
    const takesFromPot = changes.some(
      (change) => change.kind === "chips" && !(Number.isInteger(change.by) && change.by <= 0),
    );
    return [BANK, ATLAS, ALMANAC].includes(target) || takesFromPot ? "marshal" : "owner";
  },

  isPaidFor(effect, paid) {
    const changes = "changes" in effect ? effect.changes : [];
    const [first] = changes;
    if (first?.kind === "paid") return first.by > 0 && added(first.by, ...paid().map(cashShift)) <= 0;
    const draws = changes.some(({ kind }) => kind === "marshalDraws");
    const price = draws ? "red" : colorPassed(effect);
    return !price || paid().some((edit) => edit.path[0] === "chips" && potShift(edit, price) > 0);
  },

  isPrice: (effect) => "changes" in effect && effect.changes.every(isSpending),

  isCount: ([root = ""]) => root === "quantity" || STAKES.includes(root),
  isStake: ([root = "", part = ""]) =>
    STAKES.includes(root) || (root === "arcane" && ["appeasement", "granted"].includes(part)),

  barsUndo(edits, world) {
    const passed = sum(
      edits.map(({ path, before, after }) => (path[0] === "elapsed" ? Number(after) - Number(before) : 0)),
    );
    if (passed > 0 && isAnythingDatedAfter(world.time - passed, world)) return refuse("changedSince");
    const color = RETURNING.find((of) => {
      const returned = sum(edits.map((edit) => potShift(edit, of)));
      return returned > 0 && world.pot()[of] < returned;
    });
    return color && refuse("potEmpty", { color });
  },
};
