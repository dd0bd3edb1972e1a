import { addCaster, giveAbility, givePower } from "../support/arcane.ts";
import { enterFight, FIGHT } from "../support/fight.ts";
import { harrowed } from "../support/harrowed.ts";
import { MARSHAL, playerOf } from "../support/table.ts";
import type { Scenario } from "./scenarios.ts";

const marshal = { by: MARSHAL };
const modifier = (what: string, amount: string) => ({ effect: "modifier", what, amount });

export const HAPPENING_SCENARIOS: Scenario[] = [
  {
    name: "a venomous grab that is resisted with a chip, and broken",
    setUp(table) {
      table
        .hero("doc", { chips: { white: 2 } })
        .creature("eel", { traits: { nimbleness: "1d12" }, aptitudes: { fightin: 1 } });
      table.weapon("eel", "bite", { damage: "6", hands: 0 });
      giveAbility(table, "eel", "Coils", [{ when: "hit", lasts: "escape", consequences: [{ effect: "hold" }] }]);
      giveAbility(table, "eel", "Venom", [
        { when: "wound", unless: "roll", consequences: [{ effect: "wind", amount: "1d6" }] },
      ]);
    },
    async play(table) {
      const attack = await table.open("attack", { actor: "eel", weapon: "eel/bite", targets: ["doc"] }, [7, 5]);
      const [wound, coils] = table.followOns(await attack.press("accept"));
      await wound.press("accept", [/* Wind */ 2, /* the stun check */ 6, 1, 5]);
      await coils.press("accept");
      const [venom] = table.followOns(wound);
      await (await venom.press("accept", [2, 3])).press("white", [6, 2]);
      const struggle = await table.open("breakFree", { actor: "doc" }, [2, 3, /* the eel */ 5, 2]);
      await struggle.press("white", [6, 3]);
    },
    hands: {},
    records: { doc: { wounds: { guts: 1 }, wind: { value: 10 }, conditions: [] } },
  },
  {
    name: "a knack that is paid for, and a curse that is maintained through a round",
    setUp(table) {
      table.hero("doc", { chips: { red: 1 } }).extra("witch", { aptitudes: { faith: 2 } });
      enterFight(table, "doc", "witch");
      giveAbility(
        table,
        "doc",
        "Luck",
        [{ when: "red", whom: "self", lasts: "rounds", consequences: [modifier("dodge", "2")] }],
        { type: "knack" },
      );
      const curse = {
        unless: "opposed",
        roll: "spirit",
        lasts: "upkeep",
        upkeep: "2",
        consequences: [modifier("pace", "-2")],
      };
      giveAbility(table, "witch", "Lead Feet", [curse], { type: "blackMagic", tn: 5 });
    },
    async play(table) {
      await table.open("round", { fight: FIGHT, round: 1 }, [2, 3], marshal);
      await table.open("knack", { actor: "doc", power: "doc/Luck", color: "red" });
      const spell = await table.open("ability", { actor: "witch", power: "witch/Lead Feet", targets: ["doc"] }, [5, 2]);
      await table.followOns(spell)[0].press("accept", [2, 3]);
      await table.open("round", { fight: FIGHT, round: 2 }, [2, 3], marshal);
    },
    hands: {},
    records: {
      doc: {
        conditions: [
          { name: "Luck", until: 15 },
          { name: "Lead Feet", ends: "maintained", from: "witch" },
        ],
      },
      witch: { wind: { value: 10 }, conditions: [{ kind: "maintaining", upkeep: 2 }] },
    },
  },
  {
    name: "a miracle that passes a chip",
    setUp(table) {
      addCaster(table, "blessed", { chips: { white: 1, blue: 1 } }).hero("kate");
      givePower(table, "doc", "miracle", {
        tn: 5,
        happenings: [{ whom: "other", consequences: [{ effect: "passChip", amount: "highest" }] }],
      });
    },
    async play(table) {
      const card = await table.open("miracle", { actor: "doc", power: "doc/miracle", targets: ["kate"] }, [2, 3], {
        author: MARSHAL,
      });
      await card.press("white", [7]);
      await card.press("accept", [], marshal);
    },
    hands: { kate: { blue: 1 } },
  },
  {
    name: "a coup that is claimed",
    setUp: (table) => table.hero("doc", harrowed()).creature("wolf", { slain: true }),
    async play(table) {
      const coups = [{ _id: "nose", name: "Moon Nose", system: { source: "wolf" } }];
      const card = await table.open("coup", { actor: "wolf", coups }, [], marshal);
      await card.press("claim", [], { by: playerOf("doc"), as: "doc" });
    },
    hands: {},
    items: 1,
  },
];
