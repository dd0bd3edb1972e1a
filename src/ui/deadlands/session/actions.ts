import { doDeed, endSession, startSession } from "../../../foundry/deadlands/play/session.ts";
import { almanacLedger } from "../../../foundry/deadlands/state/clock.ts";
import { TABLE } from "../../../foundry/deadlands/state/store.ts";
import { t } from "../../../foundry/shared/text.ts";
import type { Receipt } from "../../../table/card.ts";
import { newQueue } from "../../../table/queue.ts";
import { confirmed } from "../../shared/notices.ts";
import type { Gesture } from "../../shared/windows.ts";

// The Marshal's buttons that hand out something each time that they are clicked. Receipts, which outlast a cleared
// log, say when each was last done.

const MINUTES = 60_000;
const AN_EVENING = 360 * MINUTES;
const A_MOMENT = 10 * MINUTES;

const inOrder = newQueue();

function isRecent(receipt: Receipt | undefined, span: number): boolean {
  return receipt !== undefined && Date.now() - receipt.at < span;
}

/** One at a time, so that a second click finds the first done even on a slow connection. */
function askIfRepeated(key: string, isRepeat: () => boolean, act: () => Promise<unknown>): Promise<unknown> {
  const confirm = (): Promise<boolean> => confirmed(t(`Again.${key}.title`), t(`Again.${key}.text`));
  return inOrder(async () => (!isRepeat() || (await confirm())) && act());
}

function wasLastTurn(cause: "startSession" | "endSession"): boolean {
  const turns = almanacLedger().receipts.filter(({ edits }) => edits.length > 0);
  const last = turns.findLast((receipt) => receipt.cause === "startSession" || receipt.cause === "endSession");
  return last?.cause === cause && isRecent(last, AN_EVENING);
}

export function awardTo(
  heroes: readonly Actor.Implementation[],
  prize: { grit: number } | { bounty: string },
): Promise<unknown> {
  const key = "grit" in prize ? "grit" : "bounty";
  const isSamePrize = (receipt: Receipt): boolean =>
    receipt.cause === "award" && receipt.edits.some(({ path }) => path[0] === key) && isRecent(receipt, A_MOMENT);
  const actors = heroes.map(({ uuid }) => uuid);
  const isRepeat = (): boolean => actors.some((actor) => TABLE.store.read(actor)?.receipts.some(isSamePrize));
  return askIfRepeated(key, isRepeat, () => doDeed({ deed: "award", actors, ...prize }));
}

/** What the Marshal's screen does about game sessions and the pot. */
export const SESSION_ACTIONS: Record<string, (gesture: Gesture) => unknown> = {
  startSession: () => askIfRepeated("startSession", () => wasLastTurn("startSession"), startSession),
  endSession: () => askIfRepeated("endSession", () => wasLastTurn("endSession"), endSession),
  returnChip: ({ data }) => doDeed({ deed: "returnChip", color: data.color ?? "" }),
  supply: ({ data, value }) => doDeed({ deed: "supply", color: data.color ?? "", count: value }),
};
