import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { barToActing } from "../core/acting.ts";
import { carrierOf, driverOf, isVehicle, placeOf, ridersOn, seatedOn, seatOf, seatsIn } from "../core/carrying.ts";
import type { Character } from "../core/character.ts";
import { isOfPosse } from "../core/character.ts";
import { hasCondition } from "../core/effects.ts";
import { findCharacter, type Line, lineAbout, type Turn, type World } from "../core/world.ts";
import { dropRiders, isDown, unseat } from "../wounds/unseating.ts";

export interface MountDeed {
  deed: "mount";
  actor: string;
  carrier: string;
}

export interface DismountDeed {
  deed: "dismount";
  actor: string;
}

/** The carrier has gone down, or has been deleted. With `actors`, only its token has, from under these riders. */
export interface LoseMountDeed {
  deed: "loseMount";
  carrier: string;
  actors?: string[];
}

/** With a blank `master`, it is taken away. */
export interface GiveMountDeed {
  deed: "giveMount";
  carrier: string;
  master: string;
}

export type RidingDeed = MountDeed | DismountDeed | LoseMountDeed | GiveMountDeed;

/** In yards from centre to centre, which allows for the length of a coach. */
const ALONGSIDE = 6;

/** As far as a character can run in a round. */
export function reachOf({ pace }: Character): number {
  return Math.max(ALONGSIDE, 2 * pace);
}

function findCarrier(id: string, world: World): Character | Refusal {
  const carrier = world.character(id);
  if (!carrier) return refuse("mountGone");
  return seatsIn(carrier) > 0 ? carrier : refuse("notMount", { name: carrier.name });
}

/** Anyone can be loaded into a vehicle, but it takes some life to sit a horse. */
function barToMounting(rider: Character, carrier: Character, world: World): Refusal | undefined {
  const names = { name: rider.name, mount: carrier.name };
  if (rider.id === carrier.id || isVehicle(rider)) return refuse("cannotRide", names);
  if (carrier.unseen && isOfPosse(rider)) return refuse("noMount", names);
  if (isDown(carrier)) return refuse(isVehicle(carrier) ? "wreck" : "mountDown", names);
  // A horse may go by rail, but nothing rides what is riding, and nothing that is ridden rides.
  if (seatOf(carrier) || ridersOn(rider, world).length > 0) return refuse("stacked", names);
  if (seatsIn(rider) > 0 && !isVehicle(carrier)) return refuse("cannotRide", names);
  const yards = world.yardsApart(rider.id, carrier.id) ?? 0;
  if (yards > reachOf(rider)) return refuse("mountTooFar", { ...names, yards, reach: reachOf(rider) });
  return isVehicle(carrier) ? undefined : barToActing(rider, world);
}

/** The foremost seat that is free. One who is aboard already can only move up to the reins. */
function seatFor(rider: Character, carrier: Character, world: World): number | Refusal {
  const riders = ridersOn(carrier, world);
  const [names, count] = [{ name: rider.name, mount: carrier.name }, seatsIn(carrier)];
  if (seatOf(rider)?.from === carrier.id)
    return carrier.ride?.towed || driverOf(carrier, riders) ? refuse("seatedAlready", names) : 0;
  const taken = riders.map(placeOf);
  const free = Array.from({ length: count }, (_, seat) => seat).find((seat) => !taken.includes(seat));
  return free === undefined || riders.length >= count ? refuse("seatsTaken", { ...names, count }) : free;
}

export function mount({ actor, carrier: id }: MountDeed, turn: Turn): Line[] | Refusal {
  const { world } = turn;
  const rider = findCharacter(world, actor);
  if (isRefusal(rider)) return rider;
  const carrier = findCarrier(id, world);
  if (isRefusal(carrier)) return carrier;
  const seat = barToMounting(rider, carrier, world) ?? seatFor(rider, carrier, world);
  if (isRefusal(seat)) return seat;
  const kind = isVehicle(carrier) ? "aboard" : "mounted";
  if (kind === "mounted" && hasCondition(rider.conditions, "knockedDown"))
    turn.change(actor, { kind: "lift", conditions: ["knockedDown"] });
  turn.change(actor, { kind: "suffer", condition: { kind, until: null, tn: null, from: id, seat } });
  const aboard = seat === 0 && !carrier.ride?.towed ? "takesReins" : "boards";
  const mounted = ridersOn(carrier, world).some((other) => placeOf(other) < seat) ? "ridesDouble" : "mounts";
  return [lineAbout(rider, kind === "aboard" ? aboard : mounted, { mount: carrier.name })];
}

export function dismount({ actor }: DismountDeed, turn: Turn): Line[] | Refusal {
  const rider = findCharacter(turn.world, actor);
  if (isRefusal(rider)) return rider;
  const conditions = (["mounted", "aboard"] as const).filter((kind) => hasCondition(rider.conditions, kind));
  if (conditions.length === 0) return refuse("notMounted", { name: rider.name });
  turn.change(actor, { kind: "lift", conditions });
  const carrier = carrierOf(rider, turn.world);
  return [carrier ? lineAbout(rider, "getsOff", { mount: carrier.name }) : lineAbout(rider, "dismounts")];
}

export function loseMount({ carrier: id, actors }: LoseMountDeed, turn: Turn): Line[] | Refusal {
  const carrier = turn.world.character(id);
  if (carrier && !actors) {
    const dropped = isDown(carrier) ? dropRiders(carrier, turn) : [];
    return dropped.length > 0
      ? dropped.map((rider) => lineAbout(rider, "dropped", { mount: carrier.name }))
      : refuse("stale");
  }
  const riders = seatedOn(id, turn.world).filter((rider) => actors?.includes(rider.id) ?? true);
  for (const rider of riders) unseat(rider, turn);
  return riders.length > 0 ? riders.map((rider) => lineAbout(rider, "mountRemoved")) : refuse("stale");
}

export function giveMount({ carrier: id, master }: GiveMountDeed, turn: Turn): Line[] | Refusal {
  const carrier = findCarrier(id, turn.world);
  if (isRefusal(carrier)) return carrier;
  const hero = master ? findCharacter(turn.world, master) : undefined;
  if (isRefusal(hero)) return hero;
  const names = { name: hero?.name ?? "", mount: carrier.name };
  if (hero && hero.kind !== "hero") return refuse("mountsForHeroes", names);
  if (carrier.ride?.master === master) return refuse(hero ? "ownsMount" : "stale", names);
  turn.change(id, { kind: "master", master });
  return [hero ? lineAbout(hero, "getsMount", names) : lineAbout(carrier, "masterless")];
}
