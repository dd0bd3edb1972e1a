import * as v from "valibot";
import { noDice, OWN_ROLL, type Rolling, ThrowSchema, throwDice, throwTotal } from "../../shared/dice.ts";
import { plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readWhole } from "../../shared/typed.ts";
import { mover, readTargets, takeAction } from "../core/acting.ts";
import { amending } from "../core/amending.ts";
import type { Character } from "../core/character.ts";
import { DatedSchema, holdsLegend, rerollChoice, spendChip } from "../core/spending.ts";
import { findCharacter, type Procedure, type Turn } from "../core/world.ts";
import { BrokenOffSchema, breakAgain, notingBreak } from "../happenings/broken-off.ts";
import type { PowerSpec } from "./attempt.ts";
import {
  aim,
  aimChoices,
  amendDelivery,
  DeliveringSchema,
  deliver,
  deliveryBasis,
  deliveryTerms,
  harmNamedIn,
} from "./delivery.ts";
import { type Gizmo, GizmoSchema, SEVERITIES, type Severity } from "./powers.ts";
import { aimedIn, isPriceOfUse, powerUsed, readAim, UseSchema, work } from "./use.ts";
import { gizmoAt } from "./workshop.ts";

export const MalfunctionSchema = v.object({
  roll: ThrowSchema,
  severity: v.picklist(SEVERITIES),
  /** What the gizmo's own table says of it. May be blank. */
  text: v.string(),
});
export type Malfunction = v.InferOutput<typeof MalfunctionSchema>;

export function severityOf(total: number): Severity {
  return total <= 5 ? "major" : total <= 10 ? "minor" : "catastrophic";
}

/**
 * Rolls how bad it is. Dice that the gizmo's table names, as in "2d6 damage", go to the user on a wound card. A
 * catastrophe leaves only the blueprint.
 */
export function* malfunctionOf(gizmo: Gizmo, user: string, turn: Turn): Rolling<Malfunction> {
  const { id, name, malfunctions, blueprintRaises, reliability } = gizmo;
  const roll = yield* throwDice(2, 6, "plain");
  const severity = severityOf(throwTotal(roll));
  const text = malfunctions[severity];
  const harm = harmNamedIn(text);
  if (harm) yield* deliver({ ...harm, cause: name, mundane: true, targets: [user] }, turn);
  if (severity === "catastrophic") turn.change(id, { kind: "gizmo", stage: "designed", blueprintRaises, reliability });
  return { roll, severity, text };
}

const GizmoStateSchema = v.object({
  ...DeliveringSchema.entries,
  ...DatedSchema.entries,
  ...BrokenOffSchema.entries,
  power: GizmoSchema,
  ...UseSchema.entries,
  /** The d20 against Reliability. */
  roll: ThrowSchema,
  malfunction: v.nullable(MalfunctionSchema),
  /** The Marshal has called it a success or a failure, whatever the die says. */
  called: v.optional(v.boolean()),
  /** An amendment has taken back what came of it. */
  unjudged: v.optional(v.literal(true)),
  /** The Action Card that it was used on, as `World.actingOn` names it. */
  action: v.nullable(v.string()),
});
type GizmoState = v.InferOutput<typeof GizmoStateSchema>;

export function hasFailed({ roll, power, called }: GizmoState): boolean {
  return called === undefined ? throwTotal(roll) > (power.reliability ?? 0) : !called;
}

function* breakDown(state: GizmoState, turn: Turn): Rolling<GizmoState> {
  const malfunction = yield* malfunctionOf(state.power, state.actor, turn);
  return { ...state, malfunction, deliveries: yield* work(state, { failed: true }, turn) };
}

function* judge({ unjudged: _, ...state }: GizmoState, user: Character, turn: Turn): Rolling<GizmoState> {
  if (!hasFailed(state)) return { ...state, deliveries: yield* work(state, {}, turn) };
  const mayReroll = state.called === undefined && holdsLegend(user, turn);
  return mayReroll ? { ...state, at: turn.world.time } : yield* breakDown(state, turn);
}

type Use = Pick<GizmoState, "power" | "targets" | "wound" | "points" | "action" | "ruled" | "at">;

function* switchOn({ at: _, ...use }: Use, user: Character, turn: Turn): Rolling<GizmoState> {
  const roll = yield* throwDice(1, 20, "plain", OWN_ROLL);
  return yield* judge({ ...use, actor: user.id, roll, malfunction: null, deliveries: [] }, user, turn);
}

/** Burns the fuel for one use, of a gizmo that holds any. */
function burnFuel({ id, name, shots, happenings }: Gizmo, given: unknown, turn: Turn): Pick<Use, "points"> | Refusal {
  if (!shots?.max || !happenings?.length) return {};
  const points = shots.value === 0 ? refuse("noFuel", { name }) : readWhole(given ?? 1, "fuel", 1, shots.value);
  if (isRefusal(points)) return points;
  turn.change(id, { kind: "shots", by: -points });
  return { points };
}

const INPUTS = { ...plain("accept", "reroll"), aim: readTargets };

/** One use of a built gizmo, by anyone who holds it. A weapon's check is on its attack card. */
export const gizmo: Procedure<PowerSpec, GizmoState, typeof INPUTS> = {
  state: GizmoStateSchema,
  inputs: INPUTS,
  uses: powerUsed,
  dice: "veiled",
  opener: mover,

  *start(spec, turn) {
    const user = findCharacter(turn.world, spec.actor);
    if (isRefusal(user)) return user;
    const power = gizmoAt("built", spec.power, user, turn.world);
    if (isRefusal(power)) return power;
    const aimed = readAim(power, spec, turn.world);
    if (isRefusal(aimed)) return aimed;
    const fuel = burnFuel(power, spec.fuel, turn);
    if (isRefusal(fuel)) return fuel;
    const use = { power, ...aimed, ...fuel, action: takeAction(user.id, turn) };
    return notingBreak(yield* switchOn(use, user, turn), turn);
  },

  prompt(state, world) {
    if (state.unjudged) return world.character(state.actor) ? [{ action: "accept", by: { owner: state.actor } }] : [];
    if (!hasFailed(state) || state.malfunction) return aimChoices(state);
    const user = world.character(state.actor);
    return user ? [rerollChoice(user, world, state), { action: "accept", by: { owner: user.id } }] : [];
  },

  *step(state, { action, value }, turn) {
    if (action === "aim") return yield* aim(state, value, turn);
    if (action === "accept" && !state.unjudged) return yield* breakDown(state, turn);
    const user = findCharacter(turn.world, state.actor);
    if (isRefusal(user)) return user;
    breakAgain(state, turn);
    if (state.unjudged) return yield* judge(state, user, turn);
    spendChip(user, "legend", turn);
    return yield* switchOn(state, user, turn);
  },

  outcome: (state) => ({ total: throwTotal(state.roll), success: !hasFailed(state) }),
  amending: amending<GizmoState>({
    terms: (state) => ({ called: state.called ?? null, ...deliveryTerms(state, aimedIn(state)) }),
    apply({ called: before, ...state }, amendment) {
      const { success: called = before } = amendment;
      return noDice(
        amendDelivery({ ...state, ...(typeof called === "boolean" && { called }) }, aimedIn(state), amendment),
      );
    },
    basis: (state) => [hasFailed(state), deliveryBasis(state)],
    rewind: ({ at: _, ...state }) => ({ ...state, deliveries: [], malfunction: null, unjudged: true }),
    keeps: (edit, state) => isPriceOfUse(edit, state, "legend"),
    stage: ({ unjudged }) => (unjudged ? "unjudged" : ""),
  }),
};
