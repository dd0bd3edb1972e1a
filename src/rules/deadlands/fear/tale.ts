import * as v from "valibot";
import type { Rolling } from "../../shared/dice.ts";
import { lasting } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { barToActing, mover } from "../core/acting.ts";
import { amendingRoll, verdictBasis } from "../core/amending.ts";
import { CheckSchema, checkOutcome, chipChoices, resultOf, rollCheck, spendOnCheck } from "../core/check.ts";
import { ROLL_INPUTS, type RollChoice, type RollInputs } from "../core/spending.ts";
import { ATLAS, findCharacter, livingCharacter, type Procedure, type Turn, type World } from "../core/world.ts";
import { type Place, placeOf, taleTn, withLevel } from "./places.ts";

interface TaleSpec {
  actor: string;
  /** The Marshal asked for the tale, so it waits for its teller's click. */
  called?: boolean;
}

const TaleStateSchema = v.object({
  actor: v.string(),
  place: v.object({ id: v.string(), name: v.string(), horror: v.string(), reign: v.optional(v.number()) }),
  tn: v.number(),
  check: v.nullable(CheckSchema),
  /** The Fear Level before and after, once the Marshal has let the tale stand; "stale" if it came too late. */
  effect: v.nullable(v.union([v.object({ from: v.number(), to: v.number() }), v.literal("stale")])),
});
export type TaleState = v.InferOutput<typeof TaleStateSchema>;

/** The place where a character could tell a tale now, or why there is none to tell. */
export function taleAt(actor: string, world: World): { id: string; place: Place; tn: number } | Refusal {
  const found = placeOf(world.atlas(), world.surroundings(actor).scene);
  if (!found) return refuse("noPlace");
  const tn = taleTn(found.place.level);
  if (tn === undefined) return refuse("noFear", { place: found.place.name });
  return found.place.told ? refuse("taleTold", { place: found.place.name }) : { ...found, tn };
}

/** The place that a tale is about, while the horror that it tells of has yet to have one told. */
function placeAwaiting({ place: { id, reign } }: TaleState, world: World): Place | undefined {
  const place = world.atlas().places[id];
  return place && !place.told && place.reign === reign && place.level > 0 ? place : undefined;
}

/** Until it has its effect, a tale follows its place's names, and until it is rolled, its Fear Level too. */
export function asItStands(state: TaleState, world: World): TaleState {
  const place = state.effect ? undefined : placeAwaiting(state, world);
  if (!place) return state;
  const tn = state.check ? state.tn : (taleTn(place.level) ?? state.tn);
  return { ...state, tn, place: { ...state.place, name: place.name, horror: place.horror } };
}

function* rolled(state: TaleState, world: World): Rolling<TaleState | Refusal> {
  const teller = findCharacter(world, state.actor);
  if (isRefusal(teller)) return teller;
  const check = barToActing(teller, world) ?? (yield* rollCheck(teller, { what: "taleTellin" }, world));
  return isRefusal(check) ? check : { ...state, check };
}

function takeEffect(state: TaleState, success: boolean, turn: Turn): TaleState {
  const { world } = turn;
  const { id } = state.place;
  const before = placeAwaiting(state, world);
  if (!before) return { ...state, effect: "stale" };

  const place = withLevel(before, before.level + (success ? -1 : 1), success ? "tale" : "botchedTale", world.time);
  turn.change(ATLAS, { kind: "place", id, place: { ...place, told: true, atLarge: false, since: world.time } });
  const teller = world.character(state.actor);
  if (success && teller?.kind === "hero") turn.change(teller.purse, { kind: "chips", color: "legend", by: 1 });
  return { ...state, effect: { from: before.level, to: place.level } };
}

function prompt(state: TaleState, world: World): RollChoice[] {
  const { actor, check, tn, effect } = state;
  if (effect) return [];
  const isWanted = placeAwaiting(state, world) !== undefined;
  if (!check) {
    const tell: RollChoice = { action: "accept", by: mover(state, world), rolls: true };
    return isWanted && livingCharacter(world, actor) ? lasting([tell]) : [];
  }
  const { success, bust } = resultOf(check, tn);
  const chips = success || !isWanted ? [] : chipChoices(check, tn, world);

  // Only the Marshal knows whether a horror was really beaten, and only the Marshal may change a place.
  return lasting(success || bust ? [...chips, { action: "accept", by: "marshal" }] : chips);
}

/** Tale-tellin': success lowers the Fear Level and earns a Legend chip, a bust raises it, a failure does nothing. */
export const tale: Procedure<TaleSpec, TaleState, RollInputs> = {
  state: TaleStateSchema,
  inputs: ROLL_INPUTS,
  dice: "open",
  opener: (spec, world) => (spec.called ? "marshal" : mover(spec, world)),

  *start({ actor, called }, { world }) {
    const found = taleAt(actor, world);
    if (isRefusal(found)) return found;
    const { name, horror, reign } = found.place;
    const state = {
      actor,
      place: { id: found.id, name, horror, ...(reign && { reign }) },
      tn: found.tn,
      check: null,
      effect: null,
    };
    return called ? state : yield* rolled(state, world);
  },

  prompt,

  *step(before, { action }, turn) {
    const state = asItStands(before, turn.world);
    if (!state.check) return yield* rolled(state, turn.world);
    if (action === "accept") return takeEffect(state, resultOf(state.check, state.tn).success, turn);
    const check = yield* spendOnCheck(state.check, action, turn);
    return isRefusal(check) ? check : { ...state, check };
  },

  outcome: checkOutcome,
  amending: amendingRoll<TaleState>({
    basis: verdictBasis,
    rewind: (state) => ({ ...state, effect: null }),
  }),
};
