import { t } from "../../foundry/shared/text.ts";
import { type Card, isDismissed } from "../../table/card.ts";
import { isClosed } from "../../table/play.ts";
import type { Table } from "../../table/store.ts";
import { mayUndo } from "../../table/undo.ts";
import { mayDismiss } from "../../table/unfinished.ts";

/** The part of `templates/chat/card.hbs` that is the same for every card of both games. */
export interface Controls {
  type: string;
  voided: boolean;
  /** Why the card offers nothing, if that would not be plain. */
  standing: string | false;
  undo: boolean;
  dismiss: boolean;
}

export function controlsOn(table: Table, card: Card): Controls {
  const { type, voided } = card;
  const { isGM } = game.user;
  const world = table.store.world();
  const isUnfinished = mayDismiss(table, card, world);
  const wasCutShort =
    !isUnfinished && isClosed(table, card, world) && mayDismiss(table, { ...card, stretch: Infinity }, world);
  const standing = voided ? "undone" : isDismissed(card) ? "dismissed" : wasCutShort && "closed";
  return {
    type,
    voided,
    standing: standing && t(`Card.${standing}`),
    undo: isGM && mayUndo(card),
    dismiss: isGM && isUnfinished,
  };
}
