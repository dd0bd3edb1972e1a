import { SYSTEM_ID, systemPath } from "../../foundry/shared/system.ts";
import { characterAt } from "../../foundry/texarkana/actors.ts";
import { doDeed } from "../../foundry/texarkana/play.ts";
import { liveWorld } from "../../foundry/texarkana/world.ts";
import { type Pc, posseOf } from "../../rules/texarkana/core/character.ts";
import { deckOf, discardsOf } from "../../rules/texarkana/core/deck.ts";
import type { LedgerPage } from "../../rules/texarkana/core/records.ts";
import type { World } from "../../rules/texarkana/core/world.ts";
import { awaitsDeal } from "../../rules/texarkana/deeds/dealing.ts";
import { type Context, LiveWindow, type RenderOptions } from "../apps/live-window.ts";
import { attempt, isRepeatClick } from "../notices.ts";
import { ACTIONS } from "./actions.ts";
import { askBoard, askEnd, askNewCharacter, askStart, askWoe } from "./dialogs/table.ts";
import { stackView, tx } from "./words.ts";

async function showSheet(actor: Actor.Implementation | undefined): Promise<void> {
  const sheet = actor?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

const TABLE_ACTIONS: Record<string, (data: DOMStringMap) => unknown> = {
  start: askStart,
  end: askEnd,
  board: askBoard,
  changeWoe: askWoe,
  woe: ({ by = "" }) => doDeed({ deed: "woe", by }),
  dealerFlip: () => doDeed({ deed: "flip" }),
  reshuffle: () => doDeed({ deed: "reshuffle" }),
  oneShot: () => game.settings.set(SYSTEM_ID, "texarkanaOneShot", !liveWorld().oneShot),
  sheet: ({ actor }) => showSheet(characterAt(actor)),
  create: () => askNewCharacter(showSheet),
};

function rowView(pc: Pc, world: World): object {
  const { id, name, status, hand, grit, injuries, record } = pc;
  const actions = status === "alive" ? ["test", "harm", "treat"] : awaitsDeal(pc, world) ? ["deal"] : [];
  return {
    ...{ id, name, img: characterAt(id)?.img, will: hand.length },
    status: status !== "alive" && { label: tx(`Status.${status}`), bad: status !== "undealt" },
    counts: Object.entries({ grit, coin: record.coin, luck: record.luck, injuries }).map(([resource, count]) => ({
      resource,
      count,
    })),
    buttons: actions.map((action) => ({ action, label: tx(`Do.${action}`), spoken: tx(`Ask.${action}`, { name }) })),
  };
}

function pageView({ session, notes, rows }: LedgerPage): object {
  return {
    title: tx("Screen.session", { session }),
    notes,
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
  };
}

/** The posse, the Woe pool, the deck and the Posse Ledger. It never shows a hand. */
export class DealerScreen extends LiveWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    id: "fg-dealer-screen",
    classes: ["fg-tx", "fg-tx-screen"],
    window: { title: "FG.Texarkana.Screen.title", icon: "fa-solid fa-skull", resizable: true },
    position: { width: 780, height: 640, left: 104, top: 64 },
    actions: { play: DealerScreen.#onPlay },
  };

  static override PARTS = { screen: { template: systemPath("templates/apps/texarkana/screen.hbs") } };

  static #shared: DealerScreen | undefined;

  static async open(): Promise<void> {
    DealerScreen.#shared ??= new DealerScreen();
    await DealerScreen.#shared.render({ force: true });
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const world = liveWorld();
    const { table, oneShot } = world;
    const { number: session, open } = table.session;
    const view = {
      ...{ open, oneShot, woe: stackView("woe", table.woe), posse: posseOf(world).map((pc) => rowView(pc, world)) },
      heading: tx(open ? "Screen.session" : session === 0 ? "Screen.notStarted" : "Screen.between", { session }),
      start: tx("Screen.start", { session: session + 1 }),
      piles: tx("Screen.piles", { deck: deckOf(table).length, discards: discardsOf(table, world).length }),
      columns: ["will", "grit", "coin", "luck", "injuries"].map((resource) => tx(`Resource.${resource}`)),
      ledger: Object.values(table.ledger).toReversed().map(pageView),
    };
    return { ...(await super._prepareContext(options)), ...view };
  }

  static async #onPlay(event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    if (isRepeatClick(event)) return;
    const name = dataset.do ?? "";
    const actor = characterAt(dataset.actor);
    await attempt(() =>
      TABLE_ACTIONS[name] ? TABLE_ACTIONS[name](dataset) : actor && ACTIONS[name]?.(actor, dataset),
    );
  }
}
