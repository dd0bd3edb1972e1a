import { describe, expect, it } from "vitest";
import { reasonText } from "../../../src/foundry/import/wording.ts";
import { readActors } from "../../../src/import/read.ts";
import { importView } from "../../../src/ui/import/view.ts";
import { game as previewGame } from "../../../tools/preview/client/core/game.ts";
import { chorss, duluxOz, rhombusWeasel } from "../../import/exports.ts";
import { fixture, planned, results, TRAITS_ONLY } from "../../import/reading.ts";
import { render, useWords } from "../../support/templates.ts";

useWords();
// The {{localize}} helper reads the preview's own `game`.
previewGame.i18n = game.i18n;

function row(given, more = {}) {
  const [profile] = readActors(typeof given === "string" ? given : JSON.stringify(given));
  return { id: "a", file: "", reading: { profile, plan: planned(profile) }, ...more };
}

const html = (part, rows, progress?) => render(`import/${part}.hbs`, importView(rows, progress));
const words = (markup) => markup.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");

describe("the importer's rows", () => {
  it("show an actor as it was understood, with its name and kind open to correction", () => {
    const markup = html("rows", [row(fixture("compact"), { file: "lurker.txt" })]);
    expect(markup).toContain('name="name" value="Gulch Lurker"');
    expect(markup.match(/value="(\w+)" selected/g)).toEqual(
      ["creature", "weapon", "weapon", "armor"].map((kind) => `value="${kind}" selected`),
    );
    for (const text of ["lurker.txt", "Strength 2d12+2", "Terror 9", "Claws STR+1d6, Fightin’: brawlin’"]) {
      expect(words(markup)).toContain(text);
    }
  });

  it("show each ability with its sentence, and its words as text", () => {
    const markup = html("rows", [row(`${fixture("abilities")}Mimicry (<img src=x>): Copies voices.`)]);
    expect(words(markup)).toMatch(/Grab [^.]*Talons[^.]*1d4 Wind/);
    expect(words(markup)).toMatch(/Coup [^.]*Climbin[^.]*Mimicry \(&lt;img[^.]*Words only/);
    expect(markup).not.toContain("<img");
  });

  it("show the source whole, with a sign and a name for what each stretch became, and a legend", () => {
    const text = `Slim <i2>\n${TRAITS_ONLY}Whittlin' 2, guts 2 (at dawn)\nEdges: Keen 3\nGear: rope`;
    const { spans, legend, guessed } = importView([row(text)]).rows[0].actor.pasted;
    const labelOf = (words) => spans.find((span) => span.text.includes(words)).label;
    expect(spans.map((span) => span.text).join("")).toBe(text);
    expect(["D:2d6", "Whittlin", "at dawn", "Keen", "rope"].map(labelOf)).toEqual([
      "Trait",
      "Guess: Aptitude",
      "Not used",
      "Edge: Keen",
      "Gear or armor: Rope",
    ]);
    expect([legend.map(({ sort }) => sort), guessed]).toEqual([
      ["name", "trait", "aptitude", "gear", "edge", "heading", "unread"],
      true,
    ]);
    expect(new Set(legend.map(({ icon }) => icon)).size).toBe(legend.length);
    expect(html("rows", [row(text)])).not.toContain("<i2>");
  });

  it("keep guesses apart from what was not understood", () => {
    const markup = html("rows", [row(`${TRAITS_ONLY}Whittlin' 2, guts 2 (at dawn)\nPace: 8/24`)]);
    expect(words(markup)).toMatch(
      /Guesses to check “Whittlin.*Not understood \(at dawn\) Changed or only partly read “Pace/,
    );
  });

  it("show powers with no profile as items, and offer to create those", () => {
    const rows = [row(fixture("powers"))];
    expect(words(html("rows", rows))).toMatch(/4 powers.*Ember Toss Spirit, Pair, Speed 1.*1d6/);
    expect(html("rows", rows)).not.toMatch(/name="name"|fg-import__traits/);
    expect(words(html("footer", rows))).toContain("Create 4 powers");
  });

  it("are folded far down a long list, with their guesses still on show", () => {
    const rows = Array.from({ length: 22 }, (_, at) => row(`${TRAITS_ONLY}Whittlin' 2`, { unfolded: at === 21 }));
    const shown = importView(rows)
      .rows.slice(19)
      .map(({ actor }) => [Boolean(actor.details), actor.lists.length]);
    expect(shown).toEqual([
      [true, 1],
      [false, 1],
      [true, 1],
    ]);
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

  it("have words for every number, wound and chip", () => {
    const { reading } = row(TRAITS_ONLY);

    const numbers = "size pace wind windLeft terror grit guardian appeasement bounty cash age".split(" ");
    Object.assign(reading.profile, { numbers: Object.fromEntries(numbers.map((id) => [id, 3])), wounds: { head: 2 } });

    reading.plan.chips = { white: 1, red: 2, blue: 3, legend: 4 };
    reading.plan.data.system.grit = 1;
    const facts = importView([{ id: "a", file: "", reading }]).rows[0].actor.details.facts.map(({ text }) =>
      text.split(", "),
    );
    expect(facts.map(({ length }) => length)).toEqual([numbers.length, 1, 4]);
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
