import { existsSync } from "node:fs";
import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { build, mergeConfig } from "vite";
import viteConfig from "../../vite.config.ts";
import { writeArt } from "../art/index.ts";
import { checkCards, withCardTypes } from "./cards.ts";
import { TOP_FILES } from "./manual/docs.ts";
import { writePacks } from "./packs/index.ts";
import { listFiles, ROOT, readManifest } from "./project.ts";

const COPIED = ["templates", "lang", "docs", ...TOP_FILES];
const FONTS = ["rye", "libre-baskerville"];
/** The licences of the libraries that are bundled. */
const LIBRARIES = ["chardet/LICENSE", "morphdom/LICENSE", "valibot/LICENSE.md"];

async function copyStatic(outDir: string): Promise<void> {
  const copy = (from: string, to: string): Promise<void> =>
    cp(path.join(ROOT, from), path.join(outDir, to), { recursive: true });
  for (const name of COPIED) if (existsSync(path.join(ROOT, name))) await copy(name, name);
  for (const font of FONTS) await copy(`node_modules/@fontsource/${font}/LICENSE`, `licenses/${font}.txt`);
  for (const library of LIBRARIES) await copy(`node_modules/${library}`, `licenses/${path.dirname(library)}.txt`);
}

/** Names are compared exactly, because a wrong case works on Windows and macOS but not on a Linux server. */
async function checkManifest(outDir: string): Promise<void> {
  const { esmodules, styles, languages } = await readManifest(outDir);
  const named = [...esmodules, ...styles.map(({ src }) => src), ...languages.map((entry) => entry.path)];
  const files = await listFiles(outDir);
  const missing = named.filter((file) => !files.includes(file));
  if (missing.length > 0) throw new Error(`system.json names files that were not built: ${missing.join(", ")}.`);
}

/** Replaces `outDir` with the installable system. */
export async function buildSystem(outDir: string): Promise<void> {
  const folder = path.resolve(outDir);
  await rm(folder, { recursive: true, force: true }).catch((cause: Error) => {
    throw new Error(`${folder} cannot be replaced. If Foundry has it open, leave the world first. ${cause.message}`);
  });
  await mkdir(folder, { recursive: true });
  await copyStatic(folder);
  await writeFile(
    path.join(folder, "system.json"),
    `${JSON.stringify(withCardTypes(await readManifest()), null, 2)}\n`,
  );
  await writeArt(folder);
  await writePacks(folder);
  await build(mergeConfig(viteConfig, { configFile: false, logLevel: "warn", build: { outDir: folder } }));
  await checkManifest(folder);
  await checkCards(folder);
}
