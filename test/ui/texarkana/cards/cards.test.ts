import { describe, expect, test } from "vitest";
import { TEST_KINDS } from "../../../../src/rules/texarkana/cardplay/state.ts";
import { SKILL_SUITS } from "../../../../src/rules/texarkana/core/cards.ts";
import { TEXARKANA } from "../../../../src/rules/texarkana/game.ts";
import { stateOf } from "../../../../src/table/card.ts";
import { answerClick, readCard } from "../../../../src/ui/shared/cards/view.ts";
import { TEXARKANA_CARD_PARTIALS, TEXARKANA_CARDS, texarkanaFrame } from "../../../../src/ui/texarkana/cards/cards.ts";
import { tx } from "../../../../src/ui/texarkana/words.ts";
import { playerOf } from "../../../support/table.ts";
import { useWords } from "../../../support/templates.ts";
import { answer, DEALER, score, TexarkanaTable } from "../../../support/texarkana.ts";
import { actionsOf, expectPartialsListed, htmlOf, inputsOf, textOf } from "../../shared/cards/drawing.ts";

useWords("texarkana");

const [BEN, DAISY] = [playerOf("ben"), playerOf("daisy")];

function laid(): TexarkanaTable {
  const ben = { grit: 8, luck: 9, characteristics: ["Folksy"], flaws: ["Greedy"], invocations: ["Hellfire"] };
  const table = new TexarkanaTable()
    .seat("ben", ["8-clubs", "2-skulls", "k-tomes"], ben)
    .ghost("daisy", ["2-clubs", "5-hearts", "8-masks"], { traits: ["Keen"], ratings: { tomes: "A" } })
    .npc("bandit", 2)
    .woe(3);
  table.documents.luck = () => 0;
  return table;
}

function drawn({ documents, client }: TexarkanaTable, { id }: { id: string }, user: string, secret?: object): string {
  const card = documents.cards.get(id);
  const reading = {
    ...readCard(client.tableOf(user), card, user, documents.world()),
    secret,
    seesHand: (character) => user === playerOf(character),
    traitsOf: (character) =>
      (documents.kits.get(character)?.traits ?? []).map((name) => ({ name, when: "", modifier: 1 })),
  };
  const html = htmlOf(texarkanaFrame({ type: card.type, state: stateOf(card) }, reading));
  // A price in Luck is shown even when it is too high, so that the player can see what it would have been.
  const prices = html.includes("fg-tx-price") ? inputsOf(html).map(({ action }) => action) : [];
  const rulings = user === DEALER ? ["undo", "amend", "dismiss", "release"] : [];
  expect([...reading.offered, ...rulings, ...prices]).toEqual(expect.arrayContaining(actionsOf(html)));
  return html;
}

const PLAYS: Record<string, (table: TexarkanaTable) => Promise<unknown>> = {
  async texarkanaTest(table) {
    const spec = { actor: "ben", kind: "fight", grit: 3, horror: true, trumps: ["clubs"], goal: "Throw him out" };
    const brawl = await table.test(spec, { card: "8-clubs", characteristic: "Folksy" });
    await answer(brawl, "daisy", "assist", { card: "2-clubs" });
    await answer(brawl, "daisy", "trait", { card: "8-masks", trait: "Keen" });
    await brawl.press("dealerflip", [], { value: { difficulty: 1, woe: 2 } });
    await answer(brawl, "daisy", "ward", { card: "5-hearts" });
    await answer(await score(brawl, 8, 10), "ben", "will");
    const duel = { actor: "ben", kind: "shootout", opponent: "bandit", damage: 1 };
    await score(await table.test(duel, { card: "2-skulls", flaw: "Greedy" }), 10, 8);
    const blind = await (await table.open("texarkanaTest", { actor: "ben", invocation: "Hellfire" })).press("accept");
    await score(await blind.press("flip", [], { by: BEN }), 1, 9);
  },
  async texarkanaDeed(table) {
    const actor = "ben";
    for (const deed of [
      { deed: "discard", actor, cards: ["2-skulls"] },
      { deed: "replace", actor, cards: ["8-clubs"] },
      { deed: "grant", actor: "daisy", card: "2-clubs", to: actor, suit: "tomes", rating: "A" },
      { deed: "harm", actor, grit: 6 },
      { deed: "treat", actor, grit: 1, injury: 1 },
      { deed: "board" },
      { deed: "burn", actor, cards: ["k-tomes"] },
      { deed: "draw", actor },
      { deed: "flip", actor },
      { deed: "flip" },
      { deed: "reshuffle" },
      { deed: "earn", actor, amount: 3, note: "Wages" },
      { deed: "spend", actor, amount: 1 },
      { deed: "adjust", actor, resource: "luck", by: -2 },
      { deed: "woe", by: 2 },
      { deed: "woe", by: -1 },
      { deed: "harm", actor: "bandit", grit: 2 },
    ])
      await table.deed(deed);
    await table.nextSession();
    await table.sheet("cole").deed({ deed: "deal", actor: "cole" });
  },
  async texarkanaWager(table) {
    for (const action of ["win", "accept"])
      await (await table.open("texarkanaWager", { actor: "ben", amount: 2 }, BEN)).press(action, [], { by: DEALER });
  },
  async texarkanaEnding(table) {
    await answer(await table.open("texarkanaEnding", { earned: ["ben"] }), "ben", "grit");
    await table.deed({ deed: "startSession" });
    await answer(await table.open("texarkanaEnding", { earned: ["ben"] }), "ben", "will");
  },
};

test.each(Object.keys(TEXARKANA.procedures))("a %s card can be drawn for everyone after every write", async (type) => {
  const table = laid();
  let seen = "";
  table.documents.onWrite = (when) => {
    const cards = when === "after" ? [...table.documents.cards.values()] : [];
    for (const card of cards) for (const user of [DEALER, BEN, DAISY]) seen += drawn(table, card, user);
  };
  await PLAYS[type](table);
  expect(seen).toContain(`fg-card--${type}`);
});

test("the partials that the cards use are the ones that are loaded", () => {
  expectPartialsListed(TEXARKANA_CARDS, TEXARKANA_CARD_PARTIALS);
});

describe("a test", () => {
  test.each(TEST_KINDS)("of the kind %s names its kind and each trump", async (kind) => {
    const table = laid();
    for (const suit of SKILL_SUITS) {
      const spec = { actor: "ben", kind, trumps: [suit], ...(kind === "shootout" && { opponent: "bandit" }) };
      const text = textOf(drawn(table, await table.open("texarkanaTest", spec), BEN));
      expect(text).toContain(tx(`Test.Kind.${kind}`));
      expect(text).toContain(`${tx(`Suit.${suit}`)} C`);
    }
  });

  test("shows a hand to its player alone, a ghost's cards to the ghost's, and the secret to the Dealer", async () => {
    const table = laid();
    const card = await table.open("texarkanaTest", { actor: "ben" });
    const cards = (user) => inputsOf(drawn(table, card, user)).filter(({ value }) => value);
    expect(cards(BEN)).toContainEqual({ action: "play", value: "8-clubs" });
    expect([DEALER, DAISY].flatMap(cards)).toEqual([]);
    await answer(card, "ben", "play", { card: "8-clubs" });
    expect(cards(DAISY)).toContainEqual({ action: "assist", as: "daisy", value: "2-clubs" });
    expect([DEALER, BEN].flatMap(cards)).toEqual([]);
    expect(drawn(table, card, DEALER, { difficulty: 4, woe: 0 })).toContain('data-fg-field="difficulty" value="4"');
  });
});

test.each([
  ["texarkanaTest", { action: "play", value: "8-clubs" }, { calling: "flaw:A: B" }, { card: "8-clubs", flaw: "A: B" }],
  [
    "texarkanaTest",
    { action: "trait", as: "a", value: "2-clubs" },
    { "trait-a": "Keen" },
    { card: "2-clubs", trait: "Keen" },
  ],
  ["texarkanaTest", { action: "accept" }, { player: "8", dealer: "", calling: "" }, { player: "8", dealer: "" }],
  ["texarkanaWager", { action: "win" }, { winnings: "4" }, { winnings: "4" }],
  ["texarkanaEnding", { action: "grit", as: "ben" }, {}, undefined],
])("on a %s card, %o sends what is typed for it", async (type, input, fields, value) => {
  const click = { input, field: (name) => fields[name], press: async (pressed) => pressed };
  const sent = await answerClick(TEXARKANA_CARDS, { type, state: {} }, click);
  expect(sent).toStrictEqual(value ? { ...input, value } : input);
});
