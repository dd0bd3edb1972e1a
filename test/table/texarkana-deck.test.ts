import { expect, test } from "vitest";
import { DECK } from "../../src/rules/texarkana/core/cards.ts";
import { deckOf, discardsOf } from "../../src/rules/texarkana/core/deck.ts";
import { UNDO } from "../../src/table/command.ts";
import type { TestCard } from "../support/card.ts";
import { seeded } from "../support/dice.ts";
import { refusalOf } from "../support/table.ts";
import { TexarkanaTable } from "../support/texarkana.ts";

const POSSE = ["ben", "daisy", "doc", "kid"];
const MOVES = 200;

/** Will is counted here as a table would count it, from what each step says it did and never from the deck. */
function recount(will: Record<string, number>, lines): void {
  for (const { say, details, cards } of lines) {
    const { name, count } = details;
    if (say === "dealt" || say === "lingers") will[name] = count;
    if (say === "drew" || say === "overcame") will[name] += 1;
    if (say === "burnedPlayed") will[name] -= 1;
    if (["burn", "discard", "assist", "trait", "ward", "granted"].includes(say)) will[name] -= cards.length;
  }
}

test.each([1, 2, 3, 4, 5, 6])("the deck keeps its 117 cards and Will is the hand, from seed %i", async (seed) => {
  const luck = seeded(seed * 7919);
  const pick = <T>(list: readonly T[]): T => list[Math.floor(luck() * list.length)];
  const table = new TexarkanaTable(seed);
  for (const id of POSSE)
    table.sheet(id, {
      startingWill: pick([4, 8, 10]),
      grit: 10,
      flaws: ["Vain"],
      ratings: { tomes: id === "doc" ? "A" : "C" },
    });
  const opened: TestCard[] = [];
  const will = Object.fromEntries(POSSE.map((id) => [id, 0]));
  const changes = new Map<string, Record<string, number>[]>();
  const done = new Set<string>();

  const move = (actor: string, held: string): [string, () => Promise<TestCard>] => {
    const waiting = opened.filter((card) => !card.done);
    const card = pick(waiting);
    const [player, dealer] = [pick([3, 6, 9]), pick([4, 7])];
    const value = { card: held, player, dealer, difficulty: 0, woe: pick([0, 1]), flaw: pick(["Vain", ""]) };
    const onCard = card && pick(card.buttons());
    const deed = pick([
      "replace",
      "replace",
      "burn",
      "discard",
      "draw",
      "draw",
      "draw",
      "flip",
      "reshuffle",
      "harm",
      "grant",
    ]);
    const more = { cards: [held], card: held, grit: 2, to: pick(POSSE), suit: "tomes", rating: "A" };
    const roll = luck();
    if (onCard && roll < 0.5) {
      const as = onCard === "play" ? card.state.actor : actor;
      return [onCard, () => card.press(onCard, [], { as, value: { ...value, card: pick(table.pc(as).hand) } })];
    }
    if (roll < 0.1 || roll > 0.92)
      return ["test", () => table.open("texarkanaTest", { actor, horror: luck() < 0.5, grit: pick([0, 1]) })];
    if (roll > 0.84 && opened.length > 1) return [UNDO, () => pick(opened.slice(1).slice(-4)).undo()];
    if (roll > 0.8)
      return table.record.session.open
        ? ["end", () => table.open("texarkanaEnding", { earned: [actor] })]
        : ["start", () => table.deed({ deed: "startSession" })];
    return [deed, () => table.deed({ deed, actor, ...more })];
  };

  for (let turn = 0; turn < MOVES; turn++) {
    const actor = pick(POSSE);
    const [name, play] =
      turn === 0 ? ["start", () => table.deed({ deed: "startSession" })] : move(actor, pick(table.pc(actor).hand));
    let card: TestCard;
    const refused = await refusalOf(play().then((played) => (card = played)));
    if (!refused) {
      done.add(name);
      if (!changes.has(card.id)) opened.push(card);
      const history = changes.get(card.id) ?? [];
      changes.set(card.id, history);
      if (name === UNDO) for (const [id, by] of Object.entries(history.pop())) will[id] -= by;
      else {
        const before = { ...will };
        recount(will, card.state.lines.slice(card.stored.steps.at(-2)?.state.lines.length ?? 0));
        history.push(Object.fromEntries(POSSE.map((id) => [id, will[id] - before[id]])));
      }
    }
    const hands = POSSE.map((id) => table.pc(id).hand);
    const everywhere = [...deckOf(table.record), ...discardsOf(table.record, table.documents.world()), ...hands.flat()];
    expect(everywhere.toSorted(), `${turn}: ${name}`).toEqual(DECK.toSorted());
    expect(
      hands.map(({ length }) => length),
      `${turn}: ${name}`,
    ).toEqual(Object.values(will));
    expect(Math.max(...Object.values(will))).toBeLessThanOrEqual(10);
  }
  expect([...done]).toEqual(expect.arrayContaining(["replace", "draw", "play", "accept", "reshuffle", UNDO]));
});
