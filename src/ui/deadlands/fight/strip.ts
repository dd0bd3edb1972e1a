import { fightOf } from "../../../foundry/deadlands/state/fight.ts";
import { liveWorld } from "../../../foundry/deadlands/state/world.ts";
import { LiveWindow, part } from "../../shared/windows.ts";
import { listedIn, onMove } from "./controls.ts";
import { type StripView, stripView } from "./strip-view.ts";

/** The count of the encounter in view, over the scene, so that a fight is played with the sidebar on Chat. */
class CountStrip extends LiveWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    id: "fg-strip",
    classes: ["fg-strip"],
    window: { frame: false, positioned: false },
    actions: { fightMove: (event, button) => onMove(game.combat, event, button) },
  };

  static override PARTS = { strip: part("deadlands/fight/strip", ["shared/playing-card"]) };

  protected override _insertElement(element: HTMLElement): void {
    (document.querySelector("#ui-top") ?? document.body).append(element);
  }

  protected override view(): { strip?: StripView } {
    const { combat } = game;
    return { strip: combat ? stripView(fightOf(combat), listedIn(combat), liveWorld(), game.user.isGM) : undefined };
  }
}

/** The strip is there only while an encounter is in view. Foundry's tracker is drawn whenever that changes. */
export function showStrip(): void {
  const strip = new CountStrip();
  const follow = foundry.utils.debounce(
    () => void (game.combat ? strip.render({ force: true }) : strip.close({ animate: false })),
    20,
  );
  for (const hook of ["renderCombatTracker", "updateCombat", "deleteCombat", "canvasReady"] as const)
    Hooks.on(hook, follow);
  follow();
}
