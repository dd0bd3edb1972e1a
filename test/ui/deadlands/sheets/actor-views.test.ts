import { describe, expect, it } from "vitest";
import { t } from "../../../../src/foundry/shared/text.ts";
import { BACKGROUNDS, POWER_TYPE, STAGES } from "../../../../src/rules/deadlands/arcane/powers.ts";
import { LOCATIONS } from "../../../../src/rules/deadlands/core/body.ts";
import { CONDITION_KINDS } from "../../../../src/rules/deadlands/core/effects.ts";
import { unharrowed } from "../../../../src/rules/deadlands/core/harrowing.ts";
import { heroSheetView, profileSheetView } from "../../../../src/ui/deadlands/sheets/actor-views.ts";
import { addCaster, spirits } from "../../../support/arcane.ts";
import { TestTable } from "../../../support/table.ts";
import { useWords } from "../../../support/templates.ts";
import { draw, tabs, valuesOf, words } from "../../pages.ts";
import { ITEM_TYPES, item, subjectAt } from "../subjects.ts";

useWords();

const TABS = ["play", "traits", "gear", "perks", "arcane", "harrowed", "notes"];
const HERO = ["hero-header", "tabs", ...TABS.map((id) => `${id}-tab`), "side"];
const CREATURE = ["profile-header", "profile", "profile-notes", "side"];
const notes = { name: "system.notes", value: "", uuid: "doc", enriched: "" };

function sheet(parts, { editing, isGM }, view) {
  const templates = ["deadlands/core/status", ...parts.map((part) => `deadlands/sheets/${part}`)];
  return draw(templates, { ...view, notes, editing, marshal: isGM, tabs: tabs(...TABS) });
}

const heroSheet = (subject, chosen?) =>
  sheet(HERO, subject, heroSheetView(subject, subject.world.storedHero("doc"), chosen));
const creatureSheet = (subject) => sheet(CREATURE, subject, profileSheetView(subject));
const risen = { ...unharrowed(), risen: true };

describe.each([
  ["hero", heroSheet],
  ["extra", heroSheet],
  ["creature", creatureSheet],
])("the sheet of a %s", (kind, drawSheet) => {
  const doc = (brief = {}) => new TestTable()[kind]("doc", brief);

  it.each([false, true])("lists an item of every type, with editing %s", (editing) => {
    const table = doc({ harrowed: risen });
    table.documents.bank.marshal = { ...table.documents.bank.marshal, white: 1, red: 1, blue: 1 };
    const html = drawSheet(
      subjectAt(
        table,
        ITEM_TYPES.map((type) => item(type)),
        { editing },
      ),
    );
    expect(valuesOf("data-item-id", html).sort()).toEqual(ITEM_TYPES.toSorted());
    expect(html.includes('name="system.traits.vigor"')).toBe(editing);
  });

  it.each(CONDITION_KINDS)("names the condition %s", (condition) => {
    const html = drawSheet(subjectAt(doc({ conditions: [{ kind: condition, until: 600, tn: 7 }] })));
    expect(valuesOf("data-condition", html)).toContain(condition);
  });

  it.each([true, false])("has the Marshal's fields only if isGM is true: %s", (isGM) => {
    const html = drawSheet(subjectAt(doc(), [], { isGM, editing: true }));
    expect(html.includes('name="system.curse"')).toBe(isGM);
    expect(html.includes('name="system.terror"')).toBe(isGM && kind === "creature");
  });

  it("keeps a manitou's takeover from anyone but an owner", () => {
    const table = doc({ harrowed: risen, conditions: [{ kind: "possessed", until: 600, tn: null }] });
    const shown = (isOwner) => valuesOf("data-condition", drawSheet(subjectAt(table, [], { isOwner })));
    expect([shown(true), shown(false)]).toEqual([["possessed"], []]);
  });
});

describe("what is shown for play", () => {
  const everything = () => ITEM_TYPES.map((type) => item(type));

  it("is, on a hero's Play tab, nothing that edits, even while the sheet is being edited", () => {
    const subject = subjectAt(new TestTable().hero("doc"), everything(), { editing: true });
    const html = draw("deadlands/sheets/play-tab", {
      ...heroSheetView(subject, undefined),
      editing: true,
      tabs: tabs(...TABS),
    });
    expect(valuesOf("data-action", html)).toEqual(expect.arrayContaining(["roll", "attack"]));
    expect(html).not.toMatch(/<input|createItem|deleteItem/);
  });

  it("is, on an extra's stat block, a mention of each item that has no row", () => {
    const html = creatureSheet(subjectAt(new TestTable().extra("doc", { harrowed: risen }), everything()));
    const rows = valuesOf("data-item-id", html);
    const mentioned = valuesOf("data-item", html).filter((id) => id !== "fists" && !rows.includes(id));
    expect(mentioned).toEqual(["armor", "gear", "edge", "hindrance"]);
    expect([...rows, ...mentioned].sort()).toEqual(ITEM_TYPES.toSorted());
  });
});

describe("a hero's sheet", () => {
  it("draws every location, and the uses of the chosen chip", () => {
    const table = new TestTable().hero("doc", { wounds: { leftLeg: 1, guts: 3 }, wind: 2, chips: { red: 2 } });
    const html = heroSheet(subjectAt(table), "red");
    expect(valuesOf("data-location", html).sort()).toEqual(LOCATIONS.toSorted());
    expect(valuesOf("data-deed", html)).toEqual(expect.arrayContaining(["mendWind", "cashChip"]));
    expect(valuesOf("data-deed", heroSheet(subjectAt(table)))).not.toContain("cashChip");
  });

  it("offers the deal to a blank hero only", () => {
    const offers = (traits) => heroSheet(subjectAt(new TestTable().hero("doc", { traits }))).includes('"createHero"');
    expect([offers({}), offers({ vigor: "3d10" })]).toEqual([true, false]);
  });

  it("lists an Active Effect with its item and its modifiers", () => {
    const modifiers = [{ target: "guts", value: 2, always: true, ticked: false }];
    const effects = [{ uuid: "e", name: "Whiskey", img: null, on: true, suppressed: true, item: "Flask", modifiers }];
    const html = heroSheet(subjectAt(new TestTable().hero("doc"), [], { effects }));
    expect(words(html)).toContain(`Whiskey Flask Guts +2 ${t("Sheet.Effects.idle")}`);
  });

  it.each([
    ...BACKGROUNDS.map((background) => [background, {}]),
    ...STAGES.flatMap((stage) => [true, false].map((armed) => ["madScientist", { stage, armed }])),
  ])("lets a %s use a power %j", (background, fields) => {
    const table = addCaster(new TestTable(), background, spirits(3, 2));
    const html = heroSheet(subjectAt(table, [item(POWER_TYPE[background], fields)], { editing: true }));
    expect(valuesOf("data-does", html)).toContain("cast");
    expect(valuesOf("data-does", html).includes("sin")).toBe(background === "blessed");
    expect(valuesOf("data-does", html).includes("ritual")).toBe(background === "shaman");
  });
});
