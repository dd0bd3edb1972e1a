/** The hands that a power can ask for, from low to high. `jacks` is a pair of jacks or better. */
export const HANDS = [
  "ace",
  "pair",
  "jacks",
  "twoPairs",
  "threeOfAKind",
  "straight",
  "flush",
  "fullHouse",
  "fourOfAKind",
  "straightFlush",
  "royalFlush",
] as const;

export type PokerHand = (typeof HANDS)[number];
