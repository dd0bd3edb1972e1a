import fc from "fast-check";
import { expect, test } from "vitest";
import lang from "../../lang/en.json";
import { happeningsFrom } from "../../src/rules/deadlands/core/happening.ts";
import { readTrait } from "../../src/rules/deadlands/core/traits.ts";
import { firstFlaw } from "../../src/rules/deadlands/happenings/flaws.ts";
import { holderOf } from "../../src/rules/deadlands/happenings/items.ts";
import { missingWeapon } from "../../src/rules/deadlands/happenings/riders.ts";
import { isRefusal } from "../../src/rules/shared/refusal.ts";
import { chorss, duluxAptitude, duluxOz, rhombusWeasel } from "./exports.ts";
import { dice, fixture, levels, planned, results } from "./reading.ts";

const RUNS = { seed: 1876, numRuns: 1000 };

function wording(root: object, key: string): unknown {
  return key.split(".").reduce<unknown>((group, part) => (group as Record<string, unknown>)?.[part], root);
}

/** Any input gives refusals that have wording, or actors whose every number a sheet can hold. */
function expectSound(given: string | object): void {
  const found = results(given);
  expect(found.length).toBeGreaterThan(0);
  for (const result of found) {
    if (isRefusal(result)) {
      expect(wording(lang.FG.Refusal, result.refused)).toBeTypeOf("string");
      continue;
    }
    expect(Object.values(dice(result)).map(readTrait).filter(isRefusal)).toEqual([]);
    expect(Object.values(levels(result)).filter((n) => !Number.isInteger(n) || n < 1 || n > 50)).toEqual([]);
    expect(Object.values(result.numbers).filter((n) => !Number.isFinite(n))).toEqual([]);
    const { data, notices } = planned(result);
    expect([data, ...data.items].filter(({ name }) => !name.trim())).toEqual([]);
    expect(notices.filter(({ say }) => typeof wording(lang.FG.Import.Notice, say) !== "string")).toEqual([]);
    const weapons = data.items.filter(({ type }) => type === "weapon");
    for (const { type, system } of data.items) {
      const happenings = happeningsFrom(system.happenings);
      expect(firstFlaw(happenings, holderOf(type, system)) ?? missingWeapon(happenings, weapons)).toBeUndefined();
    }
  }
}

test("mangled stat blocks never crash the reader", () => {
  const pieces = ["compact", "long", "huckster", "abilities", "powers"].map((name) => fixture(name).split(/\b/));
  const scraps = fc.oneof(
    fc.constantFrom(...pieces.flat(), "(", ")", "-\n", "NA", "constructor", "9".repeat(400), "Agility d6"),
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.array(scraps, { maxLength: 5 })), { maxLength: 12 });
  fc.assert(
    fc.property(fc.constantFrom(...pieces), edits, (original, changes) => {
      const text = [...original];
      for (const [at, count, added] of changes) text.splice(at % (text.length + 1), count, ...added);
      expectSound(text.join(""));
    }),
    RUNS,
  );
});

/** Every place in an export where a value can be swapped. */
function slotsIn(value: unknown): [Record<string, unknown>, string][] {
  if (typeof value !== "object" || value === null) return [];
  const holder = value as Record<string, unknown>;
  return Object.keys(holder).flatMap((key) => [[holder, key] as [typeof holder, string], ...slotsIn(holder[key])]);
}

test("mangled exports never crash the readers", () => {
  const system = { damage: "3d6", cost: 2, level: 2, max: 6, amount: 1, arcaneFlavour: "shaman", description: "x" };
  const items = "edge hex gun melee firearm chip spellLike".split(" ").map((type) => ({ name: "Red", type, system }));
  const samples = [
    chorss({ faith: { level: 2 }, harrowed: { isHarrowed: true, harrowedPowers: [{ name: "Claws" }] } }, { items }),
    duluxOz({ Arts: duluxAptitude("Mien", { bountyRanks: 2, concentrations: ["Song"] }), careerBounty: 9 }, { items }),
    rhombusWeasel({ armour: { guts: 1 } }, { items }, { mien: { skills: { chi: { name: "Chi", level: 1 } } } }),
  ];
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(1e9, -1, 2.5, "", " ", "constructor"));
  fc.assert(
    fc.property(
      fc.constantFrom(...samples),
      fc.array(fc.tuple(fc.nat(), junk), { minLength: 4 }),
      (sample, changes) => {
        const actor = JSON.parse(JSON.stringify(sample));
        const slots = slotsIn(actor);
        for (const [at, value] of changes) {
          const [holder = {}, key = ""] = slots[at % slots.length] ?? [];
          holder[key] = value;
        }
        expectSound(actor);
      },
    ),
    RUNS,
  );
});

test("an export that is nested without end is cut off and reported", () => {
  const deep = `${'{"a":'.repeat(20_000)}1${"}".repeat(20_000)}`;
  const text = JSON.stringify(chorss({ deep: "here" })).replace('"here"', deep);
  expect(results(text)).toMatchObject([{ notices: [{ say: "field" }] }]);
});
