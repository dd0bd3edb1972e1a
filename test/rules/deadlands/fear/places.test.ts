import { describe, expect, test } from "vitest";
import type { Place } from "../../../../src/rules/deadlands/fear/places.ts";
import { GREENHORN } from "../../../support/fright.ts";
import { playerOf, refusalOf, SCENE, TestTable } from "../../../support/table.ts";

const DAY = 86_400;

async function dodge(level: number, atLarge = true) {
  const table = new TestTable().hero("doc", GREENHORN);
  await table.deed({ deed: "editPlace", id: "dodge", name: "Dodge City", level, atLarge, scene: SCENE });
  const drift = (day: number, accept = true) => {
    table.documents.time = day * DAY;
    return refusalOf(table.deed({ deed: "drift", id: "dodge", accept }));
  };
  const total = async (what: string) =>
    (await table.open("roll", { actor: "doc", request: { what } }, [9])).outcome.total;
  return { table, drift, total, place: () => table.documents.atlas.places.dodge as Place };
}

describe("a Fear Level", () => {
  test.each([0, 1, 2, 3, 4, 5, 6])("of %i comes off guts rolls and no others", async (level) => {
    const { total } = await dodge(level);
    expect([await total("guts"), await total("spirit")]).toEqual([9 - level, 9]);
  });

  test.each([
    [[1], 7],
    [[4, 3], 5],
  ])("of 2 with local levels %j: the highest applies", async (localFear, expected) => {
    const { table, total } = await dodge(2);
    Object.assign(table.documents.actors.get("doc") ?? {}, { localFear });
    expect(await total("guts")).toBe(expected);
  });

  test("leaves a scene with its place", async () => {
    const { table, total } = await dodge(2);
    await table.deed({ deed: "assignScene", scene: SCENE, sceneName: "Street", id: null });
    expect(await total("guts")).toBe(9);
    await table.deed({ deed: "assignScene", scene: SCENE, sceneName: "Street", id: "dodge" });
    expect(await total("guts")).toBe(7);
    await table.deed({ deed: "removePlace", id: "dodge" });
    expect(table.documents.atlas).toEqual({ places: {}, scenes: {} });
    expect(await refusalOf(table.deed({ deed: "removePlace", id: "dodge" }))).toBe("placeGone");
  });

  test("is the Marshal's to set, from 0 to 6, in a place with a name", async () => {
    const { table, place } = await dodge(2);
    const edit = (change: object, by?: string) =>
      refusalOf(table.deed({ deed: "editPlace", id: "dodge", ...change }, by));
    expect(await edit({ level: 1 }, playerOf("doc"))).toBe("marshalOnly");
    expect([await edit({ level: 7 }), await edit({ level: -1 })]).toEqual(["outOfRange", "outOfRange"]);
    expect([await edit({ level: "" }), await edit({ name: " " })]).toEqual(["blank", "blank"]);
    await edit({ level: " 4 " });
    expect(place().history.map(({ from, to }) => [from, to])).toEqual([
      [0, 2],
      [2, 4],
    ]);
  });
});

describe("drift", () => {
  test.each([
    [true, 30, 3],
    [false, 60, 1],
  ])("with the horror at large (%s) is due on day %i", async (atLarge, day, level) => {
    const { drift, place } = await dodge(2, atLarge);
    expect([await drift(day - 1), place().level]).toEqual(["stale", 2]);
    expect([await drift(day), await drift(day), place().level]).toEqual([undefined, "stale", level]);
  });

  test.each([
    [true, 4, 6],
    [false, 2, 0],
  ])("after a long absence goes step by step to the end of the scale", async (atLarge, from, to) => {
    const { drift, place } = await dodge(from, atLarge);
    expect([await drift(999), await drift(999), await drift(999)]).toEqual([undefined, undefined, "stale"]);
    expect(place().level).toBe(to);
  });

  test("that is declined is not offered for another month", async () => {
    const { drift, place } = await dodge(2);
    await drift(45, false);
    expect([await drift(74), place().level, await drift(75), place().level]).toEqual(["stale", 2, undefined, 3]);
  });

  test("counts its two months from the horror's defeat", async () => {
    const { table, drift } = await dodge(2);
    table.documents.time = 20 * DAY;
    await table.deed({ deed: "editPlace", id: "dodge", atLarge: false });
    expect([await drift(79), await drift(80)]).toEqual(["stale", undefined]);
  });
});
