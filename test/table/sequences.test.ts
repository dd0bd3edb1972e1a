import { describe, expect, test } from "vitest";
import { isHidden, revealIfRolled } from "../../src/table/calls.ts";
import { mayBeWaived, outcomeOf } from "../../src/table/sequences.ts";
import { MARSHAL, playerOf, refusalOf, SECOND_MARSHAL, TestTable } from "../support/table.ts";
import { recordsOf } from "./mishaps.ts";
import { gunmanAndGang, posseOfThree, SHRUGGED_OFF, WENDIGO } from "./sequence-scenarios.ts";

const marshal = { by: MARSHAL };

/** The sender's browser dies once it has sent so many more commands. */
function cutOffAfter({ client }: TestTable, commands: number): void {
  let sent = 0;
  client.deliver = (letter) => (sent++ < commands ? client.send(letter) : Promise.reject(new Error("cut off")));
}

function reconnect({ client }: TestTable): void {
  client.deliver = (letter) => client.send(letter);
}

describe("a call", () => {
  async function called() {
    const table = posseOfThree(new TestTable());
    const [call, ...members] = await table.callGuts(["doc", "kate", "wyatt"], WENDIGO);
    return { table, call, members, hidden: () => isHidden(table.client.tableOf(MARSHAL), call.stored) };
  }

  test("passes a player's press to their own hero, and tells them only the total until the reveal", async () => {
    const { table, call, members } = await called();
    await call.click("accept", [[7]], { by: playerOf("kate") });
    expect(members.map(({ state }) => state.check !== null)).toEqual([false, true, false]);
    expect(outcomeOf(table.client.senderOf(playerOf("kate")), call.stored)).toEqual({ total: 7, done: false });
    expect(await refusalOf(call.click("accept", [], { by: playerOf("kate") }))).toBe("awaitingReveal");
    expect(await refusalOf(call.click("reveal", [], { by: playerOf("kate"), value: { tn: 3 } }))).toBe(
      "awaitingReveal",
    );
  });

  test("is revealed to all by one press, with the TN that was kept", async () => {
    const { call, members } = await called();
    await call.click("reveal", [], { ...marshal, value: { tn: 13 } });
    expect(members.map(({ state }) => state.horror)).toEqual([WENDIGO, WENDIGO, WENDIGO]);
  });

  test("needs its TN again in another Marshal's browser", async () => {
    const { call, members } = await called();
    const second = { by: SECOND_MARSHAL };
    expect(await refusalOf(call.click("reveal", [], second))).toBe("secretElsewhere");
    expect(await refusalOf(call.click("reveal", [], { ...second, value: { tn: "lots" } }))).toBe("notWhole");
    await call.click("reveal", [], { ...second, value: { tn: "Hard" } });
    expect(members.map(({ state }) => state.horror.tn)).toEqual([9, 9, 9]);
  });

  test("is not revealed again unasked once the Marshal has undone the reveal", async () => {
    const { table, call, members, hidden } = await called();
    await call.click("accept", [[7], [7], [7]], marshal);
    expect(hidden()).toBe(false);
    await call.click("undo", [], marshal);
    await revealIfRolled(table.client.senderOf(MARSHAL), call.id);
    expect(members.map(({ state }) => state.horror?.tn)).toEqual([5, 5, undefined]);
  });

  test.each([0, 1, 2, 3, 4, 5])("that is cut off after %i commands is finished by one more click", async (commands) => {
    const calm = await called();
    await calm.call.click("accept", [[7], [2], [3]], marshal);
    const { table, call, hidden } = await called();
    cutOffAfter(table, commands);
    await expect(call.click("accept", [[7], [2], [3]], marshal)).rejects.toThrow("cut off");
    reconnect(table);
    await call.click("accept", [[7], [2], [3]].slice(commands), marshal);
    expect(hidden()).toBe(false);
    expect(recordsOf(table)).toEqual(recordsOf(calm.table));
  });
});

describe("an action of several shots", () => {
  test("ends at a malfunction", async () => {
    const table = gunmanAndGang(new TestTable());
    table.documents.record("doc/Lightning").reliability = 10;
    const shots = await table.fire("doc", "Lightning", ["ike"], { shots: 2 }, [[5, 20]]);
    expect(shots.map(({ state }) => state.phase)).toEqual(["done"]);
  });

  test("ends at a failed draw", async () => {
    const shots = await gunmanAndGang(new TestTable()).fire(
      "doc",
      "Lightning",
      ["ike"],
      { shots: 2, quickDraw: true },
      [[2]],
    );
    expect(shots.map(({ state }) => state.check)).toEqual([null]);
  });
});

describe("the hits of one attack", () => {
  async function fanned(targets = ["ike"], chips = {}) {
    const table = gunmanAndGang(new TestTable(), chips).hero("kate");
    const [shot] = await table.fire("doc", "Colt", targets, { fire: "fan", shots: 2 }, [[12, 2, 11, 12]]);
    await shot.click("accept", [[3, 3, 4, 4]]);
    return { table, shot, phases: () => table.followOns(shot).map(({ done }) => done) };
  }
  const BOTH = [SHRUGGED_OFF, SHRUGGED_OFF];

  test("land with the Marshal's click on an attack that waited on a Legend chip", async () => {
    const { shot, phases } = await fanned(["ike"], { legend: 1 });
    await shot.click("accept", [...BOTH], marshal);
    expect(phases()).toEqual([true, true]);
  });

  test("wait for the Marshal when it is the player who lets the damage stand", async () => {
    const { shot, phases } = await fanned(["ike"], { legend: 1 });
    await shot.click("accept");
    expect(phases()).toEqual([false, false]);
  });

  test("wait when the Marshal only spends the hero's last Legend chip on the damage", async () => {
    const { shot, phases } = await fanned(["ike"], { legend: 1 });
    await shot.click("reroll", [[4, 4, 5, 5]], marshal);
    expect(phases()).toEqual([false, false]);
  });

  test("land when the Marshal deals them by hand", async () => {
    const { shot, phases } = await fanned([]);
    await shot.click("deal", [...BOTH], { ...marshal, value: ["bill"] });
    expect(phases()).toEqual([true, true]);
  });

  test("are answered one by one on a hero, and are never waived", async () => {
    const { table, shot, phases } = await fanned(["kate"]);
    const [first, second] = table.followOns(shot);
    await first.click("accept", [SHRUGGED_OFF], marshal);
    expect(phases()).toEqual([true, false]);
    expect(mayBeWaived(table.client.tableOf(MARSHAL), second.stored)).toBe(false);
  });

  test("are left to the waiver if the Marshal has one", async () => {
    const { table, shot, phases } = await fanned([]);
    table.client.waivesHits = true;
    await shot.click("deal", [], { ...marshal, value: ["bill"] });
    expect(phases()).toEqual([false, false]);
    expect(table.followOns(shot).map(({ stored }) => mayBeWaived(table.client.tableOf(MARSHAL), stored))).toEqual([
      true,
      true,
    ]);
  });

  test("that are cut off after the first are each landed once by another click", async () => {
    const { table, shot } = await fanned();
    const [first, second] = table.followOns(shot);
    cutOffAfter(table, 1);
    await expect(first.click("accept", [...BOTH], marshal)).rejects.toThrow("cut off");
    reconnect(table);
    await second.click("accept", [SHRUGGED_OFF], marshal);
    expect(table.character("ike")).toMatchObject({ wounds: { leftArm: 1, rightArm: 1 }, wind: { value: 8 } });
  });
});
