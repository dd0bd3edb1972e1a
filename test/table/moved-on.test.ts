import { describe, expect, test } from "vitest";
import { DAY, HOUR, isTimePassing } from "../../src/rules/deadlands/core/clock.ts";
import { addCaster, givePower } from "../support/arcane.ts";
import { frighten, GREENHORN, stopHeart } from "../support/fright.ts";
import { MARSHAL, playerOf, refusalOf, SCENE, TestTable } from "../support/table.ts";
import { answer, score, TexarkanaTable } from "../support/texarkana.ts";

const marshal = { by: MARSHAL };
const VIGOR = { what: "vigor" };

describe("healing that waits for the Marshal's Apply", () => {
  const surgery = (doc = {}) =>
    new TestTable()
      .hero("kate", { traits: { knowledge: "1d12" }, aptitudes: { "medicine:surgery": 1 } })
      .hero("doc", { wounds: { leftArm: 4 }, ...doc });
  const treat = (table: TestTable, faces: number[]) => table.open("healing", { actor: "kate", patient: "doc" }, faces);

  test("is one roll for a wound, however often Treat is clicked", async () => {
    const table = surgery();
    const first = await treat(table, [2]);
    // The arm still bleeds, and that can be tried until it works.
    const second = await treat(table, [11]);
    expect(second.state.settled.map(({ task }) => task.aim)).toEqual(["bleeding"]);
    expect(await refusalOf(treat(table, [11]))).toBe("nothingToTreat");
    for (const card of [first, second]) await card.release();
    expect(table.character("doc").wounds.leftArm).toBe(4);
  });

  test("does not mend a wound that has been opened again, nor use up its roll", async () => {
    const table = surgery({ wounds: { leftArm: 1 } });
    const card = await treat(table, [11]);
    await table.open("wound", { actor: "doc", amount: 6, location: "leftArm" }, [2, 6, 5, 2]);
    await card.release();
    expect(card.news).toEqual([{ say: "tooLate", name: "doc", track: "leftArm" }]);
    expect(table.character("doc")).toMatchObject({ wounds: { leftArm: 2 }, care: { leftArm: { treated: false } } });
  });

  const pray = async (kate: object, power = { effect: "heal", result: "1" }) => {
    const table = addCaster(new TestTable(), "blessed").hero("kate", kate);
    const spec = { ...givePower(table, "doc", "miracle", { tn: 5, ...power }), targets: ["kate"] };
    return { table, cast: () => table.open("miracle", spec, [7, 2]) };
  };

  test("heals two Light wounds with two miracles", async () => {
    const { table, cast } = await pray({ wounds: { head: 1, leftLeg: 1 } });
    const cards = [await cast(), await cast()];
    for (const card of cards) await card.release();
    expect(table.character("kate").wounds).toMatchObject({ head: 0, leftLeg: 0 });
    expect(cards.flatMap(({ news }) => news.map(({ track }) => track))).toEqual(["head", "leftLeg"]);
  });

  test.each([
    [{ slain: true, wounds: { head: 2 } }, "pastHelp"],
    [{}, "unhurt"],
    [{ wounds: { leftArm: 5 } }, "pastHealing"],
  ])("says that nothing was healed of %j", async (kate, say) => {
    const { table, cast } = await pray(kate);
    const before = table.character("kate").wounds;
    expect((await (await cast()).release()).news).toEqual([{ say, name: "kate" }]);
    expect(table.character("kate").wounds).toEqual(before);
  });

  test("tells the Wind that really came back, and an undo takes the telling back", async () => {
    const { cast } = await pray({ wind: 9 }, { effect: "restore", result: "10" });
    const card = await (await cast()).release();
    expect(card.news).toEqual([{ say: "rested", name: "kate", count: 3 }]);
    expect((await card.undo()).news).toEqual([]);
  });
});

describe("a card closes", () => {
  test("when the next game session starts, so a cash-out never wakes", async () => {
    const table = new TestTable().hero("doc", { chips: { white: 12 } });
    await table.deed({ deed: "endSession" });
    await table.open("cashOut", { actor: "doc" }, [], marshal);
    for (const _ of [1, 2]) await table.deed({ deed: "cashChip", actor: "doc", color: "white" }, playerOf("doc"));
    await table.deed({ deed: "startSession", actors: ["doc"] });
    await table.client.resolveWaiting();
    expect(Object.values(table.chips("doc")).reduce((sum, count) => sum + count)).toBe(13);
  });

  test("when the encounter ends, and opens again if that is undone", async () => {
    const table = new TestTable().hero("doc", { chips: { red: 1 } });
    const card = await table.open("roll", { actor: "doc", request: VIGOR }, [2, 3]);
    const ending = await table.endEncounter();
    expect([card.buttons(), await refusalOf(card.press("red", [2]))]).toEqual([[], "closed"]);
    await ending.undo();
    expect(card.buttons()).toEqual(["red"]);
  });

  test("with the next encounter, if it was played before the end of one was undone", async () => {
    const table = new TestTable().hero("doc", { chips: { red: 1 } });
    const ending = await table.endEncounter();
    const card = await table.open("roll", { actor: "doc", request: VIGOR }, [2, 3]);
    await ending.undo();
    await table.endEncounter();
    expect(card.buttons()).toEqual([]);
  });

  test("but not on a call that is still to be judged, or on healing that has no target yet", async () => {
    const table = addCaster(new TestTable(), "blessed");
    const prayer = await table.open(
      "miracle",
      givePower(table, "doc", "miracle", { tn: 5, effect: "heal", result: "1" }),
      [7, 2],
    );
    const called = await table.open("guts", { actor: "doc", mode: "called", excuse: null }, [], marshal);
    await table.endEncounter();
    await called.press("reveal", [], { ...marshal, value: { tn: 99 } });
    expect([prayer.buttons(), called.buttons()]).toEqual([["aim"], ["accept"]]);
  });

  test("to chips an hour after its roll", async () => {
    const table = new TestTable()
      .hero("doc", { aptitudes: { fightin: 1 }, chips: { red: 1, legend: 1 } })
      .extra("bandit");
    const miss = await table.open("attack", { actor: "doc", weapon: "", targets: ["bandit"] }, [3]);
    table.documents.time = HOUR - 1;
    expect(miss.buttons()).toEqual(["red", "legend", "reroll"]);
    table.documents.time = HOUR;
    expect([miss.buttons(), await refusalOf(miss.press("red", [5]))]).toEqual([[], "rollIsCold"]);
  });

  test("to a Legend reroll of dice that have waited an hour", async () => {
    const table = new TestTable().hero("doc", { ...GREENHORN, chips: { legend: 1 } });
    const cards = [
      await frighten(table, "doc", 4),
      await table.open("wound", { actor: "doc", amount: 1, location: "noggin" }, [3]),
    ];
    expect(cards.map((card) => card.buttons())).toEqual(Array(2).fill(["reroll", "accept"]));
    table.documents.time = HOUR;
    expect(cards.map((card) => card.buttons())).toEqual([["accept"], ["accept"]]);
  });

  test("but not on a thrown knife that is still to be picked up, a grave or a tale", async () => {
    const table = new TestTable()
      .hero("doc", { aptitudes: { throwin: 1, taleTellin: 1 } })
      .hero("kate", { slain: true });
    table.weapon("doc", "knife", { aptitude: "throwin:balanced", damage: "1d6", rangeIncrement: 5 });
    await table.deed({ deed: "editPlace", id: "dodge", name: "Dodge", level: 1, scene: SCENE });
    const cards = [
      await table.open("attack", { actor: "doc", weapon: "doc/knife" }, [2]),
      await table.open("grave", { actor: "kate", event: "offer" }, [], { author: MARSHAL }),
      await table.open("tale", { actor: "doc" }, [5]),
    ];
    await table.endEncounter();
    expect(cards.map((card) => card.buttons(MARSHAL))).toEqual([["retrieve"], ["accept", "rest"], ["accept"]]);
    expect(table.client.clearLog()).toEqual(cards.map(({ id }) => id));
  });

  test("when a game session of Texarkana ends, with the ledger as the sheet stands", async () => {
    const table = new TexarkanaTable().seat("ben", ["8-clubs", "2-hearts", "k-tomes"]);
    const failed = await score(await table.test({ actor: "ben", horror: true }, { card: "8-clubs" }), 4, 6);
    const unscored = await table.test({ actor: "ben" }, { card: "2-hearts" });
    await table.client.resolveWaiting();
    await table.open("texarkanaEnding", {});
    expect([table.record.ledger[1].rows.ben.will, table.pc("ben").will]).toEqual([2, 2]);
    expect([failed.buttons(), unscored.buttons(), table.documents.world().committed()]).toEqual([[], [], []]);
    expect(await refusalOf(answer(failed, "ben", "will"))).toBe("closed");
  });

  test("when a game session of Texarkana ends again, if it was played before the first end was undone", async () => {
    const table = new TexarkanaTable().seat("ben", ["8-clubs"]);
    const ending = await table.open("texarkanaEnding", {});
    const unscored = await table.test({ actor: "ben" }, { card: "8-clubs" });
    await ending.undo();
    expect(table.documents.world().committed()).toEqual(["8-clubs"]);
    await table.open("texarkanaEnding", {});
    expect([unscored.buttons(), table.documents.world().committed()]).toEqual([[], []]);
  });
});

describe("a tale", () => {
  const town = async () => {
    const table = new TestTable().hero("doc", { aptitudes: { taleTellin: 1 } });
    const edit = (changes: object) => table.deed({ deed: "editPlace", id: "dodge", ...changes });
    await edit({ name: "Dodge", level: 1, scene: SCENE });
    return { table, edit };
  };

  test("is rolled against the Fear Level as it is then", async () => {
    const { table, edit } = await town();
    const card = await table.open("tale", { actor: "doc", called: true }, [], marshal);
    await edit({ level: 6 });
    await card.press("accept", [3]);
    expect([card.state.tn, card.outcome.success]).toEqual([15, false]);
  });

  test("still counts when its horror is named afterwards", async () => {
    const { table, edit } = await town();
    const card = await table.open("tale", { actor: "doc" }, [5]);
    await edit({ horror: "the Tallyman" });
    await card.press("accept", [], marshal);
    expect([table.documents.atlas.places.dodge.level, table.chips("doc")]).toEqual([0, { legend: 1 }]);
  });

  test("has a place whose card says what was done to it, and whose name is its own", async () => {
    const { table, edit } = await town();
    const said = async (changes: object) => (await edit(changes)).state.lines.map(({ say }) => say);
    expect(await said({ name: "Dodge City" })).toEqual(["placeRenamed"]);
    expect(await said({ horror: "the Tallyman" })).toEqual(["horrorNamed"]);
    expect(await said({ atLarge: false, level: 2 })).toEqual(["placeLevel", "horrorBeaten"]);
    expect(await said({ atLarge: true, horror: "" })).toEqual(["newHorror"]);
    expect(await refusalOf(table.deed({ deed: "editPlace", id: "twin", name: " dodge  CITY" }))).toBe("placeNameTaken");
  });
});

test.each([
  ["guts", { mode: "called", excuse: null }],
  ["roll", { request: VIGOR, called: true }],
  ["affliction", { kind: "illness", name: "Ailin'", tn: 7 }],
] as const)("a hero who dies with a %s card waiting is skipped", async (type, spec) => {
  const table = new TestTable().hero("doc");
  const card = await table.open(type, { actor: "doc", ...spec }, [], marshal);
  table.documents.record("doc").slain = true;
  await table.client.resolveWaiting();
  expect([card.state.check, card.done, table.conditions("doc")]).toEqual([null, true, []]);
});

test("a hit meets the body as it is when it lands, and the dead spend no chip on it", async () => {
  const table = new TestTable().hero("doc", { chips: { white: 1 } });
  const card = await table.open("wound", { actor: "doc", amount: 12, location: "leftArm" });
  table.documents.record("doc").size.base = 12;
  await card.press("accept", "random");
  expect(table.character("doc").wounds.leftArm).toBe(1);
  const late = await table.open("wound", { actor: "doc", amount: 12, location: "leftLeg" });
  table.documents.record("doc").slain = true;
  expect(late.buttons()).toEqual(["accept"]);
});

test("a chip cannot save a draw that would fire an empty gun", async () => {
  const table = new TestTable().hero("doc", { aptitudes: { shootin: 1, quickDraw: 1 }, chips: { blue: 1 } });
  table.weapon("doc", "Colt", { aptitude: "shootin:pistol", damage: "3d6", shots: { value: 1, max: 6 } });
  const gun = { actor: "doc", weapon: "doc/Colt" };
  const draw = await table.open("attack", { ...gun, options: { quickDraw: true } }, [3]);
  await table.open("attack", gun, [2]);
  expect(await refusalOf(draw.press("blue", "random"))).toBe("emptyGun");
});

test("the card of one heart attack has no say in the next", async () => {
  const table = new TestTable().hero("doc", GREENHORN);
  const card = await stopHeart(table, "doc");
  await table.deed({ deed: "lift", actor: "doc", condition: "dying" });
  const next = await stopHeart(table, "doc");
  expect(table.conditions("doc")).toContain("dying");
  expect([card.done, next.done]).toEqual([true, false]);
  expect(table.client.clearLog()).toEqual([next.id]);
});

describe("a Treat for one heart attack", () => {
  /** Somebody else saves the patient while Kate's card is still in the log. */
  async function overtaken(faces: number[]) {
    const table = new TestTable().hero("doc", GREENHORN);
    table.hero("kate", { traits: { knowledge: "1d12" }, aptitudes: { medicine: 1 }, chips: { red: 1 } });
    await stopHeart(table, "doc");
    const card = await table.open("healing", { actor: "kate", patient: "doc" }, faces);
    await table.deed({ deed: "lift", actor: "doc", condition: "dying" });
    return { table, card };
  }

  test("takes no chip once that one is over, nor during the next", async () => {
    const { table, card } = await overtaken([9]);
    expect(card.buttons()).toEqual(["accept"]);
    await stopHeart(table, "doc");
    expect(card.buttons()).toEqual(["accept"]);
  });

  test("does not cure the next when it is applied, and says so", async () => {
    const { table, card } = await overtaken([11, 5]);
    await stopHeart(table, "doc");
    await card.release();
    expect(table.conditions("doc")).toEqual(["dying"]);
    expect(card.news).toContainEqual({ say: "rescueTooLate", name: "doc" });
  });

  test("leaves the next to be treated while it waits to be applied", async () => {
    const { table } = await overtaken([11, 5]);
    await stopHeart(table, "doc");
    const next = await table.open("healing", { actor: "kate", patient: "doc" }, [11, 5]);
    await next.release();
    expect(table.conditions("doc")).toEqual([]);
  });

  test("does not keep the next from killing while it waits to be applied", async () => {
    const { table } = await overtaken([11, 5]);
    await stopHeart(table, "doc");
    await table.deed({ deed: "passTime", seconds: 60 });
    expect(table.character("doc").dead).toBe(true);
  });
});

test("a recovery check that was left open has no hold on a later stun", async () => {
  const stunned = [{ kind: "stunned", until: null, tn: null }];
  const table = new TestTable().hero("doc", { conditions: stunned, chips: { legend: 1 } });
  const bust = await table.open("recovery", { actor: "doc" }, [1, 1]);
  expect(bust.done).toBe(false);
  await table.open("recovery", { actor: "doc" }, [5, 5]);
  table.documents.record("doc").conditions = stunned;
  await table.client.resolveWaiting();
  expect(table.conditions("doc")).toEqual(["stunned"]);
});

test("time that has passed is not taken back from under the healing that it allowed", async () => {
  const table = new TestTable().hero("doc", { wounds: { head: 1 } });
  const days = await table.deed({ deed: "passTime", seconds: 5 * DAY });
  const healing = await table.open("healing", { actor: "doc", patient: null }, [6, 2, 2]);
  expect(await refusalOf(days.undo())).toBe("changedSince");
  await healing.undo();
  await days.undo();
  expect([table.documents.world().time, table.character("doc").wounds.head]).toEqual([0, 1]);
});

describe("a command whose sender was told that it failed", () => {
  const shot = () => {
    const table = new TestTable().hero("doc", { aptitudes: { shootin: 1 }, chips: { white: 1 } });
    table.weapon("doc", "Colt", { aptitude: "shootin:pistol", damage: "3d6", shots: { value: 6, max: 6 } });
    const letter = table.client.opening("attack", { actor: "doc", weapon: "doc/Colt" }, [2], playerOf("doc"));
    const loaded = () => table.documents.record("doc/Colt").shots.value;
    return { table, letter, loaded, writer: table.client.writerOf(MARSHAL) };
  };

  test("is dropped if it is heard too late", async () => {
    const { table, letter, loaded, writer } = shot();
    await writer.handle(letter.command, letter.sender, () => true);
    expect([loaded(), table.documents.writes]).toEqual([6, 0]);
  });

  test.each(["open", "press"])("is taken back if it is saved too late, and a fresh copy lands: %s", async (kind) => {
    const { table, writer, ...opening } = shot();
    const card = kind === "press" && (await table.open("roll", { actor: "doc", request: VIGOR }, [2, 3]));
    const { command, sender } = card ? table.client.pressing(card.stored, "white", [4]) : opening.letter;
    const spent = () => 7 - opening.loaded() - (table.chips("doc").white ?? 0);
    const { writes } = table.documents;
    await writer.handle(command, sender, () => table.documents.writes > writes);
    await table.client.reload();
    expect(spent()).toBe(0);
    await writer.handle(command, sender);
    expect(spent()).toBe(1);
  });

  test("stays refused when a second copy comes after play has made it legal", async () => {
    const table = new TestTable().hero("doc");
    const letter = table.client.opening("deed", { deed: "cashChip", actor: "doc", color: "red" }, [], playerOf("doc"));
    expect(await table.client.send(letter)).toMatchObject({ refused: "noChip" });
    await table.deed({ deed: "giveChip", actor: "doc", color: "red" });
    expect(await table.client.send(letter)).toMatchObject({ refused: "noChip" });
  });

  test.each([
    [0, { refused: "writeFailed" }, 6],
    [1, { revision: 1, delayed: expect.any(String) }, 5],
  ])("is one whose step was never saved: write %i fails", async (write, reply, left) => {
    const { table, letter, loaded, writer } = shot();
    table.documents.interrupt("before", write);
    expect(await writer.answer(letter.command, letter.sender)).toMatchObject(reply);
    await writer.answer(letter.command, letter.sender);
    expect(loaded()).toBe(left);
  });
});

test.each([
  [5 * DAY, true],
  [365 * DAY, true],
  [-1, false],
  [1876 * 365 * DAY, false],
])("a move of the clock by %i seconds is time passing: %s", (seconds, passes) => {
  expect(isTimePassing(seconds)).toBe(passes);
});
