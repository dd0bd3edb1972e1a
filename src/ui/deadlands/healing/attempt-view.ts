import { t } from "../../../foundry/shared/text.ts";
import { MAIMED } from "../../../rules/deadlands/core/body.ts";
import { resultOf } from "../../../rules/deadlands/core/check.ts";
import type { Line } from "../../../rules/deadlands/core/world.ts";
import { levelTn } from "../../../rules/deadlands/core/wound-models.ts";
import type { Attempt } from "../../../rules/deadlands/healing/state.ts";
import { checkTitle, checkView } from "../core/card-dice.ts";
import type { PartyView } from "../fight/cards.ts";

function cameTooLate({ task }: Attempt, { say, details }: Line): boolean {
  if (task.aim === "dying") return say === "rescueTooLate" || say === "pastHelp";
  return "track" in task && say === "tooLate" && details.track === task.track;
}

export function attemptView(attempt: Attempt, settled: boolean, news: readonly Line[] = []): PartyView {
  const { task, check } = attempt;
  const { success, bust } = resultOf(check, task.tn);
  const isLate = news.some((line) => cameTooLate(attempt, line));
  const festers = bust && task.aim === "natural" && task.tn < levelTn(MAIMED);
  const result = success && !isLate ? task.aim : festers ? "worse" : "failed";
  return {
    name: t(`Healing.Aim.${task.aim}`, "track" in task ? { track: task.track } : {}),
    what: t("Healing.roll", { what: checkTitle(check), tn: task.tn }),
    check: checkView(check, task.tn),
    result: settled && t(`Healing.Result.${result}`),
  };
}
