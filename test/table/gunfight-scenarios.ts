import { PIXELS_PER_YARD } from "../support/documents.ts";
import { COLT, DYNAMITE } from "../support/gang.ts";
import { MARSHAL, SCENE } from "../support/table.ts";
import type { Scenario } from "./scenarios.ts";

const marshal = { by: MARSHAL };
const SHOOTER = { traits: { deftness: "1d12", nimbleness: "1d12" }, aptitudes: { shootin: 1, throwin: 1, dodge: 1 } };
/** A Wind die, and a stun check that is passed. */
const SHRUG = [2, 6, 5, 2];

export const GUNFIGHT_SCENARIOS: Scenario[] = [
  {
    name: "a volley, of which one hit is vamoosed and one has a wound cancelled",
    setUp(table) {
      table.hero("doc", { ...SHOOTER, chips: { white: 2 } });
      for (const id of ["a", "b", "c"]) table.extra(id, SHOOTER).weapon(id, "colt", COLT);
    },
    async play(table) {
      const volley = await table.open(
        "volley",
        { attackers: ["a", "b", "c"], targets: ["doc"] },
        [7, 16, 6, 11, 2],
        marshal,
      );
      const [hits] = table.followOns(volley);
      await hits.press("vamoose", [11], { value: "1" });
      await hits.press("accept", [3, 4, 5]);
      await hits.press("white", [], { value: "2" });
      await hits.press("accept", SHRUG);
    },
    hands: { doc: { white: 1 } },
    records: { doc: { wounds: { guts: 0, leftArm: 1 }, wind: { value: 10 } }, "c/colt": { shots: { value: 5 } } },
  },
  {
    name: "dynamite that a chip brings back on its mark, among an extra, a sheltered one and a hero",
    setUp(table) {
      table
        .hero("doc", { ...SHOOTER, chips: { white: 1 } })
        .weapon("doc", "dynamite", DYNAMITE)
        .extra("a")
        .extra("b")
        .hero("kate");
      for (const [id, at] of Object.entries({ a: 0, b: 2, kate: 15 })) table.documents.actors.get(id).at = at;
    },
    async play(table) {
      const at = { scene: SCENE, x: PIXELS_PER_YARD, y: 0, height: 0 };
      const blast = await table.open("blast", { actor: "doc", weapon: "doc/dynamite", at }, [2, 3, 9]);
      await blast.press("white", [8]);
      await blast.press("spare", [], { ...marshal, value: "b" });
      await blast.press("accept", [2, 2, 3, 1, ...SHRUG], marshal);
      await table.followOns(blast)[0].press("accept", [1, 2, 3, 16, ...SHRUG]);
    },
    hands: {},
    records: {
      a: { wounds: { leftLeg: 1 } },
      b: { wind: { value: null } },
      kate: { wounds: { guts: 1 } },
      "doc/dynamite": { quantity: 1 },
    },
  },
  {
    name: "an aim that a shove spoils",
    setUp: (table) => table.hero("doc", { chips: { white: 1 } }).extra("a"),
    async play(table) {
      await table.deed({ deed: "aim", actor: "a" });
      const shove = await table.open("tussle", { actor: "doc", target: "a", move: "shove" }, [2, 3, 3, 4]);
      await shove.press("white", [6, 4]);
      await shove.press("accept", [], marshal);
    },
    hands: {},
    records: { a: { conditions: [{ kind: "knockedDown" }] } },
  },
];
