import { modifierLabel } from "../../../foundry/deadlands/labels.ts";
import { signed, t } from "../../../foundry/shared/text.ts";
import { type Amendment, AmendmentSchema } from "../../../rules/deadlands/core/amendment.ts";
import { HARMS } from "../../../rules/deadlands/core/rulings.ts";
import { amendmentsOn, dotted, type Maybe } from "../../shared/cards/view.ts";
import type { Reading } from "./card-look.ts";

function rollWords({ roller = "", added, without = [], success }: Amendment, { isVeiled }: Reading): Maybe<string>[] {
  const call = success === null ? "asRolled" : success ? "success" : "failure";
  return [
    added && `${modifierLabel(added)} ${signed(added.value)}`,
    // The modifiers of a veiled roll are among its statistics.
    without.length > 0 &&
      (isVeiled(roller)
        ? t("Amend.Said.withoutVeiled")
        : t("Amend.Said.without", { modifiers: without.map(modifierLabel).join(", ") })),
    success !== undefined && t(`Amend.Said.${call}`),
  ];
}

/** What the Marshal has amended on a card, a line for each time. */
export function amendmentLines(reading: Reading): string[] {
  return amendmentsOn(reading.card, AmendmentSchema).map((amendment) => {
    const { tn, target, location, second, roller = "" } = amendment;
    const roll = dotted(...rollWords(amendment, reading));
    return dotted(
      amendment.line !== undefined && roller && reading.nameOf(roller),
      tn !== undefined && t("Amend.Said.tn", { tn }),
      roll && (second ? t("Amend.Said.second", { name: reading.nameOf(roller), roll }) : roll),
      target && t("Amend.Said.target", { name: reading.nameOf(target) }),
      location && t("Amend.Said.location", { location: t(`Location.${location}`) }),
      ...HARMS.map((harm) => {
        const { how, by = 0 } = amendment[harm] ?? {};
        return how && t(`Amend.Said.${how}`, { harm: t(`Amend.Harm.${harm}`), by: how === "add" ? signed(by) : by });
      }),
    );
  });
}
