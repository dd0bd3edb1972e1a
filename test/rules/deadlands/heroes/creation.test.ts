import { describe, expect, test } from "vitest";
import { figure } from "../../../../src/rules/deadlands/core/character.ts";
import { PRESETS } from "../../../../src/rules/deadlands/core/ruleset.ts";
import { BOOK_NUMBERS } from "../../../../src/rules/deadlands/core/table-numbers.ts";
import { dealTraitCards, readDealtCard, traitFrom } from "../../../../src/rules/deadlands/core/trait-cards.ts";
import { formatTrait } from "../../../../src/rules/deadlands/core/traits.ts";
import { budgetOf, faultsOf, powerShortfalls } from "../../../../src/rules/deadlands/heroes/budget.ts";
import { placeCard, setAptitude, stepPick } from "../../../../src/rules/deadlands/heroes/choices.ts";
import {
  CONCEPT_IDS,
  EXTRA_CONCEPTS,
  randomDraft,
  suggestAptitudes,
  suggestSeats,
} from "../../../../src/rules/deadlands/heroes/concepts.ts";
import { aptitudesOf, draftOf, itemsOf, SEATS, traitsOf } from "../../../../src/rules/deadlands/heroes/draft.ts";
import { catalog } from "../../../packs/items.ts";
import { recordFrom } from "../../../support/characters.ts";
import { seeded } from "../../../support/dice.ts";
import { MARSHAL, playerOf, refusalOf, TestTable } from "../../../support/table.ts";

const dice = (card: string, suit?: string) => formatTrait(traitFrom(readDealtCard(card, suit)));

/** A draft with these cards on the Traits in their order, and then on the discards. Any left out are sixes. */
function seated(cards: Record<string, string> = {}) {
  const spare = "3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S".split(" ");
  const seats = Object.fromEntries(SEATS.map((seat, index) => [seat, cards[seat] ?? spare[index]]));
  return { ...draftOf(Object.values(seats).map((card) => ({ card }))), seats };
}

const taking = (draft, ...names: string[]) =>
  names.reduce((now, name) => stepPick(now, name, 1, catalog, BOOK_NUMBERS), draft);
const learning = (draft, levels: Record<string, number>) =>
  Object.entries(levels).reduce((now, [key, level]) => setAptitude(now, key, { level }, catalog, BOOK_NUMBERS), draft);
const figuresOf = (draft) => figure({ ...recordFrom("hero", {}), traits: traitsOf(draft) }, [], PRESETS.classic);
const pointsLeft = (draft) => budgetOf(draft, catalog, BOOK_NUMBERS).pointsLeft;

describe("the card table", () => {
  const RANKS = { 4: "2", 6: "3 4 5 6 7 8", 8: "9 10 J", 10: "Q K", 12: "A" };
  const SUITS = Object.entries({ C: 1, D: 2, H: 3, S: 4 });
  const CARDS = Object.entries(RANKS).flatMap(([sides, ranks]) =>
    ranks.split(" ").flatMap((rank) => SUITS.map(([suit, level]) => [rank + suit, level, sides])),
  );

  test.each(CARDS)("%s is %id%s, and gives a joker that level", (card, level, sides) => {
    expect([dice(card), dice("RJ", card), dice("BJ", card)]).toEqual([
      `${level}d${sides}`,
      `${level}d12`,
      `${level}d12`,
    ]);
  });

  test.each(["RJ", "BJ"])("%s on either joker is level 5, and alone asks for a suit", (joker) => {
    expect([dice(joker, "RJ"), dice(joker, "BJ")]).toEqual(["5d12", "5d12"]);
    expect(readDealtCard(joker).refused).toBe("jokerNeedsSuit");
  });

  test("the guide's examples", () => {
    expect([dice("9S"), dice("3C")]).toEqual(["4d8", "1d6"]);
    const figures = figuresOf(seated({ nimbleness: "QC", vigor: "9C", spirit: "KC" }));
    expect(figures).toMatchObject({ pace: 10, wind: { max: 18 }, size: 6, grit: 0 });
  });

  test.each(["1S", "11H", "", null, 9])("%j is no card", (typed) => {
    expect(readDealtCard(typed).refused).toBe("notPlayingCard");
  });
});

describe("placing cards", () => {
  const hand = () => draftOf(["2S", "RJ", "3C", "4C"].map((card) => ({ card })));

  test.each([
    ["2S", "keepDeuce"],
    ["RJ", "keepJoker"],
    ["AS", "notDealt"],
  ])("%s cannot be discarded", (card, reason) => {
    expect(placeCard(hand(), card, "discard1").refused).toBe(reason);
  });

  test("a swap never moves a deuce to the discards", () => {
    const { seats } = placeCard(seated({ mien: "2S", discard1: "AS" }), "AS", "mien");
    expect([seats.mien, seats.discard1]).toEqual(["AS", ""]);
  });

  test("a deuce left in the hand bars the finish, even with the budget lifted", () => {
    const draft = { ...placeCard(seated({ mien: "2S", discard1: "AS" }), "AS", "mien"), waived: true };
    expect(faultsOf(draft, catalog, BOOK_NUMBERS)).toEqual([expect.objectContaining({ refused: "keepDeuce" })]);
  });

  test.each([
    ["gunslinger", "deftness", "quickness"],
    ["brawler", "nimbleness", "strength"],
    ["huckster", "spirit", "smarts"],
    ["blessed", "spirit", "knowledge"],
    ["madScientist", "knowledge", "smarts"],
    ["scout", "cognition", "smarts"],
  ])("a %s gets the best cards in %s and %s", (concept, first, second) => {
    const { seats } = suggestSeats(seated({ mien: "AC", discard1: "KS", discard2: "2S" }), concept);
    expect([seats[first], seats[second], seats.mien === "AC"]).toEqual(["AC", "KS", false]);
  });
});

describe("the budget", () => {
  test("Jonathan Hyland has 28 points for 28 levels, Wind 12 and Pace 6", () => {
    const start = seated({ cognition: "9C", knowledge: "10C", smarts: "AC" });
    const perks = taking(start, "Yeller", "Clueless", "Habit", "Level-Headed", "Keen", "Purty");
    const draft = learning(perks, { guts: 5, bluff: 5, gamblin: 5, dodge: 5, "shootin:pistol": 4, search: 5 });
    expect(budgetOf(draft, catalog, BOOK_NUMBERS)).toMatchObject({
      aptitudePoints: 28,
      edges: 9,
      hindrances: 9,
      pointsLeft: 0,
    });
    expect(figuresOf(draft)).toMatchObject({ wind: { max: 12 }, pace: 6 });
    expect(setAptitude(draft, "faith", { level: 1 }, catalog, BOOK_NUMBERS)).toMatchObject({ refused: "pointsShort" });
  });

  test("the free levels cost nothing and cannot be sold", () => {
    const levels = Object.entries(aptitudesOf({ ...seated(), tongue: "Spanish" })).map(([key, { level }]) => [
      key,
      level,
    ]);
    expect(Object.fromEntries(levels)).toEqual({
      climbin: 1,
      search: 1,
      sneak: 1,
      "areaKnowledge:homeCounty": 2,
      "language:spanish": 2,
    });
    expect(pointsLeft(seated())).toBe(18);
    expect(learning(seated(), { sneak: 0 }).refused).toBe("freeLevel");
  });

  test("a related concentration costs 3 and shares the level, and an unrelated one stands alone", () => {
    const draft = learning(seated(), {
      "shootin:pistol": 4,
      "shootin:rifle": 1,
      "trade:mining": 2,
      "trade:carpentry": 1,
    });
    expect([aptitudesOf(draft)["shootin:rifle"].level, pointsLeft(draft)]).toEqual([4, 18 - 4 - 3 - 2 - 1]);
  });

  test.each([
    ["startingLevel", (draft) => learning(draft, { guts: 6 })],
    ["hindranceLimit", (draft) => taking(draft, "Yeller", "Scrawny", "Habit")],
    ["cashShort", (draft) => taking(draft, "Horse", "Horse")],
    ["cashShort", (draft) => taking(draft, "Horse", "Poverty")],
    ["perkNeeds", (draft) => taking(draft, "Brawny")],
    ["perkNeeds", (draft) => taking(draft, "Two-Gun Kid")],
    ["perkExcluded", (draft) => taking(draft, "Lame", "Lame (crutches)")],
    ["pointsShort", (draft) => taking(learning(draft, { guts: 5, dodge: 5, bluff: 5 }), "Level-Headed")],
  ])("%s is refused, unless the Marshal has lifted the budget", (reason, choose) => {
    expect(choose(seated()).refused).toBe(reason);
    expect(faultsOf(choose({ ...seated(), waived: true }), catalog, BOOK_NUMBERS)).toEqual([]);
  });

  test("Brawny takes Strength 2d8, and no Big 'Un", () => {
    expect(taking(seated({ strength: "9C" }), "Brawny").refused).toBe("perkNeeds");
    expect(taking(seated({ strength: "9D" }), "Brawny", "Big 'Un (husky)").refused).toBe("perkExcluded");
  });

  test("giving back a Hindrance that was spent bars the finish", () => {
    const spent = learning(taking(seated(), "Yeller"), { guts: 5, dodge: 5, bluff: 5, faith: 5 });
    expect(faultsOf(stepPick(spent, "Yeller", -1, catalog, BOOK_NUMBERS), catalog, BOOK_NUMBERS)[0].refused).toBe(
      "pointsShort",
    );
  });

  test("Veteran, Poverty, Geezer and All Thumbs change it as they claim", () => {
    expect(pointsLeft(taking(seated(), "Veteran o' the Weird West"))).toBe(18 + 15);
    expect(budgetOf(taking(seated(), "Poverty"), catalog, BOOK_NUMBERS).cashLeft).toBe(50);
    expect(pointsLeft(learning(taking(seated(), "All Thumbs"), { tinkerin: 3, guts: 1 }))).toBe(18 + 2 - 6 - 1);
    const geezer = learning(taking(seated(), "Geezer"), { demolition: 4, guts: 1 });
    expect(budgetOf(geezer, catalog, BOOK_NUMBERS)).toMatchObject({ knowledgeLeft: 1, pointsLeft: 18 + 3 - 1 });
    expect(budgetOf(taking(seated(), "Geezer (ancient)"), catalog, BOOK_NUMBERS).knowledgeLeft).toBe(10);
  });

  test("two guns are two items, and two canteens one", () => {
    const draft = taking(seated(), "Colt Army", "Colt Army", "Canteen", "Canteen", "Deck of cards");
    expect(itemsOf(draft, catalog).map(({ system }) => system.quantity)).toEqual([1, 1, 2, 1]);
    expect(budgetOf(draft, catalog, BOOK_NUMBERS).cashLeft).toBe(223.75);
  });
});

test("any deal is twelve different cards, of which every concept makes a legal hero with no point left", () => {
  for (let seed = 1; seed <= 60; seed++) {
    const cards = dealTraitCards(seeded(seed));
    const concept = CONCEPT_IDS[seed % CONCEPT_IDS.length];
    const draft = suggestAptitudes(suggestSeats(draftOf(cards), concept), concept, catalog, BOOK_NUMBERS);
    expect(new Set(cards.map(({ card }) => card)).size).toBe(12);
    expect(cards.filter(({ suitCard }) => suitCard)).toEqual(cards.filter(({ card }) => ["RJ", "BJ"].includes(card)));
    expect([faultsOf(draft, catalog, BOOK_NUMBERS), pointsLeft(draft)], `seed ${seed}`).toEqual([[], 0]);
  }
});

test("a random extra is legal, and has an Edge, a Hindrance, gear and a weapon that they can use", () => {
  for (let seed = 1; seed <= 30; seed++) {
    const draft = randomDraft(EXTRA_CONCEPTS[seed % 3], catalog, BOOK_NUMBERS, seeded(seed));
    const items = itemsOf(draft, catalog);
    expect(faultsOf(draft, catalog, BOOK_NUMBERS)).toEqual([]);
    expect(new Set(items.map(({ type }) => type))).toEqual(new Set(["edge", "hindrance", "weapon", "gear"]));
    for (const { system } of items.filter(({ type }) => type === "weapon"))
      expect(aptitudesOf(draft)).toHaveProperty([system.aptitude]);
  }
});

test.each([
  ["Huckster", { hexslingin: 2 }, 0, ["huckster"]],
  ["Huckster", { hexslingin: 2 }, 1, ["huckster"]],
  ["Huckster", { hexslingin: 2 }, 2, []],
  ["Blessed", {}, 0, ["blessed"]],
  ["Mad Scientist", {}, 0, ["madScientist"]],
])("a %s with %j and %i hexes is short of powers for %j", (background, levels, count, short) => {
  const hexes = Object.fromEntries(["a", "b"].map((name) => [name, { name, type: "hex", system: {} }]));
  const draft = learning(taking(seated(), `Arcane Background: ${background}`), levels);
  draft.picks.push(...["a", "b"].slice(0, count).map((source) => ({ source, count: 1 })));
  expect(powerShortfalls(draft, { ...catalog, ...hexes }).map((each) => each.background)).toEqual(short);
});

describe("at the table", () => {
  const DEAL = { event: "deal", actor: "doc" };
  const FINISH = { event: "finish", actor: "doc", catalog, stem: "abcdefghijkl", occupation: "Scout" };

  test("only the Marshal can allow a new deal", async () => {
    const table = new TestTable().hero("doc").hero("kate").extra("bandit");
    const { cards } = (await table.open("career", DEAL)).state;
    expect(await refusalOf(table.open("career", DEAL))).toBe("dealtAlready");
    expect(await refusalOf(table.open("career", { ...DEAL, again: true }))).toBe("marshalOnly");
    expect(await refusalOf(table.open("career", { ...DEAL, actor: "kate" }, [], { by: playerOf("doc") }))).toBe(
      "notOwner",
    );
    expect(await refusalOf(table.open("career", { ...DEAL, actor: "bandit" }))).toBe("heroesOnly");
    expect(table.documents.record("doc").draft.cards).toEqual(cards);
    await table.open("career", { ...DEAL, again: true }, [], { by: MARSHAL });
    expect(table.documents.record("doc").draft.cards).not.toEqual(cards);
  });

  test("finishing writes the hero once, and the Marshal can undo it", async () => {
    const draft = learning(taking(seated({ spirit: "KH" }), "Brave", "Hat"), { guts: 2 });
    const table = new TestTable().hero("doc", { draft });
    const card = await table.open("career", FINISH);
    expect(table.documents.record("doc")).toMatchObject({
      ...{ cash: 245, occupation: "Scout", traits: { spirit: { level: 3, sides: 10 } } },
      aptitudes: { guts: { level: 2 }, sneak: { level: 1 } },
    });
    expect(table.documents.owned("doc").map(({ name }) => name)).toEqual(["Brave", "Hat"]);
    expect(await refusalOf(table.open("career", FINISH))).toBe("finishedAlready");
    await card.undo();
    expect([table.documents.owned("doc"), table.documents.record("doc").draft]).toEqual([[], draft]);
  });

  test("the card of a finished hero shows Traits as their Hindrances leave them", async () => {
    const table = new TestTable().hero("doc", { draft: taking(seated({ vigor: "KH" }), "Geezer") });
    expect(formatTrait((await table.open("career", FINISH)).state.traits.vigor)).toBe("3d8");
  });

  test("an Edge that was dropped on the sheet gives way to the one that was picked", async () => {
    const table = new TestTable().hero("doc", { draft: taking(seated(), "Sand", "Sand") });
    table.documents.actors.get("doc").owned = [{ ...catalog.Sand, _id: "dropped" }];
    await table.open("career", FINISH);
    expect(table.documents.owned("doc").map(({ name, system }) => [name, system.points])).toEqual([["Sand", 2]]);
  });

  test("a draft that is over its budget cannot be finished", async () => {
    const table = new TestTable().hero("doc", { draft: { ...seated(), picks: [{ source: "Gatling gun", count: 1 }] } });
    expect(await refusalOf(table.open("career", FINISH))).toBe("cashShort");
  });
});
