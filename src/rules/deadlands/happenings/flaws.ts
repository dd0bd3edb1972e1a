import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf, readWhole } from "../../shared/typed.ts";
import { type Consequence, type Happening, isArea } from "../core/happening.ts";
import { readTags } from "../core/tags.ts";
import { readModifier, readTn } from "../core/target-numbers.ts";
import { isNothing, isTable, readAmount, readCount, readMost, readYards, rowAt, USUAL_STEP } from "./amounts.ts";
import { KINDS } from "./kinds.ts";
import {
  type Holder,
  isCounted,
  isLasting,
  kindsFor,
  multiplesFor,
  placesIn,
  scalesFor,
  triggersFor,
} from "./menus.ts";

/** What is wrong with each field that is, by its path within a happening. */
export type Flaws = Record<string, Refusal>;

const MOST_RAISES = 9;
const MOST_UPKEEP = 99;

export function readRaises(typed: string): number | Refusal {
  return readWhole(typed.trim() || 0, "raises", 0, MOST_RAISES);
}

export function readUpkeep(typed: string): number | Refusal {
  return readWhole(typed.replace(/\s*wind\s*$/i, ""), "upkeep", 1, MOST_UPKEEP);
}

export const USUAL_AID = "+2";

export function readBonus(typed = ""): number | Refusal {
  return readModifier(typed.trim() || 0);
}

function among(read: Record<string, unknown>): Flaws {
  return Object.fromEntries(Object.entries(read).flatMap(([path, value]) => (isRefusal(value) ? [[path, value]] : [])));
}

function amountsRead({ effect, amount, scale, rows }: Consequence, holder: Holder): Record<string, unknown> {
  const type = KINDS[effect].amount;
  if (!type) return {};
  const read = (typed: string): unknown =>
    typed.trim() === "" && effect !== "text" ? refuse("blank", { field: "result" }) : readAmount(type, typed);
  if (!isTable(scale)) return { amount: read(amount) };
  const places = placesIn(scale, holder).filter((place, index) => index === 0 || rows[place]?.trim());
  return Object.fromEntries(
    places.map((place) => [`rows.${place}`, isNothing(rowAt(rows, place)) || read(rowAt(rows, place))]),
  );
}

function flawsOfConsequence(consequence: Consequence, happening: Happening, holder: Holder): Flaws {
  const { effect, what, tags, scale, every = USUAL_STEP, most } = consequence;
  const kind = KINDS[effect];
  return among({
    effect: kindsFor(happening, holder).includes(effect) || refuse("notThen"),
    scale: !kind.amount || scalesFor(consequence, happening, holder).includes(scale) || refuse("nothingToGoBy"),
    what: kind.what && (kind.what === "targets" ? what || refuse("noEffect") : readOneOf(what, "choice", kind.what)),
    tags: kind.tags === "against" && tags.length === 0 ? refuse("noTags") : kind.tags && readTags(tags),
    every: scale === "perYards" && readYards(every),
    most: scale === "perYards" && readMost(most),
    ...amountsRead(consequence, holder),
  });
}

export function flawsOf(happening: Happening, holder: Holder): Flaws {
  const { when, unless, lasts, consequences } = happening;
  const mustLast = when !== "always" && consequences.some((each) => isLasting(each, happening));
  const own = among({
    when: triggersFor(holder).includes(when) || refuse(when === "failure" ? "nothingToFail" : "notThisItem"),
    raises: when === "hit" && readRaises(happening.raises),
    yards: isArea(happening) && readYards(happening.yards),
    tn: (unless === "roll" || unless === "miss") && readTn(happening.tn),
    modifier: unless === "roll" && readBonus(happening.modifier),
    aidBonus: unless === "roll" && Boolean(happening.aid) && readModifier(happening.aidBonus ?? USUAL_AID),
    unless: unless === "miss" && !holder.rolls && refuse("nothingToGoBy"),
    lasts: mustLast && lasts === "instant" && refuse("mustLast"),
    count: isCounted(lasts) && readCount(happening.count),
    per: isCounted(lasts) && !multiplesFor(happening, holder).includes(happening.per) && refuse("nothingToGoBy"),
    upkeep: (lasts === "upkeep" || lasts === "either") && readUpkeep(happening.upkeep),
    escapeTn: lasts === "escape" && happening.escapeTn.trim() !== "" && readTn(happening.escapeTn),
  });
  const inner = consequences.flatMap((each, place) =>
    Object.entries(flawsOfConsequence(each, happening, holder)).map(([path, flaw]) => [
      `consequences.${place}.${path}`,
      flaw,
    ]),
  );
  return { ...own, ...Object.fromEntries(inner) };
}

export function firstFlaw(happenings: readonly Happening[], holder: Holder): Refusal | undefined {
  return happenings.flatMap((happening) => Object.values(flawsOf(happening, holder)))[0];
}

/** A number that has passed its check, or that somebody has since edited on a card. */
export function orElse(read: number | Refusal, usual: number): number {
  return isRefusal(read) ? usual : read;
}
