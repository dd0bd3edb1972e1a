import { expect, test } from "vitest";
import { editField } from "../../../../src/rules/deadlands/happenings/editing.ts";
import { itemSentence } from "../../../../src/ui/deadlands/core/happening-words.ts";
import { statusView } from "../../../../src/ui/deadlands/core/status-views.ts";
import { editorView } from "../../../../src/ui/deadlands/happenings/editor-view.ts";
import { parseCommand } from "../../../../src/ui/deadlands/parse-command.ts";
import { HAZARDS, setOn } from "../../../support/hazards.ts";
import { TestTable } from "../../../support/table.ts";
import { render, useWords } from "../../../support/templates.ts";
import { textOf } from "../../shared/cards/drawing.ts";
import { DOC, drawn } from "../reading.ts";

useWords();

test.each([
  ["Fall (soft landing)", "The victim takes 1d6+5 damage per 5 yards (at most 20 times) all over, halved."],
  [
    "Smoke",
    "Each round, the victim loses the roll’s shortfall as Wind, unless it is resisted with Vigor against 7 (+2 with a wet cloth).",
  ],
  [
    "Thirst",
    "Each day, the victim loses 2d6 Wind that rest does not restore, unless it is resisted with Survival against 5.",
  ],
])("%s reads back as a sentence", (name, sentence) => expect(itemSentence("hazard", HAZARDS[name])).toBe(sentence));

test.each(Object.keys(HAZARDS))("the editor draws %s with no flaw", (name) => {
  const view = editorView("hazard", HAZARDS[name], { aptitudes: {} });
  expect(render("deadlands/happenings/editor.hbs", { ...view, editable: true })).not.toContain("aria-invalid");
});

test("the cap on a fall can be changed", () => {
  const writes = editField({ type: "hazard", system: HAZARDS.Fall }, "0.consequences.0.most", "10");
  expect(itemSentence("hazard", { happenings: writes["system.happenings"] })).toContain("at most 10 times");
});

test("the cards and the sheet say what was lost, and what stays lost", async () => {
  const table = new TestTable().hero("doc", { aptitudes: { "survival:plains": 2 } });
  const rolled = async (name: string, faces: number[]) =>
    table.followOns(await setOn(table, ["doc"], name))[0].press("accept", faces);
  expect(textOf(drawn(table, await rolled("Hunger", [6, 5, 2]), DOC))).toContain("DOC finds enough for 2.");
  await table.followOns(await rolled("Hunger", [2, 3]))[0].press("accept", [4]);
  expect(textOf(drawn(table, await rolled("Smoke", [2, 3]), DOC))).toContain("DOC loses 4 Wind.");
  expect(statusView(table.character("doc"), false, true, 0).conditions).toMatchObject([
    { label: "Hunger", ending: "4 Wind stays lost until the need is met" },
    { label: "Smoke", ending: "until the encounter ends" },
  ]);
});

test.each([
  ["/hazard", { hazard: "" }],
  ["/hazard Smoke", { hazard: "Smoke" }],
  ["/hazard fall 10", { hazard: "fall", figure: "10" }],
  ["/HAZARD Fall (into water), 15 yds. TN 7", { hazard: "Fall (into water)", yards: "15", tn: "7" }],
  ["/hazard cold Hard", { hazard: "cold", tn: "Hard" }],
  ["/hazard hunger vs 11", { hazard: "hunger", tn: "11" }],
])("%s is read", (text, cue) => expect(parseCommand(text)).toEqual({ name: "hazard", ...cue }));

test("a check can say what a failure costs", () => {
  expect(parseCommand("/check vigor 7 or 1d6 Wind each day")).toEqual({
    name: "check",
    what: "vigor",
    tn: 7,
    failure: "or 1d6 Wind each day",
  });
  expect(parseCommand("/check vigor 7, on a failure, doom")).toMatchObject({ refused: "notFailure" });
});
