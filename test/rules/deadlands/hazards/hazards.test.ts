import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../../../src/rules/deadlands/core/clock.ts";
import { providedFor } from "../../../../src/rules/deadlands/happenings/resist.ts";
import { hazardOfCall, readStakes } from "../../../../src/rules/deadlands/hazards/failure.ts";
import { hazardNamed } from "../../../../src/rules/deadlands/hazards/hazards.ts";
import { treatmentsFor } from "../../../../src/rules/deadlands/healing/tasks.ts";
import { formatDamage } from "../../../../src/rules/deadlands/wounds/damage.ts";
import { always, giveAbility } from "../../../support/arcane.ts";
import type { Brief } from "../../../support/characters.ts";
import { deal, enterFight } from "../../../support/fight.ts";
import { HAZARDS, setOn } from "../../../support/hazards.ts";
import { MARSHAL, playerOf, refusalOf, TestTable } from "../../../support/table.ts";

/** Doc has 12 Wind and Size 6, and rolls 2d6 for Vigor, swimmin' and survival. */
const withDoc = (brief: Brief = {}) =>
  new TestTable().hero("doc", { aptitudes: { swimmin: 2, "survival:desert": 2 }, ...brief });
const wind = (table: TestTable, id = "doc") => table.character(id).wind.value;
const first = async (table: TestTable, hazard, particulars = {}) =>
  table.followOns<"resist" & "wound">(await setOn(table, ["doc"], hazard, particulars))[0];

describe("a fall", () => {
  test.each([
    [5, "1d6+5"],
    [9, "1d6+5"],
    [10, "2d6+10"],
    ["15 yards", "3d6+15"],
    [100, "20d6+100"],
    [500, "20d6+100"],
  ])("of %s yards deals %s", async (yards, dice) => {
    expect(formatDamage((await first(withDoc(), "Fall", { yards })).state.dice.damage)).toBe(dice);
  });

  test("is massive damage, whose wounds each roll a location", async () => {
    const table = withDoc();
    const wound = await first(table, "Fall", { yards: 10 });
    await wound.press("accept", [3, 5, /* locations */ 20, 20, 15, /* Wind */ 1, 1, 1, /* Vigor */ 6, 6, 3, 2]);
    expect([wound.state.amount, table.character("doc").wounds]).toMatchObject([18, { head: 2, guts: 1 }]);
  });

  test("onto something soft is halved, rounding down", async () => {
    const wound = await first(withDoc(), "Fall (soft landing)", { yards: 10 });
    await wound.press("accept", [4, 5, /* location */ 15, /* Wind */ 1, /* Vigor */ 6, 5, 2]);
    expect([wound.state.amount, wound.outcome.wounds]).toEqual([9, 1]);
  });

  test("into water is cancelled by swimmin' against 5, and otherwise halved", async () => {
    const table = withDoc();
    const dive = await (await first(table, "Fall (into water)", { yards: 10 })).press("accept", [5, 2]);
    expect(table.followOns(dive)).toEqual([]);
    const flop = await (await first(table, "Fall (into water)", { yards: 10 })).press("accept", [4, 2]);
    const wound = await table.followOns(flop)[0].press("accept", [1, 1, 15, 1, 6, 5, 2]);
    expect(wound.state.amount).toBe(6);
  });

  test.each([
    ["Fall", {}, "hazardNeedsYards"],
    ["Fall", { yards: 4 }, "harmlessHazard"],
    ["Fall", { yards: "far" }, "notWhole"],
    ["Fall", { yards: 10, tn: 7 }, "hazardHasNoRoll"],
    ["Smoke", { yards: 10 }, "hazardHasNoYards"],
    [{ name: "Blank", happenings: [] }, {}, "emptyHazard"],
  ])("%j with %j is refused", async (hazard, particulars, reason) => {
    expect(await refusalOf(setOn(withDoc(), ["doc"], hazard, particulars))).toBe(reason);
  });
});

describe("a shortfall", () => {
  test.each([
    ["Drowning (swift creek)", 3],
    ["Drowning", 5],
    ["Drowning (rough ocean)", 7],
    ["Drowning (storm)", 9],
    ["Smoke", 7],
  ])("in %s is counted from %i, and lost with the one click", async (name, tn) => {
    const table = withDoc();
    const card = await (await first(table, name)).press("accept", [2, 2]);
    expect([wind(table), card.done, table.followOns(card)]).toEqual([12 - (tn - 2), true, []]);
  });

  test("is 2 less with a wet cloth", async () => {
    const table = withDoc();
    await (await first(table, "Smoke")).press("aided", [3, 2]);
    expect(wind(table)).toBe(10);
    await (await first(table, "Smoke")).press("aided", [5, 2]);
    expect(wind(table)).toBe(10);
  });

  test("is 1 for a bust that reaches the TN", async () => {
    const table = withDoc({ traits: { vigor: "3d8" } });
    await (await first(table, "Smoke")).press("accept", [1, 1, 7]);
    expect(wind(table)).toBe(13);
  });

  test("follows a chip, an amendment and an undo", async () => {
    const table = withDoc({ chips: { white: 1 } });
    const card = await (await first(table, "Smoke")).press("accept", [2, 2]);
    await card.press("white", [4]);
    expect(wind(table)).toBe(9);
    await card.amend({ tn: 9 });
    expect(wind(table)).toBe(7);
    await card.click("undo", [], { by: MARSHAL });
    expect(wind(table)).toBe(9);
  });

  test("costs the undead nothing", async () => {
    const table = withDoc();
    giveAbility(table, "doc", "Undead", [always({ effect: "undead", what: "head" })]);
    await (await first(table, "Smoke")).press("accept", [2, 2]);
    expect(wind(table)).toBe(12);
  });
});

describe("a hazard that repeats", () => {
  test("comes again from its card outside a fight, until it is ended", async () => {
    const table = withDoc().hero("kate");
    const card = await setOn(table, ["doc", "kate"], "Smoke");
    expect([card.buttons(), card.buttons(playerOf("doc"))]).toEqual([["again", "end"], []]);
    await table.deed({ deed: "lift", actor: "kate", condition: "Smoke" });
    await card.press("again");
    expect(table.followOns<"resist">(card).map(({ state }) => state.actor)).toEqual(["doc", "kate", "doc"]);
    await card.press("end");
    expect([table.conditions("doc"), card.buttons()]).toEqual([[], []]);
  });

  test("comes at each deal of a fight, and ends with it", async () => {
    const table = withDoc();
    table.documents.luck = () => 0.2;
    enterFight(table, "doc");
    await deal(table, () => 2);
    expect((await setOn(table, ["doc"], "Smoke")).buttons()).toEqual(["end"]);
    const [again] = table.followOns<"resist">(await deal(table, () => 2));
    await again.press("aided", [3, 2]);
    expect(wind(table)).toBe(10);
    await table.endEncounter();
    expect(table.conditions("doc")).toEqual([]);
  });

  test.each([
    ["Fire", 1],
    ["Fire (large flames)", 2],
  ])("%s burns one place for %id12 each round, with no extra dice", async (name, count) => {
    const table = withDoc();
    table.documents.luck = () => 0.99;
    const card = await setOn(table, ["doc"], name);
    table.documents.luck = () => 0;
    const burns = table.followOns(await card.press("again"));
    expect(burns.map(({ state }) => [state.location, state.tags])).toEqual(Array(2).fill(["noggin", ["fire"]]));
    await burns[0].press("accept", [...Array(count).fill(2), /* Wind */ 1, /* Vigor */ 5, 2]);
    expect(burns[0].state.amount).toBe(2 * count);
  });

  test("a fire that engulfs takes the place of a smaller one, for 3d12 all over", async () => {
    const table = withDoc();
    await setOn(table, ["doc"], "Fire");
    const { state } = await first(table, "Fire (engulfed)");
    expect([formatDamage(state.dice.damage), state.spreads.rule]).toEqual(["3d12", "spread"]);
    expect(table.character("doc").conditions.map(({ name }) => name)).toEqual(["Fire (engulfed)"]);
  });

  test("the noose hurts the head once, and takes Wind each round", async () => {
    const table = withDoc();
    const cards = table.followOns(await (await setOn(table, ["doc"], "Noose")).press("again"));
    expect(cards.map(({ state }) => (state.windOnly ? "wind" : state.location))).toEqual(["noggin", "wind", "wind"]);
  });

  test("is undone whole, is the Marshal's alone, and passes over the dead", async () => {
    const table = withDoc().hero("kate", { slain: true });
    const card = await setOn(table, ["doc", "kate"], "Smoke");
    expect(card.state.victims).toEqual(["doc"]);
    await card.undo();
    expect([table.conditions("doc"), [...table.documents.cards.keys()]]).toEqual([[], [card.id]]);
    expect(await refusalOf(setOn(table, ["kate"], "Smoke"))).toBe("dead");
    const spec = { hazard: HAZARDS.Smoke, victims: ["doc"] };
    expect(await refusalOf(table.open("hazard", spec, [], { author: playerOf("doc") }))).toBe("marshalOnly");
  });
});

describe("Wind that a need has taken", () => {
  async function hungry(brief: Brief = {}) {
    const table = withDoc(brief);
    const card = await setOn(table, ["doc"], "Hunger");
    const roll = await table.followOns<"resist">(card)[0].press("accept", [2, 3]);
    if (!roll.done) await roll.press("accept");
    const loss = await table.followOns(roll)[0].press("accept", [4]);
    return { table, card, roll, loss };
  }

  test("stays lost through rest, day after day, and comes back once the need is met", async () => {
    const { table, card } = await hungry({ wind: 9 });
    expect(wind(table)).toBe(5);
    const [tomorrow] = table.followOns<"resist">(await table.deed({ deed: "passTime", seconds: DAY }));
    expect(wind(table)).toBe(8);
    await table.followOns(await tomorrow.press("accept", [2, 3]))[0].press("accept", [5]);
    await table.endEncounter();
    await table.deed({ deed: "passTime", seconds: HOUR });
    expect(wind(table)).toBe(3);
    await card.press("end");
    const later = await table.deed({ deed: "passTime", seconds: DAY });
    expect([wind(table), table.followOns(later)]).toEqual([12, []]);
  });

  test("is past a chip, a medic and a power", async () => {
    const { table } = await hungry({ chips: { white: 1 } });
    expect(await refusalOf(table.deed({ deed: "mendWind", actor: "doc", color: "white" }))).toBe("windWithheld");
    const doc = table.character("doc");
    expect(treatmentsFor(doc, doc, table.documents.world())).toEqual([]);
    const tonic = giveAbility(table, "doc", "Tonic", [
      { whom: "self", consequences: [{ effect: "restore", amount: "9" }] },
    ]);
    const used = await table.open("ability", tonic, [], { author: MARSHAL });
    expect([wind(table), table.chips("doc"), used.news]).toMatchObject([8, { white: 1 }, [{ say: "windWithheld" }]]);
  });

  test("is still owed when the hazard is set again", async () => {
    const { table } = await hungry();
    await setOn(table, ["doc"], "Hunger", { tn: 11 });
    expect(table.character("doc").conditions).toMatchObject([{ withheld: 4, happenings: [{ tn: "11" }] }]);
  });

  test("follows an amendment of the loss or of the roll", async () => {
    const { table, roll, loss } = await hungry();
    const withheld = () => table.character("doc").conditions[0].withheld;
    await loss.amend({ wind: "half" });
    expect([wind(table), withheld()]).toEqual([10, 2]);
    await loss.click("undo", [], { by: MARSHAL });
    await roll.amend({ success: true });
    expect([wind(table), withheld()]).toEqual([12, undefined]);
  });

  test.each([
    [[4, 2], 0],
    [[5, 2], 1],
    [[6, 4, 2], 2],
  ])("survival of %j against 5 feeds %i", async (faces, fed) => {
    expect(providedFor((await (await first(withDoc(), "Hunger")).press("accept", faces)).state)).toBe(fed);
  });

  test.each(["Heat", "Cold"])("%s is survival against 5, at +2 for the acclimated", async (name) => {
    const table = withDoc();
    expect((await (await first(table, name)).press("accept", [4, 2])).outcome.success).toBe(false);
    expect((await (await first(table, name)).press("aided", [3, 2])).outcome.success).toBe(true);
  });
});

describe("a call with a consequence", () => {
  const daily = { when: "day", consequences: [{ effect: "wind", amount: "1d6", tags: [] }] };

  test.each([
    "1d6 Wind, each day",
    "on a failure, 1d6 Wind, each day.",
    "or lose D6 wind daily",
    " 1 d6  WIND per day",
  ])("reads %j", (failure) => expect(readStakes({ failure })).toEqual(daily));

  test.each([
    ["the shortfall as Wind each round", { when: "round", consequences: [{ scale: "perShortfall", amount: "1" }] }],
    ["2 lasting Wind", { when: "used", consequences: [{ amount: "2", stays: true }] }],
    ["1d6 Wind that rest does not restore, hourly", { when: "hour", consequences: [{ stays: true }] }],
    [
      "3d12 massive fire damage and 1d4 Wind",
      { consequences: [{ where: "massive", tags: ["fire"] }, { amount: "1d4" }] },
    ],
    ["1d6", { refused: "notFailure" }],
    ["1d7 Wind", { refused: "notFailure" }],
    ["1d6 Wind each week", { refused: "notFailure" }],
    ["2d6 lasting damage", { refused: "onlyWindLasts" }],
  ])("reads %j", (failure, read) => expect(readStakes({ failure })).toMatchObject(read));

  test("rolls with its modifier, and withholds Wind though it does not repeat", async () => {
    const table = withDoc();
    const call = hazardOfCall({
      name: "Bad Water",
      what: "vigor",
      tn: "Fair",
      modifier: -2,
      failure: "3 Wind",
      lasting: true,
    });
    const card = await setOn(table, ["doc"], call);
    const roll = await table.followOns<"resist">(card)[0].press("accept", [5, 2]);
    await table.followOns(roll)[0].press("accept");
    await table.deed({ deed: "passTime", seconds: DAY });
    expect([wind(table), card.buttons()]).toEqual([9, ["end"]]);
  });
});

test("a hazard is found by its name however it is typed, and a near miss lists its kin", () => {
  const known = Object.values(HAZARDS);
  expect(hazardNamed("fall into WATER", known)).toBe(HAZARDS["Fall (into water)"]);
  expect(hazardNamed("Fire (huge)", known).details.names).toBe("Fire, Fire (large flames), Fire (engulfed)");
});

test("a roll that still waits when its hazard is ended is never made", async () => {
  const table = withDoc();
  const smoke = await setOn(table, ["doc"], "Smoke");
  await smoke.press("again");
  await smoke.press("end");
  await table.endEncounter();
  expect([table.followOns(smoke).map((card) => card.state.check), wind(table)]).toEqual([[null, null], 12]);
});

test("flames that grow stay where they began", async () => {
  const table = withDoc();
  const burning = () => table.character("doc").conditions[0].happenings[0].consequences[0].where;
  table.documents.luck = () => 0.99;
  await setOn(table, ["doc"], "Fire");
  table.documents.luck = () => 0;
  await setOn(table, ["doc"], "Fire (large flames)");
  expect(burning()).toBe("noggin");
});
