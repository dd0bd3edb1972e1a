import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { hasText, signed, t } from "../../../foundry/shared/text.ts";
import { type Aptitudes, splitKey } from "../../../rules/deadlands/core/aptitudes.ts";
import { LOCATIONS } from "../../../rules/deadlands/core/body.ts";
import { type Consequence, type Happening, isArea, type Scale } from "../../../rules/deadlands/core/happening.ts";
import { HANDS } from "../../../rules/deadlands/core/poker-hands.ts";
import { readTn } from "../../../rules/deadlands/core/target-numbers.ts";
import {
  isNothing,
  isTable,
  readAmount,
  readCount,
  readMost,
  readYards,
  rowAt,
  USUAL_STEP,
} from "../../../rules/deadlands/happenings/amounts.ts";
import { orElse, readBonus, readRaises, readUpkeep } from "../../../rules/deadlands/happenings/flaws.ts";
import { happeningsOf, holderOf, type Written } from "../../../rules/deadlands/happenings/items.ts";
import { KINDS } from "../../../rules/deadlands/happenings/kinds.ts";
import {
  HAZARD,
  type Holder,
  isCounted,
  isLasting,
  placesIn,
  USES,
} from "../../../rules/deadlands/happenings/menus.ts";
import { aidOf } from "../../../rules/deadlands/happenings/resist.ts";
import { isOneOf } from "../../../rules/shared/basics.ts";
import { isRefusal, type Refusal } from "../../../rules/shared/refusal.ts";
import { effectLabel, targetLabel } from "./modifier-views.ts";

// Reads happenings back as one sentence, for the editor, the sheets, the cards and the printed page alike.

/** What a sentence depends on besides its happenings. */
export interface Voice {
  holder: Holder;
  /** The owner's, for the names of custom Aptitudes. */
  aptitudes: Aptitudes;
}

/** For happenings whose amounts have been worked out. */
export const PLAIN_VOICE: Voice = { holder: { type: "", rolls: false, leastHand: 0 }, aptitudes: {} };

function say(key: string, details?: Record<string, string | number>): string {
  return t(`Happening.${key}`, details);
}

function listed(parts: readonly string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(game.i18n.lang, { type }).format(parts);
}

/** What cannot be read stands as a question mark, and the editor says why. */
function shown<T>(read: T | Refusal): T | "?" {
  return isRefusal(read) ? "?" : read;
}

export function tagLabel(tag: string, form: "Tag" | "Harm" = "Tag"): string {
  return hasText(`Happening.${form}.${tag}`) ? say(`${form}.${tag}`) : tag;
}

export function rowLabel(scale: Scale, place: number): string {
  if (scale === "hand") return t(`Arcane.Hand.${HANDS[place]}`);
  return scale === "level"
    ? say("Row.level", { count: place + 1 })
    : say(place > 0 ? "Row.raises" : "Row.success", { count: place });
}

/** The key of a wording that a target has of its own, which gives its value with no sign. */
function wordingOf(target: string, value: number): string | undefined {
  const key = `Modifier.${splitKey(target).base}`;
  return [...(value < 0 ? [`${key}Down`] : []), key].find((each) => hasText(`Happening.${each}`));
}

function modifierPhrase(target: string, amount: string, { aptitudes }: Voice): string {
  const value = Number(amount);
  const { base, concentration } = splitKey(target);
  const name = targetLabel(target, aptitudes);
  if (Number.isNaN(value)) return say("Modifier.to", { signed: amount, name });
  const key = wordingOf(target, value);
  if (key)
    return say(key, { value, signed: signed(value), count: Math.abs(value), trait: labelOf(concentration ?? "") });
  return hasText(`Sheet.Worded.${base}`)
    ? say("Modifier.worded", { label: effectLabel({ target, value }, aptitudes) })
    : say("Modifier.to", { signed: signed(value), name });
}

/** What one consequence does at one amount, such as "takes 3d6 fire damage". */
function phraseAt({ effect, what, tags, pierces }: Consequence, amount: string, voice: Voice): string {
  const kind = KINDS[effect];
  if (effect === "modifier") return modifierPhrase(what, amount, voice);
  if (effect === "undead")
    return say(what === "elsewhere" ? "Does.deathless" : "Does.undead", { focus: say(`Focus.${what}`) });
  const key =
    typeof kind.amount === "object" && kind.amount.includes(amount) && !kind.chip ? `${effect}-${amount}` : effect;
  const harm =
    listed(
      tags.map((tag) => tagLabel(tag, "Harm")),
      "disjunction",
    ) || "?";
  const own = kind.tags === "own" ? tags.filter((tag) => tag !== "area").map((tag) => tagLabel(tag)) : [];
  const phrase = say(`Does.${hasText(`Happening.Does.${key}`) ? key : "unknown"}`, {
    amount: effect === "damage" ? [amount, listed(own)].join(" ").trim() : amount,
    count: Number(amount) || "?",
    harm,
    chip: kind.chip ? say(`Chip.${amount === "?" ? "any" : amount}`) : "",
    status: kind.what && what ? t(`Status.${what}`) : "",
  });
  if (effect !== "damage" && own.length > 0) return say("withWords", { clause: phrase, words: listed(own) });
  if (effect === "damage" && pierces) return say("pierces", { phrase });
  return effect === "regenerate" && tags.length > 0 ? say("except", { phrase, harm }) : phrase;
}

function amountOf({ effect }: Consequence, typed: string): string {
  const type = KINDS[effect].amount;
  return type ? shown(readAmount(type, typed)) : "";
}

/** The rows of a table that differ from the one before, from the first that can be reached. */
function stepsOf(consequence: Consequence, { holder }: Voice): { step: string; typed: string; isFirst: boolean }[] {
  const { scale, rows } = consequence;
  const all = (isTable(scale) ? placesIn(scale, holder) : []).map((place, index) => ({
    step: rowLabel(scale, place),
    typed: rowAt(rows, place),
    isFirst: index === 0,
  }));
  const steps = all.filter(({ typed }, index) => typed !== all[index - 1]?.typed);
  return steps.length > 1 && (isNothing(steps[0]?.typed ?? "") || steps[0]?.typed === "") ? steps.slice(1) : steps;
}

function comesToNothing(consequence: Consequence, voice: Voice): boolean {
  const steps = KINDS[consequence.effect].amount ? stepsOf(consequence, voice) : [];
  return steps.length > 0 && steps.every(({ typed }) => isNothing(typed));
}

function briefly(consequence: Consequence, typed: string): string {
  if (isNothing(typed)) return say("nothing");
  const amount = amountOf(consequence, typed);
  if (consequence.effect === "modifier" && amount !== "?") {
    const isUnsigned = wordingOf(consequence.what, 1) && !["all", "attacked"].includes(consequence.what);
    return isUnsigned ? String(Math.abs(Number(amount))) : signed(Number(amount));
  }
  return typeof KINDS[consequence.effect].amount === "object" && amount !== "?" ? say(`Pick.${amount}`) : amount;
}

/** A phrase of harm, with where it lands and what becomes of it. */
function qualified(phrase: string, { effect, where = "anywhere", halved, stays }: Consequence): string {
  if (effect !== "damage") return effect === "wind" && stays ? say("stays", { phrase }) : phrase;
  const location = isOneOf(LOCATIONS, where) && t(`Location.${where}`).toLocaleLowerCase(game.i18n.lang);
  const placed = location ? say("Where.named", { phrase, location }) : say(`Where.${where}`, { phrase });
  return halved ? say("halved", { phrase: placed }) : placed;
}

function scaled(phrase: string, { scale, every = USUAL_STEP, most }: Consequence): string {
  if (scale === "perShortfall" && phrase === say("Does.wind", { amount: 1 })) return say("shortfall");
  if (scale !== "perYards") return say(`Times.${scale}`, { phrase });
  const count = shown(readYards(every));
  return say(most?.trim() ? "Times.perYardsUpTo" : "Times.perYards", { phrase, count, most: shown(readMost(most)) });
}

function phraseOf(consequence: Consequence, voice: Voice): string {
  return qualified(amountPhrase(consequence, voice), consequence);
}

function amountPhrase(consequence: Consequence, voice: Voice): string {
  const { amount, scale, effect } = consequence;
  if (effect === "omen") return say("Does.omen");
  const [first, ...rest] = KINDS[effect].amount ? stepsOf(consequence, voice) : [];
  const phrase = phraseAt(consequence, amountOf(consequence, first?.typed ?? amount), voice);
  if (!first) return isTable(scale) || !KINDS[effect].amount ? phrase : scaled(phrase, consequence);
  const from = first.isFirst ? phrase : say("from", { phrase, step: first.step });
  const rows = rest.map(({ step, typed }) => say("row", { step, amount: briefly(consequence, typed) }));
  return rows.length > 0 ? say("rows", { phrase: from, rows: rows.join(", ") }) : from;
}

/** The words of a happening, which are the user's own, less the stop at the end. */
function wordsOf({ consequences }: Happening, voice: Voice): string {
  const all = consequences
    .filter(({ effect }) => effect === "text")
    .flatMap((each) => {
      const steps = stepsOf(each, voice).filter(({ typed }) => typed !== "" && !isNothing(typed));
      const isTold = steps.length > 1 || steps[0]?.isFirst === false;
      return isTable(each.scale)
        ? steps.map(({ step, typed }) => (isTold ? say("row", { step, amount: typed }) : typed))
        : each.amount || [];
    });
  return all.join(" ").trim().replace(/\.$/, "");
}

function whomOf({ when, whom, only, yards }: Happening, { holder }: Voice): string {
  if (holder.type === HAZARD) return say("Whom.victim");
  const one = USES.includes(when) || when === "failure" ? "user" : "bearer";
  if (isArea({ whom }))
    return say(`Whom.${whom}`, {
      who: say(`Everyone.${only}`),
      count: shown(readYards(yards)),
      one: say(`Whom.${one}`),
    });
  if (whom === "self") return say(`Whom.${one}`);
  const who = say(`Whom.${when === "struck" ? "attacker" : when === "hit" || when === "wound" ? "victim" : whom}`);
  return only === "anyone" ? who : say(`Only.${only}`, { who });
}

function rollOf(key: string, { aptitudes }: Voice): string {
  return labelOf(key, aptitudes[key]?.name);
}

function lasting(clause: string, happening: Happening, voice: Voice): string {
  const { lasts, count: typed, per, escapeTn } = happening;
  if (lasts === "instant") return clause;
  if (lasts === "escape") {
    const tn = escapeTn.trim() && shown(readTn(escapeTn));
    return say(tn === "" ? "Lasts.escapeOpposed" : "Lasts.escape", {
      clause,
      roll: rollOf(happening.escape, voice),
      tn,
    });
  }
  if (!isCounted(lasts)) return say(`Lasts.${lasts}`, { clause, count: shown(readUpkeep(happening.upkeep)) });
  const read = readCount(typed);
  const dice = !isRefusal(read) && read.dice > 0 && `${read.dice}d${read.sides}${read.bonus ? `+${read.bonus}` : ""}`;
  const span = t(`Span.${lasts.slice(0, -1)}`, { count: dice || (isRefusal(read) ? "?" : read.bonus) });
  return say(`Times.${per}`, { phrase: say("Lasts.span", { clause, span }) });
}

function resisted(clause: string, happening: Happening, voice: Voice): string {
  const { unless, roll, against, tn, when } = happening;
  if (unless === "nothing") return clause;
  const isCast = against === "" && voice.holder.rolls && when !== "failure" && USES.includes(when);
  const key = unless === "opposed" && isCast ? "cast" : unless;
  const bonus = unless === "roll" ? orElse(readBonus(happening.modifier), 0) : 0;
  const told = say(`Unless.${key}`, {
    clause,
    roll: bonus === 0 ? rollOf(roll, voice) : say("atBonus", { roll: rollOf(roll, voice), bonus: signed(bonus) }),
    against: rollOf(against || roll, voice),
    tn: shown(readTn(tn)),
  });
  const aid = aidOf(happening);
  return aid ? say("aided", { clause: told, aid: aid.name, bonus: signed(aid.value) }) : told;
}

function triggered(clause: string, { when, weapon, raises: typed }: Happening): string {
  const count = shown(readRaises(typed));
  const key = `${when}${weapon.trim() && (when === "hit" || when === "wound") ? "With" : ""}`;
  const raises = when === "hit" && count !== 0 ? say("andRaises", { count }) : "";
  return say(`When.${key}`, { clause, weapon, raises });
}

function clauseOf(happening: Happening, voice: Voice): string {
  const { when } = happening;
  const done = happening.consequences.filter((each) => each.effect !== "text" && !comesToNothing(each, voice));
  const lasts = (each: Consequence): boolean => each.effect === "condition" || isLasting(each, happening);
  const phrase = (each: Consequence): string =>
    each.repeats && isLasting(each, happening) && !KINDS[each.effect].lasts
      ? say("repeats", { phrase: phraseOf(each, voice) })
      : phraseOf(each, voice);
  const [passing, kept] = [done.filter((each) => !lasts(each)).map(phrase), done.filter(lasts).map(phrase)];
  const isTimedWhole = when === "sustained" || kept.length === 0;
  const does = listed(
    isTimedWhole
      ? [...passing, ...kept]
      : [...passing, ...kept.slice(0, -1), lasting(kept.at(-1) ?? "", happening, voice)],
  );
  const words = wordsOf(happening, voice);
  const clause = does && say("clause", { whom: whomOf(happening, voice), does });
  const whole = clause && words ? say("withWords", { clause, words }) : clause || words;
  if (!whole && happening.lasts === "instant" && happening.unless === "nothing") return "";
  const timed = isTimedWhole ? lasting(whole || say("works"), happening, voice) : whole;
  const omen = done.find(({ effect }) => effect === "omen");
  const told = resisted(timed, happening, voice);
  return triggered(
    omen
      ? say("omen", {
          clause: told,
          words: wordsOf({ ...happening, consequences: [{ ...omen, effect: "text" }] }, voice) || "?",
        })
      : told,
    happening,
  );
}

export function sentenceOf(happenings: readonly Happening[], voice = PLAIN_VOICE): string {
  const text = happenings
    .map((happening) => clauseOf(happening, voice))
    .filter(Boolean)
    .join("; ");
  const capital = text.replace(/^\p{Ll}/u, (first) => first.toLocaleUpperCase(game.i18n.lang));
  return capital === "" || /[.!?…]["”’]?$/.test(capital) ? capital : say("sentence", { text: capital });
}

/** All that an item does. It is blank for one that has no happenings. */
export function itemSentence(type: string, system: Written, aptitudes: Aptitudes = {}): string {
  return sentenceOf(happeningsOf(type, system), { holder: holderOf(type, system), aptitudes });
}
