import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { tidy } from "../../shared/typed.ts";
import { barToActing, breakOff } from "../core/acting.ts";
import { COVERS, carrierOf, isVehicle, yardsCarried } from "../core/carrying.ts";
import type { Character } from "../core/character.ts";
import { endsBy, hasCondition, keyOf } from "../core/effects.ts";
import { gaitFor, paceWhen } from "../core/pace.ts";
import { liftConditions } from "../core/passing-time.ts";
import { findCharacter, type Line, lineAbout, type Turn, type World } from "../core/world.ts";
import { type AttackOptions, type GivenOptions, MOST_AIM, PER_ACTION_AIMING } from "./options.ts";

// What the table remembers of a gunfight: the scene's light, the states on tokens, and how far they have moved.

const FAST_PACE = 20;

function aimsOf({ conditions }: Character): number {
  return conditions.filter(({ kind }) => kind === "aiming").length;
}

/** A rider takes the penalty for being mounted in place of walking, and runs only beyond the mount's Pace. */
function movementOf(character: Character, world: World): AttackOptions["movement"] {
  const { id, conditions } = character;
  if (hasCondition(conditions, "running")) return "running";
  const carrier = carrierOf(character, world);
  const moved = !carrier && hasCondition(conditions, "mounted") ? undefined : world.movedBy(id);
  if (!moved?.yards) return "still";
  if (gaitFor(moved.yards, paceWhen(moved.way, carrier ?? character)) !== "walking") return "running";
  return carrier ? "still" : "walking";
}

/** A vehicle is as unsteady as a saddle once it has moved. */
function isMounted(character: Character, world: World): boolean {
  const carrier = carrierOf(character, world);
  if (carrier && isVehicle(carrier)) return yardsCarried(character, world) > 0;
  return hasCondition(character.conditions, "mounted");
}

type OfTarget = Pick<AttackOptions, "cover" | "prone" | "fastTarget"> & Partial<Pick<AttackOptions, "coverArmor">>;

/**
 * Cover and lying flat are no help against somebody who is close enough to strike. A mount or a vehicle is cover too,
 * though not from those who share it.
 */
export function situationOfTarget(
  attacker: Character | undefined,
  target: Character | undefined,
  melee: boolean,
  world: World,
): OfTarget {
  const held = melee ? [] : (target?.conditions ?? []);
  const cover = hasCondition(held, "fullCover") ? "neck" : hasCondition(held, "cover") ? "waist" : "none";
  const carrier = melee ? undefined : carrierOf(target, world);
  const isShared = carrier !== undefined && carrier.id === carrierOf(attacker, world)?.id;
  const ride = isShared ? undefined : carrier?.ride;
  const isBetter = ride && COVERS.indexOf(ride.cover) > COVERS.indexOf(cover);
  return {
    ...(isBetter ? { cover: ride.cover, coverArmor: Math.max(1, ride.armor) } : { cover }),
    prone: hasCondition(held, "prone") || hasCondition(held, "knockedDown"),
    fastTarget: !melee && !isShared && target !== undefined && yardsCarried(target, world) >= FAST_PACE,
  };
}

export type Situation = OfTarget & Pick<AttackOptions, "light" | "movement" | "mounted" | "aim">;

/** The options that an attack has unless it is told otherwise. */
export function situationOf(
  attacker: Character,
  target: Character | undefined,
  melee: boolean,
  world: World,
): Situation {
  return {
    light: world.lightOn(attacker.id),
    movement: movementOf(attacker, world),
    mounted: isMounted(attacker, world),
    aim: melee ? 0 : Math.min(MOST_AIM, aimsOf(attacker)),
    ...situationOfTarget(attacker, target, melee, world),
  };
}

/** Some options, with the situation wherever they are silent. Fanning throws an aim away. */
export function inSituation(given: GivenOptions, situation: Situation): GivenOptions {
  const said = Object.entries(given).filter(([, value]) => tidy(String(value ?? "")) !== "");
  const isFanned = tidy(String(given.fire)).toLowerCase() === "fan";
  return { ...given, ...situation, ...(isFanned && { aim: 0 }), ...Object.fromEntries(said) };
}

export interface SituationDeed {
  deed: "aim" | "moved";
  actor: string;
}

/** Spends an action on drawing a bead. */
export function takeAim({ actor }: SituationDeed, turn: Turn): Line[] | Refusal {
  const character = findCharacter(turn.world, actor);
  if (isRefusal(character)) return character;
  const { name, conditions } = character;
  const given = turn.world.countFor(actor);
  const bar = barToActing(character, turn.world);
  if (bar) return bar;
  if (aimsOf(character) >= MOST_AIM) return refuse("fullAim", { name });
  if (conditions.some((held) => held.kind === "aiming" && held.given === given)) return refuse("actionSpent", { name });
  breakOff(actor, turn, "aiming");
  turn.change(actor, { kind: "suffer", condition: { kind: "aiming", until: null, tn: null, ...(given && { given }) } });
  return [lineAbout(character, "aims", { bonus: PER_ACTION_AIMING * (aimsOf(character) + 1) })];
}

/** The keys of the states that a character leaves behind by moving. */
export function leftBehind({ conditions }: Character): string[] {
  return [...new Set(conditions.filter((held) => endsBy(held, "moving") || endsBy(held, "shot")).map(keyOf))];
}

export function moveOff({ actor }: SituationDeed, turn: Turn): Line[] | Refusal {
  const character = findCharacter(turn.world, actor);
  if (isRefusal(character)) return character;
  const left = leftBehind(character);
  const conditions = character.conditions.filter((held) => left.includes(keyOf(held)));
  return conditions.length > 0 ? liftConditions(character, conditions, turn) : refuse("stale");
}
