import path from "node:path";
import { drawArt } from "../../art/index.ts";
import { MANUALS, manualDocument } from "../manual/index.ts";
import { loadModels } from "../models.ts";
import { listFiles, type PackEntry, ROOT, readManifest } from "../project.ts";
import { adventureDocument } from "./adventure.ts";
import { type BuiltPack, checkPacks } from "./check.ts";
import { type PackDocument, writeDatabase } from "./database.ts";
import { actorDocument, itemDocument, type PackContext } from "./documents.ts";
import { journalDocument } from "./journal.ts";
import { macroDocument } from "./macros.ts";
import { rollTables } from "./roll-tables.ts";
import { fromSource, sourceFiles } from "./sources.ts";

type Builder = (pack: string, file: string, source: unknown, context: PackContext) => PackDocument[];

/** What one source file becomes, by the pack's type. */
const BUILDERS: Record<string, Builder> = {
  Actor: (pack, file, source, context) => [actorDocument(`${pack}/${file}`, source, context)],
  Item: (pack, _file, source, context) => [source].flat().map((entry) => itemDocument(pack, entry, context)),
  JournalEntry: (pack, file, source, context) => [journalDocument(`${pack}/${file}`, String(source), context)],
  Macro: (pack, file, source, context) => [macroDocument(`${pack}/${file}`, source, context)],
};

export async function packContext(): Promise<PackContext> {
  const docs = (await listFiles(path.join(ROOT, "docs"))).map((file) => `docs/${file}`);
  return { manifest: await readManifest(), models: await loadModels(), art: new Set([...drawArt().keys(), ...docs]) };
}

/** The documents of one pack, from its folder under `root`. Roll tables come from the rules, and manuals from the docs. */
export async function readPack(pack: PackEntry, context: PackContext, root: string = ROOT): Promise<PackDocument[]> {
  if (pack.type === "RollTable") return rollTables(pack.name, context);
  const manual = MANUALS[pack.name];
  if (manual) return [await manualDocument(pack.name, manual, context, root)];
  const files = await sourceFiles(root, pack.path);
  if (pack.type === "Adventure") {
    const names = new Set(files.map((file) => file.slice(pack.path.length).split("/")[1]));
    return Promise.all(
      [...names].map((name) => adventureDocument(`${pack.name}/${name}`, root, `${pack.path}/${name}`, context)),
    );
  }
  const build = BUILDERS[pack.type];
  if (!build) throw new Error(`The pack ${pack.name} holds ${pack.type}, which the build cannot make.`);
  const extension = pack.type === "JournalEntry" ? ".md" : ".yaml";
  const read = (file: string): Promise<PackDocument[]> =>
    fromSource(root, file, extension, (name, source) => build(pack.name, name, source, context));
  return (await Promise.all(files.map(read))).flat();
}

export function readPacks(context: PackContext): Promise<BuiltPack[]> {
  return Promise.all(
    context.manifest.packs.map(async (pack) => ({ ...pack, documents: await readPack(pack, context) })),
  );
}

/** Checks and compiles every pack that the manifest lists. */
export async function writePacks(outDir: string): Promise<void> {
  const context = await packContext();
  const packs = await readPacks(context);
  checkPacks(packs, context);
  for (const pack of packs) await writeDatabase(path.join(outDir, pack.path), pack.documents);
}
