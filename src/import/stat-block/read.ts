import { TRACKS } from "../../rules/deadlands/core/body.ts";
import type { ActorKind } from "../../rules/deadlands/core/character.ts";
import { readTn } from "../../rules/deadlands/core/target-numbers.ts";
import { readTrait, TRAITS } from "../../rules/deadlands/core/traits.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/shared/refusal.ts";
import { addAbilities } from "../add-abilities.ts";
import { APTITUDE_NAMES } from "../aptitude-names.ts";
import { addBackground, blankProfile, fit, type Imported, NUMBER_RANGES, type NumberName, note } from "../profile.ts";
import { opensKnownAbility } from "./abilities.ts";
import { readAptitudes } from "./aptitudes.ts";
import { readAbilities, readDamage } from "./attacks.ts";
import { type Block, findBlocks, type Part } from "./blocks.ts";
import { pairTableRows } from "./labels.ts";
import { readList } from "./lists.ts";
import { dropStrayName } from "./strays.ts";
import { isMark, noValueAt, phraseAt, splitBefore, type Token, textOf, tokenize, trim } from "./tokens.ts";
import { dropPageNumbers, leaveUnread, spot } from "./unread.ts";

const MOST_ARMOR = 99;

/** The number that a part opens with. The dash of "Size - 7" only separates, but that of "Armor -2" is a sign. */
function leadingNumber([token]: readonly Token[]): number | undefined {
  if (token?.kind !== "number" && token?.kind !== "money") return undefined;
  return token.text.startsWith("- ") ? -Number(token.key) : Number(token.key);
}

/** Lists a value that goes on, as "Pace: 8/24" and "Terror: 5 (9 by night)" do, and gives the text after it. */
function afterValue(profile: Imported, { heading, body }: Part, used: number): Token[] {
  const next = body[1];
  if (!next || (next.breaks > 0 && next.kind !== "aside") || isMark(next, ",;.") || next.kind === "word")
    return body.slice(1);
  const end = body.findIndex((token, index) => index > 1 && token.breaks > 0);
  note(profile, "partlyRead", { text: textOf(trim([...heading, ...(end < 0 ? body : body.slice(0, end))])), used });
  return end < 0 ? [] : body.slice(end);
}

function skip(profile: Imported, { heading, body }: Part): Token[] {
  leaveUnread(profile, [...heading, ...body]);
  return [];
}

/** Reads Size, Pace and their like, and gives the text that follows the value. */
function readNumber(profile: Imported, part: Part, name: NumberName): Token[] {
  const { heading, body } = part;
  // "Terror: Hard (9)" and "Terror: TN 9" name the number first.
  if (
    name === "terror" &&
    body[1]?.kind === "number" &&
    !isRefusal(readTn(textOf(body.slice(0, 2)))) &&
    body[0]?.kind === "word"
  )
    return readNumber(profile, { ...part, body: body.slice(1) }, name);
  const value = leadingNumber(body);
  const text = textOf([...heading, ...body.slice(0, 1)]);
  if (value === undefined) {
    const end = noValueAt(body, 0);
    if (end === undefined) return skip(profile, part);
    if (name === "wind" || name === "pace" || name === "size") note(profile, "noValue", { field: name });
    return body.slice(end);
  }
  if (name !== "cash" && !Number.isInteger(value)) return skip(profile, part);
  const earlier = profile.numbers[name];
  if (earlier !== undefined && earlier !== value) note(profile, "twice", { text, used: earlier });
  if (name === "terror" && value === 0) return body.slice(1);
  const used = earlier ?? fit(profile, text, value, NUMBER_RANGES[name]);
  profile.numbers[name] = used;
  return afterValue(profile, part, used);
}

/** "Dominion: Harrowed 5, manitou 3" gives the hero's share, from which the manitou's follows. */
function readDominion(profile: Imported, part: Part): Token[] {
  profile.harrowed = true;
  const body = part.body[0]?.key === "harrowed" ? part.body.slice(1) : part.body;
  const manitou = body.slice(0, 3).findIndex(({ key }) => key === "manitou");
  if (manitou < 1 || body[manitou + 1]?.kind !== "number") return readNumber(profile, { ...part, body }, "dominion");
  return [...readNumber(profile, { ...part, body: body.slice(0, 1) }, "dominion"), ...body.slice(manitou + 2)];
}

/** A profile's armor covers the whole body. It is light armor if it is negative or called light. */
function readArmor(profile: Imported, part: Part): Token[] {
  const [token] = part.body;
  const end = noValueAt(part.body, 0);
  if (end !== undefined) return part.body.slice(end);
  const value = token?.kind === "number" ? Number(token.key) : Number.NaN;
  if (!Number.isInteger(value)) return skip(profile, part);
  const light = part.heading[0]?.key.startsWith("light");
  const level = fit(profile, textOf(part.heading), light ? -Math.abs(value) : value, [-MOST_ARMOR, MOST_ARMOR]);
  const earlier = profile.armor.find((armor) => armor.level < 0 === level < 0);
  if (earlier)
    note(profile, "twice", { text: textOf([...part.heading, ...part.body.slice(0, 1)]), used: earlier.level });
  else if (level !== 0) profile.armor.push({ level, covers: TRACKS });
  return afterValue(profile, part, earlier?.level ?? level);
}

const FEWEST_TRAITS = 3;
const LOWEST_TRAIT = { level: 1, sides: 4, bonus: 0 };

/**
 * Reads every Trait and gives the parts without them. A Trait that is named again in the text after all ten,
 * as in "Rage: Strength 3d12", goes back into that text.
 */
function takeTraits(profile: Imported, parts: readonly Part[]): Part[] | Refusal {
  const rest: Part[] = [];
  for (const part of parts) {
    const { label, heading, body } = part;
    if (label?.is !== "trait") {
      rest.push(part);
      continue;
    }
    const at = body.slice(0, 2).findIndex((token, index) => token.kind === "dice" && (!index || isMark(body[0], "-")));
    const end = at < 0 ? (noValueAt(body, 0) ?? 0) : at + 1;
    const words = [...heading, ...body.slice(0, end)];
    const before = rest.at(-1);
    if (profile.traits[label.trait]) {
      const remark = before && before.label?.is !== "trait" && Object.keys(profile.traits).length === TRAITS.length;
      if (!remark) return spot(refuse("import.traitTwice", { trait: label.trait }), words);
      for (const token of [...heading, ...body]) before.body.push(token);
      continue;
    }
    const trait = at < 0 ? LOWEST_TRAIT : readTrait(body[at]?.key);
    if (isRefusal(trait)) return spot(trait, words);
    if (at < 0) note(profile, "traitNone", { trait: label.trait });
    profile.traits[label.trait] = trait;
    rest.push({ label, heading: [], body: body.slice(end) });
  }
  return rest;
}

/** Reads the first line of a part as the occupation, and gives the other lines. */
function readOccupation(profile: Imported, body: readonly Token[]): Token[] {
  const [line = []] = splitBefore(body, (token) => token.breaks > 0);
  profile.occupation = textOf(trim(line));
  return body.slice(line.length);
}

/** Text under no heading of its own is Aptitudes if it starts with one, and otherwise abilities. */
function readLoose(profile: Imported, tokens: readonly Token[]): Refusal | undefined {
  if (!phraseAt(trim(tokens), 0, APTITUDE_NAMES)) return void readAbilities(profile, tokens, false);
  return readAptitudes(profile, beforeAbilities(profile, tokens));
}

/**
 * Reads the abilities that follow a list with no heading between, and gives the list. Gear can have an ability's
 * name, so `strictly` takes only a line that opens with the name and a colon.
 */
function beforeAbilities(profile: Imported, tokens: readonly Token[], strictly = false): readonly Token[] {
  const start = tokens.findIndex(({ breaks }, index) => {
    const next = tokens[index + 1];
    const opens = strictly
      ? index > 0 && breaks > 0 && isMark(next, ":")
      : breaks > 0 || !isMark(tokens[index - 1], ",");
    return opens && next?.kind !== "dice" && opensKnownAbility(tokens, index);
  });
  if (start < 0) return tokens;
  readAbilities(profile, tokens.slice(start), false);
  return tokens.slice(0, start);
}

function readPart(profile: Imported, part: Part): Refusal | undefined {
  const { label, heading, body } = part;
  if (!label) return void leaveUnread(profile, body);
  switch (label.is) {
    case "trait":
      return readAptitudes(profile, beforeAbilities(profile, body), label);
    case "heading":
    case "aptitudes":
      return readAptitudes(profile, beforeAbilities(profile, body));
    case "background":
      if (label.background === "harrowed") profile.harrowed = true;
      else addBackground(profile, label.background);
      return readAptitudes(profile, body);
    case "number":
      return readLoose(
        profile,
        label.name === "dominion" ? readDominion(profile, part) : readNumber(profile, part, label.name),
      );
    case "list":
      if (label.of === "gear") return void readList(profile, beforeAbilities(profile, body, true), label.of);
      // Creatures have "Powers" too, and only the Harrowed's are items.
      if (label.of !== "harrowedPower" || profile.harrowed || heading[0]?.key === "harrowed")
        return void readList(profile, body, label.of);
      return void readAbilities(profile, body);
    case "armor":
      return void readAbilities(profile, readArmor(profile, part));
    case "damage":
      return void readDamage(profile, body);
    case "abilities":
      return void readAbilities(profile, body);
    case "occupation":
      return void leaveUnread(profile, readOccupation(profile, body));
    case "name":
      return void leaveUnread(profile, body);
    default:
      if (heading[0]?.key === "coup") return void readAbilities(profile, [...heading, ...body]);
      return void leaveUnread(profile, [...heading, ...body]);
  }
}

/** The long layout is the one that heroes come in. Folk have Edges or gear, and creatures have neither. */
function kindOf({ numbers, items }: Imported, { parts }: Block): ActorKind {
  if (numbers.terror !== undefined || items.some((item) => item.natural)) return "creature";
  if (parts.some(({ label }) => label?.is === "trait" && !label.short && label.trait === "deftness")) return "hero";
  return items.length === 0 && parts.some(({ label }) => label?.is === "abilities") ? "creature" : "extra";
}

function readBlock(block: Block): Imported | Refusal {
  if (block.parts.some(({ label }) => label?.is === "savage")) return refuse("import.savageWorlds");
  const profile = blankProfile("statBlock", "extra", block.name);
  const parts = takeTraits(profile, block.parts);
  if (isRefusal(parts)) return parts;
  if (Object.keys(profile.traits).length < FEWEST_TRAITS) return refuse("import.unknownText");
  for (const [index, part] of parts.entries()) {
    const refusal = readPart(profile, part);
    if (refusal) return refusal;
    dropStrayName(profile, part, parts[index + 1]);
  }
  profile.harrowed ||= profile.items.some(({ kind }) => kind === "harrowedPower");
  profile.kind = kindOf(profile, block);
  addAbilities(profile);
  return profile;
}

export function readStatBlocks(text: string): (Imported | Refusal)[] {
  const { kept, pages } = dropPageNumbers(tokenize(text));
  const blocks = findBlocks(pairTableRows(kept));
  if (blocks.length === 0) return [refuse("import.unknownText")];
  pages.reverse();
  return blocks.map((block, index) => {
    const end = blocks[index + 1]?.parts.find(({ label }) => label)?.heading[0]?.line ?? Number.POSITIVE_INFINITY;
    const own: string[] = [];
    while ((pages.at(-1)?.[0]?.line ?? end) < end) own.push(textOf(pages.pop() ?? []));
    const result = readBlock(block);
    if (isRefusal(result)) return block.name ? { ...result, about: block.name } : result;
    if (own.length > 0) note(result, "pageNumbers", { text: own.join(", ") });
    return result;
  });
}
