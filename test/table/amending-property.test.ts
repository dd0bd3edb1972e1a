import { describe, expect, test } from "vitest";
import { LOCATIONS, locationAt } from "../../src/rules/deadlands/core/body.ts";
import { isWaiting } from "../../src/table/unfinished.ts";
import { addCaster, BOLT, givePower } from "../support/arcane.ts";
import { TestCard } from "../support/card.ts";
import { seeded } from "../support/dice.ts";
import { MARSHAL, TestTable } from "../support/table.ts";
import { recordsOf } from "./mishaps.ts";

const SEEDS = 40;
const VICTIMS = ["ike", "kate", "ghoul"];

/**
 * A run of faces for each kind and purpose of die, which is the same for one seed. Dice that an amendment rolled again
 * would come from further along their run than those of the card that was played right from the start.
 */
function diceOf(seed: number, location?: string) {
  const runs = new Map();
  const struck = Array.from({ length: 20 }, (_, index) => index + 1).find((total) => locationAt(total) === location);
  return ({ read, sides, purpose = "" }) => {
    if (struck && purpose === "location") return struck;
    const key = `${read} ${sides} ${purpose}`;
    if (!runs.has(key))
      runs.set(key, seeded([...key].reduce((hash, letter) => hash * 31 + letter.charCodeAt(0), seed) % 1e9));
    return 1 + Math.floor(runs.get(key)() * sides);
  };
}

function laid(seed: number, background = "huckster", modifiers = []): TestTable {
  const table = new TestTable(seed % 3 === 0 ? "lethal" : "classic");
  const brief = { traits: { deftness: "3d10" }, aptitudes: { shootin: 3, guts: 2 }, grit: 1, modifiers };
  addCaster(table, background, brief).extra("ike", { traits: { vigor: "3d6" }, aptitudes: { shootin: 4 } });
  table.hero("kate", { chips: { white: 1 }, wounds: { guts: 1 } });
  table.documents.actors.get("ghoul").armor = [{ armor: 0, lightArmor: 2, covers: { guts: true } }];
  return table.weapon("doc", "Colt", { aptitude: "shootin:pistol", damage: "3d6", shots: { value: 6, max: 6 } });
}

/** Plays every card to its end. A hero cancels a wound with a white chip whenever she can. */
async function playOut(table: TestTable, dice): Promise<void> {
  const seen = table.client.tableOf(MARSHAL);
  for (;;) {
    const waiting = seen.store.cards().find((card) => isWaiting(seen, card));
    if (!waiting) return;
    const card = new TestCard(table.client, waiting.id);
    const cancels = card.state.phase === "chips" && card.buttons(MARSHAL).includes("white");
    await card.press(cancels ? "white" : "accept", dice, { by: MARSHAL });
  }
}

const pick = (luck, from) => from[Math.floor(luck() * from.length)];
const tn = (luck) => pick(luck, [3, 5, 7, 9, 11, 13]);
const modifier = (luck) => pick(luck, [-6, -3, -1, 2, 5, 10]);
const target = (luck) => pick(luck, VICTIMS);
const location = (luck) => pick(luck, LOCATIONS);

/** `values` draws what a card is opened with. An amendment changes some of them, and those of `more`. */
const KINDS = {
  roll: {
    values: { tn },
    more: { modifier },
    async open(table, { tn, modifier }, dice) {
      const card = await table.open("roll", { actor: "kate", request: { what: "vigor", modifier }, tn }, dice);
      return card.buttons().includes("white") ? card.press("white", dice) : card;
    },
  },
  guts: {
    values: { tn },
    more: { modifier },
    lay: (seed, { modifier = 0 }) =>
      laid(seed, "huckster", [{ name: "Nerve", target: "guts", value: modifier, always: true }]),
    open: (table, { tn }, dice) =>
      table.open("guts", { actor: "doc", mode: "open", horror: { tn, event: "It" } }, dice),
  },
  attack: {
    values: { target },
    more: { tn, modifier, location },
    open: (table, { target, tn, modifier }, dice) =>
      table.open("attack", { actor: "doc", weapon: "doc/Colt", targets: [target], options: { tn, modifier } }, dice),
  },
  hex: {
    values: { target },
    more: { modifier },
    open: (table, { target, modifier }, dice) =>
      table.open("hex", { ...givePower(table, "doc", "hex", BOLT), targets: [target], modifier }, dice),
  },
  miracle: {
    values: { target, tn },
    more: { modifier, location },
    lay: (seed) => laid(seed, "blessed"),
    async open(table, { target, tn, modifier }, dice) {
      const power = givePower(table, "doc", "miracle", { tn, effect: "damage", result: "3d8" });
      const card = await table.open("miracle", { ...power, targets: [target], modifier }, dice);
      table.documents.records.delete(power.power);
      return card;
    },
  },
  wound: {
    values: { target, location, damage: (luck) => Math.floor(luck() * 32) },
    more: {},
    open: (table, { target, location, damage }, dice) =>
      table.open("wound", { actor: target, amount: damage, location }, dice, { by: MARSHAL }),
  },
};

function drawn(luck, draws, chance = 1) {
  return Object.fromEntries(
    Object.entries(draws).flatMap(([name, draw]) => (luck() < chance ? [[name, draw(luck)]] : [])),
  );
}

describe.each(Object.entries(KINDS))(
  "amending a card of the type %s",
  (kind, { values, more, open, lay = (seed) => laid(seed) }) => {
    async function play(seed, given) {
      const table = lay(seed, given);
      const dice = diceOf(seed, kind === "wound" ? undefined : given.location);
      const card = await open(table, given, dice);
      await playOut(table, dice);
      return { table, dice, card };
    }

    test("gives the world of playing it so from the start with the same dice, and Undo gives back the old one", async () => {
      let changed = 0;
      for (let seed = 1; seed <= SEEDS; seed++) {
        const luck = seeded(seed);
        const first = drawn(luck, values);
        const amendment = drawn(luck, { ...values, ...more }, 0.6);
        if (Object.keys(amendment).length === 0) continue;
        const right = await play(seed, { ...first, ...amendment });

        const { table, dice, card } = await play(seed, first);
        // Backlash has taken its target out of the caster's hands.
        if (card.state.deliveries?.some(({ stray }) => stray)) continue;
        const before = [recordsOf(table), card.outcome];
        await card.amend(amendment, dice);
        await playOut(table, dice);
        const about = { seed, first, amendment };
        expect({ ...about, ...recordsOf(table) }).toEqual({ ...about, ...recordsOf(right.table) });
        if (!card.state.passedTo) expect({ ...about, ...card.outcome }).toEqual({ ...about, ...right.card.outcome });
        if (JSON.stringify([recordsOf(table), card.outcome]) !== JSON.stringify(before)) changed += 1;

        const undone = await play(seed, first);
        await undone.card.amend(amendment, undone.dice);
        await undone.card.click("undo", [], { by: MARSHAL });
        expect([about, recordsOf(undone.table), undone.card.outcome]).toEqual([about, ...before]);
      }
      expect(changed).toBeGreaterThan(SEEDS / 4);
    });
  },
);
