import { t } from "../../../foundry/shared/text.ts";
import type { Malfunction } from "../../../rules/deadlands/arcane/gizmo.ts";
import { throwView } from "../dice.ts";

/** For `templates/chat/table-row.hbs`. */
export function malfunctionView({ roll, severity, text }: Malfunction): object {
  return {
    roll: { ...throwView(roll), label: t("Arcane.Card.severity") },
    name: t(`Arcane.Severity.${severity}`),
    text:
      severity === "catastrophic" ? `${text} ${t("Arcane.Card.wrecked")}`.trim() : text || t("Arcane.Card.marshalSays"),
  };
}
