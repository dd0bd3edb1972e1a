import { readTrait, TRAITS } from "../../rules/deadlands/core/traits.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/shared/refusal.ts";
import { note } from "../profile.ts";
import type { Part } from "./labels.ts";
import { type Ledger, spot } from "./ledger.ts";
import { noValueAt } from "./phrases.ts";
import { isMark } from "./tokens.ts";

const LOWEST_TRAIT = { level: 1, sides: 4, bonus: 0 };

/**
 * Reads every Trait and gives the parts without them. A Trait that is named again in the text after all ten,
 * as in "Rage: Strength 3d12", goes back into that text.
 */
export function takeTraits(ledger: Ledger, parts: readonly Part[]): Part[] | Refusal {
  const { profile } = ledger;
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
    ledger.claim(words, "trait");
    if (at < 0) {
      ledger.doubt(words);
      note(profile, "traitNone", { trait: label.trait });
    }
    profile.traits[label.trait] = trait;
    rest.push({ label, heading: [], body: body.slice(end) });
  }
  return rest;
}
