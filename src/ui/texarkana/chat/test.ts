import { signed } from "../../../foundry/shared/text.ts";
import { characterAt, itemsOf, seesHand } from "../../../foundry/texarkana/actors.ts";
import { secretOf } from "../../../foundry/texarkana/play.ts";
import { isRefusal } from "../../../rules/shared/refusal.ts";
import { burnsAnyway, isHorrific, luckPrices } from "../../../rules/texarkana/cardplay/outcome.ts";
import { barToIntervening, fits, INTERVENTIONS } from "../../../rules/texarkana/cardplay/playing.ts";
import { type TestState, woeInEffect } from "../../../rules/texarkana/cardplay/state.ts";
import { findPc, freeCards, type Pc, posseOf } from "../../../rules/texarkana/core/character.ts";
import { blowOf } from "../../../rules/texarkana/core/harm.ts";
import type { World } from "../../../rules/texarkana/core/world.ts";
import { TEXARKANA } from "../../../rules/texarkana/game.ts";
import { type Card, isLive } from "../../../table/card.ts";
import { cardView, linesView, tx } from "../words.ts";
import type { CardBody } from "./body.ts";

function stakesOf(state: TestState): string[] {
  const { kind, grit, opponent } = state;
  return [
    opponent && tx("Test.against", { name: opponent.name }),
    grit > 0 && tx("Test.gritAtRisk", { grit: blowOf(grit, kind === "shootout").grit }),
    (burnsAnyway(state) || isHorrific(state)) && tx(state.invocation ? "Test.alwaysBurns" : "Test.willAtRisk"),
  ].filter((text) => typeof text === "string");
}

function handView(pc: Pc, world: World): object {
  const { characteristics, flaws } = pc.record;
  const option = (kind: string, name: string): object => ({
    value: `${kind}:${name}`,
    label: tx(`Test.${kind}`, { name }),
  });
  return {
    cards: freeCards(pc, world).map(cardView),
    callings: [
      ...characteristics.filter((name) => !pc.used.includes(name)).map((name) => option("characteristic", name)),
      ...flaws.map((name) => option("flaw", name)),
    ],
  };
}

/** What is known to bear on the two scores. Whether a Trait applies is for the Dealer to say. */
function modifiersOf(state: TestState): { label: string; value: string }[] {
  const { penalty, revealed, stage } = state;
  const traitsOf = (id: string) => itemsOf(characterAt(id), "texarkanaTrait");
  const lent = state.lent.flatMap(({ ghost, trait }) => traitsOf(ghost).filter(({ name }) => name === trait));
  const traits = stage === "scores" ? [...traitsOf(state.actor), ...lent] : [];
  return [
    ...(penalty > 0 ? [{ label: tx("Resource.injuries"), value: signed(-penalty) }] : []),
    ...traits
      .filter(({ modifier }) => modifier !== 0)
      .map(({ name, when, modifier }) => ({
        label: tx(when ? "Test.traitWhen" : "Test.traitIf", { name, when }),
        value: signed(modifier),
      })),
    ...(revealed ? [{ label: tx("Test.difficulty"), value: signed(revealed.difficulty) }] : []),
    ...(woeInEffect(state) > 0 ? [{ label: tx("Resource.woe"), value: signed(woeInEffect(state)) }] : []),
  ];
}

/** The ways in which this user's ghosts could step in, each with the cards that would do. */
function ghostsView(state: TestState, world: World): object[] {
  const ghosts = posseOf(world).filter(({ id, status }) => status === "lingering" && seesHand(characterAt(id)));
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

function formView({ revealed, calling, grit, damage }: TestState, card: string): object {
  const secret = secretOf(card);
  return {
    hidden: !revealed && { difficulty: secret?.difficulty ?? "", woe: secret?.woe ?? "" },
    stake: calling && tx(`Test.Stake.${calling.kind}`),
    injury: grit + damage > 0,
  };
}

function pricesView(state: TestState, pc: Pc): object[] {
  return luckPrices(state).map(({ averts, cost }) => ({
    ...{ averts, short: cost > pc.record.luck },
    label: tx(`Test.Avert.${averts}`),
    price: tx("Test.price", { cost }),
  }));
}

export function testBody(state: TestState, world: World, card: Card, offered: readonly string[]): CardBody {
  const { stage, played, calling, result, name } = state;
  const found = findPc(world, state.actor);
  const pc = isRefusal(found) ? undefined : found;
  const open = offered.length > 0 && pc;
  const rating = (suit: TestState["trumps"][number]): string | undefined =>
    stage === "done" ? "" : pc?.grant?.suit === suit ? pc.grant.rating : pc?.record.ratings[suit];
  const hand = open && offered.includes("play") && seesHand(characterAt(pc.id)) && handView(pc, world);
  const accept = { play: hand ? "" : tx("Test.playBlind"), luck: tx("Test.suffer"), scores: "", done: "" }[stage];
  return {
    template: "test",
    title: state.invocation || tx(`Test.Kind.${state.kind}`),
    body: {
      goal: state.goal,
      trumps: state.trumps.map((suit) => ({ suit, label: tx(`Suit.${suit}`), rating: rating(suit) })),
      stakes: stakesOf(state),
      hand,
      waiting:
        stage !== "done" && isLive(card, TEXARKANA.stretches(world)) && !hand && tx(`Test.Waiting.${stage}`, { name }),
      table: played && [
        { caption: tx("Test.played"), card: cardView(played) },
        ...state.flips.map(({ by, card }) => ({ caption: tx(`Test.Flip.${by}`), card: cardView(card) })),
      ],
      calling: calling && tx(`Test.${calling.kind}`, { name: calling.name }),
      modifiers: modifiersOf(state),
      ghosts: open && stage === "scores" && ghostsView(state, world),
      form: stage === "scores" && offered.includes("accept") && formView(state, card.id),
      result: result && {
        ...result,
        verdict: tx(result.success ? "Test.success" : "Test.failure", { margin: result.margin }),
      },
      lines: linesView(state.lines),
      luck: pc &&
        stage === "luck" &&
        offered.includes("accept") && {
          held: tx("Test.luckHeld", { held: pc.record.luck }),
          prices: pricesView(state, pc),
        },
    },
    labels: {
      accept,
      flip: tx(game.user.isGM ? "Test.flipForPlayer" : "Test.flip"),
      dealerflip: tx("Test.dealerFlip"),
    },
    primary: stage === "luck" && "accept",
    live: stage !== "done",
  };
}
