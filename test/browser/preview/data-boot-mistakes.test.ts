import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { buildLedger, PEOPLE, removeScratchFolders } from "../../preview/data/fixture.ts";
import { openTable } from "../support/table.ts";

afterAll(removeScratchFolders);

const CARELESS = `
  class Person extends foundry.abstract.TypeDataModel {
    luck;
    static defineSchema() {
      return { luck: new foundry.data.fields.NumberField({ initial: 1 }) };
    }
    static migrateData(source) {
      source.luck ??= 1;
      return source;
    }
  }
  Hooks.once("init", async () => {
    CONFIG.Actor.dataModels.person = Person;
    CONFIG.Actor.dataModels.dog = Person;
    CONFIG.Item.documentClass = class t extends Item {};
    game.user?.isGM;
    game.actors?.size;
    game.i18n.localize("LEDGER.Greeting");
    await null;
    CONFIG.Item.dataModels.thing = Person;
  });
`;

async function joinWith(script: string, generation: 13 | 14) {
  const table = await openTable({ system: await buildLedger({ files: { "ledger.js": script } }), generation });
  try {
    await table.join("Player1");
    return table.problems.join("\n");
  } finally {
    await table.close();
  }
}

describe.each([13, 14] as const)("mistakes at boot in generation %i", (generation) => {
  let problems: string;
  beforeAll(async () => {
    problems = await joinWith(CARELESS, generation);
  });

  test.each([
    ["reading the user during init", "game.user was read before it exists"],
    ["reading documents during init", "game.actors was read before it exists"],
    ["translating during init", '"LEDGER.Greeting" was localised before i18nInit'],
    ["registering after an await", "CONFIG.Item.dataModels.thing was set after init"],
    ["a model for an undeclared subtype", 'dataModels has "dog", which the manifest'],
    ["a minified class name", 'A class named "t" was registered'],
    ["a class field over model data", 'Person has a class field "luck" that erases its data'],
    ["defaults in migrateData", "Person.migrateData adds defaults"],
  ])("%s", (_mistake, message) => {
    expect(problems).toContain(message);
  });
});

test.each([
  ["a bare import", 'import "lodash";', /resolve module specifier "lodash"/],
  ["process.env", "process.env.NODE_ENV;", /process is not defined/],
  ["an import in the wrong case", 'import "./Ledger.js";', /Failed to fetch dynamically imported module/],
])("%s stops the table from starting", async (_mistake, script, message) => {
  await expect(joinWith(script, 14)).rejects.toThrow(message);
});

test("an invalid stored document is set aside, and the rest of the world loads", async () => {
  const key = "!actors!annAnnAnnAnnAnn1";
  const records = { ...PEOPLE, [key]: { ...PEOPLE[key], system: { mood: "giddy" } } };
  const table = await openTable({ system: await buildLedger({ records }), generation: 14 });
  onTestFinished(() => table.close());
  const page = await table.join("Player2");
  const seen = await page.evaluate(() => [game.actors.map(({ name }) => name), game.actors.invalidDocumentIds.size]);
  expect(seen).toEqual([["Zed"], 1]);
  expect(table.problems).toEqual([expect.stringContaining("system.mood: giddy is not a valid choice")]);
});
