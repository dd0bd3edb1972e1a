import { describe, expect, test } from "vitest";
import { giveAbility } from "../../../support/arcane.ts";
import { PIXELS_PER_YARD } from "../../../support/documents.ts";
import { DYNAMITE, Gang } from "../../../support/gang.ts";
import { MARSHAL, playerOf, refusalOf, SCENE } from "../../../support/table.ts";
import { inRoundTrips } from "../../../table/batches.ts";

const marshal = { by: MARSHAL };
const point = (yards: number) => ({ scene: SCENE, x: yards * PIXELS_PER_YARD, y: 0, height: 0 });
/** One Wind die for each wound, and a stun check that is passed with two Aces. */
const shrug = (wounds: number) => [...Array(Math.max(1, wounds)).fill(1), 6, 6, 5, 2];

/** Doc rolls one d12 to throw. He has no token unless he is placed, and so is out of harm's way. */
class Quarry extends Gang {
  constructor(where = {}, rules = "classic", chips = {}) {
    super(Object.keys(where).filter((id) => id.startsWith("o")).length, rules, {
      traits: { deftness: "1d12" },
      aptitudes: { throwin: 1 },
      chips,
    });
    this.weapon("doc", "dynamite", DYNAMITE).place(where);
  }

  lob(faces, spec = { at: point(0) }) {
    return this.open("blast", { actor: "doc", weapon: "doc/dynamite", ...spec }, faces);
  }

  get sticks() {
    return this.documents.record("doc/dynamite").quantity;
  }
}

describe("dynamite", () => {
  test("deals 3d20 to 10 yards, 3d12 to 20 and 3d10 to 30, and past d4 loses a die", async () => {
    const table = new Quarry({ o1: 10, o2: 10.5, o3: [12, 16], o4: 30, o5: 60, o6: 70, o7: 80, o8: 80.5 });
    const card = await table.lob([5]);
    expect([card.outcome.victims, table.sticks, table.character("o1").wind.value]).toEqual([undefined, 1, 12]);
    await card.press("accept", "random", marshal);
    expect(card.outcome.victims.map(({ actor, dice }) => `${actor} ${dice}`)).toEqual([
      ...["o1 3d20", "o2 3d12", "o3 3d12", "o4 3d10"],
      ...["o5 3d4", "o6 2d4", "o7 1d4"],
    ]);
    expect([card.done, table.followOns(card)]).toEqual([true, []]);
  });

  test("spreads its wounds over the body, with no extra dice for the head", async () => {
    const table = new Quarry({ o1: 0 });
    await (await table.lob([5])).press(
      "accept",
      [/* 25 is four wounds */ 10, 10, 5, 20, 1, 7, 16, ...shrug(4)],
      marshal,
    );
    expect(table.character("o1")).toMatchObject({ wounds: { head: 1, leftLeg: 1, guts: 2 }, wind: { value: 8 } });
  });

  test("under deadly wounds, counts all that fall on one track as one wound", async () => {
    const table = new Quarry({ o1: 0 }, "lethal");
    const script = [/* 15 against Size 5 */ 5, 5, 5, 7, 16, 1, /* Vigor */ 6, 6, 6, 5, 2, 1, 1, 1];
    await (await table.lob([5])).press("accept", script, marshal);
    expect(table.character("o1").wounds).toMatchObject({ guts: 2, leftLeg: 1 });
  });

  test("has each wound stopped by armor on a d6 of its level or less", async () => {
    const table = new Quarry({ o1: 0 });
    table.documents.actors.get("o1").armor = [{ armor: 2, lightArmor: 0, covers: { guts: true } }];
    await (await table.lob([5])).press("accept", [6, 6, 6, 7, 8, 1, /* armor */ 2, 3, ...shrug(2)], marshal);
    expect(table.character("o1").wounds).toMatchObject({ guts: 1, leftLeg: 1 });
  });

  test("by the optional rule strikes 1d6 locations in full, less one for each radius", async () => {
    const table = new Quarry({ o1: 15, o2: 25 }, { blasts: "locations" });
    const [near, far] = [
      [4, 4, 4, /* less one */ 3, 1, 11, ...shrug(4)],
      [9, 9, 9, /* less two */ 2],
    ];
    await (await table.lob([5])).press("accept", [...near, ...far], marshal);
    expect(table.character("o1").wounds).toMatchObject({ leftLeg: 2, leftArm: 2 });
    expect(table.character("o2").wind.value).toBe(12);
  });

  test("gives a hero a card, where a chip cancels the wounds that would kill", async () => {
    const table = new Quarry({ kate: 0 });
    Object.assign(table.documents.record("kate"), { chips: { white: 0, red: 1, blue: 0, legend: 0 } }).wounds.head = 4;
    const [wound] = table.followOns(await (await table.lob([5])).press("accept", [], marshal));
    await wound.press("accept", [10, 10, 5, /* three in the leg, one in the head */ 1, 1, 3, 20]);
    await wound.press("red", shrug(2));
    expect(table.character("kate")).toMatchObject({ dead: false, wounds: { head: 4, leftLeg: 2 } });
  });

  test("waits for the Marshal, who can strike somebody out and put them back", async () => {
    const table = new Quarry({ o1: 0, o2: 1 });
    const card = await table.lob([5]);
    expect(card.buttons(playerOf("doc"))).toEqual([]);
    for (const value of ["o1", "o2", "o1"]) await card.press("spare", [], { ...marshal, value });
    await card.press("accept", "random", marshal);
    expect([card.outcome.victims.map(({ actor }) => actor), table.character("o2").wind.value]).toEqual([["o1"], 12]);
    expect(await refusalOf(card.press("accept", [], marshal))).toBe("notOffered");
  });

  test("catches those who stood there when it was thrown, less any who have been deleted", async () => {
    const table = new Quarry({ o1: 0, o2: 1, o3: 500 });
    const card = await table.lob([5]);
    table.place({ o1: 500, o3: 0 }).delete("o2");
    await card.press("accept", "random", marshal);
    expect(card.state.wounds.map(({ actor }) => actor)).toEqual(["o1"]);
  });

  test("does nothing to those who have died since it was thrown", async () => {
    const table = new Quarry({ o1: 0, kate: 1 });
    const card = await table.lob([5]);
    for (const id of ["o1", "kate"]) table.documents.record(id).slain = true;
    await card.press("accept", [], marshal);
    expect([card.state.wounds, table.followOns(card)]).toEqual([[], []]);
  });

  test("catches the same ones after a chip that leaves it where it was", async () => {
    const table = new Quarry({ o1: 0, o2: 500 }, "classic", { white: 1 });
    const card = await table.lob([5]);
    table.place({ o1: 500, o2: 0 });
    await card.press("white", [3]);
    expect(card.state.caught.map(({ actor }) => actor)).toEqual(["o1"]);
  });

  test("throws no die in the open for somebody whose token is hidden", async () => {
    const table = new Quarry({ o1: 0, o2: 1 });
    const seen = table.documents.world.bind(table.documents);
    table.documents.world = () => {
      const world = seen();
      return { ...world, character: (id) => world.character(id) && { ...world.character(id), unseen: id === "o2" } };
    };
    const open = new Set();
    const faces = ({ purpose, reveals = [] }) => {
      if (reveals.length === 0) open.add(purpose.split(" ")[0]);
      return 4;
    };
    const card = await (await table.lob([5])).press("accept", faces, marshal);
    expect([card.state.wounds.length, [...open]]).toEqual([2, ["o1"]]);
  });

  test("cannot be thrown as a plain attack, nor a pistol at a point", async () => {
    const table = new Quarry({ o1: 0 });
    expect(await refusalOf(table.open("attack", { actor: "doc", weapon: "doc/dynamite" }))).toBe("notOffered");
    expect(await refusalOf(table.open("blast", { actor: "o1", weapon: "o1/colt", at: point(3) }))).toBe("noBurst");
  });
});

describe("a miss", () => {
  const thrown = async (faces, chips = {}) => {
    const table = new Quarry({ doc: 0 }, "classic", chips);
    return table.lob(faces, { at: point(30), options: { distance: 30 } });
  };
  const yards = ({ outcome: { at } }) => [at.x / PIXELS_PER_YARD, at.y / PIXELS_PER_YARD + 0];

  test.each([
    ["long", [12, 7], [37, 0]],
    ["to the right", [3, 7], [30, 7]],
    ["short", [6, 7], [23, 0]],
    ["short, but never less than half way", [6, 20], [15, 0]],
  ])("goes %s, and still explodes", async (_, deviation, landed) => {
    const card = await thrown([2, ...deviation]);
    expect([card.outcome.tn, yards(card), card.buttons(MARSHAL)]).toEqual([
      11,
      landed,
      expect.arrayContaining(["accept"]),
    ]);
  });

  test("that a chip makes good comes down where it was meant to", async () => {
    const card = await thrown([9, 3, 7], { blue: 1 });
    expect(yards(await card.press("blue", [4]))).toEqual([30, 0]);
  });

  test("by a shell strays a tenth of its range and 2d20", async () => {
    const table = new Quarry({ doc: 0 });
    table.documents.record("doc/dynamite").aptitude = "artillery";
    const card = await table.lob([2, 12, 4, 5], { at: point(100), options: { distance: 100 } });
    expect(yards(card)).toEqual([119, 0]);
  });
});

describe("with no scene", () => {
  test.each([
    ["a hit catches every target in full", [5], "3d20"],
    ["a miss leaves them as far off as it strays", [2, 3, 17], "3d12"],
  ])("%s", async (_, faces, dice) => {
    const table = new Quarry().extra("a").extra("b");
    const card = await (await table.lob(faces, { targets: ["a", "b"] })).press("accept", "random", marshal);
    expect(card.outcome.victims).toEqual([
      { actor: "a", dice },
      { actor: "b", dice },
    ]);
  });

  test("and no target, the Marshal says whom it catches", async () => {
    const table = new Quarry().extra("a");
    const card = await (await table.lob([5], {})).press("deal", "random", { ...marshal, value: ["a"] });
    expect(card.outcome.victims).toEqual([{ actor: "a", dice: "3d20" }]);
    await card.amend({ success: false }, ["random", "random"]);
    expect(card.outcome.victims).toEqual([{ actor: "a", dice: "3d20" }]);
  });
});

describe("the Marshal's last word", () => {
  async function landed() {
    const table = new Quarry({ o1: 0, o2: 15 });
    const card = await table.lob([5]);
    await card.press("accept", [4, 4, 4, 1, 11, ...shrug(2), 2, 2, 2, 7, ...shrug(1)], marshal);
    return { table, card };
  }

  test("halves the damage, and keeps the dice", async () => {
    const { table, card } = await landed();
    await card.amend({ damage: "half" });
    expect([table.character("o1").wounds, table.character("o2").wounds]).toMatchObject([
      { leftLeg: 1, leftArm: 0 },
      { guts: 0 },
    ]);
    await card.click("undo", [], marshal);
    expect([table.character("o1").wounds.leftArm, table.character("o2").wounds.guts, table.sticks]).toEqual([1, 1, 1]);
  });

  test("calls it a miss, so that it strays and reaches them from there", async () => {
    const { card } = await landed();
    await card.amend({ success: false }, [[/* to the right */ 3, 15], "random"]);
    expect(card.outcome.victims).toEqual([
      { actor: "o2", dice: "3d20" },
      { actor: "o1", dice: "3d12" },
    ]);
  });

  test("undoes every wound in one step, and the throw in another", async () => {
    const { table, card } = await landed();
    await card.undo();
    expect(["o1", "o2"].map((id) => table.character(id).wind.value)).toEqual([12, 12]);
    await card.undo();
    expect(table.sticks).toBe(2);
  });
});

test("a blast among twelve takes no more round trips than among three", async () => {
  const trips = [];
  for (const count of [3, 12]) {
    const table = new Quarry({
      kate: 1,
      ...Object.fromEntries(Array.from({ length: count }, (_, at) => [`o${at + 1}`, at])),
    });
    const writes = inRoundTrips(table);
    const card = await (await table.lob([5])).press("accept", "random", marshal);
    expect(card.state.wounds).toHaveLength(count);
    trips.push(writes.length);
  }
  expect(trips[1]).toBe(trips[0]);
});

describe("an area power", () => {
  const storm = (table, happening = {}) => {
    const hail = { whom: "around", yards: "5", consequences: [{ effect: "damage", amount: "2d6" }], ...happening };
    giveAbility(table, "doc", "Hail", [hail]);
    return table.open("ability", { actor: "doc", power: "doc/Hail", spot: point(10) });
  };

  test("is aimed at a point, catches by the same circle, and spreads its wounds", async () => {
    const table = new Quarry({ o1: [13, 4], o2: [14, 4] });
    const wounds = table.followOns(await storm(table));
    expect(wounds.map(({ state }) => state.actor)).toEqual(["o1"]);
    await wounds[0].press("accept", [6, 2, 4, /* twelve is two wounds */ 1, 20, ...shrug(2)], marshal);
    expect(table.character("o1").wounds).toMatchObject({ leftLeg: 1, head: 1 });
  });

  test("that has a target of its own cannot be", async () => {
    expect(await refusalOf(storm(new Quarry(), { whom: "target" }))).toBe("noArea");
  });
});
