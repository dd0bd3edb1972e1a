import { t } from "../../../foundry/shared/text.ts";
import type { HealingState } from "../../../rules/deadlands/healing/state.ts";
import { type CardView, type Gist, present } from "../../shared/cards/view.ts";
import type { Look, Reading } from "../core/card-look.ts";
import { newsOn } from "../core/card-parts.ts";
import { attemptView } from "./attempt-view.ts";
import { type HealingBody, restView } from "./rest-view.ts";

function medicineView({ settled, open }: HealingState, patient: string, reading: Reading): CardView<HealingBody> {
  const { card, nameOf } = reading;
  // What a roll did is told only once it has landed on the patient.
  const unlanded = [...card.pending, ...(card.steps.at(-1)?.dropped ?? [])];
  const hasLanded = !unlanded.some(({ effect }) => effect.target === patient);
  const done = settled.map((each) => attemptView(each, hasLanded, newsOn(card)));
  const parties = present(...done, open && attemptView(open, false));
  return {
    title: t("Healing.medicine"),
    body: { parties, aside: t("Healing.patient", { name: nameOf(patient) }) },
    labels: { accept: t("Healing.accept") },
    watches: [patient],
  };
}

function healingGist({ patient }: HealingState, { aside, parties, tallies = [], warning }: HealingBody): Gist {
  const outcomes = [...tallies.map(({ name, now }) => ({ name, result: now })), ...parties].map(
    ({ name, result }) => result && t("Card.Fold.named", { name, result }),
  );
  return { others: present(patient), notes: [warning, ...outcomes, patient === null && aside] };
}

const healingCard: Look<"healing"> = {
  template: "deadlands/healing/healing-card.hbs",
  view(state, reading): CardView<HealingBody> {
    const view = state.patient === null ? restView(state, reading) : medicineView(state, state.patient, reading);
    return { ...view, gist: healingGist(state, view.body) };
  },
};

export const HEALING_CARDS = { healing: healingCard };
