import { FISTS } from "../../src/rules/deadlands/core/arms.ts";
import { happeningsFrom } from "../../src/rules/deadlands/core/happening.ts";
import { HANDS } from "../../src/rules/deadlands/core/poker-hands.ts";
import { keyed } from "../../src/rules/shared/basics.ts";
import type { Brief } from "./characters.ts";
import type { TestTable } from "./table.ts";

const NO_MALFUNCTIONS = { minor: "", major: "", catastrophic: "" };

const BLANK = {
  hex: { trait: null, hand: null },
  miracle: { tn: null, result: "" },
  favor: { cost: null, ritual: "", result: "" },
  gizmo: {
    ...{ hand: null, constructionTn: null, science: "", stage: "idea", blueprintRaises: 0, reliability: null },
    ...{ armed: false, result: "", malfunctions: NO_MALFUNCTIONS },
  },
};

/** Gives a character a power, and returns the spec that uses it. */
export function givePower(table: TestTable, actor: string, type: keyof typeof BLANK, fields = {}) {
  const { name = type } = fields;
  const id = `${actor}/${name}`;
  const record = {
    ...(fields.armed && { ...FISTS, harm: "wounds" }),
    ...{ effect: "text", speed: "", duration: "", range: "", ...BLANK[type], ...fields, id, name, type },
    ...(fields.happenings && { happenings: happeningsFrom(fields.happenings) }),
    ...(type === "hex" && { results: { ...keyed(HANDS, () => ""), ...fields.results } }),
  };
  table.documents.records.set(id, { record: structuredClone(record), receipts: [] });
  return { actor, power: id };
}

/** Gives a character an ability, or another item that is not an arcane power, and returns the spec that uses it. */
export function giveAbility(table: TestTable, actor: string, name: string, happenings: object[], fields = {}) {
  const id = `${actor}/${name}`;
  table.documents.records.set(id, {
    record: structuredClone({ type: "ability", id, name, happenings, ...fields }),
    receipts: [],
  });
  return { actor, power: id };
}

/** A happening that is so of its bearer at all times. */
export function always(...consequences: object[]) {
  return { when: "always", consequences };
}

/** Each has two d8 in what their background rolls. The target, "ghoul", is added with them. */
const APTITUDES = {
  huckster: { hexslingin: 2 },
  blessed: { faith: 2 },
  shaman: { "ritual:song": 2, "ritual:dance": 1 },
  madScientist: { madScience: 2, tinkerin: 2, "science:physics": 1, "shootin:pistol": 2 },
};

export function addCaster(table: TestTable, background: keyof typeof APTITUDES, brief: Brief = {}): TestTable {
  const traits = { spirit: "2d8", knowledge: "2d8", smarts: "2d8", ...brief.traits };
  table.hero("doc", { ...brief, traits, aptitudes: { ...APTITUDES[background], ...brief.aptitudes } });
  table.documents.actors.get("doc").backgrounds = [background];
  return table.creature("ghoul");
}

export function spirits(guardian: number, appeasement = 0, rituals = {}): Brief {
  return { arcane: { guardian, appeasement, rituals, granted: [] } };
}

export const BOLT = { trait: "spirit", hand: "pair", effect: "damage", results: { pair: "2d6", twoPairs: "3d8" } };
