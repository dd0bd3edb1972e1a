import { cleanDamage } from "../weapons.ts";
import { phraseAt } from "./phrases.ts";
import type { Token } from "./tokens.ts";

// Reads a weapon's figures, in whatever order and with whatever punctuation they are printed.

type Stats = Record<string, unknown>;
type Figure = [pattern: RegExp, read: (value: string) => Stats | undefined];

const TERM = String.raw`(?:str(?:ength)?(?!\p{L})|(?:\d{1,3} ?)?d ?\d{1,3})`;
const FORMULA = String.raw`${TERM}(?: ?[+-] ?(?:${TERM}|\d{1,3}(?! ?d ?\d))(?! (?:fire|cold|acid|wind|poison))){0,5}`;
/** What dice can count that is not damage. */
const NOT_DAMAGE = String.raw`(?! ?\+? ?\d| ?\/ ?(?:\d{1,2}d|str)| (?:round|minute|hour|day|yard|time|wind|roll|check|to hit)s?\b)`;
const POOL = String.raw`\d{1,2}d\d{1,2}(?:\+\d)?`;
const ROLLED = "(?:shootin|fightin|throwin|brawlin)[g']?(?:(?::| ) ?[a-z']{2,20})?|bow";

function figure(pattern: string, read: Figure[1]): Figure {
  return [new RegExp(String.raw`(?<![\p{L}\d.])(?:${pattern})(?![\p{L}\d])`, "iu"), read];
}

/** "Shots: 6", and then "6 shots". */
function counted(label: string, make: (value: number) => Stats, [least, most] = [1, 999], unit = ""): Figure[] {
  const read = (text: string): Stats | undefined => (+text >= least && +text <= most ? make(+text) : undefined);
  return [
    figure(String.raw`(?:${label})[.:]? ?(?:of )?([+-]?\d{1,3})${unit}(?![/-]\d|\.\d|'| ?(?:feet|ft)\b)`, read),
    figure(String.raw`(?<![/-])(\d{1,3})${unit}[ -](?:${label})`, read),
  ];
}

function damage(pattern: string): Figure {
  return figure(pattern, (text) => {
    const clean = cleanDamage(text);
    return clean ? { damage: clean } : undefined;
  });
}

const FIGURES: readonly Figure[] = [
  ...counted("rof|rate of fire", (rateOfFire) => ({ rateOfFire })),
  ...counted("shots?(?: each| apiece)?", (max) => ({ shots: { value: max, max } })),
  ...counted(
    "range increment|range|ri",
    (rangeIncrement) => ({ rangeIncrement }),
    undefined,
    "(?:[ -]?(?:yards?|yds?))?",
  ),
  ...counted("ap", (armorPiercing) => ({ armorPiercing })),
  ...counted("defensive bonus|db", (defensiveBonus) => ({ defensiveBonus }), [-9, 9]),
  ...counted("reliability|rel", (reliability) => ({ reliability }), [1, 20]),
  ...counted("burst radius|br", (burstRadius) => ({ burstRadius })),
  figure(
    String.raw`(?:(?:ammo|cal|calib(?:er|re))[.:]? ?|(?<=^|[,;(] ?))(\.\d\d(?:-\d\d)?)(?: cal(?:iber|ibre)?)?`,
    (calibre) => ({ calibre }),
  ),
  figure(`(?:uses |rolls )?((?:${ROLLED}):? ${POOL})(?: to hit)?`, (rolls) => ({ rolls })),
  // The earliest books print the attack's dice and then the damage: "Pistol 3d8/3d6".
  figure(
    String.raw`(${POOL})(?: to hit|(?= ?[/(] ?(?:str|\d{1,2}d\d)|[,;]? (?:damage|dmg):? (?:str|\d{1,2}d\d)))`,
    (rolls) => ({ rolls }),
  ),
  figure(`(?:attack|to hit):? (${POOL})(?=.*(?:str|\\dd\\d))`, (rolls) => ({ rolls })),
  damage(`(?:damage|dmg|dam)[.:]? ?(${FORMULA})`),
  damage(`(?<=^|[,;:(/~] ?)(?:(?:does|deals|for) )?(${FORMULA})(?: damage| dmg|${NOT_DAMAGE})`),
];

/** Damage in the middle of a sentence, whose words are all kept. */
const TOLD = new RegExp(
  String.raw`(?<![\p{L}\d])(?:(?=str\p{L}* ?\+)${FORMULA}|${FORMULA}(?= (?:points of )?damage))`,
  "iu",
);
const LONGEST_TEXT = 600;

export interface Figures {
  stats: Stats;
  /** The dice that are printed for the attack itself, with their Aptitude if it is named. */
  rolls?: string;
  /** Whatever else the text says. */
  rest: string;
  /** The damage was in a sentence. */
  told?: boolean;
}

/** The brackets that have lost their partners go, with the punctuation at the ends. */
function tidied(text: string): string {
  const joined = text.replace(/\([~\s,;/]*\)|\[[~\s,;/]*\]/g, "~").replace(/[\s,;/]*~[~\s,;/]*/g, ", ");
  const bare = joined
    .replace(/([([]), /g, "$1")
    .replace(/, ([)\].])/g, "$1")
    .replace(/^[\s,;:.-]+|[\s,;:-]+$/g, "");
  return /[\p{L}\p{N}]/u.test(bare) ? bare.replace(/^\(([^()]*)\)\.?$/, "$1") : "";
}

export function readFigures(text: string): Figures {
  if (text.length > LONGEST_TEXT) return { stats: {}, rest: text };
  const found: Stats = {};
  let standing = text;
  for (const [pattern, read] of FIGURES) {
    standing = standing.replace(pattern, (whole, value: string) => {
      const stats = read(value);
      if (!stats || Object.keys(stats).some((field) => field in found)) return whole;
      Object.assign(found, stats);
      return "~";
    });
  }
  const { rolls, ...stats } = found;
  const told = stats.damage ? undefined : cleanDamage(TOLD.exec(standing)?.[0] ?? "?");
  if (told) return { stats: { ...stats, damage: told }, rest: text, told: true };
  return { stats, rest: standing === text ? text : tidied(standing), ...(rolls ? { rolls: String(rolls) } : {}) };
}

const LABELS = new Map(
  "rof rateoffire shots range rangeincrement ri ap db defensivebonus reliability rel burstradius damage dmg speed ammo cal caliber calibre"
    .split(" ")
    .map((label) => [label, true]),
);

export function opensFormula(token: Token | undefined): boolean {
  return token?.kind === "dice" || (token?.kind === "word" && /^str(ength)?$/.test(token.key));
}

/** Where the name of a weapon's figure that starts here ends, if one does. */
export function figureNameEnd(tokens: readonly Token[], index: number): number | undefined {
  return phraseAt(tokens, index, LABELS)?.end;
}

/** Whether "RoF 1", "Damage: STR" or "6 shots" starts here. */
export function opensFigure(tokens: readonly Token[], index: number): boolean {
  const end = figureNameEnd(tokens, index);
  if (end === undefined) return tokens[index]?.kind === "number" && tokens[index + 1]?.key === "shots";
  const value = tokens[end + Number(tokens[end]?.key === ":")];
  return value?.kind === "number" || opensFormula(value);
}
