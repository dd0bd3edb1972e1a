import { describe, expect, test } from "vitest";
import { t } from "../../../src/foundry/shared/text.ts";
import { BACKLASH_TABLE } from "../../../src/rules/deadlands/arcane/backlash.ts";
import { SINS } from "../../../src/rules/deadlands/arcane/blessed.ts";
import { SEVERITIES } from "../../../src/rules/deadlands/arcane/powers.ts";
import { NAMED_OPTIONS } from "../../../src/rules/deadlands/attack/options.ts";
import { RELOADS } from "../../../src/rules/deadlands/attack/reload.ts";
import { TRACK_OF, TRACKS } from "../../../src/rules/deadlands/core/body.ts";
import { CONDITIONS } from "../../../src/rules/deadlands/core/effects.ts";
import { HANDS } from "../../../src/rules/deadlands/core/poker-hands.ts";
import { PRESETS } from "../../../src/rules/deadlands/core/ruleset.ts";
import { FOLLOW_UPS, SCART_TABLE } from "../../../src/rules/deadlands/fear/scart.ts";
import { EFFECTS } from "../../../src/rules/deadlands/happenings/items.ts";
import { TAKEOVER_MINUTES } from "../../../src/rules/deadlands/harrowed/dominion.ts";
import { AFFLICTIONS } from "../../../src/rules/deadlands/heroes/affliction.ts";
import { addCaster, BOLT, givePower } from "../../support/arcane.ts";
import { d6Totalling } from "../../support/dice.ts";
import { GREENHORN } from "../../support/fright.ts";
import { harrowed } from "../../support/harrowed.ts";
import { MARSHAL, TestTable } from "../../support/table.ts";
import { useWords } from "../../support/templates.ts";
import { textOf } from "../shared/cards/drawing.ts";
import { DOC, drawn } from "./reading.ts";

// A row of a table makes its own language keys. Drawing a card throws if one of them has no text.
useWords();

/** Takes every default with random dice, and gives all that a player read in the log on the way. */
async function playOut(table: TestTable): Promise<string> {
  const read = () => [...table.documents.cards.values()].map((card) => textOf(drawn(table, card, DOC))).join();
  let seen = read();
  table.documents.onWrite = (when) => {
    if (when === "after") seen += read();
  };
  await table.client.resolveWaiting();
  return seen;
}

describe("fear", () => {
  test.each(Object.entries(SCART_TABLE))("the Scart row %s", async (id, { from }) => {
    for (let seed = 1; seed <= 4; seed++) {
      const table = new TestTable("classic", seed).hero("doc", {
        ...GREENHORN,
        aptitudes: { guts: 1, faith: 1 },
        grit: 1,
      });
      // With a Legend chip in hand the card stops after the Scart dice, so that the row's own dice can be random.
      table.documents.record("doc").chips.legend = 1;
      const [tn, count] = from === 1 ? [3, 1] : [5, 2];
      const card = await table.open("guts", { actor: "doc", mode: "scart", horror: { tn, event: "Wendigo" } });
      await card.press("accept", d6Totalling(count, from));
      expect(await playOut(table)).toContain(t(`Scart.${id}.name`));
    }
  });

  test.each(Object.keys(FOLLOW_UPS))("the follow-up roll %s", async (followUp) => {
    const table = new TestTable().hero("doc", GREENHORN);
    const card = await table.open("guts", { actor: "doc", mode: "open", horror: { tn: 5 } }, [2]);
    const log = [null, card.state.check].map((check) => ({ kind: "test", test: followUp, check }));
    const html = drawn(table, card, DOC, {}, { aftermath: { actor: "doc", log, open: null, queue: [] } });
    expect(html.match(/fg-card__test/g)).toHaveLength(2);
  });

  test.each(Object.keys(CONDITIONS))("the deed that lifts %s", async (kind) => {
    const table = new TestTable().hero("doc", { conditions: [{ kind, until: null, tn: null }] });
    const card = await table.deed({ deed: "lift", actor: "doc", condition: kind });
    expect(textOf(drawn(table, card, MARSHAL))).toContain(t(`Status.${kind}`));
  });
});

describe("the arcane", () => {
  test.each(BACKLASH_TABLE.map(({ id }, index) => [index + 1, id]))("backlash %i, %s", async (face, id) => {
    const table = addCaster(new TestTable(), "huckster", { chips: { legend: 1 } });
    const card = await table.open("hex", givePower(table, "doc", "hex", BOLT), [1, 1]);
    await card.press("accept", [face]);
    expect(await playOut(table)).toContain(t(`Backlash.${id}.name`));
    expect(card.state.backlash.taken).toBe(true);
  });

  test.each(HANDS)("a hex that needs %s", async (hand) => {
    const table = addCaster(new TestTable(), "huckster");
    await table.open("hex", givePower(table, "doc", "hex", { ...BOLT, hand, results: { [hand]: "2d6" } }), "random");
    expect(await playOut(table)).toContain(t(`Arcane.Hand.${hand}`));
  });

  test.each(EFFECTS)("a miracle whose effect is %s", async (effect) => {
    const table = addCaster(new TestTable(), "blessed");
    const miracle = givePower(table, "doc", "miracle", { tn: 5, effect, result: effect === "heal" ? "1" : "1d6" });
    const card = await table.open("miracle", miracle, [7, 3]);
    await playOut(table);
    expect(drawn(table, card, DOC)).toContain("fg-card__effect");
  });

  test.each(SEVERITIES)("a %s malfunction", async (severity) => {
    const table = addCaster(new TestTable(), "madScientist");
    const gizmo = givePower(table, "doc", "gizmo", { stage: "built", reliability: 10 });
    const dice = { major: [1, 2], minor: [3, 4], catastrophic: [6, 6] }[severity];
    const card = await table.open("gizmo", gizmo, [20, ...dice]);
    expect(textOf(drawn(table, card, DOC))).toContain(t(`Arcane.Severity.${severity}`));
  });

  test.each(Object.keys(SINS))("a %s sin", async (sin) => {
    const table = addCaster(new TestTable(), "blessed");
    await table.open("sin", { actor: "doc", sin }, "random", { by: MARSHAL });
    expect(await playOut(table)).toContain(t(`Arcane.Sin.${sin}`));
  });

  test.each(Object.keys(TAKEOVER_MINUTES))("a takeover for a %s chip", async (color) => {
    const table = new TestTable().hero("doc", harrowed());
    table.documents.bank.marshal[color] = 1;
    await table.open("dominion", { actor: "doc", stake: "takeover", color }, [], { by: MARSHAL });
    expect(await playOut(table)).toContain(t(`Harrowed.Span.${color}`));
  });
});

describe("harm", () => {
  function armed(): TestTable {
    const table = new TestTable().hero("doc", { aptitudes: { "shootin:pistol": 2 } }).hero("kate");
    return table.weapon("doc", "Colt", { aptitude: "shootin:pistol", damage: "3d6", shots: { value: 3, max: 6 } });
  }
  const gun = { actor: "doc", weapon: "doc/Colt" };
  const named = ["called", "cover", "height"].flatMap((key) => NAMED_OPTIONS[key].slice(1).map((name) => [key, name]));

  test.each(named)("an attack whose %s is %s", async (key, name) => {
    const table = armed();
    await table.open("attack", { ...gun, targets: ["kate"], options: { [key]: name } }, "random");
    expect(await playOut(table)).toContain(t(`Attack.${key}.${name}`));
  });

  test.each(RELOADS)("reloading by %s", async (method) => {
    const table = armed();
    const card = await table.open("reload", { ...gun, method: "speedLoad" }, "random");
    expect(textOf(drawn(table, card, DOC, {}, { method }))).toContain(t(`Reload.Method.${method}`));
  });

  test.each(Object.keys(PRESETS).flatMap((rules) => Object.keys(TRACK_OF).map((where) => [rules, where])))(
    "wounds of every level by the %s rules, to the %s",
    async (rules, location) => {
      for (const amount of [3, 6, 12, 18, 24, 36]) {
        const table = new TestTable(rules, amount).hero("doc");
        await table.open("wound", { actor: "doc", amount, location }, "random", { by: MARSHAL });
        expect(await playOut(table)).toContain(t(`Location.${location}`));
      }
    },
  );

  test.each(TRACKS)("medicine for the %s", async (track) => {
    const table = new TestTable().hero("doc", { aptitudes: { medicine: 2 }, wounds: { [track]: 1 } });
    await table.open("healing", { actor: "doc", patient: "doc" }, "random");
    expect(await playOut(table)).toContain(t(`Track.${track}`));
  });

  test.each(Object.keys(AFFLICTIONS))("the affliction %s, passed and failed", async (kind) => {
    for (const tn of [3, 13]) {
      const table = new TestTable().hero("doc");
      await table.open("affliction", { actor: "doc", kind, name: "Ailment", tn }, [], { by: MARSHAL });
      expect(await playOut(table)).toContain(t(`Affliction.${kind}`));
    }
  });
});
