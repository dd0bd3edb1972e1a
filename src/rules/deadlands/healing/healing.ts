import { noDice } from "../../shared/dice.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { barToActing, mover, takeAction } from "../core/acting.ts";
import { amending, withRollRuling } from "../core/amending.ts";
import { checkOutcome } from "../core/check.ts";
import { MINUTE } from "../core/clock.ts";
import { livingCharacter, type Procedure, type World } from "../core/world.ts";
import { type Bedside, medicineChoices, stepMedicine, treat } from "./medicine.ts";
import { REST_INPUTS, restChoices, startRest, stepRest } from "./rest.ts";
import { type HealingState, HealingStateSchema } from "./state.ts";
import { isTooLongToList } from "./tallies.ts";
import { healingDue, treatmentsFor } from "./tasks.ts";

interface HealingSpec {
  /** Who rolls: the medic, or for natural healing the patient. */
  actor: string;
  /** Null for natural healing. */
  patient: string | null;
  /** Posted because time has passed, so it waits for its owner's click. */
  called?: boolean;
}

function bedsideOf(state: HealingState, world: World): Bedside | Refusal {
  const [medic, patient] = [world.character(state.actor), world.character(state.patient ?? state.actor)];
  return medic && patient ? { medic, patient } : refuse("actorGone");
}

function barToStart(state: HealingState, { medic, patient }: Bedside, world: World): Refusal | undefined {
  const { name } = patient;
  if (patient.dead) return refuse("dead", { name });
  if (state.patient === null) {
    return healingDue(patient, world).length > 0 ? undefined : refuse("noHealingDue", { name });
  }
  const bar = barToActing(medic, world);
  if (bar || treatmentsFor(medic, patient, world).length > 0) return bar;
  return refuse(world.cardsHeld(medic.id) === null ? "nothingToTreat" : "noTimeToTreat", { name });
}

/** Medicine or natural healing: one card, with the rolls for each thing that ails the patient. */
export const healing: Procedure<HealingSpec, HealingState, typeof REST_INPUTS> = {
  state: HealingStateSchema,
  inputs: REST_INPUTS,
  dice: "open",
  opener: (spec, world) => (spec.called ? "marshal" : spec.patient ? mover(spec, world) : { owner: spec.actor }),

  *start({ actor, patient, called }, turn) {
    const state = { actor, patient, settled: [], open: null, action: patient && takeAction(actor, turn) };
    const bedside = bedsideOf(state, turn.world);
    if (isRefusal(bedside)) return bedside;
    const bar = barToStart(state, bedside, turn.world);
    if (bar || called) return bar ?? { ...state, until: turn.world.time };
    return yield* patient === null ? startRest(state, bedside.patient, turn) : treat(state, bedside, turn, null);
  },

  prompt(state, world) {
    const patient = livingCharacter(world, state.patient ?? state.actor);
    if (!livingCharacter(world, state.actor) || !patient) return [];
    return (state.patient === null ? restChoices : medicineChoices)(state, patient, world);
  },

  *step(state, input, turn) {
    const bedside = bedsideOf(state, turn.world);
    if (isRefusal(bedside)) return bedside;
    if (state.patient === null) return yield* stepRest(state, input.action, bedside.patient, turn);
    const bar = state.unrolled && treatmentsFor(bedside.medic, bedside.patient, turn.world).length === 0;
    if (bar) return refuse("nothingToTreat", { name: bedside.patient.name });
    return yield* stepMedicine(state, input, bedside, turn);
  },

  outcome({ settled, open }) {
    const first = settled[0] ?? open;
    return first ? checkOutcome({ check: first.check, tn: first.task.tn }) : {};
  },

  amending: amending<HealingState>({
    terms({ settled, open, tallies = [] }) {
      const last = open ?? settled.at(-1);
      // The dice of a long rest are not kept.
      return last && !isTooLongToList(tallies) ? { check: last.check, tn: last.task.tn } : undefined;
    },
    apply(state, amendment, { world }) {
      // What can be treated, and how many rolls a rest is due, go by the clock.
      const isLate = world.time - ((state.open ?? state.settled.at(-1))?.check.at ?? world.time) > MINUTE;
      return noDice(isLate ? refuse("timeInTheWay") : { ...state, ruled: withRollRuling(state.ruled, amendment) });
    },
    rewind({ tallies: _, fasted: __, ...state }) {
      return { ...state, settled: [], open: null, ...(state.patient !== null && { unrolled: true }) };
    },
    whole: true,
    stage: ({ open }) => (open ? JSON.stringify([open.task.aim, "track" in open.task && open.task.track]) : ""),
  }),
};
