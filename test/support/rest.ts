import { DAY } from "../../src/rules/deadlands/core/clock.ts";
import type { Preset } from "../../src/rules/deadlands/core/ruleset.ts";
import type { TestCard } from "./card.ts";
import type { Brief } from "./characters.ts";
import { MARSHAL, TestTable } from "./table.ts";

/** Doc, who was hurt so many days ago. His Vigor is 1d12 unless the brief says otherwise. */
export function abed(brief: Brief, days: number, preset: Preset = "classic", seed = 1): TestTable {
  const table = new TestTable(preset, seed).hero("doc", { ...brief, traits: { vigor: "1d12", ...brief.traits } });
  for (const care of Object.values(table.documents.record("doc").care)) care.hurt = 0;
  table.documents.time = days * DAY;
  return table;
}

/** The card that passing time brings. */
export function callRest(table: TestTable): Promise<TestCard<"healing">> {
  return table.open("healing", { actor: "doc", patient: null, called: true }, [], { by: MARSHAL });
}

/** A rest's faces, and then as many more as fill the last handful of 100. The first `shown` are thrown by themselves. */
export function withHandful(faces: number[], shown = 12): number[] {
  return [...faces, ...Array<number>((100 - ((faces.length - shown) % 100)) % 100).fill(2)];
}

/** A card as format 1 left it after so many rolls of 4 for a Maimed left leg, and perhaps an 11 that waits. */
export async function restOfFormat1(table: TestTable, failures: number, waiting = false): Promise<TestCard<"healing">> {
  const card = await callRest(table);
  const attempt = (number: number, face: number) => ({
    task: { aim: "natural", track: "leftLeg", due: number * 5 * DAY, what: "vigor", tn: 13 },
    check: {
      actor: "doc",
      pool: {
        trait: "vigor",
        count: 1,
        sides: 12,
        modifiers: [{ source: "wounds", value: -5 }],
        what: "vigor",
        name: "",
      },
      rules: { bust: "mostlyOnes", degree: "raises" },
      dice: [[face]],
      bonus: [],
      rerolls: 0,
    },
  });
  const settled = Array.from({ length: failures }, (_, index) => attempt(index + 1, 4));
  const state = {
    actor: "doc",
    patient: null,
    settled,
    open: waiting ? attempt(failures + 1, 11) : null,
    action: null,
  };
  Object.assign(card.stored, { steps: [{ id: card.id, state, reversals: [] }], stretch: null });
  table.documents.record("doc").care.leftLeg.rested = (failures + Number(waiting)) * 5 * DAY;
  return card;
}
