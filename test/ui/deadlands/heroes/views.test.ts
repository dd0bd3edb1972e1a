import { describe, expect, it } from "vitest";
import { t } from "../../../../src/foundry/shared/text.ts";
import { BACKGROUNDS, POWER_TYPE } from "../../../../src/rules/deadlands/arcane/powers.ts";
import { unharrowed } from "../../../../src/rules/deadlands/core/harrowing.ts";
import { CONCEPT_IDS } from "../../../../src/rules/deadlands/heroes/concepts.ts";
import { draftOf } from "../../../../src/rules/deadlands/heroes/draft.ts";
import { DECK } from "../../../../src/rules/shared/playing-cards.ts";
import { ADVANCEMENT } from "../../../../src/ui/deadlands/heroes/advancement-views.ts";
import { CREATION } from "../../../../src/ui/deadlands/heroes/creation-views.ts";
import { openPageView } from "../../../../src/ui/deadlands/heroes/pages.ts";
import { printView } from "../../../../src/ui/deadlands/heroes/print-view.ts";
import { TestTable } from "../../../support/table.ts";
import { useWords } from "../../../support/templates.ts";
import { draw, valuesOf, words } from "../../pages.ts";
import { about, ITEM_TYPES, item, subjectAt } from "../subjects.ts";

useWords();

const catalog = Object.fromEntries([
  ...ITEM_TYPES.map((type) => [type, item(type)]),
  ...BACKGROUNDS.map((background) => [background, { ...item("edge", { background }), name: `Gift: ${background}` }]),
]);
const risen = { ...unharrowed(), risen: true };

function open(pageSet, brief, notes = {}, items = []) {
  const world = new TestTable().hero("doc", brief).documents.world();
  const record = { ...world.storedHero("doc"), items };
  const desk = {
    name: "Doc",
    record,
    catalog,
    rules: world.rules,
    numbers: world.numbers,
    about,
    notes: new Map(Object.entries(notes)),
  };
  const { template, page, frame } = openPageView(pageSet, desk);
  return draw(`deadlands/heroes/${pageSet.folder}/frame`, {
    ...frame,
    page: draw(template, page),
    problem: "",
    marshal: true,
  });
}

describe("making a hero", () => {
  const dealt = draftOf(DECK.slice(0, 12).map((card) => ({ card })));
  const creation = (step, more = {}, notes = {}) => open(CREATION, { draft: { ...dealt, step, ...more } }, notes);

  it.each([
    ["", "data-card", DECK.slice(0, 12)],
    ["cards", "data-concept", CONCEPT_IDS],
    ["aptitudes", "data-key", ["guts", "shootin:pistol"]],
    ["perks", "data-source", ["hindrance", "edge"]],
    ["gear", "data-source", ["weapon", "armor", "gear"]],
    ["review", "data-do", ["finish"]],
  ])("offers at the step %j its %s", (step, attribute, offered) => {
    const html = creation(step, { concept: CONCEPT_IDS[0] });
    expect(valuesOf(attribute, html)).toEqual(expect.arrayContaining([...offered]));
    expect(valuesOf("data-page", html)).not.toContain("powers");
  });

  it.each(BACKGROUNDS)("offers a %s their own powers, and reminds them to choose", (background) => {
    const picks = [{ source: background, count: 2, points: 2 }];
    expect(valuesOf("data-source", creation("powers", { picks }))).toEqual([POWER_TYPE[background]]);
    expect(words(creation("review", { picks }))).toContain(t("Creation.Short.choose"));
  });

  it("searches the descriptions too", () => {
    expect(valuesOf("data-source", creation("gear", {}, { gear: "about armor" }))).toEqual(["armor"]);
  });
});

describe("spending Bounty", () => {
  const held = ["huckster", "hindrance", "harrowedPower"].map((_id) => ({ ...catalog[_id], name: `Own ${_id}`, _id }));

  it.each([
    ["aptitudes", ["aptitude"]],
    ["traits", ["traitLevel", "dieType"]],
    ["perks", ["buyOff", "edge"]],
    ["arcane", ["power"]],
    ["harrowed", ["powerLevel", "power"]],
  ])("prices on the page %s each %j", (page, orders) => {
    expect(valuesOf("data-buy", open(ADVANCEMENT, { harrowed: risen }, { page }, held))).toEqual(orders);
  });

  it("bars what a hero cannot pay for, unless the Marshal lets it through", () => {
    expect(open(ADVANCEMENT, {}, { page: "traits" })).toContain("fg-offer--barred");
    expect(open(ADVANCEMENT, {}, { page: "traits", override: "" })).not.toContain("fg-offer--barred");
  });

  it("lists every kind of purchase, newest first", () => {
    const kinds = ["aptitude", "concentration", "traitLevel", "dieType", "edge", "buyOff", "power"];
    const paid = { at: 0, what: "", name: "Thing", from: "", to: "", price: 2, paid: 1, before: {}, after: {} };
    const purchases = kinds.map((kind) => ({ ...paid, id: kind, kind }));
    expect(valuesOf("data-purchase", open(ADVANCEMENT, { purchases }, { page: "history" }))).toEqual(
      kinds.toReversed(),
    );
  });
});

it.each(["hero", "creature"])("prints a %s with an item of every type", (kind) => {
  const table = new TestTable()[kind]("doc", { harrowed: risen, age: 40, wounds: { head: 2 } });
  const view = printView(
    subjectAt(
      table,
      ITEM_TYPES.map((type) => item(type)),
    ),
    ["Wanted."],
  );
  const text = words(draw("deadlands/heroes/print", view));
  for (const type of ITEM_TYPES) expect(text).toContain(`My ${type}`);
  expect(text).toContain("Wanted.");
  expect(text.includes(t("Print.chips"))).toBe(kind === "hero");
});
