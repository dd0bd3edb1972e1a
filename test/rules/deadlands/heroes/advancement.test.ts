import { expect, test } from "vitest";
import { alteredTraits } from "../../../../src/rules/deadlands/core/modifiers.ts";
import { formatTrait } from "../../../../src/rules/deadlands/core/traits.ts";
import { catalog, modifiersOf } from "../../../packs/items.ts";
import { MARSHAL, refusalOf, TestTable } from "../../../support/table.ts";

/** Doc with 100 Bounty. Each item's id is its name. */
function career(brief = {}, ...names: string[]) {
  const table = new TestTable().hero("doc", { bounty: 100, ...brief });
  table.documents.actors.get("doc").owned = names.map((name) => ({ ...catalog[name], _id: name }));
  const doc = () => table.documents.record("doc");
  const send = (spec, by?: string) => table.open("career", { actor: "doc", ...spec }, [], { by });
  return {
    doc,
    items: () => table.documents.owned("doc").map(({ name, system }) => `${name} ${system.points}`),
    buy: (order, more = {}, by?: string) =>
      send({ event: "buy", order, id: `p${doc().purchases.length}`, at: 0, ...more }, by),
    refund: (index: number) => send({ event: "refund", id: `p${index}` }),
  };
}

const aptitude = (what: string) => ({ buy: "aptitude", what });
const edge = (name: string) => ({ buy: "edge", item: catalog[name] });

test.each([
  [0, 1],
  [2, 3],
  [4, 5],
  [5, 12],
  [6, 14],
])("an Aptitude at %i rises for %i", async (guts, price) => {
  const { buy, doc } = career({ aptitudes: { guts } });
  await buy(aptitude("guts"));
  expect([doc().aptitudes.guts.level, doc().bounty]).toEqual([guts + 1, 100 - price]);
});

test.each([
  ["4d8", "traitLevel", "5d8", 10],
  ["4d8", "dieType", "4d10", 30],
  ["2d12", "dieType", "2d12+2", 42],
  ["2d12+2", "dieType", "2d12+4", 48],
])("%s buys a %s, to %s for %i, and a refund puts it back", async (vigor, kind, after, price) => {
  const { buy, refund, doc } = career({ traits: { vigor } });
  await buy({ buy: kind, what: "vigor" });
  expect([formatTrait(doc().traits.vigor), doc().bounty]).toEqual([after, 100 - price]);
  await refund(0);
  expect([formatTrait(doc().traits.vigor), doc().bounty]).toEqual([vigor, 100]);
  expect(await refusalOf(refund(0))).toBe("refunded");
});

test("a purchase is undone only while the history is as it left it", async () => {
  const { buy, refund, doc } = career();
  for (const what of ["guts", "search"]) await buy(aptitude(what));
  const last = await buy(aptitude("sneak"));
  const refunded = await refund(0);
  expect(await refusalOf(last.undo())).toBe("changedSince");
  await refunded.undo();
  await last.undo();
  expect(doc().purchases.map(({ what, refunded }) => `${what} ${refunded}`)).toEqual(["guts false", "search false"]);
});

test("a related concentration costs 3, and then both rise for one price", async () => {
  const { buy, refund, doc } = career({ aptitudes: { "shootin:pistol": 4 } });
  await buy(aptitude("shootin:rifle"));
  await buy(aptitude("shootin:pistol"));
  expect([doc().aptitudes["shootin:rifle"].level, doc().bounty]).toEqual([5, 92]);
  expect(await refusalOf(refund(0))).toBe("builtUpon");
  await refund(1);
  await refund(0);
  expect([Object.keys(doc().aptitudes), doc().aptitudes["shootin:pistol"].level, doc().bounty]).toEqual([
    ["shootin:pistol"],
    4,
    100,
  ]);
});

test("an Edge costs three times its points, a rank 3, and buying off a Hindrance twice its points", async () => {
  const { buy, refund, doc, items } = career({}, "Yeller", "Sand");
  await buy(edge("Brave"));
  await buy({ buy: "rank", what: "Sand" });
  await buy({ buy: "buyOff", what: "Yeller" });
  expect([items().sort(), doc().bounty]).toEqual([["Brave 2", "Sand 2"], 100 - 6 - 3 - 10]);
  for (const index of [0, 1, 2]) await refund(index);
  expect([items().sort(), doc().bounty]).toEqual([["Sand 1", "Yeller 5"], 100]);
});

test("a hex, miracle or favor of the hero's own background costs 5, once, and a gizmo is not for sale", async () => {
  const { buy, refund, doc, items } = career({});
  const learn = (type: string) => buy({ buy: "power", item: { name: `A ${type}`, type, system: { points: 0 } } });
  expect(await refusalOf(learn("hex"))).toBe("notLearnable");
  for (const background of ["Huckster", "Mad Scientist"]) await buy(edge(`Arcane Background: ${background}`));
  await learn("hex");
  expect([doc().bounty, items().at(-1)]).toEqual([100 - 2 * 9 - 5, "A hex 0"]);
  const refusals = [await refusalOf(learn("hex")), await refusalOf(learn("favor")), await refusalOf(learn("gizmo"))];
  expect(refusals).toEqual(["perkHeld", "notLearnable", "notLearnable"]);
  await refund(2);
  expect([doc().bounty, items().length]).toEqual([100 - 2 * 9, 2]);
});

test("All Thumbs doubles the price of mechanical Aptitudes", async () => {
  const { buy, doc } = career({ aptitudes: { tinkerin: 2 } }, "All Thumbs");
  await buy(aptitude("tinkerin"));
  expect(doc().bounty).toBe(94);
});

test.each([
  ["bountyShort", { buy: "dieType", what: "vigor" }, {}],
  ["stale", aptitude("guts"), { shown: 7 }],
  ["perkHeld", edge("Brave"), {}],
  ["perkNeeds", edge("Two-Gun Kid"), {}],
  ["priceless", edge("Veteran o' the Weird West"), {}],
  ["notEdge", edge("Yeller"), {}],
  ["dieCapped", { buy: "dieType", what: "strength" }, {}],
  ["unknownAptitude", aptitude("juggling"), {}],
  ["marshalOnly", { buy: "dieType", what: "vigor" }, { override: true }],
])("%s is refused and costs nothing", async (reason, order, more) => {
  const { buy, doc } = career({ bounty: 10, traits: { strength: "2d10" } }, "Brave", "Scrawny");
  expect([await refusalOf(buy(order, more)), doc().bounty, doc().purchases]).toEqual([reason, 10, []]);
});

test("the Marshal can let a purchase through, and a refund returns only what was paid", async () => {
  const { buy, refund, doc } = career({ bounty: 10 });
  await buy({ buy: "dieType", what: "vigor" }, { override: true }, MARSHAL);
  expect([doc().traits.vigor.sides, doc().bounty]).toEqual([8, 0]);
  await refund(0);
  expect(doc().bounty).toBe(10);
});

test.each([
  [edge("Two-Fisted"), "Two-Gun Kid", {}, []],
  [{ buy: "dieType", what: "strength" }, "Brawny", {}, []],
  [{ buy: "buyOff", what: "Big 'Un (husky)" }, "Brawny", { strength: "2d8" }, ["Big 'Un (husky)"]],
])("purchase %# is not refunded while a later Edge needs it", async (order, later, traits, held) => {
  const { buy, refund, doc } = career({ traits }, ...held);
  await buy(order);
  await buy(edge(later));
  expect(await refusalOf(refund(0))).toBe("builtUpon");
  await refund(1);
  await refund(0);
  expect(doc().bounty).toBe(100);
});

test.each([
  ["Huckster", "hex"],
  ["Blessed", "miracle"],
  ["Shaman", "favor"],
])("Arcane Background: %s is not refunded while a %s rests on it", async (background, type) => {
  const { buy, refund, doc } = career();
  await buy(edge(`Arcane Background: ${background}`));
  await buy({ buy: "power", item: { name: "Learned", type, system: {} } });
  expect(await refusalOf(refund(0))).toBe("builtUpon");
  await refund(1);
  await refund(0);
  expect(doc().bounty).toBe(100);
});

test.each([
  ["Scrawny", { buy: "dieType", what: "strength" }, "builtUpon"],
  ["Scrawny", { buy: "traitLevel", what: "strength" }, undefined],
  ["All Thumbs", aptitude("tinkerin"), "builtUpon"],
  ["All Thumbs", aptitude("guts"), undefined],
])("buying off %s and then buying %j leaves the refund %s", async (hindrance, order, refusal) => {
  const { buy, refund } = career({ traits: { strength: "2d10" } }, hindrance);
  await buy({ buy: "buyOff", what: hindrance });
  await buy(order);
  expect(await refusalOf(refund(0))).toBe(refusal);
});

test.each([
  ["Geezer", "3d6", "dieType", { from: "3d4", to: "3d6", price: 18 }],
  ["Geezer", "3d6", "traitLevel", { from: "3d4", to: "4d4", price: 8 }],
  ["Geezer", "3d4", "dieType", { from: "3d4", to: "3d6", price: 18 }],
  ["Geezer (ancient)", "3d12", "dieType", { from: "3d8", to: "3d10", price: 30 }],
])("a %s with Vigor written as %s buys a %s by the figures on the sheet", async (age, vigor, kind, figures) => {
  const { buy, refund, doc } = career({ traits: { vigor } }, age);
  expect((await buy({ buy: kind, what: "vigor" })).state.purchase).toMatchObject(figures);
  expect(formatTrait(alteredTraits(doc().traits, modifiersOf(age)).vigor)).toBe(figures.to);
  await refund(0);
  expect([formatTrait(doc().traits.vigor), doc().bounty]).toEqual([vigor, 100]);
});

test("a die type that fear has since taken is not refunded", async () => {
  const { buy, refund, doc } = career();
  await buy({ buy: "dieType", what: "vigor" });
  doc().traits.vigor.sides = 6;
  expect(await refusalOf(refund(0))).toBe("builtUpon");
});
