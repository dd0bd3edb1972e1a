import { readFile } from "node:fs/promises";
import path from "node:path";
import { parse } from "yaml";
import { listFiles } from "../project.ts";

export async function sourceFiles(root: string, folder: string): Promise<string[]> {
  // Finder leaves hidden files behind.
  const files = (await listFiles(path.join(root, folder))).filter((file) => !path.basename(file).startsWith("."));
  if (files.length === 0) throw new Error(`${folder} has no sources.`);
  return files.map((file) => `${folder}/${file}`);
}

type Entry = { name?: string; from?: string; system?: object };

/** Every borrowed item looks through a whole pack, and parsing it each time would be most of the work. */
const PARSED = new Map<string, Entry[]>();

function entriesIn(text: string): Entry[] {
  const entries = PARSED.get(text) ?? [parse(text)].flat();
  PARSED.set(text, entries);
  return entries;
}

/** An actor's item may name an entry of an Item pack in `from`, and then gives only what differs. Null drops a field. */
async function borrowed({ from = "", ...own }: Entry, root: string): Promise<Entry> {
  const folder = path.join(root, "packs", from);
  const files = (await listFiles(folder)).filter((file) => file.endsWith(".yaml"));
  const texts = await Promise.all(files.map((file) => readFile(path.join(folder, file), "utf8")));
  const entry = structuredClone(texts.flatMap(entriesIn).find(({ name }) => name === own.name));
  if (!entry) throw new Error(`packs/${from} has no entry named ${own.name}`);
  const fields = Object.entries({ ...entry.system, ...own.system }).filter(([, value]) => value !== null);
  return { ...entry, ...own, system: Object.fromEntries(fields) };
}

async function readYaml(text: string, root: string): Promise<unknown> {
  const source = parse(text);
  if (!Array.isArray(source?.items)) return source;
  const items = source.items.map((item: Entry | null) => (item?.from ? borrowed(item, root) : item));
  return { ...source, items: await Promise.all(items) };
}

/** Builds from one file, YAML parsed and Markdown as text, and names the file in any failure. */
export async function fromSource<Built>(
  root: string,
  file: string,
  extension: ".yaml" | ".md",
  build: (name: string, source: unknown) => Built,
): Promise<Built> {
  try {
    if (!file.endsWith(extension)) throw new Error(`pack sources must be ${extension} files`);
    const text = await readFile(path.join(root, file), "utf8");
    return build(path.basename(file, extension), extension === ".md" ? text : await readYaml(text, root));
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`, { cause: error });
  }
}
