import { DUELLIST, LIGHTNING } from "../support/duel.ts";
import { MARSHAL, playerOf, type TestTable } from "../support/table.ts";
import type { Scenario } from "./scenarios.ts";

const doc = { by: playerOf("doc") };
const marshal = { by: MARSHAL };

function arm(table: TestTable, chips: object): void {
  table.hero("doc", { ...DUELLIST, chips }).extra("bart", DUELLIST);
  for (const id of ["doc", "bart"]) table.weapon(id, "colt", LIGHTNING);
}

// The lowest cards are dealt first: Doc's, then Bart's, and then any signal.
export const DUEL_SCENARIOS: Scenario[] = [
  {
    name: "a duel on nerve, with a stare that tells, a chip on the draw and a shot each way",
    setUp: (table) => arm(table, { blue: 1 }),
    async play(table) {
      await table.open("callOut", { actor: "doc", target: "bart" });
      const duel = await table.open("duel", { a: "doc", b: "bart", mode: "nerve" }, [5, 2]);
      await duel.press("a-draw", [], { ...doc, value: "2C" });
      await duel.press("b-overawe", [7, 5], marshal);
      await duel.press("a-draw", [], { ...doc, value: "2C" });
      await duel.press("b-bank", [6, 8], marshal);
      await duel.press("a-blue", [5], doc);
      // Doc hits the left arm for 9, which Bart shrugs off. Bart hits the upper guts for 6, which Doc does.
      await duel.press("accept", [6, 11, 3, 3, 3, 2, 9, 7, 16, 2, 2, 2, 3, 9], doc);
    },
    hands: {},
    records: {
      doc: { wounds: { guts: 1 }, wind: { value: 21 } },
      bart: { wounds: { leftArm: 1 }, wind: { value: 22 } },
      "doc/colt": { shots: { value: 5 } },
      "bart/colt": { shots: { value: 5 } },
    },
  },
  {
    name: "a duel on a signal, in which one drops the gun and the other needs a chip to hit",
    setUp: (table) => arm(table, { blue: 1 }),
    async play(table) {
      const duel = await table.open("duel", { a: "doc", b: "bart", mode: "signal" }, [2, 2]);
      await duel.press("accept", [6, 1], marshal);
      await duel.press("accept", [3], doc);
      await duel.press("a-blue", [3, 11, 3, 3, 3, 2, 9], doc);
    },
    hands: {},
    records: {
      bart: { wounds: { leftArm: 1 }, conditions: [{ kind: "disarmed" }] },
      "bart/colt": { shots: { value: 6 } },
    },
  },
];
