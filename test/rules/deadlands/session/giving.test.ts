import { describe, expect, test } from "vitest";
import { statusesOf } from "../../../../src/rules/deadlands/core/character.ts";
import { DAY, HOUR, MINUTE, ROUND } from "../../../../src/rules/deadlands/core/clock.ts";
import { withCondition } from "../../../../src/rules/deadlands/core/effects.ts";
import { isBackstage } from "../../../../src/rules/deadlands/session/deed.ts";
import { GIVABLE, lastingsFor, takesCount } from "../../../../src/rules/deadlands/session/giving.ts";
import { deal, enterFight, fightAt } from "../../../support/fight.ts";
import { playerOf, refusalOf, TestTable } from "../../../support/table.ts";

const SAND = { name: "Sand", modifiers: [{ target: "shootin’", value: "−2" }] };
const posse = () => new TestTable().hero("doc", { aptitudes: { "shootin:pistol": 3, guts: 2 } }).hero("kate");
const deedOf = (effect, actors = ["doc"], id = "one") => ({ deed: "giveEffect" as const, actors, id, effect });
const give = (table, effect, actors?, id?) => table.deed(deedOf(effect, actors, id));
const lift = (table, condition, by?) => table.deed({ deed: "lift", actor: "doc", condition }, by);
const held = (table) => table.character("doc").conditions;

async function pass(table, seconds) {
  table.documents.time += seconds;
  await refusalOf(table.deed({ deed: "expire", actors: ["doc"] }));
}

async function modifiersOn(table, what) {
  return (await table.open("roll", { actor: "doc", request: { what } }, "random")).state.check.pool.modifiers;
}

describe("a made-up effect", () => {
  test("is listed by name on the rolls that it bears on, shows on the token, and is undone for everyone", async () => {
    const table = posse();
    const card = await give(table, SAND, ["doc", "kate"]);
    expect(await modifiersOn(table, "shootin:pistol")).toEqual([{ source: "item", name: "Sand", value: -2 }]);
    expect(await modifiersOn(table, "vigor")).toEqual([]);
    expect(statusesOf(table.character("kate"))).toEqual(["altered"]);
    await card.undo();
    expect([held(table), table.conditions("kate")]).toEqual([[], []]);
  });

  test("with no name goes by its kind, and can change Pace and a die", async () => {
    const table = posse();
    const modifiers = Object.entries({ all: 1, pace: -2, "steps:vigor": 1 }).map(([target, value]) => ({
      target,
      value,
    }));
    await give(table, { modifiers });
    expect(await modifiersOn(table, "vigor")).toEqual([{ source: "condition", condition: "altered", value: 1 }]);
    expect(table.character("doc")).toMatchObject({ pace: 4, traits: { vigor: { sides: 8 } } });
  });

  test("adds up with others, and each ends or is lifted alone", async () => {
    const table = posse();
    await give(table, { ...SAND, lasts: "minutes", count: 1 }, ["doc"], "a");
    for (const id of ["b", "c"]) await give(table, SAND, ["doc"], id);
    await give(table, { ...SAND, name: "Smoke" }, ["doc"], "d");
    expect(await modifiersOn(table, "shootin:pistol")).toHaveLength(4);
    await pass(table, MINUTE);
    await lift(table, "b");
    await lift(table, "smoke");
    expect(held(table).map(({ id }) => id)).toEqual(["c"]);
  });

  test("lasts its rounds in a fight, and comes back when the deal is undone", async () => {
    const table = posse();
    enterFight(table, "doc");
    await deal(table);
    await give(table, { ...SAND, lasts: "rounds", count: 2 });
    await deal(table);
    table.documents.time += ROUND;
    expect(held(table)).toHaveLength(1);
    const third = await deal(table);
    expect(held(table)).toEqual([]);
    await third.undo();
    expect(held(table)).toMatchObject([{ name: "Sand" }]);
  });
});

describe("an ending", () => {
  test.each([
    ["rounds", 15],
    ["minutes", 3 * MINUTE],
    ["hours", 3 * HOUR],
    ["days", 3 * DAY],
  ])("of 3 %s comes by the clock", async (lasts, seconds) => {
    const table = posse();
    table.documents.time = 1000;
    await give(table, { condition: "raving", lasts, count: 3 });
    await pass(table, seconds - 1);
    expect(table.conditions("doc")).toEqual(["raving"]);
    await pass(table, 1);
    expect(held(table)).toEqual([]);
  });

  test.each([
    [{ lasts: "rounds", count: 9 }, 0, 0],
    [{ lasts: "encounter" }, 0, 0],
    [{ lasts: "session" }, 1, 0],
    [{ lasts: "hours", count: 1 }, 1, 1],
    [{ lasts: "lifted" }, 1, 1],
  ])("%j leaves %i after the encounter and %i after the game session", async (ending, ...left) => {
    const table = posse();
    await give(table, { ...SAND, ...ending });
    await table.endEncounter();
    const afterEncounter = held(table).length;
    await table.deed({ deed: "endSession" });
    expect([afterEncounter, held(table).length]).toEqual(left);
  });

  test("with the game session comes at the next one's start, for extras too", async () => {
    const table = posse().extra("thug");
    await give(table, { ...SAND, lasts: "session" }, ["doc", "thug"]);
    await give(table, { condition: "ailing" }, ["thug"]);
    await table.deed({ deed: "startSession", actors: ["doc"] });
    expect([held(table), table.conditions("thug")]).toEqual([[], []]);
  });

  test("by a recovery check is against the Marshal's TN", async () => {
    const table = posse();
    await give(table, { condition: "numbLeftLeg", lasts: "recovery", tn: "Foolproof" });
    const card = await table.open("guts", { actor: "doc", mode: "recovery", condition: "numbLeftLeg" }, [3, 2]);
    expect([card.state.horror.tn, held(table)]).toEqual([3, []]);
  });

  test("replaces the one that is held, even with an earlier", async () => {
    const table = posse();
    await give(table, { condition: "shakes", lasts: "days", count: 1 });
    await give(table, { condition: "shakes", lasts: "minutes", count: 1 });
    expect(held(table)).toEqual([{ kind: "shakes", until: MINUTE, tn: null }]);
  });

  test("is kept when play inflicts the condition again, unless play's is later", () => {
    const played = { kind: "unconscious", until: HOUR, tn: null } as const;
    const lifted = { ...played, until: null, ends: "never" } as const;
    expect(withCondition([lifted], played)).toEqual([lifted]);
    expect(withCondition([{ ...played, until: 10, ends: "rounds" }], played)).toEqual([played]);
  });
});

describe("a condition", () => {
  test.each(GIVABLE)("%s takes each ending on offer, and is undone", async (condition) => {
    const table = posse();
    for (const lasts of lastingsFor(condition)) {
      const card = await give(table, { condition, lasts, ...(takesCount(lasts) && { count: 2 }) });
      expect(held(table)).toHaveLength(1);
      await card.undo();
      expect(held(table)).toEqual([]);
    }
  });

  test("of dying kills when its time is up", async () => {
    const table = posse();
    await give(table, { condition: "dying", lasts: "rounds", count: 2 });
    await pass(table, 10);
    expect(table.character("doc").dead).toBe(true);
  });

  test("of stun for some rounds allows no Vigor roll", async () => {
    const table = posse();
    await give(table, { condition: "stunned" });
    await give(table, { condition: "stunned", lasts: "rounds", count: 2 });
    expect(statusesOf(table.character("doc"))).toEqual(["stunned"]);
    expect(await refusalOf(table.open("recovery", { actor: "doc" }))).toBe("notStunned");
  });

  test("of a lost turn for two rounds loses both", async () => {
    const table = posse();
    enterFight(table, "doc");
    await give(table, { condition: "lostTurn", lasts: "rounds", count: 2 });
    const skipped = [];
    for (let round = 0; round < 3; round++) {
      await deal(table);
      table.documents.time = round * ROUND;
      skipped.push(!fightAt(table).seats.doc.roll);
    }
    expect(skipped).toEqual([true, true, false]);
  });

  test("of being knocked down for some rounds keeps a player from getting up", async () => {
    const table = posse();
    await give(table, { condition: "knockedDown", lasts: "rounds", count: 2 });
    expect(await refusalOf(lift(table, "knockedDown", playerOf("doc")))).toBe("marshalOnly");
  });
});

describe("the posse is not told of", () => {
  test("a secret possession, as it comes or goes", async () => {
    const table = posse();
    const isKept = (deed) => isBackstage(deed, table.documents.world());
    const secret = { condition: "possessed", lasts: "minutes", count: 1, secret: true };
    expect([isKept(deedOf(secret)), isKept(deedOf({ condition: "possessed" }))]).toEqual([true, false]);
    await give(table, secret);
    expect(statusesOf(table.character("doc"))).toEqual([]);
    expect(isKept({ deed: "lift", actor: "doc", condition: "possessed" })).toBe(true);
    table.documents.time = MINUTE;
    expect(isKept({ deed: "expire", actors: ["doc"] })).toBe(true);
  });

  test("what the Marshal's own characters get or lose", async () => {
    const table = posse().creature("ghoul");
    const { lines } = (await give(table, SAND, ["doc", "ghoul"])).state;
    expect(lines.filter(({ secret }) => !secret).map(({ who }) => who)).toEqual(["doc"]);
    expect(isBackstage({ deed: "lift", actor: "ghoul", condition: "one" }, table.documents.world())).toBe(true);
  });
});

test.each([
  [{}, "noEffect"],
  [{ condition: "grumpy" }, "notOneOf"],
  [{ condition: "altered" }, "notOneOf"],
  [{ ...SAND, condition: "queasy" }, "conditionOrEffect"],
  [{ ...SAND, name: "x".repeat(61) }, "effectName"],
  [{ ...SAND, name: 7 }, "effectName"],
  [{ modifiers: [{ target: "juggling", value: 1 }] }, "unknownTarget"],
  [{ modifiers: [{ target: "startingCash", value: 1 }] }, "unknownTarget"],
  [{ modifiers: [{ target: "all", value: "0" }] }, "zeroModifier"],
  [{ modifiers: [{ target: "all", value: "1.5" }] }, "notWhole"],
  [{ modifiers: [{ target: "cap:vigor", value: -2 }] }, "outOfRange"],
  [{ modifiers: Array(9).fill(SAND.modifiers[0]) }, "manyModifiers"],
  [{ ...SAND, lasts: "rounds" }, "blank"],
  [{ ...SAND, lasts: "days", count: 0 }, "outOfRange"],
  [{ ...SAND, count: 3 }, "strayCount"],
  [{ ...SAND, tn: 5 }, "strayTn"],
  [{ ...SAND, secret: true }, "notSecret"],
  [{ condition: "dying", lasts: "encounter" }, "notOneOf"],
])("%j is refused as %s", async (effect, refusal) => {
  const table = posse();
  expect([await refusalOf(give(table, effect)), held(table)]).toEqual([refusal, []]);
});

test("a player gives nothing, and nobody gets anything if one of them is dead", async () => {
  const table = posse();
  expect(await refusalOf(table.deed(deedOf(SAND), playerOf("doc")))).toBe("marshalOnly");
  await table.deed({ deed: "markDead", actor: "kate" });
  expect([await refusalOf(give(table, SAND, ["doc", "kate"])), held(table)]).toEqual(["dead", []]);
});
