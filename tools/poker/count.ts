import { meets } from "../../src/rules/deadlands/arcane/poker.ts";
import { HANDS, type PokerHand } from "../../src/rules/deadlands/core/poker-hands.ts";

// Counts draws exactly without listing them. It shares no code with the evaluator, so each is a check on the other.

/** The largest draw whose counts are all safe integers with room to spare. */
export const MOST_CARDS = 20;

/** `ways[n]` is how many sets of n cards there are. */
type Ways = number[];

/** What the ranks dealt so far mean for those to come. Only what bears on the hand in question is kept. */
interface State {
  /** For each suit, and then for all suits together: the last four ranks as bits, with `HAS_ACE`. */
  runs: number[];
  suitCounts: number[];
  /** The two largest groups of one rank. */
  groups: [number, number];
}

const HAS_ACE = 16;
/** The ace is dealt first, as a 1, and comes round again as a 14. */
const [JACK, KING] = [11, 13];

function bits(mask: number): number {
  return mask === 0 ? 0 : (mask & 1) + bits(mask >> 1);
}

export function choose(from: number, count: number): number {
  let ways = 1n;
  for (let taken = 0; taken < count; taken++) ways = (ways * BigInt(from - taken)) / BigInt(taken + 1);
  return Number(ways);
}

/** The next state of a run, or null if the jokers can now complete it. Ranks behind too many gaps are forgotten. */
function extend(run: number, held: number, rank: number, jokers: number): number | null {
  const last = ((run & 15) << 1) | held;
  const ace = rank === 1 ? held * HAS_ACE : run & HAS_ACE;
  if (bits(last) + jokers >= 5) return null;
  if (rank === KING && bits(last & 15) + Math.sign(ace) + jokers >= 5) return null;
  let kept = 0;
  for (let bit = 0, gaps = 0; bit < 4 && gaps <= jokers; bit++) {
    if (last & (1 << bit)) kept |= 1 << bit;
    else gaps++;
  }
  return kept | ace;
}

function groupsMake(minimum: PokerHand, [first, second]: State["groups"], jokers: number): boolean {
  const fills = (a: number, b: number): boolean => Math.max(0, a - first) + Math.max(0, b - second) <= jokers;
  const made = {
    fourOfAKind: fills(4, 0),
    fullHouse: fills(3, 2),
    threeOfAKind: fills(3, 0),
    twoPairs: fills(2, 2),
    pair: fills(2, 0),
  };
  return Object.entries(made).some(([hand, isMade]) => isMade && meets(hand as PokerHand, minimum));
}

/** Deals one rank in the suits of `mask`. Null means that the draw now makes `minimum` or better. */
function deal(state: State, rank: number, mask: number, minimum: PokerHand, jokers: number): State | null {
  const counts = (hand: PokerHand): boolean => meets(hand, minimum);
  const size = bits(mask);
  const [first = 0, second = 0] = [...state.groups, size].sort((a, b) => b - a);
  if (groupsMake(minimum, [first, second], jokers)) return null;
  if (counts("jacks") && (rank === 1 || rank >= JACK) && size + jokers >= 2) return null;
  if (counts("ace") && rank === 1 && size + jokers >= 1) return null;
  const suitCounts = state.suitCounts.map((count, suit) => count + ((mask >> suit) & 1));
  if (suitCounts.some((count) => count + jokers >= 5)) return null;
  const runs = state.runs.map((run, suit) =>
    extend(run, counts("straight") ? Math.sign(mask) : (mask >> suit) & 1, rank, jokers),
  );
  if (!runs.every((run) => run !== null)) return null;
  // Suits are interchangeable, so sorting merges states that differ only in which is which.
  return { runs: runs.sort(), suitCounts: suitCounts.sort(), groups: counts("fullHouse") ? [first, second] : [0, 0] };
}

function addTo(total: Ways, ways: Ways, more: number, times = 1): void {
  for (const [size, count] of ways.entries()) {
    if (size + more <= MOST_CARDS) total[size + more] = (total[size + more] ?? 0) + count * times;
  }
}

function noWays(): Ways {
  return Array(MOST_CARDS + 1).fill(0);
}

function missesRankByRank(minimum: PokerHand, jokers: number): Ways {
  // With no flush there is no straight flush, so suits need either their counts or their runs, never both.
  const bySuit = !meets("flush", minimum);
  const runs = bySuit ? [0, 0, 0, 0] : meets("straight", minimum) ? [0] : [];
  let layer = [{ state: { runs, suitCounts: bySuit ? [] : [0, 0, 0, 0], groups: [0, 0] } as State, ways: [1] }];
  for (let rank = 1; rank <= KING; rank++) {
    const next = new Map<string, (typeof layer)[number]>();
    for (const from of layer) {
      for (let mask = 0; mask < 16; mask++) {
        const state = deal(from.state, rank, mask, minimum, jokers);
        if (!state) continue;
        const key = `${state.runs}|${state.suitCounts}|${state.groups}`;
        const entry = next.get(key) ?? { state, ways: noWays() };
        addTo(entry.ways, from.ways, bits(mask));
        next.set(key, entry);
      }
    }
    layer = [...next.values()];
  }
  const total = noWays();
  for (const { ways } of layer) addTo(total, ways, 0);
  return total;
}

/** Only a run in one suit beats these two, so the suits are independent. */
function missesSuitBySuit(minimum: "straightFlush" | "royalFlush", jokers: number): Ways {
  const lowestCards = minimum === "royalFlush" ? [9] : [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  const suit = noWays();
  for (let mask = 0; mask < 1 << KING; mask++) {
    const aceAtBothEnds = mask | ((mask & 1) << KING);
    if (lowestCards.every((low) => bits((aceAtBothEnds >> low) & 31) + jokers < 5)) addTo(suit, [1], bits(mask));
  }
  let total: Ways = [1];
  for (let dealt = 0; dealt < 4; dealt++) {
    const next = noWays();
    for (const [size, count] of suit.entries()) addTo(next, total, size, count);
    total = next;
  }
  return total;
}

/** For each hand, how many draws of 5 to `MOST_CARDS` cards from 54 make it or better. */
export function countDraws(): Record<string, number[]> {
  const entries = HANDS.map((hand) => {
    const misses = noWays();
    for (const jokers of [0, 1, 2]) {
      const suited = hand === "straightFlush" || hand === "royalFlush";
      addTo(
        misses,
        suited ? missesSuitBySuit(hand, jokers) : missesRankByRank(hand, jokers),
        jokers,
        choose(2, jokers),
      );
    }
    return [hand, misses.map((count, size) => choose(54, size) - count).slice(5)];
  });
  return Object.fromEntries(entries);
}
