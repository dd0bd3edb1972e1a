import { signed, t } from "../../../foundry/shared/text.ts";
import { isRefusal } from "../../../rules/shared/refusal.ts";
import { CorrectionSchema } from "../../../rules/texarkana/cardplay/correction.ts";
import { burnsAnyway, isHorrific, luckPrices } from "../../../rules/texarkana/cardplay/outcome.ts";
import { barToIntervening, fits, INTERVENTIONS } from "../../../rules/texarkana/cardplay/playing.ts";
import { type Secret, type TestState, woeInEffect } from "../../../rules/texarkana/cardplay/state.ts";
import { findPc, freeCards, type Pc, posseOf } from "../../../rules/texarkana/core/character.ts";
import { blowOf } from "../../../rules/texarkana/core/harm.ts";
import type { World } from "../../../rules/texarkana/core/world.ts";
import type { PROCEDURES } from "../../../rules/texarkana/game.ts";
import { TEXARKANA } from "../../../rules/texarkana/game.ts";
import type { Played } from "../../../table/card.ts";
import { isLive } from "../../../table/card.ts";
import { type Frame, frameAround } from "../../shared/cards/frame.ts";
import {
  amendmentsOn,
  type CardLook,
  type CardReading,
  type CardView,
  type Click,
  type Maybe,
  present,
  type StatesOf,
  WHOLE_TABLE,
} from "../../shared/cards/view.ts";
import { cardView, linesView, tx } from "../words.ts";

export type States = StatesOf<typeof PROCEDURES>;
type Look<T extends keyof States> = CardLook<States[T], Reading, Click>;

/** A Texarkana card as one user reads it. `adapter.ts` makes one from a chat message. */
export interface Reading extends CardReading<World> {
  /** A test's Difficulty and Woe, if this is the Dealer's browser that called it. */
  secret?: Secret;
  seesHand(character: string): boolean;
  traitsOf(character: string): { name: string; when: string; modifier: number }[];
}

type Lines = { lines: ReturnType<typeof linesView> };
type PlayingCard = ReturnType<typeof cardView>;
type Labelled = { label: string; value: string };
type HandView = { cards: PlayingCard[]; callings: Labelled[] };
type GhostView = { how: string; ghost: string; label: string; cards: PlayingCard[]; traits: string[] };
type FormView = { hidden: Maybe<Record<keyof Secret, number | "">>; stake: Maybe<string>; injury: boolean };
type LuckView = { held: string; prices: { averts: string; short: boolean; label: string; price: string }[] };

type EndingBody = Lines & { rows: { id: string; name: string; own: boolean }[] };

type TestBody = Lines & {
  goal: string;
  trumps: { suit: string; label: string; rating: string }[];
  stakes: string[];
  hand: Maybe<HandView>;
  waiting: Maybe<string>;
  table: Maybe<{ caption: string; card: PlayingCard }[]>;
  calling: Maybe<string>;
  modifiers: Labelled[];
  ghosts: Maybe<GhostView[]>;
  form: Maybe<FormView>;
  result: Maybe<TestState["result"] & { verdict: string }>;
  luck: Maybe<LuckView>;
};

/** What a card watches if it shows the table or the posse as they are now. */
function wholePosse(world: World): string[] {
  return [WHOLE_TABLE, ...world.posse()];
}

function stakesOf(state: TestState): string[] {
  const { kind, grit, opponent } = state;
  return present(
    opponent && tx("Test.against", { name: opponent.name }),
    grit > 0 && tx("Test.gritAtRisk", { grit: blowOf(grit, kind === "shootout").grit }),
    (burnsAnyway(state) || isHorrific(state)) && tx(state.invocation ? "Test.alwaysBurns" : "Test.willAtRisk"),
  );
}

function handView(pc: Pc, world: World): HandView {
  const options = (kind: string, names: string[]): Labelled[] =>
    names.map((name) => ({ value: `${kind}:${name}`, label: tx(`Test.${kind}`, { name }) }));
  const unused = pc.record.characteristics.filter((name) => !pc.used.includes(name));
  const callings = [...options("characteristic", unused), ...options("flaw", pc.record.flaws)];
  return { cards: freeCards(pc, world).map(cardView), callings };
}

/** What is known to bear on the two scores. Whether a Trait applies is for the Dealer to say. */
function modifiersOf(state: TestState, { traitsOf }: Reading): Labelled[] {
  const { penalty, revealed, stage } = state;
  const row = (label: string, value: number): Labelled => ({ label, value: signed(value) });
  const lent = state.lent.flatMap(({ ghost, trait }) => traitsOf(ghost).filter(({ name }) => name === trait));
  const traits = stage === "scores" ? [...traitsOf(state.actor), ...lent].filter(({ modifier }) => modifier !== 0) : [];
  return [
    ...(penalty > 0 ? [row(tx("Resource.injuries"), -penalty)] : []),
    ...traits.map(({ name, when, modifier }) =>
      row(tx(when ? "Test.traitWhen" : "Test.traitIf", { name, when }), modifier),
    ),
    ...(revealed ? [row(tx("Test.difficulty"), revealed.difficulty)] : []),
    ...(woeInEffect(state) > 0 ? [row(tx("Resource.woe"), woeInEffect(state))] : []),
  ];
}

/** The ways in which the reader's ghosts could step in, each with the cards that would do. */
function ghostViews(state: TestState, { world, seesHand }: Reading): GhostView[] {
  const ghosts = posseOf(world).filter(({ id, status }) => status === "lingering" && seesHand(id));
  return ghosts.flatMap((ghost) =>
    INTERVENTIONS.flatMap((how) => {
      const cards = ghost.hand.filter((card) => fits(state, how, card)).map(cardView);
      if (barToIntervening(state, how) || cards.length === 0 || (how === "trait" && ghost.traits.length === 0))
        return [];
      const label = tx(`Test.Ghost.${how}`, { name: ghost.name });
      return [{ how, ghost: ghost.id, label, cards, traits: how === "trait" ? ghost.traits : [] }];
    }),
  );
}

function formView({ revealed, calling, grit, damage }: TestState, { secret }: Reading): FormView {
  return {
    hidden: !revealed && { difficulty: secret?.difficulty ?? "", woe: secret?.woe ?? "" },
    stake: calling && tx(`Test.Stake.${calling.kind}`),
    injury: grit + damage > 0,
  };
}

function luckView(state: TestState, held: number): LuckView {
  const prices = luckPrices(state).map(({ averts, cost }) => ({
    averts,
    short: cost > held,
    label: tx(`Test.Avert.${averts}`),
    price: tx("Test.price", { cost }),
  }));
  return { held: tx("Test.luckHeld", { held }), prices };
}

function testView(state: TestState, reading: Reading): CardView<TestBody> {
  const { stage, played, calling, result, name } = state;
  const { world, card, offered } = reading;
  const found = findPc(world, state.actor);
  const pc = isRefusal(found) ? undefined : found;
  const rating = (suit: TestState["trumps"][number]): string =>
    stage === "done" || !pc ? "" : pc.grant?.suit === suit ? pc.grant.rating : pc.record.ratings[suit];
  const hand = pc && offered.includes("play") && reading.seesHand(pc.id) && handView(pc, world);
  const isWaiting = stage !== "done" && isLive(card, TEXARKANA.stretches(world)) && !hand;
  return {
    title: state.invocation || tx(`Test.Kind.${state.kind}`),
    body: {
      goal: state.goal,
      trumps: state.trumps.map((suit) => ({ suit, label: tx(`Suit.${suit}`), rating: rating(suit) })),
      stakes: stakesOf(state),
      hand,
      waiting: isWaiting && tx(`Test.Waiting.${stage}`, { name }),
      table: played && [
        { caption: tx("Test.played"), card: cardView(played) },
        ...state.flips.map(({ by, card }) => ({ caption: tx(`Test.Flip.${by}`), card: cardView(card) })),
      ],
      calling: calling && tx(`Test.${calling.kind}`, { name: calling.name }),
      modifiers: modifiersOf(state, reading),
      ghosts: offered.length > 0 && stage === "scores" && ghostViews(state, reading),
      form: stage === "scores" && offered.includes("accept") && formView(state, reading),
      result: result && {
        ...result,
        verdict: tx(result.success ? "Test.success" : "Test.failure", { margin: result.margin }),
      },
      lines: linesView(state.lines),
      luck: pc && stage === "luck" && offered.includes("accept") && luckView(state, pc.record.luck),
    },
    gist: {
      result: result && {
        figure: result.player,
        label: t(result.success ? "Card.success" : "Card.failure"),
        kind: result.success ? "success" : "failure",
      },
      notes: [state.goal, ...linesView(state.lines).map(({ text }) => text)],
    },
    labels: {
      accept: stage === "luck" ? tx("Test.suffer") : stage === "play" && !hand && tx("Test.playBlind"),
      flip: tx(reading.isMarshal ? "Test.flipForPlayer" : "Test.flip"),
      dealerflip: tx("Test.dealerFlip"),
    },
    primary: stage === "luck" && "accept",
    watches: stage === "done" ? [] : wholePosse(world),
  };
}

function play({ input, field, press }: Click): Promise<unknown> {
  const [, kind, name] = /^(\w+):(.*)$/.exec(field("calling") ?? "") ?? [];
  return press({ ...input, value: { card: input.value, ...(kind && { [kind]: name }) } });
}

function intervene({ input, field, press }: Click): Promise<unknown> {
  return press({ ...input, value: { card: input.value, trait: field(`trait-${input.as}`) } });
}

/** A field that is not on the card is left out, so that it does not blank the Dealer's secret. */
function sendForm({ input, field, press }: Click): Promise<unknown> {
  const names = ["difficulty", "woe", "player", "dealer", "ruling", "stake", "injury"];
  const typed = names.map((name) => [name, field(name)]).filter(([, text]) => text !== undefined);
  return press({ ...input, value: Object.fromEntries(typed) });
}

const testCard: Look<"texarkanaTest"> = {
  template: "texarkana/cards/test-card.hbs",
  view: testView,
  buttons: { play, assist: intervene, trait: intervene, ward: intervene, dealerflip: sendForm, accept: sendForm },
};

const deedCard: Look<"texarkanaDeed"> = {
  template: "texarkana/cards/deed-card.hbs",
  view: ({ deed, lines }): CardView<Lines> => ({ title: tx(`Title.${deed}`), body: { lines: linesView(lines) } }),
};

const wagerCard: Look<"texarkanaWager"> = {
  template: "texarkana/cards/wager-card.hbs",
  view: ({ stake, lines }, { offered }): CardView<Lines & { stake: number; open: boolean }> => ({
    title: tx("Title.wager"),
    body: { lines: linesView(lines), stake, open: offered.includes("win") },
    labels: { accept: tx("Wager.lost") },
  }),
  buttons: { win: ({ press, field }) => press({ action: "win", value: { winnings: field("winnings") } }) },
};

const endingCard: Look<"texarkanaEnding"> = {
  template: "texarkana/cards/ending-card.hbs",
  view({ choosing, lines }, { offered, owns, world }): CardView<EndingBody> {
    const rows = offered.length > 0 ? choosing.map((pc) => ({ ...pc, own: !!world.sheet(pc.id) && owns(pc.id) })) : [];
    return {
      title: tx("Title.ending"),
      body: { lines: linesView(lines), rows },
      labels: { accept: tx("Ending.close") },
      watches: rows.length > 0 ? wholePosse(world) : [],
    };
  },
};

/** The look of every procedure's card. */
export const TEXARKANA_CARDS: { [T in keyof States]: Look<T> } = {
  texarkanaTest: testCard,
  texarkanaDeed: deedCard,
  texarkanaWager: wagerCard,
  texarkanaEnding: endingCard,
};

export const TEXARKANA_CARD_PARTIALS = ["texarkana/lines.hbs", "texarkana/playing-card.hbs"];

export function texarkanaFrame<T extends keyof States>({ type, state }: Played<States, T>, reading: Reading): Frame {
  const look: Look<T> = TEXARKANA_CARDS[type];
  const amendments = amendmentsOn(reading.card, CorrectionSchema).map(({ was }) =>
    tx(`Test.corrected${was.success ? "Success" : "Failure"}`, { player: was.player, dealer: was.dealer }),
  );
  return { ...frameAround(look, look.view(state, reading), reading, () => tx("pending")), amendments };
}
