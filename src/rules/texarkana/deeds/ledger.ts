import { keyed } from "../../shared/basics.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { LARGE, quote, readWhole } from "../../shared/typed.ts";
import { allRead, readText } from "../core/reading.ts";
import { type LedgerRow, MAX_GRIT, MAX_WILL } from "../core/records.ts";
import { type Line, TABLE, type Turn } from "../core/world.ts";

const MOST = { will: MAX_WILL, grit: MAX_GRIT, coin: LARGE, luck: LARGE };
export const LEDGER_FIGURES = ["will", "grit", "coin", "luck"] as const;

/** It corrects what is written, and changes no character. What is left out stays. */
export interface PageDeed {
  deed: "correctPage";
  session: number | string;
  notes?: string;
  /** By the key of each row on the page. Injuries are names, with commas between. */
  rows?: Record<string, Partial<Record<(typeof LEDGER_FIGURES)[number] | "injuries", number | string>>>;
}

function correctRow(row: LedgerRow, given: NonNullable<PageDeed["rows"]>[string] = {}): LedgerRow | Refusal {
  const figures = allRead(
    keyed(LEDGER_FIGURES, (name) =>
      given[name] === undefined ? row[name] : readWhole(given[name], name, 0, MOST[name]),
    ),
  );
  if (isRefusal(figures)) return { ...figures, about: row.name };
  const named =
    given.injuries === undefined ? undefined : String(given.injuries).split(",").map(readText).filter(Boolean);
  return { ...row, ...figures, injuries: named ?? row.injuries };
}

export function correctPage({ session, notes, rows: given = {} }: PageDeed, turn: Turn): Line[] | Refusal {
  const page = Object.values(turn.world.table.ledger).find((each) => String(each.session) === String(session));
  if (!page) return refuse("noPage", { value: quote(session) });
  const rows: Record<string, LedgerRow> = {};
  for (const [key, row] of Object.entries(page.rows)) {
    const corrected = correctRow(row, given[key]);
    if (isRefusal(corrected)) return corrected;
    rows[key] = corrected;
  }
  turn.change(TABLE, {
    kind: "page",
    page: { ...page, rows, notes: notes === undefined ? page.notes : readText(notes) },
  });
  return [{ say: "pageCorrected", details: { session: page.session } }];
}
