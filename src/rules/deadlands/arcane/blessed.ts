import * as v from "valibot";
import { keysOf } from "../../shared/basics.ts";
import { noDice } from "../../shared/dice.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf } from "../../shared/typed.ts";
import { inflict, mover, takeAction } from "../core/acting.ts";
import { amending, isPrice } from "../core/amending.ts";
import { trainingIn } from "../core/aptitudes.ts";
import type { Character } from "../core/character.ts";
import { rollCheck } from "../core/check.ts";
import { DAY, HOUR } from "../core/clock.ts";
import {
  CONTEST_AMENDMENTS,
  CONTEST_INPUTS,
  type Contest,
  type ContestInputs,
  ContestSchema,
  contestChoices,
  contestOutcome,
  type Rivals,
  rollContest,
  spendInContest,
} from "../core/contest.ts";
import { restrictedBy } from "../core/effects.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import { findCharacter, type Procedure } from "../core/world.ts";
import {
  type Attempt,
  AttemptSchema,
  attempting,
  barToCaster,
  type PowerSpec,
  readyPower,
  UNSETTLED,
} from "./attempt.ts";
import { againstWound, MiracleSchema } from "./powers.ts";
import { doesMoreThanWords, readAim, UseSchema, work } from "./use.ts";

/** The TN of the Spirit roll, and for how many seconds miracles are withheld. */
export const SINS = {
  minor: { tn: 5, withheld: HOUR },
  major: { tn: 9, withheld: DAY },
  mortal: { tn: 11, withheld: 7 * DAY },
} as const;
export type Sin = keyof typeof SINS;
export const SIN_KINDS = keysOf(SINS);

function faithOf({ aptitudes }: Character): number {
  return trainingIn("faith", aptitudes).level;
}

export function barToPrayer(caster: Character): Refusal | undefined {
  const { name } = caster;
  if (faithOf(caster) === 0) return refuse("noFaith", { name });
  return restrictedBy(caster, "miracles") ? refuse("forsaken", { name }) : undefined;
}

const MiracleStateSchema = v.object({
  ...AttemptSchema.entries,
  power: MiracleSchema,
  ...UseSchema.entries,
});
type MiracleState = v.InferOutput<typeof MiracleStateSchema>;

export const miracle = attempting<PowerSpec, MiracleState>({
  state: MiracleStateSchema,

  *begin({ power: id, modifier, ...aim }, caster, { world }) {
    const written = readyPower(caster, { id, type: "miracle", background: "blessed" }, world);
    if (isRefusal(written)) return written;
    const aimed = readAim(written, aim, world);
    if (isRefusal(aimed)) return aimed;
    const power = againstWound(written, aimed.wound ?? 0);
    const check = barToPrayer(caster) ?? (yield* rollCheck(caster, { what: "faith", modifier }, world));
    if (isRefusal(check)) return check;
    return {
      ...UNSETTLED,
      actor: caster.id,
      tn: power.tn ?? DEFAULT_TN,
      check,
      power,
      ...aimed,
      level: faithOf(caster),
    };
  },

  // Words change nothing that is stored, so such a miracle needs no second click.
  isDue: ({ success }, state) => doesMoreThanWords(state, success),

  *settle(state, { success, raises, total }, _caster, turn) {
    return { ...state, deliveries: yield* work(state, { failed: !success, raises, total }, turn) };
  },
});

/** Faith opposed by a creature's Spirit. Anyone with a level of faith may try it. */
export const protection: Procedure<
  Rivals & { modifier?: number | string },
  Contest & Pick<Attempt, "action">,
  ContestInputs
> = {
  state: v.object({ ...ContestSchema.entries, action: AttemptSchema.entries.action }),
  inputs: CONTEST_INPUTS,
  dice: "veiled",
  opener: mover,

  *start({ modifier, ...rivals }, turn) {
    const { world } = turn;
    const caster = findCharacter(world, rivals.actor);
    const bar = isRefusal(caster) ? caster : (barToCaster(caster, null, world) ?? barToPrayer(caster));
    const contest = bar ?? (yield* rollContest(rivals, { what: "faith", against: "spirit", modifier }, world));
    return isRefusal(contest) ? contest : { ...contest, action: takeAction(rivals.actor, turn) };
  },

  prompt: contestChoices,
  step: spendInContest,

  outcome: contestOutcome,
  amending: amending<Contest & Pick<Attempt, "action">>(CONTEST_AMENDMENTS),
};

const SinStateSchema = v.object({ ...AttemptSchema.entries, sin: v.picklist(SIN_KINDS) });
type SinState = v.InferOutput<typeof SinStateSchema>;

/** Miracles are withheld whatever the roll. Failing it costs a level of faith as well. */
export const sin = attempting<{ actor: string; sin: string }, SinState>({
  state: SinStateSchema,

  passive: true,

  *begin(spec, sinner, turn) {
    const { id: actor, name } = sinner;
    const sin = readOneOf(spec.sin, "sin", SIN_KINDS);
    if (isRefusal(sin)) return sin;
    if (!turn.world.arcana(actor).backgrounds.includes("blessed"))
      return refuse("noBackground", { name, background: "blessed" });
    if (faithOf(sinner) === 0) return refuse("noFaith", { name });
    const check = yield* rollCheck(sinner, { what: "spirit" }, turn.world);
    if (isRefusal(check)) return check;
    const { tn, withheld } = SINS[sin];
    inflict(actor, "forsaken", turn, turn.world.time + withheld);
    return { ...UNSETTLED, actor, tn, check, sin };
  },

  isDue: ({ success }) => !success,
  keeps: (edit) => edit.path[0] === "conditions" || isPrice(edit),

  settle(state, _, { id }, turn) {
    turn.change(id, { kind: "faith", by: -1 });
    return noDice(state);
  },
});
