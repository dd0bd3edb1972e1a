import { toSelf } from "../../../foundry/self-check/hush.ts";
import { scratchId } from "../../../foundry/self-check/scratch.ts";
import type { CardMessage } from "../../../foundry/shared/cards.ts";
import { actOn, postCard } from "../../../foundry/shared/sender.ts";
import type { Input } from "../../../rules/shared/procedure.ts";
import type { Refusal } from "../../../rules/shared/refusal.ts";
import { ensure, eventually, type Trial } from "./check.ts";

export function openScratchCard(
  trial: Trial,
  type: string,
  spec: object,
  actor?: { uuid: string },
): Promise<CardMessage> {
  trial.goOn();
  return postCard(type, spec, toSelf(actor), scratchId());
}

/** A refusal is given by its key, since its text is translated and can quote a name. */
export function ensureTaken(action: string, refusal: Refusal | undefined): void {
  ensure(!refusal, `"${action}" was refused: ${refusal?.refused}.`);
}

export async function press(card: CardMessage, input: Input): Promise<void> {
  ensureTaken(input.action, await actOn(card, input));
}

export function rowInLog({ id }: { id: string | null }): HTMLElement | null {
  return ui.chat.element.querySelector(`.message[data-message-id="${id}"]`);
}

export async function ensureDrawn(card: CardMessage): Promise<void> {
  const isDrawn = (): unknown => rowInLog(card)?.querySelector(`.fg-card--${card.type}`);
  await eventually(isDrawn, `The chat log does not show the "${card.type}" card.`);
}
