import { carrierOf, isVehicle, jolt, joltRiders, ridersOn, seatOf, yardsCarried } from "../core/carrying.ts";
import { type Character, isOutOfFight } from "../core/character.ts";
import { withCondition } from "../core/effects.ts";
import { MAX_LEVEL } from "../core/traits.ts";
import type { Turn } from "../core/world.ts";
import type { WoundSpec } from "./wound.ts";

// What harm does to the tie between a carrier and its riders.

/** A vehicle is never Winded or knocked out. */
export function isDown(carrier: Character): boolean {
  return isVehicle(carrier) ? carrier.dead : isOutOfFight(carrier);
}

export function unseat(rider: Character, turn: Turn): void {
  const seat = seatOf(rider);
  if (seat) turn.change(rider.id, { kind: "lift", conditions: [seat.kind] });
}

/** Harm of so many d6s, which waits on a card of its own. A crash is felt all over. */
export function tumble({ id }: Character, count: number, turn: Turn, tags: string[] = []): void {
  const spec: WoundSpec = { actor: id, dice: `${Math.min(count, MAX_LEVEL)}d6`, location: "random", tags, waits: true };
  if (count > 0) turn.open(id, "wound", spec);
}

/** Puts the riders of a carrier that has gone down on the ground, and gives them. A wreck crashes at this round's speed. */
export function dropRiders(carrier: Character, turn: Turn): Character[] {
  const { world } = turn;
  const riders = ridersOn(carrier, world);
  for (const rider of riders) unseat(rider, turn);
  for (const rider of riders.filter(({ dead }) => !dead)) {
    if (!isVehicle(carrier)) jolt(rider, carrier.id, "down", turn);
    else tumble(rider, Math.floor(yardsCarried(carrier, world) / world.numbers.crashPace), turn, ["area"]);
  }
  return riders;
}

/** Called as a hit ends. `hurt` is its victim with the wounds and Wind that it has dealt. */
export function shakeSaddle(hurt: Character, isWounded: boolean, turn: Turn): void {
  const suffered = turn.changesTo(hurt.id).flatMap((change) => (change.kind === "suffer" ? change.condition : []));
  const conditions = suffered.reduce(withCondition, hurt.conditions);
  const isFelled = suffered.some(({ kind }) => kind === "unconscious" || kind === "knockedDown");
  if (isDown(hurt) || isFelled) dropRiders(hurt, turn);
  else if (isWounded) joltRiders(hurt, "mountWound", turn);

  const mount = carrierOf({ ...hurt, conditions }, turn.world);
  if (!mount || isVehicle(mount)) return;
  if (hurt.dead) unseat(hurt, turn);
  else if (isWounded) jolt(hurt, mount.id, "riderWound", turn);
}
