import { expect, test } from "vitest";
import { fitsAmong } from "../../../../src/rules/deadlands/core/arms.ts";
import { BOOK_NUMBERS } from "../../../../src/rules/deadlands/core/table-numbers.ts";
import { AVERAGE_TRAIT, TRAITS } from "../../../../src/rules/deadlands/core/traits.ts";
import { termsFor } from "../../../../src/rules/deadlands/heroes/prices.ts";
import { barToPerk, heldOnceAs, isPerk, translatedEntry } from "../../../../src/rules/deadlands/heroes/wares.ts";
import { keyed } from "../../../../src/rules/shared/basics.ts";
import { namesOf, translatedFrom } from "../../../../src/rules/shared/names.ts";
import { catalog } from "../../../packs/items.ts";

const traits = keyed(TRAITS, () => AVERAGE_TRAIT);
const called = (name: string, item) => ({ ...item, ...translatedFrom(item.name, name) });
const typed = (name: string, system = {}, type = "edge") => ({ name, type, system });
const bar = (item, ...held) => barToPerk(item, held, traits)?.refused;

test.each([undefined, {}, { babele: null }, { babele: { originalName: 7 } }, { babele: { originalName: "" } }])(
  "an item with the flags %j has one name",
  (flags) => expect(namesOf({ name: "Sand", flags })).toEqual(["Sand"]),
);

test("each pair of our Edges and Hindrances is allowed or barred alike, whichever of the two is translated", () => {
  const perks = Object.values(catalog).filter(isPerk);
  const abroad = perks.map((perk, index) => called(`第${index}`, perk));
  const verdicts = (wanted, held) => wanted.flatMap((item) => held.map((other) => bar(item, other)));
  const english = verdicts(perks, perks);
  expect(new Set(english)).toEqual(new Set([undefined, "perkHeld", "perkExcluded", "perkNeeds"]));
  expect(verdicts(abroad, abroad)).toEqual(english);
  expect(verdicts(abroad, perks)).toEqual(english);
  expect(verdicts(perks, abroad)).toEqual(english);
});

test.each(["Lame", "Boiteux"])("a Marshal may type %s for a translated Hindrance", (entry) => {
  const lame = called("Boiteux (béquilles)", typed("Lame (crutches)", {}, "hindrance"));
  expect(bar(typed("Dancer", { excludes: entry }), lame)).toBe("perkExcluded");
  expect(bar(typed("Cane Fighter", { needs: entry }), lame)).toBeUndefined();
  expect(bar(typed("Cane Fighter", { needs: entry }))).toBe("perkNeeds");
  expect(translatedEntry(entry, { lame })).toBe("Boiteux");
});

test("an item is held once under either name", () => {
  const likenesses = ["Brawny", "Costaud"].flatMap((name) => heldOnceAs(typed(name)));
  expect(heldOnceAs(called("Costaud", typed("Brawny"))).sort()).toEqual(likenesses);
});

test.each(["hex", "harrowedPower"])("Bounty does not buy a %s again in translation", (type) => {
  const power = typed("Cold Hand", {}, type);
  const edge = typed("Magie", { background: "huckster" });
  const buy = (...held) =>
    termsFor(
      { items: [edge, ...held], harrowed: { risen: true } },
      { buy: "power", item: called("Main froide", power) },
      BOOK_NUMBERS,
    );
  expect(buy()).toMatchObject({ kind: "power" });
  expect(buy(power)).toMatchObject({ refused: "perkHeld" });
});

test("a box that names a gun fits its translation, and no other", () => {
  const guns = [translatedFrom("Derringer", "Pistolet, de poche"), translatedFrom("Colt Navy", "Colt de marine")];
  expect(fitsAmong("bow; derringer", guns)).toBe("bow; derringer,pistoletdepoche");
});
