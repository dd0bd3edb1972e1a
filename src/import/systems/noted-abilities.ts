import { addAbilities } from "../add-abilities.ts";
import type { Imported, Prose } from "../profile.ts";
import { keepAbility, opensAbility } from "../stat-block/abilities.ts";
import { cutIntoParts } from "../stat-block/labels.ts";
import { Ledger } from "../stat-block/ledger.ts";
import { tokenize } from "../stat-block/lexer.ts";
import { splitBefore } from "../stat-block/tokens.ts";

/** The words of a note. They are only ever stored as text, so no markup that survives this can act. */
function wordsOf({ text, html }: Prose): string {
  if (!html) return text;
  return text.replace(/<(?:br|\/p|\/li|\/div|\/h\d|\/tr)\b[^<>]{0,200}>/gi, "\n").replace(/<[^<>]{0,2000}>/g, "");
}

/** No other system has a place for special abilities, so Marshals type them into the notes under that heading. */
export function readNotedAbilities(profile: Imported): void {
  for (const prose of profile.prose) {
    // The notes stay whole on the actor, so no word of them needs to be listed.
    const ledger = new Ledger(profile);
    let isInside = false;
    for (const { label, heading, body } of cutIntoParts(tokenize(wordsOf(prose)))) {
      const is = label?.is;
      const isCoup = heading[0]?.key === "coup";
      if (is === "abilities" || (is === "prose" && !isCoup)) isInside = is === "abilities";
      if (!isInside) continue;
      const words = is === "abilities" ? body : [...heading, ...body];
      const abilities = splitBefore(words, (_token, at) => opensAbility(words, at));
      // Armor, attacks and figures come from the export's own fields.
      for (const ability of abilities.slice(is === "abilities" || isCoup ? 0 : 1)) keepAbility(ledger, ability, true);
    }
  }
  addAbilities(profile);
}
