import { expect, it } from "vitest";
import { GIVABLE, lastingsFor } from "../../../src/rules/deadlands/session/giving.ts";
import { statusView } from "../../../src/ui/deadlands/core/status-views.ts";
import { effectDialogView, effectIn } from "../../../src/ui/deadlands/session/effect-view.ts";
import { TestTable } from "../../support/table.ts";
import { useWords } from "../../support/templates.ts";
import { answers, draw, valuesOf } from "../pages.ts";

useWords();

const table = new TestTable().hero("doc").hero("kate");
const candidates = ["doc", "kate"].map((id) => ({ character: table.character(id), ticked: id === "doc" }));
const filled = (fields) => answers({ condition: "", "who-0": "on", ...fields });
const view = (fields) => effectDialogView(candidates, filled(fields));
const html = (fields) => draw("deadlands/session/effect-dialog", view(fields));

it("opens on a made-up effect for those who were meant", () => {
  expect(effectDialogView(candidates, answers({})).sentences).toEqual(["doc gets All rolls −2, for 3 rounds."]);
});

it.each([
  [{ "target-0": "shootin", count: "20" }, "doc gets Shootin’ −2, for 20 rounds."],
  [
    { name: "Snakebite", "target-2": "pace", "value-2": "-1", "lasts-altered": "minutes", count: "1" },
    "doc gets Snakebite (All rolls −2, Pace −1), for 1 minute.",
  ],
  [{ condition: "willies", tn: "9" }, "doc gets The Willies, until a guts check against 9."],
  [{ condition: "shakes" }, "doc gets The Shakes, until the Marshal ends it."],
  [{ condition: "queasy", "lasts-queasy": "hours", count: "36" }, "doc gets Queasy, for 36 hours."],
  [{ condition: "dying" }, "doc is dying: dies in 3 rounds without a medicine roll against 11."],
])("reads back %j", (fields, sentence) => {
  expect(view(fields).sentences).toEqual([sentence]);
});

it.each(GIVABLE)("has words for every ending of %s", (condition) => {
  for (const lasts of lastingsFor(condition)) {
    expect(view({ condition, [`lasts-${condition}`]: lasts }).sentences).toEqual([expect.stringMatching(/^doc .+\.$/)]);
  }
});

it.each([
  [{}, "condition name target-0 value-0 target-1 lasts-altered count"],
  [
    { "target-1": "pace", "lasts-altered": "lifted" },
    "condition name target-0 value-0 target-1 value-1 target-2 lasts-altered",
  ],
  [{ condition: "possessed", "lasts-possessed": "recovery" }, "condition secret lasts-possessed tn"],
])("with %j asks only for what is needed", (fields, names) => {
  expect(valuesOf("name", html(fields)).join(" ")).toBe(`${names} who-0 who-1`);
});

it("says what is wrong in place of the sentence, and keeps a name as text", () => {
  expect(view({ count: "lots" })).toMatchObject({ sentences: [], problem: expect.stringContaining("“lots”") });
  expect(view({ "who-0": undefined }).problem).toBe("Tick at least one character.");
  expect(html({ name: "<b>Sand</b>" })).toContain("&lt;b&gt;Sand");
});

it("gives what the sheet then lists with its time left, and a secret only to those who may know", async () => {
  const played = new TestTable().hero("doc");
  for (const fields of [
    { name: "Sand", count: "20" },
    { condition: "possessed", secret: "on" },
  ]) {
    await played.deed({ deed: "giveEffect", actors: ["doc"], id: "sand", effect: effectIn(filled(fields)) });
  }
  const listed = (confided) => statusView(played.character("doc"), false, confided, 5).conditions;
  expect(listed(false)).toMatchObject([{ key: "sand", label: "Sand (All rolls −2)", ending: "for 19 rounds more" }]);
  expect(listed(true).map(({ key }) => key)).toEqual(["sand", "possessed"]);
});
