import { doTrade, give, holderOf, sell, setCounter } from "../../../foundry/deadlands/play/trade.ts";
import { actorAt, type CharacterActor, livingPosse, speakingActor } from "../../../foundry/deadlands/state/actors.ts";
import { addGoods, openCounters, stockWith, unsearched } from "../../../foundry/deadlands/state/counters.ts";
import { catalogWith, compendiumItems } from "../../../foundry/deadlands/state/heroes.ts";
import { storedItem } from "../../../foundry/deadlands/state/items.ts";
import { liveWorld } from "../../../foundry/deadlands/state/world.ts";
import { guiseOf, publicName } from "../../../foundry/shared/guise.ts";
import { anyItemAt } from "../../../foundry/shared/lookup.ts";
import { orThrow } from "../../../foundry/shared/text.ts";
import type { Goods } from "../../../rules/deadlands/core/items.ts";
import { isPortable } from "../../../rules/deadlands/trade/holdings.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { dotted } from "../../shared/cards/view.ts";
import { attempt } from "../../shared/notices.ts";
import { aboutText } from "../../shared/prose.ts";
import { confirmDeletion } from "../../shared/sheet-actions.ts";
import {
  type Context,
  type Gesture,
  LiveWindow,
  listenForGestures,
  openSingle,
  part,
  type RenderOptions,
} from "../../shared/windows.ts";
import { sheetItem, storeActorField } from "../core/documents.ts";
import { weaponFacts } from "../core/item-views.ts";
import { DEADLANDS_HELP } from "../help-topics.ts";
import { type Face, visitView } from "./counter-view.ts";

/** What the user has turned the window to, by uuid. None of it is stored. */
const wanted: { keeper?: string; customer?: string; sought: string } = { sought: "" };

function keeperNow(): CharacterActor | undefined {
  const keeper = actorAt(wanted.keeper);
  return keeper && (game.user.isGM || keeper.system.counter.open !== "closed") ? keeper : openCounters()[0];
}

function customersNow(): CharacterActor[] {
  const own = [actorAt(wanted.customer), speakingActor(), ...livingPosse()].flatMap((actor) =>
    actor?.isOwner ? [actor] : [],
  );
  return [...new Set(own)].filter((actor) => actor !== keeperNow());
}

function parties(): { actor: string; other: string } {
  return { actor: orThrow(customersNow()[0] ?? refuse("noSpeaker")).uuid, other: shownKeeper().uuid };
}

function shownKeeper(): CharacterActor {
  return orThrow(keeperNow() ?? refuse("actorGone"));
}

function faceOf(actor: CharacterActor): Face {
  const guise = guiseOf(actor);
  return game.user.isGM || !guise.hidden ? guise : { id: guise.id, name: publicName(guise), img: "" };
}

function about({ id }: Goods): string {
  const found = anyItemAt(id);
  const item = found && sheetItem(found);
  return item ? dotted(...(item.type === "weapon" ? weaponFacts(item.system) : []), aboutText(item)) : "";
}

function tradeLot(trade: "buy" | "take" | "sell", { data, field }: Gesture): Promise<unknown> {
  const quantity = data.count ? field(data.count) : 1;
  return doTrade({ trade, ...parties(), item: data.item ?? "", quantity, tag: Number(data.tag) });
}

const ACTIONS: Record<string, (gesture: Gesture) => unknown> = {
  visit: ({ data }) => Object.assign(wanted, { keeper: data.keeper }),
  customer: ({ value }) => Object.assign(wanted, { customer: value }),
  buy: (gesture) => tradeLot("buy", gesture),
  take: (gesture) => tradeLot("take", gesture),
  sell: (gesture) => tradeLot("sell", gesture),
  takeCash: () => doTrade({ trade: "takeCash", ...parties() }),
  takeAll: () => doTrade({ trade: "takeAll", ...parties() }),

  open({ data }) {
    const keeper = shownKeeper();
    wanted.keeper = keeper.uuid;
    return keeper.system.counter.open !== data.as && setCounter(keeper, data.as ?? "");
  },
  openFallen: () => setCounter(unsearched(), "loot"),
  field: ({ data, value }) => storeActorField(shownKeeper(), data.path ?? "", value),
  async remove({ data }) {
    const item = anyItemAt(data.item);
    if (item && (await confirmDeletion(item.name))) await item.delete();
  },
  async stockUp() {
    const store = shownKeeper();
    const wares = Object.values(catalogWith(await compendiumItems()));
    await stockWith(
      store,
      wares.filter(({ type, system }) => type !== "gizmo" && system.price),
    );
  },
};

/** A character's goods are sold to a store or left with anyone else, and the Marshal adds any others. */
async function dropOnCounter(event: DragEvent): Promise<unknown> {
  const { uuid } = Object(foundry.applications.ux.TextEditor.implementation.getDragEventData(event));
  const item = typeof uuid === "string" ? await fromUuid(uuid) : null;
  if (!(item instanceof Item)) return undefined;
  const [keeper, ware] = [shownKeeper(), storedItem(item)];
  const isStore = keeper.system.counter.open === "store";
  if (holderOf(item)) return isStore ? sell(item, keeper) : give(item, keeper);
  orThrow(game.user.isGM ? isPortable(ware) || refuse("notGoods", { item: item.name }) : refuse("marshalOnly"));
  return isStore ? stockWith(keeper, [ware]) : addGoods(keeper, ware);
}

/** The stores and spoils that are open to the posse. The Marshal also stocks, prices and opens them here. */
class CounterWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    id: "fg-counter",
    classes: ["fg-counter"],
    window: { title: "FG.Trade.Counter.title", icon: "fa-solid fa-store", resizable: true },
    position: { width: 860, height: 620, left: 130, top: 80 },
  };

  static override PARTS = { counter: part("deadlands/trade/counter") };

  override helpTopic(): string {
    return DEADLANDS_HELP.window.counter ?? "";
  }

  protected override view(): object {
    const [keeper, customers] = [keeperNow(), customersNow()];
    const keepers = [...new Set([...openCounters(), ...(keeper ? [keeper] : [])])];
    return visitView(
      {
        keeper: keeper && faceOf(keeper),
        keepers: keepers.map(faceOf),
        customer: customers[0]?.uuid,
        customers: customers.map(faceOf).sort((a, b) => a.name.localeCompare(b.name)),
        sought: wanted.sought,
        isMarshal: game.user.isGM,
        fallen: unsearched().length,
        about,
      },
      liveWorld(),
    );
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    wanted.sought = "";
    listenForGestures(this, ACTIONS, {});
    this.element.addEventListener("input", () => {
      wanted.sought = this.element.querySelector<HTMLInputElement>("[name=sought]")?.value ?? "";
      void this.render();
    });
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      event.preventDefault();
      void attempt(() => dropOnCounter(event));
    });
  }
}

export function openCounterWindow(visit: { keeper?: string; customer?: string } = {}): Promise<void> {
  Object.assign(wanted, { keeper: undefined }, visit);
  return openSingle(CounterWindow);
}
