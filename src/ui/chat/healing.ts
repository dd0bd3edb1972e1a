import { actorAt } from "../../foundry/deadlands/state/actors.ts";
import { type CardMessage, cardOf } from "../../foundry/shared/cards.ts";
import { t } from "../../foundry/shared/text.ts";
import { resultOf } from "../../rules/deadlands/core/check.ts";
import type { Line } from "../../rules/deadlands/core/world.ts";
import type { Attempt, HealingState } from "../../rules/deadlands/healing/healing.ts";
import { newsOn } from "./deed.ts";
import { checkTitle, checkView } from "./dice.ts";
import { namesOn } from "./names.ts";
import type { CardView } from "./view.ts";

function attemptView({ task, check }: Attempt, settled: boolean, news: readonly Line[] = []): object {
  const { success, bust } = resultOf(check, task.tn);
  const isLate = "track" in task && news.some(({ say, details }) => say === "tooLate" && details.track === task.track);
  const result = success && !isLate ? task.aim : bust && task.aim === "natural" ? "worse" : "failed";
  return {
    name: t(`Healing.Aim.${task.aim}`, "track" in task ? { track: task.track } : {}),
    what: t("Healing.roll", { what: checkTitle(check), tn: task.tn }),
    check: checkView(check, task.tn),
    result: settled && t(`Healing.Result.${result}`),
  };
}

export function healingView(message: CardMessage, { actor, patient, settled, open, fasted }: HealingState): CardView {
  const card = cardOf(message);
  const nameOf = namesOn(message);
  // What a roll did is told only once it has landed on the patient.
  const unlanded = [...card.pending, ...(card.steps.at(-1)?.dropped ?? [])];
  const hasLanded = !unlanded.some(({ effect }) => effect.target === patient);
  const parties = [
    ...settled.map((each) => attemptView(each, hasLanded, newsOn(card))),
    ...(open ? [attemptView(open, false)] : []),
  ];
  const eats = actorAt(actor)?.system.profile.harrowed.risen;
  const due = t(eats ? "Harrowed.healingDue" : "Healing.due");
  const waiting = fasted ? t("Harrowed.fasted") : parties.length === 0 ? due : "";
  const roll = eats ? "Harrowed.eat" : settled.length > 0 ? "Healing.again" : "Healing.rollVigor";
  return {
    template: "parties",
    title: t(patient === null ? "Healing.natural" : "Healing.medicine"),
    body: { parties, aside: patient === null ? waiting : t("Healing.patient", { name: nameOf(patient) }) },
    labels: { accept: t(open ? "Healing.accept" : roll), fast: t("Harrowed.fast") },
    watches: patient === null ? [] : [patient],
  };
}
