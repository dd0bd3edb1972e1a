import { addAbilities } from "../add-abilities.ts";
import type { Imported, Prose } from "../profile.ts";
import { keepAbility, opensAbility } from "../stat-block/abilities.ts";
import { findLabels } from "../stat-block/labels.ts";
import { Ledger } from "../stat-block/ledger.ts";
import { splitBefore, tokenize } from "../stat-block/tokens.ts";

/** The words of a note. They are only ever stored as text, so no markup that survives this can act. */
function wordsOf({ text, html }: Prose): string {
  if (!html) return text;
  return text.replace(/<(?:br|\/p|\/li|\/div|\/h\d|\/tr)\b[^<>]{0,200}>/gi, "\n").replace(/<[^<>]{0,2000}>/g, "");
}

/** No other system has a place for special abilities, so Marshals type them into the notes under that heading. */
export function readNotedAbilities(profile: Imported): void {
  for (const prose of profile.prose) {
    const tokens = tokenize(wordsOf(prose));
    const labels = findLabels(tokens);
    // The notes stay whole on the actor, so no word of them needs to be listed.
    const ledger = new Ledger(profile);
    let isInside = false;
    for (const [index, { is, start, end }] of labels.entries()) {
      const isCoup = tokens[start]?.key === "coup";
      if (is === "abilities" || (is === "prose" && !isCoup)) isInside = is === "abilities";
      if (!isInside) continue;
      const words = tokens.slice(is === "abilities" ? end : start, labels[index + 1]?.start);
      const abilities = splitBefore(words, (_token, at) => opensAbility(words, at));
      // Armor, attacks and figures come from the export's own fields.
      for (const ability of abilities.slice(is === "abilities" || isCoup ? 0 : 1)) keepAbility(ledger, ability, true);
    }
  }
  addAbilities(profile);
}
