import { GREENHORN } from "../support/fright.ts";
import { MARSHAL, type TestTable } from "../support/table.ts";
import type { Scenario } from "./scenarios.ts";

const marshal = { by: MARSHAL };

export const WENDIGO = { tn: 5, sight: "terrible", event: "Wendigo", creature: "Wendigo" } as const;

export function posseOfThree(table: TestTable): TestTable {
  return table.hero("doc", GREENHORN).hero("kate", GREENHORN).hero("wyatt", GREENHORN);
}

/** Doc rolls one d12 to hit. The Lightning fires twice in an action, and the Colt can be fanned. */
export function gunmanAndGang(table: TestTable, chips = {}): TestTable {
  const pistol = { aptitude: "shootin:pistol", damage: "2d6", shots: { value: 6, max: 6 } };
  table
    .hero("doc", { traits: { deftness: "1d12" }, aptitudes: { "shootin:pistol": 1 }, chips })
    .extra("ike")
    .extra("bill");
  return table
    .weapon("doc", "Lightning", { ...pistol, rateOfFire: 2 })
    .weapon("doc", "Colt", { ...pistol, mechanism: "singleAction" });
}

/** One Wind die that shows 2, and a Vigor roll of 11. */
export const SHRUGGED_OFF = [2, 6, 5, 2];

/** Clicks that send several commands. */
export const SEQUENCE_SCENARIOS: Scenario[] = [
  {
    name: "a guts call that the Marshal rolls for the absent, reveals and resolves",
    setUp: posseOfThree,
    async play(table) {
      const [call, doc] = await table.callGuts(["doc", "kate", "wyatt"], WENDIGO);
      await doc.click("accept", [[7]]);
      await call.click("accept", [[2], [3]], marshal);
      await call.click(
        "accept",
        [
          [1, 1],
          [2, 3],
        ],
        marshal,
      );
    },
    hands: {},
    records: {
      doc: { conditions: [], faced: [{ creature: "Wendigo" }] },
      kate: { conditions: [{ kind: "lostCard" }] },
      wyatt: { conditions: [{ kind: "lostCard" }, { kind: "queasy" }] },
    },
  },
  {
    name: "two shots of one action, at two targets",
    setUp: gunmanAndGang,
    async play(table) {
      const shots = await table.fire("doc", "Lightning", ["ike", "bill"], { shots: 2 }, [
        [5, 11],
        [5, 12],
      ]);
      for (const shot of shots) {
        await shot.click("accept", [[3, 3]]);
        await table.followOns(shot)[0].click("accept", [SHRUGGED_OFF], marshal);
      }
    },
    hands: {},
    records: {
      ike: { wounds: { leftArm: 1 } },
      bill: { wounds: { rightArm: 1 } },
      "doc/Lightning": { shots: { value: 4 } },
    },
  },
  {
    name: "two fanned bullets that one click lands",
    setUp: gunmanAndGang,
    async play(table) {
      const [shot] = await table.fire("doc", "Colt", ["ike"], { fire: "fan", shots: 2 }, [[12, 2, 11, 12]]);
      await shot.click("accept", [[3, 3, 4, 4]]);
      await table.followOns(shot)[1].click("accept", [SHRUGGED_OFF, SHRUGGED_OFF], marshal);
    },
    hands: {},
    records: { ike: { wounds: { leftArm: 1, rightArm: 1 }, wind: { value: 8 } }, "doc/Colt": { shots: { value: 4 } } },
  },
  {
    name: "a shot that is amended to another target after its wounds have landed",
    setUp: (table) => gunmanAndGang(table, { white: 1 }),
    async play(table) {
      const [shot] = await table.fire("doc", "Colt", ["ike"], {}, [[3]]);
      await shot.click("white", [[7, 11]]);
      await shot.click("accept", [[3, 3]]);
      await table.followOns(shot)[0].click("accept", [SHRUGGED_OFF], marshal);
      await shot.amend({ target: "bill", damage: "double" }, [[3]]);
    },
    hands: {},
    records: {
      ike: { wounds: { leftArm: 0 }, wind: { value: null } },
      bill: { wounds: { leftArm: 2 }, wind: { value: 7 } },
      "doc/Colt": { shots: { value: 5 } },
    },
  },
];
