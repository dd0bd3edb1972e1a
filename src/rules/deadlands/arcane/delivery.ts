import * as v from "valibot";
import type { Rolling } from "../../shared/dice.ts";
import { type Choice, lasting } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { withHarmRuling } from "../core/amending.ts";
import type { Amendment, Terms } from "../core/amendment.ts";
import { asRuled, HARMS, HarmRulingSchema } from "../core/rulings.ts";
import { charactersAmong, type Turn } from "../core/world.ts";
import { DamageRollSchema, damageTotal, NO_PROTECTION, readDamage, rollDamage } from "../wounds/damage.ts";
import { openWound, RANDOM_LOCATION } from "../wounds/wound.ts";
import { BoonSchema } from "./powers.ts";

/** A result on its way to those it is meant for. */
const DeliverySchema = v.object({
  ...BoonSchema.entries,
  /** What the victim's card names as the cause. */
  cause: v.string(),
  /** It strikes from within: to the guts, and past any armor. */
  inward: v.optional(v.literal(true)),
  /** A gizmo's harm, which the Harrowed feel no more than a bullet. */
  mundane: v.optional(v.literal(true)),
  /** Its wound is harder to heal. */
  lingers: v.optional(v.literal(true)),
  /** It has gone astray, so the Marshal says who gets it. */
  stray: v.optional(v.literal(true)),
  /** Empty until somebody is named. */
  targets: v.array(v.string()),
  ruled: v.optional(HarmRulingSchema),
  /** The dice of Wind restored. */
  roll: v.optional(DamageRollSchema),
});
export type Delivery = v.InferOutput<typeof DeliverySchema>;

export function isAwaited({ effect, targets }: Delivery): boolean {
  return effect !== "text" && targets.length === 0;
}

/** Harm goes to each victim on a wound card. With no target left in play, the delivery waits for one. */
export function* deliver(delivery: Delivery, turn: Turn): Rolling<Delivery> {
  const { effect, amount, cause, inward, mundane, lingers, ruled } = delivery;
  const targets = charactersAmong(turn.world, delivery.targets);
  const dice = readDamage(amount);
  const rolls = effect === "restore" && targets.length > 0 && !isRefusal(dice);
  const roll = rolls && (yield* rollDamage(dice, { extraDice: 0, protection: NO_PROTECTION }));
  for (const target of targets) {
    if (effect === "damage" || effect === "wind") {
      const location = inward || effect === "wind" ? "upperGuts" : RANDOM_LOCATION;
      const windOnly = effect === "wind";
      const harm = { dice: amount, armored: !inward && !windOnly, windOnly, supernatural: !mundane, lingers };
      openWound(turn, { ...harm, actor: target.id, location, cause, ruled });
    } else if (roll) turn.change(target.id, { kind: "restore", wind: asRuled(damageTotal(roll), ruled?.wind) });
    else if (effect === "heal") turn.change(target.id, { kind: "heal", levels: Number(amount) });
  }
  return { ...delivery, targets: targets.map(({ id }) => id), ...(roll && { roll }) };
}

/** What every card that can deliver a result holds. */
export const DeliveringSchema = v.object({
  actor: v.string(),
  deliveries: v.array(DeliverySchema),
  ruled: v.optional(HarmRulingSchema),
});
export type Delivering = v.InferOutput<typeof DeliveringSchema>;

export function aimChoices({ actor, deliveries }: Delivering): Choice<"aim">[] {
  const awaited = deliveries.find(isAwaited);
  if (!awaited) return [];
  const aiming: Choice<"aim">[] = [{ action: "aim", by: awaited.stray ? "marshal" : { owner: actor }, owed: true }];
  // Healing is wanted most when the fight is over.
  return awaited.effect === "heal" || awaited.effect === "restore" ? lasting(aiming) : aiming;
}

/** Names the targets of the first delivery that has none. */
export function* aim<State extends Delivering>(state: State, targets: string[], turn: Turn): Rolling<State | Refusal> {
  const index = state.deliveries.findIndex(isAwaited);
  const awaited = state.deliveries[index];
  const delivered = awaited && (yield* deliver({ ...awaited, targets }, turn));
  if (!delivered || isAwaited(delivered)) return refuse("noPowerTarget");
  return { ...state, deliveries: state.deliveries.with(index, delivered) };
}

const AimedSchema = v.object({ power: v.object({ effect: v.string() }), targets: v.array(v.string()) });

/** They may have been named only after the roll. */
function targetsOf(state: Delivering): string[] {
  return state.deliveries.findLast(({ inward }) => !inward)?.targets ?? (v.is(AimedSchema, state) ? state.targets : []);
}

/** What can be amended of a power's result. A card that is about no power, or only its making, has none. */
export function deliveryTerms(state: Delivering): Terms {
  if (!v.is(AimedSchema, state) || state.power.effect === "text") return {};
  // Harm that backlash has sent astray, or dealt to the caster, is amended on its wound card.
  if (state.deliveries.some(({ stray }) => stray)) return {};
  const { effect } = state.power;
  const [target = null] = targetsOf(state);
  if (state.deliveries.length > 0 && state.deliveries.every(({ inward }) => inward)) return { target };
  if (effect === "damage") return { target, location: state.ruled?.location ?? null, harms: HARMS };
  return { target, harms: effect === "heal" ? [] : ["wind"] };
}

export function amendDelivery<State extends Delivering>(state: State, amendment: Amendment): State {
  const targets = amendment.target && { targets: [...new Set([amendment.target, ...targetsOf(state).slice(1)])] };
  return { ...state, ...withHarmRuling(state.ruled, amendment), ...targets };
}

/** What the delivery of a power depends on, besides its roll. */
export function deliveryBasis(state: Delivering): unknown {
  return [state.ruled, "targets" in state && state.targets];
}
