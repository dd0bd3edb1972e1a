import { isDeepStrictEqual } from "node:util";
import { describe, expect, it } from "vitest";
import { COUNTS, checkPacks } from "../../tools/build/packs/check.ts";
import { readPack, readPacks } from "../../tools/build/packs/index.ts";
import { scratch } from "../tools/scratch.ts";
import { context } from "./context.ts";

const packs = await readPacks(context);
const documentsOf = (name, from = packs) => from.find((pack) => pack.name === name).documents;
const [adventure] = documentsOf("adventures");

describe("the build's check of the packs", () => {
  const spoilt = (spoil) => () => {
    const copy = structuredClone(packs);
    const [{ scenes, journal, macros, actors }] = documentsOf("adventures", copy);
    const [reference] = documentsOf("reference", copy);
    spoil({ copy, scenes, journal, macros, actors, page: reference.pages[0].text });
    // Checking every pack for every fault is slow. The adventure stays, as its links are good only inside it.
    const spoiltPacks = copy.filter(
      (pack, index) => pack.name === "adventures" || !isDeepStrictEqual(pack, packs[index]),
    );
    checkPacks(spoiltPacks, context);
  };

  it("passes what we ship, and knows the count of every pack", () => {
    expect(() => checkPacks(packs, context)).not.toThrow();
    expect(Object.keys(COUNTS).sort()).toEqual(packs.map(({ name }) => name).sort());
  });

  it.each([
    [/creatures: it has 34 of its 35/, ({ copy }) => documentsOf("creatures", copy).pop()],
    [/Short Count, .*the link to Actor\.\w+ leads nowhere/, ({ actors }) => actors.pop()],
    [/Start the Gunfight: the link to Scene\.\w+ leads nowhere/, ({ scenes }) => scenes.splice(0)],
    [/Wagon Road: the link to JournalEntry.*leads nowhere/, ({ journal }) => journal[0].pages.splice(1, 1)],
    [/Quick Reference: the link to Actor/, ({ page, actors }) => (page.content += `@UUID[Actor.${actors[0]._id}]`)],
    [/maps\/gone.svg is not shipped/, ({ scenes }) => (scenes[0].thumb = "systems/fear-and-grit/art/maps/gone.svg")],
    [/the button \/check serch 5 cannot/, ({ page }) => (page.content += "[[/check serch 5]]")],
    [/the button \/guts nine cannot/, ({ page }) => (page.content += "[[/guts nine]]")],
    [/tokens.*hiden is outside the schema/, ({ scenes }) => (scenes[0].tokens[0].hiden = true)],
    [/type.*not a valid type/s, ({ macros }) => (macros[0].type = "spell")],
    [/the lower first/, ({ copy }) => documentsOf("tables", copy)[0].results[0].range.reverse()],
  ])("fails with %s", (message, spoil) => {
    expect(spoilt(spoil)).toThrow(message);
  });
});

describe("a journal's source", () => {
  const read = (text) =>
    readPack(
      { name: "reference", path: "packs/reference", type: "JournalEntry" },
      context,
      scratch({ "packs/reference/a.md": text }),
    );

  const bare = ({ text }) => text.content.replaceAll("\n", "");

  it("becomes pages of HTML, with text kept as text, whatever its line endings", async () => {
    const [{ name, pages }] = await read(
      "# A\r\n\r\n## One\r\n\r\n**TN** {{defaultTn}} <b>\r\n\r\n- [Ned](folk/ned)\r\n\r\n## Two\r\n\r\n> *Boo*\r\n",
    );
    expect([name, ...pages.map((page) => page.name)]).toEqual(["A", "One", "Two"]);
    expect(bare(pages[0])).toContain(
      "<p><strong>TN</strong> 5 &lt;b&gt;</p><ul><li>@UUID[Compendium.fear-and-grit.folk.Actor.bb6f62bcbf5b65b9]{Ned}</li></ul>",
    );
    expect(bare(pages[1])).toContain("<blockquote><p><em>Boo</em></p></blockquote>");
  });

  it("leaves Foundry's links and buttons as they are written", async () => {
    const line = "Roll [[/r 1d6*2]] or [[/r 2*1d4]]{*twice*}, [[/guts 9]] (hard), see @UUID[Actor._a_]{Ned}.";
    const [{ pages }] = await read(`# A\n\n## B\n\n${line}\n\n**[[/check search 7]]**`);
    expect(bare(pages[0])).toContain(`<p>${line}</p><p><strong>[[/check search 7]]</strong></p>`);
  });

  it("links to a page by its name, and puts headings under the page's own", async () => {
    const [{ _id, pages }] = await read("# A\n\n## The first page\n\n### Part\n\n[Back](#The first page)");
    expect(bare(pages[0])).toContain(
      `<h2>Part</h2><p>@UUID[Compendium.fear-and-grit.reference.JournalEntry.${_id}.JournalEntryPage.${pages[0]._id}]{Back}</p>`,
    );
  });

  it.each([
    ["No title", /a.md: a journal is/],
    ["# A\n\n## B\n\n{{scarts}}", /\{\{scarts\}\} is not one of/],
    ["# A\n\n## B\n\n[x](beasts/ghost)", /"beasts\/ghost" names no pack/],
    ["# A\n\n## B\n\n| a | b |\n|---|---|\n| c |", /does not have 2 cells/],
    ["# A\n\n## B\n\n| a | b |\n|---|---|\n| c | d | e |", /does not have 2 cells/],
  ])("is refused: %j", (text, cause) => expect(read(text)).rejects.toThrow(cause));
});

describe("the reference", () => {
  const tables = documentsOf("tables");
  const text = documentsOf("reference")[0]
    .pages.map((page) => page.text.content.replace(/<\/t[dh]>/g, "|").replace(/<.*?>|\n/g, ""))
    .join("");

  it("has a Scart table for each row of the Terror Table, with the printed ranges", () => {
    expect(tables.map(({ formula }) => formula)).toEqual(["1d6x", "2d6x", "3d6x", "4d6x", "5d6x", "6d6x", "1d20"]);
    expect(tables[3].results.map(({ range }) => range.join("-")).join(" ")).toBe(
      "1-3 4-6 7-9 10-12 13-15 16-18 19-21 22-24 25-27 28-30 31-35 36-9999",
    );
  });

  it("has a hit location for each face of the d20", () => {
    expect(tables[6].results.map(({ range, name }) => `${range.join("-")} ${name}`)).toEqual([
      ...["1-1 Left Leg", "2-2 Right Leg", "3-3 Left Leg", "4-4 Right Leg", "5-9 Lower Guts", "10-10 Gizzards"],
      ...[
        "11-11 Left Arm",
        "12-12 Right Arm",
        "13-13 Left Arm",
        "14-14 Right Arm",
        "15-19 Upper Guts",
        "20-20 Noggin’",
      ],
    ]);
  });

  it.each([
    "Onerous|7|",
    "Red chip|25|2|10|2|",
    "7–9|The Willies|Lose 1d6 Wind. Lose your turn. −2 until you pass a recovery check.|",
    "6|15|Deadland.",
    "Moonlight|−6|",
    "Eye, Heart|−10|",
    "20|Noggin’|+2 dice of damage.|",
    "3|Serious|−3|9|9|",
  ])("prints %s", (row) => expect(text).toContain(row));
});

describe("the first adventure", () => {
  it("has four scenes with the five heroes on each, and a Fear Level on all but the first", () => {
    const heroes = adventure.actors.filter(({ type }) => type === "hero").map(({ _id }) => _id);
    const scenes = adventure.scenes.toSorted((a, b) => a.sort - b.sort);
    expect(heroes).toHaveLength(5);
    for (const { tokens } of scenes)
      expect(tokens.map(({ actorId }) => actorId)).toEqual(expect.arrayContaining(heroes));
    expect(scenes.map(({ flags }) => flags["fear-and-grit"].place?.level)).toEqual([undefined, 2, 2, 2]);
  });

  it("has a button in its journal for every macro", () => {
    for (const { _id, name } of adventure.macros)
      expect(JSON.stringify(adventure.journal), name).toContain(`Macro.${_id}`);
  });
});
