import { priceLabel } from "../../../foundry/deadlands/labels.ts";
import { t } from "../../../foundry/shared/text.ts";
import { belongingsOf } from "../../../rules/deadlands/core/world.ts";
import {
  cardsOf,
  chipsAt,
  debtsIn,
  type GambleState,
  type Seat,
  scoreOf,
} from "../../../rules/deadlands/trade/gamble.ts";
import { goodsAtHand } from "../../../rules/deadlands/trade/holdings.ts";
import type { TradeState } from "../../../rules/deadlands/trade/trade.ts";
import { highestOf, netOf } from "../../../rules/deadlands/trade/winnings.ts";
import { money } from "../../../rules/shared/money.ts";
import { type CardView, type LineView, type Maybe, present, type TemplateData } from "../../shared/cards/view.ts";
import { playingCardView } from "../../shared/playing-card.ts";
import { veiledCheckView } from "../core/card-dice.ts";
import type { Look, Reading } from "../core/card-look.ts";
import { chipButtons } from "../core/card-parts.ts";

function lotName({ name, count }: { name: string; count: number }): string {
  return count === 1 ? name : t("Sheet.Times", { name, count });
}

function tradeSentence(
  { trade, actor, other = "", open, keepers = [], shares = [], lots = [], amount = 0 }: TradeState,
  { nameOf }: Reading,
): string {
  const others = other ? [other] : open ? keepers : shares.map((share) => share.actor);
  const goods = present(...lots.map(lotName), trade.startsWith("take") && amount > 0 && priceLabel(amount));
  const said = open
    ? `Open.${open}`
    : trade.startsWith("take")
      ? "take"
      : trade === "pay" && shares.length > 1
        ? "share"
        : trade;
  return t(`Trade.Said.${said}`, {
    name: nameOf(actor),
    other: others.map(nameOf).join(", "),
    goods: goods.join(", "),
    amount: money(amount),
  });
}

const tradeCard: Look<"trade"> = {
  template: "deadlands/trade/trade-card.hbs",
  view(state, reading): CardView<TemplateData> {
    const { trade, open, keepers = [], lots = [], shares = [] } = state;
    const { world, card } = reading;
    const isOpen = (id: string): boolean =>
      world.counter(id).open === open && (open === "store" || world.cash(id) > 0 || goodsAtHand(id, world).length > 0);
    const visits = open !== "closed" && !card.voided && keepers.some(isOpen);
    const mounts =
      lots.length > 0 && reading.isMarshal
        ? belongingsOf(state.actor, world).filter(({ item }) => item.system.mount)
        : [];
    return {
      title: t(open ? `Trade.Counter.Kind.${open}` : `Trade.Title.${trade}`),
      body: {
        pictures: lots.flatMap(({ img }) => img || []),
        lines: [{ text: tradeSentence(state, reading) }],
        shares:
          shares.length > 1 &&
          shares.map(({ actor, amount }) => ({ name: reading.nameOf(actor), amount: priceLabel(amount) })),
        leadOut: !card.voided && mounts.some(({ item }) => lots.some(({ name }) => name === item.name)),
        visit: visits && t(`Trade.Visit.${open}`),
      },
      gist: { isUntitled: true },
      staysOpen: visits || reading.holdsUpPlay,
      watches: keepers,
    };
  },
  buttons: { leadOut: ({ leadOut }) => leadOut(), visit: ({ visit }, { keepers = [] }) => visit(keepers[0] ?? "") },
};

function seatView(seat: Seat, place: number, state: GambleState, reading: Reading): TemplateData {
  const { check } = seat;
  const { nameOf, owns, offered, world } = reading;
  const best = highestOf(state.seats.flatMap((each) => cardsOf(each, state)));
  const net = netOf(debtsIn(state), place);
  const open = owns(check.actor)
    ? chipsAt(seat, state, world).filter(
        ({ action, barred, by }) => !barred && offered.includes(action) && (by !== "marshal" || reading.isMarshal),
      )
    : [];
  const view = veiledCheckView(check, state.tn, reading);
  const isBust = view.verdict && view.verdict.kind === "bust";
  return {
    name: nameOf(check.actor),
    check: state.mode === "hand" || isBust ? view : { ...view, verdict: false, total: scoreOf(seat, state) },
    cards: cardsOf(seat, state).map((card) => ({ ...playingCardView(card), wins: card === best })),
    net: net !== 0 && {
      label: t(net > 0 ? "Gamble.up" : "Gamble.down", { amount: money(Math.abs(net)) }),
      wins: net > 0,
    },
    chips: chipButtons(open.map(({ action }) => action)).map((button) => ({ ...button, as: check.actor })),
  };
}

function payoutLines(state: GambleState, { nameOf }: Reading): LineView[] {
  const nameAt = (seat: number): string => nameOf(state.seats[seat]?.check.actor ?? "");
  const debts = debtsIn(state);
  const tense = state.paid ? "Paid" : "Owed";
  const [first] = debts;
  const said = !first
    ? [t(`Gamble.Nothing.${state.mode}`)]
    : state.mode === "hand"
      ? [t(`Gamble.${tense}.hand`, { name: nameAt(first.to), amount: money(netOf(debts, first.to)) })]
      : debts.map(({ from, to, amount }) =>
          t(`Gamble.${tense}.hour`, { name: nameAt(from), other: nameAt(to), amount: money(amount) }),
        );
  const short = (state.paid ?? []).map(
    ({ from, to, short }): Maybe<string> =>
      short > 0 && t("Gamble.short", { name: nameAt(from), other: nameAt(to), amount: money(short) }),
  );
  return present(...said, ...short).map((text) => ({ text }));
}

const gambleCard: Look<"gamble"> = {
  template: "deadlands/trade/gamble-card.hbs",
  view(state, reading): CardView<TemplateData> {
    const actors = state.seats.map(({ check }) => check.actor);
    const lines = payoutLines(state, reading);
    const waits = reading.open.includes("accept") && !reading.offered.includes("accept");
    return {
      title: t(`Gamble.Title.${state.mode}`),
      tag: t("Gamble.stake", { amount: money(state.stake) }),
      body: {
        seats: state.seats.map((seat, place) => seatView(seat, place, state, reading)),
        lines,
        aside: waits && t("Gamble.waits"),
        again: state.paid && !reading.card.voided && actors.some(reading.owns) && t(`Gamble.Again.${state.mode}`),
      },
      gist: { others: actors, notes: lines },
      chips: [],
      labels: { accept: t("Gamble.payOut") },
      watches: state.paid ? [] : actors.flatMap((id) => present(id, reading.world.character(id)?.purse)),
    };
  },
  buttons: {
    again: ({ gamble }, { seats, stake, mode }) =>
      gamble(
        seats.map(({ check }) => check.actor),
        { stake, mode },
      ),
  },
};

export const TRADE_CARDS = { trade: tradeCard, gamble: gambleCard };
