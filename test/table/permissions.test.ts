import { describe, expect, test } from "vitest";
import { ATLAS, BANK } from "../../src/rules/deadlands/core/world.ts";
import { CARD_TYPES } from "../../src/rules/deadlands/procedures.ts";
import type { Pending } from "../../src/table/card.ts";
import { isCommand } from "../../src/table/command.ts";
import { frighten, GREENHORN } from "../support/fright.ts";
import { MARSHAL, playerOf, refusalOf, TestTable } from "../support/table.ts";

const CHEAT = playerOf("doc");
const VIGOR = { what: "vigor" };

/** Doc's player is the cheat. `guarded` is everything that they must not be able to change. */
async function seated() {
  const table = new TestTable().hero("doc", { chips: { white: 2 } });
  table.hero("kate", { ...GREENHORN, chips: { white: 2 } });
  const fright = await frighten(table, "kate", 19, [1]);
  const own = await table.open("roll", { actor: "doc", request: VIGOR }, [2, 3]);
  const { documents } = table;
  const guarded = () =>
    JSON.stringify([["kate", BANK, ATLAS].map((id) => documents.record(id)), table.items("kate"), table.chips("doc")]);
  return { table, own, fright, guarded, before: guarded() };
}

describe("a forged command", () => {
  test.each([
    ["roll", { actor: "kate", request: VIGOR }, "notOwner"],
    ["wound", { actor: "kate", amount: 99, location: "noggin" }, "notOwner"],
    ["guts", { actor: "kate", mode: "open", horror: { tn: 13 } }, "notOwner"],
    ["guts", { actor: "doc", mode: "called", excuse: null }, "marshalOnly"],
    ["tale", { actor: "kate" }, "notOwner"],
    ["cashOut", { actor: "kate" }, "marshalOnly"],
    ["call", { members: [] }, "marshalOnly"],
    ...["cashChip", "mendWind", "mendWound"].map((deed) => [
      "deed",
      { deed, actor: "kate", color: "white" },
      "notOwner",
    ]),
    ...["giveChip", "takeChip", "supply", "startSession", "award", "endEncounter", "expire", "lift", "editPlace"].map(
      (deed) => ["deed", { deed, actor: "doc", actors: ["doc"], color: "blue" }, "marshalOnly"],
    ),
    ["deed", { deed: "cashChip", actor: BANK, color: "white" }, "marshalOnly"],
    ["constructor", {}, "notOffered"],
  ] as [never, never, string][])("cannot open %s with %j", async (type, spec, refusal) => {
    const { table } = await seated();
    const { writes } = table.documents;
    expect(await refusalOf(table.open(type, spec, [], { by: CHEAT, author: MARSHAL }))).toBe(refusal);
    expect(table.documents.writes).toBe(writes);
  });

  test("cannot press another player's card", async () => {
    const { table, guarded, before } = await seated();
    const card = await table.open("wound", { actor: "kate", amount: 12, location: "noggin" });
    const press = (action: string) => refusalOf(card.press(action, [], { by: CHEAT, as: "doc" }));
    expect(card.buttons(CHEAT)).toEqual([]);
    expect([await press("white"), await press("accept")]).toEqual(["notOwner", "notOwner"]);
    expect([await press("undo"), await press("release")]).toEqual(["marshalOnly", "marshalOnly"]);
    expect(guarded()).toBe(before);
  });

  test.each([[[[[99]]]], [[[[6]]]], [[[[2], [3]]]], [[]], [[[[2]], [[2]]]]])(
    "cannot bring the dice %j",
    async (dice) => {
      const { table, own, guarded, before } = await seated();
      const { command, sender } = table.client.pressing(own.stored, "white", [2]);
      expect(await table.client.send({ command: { ...command, dice }, sender })).toMatchObject({ refused: "stale" });
      expect(guarded()).toBe(before);
    },
  );

  test("must have the shape of a command", () => {
    const open = { id: "a".repeat(16), dice: [], type: "roll", spec: {} };
    const press = { id: open.id, dice: [], card: "b", revision: 1, input: { action: "red" } };
    const bad = [
      null,
      "x",
      { ...open, id: "../x" },
      { ...open, dice: 3 },
      { ...open, spec: null },
      { ...press, input: {} },
    ];
    expect([open, press, ...bad].filter(isCommand)).toEqual([open, press]);
  });
});

describe("an edited card", () => {
  const pending = (effect: object): Pending => ({ id: "forged0000000000", cause: "roll", effect: effect as never });
  const KILL = { target: "kate", changes: [{ kind: "die" }] };

  test.each([
    KILL,
    { target: "kate", changes: [{ kind: "chips", color: "white", by: -2 }] },
    { target: "kate", create: { kind: "defect", event: "Forgery" } },
    { target: "doc", changes: [{ kind: "chips", color: "blue", by: 5 }] },
    { target: "doc", changes: [{ kind: "chips", color: "white", by: "0" }] },
    { target: BANK, changes: [{ kind: "supply", color: "blue", by: -10 }] },
    { target: BANK, changes: [{ kind: "marshalDraws" }, { kind: "chips", color: "red", by: 9 }] },
    { target: BANK, changes: [{ kind: "marshalDraws" }] },
    { target: ATLAS, changes: [{ kind: "scene", scene: "street", place: "x" }] },
  ])("does not land %j on a reload, nor when anyone presses it", async (effect) => {
    const { table, own, guarded, before } = await seated();
    own.stored.pending.push(pending(effect));
    await table.client.reload();
    await own.press("white", [2]);
    await own.undo();
    expect(guarded()).toBe(before);
  });

  test.each([{}, null, 7, { check: {} }])("whose state is %j offers nothing, and stops nothing", async (state) => {
    const { own } = await seated();
    for (const type of CARD_TYPES) {
      Object.assign(own.stored, { type, steps: [{ id: own.id, state, reversals: [] }] });
      expect(own.buttons(), type).toEqual([]);
    }
  });

  test("does not take back what happened to another hero", async () => {
    const { table, own, fright, guarded, before } = await seated();
    const reversals = fright.stored.steps.flatMap((step) => step.reversals);
    expect(reversals).toHaveLength(2);
    own.stored.pending.push(...reversals.map(pending));
    await table.client.reload();
    expect(guarded()).toBe(before);
  });

  test("that names another hero gives its author no say over them", async () => {
    const { own, guarded, before } = await seated();
    Object.assign(own.state.check ?? {}, { actor: "kate" });
    expect(await refusalOf(own.press("white"))).toBe("notOwner");
    expect(guarded()).toBe(before);
  });

  test("does not turn the Marshal's undo on what another card did", async () => {
    const { own, fright, guarded, before } = await seated();
    own.stored.steps[0].reversals = fright.stored.steps.flatMap((step) => step.reversals);
    expect(await refusalOf(own.undo())).toBe("tooOld");
    expect(guarded()).toBe(before);
  });

  test("does not turn the Marshal's routine click on another hero", async () => {
    const { table, guarded, before } = await seated();
    const card = await table.open("guts", { actor: "doc", mode: "open", horror: { tn: 3 } }, [2]);
    card.state.actor = "kate";
    await card.press("accept", [2], { by: MARSHAL });
    expect(card.stored.pending.map(({ effect }) => effect.target)).toEqual(["kate"]);
    expect(guarded()).toBe(before);
  });

  test("does not get the Marshal a second draw out of one red chip", async () => {
    const table = new TestTable().hero("doc", { chips: { red: 1 } });
    const card = await table.open("roll", { actor: "doc", request: VIGOR }, [2, 3]);
    await card.press("red", [2]);
    const drawn = JSON.stringify(table.documents.record(BANK));
    const id = `${card.stored.command.slice(0, 13)}009`;
    card.stored.pending.push({ ...pending({ target: BANK, changes: [{ kind: "marshalDraws" }] }), id });
    await table.client.reload();
    expect(JSON.stringify(table.documents.record(BANK))).toBe(drawn);
  });

  test("does not borrow the authority of an automatic reveal", async () => {
    const { table, guarded, before } = await seated();
    const card = await table.open("guts", { actor: "doc", mode: "called", excuse: null }, [], { by: MARSHAL });
    await card.press("accept", [3]);
    card.state.actor = "kate";
    await card.press("reveal", [], { by: MARSHAL, unattended: true, value: { tn: 9, creature: "Ghost" } });
    expect(guarded()).toBe(before);
  });

  test("does not borrow the Marshal's click by being edited just as it is saved", async () => {
    const { table, own } = await seated();
    table.documents.onWrite = (when, _index, what) => {
      const card = table.documents.cards.get(what.replace("card ", ""));
      if (when !== "after" || !card) return;
      card.pending = [...card.pending.map((one) => ({ ...one, effect: KILL })), pending(KILL)];
    };
    await own.press("white", [2], { by: MARSHAL });
    await table.open("wound", { actor: "doc", amount: 1, location: "noggin" }, [1, 5, 5], { by: MARSHAL });
    expect([table.character("kate").dead, table.chips("doc")]).toEqual([false, { white: 1 }]);
  });
});
