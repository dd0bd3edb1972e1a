import { addCoach, addHorse, mount } from "../support/riding.ts";
import type { Scenario } from "./scenarios.ts";

const rider = { aptitudes: { horseRidin: 2 } };

export const RIDING_SCENARIOS: Scenario[] = [
  {
    name: "a wounded horse whose rider keeps the saddle with a chip",
    setUp: (table) => addHorse(table.hero("doc", { ...rider, chips: { white: 1 } }), "horse", "doc"),
    async play(table) {
      await mount(table, "doc", "horse");
      const hit = { actor: "horse", amount: 10, location: "leftLeg" };
      const wound = await table.open("wound", hit, [/* Wind */ 2, /* the stun check */ 9, 3]);
      await (await table.followOns(wound)[0].press("accept", [2, 3])).press("white", [5]);
    },
    hands: {},
    records: { doc: { conditions: [{ kind: "mounted", from: "horse", seat: 0 }] }, horse: { wounds: { leftLeg: 1 } } },
  },
  {
    name: "a horse that is shot dead, and a rider who does not jump clear",
    setUp: (table) => addHorse(table.hero("doc", rider), "horse", "doc"),
    async play(table) {
      await mount(table, "doc", "horse");
      const wound = await table.open("wound", { actor: "horse", amount: 50, location: "noggin" }, [1, 1, 1, 1, 1]);
      const jump = await table.followOns(wound)[0].press("accept", [2, 3]);
      await table.followOns(jump)[0].press("accept", [/* where */ 3, /* damage */ 4, /* Wind */ 2, /* stun */ 5, 3]);
    },
    hands: {},
    records: { doc: { conditions: [{ kind: "knockedDown" }], wind: { value: 10 } } },
  },
  {
    name: "a coach that is given, boarded, left and wrecked",
    setUp: (table) => addCoach(table.hero("doc").hero("kate"), "coach", { seats: 4 }, 3),
    async play(table) {
      await table.deed({ deed: "giveMount", carrier: "coach", master: "kate" });
      await mount(table, "kate", "coach");
      await mount(table, "doc", "coach");
      await table.deed({ deed: "dismount", actor: "kate" });
      await table.open("wound", { actor: "coach", amount: 30, location: "upperGuts" });
    },
    hands: {},
    records: { doc: { conditions: [] }, coach: { durability: { value: 0 }, ride: { master: "kate" } } },
  },
];
