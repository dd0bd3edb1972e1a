import { type CardMessage, cardOf } from "../../../foundry/shared/cards.ts";
import { TABLE_IN_PLAY } from "../../../foundry/shared/host.ts";
import { t } from "../../../foundry/shared/text.ts";
import type { Outcome } from "../../../rules/shared/procedure.ts";
import { stateOf } from "../../../table/card.ts";
import { procedureOf } from "../../../table/play.ts";
import type { CardFace } from "./draw.ts";
import { linesOf } from "./frame.ts";
import { dotted, type Maybe } from "./view.ts";

// A card is drawn from its data. Its message's `content` is what an exported log shows, and what modules pass on to
// other places, so it holds one paragraph that anybody may read.

function outcomeWords({ total, success, bust, raises, wounds }: Outcome): Maybe<string>[] {
  return [
    total !== undefined && t("Card.total", { total }),
    success !== undefined && t(`Card.${bust ? "bust" : success ? "success" : "failure"}`),
    Number(raises) > 0 && t("Card.raises", { count: Number(raises) }),
    Number(wounds) > 0 && t("Damage.wounds", { count: Number(wounds) }),
  ];
}

function wordsOf(face: CardFace, message: CardMessage): string | undefined {
  const frame = message.blind ? undefined : face.frameOf(message);
  if (!frame) return undefined;
  const card = cardOf(message);
  const outcome = procedureOf(TABLE_IN_PLAY, card)?.outcome(stateOf(card)) ?? {};
  return dotted(
    frame.title,
    frame.tag,
    frame.standing,
    ...outcomeWords(outcome),
    linesOf(frame)
      .map(({ text }) => text)
      .join(" "),
  );
}

/** A message's content with its first paragraph brought up to date. Anything else in it is some module's. */
export function withSummary(face: CardFace, message: CardMessage): string {
  let words: string | undefined;
  try {
    words = wordsOf(face, message);
  } catch (error) {
    // A card that its author has damaged must still be saved when it is dismissed.
    console.warn(error);
  }
  // Foundry would take doubled brackets in a name for a roll.
  const text = (words || game.i18n.localize(`TYPES.ChatMessage.${message.type}`)).replace(/\[(?=\[)/g, "[ ");
  const summary = `<p class="fg-summary">${foundry.utils.escapeHTML(text)}</p>`;
  const stored = message.content.includes("fg-summary") ? /<p class="fg-summary">.*?<\/p>/s : /^(<p>.*?<\/p>)?/s;
  return message.content.replace(stored, () => summary);
}

/** Puts a card in the place of its summary, and of the blanked rolls that Foundry draws for one who may not read it. */
export function replaceSummary(message: CardMessage, content: Element, card: HTMLElement): void {
  if (!message.isContentVisible) for (const roll of content.querySelectorAll(":scope > .dice-roll")) roll.remove();
  // Format 1 gave it no class.
  const selector = message.content.includes("fg-summary") ? ".fg-summary" : ":scope > p:not([class])";
  const summary = message.isContentVisible && content.querySelector(selector);
  if (summary) summary.replaceWith(card);
  else content.prepend(card);
}
