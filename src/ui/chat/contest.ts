import { labelOf } from "../../foundry/deadlands/labels.ts";
import { actorAt } from "../../foundry/deadlands/state/actors.ts";
import type { CardMessage } from "../../foundry/shared/cards.ts";
import { t } from "../../foundry/shared/text.ts";
import { type Check, resultOf } from "../../rules/deadlands/core/check.ts";
import { type Contest, RESIST } from "../../rules/deadlands/core/contest.ts";
import { FORCE_REROLL } from "../../rules/deadlands/core/spending.ts";
import { DEFAULT_TN } from "../../rules/deadlands/core/target-numbers.ts";
import { orderOf } from "../../rules/deadlands/fight/interrupt.ts";
import { shakingsOf, type WillsState } from "../../rules/deadlands/fight/wills.ts";
import { offers } from "../../table/play.ts";
import { checkTitle, chipView } from "./dice.ts";
import { namesOn } from "./names.ts";
import { actionsOn, chipsView } from "./party.ts";
import { veiledCheckView } from "./veil.ts";
import type { CardView } from "./view.ts";

export function contestView(message: CardMessage, contest: Contest, title: string, outcome: object): CardView {
  const nameOf = namesOn(message);
  const actions = actionsOn(message);
  const resisting = actions.flatMap((action) => (action.startsWith(RESIST) ? [action.slice(RESIST.length)] : []));
  const party = (check: Check, chips: object[]): object => ({
    ...{ name: nameOf(check.actor), what: checkTitle(check), chips },
    check: veiledCheckView(check, undefined),
    bust: isBust(check),
  });
  const parties = [
    party(contest.check, chipsView(actions)),
    party(
      contest.resistance,
      chipsView(resisting, (action) => RESIST + action),
    ),
  ];
  const watches = [contest.target, actorAt(contest.target)?.system.purse ?? ""];
  return {
    template: "parties",
    title,
    drawsChips: true,
    body: { parties, ...outcome },
    watches,
    labels: { [FORCE_REROLL]: t("Card.forceReroll") },
  };
}

function isBust(check: Check): boolean {
  return resultOf(check, DEFAULT_TN).bust;
}

export function interruptView(message: CardMessage, state: Contest): CardView {
  const nameOf = namesOn(message);
  const text = t(`Fight.Order.${orderOf(state)}`, { name: nameOf(state.actor), target: nameOf(state.target) });
  return contestView(message, state, t("Fight.interrupt"), { verdict: { text } });
}

export function willsView(message: CardMessage, state: WillsState): CardView {
  const nameOf = namesOn(message);
  const names = { name: nameOf(state.actor), target: nameOf(state.target) };
  const shakings = shakingsOf(state);
  const worst = shakings.at(-1) ?? "unmoved";
  const verdict = {
    name: t(`Wills.${worst}.name`),
    text: t(`Wills.${worst}.text`, names),
  };
  const waits = shakings.length > 0 && offers(message, "accept") && !actionsOn(message).includes("accept");
  const lines = [
    ...(state.drew ? [{ text: t("Wills.drew", names), chips: [chipView(state.drew)] }] : []),
    ...(waits ? [{ text: t("Wills.waits", names) }] : []),
  ];
  const view = contestView(message, state, labelOf(state.check.pool.what), { verdict, lines });
  return {
    ...view,
    tag: t("Wills.tag"),
    labels: { ...view.labels, accept: t("Wills.accept", { result: verdict.name }) },
  };
}
