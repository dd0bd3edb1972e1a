import type { Edit } from "../rules/shared/game.ts";
import { type Refusal, refuse } from "../rules/shared/refusal.ts";
import {
  type Card,
  effectId,
  openedBy,
  type Progress,
  progressOf,
  type Receipt,
  type Retraction,
  type Reversal,
  reversalOf,
  type Step,
  stateOf,
} from "./card.ts";
import type { Stored, Table } from "./store.ts";
import { revert, revertAllOrNone } from "./undo.ts";

// Takes back what some steps did, as a new step that leaves them on the card, so that Undo can bring it all back.

/** A step to be taken back, but for the edits that it `keeps`. */
export interface Taking {
  step: Step;
  keeps?(edit: Edit): boolean;
}

function editsOf({ edits }: Receipt, { kept }: Retraction): Edit[] {
  return edits.filter((_, place) => !kept.includes(place));
}

/** Carries out a `retract` effect on a copy of its record. A receipt that later play has overwritten is left whole. */
export function retract(table: Table, { record, receipts }: Stored, card: string, all: readonly Retraction[]): void {
  for (const retraction of all) {
    const receipt = receipts.find((kept) => kept.id === retraction.receipt && kept.card === card);
    const edits = receipt ? editsOf(receipt, retraction) : [];
    revertAllOrNone(table, record, edits);
  }
}

/** Names the character, and any later card that has changed the same values. */
function obstacle({ store }: Table, target: string, { receipts }: Stored, blocked: Receipt): Refusal {
  const paths = new Set(blocked.edits.map(({ path }) => path.join(" ")));
  const later = receipts
    .slice(receipts.findIndex(({ id }) => id === blocked.id) + 1)
    .findLast(({ card, edits }) => card !== blocked.card && edits.some(({ path }) => paths.has(path.join(" "))));
  const name = store.nameOf(target);
  return later && store.card(later.card)
    ? refuse("cardInTheWay", { name, card: store.nameOf(later.card) })
    : refuse("changeInTheWay", { name });
}

/** The cards that these steps opened, those that they opened in turn, and so on. Undefined for one that has gone. */
export function descendants(table: Table, { id }: Card, steps: readonly Step[]): (Card | undefined)[] {
  const { store } = table;
  return steps.flatMap((step) =>
    step.reversals.flatMap((reversal) => {
      if (!("close" in reversal)) return [];
      const card = store.card(reversal.close);
      if (card?.follows !== id) return store.read(reversal.target) && !card ? [undefined] : [];
      return [card, ...descendants(table, card, card.steps)];
    }),
  );
}

/** The effects that take back these steps. It reverts each record that it reads, which a `Trial` relies on. */
export function retractionOf(table: Table, card: Card, takings: readonly Taking[]): Reversal[] | Refusal {
  const { game, store } = table;
  const standing = openedBy(takings.map(({ step }) => step)).map((id) => store.card(id));
  if (standing.some((followOn) => followOn?.follows === card.id && !followOn.voided)) return refuse("stale");
  const records = new Map<string, { stored: Stored | undefined; retract: Retraction[] }>();
  const restored = new Set<string>();
  const removals: Reversal[] = [];
  const reverted: Edit[] = [];
  for (const { step, keeps } of takings.toReversed()) {
    for (const reversal of step.reversals.toReversed()) {
      const { target } = reversal;
      if ("restore" in reversal) restored.add(reversal.restore);
      if ("remove" in reversal && !restored.has(reversal.remove)) removals.push(reversal);
      if (!("revert" in reversal)) continue;
      const { stored, retract } = records.get(target) ?? { stored: store.read(target), retract: [] };
      records.set(target, { stored, retract });
      if (!stored) continue;
      const receipt = stored.receipts.find((kept) => kept.id === reversal.revert && kept.card === card.id);
      if (!receipt && card.steps.some(({ dropped }) => dropped?.some(({ id }) => id === reversal.revert))) continue;
      if (!receipt) return refuse("tooOldToAmend");
      const kept = receipt.edits.flatMap((edit, place) => (keeps?.(edit) ? [place] : []));
      const edits = editsOf(receipt, { receipt: receipt.id, kept });
      if (!revert(table, stored.record, edits)) return obstacle(table, target, stored, receipt);
      if (edits.length > 0) retract.push({ receipt: receipt.id, kept });
      reverted.push(...edits);
    }
  }
  const retractions = [...records].flatMap(([target, { retract }]) =>
    retract.length > 0 ? [{ target, retract }] : [],
  );
  return game.barsUndo(reverted, store.world()) ?? [...removals, ...retractions];
}

/** One more step, which takes back all that a follow-on has done and puts it out of play. */
export function withdraw(table: Table, card: Card, id: string): Progress | Refusal {
  if (card.voided || !card.follows) return refuse("notOffered");
  if (card.pending.length > 0) return refuse("pendingFirst");
  const effects = retractionOf(
    table,
    card,
    card.steps.map((step) => ({ step })),
  );
  if (!Array.isArray(effects)) return effects;
  const pending = effects.map((effect, index) => ({ id: effectId(id, index), cause: "amend", effect }));
  const step: Step = { id, state: stateOf(card), reversals: pending.map(reversalOf), withdraws: true };
  const { revision, steps } = card;
  return { ...progressOf(card), revision: revision + 1, command: id, steps: [...steps, step], pending, voided: true };
}
