import { expect, test } from "vitest";
import { t } from "../../src/foundry/shared/text.ts";
import { useWords } from "../support/templates.ts";

useWords();

/** Plays in another language, which falls back on English as Foundry does. */
function inLanguage(lang: string, strings: Record<string, string>, counts: number[], key = "Span.day"): string[] {
  const english = game.i18n;
  game.i18n = {
    ...english,
    lang,
    has: (path, fallback = true) => path in strings || (fallback && english.has(path)),
    format: (path, values) => strings[path]?.replace("{count}", values.count) ?? english.format(path, values),
  };
  try {
    return counts.map((count) => t(key, { count }));
  } finally {
    game.i18n = english;
  }
}

// The expected forms are those of the Unicode CLDR's plural rules.
test("English has a form for one, and one for the rest", () => {
  expect([0, 1, 2, 21].map((count) => t("Span.day", { count }))).toEqual(["0 days", "1 day", "2 days", "21 days"]);
});

test("a language gets each of its own forms", () => {
  const forms = {
    "FG.Span.day.one": "{count} день",
    "FG.Span.day.few": "{count} дня",
    "FG.Span.day.many": "{count} дней",
  };
  expect(inLanguage("ru", forms, [1, 3, 5, 11, 21])).toEqual(["1 день", "3 дня", "5 дней", "11 дней", "21 день"]);
});

test("a string that is plain in English may have forms, and the other way round", () => {
  const forms = { "FG.Fight.bleeding.one": "{count} perdu", "FG.Fight.bleeding.other": "{count} perdus" };
  expect(inLanguage("fr", forms, [0, 1, 2], "Fight.bleeding")).toEqual(["0 perdu", "1 perdu", "2 perdus"]);
  expect(inLanguage("ja", { "FG.Span.day": "{count}日" }, [1, 2])).toEqual(["1日", "2日"]);
});

test("a missing form falls back on the language's own, and a missing string on English with English rules", () => {
  expect(inLanguage("ru", { "FG.Span.day.other": "{count} дн." }, [3])).toEqual(["3 дн."]);
  expect(inLanguage("ru", {}, [1, 21])).toEqual(["1 day", "21 days"]);
});
