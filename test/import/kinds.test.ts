import { describe, expect, test } from "vitest";
import { withKind } from "../../src/import/corrections.ts";
import { isGuess } from "../../src/import/profile.ts";
import { TRACKS } from "../../src/rules/deadlands/core/body.ts";
import { rhombusWeasel } from "./exports.ts";
import { dice, levels, planned, read, results, said, TRAITS_ONLY } from "./reading.ts";
import { stock } from "./stock.ts";

// What people really paste, by the kind of thing that makes it hard.

const LONG = `Deftness 2d6, Nimbleness 3d8, Strength 2d6, Quickness 2d10, Vigor 3d8
Cognition 2d10, Knowledge 1d4, Mien 1d8, Smarts 1d6, Spirit 2d4
`;

/** Each item as one line, as the reader gives it. */
function items(profile): string[] {
  return profile.items.map(({ kind, name, subject, stats, prose }) =>
    [kind, name, subject, stats?.points, prose?.[0].text].filter(Boolean).join(" | "),
  );
}

function weapons(text: string, from = []): string[] {
  const made = planned(read(TRAITS_ONLY + text), from).data.items.filter(({ type }) => type === "weapon");
  return made.map(({ name, system }) =>
    [name, system.damage, system.aptitude, system.hands === 0 && "natural"].filter(Boolean).join(" | "),
  );
}

function notices(text: string): string[] {
  return said(planned(read(TRAITS_ONLY + text)));
}

describe("where a profile starts, and which line is its name", () => {
  test.each(["/", "~"])("a %s parts a name from an occupation", (mark) => {
    expect(read(`Cal Ridge ${mark} Farrier\n${LONG}`)).toMatchObject({ name: "Cal Ridge", occupation: "Farrier" });
  });

  test.each([
    ["gaps", "\n\n"],
    ["rules", "\n-----\n"],
    ["nothing", "\n"],
  ])("figures above the Traits stay with their owner, with %s between profiles", (_between, gap) => {
    const person = (name: string, age: number) =>
      `${name}\nAge: ${age}  Grit: 1\nPace ${age / 10}\n${LONG}Hindrances:\nGreedy (-2)`;
    const found = results([person("Cal Ridge", 50), person("Nell Ames", 30)].join(gap));
    expect(found).toMatchObject([
      { name: "Cal Ridge", numbers: { age: 50, grit: 1, pace: 5 }, items: [{ name: "Greedy" }], notices: [] },
      { name: "Nell Ames", numbers: { age: 30, grit: 1, pace: 3 }, items: [{ name: "Greedy" }], notices: [] },
    ]);
  });

  test("so do lists above the Traits, and a line below the name", () => {
    const person = (name: string, trade: string) => `${name}\n${trade}\nEdges: Keen 3\n${LONG}Gear:\nRope\n`;
    expect(results(person("Cal Ridge", "Farrier") + person("Nell Ames", "Faro Dealer"))).toMatchObject([
      { name: "Cal Ridge", occupation: "Farrier", items: [{ name: "Keen" }, { name: "Rope" }] },
      { name: "Nell Ames", occupation: "Faro Dealer", items: [{ name: "Keen" }, { name: "Rope" }] },
    ]);
  });

  test("figures and lists that only the second profile has above its Traits are its own", () => {
    const first = `Cal Ridge\n${LONG}Hindrances:\nGreedy (-2)\n`;
    expect(results(`${first}Nell Ames\nAge 30\n${LONG}`)[1]).toMatchObject({ name: "Nell Ames", numbers: { age: 30 } });
    expect(results(`${first}\nNell Ames\nHindrances: Loyal 3\n${LONG}`)).toMatchObject([
      { items: [{}] },
      { name: "Nell Ames", items: [{ name: "Loyal" }] },
    ]);
  });

  test("a later profile with no name says so, since it may have been read as something else", () => {
    expect(said(results(`Cal Ridge\n${LONG}Edges: Keen 3 - sees far Nell Ames Age: 30\n${LONG}`)[1])).toEqual([
      "Guess.nameless",
    ]);
  });

  test("a name straight under a list that has no points is a guess", () => {
    const [first, second] = results(`${LONG}Hindrances:\nGreedy\nLoyal\nNell Ames\n${LONG}`);
    expect([items(first), said(second)]).toEqual([
      ["hindrance | Greedy", "hindrance | Loyal"],
      ["Guess.name | Nell Ames"],
    ]);
    expect(results(`${LONG}Hindrances:\nGreedy\nLoyal\n${LONG}`)).toMatchObject([{ items: [{}, {}] }, { name: "" }]);
  });

  test("a page's heading and introduction go with the profile below them", () => {
    const page = `Bog Light\nThese lights lead men astray in the\ndark of the swamp.\nProfile: Bog Light\n${TRAITS_ONLY}`;
    const [first, second] = results(`${TRAITS_ONLY}Terror: 5\nSpecial Abilities:\nFearless\n${page}`);
    expect([said(first), second.name, said(second)]).toEqual([[], "Bog Light", [expect.stringContaining("astray")]]);
  });

  test.each([
    ["PHYSICAL ATTRIBUTES", "NON-CORPOREAL TRAITS"],
    ["Corporeal Traits & Aptitudes:", "Mental Stats:"],
    ["Character Sheet", "Incorporeal Abilities"],
    ["Game Information", "Spiritual Scores"],
    ["NPC Stats", "Secondary Traits"],
  ])("%s is a heading, and no name", (upper, lower) => {
    const profile = read(`${upper}\n${LONG.replace("\n", `\n${lower}\n`)}`);
    expect([profile.name, profile.notices, dice(profile)]).toEqual(["", [], dice(read(LONG))]);
  });

  test.each([
    ["Eli Stone—U.S. Marshal", "Eli Stone", "U.S. Marshal"],
    ["Dr. Amos T. Pike – Part-Time Dentist", "Dr. Amos T. Pike", "Part-Time Dentist"],
    ["Eli Stone, a former buffalo hunter", "Eli Stone", "former buffalo hunter"],
    ["Mary Smith-Jones (Milliner)", "Mary Smith-Jones", "Milliner"],
    ["Eli Stone | Teamster", "Eli Stone", "Teamster"],
  ])("%s has an occupation, which is a guess", (line, name, occupation) => {
    const profile = read(`${line}\n${TRAITS_ONLY}`);
    expect([profile.name, profile.occupation, said(profile)]).toEqual([
      name,
      occupation,
      [`Guess.occupation | ${occupation}`],
    ]);
  });

  test.each(["Stats for Nell Ames", "Nell Ames Profile", "Nell Ames, Age 30", "Nell Ames (aged 30)"])(
    "%s is Nell Ames",
    (line) => {
      expect(read(`${line}\n${TRAITS_ONLY}`)).toMatchObject({ name: "Nell Ames", notices: [] });
    },
  );

  test("a role can stand before the name, which is then a guess", () => {
    const found = results(`Gambler - Cal Ridge\n${LONG}\nOutlaw: Nell Ames\n${LONG}`);
    expect(found).toMatchObject([
      { name: "Cal Ridge", occupation: "Gambler" },
      { name: "Nell Ames", occupation: "Outlaw" },
    ]);
    expect(said(found[1])).toEqual(["Guess.name | Nell Ames", "Guess.occupation | Outlaw"]);
  });

  test.each([
    ["Body Stats:", ""],
    ["NPC\nCal Ridge", "Cal Ridge"],
    ["Character Name: Cal Ridge", "Cal Ridge"],
  ])("%j is all understood", (lead, name) => {
    expect(read(`${lead}\n${LONG}`)).toMatchObject({ name, notices: [] });
  });
});

describe("lists with remarks", () => {
  test("a number in a remark makes no entry of it", () => {
    expect(items(read(`${TRAITS_ONLY}Hindrances:\nLame (-3) Pace falls to 4\nGreedy (-2)`))).toEqual([
      "hindrance | Lame | 3 | Pace falls to 4",
      "hindrance | Greedy | 2",
    ]);
  });

  test.each([
    "Edges & Hindrances: Keen +3, Greedy -2, Crack shot +2, Soft on strays -1",
    "HINDRANCES AND EDGES\n+3 Keen\n-2 Greedy\n2 Crack shot\n-1 Soft on strays",
    "Advantages/Disadvantages\n• Keen (-3)\n• Greedy (+2)\n• Crack shot (-2)\n• Soft on strays (+1)",
  ])("a joint heading: %j", (text) => {
    expect([items(read(TRAITS_ONLY + text)), notices(text)]).toEqual([
      ["edge | Keen | 3", "hindrance | Greedy | 2", "edge | Crack shot | 2", "hindrance | Soft on strays | 1"],
      [],
    ]);
  });

  test("with no signs, the rulebook's names and the compendia decide, and any other is a guess", () => {
    const profile = read(`${TRAITS_ONLY}Edges/Hindrances: Greedy 2, Keen 3, Gout 2, Crack shot 2`);
    const plan = planned(profile, [{ name: "Gout", type: "hindrance", system: {} }]);
    expect([plan.data.items.map(({ type }) => type), said(plan)]).toEqual([
      ["hindrance", "edge", "hindrance", "edge"],
      ["Guess.edge | Crack shot"],
    ]);
  });

  test("one to a line, every remark is its entry's text", () => {
    const text = `Edges:
Belongin's: carbine (2); 7 shots, Range 15, Damage: 4d8
Keen [3] +2 to search, trackin'
Law man (3), Deputy of Ford County
Rank (1); privates 4
Sand 2
    Gets up again
Hindrances:
Enemy (-3) - The Black
River line wants him dead. It has tried twice.
Yearnin' (-2, the sea)
Outlaw, Texas (-3)
Loyal (3 pts): to Sam, Ike, and the dog`;
    expect([items(read(TRAITS_ONLY + text)), notices(text)]).toEqual([
      [
        "edge | Belongin's | carbine | 2 | 7 shots, Range 15, Damage: 4d8",
        "edge | Keen | 3 | +2 to search, trackin'",
        "edge | Law man | 3 | Deputy of Ford County",
        "edge | Rank | 1 | privates 4",
        "edge | Sand | 2 | Gets up again",
        "hindrance | Enemy | 3 | The Black River line wants him dead. It has tried twice",
        "hindrance | Yearnin' | the sea | 2",
        "hindrance | Outlaw | Texas | 3",
        "hindrance | Loyal | 3 | to Sam, Ike, and the dog",
      ],
      [],
    ]);
  });

  test("run on, a remark ends where the next entry starts", () => {
    expect(
      items(
        read(`${TRAITS_ONLY}Hindrances: Oath 3 - never draws first, greedy; cheats at cards; grim servant\no' death`),
      ),
    ).toEqual([
      "hindrance | Oath | 3 | never draws first",
      "hindrance | Greedy | cheats at cards",
      "hindrance | Grim servant o' death",
    ]);
  });

  test("what has neither a known name nor points is a guess, and a remark among gear is no thing", () => {
    expect(notices("Hindrances:\nGreedy 2\nAfraid of geese\nGear: Rope, both frayed")).toEqual([
      "text | both frayed",
      "Guess.item | Afraid of geese",
    ]);
  });

  test.each([
    [
      "Hindrances:\nLame (-3); Pace 4, Dodge -2\nLoyal (-3)",
      ["hindrance | Lame | 3 | Pace 4, Dodge -2", "hindrance | Loyal | 3"],
    ],
    ["Edges:\nSidekick (5); a stable boy, Brave 2", ["edge | Sidekick | 5 | a stable boy, Brave 2"]],
    ["Edges:\nRank: Major, 7th Cavalry (3)", ["edge | Rank | Major, 7th Cavalry | 3"]],
  ])("the numbers of a remark or a subject are no points: %j", (text, expected) => {
    expect(items(read(TRAITS_ONLY + text))).toEqual(expected);
  });

  test.each([
    ["Stubborn -2, never backs down", "Stubborn | 2 | never backs down", "never backs down | Stubborn"],
    ["Intolerance: Yankees, Texans -2", "Intolerance | Yankees, Texans | 2", "Texans -2 | Intolerance"],
  ])("what follows the comma of %j is guessed to be part of the entry", (text, entry, guess) => {
    const profile = read(`${TRAITS_ONLY}Hindrances: ${text}, Loyal -3`);
    expect([items(profile), said(profile)]).toEqual([
      [`hindrance | ${entry}`, "hindrance | Loyal | 3"],
      [`Guess.remark | ${guess}`],
    ]);
  });
});

describe("attacks", () => {
  test.each([
    [
      "Damage: STR (horn) or 2d8 (stomp)",
      ["Horn | STR | fightin:brawlin | natural", "Stomp | 2d8 | fightin:brawlin | natural"],
    ],
    ["Special Abilities:\nSting. STR+1d4 damage.", ["Sting | STR+1d4 | fightin:brawlin | natural"]],
    [
      "Shootin': glob 3d6\nSpecial Abilities:\nTar Glob: 2d8, range 5/10/20",
      ["Tar Glob | 2d8 | shootin:glob | natural"],
    ],
    ["Fightin': brawlin', pick 3d8\nDamage: A pickaxe (STR+2d6)", ["Pickaxe | STR+2d6 | fightin:pick"]],
    ["Fightin': club 3d8\nDamage: Table leg (STR+1d6)", ["Table leg | STR+1d6 | fightin:club"]],
    ["Special Abilities:\nCarbine: 4d8\n2 of them keep watch", ["Carbine | 4d8 | shootin:rifle"]],
  ])("%j", (text, made) => {
    expect(weapons(text)).toEqual(made);
  });

  test("a poisonous bite brings the Poison, and not another affliction", () => {
    const text =
      "Damage: Bite (STR, poisonous), claw (STR + plague)\nPoison: Vigor (7) or 1d6 Wind.\nPlague: Vigor (9) or 2d6 Wind.";
    const abilities = read(TRAITS_ONLY + text).items.filter(({ kind }) => kind === "ability");
    expect(abilities).toMatchObject([
      { name: "Poison", stats: { happenings: [{ weapon: "Bite" }] } },
      { name: "Plague", stats: { happenings: [{ weapon: "Claw" }] } },
    ]);
  });

  test.each([
    "Special Abilities:\nHorns STR+2d6; Hooves STR+1d4",
    "Special Abilities:\nHorns: STR+2d6. Hooves: STR+1d4.",
    "Damage: Horns (STR+2d6) or hooves (STR+1d4)",
    "Attacks: Horns: Str + 2d6 / Hooves: Str + d4",
    "Damage: STR+2d6 (horns), STR+1d4 (hooves)",
  ])("several to a line: %j", (text) => {
    expect([weapons(text), notices(text)]).toEqual([
      ["Horns | STR+2d6 | fightin:brawlin | natural", "Hooves | STR+1d4 | fightin:brawlin | natural"],
      [],
    ]);
  });

  test("carried ones among the abilities leave their owner an extra, and roll what the profile prints", () => {
    const text =
      "Shootin': shotgun 3d6, fightin': pick 2d8, fightin': brawlin' 1d8\nSpecial Abilities:\nCut-down 10 gauge: 6d6\nMiner's pick: STR+2d6\nFists: STR";
    expect([read(TRAITS_ONLY + text).kind, weapons(text)]).toEqual([
      "extra",
      [
        "Cut-down 10 gauge | 6d6 | shootin:shotgun",
        "Miner's pick | STR+2d6 | fightin:pick",
        "Fists | STR | fightin:brawlin | natural",
      ],
    ]);
  });

  test("one whose name says nothing is a guess", () => {
    const text = "Shootin': rifle 3d6\nAttacks: Old Betsy (5d8)";
    expect([weapons(text), notices(text).map((line) => line.split(" ")[0])]).toEqual([
      ["Old Betsy | 5d8 | shootin:rifle"],
      ["Guess.carried", "Guess.aptitude", "Guess.range"],
    ]);
  });

  test.each([
    ["Machete", ["Guess.aptitude | Machete | fightin:brawlin"]],
    ["Pitchfork", ["Guess.aptitude | Pitchfork | fightin:brawlin"]],
    ["Oak cudgel", []],
  ])("that a brawler's %s rolls brawlin' is a guess, unless brawlers use such things", (name, expected) => {
    expect(notices(`Fightin': brawlin' 3d8\nGear: ${name} (STR+2d6)`)).toEqual(expected);
  });

  test("a tool is a weapon to one who fights with it, and its want of damage is listed", () => {
    const gear = "\nGear: felling axe, axe grease, shovel";
    expect(weapons(`Fightin': axe 3d8${gear}`)).toEqual(["Felling axe | fightin:axe"]);
    expect(notices(`Fightin': axe 3d8${gear}`)).toContain("noDamage | Felling axe");
    expect(weapons(`Fightin': brawlin' 3d8${gear}`)).toEqual([]);
  });

  test("a body's ranged attack rolls its own Aptitude, and is no bullet", () => {
    const text =
      "Fightin': brawlin' 2d8, shootin': quills 4d6, throwin': rock 3d6\nTerror: 5\nAttacks:\nFlaming quills – 2d6 damage, range 5 yards\nHurled rock: STR+1d8, Range: 3\nBite: STR";
    expect([planned(read(TRAITS_ONLY + text)).data.items, notices(text)]).toMatchObject([
      [
        { system: { aptitude: "shootin:quills", rangeIncrement: 5, hands: 0, tags: "fire" } },
        { system: { aptitude: "throwin:rock", rangeIncrement: 3 } },
        { system: { aptitude: "fightin:brawlin" } },
      ],
      [],
    ]);
  });

  test("an Aptitude that is printed only with its attack is learned", () => {
    const text = "Special Abilities:\nBite (fightin' 4d8): STR+1d4\nSpit: shootin' 3d6, damage 2d6, range 5";
    expect([levels(read(TRAITS_ONLY + text)), weapons(text)]).toEqual([
      { "fightin:brawlin": 4, shootin: 3 },
      ["Bite | STR+1d4 | fightin:brawlin | natural", "Spit | 2d6 | shootin | natural"],
    ]);
  });

  test("the next line is not the attack's, unless it has its figures", () => {
    const text = "Special Abilities:\nCarbine\nDamage: 4d8\nRange: 15\nKnife: STR+1d4\nAlways drunk by noon";
    expect([weapons(text), notices(text)]).toEqual([
      ["Carbine | 4d8 | shootin:rifle", "Knife | STR+1d4 | fightin:knife"],
      ["text | Always drunk by noon"],
    ]);
  });

  test.each([
    "Sting: STR + Poison (Vigor TN 9)\nClaws: STR\nPoison: 2d6. Failure: blind until dawn",
    "Sting (STR plus poison), claws (STR)\nPoison: 2d6 damage, Hard (9) Vigor roll negates",
    "Sting: STR and Poison (Vigor 9 or 2d6 damage)\nClaws: STR",
  ])("a poison comes with the attack that names it, and is no weapon: %j", (text) => {
    const profile = read(`${TRAITS_ONLY}Special Abilities:\n${text}`);
    expect(profile.items).toMatchObject([
      { name: "Sting", stats: { damage: "STR" } },
      { name: "Claws" },
      { name: "Poison", stats: { happenings: [{ weapon: "Sting", roll: "vigor", tn: "9" }] } },
    ]);
    expect(profile.items[2].stats.happenings[0].consequences[0]).toEqual({ effect: "damage", amount: "2d6" });
  });

  test("a rider with no name is the weapon's own", () => {
    const text =
      "Attacks:\nClaws: STR+1d6 plus 1d6 fire damage\nSlam: STR, victim must make a Fair (5) Vigor roll or be stunned";
    expect([read(TRAITS_ONLY + text).items, notices(text)]).toMatchObject([
      [
        {
          stats: {
            damage: "STR+1d6",
            happenings: [{ when: "hit", consequences: [{ effect: "damage", amount: "1d6", tags: ["fire"] }] }],
          },
        },
        { stats: { happenings: [{ when: "hit", tn: "5", consequences: [{ what: "stunned" }] }] } },
      ],
      [],
    ]);
  });

  test("a table of weapons, of which a row with a cell missing is listed", () => {
    const text =
      "Weapons\nWeapon  Shots  RoF  Range  Damage\nStarr revolver  6  2  10  3d6\nKnife  -  -  -  STR+1d4\nMusket  1  20  5d8";
    expect([read(TRAITS_ONLY + text).items, notices(text)]).toMatchObject([
      [
        { name: "Starr revolver", stats: { shots: { max: 6 }, rateOfFire: 2, rangeIncrement: 10, damage: "3d6" } },
        { name: "Knife" },
      ],
      ["text | Musket 1 20 5d8"],
    ]);
  });

  test("special abilities after the attacks all work", () => {
    const text = `Special Abilities:
Attacks: Pincers (STR+1d8)
Constrict: Anyone hit by the pincers is held until he wins an opposed Strength roll.
Resistance: Half damage from blades.
Disease: Anyone wounded makes an Onerous (7) Vigor roll or dies in 2d6 days.
Fast Healing: Heals a wound every hour.
Undead (Focus: heart)
Vulnerability: Takes double damage from salt.
Coup: The Harrowed gains Armor 1.`;
    const abilities = read(TRAITS_ONLY + text).items.filter(({ kind }) => kind === "ability");
    const parts = abilities.map(({ stats }) => stats.happenings.length + Object.keys(stats.modifiers).length);
    expect([parts, notices(text)]).toEqual([[1, 1, 1, 1, 1, 1, 1], []]);
  });

  test.each([
    ["Claws/Bite: STR+1d6", "STR+1d6"],
    ["Claws or bite (STR+1d6/STR+2d4)", "STR+2d4"],
    ["Natural Attacks: Claws and bite: STR+1d6", "STR+1d6"],
  ])("%j is two attacks", (text, bite) => {
    expect([weapons(`Special Abilities:\n${text}`), notices(`Special Abilities:\n${text}`)]).toEqual([
      ["Claws | STR+1d6 | fightin:brawlin | natural", `Bite | ${bite} | fightin:brawlin | natural`],
      [],
    ]);
  });

  test("the first of three ranges is guessed to be the increment, and a range in feet is none", () => {
    const profile = read(`${TRAITS_ONLY}Damage: Spit (2d6, range 5/10/20), gaze (2d8, range 30 feet)`);
    expect(profile.items.map(({ stats }) => stats?.rangeIncrement)).toEqual([5, undefined]);
    expect(said(profile)).toEqual([
      "partlyRead | gaze (2d8, range 30 feet) | 2d8",
      "Guess.bands | Spit | range 5/10/20 | 5",
    ]);
  });

  test("a whip among the gear is a weapon to finish, and a throwing knife is thrown", () => {
    const text = "Throwin': balanced 3\nGear: bullwhip, throwing knife, pistol belt";
    expect(weapons(text, stock)).toEqual(["Bullwhip | fightin:whip", "Throwing knife | STR+1d4 | throwin:balanced"]);
    expect(notices(text)).toContain("noDamage | Bullwhip");
  });

  test("a gun that is named after a bite is carried, and a remark below it is listed", () => {
    const text = "Special Abilities:\nSnake Bite Colt: 3d6\nalways sits facing the door";
    expect(weapons(text)).toEqual(["Snake Bite Colt | 3d6 | shootin:pistol"]);
    expect(notices(text)).toContain("text | always sits facing the door");
  });

  test("the Wind that ends a line is no start of the next ability's name", () => {
    const profile = read(`${TRAITS_ONLY}Special Abilities:\nVenom: Vigor TN 7 or 2d6 Wind\nNight Eyes: Sees well.`);
    expect(items(profile)).toEqual(["ability | Venom | Vigor TN 7 or 2d6 Wind", "ability | Night Eyes | Sees well."]);
  });

  test("a name can end in a heading's word", () => {
    const { items } = read(`${TRAITS_ONLY}Special Abilities:\nPack Tactics: Hunts in threes.\nTail Attack: STR+1d6`);
    expect(items.map(({ kind, name }) => `${kind} ${name}`).sort()).toEqual([
      "ability Pack Tactics",
      "weapon Tail Attack",
    ]);
  });
});

describe("Aptitudes", () => {
  test.each([
    ["Language 2 German Search 3", { "language:german": 2, search: 3 }],
    ["area knowledge 2 Dodge City guts 3", { "areaKnowledge:dodgeCity": 2, guts: 3 }],
    ["Area knowledge 2 Fort Dodge, guts 3", { "areaKnowledge:fortDodge": 2, guts: 3 }],
    ["(Guts 2, shootin' 3 rifle)", { guts: 2, "shootin:rifle": 3 }],
  ])("%j, on the line of a Trait", (text, wanted) => {
    const profile = read(`${LONG.trim()} ${text}`);
    expect([levels(profile), said(profile)]).toEqual([wanted, []]);
  });

  test.each([
    [
      "Scrutinise 2, Horseback Riding 3, Lock Picking 1, climb 2",
      { scrutinize: 2, horseRidin: 3, lockpickin: 1, climbin: 2 },
    ],
    [
      "Shooting 3 (Pistol, Rifle)\nLanguage 2d4 Welsh, Cornish\nFighting 2d8: knives",
      { "shootin:pistol": 3, "shootin:rifle": 3, "language:welsh": 2, "language:cornish": 2, "fightin:knife": 2 },
    ],
    ["Shootin' 3d6 rifle, academia 2d4 occult, guts 3d4", { "shootin:rifle": 3, "academia:occult": 2, guts: 3 }],
    [
      "Shootin' (pistol 3, rifle 2), shotgun shootin' 1",
      { "shootin:pistol": 3, "shootin:rifle": 2, "shootin:shotgun": 1 },
    ],
    [
      "Area knowledge: Wind River, Bluff Creek 2d4, search 2d10",
      { "areaKnowledge:windRiver": 2, "areaKnowledge:bluffCreek": 2, search: 2 },
    ],
    ["Fightin': sword, martial arts: crane 4d8", { "fightin:sword": 4, "fightin:crane": 4 }],
  ])("%j", (text, learned) => {
    expect([levels(read(TRAITS_ONLY + text)), notices(text)]).toEqual([learned, []]);
  });

  test.each([
    [
      "Shootin': rifle [mounted only], pistol 4d6",
      { "shootin:rifle": 4, "shootin:pistol": 4 },
      "text | [mounted only]",
    ],
    ["Shootin' (if armed) 2d6", { shootin: 2 }, "text | (if armed)"],
    ["Guts (when sober) 2d4", { guts: 2 }, "text | (when sober)"],
    ["Sneak 3d8 (5d8 in woods)", { sneak: 3 }, "text | (5d8 in woods)"],
    ["Trade: mining, search 2d10", { search: 2 }, "text | Trade: mining"],
    ["Persuation 2", { persuasion: 2 }, "Guess.spelling | Persuation | persuasion"],
    [
      "Professional: law, medicine 3d4",
      { "professional:law": 3, "professional:medicine": 3 },
      "Guess.concentration | medicine | professional",
    ],
    [
      "Language: English 2, Creek 1",
      { "language:english": 2, "language:creek": 1 },
      "Guess.concentration | Creek | language",
    ],
  ])("%j lists what it leaves or guesses", (text, learned, notice) => {
    expect([levels(read(TRAITS_ONLY + text)), notices(text)]).toEqual([learned, [notice]]);
  });

  test("unknown ones are custom, and the Trait of each is a guess", () => {
    const profile = read(`${TRAITS_ONLY}Meditation 2, search 3, omen reading 1, occult knowledge 2d4`);
    expect([levels(profile), said(profile), profile.notices.every(isGuess)]).toEqual([
      { meditation: 2, search: 3, omenReading: 1, occultKnowledge: 2 },
      [
        "customAptitude | Meditation | spirit",
        "customAptitude | omen reading | cognition",
        "customAptitude | occult knowledge | knowledge",
      ],
      true,
    ]);
  });

  test("a remark after a dash leaves the concentration before it", () => {
    const profile = read(`${TRAITS_ONLY}Skills & Aptitudes\nShootin': pistol - veterans only 3, scrutinising 2`);
    expect([levels(profile), said(profile)]).toEqual([
      { "shootin:pistol": 3, scrutinize: 2 },
      ["text | veterans only"],
    ]);
  });
});

describe("armor and guns", () => {
  test.each([
    ["two Colt Dragoons", ["Colt Dragoon", "Colt Dragoon"]],
    ["a derringer in each boot", ["Derringer", "Derringer"]],
    ["2 Colt Navy revolvers with 24 rounds", ["Colt Navy", "Colt Navy"]],
    ["Most carry a scattergun and/or a derringer", ["Scattergun", "Derringer"]],
    ["scattergun/derringer", ["Scattergun", "Derringer"]],
    ["Winchester .44/40, a roan colt, Remington typewriter", ["Winchester .44/40"]],
  ])("%j", (text, names) => {
    expect(weapons(`Gear: ${text}`, stock).map((line) => line.split(" | ")[0])).toEqual(names);
  });

  test.each(["Coup: Grants Armor 1.", "Rend: Ignores Armor 2."])("%j is no armor of its own", (text) => {
    expect(read(`${TRAITS_ONLY}Special Abilities:\n${text}`).armor).toEqual([]);
  });

  const [ARMS, LEGS] = ["leftArm rightArm", "leftLeg rightLeg"];

  test.each([
    ["Skull armor: 3", ["3 head"]],
    ["Chest and head armour 2", ["2 head guts"]],
    ["Armor: 2 (torso and arms only)", [`2 guts ${ARMS}`]],
    ["Armor (head): 3\nArmor: 1", ["3 head", `1 guts ${ARMS} ${LEGS}`]],
    ["Armor: 3, except the belly", [`3 head ${ARMS} ${LEGS}`]],
    ["Armor: Head 1, Left arm 2", ["1 head", "2 leftArm"]],
    ["Armor: 1 body, 3 head", ["1 guts", "3 head"]],
    ["Light armor: 2 on the legs", [`-2 ${LEGS}`]],
    ["Armor: 4 / 1 (head and legs)", [`4 guts ${ARMS}`, `1 head ${LEGS}`]],
    ["Gizzards - Armor 1", ["1 guts"]],
    ["Armored Head: 4", ["4 head"]],
    ["Morion: 1 point of armor on the noggin", ["1 head"]],
    ["Scales: Gives it Armor 2 on the legs", [`2 ${LEGS}`]],
    ["Thick hide (Armor 2)", [`2 ${TRACKS.join(" ")}`]],
    ["Shell armor: 4 (horny plates)", [`4 ${TRACKS.join(" ")}`]],
  ])("%j", (text, layers) => {
    const profile = read(`${TRAITS_ONLY}Terror: 5\nSpecial Abilities:\n${text}`);
    expect([
      profile.armor.map(({ level, covers }) => [level, ...covers].join(" ")),
      profile.items,
      said(profile),
    ]).toEqual([layers, [], []]);
  });

  test.each([
    "Armor: 2 (back only)",
    "Armor: 2/4",
    "Armor: 2. It covers only his chest.",
    "Tail armor: 2",
    "Armor: 2, except the head\nHide armor: 3",
  ])("%j is a guess", (text) => {
    expect(notices(`Special Abilities:\n${text}`)).toContainEqual(expect.stringMatching(/^Guess.armor/));
  });

  test("armor among the gear covers what it says", () => {
    const { items } = read(`${TRAITS_ONLY}Gear: Iron sleeves (Armor 2, arms only), diving helmet (AV 1)`);
    expect(items.map(({ stats }) => TRACKS.filter((track) => stats.covers[track]).join(" "))).toEqual([ARMS, "head"]);
  });

  test.each([
    "a matched pair of Colt Navys",
    "brace of Colt Navy revolvers",
    "twin Colt Navys",
    "2x Colt Navy",
    "Colt Navy (x2)",
    "two (2) Colt Navys",
  ])("%s is two guns, each with its own shots", (gear) => {
    const gun = { name: "Colt Navy", system: { quantity: 1, shots: { value: 6, max: 6 } } };
    const plan = planned(read(`${TRAITS_ONLY}Gear: ${gear}, 3 Bowie knives`), stock);
    expect([plan.data.items, said(plan)]).toMatchObject([[gun, gun, { system: { quantity: 3 } }], []]);
  });

  test("a count is of the weapons, and a calibre or a barrel is none", () => {
    const { items } = read(
      `${TRAITS_ONLY}Gear: 2 pairs of derringers, twin-barrel shotgun, 44 Colt, a pair of pistol holsters\nHe owes the bank.`,
    );
    expect(items.map(({ name, stats }) => [name, stats?.quantity])).toEqual([
      ["Derringers", 4],
      ["Twin-barrel shotgun", undefined],
      ["44 Colt", undefined],
      ["Pair of pistol holsters", undefined],
    ]);
  });

  test("a choice brings each thing, and is listed", () => {
    const text = "Gear: Either a saber or a lance";
    expect([items(read(TRAITS_ONLY + text)), notices(text)]).toEqual([
      ["gear | Saber", "gear | Lance"],
      ["Guess.choice | or a lance", "noDamage | Lance"],
    ]);
  });

  test("a calibre in a gun's name is kept", () => {
    expect(planned(read(`${TRAITS_ONLY}Gear: .41 Derringer`), stock).data.items).toMatchObject([
      { name: "Derringer", system: { calibre: ".41" } },
    ]);
  });

  test.each([
    ["Shoulder armor: 2", ["leftArm", "rightArm"]],
    ["Upper body armor: 2", ["guts", "leftArm", "rightArm"]],
  ])("%j is not all over", (text, covers) => {
    expect(read(TRAITS_ONLY + text).armor.map((layer) => layer.covers.toSorted())).toEqual([covers]);
  });

  test.each([
    [
      "Two pearl-handled, nickel-plated Colts",
      ["Pearl-handled nickel-plated Colt", "Pearl-handled nickel-plated Colt"],
    ],
    ["a sawed-off, a knife", ["Sawed-off", "Knife"]],
    ["a brace of pepperboxes", ["Pepperbox", "Pepperbox"]],
    ["Colt .45 & holster, $15 in gold", ["Colt .45", "Holster"]],
    ["long, black coat", ["Black coat"]],
  ])("the things in %j", (gear, names) => {
    expect(planned(read(`${TRAITS_ONLY}Gear: ${gear}`), stock).data.items.map(({ name }) => name)).toEqual(names);
  });
});

describe("dashes for bullets", () => {
  test("are no minus before a count, and are one in a wrapped sentence", () => {
    const { items: gear } = read(`${TRAITS_ONLY}Gear:\n- 2 Colt Navy revolvers\n- 3x flares\n- 20' chain`);
    expect(gear.map(({ name, stats }) => [name, stats?.quantity])).toEqual([
      ["Colt Navy revolvers", 2],
      ["Flares", 3],
      ["20' chain", undefined],
    ]);
    expect(items(read(`${TRAITS_ONLY}Special Abilities:\nGloom: Foes suffer a\n- 2 penalty.`))).toEqual([
      "ability | Gloom | Foes suffer a - 2 penalty.",
    ]);
  });

  test("part the entries of lists that have lost their line breaks", () => {
    const lists = "Edges: - Keen 3 - Trick Rider 1 - never falls Gear: - Awl - Tin cup - 2 lamps";
    expect(items(read(TRAITS_ONLY + lists))).toEqual([
      "edge | Keen | 3",
      "edge | Trick Rider | 1 | never falls",
      "gear | Awl",
      "gear | Tin cup",
      "gear | Lamps",
    ]);
    const abilities = "Special Abilities: - Armor: 2 - Bite - STR+1d4 - Coup: +1 Grit - Slick Skin: Hard to hold";
    expect(items(read(TRAITS_ONLY + abilities))).toEqual([
      "weapon | Bite",
      "ability | Coup | +1 Grit",
      "ability | Slick Skin | Hard to hold",
    ]);
  });
});

describe("the kind of actor", () => {
  test.each([
    ["Terror: 5\nEdges: Keen 3", "creature", []],
    ["Damage: Bite (STR)", "creature", []],
    ["Size: 9\nGear: Rope", "extra", []],
    ["", "extra", []],
    ["Edges: Brawny 3\nDamage: Bite (STR)", "creature", ["Guess.creature"]],
    ["Special Abilities:\nFearless", "creature", ["Guess.creature"]],
    ["Size: 10", "extra", ["Guess.person"]],
  ])("%j makes it a %s, with the guesses %j", (text, kind, guesses) => {
    const profile = read(TRAITS_ONLY + text);
    expect([profile.kind, said(profile)]).toEqual([kind, guesses]);
  });

  test("is no guess once the Marshal has chosen it", () => {
    expect(withKind(read(`${TRAITS_ONLY}Size: 10`), "creature")).toEqual({ kind: "creature", notices: [] });
  });
});

describe("two columns", () => {
  test("of Edges and of Hindrances are told apart entry by entry", () => {
    expect(items(read(`${LONG}Edges: Hindrances:\nTrick Rider 2 Gout -1\nKeen 3 Greedy -2`))).toEqual([
      "edge | Trick Rider | 2",
      "hindrance | Gout | 1",
      "edge | Keen | 3",
      "hindrance | Greedy | 2",
    ]);
  });

  const STATS = [
    "Traits & Aptitudes",
    "Deftness 1d8",
    "Shootin': pistol 2",
    "Nimbleness 2d6",
    "Horse ridin' 1",
    "Strength 1d6",
    "Quickness 3d6",
    "Vigor 2d6",
    "Cognition 4d10",
    "Search 3",
    "Knowledge 2d8",
    "Mien 3d8",
    "Smarts 2d12",
    "Spirit 2d6",
    "Edges:",
    "Keen 3",
    "Hindrances:",
    "Greedy -2",
  ];
  const PROSE = [
    "Personality",
    "You can't stop the Press,",
    "mister. I was run out of 3",
    "towns and I will",
    "Search every cellar",
    "in this one",
    "for the truth,",
    "or for",
    "something that",
    "sells as well",
    "as it does.",
    "My mother",
    "wanted a",
    "preacher, and",
    "got",
    "an inky Sinner",
  ];
  const across = (left: string[], right: string[], join: (a: string, b: string) => string) =>
    Array.from({ length: Math.max(left.length, right.length) }, (_, at) => join(left[at] ?? "", right[at] ?? "")).join(
      "\n",
    );
  const crowded = (a: string, b: string) => `${a} ${b}`.trim();
  const alone = read(`Reporter\n${STATS.join("\n")}`);
  const prose = `text | ${PROSE.join(" ")}`;

  test.each([
    ["prose to the right", across(STATS, PROSE, crowded), ["Guess.columns", prose]],
    ["prose to the left", across(PROSE, STATS, crowded), ["Guess.columns", prose]],
    ["prose past a run of spaces", across(STATS, PROSE, (a, b) => a.padEnd(30) + b), [prose]],
    [
      "a few lines of prose",
      across(
        STATS,
        ["Personality", "You can't stop the Press,", "mister, and you", "had better not", "try to do it."],
        crowded,
      ),
      ["Guess.columns", expect.stringMatching(/Personality You.*do it/)],
    ],
    ["prose past a tab", across(STATS, PROSE, (a, b) => `${a}\t${b}`), [prose]],
    [
      "the lists to the right",
      across(STATS.slice(0, 14), ["", "Edges:", "", "Keen 3", "", "Hindrances:", "Greedy -2"], crowded),
      ["Guess.columns"],
    ],
  ])("with %s", (_layout, text, listed) => {
    const profile = read(`Reporter\n${text}`);
    expect([{ ...profile, notices: [] }, said(profile)]).toEqual([alone, listed]);
  });

  test("in the compact layout", () => {
    const lines = [...TRAITS_ONLY.trim().split("\n"), "Guts 2d4", "Edges: Keen 3"];
    const profile = read(
      across(lines, ["He rode in from", "nowhere, and the", "Town Council will", "pay him to leave."], crowded),
    );
    expect({ ...profile, notices: [] }).toEqual(read(lines.join("\n")));
  });

  test("two profiles side by side, with a gap between", () => {
    const [one, other] = [`Cal Ridge\n${TRAITS_ONLY}Edges: Keen 3`, `Nell Ames\n${TRAITS_ONLY}Dodge 2d8\nGear: Fan`];
    expect(results(across(one.split("\n"), other.split("\n"), (a, b) => a.padEnd(44) + b))).toEqual([
      read(one),
      read(other),
    ]);
  });
});

test("an export's untouched defaults are not listed, and one that was changed is", () => {
  const actor = {
    ethnicity: "american",
    female_names: true,
    healing_factor: 432_000_000,
    off_hand_modifier: -6,
    joker_value: "A",
    send_target: "None",
  };
  const data = {
    slot: "hand",
    will_buy: true,
    type_select: "skill_mod",
    light_angle: 360,
    reliability_value: 20,
    cost: "2",
  };
  const given = (more: object) =>
    rhombusWeasel({ ...actor, ...more }, { items: [{ name: "Keen", type: "edge", data }] });
  expect([said(read(given({}))), said(read(given({ off_hand_modifier: -2 })))]).toEqual([
    [],
    ["field | off_hand_modifier | -2"],
  ]);
});

describe("powers", () => {
  const MIRACLE = "Ward\nTN: 5\nSpeed: 1\nDuration: 3 rounds\nRange: Self\n";

  test.each([
    [
      "Raises | Effect\n0 | +1 Armor\n1 | +2 Armor",
      { effect: "modifier", what: "armor", scale: "raises", rows: ["1", "2"] },
    ],
    ["Heals one wound level, plus one for each raise.", { effect: "heal", amount: "1", scale: "perSuccess" }],
  ])("%j grows with raises", (text, consequence) => {
    expect(read(MIRACLE + text)).toMatchObject({
      items: [{ stats: { happenings: [{ consequences: [consequence] }] } }],
      notices: [],
    });
  });

  test("a row whose dice will not be rolled is pointed out", () => {
    expect(said(read(`${MIRACLE}Success: +1 Armor\nRaise: 3d6 Wind and a stun`))).toContain("Guess.result | Ward");
  });

  test("a list goes on below a power that is printed in full", () => {
    const text = "Hexes:\nCard Storm: Trait Smarts, Hand Jacks, Speed 1. Does 3d6 damage.\nSoul Blast, Shadow Man";
    expect(items(read(TRAITS_ONLY + text))).toEqual([
      "hex | Card Storm | Does 3d6 damage.",
      "hex | Soul Blast",
      "hex | Shadow Man",
    ]);
  });
});
