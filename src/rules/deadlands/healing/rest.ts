import type { Rolling } from "../../shared/dice.ts";
import { type Choice, lasting, plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal } from "../../shared/refusal.ts";
import type { Character } from "../core/character.ts";
import { chipChoices, rollPool, spendOnCheck } from "../core/check.ts";
import { poolFor } from "../core/pool.ts";
import { afterSpending, ROLL_INPUTS } from "../core/spending.ts";
import type { Turn, World } from "../core/world.ts";
import { woundModelOf } from "../core/wound-models.ts";
import { mayBeSaved } from "./attempts.ts";
import { Convalescent } from "./convalescent.ts";
import { Handfuls } from "./handfuls.ts";
import { goesOn, hasLapsed, holdsChips, isLong, isOnTheBrink, perilsOf, wouldKill } from "./prospects.ts";
import { type Attempt, attemptAsRuled, type HealingState } from "./state.ts";
import { count, isTooLongToList, levelAfter, rollsIn, talliesOf } from "./tallies.ts";
import { healingDue, type NaturalTask } from "./tasks.ts";

export const REST_INPUTS = { ...ROLL_INPUTS, ...plain("fast", "fast-day", "stepwise") };
type RestAction = keyof typeof REST_INPUTS;

/** How many dice of a long rest are thrown for all to see, and so are stored with its card. */
const DICE_SHOWN = 12;

/** Fifty years of a Harrowed's rolls. Any more stay due, so that a wrong date on a wound cannot hang a browser. */
const MOST_ROUNDS = 50 * 365;

/** How one press goes through the rolls that are due. A round is one roll for each wound. */
interface Pace {
  /** It stops for chips only at a bust that would kill. */
  sweeps: boolean;
  /** In how many rounds it may make a roll that could kill a hero who holds chips. */
  dares: number;
}

/** The rolls for the earliest five days that are still owed. */
function nextRound(patient: Character, world: World, span: number): NaturalTask[] {
  const tasks = healingDue(patient, world);
  const earliest = Math.min(...tasks.map(({ due }) => due));
  return tasks.filter(({ due }) => due < earliest + span);
}

/** Settles `answered`, and then rolls until the rest is over or its player has something to decide. */
function* rest(
  state: HealingState,
  patient: Character,
  pace: Pace,
  turn: Turn,
  answered: Attempt | null,
): Rolling<HealingState | Refusal> {
  const world = afterSpending(turn);
  const { healingSpan, isMortal } = woundModelOf(patient, world.rules);
  const body = new Convalescent(patient);
  const { now } = body;
  const tallies = talliesOf(state, healingSpan);
  let settled = state.settled;

  const settle = (attempt: Attempt, { track }: NaturalTask): void => {
    count(tallies, attempt, now.wounds[track], healingSpan);
    body.setLevel(track, levelAfter(attempt, now.wounds[track]));
    settled = [...(isTooLongToList(tallies) ? settled.slice(0, 1) : settled), attempt];
  };
  const stop = (open: Attempt | null): HealingState => {
    body.save(turn);
    return { ...state, settled, open, tallies, until: world.time };
  };

  if (answered?.task.aim === "natural" && !hasLapsed(answered, patient)) settle(answered, answered.task);
  const hasChips = holdsChips(patient, world);
  const showsAll = !isLong(state, patient, world);
  const handfuls = new Handfuls();
  let rolled = pace.sweeps ? rollsIn(tallies) : 0;
  for (let round = 0; round < MOST_ROUNDS && !isMortal(now.wounds); round++) {
    const tasks = nextRound(now, world, healingSpan);
    if (tasks.length === 0) break;
    // The rolls of one round stand for the same days, so they all take the wound penalty that it began with.
    const pool = poolFor(now, { what: "vigor" }, world);
    if (isRefusal(pool)) return pool;
    for (const task of tasks) {
      if (hasChips && round >= pace.dares && isOnTheBrink(now, task.track, world)) return stop(null);
      const rolling = rollPool(patient.id, pool, world);
      rolled += 1;
      const check = yield* showsAll || rolled * pool.count <= DICE_SHOWN ? rolling : handfuls.dealTo(rolling);
      const attempt = attemptAsRuled(state, { task, check });
      body.useUp(task);
      if (hasChips && (!pace.sweeps || wouldKill(attempt, now, world)) && mayBeSaved(attempt, turn)) {
        return stop(attempt);
      }
      settle(attempt, task);
      if (isMortal(now.wounds)) break;
    }
  }
  return stop(null);
}

/** Gives up every roll that has fallen due, or only those of the earliest day. */
function fast(state: HealingState, patient: Character, turn: Turn, days: "all" | "one"): HealingState {
  const { world } = turn;
  const { healingSpan } = woundModelOf(patient, world.rules);
  const body = new Convalescent(patient);
  const latest = (task: NaturalTask): NaturalTask => ({
    ...task,
    due: world.time - ((world.time - task.due) % healingSpan),
  });
  const tasks = days === "one" ? nextRound(patient, world, healingSpan) : healingDue(patient, world).map(latest);
  for (const task of tasks) body.useUp(task);
  body.save(turn);
  return { ...state, fasted: true, until: world.time };
}

/** Mend asks for one round, whatever it risks, and shows no choice first. So it passes up no chance to spend a chip. */
export function startRest(state: HealingState, patient: Character, turn: Turn): Rolling<HealingState | Refusal> {
  return rest(state, patient, { sweeps: false, dares: 1 }, turn, null);
}

export function restChoices(state: HealingState, patient: Character, world: World): Choice<RestAction>[] {
  const { open } = state;
  if (!open && !goesOn(state, patient, world)) return [];
  const by = { owner: patient.id };
  const choices: Choice<RestAction>[] =
    open && !hasLapsed(open, patient) ? chipChoices(open.check, open.task.tn, world) : [];
  choices.push({ action: "accept", by, ...(perilsOf(patient, world).length > 0 && { singly: true }) });
  if (open && wouldKill(open, patient, world)) return lasting(choices);
  if (holdsChips(patient, world) && isLong(state, patient, world)) choices.push({ action: "stepwise", by });
  if (open || !woundModelOf(patient, world.rules).eatsToHeal) return choices;
  choices.push({ action: "fast", by });
  if (isLong(state, patient, world)) choices.push({ action: "fast-day", by });
  return choices;
}

export function* stepRest(
  state: HealingState,
  action: RestAction,
  patient: Character,
  turn: Turn,
): Rolling<HealingState | Refusal> {
  const { world } = turn;
  const { open } = state;
  if (action === "fast" || action === "fast-day") return fast(state, patient, turn, action === "fast" ? "all" : "one");
  if (!open || action === "accept" || action === "stepwise") {
    // A card that is in peril says so above these two buttons, so either takes the risk.
    const dares = perilsOf(patient, world).length > 0 ? MOST_ROUNDS : 0;
    const sweeps = action === "accept" && isLong(state, patient, world);
    return yield* rest(state, patient, { sweeps, dares }, turn, open);
  }
  const check = yield* spendOnCheck(open.check, action, turn);
  if (isRefusal(check)) return check;
  const attempt = { ...open, check };
  if (mayBeSaved(attempt, turn)) return { ...state, open: attempt };
  return yield* rest(state, patient, { sweeps: false, dares: 0 }, turn, attempt);
}
