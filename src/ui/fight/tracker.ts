import { systemPath } from "../../foundry/shared/system.ts";
import { attempt, isRepeatClick } from "../notices.ts";
import { FearAndGritCombat } from "./combat.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;

/** The members of Foundry's tracker that ours uses. The v13 type declarations lack them. */
interface CoreTracker {
  readonly viewed: Combat.Implementation | null;
  readonly element: HTMLElement;
  _prepareTrackerContext(context: object, options: object): Promise<void>;
}

const Core = CombatTracker as unknown as { new (): CoreTracker; PARTS: object; DEFAULT_OPTIONS: object };

/** Foundry's tracker, with its own header and footer around our list of hands. */
class ActionDeckTracker extends Core {
  static override DEFAULT_OPTIONS = { actions: { fightMove: ActionDeckTracker.#onMove } };

  static override PARTS = {
    ...Core.PARTS,
    tracker: {
      template: systemPath("templates/fight/tracker.hbs"),
      templates: [systemPath("templates/partials/playing-card.hbs")],
      scrollable: [""],
    },
  };

  override async _prepareTrackerContext(context: object, options: object): Promise<void> {
    await super._prepareTrackerContext(context, options);
    const combat = this.viewed;
    if (combat) Object.assign(context, { fight: (await import("./view.ts")).fightView(combat) });
  }

  static async #onMove(this: ActionDeckTracker, event: PointerEvent, target: HTMLElement): Promise<void> {
    const combat = this.viewed;
    if (!combat || isRepeatClick(event)) return;
    const id = target.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "";
    const { control } = await import("./controls.ts");
    await attempt(() => control(combat, target.dataset, id));
  }
}

export function registerTracker(): void {
  CONFIG.Combat.documentClass = FearAndGritCombat;
  Object.assign(CONFIG.ui, { combat: ActionDeckTracker });
  const redraw = foundry.utils.debounce(() => void ui.combat?.render(), 50);
  Hooks.on("updateToken", (_token, changed) => "hidden" in changed && game.combats.size > 0 && redraw());
  Hooks.on("updateActor", () => {
    if (game.combats.size > 0) redraw();
  });
}
