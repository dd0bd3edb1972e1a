import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { ClassicLevel } from "classic-level";

const SOURCE = fileURLToPath(new URL("../fixtures/data", import.meta.url));
const _stats = { coreVersion: "13.347" };

/** The pack's records, laid out as foundryvtt-cli writes them. */
export const PEOPLE = {
  "!actors!annAnnAnnAnnAnn1": {
    _id: "annAnnAnnAnnAnn1",
    name: "Ann",
    type: "person",
    sort: 2,
    system: { luck: 2 },
    _stats,
  },
  "!actors!zedZedZedZedZed1": {
    _id: "zedZedZedZedZed1",
    name: "Zed",
    type: "person",
    sort: 1,
    system: { fortune: 3 },
    items: ["ropeRopeRopeRope"],
    _stats,
  },
  "!actors.items!zedZedZedZedZed1.ropeRopeRopeRope": { _id: "ropeRopeRopeRope", name: "Rope", type: "thing", _stats },
};

const folders: string[] = [];

/** For `afterAll`, in each file that makes any. */
export async function removeScratchFolders() {
  await Promise.all(folders.splice(0).map((folder) => rm(folder, { recursive: true, force: true })));
}

export async function scratchFolder() {
  const folder = await mkdtemp(path.join(tmpdir(), "preview-test-"));
  folders.push(folder);
  return folder;
}

/** A built copy of the Ledger system, with any manifest keys, files or pack records replaced. */
export async function buildLedger({ manifest = {}, files = {}, records = PEOPLE as object } = {}) {
  const folder = await scratchFolder();
  await cp(SOURCE, folder, { recursive: true });
  const original = JSON.parse(await readFile(path.join(folder, "system.json"), "utf8"));
  const written = { "system.json": JSON.stringify({ ...original, ...manifest }), ...files };
  for (const [name, text] of Object.entries(written)) await writeFile(path.join(folder, name), text);
  const pack = new ClassicLevel(path.join(folder, "packs", "people"), { valueEncoding: "json" });
  await pack.batch(Object.entries(records).map(([key, value]) => ({ type: "put", key, value })));
  await pack.close();
  return folder;
}
