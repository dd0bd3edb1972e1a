import * as v from "valibot";
import { noDice, OWN_ROLL, type Rolling, ThrowSchema, throwDice, throwTotal } from "../../shared/dice.ts";
import { plain } from "../../shared/procedure.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { tidy } from "../../shared/typed.ts";
import { mover, readTargets, takeAction } from "../core/acting.ts";
import { amending } from "../core/amending.ts";
import type { Character } from "../core/character.ts";
import { DatedSchema, holdsLegend, rerollChoice, spendChip } from "../core/spending.ts";
import { findCharacter, type Procedure, type Turn } from "../core/world.ts";
import { type PowerSpec, powerUsed, work } from "./attempt.ts";
import { aim, aimChoices, amendDelivery, DeliveringSchema, deliver, deliveryBasis, deliveryTerms } from "./delivery.ts";
import { type Gizmo, GizmoSchema, readBoon, SEVERITIES, type Severity } from "./powers.ts";
import { gizmoAt } from "./workshop.ts";

const HARM = /\b\d*d\d+(?: ?[+-] ?\d+)? (?:damage|wind)\b/i;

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
  const harm = readBoon("damage", HARM.exec(tidy(text))?.[0] ?? "");
  if (!isRefusal(harm)) yield* deliver({ ...harm, cause: name, mundane: true, targets: [user] }, turn);
  if (severity === "catastrophic") turn.change(id, { kind: "gizmo", stage: "designed", blueprintRaises, reliability });
  return { roll, severity, text };
}

const GizmoStateSchema = v.object({
  ...DeliveringSchema.entries,
  ...DatedSchema.entries,
  power: GizmoSchema,
  targets: v.array(v.string()),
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
  return { ...state, malfunction: yield* malfunctionOf(state.power, state.actor, turn) };
}

function* judge({ unjudged: _, ...state }: GizmoState, user: Character, turn: Turn): Rolling<GizmoState> {
  const { power, targets, ruled } = state;
  if (!hasFailed(state))
    return { ...state, deliveries: yield* work(user.id, power, power.result, { targets, ruled }, turn) };
  const mayReroll = state.called === undefined && holdsLegend(user, turn);
  return mayReroll ? { ...state, at: turn.world.time } : yield* breakDown(state, turn);
}

type Use = Pick<GizmoState, "power" | "targets" | "action" | "ruled">;

function* switchOn({ power, targets, action, ruled }: Use, user: Character, turn: Turn): Rolling<GizmoState> {
  const roll = yield* throwDice(1, 20, "plain", OWN_ROLL);
  const state = { actor: user.id, power, targets, action, roll, malfunction: null, deliveries: [] };
  return yield* judge({ ...state, ...(ruled && { ruled }) }, user, turn);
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
    return yield* switchOn(
      { power, targets: readTargets(spec.targets), action: takeAction(user.id, turn) },
      user,
      turn,
    );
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
    if (state.unjudged) return yield* judge(state, user, turn);
    spendChip(user, "legend", turn);
    return yield* switchOn(state, user, turn);
  },

  outcome: (state) => ({ total: throwTotal(state.roll), success: !hasFailed(state) }),
  amending: amending<GizmoState>({
    terms: (state) => ({ called: state.called ?? null, ...deliveryTerms(state) }),
    apply({ called: before, ...state }, amendment) {
      const { success: called = before } = amendment;
      return noDice(amendDelivery({ ...state, ...(typeof called === "boolean" && { called }) }, amendment));
    },
    basis: (state) => [hasFailed(state), deliveryBasis(state)],
    rewind: ({ at: _, ...state }) => ({ ...state, deliveries: [], malfunction: null, unjudged: true }),
    stage: ({ unjudged }) => (unjudged ? "unjudged" : ""),
  }),
};
