import * as v from "valibot";
import { noDice, type Rolling } from "../../shared/dice.ts";
import { plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf } from "../../shared/typed.ts";
import { barToActing, breakOff, mover } from "../core/acting.ts";
import { amendCheck, amending } from "../core/amending.ts";
import { CheckSchema, checkOutcome, chipChoices, resultOf, rollCheck, spendOnCheck } from "../core/check.ts";
import { CHIP_ACTIONS, type ChipAction, type RollInputs } from "../core/spending.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import { findCharacter, type Procedure, type Turn } from "../core/world.ts";
import { concentrationFor } from "./attack.ts";
import { loadRounds, roomIn, roundsFor, tagsToHand } from "./firing.ts";
import { findWeapon } from "./plan.ts";

/** `full` takes as long as it takes. `cylinder` swaps in a spare, and `quickCylinder` tries to in one action. */
export const RELOADS = ["round", "speedLoad", "cylinder", "quickCylinder", "full"] as const;
export type Reload = (typeof RELOADS)[number];

const TN_FOR_TWO = 9;
const TN_FOR_THREE = 11;

interface ReloadSpec {
  actor: string;
  weapon: string;
  /** By default, one round in a fight and all of them outside one. */
  method?: string;
}

const ReloadStateSchema = v.object({
  actor: v.string(),
  weapon: v.object({
    id: v.string(),
    name: v.string(),
    before: v.number(),
    max: v.number(),
    /** More than the empty chambers, where special rounds push out plain ones. */
    room: v.optional(v.number()),
  }),
  /** Those of the rounds that went in. */
  tags: v.optional(v.array(v.string())),
  method: v.picklist(RELOADS),
  check: v.nullable(CheckSchema),
  loaded: v.number(),
  /** The Action Card that it was made on, as `World.actingOn` names it. */
  action: v.nullable(v.string()),
});
type ReloadState = v.InferOutput<typeof ReloadStateSchema>;

export function reloadTn(method: Reload): number {
  return method === "speedLoad" ? TN_FOR_TWO : DEFAULT_TN;
}

/** `spare` is how many more rounds there are to hand and room for. */
function roundsLoaded({ method, check, weapon, loaded }: ReloadState, spare: number): number {
  const room = Math.min(weapon.room ?? weapon.max - weapon.before, loaded + spare);
  if (method === "round") return 1;
  if (method !== "speedLoad" || !check) return room;
  return Math.min(room, 1 + [TN_FOR_TWO, TN_FOR_THREE].filter((tn) => resultOf(check, tn).success).length);
}

/** Loads the difference, since a chip may improve a roll whose rounds are already in. */
function load(state: ReloadState, turn: Turn): ReloadState | Refusal {
  const weapon = findWeapon(turn.world, state.actor, state.weapon.id);
  if (isRefusal(weapon)) return weapon;
  const arms = turn.world.arms(state.actor);
  const room = roomIn(weapon, arms);
  const loaded = roundsLoaded(state, Math.min(room, roundsFor(weapon, arms) ?? room));
  loadRounds(weapon, arms, loaded - state.loaded, turn);
  return { ...state, loaded };
}

export const reload: Procedure<ReloadSpec, ReloadState, Pick<RollInputs, ChipAction>> = {
  state: ReloadStateSchema,
  inputs: plain(...CHIP_ACTIONS),
  dice: "veiled",
  opener: mover,

  *start(spec, turn): Rolling<ReloadState | Refusal> {
    const { world } = turn;
    const character = findCharacter(world, spec.actor);
    if (isRefusal(character)) return character;
    const weapon = findWeapon(world, character.id, spec.weapon);
    if (isRefusal(weapon)) return weapon;
    const { id, name, shots } = weapon;
    const arms = world.arms(character.id);
    const [room, tags] = [roomIn(weapon, arms), tagsToHand(weapon, arms)];
    if (room <= 0) return refuse(shots.max === 0 ? "takesNoAmmunition" : "fullyLoaded", { name });
    if (roundsFor(weapon, arms) === 0) return refuse("noAmmunition", { name });
    const bar = barToActing(character, world);
    if (bar) return bar;
    const method = readOneOf(
      spec.method ?? (world.cardsHeld(character.id) === null ? "full" : "round"),
      "method",
      RELOADS,
    );
    if (isRefusal(method)) return method;
    const what = concentrationFor("speedLoad", weapon.aptitude);
    const check =
      method === "speedLoad" || method === "quickCylinder" ? yield* rollCheck(character, { what }, world) : null;
    if (isRefusal(check)) return check;
    if (character.stance.aptitude) turn.change(character.id, { kind: "stance", weapon: id, aptitude: "" });
    const gun = { id, name, before: shots.value, max: shots.max, room };
    breakOff(character.id, turn);
    const action = world.actingOn(character.id);
    return load({ actor: character.id, weapon: gun, tags, method, check, loaded: 0, action }, turn);
  },

  prompt: ({ check, method }, world) => (check ? chipChoices(check, reloadTn(method), world) : []),

  *step(state, { action }, turn) {
    const check = state.check ? yield* spendOnCheck(state.check, action, turn) : refuse("notOffered");
    return isRefusal(check) ? check : load({ ...state, check }, turn);
  },

  outcome: ({ check, method }) => checkOutcome({ check, tn: reloadTn(method) }),
  amending: amending<ReloadState>({
    terms: ({ check }) => (check ? { check } : undefined),
    apply: (state, amendment, turn) => noDice(load({ ...state, check: amendCheck(state.check, amendment) }, turn)),
  }),
};
