import { presetChosen, ruleset, usePreset } from "../../../foundry/deadlands/state/settings.ts";
import { SYSTEM_ID } from "../../../foundry/shared/system.ts";
import { t } from "../../../foundry/shared/text.ts";
import { OPTION_IDS, PRESET_IDS } from "../../../rules/deadlands/core/ruleset.ts";
import { attempt, inform, isRepeatClick } from "../../shared/notices.ts";
import { showStoredSettings } from "../../shared/settings-form.ts";
import { FollowingWindow, openSingle, part } from "../../shared/windows.ts";
import { presetsView } from "./preset-views.ts";

/** Asks which rules to play. Closing it answers nothing, so it comes back at the next launch. */
class PresetChooser extends FollowingWindow {
  static override DEFAULT_OPTIONS: typeof FollowingWindow.DEFAULT_OPTIONS = {
    id: "fg-presets",
    classes: ["fg-presets"],
    window: { title: "FG.Presets.title", icon: "fa-solid fa-book" },
    // Beside the scene controls, clear of the sidebar and the middle of the scene.
    position: { width: 330, left: 104, top: 60 },
    actions: {
      choose: PresetChooser.#onChoose,
      playTexarkana: () => void game.settings.set(SYSTEM_ID, "game", "texarkana"),
    },
  };

  static override PARTS = { presets: part("deadlands/core/presets") };

  protected override view(): ReturnType<typeof presetsView> {
    return presetsView(ruleset(), presetChosen());
  }

  static async #onChoose(this: PresetChooser, event: PointerEvent, target: HTMLElement): Promise<void> {
    const id = PRESET_IDS.find((preset) => preset === target.dataset.preset);
    if (!id || isRepeatClick(event)) return;
    await attempt(async () => {
      const isFirst = !presetChosen();
      await usePreset(id);
      // An option that was changed in the form and not saved would otherwise outlive the preset.
      showStoredSettings(OPTION_IDS);
      inform(t(isFirst ? "Presets.chosenFirst" : "Presets.chosen", { name: t(`Preset.${id}.name`) }));
      await this.close();
    }, target);
  }
}

export function openPresets(): Promise<void> {
  return openSingle(PresetChooser);
}
