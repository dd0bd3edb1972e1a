import { readFileSync } from "node:fs";
import path from "node:path";
import type { ModuleManifest } from "../common/protocol.ts";
import { PreviewError, reasonOf } from "./errors.ts";
import { fileProblem } from "./files.ts";

export interface HostedModule {
  folder: string;
  manifest: ModuleManifest;
}

function readManifest(file: string): ModuleManifest {
  try {
    return { version: "0", esmodules: [], languages: [], ...JSON.parse(readFileSync(file, "utf8")) };
  } catch (error) {
    throw new PreviewError(`${file} cannot be read: ${reasonOf(error)}.`);
  }
}

/** Reads a module's scripts and languages, and no more. Evidence: types common/packages/base-package.d.mts. */
export function loadModule(folder: string): HostedModule {
  const file = path.join(folder, "module.json");
  const manifest = readManifest(file);
  const files = [...manifest.esmodules, ...manifest.languages.map((language) => language.path)];
  const problems = [
    !(manifest.id && manifest.title) && "it needs an id and a title",
    ...files.map((name) => fileProblem(folder, name)),
  ].filter(Boolean);
  if (problems.length > 0) throw new PreviewError(`${file} is not usable: ${problems.join("; ")}.`);
  return { folder, manifest };
}
