import path from "node:path";
import { describe, expect, it } from "vitest";
import { readDatabase, writeDatabase } from "../../tools/build/packs/database.ts";
import { readPack } from "../../tools/build/packs/index.ts";
import { scratch } from "../tools/scratch.ts";
import { context } from "./context.ts";
import { creatures, heroes } from "./starters.ts";

const PACK = { name: "folk", path: "packs/folk", type: "Actor" };
const read = (text, file = "ned.yaml") => readPack(PACK, context, scratch({ [`packs/folk/${file}`]: text }));
const ned = (lines) => `name: Ned\ntype: hero\n${lines}`;
const carrying = (item) => ned(`items: [{ name: Colt, type: weapon, ${item} }]`);
const able = (happening, type = "ability") =>
  ned(`items: [{ name: Sting, type: ${type}, system: { happenings: [{ ${happening} }] } }]`);
const WIND = "consequences: [{ effect: wind, amount: 2 }]";

describe("a pack source", () => {
  it("is expanded from its shorthand", async () => {
    const [actor] = await read(
      ned(`system: { traits: { vigor: 3d12+2 }, aptitudes: { guts: 2 }, notes: "a <b>\\nc" }
items:
  - name: Colt
    type: weapon
    system: { shots: 6, modifiers: [{ target: pace, value: 1 }, { target: guts, value: 2, when: Drawn }] }`),
    );
    expect(actor.system).toMatchObject({
      traits: { vigor: { level: 3, sides: 12, bonus: 2 }, mien: { level: 2, sides: 6, bonus: 0 } },
      aptitudes: { guts: { level: 2 } },
      notes: "<p>a &lt;b&gt;</p><p>c</p>",
    });
    expect(actor.img).toBe("systems/fear-and-grit/art/tokens/hero.svg");
    expect(actor.items[0].system.shots).toEqual({ value: 6, max: 6 });
    expect(Object.values(actor.items[0].system.modifiers).map(({ always }) => always)).toEqual([true, false]);
  });

  it("has its happenings filled in, with the choices that go with those that it makes", async () => {
    const [actor] = await read(able(`when: round, tn: 7, ${WIND}`));
    expect(actor.items[0].system.happenings).toMatchObject([
      { whom: "self", tn: "7", lasts: "instant", consequences: [{ amount: "2", scale: "fixed" }] },
    ]);
  });

  it("takes its id from its file's name, whatever it holds", async () => {
    const [actor] = await read("name: Renamed\ntype: extra");
    // printf folk/ned | sha256sum
    expect(actor._id).toBe("bb6f62bcbf5b65b9");
  });

  it.each([
    [ned("system: { gritt: 1 }"), /system.gritt is outside the schema/],
    [ned("system: { grit: 21 }"), /system.grit was clamped/],
    [ned("system: { grit: lots }"), /grit.*must be a finite number/s],
    [ned("system: { traits: { vigor: 3d7 } }"), /vigor is "3d7"/],
    [ned("system: { traits: { vigour: 3d8 } }"), /traits.vigour is outside the schema/],
    [ned("system: { aptitudes: { 'shootin:pistols': 1 } }"), /shootin:pistols is not a standard Aptitude/],
    [ned("system: { aptitudes: { guts: 1.5 } }"), /aptitudes.guts.level was clamped or rounded/],
    [ned("art: nobody"), /art\/tokens\/nobody.svg is not in the art catalog/],
    [ned("img: ned.png"), /has the key "img"/],
    [ned("sort: first"), /sort must be a whole number/],
    [ned("name: Twice"), /keys must be unique/],
    ["name: Ned\ntype: villain", /the type "villain" is not one of/],
    ["", /has no name/],
    [carrying("system: { rateOfFire: 0 }"), /Colt: system.rateOfFire was clamped/],
    [carrying("system: { aptitude: shooting }"), /Colt: system.aptitude: shooting is not/],
    [carrying("system: { modifiers: [{ target: gust, value: 1 }] }"), /gust is not something/],
    [carrying("}, { name: Colt, type: gear"), /two items are named Colt/],
    [able(`wen: hit, ${WIND}`), /Sting: system.happenings.0 has the key "wen"/],
    [able(`when: bitten, ${WIND}`), /0.when is "bitten", but would be read as "used"/],
    [able(`when: hit, whom: near, ${WIND}`), /0.whom is "near", but would be read as "target"/],
    [able(`when: hit, ${WIND}`, "miracle"), /0.when has the flaw "notThisItem"/],
    [able(`unless: roll, roll: vigour, ${WIND}`), /0.roll: "vigour" is not a Trait/],
    [able(`when: hit, weapon: Tail, ${WIND}`), /Sting: its owner has no attack named Tail/],
    [able("when: hit"), /0.consequences must be a list of 1 to 8/],
    [able("consequences: [{ effect: wind, amont: 2 }]"), /consequences.0 has the key "amont"/],
    [able("consequences: [{ effect: wind, amount: 2, tags: fire }]"), /0.tags is "fire", but would be read as \[\]/],
    [able("consequences: [{ effect: wind, amount: lots }]"), /0.amount has the flaw "notResultDice"/],
    [able("consequences: [{ effect: hold }]"), /0.lasts has the flaw "mustLast"/],
    [able("lasts: rounds, consequences: [{ effect: hold, repeats: true }]"), /this hold cannot repeat/],
    [able("lasts: rounds, consequences: [{ effect: modifier, what: gust, amount: 1 }]"), /"gust" is not something/],
    [ned("items: [{ name: Sting, type: ability, system: { roll: fate } }]"), /system.roll: "fate" is not a Trait/],
  ])("fails the build, naming the file and the cause: %j", async (text, cause) => {
    const { message } = await read(text).catch((error) => error);
    expect(message).toMatch(/^packs\/folk\/ned.yaml: /);
    expect(message).toMatch(cause);
  });

  it("is never passed over for its extension", async () => {
    await expect(read(ned(""), "ned.yml")).rejects.toThrow(/ned.yml: pack sources must be .yaml/);
  });
});

describe("a compiled pack", () => {
  it("holds every actor and item under Foundry's keys, stamped with the oldest supported version", async () => {
    const folder = path.join(scratch(), "pack");
    const actors = [...heroes, ...creatures];
    await writeDatabase(folder, actors);
    const records = await readDatabase(folder);
    for (const { _id, items } of actors) {
      expect(records.get(`!actors!${_id}`).items).toEqual(items.map((item) => item._id));
      for (const item of items) expect(records.get(`!actors.items!${_id}.${item._id}`).name).toBe(item.name);
    }
    for (const { _id, _stats } of records.values()) {
      expect(_id).toMatch(/^[a-zA-Z0-9]{16}$/);
      expect(_stats.coreVersion).toBe("13.351");
    }
  });

  it("is refused if the compiler skipped a document", async () => {
    const documents = [
      { _id: "a".repeat(16), _key: `!actors!${"a".repeat(16)}`, name: "Kept" },
      { _id: "b".repeat(16), name: "Keyless" },
    ];
    await expect(writeDatabase(path.join(scratch(), "pack"), documents)).rejects.toThrow(/holds 1 of its 2/);
  });
});
