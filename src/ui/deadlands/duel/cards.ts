import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { t } from "../../../foundry/shared/text.ts";
import { landingHits } from "../../../rules/deadlands/attack/hits.ts";
import { totalOf } from "../../../rules/deadlands/core/check.ts";
import type { Contest } from "../../../rules/deadlands/core/contest.ts";
import { FORCE_REROLL } from "../../../rules/deadlands/core/spending.ts";
import { livingCharacter } from "../../../rules/deadlands/core/world.ts";
import { contenderIn, PER_BANKED_CARD } from "../../../rules/deadlands/duel/draw.ts";
import { awaitedIn } from "../../../rules/deadlands/duel/duel.ts";
import { momentOf } from "../../../rules/deadlands/duel/shots.ts";
import {
  type DuelState,
  drawOf,
  ENDS,
  type End,
  endOf,
  handOf,
  MODES,
  orderOf,
  shakenOf,
} from "../../../rules/deadlands/duel/state.ts";
import { shakingsOf, type WillsState } from "../../../rules/deadlands/fight/wills.ts";
import { type CardView, type LineView, type Maybe, present, type Stamp } from "../../shared/cards/view.ts";
import { type PlayingCardView, playingCardView } from "../../shared/playing-card.ts";
import { ATTACK_CARDS } from "../attack/cards.ts";
import { checkWords, ROWS_TEMPLATE } from "../attack/rows.ts";
import type { TableRowView } from "../core/card-dice.ts";
import type { Look, Reading } from "../core/card-look.ts";
import { chipButtons, linesView } from "../core/card-parts.ts";
import { namesIn, type PartyView, sideView } from "../fight/cards.ts";
import { WOUNDS_CARDS } from "../wounds/cards.ts";
import { type HandView, handView } from "./hand-view.ts";
import { isDowned, isKilled, type ShotView, shotGist, shotView } from "./shot-views.ts";

export const DUEL_PARTIALS = [
  ...["street", "hand"].map((name) => `deadlands/duel/${name}.hbs`),
  ATTACK_CARDS.attack.template,
  WOUNDS_CARDS.wound.template,
  ROWS_TEMPLATE,
];

/** A duellist as the whole table sees them. */
interface FigureView {
  end: End;
  name: string;
  img?: string;
  status?: Maybe<string>;
  isReady?: boolean;
  isDown?: boolean;
  shaken?: Maybe<string>;
  draw?: Maybe<Stamp & { working: Maybe<string> }>;
  banked?: PlayingCardView[];
}

/** Between the two stands the signal, face down until it comes, or else a word. */
type StreetView = { figures: FigureView[]; signal?: Maybe<Partial<PlayingCardView>>; caption: string };
type Offer = { action: string; value?: string; label: string };

type DuelBody = {
  street: StreetView;
  earlier: { lines: LineView[] };
  contest: Maybe<{ parties: PartyView[]; verdict: TableRowView }>;
  hands: HandView[];
  shots: ShotView[];
  notice: Maybe<string>;
  offers: Offer[];
};

const FIGHT_ON = "fightOn";
const BEGIN = "beginDuel";

function figureOf(end: End, actor: string, { nameOf, portraitOf }: Reading): FigureView {
  return { end, name: nameOf(actor), img: portraitOf(actor) };
}

function drawStamp(state: DuelState, draw: Contest, end: End, reading: Reading): FigureView["draw"] {
  const { ends, together } = orderOf(draw);
  const check = drawOf(draw, end);
  const place = !ends.includes(end) ? "bust" : together ? "even" : ends[0] === end ? "first" : "second";
  return {
    figure: totalOf(check),
    label: t(`Duel.Place.${place}`),
    kind: place === "bust" ? place : place === "second" ? "failure" : "success",
    working: state.phase !== "draw" && checkWords(check, reading),
  };
}

function figureView(state: DuelState, end: End, reading: Reading): FigureView {
  const { actor, intent } = state[end];
  const shaken = shakenOf(state, end);
  const figure = { ...figureOf(end, actor, reading), shaken: shaken && t(`Wills.${shaken}.name`) };
  if (!state.draw) {
    const status = !reading.isDone && t(intent ? "Duel.ready" : "Duel.deciding");
    return { ...figure, status, isReady: intent !== null };
  }
  const { banked } = handOf(state, end);
  return {
    ...figure,
    status: t("Duel.banked", { count: banked.length, bonus: PER_BANKED_CARD * banked.length }),
    banked: banked.map(playingCardView),
    draw: drawStamp(state, state.draw, end, reading),
    isDown: isKilled(state, end) || state.firings.some((each) => each.end === end && isDowned(each)),
  };
}

function streetView(state: DuelState, reading: Reading): StreetView {
  const { signal, draw, round } = state;
  return {
    figures: ENDS.map((end) => figureView(state, end, reading)),
    signal: signal && (draw ? playingCardView(signal) : {}),
    caption: t(draw ? "Duel.drawn" : signal ? "Duel.signal" : "Fight.round", { round }),
  };
}

function testVerdict(test: WillsState, reading: Reading): { name: string; text: string } {
  const worst = shakingsOf(test).at(-1) ?? "unmoved";
  const names = namesIn(test, reading);
  const text =
    test.fearless === undefined
      ? t(worst === "unmoved" ? "Wills.unmoved.text" : `Duel.Shaken.${worst}`, names)
      : t("Wills.fearless", { ...names, power: test.fearless });
  return { name: t(`Wills.${worst}.name`), text };
}

function testLine(test: WillsState, reading: Reading): LineView {
  const totals = t("Card.Fold.against", { total: totalOf(test.check), other: totalOf(test.resistance) });
  const details = { ...namesIn(test, reading), test: labelOf(test.check.pool.what), totals };
  return { text: t("Duel.tested", { ...details, result: testVerdict(test, reading).name }) };
}

/** Who broke the stillness, on nerve. */
function drewLine(state: DuelState, { nameOf }: Reading): Maybe<LineView> {
  const { count, draw, mode } = state;
  const drawer = ENDS.map((end) => state[end]).find(({ cards }) => count && cards.includes(count));
  return draw && mode === "nerve" && drawer && { text: t("Duel.drew", { name: nameOf(drawer.actor) }) };
}

function orderText(state: DuelState, draw: Contest, { nameOf }: Reading): string {
  const { ends, together } = orderOf(draw);
  const dropped = ENDS.filter((end) => !ends.includes(end));
  return present(
    ...dropped.map((end) => t("Duel.drops", { name: nameOf(state[end].actor) })),
    together ? t("Duel.together") : ends[0] && t("Duel.firesFirst", { name: nameOf(state[ends[0]].actor) }),
  ).join(" ");
}

/** The pair of rolls that chips can still change. */
function contestView(state: DuelState, reading: Reading): DuelBody["contest"] {
  const partiesOf = ({ check, resistance }: Contest): PartyView[] =>
    [check, resistance].map((each) => sideView(each, `${endOf(state, each.actor)}-`, reading));
  const { draw, phase } = state;
  if (draw) return phase === "draw" && { parties: partiesOf(draw), verdict: { text: orderText(state, draw, reading) } };
  const test = state.tests.at(-1)?.wills;
  return test && { parties: partiesOf(test), verdict: testVerdict(test, reading) };
}

function acceptLabel(state: DuelState, { world }: Reading): string {
  const { draw, phase } = state;
  if (!draw) return t(`Duel.RunCount.${state.mode}`);
  if (phase === "draw") return t(contenderIn(state, draw, world) ? "Card.letStand" : "Duel.fire");
  const moment = momentOf(state);
  const isHit = moment && "shot" in moment && moment.shot.phase === "attack" && landingHits(moment.shot).length > 0;
  return t(isHit ? "Attack.rollDamage" : "Card.letStand");
}

function noticeOf(state: DuelState, reading: Reading): Maybe<string> {
  const { world, nameOf, owns, isDone } = reading;
  if (!state.draw) {
    const lost = ENDS.map((end) => state[end].actor).find((actor) => !livingCharacter(world, actor));
    return lost && t(world.character(lost) ? "Duel.offDead" : "Duel.offGone", { name: nameOf(lost) });
  }
  const end = !isDone && awaitedIn(state, world);
  return end && !owns(state[end].actor) && t("Duel.waiting", { name: nameOf(state[end].actor) });
}

/** Both are alive, and not yet in a fight together. */
function mayFightOn({ a, b, phase }: DuelState, { isMarshal, card, world }: Reading): boolean {
  const areAlive = [a, b].every(({ actor }) => livingCharacter(world, actor));
  const areFighting = world.fightsOf(a.actor).some((fight) => world.fightsOf(b.actor).includes(fight));
  return isMarshal && !card.voided && phase === "done" && areAlive && !areFighting;
}

const duelCard: Look<"duel"> = {
  template: "deadlands/duel/duel-card.hbs",
  view(state, reading): CardView<DuelBody> {
    const { draw, phase, signal, tests, firings, round } = state;
    const { world, isMarshal, isDone, offered } = reading;
    const actors = ENDS.map((end) => state[end].actor);
    const isPast = draw && phase !== "draw";
    const lines = present<LineView>(
      round > 1 && !draw && { text: t("Duel.newRound") },
      ...(draw ? tests : tests.slice(0, -1)).map(({ wills }) => testLine(wills, reading)),
      drewLine(state, reading),
      ...linesView(state.lines, reading),
      isPast && { text: orderText(state, draw, reading) },
      signal &&
        !draw &&
        isMarshal && { text: t("Duel.signalIs", { card: playingCardView(signal).label }), secret: true },
    );
    const own = draw || isDone ? [] : ENDS.filter((end) => reading.owns(state[end].actor));
    const body: DuelBody = {
      street: streetView(state, reading),
      earlier: { lines },
      contest: contestView(state, reading),
      hands: own.map((end) => handView(state, end, reading)).sort((x, y) => Number(x.isPeek) - Number(y.isPeek)),
      shots: firings.map((firing) => shotView(state, firing, reading)),
      notice: noticeOf(state, reading),
      offers: present(mayFightOn(state, reading) && { action: FIGHT_ON, label: t("Duel.fightOn") }),
    };
    const gists = firings.map((firing) => shotGist(state, firing, reading));
    const moment = momentOf(state);
    return {
      title: t("Duel.title"),
      tag: t(`Duel.Mode.${state.mode}`),
      body,
      gist: {
        others: actors,
        notes: gists.length > 0 ? gists : [draw ? orderText(state, draw, reading) : body.notice],
      },
      chips: moment ? chipButtons(offered, `${moment.end}-`) : [],
      primary: draw && "accept",
      labels: { accept: acceptLabel(state, reading), [FORCE_REROLL]: !moment && t("Card.forceReroll") },
      watches: actors.flatMap((actor) => present(actor, world.character(actor)?.purse, ...world.fightsOf(actor))),
    };
  },
  buttons: { [FIGHT_ON]: ({ fightOn }, { a, b }) => fightOn([a.actor, b.actor]) },
};

const callOutCard: Look<"callOut"> = {
  template: duelCard.template,
  view({ actor, target }, reading): CardView<Pick<DuelBody, "street" | "earlier" | "offers">> {
    const text = t("Duel.CallOut.text", { name: reading.nameOf(actor), target: reading.nameOf(target) });
    const isOpen = reading.isMarshal && !reading.card.voided;
    const figures = [figureOf("a", actor, reading), figureOf("b", target, reading)];
    return {
      title: t("Duel.CallOut.title"),
      body: {
        street: { figures, caption: t("Duel.CallOut.against") },
        earlier: { lines: [{ text }] },
        offers: isOpen ? MODES.map((value) => ({ action: BEGIN, value, label: t(`Duel.CallOut.${value}`) })) : [],
      },
      gist: { others: [target], notes: [text] },
    };
  },
  buttons: { [BEGIN]: ({ beginDuel, input }, { actor, target }) => beginDuel(actor, target, String(input.value)) },
};

export const DUEL_CARDS = { duel: duelCard, callOut: callOutCard };
