import { describe, expect, it } from "vitest";
import { reasonText } from "../../../src/foundry/import/wording.ts";
import { importView } from "../../../src/ui/import/view.ts";
import { game as previewGame } from "../../../tools/preview/client/core/game.ts";
import { chorss, duluxOz, rhombusWeasel } from "../../import/exports.ts";
import { fixture, planned, read, results, TRAITS_ONLY } from "../../import/reading.ts";
import { render, useWords } from "../../support/templates.ts";

useWords();
// The {{localize}} helper reads the preview's own `game`.
previewGame.i18n = game.i18n;

function row(given, more = {}) {
  const profile = read(given);
  return { id: "a", file: "", reading: { profile, plan: planned(profile) }, ...more };
}

const html = (part, rows, progress?) => render(`import/${part}.hbs`, importView(rows, progress));
const words = (markup) => markup.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");

describe("the importer's rows", () => {
  it("show an actor as it was understood, with its name and kind open to correction", () => {
    const markup = html("rows", [row(fixture("compact"), { file: "lurker.txt" })]);
    expect(markup).toContain('name="name" value="Gulch Lurker"');
    expect(markup.match(/value="(\w+)" selected/g)).toEqual(['value="creature" selected']);
    for (const text of ["lurker.txt", "Strength 2d12+2", "Terror 9", "Claws STR+1d6, Bite STR+2d4"]) {
      expect(words(markup)).toContain(text);
    }
  });

  it("show each ability with its sentence, and its words as text", () => {
    const markup = html("rows", [row(`${fixture("abilities")}Mimicry (<img src=x>): Copies voices.`)]);
    expect(words(markup)).toMatch(/Grab [^.]*Talons[^.]*1d4 Wind/);
    expect(words(markup)).toMatch(/Coup [^.]*Climbin[^.]*Mimicry \(&lt;img[^.]*Words only/);
    expect(markup).not.toContain("<img");
  });

  it("mark a missing Trait, and say what stands in for it", () => {
    const markup = html("rows", [row(TRAITS_ONLY.replace("M:1d8, ", ""))]);
    expect(markup.match(/fg-import__missing.*?<\/div>/g)).toEqual([expect.stringMatching(/Mien.*2d6/)]);
    expect(markup).toMatch(/<li>[^<]*Mien/);
  });

  it("have words for each source", () => {
    const sources = [fixture("huckster"), chorss(), duluxOz(), rhombusWeasel()].map((given) => row(given));
    const shown = html("rows", sources).match(/(?<=fg-import__source">)[^<]+/g);
    expect(new Set(shown).size).toBe(4);
  });

  it("have words for every number, kind of item, wound and chip", () => {
    const { reading } = row(TRAITS_ONLY);
    const types = "weapon armor gear edge hindrance coup hex miracle favor gizmo harrowedPower".split(" ");
    const numbers = "size pace wind windLeft terror grit guardian appeasement bounty cash age".split(" ");
    Object.assign(reading.profile, { numbers: Object.fromEntries(numbers.map((id) => [id, 3])), wounds: { head: 2 } });
    reading.plan.data.items = types.map((type) => ({ name: `A ${type}`, type, system: {} }));
    reading.plan.chips = { white: 1, red: 2, blue: 3, legend: 4 };
    reading.plan.data.system.grit = 1;
    const facts = importView([{ id: "a", file: "", reading }]).rows[0].actor.facts.map(({ text }) => text.split(", "));
    expect(facts.map(({ length }) => length)).toEqual([numbers.length, ...types.map(() => 1), 1, 4]);
  });

  it("show a refusal with its line, under the name of its file as text", () => {
    const [refusal] = results(fixture("compact").replace("Sm:", "S:"));
    const markup = html("rows", [{ id: "a", file: "<b>.txt", problem: reasonText(refusal) }]);
    expect(markup).toContain("<h2>&lt;b&gt;.txt</h2>");
    expect(markup).toMatch(/Gulch Lurker: Line \d+, at “S:1d6”: Strength is given twice/);
    expect(markup).not.toContain("<input");
  });

  it("offer the sheet of a created actor, and list what its report says", () => {
    const markup = html("rows", [row(fixture("compact"), { report: { unread: ["The pot was short."] } })]);
    expect(words(markup)).toMatch(/Gulch Lurker.*Open sheet.*The pot was short\./);
    expect(markup).not.toMatch(/<input|fg-import__traits/);
  });
});

describe("the importer's footer", () => {
  const [waiting, refused] = [row(TRAITS_ONLY), { id: "b", file: "", problem: "No." }];
  const created = { ...waiting, report: { unread: [] } };

  it("counts the rows, and offers to create those that wait", () => {
    const markup = html("footer", [waiting, waiting, created, refused]);
    expect(words(markup)).toMatch(/2 ready, 1 created, 1 refused.*Create 2 actors/);
    expect(markup).not.toContain("disabled");
    expect(words(html("footer", [waiting]))).toContain("Create 1 actor ");
  });

  it("offers nothing when no row waits, or while work is under way", () => {
    expect(html("footer", [created, refused])).toContain("disabled");
    expect(html("footer", [waiting], { done: 1, total: 3, label: "Reading" })).toMatch(
      /Reading.*<progress value="1" max="3".*disabled/s,
    );
  });
});

it("opens with a box to paste in, and no rows", () => {
  expect(html("sources", [])).toContain("<textarea");
  expect(html("rows", [])).toContain("fg-import__empty");
});
