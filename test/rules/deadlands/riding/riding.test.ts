import { describe, expect, it } from "vitest";
import { situationOf } from "../../../../src/rules/deadlands/attack/situation.ts";
import { driverOf, seatedOn, seatsIn } from "../../../../src/rules/deadlands/core/carrying.ts";
import { readDurabilityField } from "../../../../src/rules/deadlands/riding/fields.ts";
import { seatOffset } from "../../../../src/rules/deadlands/riding/seats.ts";
import { addCoach, addHorse, mount } from "../../../support/riding.ts";
import { MARSHAL, playerOf, refusalOf, TestTable } from "../../../support/table.ts";

const rider = { aptitudes: { horseRidin: 2 } };

function stable(): TestTable {
  const table = new TestTable().hero("doc", rider).hero("kate", rider).extra("outlaw", rider);
  return addCoach(addHorse(table, "horse", "doc"), "coach");
}

async function riding(carrier = "horse"): Promise<TestTable> {
  const table = stable();
  await mount(table, "doc", carrier);
  return table;
}

const on = (table: TestTable, id: string) => seatedOn(id, table.documents.world());
const namesOn = (table: TestTable, id: string) => on(table, id).map(({ name }) => name);
const hurt = (table: TestTable, actor: string, amount: number, faces: number[] = [], more = {}) =>
  table.open("wound", { actor, amount, location: "upperGuts", ...more }, faces, { author: MARSHAL });
const move = (table: TestTable, id: string, yards: number) =>
  Object.assign(table.documents.actors.get(id), { moved: { yards, way: "walk" } });
const shot = (table: TestTable, from: string, at: string, melee = false) =>
  situationOf(table.character(from), table.character(at), melee, table.documents.world());

describe("mounting", () => {
  it("is the player's own to do, outlasts an encounter, and can be undone both ways", async () => {
    const table = await riding();
    await table.endEncounter();
    expect(table.conditions("doc")).toEqual(["mounted"]);
    const off = await table.deed({ deed: "dismount", actor: "doc" }, playerOf("doc"));
    expect(table.conditions("doc")).toEqual([]);
    await off.undo();
    expect(namesOn(table, "horse")).toEqual(["doc"]);
    await (await mount(table, "doc", "coach")).undo();
    expect([namesOn(table, "horse"), namesOn(table, "coach")]).toEqual([["doc"], []]);
  });

  it("is refused with its cause", async () => {
    const table = addHorse(await riding(), "nag", "", { slain: true });
    await mount(table, "kate", "horse");
    const tries = [
      ["doc", "horse", "seatedAlready"],
      ["outlaw", "horse", "seatsTaken"],
      ["outlaw", "kate", "notMount"],
      ["outlaw", "nag", "mountDown"],
      ["outlaw", "nothing", "mountGone"],
      ["horse", "coach", "stacked"],
      ["coach", "horse", "cannotRide"],
    ];
    for (const [who, what, why] of tries) expect(await refusalOf(mount(table, who, what))).toBe(why);
    expect(await refusalOf(table.deed({ deed: "dismount", actor: "outlaw" }))).toBe("notMounted");
    expect(await refusalOf(table.deed({ deed: "dismount", actor: "doc" }, playerOf("kate")))).toBe("notOwner");
    expect(namesOn(table, "horse")).toEqual(["doc", "kate"]);
  });

  it("needs the horse within a run", async () => {
    const table = stable();
    table.documents.actors.get("doc").at = 0;
    table.documents.actors.get("horse").at = 13;
    expect(await refusalOf(mount(table, "doc", "horse"))).toBe("mountTooFar");
    table.documents.actors.get("horse").at = 12;
    expect(await refusalOf(mount(table, "doc", "horse"))).toBeUndefined();
  });

  it("leaves a coach's reins free until a passenger takes them", async () => {
    const table = await riding("coach");
    await mount(table, "kate", "coach");
    const driver = () => driverOf(table.character("coach"), on(table, "coach"))?.name;
    expect(driver()).toBe("doc");
    await table.deed({ deed: "dismount", actor: "doc" });
    expect(driver()).toBeUndefined();
    await mount(table, "kate", "coach");
    expect(driver()).toBe("kate");
  });

  it("seats two on a big, ordinary animal that says nothing of seats", () => {
    const horse = stable().character("horse");
    const unsaid = { ...horse, natural: true, ride: { ...horse.ride, seats: null } };
    expect([unsaid, { ...unsaid, size: 4 }, { ...unsaid, natural: false }].map(seatsIn)).toEqual([2, 0, 0]);
  });

  it("sets the rider of a deleted horse on foot, once", async () => {
    const table = await riding();
    table.delete("horse");
    const card = await table.deed({ deed: "loseMount", carrier: "horse" });
    expect([table.conditions("doc"), table.followOns(card)]).toEqual([[], []]);
    expect(await refusalOf(table.deed({ deed: "loseMount", carrier: "horse" }))).toBe("stale");
  });
});

describe("keeping the saddle", () => {
  const WOUNDED = [/* Wind */ 1, /* the stun check */ 9, 3];

  it("throws the rider of a wounded horse who fails, until the Marshal amends the roll", async () => {
    const table = (await riding()).numbers({ seatTn: 7, fallDice: 2 });
    const [card] = table.followOns<"saddle">(await hurt(table, "horse", 10, WOUNDED));
    await card.press("accept", [5, 3]);
    expect(table.conditions("doc")).toEqual(["knockedDown"]);
    expect(table.followOns(card)[0].state.dice.damage.dice).toEqual([{ count: 2, sides: 6 }]);
    await card.amend({ tn: 5 });
    expect([namesOn(table, "horse"), table.followOns(card)]).toEqual([["doc"], []]);
  });

  it("is asked of a wounded rider, but not for Wind alone, nor once they have got off", async () => {
    const table = await riding();
    expect(table.followOns(await hurt(table, "doc", 5, [1, 5, 3]))).toEqual([]);
    const [card] = table.followOns<"saddle">(await hurt(table, "doc", 6, [1, 6, 4, 3]));
    expect([card.state.cause, card.buttons()]).toEqual(["riderWound", ["accept"]]);
    await table.deed({ deed: "dismount", actor: "doc" });
    expect(card.buttons()).toEqual([]);
  });

  it("drops the rider of a dead horse in the same step, which Undo takes back", async () => {
    const table = await riding();
    const wound = await hurt(table, "horse", 50, [1, 1, 1, 1, 1]);
    expect([table.conditions("doc"), table.followOns<"saddle">(wound)[0].state.cause]).toEqual([[], "down"]);
    await wound.undo();
    expect(namesOn(table, "horse")).toEqual(["doc"]);
  });

  it("lets the rider of a horse that is marked dead jump clear", async () => {
    const table = await riding();
    expect(await refusalOf(table.deed({ deed: "loseMount", carrier: "horse" }))).toBe("stale");
    await table.deed({ deed: "markDead", actor: "horse" });
    const [card] = table.followOns(await table.deed({ deed: "loseMount", carrier: "horse" }));
    await card.press("accept", [5, 2]);
    expect([table.conditions("doc"), table.followOns(card)]).toEqual([[], []]);
  });

  it("holds a horse that has failed its own guts check", async () => {
    const table = await riding();
    const guts = await table.open("guts", { actor: "horse", mode: "open", horror: { tn: 7 } }, [2, 3]);
    await guts.press("accept", [/* Scart */ 5, 5, 3, /* Wind */ 1]);
    expect(table.conditions("horse")).toContain("fleeing");
    await table.followOns(guts)[0].press("accept", [5, 2]);
    expect(table.conditions("horse")).not.toContain("fleeing");
    expect(namesOn(table, "horse")).toEqual(["doc"]);
  });
});

describe("a gunfight on the move", () => {
  it("goes by the horse's Pace, and makes the horse as fast a target as its rider", async () => {
    const table = await riding();
    move(table, "doc", 20);
    expect(shot(table, "doc", "outlaw")).toMatchObject({ mounted: true, movement: "still" });
    expect(shot(table, "outlaw", "horse").fastTarget).toBe(true);
    expect(shot(table, "outlaw", "doc")).toMatchObject({ cover: "legs", coverArmor: 1, fastTarget: true });
    move(table, "doc", 21);
    expect(shot(table, "doc", "outlaw").movement).toBe("running");
  });

  it("covers a coach's riders from shots outside it, and shakes their aim only once it has moved", async () => {
    const table = addCoach(stable(), "stage", { armor: 3 });
    for (const name of ["doc", "kate"]) await mount(table, name, "stage");
    expect(shot(table, "outlaw", "doc")).toMatchObject({ cover: "waist", coverArmor: 3 });
    expect([shot(table, "kate", "doc").cover, shot(table, "outlaw", "doc", true).cover]).toEqual(["none", "none"]);
    expect(shot(table, "doc", "outlaw").mounted).toBe(false);
    move(table, "kate", 4);
    expect(shot(table, "doc", "outlaw").mounted).toBe(true);
  });
});

describe("Durability 40/8", () => {
  it.each([
    [9, {}, 40, ["unharmed"]],
    [29, {}, 38, []],
    [29, { tags: ["heavy"] }, 35, []],
    [80, {}, 32, ["damaged"]],
    [80, { brawling: true }, 40, ["unharmed"]],
    [999, {}, 0, ["wrecked"]],
  ])("takes %i damage with %o, and is left at %i", async (amount, manner, left, aftereffects) => {
    const table = stable();
    const card = await hurt(table, "coach", amount, [], manner);
    expect(card.state.aftereffects).toEqual(aftereffects);
    expect(table.character("coach")).toMatchObject({ durability: { value: left }, wounds: { guts: 0 }, dead: !left });
  });

  it("lowers dice by its Armor, and has no noggin for extra ones", async () => {
    const table = addCoach(stable(), "stage", { armor: 1 });
    const card = await table.open("wound", { actor: "stage", dice: "2d8", armored: true, location: "noggin" }, [5, 5]);
    expect(card.state.dice.roll.dice).toMatchObject([{ sides: 6, dice: [[5], [5]] }]);
    await card.amend({ damage: 30 }, [[]]);
    expect(table.character("stage").durability.value).toBe(37);
  });

  it("takes a fifth of a blast", async () => {
    const table = stable();
    await table.open("wound", { actor: "coach", dice: "3d20", location: "random", tags: ["area"] }, [10, 10, 6]);
    expect(table.character("coach").durability.value).toBe(35);
  });

  it("crashes for 1d6 for each 5 yards that it had moved", async () => {
    const table = await riding("coach");
    move(table, "doc", 16);
    const [crash] = table.followOns(await hurt(table, "coach", 400));
    expect(crash.state).toMatchObject({ actor: "doc", dice: { damage: { dice: [{ count: 3, sides: 6 }] } } });
    expect([table.conditions("doc"), table.character("coach").pace]).toEqual([[], 0]);
    expect(await refusalOf(mount(table, "doc", "coach"))).toBe("wreck");
  });

  it("is typed as total/step, and keeps the damage taken", () => {
    const read = (typed: string) =>
      readDurabilityField("system.durability.max", typed, { value: 35, max: 40, step: 8 });
    expect(Object.values(read(" 60 / 12 "))).toEqual([60, 12, 55]);
    expect(Object.values(read("30"))).toEqual([30, 8, 25]);
    for (const typed of ["lots", "0/0", "10/20"]) expect(read(typed)).toHaveProperty("refused");
  });
});

it("gives each seat a square of its own, and staggers riders once there are none left", () => {
  const square = (side: number) => ({ width: side, height: side });
  const places = (side: number, seats: number[]) =>
    seats.map((seat) => Object.values(seatOffset(seat, square(side), square(1))).join());
  expect(places(3, [0, 1, 3, 8])).toEqual(["0,0", "1,0", "0,1", "2,2"]);
  expect(places(1, [0, 1])).toEqual(["0,0", "0.25,0.25"]);
});
