import { describe, expect, test } from "vitest";
import { chorss, duluxAptitude, duluxOz, duluxTrait, rhombusWeasel } from "./exports.ts";
import { dice, levels, planned, read, results, said } from "./reading.ts";

describe("recognising an export", () => {
  test("an npc of each system goes to its own reader, whatever origin it records", () => {
    const npc = { type: "npc", _stats: { exportSource: { systemId: "deadlands-classic" } } };
    const traitless = { name: "Barkeep", type: "npc", data: { wounds: { lower_guts: 1 } } };
    const actors = [chorss({}, npc), duluxOz({}, npc), rhombusWeasel({}, npc), traitless].map(read);
    expect(actors.map(({ source }) => source)).toEqual(["chorss", "duluxOz", "rhombusWeasel", "rhombusWeasel"]);
    expect(actors.map(({ kind, notices }) => [kind, notices.length])).toEqual([0, 0, 0, 10].map((n) => ["extra", n]));
  });

  test.each([
    [{ type: "npc", system: { attributes: { agility: { die: { sides: 8 } } } } }, "savageWorlds", {}],
    [{ type: "npc", system: {}, _stats: { exportSource: { systemId: "dnd5e" } } }, "otherSystem", { system: "dnd5e" }],
    [{ type: "hero", system: { traits: { deftness: { level: 2, sides: 6 } } } }, "ours", {}],
    [rhombusWeasel({}, { type: "vehicle" }), "notCharacter", { type: "vehicle" }],
    [{ shopping: ["beans"] }, "unknownExport", {}],
    ["[]", "unknownExport", {}],
    [JSON.stringify(chorss()).slice(0, 200), "notJson", {}],
  ])("refuses %#: by name", (given, refused, details) => {
    expect(results(given)).toMatchObject([{ refused: `import.${refused}`, details }]);
  });

  test("a list gives each actor, a bad one does not stop the rest, and the original is kept", () => {
    expect(results([chorss(), { name: "Stray" }, duluxOz()])).toMatchObject([
      { name: "Ada Quill" },
      { refused: "import.unknownExport", about: "Stray" },
      { name: "Bo Tanner" },
    ]);
    expect(JSON.parse(read(chorss()).original ?? "")).toEqual(chorss());
  });

  test.each([chorss, duluxOz, rhombusWeasel])("%o reports unknown fields, item types and effects", (make) => {
    const items = [
      { name: "Wagon", type: "conveyance" },
      { name: "Keen", type: "edge", system: { script: "run()" } },
    ];
    const actor = make({ luck: { stars: 3, moons: 0 } }, { items, effects: [{ name: "Drunk" }] });
    expect(said(read(actor))).toEqual([
      "field | luck.stars | 3",
      "item | Wagon | conveyance",
      "field | Keen.script | run()",
      "effect | Drunk",
    ]);
  });

  test.each(["https://pictures.invalid/a.png", "//pictures.invalid/a.png", "\\\\pictures.invalid/a.png"])(
    "a portrait at %s is listed and not used",
    (img) => {
      const profile = read(chorss({}, { img }));
      expect([profile.portrait, said(profile)]).toEqual([undefined, [`picture | ${img}`]]);
    },
  );

  test("a portrait among the user's own files is kept", () => {
    expect(planned(read(chorss({}, { img: "portraits/ada.webp" }))).data.img).toBe("portraits/ada.webp");
  });
});

describe("Chorss", () => {
  const spirit = (aptitudes: object) => ({ spirit: { dieCount: 3, dieType: "d12", modifier: 2, aptitudes } });

  test("arcane Aptitudes are found in either place", () => {
    const top = read(chorss({ hexslingin: { level: 4, modifier: 0 } }, { type: "huckster" }, spirit({})));
    const nested = read(chorss({}, { type: "huckster" }, spirit({ hexslingin: { level: 4 } })));
    for (const profile of [top, nested]) {
      expect([levels(profile), dice(profile).spirit, profile.backgrounds]).toEqual([
        { hexslingin: 4 },
        "3d12+2",
        ["huckster"],
      ]);
      expect(profile.notices).toEqual([]);
    }
  });

  test("a mook has either shape of wounds, and the guts add up to no more than 5", () => {
    expect(read(chorss({ wounds: { body: { severity: 2 } } }, { type: "mook" })).wounds).toEqual({ guts: 2 });
    const wounds = { noggin: { severity: 1 }, upperGuts: { severity: 2 }, gizzards: { severity: 4 } };
    expect(read(chorss({ wounds }, { type: "mook" })).wounds).toEqual({ head: 1, guts: 5 });
  });

  test("a weapon with no data takes its compendium's, or is pointed out", () => {
    const items = ["Winchester ’73", "Pepperbox"].map((name) => ({ name, type: "weapon", system: {} }));
    const stock = { name: "Winchester '73", type: "weapon", system: { damage: "4d8" } };
    const plan = planned(read(chorss({}, { items })), [stock]);
    expect(plan.data.items.map(({ system }) => system.damage)).toEqual(["4d8", ""]);
    expect(said(plan)).toEqual(["noDamage | Pepperbox"]);
  });

  test("chips, Wind, Grit, powers and the Harrowed come along", () => {
    const harrowed = {
      isHarrowed: true,
      dominion: { spiritControl: 4 },
      harrowedPowers: [{ name: "Claws", level: 2 }],
    };
    const system = { chips: { white: 2, legend: 1 }, wind: { value: 5, max: 12 }, grit: 7, bounty: 3, harrowed };
    const profile = read(chorss(system, { items: [{ name: "Soul Blast", type: "hex", system: { hand: "ace" } }] }));
    expect(profile).toMatchObject({
      chips: { white: 2, legend: 1 },
      numbers: { windLeft: 5, grit: 7, bounty: 3, dominion: 4 },
      harrowed: true,
      items: [
        { kind: "harrowedPower", stats: { level: 2 } },
        { kind: "hex", stats: { hand: "ace" } },
      ],
    });
    expect(said(profile)).toEqual([]);
  });
});

describe("Dulux-Oz", () => {
  test("Guts is an Aptitude and guts is a wound", () => {
    const profile = read(duluxOz({ Guts: duluxAptitude("Spirit", { startRanks: 3 }), guts: 2, "left arm": 1 }));
    expect([levels(profile), profile.wounds, profile.notices]).toEqual([{ guts: 3 }, { guts: 2, leftArm: 1 }, []]);
  });

  test("dieBoost adds 2 a step to a d12", () => {
    const Strength = duluxTrait({ cardRanks: 3, startRanks: 1, cardDieSize: 5, startDieSize: 1, dieBoost: 2 });
    expect(dice(read(duluxOz({ Strength }))).strength).toBe("4d12+4");
  });

  test("currentWind of 0 is full Wind", () => {
    expect(planned(read(duluxOz())).data.system.wind).toEqual({ value: null });
    expect(planned(read(duluxOz({ currentWind: 7 }))).data.system.wind).toEqual({ value: 7 });
  });

  test("an NPC has no Aptitudes", () => {
    expect(read(duluxOz({}, { type: "npc" }))).toMatchObject({ kind: "extra", aptitudes: {}, notices: [] });
  });

  test("Bounty is the career's less what was bought", () => {
    const shootin = { startRanks: 4, bountyRanks: 2, concentrations: ["Pistol", "Rifle"], startConcentrations: 0 };
    const Vigor = duluxTrait({ bountyRanks: 1, bountyDieSize: 1 });
    const profile = read(duluxOz({ careerBounty: 60, Vigor, "Shootin'": duluxAptitude("Deftness", shootin) }));
    // Ranks 5 and 6 cost 5 + 12, the second concentration 3, a third die 6 and the d8 24.
    expect(profile.numbers.bounty).toBe(10);
    expect([levels(profile), dice(profile).vigor]).toEqual([{ "shootin:pistol": 6, "shootin:rifle": 6 }, "3d8"]);
  });

  test("items: prices in cents, Strength on hand weapons, and powers by their flavour", () => {
    const items = [
      { name: "Long rifle", type: "gun", system: { damage: "4d8", shots: 1, rangeIncrement: 20, price: 1250 } },
      { name: "Hatchet", type: "melee", system: { damage: "2d6", db: 1 } },
      { name: "Phobia", type: "hindrance", system: { level: 2, characterize: "snakes" } },
      { name: "Smite", type: "spellLike", system: { arcaneFlavour: "blessed" } },
    ];
    const profile = read(duluxOz({ green: 1, temporaryGreen: 1 }, { items }));
    expect([profile.chips.legend, profile.items[3]?.kind]).toEqual([2, "miracle"]);
    expect(planned(profile).data.items.slice(0, 3)).toMatchObject([
      { system: { aptitude: "shootin:rifle", damage: "4d8", price: 12.5, shots: { value: 1, max: 1 } } },
      { system: { aptitude: "fightin:tomahawk", damage: "STR+2d6", defensiveBonus: 1 } },
      { name: "Phobia: snakes", system: { points: 2 } },
    ]);
  });
});

describe("RhombusWeasel", () => {
  const nimbleness = (skills: object, level: unknown = 2) => ({ nimbleness: { level, die_type: "d8", skills } });

  test("game data may be under data or system", () => {
    const { data, ...rest } = rhombusWeasel({ grit: 2 });
    expect(read({ ...rest, system: data })).toEqual({ ...read({ ...rest, data }), original: expect.any(String) });
    expect(read({ ...rest, system: data }).numbers).toEqual({ grit: 2 });
  });

  test("numbers may be text, blank or null, and nonsense is reported", () => {
    const skills = { dodge: { level: "3", modifier: "" }, sneak: { level: "" }, climbin: { level: null } };
    const wind = { max: "14", value: "NaN" };
    const profile = read(rhombusWeasel({ cash: "$1,020.50", grit: null, wind }, {}, nimbleness(skills, "3")));
    expect([levels(profile), dice(profile).nimbleness]).toEqual([{ dodge: 3 }, "3d8"]);
    expect([profile.numbers, said(profile)]).toEqual([{ wind: 14, cash: 1020.5 }, ["notNumber | wind.value | NaN"]]);
  });

  test.each(["Fightin' (Knife)", "Fighting: knife", "Knife"])("fightin_2 renamed %j is that concentration", (name) => {
    const skills = { fightin: { name: "Fightin'", level: 2 }, fightin_2: { name, level: 4 } };
    expect(levels(read(rhombusWeasel({}, {}, nimbleness(skills))))).toEqual({
      "fightin:brawlin": 2,
      "fightin:knife": 4,
    });
  });

  test("three White items are three chips, and playing cards are skipped", () => {
    const chip = (name: string, data = {}) => ({ name, type: "chip", data });
    const card = { name: "Ace of Spades", type: "action_deck" };
    const items = [chip("White"), chip("White"), chip("White"), chip("Blue", { amount: "2" }), card];
    const profile = read(rhombusWeasel({}, { items }));
    expect([profile.chips, profile.items, profile.notices]).toEqual([{ white: 3, blue: 2 }, [], []]);
  });

  test("an equipped item's bonus and armor count once", () => {
    const modifiers = [
      { name: "Soft soles", type: "skill_mod", target: "sneak", modifier: 2 },
      { name: "Leather", type: "armour_mod", target: "leg_left", modifier: 1 },
    ];
    const items = [{ _id: "boots", name: "Moccasins", type: "goods", data: { modifiers } }];
    const worn = { equipped: { feet: "boots" }, armour: { leg_left: 1 } };
    const profile = read(rhombusWeasel(worn, { items }, nimbleness({ sneak: { level: 1, modifier: 2 } })));
    const bonus = { target: "sneak", value: 2, always: true, ticked: false };
    for (const stock of [[], [{ name: "Moccasins", type: "gear", system: { modifiers: { quiet: bonus } } }]]) {
      const { data, notices } = planned(profile, stock);
      expect(data.items.flatMap(({ system }) => Object.values(system.modifiers ?? {}))).toEqual([bonus]);
      expect(data.items.filter(({ type }) => type === "armor")).toMatchObject([
        { system: { armor: 1, covers: { leftLeg: true, guts: false } } },
      ]);
      expect(notices).toEqual([]);
    }
  });

  test("a firearm keeps its numbers, and a Hindrance its points", () => {
    const gun = { calibur: ".44", gun_type: "rifle", damage: "4d8", damage_bonus: "1", chamber: 3, max: "15" };
    const items = [
      { name: "Old Betsy", type: "firearm", data: { ...gun, range: 20, cost: "$25.00" } },
      { name: "Loyal", type: "hinderance", data: { cost: "-3" } },
    ];
    expect(planned(read(rhombusWeasel({}, { items }))).data.items).toMatchObject([
      {
        system: { aptitude: "shootin:rifle", damage: "4d8+1", calibre: ".44", shots: { value: 3, max: 15 }, price: 25 },
      },
      { type: "hindrance", system: { points: 3 } },
    ]);
  });
});
