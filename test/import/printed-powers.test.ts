import { describe, expect, test } from "vitest";
import { happeningsFrom } from "../../src/rules/deadlands/core/happening.ts";
import { HANDS } from "../../src/rules/deadlands/core/poker-hands.ts";
import { PLAINLY, resolved } from "../../src/rules/deadlands/happenings/amounts.ts";
import { fixture, planned, read, results, said, TRAITS_ONLY } from "./reading.ts";

const POWERS = fixture("powers");
const EMBER = POWERS.split("\n\n")[0];

const made = (text: string) => planned(read(text)).data.items;

/** What a power does in play with a hand, or at other measures. */
function does({ system }, measures: string | object): string[] {
  const given = typeof measures === "string" ? { hand: HANDS.indexOf(measures) } : measures;
  const { consequences } = resolved(happeningsFrom(system.happenings)[0], { ...PLAINLY, ...given });
  return consequences.map(({ effect, what, amount }) => [effect, what, amount].filter(Boolean).join(" "));
}

describe("powers with no profile", () => {
  test("may have dashes for colons, and short names for their figures", () => {
    const plan = planned(
      read(
        "Elk Hide (Shaman Favor)\nAppeasement – 3\nSpd – 2\nDur – 4 rounds\nRng – 5 yards\nGives Armor 1 to the target.",
      ),
    );
    expect(said(plan)).toEqual([]);
    expect(plan.data.items).toMatchObject([
      { name: "Elk Hide", type: "favor", system: { speed: "2", duration: "4 rounds", range: "5 yards" } },
    ]);
  });

  test("say so when a table of several columns leaves their damage unrolled", () => {
    const text = "Flare\nTrait: Spirit\nHand: Pair\nHand | Damage | Radius\nPair | 2d6 | 2\nFlush | 4d6 | 5";
    expect(said(read(text))).toEqual(["Guess.result | Flare"]);
  });

  test("are items of their own kinds, with their figures, and nothing is listed", () => {
    const plan = planned(read(POWERS));
    expect([read(POWERS).source, said(plan)]).toEqual(["powers", []]);
    expect(plan.data.items).toMatchObject([
      {
        name: "Ember Toss",
        type: "hex",
        system: { trait: "spirit", hand: "pair", speed: "1", duration: "Instant", range: "20 yards/hex level" },
      },
      {
        name: "Tin Shirt",
        type: "hex",
        system: { hand: "jacks", happenings: [{ whom: "self", lasts: "either", upkeep: "1" }] },
      },
      { name: "Balm", type: "miracle", system: { tn: 7, speed: "1 minute" } },
      { name: "Wolf's Legs", type: "favor", system: { cost: 2, happenings: [{ lasts: "minutes", per: "perPoint" }] } },
    ]);
  });

  test("do what their tables and their words say", () => {
    const [ember, shirt, balm, legs] = made(POWERS);
    expect(["pair", "twoPairs", "flush", "royalFlush"].map((hand) => does(ember, hand))).toEqual([
      ["wind 1d6"],
      ["damage 2d6"],
      ["damage 3d8"],
      ["damage 6d10"],
    ]);
    expect(ember.system.happenings[0].consequences[1].pierces).toBe(true);
    expect([does(shirt, "flush"), does(shirt, "fullHouse"), does(balm, { raises: 1 }), does(legs, {})]).toEqual([
      ["modifier armor 1"],
      ["modifier armor 3"],
      ["heal 2"],
      ["modifier pace 4"],
    ]);
  });

  test.each<[string, (text: string) => string]>([
    ["no line breaks", (text) => text.replaceAll("\n", " ")],
    ["figures on one line", (text) => text.replace(/\n(?=Hand:|Speed|Duration|Range)/g, "; ")],
    ["no colons", (text) => text.replaceAll(":", "")],
    [
      "a wiki's tables",
      (text) => text.replace(/^(\w+): (.*)/gm, "| **$1** | $2 |").replace(/^(.*) (\dd\d+.*)/gm, "| $1 | $2 |"),
    ],
    ["a cell to a line", (text) => text.replace(/ (?=\dd\d|Damage)/g, "\n")],
    ["the description first", (text) => text.replace(/\n(Trait.*level)\n(The.*armor\.)/s, "\n$2\n$1")],
    [
      "one column and then the other",
      (text) =>
        text.replace(
          /Hand Damage.*/s,
          "Hand\nPair\nJacks\nThree of a Kind\nStraight Flush\nDamage\n1d6 Wind\n2d6\n3d8\n6d10",
        ),
    ],
  ])("read the same with %s", (_layout, change) => {
    expect(read(change(EMBER))).toEqual(read(EMBER));
  });

  test("a table by level or by raises, and one of words", () => {
    const [wither, smite, step] = made(`Black Magic:
Wither
TN: 7, Speed: 2, Duration: 1d6 rounds, Range: Sight
The victim may make an opposed Vigor roll to resist. He suffers a penalty to all rolls.
Level Penalty
1 -1
3 -4
Miracle: Smite Down
TN 9
Speed 1
Range 5 yards
Success: 2d6 damage
2 raises: 4d8 damage
Far Step
Trait: Smarts
Hand: Pair
Hand Distance
Pair 5 yards
Flush 20 yards`);
    expect(wither).toMatchObject({
      type: "blackMagic",
      system: { happenings: [{ unless: "opposed", roll: "vigor", lasts: "rounds", count: "1d6" }] },
    });
    expect([
      does(wither, { level: 2 }),
      does(wither, { level: 3 }),
      does(smite, { raises: 1 }),
      does(smite, { raises: 2 }),
      does(step, "flush"),
    ]).toEqual([["modifier all -1"], ["modifier all -4"], ["damage 2d6"], ["damage 4d8"], ["text Distance: 20 yards"]]);
  });

  test("what befalls the caster is listed, and does not befall the target", () => {
    const plan = planned(
      read("Boon\nTN: 5\nSpeed: 1\nDuration: 3 rounds\nThe target gains +2 to guts. The blessed loses 1d6 Wind."),
    );
    expect([does(plan.data.items[0], {}), said(plan)]).toEqual([
      ["modifier guts 2"],
      ["powerPartly | Boon | The blessed loses 1d6 Wind."],
    ]);
  });

  test.each([
    [`${EMBER}\nDead Man's Hand Death`, "powerPartly | Ember Toss | Dead Man's Hand: Death"],
    [EMBER.replace("It ignores armor.", "It burns for 3 days."), "powerPartly | Ember Toss | It burns for 3 days."],
    [EMBER.replace("It ignores armor.", "It has Strength 3d8."), "powerPartly | Ember Toss | It has Strength 3d8."],
    [EMBER.replace("Hand: Pair\n", ""), "Guess.hand | Ember Toss"],
    [EMBER.replace("Damage", "Effect"), "Guess.result | Ember Toss"],
    ["Hush\nTN: Opposed (Mien)\nSpeed: 1\nRange: Touch", "Guess.opposed | Hush | Opposed (Mien) | mien | 5"],
    ["Hide\nTN: 5\nSpeed: 1\nDuration: Until dawn\nThe target gains Armor 2.", "Guess.duration | Hide"],
  ])("list what they leave or guess: %#", (text, notice) => {
    expect(said(planned(read(text)))).toEqual([notice]);
  });
});

describe("powers inside a profile", () => {
  test("are the same items, and one that is named in a list first comes once", () => {
    const [first, second] = results(
      `Slim\n${TRAITS_ONLY}Hexes: Ember Toss, Tin Shirt\nGear: Cards\n\n${POWERS}Fearless.\nNell Ames\n${TRAITS_ONLY}`,
    );
    const { items } = planned(first).data;
    expect(items.filter(({ type }) => ["hex", "miracle", "favor"].includes(type))).toEqual(made(POWERS));
    expect([items.map(({ name }) => name), said(first), second.name]).toEqual([
      expect.arrayContaining(["Cards", "Fearless", "Arcane Background: Huckster"]),
      [],
      "Nell Ames",
    ]);
  });

  test("work from what is in their brackets", () => {
    const [hex, miracle] = made(
      `${TRAITS_ONLY}Hexes: Zap (Mien, Ace; Ace 1d6 Wind, Flush 4d6 damage)\nMiracles: Rebuke (TN 9, Speed 1, target takes 2d8 damage)`,
    );
    expect([hex.system.trait, does(hex, "pair"), does(hex, "flush"), does(miracle, {})]).toEqual([
      "mien",
      ["wind 1d6"],
      ["damage 4d6"],
      ["damage 2d8"],
    ]);
  });

  test("an ability's TN and duration do not make it a power", () => {
    expect(
      made(`${TRAITS_ONLY}Special Abilities:\nVenom: Anyone bitten is stunned. TN: 7. Duration: 1 hour.`),
    ).toMatchObject([{ type: "ability" }]);
  });
});
