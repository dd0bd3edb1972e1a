import { type Pc, posseOf } from "../../rules/texarkana/core/character.ts";
import { deckOf, discardsOf } from "../../rules/texarkana/core/deck.ts";
import type { LedgerPage } from "../../rules/texarkana/core/records.ts";
import type { World } from "../../rules/texarkana/core/world.ts";
import { awaitsDeal } from "../../rules/texarkana/deeds/dealing.ts";
import { stackView, statusTag, tx } from "./words.ts";

const rowView = (pc: Pc, world: World) => {
  const { id, name, status, hand, grit, injuries, record } = pc;
  const actions = status === "alive" ? ["test", "harm", "treat"] : awaitsDeal(pc, world) ? ["deal"] : [];
  return {
    id,
    name,
    will: hand.length,
    status: statusTag(status),
    counts: Object.entries({ grit, coin: record.coin, luck: record.luck, injuries }).map(([resource, count]) => ({
      resource,
      count,
    })),
    buttons: actions.map((action) => ({ action, label: tx(`Do.${action}`), spoken: tx(`Ask.${action}`, { name }) })),
  };
};

const pageView = ({ session, notes, rows }: LedgerPage) => ({
  title: tx("Screen.session", { session }),
  notes,
  session,
  correct: tx("Ask.page", { session }),
  rows: Object.values(rows).map((row) => ({
    ...row,
    wounds: row.injuries.length,
    remarks: [
      row.status === "alive" ? "" : tx(`Status.${row.status}`),
      ...new Set(row.injuries),
      ...row.used.map((name) => tx("Sheet.usedName", { name })),
      row.reward ? tx("Screen.chose", { resource: row.reward }) : "",
    ]
      .filter(Boolean)
      .join(" · "),
  })),
});

/** The posse, the Woe pool, the deck and the Posse Ledger. It never shows a hand. `pictures` are by character's id. */
export const dealerScreenView = (world: World, pictures: Record<string, string | null>) => {
  const { table, oneShot } = world;
  const { number: session, open } = table.session;
  return {
    open,
    oneShot,
    woe: stackView("woe", table.woe),
    posse: posseOf(world).map((pc) => ({ ...rowView(pc, world), img: pictures[pc.id] })),
    heading: tx(open ? "Screen.session" : session === 0 ? "Screen.notStarted" : "Screen.between", { session }),
    start: tx("Screen.start", { session: session + 1 }),
    piles: tx("Screen.piles", { deck: deckOf(table).length, discards: discardsOf(table, world).length }),
    columns: ["will", "grit", "coin", "luck", "injuries"].map((resource) => tx(`Resource.${resource}`)),
    ledger: Object.values(table.ledger).toReversed().map(pageView),
  };
};
