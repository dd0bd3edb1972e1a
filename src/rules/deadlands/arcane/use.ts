import * as v from "valibot";
import type { Rolling } from "../../shared/dice.ts";
import type { Edit } from "../../shared/game.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { readTargets } from "../core/acting.ts";
import { isPrice } from "../core/amending.ts";
import { worstWound } from "../core/body.ts";
import { SpotSchema } from "../core/ground.ts";
import { type Happening, isMaintained, TRIGGERS, type Trigger } from "../core/happening.ts";
import type { HarmRuling } from "../core/rulings.ts";
import type { Turn, World } from "../core/world.ts";
import { goesBy, type Measures, PLAINLY, readYards, resolved } from "../happenings/amounts.ts";
import { fallsAnywhere, needsTarget } from "../happenings/befall.ts";
import { orElse } from "../happenings/flaws.ts";
import { happeningsOf, tagsAddedBy } from "../happenings/items.ts";
import { KINDS } from "../happenings/kinds.ts";
import { newId } from "../happenings/lasting.ts";
import { type Aimed, type Delivery, deliver } from "./delivery.ts";
import { AbilitySchema, FavorSchema, GizmoSchema, HexSchema, MiracleSchema, type Usable } from "./powers.ts";

// One use of a power or an ability, from its targets to its deliveries.

/** What a card keeps of the moment of use. */
export const UseSchema = v.object({
  targets: v.array(v.string()),
  spot: v.optional(SpotSchema),
  /** The user's level in the power, and the level of the target's worst wound. */
  level: v.optional(v.number()),
  wound: v.optional(v.number()),
  /** The Appeasement or fuel that went into it. */
  points: v.optional(v.number()),
  /** For a knack, the color that paid for it. */
  use: v.optional(v.picklist(TRIGGERS)),
});

const UsingSchema = v.object({
  ...UseSchema.entries,
  power: v.union([HexSchema, MiracleSchema, FavorSchema, GizmoSchema, AbilitySchema]),
});
export type Using = Omit<v.InferOutput<typeof UsingSchema>, "power"> & { power: Usable };

/** Some cards, such as a sin's, are about the use of nothing. */
export function usingIn(state: object): Using | undefined {
  return v.is(UsingSchema, state) ? state : undefined;
}

/** For `Procedure.uses`. */
export function powerUsed(state: object): { item: string; targets: string[] } | undefined {
  const using = usingIn(state);
  return using && { item: using.power.id, targets: using.targets };
}

export function goesByWound(power: Usable): boolean {
  const hasScale = happeningsOf(power.type, power).some((happening) => goesBy(happening, "perWound"));
  return hasScale || ("byWound" in power && power.byWound === true);
}

/** The yards of the area of a power that can be aimed at a point, since it needs no other target. */
export function burstOf(power: Usable): number | undefined {
  const aimed = happeningsOf(power.type, power).filter((each) => each.when !== "failure" && needsTarget(each));
  const isFree = aimed.length > 0 && aimed.every(fallsAnywhere) && !goesByWound(power);
  return isFree ? Math.max(...aimed.map(({ yards }) => orElse(readYards(yards), 0))) : undefined;
}

/** The targets or the point, and for a power that goes by it, the first target's worst wound. */
export function readAim(
  power: Usable,
  { targets: given, spot }: { targets?: unknown; spot?: unknown },
  world: World,
): Pick<Using, "targets" | "spot" | "wound"> | Refusal {
  if (spot !== undefined)
    return v.is(SpotSchema, spot) && burstOf(power) ? { targets: [], spot } : refuse("noArea", { name: power.name });
  const targets = readTargets(given);
  if (!goesByWound(power)) return { targets };
  const patient = world.character(targets[0] ?? "");
  if (!patient || targets.length > 1) return refuse("needsPatient", { name: power.name });
  return { targets, wound: worstWound(patient.wounds) };
}

/** The happenings of a use that has worked, or of one that has failed. */
export function happeningsFor({ power, use = "used" }: Using, hasWorked = true): Happening[] {
  const triggers: Trigger[] = hasWorked ? [use, "sustained"] : ["failure"];
  return happeningsOf(power.type, power).filter(({ when }) => triggers.includes(when));
}

/** Whether a use would change anything that is stored. */
export function doesMoreThanWords(using: Using, hasWorked = true): boolean {
  return happeningsFor(using, hasWorked).some(
    ({ consequences, lasts, unless }) =>
      lasts !== "instant" || unless !== "nothing" || consequences.some(({ effect }) => effect !== "text"),
  );
}

export function movesChips(using: Using, hasWorked = true): boolean {
  return happeningsFor(using, hasWorked).some(({ consequences }) =>
    consequences.some(({ effect }) => KINDS[effect].chip),
  );
}

const HANDS_OF_CHIPS = ["chips", "luckyChips", "marshal"];

/** Like `isPrice`, but a chip that the power itself has moved is a result. `paid` is a color that its user may have spent. */
export function isPriceOfUse(edit: Edit, { deliveries }: { deliveries: readonly Delivery[] }, paid?: string): boolean {
  const [root = "", color] = edit.path;
  const hasMoved = deliveries.some(({ happening }) => happening?.consequences.some(({ effect }) => KINDS[effect].chip));
  return isPrice(edit) && !(hasMoved && HANDS_OF_CHIPS.includes(root) && color !== paid);
}

export function aimedIn(state: object): Aimed | undefined {
  const using = usingIn(state);
  const isBound = using && (using.wound !== undefined || (movesChips(using) && !("check" in state && state.check)));
  return using && { targets: using.targets, happenings: happeningsFor(using), isBound: isBound === true };
}

/** What is known of a use once its dice or cards have fallen. */
export type Fall = Partial<Pick<Measures, "hand" | "raises" | "total">> & { failed?: boolean };

/** The happenings of a use, with their amounts worked out. */
export function workedOut(using: Using, { failed, ...fall }: Fall): Happening[] {
  const { power, level = PLAINLY.level, wound = PLAINLY.wound, points = PLAINLY.points } = using;
  return happeningsFor(using, !failed)
    .map((each) => resolved(each, { ...PLAINLY, ...fall, level, wound, points }, tagsAddedBy(power.type, each)))
    .filter(({ consequences }) => consequences.length > 0);
}

/** Delivers what comes of a use. A card keeps its own copy of the power, which was checked when the card was opened. */
export function* work(
  state: Using & { actor: string; ruled?: HarmRuling },
  fall: Fall,
  turn: Turn,
  aimed: Pick<Delivery, "targets" | "stray"> = { targets: state.targets },
): Rolling<Delivery[]> {
  const { actor: by, power, ruled } = state;
  const happenings = workedOut(state, fall);
  const shared = {
    ...aimed,
    ...(state.spot && aimed.targets.length === 0 && !aimed.stray && { spot: state.spot }),
    by,
    cause: turn.world.character(by)?.unseen ? "" : power.name,
    ...(happenings.some(isMaintained) && { link: `kept-${newId(turn.world)}` }),
    ...(happenings.filter(isMaintained).length > 1 && { shared: true as const }),
    ...(fall.total !== undefined && happenings.some(({ unless }) => unless !== "nothing") && { total: fall.total }),
    ...(ruled && { ruled }),
  };
  const deliveries = [];
  for (const happening of happenings) deliveries.push(yield* deliver({ ...shared, happening }, turn));
  return deliveries;
}

/** Whether the total of its roll counts for more than its raises. */
export function goesByTotal(using: Using): boolean {
  return happeningsFor(using).some(
    (each) => each.unless === "miss" || each.unless === "opposed" || goesBy(each, "perRoll"),
  );
}
