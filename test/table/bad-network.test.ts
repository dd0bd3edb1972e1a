import { expect, test } from "vitest";
import { BANK } from "../../src/rules/deadlands/core/world.ts";
import { undrawnCards } from "../../src/rules/deadlands/fight/fight.ts";
import { DECK } from "../../src/rules/shared/playing-cards.ts";
import { seeded } from "../support/dice.ts";
import { discardedCards, enterFight, FIGHT, fightAt } from "../support/fight.ts";
import { BadNetwork } from "../support/network.ts";
import { MARSHAL, playerOf, TestTable } from "../support/table.ts";
import { CardLedger, ChipLedger, HELD, type Move, UPSETS } from "./ledgers.ts";

const HEROES = ["doc", "kate", "wyatt"];
const FIGHTERS = [...HEROES, "bandit"];
const SIDES = ["posse", "marshal"] as const;
/** The cards that each face of a Quickness of 1d12 earns: none for a bust, then one more at 5 and at 10. */
const EARNED = { 1: 0, 3: 1, 7: 2, 11: 3 };
const TICKS = 700;

/** The Action Deck by its rules. The bandit stands for a group, and so gets one card without rolling. */
class FightLedger {
  readonly decks = { posse: new CardLedger(DECK), marshal: new CardLedger(DECK) };
  readonly #chips: ChipLedger;

  constructor(chips: ChipLedger) {
    this.#chips = chips;
  }

  deckOf(who: string): CardLedger {
    return who === "bandit" ? this.decks.marshal : this.decks.posse;
  }

  /** The count calls the red joker last. */
  top(who: string): string | undefined {
    const hand = this.deckOf(who).at(who);
    return hand.findLast((card) => card !== "RJ") ?? hand[0];
  }

  up(): string[] {
    const rank = (who: string) => (this.top(who) === "RJ" ? -1 : DECK.indexOf(this.top(who)));
    const holding = FIGHTERS.filter((who) => this.top(who));
    return holding.filter((who) => rank(who) === Math.max(...holding.map(rank)));
  }

  playTop(who: string, to = "discards"): void {
    this.deckOf(who).move(this.top(who), to);
  }

  deal(counts: number[], luck: number): Move[] {
    for (const who of FIGHTERS) this.deckOf(who).moveAll(who, "discards");
    for (const deck of Object.values(this.decks)) {
      if (deck.at("jinx").length > 0) for (const pile of ["jinx", "discards"]) deck.moveAll(pile, "deck");
    }
    return FIGHTERS.flatMap((who, index) => Array.from({ length: counts[index] ?? 1 }, () => who)).flatMap((who) => {
      const deck = this.deckOf(who);
      const card = deck.draw(who, luck);
      if (card === "BJ") {
        deck.move(card, "jinx");
        deck.moveAll(`${who}'s sleeve`, "discards");
      }
      return card.endsWith("J") && who !== "bandit" ? this.#chips.draw(card === "RJ" ? who : BANK, luck) : [];
    });
  }
}

async function playEvening(seed: number): Promise<Set<string>> {
  const table = new TestTable("classic", seed).extra("bandit");
  for (const id of HEROES) table.hero(id, { traits: { quickness: "1d12" }, aptitudes: { medicine: 1 } });
  enterFight(table, ...HEROES, { id: "bandit", group: "bandits" });
  const { client, documents } = table;
  const random = seeded(seed * 7919);
  const pick = <T>(list: readonly T[]): T => list[Math.floor(random() * list.length)];
  const mess = seeded(seed * 104729);
  const network = new BadNetwork(client, random);
  const chips = new ChipLedger(HEROES);
  chips.piles.pot = { white: 14, red: 8, blue: 5, legend: 0, black: 0 };
  Object.assign(documents.bank.supply, chips.piles.pot);
  const fight = new FightLedger(chips);
  let luck = 0;
  documents.luck = () => luck;

  /** By card: what takes back each of its steps. */
  const steps = new Map<string, (() => void)[]>();
  const post = (name: string, letter, book: () => Move[] | undefined) =>
    network.post(name, letter, () => {
      const moves = book() ?? [];
      const decks = Object.values(fight.decks).map((deck) => deck.mark());
      const card = letter.command.card ?? letter.command.id;
      const undo = () => {
        for (const [from, to, color] of moves) chips.move(to, from, color);
        for (const takeBack of decks) takeBack();
      };
      steps.set(card, [...(steps.get(card) ?? []), undo]);
    });
  const open = (type: string, spec: object, by: string, book: () => Move[] | undefined = () => [], faces?: number[]) =>
    post(spec.deed ?? type, client.opening(type, spec, faces ?? "random", by), book);
  const newest = (...types: string[]) =>
    [...documents.cards.values()].filter(({ type, voided }) => types.includes(type) && !voided).slice(-3);
  const onRound = (action: string, who: string | undefined, book: () => void) => {
    const card = newest("round").at(-1);
    const by = who === undefined || who === "bandit" ? MARSHAL : playerOf(who);
    if (card) post(action, client.pressing(card, action, [], { by, as: who }), () => void book());
  };

  function click(): void {
    const [hero, color] = [pick(HEROES), pick(HELD)];
    const [chip, player, up] = [{ actor: hero, color }, playerOf(hero), pick(fight.up())];
    const spend = () => [chips.spend(hero, color)];
    const give = () => [chips.move(color === "legend" ? "box" : "pot", hero, color)];
    const deal = () => {
      const faces = HEROES.map(() => Number(pick(Object.keys(EARNED))));
      const spec = { fight: FIGHT, round: fightAt(table).round + 1 };
      const counts = faces.map((face) => EARNED[face]);
      open("round", spec, MARSHAL, () => fight.deal(counts, luck), faces);
    };
    const spendOnRoll = () => {
      const card = pick(newest("roll", "interrupt", "wills"));
      if (!card) return;
      const { actor } = card.steps[0].state;
      const letter = client.pressing(card, color, "random", { by: playerOf(actor) });
      post(`${card.type} chip`, letter, () => [
        chips.spend(actor, color),
        ...(color === "red" ? chips.draw(BANK, luck) : []),
      ]);
    };
    const undo = () => {
      const card = pick([...newest("round").slice(-1), pick(newest("roll", "interrupt", "wills", "deed"))]);
      if (!card) return;
      const letter = client.pressing(card, "undo", [], { by: MARSHAL });
      network.post(`undo ${card.type}`, letter, () => steps.get(card.id).pop()());
    };
    pick([
      ...Array(3).fill(spendOnRoll),
      ...Array(2).fill(() => open("deed", { deed: "giveChip", ...chip }, MARSHAL, give)),
      () => open("deed", { deed: "cashChip", ...chip }, player, spend),
      () => open("roll", { actor: hero, request: { what: "vigor" } }, player),
      () => open(pick(["interrupt", "wills"]), { actor: hero, target: "bandit", test: "bluff" }, player),
      ...Array(up ? 1 : 6).fill(deal),
      ...Array(2).fill(() => onRound("accept", undefined, () => fight.up().map((who) => fight.playTop(who)))),
      ...Array(2).fill(() => up && onRound("play", up, () => fight.playTop(up))),
      () => up && onRound("sleeve", up, () => fight.playTop(up, `${up}'s sleeve`)),
      undo,
    ])();
  }

  for (let tick = 0; tick < TICKS; tick++) {
    if (network.backlog === 0 || (network.backlog < 4 && random() < 0.3)) click();
    if (network.backlog === 0) continue;
    // The last cards of a deck are its jokers.
    luck = random() < 0.15 ? 0.999 : random();
    await network.deliverOne();
    const untidy = mess();
    if (untidy < 0.01) client.clearLog();
    else if (untidy < 0.04) client.clearLog([...documents.cards.keys()].slice(-1));
    else if (untidy < 0.05) UPSETS["the clock goes back a year"](table);

    const world = documents.world();
    const { box: _, ...piles } = chips.piles;
    const hands = [...HEROES, BANK].map((holder) => [holder, { ...world.hand(holder), black: 0 }]);
    expect({ seed, tick, pot: world.pot(), ...Object.fromEntries(hands) }).toEqual({ seed, tick, ...piles });
    const record = fightAt(table);
    const sorted = (...lists: string[][]) => lists.map((cards) => cards.toSorted().join(" "));
    const stored = [
      ...FIGHTERS.map((who) => sorted(record.seats[who]?.cards ?? [], [record.seats[who]?.sleeve ?? []].flat())),
      ...SIDES.map((side) => sorted(undrawnCards(record, side), discardedCards(record, side))),
    ];
    const kept = [
      ...FIGHTERS.map((who) => sorted(fight.deckOf(who).at(who), fight.deckOf(who).at(`${who}'s sleeve`))),
      ...Object.values(fight.decks).map((deck) =>
        sorted(deck.at("deck"), [...deck.at("discards"), ...deck.at("jinx")]),
      ),
    ];
    expect(stored, `seed ${seed}, tick ${tick}`).toEqual(kept);
    if (fight.decks.posse.at("jinx").length > 0) network.seen.add("black joker");
  }
  return network.seen;
}

test.each([1, 2])("on a bad network all chips and Action Cards match a ledger (seed %i)", async (seed) => {
  const seen = await playEvening(seed);
  const mishaps = ["crash", "duplicate", "overtaking", "stale"];
  const play = [
    "round",
    "accept",
    "play",
    "sleeve",
    "black joker",
    "undo round",
    "undo deed",
    "roll chip",
    "wills chip",
  ];
  expect([...mishaps, ...play].filter((name) => !seen.has(name))).toEqual([]);
});
