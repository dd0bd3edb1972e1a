import { describe, expect, it } from "vitest";
import { backgroundsFrom } from "../../src/rules/deadlands/arcane/arcana.ts";
import { BACKGROUNDS, flawIn, POWER_TYPE } from "../../src/rules/deadlands/arcane/powers.ts";
import { BOOK_NUMBERS } from "../../src/rules/deadlands/core/table-numbers.ts";
import { dealTraitCards } from "../../src/rules/deadlands/core/trait-cards.ts";
import { excessesOf } from "../../src/rules/deadlands/heroes/budget.ts";
import { stepPick } from "../../src/rules/deadlands/heroes/choices.ts";
import { suggestAptitudes, suggestSeats } from "../../src/rules/deadlands/heroes/concepts.ts";
import { draftOf, itemsOf } from "../../src/rules/deadlands/heroes/draft.ts";
import { readPack } from "../../tools/build/packs/index.ts";
import { seeded } from "../support/dice.ts";
import { context } from "./context.ts";
import { heroes } from "./starters.ts";

const read = (name) =>
  readPack(
    context.manifest.packs.find((pack) => pack.name === name),
    context,
  );
const [powers, edges] = [await read("powers"), await read("edges")];
const catalog = Object.fromEntries([...powers, ...edges].map((item) => [item.name, item]));
const asPower = ({ name, type, system }) => ({ ...system, name, type });

describe.each(BACKGROUNDS)("the %s", (background) => {
  const own = powers.filter(({ type }) => type === POWER_TYPE[background]);

  it("has at least six example powers, complete at every stage", () => {
    expect(own.length).toBeGreaterThanOrEqual(6);
    for (const power of own.map(asPower)) {
      expect(flawIn(power), power.name).toBeUndefined();
      expect(flawIn({ ...power, stage: "built", reliability: 10 }), power.name).toBeUndefined();
    }
  });

  it("has a ready-made hero who holds four of them", () => {
    const [hero, ...others] = heroes.filter(({ items }) => backgroundsFrom(items).includes(background));
    expect(others).toEqual([]);
    expect(own.filter(({ name }) => hero.items.some((held) => held.name === name))).toHaveLength(4);
  });

  it("can be made from its concept, with the Edge and then powers", () => {
    const seated = suggestSeats(draftOf(dealTraitCards(seeded(3))), background);
    expect(stepPick(seated, own[0].name, 1, catalog, BOOK_NUMBERS)).toMatchObject({ refused: "powersNeedEdge" });
    const draft = stepPick(
      suggestAptitudes(seated, background, catalog, BOOK_NUMBERS),
      own[0].name,
      1,
      catalog,
      BOOK_NUMBERS,
    );
    expect(backgroundsFrom(itemsOf(draft, catalog))).toEqual([background]);
    expect(excessesOf(draft, catalog, BOOK_NUMBERS)).toEqual([]);
    expect(stepPick(draft, own[0].name, 1, catalog, BOOK_NUMBERS)).toMatchObject({ refused: "perkHeld" });
  });
});

it("allows a new huckster one hex for each level of hexslingin'", () => {
  const draft = {
    ...suggestSeats(draftOf(dealTraitCards(seeded(3))), "huckster"),
    aptitudes: [{ key: "hexslingin", level: 1, trait: null, name: "" }],
    picks: ["Arcane Background: Huckster", "Second Deal"].map((source) => ({ source, count: 3 })),
  };
  expect(stepPick(draft, "Marked Door", 1, catalog, BOOK_NUMBERS)).toMatchObject({
    refused: "powerLimit.huckster",
    details: { max: 1 },
  });
});
