import { t } from "../../../foundry/shared/text.ts";
import { isDismissed, isWithdrawn } from "../../../table/card.ts";
import type { CardLook, CardReading, CardView, LineView, Maybe, TemplateData } from "./view.ts";

export const FRAME_TEMPLATE = "shared/cards/frame.hbs";
export const NOTICE_TEMPLATE = "shared/cards/notice.hbs";
export const LINES_TEMPLATE = "shared/cards/lines.hbs";
export const FRAME_PARTIALS = ["lines", "chips", "spend", "dismiss"].map((name) => `shared/cards/${name}.hbs`);

/** Everything that a card shows to one user. */
export interface Frame extends CardView<TemplateData> {
  template: string;
  type: string;
  voided: boolean;
  staysOpen: boolean;
  /** A card in a group is headed by its character instead of its title. */
  member?: Maybe<{ name: string; img?: string }>;
  /** Why the card offers nothing, if that would not be plain. */
  standing: Maybe<string>;
  undo: boolean;
  dismiss: boolean;
  amend: boolean;
  /** What the Marshal has amended, a line for each time. */
  amendments?: string[];
  /** An amendment has replaced it, so only its heading is drawn. */
  withdrawn: boolean;
  /** What its effects were found to do as they landed. */
  news?: { lines: LineView[] };
  /** What is still to land. The stylesheet holds it back a moment, as every step is pending briefly. */
  pending: Maybe<{ text: string; release: boolean }>;
  buttons: { action: string; label: string; primary: boolean }[];
}

/** What a card says in plain lines: its body's, and then its news. */
export function linesOf({ body, news }: Frame): LineView[] {
  return [...(Array.isArray(body.lines) ? body.lines : []), ...(news?.lines ?? [])];
}

export function frameAround(
  { template, joins }: Pick<CardLook<never, never, never>, "template" | "joins">,
  view: CardView<TemplateData>,
  reading: CardReading<unknown>,
  pendingText: () => string,
): Frame {
  const { card, offered, isMarshal, isUnfinished, holdsUpPlay, isAmendable, isUndoable, wasCutShort } = reading;
  const withdrawn = isWithdrawn(card);
  const standing = withdrawn
    ? "withdrawn"
    : card.voided
      ? "undone"
      : isDismissed(card)
        ? "dismissed"
        : wasCutShort && "closed";
  return {
    chips: [],
    ...view,
    template,
    type: card.type,
    voided: card.voided,
    // A foot has no heading to fold to.
    staysOpen: joins === "foot" || (view.staysOpen ?? holdsUpPlay),
    standing: standing && t(`Card.${standing}`),
    undo: isMarshal && isUndoable && joins !== "foot",
    dismiss: isMarshal && isUnfinished,
    amend: isMarshal && isAmendable,
    withdrawn,
    pending: card.pending.length > 0 && { text: pendingText(), release: isMarshal },
    buttons: offered.flatMap((action) => {
      const label = view.labels?.[action];
      return label ? [{ action, label, primary: action === view.primary }] : [];
    }),
  };
}
