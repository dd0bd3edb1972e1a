import { describe, expect, test } from "vitest";
import { DAY } from "../../../../src/rules/deadlands/core/clock.ts";
import { always, giveAbility, spirits } from "../../../support/arcane.ts";
import { BY_MARSHAL, modifier, Seance } from "../../../support/happenings.ts";

const SLOWED = [modifier("pace", "-2")];

async function acceptAll(table: Seance, card: Parameters<Seance["followOns"]>[0], faces: number[] = []): Promise<void> {
  for (const each of table.followOns(card)) await each.press("accept", faces, BY_MARSHAL);
}

describe("effects that share a name", () => {
  test("the parts of one power do not replace each other", async () => {
    const table = new Seance();
    const part = (what: string) => ({ unless: "roll", lasts: "minutes", consequences: [modifier(what, "-2")] });
    await acceptAll(table, await table.use("doc", [part("pace"), part("dodge")], {}, [], ["ghoul"]), [2, 3]);
    expect(table.conditions("ghoul")).toEqual(["altered", "altered"]);
  });

  test("an area that lasts is not ended by what it does to its centre", async () => {
    const table = await new Seance().fight();
    const mire = { when: "sustained", whom: "around", lasts: "minutes", consequences: SLOWED };
    await table.use("doc", [mire], {}, [], ["ghoul"]);
    for (let round = 0; round < 3; round++) await acceptAll(table, await table.nextRound());
    expect(table.character("ghoul").pace).toBe(4);
  });

  test("two who cling to one victim must each be shaken off", async () => {
    const table = new Seance();
    for (const by of ["doc", "kate"])
      await table.use(by, [{ lasts: "escape", consequences: SLOWED }], {}, [], ["ghoul"]);
    expect(table.character("ghoul").conditions.map(({ from }) => from)).toEqual(["doc", "kate"]);
  });

  test("a second infection does not put off the first one's end", async () => {
    const table = new Seance();
    const infection = [{ lasts: "days", count: "3", consequences: [{ effect: "omen", amount: "They change." }] }];
    await table.use("ghoul", infection, {}, [], ["kate"]);
    await table.wait(DAY);
    await table.use("ghoul", infection, {}, [], ["kate"]);
    expect(table.character("kate").conditions).toMatchObject([{ until: 3 * DAY }]);
  });

  test("the power of one who is hidden does not stack with itself", async () => {
    const table = new Seance();
    const seen = table.documents.world.bind(table.documents);
    table.documents.world = () => {
      const world = seen();
      return { ...world, character: (id) => world.character(id) && { ...world.character(id), unseen: id === "ghoul" } };
    };
    for (let use = 0; use < 2; use++)
      await table.use("ghoul", [{ lasts: "minutes", consequences: SLOWED }], {}, [], ["kate"]);
    expect(table.character("kate")).toMatchObject({ pace: 4, conditions: [{ name: "" }] });
  });

  test.each([
    [["kate", "kate"], 1],
    [["doc", "doc"], 1],
    [["kate", "ghoul"], 2],
  ])("an upkeep that is cast on %j is paid once for each", async (targets, wind) => {
    const table = new Seance();
    for (const target of targets) await table.use("doc", [{ lasts: "upkeep", consequences: SLOWED }], {}, [], [target]);
    await table.wait(5);
    expect(table.character("doc").wind.max - table.wind("doc")).toBe(wind);
  });
});

test("resisting one part of a maintained power leaves the rest", async () => {
  const table = new Seance();
  const parts = [
    { whom: "self", lasts: "concentration", consequences: [modifier("pace", "2")] },
    { unless: "roll", tn: "3", lasts: "concentration", consequences: SLOWED },
  ];
  await acceptAll(table, await table.use("doc", parts, {}, [], ["ghoul"]), [5, 3]);
  expect([table.character("doc").pace, table.character("ghoul").pace]).toEqual([8, 6]);
});

test.each([
  { unless: "roll", roll: "guts" },
  { unless: "opposed", roll: "spirit", against: "overawe" },
])("the fearless are proof against %j", async (resistance) => {
  const table = new Seance();
  giveAbility(table, "ghoul", "Fearless", [always({ effect: "fearless" })]);
  const card = await table.use("doc", [{ ...resistance, lasts: "minutes", consequences: SLOWED }], {}, [], ["ghoul"]);
  expect(table.followOns(card)).toEqual([]);
});

test("a favor that a guardian spirit pays for has no roll to miss with", async () => {
  const table = new Seance("shaman", spirits(1, 1));
  await table.favor({ happenings: [{ unless: "miss", lasts: "minutes", consequences: SLOWED }] }, [], ["ghoul"]);
  expect(table.character("ghoul").pace).toBe(4);
});

test("an ability that holds a Weakness is not named when it stops a stun", async () => {
  const table = new Seance();
  const weakness = { effect: "weakness", amount: "double", tags: ["salt"] };
  giveAbility(table, "ghoul", "Only Salt Stops It", [always({ effect: "unstunned" }, weakness)]);
  const card = await table.use(
    "doc",
    [{ consequences: [{ effect: "condition", what: "stunned" }] }],
    {},
    [],
    ["ghoul"],
  );
  expect(JSON.stringify(card.state)).not.toContain("Salt");
});
