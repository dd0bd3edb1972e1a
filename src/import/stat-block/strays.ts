import { readAbility } from "../abilities/read.ts";
import { kindIn } from "../abilities/titles.ts";
import type { Imported } from "../profile.ts";
import type { Part } from "./blocks.ts";
import { splitBefore, type Token, textOf } from "./tokens.ts";
import { leaveUnread } from "./unread.ts";

/** Whether a line belongs to what follows it: the "Belly" of "Belly armor: 2", or a name above a second Age or Size. */
function leadsInto({ label, heading }: Part, [first]: readonly Token[], { numbers }: Imported): boolean {
  if (label?.is !== "number" && label?.is !== "armor") return false;
  const breaks = first?.breaks ?? 0;
  if (heading[0]?.breaks === 0) return breaks > 0;
  return breaks > 1 && label.is === "number" && numbers[label.name] !== undefined;
}

/** A few words alone at the end of a part are read as an ability's name. This lists them instead, where they are not one. */
export function dropStrayName(profile: Imported, { body }: Part, next: Part | undefined): void {
  const line = splitBefore(body, ({ breaks }) => breaks > 0).at(-1) ?? [];
  const last = profile.abilities.at(-1);
  if (!next || last?.name !== textOf(line) || kindIn(last.name) || !leadsInto(next, line, profile)) return;
  if (readAbility(last, { name: profile.name, attacks: [] }).works) return;
  profile.abilities.pop();
  leaveUnread(profile, line);
}
