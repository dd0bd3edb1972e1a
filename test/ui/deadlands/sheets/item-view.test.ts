import { expect, it } from "vitest";
import { DIE_TARGETS, STAT_TARGETS } from "../../../../src/rules/deadlands/core/modifiers.ts";
import { EFFECTS } from "../../../../src/rules/deadlands/happenings/items.ts";
import { readItemField } from "../../../../src/rules/deadlands/sheets/item-fields.ts";
import { effectLabels } from "../../../../src/ui/deadlands/core/modifier-views.ts";
import { itemSheetView } from "../../../../src/ui/deadlands/sheets/item-view.ts";
import { useWords } from "../../../support/templates.ts";
import { draw, valuesOf } from "../../pages.ts";
import { ITEM_TYPES, item } from "../subjects.ts";

useWords();

const PARTS = ["header", "details", "description"].map((part) => `deadlands/sheets/item-${part}`);
const description = { name: "system.description", value: "", uuid: "item", enriched: "" };
const modifier = (target) => ({ m: { target, value: 2, always: true, ticked: false, when: "" } });
const fieldsOf = (shown, isGM = true) =>
  valuesOf("name", draw(PARTS, { ...itemSheetView(shown, { aptitudes: {} }, isGM), description }));

it.each([
  ...ITEM_TYPES.map((type) => [type, {}]),
  ...EFFECTS.flatMap((effect) => ["hex", "miracle"].map((type) => [type, { effect }])),
  ["gizmo", { armed: true }],
])("gives a %s %j only fields that the rules can read", (type, fields) => {
  const shown = item(type, { ...fields, modifiers: modifier("pace") });
  const paths = fieldsOf(shown).filter((path) => !path.includes("happenings"));
  expect(paths.filter((path) => !path.includes("modifiers")).length).toBeGreaterThan(type === "knack" ? 1 : 3);
  expect(paths.filter((path) => readItemField(path, "1", shown.system, type).refused === "notOffered")).toEqual([]);
});

it("shows a curse to the Marshal alone", () => {
  expect(fieldsOf(item("gear"))).toContain("system.curse");
  expect(fieldsOf(item("gear"), false)).not.toContain("system.curse");
});

it("words a modifier on any target, with its value unless it has no use for one", () => {
  const targets = ["all", "mental", "guts", ...STAT_TARGETS, ...DIE_TARGETS];
  const labels = targets.flatMap((target) => effectLabels(item("edge", { modifiers: modifier(target) }), {}));
  expect(labels.filter((label) => !label.includes("2"))).toEqual(["Need not flee"]);
});
