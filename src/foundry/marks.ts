import { ALL_ROLLS } from "../rules/deadlands/core/modifiers.ts";
import type { Mark } from "../rules/deadlands/core/world.ts";
import { PHOBIA_PENALTY } from "../rules/deadlands/fear/scart.ts";
import { SYSTEM_ID, systemPath } from "./system.ts";
import { t } from "./text.ts";

/** The Hindrance for a mark that fear or a manitou has left. It earns no points. */
export function markItem(mark: Mark): object {
  const event = mark.event || t("Mark.unnamed");
  const key = mark.kind === "phobia" ? mark.severity : mark.kind;
  const phobia = mark.kind === "phobia";
  const value = PHOBIA_PENALTY[phobia ? mark.severity : "minor"];
  const grip = { target: ALL_ROLLS, value, always: false, when: t(phobia ? "Mark.when" : "Mark.madness.when") };
  return {
    type: "hindrance",
    name: t(`Mark.${key}.name`, { event }),
    img: systemPath(`art/items/${phobia ? "phobia" : "hindrance"}.svg`),
    system: {
      points: 0,
      description: `<p>${t(`Mark.${key}.description`)}</p>`,
      modifiers: mark.kind === "defect" ? {} : { [mark.kind]: grip },
    },
    flags: { [SYSTEM_ID]: { mark: mark.kind } },
  };
}
