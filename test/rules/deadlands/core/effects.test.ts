import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { barToActing, barToRecovering } from "../../../../src/rules/deadlands/core/acting.ts";
import { without } from "../../../../src/rules/deadlands/core/character.ts";
import { CONDITION_KINDS, ENDINGS, endsWithEncounter } from "../../../../src/rules/deadlands/core/effects.ts";
import { fixedModifier } from "../../../../src/rules/deadlands/core/modifiers.ts";
import { poolFor } from "../../../../src/rules/deadlands/core/pool.ts";
import { formatTrait } from "../../../../src/rules/deadlands/core/traits.ts";
import { TestTable } from "../../../support/table.ts";

const held = (...kinds: string[]) => kinds.map((kind) => ({ kind, until: null, tn: null }));
const item = (name: string, target: string, value: number) => ({ ...fixedModifier(target, value), name });

function doc(brief: object) {
  const table = new TestTable().hero("doc", brief);
  return { character: table.character("doc"), world: table.documents.world() };
}

test("a roll lists conditions and then items, each under its own name", () => {
  const { character, world } = doc({ conditions: held("queasy", "lostCard"), modifiers: [item("Brave", "all", 2)] });
  expect(poolFor(character, { what: "spirit" }, world).modifiers).toEqual([
    { source: "condition", condition: "queasy", value: -2 },
    { source: "item", name: "Brave", value: 2 },
  ]);
});

test("the Shakes lower a die that an item has capped", () => {
  const brief = { traits: { deftness: "2d12" }, modifiers: [item("Gloves", "cap:deftness", 8)] };
  expect(formatTrait(doc({ ...brief, conditions: held("shakes") }).character.traits.deftness)).toBe("2d6");
});

test("a restriction bars the same whichever effect brings it", () => {
  const barred = (bar) =>
    CONDITION_KINDS.filter((kind) => {
      const { character, world } = doc({ conditions: held(kind) });
      return bar(character, world) !== undefined;
    });
  expect(barred(barToRecovering)).toEqual(["unconscious", "paralyzed"]);
  expect(barred(barToActing)).toEqual(["fleeing", "sick", "stunned", "stunnedBriefly", "unconscious", "paralyzed"]);
});

test("a character without a condition loses its modifiers and restrictions, and keeps the rest", () => {
  const { character, world } = doc({ conditions: held("unnerved", "stunned"), modifiers: [item("Brave", "all", 2)] });
  const relieved = without(character, () => true);
  expect(relieved.modifiers).toEqual([item("Brave", "all", 2)]);
  expect(barToActing(relieved, world)).toBeUndefined();
});

test("the end of an encounter leaves what time, Wind, healing or a new game session must end", () => {
  const numb = ["numbLeftArm", "numbRightArm", "numbLeftLeg", "numbRightLeg"];
  const kept = held(...CONDITION_KINDS).filter((condition) => !endsWithEncounter(condition));
  expect(kept.map(({ kind }) => kind)).toEqual([
    ...["fainted", "shakes", "dying", "unconscious", "mounted", "aboard", "ailing", "drained", "hexless"],
    ...[...numb, "lingering", "possessed", "forsaken", "paralyzed", "altered"],
  ]);
});

test("every way for a condition to end has its words", () => {
  const { Ending } = JSON.parse(readFileSync("lang/en.json", "utf8")).FG;
  expect(Object.keys(ENDINGS).filter((ending) => !Ending[ending])).toEqual(["never"]);
});
