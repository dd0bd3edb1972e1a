import * as v from "valibot";
import { keysOf } from "../../shared/basics.ts";
import { type Rolling, ThrowSchema, throwDice, throwTotal } from "../../shared/dice.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { inflict } from "../core/acting.ts";
import type { Character } from "../core/character.ts";
import { DAY, HOUR } from "../core/clock.ts";
import type { ConditionKind, Limb } from "../core/effects.ts";
import { DatedSchema } from "../core/spending.ts";
import type { Turn } from "../core/world.ts";
import { belongingsOf } from "../core/world.ts";
import { TERROR_TABLE } from "../fear/terror.ts";
import { type Boon, type Delivery, deliver } from "./delivery.ts";

/** The condition that leaves each limb useless. */
const NUMB: Record<Limb, ConditionKind> = {
  leftArm: "numbLeftArm",
  rightArm: "numbRightArm",
  leftLeg: "numbLeftLeg",
  rightLeg: "numbRightLeg",
};

interface BacklashRow {
  /** A key under `FG.Backlash`. */
  id: string;
  /** Whom the hex still works on. On any other row it fails. */
  works?: "target" | "caster" | "ally";
  harm?: Boon & { ally?: true; lingers?: true };
  /** How many d6 are rolled on the Scart Table. */
  scart?: number;
  /** It lasts `unit` seconds for each pip of a die of `sides`, or with no unit until the encounter ends. */
  condition?: { kind: ConditionKind | "numb"; unit?: number; sides?: number };
}

const damage = (amount: string): Boon => ({ effect: "damage", amount });
const wind = (amount: string): Boon => ({ effect: "wind", amount });

/** By the d20, from 1. */
export const BACKLASH_TABLE: readonly BacklashRow[] = [
  { id: "drained", condition: { kind: "drained", unit: DAY, sides: 6 } },
  { id: "scorched", harm: damage("2d6") },
  { id: "winded", harm: wind("2d6") },
  { id: "glimpse", scart: 2 },
  { id: "rebound", works: "caster" },
  { id: "drained", condition: { kind: "drained", unit: DAY, sides: 4 } },
  { id: "allyScorched", harm: { ...damage("2d6"), ally: true } },
  { id: "allyWinded", harm: { ...wind("2d6"), ally: true } },
  { id: "raving", works: "target", condition: { kind: "raving" } },
  { id: "astray", works: "ally" },
  { id: "hexless", condition: { kind: "hexless", unit: DAY } },
  { id: "scorched", harm: damage("3d6") },
  { id: "numb", works: "target", condition: { kind: "numb", unit: HOUR, sides: 12 } },
  { id: "glimpse", scart: 4 },
  { id: "robbed", works: "target" },
  { id: "burntOut" },
  { id: "festering", harm: { ...damage("2d6"), lingers: true } },
  { id: "winded", harm: wind("3d6") },
  { id: "madness" },
  { id: "possession" },
];

const LIMBS = keysOf(NUMB);

export const BacklashSchema = v.object({
  ...DatedSchema.entries,
  roll: ThrowSchema,
  /** False while a Legend chip could still reroll it. */
  taken: v.boolean(),
  /** How long its condition lasts, in seconds. */
  span: v.optional(v.number()),
  limb: v.optional(v.picklist(keysOf(NUMB))),
  /** The name of the item that it took, once the Marshal has chosen one. */
  lost: v.optional(v.string()),
});
export type Backlash = v.InferOutput<typeof BacklashSchema>;

export function rowOf({ roll }: Backlash): BacklashRow {
  return BACKLASH_TABLE[throwTotal(roll) - 1] ?? { id: "robbed" };
}

export function* rollBacklash(): Rolling<Backlash> {
  return { roll: yield* throwDice(1, BACKLASH_TABLE.length, "plain"), taken: false };
}

function* pips(sides: number | undefined): Rolling<number> {
  return sides ? throwTotal(yield* throwDice(1, sides, "plain")) : 1;
}

/** Applies all of a row except what becomes of the hex. `cause` is the hex's name. */
export function* takeBacklash(
  rolled: Backlash,
  { id: actor }: Character,
  cause: string,
  turn: Turn,
): Rolling<{ backlash: Backlash; deliveries: Delivery[] }> {
  const { id, harm, scart, condition } = rowOf(rolled);
  const backlash = { ...rolled, taken: true };
  if (condition) {
    const { kind, unit, sides } = condition;
    if (unit) backlash.span = unit * (yield* pips(sides));
    const until = backlash.span ? turn.world.time + backlash.span : null;
    if (kind === "numb") {
      backlash.limb = LIMBS[(yield* pips(LIMBS.length)) - 1] ?? "leftArm";
      inflict(actor, NUMB[backlash.limb], turn, until);
    } else inflict(actor, kind, turn, until);
  }
  if (id === "burntOut") turn.change(actor, { kind: "hexslingin", by: -1 });
  if (id === "madness") turn.create(actor, { kind: "madness", event: cause });
  if (id === "possession") turn.open(actor, "manitou", { actor, stake: "possession" });
  const tn = TERROR_TABLE.find(({ dice }) => dice === scart)?.tn;
  if (tn) turn.open(actor, "guts", { actor, mode: "scart", horror: { tn, event: cause } });
  if (!harm) return { backlash, deliveries: [] };
  const { ally, ...boon } = harm;
  const aimed = ally ? { targets: [], stray: true as const } : { targets: [actor] };

  return { backlash, deliveries: [yield* deliver({ ...boon, cause, inward: true, ...aimed }, turn)] };
}

/** Whether the Marshal has yet to say which item is lost. */
export function awaitsLoss(backlash: Backlash | null): backlash is Backlash {
  return backlash?.taken === true && rowOf(backlash).id === "robbed" && backlash.lost === undefined;
}

/** Takes the item with this id from the huckster. Of a stack, it takes one. */
export function loseItem(backlash: Backlash, actor: string, wanted: string, turn: Turn): Backlash | Refusal {
  const found = belongingsOf(actor, turn.world).find(({ id }) => id === wanted);
  if (!found) return refuse("wareGone");
  const { id, item } = found;
  if ((item.system.quantity ?? 1) > 1) turn.change(id, { kind: "quantity", by: -1 });
  else turn.create(actor, { kind: "loseItem", item });
  return { ...backlash, lost: item.name };
}
