import { readTn } from "../../rules/deadlands/core/target-numbers.ts";
import { isRefusal } from "../../rules/shared/refusal.ts";
import { fit, NUMBER_RANGES, type NumberName, note } from "../profile.ts";
import type { Part } from "./labels.ts";
import type { Ledger } from "./ledger.ts";
import { noValueAt } from "./phrases.ts";
import { isMark, lineEnd, type Token, textOf, trim, undashed } from "./tokens.ts";

const LONGEST_VALUE = 40;

/** The number that a part opens with. The dash of "Size - 7" only separates. */
function leadingNumber([token]: readonly Token[]): number | undefined {
  if (token?.kind !== "number" && token?.kind !== "money") return undefined;
  return Number(undashed(token).key);
}

/** Points out a value that goes on, as "Pace: 8/24" and "Terror: 5 (9 by night)" do, and gives the text after it. */
function afterValue(ledger: Ledger, { heading, body }: Part, used: number): Token[] {
  const next = body[1];
  const ends = !next || (next.breaks > 0 && next.kind !== "aside") || isMark(next, ",;.") || next.kind === "word";
  if (ends || (isMark(next, "/-") && body[2]?.breaks !== 0)) return body.slice(1);
  const end = lineEnd(body, 1, LONGEST_VALUE);
  ledger.refuse(trim([...heading, ...body.slice(0, end)]), "partlyRead", { used });
  ledger.claim([...heading, ...body.slice(0, 1)], "figure");
  return body.slice(end);
}

/** Reads Size, Pace and their like, and gives the text that follows the value. */
export function readNumber(ledger: Ledger, part: Part, name: NumberName): Token[] {
  const { profile } = ledger;
  const { heading, body } = part;
  const shifted = (): Part => ({ heading: [...heading, ...body.slice(0, 1)], body: body.slice(1) });
  // "Terror: Hard (9)" and "Terror: TN 9" name the number first.
  const isNamed = body[0]?.kind === "word" && body[1]?.kind === "number";
  if (name === "terror" && isNamed && !isRefusal(readTn(textOf(body.slice(0, 2)))))
    return readNumber(ledger, shifted(), name);
  if (name === "dominion") profile.harrowed = true;
  // "Dominion: Harrowed 5, manitou 3" gives the hero's share, from which the manitou's follows.
  if (name === "dominion" && isNamed && body[0]?.key === "harrowed") return readNumber(ledger, shifted(), name);
  const value = leadingNumber(body);
  const words = [...heading, ...body.slice(0, 1)];
  if (value === undefined) {
    const end = noValueAt(body, 0);
    if (end === undefined) return [];
    const blank = [...heading, ...body.slice(0, end)];
    ledger.claim(blank, "figure");
    if (name === "wind" || name === "pace" || name === "size") {
      ledger.doubt(blank);
      note(profile, "noValue", { field: name });
    }
    return body.slice(end);
  }
  if (name !== "cash" && !Number.isInteger(value)) return [];
  ledger.claim(words, "figure");
  if (name === "terror" && value === 0) return body.slice(1);
  const earlier = profile.numbers[name];
  const used = earlier ?? fit(profile, textOf(words), value, NUMBER_RANGES[name]);
  profile.numbers[name] = used;
  const manitou = name === "dominion" ? body.slice(0, 3).findIndex(({ key }) => key === "manitou") : -1;
  const shared = manitou > 0 && body[manitou + 1]?.kind === "number" ? manitou + 2 : 0;
  ledger.claim(body.slice(0, shared), "figure");
  const rest = shared ? body.slice(shared) : afterValue(ledger, part, used);
  if (earlier !== undefined && earlier !== value) ledger.refuse(words, "twice", { used });
  return rest;
}
