import { MARSHAL, playerOf } from "../support/table.ts";
import { carry, counter, trade, tradeAsMarshal } from "../support/trade.ts";
import type { Scenario } from "./scenarios.ts";

export const TRADE_SCENARIOS: Scenario[] = [
  {
    name: "the last rifle in the store, and shells onto a stack",
    setUp(table) {
      table.hero("doc", { cash: 40 }).extra("yee", { cash: 5, ...counter("store") });
      carry(table, "yee", "rifle");
      carry(table, "yee", "shells", { endless: true });
      carry(table, "doc", "shells");
    },
    async play(table) {
      await trade(table, { trade: "buy", actor: "doc", other: "yee", item: "yee/rifle" });
      await trade(table, { trade: "buy", actor: "doc", other: "yee", item: "yee/shells", quantity: 2 });
    },
    hands: {},
    records: { doc: { cash: 11 }, yee: { cash: 34 }, "doc/shells": { quantity: 3 } },
    items: 2,
  },
  {
    name: "a body opened for searching, and its cash shared out",
    setUp: (table) => table.hero("doc").hero("kate").extra("bandit", { cash: 7.01, slain: true }),
    async play(table) {
      await tradeAsMarshal(table, { trade: "open", actor: "bandit", as: "loot", more: [] });
      await trade(table, { trade: "takeAll", actor: "doc", other: "bandit" });
      await trade(table, { trade: "pay", actor: "doc", to: ["doc", "kate"], amount: 7.01 });
    },
    hands: {},
    records: { doc: { cash: 3.51 }, kate: { cash: 3.5 }, bandit: { cash: 0 } },
  },
  {
    name: "an hour of poker, with a chip",
    setUp(table) {
      table.hero("doc", { cash: 50, aptitudes: { gamblin: 1 }, chips: { white: 2 } });
      table.extra("sharp", { cash: 50, aptitudes: { gamblin: 1 } });
    },
    async play(table) {
      const spec = { actors: ["doc", "sharp"], host: "doc", stake: 5, mode: "hour" };
      const card = await table.open("gamble", spec, [2, 3], { author: playerOf("doc") });
      await card.press("white", [5], { by: playerOf("doc"), as: "doc" });
      await card.press("accept", [], { by: MARSHAL });
    },
    hands: { doc: { white: 1 } },
    records: { doc: { cash: 60 }, sharp: { cash: 40 } },
  },
];
