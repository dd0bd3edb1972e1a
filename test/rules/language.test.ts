import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { valueAt } from "../../src/table/edits.ts";

const ROOT = join(import.meta.dirname, "../..");
const LANGUAGE = JSON.parse(readFileSync(join(ROOT, "lang/en.json"), "utf8"));

function keysIn(folder: string, pattern: RegExp, prefix: string): { file: string; key: string }[] {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(ts|hbs)$/.test(file))
    .flatMap((file) =>
      [...readFileSync(join(ROOT, folder, file), "utf8").matchAll(pattern)].map(([, key]) => ({
        file,
        key: prefix + key,
      })),
    );
}

function isText(key: string): boolean {
  return [key, `${key}.other`].some((form) => typeof valueAt(LANGUAGE, form.split(".")) === "string");
}

/** Texarkana's code may find a string among that game's own. */
function keysFor(file: string, key: string): string[] {
  return file.includes("texarkana") ? [key, key.replace("FG.", "FG.Texarkana.")] : [key];
}

test.each([
  ["refusal", "src", /\brefuse\(\s*"(\w+)"/g, "FG.Refusal."],
  ["deed's line", "src/rules/deadlands", /\bsay: "(\w+)"/g, "FG.Deed."],
  ["line of Texarkana's", "src/rules/texarkana", /\bsay: "(\w+)"/g, "FG.Texarkana.Line."],
  ["text of Texarkana's", "src", /\btx\(\s*"([\w.]+)"\s*[,)]/g, "FG.Texarkana."],
  ["text in the code", "src", /\bt\(\s*"([\w.]+)"\s*[,)]/g, "FG."],
  ["text in a template", "templates", /\blocalize\s+["'](FG\.[\w.]+)["']/g, ""],
])("every %s is in the language file", (_, folder, pattern, prefix) => {
  const used = keysIn(folder, pattern, prefix);
  expect(used.length).toBeGreaterThan(5);
  expect(used.filter(({ file, key }) => !keysFor(file, key).some(isText))).toEqual([]);
});
