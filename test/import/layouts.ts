import fc from "fast-check";

// Generates pastes: made-up profiles, in the layouts that people write them in and that PDF readers give.

const TRAIT_ROWS = [
  ["Deftness", "Nimbleness", "Strength", "Quickness", "Vigor"],
  ["Cognition", "Knowledge", "Mien", "Smarts", "Spirit"],
];
const SHORT = ["D", "N", "S", "Q", "V", "C", "K", "M", "Sm", "Sp"];

/** An Aptitude's key, the place of its Trait, its name and its concentration. */
const APTITUDES = [
  ["shootin:rifle", 0, "Shootin'", "rifle"],
  ["filchin", 0, "Filching", ""],
  ["fightin:knife", 1, "Fighting", "Knife"],
  ["horseRidin", 1, "Horse ridin'", ""],
  ["scrutinize", 5, "Scrutinise", ""],
  ["language:welsh", 6, "Language", "Welsh"],
  ["areaKnowledge:dodgeCity", 6, "Area knowledge", "Dodge City"],
  ["guts", 9, "Guts", ""],
] as const;

const PERKS = [
  ["edge", "Keen", 3],
  ["edge", "Nerves o' steel", 1],
  ["edge", "Card sharp", 2],
  ["edge", "Arcane background", 3],
  ["hindrance", "Big mouth", 3],
  ["hindrance", "Greedy", 2],
  ["hindrance", "Owes money", 1],
] as const;

const ATTACKS = [
  ["Bite", "STR+1d4"],
  ["Claws", "STR+2d6"],
  ["Tail", "2d8"],
] as const;

const OTHERS = [
  "Armor: 2",
  "Head armor: 1",
  "Fearless.",
  "Venom: Anyone bitten rolls Vigor (7) or takes 2d6 damage.",
  "Gear: Two pistols, rope, hide vest (Armor 1), $12",
  "Description: Tall and thin.",
  "Hexes: Cold draft (Trait: Spirit, Hand: Pair)",
  "Miracles:\nBalm\nTN: 7\nSpeed: 1\nDuration: Instant\nRange: Touch\nSuccess: 1d6 Wind\n1 raise: 2d6 Wind",
  "Zap\nTrait: Mien\nHand: Ace\nSpeed: 1\nIt stings.\nHand Damage\nAce 1d6\nFlush 4d6",
];

const person = fc.record({
  name: fc.constantFrom("Ada Pruitt", "Old Ned", "Ferryman", "Lon McCabe"),
  wind: fc.integer({ min: 8, max: 24 }),
  sides: fc.array(fc.constantFrom(4, 6, 8, 10, 12), { minLength: 10, maxLength: 10 }),
  aptitudes: fc.subarray([...APTITUDES]),
  perks: fc.subarray([...PERKS]),
  attacks: fc.subarray([...ATTACKS]),
  others: fc.shuffledSubarray(OTHERS, { maxLength: 3 }),
});
export type Person = typeof person extends fc.Arbitrary<infer T> ? T : never;

const style = fc.record({
  long: fc.boolean(),
  figuresFirst: fc.boolean(),
  concentration: fc.constantFrom("{a}: {c} {v}", "{a} ({c}) {v}", "{a} {v} {c}", "{a} {v} ({c})"),
  joint: fc.boolean(),
  bullet: fc.constantFrom(undefined, "", "• ", "- "),
  points: fc.constantFrom("{p}", "({p})", "[{p}]"),
  remark: fc.constantFrom("", " - since the war", "; on account of the weather"),
  attack: fc.constantFrom("{n}: {d}", "{n} ({d})", "{n} {d}"),
  gap: fc.constantFrom("\n", "\n\n", "\n\n-----\n"),
});
type Style = typeof style extends fc.Arbitrary<infer T> ? T : never;

function fill(pattern: string, values: Record<string, string | number>): string {
  return pattern.replace(/\{(\w)\}/g, (_whole, key) => String(values[key]));
}

function written({ name, wind, sides, aptitudes, perks, attacks, others }: Person, how: Style): string {
  const skills = (from: number, to: number): string[] =>
    aptitudes
      .filter(([, trait]) => trait >= from && trait <= to)
      .map(([, trait, a, c]) =>
        fill(c ? how.concentration : "{a} {v}", { a, c, v: how.long ? 3 : `3d${sides[trait]}` }),
      );
  const traits = how.long
    ? TRAIT_ROWS.flat().flatMap((trait, at) => [`${trait} 2d${sides[at]}`, ...skills(at, at)])
    : ["Corporeal", "Mental"].flatMap((half, row) => [
        `${half}: ${SHORT.map((trait, at) => `${trait}:2d${sides[at]}`)
          .slice(5 * row, 5 * row + 5)
          .join(", ")}`,
        skills(5 * row, 5 * row + 4).join(", "),
      ]);
  const list = (heading: string, entries: readonly string[]): string[] => {
    if (entries.length === 0) return [];
    return how.bullet === undefined
      ? [`${heading}: ${entries.join(", ")}`]
      : [`${heading}:`, ...entries.map((entry) => how.bullet + entry)];
  };
  const entries = (kind?: string): string[] =>
    perks
      .filter(([own]) => own === (kind ?? own))
      .map(
        ([own, perk, points]) => `${perk} ${fill(how.points, { p: own === "edge" ? points : -points })}${how.remark}`,
      );
  const lists = how.joint
    ? list("Edges and Hindrances", entries())
    : [...list("Edges", entries("edge")), ...list("Hindrances", entries("hindrance"))];
  const arms = list(
    "Attacks",
    attacks.map(([n, d]) => fill(how.attack, { n, d })),
  );
  const body = how.figuresFirst ? [`Wind: ${wind}`, ...traits] : [...traits, `Wind: ${wind}`];
  return [name, ...body, ...lists, ...arms, ...others].filter(Boolean).join("\n");
}

/** Some people, and a tidy paste of them all in one style. */
export const PASTES = fc
  .tuple(fc.array(person, { minLength: 1, maxLength: 3 }), style)
  .map(([people, how]) => ({ people, text: people.map((each) => written(each, how)).join(how.gap) }));

/** What readers and editors do to the lines of a paste. `word` gives a new word each time. */
export const MANGLERS: Record<string, (text: string, word: () => string) => string> = {
  none: (text) => text,
  "one line": (text) => text.replaceAll("\n", " "),
  wrapped: (text) => text.replace(/(.{22,}?) /g, "$1\n"),
  "double spaced": (text) => text.replaceAll("\n", "\r\n\r\n"),
  capitals: (text) => text.toUpperCase(),
  "lower case": (text) => text.toLowerCase(),
  "prose to the right": (text, word) => text.replace(/(?<=.)$/gm, () => ` ${word()} of the ${word()}`),
  "prose to the left": (text, word) => text.replace(/^(?=.)/gm, () => `${word()} and the ${word()} `),
  "prose past a gutter": (text, word) => text.replace(/.+/g, (line) => `${line.padEnd(70)}   ${word()} ${word()}`),
  "wiki markup": (text) => text.replace(/^([\w ]+):/gm, "**$1:**").replaceAll("'", "’"),
};
