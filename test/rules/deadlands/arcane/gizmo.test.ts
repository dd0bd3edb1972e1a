import { describe, expect, test } from "vitest";
import { severityOf } from "../../../../src/rules/deadlands/arcane/gizmo.ts";
import { blueprintTerms, constructionTnOf, reliabilityFrom } from "../../../../src/rules/deadlands/arcane/workshop.ts";
import { addCaster, givePower } from "../../../support/arcane.ts";
import { drawing } from "../../../support/draws.ts";
import { refusalOf, TestTable } from "../../../support/table.ts";

const MALFUNCTIONS = { minor: "It sticks.", major: "It kicks, for 2d6 Wind.", catastrophic: "It bursts: 3d8 damage." };
const BUILT = { stage: "built", reliability: 14, malfunctions: MALFUNCTIONS };

function scientist(gizmo: object, brief = {}) {
  const table = addCaster(new TestTable(), "madScientist", brief);
  const spec = givePower(table, "doc", "gizmo", gizmo);
  return { table, spec, stored: () => table.documents.record(spec.power) };
}

describe("a blueprint", () => {
  test.each([
    ["Physics", 5, 0],
    ["biology", 9, 0],
    ["Science: Engineering", 5, 1],
    ["biology, engineering and chemistry", 5, 2],
    ["", 5, 1],
  ])("in %j has TN %i and %i extra cards", (science, tn, bonusCards) => {
    const { table, stored } = scientist(
      { science },
      { aptitudes: { "science:engineering": 5, "science:chemistry": 5 } },
    );
    expect(blueprintTerms(stored(), table.character("doc"))).toEqual({ tn, bonusCards });
  });

  test("with two raises and a straight is Reliability 14 and TN 11, and a raise in building makes it 16", async () => {
    const { table, spec, stored } = scientist({ hand: "straight" });
    await table.open("blueprint", spec, [8, 7, 2, ...drawing("2C 3D 4H 5S 6S KD KH")]);
    expect(stored()).toMatchObject({ stage: "designed", reliability: 14 });
    expect((await table.open("construction", spec, [8, 2, 2])).outcome.success).toBe(false);
    const built = await table.open("construction", spec, [8, 8, 1, 2]);
    expect(stored()).toMatchObject({ stage: "built", reliability: 16 });
    await built.undo();
    expect(stored()).toMatchObject({ stage: "designed", reliability: 14 });
  });

  test("brings madness on the black joker, even when the hand falls short", async () => {
    const { table, spec, stored } = scientist({ hand: "flush" });
    await table.open("blueprint", spec, [5, 2, ...drawing("BJ 3D 8H JS 6S")]);
    expect([stored().stage, table.items("doc")]).toEqual(["idea", [{ kind: "madness", event: "gizmo" }]]);
  });

  test("comes before building, and needs its hand", async () => {
    const { table, spec } = scientist({ hand: "pair" });
    expect(await refusalOf(table.open("construction", spec))).toBe("wrongStage");
    expect(await refusalOf(table.open("gizmo", spec))).toBe("wrongStage");
    const blank = scientist({});
    await expect(blank.table.open("blueprint", blank.spec)).rejects.toMatchObject({
      refusal: { details: { fields: "hand" } },
    });
  });

  test("follows the printed tables", () => {
    const hands = ["pair", "jacks", "twoPairs", "threeOfAKind", "straight", "royalFlush"];
    expect(hands.map((hand) => constructionTnOf({ hand, constructionTn: null }))).toEqual([3, 5, 7, 9, 11, 21]);
    expect([0, 4, 5].map(reliabilityFrom)).toEqual([10, 18, 19]);
    expect([2, 5, 6, 10, 11, 12].map(severityOf).join()).toBe("major,major,minor,minor,catastrophic,catastrophic");
  });
});

describe("a built gizmo", () => {
  test("works on a d20 up to its Reliability, for anyone who holds it", async () => {
    const table = new TestTable().hero("kate", { wind: 1 });
    const spec = {
      ...givePower(table, "kate", "gizmo", { ...BUILT, effect: "restore", result: "1d6+1" }),
      targets: ["kate"],
    };
    await table.open("gizmo", spec, [14, 3]);
    const failed = await table.open("gizmo", spec, [15, 3, 4]);
    expect(failed.state.malfunction).toMatchObject({ severity: "minor", text: "It sticks." });
    expect([table.character("kate").wind.value, table.followOns(failed)]).toEqual([5, []]);
  });

  test.each([
    [[1, 4], "built"],
    [[5, 5], "built"],
    [[5, 6], "designed"],
  ])("after a malfunction of %j is %s", async (severity, stage) => {
    const { table, spec, stored } = scientist({ ...BUILT, blueprintRaises: 2 });
    await table.open("gizmo", spec, [15, ...severity]);
    expect(stored()).toMatchObject({ stage, blueprintRaises: 2 });
  });

  test("as a weapon lets a Legend chip reroll the d20 before anything breaks", async () => {
    const weapon = { armed: true, aptitude: "shootin:pistol", damage: "3d8", shots: { value: 4, max: 4 } };
    const { table, spec, stored } = scientist({ ...BUILT, ...weapon }, { chips: { legend: 1 } });
    const card = await table.open("attack", { actor: "doc", weapon: spec.power }, [5, 2, 15]);
    expect([card.buttons(), stored().shots.value]).toEqual([["reroll", "accept"], 4]);
    await card.press("accept", [6, 6]);
    expect(stored().stage).toBe("designed");
    await card.undo();
    await card.press("reroll", [14, 7]);
    expect([card.outcome.hits.length, stored().shots.value, stored().stage, table.chips("doc")]).toEqual([
      1,
      3,
      "built",
      {},
    ]);
  });

  test("as a weapon checks on every attack, and hurts its user as its table says", async () => {
    const weapon = {
      armed: true,
      aptitude: "shootin:pistol",
      damage: "3d8",
      rangeIncrement: 5,
      shots: { value: 4, max: 4 },
    };
    const { table, spec, stored } = scientist({ ...BUILT, ...weapon });
    const shot = { actor: "doc", weapon: spec.power, targets: ["ghoul"], options: { distance: 1 } };
    expect((await table.open("attack", shot, [5, 2, 14, 7])).outcome.hits).toHaveLength(1);
    const burst = await table.open("attack", shot, [5, 2, 15, 6, 5]);
    expect([burst.outcome.hits, burst.state.breakdown.severity, stored().shots.value]).toEqual([[], "catastrophic", 3]);
    expect(table.followOns(burst)[0].state).toMatchObject({
      actor: "doc",
      dice: { damage: { dice: [{ count: 3, sides: 8 }] } },
    });
    expect(stored().stage).toBe("designed");
    await burst.undo();
    expect(stored().stage).toBe("built");
    stored().reliability = null;
    await expect(table.open("attack", shot)).rejects.toMatchObject({ refusal: { details: { fields: "reliability" } } });
  });
});
