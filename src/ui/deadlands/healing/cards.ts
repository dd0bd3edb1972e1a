import { t } from "../../../foundry/shared/text.ts";
import { resultOf } from "../../../rules/deadlands/core/check.ts";
import type { Line } from "../../../rules/deadlands/core/world.ts";
import type { Attempt } from "../../../rules/deadlands/healing/healing.ts";
import { present } from "../../shared/cards/view.ts";
import { checkTitle, checkView } from "../core/card-dice.ts";
import type { Look } from "../core/card-look.ts";
import { newsOn } from "../core/card-parts.ts";
import { PARTIES_TEMPLATE, type PartiesView, type PartyView } from "../fight/cards.ts";

function cameTooLate({ task }: Attempt, { say, details }: Line): boolean {
  if (task.aim === "dying") return say === "rescueTooLate" || say === "pastHelp";
  return "track" in task && say === "tooLate" && details.track === task.track;
}

function attemptView(attempt: Attempt, settled: boolean, news: readonly Line[] = []): PartyView {
  const { task, check } = attempt;
  const { success, bust } = resultOf(check, task.tn);
  const isLate = news.some((line) => cameTooLate(attempt, line));
  const result = success && !isLate ? task.aim : bust && task.aim === "natural" ? "worse" : "failed";
  return {
    name: t(`Healing.Aim.${task.aim}`, "track" in task ? { track: task.track } : {}),
    what: t("Healing.roll", { what: checkTitle(check), tn: task.tn }),
    check: checkView(check, task.tn),
    result: settled && t(`Healing.Result.${result}`),
  };
}

const healingCard: Look<"healing"> = {
  template: PARTIES_TEMPLATE,
  view({ actor, patient, settled, open, fasted }, { card, world, nameOf }): PartiesView {
    // What a roll did is told only once it has landed on the patient.
    const unlanded = [...card.pending, ...(card.steps.at(-1)?.dropped ?? [])];
    const hasLanded = !unlanded.some(({ effect }) => effect.target === patient);
    const done = settled.map((each) => attemptView(each, hasLanded, newsOn(card)));
    const parties = present(...done, open && attemptView(open, false));
    const eats = world.character(actor)?.harrowed.risen;
    const due = t(eats ? "Harrowed.healingDue" : "Healing.due");
    const waiting = fasted ? t("Harrowed.fasted") : parties.length === 0 && due;
    const roll = eats ? "Harrowed.eat" : settled.length > 0 ? "Healing.again" : "Healing.rollVigor";
    return {
      title: t(patient === null ? "Healing.natural" : "Healing.medicine"),
      body: { parties, aside: patient === null ? waiting : t("Healing.patient", { name: nameOf(patient) }) },
      labels: { accept: t(open ? "Healing.accept" : roll), fast: t("Harrowed.fast") },
      watches: present(patient),
    };
  },
};

export const HEALING_CARDS = { healing: healingCard };
