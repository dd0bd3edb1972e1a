import { readFile } from "node:fs/promises";
import path from "node:path";
import { DEADLANDS } from "../../src/rules/deadlands/game.ts";
import { TEXARKANA } from "../../src/rules/texarkana/game.ts";
import { listFiles, type Manifest } from "./project.ts";

export const CARD_TYPES = [DEADLANDS, TEXARKANA].flatMap(({ procedures }) => Object.keys(procedures));

/** Each card is a subtype of chat message, which Foundry must be told of in the manifest. */
export function withCardTypes(manifest: Manifest): Manifest {
  const ChatMessage = Object.fromEntries(CARD_TYPES.map((type) => [type, {}]));
  return { ...manifest, documentTypes: { ...manifest.documentTypes, ChatMessage } };
}

/** The compiler sees to it that every procedure has a view. This sees to its name and its template, in a built system. */
export async function checkCards(folder: string): Promise<void> {
  const read = (file: string): Promise<string> => readFile(path.join(folder, file), "utf8");
  const files = await listFiles(folder);
  const scripts = await Promise.all(files.filter((file) => file.endsWith(".js")).map(read));
  const named = [...scripts.join("").matchAll(/["'`](?:templates\/)?([\w/-]+\.hbs)["'`]/g)];
  const templates = [...new Set(named.map(([, name]) => `templates/${name}`))];
  const names = JSON.parse(await read("lang/en.json")).TYPES.ChatMessage;
  const problems = [
    ...templates.filter((file) => !files.includes(file)).map((file) => `A view names ${file}, which is missing.`),
    ...CARD_TYPES.filter((type) => !names[type]).map((type) => `lang/en.json has no TYPES.ChatMessage.${type}.`),
  ];
  if (problems.length > 0) throw new Error(problems.join("\n"));
}
