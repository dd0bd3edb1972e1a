import { readAbility } from "../abilities/read.ts";
import { kindIn } from "../abilities/titles.ts";
import { type ImportedItem, note } from "../profile.ts";
import { isWeaponName, sortOfWeapon, tellsRange } from "../weapons.ts";
import { splitCount } from "./counts.ts";
import { figureNameEnd, opensFigure, opensFormula, readFigures } from "./figures.ts";
import type { Ledger } from "./ledger.ts";
import {
  bareText,
  capitalize,
  countWords,
  inside,
  isDash,
  isLower,
  isMark,
  lineEnd,
  splitBefore,
  type Token,
  textOf,
  trim,
} from "./tokens.ts";

/** Where an attack is printed. Among abilities it has to look more like one than it does after "Damage:". */
export type Place = "list" | "gear" | "abilities";

const LONGEST_NAME = 5;
const LOOK_AHEAD = 40;
const AFTER_NAME = ":-,.";
/** Words of a sentence about an attack, which are in no attack's name. */
const TELLING =
  /^(plus|then|if|on|for|to|in|at|by|when|takes?|does|do|deals?|causes?|loses?|suffers?|makes?|adds?|is|are|has|gains?|it|he|she|they|victims?|targets?|anyone|each|every|extra|additional|another|failure|success|opposed)$/;

function holdsFormula(token: Token | undefined): boolean {
  return token !== undefined && inside(token).some(opensFormula);
}

/** Where the name ends, if "Claws (STR+1d6)", "Sharps '74: 4d10" or "Bite: The jaws do STR+1d6" starts here. */
export function attackAt(tokens: readonly Token[], start: number, wraps = false): { end: number } | undefined {
  let end = start;
  for (; end < start + 3 * LONGEST_NAME; end++) {
    const token = tokens[end];
    if (!token || holdsFormula(token) || isDash(token) || isMark(token, ":;") || opensFigure(tokens, end)) break;
    if (/^(does|deals|for)$/.test(token.key) && opensFormula(tokens[end + 1])) break;
    if (isMark(token, ",") && (opensFigure(tokens, end + 1) || opensFormula(tokens[end + 1]))) break;
    // "Bite. STR damage"
    if (isMark(token, ".") && opensFormula(tokens[end + 1]) && isWeaponName(textOf(tokens.slice(start, end)))) break;
    const isStop = isMark(token, ",+") || (isMark(token, ".") && (tokens[end - 1]?.key.length ?? 0) > 3);
    if (isStop || TELLING.test(token.key) || (end > start && token.breaks > 0 && !wraps)) return undefined;
  }
  const name = tokens.slice(start, end);
  if (countWords(name) > LONGEST_NAME || (name.length > 0 && countWords(name) === 0)) return undefined;
  const parted = isMark(tokens[end], AFTER_NAME);
  const first = end + Number(parted);
  const isDirect =
    holdsFormula(tokens[first]) ||
    (/^(does|deals|for)$/.test(tokens[first]?.key ?? "") && opensFormula(tokens[first + 1]));
  if (isDirect) return { end };
  const isFigures = opensFigure(tokens, first) || /^(shootin|fightin|throwin|attack)g?$/.test(tokens[first]?.key ?? "");
  if (name.length === 0 || !(isFigures || (parted && isWeaponName(textOf(name))))) return undefined;
  return tokens.slice(first, first + LOOK_AHEAD).some(holdsFormula) ? { end } : undefined;
}

/** The dice of "Venom: 1d8" are no attack's. Those of "Constrict: STR+1d4" and "Poison Dart: 2d6" are. */
function isAbility(name: string, text: string): boolean {
  const known = kindIn(name);
  if (!known) return false;
  if (/^\(?str(ength)?\b(?! roll| \d)/i.test(text)) return false;
  const isHarm = ["poison", "aura", "swarm", "grab"].includes(known.kind);
  if (!isHarm || known.rest === "") return true;
  return /\b(roll|check|tn|round)\b/i.test(text) || !/^\(?\d/.test(text);
}

const NAMED_RIDER = /^(?:(?:[+&]|plus|and|with) ?)?((?:[a-z]+ )?[a-z]+)(?: ?[:(-] ?(.*?)\)?)?\.?$/i;

/** Makes what comes with an attack work, and says whether there was anything of the kind. */
function addRider({ profile }: Ledger, weapon: ImportedItem, rest: string): boolean {
  const [, name = "", text = ""] = NAMED_RIDER.exec(rest) ?? [];
  if (["poison", "grab"].includes(kindIn(name)?.kind ?? "")) {
    const item: ImportedItem = { kind: "ability", name: capitalize(name) };
    profile.abilities.push({
      item,
      text: text.replace(/^see (below|above)$/i, ""),
      printed: rest,
      rides: weapon.name,
      borrowed: true,
    });
    return true;
  }
  const words = rest.replace(/^(?:[+&]|plus|and) ?/i, "");
  const { system, works, leftOver, guesses } = readAbility(
    { name: "Poison", text: words },
    { name: profile.name, attacks: [] },
    "hit",
  );
  if (
    !works ||
    system.happenings.every(({ consequences = [] }) => consequences.every(({ effect }) => effect === "text"))
  )
    return false;
  Object.assign(weapon.stats ?? {}, { happenings: system.happenings });
  if (leftOver.length > 0) note(profile, "abilityPartly", { name: weapon.name, text: leftOver.join(" ") }, weapon);
  for (const guess of guesses) note(profile, `Guess.${guess}`, { name: weapon.name }, weapon);
  return true;
}

/** Adds a weapon if the tokens are one attack, with damage that can be rolled. */
export function addAttack(ledger: Ledger, whole: readonly Token[], place: Place): ImportedItem | undefined {
  const tokens = whole.slice(
    Math.max(
      0,
      whole.findIndex(({ key }) => !/^(and|or|an?)$/.test(key)),
    ),
  );
  const end = attackAt(tokens, 0, true)?.end;
  if (end === undefined) return undefined;
  const counted = splitCount(tokens.slice(0, end));
  const isCounted = place !== "gear" && sortOfWeapon(textOf(counted.named)) === "carried";
  const title = textOf(trim(isCounted ? counted.named : tokens.slice(0, end)));
  const body = tokens.slice(end + Number(isMark(tokens[end], AFTER_NAME)));
  const text = bareText(body.length === 2 && isMark(body[1], ".") ? body.slice(0, 1) : body);
  const figures = readFigures(text);
  const { stats, rolls, told } = figures;
  // "STR+1d6 (claws)"
  const isNamedAfter = !title && figures.rest.split(" ").length <= 3 && isWeaponName(figures.rest);
  const [name, rest] = isNamedAfter ? [figures.rest.replace(/\.$/, ""), ""] : [title, figures.rest];
  const sort = sortOfWeapon(name);
  const isPlain =
    sort !== undefined || /^STR\+/.test(String(stats.damage)) || Object.keys(stats).length > 1 || tellsRange(rest);
  if (!stats.damage || isAbility(name, text) || (told && !sort) || (place === "gear" && !name)) return undefined;
  if (
    place === "abilities" &&
    (!name || !(isPlain || !rest || /^\S+ damage\b(?! (to|each|every|per|when|if|against)\b)/i.test(text)))
  )
    return undefined;
  const item: ImportedItem = { kind: "weapon", name: capitalize(name), stats };
  if (isCounted && counted.quantity) stats.quantity = counted.quantity;
  if (place === "gear" ? sort === "body" : sort !== "carried") item.natural = true;
  if (rolls) item.rolls = rolls;
  if (rest) item.prose = [{ text: rest }];
  ledger.add(whole, item);
  if (place === "abilities" && !isPlain) ledger.guess(tokens, "weapon", {}, item);
  if (rest && (told || !addRider(ledger, item, rest)))
    note(ledger.profile, "partlyRead", { text: textOf(tokens), used: String(stats.damage) }, item);
  return item;
}

/** "Claws/Bite: STR+1d6" is two attacks, and "Claws/Bite: STR+1d6/STR" gives each its own damage. */
function eachAttack(words: readonly Token[]): (readonly Token[])[] {
  const end = attackAt(words, 0, true)?.end ?? 0;
  const names = splitBefore(words.slice(0, end), (token) => isMark(token, "/&") || /^(and|or)$/.test(token.key));
  if (names.length < 2 || !names.every((name) => isWeaponName(textOf(name)) && name.at(-1)?.kind === "word"))
    return [words];
  const body = words.slice(end);
  const damages = splitBefore(body.flatMap(inside), (token) => isMark(token, "/")).map(trim);
  const isPaired = damages.length === names.length && damages.every(([first]) => first?.key === "str");
  return names.map((name, index) => [...trim(name), ...((isPaired && damages[index]) || body)]);
}

/** Whether another attack starts here, after one that has had its damage. */
function opensNext(tokens: readonly Token[], index: number, place: Place): boolean {
  const [before, token] = [tokens[index - 1], tokens[index] as Token];
  const isJoined = token.key === "and" || token.key === "or";
  const isAfterValue = holdsFormula(before) && token.kind === "word";
  if (!isJoined && !isAfterValue && !isMark(before, ",;./&") && !isDash(before) && token.breaks === 0) return false;
  const start = index + Number(isJoined);
  const end = attackAt(tokens, start, place === "list" && token.breaks === 0)?.end;
  if (end === undefined || figureNameEnd(tokens, start) === end) return false;
  // The second of "STR+1d6 (claws), STR+1d4 (bite)" has its name after it, as the first has.
  if (end === start) return opensFormula(tokens[0]) && (isMark(before, ",;") || (isJoined && before?.kind === "aside"));
  const name = textOf(tokens.slice(start, end));
  if (isWeaponName(name)) return !opensFormula(tokens[0]) || !isAfterValue;
  const isSetOff = isMark(tokens[end], ":") || /^[([]/.test(tokens[end]?.text ?? "");
  return !kindIn(name) && (isSetOff || (place === "list" && !isLower(tokens[lineEnd(tokens, end, 1)])));
}

/** Whether a line is about something else than the attack above it. */
function leavesAttack(tokens: readonly Token[], index: number): boolean {
  const [before, token] = [tokens[index - 1], tokens[index] as Token];
  if (token.breaks === 0 || opensFigure(tokens, index)) return false;
  if (token.breaks > 1) return true;
  const isFigure = figureNameEnd(tokens, index + 1) !== undefined;
  const isClosed = before?.kind !== "word" ? !isMark(before, ",;:+-") : opensFormula(before) || before.key === "damage";
  return (
    isClosed &&
    (token.kind === "word" || (/^\d+$/.test(token.text) && opensFormula(before) && !isFigure)) &&
    !opensFormula(token) &&
    !/^(plus|and|or|with|damage)$/.test(token.key) &&
    (!isLower(token) || isLower(tokens[0]) || /^(never|always|will|he|she)$/.test(token.key))
  );
}

/** Adds the attacks that some tokens start with, and gives the tokens that follow them. */
export function takeAttacks(ledger: Ledger, given: readonly Token[], place: Place): readonly Token[] {
  const tokens = given.slice(
    Math.max(
      0,
      given.findIndex((token) => !isMark(token, ",;:.-")),
    ),
  );
  let [start, armed] = [0, false];
  for (let index = 0; index <= tokens.length; index++) {
    const isOver =
      index === tokens.length || (armed && (opensNext(tokens, index, place) || leavesAttack(tokens, index)));
    if (isOver) {
      const words = tokens.slice(start, index);
      const attacks = eachAttack(words.slice(0, words.findLastIndex((token) => !isMark(token, ",;/&")) + 1));
      if (!armed || !attacks.every((attack) => addAttack(ledger, attack, place))) break;
      [start, armed] = [index, false];
    }
    armed ||= holdsFormula(tokens[index]);
  }
  return start === 0 ? given : tokens.slice(start);
}
