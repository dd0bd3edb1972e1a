import { type CardMessage, messageAt } from "../../foundry/shared/cards.ts";
import { guiseOn } from "../../foundry/shared/guise.ts";
import { SENDER } from "../../foundry/shared/sender.ts";
import { orThrow, t } from "../../foundry/shared/text.ts";
import { freshAmendment } from "../../table/amend.ts";
import { isDismissed } from "../../table/card.ts";
import { latestCard, markOf, undoLatest } from "../../table/latest.ts";
import type { CardFace } from "./cards/draw.ts";
import type { Frame } from "./cards/frame.ts";
import { dotted, type LineView } from "./cards/view.ts";

/** `step` marks the step that `text` describes. It is blank when there is none. */
export interface UndoBar {
  step: string;
  text: string;
}

function frameFor(face: CardFace, message: CardMessage): Frame | undefined {
  try {
    return face.frameOf(message, game.user);
  } catch (error) {
    // A card that its author has damaged must not stop the screen.
    console.warn(error);
    return undefined;
  }
}

/** A card in a few words. Its lines tell of all its steps, so they are given only for a card that goes `whole`. */
function cardWords(face: CardFace, message: CardMessage, whole: boolean): string {
  const frame = frameFor(face, message);
  const title = frame?.title ?? game.i18n.localize(`TYPES.ChatMessage.${message.type}`);
  const lines: LineView[] = whole && Array.isArray(frame?.body.lines) ? frame.body.lines : [];
  const { cast, actor } = message.system;
  const told = lines.map(({ text }) => text).join(" ");
  return dotted(!told && guiseOn(cast, actor)?.name, title, told);
}

/** What the Undo on a screen would take back. */
export function undoBarView(face: CardFace): UndoBar {
  const card = latestCard(SENDER);
  const message = card && messageAt(card.id);
  if (!message) return { step: "", text: t("UndoBar.nothing") };
  const count = card.steps.length;
  const part = isDismissed(card) ? "dismissal" : freshAmendment(card) >= 0 ? "amendment" : count > 1 ? "step" : "whole";
  return { step: markOf(card), text: t(`UndoBar.${part}`, { count, card: cardWords(face, message, count === 1) }) };
}

export async function undoShown({ step = "" }: DOMStringMap): Promise<void> {
  orThrow(await undoLatest(SENDER, step));
}
