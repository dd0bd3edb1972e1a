import * as v from "valibot";
import type { Game } from "../shared/game.ts";
import { refuse } from "../shared/refusal.ts";
import { firstStretch } from "../shared/stretches.ts";
import { committedOn, TestStateSchema } from "./cardplay/state.ts";
import { test } from "./cardplay/test.ts";
import { changeCharacter, changeTable } from "./core/changes.ts";
import { posseOf } from "./core/character.ts";
import { type BodyRecord, MAX_WILL, type TableRecord } from "./core/records.ts";
import { type Change, type CharacterChange, holderOf, TABLE, type TableChange, type World } from "./core/world.ts";
import { deed } from "./deeds/deed.ts";
import { ending } from "./ending.ts";
import { wager } from "./wager.ts";

/** Every procedure, under the name of the chat message subtype that holds it. */
export const PROCEDURES = { texarkanaTest: test, texarkanaDeed: deed, texarkanaWager: wager, texarkanaEnding: ending };

const COUNTS = ["woe", "coin", "luck"];

export function isTableTarget(target: string): boolean {
  return target === TABLE || holderOf(target) !== undefined;
}

/** A player's word moves their own cards and feeds Woe. It never adds a card or touches another hand. */
function isHoldersOwn(change: Change, holder: string): boolean {
  if (change.kind === "spend") return change.holder === holder;
  return change.kind === "flip" || change.kind === "grant" || (change.kind === "woe" && change.by === 1);
}

export const TEXARKANA: Game<World, Change, never> = {
  procedures: PROCEDURES,

  apply(target, record, changes, world) {
    for (const change of changes) {
      if (isTableTarget(target)) changeTable(record as TableRecord, change as TableChange, world);
      else changeCharacter(record as BodyRecord, change as CharacterChange);
    }
    return [];
  },

  stretches: ({ table }) => table.stretches ?? firstStretch(),

  // Every hand is in the table's one record, and a change to it looks at the characters.
  landsAlone: isTableTarget,

  whoseWord(effect) {
    if (!("changes" in effect) || effect.target === TABLE) return "marshal";
    const holder = holderOf(effect.target);
    return !holder || effect.changes.every((change) => isHoldersOwn(change, holder)) ? "owner" : "marshal";
  },

  // Only a ghost's own click can lend a rating, since it is written against somebody else.
  isPaidFor: (effect) => !("changes" in effect && effect.changes.some(({ kind }) => kind === "grant")),

  isCount: ([root = ""]) => COUNTS.includes(root),
  isStake: ([root = ""]) => [...COUNTS, "cards", "used"].includes(root),

  barsUndo(edits, world, state) {
    const moves = edits.filter(({ path }) => path[0] === "cards");
    const returned = (id: string): number =>
      moves.filter(({ before }) => before === id).length - moves.filter(({ after }) => after === id).length;
    const full = posseOf(world).find(({ id, hand }) => hand.length + returned(id) > MAX_WILL);
    if (full) return refuse("handFull", { name: full.name });
    const own = v.is(TestStateSchema, state) ? committedOn(state) : [];
    const committed: readonly unknown[] = world.committed().filter((card) => !own.includes(card));
    return moves.some(({ path }) => committed.includes(path[1])) ? refuse("changedSince") : undefined;
  },
};
