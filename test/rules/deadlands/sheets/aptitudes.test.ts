import { describe, expect, test } from "vitest";
import { readKey } from "../../../../src/rules/deadlands/core/aptitudes.ts";
import { listAptitudes, readNewAptitude } from "../../../../src/rules/deadlands/sheets/aptitudes.ts";

const at = (level, trait = null) => ({ level, trait, name: "" });

describe("adding an Aptitude", () => {
  const add = (name, trait = "", level = "2") => readNewAptitude({ name, trait, level }, { dodge: at(1) });

  test.each([
    ["Shooting (rifle)", "", "shootin:rifle", null, ""],
    ["Shootin’: rifle", "deftness", "shootin:rifle", null, ""],
    ["area knowledge (St. Louis)", "", "areaKnowledge:stLouis", null, "St. Louis"],
    ["Language: Sioux", "smarts", "language:sioux", "smarts", "Sioux"],
    ["Whittlin'", "deftness", "whittlin", "deftness", "Whittlin'"],
  ])("%s", (typed, chosen, key, trait, name) => {
    const entry = { level: 2, trait, name };
    expect(add(typed, chosen)).toEqual({ [`system.aptitudes.${key}`]: entry });
    expect(readKey(key, { [key]: entry })).toBe(key);
  });

  test.each([
    ["", "", "2", "aptitudeName"],
    ["?!", "mien", "2", "aptitudeName"],
    ["Shootin’: ", "", "2", "concentrationName"],
    ["Shotin", "", "2", "needsTrait"],
    ["DODGE", "", "2", "aptitudeHeld"],
    ["Vigor", "mien", "2", "reservedName"],
    ["Pace", "mien", "2", "reservedName"],
    ["constructor", "mien", "2", "reservedName"],
    ["Sneak", "", "0", "outOfRange"],
  ])("refuses %j with Trait %j at level %s", (name, trait, level, refused) => {
    expect(add(name, trait, level)).toMatchObject({ refused });
  });
});

describe("the Aptitudes under a Trait", () => {
  const known = { "quickDraw:pistol": at(2), yodelin: at(1, "quickness"), faith: at(0), ritual: at(3) };

  test("a concentration stands in for its Aptitude in play, and follows it when editing", () => {
    expect(listAptitudes("quickness", {}, "rollable")).toEqual(["quickDraw"]);
    expect(listAptitudes("quickness", known, "rollable")).toEqual(["quickDraw:pistol", "yodelin"]);
    expect(listAptitudes("quickness", known, "everything")).toEqual(["quickDraw", "quickDraw:pistol", "yodelin"]);
  });

  test("arcane ones are listed only when held, or when editing", () => {
    expect(listAptitudes("spirit", known, "rollable")).toEqual(["faith", "guts", "ritual"]);
    expect(listAptitudes("spirit", known, "everything")).toEqual(["faith", "guts", "hexslingin", "ritual"]);
  });

  test("a short profile lists only its own", () => {
    expect(listAptitudes("spirit", known, "trained")).toEqual(["ritual"]);
  });

  test("a concentration or custom Aptitude at level 0 is as good as removed", () => {
    const lost = { "quickDraw:pistol": at(0), yodelin: at(0, "quickness") };
    expect(listAptitudes("quickness", lost, "rollable")).toEqual(["quickDraw"]);
    expect(listAptitudes("quickness", lost, "everything")).toEqual(["quickDraw"]);
  });
});
