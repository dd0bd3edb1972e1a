import { expect, test } from "vitest";
import { folderProblems } from "../../tools/lint/folders.ts";

const importing = (...paths: string[]) => paths.map((path) => `import type { A } from "${path}";`).join("\n");

test("arrows that run one way are fine, and so is a loop of types within a folder", () => {
  const sources = {
    "src/game.ts": importing("./fear/guts.ts", "./core/check.ts"),
    "src/fear/guts.ts": importing("../core/check.ts", "./scart.ts"),
    "src/fear/scart.ts": importing("./guts.ts"),
  };
  expect(folderProblems(sources)).toEqual([]);
});

test("two folders that import each other are one problem, which names both imports", () => {
  const sources = {
    "src/fear/guts.ts": importing("../wounds/wound.ts"),
    "src/wounds/shock.ts": 'const later = () => import("../fear/scart.ts");',
  };
  expect(folderProblems(sources)).toEqual([
    "src/wounds/ is in a loop of imports:\n  src/wounds/shock.ts imports src/fear/scart.ts\n  src/fear/guts.ts imports src/wounds/wound.ts",
  ]);
});

test("a loop is found through a third folder and through a loose file", () => {
  const sources = {
    "src/a/one.ts": importing("../b/one.ts"),
    "src/b/two.ts": importing("../world.ts"),
    "src/world.ts": importing("./a/two.ts"),
  };
  expect(folderProblems(sources)).toHaveLength(1);
});

test("the core may not import a feature, even one that does not import it", () => {
  expect(folderProblems({ "src/core/check.ts": importing("../fear/guts.ts") })).toEqual([
    "src/core/ must import nothing beside it:\n  src/core/check.ts imports src/fear/guts.ts",
  ]);
});

test("one game may not import from the other, in any layer", () => {
  const sources = {
    "src/foundry/texarkana/models.ts": importing(
      "../../rules/deadlands/procedures.ts",
      "../../rules/texarkana/game.ts",
    ),
    "src/main.ts": importing("./rules/deadlands/game.ts", "./rules/texarkana/game.ts"),
  };
  expect(folderProblems(sources)).toEqual([
    "src/foundry/texarkana/models.ts imports src/rules/deadlands/procedures.ts, which is the other game's.",
  ]);
});
