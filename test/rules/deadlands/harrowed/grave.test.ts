import { describe, expect, test } from "vitest";
import { dominionOf } from "../../../../src/rules/deadlands/core/harrowing.ts";
import { chanceOfReturn } from "../../../../src/rules/deadlands/harrowed/grave.ts";
import type { Brief } from "../../../support/characters.ts";
import { DEUCES, harrowed, JOKERS } from "../../../support/harrowed.ts";
import { MARSHAL, playerOf, refusalOf, TestTable } from "../../../support/table.ts";

const SHOT: Brief = { traits: { spirit: "2d8" }, wounds: { guts: 5, leftArm: 2 }, wind: -9 };

function tableWith(brief: Brief, luck = JOKERS) {
  const table = new TestTable().hero("doc", brief);
  table.documents.luck = luck;
  return table;
}

const open = (table: TestTable, event: string, actor = "doc") =>
  table.open("grave", { actor, event }, [], { author: MARSHAL });

describe("the draw", () => {
  test.each([0, 1, 2, 3, 4, 5])("with Grit %i takes one card more than that, all different", async (grit) => {
    const card = await open(tableWith({ ...SHOT, grit }, DEUCES), "draw");
    expect(new Set(card.state.cards).size).toBe(grit + 1);
  });

  test("has the published chances", () => {
    const percents = [1, 2, 3, 4, 5, 6].map((count) => (100 * chanceOfReturn(count)).toFixed(2));
    expect(percents).toEqual(["3.70", "7.34", "10.90", "14.40", "17.82", "21.17"]);
  });

  test("brings a hero back on either joker, and on no other of the 54 cards", async () => {
    const raised = [];
    for (let place = 0; place < 54; place++) {
      const table = tableWith(SHOT, () => (place + 0.5) / 54);
      const card = await open(table, "draw");
      if (table.character("doc").harrowed.risen) raised.push(...card.state.cards);
    }
    expect(raised).toEqual(["RJ", "BJ"]);
  });

  test("is the Marshal's alone", async () => {
    const table = tableWith(SHOT);
    const offer = await open(table, "offer");
    expect([offer.buttons(MARSHAL), offer.buttons(playerOf("doc"))]).toEqual([["accept", "rest"], []]);
    expect(await refusalOf(table.open("grave", { actor: "doc", event: "rise" }))).toBe("marshalOnly");
  });

  test.each(["accept", "rest"])("is made once: after %s, no card offers it", async (action) => {
    const table = tableWith(SHOT, DEUCES);
    const [first, second] = [await open(table, "offer"), await open(table, "offer")];
    await first.press(action);
    expect(table.character("doc")).toMatchObject({ dead: true, grit: 0 });
    expect(second.buttons()).toEqual([]);
    expect(await refusalOf(open(table, "draw"))).toBe("drawnAlready");
  });

  test("is refused for the living, and for a Harrowed who has died again", async () => {
    expect(await refusalOf(open(tableWith({}), "draw"))).toBe("notDead");
    expect(await refusalOf(open(tableWith(harrowed({ wounds: { head: 5 } })), "draw"))).toBe("harrowedAlready");
  });
});

describe("one who returns", () => {
  test("has a Grit more, half the Dominion, full Wind, and the mortal wound at Critical", async () => {
    const table = tableWith({ ...SHOT, grit: 2, conditions: [{ kind: "stunned", until: null, tn: null }] });
    await open(table, "draw");
    const doc = table.character("doc");
    expect(doc).toMatchObject({
      dead: false,
      grit: 3,
      wind: { value: 14 },
      wounds: { guts: 4, leftArm: 2 },
      conditions: [],
    });
    expect(dominionOf(doc)).toEqual({ own: 4, manitou: 4 });
  });

  test.each([
    ["a heart attack", { slain: true }],
    ["blood loss", { bloodLoss: 5, wind: -60 }],
    ["a shot to the head", { wounds: { head: 5 } }],
  ])("from %s is up and about", async (_, brief) => {
    const table = tableWith(brief);
    const card = await open(table, "draw");
    expect(card.state.headless).toBe("wounds" in brief);
    expect(table.character("doc")).toMatchObject({ dead: false, incapacitated: false, wind: { value: 12 } });
  });

  test("has a manitou whose Spirit is read from a card, and faces the nightmare", async () => {
    const table = tableWith({}, DEUCES);
    const [nightmare] = table.followOns<"dominion">(await open(table, "rise"));
    expect(table.character("doc").harrowed.manitou.spirit).toEqual({ level: 1, sides: 4, bonus: 0 });
    expect([nightmare.state.stake, nightmare.buttons(playerOf("doc"))]).toEqual(["nightmare", ["accept"]]);
  });

  test.each([
    [4, 5],
    [5, 5],
  ])("with Grit %i has %i, and the first again when it is taken back", async (grit, risen) => {
    const table = tableWith({ grit });
    await open(table, "rise");
    expect(table.character("doc").grit).toBe(risen);
    await open(table, "release");
    expect(table.character("doc")).toMatchObject({ grit, harrowed: { risen: false } });
    expect(await refusalOf(open(table, "release"))).toBe("notHarrowed");
  });

  test("may be an extra", async () => {
    const table = tableWith({}).extra("bandit", SHOT);
    await open(table, "draw", "bandit");
    expect(table.character("bandit")).toMatchObject({ dead: false, grit: 1, harrowed: { risen: true } });
  });

  test("is dead again, exactly as before, when the draw is undone", async () => {
    const table = tableWith({ ...SHOT, slain: true });
    const before = structuredClone(table.documents.record("doc"));
    const card = await (await open(table, "offer")).press("accept");
    await card.undo();
    expect(table.documents.record("doc")).toEqual(before);
    expect([...table.documents.cards.values()].map(({ type }) => type)).toEqual(["grave"]);
    expect(card.buttons()).toEqual(["accept", "rest"]);
  });

  test("and is released with Maimed guts dies of them, with no new draw", async () => {
    const table = tableWith(harrowed({ wounds: { guts: 5 } }));
    await open(table, "release");
    expect(await refusalOf(open(table, "draw"))).toBe("drawnAlready");
  });
});
