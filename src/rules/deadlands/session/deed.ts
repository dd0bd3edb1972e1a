import * as v from "valibot";
import { isOneOf, keyed } from "../../shared/basics.ts";
import { noDice } from "../../shared/dice.ts";
import { Turn as AnyTurn, type Authority, ONE_STEP } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { type NewDayDeed, newDay } from "../arcane/favor.ts";
import { type ReadyDeed, ready } from "../arcane/speed.ts";
import { moveOff, type SituationDeed, takeAim } from "../attack/situation.ts";
import { mover } from "../core/acting.ts";
import { seatedOn } from "../core/carrying.ts";
import { isOfPosse } from "../core/character.ts";
import {
  charactersAmong,
  type Line,
  LineSchema,
  type Procedure,
  spenderFor,
  type Turn,
  type World,
} from "../core/world.ts";
import { doPlaceDeed, type PlaceDeed } from "../fear/places.ts";
import { dismount, giveMount, loseMount, mount, type RidingDeed } from "../riding/mounting.ts";
import {
  type ChipDeed,
  doChipDeed,
  type ImportChipsDeed,
  importChips,
  type PassDeed,
  passChip,
  type ReturnDeed,
  returnChip,
  type SupplyDeed,
  setSupply,
} from "./chips.ts";
import {
  conditionsCalled,
  endEncounter,
  endureSpan,
  expire,
  type LiftDeed,
  liftCondition,
  type MarkDeed,
  markLife,
  type PassTimeDeed,
  passTime,
  type RestDeed,
  rest,
  type SweepDeed,
} from "./conditions.ts";
import { type GiveEffectDeed, giveEffect } from "./giving.ts";
import { type AwardDeed, award, endSession, type StartSessionDeed, startSession } from "./session.ts";
import { isVoluntary, type StatusDeed, setStatus } from "./statuses.ts";

/** Something that is over in one step. It gets a card all the same, for the one write path and for undo. */
export type Deed =
  | ChipDeed
  | PassDeed
  | SupplyDeed
  | ImportChipsDeed
  | StartSessionDeed
  | AwardDeed
  | SweepDeed
  | LiftDeed
  | PlaceDeed
  | RestDeed
  | PassTimeDeed
  | ReturnDeed
  | MarkDeed
  | StatusDeed
  | GiveEffectDeed
  | NewDayDeed
  | ReadyDeed
  | RidingDeed
  | SituationDeed
  | { deed: "endSession" };

export const DeedStateSchema = v.object({
  deed: v.string(),
  lines: v.array(LineSchema),
  /** The Action Card that it took, as `World.actingOn` names it. */
  action: v.optional(v.string()),
});
export type DeedState = v.InferOutput<typeof DeedStateSchema>;

type Named = { [Name in Deed["deed"]]: Deed & { deed: Name } };

const DEEDS: { [Name in keyof Named]: (deed: Named[Name], turn: Turn) => Line[] | Refusal } = {
  ...keyed(["giveChip", "takeChip", "cashChip", "mendWind", "mendWound"], () => doChipDeed),
  ...keyed(["editPlace", "assignScene", "removePlace", "drift"], () => doPlaceDeed),
  ...keyed(["markDead", "revive"], () => markLife),
  passChip,
  supply: setSupply,
  importChips,
  returnChip,
  startSession,
  endSession: (_, turn) => endSession(turn),
  award,
  passTime,
  newDay,
  endEncounter,
  expire,
  rest,
  endure: endureSpan,
  ready,
  aim: takeAim,
  moved: moveOff,
  mount,
  dismount,
  loseMount,
  giveMount,
  lift: liftCondition,
  setStatus,
  giveEffect,
};

function perform<Name extends keyof Named>(deed: Named[Name] & { deed: Name }, turn: Turn): Line[] | Refusal {
  return Object.hasOwn(DEEDS, deed.deed) ? DEEDS[deed.deed](deed, turn) : refuse("notOffered");
}

/** A player's hero cannot get up from a fall that the Marshal has given another ending. */
function setterOf(actor: string, status: string, world: World): Authority {
  const character = world.character(actor);
  const isHeldDown = character && conditionsCalled(character, status).some(({ ends }) => ends);
  return isVoluntary(status) && !isHeldDown ? { owner: actor } : "marshal";
}

/** Anyone may drop a power that they are maintaining or readying. */
function isOwnDoing({ actor, condition }: LiftDeed, world: World): boolean {
  const character = world.character(actor);
  const held = character ? conditionsCalled(character, condition) : [];
  return held.length > 0 && held.every(({ kind }) => kind === "maintaining" || kind === "readying");
}

function opener(deed: Deed, world: World): Authority {
  if (deed.deed === "ready" || deed.deed === "aim") return mover(deed, world);
  if (deed.deed === "mount" || deed.deed === "dismount") return mover(deed, world);
  if (deed.deed === "loseMount" && !deed.actors) return { owner: deed.carrier };
  if (deed.deed === "moved" || deed.deed === "passChip") return { owner: deed.actor };
  if (deed.deed === "lift" && isOwnDoing(deed, world)) return { owner: deed.actor };
  if (deed.deed === "lift") return setterOf(deed.actor, deed.condition, world);
  if (deed.deed === "setStatus") return setterOf(deed.actor, deed.status, world);
  if (deed.deed === "markDead" || deed.deed === "revive") return { owner: deed.actor };
  if (deed.deed !== "cashChip" && deed.deed !== "mendWind" && deed.deed !== "mendWound") return "marshal";
  const character = world.character(deed.actor);
  return character ? spenderFor(character) : "marshal";
}

/** Whether the rules allow a deed now, so that only legal buttons are offered. Permission is a separate matter. */
export function mayDo(deed: Deed, world: World): boolean {
  return !isRefusal(perform(deed, new AnyTurn(world)));
}

export const deed: Procedure<Deed, DeedState> = {
  ...ONE_STEP,
  state: DeedStateSchema,
  opener,
  start(spec, turn) {
    const lines = perform(spec, turn);
    const action = (spec.deed === "ready" || spec.deed === "aim") && turn.world.actingOn(spec.actor);
    return noDice(isRefusal(lines) ? lines : { deed: spec.deed, lines, ...(action && { action }) });
  },
  cause: (state) => state.deed,
};

const BOOKKEEPING: readonly Deed["deed"][] = [
  "supply",
  "returnChip",
  "endSession",
  "editPlace",
  "assignScene",
  "removePlace",
  "drift",
];

/** A card with nothing on it that a player may read would still tell them that something had happened. */
function isAllSecret(deed: Deed, world: World): boolean {
  const lines = perform(deed, new AnyTurn(world));
  return !isRefusal(lines) && lines.every(({ secret }) => secret);
}

/** Whether the posse does not see a deed: it is the Marshal's bookkeeping or secret, or befalls none of them. */
export function isBackstage(deed: Deed, world: World): boolean {
  const isOffstage = (ids: string[]): boolean => !charactersAmong(world, ids).some(isOfPosse);
  if (isOneOf(["expire", "endure", "lift", "giveEffect", "ready"], deed.deed)) return isAllSecret(deed, world);
  if (deed.deed === "loseMount") return isOffstage(seatedOn(deed.carrier, world).map(({ id }) => id));
  return "actor" in deed && isOneOf(["markDead", "revive", "setStatus", "aim", "moved", "mount", "dismount"], deed.deed)
    ? isOffstage([deed.actor])
    : BOOKKEEPING.includes(deed.deed);
}
