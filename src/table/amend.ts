import { withOnes } from "../rules/shared/dice.ts";
import { type Input, Turn } from "../rules/shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../rules/shared/refusal.ts";
import { planAmendment } from "./amendment.ts";
import { pressCard } from "./calls.ts";
import { type Card, isWithdrawn, openedBy, type Past, stateOf, subjectOf } from "./card.ts";
import { AMEND, RELEASE, UNDO, WITHDRAW } from "./command.ts";
import { legacyOf } from "./past.ts";
import { choicesOn, procedureOf } from "./play.ts";
import { descendants, retractionOf, withdraw } from "./retraction.ts";
import { isMarshal, type Sender } from "./sender.ts";
import type { Table } from "./store.ts";
import { Trial } from "./trial.ts";
import { undoLastStep } from "./undo.ts";
import { isPlayersChoice, isWaiting } from "./unfinished.ts";

// An amendment and its Undo each take several commands. They are tried on copies first, so that one which later play
// has made impossible changes nothing. One that is cut short leaves cards that wait, and can be played on or undone.

type Answer = Promise<Refusal | undefined>;

const ACCEPT: Input = { action: "accept" };

async function pressInOrder(sender: Sender, ids: readonly string[], action: string): Answer {
  for (const card of ids) {
    const [refusal] = await sender.send([{ card, input: { action } }]);
    if (refusal) return refusal;
  }
  return undefined;
}

/** The follow-ons that an amendment must withdraw, in the order to do it, or what stands in its way. */
export function withdrawalsFor(table: Table, card: Card, given: unknown): string[] | Refusal {
  const plan = withOnes(planAmendment(table, card, given, new Turn(table.store.world())));
  if (isRefusal(plan)) return plan;
  const all = descendants(
    table,
    card,
    plan.taken.map(({ step }) => step),
  );
  if (all.includes(undefined)) return refuse("followOnGone");
  // Playing it again would lose what the Marshal has ruled of it.
  const ruled = all.find((each) => each && !each.voided && each.steps.some((step) => step.amendment || step.dropped));
  if (ruled) return refuse("followOnAmended", { card: table.store.nameOf(ruled.id) });
  const trial = new Trial(table);
  const standing = (): Card[] => {
    const cards = all.flatMap((each) => trial.store.card(each?.id ?? "") ?? []).filter(({ voided }) => !voided);
    return cards.filter(({ id }) => !cards.some(({ follows }) => follows === id)).toReversed();
  };
  const order = trial.inSomeOrder(standing, (copy, each) => withdraw(copy, each, each.command));
  const own = isRefusal(order) ? order : retractionOf(trial, card, plan.taken);
  return isRefusal(own) ? own : order;
}

/** The press that follows the past on a card as it now stands. It takes what it uses or passes over out of `presses`. */
function nextPress(table: Table, card: Card, past: Past, presses: Past["presses"]): Input | undefined {
  const rules = procedureOf(table, card)?.amending;
  const open = choicesOn(table, card).filter(({ barred }) => !barred);
  const isAsked = open.some((choice) => choice.action !== ACCEPT.action && isPlayersChoice(table, choice));
  const isOwn = subjectOf(card) === past.actor;
  const state = stateOf(card);
  const isWorse = (rules?.gravity?.(state) ?? 0) > past.gravity || (rules?.place?.(state) ?? "") !== past.place;
  if (isAsked && (!isOwn || isWorse)) return undefined;
  const now = rules?.stage?.(state) ?? "";
  // A default that was taken for want of a choice does not answer one.
  const place = presses.findIndex(({ stage, chosen, input: { action } }) => {
    const choice = stage === now && open.find((each) => each.action === action);
    return choice && (action === ACCEPT.action ? chosen || !isAsked || choice.by === "marshal" : isOwn);
  });
  if (place >= 0) return presses.splice(0, place + 1).at(-1)?.input;
  return !isAsked && past.done && isWaiting(table, card) ? ACCEPT : undefined;
}

/** Presses again what had been pressed on a card, and then on its follow-ons, as far as it is still asked. */
async function redo(sender: Sender, id: string, retracted: readonly string[]): Answer {
  const { table } = sender;
  const legacyNow = (): ReturnType<typeof legacyOf> => {
    const card = table.store.card(id);
    return card && legacyOf(table, card);
  };
  const past = legacyNow()?.past;
  let presses = past?.presses ?? [];
  for (let card = table.store.card(id); card && past; card = table.store.card(id)) {
    const left = [...presses];
    const input = nextPress(table, card, past, left);
    if (!input) break;
    const refusal = await pressCard(sender, card, { ...input, redo: true });
    const now = table.store.card(id);
    // A choice about one hit of several may no longer be open, though the same choice about another is.
    if (!refusal || (refusal.refused !== "stale" && input.action !== ACCEPT.action && input.value !== undefined))
      presses = left;
    else if (refusal.refused !== "stale") return refusal;
    // Unless it was another amendment that came between, its player has pressed it, and can go on with it.
    else if (!now || now.revision === card.revision || !now.steps.at(-1)?.amendment) return undefined;
    // What the Marshal had applied to somebody else's hero needs no second Apply.
    if (now?.pending.length && now.pending.every(({ effect }) => retracted.includes(effect.target)))
      await pressInOrder(sender, [id], RELEASE);
  }
  for (const followOn of openedBy(legacyNow()?.since ?? [])) {
    const refusal = await redo(sender, followOn, []);
    if (refusal) return refusal;
  }
  return undefined;
}

/** Plays on a card that has just been rewound. If play has moved on too far for that, the amendment is undone. */
async function playAgain(sender: Sender, id: string): Answer {
  const { table } = sender;
  const card = table.store.card(id);
  const step = card?.steps.findLast(({ amendment }) => amendment);
  const past = step?.amendment?.past;
  if (!card || !past) return undefined;
  const rules = past.presses.length > 0 ? procedureOf(table, card)?.amending : undefined;
  const retracted = step.reversals.flatMap((each) => ("revert" in each ? [each.target] : []));
  const refusal = rules?.barToReplay?.(stateOf(card), table.store.world()) ?? (await redo(sender, id, retracted));
  const now = table.store.card(id);
  if (refusal && now && freshAmendment(now) >= 0) await undoAmendment(sender, now);
  return refusal;
}

export async function amend(sender: Sender, card: Card, given: unknown): Answer {
  if (!isMarshal(sender)) return refuse("marshalOnly");
  const withdrawals = withdrawalsFor(sender.table, card, given);
  if (isRefusal(withdrawals)) return withdrawals;
  const failure = await pressInOrder(sender, withdrawals, WITHDRAW);
  const [refusal] = failure
    ? [failure]
    : await sender.send([{ card: card.id, input: { action: AMEND, value: given } }]);
  if (!refusal) return playAgain(sender, card.id);
  const withdrawn = withdrawals.filter((id) => sender.table.store.card(id)?.voided);
  await pressInOrder(sender, withdrawn.toReversed(), UNDO);
  return refusal;
}

/** The place among a card's steps of an amendment since which nobody has pressed it, or -1. */
export function freshAmendment({ steps }: Card): number {
  const place = steps.findLastIndex(({ press }) => !press?.redo);
  return steps[place]?.amendment ? place : -1;
}

/** Takes back an amendment with all that was played again after it, and brings back what it withdrew. */
export async function undoAmendment(sender: Sender, card: Card): Answer {
  if (!isMarshal(sender)) return refuse("marshalOnly");
  const trial = new Trial(sender.table);
  const place = freshAmendment(card);
  const cardsAt = (ids: readonly string[]): Card[] => ids.flatMap((id) => trial.store.card(id) ?? []);
  const withdrawn = card.steps[place]?.amendment?.withdrew ?? [];
  if (cardsAt(withdrawn).length < withdrawn.length) return refuse("followOnGone");
  const later = descendants(sender.table, card, card.steps.slice(place)).flatMap((each) => each?.id ?? []);
  const isAhead = ({ id, steps }: Card): boolean =>
    id === card.id ? steps.length > place : steps.length > 1 && !steps.some(({ amendment }) => amendment);
  const next = (): Card[] => {
    const ahead = cardsAt([...later.toReversed(), card.id]).filter(isAhead);
    return ahead.length > 0 ? ahead : cardsAt(withdrawn).filter(isWithdrawn);
  };
  const order = trial.inSomeOrder(next, (copy, each) => undoLastStep(copy, each, each.command));
  return isRefusal(order) ? order : pressInOrder(sender, order, UNDO);
}
