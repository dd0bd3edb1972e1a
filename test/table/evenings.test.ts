import { expect, test } from "vitest";
import { BANK } from "../../src/rules/deadlands/core/world.ts";
import type { TestCard } from "../support/card.ts";
import { seeded } from "../support/dice.ts";
import { MARSHAL, playerOf, refusalOf, TestTable } from "../support/table.ts";
import { ChipLedger, HELD, type Move, UPSETS } from "./ledgers.ts";

const HEROES = ["doc", "kate", "wyatt"];
const MOVES = 300;

async function playEvening(seed: number): Promise<Set<string>> {
  const table = new TestTable(seed % 2 ? "classic" : "troubleshooters", seed).extra("bandit");
  for (const id of HEROES)
    table.hero(id, { aptitudes: { guts: 2 }, size: 6, traits: { vigor: "2d12", spirit: "2d12" } });
  const random = seeded(seed * 7919);
  const pick = <T>(list: readonly T[]): T => list[Math.floor(random() * list.length)];
  const ledger = new ChipLedger(HEROES);
  // A small pot, so that it runs dry.
  ledger.piles.pot = { white: 14, red: 8, blue: 5, legend: 3, black: 2 };
  Object.assign(table.documents.bank.supply, ledger.piles.pot);

  const seen = new Set<string>();
  const cards: { card: TestCard; purse: string; steps: Move[][] }[] = [];
  let luck = 0;
  table.documents.luck = () => luck;
  const open = async (opening: Promise<TestCard>, purse: string, moves: () => Move[] = () => []) => {
    const refusal = await refusalOf(opening);
    if (refusal) seen.add(refusal);
    else cards.push({ card: await opening, purse, steps: [moves()] });
  };

  async function press({ card, purse, steps }: (typeof cards)[number]): Promise<void> {
    const { type } = card.stored;
    const isRoll = type === "roll" || type === "guts" || card.state.phase === "vigor";
    const action = pick([...card.buttons().filter((button) => button !== "medicine"), pick(HELD)]);
    const refusal = await refusalOf(card.press(action, "random"));
    seen.add(refusal ?? `${type} ${action}`);
    if (refusal) return;
    const moves: Move[] = [];
    if (action !== "accept") moves.push(ledger.spend(purse, action === "reroll" ? "legend" : action));
    if (action === "red" && purse !== BANK && isRoll) moves.push(...ledger.draw(BANK, luck));
    const hand = ledger.piles[purse];
    while (type === "cashOut" && action === "accept" && HELD.reduce((all, color) => all + hand[color], 0) > 10) {
      moves.push(ledger.spend(purse, HELD.find((color) => hand[color] > 0) ?? ""));
    }
    steps.push(moves);
  }

  /** Every chip goes back to where it came from, but for a draw of the Marshal's that is spent already. */
  async function dismiss({ card, steps }: (typeof cards)[number]): Promise<void> {
    const refusal = await refusalOf(card.dismiss());
    seen.add(refusal ?? "dismiss");
    if (refusal) return;
    const back: Move[] = [];
    for (const [from, to, color] of steps.flat().toReversed()) {
      if (to !== BANK || ledger.piles[BANK][color] > 0) back.push(ledger.move(to, from, color));
    }
    steps.push(back);
  }

  function clearLog(ids?: string[]): void {
    if (table.client.clearLog(ids).length > 0) seen.add("kept");
    cards.splice(0, cards.length, ...cards.filter(({ card }) => table.documents.cards.has(card.id)));
  }

  async function undo({ card, steps }: (typeof cards)[number]): Promise<void> {
    const refusal = await refusalOf(card.undo());
    seen.add(refusal ?? "undo");
    if (!refusal) for (const [from, to, color] of steps.pop() ?? []) ledger.move(to, from, color);
  }

  for (let move = 0; move < MOVES; move++) {
    luck = random();
    const [hero, actor, color] = [pick(HEROES), pick([...HEROES, "bandit"]), pick(HELD)];
    const purse = actor === "bandit" ? BANK : actor;
    const chip = { actor: hero, color };
    const spend = () => [ledger.spend(hero, color)];
    const recent = pick(cards.slice(-4));
    const pressing = () => recent && press(recent);
    const give = () =>
      open(table.deed({ deed: "giveChip", ...chip }), hero, () => [
        ledger.move(color === "legend" ? "box" : "pot", hero, color),
      ]);
    await pick([
      ...Array(8).fill(pressing),
      ...Array(2).fill(give),
      () => recent && undo(recent),
      () => recent && dismiss(recent),
      () => (random() < 0.1 ? clearLog() : recent && clearLog([pick(cards).card.id])),
      // Ending the encounter would take defaults that this ledger does not follow.
      () => random() < 0.3 && pick(Object.values(UPSETS).slice(1))(table),
      () => cards.length > 0 && undo(pick(cards)),
      () => open(table.open("roll", { actor, request: { what: "vigor" } }, "random"), purse),
      () => open(table.open("guts", { actor, mode: "open", horror: { tn: 9 } }, "random"), purse),
      () => open(table.open("wound", { actor, amount: 14, location: "leftArm" }, "random"), purse),
      () => open(table.open("cashOut", { actor: hero }, [], { by: MARSHAL }), hero),
      () => open(table.deed({ deed: pick(["cashChip", "mendWind"] as const), ...chip }, playerOf(hero)), hero, spend),
      () => open(table.deed({ deed: "takeChip", ...chip }), hero, spend),
      () => {
        for (const id of HEROES) Object.assign(table.documents.record(id), { slain: false, conditions: [] });
        for (const id of HEROES) table.documents.record(id).wounds.guts = 0;
        return open(table.deed({ deed: "startSession", actors: HEROES }), BANK, () =>
          [1, 2, 3].flatMap(() => [...HEROES, BANK].flatMap((holder) => ledger.draw(holder, luck))),
        );
      },
    ])();

    const world = table.documents.world();
    const hands = [...HEROES, BANK].map((holder) => [holder, { ...world.hand(holder), black: 0 }]);
    const { box: _, ...inPlay } = ledger.piles;
    expect({ seed, move, pot: world.pot(), ...Object.fromEntries(hands) }).toEqual({ seed, move, ...inPlay });
    expect(Math.min(...Object.values(inPlay).flatMap(Object.values))).toBeGreaterThanOrEqual(0);
  }
  return seen;
}

test("over long random evenings every hand and the pot match a ledger, and none goes negative", async () => {
  const seen: string[] = [];
  for (let seed = 1; seed <= 16; seed++) seen.push(...(await playEvening(seed)));
  const spends = ["roll", "guts", "wound"].flatMap((type) => [...HELD, "reroll"].map((chip) => `${type} ${chip}`));
  expect(seen).toEqual(
    expect.arrayContaining([
      ...spends,
      "cashOut accept",
      "undo",
      "dismiss",
      "kept",
      "closed",
      "changedSince",
      "potEmpty",
      "noChip",
    ]),
  );
});
