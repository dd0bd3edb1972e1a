import { toSelf } from "../../foundry/self-check/hush.ts";
import { scratchId } from "../../foundry/self-check/scratch.ts";
import { createMessages, messageAt, messageData } from "../../foundry/shared/cards.ts";
import { hosted } from "../../foundry/shared/host.ts";
import { t } from "../../foundry/shared/text.ts";
import type { Progress } from "../../table/card.ts";
import { rowInLog } from "./shared/cards.ts";
import { type Check, ensure, eventually, type Trial } from "./shared/check.ts";

/** How far our styles pull one message of a call up over the last. */
const OVERLAP = 12;

/** Posts plain messages in one request, so that nobody's play comes between them, and gives their rows. */
async function postRows(trial: Trial, ids: readonly string[]): Promise<HTMLElement[]> {
  trial.goOn();
  const now = Date.now();
  await createMessages(ids.map((_id, place) => ({ _id, content: t("SelfCheck.scratch"), timestamp: now + place })));
  return Promise.all(ids.map((id) => eventually(() => rowInLog({ id }), "The chat log does not show a new message.")));
}

/** The messages that were there before count too, since they came in the order in which the world was loaded. */
async function orderOfLog(trial: Trial): Promise<void> {
  await postRows(trial, ["2", "3", "1"].map(scratchId));
  const rows = [...ui.chat.element.querySelectorAll<HTMLElement>(".message[data-message-id]")];
  const places = new Map(game.messages.contents.map(({ id }, place): [string | undefined, number] => [id, place]));
  const shown = rows.flatMap(({ dataset }) => places.get(dataset.messageId) ?? []);
  const strays = shown.filter((place, index) => place < (shown[index - 1] ?? 0)).length;
  ensure(strays === 0, `The order differs at ${strays} of ${shown.length} messages. A clock that is off can cause it.`);
}

/** From the styles, since a log in a tab that is not on show has no layout to measure. */
function gapBetween(upper: HTMLElement, lower: HTMLElement, list: HTMLElement): number {
  const pixels = (length: string): number => Number.parseFloat(length) || 0;
  const { display, rowGap } = getComputedStyle(list);
  const [below, above] = [pixels(getComputedStyle(upper).marginBottom), pixels(getComputedStyle(lower).marginTop)];
  return /flex|grid/.test(display) ? below + above + pixels(rowGap) : Math.max(below, above);
}

async function spacingOfLog(trial: Trial): Promise<void> {
  const [upper, lower] = await postRows(trial, [scratchId(), scratchId()]);
  const list = upper?.parentElement;
  ensure(upper && lower && list && upper.nextElementSibling === lower, "One message is not the next one's sibling.");
  // Foundry may still be sliding them in.
  await eventually(() => gapBetween(upper, lower, list) <= OVERLAP, `They are more than ${OVERLAP} pixels apart.`);
}

/** Clearing the log cannot be tried on a real one. This is the refusal that it falls back on. */
async function unfinishedCardStays(trial: Trial): Promise<void> {
  trial.goOn();
  const id = scratchId();
  const [type = ""] = Object.keys(hosted().table.game.procedures);
  // An effect is pending, so the card is unfinished in either game. Its target does not exist, so it can do nothing.
  const pending = [{ id: scratchId(), cause: type, effect: { target: `Actor.${scratchId()}`, changes: [] } }];
  const progress: Progress = { revision: 1, command: id, steps: [], pending, voided: false, news: [], stretch: 0 };
  await createMessages([messageData(id, type, progress, { rolls: [], address: toSelf() })]);
  const card = messageAt(id);
  ensure(card, "Foundry did not give the message our data model.");
  ensure(!(await card.delete()) && messageAt(id) === card, "Foundry deleted it, though _preDelete refused.");
}

export const CHAT_CHECKS: Check[] = [
  { name: "Messages are listed in the log's order", run: orderOfLog },
  { name: "Messages in the log are close siblings", run: spacingOfLog },
  { name: "An unfinished card cannot be deleted", run: unfinishedCardStays },
];
