import { expect, test } from "vitest";
import { BANK } from "../../../../src/rules/deadlands/core/world.ts";
import { drawing } from "../../../support/draws.ts";
import { harrowed } from "../../../support/harrowed.ts";
import { MARSHAL, playerOf, refusalOf, TestTable } from "../../../support/table.ts";

const LEGEND = { chips: { legend: 1 } };
const asDoc = { by: playerOf("doc") };

test.each([
  ["doc", "bandit", [5, 2, 6, 5, 2], true],
  ["bandit", "doc", [6, 5, 2, 5, 2], false],
])(
  "in a contest of %s against %s, a Legend chip has the Marshal's 11 rolled again",
  async (actor, target, faces, success) => {
    const table = new TestTable().hero("doc", LEGEND).extra("bandit");
    const card = await table.open("interrupt", { actor, target }, faces);
    expect(card.outcome.success).toBe(!success);
    await card.press("force-reroll", [2, 3], asDoc);
    expect([card.outcome.success, table.chips("doc"), table.chips(BANK)]).toEqual([success, {}, {}]);
    await card.undo();
    expect([card.outcome.success, table.chips("doc")]).toEqual([!success, { legend: 1 }]);
  },
);

test("another hero's roll is not the Marshal's", async () => {
  const table = new TestTable().hero("doc", LEGEND).hero("kate");
  const card = await table.open("interrupt", { actor: "doc", target: "kate" }, "random");
  expect(await refusalOf(card.press("force-reroll"))).toBe("notOffered");
});

test("a manitou that wins Dominion can be made to roll again", async () => {
  const table = new TestTable().hero("doc", harrowed(LEGEND));
  const card = await table.open("dominion", { actor: "doc", stake: "session" }, [], { by: MARSHAL });
  await card.press("accept", [4, 2, 5, 2]);
  await card.press("force-reroll", [3, 2]);
  expect([card.state.result, table.chips("doc")]).toEqual([{ own: 5, manitou: 3, shift: 1 }, {}]);
});

test("so can one that would possess a huckster", async () => {
  const table = new TestTable().hero("doc", LEGEND);
  const card = await table.open("manitou", { actor: "doc", stake: "possession" });
  await card.press("accept", [5, 2, ...drawing("9C"), 7]);
  await card.press("force-reroll", [3]);
  expect([card.outcome.success, card.done, table.conditions("doc"), table.chips("doc")]).toEqual([true, true, [], {}]);
});
