import { expect, test } from "vitest";
import { gaitFor } from "../../../../src/rules/deadlands/core/pace.ts";
import { turnChange } from "../../../../src/rules/deadlands/fight/turns.ts";
import { dealHands, enterFight, fightAt } from "../../../support/fight.ts";
import { playerOf, TestTable } from "../../../support/table.ts";

const doc = { by: playerOf("doc"), as: "doc" };

function street() {
  const table = new TestTable().hero("doc").extra("bandit");
  enterFight(table, "doc", "bandit");
  const change = async (move) => {
    const before = structuredClone(fightAt(table));
    await move();
    return turnChange(before, fightAt(table));
  };
  return { table, change };
}

test("each card is a turn, even two in a row of one character's", async () => {
  const { table, change } = street();
  const card = await dealHands(table, { doc: ["AS", "KS"], bandit: ["2C"] });
  const next = () => change(() => card.press("accept"));
  expect([await next(), await next(), await next()]).toEqual([
    { ended: ["doc"], begun: ["doc"] },
    { ended: ["doc"], begun: ["bandit"] },
    { ended: ["bandit"], begun: [] },
  ]);
});

test("two who act on one card begin together, and each ends when they are done", async () => {
  const { table, change } = street();
  const card = await dealHands(table, { doc: ["AS", "QS"], bandit: ["QS"] });
  expect(await change(() => card.press("accept"))).toEqual({ ended: ["doc"], begun: ["doc", "bandit"] });
  expect(await change(() => card.press("play", [], doc))).toEqual({ ended: ["doc"], begun: [] });
});

test("an action that is interrupted neither ends nor starts again", async () => {
  const { table, change } = street();
  const card = await dealHands(table, { doc: ["AS"], bandit: ["QH"] });
  await card.press("sleeve", [], doc);
  expect(await change(() => card.press("interrupt", [], doc))).toEqual({ ended: [], begun: ["doc"] });
  expect(await change(() => card.press("play", [], doc))).toEqual({ ended: ["doc"], begun: [] });
});

test("a Pace of 8 walks 8 yards and runs 16", () => {
  expect([0, 8, 8.1, 16, 16.1].map((yards) => gaitFor(yards, 8))).toEqual([
    "walking",
    "walking",
    "running",
    "running",
    "tooFar",
  ]);
});
