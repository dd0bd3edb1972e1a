import { readKey, splitKey, standardAptitude } from "../../rules/deadlands/core/aptitudes.ts";
import { readTn } from "../../rules/deadlands/core/target-numbers.ts";
import { type Horror, readHorror, SIGHTS, type Sight } from "../../rules/deadlands/fear/terror.ts";
import { readStakes } from "../../rules/deadlands/hazards/failure.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/shared/refusal.ts";
import { fold, tidy } from "../../rules/shared/typed.ts";
import { type Cue, readCue } from "./hazards/cue.ts";

export type Command =
  /** A null horror is a bare "/guts", which leaves the details to a dialog. */
  | { name: "guts"; horror: Horror | null }
  /** `what` is a key if it is a standard Trait or Aptitude, and otherwise as typed: only a sheet knows the rest. */
  | { name: "check"; what: string; tn?: number; failure?: string }
  | ({ name: "hazard" } & Cue);

const COMMAND = /^\/(guts|check|hazard)(?: (.*))?$/i;
const FAILURE = /^(.*?)[,;:]? ((?:or|on (?:a )?failure)\b.*)$/i;
const FILLERS = ["", "tn", "vs", "against"];

function bare(word = ""): string {
  return word.replace(/^\(?(?:tn[=:]?)?|[),.]+$/gi, "");
}

/** Takes the TN from one end of the words. The books give it twice over, as in "Hard (9)". */
function takeTn(words: string[], end: "shift" | "pop"): number | Refusal {
  const first = bare(words[end]());
  const next = bare(words.at(end === "pop" ? -1 : 0));
  const tn = readTn(first);
  const number = end === "pop" ? first : next;
  if (/\d/.test(number) && readTn(next) === tn) words[end]();
  return tn;
}

function takeSight(words: string[], at: number): Sight | undefined {
  const sight = SIGHTS.find((name) => name === fold(words.at(at) ?? ""));
  if (sight) words.splice(at, 1);
  return sight;
}

function parseGuts(words: string[]): Command | Refusal {
  if (words.length === 0) return { name: "guts", horror: null };
  const leading = takeSight(words, 0);
  while (words.length > 0 && FILLERS.includes(fold(words[0] ?? ""))) words.shift();
  const tn = takeTn(words, "shift");
  const sight = leading ?? takeSight(words, 0) ?? takeSight(words, -1);
  const horror = isRefusal(tn) ? tn : readHorror({ tn, sight, creature: words.join(" ") });
  return isRefusal(horror) ? horror : { name: "guts", horror };
}

function parseCheck(words: string[]): (Command & { name: "check" }) | Refusal {
  const last = bare(words.at(-1));
  const tn = /^[+-]?\d/.test(last) || !isRefusal(readTn(last)) ? takeTn(words, "pop") : undefined;
  if (isRefusal(tn)) return tn;
  while (words.length > 0 && FILLERS.includes(fold(words.at(-1) ?? ""))) words.pop();
  const typed = words.join(" ");
  if (!typed) return refuse("checkWhat");
  const key = readKey(typed);
  const what = isRefusal(key) ? typed : key;
  const standard = isRefusal(key) ? undefined : standardAptitude(key);
  // Search has no concentrations, so the last word of "search seven" was meant for a TN.
  if (standard && !standard.concentrations && splitKey(what).concentration) {
    return refuse("notWhole", { field: "tn", value: words.at(-1) ?? "" });
  }
  return { name: "check", what, ...(tn !== undefined && { tn }) };
}

/** Reads "/guts 9 walking dead" or "/check shootin' pistol 7". Anything that is not one of ours gives undefined. */
export function parseCommand(text: string): Command | Refusal | undefined {
  const [, name, rest = ""] = COMMAND.exec(tidy(text)) ?? [];
  if (!name) return undefined;
  const wordsOf = (part: string): string[] => part.split(" ").filter(Boolean);
  if (name.toLowerCase() === "hazard") return { name: "hazard", ...readCue(rest) };
  if (name.toLowerCase() === "guts") return parseGuts(wordsOf(rest));
  const [, roll = rest, failure] = FAILURE.exec(rest) ?? [];
  const check = parseCheck(wordsOf(roll));
  if (isRefusal(check) || failure === undefined) return check;
  const stakes = readStakes({ failure });
  return isRefusal(stakes) ? stakes : { ...check, failure };
}
