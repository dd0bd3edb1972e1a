import { describe, expect, test } from "vitest";
import { givePower, spirits } from "../../../support/arcane.ts";
import type { Brief } from "../../../support/characters.ts";
import { dealHands, enterFight } from "../../../support/fight.ts";
import { frighten, GREENHORN } from "../../../support/fright.ts";
import { MARSHAL, playerOf, refusalOf, TestTable } from "../../../support/table.ts";

const held = (kind: string, tn: number | null = null) => ({ conditions: [{ kind, until: null, tn }] });
const doc = { actor: "doc" };

/** Every kind of action, with what Doc rolls for it and the Aptitude, if any, that an Edge could add to. */
const ACTIONS = {
  attack: [{ ...doc, weapon: "doc/colt" }, "shootin"],
  reload: [{ ...doc, weapon: "doc/colt", method: "speedLoad" }, "speedLoad"],
  wills: [{ ...doc, target: "kate", test: "overawe" }, "overawe"],
  healing: [{ ...doc, patient: "kate" }, "medicine"],
  hex: [{ ...doc, power: "doc/hex" }, "hexslingin"],
  miracle: [{ ...doc, power: "doc/miracle" }, "faith"],
  protection: [{ ...doc, target: "kate" }, "faith"],
  favor: [{ ...doc, power: "doc/favor" }, "ritual"],
  blueprint: [{ ...doc, power: "doc/idea" }, "madScience"],
  construction: [{ ...doc, power: "doc/designed" }, "tinkerin"],
  gizmo: [{ ...doc, power: "doc/built" }],
};

/** Doc can do everything, and Kate is bleeding. */
function tableWith(brief: Brief = {}, rules = {}): TestTable {
  const skills = Object.values(ACTIONS).flatMap(([, what]) => what ?? []);
  const aptitudes = Object.fromEntries([...skills, "guts", "taleTellin"].map((what) => [what, 2]));
  const table = new TestTable(rules)
    .hero("doc", { aptitudes, ...spirits(0), ...brief })
    .hero("kate", { wounds: { guts: 3 } });
  table.documents.actors.get("doc").backgrounds = ["huckster", "blessed", "shaman", "madScientist"];
  table.weapon("doc", "colt", { aptitude: "shootin:pistol", damage: "3d6", shots: { value: 3, max: 6 } });
  givePower(table, "doc", "hex", { trait: "spirit", hand: "ace" });
  givePower(table, "doc", "miracle", { tn: 5 });
  givePower(table, "doc", "favor", { cost: 1 });
  for (const stage of ["idea", "designed", "built"])
    givePower(table, "doc", "gizmo", { name: stage, stage, hand: "pair", reliability: 19 });
  return table;
}

const checkOn = ({ state }) => state.check ?? (state.open ?? state.settled[0]).check;

describe.each(Object.entries(ACTIONS))("%s", (type, [spec, what]) => {
  const act = (table: TestTable, by = playerOf("doc")) => table.open(type, spec, "random", { by });

  test("is refused to the stunned, the routed, the Winded, the unconscious and the dead", async () => {
    const states = [
      held("stunned"),
      held("fleeing", 9),
      held("sick", 9),
      { wind: 0 },
      held("unconscious"),
      { slain: true },
    ];
    const refusals = await Promise.all(states.map((brief) => refusalOf(act(tableWith(brief)))));
    expect(refusals).toEqual([...Array(5).fill("cannotAct"), "dead"]);
  });

  test("is the Marshal's to take while a manitou has the body", async () => {
    expect(await refusalOf(act(tableWith(held("possessed"))))).toBe("possessed");
    expect(await refusalOf(act(tableWith(held("possessed")), MARSHAL))).toBeUndefined();
  });

  test("knows the Action Card that it is taken on", async () => {
    const table = tableWith();
    enterFight(table, "doc");
    await dealHands(table, { doc: ["KS"] });
    expect((await act(table)).state.action).toBe("1 KS");
  });

  if (type !== "attack")
    test("leaves passive defense to the best combat Aptitude, not the last", async () => {
      const stance = { weapon: "doc/colt", aptitude: "fightin:brawlin" };
      const table = tableWith({ stance }, { passiveDefense: "on" });
      const tn = async () =>
        (await table.open("attack", { actor: "kate", weapon: "kate/bow", targets: ["doc"] }, [1])).outcome.tn;
      table.weapon("kate", "bow", { aptitude: "bow" });
      expect(await tn()).toBe(5);
      await act(table);
      expect(await tn()).toBe(6);
    });

  if (what)
    test("counts a wound, a fright and an Edge", async () => {
      const modifiers = [{ name: "Knack", target: what, value: 1, always: true, ticked: false }];
      const table = tableWith({ wounds: { head: 3 }, ...held("heebieJeebies"), modifiers });
      const { pool } = checkOn(await act(table));
      expect(pool.modifiers.map(({ source, value }) => [source, value])).toEqual([
        ["wounds", -3],
        ["condition", -2],
        ["item", 1],
      ]);
    });
});

test("a recovery check frees one who flees to act again, and is itself an action", async () => {
  const table = tableWith(held("fleeing", 5));
  enterFight(table, "doc");
  const round = await dealHands(table, { doc: ["KS", "9S"] });
  const card = await table.open("guts", { ...doc, mode: "recovery", condition: "fleeing" }, [5, 2]);
  expect(card.state.action).toBe("1 KS");
  expect(await refusalOf(table.open("attack", ACTIONS.attack[0], "random"))).toBe("actionSpent");
  await round.press("accept");
  expect(await refusalOf(table.open("attack", ACTIONS.attack[0], "random"))).toBeUndefined();
});

test("a sin and a manitou befall even one who cannot act", async () => {
  const table = tableWith({ conditions: [...held("stunned").conditions, ...held("possessed").conditions] });
  expect(await refusalOf(table.open("sin", { ...doc, sin: "minor" }, "random"))).toBeUndefined();
  expect(await refusalOf(table.open("manitou", { ...doc, stake: "wounds" }))).toBeUndefined();
});

test("a medic who is out cold cannot save a stopped heart", async () => {
  const table = new TestTable().hero("doc", GREENHORN).hero("kate", held("unconscious"));
  const card = await frighten(table, "doc", 31);
  await card.press("accept", [2, 1, 1, 1]);
  await card.press("accept", [2, 3, 3]);
  expect(await refusalOf(card.press("medicine", [], { by: playerOf("kate"), as: "kate" }))).toBe("cannotAct");
});

test("a quick draw with the off hand does not feel the gun arm's deadly wound", async () => {
  const table = tableWith({ wounds: { rightArm: 4 }, aptitudes: { quickDraw: 1 } }, { wounds: "deadly" });
  const card = await table.open("attack", { ...ACTIONS.attack[0], options: { quickDraw: true } }, [2]);
  expect(card.state.draw.pool.modifiers).toEqual([]);
});

test("a card lost to a test of wills runs out without taking one lost to fear with it", async () => {
  const debt = (until: number | null) => ({ kind: "lostCard", until, tn: null });
  const table = tableWith({ conditions: [debt(null), debt(60)] });
  table.documents.time = 60;
  await table.deed({ deed: "expire", actors: ["doc"] });
  expect(table.character("doc").conditions).toEqual([debt(null)]);
});
