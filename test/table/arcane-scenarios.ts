import { BANK } from "../../src/rules/deadlands/core/world.ts";
import { addCaster, BOLT, givePower, spirits } from "../support/arcane.ts";
import { drawing } from "../support/draws.ts";
import type { Scenario } from "./scenarios.ts";

const using = (type: string) => ({ actor: "doc", power: `doc/${type}` });

export const ARCANE_SCENARIOS: Scenario[] = [
  {
    name: "a hex with a chip, and one that busts into madness",
    setUp(table) {
      addCaster(table, "huckster", { chips: { red: 2 }, wind: 2 });
      givePower(table, "doc", "hex", { ...BOLT, effect: "restore" });
    },
    async play(table) {
      const card = await table.open("hex", using("hex"), [2, 3]);
      await card.press("red", [2, ...drawing("2C 2D 5H 9S KS")]);
      await card.press("aim", [3, 4], { value: ["doc"] });
      await table.open("hex", using("hex"), [1, 1, 19]);
    },
    hands: { doc: { red: 1 }, [BANK]: { white: 1 } },
    records: { doc: { wind: { value: 9 } } },
    items: 1,
  },
  {
    name: "a miracle, protection and a sin",
    setUp(table) {
      addCaster(table, "blessed", { chips: { white: 3 }, wounds: { leftArm: 1 } });
      givePower(table, "doc", "miracle", { tn: 5, effect: "heal", result: "1" });
    },
    async play(table) {
      const card = await table.open("miracle", { ...using("miracle"), targets: ["doc"] }, [2, 3]);
      await card.press("white", [7]);
      await card.press("accept");
      await (await table.open("protection", { actor: "doc", target: "ghoul" }, [2, 3, 5, 2])).press("white", [7]);
      await (await table.open("sin", { actor: "doc", sin: "major" }, [2, 7])).press("accept");
    },
    hands: { doc: { white: 1 } },
    records: {
      doc: { wounds: { leftArm: 0 }, aptitudes: { faith: { level: 1 } }, conditions: [{ kind: "forsaken" }] },
    },
  },
  {
    name: "two rituals for a favor, and a manitou",
    setUp(table) {
      addCaster(table, "shaman", spirits(2, 1));
      givePower(table, "doc", "favor", { cost: 3 });
    },
    async play(table) {
      await (await table.open("favor", using("favor"), [5, 2])).press("again", [8, 2, 3]);
      const card = await table.open("manitou", { actor: "doc", stake: "possession" });
      await card.press("accept", [2, 3, ...drawing("9C"), 7]);
    },
    hands: {},
    records: { doc: { arcane: { appeasement: 1, granted: [{ name: "favor" }] }, conditions: [{ kind: "possessed" }] } },
  },
  {
    name: "a gizmo from blueprint to use",
    setUp(table) {
      addCaster(table, "madScientist", { chips: { legend: 1 }, wind: 2 });
      givePower(table, "doc", "gizmo", { hand: "jacks", effect: "restore", result: "1d6" });
    },
    async play(table) {
      await (await table.open("blueprint", using("gizmo"), [5, 2])).press("accept", drawing("KC BJ 5H 9S 2S"));
      await (await table.open("construction", using("gizmo"), [8, 2, 3])).press("accept");
      await (await table.open("gizmo", { ...using("gizmo"), targets: ["doc"] }, [13])).press("reroll", [12, 4]);
    },
    hands: {},
    records: { doc: { wind: { value: 6 } }, "doc/gizmo": { stage: "built", reliability: 12 } },
    items: 1,
  },
];
