import { describe, expect, it } from "vitest";
import { t } from "../../../src/foundry/shared/text.ts";
import { BACKGROUNDS, POWER_TYPE } from "../../../src/rules/deadlands/arcane/powers.ts";
import { FISTS, MECHANISMS } from "../../../src/rules/deadlands/core/arms.ts";
import { LOCATIONS } from "../../../src/rules/deadlands/core/body.ts";
import { PRESET_IDS, PRESETS } from "../../../src/rules/deadlands/core/ruleset.ts";
import { castDialogView } from "../../../src/ui/deadlands/arcane/views.ts";
import { attackDialogView, hudView, optionsIn, reloadDialogView } from "../../../src/ui/deadlands/attack/views.ts";
import { presetsView } from "../../../src/ui/deadlands/core/preset-views.ts";
import { rollDialogView } from "../../../src/ui/deadlands/core/roll-views.ts";
import { gutsDialogView } from "../../../src/ui/deadlands/fear/views.ts";
import { damageDialogView } from "../../../src/ui/deadlands/wounds/views.ts";
import { addCaster } from "../../support/arcane.ts";
import { TestTable } from "../../support/table.ts";
import { useWords } from "../../support/templates.ts";
import { answers, draw, valuesOf, words } from "../pages.ts";
import { item, SYSTEMS, subjectAt } from "./subjects.ts";

useWords();

const dialog = (name, view) => draw([`deadlands/${name}-dialog`, "shared/dialog-footer"], { problem: "", ...view });
const doc = (brief = {}) => new TestTable().hero("doc", { aptitudes: { "shootin:pistol": 3 }, ...brief });

describe("the roll dialog", () => {
  const modifiers = { m: { target: "all", value: -2, always: false, ticked: false, when: "In the dark" } };
  const subject = () => subjectAt(doc(), [item("hindrance", { modifiers })]);

  it.each([
    ["vigor", false, {}, "2d6", ["tn", "modifier"]],
    ["shootin:pistol", false, { modifier: "2" }, "3d6+2", ["tn", "modifier", "trait"]],
    ["vigor", true, { what: "shootin:pistol" }, "3d6", ["what", "tn", "modifier", "trait"]],
    ["climbin", false, {}, "1d6", ["tn", "modifier", "trait", "related"]],
  ])("offers %s, opposed %s, with %j", (what, opposed, fields, dice, names) => {
    const html = dialog("core/roll", rollDialogView(subject(), what, opposed, answers(fields)));
    expect(words(html)).toContain(dice);
    expect(words(html)).toContain("My hindrance −2 In the dark");
    expect(valuesOf("name", html)).toEqual(names);
  });

  it("gives the reason for a bad TN in place of the odds", () => {
    const view = rollDialogView(subject(), "vigor", false, answers({ tn: "steep" }));
    expect(view.problem).toContain("steep");
    expect(words(dialog("core/roll", view))).not.toContain("%");
  });
});

describe("the attack dialog", () => {
  const aimed = (fields, typed = {}) => {
    const table = doc()
      .creature("ghoul")
      .weapon("doc", "gun", { ...SYSTEMS.weapon, ...fields });
    const subject = subjectAt(table);
    const [weapon] = subject.world.arms("doc").weapons;
    const options = { ...optionsIn(answers(typed), weapon, subject.world.rules), distance: 5 };
    const shot = { actor: "doc", weapon: weapon.id, targets: ["ghoul"], options, fired: 0 };
    return dialog("attack/attack", attackDialogView(subject, weapon, [shot], { targets: ["Ghoul"], yards: 5 }));
  };

  it.each(MECHANISMS)("offers the ways of firing a gun that is %s", (mechanism) => {
    const html = aimed({ mechanism, rateOfFire: 6 });
    expect(valuesOf("name", html)).toEqual(expect.arrayContaining(["fire", "aim", "distance", "pointBlank"]));
    expect(valuesOf("value", html).includes("fan 2")).toBe(mechanism === "singleAction");
  });

  it("lists what a choice costs", () => {
    expect(aimed({}, { offHand: "on" })).toContain("fg-tag--bad");
    expect(aimed({})).not.toContain("fg-tag--bad");
  });

  it("offers a knife that can be thrown no shot at point blank", () => {
    const names = valuesOf("name", aimed({ aptitude: "fightin:knife", harm: "either", shots: FISTS.shots }));
    expect(names.filter((name) => ["thrown", "lethal", "pointBlank"].includes(name))).toEqual(["thrown", "lethal"]);
  });
});

it("offers a spare cylinder for a pistol alone", () => {
  const methods = (aptitude) => dialog("attack/reload", reloadDialogView({ name: "Gun", aptitude }));
  expect(methods("shootin:pistol")).toMatch(/value="\w*cylinder/i);
  expect(methods("shootin:rifle")).not.toMatch(/cylinder/i);
});

it.each([
  [[], ["attack", "reload", "aim", "tussle", "callOut"]],
  [[{ kind: "stunned", until: null, tn: null }], ["recoverFromStun"]],
])("gives the HUD of a character with %j the buttons %j", (conditions, actions) => {
  const view = hudView(doc({ conditions }).character("doc"), [{ ...SYSTEMS.weapon, id: "gun", name: "Gun" }]);
  expect(valuesOf("data-fg-action", draw("deadlands/attack/hud", view))).toEqual(actions);
});

it.each([
  ["3", "Damage.windOnly", 0],
  ["6", "Damage.wounds", 1],
  ["13", "Damage.wounds", 2],
  ["2d6", "Damage.armored", 0],
])("tells what %s damage would do", (amount, key, count) => {
  const subject = subjectAt(doc());
  const html = dialog("wounds/damage", damageDialogView([subject], "noggin", PRESETS.classic, answers({ amount })));
  expect(words(html)).toContain(t(key, { count }));
  expect(valuesOf("value", html)).toEqual(expect.arrayContaining([...LOCATIONS]));
});

it("marks the row of the Terror Table that is typed", () => {
  const view = gutsDialogView({ tn: 9 }, [{ uuid: "doc", name: "Doc", checked: true }], answers({ tn: "11" }));
  expect(dialog("fear/guts", view).match(/data-tn="\d+" aria-pressed="true"/g)).toEqual([
    'data-tn="11" aria-pressed="true"',
  ]);
});

it.each(BACKGROUNDS)("gives the chances of a %s's power", (background) => {
  const subject = subjectAt(addCaster(new TestTable(), background), [item(POWER_TYPE[background])]);
  const html = dialog("arcane/cast", castDialogView(subject, subject.arcana.powers[0], answers({ modifier: "1" })));
  expect(words(html)).toMatch(/\d%/);
  expect(valuesOf("name", html).includes("ritual")).toBe(background === "shaman");
});

it.each(PRESET_IDS)("marks the preset %s once it is chosen", (id) => {
  const pressed = `data-preset="${id}" aria-pressed="true"`;
  expect(draw("deadlands/core/presets", presetsView(PRESETS[id], true))).toContain(pressed);
  expect(draw("deadlands/core/presets", presetsView(PRESETS[id], false))).not.toContain(pressed);
});
