import { t } from "../../../foundry/shared/text.ts";
import { TRACKS } from "../../../rules/deadlands/core/body.ts";
import { CHIP_VALUES, type Hand, HELD, type HeldColor } from "../../../rules/deadlands/core/chips.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import type { ChipDeed } from "../../../rules/deadlands/session/chips.ts";
import { mayDo } from "../../../rules/deadlands/session/deed.ts";

const TALLEST_STACK = 5;

type Use = ChipDeed & { label: string };

export interface StackView {
  color: HeldColor;
  count: number;
  label: string;
  give: string;
  take: string;
  /** One entry for each chip that is drawn. An empty stack draws a faint one. */
  layers: number[];
  /** What the owner may do with one of these chips now. */
  uses: Use[];
}

function usesOf(actor: string, color: HeldColor): Use[] {
  const { bounty, wind } = CHIP_VALUES[color];
  const windLabel = Number.isFinite(wind) ? t("Sheet.Chips.mendWind", { count: wind }) : t("Sheet.Chips.mendAllWind");
  return [
    { deed: "mendWind", actor, color, label: windLabel },
    ...TRACKS.map(
      (track): Use => ({ deed: "mendWound", actor, color, track, label: t("Sheet.Chips.mendWound", { track }) }),
    ),
    { deed: "cashChip", actor, color, label: t("Sheet.Chips.cash", { count: bounty }) },
  ];
}

export function rackView(actor: string, hand: Hand, world: World): StackView[] {
  return HELD.map((color) => {
    const count = hand[color];
    return {
      ...{ color, count, label: t("Sheet.Chips.stack", { chip: t(`Chip.${color}`), count }) },
      give: t("Sheet.Chips.give", { color }),
      take: t("Sheet.Chips.take", { color }),
      layers: Array.from({ length: Math.max(1, Math.min(count, TALLEST_STACK)) }, (_, layer) => layer),
      uses: usesOf(actor, color).filter((use) => mayDo(use, world)),
    };
  });
}
