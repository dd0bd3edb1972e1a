import { HOUR } from "../../src/rules/deadlands/core/clock.ts";
import { setOn } from "../support/hazards.ts";
import { playerOf } from "../support/table.ts";
import type { Scenario } from "./scenarios.ts";

export const HAZARD_SCENARIOS: Scenario[] = [
  {
    name: "two rounds of smoke, with a wet cloth and a chip",
    setUp: (table) => table.hero("doc", { chips: { white: 1 } }),
    async play(table) {
      const card = await setOn(table, ["doc"], "Smoke");
      await (await table.followOns(card)[0].press("aided", [2, 3])).press("white", [4]);
      await table.followOns(await card.press("again"))[1].press("accept", [2, 3]);
      await card.press("end");
    },
    hands: {},
    records: { doc: { wind: { value: 7 }, conditions: [] } },
  },
  {
    name: "hunger that rest does not mend",
    setUp: (table) => table.hero("doc", { aptitudes: { "survival:plains": 2 } }),
    async play(table) {
      const [roll] = table.followOns(await setOn(table, ["doc"], "Hunger"));
      await table.followOns(await roll.press("accept", [2, 3]))[0].press("accept", [4]);
      await table.deed({ deed: "passTime", seconds: HOUR });
    },
    hands: {},
    records: { doc: { wind: { value: 8 }, conditions: [{ name: "Hunger", withheld: 4 }] } },
  },
  {
    name: "a chip that a Hindrance earns and its player passes on",
    setUp: (table) => table.hero("doc", { chips: { white: 3 } }).hero("kate"),
    async play(table) {
      await table.deed({ deed: "giveChip", actor: "doc", color: "red", hindrance: "Curious" });
      await table.deed({ deed: "passChip", actor: "doc", color: "red", to: "kate" }, playerOf("doc"));
    },
    hands: { doc: { white: 1 }, kate: { red: 1 } },
  },
];
