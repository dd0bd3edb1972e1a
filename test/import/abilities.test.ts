import { describe, expect, test } from "vitest";
import type { Imported } from "../../src/import/profile.ts";
import { type Consequence, type Happening, happeningsFrom } from "../../src/rules/deadlands/core/happening.ts";
import { chorss } from "./exports.ts";
import { fixture, planned, read, said, TRAITS_ONLY } from "./reading.ts";

const OPENING = `Ditch Horror\n${TRAITS_ONLY}Terror: 7\nSpecial Abilities:\nDamage: Claws (STR+1d6), bite (STR)\n`;

function brief({ effect, amount, what, tags, repeats }: Consequence): string {
  return [effect, what, amount, tags.toSorted().join("/"), repeats && "repeats"].filter(Boolean).join(" ");
}

function briefly(happening: Happening): string {
  const { when, weapon, raises, whom, yards, only, unless, roll, tn, lasts, count, escapeTn } = happening;
  const parts = [
    when !== "always" && `${when} ${weapon}`.trim(),
    raises !== "0" && `${raises} raises`,
    whom === "near" && `${only} in ${yards}`,
    unless !== "nothing" && `${roll} ${unless === "roll" ? tn : unless}`,
    ...happening.consequences.map(brief),
    lasts === "escape" && `until ${happening.escape} ${escapeTn || "opposed"}`,
    lasts.endsWith("s") && `${count} ${lasts}`,
    lasts === "encounter" && lasts,
  ];
  return parts.filter(Boolean).join(", ");
}

/** Each ability's name, with what it does in shorthand. */
function abilities(profile: Imported): [string, string][] {
  const items = planned(profile).data.items.filter(({ type }) => type === "ability");
  return items.map(({ name, system }) => {
    const modifiers = Object.values(system.modifiers ?? {}).map(({ target, value }) => `${target} ${value}`);
    return [name, [...happeningsFrom(system.happenings).map(briefly), ...modifiers].join("; ")];
  });
}

function outcome(text: string): [string[], string[]] {
  const profile = read(OPENING + text);
  return [abilities(profile).map(([, does]) => does), profile.notices.map(({ say }) => say)];
}

describe("an ability that is wholly understood is not listed", () => {
  test.each([
    ["Undead: Focus—Guts.", "undead guts"],
    ["Undead: Focus: heart", "undead guts"],
    ["Undead (focus: noggin).", "undead head"],
    ["Undead (Head)", "undead head"],
    ["Undead. The horror's focus is in its head.", "undead head"],
    ["Undead - only a maiming wound to the head can destroy it.", "undead head"],
    ["Undead: Its heart is the focus. Cannot be stunned or Winded.", "undead guts, unstunned, unwinded"],
    ["Undead: It has no focus.", "undead elsewhere"],
    ["Fearless.", "fearless"],
    ["FEARLESS: Never makes guts checks and cannot be overawed.", "fearless"],
    ["Fearless: It never has to make a guts check.", "fearless"],
    ["Immune to fear.", "fearless"],
    ["Cannot be stunned or Winded.", "unstunned, unwinded"],
    ["Hardy: It never suffers Wind.", "unwinded"],
    ["Immunity: Wind and stun.", "unstunned, unwinded"],
    ["Immunity: All.", "immunity none all"],
    ["Immunity (Fire)", "immunity none fire"],
    ["Immunity—Normal weapons.", "immunity none mundane"],
    ["Immune to non-magical attacks.", "immunity none mundane"],
    ["Immune to fire, cold and acid.", "immunity none acid/cold/fire"],
    ["Fire Immunity: Flames do it no harm.", "immunity none fire"],
    ["Immunity (Bullets): Half damage.", "immunity half bullet"],
    ["Immunity: Firearms inflict only half damage.", "immunity half bullet"],
    ["Resistance: Takes ½ damage from edged weapons.", "immunity half blade"],
    ["Invulnerability: Can only be harmed by silver or magic.", "immunity none all, weakness full holy/magic/silver"],
    ["Invulnerable: Only blessed weapons can hurt it.", "immunity none all, weakness full holy"],
    ["Immunity: All damage except fire.", "immunity none all, weakness full fire"],
    ["Immunity: All but magic.", "immunity none all, weakness full holy/magic"],
    ["Immunity: Immune to normal weapons, except silver.", "immunity none mundane, weakness full silver"],
    [
      "Immunity: Takes no damage from normal attacks. Fire harms it normally.",
      "immunity none mundane, weakness full fire",
    ],
    ["Immunity: Immune to fire and bullets do half damage.", "immunity none fire, immunity half bullet"],
    ["Immunity: All. Silver weapons harm it normally.", "immunity none all, weakness full silver"],
    ["Regeneration: A wound an hour, unless the damage was caused by fire.", "hour, regenerate 1 fire"],
    ["Poison (TN 9): Anyone wounded takes 3d6 damage on a failed Vigor roll.", "wound, vigor 9, damage 3d6"],
    ["Grab: Anyone hit is held until he wins an opposed Strength roll.", "hit, hold, until strength opposed"],
    ["Weakness (Fire): Takes double damage.", "weakness double fire"],
    ["Weakness: Fire (double damage).", "weakness double fire"],
    ["Weakness: Silver. It takes double damage from silver weapons.", "weakness double silver"],
    ["Vulnerability: Suffers twice the normal damage from cold iron.", "weakness double cold iron"],
    ["Vulnerable to Fire: Double damage.", "weakness double fire"],
    ["Regeneration: Heals two wound levels per hour.", "hour, regenerate 2"],
    ["Regeneration: 1 wound/round.", "round, regenerate 1"],
    [
      "Regeneration: Each day it heals a wound. Wounds caused by fire or acid do not regenerate.",
      "day, regenerate 1 acid/fire",
    ],
    ["Regenerates one wound level every round.", "round, regenerate 1"],
    ["Fast Healing: Regains 1d6 Wind a round.", "round, restore 1d6"],
    ["Poison: Anyone bitten must make a Hard (9) Vigor roll or take 3d6 damage.", "hit Bite, vigor 9, damage 3d6"],
    [
      "Venom: On a wound from the bite, Vigor TN 7 or be paralyzed for 1d6 hours.",
      "wound Bite, vigor 7, condition paralyzed, 1d6 hours",
    ],
    [
      "Venom (Onerous): Anyone wounded by the fangs rolls Vigor. Failure: 1d6 Wind each round for 5 rounds.",
      "wound Bite, vigor 7, wind 1d6 repeats, 5 rounds",
    ],
    [
      "Poison: A victim who takes a wound must make an Incredible Vigor check or die in 2d6 minutes.",
      "wound, vigor 11, condition dying, 2d6 minutes",
    ],
    [
      "Poison: Anyone hit by a claw loses 2d4 Wind unless he makes a Fair (5) Vigor roll.",
      "hit Claws, vigor 5, wind 2d4",
    ],
    [
      "Poison: Anyone hit by the bite loses 1d4 Wind and must roll Vigor (7) or be stunned.",
      "hit Bite, wind 1d4; hit Bite, vigor 7, condition stunned",
    ],
    [
      "Disease: Anyone wounded by its claws or bite makes a Vigor roll against 5 or suffers -2 to all rolls for 3 days.",
      "wound Claws, vigor 5, modifier all -2, 3 days; wound Bite, vigor 5, modifier all -2, 3 days",
    ],
    [
      "Venomous Bite: If it draws blood, make a Hard Vigor roll or suffer 2d6 damage.",
      "wound Bite, vigor 9, damage 2d6",
    ],
    [
      "Constrict: On a hit with two raises it squeezes for 2d6 damage per round. An opposed Strength roll breaks free.",
      "hit, 2 raises, hold, damage 2d6 repeats, until strength opposed",
    ],
    ["Entangle: Anyone hit is held until he makes a Hard (9) Nimbleness roll.", "hit, hold, until nimbleness 9"],
    [
      "Stench: Everyone within 10 yards must make a Fair (5) Vigor roll each round or lose 1d6 Wind.",
      "round, anyone in 10, vigor 5, wind 1d6",
    ],
    [
      "Aura of Cold: Every round, all living things within 15 feet take 2d6 cold damage.",
      "round, living in 5, damage 2d6 cold",
    ],
    [
      "Swarm: Does 1d6 damage each round to everyone within 2 yards. Only area attacks can harm it.",
      "immunity none all, weakness full area; round, anyone in 2, damage 1d6",
    ],
    ["Flight: Pace 24.", "flight 24"],
    ["Flying: Pace: 24", "flight 24"],
    ["Flying (Pace 18)", "flight 18"],
    ["Flight - Pace 12", "flight 12"],
    ["Flight: It flies at a\nPace of 30.", "flight 30"],
    ["Flight: It flies at\nPace 30.", "flight 30"],
    ["Flying Pace: 20", "flight 20"],
    ["Burrowing: 6", "burrowing 6"],
    ["Burrowing: Moves through the earth at Pace 8.", "burrowing 8"],
    ["Coup: A Harrowed gains +1 to sneak and horse ridin' rolls.", "sneak 1; horseRidin 1"],
    ["Coup: The deader gets +2 to fightin': brawlin'.", "fightin:brawlin 2"],
    ["Coup: The Harrowed becomes immune to fire and gains Armor 1.", "immunity none fire; armor 1"],
  ])("%j", (text, does) => {
    expect(outcome(text)).toEqual([[does], []]);
  });
});

describe("an ability that is guessed at, partly read or not read is listed", () => {
  test.each([
    ["Undead.", "undead head", "Guess.focus"],
    ["Undead: Focus - a brass locket.", "undead elsewhere", "abilityPartly Guess.focus"],
    ["Undead: Focus head. It rises again at dusk.", "undead head", "abilityPartly"],
    ["Immunity: Immune to bullets at night.", "immunity none bullet", "abilityPartly"],
    ["Immunity: Poison and fire.", "immunity none fire/poison", "Guess.harm"],
    ["Immunity: It is not immune to fire.", "", "abilityUnknown"],
    ["Immunity: Immune to non-magical fire.", "", "abilityUnknown"],
    [
      "Immunity: Half damage from bullets. Immune to blades, except silver.",
      "immunity none blade, immunity half bullet, weakness full silver",
      "wideException",
    ],
    ["Weakness (Silver)", "weakness full silver", "idleWeakness"],
    ["Weakness: Salt does 2d6 damage.", "", "abilityUnknown"],
    ["Weakness: Fire does more damage: 2d6.", "", "abilityUnknown"],
    ["Weakness: Church bells.", "", "abilityUnknown"],
    ["Regeneration: Heals a wound every ten minutes.", "hour, regenerate 6", "Guess.interval"],
    ["Regeneration: Heals fast.", "", "abilityUnknown"],
    ["Venom: 2d6 Wind a round.", "wound, wind 2d6 repeats, encounter", "Guess.trigger Guess.duration"],
    [
      "Poison: Anyone stung makes a Hard (9) Vigor roll or takes 2d6 damage.",
      "hit, vigor 9, damage 2d6",
      "Guess.attack",
    ],
    [
      "Poison: Anyone bitten makes a Hard (7) Vigor roll or takes 2d6 damage.",
      "hit Bite, vigor 7, damage 2d6",
      "Guess.roll",
    ],
    ["Poison: Anyone bitten makes a Vigor roll or takes 2d6 damage.", "hit Bite, vigor 5, damage 2d6", "Guess.roll"],
    ["Poison: Anyone bitten makes a Hard (9) Vigor roll or dies.", "hit Bite, vigor 9, text Dies.", "Guess.result"],
    [
      "Poison: Anyone bitten rolls Vigor (9) or is stunned. He loses 1d6 Wind.",
      "hit Bite, vigor 9, condition stunned, wind 1d6",
      "Guess.roll",
    ],
    ["Infection: Anyone killed by it rises in 1d4 days.", "", "abilityUnknown"],
    ["Grab: With a raise, it holds the victim.", "hit, 1 raises, hold, until strength opposed", "Guess.escape"],
    ["Grab: Steals hats.", "", "abilityUnknown"],
    [
      "Stench: Anyone within 3 yards rolls Vigor (5) or loses 1d4 Wind.",
      "round, anyone in 3, vigor 5, wind 1d4",
      "Guess.interval",
    ],
    ["Swarm.", "immunity none all, weakness full area", "Guess.swarm"],
    ["Regeneration: Heals a wound each round in a ditch.", "round, regenerate 1", "abilityPartly"],
    [
      "Poison: Anyone bitten rolls Vigor (9) or takes 3d6 damage, 1d6 damage if successful.",
      "hit Bite, vigor 9, damage 3d6, damage 1d6",
      "abilityPartly Guess.result",
    ],
    ["Immunity: Fire, Poison, Disease.", "immunity none disease/fire/poison", "Guess.harm"],
    ["Flight.", "", "abilityUnknown"],
    ["Burrowing: Pace 6. It bursts out under its prey.", "burrowing 6", "abilityPartly"],
    ["Mist Form: Immune to normal weapons.", "immunity none mundane", "Guess.always"],
    ["Curse: Its victims take double damage from fire.", "", "abilityUnknown"],
    ["Coup: The Harrowed can see in the dark.", "", "abilityUnknown"],
    ["Rage: Strength 3d12 at night.", "", "abilityUnknown"],
    ["Tail: An opposed Strength roll.", "", "abilityUnknown"],
    ["Sting: Stuns for 1d6 rounds.", "", "abilityUnknown"],
  ])("%j", (text, does, notices) => {
    expect(outcome(text)).toEqual([[does], notices.split(" ")]);
  });

  test("with the words at fault, and all its text is its description", () => {
    const profile = read(`${OPENING}Mimicry: Copies any voice.\nUndead: Focus head. It hates dogs.`);
    expect(said(profile)).toEqual([
      "abilityUnknown | Mimicry: Copies any voice.",
      "abilityPartly | Undead | It hates dogs.",
    ]);
    expect(planned(profile).data.items.slice(2)).toMatchObject([
      { name: "Mimicry", type: "ability", system: { description: "Copies any voice." } },
      { name: "Undead", type: "ability", system: { description: "Focus head. It hates dogs." } },
    ]);
  });
});

describe("abilities are told apart", () => {
  const LINES = [
    "Fearless.",
    "Immunity: Takes half damage from bullets.",
    "Night Vision: Sees in the dark.",
    "Weakness (Fire): Takes double damage.",
    "Coup: The Harrowed gains +1 to Vigor.",
    "Undead: Focus - head.",
    "Flight: Pace 12.",
  ];
  const text = LINES.join("\n");

  test.each([
    ["one to a line", OPENING + text],
    ["with bullets", OPENING + LINES.map((line) => `• ${line}`).join("\r\n")],
    ["with gaps and bold names", OPENING + LINES.map((line) => line.replace(/^[^:.]+/, "**$&**")).join("\n\n")],
    ["with dashes for colons", OPENING + text.replaceAll(": ", " – ")],
    ["run together", OPENING + LINES.join(" ")],
    ["wrapped", OPENING + LINES.join(" ").replace(/(.{20,}?) /g, "$1\n")],
    ["with no heading", `${TRAITS_ONLY}Terror: 7\n${text}`],
    ["after the gear", `${TRAITS_ONLY}Terror: 7\nFearless.\nGear: rope\n${LINES.slice(1).join("\n")}`],
    ["straight after the Aptitudes", `${TRAITS_ONLY}Overawe 2d8\n${text}`],
  ])("%s", (_layout, given) => {
    const profile = read(given);
    expect(abilities(profile)).toEqual([
      ["Fearless", "fearless"],
      ["Immunity", "immunity half bullet"],
      ["Night Vision", ""],
      ["Weakness (Fire)", "weakness double fire"],
      ["Coup", "vigor 1"],
      ["Undead", "undead head"],
      ["Flight", "flight 12"],
    ]);
    expect([profile.numbers.pace, said(profile)]).toEqual([undefined, [expect.stringContaining("Night Vision")]]);
  });

  test.each<[string, (text: string) => string]>([
    ["curly quotes and long dashes", (given) => given.replaceAll("'", "’").replaceAll(" - ", " — ")],
    ["Windows line ends", (given) => given.replaceAll("\n", "\r\n")],
    ["spaces for line breaks", (given) => given.replaceAll("\n", " ")],
    ["upper case", (given) => given.toUpperCase()],
    ["lower case", (given) => given.toLowerCase()],
    ...[18, 25, 33, 47].map((width): [string, (text: string) => string] => [
      `lines of about ${width}`,
      (given) => given.replace(new RegExp(`(.{${width},}?) `, "g"), "$1\n"),
    ]),
  ])("a whole profile reads the same with %s", (_form, change) => {
    const [plain, changed] = [read(fixture("abilities")), read(change(fixture("abilities")))];
    const folded = (profile: Imported) => abilities(profile).map((each) => each.join(": ").toLowerCase());
    expect([folded(changed), changed.notices]).toEqual([folded(plain), []]);
  });

  test("an attack that is printed later is still found, and attacks and armor stay what they are", () => {
    const profile = read(
      `${TRAITS_ONLY}Special Abilities:\nPoison: Anyone stung loses 1d6 Wind.\nArmor: 2\nStinger: STR+1d4\nConstrict: STR+1d8`,
    );
    expect(abilities(profile)).toEqual([["Poison", "hit Stinger, wind 1d6"]]);
    expect(profile).toMatchObject({ armor: [{ level: 2 }], items: [{ name: "Stinger" }, { name: "Constrict" }, {}] });
  });

  test("a Weakness with no doubling is whole where there is an Immunity for it to get past", () => {
    expect(outcome("Immunity: All.\nWeakness: Silver.")).toEqual([["immunity none all", "weakness full silver"], []]);
  });

  test.each([
    ["Immunity: Immune to normal weapons, except silver.\nResistance: Half damage from fire.", ["wideException"]],
    ["Immunity: Bullets and blades.\nWeakness: Silver.", []],
    ["Weakness: Silver.\nCoup: The Harrowed becomes immune to fire.", ["idleWeakness"]],
  ])("a Weakness is held against the creature's other abilities: %j", (given, notices) => {
    expect(outcome(given)[1]).toEqual(notices);
  });

  test.each([
    ["Size: 7\nHindrances:\nStubborn (-2)\n\n\nPearl Dunaway\n\nSize 5", []],
    ["Keen Nose\nArmor: 2", ["Keen Nose"]],
    ["Fearless.\n\nKeen Nose\n\nSize: 5", ["Fearless", "Keen Nose"]],
    ["Fearless Armor: 2", ["Fearless"]],
  ])("from words that belong to what follows: %j", (given, names) => {
    const profile = read(`${TRAITS_ONLY}Special Abilities:\n${given}`);
    expect(abilities(profile).map(([name]) => name)).toEqual(names);
    if (names.length === 0) expect(said(profile)).toContainEqual(expect.stringMatching(/^text \| Pearl/));
  });

  test("a Coup's bonus is not taken off the creature's own printed Pace", () => {
    const { system } = planned(read(fixture("abilities").replace("Size: 6", "Pace: 12"))).data;
    expect(system.pace).toEqual({});
  });

  test("a compendium entry of the same name does not stand in for the pasted words", () => {
    const stock = [{ name: "Mimicry", type: "ability", system: { roll: "mien" } }];
    expect(planned(read(`${OPENING}Mimicry: Copies voices.`), stock).data.items[2]?.system.roll).toBeUndefined();
  });

  test("in the notes of another system's monster, but not of its heroes", () => {
    const biography =
      "<p>Old: and mean.</p><h3>Special Abilities</h3><ul><li>Armor: 1</li><li><b>Immunity:</b> Fire &amp; cold.</li></ul><p>Description: Tall.</p>";
    expect(abilities(read(chorss({ biography }, { type: "npc" })))).toEqual([["Immunity", "immunity none cold/fire"]]);
    expect(abilities(read(chorss({ biography })))).toEqual([]);
  });
});
