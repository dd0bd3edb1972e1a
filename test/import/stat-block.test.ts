import { describe, expect, test } from "vitest";
import { decode, readActors } from "../../src/import/read.ts";
import { TRACKS } from "../../src/rules/deadlands/core/body.ts";
import { dice, fixture, levels, read, results, said, TRAITS_ONLY } from "./reading.ts";

const [COMPACT, LONG, HUCKSTER] = [fixture("compact"), fixture("long"), fixture("huckster")];
const SAVAGE = `Mesa Hound
Attributes: Agility d8, Smarts d4 (A), Spirit d6, Strength d8, Vigor d8
Skills: Fighting d8, Notice d10
Pace: 10; Parry: 6; Toughness: 6
`;

describe("a clean stat block", () => {
  test("in the compact layout", () => {
    const lurker = read(COMPACT);
    expect(dice(lurker)).toEqual({
      deftness: "2d6",
      nimbleness: "3d8",
      strength: "2d12+2",
      quickness: "2d10",
      vigor: "3d8",
      cognition: "2d10",
      knowledge: "1d4",
      mien: "1d8",
      smarts: "1d6",
      spirit: "2d4",
    });
    expect(levels(lurker)).toEqual({ climbin: 4, "fightin:brawlin": 3, sneak: 5, overawe: 3, trackin: 4 });
    expect(lurker).toMatchObject({
      name: "Gulch Lurker",
      kind: "creature",
      numbers: { pace: 8, size: 7, wind: 12, terror: 9 },
      notices: [],
      armor: [{ level: 1, covers: TRACKS }],
      items: [
        { kind: "weapon", name: "Claws", stats: { damage: "STR+1d6" } },
        { kind: "weapon", name: "Bite", stats: { damage: "STR+2d4" } },
      ],
    });
  });

  test("in the long layout", () => {
    const rider = read(LONG);
    expect(dice(rider)).toMatchObject({ deftness: "2d8", knowledge: "1d6", mien: "4d10", spirit: "2d8" });
    expect(levels(rider)).toEqual({
      "shootin:rifle": 3,
      horseRidin: 4,
      scrutinize: 2,
      "areaKnowledge:fordCounty": 2,
      taleTellin: 3,
      faith: 4,
      guts: 2,
    });
    expect(rider).toMatchObject({ name: "Circuit Rider", kind: "hero", numbers: { wind: 16, cash: 40 }, notices: [] });
    expect(rider.items).toEqual([
      { kind: "edge", name: "Brave", stats: { points: 2 } },
      { kind: "hindrance", name: "Stubborn", stats: { points: 2 } },
      { kind: "gear", name: "Winchester '73" },
      { kind: "gear", name: "Bedroll" },
    ]);
  });

  test("with prose, shared concentrations and arcane powers", () => {
    const crane = read(HUCKSTER);
    expect(levels(crane)).toEqual({
      dodge: 2,
      "shootin:pistol": 3,
      "shootin:shotgun": 3,
      sleightOfHand: 4,
      "academia:occult": 3,
      gamblin: 5,
      guts: 2,
      "language:french": 2,
      hexslingin: 4,
    });
    expect(crane).toMatchObject({ name: "Silas Crane", kind: "extra", backgrounds: ["huckster"], harrowed: true });
    expect(crane.numbers).toEqual({ pace: 6, size: 6, wind: 14, dominion: 5, cash: 1250 });
    expect(crane.items).toEqual([
      { kind: "edge", name: "Arcane background", subject: "huckster" },
      { kind: "edge", name: "Level-headed" },
      { kind: "edge", name: "Luck o' the Irish", stats: { points: 3 } },
      { kind: "hindrance", name: "Enemy", subject: "the Agency", stats: { points: 2 } },
      { kind: "hindrance", name: "Greedy" },
      { kind: "hex", name: "Soul blast" },
      { kind: "hex", name: "Shadow walk", stats: { level: 3 } },
      { kind: "harrowedPower", name: "Stitchin'", stats: { level: 2 } },
      { kind: "weapon", name: "Sword cane", stats: { damage: "STR+1d8" } },
      { kind: "gear", name: "Decks of cards", stats: { quantity: 2 } },
    ]);
    expect(said(crane)).toEqual([
      "text | Crane deals faro in the back of the Lucky Mule. Few who cross him sleep well afterwards.",
      "text | Description: Thin, pale, and never without gloves.",
    ]);
  });

  test("needs no name", () => {
    expect(read(COMPACT.replace("Gulch Lurker\n", ""))).toEqual({ ...read(COMPACT), name: "" });
  });
});

const PASTED: Record<string, (text: string) => string> = {
  "curly apostrophes": (text) => text.replaceAll("'", "’"),
  ligatures: (text) => text.replaceAll("fi", "ﬁ").replaceAll("fl", "ﬂ"),
  "non-breaking spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "true minus signs": (text) => text.replace(/[–-](?=\d)/g, "−"),
  "Windows line ends and a byte order mark": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "spaces for line breaks": (text) => text.replaceAll("\n", " "),
  "its line breaks lost": (text) => text.replaceAll("\n", ""),
  "a line break for each space": (text) => text.replace(/ +/g, "\n").replace(/\n+/g, "\n"),
  "double spacing": (text) => text.replaceAll("\n", "\n\n"),
  "hyphenated words": (text) => text.replace(/(Corpo|Nimble|Over|Abil|Stub|bed|brawl|Ter|Scru)/g, "$1-\n"),
  "soft hyphens": (text) => text.replace(/([a-z]{3})([a-z]{3})/g, "$1\u00ad$2"),
  "spaced dice": (text) => text.replace(/(\d)d(\d)/g, "$1 d $2").replace(/[+:]/g, " $& "),
  "upper case": (text) => text.toUpperCase(),
  "lower case": (text) => text.toLowerCase(),
  "wiki markup": (text) => `## ${text.replace(/^( *)([A-Z][a-z]+):/gm, "$1* **$2:**")}`,
  "semicolons and full stops": (text) => text.replaceAll(",", ";").replace(/(\d)\n/g, "$1.\n"),
  "a web page's markup": (text) =>
    text
      .replace(/^(\w+):/gm, "<b>$1:</b>")
      .replace(/['’]/g, "&#39;")
      .replaceAll("\n", "<br>"),
  "a terminal's color codes": (text) => text.replace(/.+/g, "\u001b[32m$&\u001b[0m"),
  "a code fence": (text) => `\`\`\`text\n${text}\`\`\``,
  "a scanner's letters for digits": (text) =>
    text.replaceAll("1d", "ld").replaceAll("d10", "dlO").replaceAll("d12", "dI2"),
  "the g's left on": (text) => text.replaceAll("in'", "ing"),
};

describe.each(Object.entries({ compact: COMPACT, long: LONG }))("the %s layout", (_layout, clean) => {
  const caseless = (text: string) => JSON.parse(JSON.stringify(read(text)).toLowerCase());
  test.each(Object.entries(PASTED))("reads the same with %s", (_change, change) => {
    expect(caseless(change(clean))).toEqual(caseless(clean));
  });

  test.each([14, 23, 31, 40, 57])("reads the same wrapped at %i columns", (width) => {
    const wrapped = clean.replace(/\s+/g, " ").replace(new RegExp(`(.{1,${width}}) `, "g"), "$1\n");
    expect(read(wrapped)).toEqual(read(clean));
  });
});

test("a text file may be UTF-16 or Windows-1252", () => {
  expect(read(decode(Buffer.from(`\ufeff${LONG}`, "utf16le")))).toEqual(read(LONG));
  expect(read(decode(Buffer.from(LONG.replace("–", "\x96"), "latin1")))).toEqual(read(LONG));
});

describe.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a byte-order mark", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16LE", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
])("a file in %s", (_encoding, save) => {
  // Among bare Traits, an ñ and the letter after it look most like one Japanese character.
  test.each(["José", "Señor Muñoz", "Père Noël", "Ned"])("keeps the name %s", (name) => {
    for (const text of [`${name}\n${TRAITS_ONLY}`, COMPACT.replace("Gulch Lurker", name).replaceAll("’", "'")]) {
      expect(decode(save(text))).toBe(text);
    }
  });
});

test("an empty file is refused as empty", () => {
  expect(readActors(decode(new Uint8Array()))).toMatchObject([{ refused: "import.empty" }]);
});

describe("several profiles", () => {
  test.each(["", "\n", "\n\n-----\n"])("read as each does alone, with %j between them", (gap) => {
    const texts = [COMPACT, LONG, HUCKSTER, COMPACT, COMPACT, LONG, LONG];
    expect(results(texts.join(gap))).toEqual(texts.map(read));
  });

  test.each([
    ["Town Drunk", "He drinks, and he talks.\n"],
    ["Mrs. O'Leary, Jr.", ""],
    ["Deputies (4)", ""],
  ])("keep the name %s out of the list above it", (name, prose) => {
    const [first, second] = results(`${TRAITS_ONLY}Hindrances: Loyal, poverty\n${name}\n${prose}${TRAITS_ONLY}`);
    expect([first, second]).toMatchObject([{ items: [{ name: "Loyal" }, { name: "Poverty" }] }, { name }]);
  });

  test("side by side with no gap to part them meet a refusal, since their lines are mixed", () => {
    expect(results(TRAITS_ONLY.replace(/.+/g, "$& $&")).at(-1)).toMatchObject({ refused: "import.traitTwice" });
  });

  test("are told apart without line breaks", () => {
    expect(results(`${COMPACT}${LONG}${COMPACT}`.replaceAll("\n", " "))).toEqual([COMPACT, LONG, COMPACT].map(read));
  });

  test("survive a bad one and a Savage Worlds one among them", () => {
    expect(results([COMPACT.replace("3d8", "3d7"), LONG, SAVAGE, COMPACT].join("\n"))).toMatchObject([
      { refused: "dieType", about: "Gulch Lurker" },
      read(LONG),
      { refused: "import.savageWorlds", about: "Mesa Hound" },
      read(COMPACT),
    ]);
  });
});

describe("a refusal", () => {
  test.each([
    ["Sm:1d6", "S:1d6", "import.traitTwice", 4],
    ["Sp:2d4", "S:2d4", "import.traitTwice", 4],
    ["Q:2d10", "Q:2d7", "dieType", 2],
    ["V:3d8", "V:0d8", "diceCount", 2],
    ["sneak 5d8", "sneak 5d7", "dieType", 3],
  ])("names the spot where %s became %s", (good, spot, refused, line) => {
    expect(results(COMPACT.replace(good, spot))).toMatchObject([{ refused, details: { line, spot } }]);
  });

  test.each([
    [SAVAGE, "savageWorlds"],
    ["Dear Ma, the weather here is fine.", "unknownText"],
    ["He has Strength 3d8, they say.", "unknownText"],
    [" \n", "empty"],
    [undefined, "notText"],
    [{ name: "Doc" }, "notText"],
  ])("says what %j is", (given, refused) => {
    expect(readActors(given)).toMatchObject([{ refused: `import.${refused}` }]);
  });

  test("meets more than 2 MB, even of good profiles", () => {
    expect(results(COMPACT.padEnd(2 * 1024 * 1024 + 1))).toMatchObject([{ refused: "import.tooLarge" }]);
    expect(read(COMPACT.padEnd(2 * 1024 * 1024)).name).toBe("Gulch Lurker");
  });
});

describe("nothing is misread silently", () => {
  test.each([
    ["Pace: 8/24 (flying)", { pace: 8 }, ["partlyRead | Pace: 8/24 (flying) | 8"]],
    ["Terror: 5 (9 by night)", { terror: 5 }, ["partlyRead | Terror: 5 (9 by night) | 5"]],
    ["Size: 7\nSize: 9", { size: 7 }, ["twice | Size: 9 | 7"]],
    ["Size: varies", {}, ["text | Size: varies"]],
    ["Size: 7.5", {}, ["text | Size: 7.5"]],
    ["Grit: 8", { grit: 8 }, []],
    ["Wind: NA Terror: —\nSize: 4", { size: 4 }, ["noValue | wind"]],
    ["Wind: N/A", {}, ["noValue | wind"]],
    ["Damage: Bite (STR+1d7)", {}, ["text | Bite (STR+1d7)"]],
    ["Search the gulch for 3 days.", {}, ["text | Search the gulch for 3 days."]],
    ["Guts 5 or flee.", {}, ["text | Guts 5 or flee."]],
    ["Guts\n87", {}, ["text | Guts", "pageNumbers | 87"]],
    ["Terror: 5\nIt can grow to Size 9.", { terror: 5 }, ["text | It can grow to Size 9."]],
    ["Terror: Hard (9)", { terror: 9 }, []],
    [
      "Size: 8\nBy day: D:1d4, N:1d4, S:1d4, Q:1d4, V:1d4",
      { size: 8 },
      ["text | By day: D:1d4, N:1d4, S:1d4, Q:1d4, V:1d4"],
    ],
    ["Bestiary 87", {}, ["text | Bestiary 87"]],
  ])("%j", (line, numbers, notices) => {
    const profile = read(TRAITS_ONLY + line);
    expect([profile.numbers, said(profile), profile.items, profile.aptitudes]).toEqual([numbers, notices, [], {}]);
    expect(dice(profile).strength).toBe("2d6");
  });

  test("a Trait that is missing, garbled or NA is pointed out", () => {
    expect(said(read(TRAITS_ONLY.replace("K:1d4", "K:NA").replace("Q:2d10", "Q:2x10")))).toEqual([
      "traitNone | knowledge",
      "text | Q:2x10",
      "traitMissing | quickness",
    ]);
  });

  test("so are a pool in the wrong die and an Aptitude that is not in the rulebook", () => {
    const profile = read(`${TRAITS_ONLY}Search 3d6, mesmerism 2d8`);
    expect(levels(profile)).toEqual({ search: 3, mesmerism: 2 });
    expect(said(profile)).toEqual(["otherDie | Search 3d6 | cognition | 3d10", "customAptitude | mesmerism | mien"]);
  });
});

describe("shapes from books and wikis", () => {
  test("a list of Aptitudes with concentrations in brackets", () => {
    const text = "Aptitudes: Animal Wrangling (Mules) 4, Fighting\n(Whip) 2, Shooting: pistol 3, rifle 1 and Guts (2).";
    expect(levels(read(TRAITS_ONLY + text))).toEqual({
      "animalWranglin:mules": 4,
      "fightin:whip": 2,
      "shootin:pistol": 3,
      "shootin:rifle": 1,
      guts: 2,
    });
  });

  test("attacks and light armor among other abilities", () => {
    const abilities =
      "Special Abilities:\n• Armor: –4\n• Fearless.\n• Tail Sting: STR + d8\n• Undead: Focus is the head.";
    const profile = read(`Profile: Dust Scorpion\n${TRAITS_ONLY}${abilities}`);
    expect(profile).toMatchObject({ name: "Dust Scorpion", kind: "creature", armor: [{ level: -4 }] });
    expect(profile.items).toMatchObject([
      { name: "Tail Sting", stats: { damage: "STR+1d8" } },
      { name: "Fearless" },
      { name: "Undead" },
    ]);
    expect(said(profile)).toEqual([]);
  });

  test("Edges and Hindrances one to a line, with explanations", () => {
    const perks = `Edges:\nKeen\nNerves o' steel 1\nHindrances:\nEnemy –2: The railroad wants him, dead or alive.\nLoyal –3`;
    expect(read(TRAITS_ONLY + perks).items).toMatchObject([
      { name: "Keen" },
      { name: "Nerves o' steel" },
      { name: "Enemy", stats: { points: 2 }, prose: [{ text: "The railroad wants him, dead or alive" }] },
      { name: "Loyal" },
    ]);
  });

  test("a sheet with a name field, and lists under bare headings", () => {
    const lists = "Equipment\nColt Army .44\n50 rounds\nDynamite x3\n\nBackground\nBorn in Ohio, and left.";
    const profile = read(`Name: Jed Cole\nOccupation: Drover\nAge: 34\n${TRAITS_ONLY}${lists}`);
    expect(profile).toMatchObject({ name: "Jed Cole", occupation: "Drover", numbers: { age: 34 } });
    expect(profile.items).toMatchObject([
      { name: "Colt Army .44" },
      { name: "Rounds", stats: { quantity: 50 } },
      { name: "Dynamite", stats: { quantity: 3 } },
    ]);
    expect(said(profile)).toEqual(["text | Background Born in Ohio, and left."]);
  });

  test("an attack's own dice are not its damage, and an Aptitude without a level takes nobody else's", () => {
    const profile = read(`${TRAITS_ONLY}Sneak –, guts 2d4\nAttack: Pistol 2d6/3d6`);
    expect([levels(profile), profile.items[0]?.stats]).toEqual([{ guts: 2, "shootin:pistol": 2 }, { damage: "3d6" }]);
    expect(said(profile)).toEqual(["Guess.pool | Pistol | 2d6", "text | Sneak -"]);
  });

  test("Traits in a table, unless a cell is missing", () => {
    const table = "| D | N | S | Q | V |\n|---|---|---|---|---|\n| 2d6 | 3d8 | 2d6 | 2d10 | 3d8 |\n";
    const mental = "C\tK\tM\tSm\tSp\n2d10\t1d4\t1d8\t1d6\t2d4\n";
    expect(read(table + mental)).toEqual(read(TRAITS_ONLY));
    expect(Object.keys(read(table + mental.replace("1d8\t", "")).traits)).toHaveLength(5);
  });

  test("one profile in two columns, copied straight across", () => {
    const columns = `Gulch Lurker
Corporeal: D:2d6, N:3d8, S:2d12+2, Q:2d10, V:3d8    Pace: 8
Climbin' 4d8, fightin': brawlin' 3d8,               Size: 7
sneak 5d8                                           Wind: 12
Mental: C:2d10, K:1d4, M:1d8, Sm:1d6, Sp:2d4        Special Abilities:
Overawe 3d8, trackin' 4d10                          Armor: 1
Terror: 9                                           Damage: Claws (STR+1d6), bite (STR+2d4)`;
    expect(read(columns)).toEqual(read(COMPACT));
  });

  test.each([
    ["Bite: STR. A wound festers.", "STR"],
    ["Bite: The jaws do STR+1d6 and hold on.", "STR+1d6"],
    ["Bite: It snaps for 2d8 damage.", "2d8"],
  ])("an attack in a sentence: %s", (ability, damage) => {
    const { items, notices } = read(`${TRAITS_ONLY}Special Abilities:\n${ability}`);
    expect([items, notices]).toMatchObject([[{ name: "Bite", stats: { damage } }], [{ say: "partlyRead" }]]);
  });

  test("gear with counts in words, and figures in brackets", () => {
    const gear = `Gear: Two knives, a pair of derringers, a pair of boots, six gun, arrows (20),
      buffalo gun (Shots: 1, RoF 1, Range 20, Damage 4d10), hide vest (Armor -2)`;
    expect(read(TRAITS_ONLY + gear).items).toEqual([
      { kind: "gear", name: "Knives", stats: { quantity: 2 } },
      { kind: "gear", name: "Derringers", stats: { quantity: 2 } },
      { kind: "gear", name: "Pair of boots" },
      { kind: "gear", name: "Six gun" },
      { kind: "gear", name: "Arrows", stats: { quantity: 20 } },
      {
        kind: "weapon",
        name: "Buffalo gun",
        stats: { shots: { value: 1, max: 1 }, rateOfFire: 1, rangeIncrement: 20, damage: "4d10" },
      },
      { kind: "armor", name: "Hide vest", stats: { armor: 0, lightArmor: 2 } },
    ]);
  });

  test("page numbers in the middle of lists", () => {
    const paged = HUCKSTER.replace("pistol, ", "pistol,\n87\n").replace(
      "(STR+1d8), 2",
      "(STR+1d8),\n\nMarshal: 88\n\n2",
    );
    const [crane, lurker] = results(paged + COMPACT.replace("Wind: 12", "Wind:\n12\n89"));
    const listed = (text: string) => ({ say: "pageNumbers", details: { text } });
    expect(crane).toEqual({ ...read(HUCKSTER), notices: [...read(HUCKSTER).notices, listed("87, Marshal: 88")] });
    expect(lurker).toEqual({ ...read(COMPACT), notices: [listed("89")] });
  });

  test("abilities that have lost their line breaks", () => {
    const profile = read(`${TRAITS_ONLY}Special Abilities: Bite: STR Night Vision: Sees well. Armor 2: Thick hide.`);
    expect(profile).toMatchObject({
      items: [{ name: "Bite", stats: { damage: "STR" } }, { name: "Night Vision" }],
      armor: [{ level: 2 }],
    });
  });

  test("brawlin' and ridin' by their short names", () => {
    expect(levels(read(`${TRAITS_ONLY}Brawlin' 3d8, riding 2d8`))).toEqual({ "fightin:brawlin": 3, horseRidin: 2 });
  });

  test("prose after the gear is not gear", () => {
    const profile = read(
      `${TRAITS_ONLY}Gear: A .45 cal. pistol and a rope, 12 gauge shells.\nHe is tall, dark and mean.`,
    );
    expect(profile.items.map(({ name }) => name)).toEqual([".45 cal. pistol", "Rope", "12 gauge shells"]);
    expect(said(profile)).toEqual(["text | He is tall, dark and mean."]);
  });
});
