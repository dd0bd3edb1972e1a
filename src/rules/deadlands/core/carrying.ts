import { clamp } from "../../shared/basics.ts";
import type { Character } from "./character.ts";
import type { Condition } from "./effects.ts";
import { modifiersToStat, termOf } from "./modifiers.ts";
import type { Modifier } from "./pool.ts";
import type { Turn, World } from "./world.ts";

// Who carries whom. A carrier is a mount or a vehicle. Only its riders store the tie, in a condition that names it.

/** How much of a body is behind something, from the ground up. */
export const COVERS = ["none", "legs", "waist", "neck", "all"] as const;
export type Cover = (typeof COVERS)[number];

export const MOST_SEATS = 99;
export const MOST_ARMOR = 6;

/** What is written of a creature or a vehicle as a carrier. */
export interface Ride {
  /** Null is figured from what it is. */
  seats: number | null;
  /** What it hides of a rider, and how many levels of armor that is. A vehicle has that Armor itself. */
  cover: Cover;
  armor: number;
  /** Nobody aboard steers it, as in a rail car. */
  towed: boolean;
  /** The hero whom it belongs to. Blank for none. */
  master: string;
}

/** It takes the place of a vehicle's Size and wounds. At 0 it is a wreck. */
export interface Durability {
  value: number;
  max: number;
  step: number;
}

export const RIDING = "horseRidin";

/** An ordinary animal of a mule's Size or more carries two. */
const RIDEABLE = { size: 9, seats: 2 };

export function isVehicle({ durability }: Pick<Character, "durability">): boolean {
  return durability !== undefined;
}

export function isWreck({ durability }: Pick<Character, "durability">): boolean {
  return durability !== undefined && durability.value <= 0;
}

export function dented(durability: Durability, by: number): Durability {
  return { ...durability, value: clamp(Math.min(durability.value, durability.max) - by, 0, durability.max) };
}

export function seatsIn({ ride, natural, size }: Character): number {
  return ride ? (ride.seats ?? (natural && size >= RIDEABLE.size ? RIDEABLE.seats : 0)) : 0;
}

/** The condition that ties a character to a carrier. One who was merely marked Mounted has none. */
export function seatOf({ conditions }: { conditions: readonly Condition[] }): Condition | undefined {
  return conditions.find(({ kind, from }) => from && (kind === "mounted" || kind === "aboard"));
}

export function carrierOf(character: Character | undefined, world: World): Character | undefined {
  const from = character && seatOf(character)?.from;
  return from ? world.character(from) : undefined;
}

/** The place of a rider's seat, counted from 0 at the front. */
export function placeOf(rider: { conditions: readonly Condition[] }): number {
  return seatOf(rider)?.seat ?? 0;
}

/** Those whom a carrier carries, from the front. It may itself have been deleted. */
export function seatedOn(carrier: string, world: World): Character[] {
  const riders = world.everyone().flatMap((id) => world.character(id) ?? []);
  return riders.filter((rider) => seatOf(rider)?.from === carrier).sort((a, b) => placeOf(a) - placeOf(b));
}

/** As `seatedOn`, but it does not search the world for the riders of what cannot have any. */
export function ridersOn(carrier: Character, world: World): Character[] {
  return seatsIn(carrier) > 0 ? seatedOn(carrier.id, world) : [];
}

/** Whoever has the reins: a mount's foremost rider, or the one in a vehicle's first seat. */
export function driverOf(carrier: Character, riders: readonly Character[]): Character | undefined {
  const [first] = riders;
  return !first || carrier.ride?.towed || (isVehicle(carrier) && placeOf(first) > 0) ? undefined : first;
}

/** A carrier and its riders, or just the one who is neither. */
export function partyOf(character: Character, world: World): Character[] {
  const carrier = carrierOf(character, world) ?? character;
  return [carrier, ...ridersOn(carrier, world)];
}

/** How far a character has gone in this round. Foundry counts only for those in the fight, which a horse seldom is. */
export function yardsCarried(character: Character, world: World): number {
  const own = world.movedBy(character.id)?.yards;
  return own ?? Math.max(0, ...partyOf(character, world).map(({ id }) => world.movedBy(id)?.yards ?? 0));
}

/** What a mount adds to its rider's horse ridin'. */
export function mountModifiers(rider: Character, what: string, world: World): Modifier[] {
  return what === RIDING ? modifiersToStat(carrierOf(rider, world)?.modifiers ?? [], "ridden").map(termOf) : [];
}

/** Why a rider must roll: the mount is frightened, it or the rider is wounded, or it has gone down. */
export const JOLTS = ["fright", "mountWound", "riderWound", "down"] as const;
export type Jolt = (typeof JOLTS)[number];

export function jolt(rider: Character, mount: string, cause: Jolt, turn: Turn): void {
  turn.open(rider.id, "saddle", { actor: rider.id, mount, cause });
}

export function joltRiders(mount: Character, cause: Jolt, turn: Turn): void {
  if (isVehicle(mount)) return;
  for (const rider of ridersOn(mount, turn.world)) if (!rider.dead) jolt(rider, mount.id, cause, turn);
}
