import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { coreVersion, type Generation } from "../common/generation.ts";
import type { Manifest } from "../common/manifest.ts";
import { listPackFolders } from "../common/pack-folders.ts";
import { type Data, isNewerVersion, isPlainObject } from "../common/utils/index.ts";
import { PreviewError, reasonOf } from "./errors.ts";
import { fileProblem } from "./files.ts";

// Evidence: types common/packages/base-package.d.mts and base-system.d.mts.

const LISTS = ["esmodules", "styles", "languages", "packs", "packFolders"];

function readJson(file: string): Data {
  try {
    const data = JSON.parse(readFileSync(file, "utf8").replace(/^\uFEFF/, ""));
    if (!isPlainObject(data)) throw new Error("it does not hold an object");
    return data;
  } catch (error) {
    throw new PreviewError(`${file} cannot be read: ${reasonOf(error)}.`);
  }
}

function withDefaults(given: Data): Manifest {
  const lists = Object.fromEntries(LISTS.map((key) => [key, given[key] ?? []]));
  const manifest = {
    version: "0",
    compatibility: {},
    documentTypes: {},
    socket: false,
    flags: {},
    ...given,
    ...lists,
  } as Manifest;
  manifest.grid = { type: 1, distance: 1, units: "", diagonals: 0, ...(given.grid as Data) };
  manifest.styles = manifest.styles.map((style) => (typeof style === "string" ? { src: style } : style));
  manifest.packs = manifest.packs.map((pack) => ({
    ...pack,
    // Evidence: foundryvtt#7678 and #7722; the Actor and Item packs of draw-steel and crucible name no system.
    system: pack.system ?? manifest.id,
    path: pack.path ?? `packs/${pack.name}`,
    ownership: pack.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" },
  }));
  return manifest;
}

function fatalProblems(folder: string, manifest: Manifest, generation: Generation): string[] {
  const { id, title, compatibility, esmodules, styles, languages, packs } = manifest;
  const version = coreVersion(generation);
  const files = [...esmodules, ...styles.map(({ src }) => src), ...[...languages, ...packs].map((entry) => entry.path)];
  return [
    !/^[a-z0-9_-]+$/.test(id ?? "") && "its id must be lower-case letters, digits and hyphens",
    !String(title ?? "").trim() && "it has no title",
    isNewerVersion(compatibility.minimum ?? 0, version) &&
      `it needs Foundry ${compatibility.minimum}, and this is ${version}`,
    Number.parseInt(String(compatibility.maximum), 10) < generation &&
      `it allows Foundry ${compatibility.maximum} at most`,
    ...files.map((file) => fileProblem(folder, String(file))),
  ].filter((problem) => typeof problem === "string");
}

/** Each type that template.json lists loses its manifest entry. Evidence: vttforge pulls 145 and 209; foundryvtt#13429. */
function applyTemplate(folder: string, manifest: Manifest, generation: Generation): string[] {
  const file = path.join(folder, "template.json");
  if (!existsSync(file)) return [];
  const problems = generation === 14 ? ["The system ships template.json, for which v14 shows a package warning."] : [];
  for (const [name, template] of Object.entries(readJson(file))) {
    const { types = [], htmlFields } = template as { types?: string[]; htmlFields?: string[] };
    const declared = manifest.documentTypes[name] ?? {};
    for (const type of types) {
      const lost = declared[type]?.htmlFields?.filter((field) => !htmlFields?.includes(field)) ?? [];
      if (lost.length > 0)
        problems.push(`template.json lists ${name}.${type}, which erases its htmlFields: ${lost.join(", ")}.`);
      declared[type] = { htmlFields };
    }
    manifest.documentTypes[name] = declared;
  }
  return problems;
}

function prefixedFields({ documentTypes }: Manifest): string[] {
  return Object.entries(documentTypes).flatMap(([name, types]) =>
    Object.entries(types).flatMap(([type, { htmlFields = [] }]) =>
      htmlFields
        .filter((field) => field.startsWith("system."))
        .map((field) => `The htmlFields of ${name}.${type} are relative to system, so "${field}" is never sanitised.`),
    ),
  );
}

function unknownPacks({ packs, packFolders }: Manifest): string[] {
  return listPackFolders(packFolders).flatMap((folder) =>
    folder.packs
      .filter((listed) => !packs.some(({ name }) => name === listed))
      .map((listed) => `The pack folder "${folder.name}" lists "${listed}", which is not one of the packs.`),
  );
}

/** Throws for what would stop Foundry from loading the system, and lists the mistakes that would not. */
export function loadManifest(folder: string, generation: Generation): { manifest: Manifest; problems: string[] } {
  const file = path.join(folder, "system.json");
  if (!existsSync(file)) throw new PreviewError(`${folder} is not a built system: it has no system.json.`);
  const given = readJson(file);
  const notList = LISTS.find((key) => !Array.isArray(given[key] ?? []));
  if (notList) throw new PreviewError(`${file} is not usable: "${notList}" must be a list.`);
  const manifest = withDefaults(given);
  const fatal = fatalProblems(folder, manifest, generation);
  if (fatal.length > 0) throw new PreviewError(`${file} is not usable: ${fatal.join("; ")}.`);
  for (const language of manifest.languages) readJson(path.join(folder, language.path));
  return {
    manifest,
    problems: [...prefixedFields(manifest), ...unknownPacks(manifest), ...applyTemplate(folder, manifest, generation)],
  };
}
