import { SYSTEM_ID } from "../../foundry/shared/system.ts";
import { characterAt, pcs } from "../../foundry/texarkana/actors.ts";
import { doDeed } from "../../foundry/texarkana/play.ts";
import { liveWorld } from "../../foundry/texarkana/world.ts";
import { attempt, isRepeatClick } from "../shared/notices.ts";
import { openSheet } from "../shared/sheet-actions.ts";
import { type UndoBar, undoBarView, undoShown } from "../shared/undo-bar.ts";
import { LiveWindow, part } from "../shared/windows.ts";
import { CHARACTER_ACTIONS } from "./actions.ts";
import { TEXARKANA_FACE } from "./cards/adapter.ts";
import { askBoard, askEnd, askNewCharacter, askPage, askStart, askWoe } from "./dialogs.ts";
import { TEXARKANA_HELP } from "./help-topics.ts";
import { dealerScreenView } from "./screen-view.ts";

const TABLE_ACTIONS: Record<string, (data: DOMStringMap) => unknown> = {
  start: askStart,
  end: askEnd,
  board: askBoard,
  changeWoe: askWoe,
  correctPage: ({ session = "" }) => askPage(session),
  woe: ({ by = "" }) => doDeed({ deed: "woe", by }),
  dealerFlip: () => doDeed({ deed: "flip" }),
  reshuffle: () => doDeed({ deed: "reshuffle" }),
  oneShot: () => game.settings.set(SYSTEM_ID, "texarkanaOneShot", !liveWorld().oneShot),
  sheet: ({ actor }) => openSheet(characterAt(actor)),
  create: askNewCharacter,
  undo: undoShown,
};

export class DealerScreen extends LiveWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    id: "fg-dealer-screen",
    classes: ["fg-tx", "fg-tx-screen"],
    window: { title: "FG.Texarkana.Screen.title", icon: "fa-solid fa-skull", resizable: true },
    position: { width: 780, height: 672, left: 104, top: 64 },
    actions: { play: DealerScreen.#onPlay },
  };

  static override PARTS = { screen: part("texarkana/screen", ["texarkana/chips"]), undo: part("shared/undo-bar") };

  override helpTopic(): string | undefined {
    return TEXARKANA_HELP.window.screen;
  }

  protected override view(): ReturnType<typeof dealerScreenView> & { undo: UndoBar } {
    const portraits = Object.fromEntries(pcs().map(({ uuid, img }) => [uuid, img]));
    return { ...dealerScreenView(liveWorld(), portraits), undo: undoBarView(TEXARKANA_FACE) };
  }

  static async #onPlay(event: PointerEvent, button: HTMLElement): Promise<void> {
    if (isRepeatClick(event)) return;
    const { dataset } = button;
    const name = dataset.do ?? "";
    const actor = characterAt(dataset.actor);
    await attempt(
      () => (TABLE_ACTIONS[name] ? TABLE_ACTIONS[name](dataset) : actor && CHARACTER_ACTIONS[name]?.(actor, dataset)),
      button,
    );
  }
}
