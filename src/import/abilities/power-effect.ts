import { readHand } from "../../rules/deadlands/arcane/poker.ts";
import {
  type Consequence,
  happeningFrom,
  MOST_CONSEQUENCES,
  type WrittenHappening,
} from "../../rules/deadlands/core/happening.ts";
import { HANDS } from "../../rules/deadlands/core/poker-hands.ts";
import { firstFlaw } from "../../rules/deadlands/happenings/flaws.ts";
import { holderOf } from "../../rules/deadlands/happenings/items.ts";
import { isLasting } from "../../rules/deadlands/happenings/menus.ts";
import { isRefusal } from "../../rules/shared/refusal.ts";
import type { PowerKind } from "../profile.ts";
import { resistanceOf } from "./afflictions.ts";
import { DICE, figure, type Guess, NUMBER, Passage } from "./passage.ts";
import { readRows, type Table, targetIn } from "./power-rows.ts";
import { type Result, readResults } from "./results.ts";
import { readRoll } from "./rolls.ts";

// Reads what a power does, from its table of results, its duration, its range and its description.

export interface WrittenPower {
  kind: PowerKind;
  name: string;
  fields: { hand?: string; duration?: string; range?: string };
  /** What its target resists with, if its TN is "Opposed". */
  opposed?: string;
  table?: Table;
  prose: string;
}

export interface PowerEffect {
  happenings: WrittenHappening[];
  /** The sentences that state a rule which was not wholly understood. */
  leftOver: string[];
  guesses: Guess[];
  /** The table as words, if it could not be made to work. */
  table?: string;
}

/** It bounds the work of the patterns. */
const LONGEST_TEXT = 1500;
/** A sentence with none of these is color. */
const RULE =
  /\d|\b(rolls?|checks?|damage|wind|wounds?|armou?r|stunned|paraly[sz]ed|unconscious|raises?|tn|opposed|resists?|yards?|rounds?|modifiers?|bonus|penalty|cover|only|cannot|can't)\b/i;
/** What befalls the caster, or comes of a bad roll, is not what the power does to its target. */
const ON_CASTER = /\b(caster|huckster|blessed|shaman|user) (\w+ )?(loses|takes|suffers|gains|gets|is|must|regains)\b/i;
const MISHAP = /\b(bust|backlash|joker|malfunctions?)\b/i;
const PEOPLE =
  "target victim subject recipient patient caster huckster blessed shaman hex miracle favor spell power who anyone everyone all";

/** What the numbers of a table change. */
const AIMED = `(?:bonus|penalty|modifier)(?: (?:shown|listed|below))* (?:to|on) (?<to>(?:(?:all|of|the|his|her|their|target's) )*[a-z']+(?: rolls| checks)?)`;

const SPAN = new RegExp(
  `^(?<count>${DICE}|${NUMBER}) (?<unit>round|minute|hour|day)s?(?:(?: ?/ ?| per )(?<per>.+))?$`,
  "i",
);
const UNITS = ["rounds", "minutes", "hours", "days"] as const;
const MULTIPLES = [
  [/^(\w+ )?level( of \w+)?$|^(faith|hexslingin[g']?)$/i, "perLevel"],
  [/^success$/i, "perSuccess"],
  [/^(appeasement|point)( point| spent)?$/i, "perPoint"],
] as const;

/** How long a printed duration is, if it is one that play can keep. */
function termOf(duration = ""): WrittenHappening | undefined {
  if (/^(instant(aneous)?|permanent)$/i.test(duration)) return { lasts: "instant" };
  const [, held, upkeep, heldToo] =
    /^(concentration)?(?:,? or | ?\/ ?)?(?:(\d{1,2}) wind(?: ?\/ ?| per | a | each )round)?(,? or concentration)?$/i.exec(
      duration,
    ) ?? [];
  if (upkeep) return { lasts: held || heldToo ? "either" : "upkeep", upkeep };
  if (held) return { lasts: "concentration" };
  const { count, unit, per } = SPAN.exec(duration)?.groups ?? {};
  const lasts = UNITS.find((each) => each === `${unit?.toLowerCase()}s`);
  const multiple = per === undefined ? "fixed" : MULTIPLES.find(([words]) => words.test(per))?.[1];
  return lasts && multiple && { lasts, count: figure(count), per: multiple };
}

/** What a power can do to a friend. */
function readBoons(passage: Passage): Result[] {
  const all = (pattern: string, make: (parts: Partial<Record<string, string>>) => Partial<Consequence>): Result[] =>
    passage.takeAll(pattern).map(({ at, parts }) => ({ at, consequence: make(parts) }));
  const mends = "(?:heals?|restores?|regains?|recovers?|cures?)(?: (?:the |an? )?\\w+ of)?";
  const per = "(?<per> (?:per|for each|for every) success)?";
  const scale = (each?: string): Partial<Consequence> => (each ? { scale: "perSuccess" } : {});
  const bonuses = passage.takeAll(
    "(?<amount>[+-] ?\\d{1,2})(?: bonus| penalty| modifier)? (?:to|on) (?<to>(?:(?:all|his|her|their) )*[a-z']+(?: rolls| checks)?)",
    ({ parts }) => targetIn(parts.to ?? "") !== undefined,
  );
  return [
    ...all(`${mends} (?<amount>${DICE}|\\d{1,2}) (?:points? of )?wind${per}`, ({ amount, per }) => ({
      effect: "restore",
      amount: figure(amount),
      ...scale(per),
    })),
    ...all(
      `${mends} (?:one|1|a) wound(?: level)?,? (?:plus|and) (?:one|1|another)(?: more)? (?:per|for each|for every) raise`,
      () => ({
        effect: "heal",
        amount: "1",
        scale: "perSuccess",
      }),
    ),
    ...all(`${mends} (?<amount>${NUMBER}) (?:wound levels?|levels? of wounds|wounds?)${per}`, ({ amount, per }) => ({
      effect: "heal",
      amount: figure(amount),
      ...scale(per),
    })),
    ...all("armou?r (?:of )?(?<amount>[1-9])", ({ amount }) => ({ effect: "modifier", what: "armor", amount })),
    ...bonuses.map(
      ({ at, parts: { amount, to = "" } }): Result => ({
        at,
        consequence: { effect: "modifier", what: targetIn(to), amount: figure(amount).replace("+", "") },
      }),
    ),
  ];
}

function isSelf(range = ""): boolean {
  return /^(self|personal|caster)$/i.test(range);
}

function readReach(passage: Passage, range?: string): WrittenHappening {
  const area = passage.take(
    `(?:everyone|anyone|everything|all)(?: \\w+)? within (?<count>${NUMBER}) yards?(?: of (?:the )?(?<of>target|caster|huckster|blessed|shaman))?`,
  );
  if (!area) return isSelf(range) ? { whom: "self" } : {};
  const { count, of } = area.parts;
  const isAround = of ? /target/i.test(of) : !isSelf(range) && passage.guess("centre", true);
  return { whom: isAround ? "around" : "near", yards: figure(count) };
}

/** The roll that spares a victim, where the words say that it does. */
function readSparing(passage: Passage): WrittenHappening {
  if (!/\b(resist(s|ed)?|negates?|avoids?|unless|opposed|or (be|takes?|loses?|suffers?|falls?))\b/i.test(passage.text))
    return {};
  const roll = readRoll(passage);
  if (!roll) return {};
  passage.takeAll("unless|negates?|(?:to )?(?:avoids?|resists?)|or(?= (?:be|takes?|loses?|suffers?|falls?)\\b)|may");
  const { against, ...resistance } = resistanceOf(roll, passage);
  return roll.against ? { ...resistance, against } : resistance;
}

function asWords({ scale, heading, rows }: Table): string {
  const place = (index: number): string =>
    scale === "hand" ? (HANDS[index] ?? "") : String(index + Number(scale === "level"));
  return [`${scale} ${heading}`, ...rows.flatMap((row, index) => (row ? `${place(index)}: ${row}` : []))].join("\n");
}

/** `whole` is whether this is all that is printed of the power, so that its words are what it does if nothing else is. */
export function readPowerEffect(
  { kind, name, fields, table, prose, opposed }: WrittenPower,
  whole: boolean,
): PowerEffect {
  const rules = prose.split(/(?<=[.!?])\s+/).filter((sentence) => RULE.test(sentence));
  const isOwn = (sentence: string): boolean =>
    MISHAP.test(sentence) || (!isSelf(fields.range) && ON_CASTER.test(sentence));
  const text = rules
    .filter((sentence) => !isOwn(sentence))
    .join(" ")
    .replace(/\s+/g, " ");
  const passage = new Passage(
    text.length > LONGEST_TEXT ? "" : text.replace(/\bdamage: ?(\S+?)(?=[.,;]?(?: |$))/i, "$1 damage"),
    name,
  );
  const hand = readHand(fields.hand);
  const holder = holderOf(kind, { hand: isRefusal(hand) ? null : hand });
  const reach = readReach(passage, fields.range);
  const aimed = table && passage.take(AIMED, ({ parts }) => targetIn(parts.to ?? "") !== undefined)?.parts.to;
  const results = table ? [] : [...readBoons(passage), ...readResults(passage)];
  const stated = table
    ? readRows(table, holder.leastHand, passage, targetIn(aimed || ""))
    : results.map(({ consequence }) => consequence);
  const pierces =
    stated.some(({ effect }) => effect === "damage") &&
    passage.take(
      "(?:ignor(?:es?|ing)|bypass(?:es|ing)?) (?:all |any )?armou?r|armou?r (?:does not|doesn't) (?:protect|help|apply)",
    );
  const works = stated.map((each) => (pierces && each.effect === "damage" ? { ...each, pierces: true } : each));
  const consequences =
    works.length > 0 || !whole || !prose ? works : [{ effect: "text", amount: prose.replace(/\s+/g, " ") } as const];
  const happening: WrittenHappening = {
    ...reach,
    ...(opposed && { unless: "opposed", roll: opposed }),
    ...(works.length > 0 && readSparing(passage)),
    consequences,
  };
  if (reach.whom === "self" && works.some(({ effect }) => effect === "damage" || effect === "wind"))
    passage.doubt("result");
  const filled = happeningFrom(happening);
  const needsTerm = filled.consequences.some(
    (each) => isLasting(each, filled) || (each.effect === "condition" && !/stunned|knockedDown/.test(each.what)),
  );
  const term = results.find((result) => result.term)?.term ?? termOf(fields.duration);
  const isInstant = !term || term.lasts === "instant";
  Object.assign(
    happening,
    needsTerm && isInstant ? passage.guess("duration", { lasts: "encounter" }) : !isInstant && term,
  );
  passage.takeAll("to (?:the|an?|one) (?:target|victim)");
  passage.allow(`${PEOPLE} lose deal does do cause inflict gain get grant give for be`);
  const isSound = consequences.length <= MOST_CONSEQUENCES && !firstFlaw([happeningFrom(happening)], holder);
  if (consequences.length === 0 || !isSound) {
    const words = table && asWords(table);
    return {
      happenings: [],
      leftOver: [...rules, ...(words ? [words.replaceAll("\n", "; ")] : [])],
      guesses: [],
      table: words,
    };
  }
  return {
    happenings: [happening],
    leftOver: works.length > 0 && passage.text ? [...passage.leftOver, ...rules.filter(isOwn)] : rules,
    guesses: [...passage.guesses],
  };
}
