import * as v from "valibot";
import { groupBy, sum } from "../../shared/basics.ts";
import { type Rolling, revealing, rolledFor, throwDice, throwTotal } from "../../shared/dice.ts";
import { LOCATIONS, type Location, locationAt, MAIMED, rollLocation, TRACK_OF, TRACKS } from "../core/body.ts";
import type { Character } from "../core/character.ts";
import type { Protection } from "./damage.ts";

// The wounds of a blast, or of any harm that covers an area, fall all over the body.

/** The wounds that fall on one part of the body, and how many more its armor has stopped. */
export const PartSchema = v.object({ location: v.picklist(LOCATIONS), wounds: v.number(), stopped: v.number() });
export type Part = v.InferOutput<typeof PartSchema>;

/** Enough to maim the whole body. No more are placed, however great the damage. */
const MOST_WOUNDS = MAIMED * TRACKS.length;

type Armor = (location: Location) => Protection;

function* rollSix(purpose: string): Rolling<number> {
  return throwTotal(yield* throwDice(1, 6, "plain", purpose));
}

/** Each wound rolls its own location, where armor stops it on a d6 of its level or less. */
export function* spreadWounds(victim: string, wounds: number, armorAt: Armor): Rolling<Part[]> {
  const { dice } = yield* throwDice(Math.min(wounds, MOST_WOUNDS), 20, "plain", "location");
  const placed: Part[] = [];
  for (const location of dice.map((die) => locationAt(sum(die)))) {
    const { steps } = armorAt(location);
    const isStopped = steps > 0 && (yield* revealing([victim], rollSix("armor"))) <= steps;
    placed.push({ location, wounds: Number(!isStopped), stopped: Number(isStopped) });
  }
  return [...groupBy(placed, ({ location }) => TRACK_OF[location]).values()].flatMap(([first, ...rest]) => {
    const total = (part: "wounds" | "stopped"): number => sum(rest.map((each) => each[part])) + (first?.[part] ?? 0);
    return first ? { location: first.location, wounds: total("wounds"), stopped: total("stopped") } : [];
  });
}

/** The optional rule: the whole of the damage strikes 1d6 locations, less one for each radius beyond the first. */
export function* strikeLocations(
  beyond: number,
  woundsThrough: (protection: Protection) => Rolling<number>,
  armorAt: Armor,
): Rolling<Part[]> {
  const parts: Part[] = [];
  for (let left = (yield* rollSix("locations")) - beyond; left > 0; left--) {
    const location = locationAt(yield* rollLocation());
    parts.push({ location, wounds: yield* rolledFor("armored", woundsThrough(armorAt(location))), stopped: 0 });
  }
  return parts;
}

/** How bad it would be if these wounds landed. The head and the guts come before a limb that is hurt as much. */
function perilOf({ location }: Part, parts: readonly Part[], { wounds }: Character): number {
  const track = TRACK_OF[location];
  const level = wounds[track] + sum(parts.map((each) => (TRACK_OF[each.location] === track ? each.wounds : 0)));
  const isVital = track === "head" || track === "guts";
  return isVital && level >= MAIMED ? Number.MAX_SAFE_INTEGER : 2 * Math.min(level, MAIMED) + Number(isVital);
}

/** The part that is worst off, of those that take any wound. */
export function gravestOf(parts: readonly Part[], victim: Character): Part | undefined {
  const hurt = parts.filter(({ wounds }) => wounds > 0);
  return hurt.toSorted((a, b) => perilOf(b, parts, victim) - perilOf(a, parts, victim))[0];
}

/** What is left once chips have cancelled some wounds, each from wherever is then worst off. */
export function afterCancelling(parts: readonly Part[], cancelled: number, victim: Character): Part[] {
  const gravest = cancelled > 0 && gravestOf(parts, victim);
  if (!gravest) return [...parts];
  const eased = parts.map((each) => (each === gravest ? { ...each, wounds: each.wounds - 1 } : each));
  return afterCancelling(eased, cancelled - 1, victim);
}
