import * as v from "valibot";
import { noDice } from "../../shared/dice.ts";
import { areNamesakes } from "../../shared/names.ts";
import { plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import type { Character } from "../core/character.ts";
import { COUP, type OwnedItem } from "../core/items.ts";
import { charactersAmong, findCharacter, type Procedure, type Turn, type World } from "../core/world.ts";
import { newId } from "../happenings/lasting.ts";

const CoupItemSchema = v.object({
  _id: v.string(),
  name: v.string(),
  img: v.optional(v.string()),
  system: v.looseObject({}),
});

const CoupStateSchema = v.object({
  /** The dead creature. */
  actor: v.string(),
  /** The card keeps what is to be had, since a corpse's token is soon deleted. */
  coups: v.array(CoupItemSchema),
  claimedBy: v.nullable(v.string()),
});
export type CoupState = v.InferOutput<typeof CoupStateSchema>;

/** The Harrowed who could count a coup. */
export function claimants(world: World): Character[] {
  return charactersAmong(world, world.everyone()).filter(
    ({ kind, harrowed, dead }) => kind === "hero" && harrowed.risen && !dead,
  );
}

function giftOf({ system }: OwnedItem): string {
  const fields = new Map(Object.entries(system));
  return JSON.stringify(["modifiers", "happenings", "description"].map((field) => fields.get(field)));
}

/** The tokens of one creature share an item's id, but so do copies of it that have since been made into other Coups. */
function isSameCoup(a: OwnedItem, b: OwnedItem): boolean {
  const isCopy = a._id === b._id && giftOf(a) === giftOf(b);
  return a.type === b.type && (isCopy || (areNamesakes(a, b) && a.system.source === b.system.source));
}

const ID_LENGTH = 16;

function claim(state: CoupState, as: string | undefined, turn: Turn): CoupState | Refusal {
  const hero = findCharacter(turn.world, as ?? "");
  if (isRefusal(hero)) return hero;
  const { id, name, purse } = hero;
  if (!claimants(turn.world).some((each) => each.id === id)) return refuse("notHarrowed", { name });
  const held = turn.world.storedHero(purse)?.items ?? [];
  const gained = state.coups
    .map((coup): OwnedItem => ({ ...coup, type: COUP }))
    .filter((item) => !held.some((own) => isSameCoup(own, item)));
  if (gained.length === 0) return refuse("coupHeld", { name });
  for (const item of gained) {
    const _id = held.some((own) => own._id === item._id) ? newId(turn.world).padStart(ID_LENGTH, "0") : item._id;
    turn.create(purse, { kind: "gainItem", item: { ...item, _id } });
  }
  return { ...state, claimedBy: id };
}

const INPUTS = plain("claim");

/** A dead creature's Coup, which one Harrowed may claim. */
export const coup: Procedure<Omit<CoupState, "claimedBy">, CoupState, typeof INPUTS> = {
  state: CoupStateSchema,
  inputs: INPUTS,
  dice: "open",
  opener: () => "marshal",
  start: ({ actor, coups }) => noDice({ actor, coups, claimedBy: null }),

  prompt({ actor, claimedBy }, world) {
    const isOpen = claimedBy === null && world.character(actor)?.dead !== false;
    return isOpen ? [{ action: "claim", by: "anyone", owed: true, lasting: true }] : [];
  },

  step: (state, { as }, turn) => noDice(claim(state, as, turn)),
  outcome: ({ claimedBy }) => ({ success: claimedBy !== null }),
  marshalsOwn: true,
};
