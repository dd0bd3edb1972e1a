import fc from "fast-check";
import { expect, test } from "vitest";
import { type Imported, isGuess } from "../../src/import/profile.ts";
import { readActors } from "../../src/import/read.ts";
import { isRefusal } from "../../src/rules/shared/refusal.ts";
import { MANGLERS, PASTES } from "./layouts.ts";
import { levels, planned } from "./reading.ts";

const RUNS = { seed: 1877, numRuns: 300 };

const SHAPES = [
  "#",
  "^",
  "(#)",
  "(# only)",
  "[^ #]",
  "- #",
  "; # #",
  ", #",
  ", ^ 2",
  "^:",
  "\n^ ^\n",
  "\n\n^ # #.\n\n",
  "#: %",
  "(%)",
  "^ %",
  "+ #",
  "or ^",
];

/** Puts words that no reader knows, and numbers that are nowhere else, between the words of a paste. */
function salted(text: string, insertions: readonly [number, string][], mangle: (typeof MANGLERS)[string]) {
  const marks: string[] = [];
  const fresh = (mark: string): string => marks[marks.push(mark) - 1];
  const word = (): string => fresh(`zq${[...String(marks.length)].map((digit) => "bcdfghjklm"[+digit]).join("")}x`);
  const make = { "#": word, "^": () => word().replace("z", "Z"), "%": () => fresh(String(700 + marks.length)) };
  const pieces = text.split(/(?=[ \n])/);
  for (const [at, shape] of insertions)
    pieces.splice(at % (pieces.length + 1), 0, ` ${shape.replace(/[#^%]/g, (sign) => make[sign]())} `);
  return { text: mangle(pieces.join(""), word), marks };
}

function letters(text: string): string {
  return [...text.replace(/[^\p{L}\p{N}]/gu, "")].sort().join("");
}

test("every word of a paste is either used or listed, and every guess is told", () => {
  const insertions = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...SHAPES)), { maxLength: 10 });
  let accounted = 0;
  fc.assert(
    fc.property(PASTES, insertions, fc.constantFrom(...Object.keys(MANGLERS)), (paste, added, mangler) => {
      const { text, marks } = salted(paste.text, added, MANGLERS[mangler]);
      const found = readActors(text);
      // A refusal creates nothing, and says why.
      if (found.some(isRefusal)) return;
      accounted++;
      const profiles = found as Imported[];
      const plans = profiles.map((profile) => planned(profile));
      // This looks at what is made and said, and does not take the reader's word for what it has used.
      const outcome = JSON.stringify(
        plans.map(({ data, prose, notices }) => [data, prose, notices.map(({ details }) => details)]),
      );
      expect(
        marks.filter((mark) => !outcome.toLowerCase().includes(mark)),
        text,
      ).toEqual([]);
      const spans = profiles.flatMap((profile) => profile.spans ?? []);
      expect(letters(spans.flatMap(({ use, text }) => (use ? text : [])).join("")), text).toBe(letters(text));
      for (const { spans = [], notices } of profiles)
        if (spans.some(({ guessed }) => guessed)) expect(notices.some(isGuess), text).toBe(true);
    }),
    RUNS,
  );
  expect(accounted).toBeGreaterThan(RUNS.numRuns * 0.8);
});

test("a tidy paste is read rightly in any style", () => {
  fc.assert(
    fc.property(PASTES, ({ people, text }) => {
      const read = (readActors(text) as Imported[]).map((profile) => {
        const perks = profile.items.filter(({ kind }) => kind === "edge" || kind === "hindrance");
        return {
          name: profile.name,
          wind: profile.numbers.wind,
          sides: Object.values(profile.traits).map(({ sides }) => sides),
          aptitudes: levels(profile),
          // With no minus sign in a joint list, an Edge that is not the rulebook's is a guess, and still an Edge.
          perks: perks.map(({ kind, name, stats }) => [kind, name, stats?.points]),
          attacks: profile.items.filter(({ natural }) => natural).map(({ name, stats }) => [name, stats?.damage]),
        };
      });
      const meant = people.map(({ others: _, aptitudes, ...person }) => ({
        ...person,
        aptitudes: Object.fromEntries(aptitudes.map(([key]) => [key, 3])),
      }));
      expect(read, text).toEqual(meant);
    }),
    RUNS,
  );
});
