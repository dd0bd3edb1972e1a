import { type Kind, kindIn } from "../abilities/titles.ts";
import { APTITUDE_NAMES } from "../aptitude-names.ts";
import { type Imported, type ImportedItem, note } from "../profile.ts";
import { aptitudeForWeapon, cleanDamage } from "../weapons.ts";
import { keepAbility, LONGEST_NAME, splitAbilities } from "./abilities.ts";
import { readAptitudes } from "./aptitudes.ts";
import { isLower, isMark, isValue, phraseAt, splitBefore, type Token, textOf, trim } from "./tokens.ts";
import { leaveUnread } from "./unread.ts";

type Stats = Record<string, unknown>;
type Detail = [label: string, read: (value: string) => Stats | undefined];

function words(field: string): Detail[1] {
  return (value) => ({ [field]: value });
}

function number(make: (value: number) => Stats, least = 1, most = 999): Detail[1] {
  return (text) => (/^[+-]?\d+$/.test(text) && +text >= least && +text <= most ? make(+text) : undefined);
}

function damage(more?: Stats): Detail {
  const read = (value: string): Stats | undefined => {
    const dice = /d ?\d|str/i.test(value) ? cleanDamage(value.replace(/ damage$/i, "")) : undefined;
    return dice ? { damage: dice, ...more } : undefined;
  };
  return ["damage|dmg|dam|", read];
}

const GUN: Detail[] = [
  ["rof|rate of fire", number((rateOfFire) => ({ rateOfFire }))],
  ["shots", number((max) => ({ shots: { value: max, max } }))],
  ["range increment|range|ri", number((rangeIncrement) => ({ rangeIncrement }))],
  ["ap", number((armorPiercing) => ({ armorPiercing }))],
  ["defensive bonus|db", number((defensiveBonus) => ({ defensiveBonus }), -9, 9)],
  ["reliability|rel", number((reliability) => ({ reliability }), 1, 20)],
];
const POWER = ["speed", "duration", "range"].map((field): Detail => [field, words(field)]);

const DETAILS: Partial<Record<ImportedItem["kind"], Detail[]>> = {
  weapon: [...GUN, damage()],
  armor: [
    ["light armou?r", number((points) => ({ armor: 0, lightArmor: Math.abs(points) }), -99, 99)],
    ["armou?r value|armou?r|av", number((at) => ({ armor: Math.max(0, at), lightArmor: Math.max(0, -at) }), -99, 99)],
  ],
  hex: [...POWER, ["trait", words("trait")], ["hand", words("hand")]],
  miracle: [...POWER, ["tn", words("tn")]],
  favor: [...POWER, ["appeasement|cost", words("cost")]],
  gizmo: [...GUN, ...POWER, ["hand", words("hand")], damage({ armed: true })],
};

/** Reads the figures in a remark such as "4d8, RoF 1, Shots: 15". `rest` is whatever else it says. */
export function readDetails(remark: string, kind: ImportedItem["kind"]): { stats: Stats; rest: string } {
  const stats: Stats = {};
  const details = (DETAILS[kind] ?? []).map(([label, read]) => ({
    pattern: new RegExp(`^(?:${label})\\b[.:]? ?(.{1,60})$`, "i"),
    read,
  }));
  const rest = remark.split(/[,;] /).filter((phrase) => {
    const readings = details.map(({ pattern, read }) => {
      const value = pattern.exec(phrase)?.[1];
      return value === undefined ? undefined : read(value);
    });
    const found = readings.find((reading) => reading && Object.keys(reading).every((field) => !(field in stats)));
    Object.assign(stats, found);
    return !found;
  });
  return { stats, rest: Object.keys(stats).length > 0 ? rest.join(", ") : remark };
}

const TERM = String.raw`(?:str(?:ength)?(?!\p{L})|(?:\d{1,3} ?)?d ?\d{1,3})`;
const FORMULA = new RegExp(String.raw`(?<![\p{L}\d])${TERM}(?: ?[+-] ?(?:${TERM}|\d{1,3})){0,5}`, "iu");
/** The earliest books print the attack's dice and then the damage: "Pistol 3d8/3d6". */
const ATTACK_DICE = /\d{1,2}d\d{1,2}(?:\+\d)? ?\/ ?(?=str|\d{1,2}d\d)/i;
const NATURAL_WEAPON =
  /\b(antler|beak|bite|breath|claw|fang|fist|gore|hoo(f|ve)|horn|jaw|kick|mandible|pincer|slam|spit|sting|stinger|stomp|tail|talon|teeth|tentacle|trample|tusk)s?\b/i;

/** Reads "Claws (STR+1d6)", "Bite: STR" or "Spit 2d6, once a day". `rest` is whatever came after the damage. */
function readAttack(tokens: readonly Token[]): { name: string; formula: string; rest: string } | undefined {
  const pool = ATTACK_DICE.exec(textOf(tokens))?.[0] ?? "";
  const text = textOf(tokens).replace(pool, "");
  const match = FORMULA.exec(text);
  if (!match) return undefined;
  const name = text.slice(0, match.index);
  if (name.length > 60 || name.trim().split(" ").length > LONGEST_NAME + 1) return undefined;
  const rest = text.slice(match.index + match[0].length).replace(/^[\s,;.)\]]+/, "");
  return {
    name: name.replace(/[\s:([-]*(?:damage:? ?)?$/i, "").replace(/^(and|or) /i, ""),
    formula: match[0],
    rest: rest.includes("(") ? rest : rest.replace(/\)\.?$/, ""),
  };
}

export function capitalize(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** Adds a weapon if the tokens name one with damage that can be rolled, and says whether they did. */
export function addAttack(profile: Imported, tokens: readonly Token[], natural: boolean, stats?: object): boolean {
  const attack = readAttack(tokens);
  const damage = attack && cleanDamage(attack.formula);
  if (!attack || !damage) return false;
  const { stats: figures, rest } = readDetails(attack.rest, "weapon");
  const item: ImportedItem = { kind: "weapon", name: capitalize(attack.name), stats: { ...stats, ...figures, damage } };
  if (natural && (NATURAL_WEAPON.test(attack.name) || !aptitudeForWeapon(attack.name))) item.natural = true;
  if (rest) item.prose = [{ text: rest }];
  if (rest || ATTACK_DICE.test(textOf(tokens))) {
    note(profile, "partlyRead", { text: textOf(tokens), used: damage });
  }
  profile.items.push(item);
  return true;
}

const HARMFUL: readonly Kind[] = ["poison", "aura", "swarm", "grab"];

/** The dice of "Poison: 2d6 damage each round" are no attack's. Those of "Constrict: STR+1d4" and "Poison Dart: 2d6" are. */
function isKnownAbility(words: readonly Token[]): boolean {
  const text = textOf(words);
  const name = /^[^:(.]*/.exec(text)?.[0] ?? "";
  const known = isLower(words[0]) || name.split(" ").length > LONGEST_NAME ? undefined : kindIn(name);
  if (!known) return false;
  const attack = isAttack(words) && readAttack(words);
  if (attack)
    return (
      HARMFUL.includes(known.kind) &&
      !known.rest &&
      !/^str/i.test(attack.formula) &&
      /\b(round|roll)\b/i.test(attack.rest)
    );
  return !NATURAL_WEAPON.test(name) || (!/\bstr(ength)? ?\+|: STR\b/i.test(text) && /\b(roll|check|tn)\b/i.test(text));
}

/** "Bite: STR+1d6" is an attack. "Venom: 2d6 Wind each round" is not, and nor is "Strong: Strength 3d12 at night". */
function isAttack(ability: readonly Token[]): boolean {
  const attack = readAttack(ability);
  if (!attack?.name || /[:,.]/.test(attack.name)) return false;
  return attack.rest === "" || /^str[^+]{0,6}\+/i.test(attack.formula) || /^damage\b/i.test(attack.rest);
}

/** Adds the attack of "Bite: The jaws do STR+1d6" or "Sting: 2d6, and the victim…", whose words are kept too. */
function addDescribedAttack(profile: Imported, ability: readonly Token[]): boolean {
  const colon = ability.findIndex((token) => isMark(token, ":"));
  const name = textOf(ability.slice(0, Math.max(0, colon)));
  const text = textOf(ability.slice(colon + 1));
  const match = NATURAL_WEAPON.test(name) && name.split(" ").length <= LONGEST_NAME ? FORMULA.exec(text) : null;
  const after = match ? text.slice(match.index + match[0].length) : "";
  // The dice of "lasts 1d6 rounds" and the word in "an opposed Strength roll" are not damage.
  const meant =
    match && (/^str.*\+/i.test(match[0]) || /^ damage/i.test(after) || (!match.index && /^[.,;]/.test(after)));
  const damage = meant ? cleanDamage(match[0]) : undefined;
  if (!damage) return false;
  profile.items.push({ kind: "weapon", name: capitalize(name), stats: { damage }, natural: true, prose: [{ text }] });
  note(profile, "partlyRead", { text: textOf(ability), used: damage });
  return true;
}

/** Arcane Aptitudes are often printed among the abilities, and a paste from two columns puts others there. */
function isAptitudes(words: readonly Token[]): boolean {
  const end = phraseAt(words, 0, APTITUDE_NAMES)?.end;
  const last = words.at(-1);
  if (end === undefined) return false;
  return end === words.length - 1 ? isValue(last) : last?.kind === "dice" && words[end]?.kind === "dice";
}

/** Special abilities that are attacks become weapons. The others are kept, to be read once every attack is known. */
export function readAbilities(profile: Imported, tokens: readonly Token[], headed = true): void {
  for (const ability of splitAbilities(tokens)) {
    const words = trim(ability);
    if (isAptitudes(words)) {
      if (readAptitudes(profile, words)) leaveUnread(profile, ability);
      continue;
    }
    const isWeapon =
      !isKnownAbility(words) &&
      ((isAttack(words) && addAttack(profile, words, true)) || addDescribedAttack(profile, words));
    if (!isWeapon) keepAbility(profile, ability, headed);
  }
}

/** Reads what follows "Damage:", which is a list of attacks and then perhaps other abilities. */
export function readDamage(profile: Imported, tokens: readonly Token[]): void {
  // The dice of "Venom: 2d6 Wind a round" would end an entry, and make an attack of its first half.
  const [ability] = splitAbilities(tokens).find((each, index) => index > 0 && isKnownAbility(trim(each))) ?? [];
  const attacks = ability ? tokens.slice(0, tokens.indexOf(ability)) : tokens;
  const entries = splitBefore(attacks, (token, index) => {
    const before = tokens[index - 1];
    const afterDamage = before?.kind === "aside" || before?.kind === "dice";
    const named = token.kind === "word" && (token.breaks > 0 || before?.text.endsWith(")") || !isLower(token));
    return isMark(before, ",;.") || (afterDamage && (named || token.key === "and" || token.key === "or"));
  });
  let taken = 0;
  for (const entry of entries) {
    const words = trim(entry);
    const another = taken > 0 && words.some((token) => isMark(token, ":")) && !isAttack(words);
    if (words.length > 0 && (another || !addAttack(profile, words, true))) break;
    taken += entry.length;
  }
  readAbilities(profile, tokens.slice(taken));
}
