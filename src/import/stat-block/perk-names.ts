import { phraseAt } from "./phrases.ts";
import { isMark, type Token } from "./tokens.ts";

// The names that the rulebook gives its Edges and Hindrances, which tell them from remarks and from each other.

const EDGES = `arcane background, belongin's, big ears, brave, brawny, dinero, don't get 'im riled, eagle eyes,
  fleet-footed, friends in high places, gift o' gab, guardian spirit, keen, kemosabe, knack, law man, level-headed,
  light sleeper, luck o' the Irish, mechanically inclined, nerves o' steel, purty, rank, renown, sand,
  sense o' direction, sidekick, the stare, thick-skinned, tough as nails, two-fisted, two-gun kid,
  veteran o' the Weird West, the voice`;

const HINDRANCES = `ailin', all thumbs, bad ears, bad eyes, bad luck, big britches, big mouth, big 'un, bloodthirsty,
  cautious, clueless, curious, death wish, doubtin' Thomas, enemy, enemies, ferner, geezer, greedy,
  grim servant o' death, habit, hankerin', heavy sleeper, heroic, high-falutin', illiterate, impulsive, intolerance,
  kid, lame, law o' the West, loco, loyal, lyin' eyes, mean as a rattler, miser, night terrors, oath, obligation,
  one-armed bandit, outlaw, pacifist, poverty, randy, scrawny, self-righteous, slowpoke, squeaky, squeamish, stubborn,
  superstitious, tenderfoot, thin-skinned, tinhorn, tuckered, ugly as sin, vengeful, wanted, yearnin', yeller`;

export type Perk = "edge" | "hindrance";

function spellings(names: string, kind: Perk): [string, Perk][] {
  return names
    .split(/,\s+/)
    .flatMap((name) => [name, name.replace("o' ", "of ").replace("in'", "ing").replace("'im", "him")])
    .map((name) => [name.toLowerCase().replace(/[^a-z]/g, ""), kind]);
}

const PERKS = new Map([...spellings(EDGES, "edge"), ...spellings(HINDRANCES, "hindrance")]);

/** The Edge or Hindrance whose name starts here, in quotes or not. */
export function perkAt(tokens: readonly Token[], start: number): { meaning: Perk; end: number } | undefined {
  const quoted = isMark(tokens[start], '"');
  const found = phraseAt(tokens, start + Number(quoted), PERKS);
  return found && { ...found, end: found.end + Number(quoted && isMark(tokens[found.end], '"')) };
}
