import { expect, test } from "vitest";
import { DECK } from "../../src/rules/texarkana/core/cards.ts";
import { deckOf, discardsOf } from "../../src/rules/texarkana/core/deck.ts";
import { seeded } from "../support/dice.ts";
import { BadNetwork } from "../support/network.ts";
import { playerOf } from "../support/table.ts";
import { DEALER, TexarkanaTable } from "../support/texarkana.ts";
import { CardLedger } from "./ledgers.ts";

const POSSE = ["ben", "daisy", "doc"];
const TICKS = 700;

async function playEvening(seed: number): Promise<Set<string>> {
  const table = new TexarkanaTable(seed).woe(50);
  const { client, documents } = table;
  const random = seeded(seed * 7919);
  const pick = <T>(list: readonly T[]): T => list[Math.floor(random() * list.length)];
  let luck = 0;
  documents.luck = () => luck;
  const deck = new CardLedger(DECK);
  const chips: Record<string, number> = { woe: 50 };
  for (const id of POSSE) {
    const hand = Array.from({ length: 8 }, () => deck.draw(id, random()));
    table.seat(id, hand, { coin: 20, luck: 20 });
    Object.assign(chips, { [`${id} coin`]: 20, [`${id} luck`]: 20 });
  }
  deck.mark();
  const network = new BadNetwork(client, random);

  /** By card: what takes back each of its steps. `book` gives the chips that a step moves. */
  const steps = new Map<string, (() => void)[]>();
  const post = (name: string, letter, book: () => Record<string, number> | undefined) =>
    network.post(name, letter, () => {
      const moved = Object.entries(book() ?? {});
      const takeBack = deck.mark();
      for (const [pile, by] of moved) chips[pile] += by;
      const undo = () => {
        takeBack();
        for (const [pile, by] of moved) chips[pile] -= by;
      };
      const card = letter.command.card ?? letter.command.id;
      steps.set(card, [...(steps.get(card) ?? []), undo]);
    });
  const woeFor = (card: string) => ({ woe: Number(card.endsWith("skulls")) });
  const newest = (type: string) => [...documents.cards.values()].filter((card) => card.type === type).slice(-2);

  function click(): void {
    const actor = pick(POSSE);
    const [player, card] = [playerOf(actor), pick(deck.at(actor))];
    const open = (type: string, spec: object, by: string, book) =>
      post(spec.deed ?? type, client.opening(type, { actor, ...spec }, [], by), book);
    const deed = (spec: object, by: string, book) => () => open("texarkanaDeed", spec, by, book);
    const giveUp = (how: string) =>
      deed({ deed: how, cards: [card] }, player, () => {
        deck.move(card, "discards");
        if (how === "replace") deck.draw(actor, luck);
        return how === "burn" ? {} : woeFor(card);
      });

    /** A horrific test. Failing it by 1 burns the card, unless Luck averts that. */
    const goOn = () => {
      const stored = pick(newest("texarkanaTest"));
      if (!stored) return open("texarkanaTest", { horror: true }, DEALER, () => ({}));
      const { actor: id, stage, played } = stored.steps.at(-1).state;
      const press = (action: string, by: string, value: object, book) =>
        post(`${stage} ${action}`, client.pressing(stored, action, [], { by, value }), book);
      const finish = (replaced: boolean) => {
        deck.move(played, "discards");
        if (replaced) deck.draw(id, luck);
      };
      const [held, won] = [pick(deck.at(id)), random() < 0.5];
      if (stage === "done" || stored.voided) open("texarkanaTest", { horror: true }, DEALER, () => ({}));
      else if (stage === "play") press("play", playerOf(id), { card: held }, () => woeFor(held));
      else if (stage === "luck") press("accept", playerOf(id), {}, () => finish(false));
      else press("accept", DEALER, { player: won ? 6 : 4, dealer: 5, difficulty: 0 }, () => void (won && finish(true)));
    };
    const settleWager = () => {
      const stored = pick(newest("texarkanaWager"));
      const won = () => ({ [`${stored.steps[0].state.actor} coin`]: 4 });
      if (stored) post("win", client.pressing(stored, "win", [], { by: DEALER }), won);
    };
    const undo = () => {
      const stored = pick([...documents.cards.values()].slice(-3));
      const letter = stored && client.pressing(stored, "undo", [], { by: DEALER });
      if (letter) network.post("undo", letter, () => steps.get(stored.id).pop()());
    };
    const spends = deck.at(actor).length > 4 ? ["burn", "discard"] : [];
    pick([
      ...["replace", "replace", "replace", ...spends].map(giveUp),
      ...Array(3).fill(deed({ deed: "draw" }, DEALER, () => void deck.draw(actor, luck))),
      ...Array(2).fill(deed({ deed: "flip" }, player, () => woeFor(deck.draw("discards", luck)))),
      ...(random() < 0.2 ? [deed({ deed: "reshuffle" }, DEALER, () => deck.moveAll("discards", "deck"))] : []),
      deed({ deed: "earn", amount: 1 }, player, () => ({ [`${actor} coin`]: 1 })),
      deed({ deed: "adjust", resource: "luck", by: -1 }, DEALER, () => ({ [`${actor} luck`]: -1 })),
      deed({ deed: "woe", by: -1 }, DEALER, () => ({ woe: -1 })),
      () => open("texarkanaWager", { amount: 2 }, player, () => ({ [`${actor} coin`]: -2 })),
      ...Array(5).fill(goOn),
      settleWager,
      undo,
    ])();
  }

  for (let tick = 0; tick < TICKS; tick++) {
    if (network.backlog === 0 || (network.backlog < 4 && random() < 0.3)) click();
    if (network.backlog === 0) continue;
    luck = random();
    await network.deliverOne();

    const pcs = POSSE.map((id) => table.pc(id));
    const held = pcs.flatMap(({ id, coin, luck }) => Object.entries({ [`${id} coin`]: coin, [`${id} luck`]: luck }));
    expect({ woe: table.record.woe, ...Object.fromEntries(held) }, `seed ${seed}, tick ${tick}`).toEqual(chips);
    const piles = [deckOf(table.record), discardsOf(table.record, documents.world()), ...pcs.map(({ hand }) => hand)];
    expect(piles.map(String), `seed ${seed}, tick ${tick}`).toEqual(
      ["deck", "discards", ...POSSE].map((place) => String(deck.at(place))),
    );
  }
  return network.seen;
}

test.each([1, 2])("on a bad network all cards, Coin, Luck and Woe match a ledger (seed %i)", async (seed) => {
  const seen = await playEvening(seed);
  const mishaps = ["crash", "duplicate", "overtaking", "stale"];
  const deeds = ["replace", "burn", "discard", "draw", "flip", "reshuffle", "earn", "adjust", "woe", "win", "undo"];
  const tests = ["play play", "scores accept", "luck accept"];
  expect([...mishaps, ...deeds, ...tests].filter((name) => !seen.has(name))).toEqual([]);
});
