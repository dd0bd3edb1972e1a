import { currentScene, sceneFear } from "../../foundry/deadlands/state/fear.ts";
import { systemPath } from "../../foundry/shared/system.ts";
import { t } from "../../foundry/shared/text.ts";
import { announceDrift, driftOffers } from "./drift.ts";
import { type Context, FollowingWindow, type RenderOptions } from "./following-window.ts";
import { openScreen } from "./launchers.ts";

/** The Fear Level of the scene in view, always on the Marshal's display. */
class FearBadge extends FollowingWindow {
  static override DEFAULT_OPTIONS: typeof FollowingWindow.DEFAULT_OPTIONS = {
    id: "fg-fear-badge",
    classes: ["fg-fear-badge"],
    window: { frame: false, positioned: false },
    actions: { openScreen: () => openScreen() },
  };

  static override PARTS = { badge: { template: systemPath("templates/apps/fear-badge.hbs") } };

  /** Among Foundry's own controls it follows the interface's scale, and keeps clear of the sidebar and the cameras. */
  protected override _insertElement(element: HTMLElement): void {
    (document.querySelector("#ui-top") ?? document.body).append(element);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { level, place } = sceneFear(currentScene());
    const view = { level, place: place?.name ?? t("Screen.title"), due: driftOffers().length > 0 };
    return { ...(await super._prepareContext(options)), ...view };
  }
}

export async function showFearBadge(): Promise<void> {
  Hooks.on("updateWorldTime", announceDrift);
  await new FearBadge().render({ force: true });
}
