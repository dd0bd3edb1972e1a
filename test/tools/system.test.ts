import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { CONDITION_KINDS, statusOf } from "../../src/rules/deadlands/core/effects.ts";
import { DEADLANDS } from "../../src/rules/deadlands/game.ts";
import { TEXARKANA } from "../../src/rules/texarkana/game.ts";
import { checkCards } from "../../tools/build/cards.ts";
import { listFiles, readManifest } from "../../tools/build/project.ts";
import { buildSystem } from "../../tools/build/system.ts";

const dist = mkdtempSync(path.join(tmpdir(), "fear-and-grit-dist-"));
const read = (file) => readFileSync(path.join(dist, file), "utf8");
let files: string[];

beforeAll(async () => {
  writeFileSync(path.join(dist, "left-over.js"), "");
  await buildSystem(dist);
  files = await listFiles(dist);
}, 120_000);

afterAll(() => rmSync(dist, { recursive: true, force: true }));

it("ships the readme, the licences and the packs that the manifest names", async () => {
  const { license, readme, packs } = await readManifest(dist);
  const credits = ["CREDITS.md", "licenses/chardet.txt", "licenses/rye.txt", "licenses/libre-baskerville.txt"];
  const databases = packs.map((pack) => `${pack.path}/CURRENT`);
  for (const file of [license, readme, ...credits, ...databases]) expect(files).toContain(file);
});

it("ships no template.json, sources, leftovers or anything of the preview", () => {
  const unwanted = /^template\.json$|left-over|preview(?!\.md$)|\.(ts|scss|yaml)$/;
  expect(files.filter((file) => unwanted.test(file))).toEqual([]);
  for (const map of files.filter((file) => file.endsWith(".js.map"))) {
    expect(JSON.parse(read(map)).sources.filter((source) => source.includes("tools/"))).toEqual([]);
  }
});

it("declares a subtype of chat message for every procedure of both games", async () => {
  const { documentTypes } = await readManifest(dist);
  const procedures = [DEADLANDS, TEXARKANA].flatMap(({ procedures }) => Object.keys(procedures));
  expect(Object.keys(documentTypes.ChatMessage).sort()).toEqual(procedures.sort());
  expect(procedures).toEqual(expect.arrayContaining(["roll", "guts", "texarkanaTest"]));
});

it("does not build a card that lacks its template or its name", async () => {
  const broken = mkdtempSync(path.join(tmpdir(), "fear-and-grit-cards-"));
  onTestFinished(() => rmSync(broken, { recursive: true }));
  cpSync(dist, broken, { recursive: true });
  rmSync(path.join(broken, "templates/deadlands/fear/guts-card.hbs"));
  const words = JSON.parse(read("lang/en.json"));
  delete words.TYPES.ChatMessage.wills;
  writeFileSync(path.join(broken, "lang/en.json"), JSON.stringify(words));
  await expect(checkCards(broken)).rejects.toThrow(
    "A view names templates/deadlands/fear/guts-card.hbs, which is missing.\nlang/en.json has no TYPES.ChatMessage.wills.",
  );
});

it("ships a picture for every type and status", async () => {
  const { documentTypes } = await readManifest(dist);
  const conditions = CONDITION_KINDS.map(statusOf);
  const statuses = ["dead", "winded", ...[1, 2, 3, 4, 5].map((level) => `wound${level}`), ...conditions];
  for (const type of Object.keys(documentTypes.Actor)) expect(files).toContain(`art/tokens/${type}.svg`);
  for (const type of Object.keys(documentTypes.Item)) expect(files).toContain(`art/items/${type}.svg`);
  for (const status of statuses) expect(files).toContain(`art/status/${status}.svg`);
});

it("ships the fonts as files, and every file that the stylesheet names", () => {
  const urls = [...read("fear-and-grit.css").matchAll(/url\(["']?(?:\.\/)?([^"')]+)/g)].map((match) => match[1]);
  expect(urls.filter((url) => url.endsWith(".woff2"))).not.toEqual([]);
  for (const url of urls.filter((url) => !/^(data:image|#|%23)/.test(url))) expect(files).toContain(url);
});

it("leaves nothing in the script that only Node provides", () => {
  for (const script of files.filter((file) => file.endsWith(".js"))) {
    expect(read(script).match(/process\.env|\brequire\(/g), script).toBeNull();
  }
});
