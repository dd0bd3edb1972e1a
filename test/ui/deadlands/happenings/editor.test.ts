import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { happeningsFrom } from "../../../../src/rules/deadlands/core/happening.ts";
import { HANDS } from "../../../../src/rules/deadlands/core/poker-hands.ts";
import { addConsequence, addHappening, removeConsequence } from "../../../../src/rules/deadlands/happenings/editing.ts";
import { readItemField } from "../../../../src/rules/deadlands/sheets/item-fields.ts";
import { keyed } from "../../../../src/rules/shared/basics.ts";
import { itemSentence } from "../../../../src/ui/deadlands/core/happening-words.ts";
import { editorView } from "../../../../src/ui/deadlands/happenings/editor-view.ts";
import { useWords } from "../../../support/templates.ts";
import { draw } from "../../pages.ts";
import { ITEM_TYPES, item } from "../subjects.ts";

useWords();

/** An item's editor, worked by the names that its controls have. */
class Editor {
  readonly item;
  constructor(type: string, fields = {}) {
    this.item = item(type, { effect: "text", result: "", results: undefined, happenings: [], ...fields });
  }
  get view() {
    return editorView(this.item.type, this.item.system, { aptitudes: {}, weapons: [{ name: "Bite" }] });
  }
  get fields() {
    return this.view.happenings.flatMap(({ trigger, resistance, consequences, duration }) => [
      ...trigger,
      ...resistance,
      ...consequences.flatMap(({ fields, rows, tags }) => [
        ...fields,
        ...rows,
        ...(tags ? [...tags.ticks, tags.own] : []),
      ]),
      ...duration,
    ]);
  }
  get flaws() {
    return this.fields.flatMap(({ flaw, value }) => (flaw ? [[value, flaw]] : []));
  }
  store(writes) {
    expect(writes.refused).toBeUndefined();
    for (const [path, value] of Object.entries(writes)) this.item.system[path.slice("system.".length)] = value;
    return this;
  }
  start(pattern: string) {
    return this.store(addHappening(this.item, pattern));
  }
  set(path: string, typed: string | boolean) {
    const name = path.startsWith("system.") ? path : `system.happenings.${path}`;
    expect(this.fields.map((field) => field.name)).toContain(name);
    return this.store(readItemField(name, typed, this.item.system, this.item.type));
  }
}

describe("a pattern reads back as one sentence", () => {
  test.each([
    ["miracle", "bolt", "The target takes 3d6 damage."],
    ["hex", "bolt", "The target takes 2d6 damage (Jacks: 3d6, Two Pairs: 3d8, Three of a Kind: 4d8, Straight: 5d8)."],
    ["miracle", "boon", "The user gets +2 to all rolls for 3 rounds."],
    [
      "hex",
      "curse",
      "The target gets −2 to all rolls for 3 rounds, unless it is resisted with Spirit against the user’s roll.",
    ],
    ["favor", "heal", "The target heals 1 wound level."],
    ["knack", "ward", "For a white chip, the user has Armor 2 for 3 rounds."],
    [
      "weapon",
      "poison",
      "On a wound, the victim loses 1d6 Wind each round for 3 rounds, unless it is resisted with Vigor against 7.",
    ],
    ["ability", "grab", "On a hit with a raise, the victim is held until they break free with opposed Strength."],
    [
      "ability",
      "aura",
      "Each round, each foe within 5 yards of the bearer loses 1d6 Wind, unless it is resisted with Vigor against 5.",
    ],
    ["edge", "immunity", "The bearer takes no harm from mundane attacks."],
  ])("a %s from %s", (type, pattern, sentence) => {
    expect(new Editor(type).start(pattern).view.sentence).toBe(sentence);
  });

  test.each(ITEM_TYPES)("a %s is offered the six patterns, none with a flaw", (type) => {
    const offered = new Editor(type).view.patterns.map(({ id }) => id);
    expect(offered).toEqual(expect.arrayContaining(["bolt", "boon", "curse", "heal", "ward", "poison"]));
    expect(offered.flatMap((pattern) => new Editor(type).start(pattern).flaws)).toEqual([]);
  });
});

describe("a bad entry", () => {
  test.each([
    ["bolt", "0.consequences.0.amount", "3d7", "“3d7”"],
    ["bolt", "0.consequences.0.amount", "STR+1d6", "“STR+1d6”"],
    ["boon", "0.count", "a while", "“a while” is not a number or dice"],
    ["boon", "0.consequences.0.amount", "lots", "“lots”"],
    ["poison", "0.tn", "tough", "“tough”"],
    ["aura", "0.yards", "0", "distance in yards"],
  ])("in %s at %s stays in its field, beside what is wrong with it", (pattern, path, typed, told) => {
    const editor = new Editor("ability").start(pattern).set(path, typed);
    expect(editor.flaws).toEqual([[typed, expect.stringContaining(told)]]);
    expect(editor.view.sentence).toContain("?");
  });

  test.each([
    ["bolt", "0.consequences.0.amount", " 3 D6 damage", "3d6"],
    ["boon", "0.count", "3 rounds", "3"],
    ["boon", "0.consequences.0.amount", "＋２", "+2"],
    ["curse", "0.consequences.0.amount", "–2", "-2"],
    ["poison", "0.tn", "Onerous (7)", "7"],
    ["aura", "0.yards", "5 yds.", "5"],
  ])("is not made of %s's %s typed as %j", (pattern, path, typed, clean) => {
    const sentence = (text: string) => new Editor("ability").start(pattern).set(path, text).view.sentence;
    expect([sentence(typed), sentence(typed).includes("?")]).toEqual([sentence(clean), false]);
  });

  test("that an earlier choice has made impossible is kept, and comes right again", () => {
    const editor = new Editor("ability").start("bolt").set("0.consequences.0.amount", "4d8").set("0.when", "always");
    expect(editor.flaws).toEqual([["damage", expect.stringContaining("cannot happen")]]);
    expect(editor.set("0.when", "wound").view.sentence).toBe("On a wound, the victim takes 4d8 damage.");
  });

  test("names an attack that its owner has lost", () => {
    const editor = new Editor("ability", {
      happenings: [{ when: "wound", weapon: "Sting", consequences: [{ effect: "wind", amount: "3" }] }],
    });
    expect(editor.flaws).toEqual([["Sting", "There is no attack called “Sting”, so this never happens."]]);
  });
});

test("a consequence that must last is given a duration, and typed dice survive a change of kind", () => {
  const editor = new Editor("ability")
    .start("bolt")
    .set("0.consequences.0.amount", "2d8")
    .set("0.consequences.0.effect", "wind");
  editor.store(addConsequence(editor.item, 0)).set("0.consequences.1.effect", "hold");
  expect(editor.view.sentence).toBe(
    "The target loses 2d8 Wind and is held until they break free with opposed Strength.",
  );
  expect(
    editor.store(removeConsequence(editor.item, 0, 0)).store(removeConsequence(editor.item, 0, 0)).view.happenings,
  ).toEqual([]);
});

test("tags are ticked, or typed in the Marshal's own words", () => {
  const editor = new Editor("ability").start("immunity").set("0.consequences.0.tags.mundane", false);
  expect(editor.flaws).toHaveLength(1);
  editor
    .set("0.consequences.0.tags.bullet", true)
    .set("0.consequences.0.tags.own", "Cold Iron;  FIRE")
    .set("0.consequences.0.amount", "half");
  expect(editor.view.sentence).toBe("The bearer takes half damage from bullets, cold iron, or fire.");
});

describe("a single result of format 1", () => {
  const results = { ...keyed(HANDS, () => ""), ace: "1d6", jacks: "2d6 Wind", flush: "3d8" };

  test("reads from its minimum hand, with each harm that its rows name", () => {
    expect(itemSentence("hex", { hand: "pair", effect: "damage", results })).toBe(
      "The target takes 1d6 damage (Jacks: nothing, Flush: 3d8) and loses 2d6 Wind from Jacks up (Flush: nothing).",
    );
  });

  test("is kept by its first edit, and does not come back when it is removed", () => {
    const editor = new Editor("miracle", { effect: "restore", result: "2d6" }).set("0.whom", "self");
    expect(editor.view.sentence).toBe("The user regains 2d6 Wind.");
    expect(editor.store(removeConsequence(editor.item, 0, 0)).view.sentence).toBe("");
  });
});

test("words are shown as they were typed, and never as markup", () => {
  const editor = new Editor("hex").start("words").set("0.consequences.0.amount", "<b>You {know} $& more.</b>");
  expect(editor.view.sentence).toBe("<b>You {know} $& more.</b>.");
  expect(draw("deadlands/happenings/editor", editor.view)).not.toContain("<b>");
});

test("whatever is picked from its menus, the editor draws, and every choice has its words", () => {
  const picks = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 12, maxLength: 12 });
  fc.assert(
    fc.property(fc.constantFrom(...ITEM_TYPES), fc.nat(), picks, (type, first, all) => {
      const editor = new Editor(type);
      editor.start(editor.view.patterns[first % editor.view.patterns.length].id);
      for (const [which, pick] of all) {
        const menus = editor.fields.filter(({ groups }) => groups);
        const { name, groups } = menus[which % menus.length];
        const choices = groups.flatMap((group) => group.choices);
        editor.set(name, choices[pick % choices.length].value);
      }
      expect(draw("deadlands/happenings/editor", editor.view)).not.toMatch(/FG\.\w+\.\w+\.|undefined|NaN|\{\w+\}/);
      if (editor.flaws.length === 0)
        expect(editor.view.sentence, JSON.stringify(editor.item.system.happenings)).not.toContain("?");
    }),
    { seed: 1876, numRuns: 80, endOnFailure: true },
  );
});

test("what a macro has stored in any shape is read without a throw", () => {
  const shapes = fc.array(
    fc.dictionary(
      fc.constantFrom("when", "whom", "tn", "lasts", "count", "consequences"),
      fc.oneof(
        fc.jsonValue(),
        fc.array(fc.dictionary(fc.constantFrom("effect", "amount", "rows", "tags", "what"), fc.jsonValue())),
      ),
    ),
  );
  fc.assert(
    fc.property(shapes, (happenings) => {
      expect(happeningsFrom(happeningsFrom(happenings))).toEqual(happeningsFrom(happenings));
      expect(itemSentence("ability", { happenings })).toEqual(expect.any(String));
    }),
    { seed: 1876, numRuns: 100 },
  );
});
