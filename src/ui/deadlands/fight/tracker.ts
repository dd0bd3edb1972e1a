import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { testWills } from "../../../foundry/deadlands/play/fight.ts";
import { fightOf } from "../../../foundry/deadlands/state/fight.ts";
import { liveWorld } from "../../../foundry/deadlands/state/world.ts";
import type { ActorActions } from "../../shared/sheet-actions.ts";
import { part } from "../../shared/windows.ts";
import { withTarget } from "../core/dialogs.ts";
import { FearAndGritCombat } from "./combat.ts";
import { listedIn, onMove } from "./controls.ts";
import { fightView } from "./views.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;

type TrackerOptions = { renderContext?: string; renderData?: unknown };

/** The members of Foundry's tracker that ours uses. The v13 type declarations lack them. */
interface CoreTracker {
  readonly viewed: Combat.Implementation | null;
  readonly element: HTMLElement;
  _prepareTrackerContext(context: object, options: object): Promise<void>;
  _onRender(context: object, options: TrackerOptions): Promise<void>;
}

const Core = CombatTracker as unknown as { new (): CoreTracker; PARTS: object; DEFAULT_OPTIONS: object };

/** The gangs whose members this user has asked to see. */
const opened = new Set<string>();

function openGang(_event: PointerEvent, { dataset: { gang = "" } }: HTMLElement): void {
  if (!opened.delete(gang)) opened.add(gang);
  void ui.combat?.render();
}

/** Foundry's tracker, with its own header and footer around our list of hands. */
class ActionDeckTracker extends Core {
  static override DEFAULT_OPTIONS = { actions: { fightMove: ActionDeckTracker.#onMove, openGang } };

  static override PARTS = {
    ...Core.PARTS,
    tracker: { ...part("deadlands/fight/tracker", ["shared/playing-card"]), scrollable: [""] },
  };

  override async _prepareTrackerContext(context: object, options: object): Promise<void> {
    await super._prepareTrackerContext(context, options);
    const combat = this.viewed;
    if (!combat) return;
    Object.assign(context, {
      fight: fightView(fightOf(combat), listedIn(combat), liveWorld(), game.user.isGM, opened),
    });
  }

  /** Foundry's tracker looks for its own encounter among those that were updated, and throws if it is not there. */
  override _onRender(context: object, { renderContext, renderData, ...options }: TrackerOptions): Promise<void> {
    const isOwn = !Array.isArray(renderData) || renderData.some((data) => data?._id === this.viewed?.id);
    return super._onRender(context, isOwn ? { ...options, renderContext, renderData } : options);
  }

  static #onMove(this: ActionDeckTracker, event: PointerEvent, target: HTMLElement): Promise<void> {
    return onMove(this.viewed, event, target);
  }
}

/** One step can update every combatant, and a slow computer must not draw the whole list again between two of them. */
const QUIET_MS = 250;

export function registerTracker(): void {
  CONFIG.Combat.documentClass = FearAndGritCombat;
  Object.assign(CONFIG.ui, { combat: ActionDeckTracker });
  const redraw = foundry.utils.debounce(() => void ui.combat?.render(), QUIET_MS);
  Hooks.on("updateToken", (_token, changed) => "hidden" in changed && game.combats.size > 0 && redraw());
  Hooks.on("targetToken", (user) => user.isSelf && user.isGM && game.combats.size > 0 && redraw());
  Hooks.on("updateActor", () => game.combats.size > 0 && redraw());
}

export const FIGHT_ACTIONS: ActorActions = {
  testWills: (actor, { data: { test = "" }, shift }) =>
    withTarget(shift, {
      title: labelOf(test),
      hostile: true,
      actor,
      act: (target, modifier) => testWills(actor, target, test, { modifier: modifier.trim() || 0 }),
    }),
};
