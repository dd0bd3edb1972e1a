import * as v from "valibot";
import type { Edit } from "../rules/shared/game.ts";
import { type Refusal, refuse } from "../rules/shared/refusal.ts";
import {
  type Card,
  effectId,
  isInherited,
  type Pending,
  type Progress,
  progressOf,
  type Step,
  stateOf,
} from "./card.ts";
import { procedureOf } from "./play.ts";
import type { Stored, Table } from "./store.ts";
import { revertAllOrNone, undoLastStep } from "./undo.ts";
import { mayDismiss } from "./unfinished.ts";

/** A damaged card can still be dismissed, but names nothing to refund. */
const ReversibleSchema = v.array(v.object({ reversals: v.array(v.object({ target: v.string() })) }));

/** What each step of a card has paid from, or staked on, one record, the latest first. */
function stakesIn({ game }: Table, { receipts }: Stored, card: string, target: string): Edit[][] {
  const own = receipts.filter((receipt) => receipt.card === card && !isInherited(receipt, target));
  return own.toReversed().map(({ edits }) => edits.filter(({ path }) => game.isStake(path)));
}

/** Gives back what a card took, in a copy of the record. An exchange whose proceeds are spent is left whole. */
export function refund(table: Table, stored: Stored, card: string, target: string): void {
  for (const edits of stakesIn(table, stored, card, target)) revertAllOrNone(table, stored.record, edits);
}

/** One last step, which drops what the card was waiting for and refunds it. What has landed stays. */
export function dismiss(table: Table, card: Card, id: string): Progress | Refusal {
  if (!mayDismiss(table, card)) return refuse("nothingToDismiss");
  if (card.pending.length > 0 && procedureOf(table, card)?.isExchange) return undoLastStep(table, card, id);
  const changed = v.is(ReversibleSchema, card.steps)
    ? card.steps.flatMap(({ reversals }) => reversals.map(({ target }) => target))
    : [];

  const owed = [...new Set(changed)].flatMap((target) => {
    const stored = table.store.read(target);
    const edits = stored ? stakesIn(table, stored, card.id, target).flat() : [];
    return edits.length > 0 ? [{ target, edits }] : [];
  });
  const bar = table.game.barsUndo(
    owed.flatMap(({ edits }) => edits),
    table.store.world(),
  );
  if (bar) return bar;
  const pending = owed.map(({ target }, index): Pending => {
    return { id: effectId(id, index), cause: "dismiss", effect: { target, refund: true } };
  });
  const reversals = pending.map(({ id: revert, effect: { target } }) => ({ target, revert }));
  const step: Step = { id, state: stateOf(card), reversals, dropped: card.pending };
  return { ...progressOf(card), revision: card.revision + 1, command: id, steps: [...card.steps, step], pending };
}
