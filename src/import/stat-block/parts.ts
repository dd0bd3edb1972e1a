import type { Refusal } from "../../rules/shared/refusal.ts";
import { fold } from "../../rules/shared/typed.ts";
import { APTITUDE_NAMES } from "../aptitude-names.ts";
import { addBackground, type ImportedItem, note, type PowerKind } from "../profile.ts";
import { isWeaponName } from "../weapons.ts";
import { opensKnownAbility } from "./abilities.ts";
import { readAptitudes } from "./aptitudes.ts";
import { readArmor } from "./armor.ts";
import { attackAt } from "./attacks.ts";
import { readGear } from "./gear.ts";
import type { Label } from "./label-words.ts";
import type { Part } from "./labels.ts";
import type { Ledger } from "./ledger.ts";
import { readNumber } from "./numbers.ts";
import { readPerks, readPowerList } from "./perks.ts";
import { phraseAt } from "./phrases.ts";
import { isNames, readPower } from "./powers.ts";
import { readSpecials } from "./specials.ts";
import { isMark, lineEnd, type Token, textOf, trim } from "./tokens.ts";

// Hands each part of a profile to the reader that its label calls for.

const LONGEST_LINE = 20;

/** What the parts so far say of the powers to come. */
interface Powers {
  listed: Map<string, ImportedItem>;
  under?: PowerKind;
}

/**
 * Where abilities or attacks start that follow a list with no heading between. Gear can have an ability's name, so
 * `strictly` takes only a line that opens with the name and a colon.
 */
function specialsStart(tokens: readonly Token[], strictly: boolean): number {
  const start = tokens.findIndex(({ breaks }, index) => {
    const next = tokens[index + 1];
    if (strictly) return index > 0 && breaks > 0 && isMark(next, ":") && opensKnownAbility(tokens, index);
    const end = breaks > 0 && !phraseAt(tokens, index, APTITUDE_NAMES) ? attackAt(tokens, index)?.end : undefined;
    const isAttack =
      end !== undefined &&
      isWeaponName(textOf(tokens.slice(index, end))) &&
      (tokens[end]?.kind !== "dice" || /^\(/.test(tokens[end]?.text ?? ""));
    const isKnown =
      (breaks > 0 || !isMark(tokens[index - 1], ",")) && next?.kind !== "dice" && opensKnownAbility(tokens, index);
    return isKnown || (isAttack && !isMark(tokens[index - 1], ",:") && !phraseAt(tokens, index - 1, APTITUDE_NAMES));
  });
  return start < 0 ? tokens.length : start;
}

function readSkills(ledger: Ledger, tokens: readonly Token[], label?: Label): Refusal | undefined {
  const start = specialsStart(tokens, false);
  const refusal = readAptitudes(
    ledger,
    tokens.slice(0, start),
    label?.is === "trait" ? label : undefined,
    label?.is === "aptitudes",
  );
  readSpecials(ledger, tokens.slice(start), false);
  return refusal;
}

/** Text under no heading of its own is Aptitudes if it starts with one, and otherwise abilities. */
function readLoose(ledger: Ledger, tokens: readonly Token[]): Refusal | undefined {
  if (phraseAt(trim(tokens), 0, APTITUDE_NAMES)) return readSkills(ledger, tokens);
  return void readSpecials(ledger, tokens, false);
}

function readList(
  ledger: Ledger,
  { heading, body: given }: Part,
  of: Extract<Label, { is: "list" }>["of"],
  powers: Powers,
): void {
  const { profile } = ledger;
  // What stands between a heading and its list, as in "Hindrances (10 points):", is no entry.
  const isRemarked = !isMark(heading.at(-1), ":") && /^\(/.test(given[0]?.text ?? "") && given[0]?.breaks === 0;
  const rest = given.slice(Number(isRemarked));
  const body = rest.slice(Number(isMark(rest[0], ":-")));
  if (of === "gear") {
    const start = specialsStart(body, true);
    readSpecials(ledger, readGear(ledger, body.slice(0, start)));
    readSpecials(ledger, body.slice(start), false);
  } else if (of === "edge" || of === "hindrance" || of === "perk")
    readSpecials(ledger, readPerks(ledger, body, of), false);
  // Creatures have "Powers" too, and only the Harrowed's are items.
  else if (of === "harrowedPower" && !profile.harrowed && heading[0]?.key !== "harrowed") {
    if (profile.source !== "powers") readSpecials(ledger, body);
  } else {
    const count = profile.items.length;
    const after = readPowerList(ledger, body, of);
    for (const item of profile.items.slice(count)) powers.listed.set(fold(item.name), item);
    powers.under = of;
    if (profile.source !== "powers") readSpecials(ledger, after);
  }
}

function readPart(ledger: Ledger, part: Part, powers: Powers): Refusal | undefined {
  const { profile } = ledger;
  const { label, heading, body } = part;
  if (!label) return undefined;
  if (label.is === "prose")
    return heading[0]?.key === "coup" ? void readSpecials(ledger, [...heading, ...body]) : undefined;
  if (label.is === "number") return readLoose(ledger, readNumber(ledger, part, label.name));
  if (label.is === "power") {
    const rest = readPower(ledger, part, powers.listed, powers.under);
    if (!powers.under || !isNames(rest) || opensKnownAbility(rest, 0)) return void readSpecials(ledger, rest);
    return void readList(ledger, { heading: [], body: rest }, powers.under, powers);
  }
  ledger.claim(heading, "heading");
  switch (label.is) {
    case "trait":
    case "heading":
    case "aptitudes":
      return readSkills(ledger, body, label);
    case "column":
      if (heading[0]?.key === "guessed") note(profile, "Guess.columns");
      return readLoose(ledger, body);
    case "background":
      if (label.background === "harrowed") profile.harrowed = true;
      else addBackground(profile, label.background);
      return readAptitudes(ledger, body);
    case "list":
      return void readList(ledger, part, label.of, powers);
    case "armor": {
      const rest = readArmor(ledger, body);
      return void readSpecials(ledger, rest === body ? body.slice(lineEnd(body, 0, LONGEST_LINE)) : rest);
    }
    case "damage":
      return void readSpecials(ledger, body, true, "list");
    case "abilities":
      return void readSpecials(ledger, body);
    case "occupation": {
      const line = body.slice(0, lineEnd(body, 0, LONGEST_LINE));
      if (profile.occupation) return void ledger.refuse([...heading, ...line], "twice", { used: profile.occupation });
      profile.occupation = textOf(trim(line));
      return void ledger.claim(line, "name");
    }
    default:
      return undefined;
  }
}

export function readParts(ledger: Ledger, parts: readonly Part[]): Refusal | undefined {
  const powers: Powers = { listed: new Map() };
  for (const part of parts) {
    const refusal = readPart(ledger, part, powers);
    if (refusal) return refusal;
  }
  return undefined;
}
