import { expect, test } from "vitest";
import { frighten, GREENHORN } from "../../../support/fright.ts";
import { playerOf, refusalOf, TestTable } from "../../../support/table.ts";

test.each([
  [1, [], ["lostCard"], ["lostCard"]],
  [4, [], ["lostCard", "queasy"], ["lostCard"]],
  [7, [1], ["lostTurn", "willies"], ["willies"]],
  [10, [1], ["lostTurn", "heebieJeebies"], ["heebieJeebies"]],
  [13, [1], ["weakInTheKnees", "fleeing"], ["weakInTheKnees", "fleeing"]],
])("what a Scart total of %i leaves ends with the round or the encounter", async (total, wind, inRound, after) => {
  const table = new TestTable().hero("doc", GREENHORN);
  table.documents.time = 100;
  await frighten(table, "doc", total, wind);
  const at = async (time: number) => {
    table.documents.time = time;
    await refusalOf(table.deed({ deed: "expire", actors: ["doc"] }));
    return table.conditions("doc");
  };
  expect([await at(104), await at(105), await at(700)]).toEqual([inRound, after, after]);
  await table.deed({ deed: "endEncounter", actors: ["doc", "doc", "gone"] });
  expect(table.conditions("doc")).toEqual([]);
});

test("a phobia outlasts the encounter", async () => {
  const table = new TestTable().hero("doc", GREENHORN);
  await frighten(table, "doc", 19, [1]);
  await table.deed({ deed: "endEncounter", actors: ["doc"] });
  expect(table.items("doc")).toHaveLength(1);
});

test("a faint ends when Wind is restored by hand", async () => {
  const table = new TestTable().hero("doc", { ...GREENHORN, wind: 1 });
  await frighten(table, "doc", 16, [1, 1, 1]);
  expect(await refusalOf(table.deed({ deed: "expire", actors: ["doc"] }))).toBe("stale");
  table.documents.record("doc").wind.value = 1;
  await table.deed({ deed: "expire", actors: ["doc"] });
  expect(table.conditions("doc")).toEqual([]);
});

test("the Marshal alone lifts a condition", async () => {
  const table = new TestTable().hero("doc", GREENHORN);
  await frighten(table, "doc", 4);
  const lift = { deed: "lift", actor: "doc", condition: "queasy" } as const;
  expect(await refusalOf(table.deed(lift, playerOf("doc")))).toBe("marshalOnly");
  await table.deed(lift);
  expect([table.conditions("doc"), await refusalOf(table.deed(lift))]).toEqual([["lostCard"], "noCondition"]);
});

test.each(["endEncounter", "expire"] as const)("%s tells only the Marshal of anyone but a hero", async (deed) => {
  const conditions = [{ kind: "unnerved", until: 5, tn: null }];
  const table = new TestTable().hero("doc", { conditions }).creature("ghoul", { conditions });
  table.documents.time = 5;
  const { lines } = (await table.deed({ deed, actors: ["doc", "ghoul"] })).state;
  expect(lines.map(({ details, secret = false }) => [details.name, secret])).toEqual([
    ["doc", false],
    ["ghoul", true],
  ]);
});
