import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { t } from "../../src/foundry/shared/text.ts";
import { render, TEMPLATES, useWords } from "../support/templates.ts";

useWords();

const read = (folder: string, ending: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(ending))
    .map((path) => readFileSync(`${folder}/${path}`, "utf8"))
    .join("\n");

const text = read("src/ui", ".ts") + read("templates", ".hbs");
const NAME = /(?:templates\/|"(?=(?:shared|deadlands|texarkana|import)\/))([\w/-]+?)(?:\.hbs)?"/g;
const named = new Set([...text.matchAll(NAME)].map(([, name]) => `${name}.hbs`));

it("fails on a missing key, an unfilled blank or a missing field", () => {
  expect(t("Span.day", { count: 2 })).toBe("2 days");
  expect(() => t("Span.fortnights")).toThrow("no text for FG.Span.fortnights");
  expect(() => t("Span.day.other")).toThrow("Nothing fills {count}");
  expect(() => render("deadlands/fear/badge.hbs", { level: 1 })).toThrow('"place" not defined');
});

it("has every template that the interface names", () => {
  expect(named.size).toBeGreaterThan(50);
  expect([...named].filter((path) => !TEMPLATES.includes(path))).toEqual([]);
});

it("uses every template", () => {
  // Some paths are put together from a folder and a name, so the name alone counts too.
  const isUsed = (path: string) =>
    named.has(path) || new RegExp(`"${/([\w-]+)\.hbs/.exec(path)[1]}(\\.hbs)?"`).test(text);
  expect(TEMPLATES.filter((path) => !isUsed(path))).toEqual([]);
});
