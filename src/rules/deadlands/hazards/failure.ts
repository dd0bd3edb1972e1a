import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { quote, readOneOf, tidy } from "../../shared/typed.ts";
import type { Consequence, WrittenHappening } from "../core/happening.ts";
import { TAGS } from "../core/tags.ts";
import { DEFAULT_TN, readModifier, readTn } from "../core/target-numbers.ts";
import { readAmount } from "../happenings/amounts.ts";
import type { Hazard } from "./hazards.ts";

// Makes a hazard of a call for a roll and what a failure costs.

export const INTERVALS = ["round", "hour", "day"] as const;

export interface Stakes {
  /** In words, such as "1d6 Wind, each day" or "3d6 fire damage". */
  failure: string;
  /** These two say the same as "each day" and "lasting" do in the words. */
  each?: string;
  lasting?: boolean;
}

const LONGEST_FAILURE = 200;
export const LONGEST_NAME = 60;

const LEAD = /^(?:(?:on (?:a )?failure|or else|or) )?(?:(?:they )?(?:loses?|takes?) )?/;
const INTERVAL = / (?:(?:each|every|per|an?) (round|hour|day)|(hour)ly|daily)\b/;
const LASTING = / (?:lasting|(?:that|which) rest (?:does not|doesn.t) restore|(?:that|which) stays lost)\b/;
const SHORTFALL = /^(?:the )?(?:shortfall|difference)(?: as| in)?$/;

type Cost = Partial<Consequence> & Pick<Consequence, "effect">;

/** Reads "1d6 wind", "3d12 massive fire damage" or "the shortfall as wind". */
function readCost(words: string): Cost | undefined {
  const all = words.split(" ");
  const effect = all.pop();
  if (effect !== "wind" && effect !== "damage") return undefined;
  const tags = TAGS.filter((tag) => all.includes(tag));
  const isMassive = effect === "damage" && all.includes("massive");
  const known: string[] = [...tags, ...(isMassive ? ["massive"] : [])];
  const typed = all.filter((word) => !known.includes(word)).join(" ");
  const cost: Cost = { effect, tags, ...(isMassive && { where: "massive" }) };
  if (SHORTFALL.test(typed)) return { ...cost, amount: "1", scale: "perShortfall" };
  const amount = readAmount("dice", typed);
  return isRefusal(amount) || amount === "0" ? undefined : { ...cost, amount };
}

/** When a failure comes, and what it costs. */
export function readStakes({ failure, each, lasting = false }: Stakes): WrittenHappening | Refusal {
  if (typeof lasting !== "boolean") return refuse("notFlag", { name: "lasting", value: quote(lasting) });
  if (String(failure).length > LONGEST_FAILURE) return refuse("textTooLong", { max: LONGEST_FAILURE });
  const text = ` ${tidy(String(failure).replace(/[,.;:]/g, " ")).toLowerCase()}`;
  const [said, unit, hourly] = INTERVAL.exec(text) ?? [];
  const interval = each || (said && (unit ?? hourly ?? "day"));
  const when = interval ? readOneOf(interval, "interval", INTERVALS) : "used";
  if (isRefusal(when)) return when;
  const words = text.replace(INTERVAL, "").replace(LASTING, "").trim().replace(LEAD, "");
  const costs = words.split(" and ").map(readCost);
  if (!costs.every((cost) => cost !== undefined)) return refuse("notFailure", { value: quote(failure) });
  const stays = lasting || LASTING.test(text);
  if (stays && !costs.some(({ effect }) => effect === "wind")) return refuse("onlyWindLasts");
  return { when, consequences: costs.map((cost) => (stays && cost.effect === "wind" ? { ...cost, stays } : cost)) };
}

export interface Call extends Stakes {
  name: string;
  /** The key of a Trait or Aptitude. */
  what: string;
  tn?: number | string;
  modifier?: number | string | null;
}

export function hazardOfCall({ name: typed, what, tn: givenTn, modifier: bonus, ...stakes }: Call): Hazard | Refusal {
  const name = tidy(String(typed));
  if (name.length > LONGEST_NAME) return refuse("textTooLong", { max: LONGEST_NAME });
  const [tn, modifier, written] = [readTn(givenTn ?? DEFAULT_TN), readModifier(bonus ?? 0), readStakes(stakes)];
  if (isRefusal(tn)) return tn;
  if (isRefusal(modifier)) return modifier;
  if (isRefusal(written)) return written;
  const roll = { unless: "roll", roll: what, tn: String(tn), ...(modifier !== 0 && { modifier: String(modifier) }) };
  return { name, happenings: [{ ...written, ...roll }] };
}
