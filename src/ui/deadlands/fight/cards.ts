import * as v from "valibot";
import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { t } from "../../../foundry/shared/text.ts";
import { type Check, resultOf } from "../../../rules/deadlands/core/check.ts";
import type { Contest } from "../../../rules/deadlands/core/contest.ts";
import { FORCE_REROLL } from "../../../rules/deadlands/core/spending.ts";
import { DEFAULT_TN } from "../../../rules/deadlands/core/target-numbers.ts";
import { orderOf } from "../../../rules/deadlands/fight/interrupt.ts";
import { chipsFor } from "../../../rules/deadlands/fight/plays.ts";
import type { RoundState } from "../../../rules/deadlands/fight/round.ts";
import { round } from "../../../rules/deadlands/fight/round.ts";
import { upshotOf, windSqueezed } from "../../../rules/deadlands/fight/tussle.ts";
import { shakingsOf } from "../../../rules/deadlands/fight/wills.ts";
import {
  type CardView,
  type ChipButton,
  type Gist,
  type LineView,
  type Maybe,
  present,
  publicLines,
} from "../../shared/cards/view.ts";
import type { PlayingCardView } from "../../shared/playing-card.ts";
import { playingCardView } from "../../shared/playing-card.ts";
import { type CheckView, checkTitle, checkView, type TableRowView, veiledCheckView } from "../core/card-dice.ts";
import type { Look, Reading } from "../core/card-look.ts";
import { chipButtons, chipView, linesView } from "../core/card-parts.ts";

/** For a card that shows several rolls, each with its own chip buttons. */
export const PARTIES_TEMPLATE = "deadlands/fight/parties-card.hbs";
export type PartiesView = CardView<PartiesBody>;
type PartiesBody = { aside?: Maybe<string>; parties?: PartyView[]; verdict?: TableRowView; lines?: LineView[] };

export type PartyView = {
  name: string;
  what: string;
  check: CheckView;
  bust?: boolean;
  cards?: PlayingCardView[];
  result?: Maybe<string>;
  chips?: ChipButton[];
};

/** One side of two opposed rolls. The actions that spend chips on it begin with `prefix`. */
export function sideView(check: Check, prefix: string, reading: Reading): PartyView {
  return {
    name: reading.nameOf(check.actor),
    what: checkTitle(check),
    check: veiledCheckView(check, undefined, reading),
    bust: resultOf(check, DEFAULT_TN).bust,
    chips: chipButtons(reading.offered, prefix),
  };
}

export function namesIn({ actor, target }: Contest, { nameOf }: Reading): { name: string; target: string } {
  return { name: nameOf(actor), target: nameOf(target) };
}

/** Two opposed rolls fold to their verdict, and then their totals. */
export function contestGist(parties: readonly PartyView[], verdict?: TableRowView): Gist {
  const [total, other] = parties.map(({ check }) => check.total);
  const totals = total !== undefined && other !== undefined && t("Card.Fold.against", { total, other });
  return { notes: [verdict?.name || verdict?.text, totals] };
}

export function contestView(contest: Contest, reading: Reading, title: string, outcome: PartiesBody): PartiesView {
  const { check, resistance, target } = contest;
  const parties = [sideView(check, "", reading), sideView(resistance, "resist-", reading)];
  return {
    title,
    body: { ...outcome, parties },
    gist: { ...contestGist(parties, outcome.verdict), others: [target] },
    chips: [],
    labels: { [FORCE_REROLL]: t("Card.forceReroll") },
    watches: present(target, reading.world.character(target)?.purse),
  };
}

const interruptCard: Look<"interrupt"> = {
  template: PARTIES_TEMPLATE,
  view(state, reading): PartiesView {
    const text = t(`Fight.Order.${orderOf(state)}`, namesIn(state, reading));
    return contestView(state, reading, t("Fight.interrupt"), { verdict: { text } });
  },
};

const willsCard: Look<"wills"> = {
  template: PARTIES_TEMPLATE,
  view(state, reading): PartiesView {
    const names = namesIn(state, reading);
    const shakings = shakingsOf(state);
    const worst = shakings.at(-1) ?? "unmoved";
    const verdict = { name: t(`Wills.${worst}.name`), text: t(`Wills.${worst}.text`, names) };
    const waits = shakings.length > 0 && reading.open.includes("accept") && !reading.offered.includes("accept");
    const lines = present<LineView>(
      state.drew && { text: t("Wills.drew", names), chips: [chipView(state.drew)] },
      state.fearless !== undefined && { text: t("Wills.fearless", { ...names, power: state.fearless }) },
      waits && { text: t("Wills.waits", names) },
    );
    const view = contestView(state, reading, labelOf(state.check.pool.what), { verdict, lines });
    const labels = { ...view.labels, accept: t("Wills.accept", { result: verdict.name }) };
    return { ...view, tag: t("Wills.tag"), labels };
  },
};

const tussleCard: Look<"tussle"> = {
  template: PARTIES_TEMPLATE,
  view(state, reading): PartiesView {
    const names = { ...namesIn(state, reading), count: state.lost ?? windSqueezed(state) };
    const upshot = upshotOf(state);
    const verdict = { name: t(`Tussle.${upshot}.name`), text: t(`Tussle.${upshot}.text`, names) };
    const waits = reading.open.includes("accept") && !reading.offered.includes("accept");
    const lines = present<LineView>(waits && { text: t("Wills.waits", names) });
    const view = contestView(state, reading, t(`Tussle.${state.move}.name`), { verdict, lines });
    return { ...view, labels: { ...view.labels, accept: t("Wills.accept", { result: verdict.name }) } };
  },
};

function chipsOf(actor: string, what: string, { fight }: RoundState, { world, owns, offered }: Reading): ChipButton[] {
  const encounter = offered.length > 0 && owns(actor) ? world.encounter(fight) : undefined;
  const [entrant, character] = [encounter?.entrants.find((each) => each.actor === actor), world.character(actor)];
  if (!entrant || !character || encounter?.fight.seats[entrant.id]?.roll?.check.pool.what !== what) return [];
  const open = chipsFor(encounter.fight, { ...entrant, character }, world).filter(({ barred }) => !barred);
  return chipButtons(open.map(({ action }) => action)).map((button) => ({ ...button, as: actor }));
}

const roundCard: Look<"round"> = {
  template: PARTIES_TEMPLATE,
  view(state, reading): PartiesView {
    const states = reading.card.steps.map((step) => v.parse(round.state, step.state));
    const everyRoll = states.flatMap(({ rolls = [] }) => rolls);
    // A roll that chips have changed takes the place of the first.
    const rolls = [...new Map(everyRoll.map((roll) => [roll.actor + roll.check.pool.what, roll])).values()];
    const lines = states.flatMap(({ lines = [] }) => linesView(lines, reading));
    const parties = rolls.map(({ actor, check, tn, cards }) => ({
      name: reading.nameOf(actor),
      what: check.pool.what === "quickness" ? "" : t("Fight.againstSurprise", { what: checkTitle(check), tn }),
      check: checkView(check, tn),
      cards: cards.map(playingCardView),
      chips: chipsOf(actor, check.pool.what, state, reading),
    }));
    return {
      title: t("Fight.round", { round: state.round }),
      body: { aside: rolls.length + lines.length === 0 && t("Fight.dealt"), parties, lines },
      gist: { others: rolls.map(({ actor }) => actor), notes: [publicLines(lines).at(-1) ?? t("Fight.dealt")] },
      // The tracker has the buttons that a round waits for.
      staysOpen: parties.some(({ chips }) => chips.length > 0),
      chips: [],
      watches: [state.fight, ...rolls.map(({ actor }) => actor)],
    };
  },
  hidesTargets: true,
};

export const FIGHT_CARDS = { interrupt: interruptCard, wills: willsCard, tussle: tussleCard, round: roundCard };
