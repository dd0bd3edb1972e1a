import { type Rolling, throwDice } from "../../shared/dice.ts";
import { type Choice, type InputOf, lasting, plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { barToActing, mover } from "../core/acting.ts";
import { isStillDying } from "../core/care.ts";
import type { Character } from "../core/character.ts";
import { type Check, chipChoices, resultOf, rollCheck, spendOnCheck } from "../core/check.ts";
import {
  afterSpending,
  anyOpen,
  holdsLegend,
  isChip,
  ROLL_INPUTS,
  type RollChoice,
  rerollChoice,
  spendChip,
} from "../core/spending.ts";
import { findCharacter, livingCharacter, type Turn, type World } from "../core/world.ts";
import {
  type Aftermath,
  type DiceBeat,
  loseVigor,
  type Ordeal,
  type TestBeat,
  takeDice,
  takeTest,
} from "./consequences.ts";
import { FOLLOW_UPS } from "./scart.ts";
import { GRIT_LOSS_TN, type Horror, scartDice } from "./terror.ts";

export const AFTERMATH_INPUTS = { ...ROLL_INPUTS, ...plain("medicine") };
type Answer = InputOf<typeof AFTERMATH_INPUTS>;

function* rollDice(ordeal: Ordeal, kind: DiceBeat["kind"], count: number): Rolling<void> {
  const beat = { kind, roll: yield* throwDice(count, 6, "sum", kind) };
  if (holdsLegend(ordeal.victim, ordeal.turn)) ordeal.aftermath.open = { ...beat, at: ordeal.turn.world.time };
  else takeDice(ordeal, beat);
}

/** Works through the queue until something needs a decision. */
function* carryOn(ordeal: Ordeal): Rolling<Aftermath> {
  const { aftermath } = ordeal;
  while (!aftermath.open) {
    const task = aftermath.queue.shift();
    if (!task) break;
    if (task.kind === "test") aftermath.open = { ...task, check: null };
    else if (task.kind === "vigorLoss") loseVigor(ordeal);
    else yield* rollDice(ordeal, task.kind, task.count);
  }
  return aftermath;
}

/** Begins what follows a failed check. A failed recovery check can cost Grit, but never rolls Scart again. */
export function* beginAftermath(
  victim: Character,
  horror: Horror,
  failure: { bust: boolean; recovery: boolean },
  turn: Turn,
): Rolling<Aftermath> {
  const aftermath: Aftermath = { actor: victim.id, horror, scart: null, log: [], open: null, queue: [] };
  if (failure.bust && horror.tn >= GRIT_LOSS_TN && victim.grit > 0) {
    turn.change(victim.id, { kind: "grit", by: -1 });
    aftermath.log.push({ kind: "note", note: "gritLost" });
  }
  if (!failure.recovery) aftermath.queue.push({ kind: "scart", count: scartDice(horror.tn) });
  return yield* carryOn({ aftermath, victim, turn });
}

export function awaitsMedicine({ open }: Aftermath): boolean {
  return open?.kind === "test" && open.test === "medicine";
}

export function aftermathChoices(aftermath: Aftermath, world: World): Choice<Answer["action"]>[] {
  const { open } = aftermath;
  const victim = livingCharacter(world, aftermath.actor);
  if (!open || !victim) return [];
  const accept: RollChoice = { action: "accept", by: { owner: victim.id } };
  if (open.kind !== "test") return [rerollChoice(victim, world, open), accept];
  const chips = open.check ? chipChoices(open.check, FOLLOW_UPS[open.test].tn, world) : [];
  if (open.test !== "medicine") return [...chips, accept];
  if (!isStillDying(victim, aftermath.collapse)) return [];
  return lasting([...chips, { action: "medicine", by: "anyone" }, accept]);
}

/** Nobody restarts their own heart. */
function barToReviving(medic: Character, victim: Character, world: World): Refusal | undefined {
  return medic.id === victim.id || medic.dead ? refuse("unfitMedic") : barToActing(medic, world);
}

function* rollTest(ordeal: Ordeal, open: TestBeat, input: Answer): Rolling<Check | Refusal> {
  const { victim, turn } = ordeal;
  if (open.check && isChip(input)) return yield* spendOnCheck(open.check, input.action, turn);
  const roller = open.test === "medicine" ? findCharacter(turn.world, input.as ?? "") : victim;
  if (isRefusal(roller)) return roller;
  const by = mover({ actor: roller.id }, turn.world);
  if (open.test === "medicine" && !input.byMarshal && typeof by === "object" && "marshalBecause" in by)
    return by.marshalBecause;
  const bar = open.test === "medicine" && barToReviving(roller, victim, turn.world);
  if (bar) return bar;

  return yield* rollCheck(roller, { what: FOLLOW_UPS[open.test].what }, turn.world);
}

/** A success goes on by itself. A failure waits only if a chip, or another medic, could still change it. */
function* stepTest(ordeal: Ordeal, open: TestBeat, input: Answer): Rolling<Refusal | undefined> {
  const { aftermath, turn } = ordeal;
  const { test } = open;
  const { tn } = FOLLOW_UPS[test];
  const givesUp = input.action === "accept" && (open.check !== null || test === "medicine");
  const check = givesUp ? open.check : yield* rollTest(ordeal, open, input);
  if (isRefusal(check)) return check;
  if (input.action === "medicine" && open.check) aftermath.log.push(open);
  const success = check !== null && resultOf(check, tn).success;
  const hope = test === "medicine" || (check !== null && anyOpen(chipChoices(check, tn, afterSpending(turn))));
  if (!givesUp && !success && hope) aftermath.open = { ...open, check };
  else {
    if (check) aftermath.log.push({ ...open, check });
    yield* takeTest(ordeal, test, success);
  }
  return undefined;
}

export function* stepAftermath(before: Aftermath, input: Answer, turn: Turn): Rolling<Aftermath | Refusal> {
  const victim = findCharacter(turn.world, before.actor);
  if (isRefusal(victim)) return victim;
  const { open } = before;
  const ordeal = { victim, turn, aftermath: { ...before, open: null, log: [...before.log], queue: [...before.queue] } };
  if (open?.kind === "test") {
    const refusal = yield* stepTest(ordeal, open, input);
    if (refusal) return refusal;
  } else if (open && input.action === "reroll") {
    spendChip(victim, "legend", turn);
    yield* rollDice(ordeal, open.kind, open.roll.dice.length);
  } else if (open) takeDice(ordeal, open);
  return yield* carryOn(ordeal);
}
