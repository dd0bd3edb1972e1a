import { t } from "../../foundry/shared/text.ts";
import { isJoker, type PlayingCard, RED_JOKER, rankOf, suitOf } from "../../rules/shared/playing-cards.ts";

const PIPS = { C: "♣", D: "♦", H: "♥", S: "♠" } as const;

/** The context of `templates/shared/playing-card.hbs`. With no context, that draws a card's back. */
export interface PlayingCardView {
  code: PlayingCard;
  rank: string;
  pip: string;
  red: boolean;
  label: string;
}

export function playingCardView(code: PlayingCard): PlayingCardView {
  if (isJoker(code)) {
    // A hollow star tells the red joker from the black without colour.
    const red = code === RED_JOKER;
    return { code, red, rank: t("PlayingCard.joker"), pip: red ? "☆" : "★", label: t(`PlayingCard.${code}`) };
  }
  const [rank, suit] = [rankOf(code), suitOf(code)];
  const label = t("PlayingCard.name", { rank: t(`PlayingCard.Rank.${rank}`), suit: t(`PlayingCard.Suit.${suit}`) });
  // The variation selector keeps phones from drawing the pip as an emoji.
  return { code, rank, pip: `${PIPS[suit]}\ufe0e`, red: suit === "D" || suit === "H", label };
}
