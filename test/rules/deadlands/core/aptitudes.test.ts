import { expect, test } from "vitest";
import { readKey, traitOf } from "../../../../src/rules/deadlands/core/aptitudes.ts";

test.each([
  ["Spirit", "spirit"],
  [" GUTS ", "guts"],
  ["tale-tellin'", "taleTellin"],
  ["Tale Telling", "taleTellin"],
  ["Horse Ridin’", "horseRidin"],
  ["sleight of hand", "sleightOfHand"],
  ["Sleight o' Hand", "sleightOfHand"],
  ["shootin:pistol", "shootin:pistol"],
  ["Shootin': pistol", "shootin:pistol"],
  ["Shooting (Pistol)", "shootin:pistol"],
  ["shootin pistol", "shootin:pistol"],
  ["shootin', pistol", "shootin:pistol"],
  ["shootin' - pistol", "shootin:pistol"],
  ["Shootin': pistols", "shootin:pistol"],
  ["artillery: cannon", "artillery:cannons"],
  ["Fighting: Brawling", "fightin:brawlin"],
  ["quick draw (pistol)", "quickDraw:pistol"],
  ["Area Knowledge: St. Louis", "areaKnowledge:stLouis"],
])("%j is %s", (typed, key) => {
  expect(readKey(typed)).toBe(key);
});

test.each(["", "juggling", "constructor", "__proto__", ":pistol", 5, null])("%j is no Aptitude", (typed) => {
  expect(readKey(typed)).toMatchObject({ refused: "unknownAptitude" });
});

test("a character's own Aptitude is known by its name", () => {
  expect(readKey("Knife Juggling", { knifeJuggling: { level: 1, trait: "deftness", name: "" } })).toBe("knifeJuggling");
});

test.each([
  ["shootin:pistol", "deftness"],
  ["fightin", "nimbleness"],
  ["trackin", "cognition"],
  ["medicine", "knowledge"],
  ["leadership", "mien"],
  ["survival", "smarts"],
  ["guts", "spirit"],
])("%s uses %s", (key, trait) => {
  expect(traitOf(key, {})).toBe(trait);
});
