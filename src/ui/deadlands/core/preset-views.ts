import { t } from "../../../foundry/shared/text.ts";
import { PRESET_IDS, presetOf, type Ruleset } from "../../../rules/deadlands/core/ruleset.ts";

/** Until a preset is `chosen`, none is marked as the current one. */
export const presetsView = (rules: Ruleset, chosen: boolean) => {
  const current = presetOf(rules);
  const presets = PRESET_IDS.map((id) => ({
    id,
    name: t(`Preset.${id}.name`),
    hint: t(`Preset.${id}.hint`),
    current: chosen && id === current,
  }));
  return { presets, mixed: current === null, unchosen: !chosen };
};
