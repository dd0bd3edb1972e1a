import type { Edit } from "../rules/shared/game.ts";
import { added } from "../rules/shared/money.ts";
import { isRefusal, type Refusal, refuse } from "../rules/shared/refusal.ts";
import { type Card, effectId, isUntouched, isWithdrawn, type Progress, type Reversal } from "./card.ts";
import { setAt, takeBack, valueAt } from "./edits.ts";
import { procedureOf } from "./play.ts";
import type { Table } from "./store.ts";
import { Trial } from "./trial.ts";

/** Takes edits back in a record. Returns false, with the record half done, if later play has changed any of them. */
export function revert({ game }: Table, record: object, edits: readonly Edit[]): boolean {
  return edits.every((edit) => {
    const { path, before, after } = edit;
    if (!game.isCount(path)) return takeBack(record, edit);
    // A count can be of dollars and cents.
    const count = added(Number(valueAt(record, path)), Number(before), -Number(after));
    return count >= 0 && setAt(record, path, count);
  });
}

/** Takes back all of the edits, or none of them if later play has changed one. */
export function revertAllOrNone(table: Table, record: object, edits: readonly Edit[]): void {
  if (revert(table, structuredClone(record), edits)) revert(table, record, edits);
}

function idOf(reversal: Reversal): string {
  if ("close" in reversal) return reversal.close;
  if ("remove" in reversal) return reversal.remove;
  return "revert" in reversal ? reversal.revert : "";
}

/** A follow-on card cannot be deleted until it is finished, so one that has gone has been played. */
function barFrom(
  { store }: Table,
  card: Card,
  { target, close }: { target: string; close: string },
): Refusal | undefined {
  const followOn = store.card(close);
  if (followOn) return isUntouched(followOn) ? undefined : refuse("followOnPlayed");
  const neverOpened = card.pending.some(({ id }) => id === close);
  return neverOpened || !store.read(target) ? undefined : refuse("followOnGone");
}

export function mayUndo(card: Card): boolean {
  return (!card.voided || isWithdrawn(card)) && card.steps.length > 0;
}

/** Whether a card has been withdrawn for an amendment that stands. One that was cut short leaves it to its own Undo. */
export function isReplaced({ store }: Table, { id, follows }: Card): boolean {
  const above: string[] = [];
  for (let card = store.card(follows); card && !above.includes(card.id); card = store.card(card.follows)) {
    if (card.steps.some(({ amendment }) => amendment?.withdrew.includes(id))) return true;
    above.push(card.id);
  }
  return false;
}

/** The card without its last step, and with the reversal of that step's effects pending. */
export function undoLastStep(table: Table, card: Card, id: string): Progress | Refusal {
  const last = card.steps.at(-1);
  if (!last || !mayUndo(card)) return refuse("nothingToUndo");
  if (last.withdraws && isReplaced(table, card)) return refuse("replaced");
  const edits: Edit[] = [];
  for (const reversal of last.reversals) {
    const played = "close" in reversal && barFrom(table, card, reversal);
    if (played) return played;
    const stored = table.store.read(reversal.target);
    if (!stored || !("revert" in reversal)) continue;
    const receipt = stored.receipts.find((kept) => kept.id === reversal.revert && kept.card === card.id);
    if (!receipt && !card.pending.some((pending) => pending.id === reversal.revert)) return refuse("tooOld");
    if (receipt && !revert(table, stored.record, receipt.edits)) return refuse("changedSince");
    edits.push(...(receipt?.edits ?? []));
  }
  const world = table.store.world();
  const own = procedureOf(table, card)?.barToUndo?.(last.state, world, card.pending.length === 0);
  const bar = own ?? table.game.barsUndo(edits, world, last.state);
  if (bar) return bar;
  const undone = new Set(last.reversals.map(idOf));
  const reversals = last.reversals.toReversed().map((effect, i) => ({ id: effectId(id, i), cause: "undo", effect }));
  const voided = card.steps.length === 1;
  return {
    revision: card.revision + 1,
    command: id,
    steps: voided ? card.steps : card.steps.slice(0, -1),
    pending: [...card.pending.filter((pending) => !undone.has(pending.id)), ...reversals, ...(last.dropped ?? [])],
    voided,
    news: card.news.filter(({ effect }) => !undone.has(effect)),
    // Whoever takes a step back means to play it again, so a closed card opens.
    stretch: table.game.stretches(world).current,
  };
}

/** Why the whole of a card could not be taken back, step by step. It changes nothing. */
export function barToUndoingAll(table: Table, { id }: Card): Refusal | undefined {
  const trial = new Trial(table);
  const left = (): Card[] => [trial.store.card(id) ?? []].flat().filter(mayUndo);
  const order = trial.inSomeOrder(left, (copy, card) => undoLastStep(copy, card, card.command));
  return isRefusal(order) ? order : undefined;
}
