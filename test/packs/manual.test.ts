import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { manualDocument } from "../../tools/build/manual/index.ts";
import { checkPacks } from "../../tools/build/packs/check.ts";
import { readPack } from "../../tools/build/packs/index.ts";
import { ROOT } from "../../tools/build/project.ts";
import { headingAnchors } from "../../tools/preview/common/headings.ts";
import { listPackFolders } from "../../tools/preview/common/pack-folders.ts";
import { scratch } from "../tools/scratch.ts";
import { context } from "./context.ts";

const PACK = { name: "deadlands-manual", path: "packs/deadlands-manual", type: "JournalEntry" };

const DOCS = {
  "README.md": "[B](docs/b.md) [A](docs/a.md)",
  "CHANGELOG.md": "# Changes",
  "CREDITS.md": "",
  LICENSE: "",
  "docs/a.md": "# Aces\n",
  "docs/b.md": "# Bounty\n\n## The Marshal's *screen*\n\n## Grit, Coin\n\n### Rulings\n\n## Rulings\n",
  "docs/releasing.md": "# Releasing\n\n## Packs\n",
  "docs/images/table.png": "",
};

function build(files = {}, topics = {}) {
  const manual = { title: "Manual", owns: (name) => !name.startsWith("texarkana"), topics: { sheet: topics } };
  return manualDocument(PACK.name, manual, context, scratch({ ...DOCS, ...files }));
}

async function withText(text: string) {
  const entry = await build({ "docs/a.md": `# Aces\n\n${text}\n` });
  const [b, a] = entry.pages.map(
    ({ _id }) => `Compendium.fear-and-grit.deadlands-manual.JournalEntry.${entry._id}.JournalEntryPage.${_id}`,
  );
  return { entry, html: entry.pages[1].text.content, a, b };
}

describe("a manual's pages", () => {
  it("follow the README, take in a new file, and leave out those of contributors and the other game", async () => {
    const { pages } = await build({ "docs/added.md": "# Added", "docs/texarkana.md": "# Texarkana" });
    expect(pages.map(({ name }) => name)).toEqual(["Bounty", "Aces", "Added"]);
  });

  it("keep their ids through a new title, a new order and a new neighbour", async () => {
    const before = await build();
    const after = await build({ "README.md": "", "docs/a.md": "# Renamed", "docs/aa.md": "# New" });
    expect([after._id, after.pages[0]._id, after.pages[2]._id]).toEqual([
      before._id,
      before.pages[1]._id,
      before.pages[0]._id,
    ]);
  });

  it("link to each other and to headings, by Foundry's anchors", async () => {
    const { html, a, b } = await withText(
      "[One](b.md) [the `two`\n*words*](./b.md#the-marshals-screen) [Three](b.md#grit-coin) [Four](b.md#rulings-1) " +
        "[Title](b.md#bounty) [Here](#below)\n\n## Below",
    );
    expect(html.match(/@UUID.*?\}/g)).toEqual([
      `@UUID[${b}]{One}`,
      `@UUID[${b}#the-marshals-screen]{the two words}`,
      `@UUID[${b}#grit,-coin]{Three}`,
      `@UUID[${b}#rulings$1]{Four}`,
      `@UUID[${b}]{Title}`,
      `@UUID[${a}#below]{Here}`,
    ]);
  });

  it("name the file of a page that is not in the manual, and keep links to the web and pictures", async () => {
    const { html } = await withText(
      "[Packs](releasing.md#packs), [news](../CHANGELOG.md), [site](https://example.test/?a&b) ![A table](images/table.png)",
    );
    expect(html).toContain(
      "Packs (<code>docs/releasing.md</code>), news (<code>CHANGELOG.md</code>), " +
        '<a href="https://example.test/?a&amp;b" target="_blank" rel="noopener">site</a> ' +
        '<img src="systems/fear-and-grit/docs/images/table.png" alt="A table">',
    );
  });

  it("hold no text that Foundry would enrich, and pass the check of packs whatever their examples", async () => {
    const example = "[[/guts nine]] [[1d6]] @UUID[Actor.gone] @Embed[Item.gone]";
    const { entry, html } = await withText(
      `${example}\n\n- **${example}**\n\n| a |\n|---|\n| \`${example}\` |\n\n\`\`\`js\n${example}\n\`\`\`\n\n` +
        "`icons/svg/skull.svg` `http://example.test` {{scart}} ![](images/table.png)\n\n<!-- A note -->",
    );
    const texts = html.split(/<.*?>/);
    expect(texts.filter((text) => /.\[|\[.|:\/\//.test(text))).toEqual([]);
    expect(texts.join("").split(example)).toHaveLength(5);
    expect(texts.join("")).toMatch(/\{\{scart\}\}\s*$/);
    expect(() => checkPacks([{ ...PACK, documents: [entry] }], context)).not.toThrow();
  });

  it.each([
    ["[x](gone.md)", /docs\/a.md: "gone.md" leads nowhere: docs\/gone.md is not one of the shipped docs/],
    ["[x](B.md)", /docs\/B.md is not one of/],
    ["[x](../src/main.ts)", /src\/main.ts is not one of/],
    ["![x](images/gone.png)", /docs\/images\/gone.png is not one of/],
    ["[x](b.md#grit)", /"b.md#grit" leads nowhere: the headings of docs\/b.md are #bounty, #the-marshals-screen/],
    ["[x](releasing.md#gone)", /the headings of docs\/releasing.md are/],
    ["[`roll({})`](b.md)", /misread the brackets in the link's text "roll\(\{\}\)"/],
    ["Type <name> here.", /put <name> in backticks/],
    ["| a | b |\n|---|---|\n| c |", /does not have 2 cells/],
  ])("fail the build with %j", (text, cause) => expect(withText(text)).rejects.toThrow(cause));

  it("fail the build without a title", async () => {
    await expect(build({ "docs/a.md": "## Aces" })).rejects.toThrow(
      'docs/a.md: a page of the manual starts with its "#',
    );
  });
});

describe("a help topic", () => {
  it("is stored as a page and an anchor", async () => {
    const { flags, pages } = await build({}, { hero: "a.md", weapon: "b.md#grit-coin" });
    expect(flags["fear-and-grit"].topics).toEqual([
      { topic: "a.md", pageId: pages[1]._id },
      { topic: "b.md#grit-coin", pageId: pages[0]._id, anchor: "grit,-coin" },
    ]);
  });

  it.each([
    ["b.md#gone", /A help button of the Manual.*"docs\/b.md#gone" leads nowhere/],
    ["releasing.md", /"releasing.md" is not a page of that manual/],
  ])("fails the build if it is %s", (hero, cause) => expect(build({}, { hero })).rejects.toThrow(cause));
});

it("gives a heading the anchor that links in other systems' packs give it", () => {
  expect(headingAnchors(["Gaming Set (Varies)", "Full Body/Torso:", "Übernatürliches Böses", "Elf", "Elf"])).toEqual([
    "gaming-set-(varies)",
    "full-body/torso:",
    "ubernaturliches-boses",
    "elf",
    "elf$1",
  ]);
});

describe("what we ship", () => {
  const titleOf = (name) => /^# (.+)/.exec(readFileSync(path.join(ROOT, "docs", `${name}.md`), "utf8"))[1];
  const pagesIn = async (name) => (await readPack({ ...PACK, name }, context))[0].pages.map((page) => page.name);

  it("starts each game's manual with its own basics, and shares only the pages that are about both", async () => {
    const [deadlands, texarkana] = [await pagesIn("deadlands-manual"), await pagesIn("texarkana-manual")];
    expect([deadlands[0], texarkana[0]]).toEqual([titleOf("first-evening"), titleOf("texarkana")]);
    expect(texarkana.filter((name) => deadlands.includes(name))).toEqual(["cards", "modules"].map(titleOf));
    expect(deadlands).not.toContain(titleOf("bestiary"));
  });

  it("puts each pack in one folder, with no pack of the other game", () => {
    const folders = listPackFolders(context.manifest.packFolders);
    expect(folders.flatMap(({ packs }) => packs).sort()).toEqual(context.manifest.packs.map(({ name }) => name).sort());
    for (const { name, folder, packs } of folders) {
      const games = new Set([...packs, ...(folder?.packs ?? [])].map((pack) => pack.startsWith("texarkana")));
      expect(games.size, name).toBe(1);
    }
  });
});
