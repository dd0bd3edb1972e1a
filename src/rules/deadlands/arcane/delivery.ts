import * as v from "valibot";
import type { Rolling } from "../../shared/dice.ts";
import { type Choice, lasting } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { tidy } from "../../shared/typed.ts";
import { withHarmRuling } from "../core/amending.ts";
import type { Amendment, Terms } from "../core/amendment.ts";
import { AreaSchema, SpotSchema } from "../core/ground.ts";
import {
  type Consequence,
  consequenceFrom,
  type Happening,
  HappeningSchema,
  happeningFrom,
} from "../core/happening.ts";
import { HARMS, HarmRulingSchema } from "../core/rulings.ts";
import { charactersAmong, type Turn } from "../core/world.ts";
import { readAmount } from "../happenings/amounts.ts";
import { harmOf } from "../happenings/at-once.ts";
import { areaOfHappening, needsTarget, send, ToldSchema } from "../happenings/befall.ts";
import { EFFECTS } from "../happenings/items.ts";
import { KINDS } from "../happenings/kinds.ts";
import { DamageRollSchema } from "../wounds/damage.ts";
import { openWound } from "../wounds/wound.ts";

/** One result in brief, such as the harm of a backlash. `amount` is dice, or a count of wound levels, or words. */
const BoonSchema = v.object({ effect: v.picklist(EFFECTS), amount: v.string() });
export type Boon = v.InferOutput<typeof BoonSchema>;

/** A happening, or one result in brief, on its way to those it is meant for. */
const DeliverySchema = v.object({
  ...v.partial(BoonSchema).entries,
  happening: v.optional(HappeningSchema),
  /** What the victim's card names as the cause. */
  cause: v.string(),
  by: v.optional(v.string()),
  link: v.optional(v.string()),
  shared: v.optional(v.literal(true)),
  total: v.optional(v.number()),
  /** It strikes from within: to the guts, and past any armor. */
  inward: v.optional(v.literal(true)),
  /** A result in brief is magic unless it has this. */
  mundane: v.optional(v.literal(true)),
  /** Its wound is harder to heal. */
  lingers: v.optional(v.literal(true)),
  /** It has gone astray, so the Marshal says who gets it. */
  stray: v.optional(v.literal(true)),
  /** Empty until somebody is named. */
  targets: v.array(v.string()),
  /** The centre of an area, in place of any target. */
  spot: v.optional(SpotSchema),
  /** Those whom it reached, with any that an area caught and without any that it missed. */
  to: v.optional(v.array(v.string())),
  /** Those of them whom an area caught while their tokens were hidden. */
  lurkers: v.optional(v.array(v.string())),
  /** Where an area fell, if it was on a scene. */
  area: v.optional(AreaSchema),
  told: v.optional(ToldSchema),
  ruled: v.optional(HarmRulingSchema),
  /** The dice of Wind restored, as format 1 keeps them. */
  roll: v.optional(DamageRollSchema),
});
export type Delivery = v.InferOutput<typeof DeliverySchema>;

export function happeningIn({ happening, effect, amount, mundane }: Delivery): Happening {
  return (
    happening ?? happeningFrom({ consequences: [consequenceFrom({ effect, amount, tags: mundane ? [] : ["magic"] })] })
  );
}

export function isAwaited(delivery: Delivery): boolean {
  return needsTarget(happeningIn(delivery)) && delivery.targets.length === 0 && !delivery.spot;
}

export function isHostile({ consequences, unless }: Happening): boolean {
  const hurts = ({ effect, amount, what }: Consequence): boolean =>
    effect === "modifier" ? Number(amount) < 0 !== (what === "attacked") : KINDS[effect].hostile === true;
  return unless !== "nothing" || consequences.some(hurts);
}

/** With no target left in play, the delivery waits for one. */
export function* deliver(given: Delivery, turn: Turn): Rolling<Delivery> {
  const named = charactersAmong(turn.world, given.targets);
  const delivery = { ...given, targets: named.map(({ id }) => id) };
  if (isAwaited(delivery)) return delivery;
  const { cause, by = null, link, total, inward, lingers, ruled } = delivery;
  const happening = happeningIn(delivery);
  if (!inward) {
    const sent = {
      name: cause,
      happening,
      by,
      ...(link && { link }),
      ...(delivery.shared && { shared: delivery.shared }),
      ...(total !== undefined && { total }),
      ...(ruled && { ruled }),
    };
    const { to, ...told } = yield* send(sent, named, turn, delivery.spot);
    const area = areaOfHappening(sent, named, turn.world, delivery.spot);
    const lurkers = to.filter((id) => turn.world.character(id)?.unseen && !delivery.targets.includes(id));
    return { ...delivery, to, told, ...(area && { area }), ...(lurkers.length > 0 && { lurkers }) };
  }
  for (const harm of happening.consequences.map((each) => harmOf(each, ruled))) {
    for (const { id: actor } of named)
      openWound(turn, { ...harm, actor, cause, lingers, location: "upperGuts", armored: false });
  }
  return delivery;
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
  const heals = happeningIn(awaited).consequences.some(({ effect }) => ["heal", "healAll", "restore"].includes(effect));
  return heals ? lasting(aiming) : aiming;
}

/** Names the targets of the first delivery that has none, and of the rest of the same use. */
export function* aim<State extends Delivering>(state: State, targets: string[], turn: Turn): Rolling<State | Refusal> {
  const first = state.deliveries.find(isAwaited);
  if (!first || charactersAmong(turn.world, targets).length === 0) return refuse("noPowerTarget");
  const deliveries = [];
  for (const each of state.deliveries) {
    const isMeant = each === first || (first.happening && each.happening && isAwaited(each));
    deliveries.push(isMeant ? yield* deliver({ ...each, targets }, turn) : each);
  }
  return { ...state, deliveries };
}

/** A card that is about an item's use, with those at whom it was aimed. */
export interface Aimed {
  targets: string[];
  /** Those of the item's happenings that the use would deliver. */
  happenings: Happening[];
  /** Its difficulty or its cost was set by its target, so it cannot be given another. */
  isBound: boolean;
}

/** They may have been named only after the roll. */
function targetsOf(state: Delivering, { targets }: Aimed): string[] {
  return state.deliveries.findLast((each) => !each.inward && needsTarget(happeningIn(each)))?.targets ?? targets;
}

/** What can be amended of a power's result. A card that is about no power, or only its making, has none. */
export function deliveryTerms(state: Delivering, aimed: Aimed | undefined): Terms {
  // Harm that backlash has sent astray, or dealt to the caster, is amended on its wound card.
  if (!aimed || state.deliveries.some(({ stray }) => stray)) return {};
  const [first = null] = targetsOf(state, aimed);
  const target = aimed.happenings.some(needsTarget) && !aimed.isBound && { target: first };
  if (state.deliveries.length > 0 && state.deliveries.every(({ inward }) => inward)) return { ...target };
  const kinds = aimed.happenings.flatMap(({ consequences }) => consequences.map(({ effect }) => effect));
  if (kinds.includes("damage")) return { ...target, location: state.ruled?.location ?? null, harms: HARMS };
  return { ...target, ...(kinds.some((kind) => ["wind", "drain", "restore"].includes(kind)) && { harms: ["wind"] }) };
}

export function amendDelivery<State extends Delivering>(
  state: State,
  aimed: Aimed | undefined,
  amendment: Amendment,
): State {
  const { target } = amendment;
  const targets = target && aimed && { targets: [...new Set([target, ...targetsOf(state, aimed).slice(1)])] };
  return { ...state, ...withHarmRuling(state.ruled, amendment), ...targets };
}

/** What the delivery of a power depends on, besides its roll. */
export function deliveryBasis(state: Delivering): unknown {
  return [state.ruled, "targets" in state && state.targets];
}

const NAMED_HARM = /\b(\d*d\d+(?: ?[+-] ?\d+)?) (damage|wind)\b/i;

/** The harm that some words name, as "The jars burst, for 3d8 damage" does. */
export function harmNamedIn(words: string): Boon | undefined {
  const [, dice = "", unit = ""] = NAMED_HARM.exec(tidy(words)) ?? [];
  const amount = readAmount("dice", dice);
  return isRefusal(amount) ? undefined : { effect: unit.toLowerCase() === "wind" ? "wind" : "damage", amount };
}
