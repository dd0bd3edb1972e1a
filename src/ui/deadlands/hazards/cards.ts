import { t } from "../../../foundry/shared/text.ts";
import type { Happening } from "../../../rules/deadlands/core/happening.ts";
import { holderOf } from "../../../rules/deadlands/happenings/items.ts";
import { HAZARD } from "../../../rules/deadlands/happenings/menus.ts";
import { sufferersOf } from "../../../rules/deadlands/hazards/hazard.ts";
import { type CardView, dotted, publicLines } from "../../shared/cards/view.ts";
import type { Look } from "../core/card-look.ts";
import { sentenceOf } from "../core/happening-words.ts";
import { type ToldView, toldView } from "../happenings/cards.ts";

export function hazardSentence(happenings: readonly Happening[]): string {
  return sentenceOf(happenings, { holder: holderOf(HAZARD, {}), aptitudes: {} });
}

type HazardBody = ToldView & { aside: string; sentence: string; effects: string[] };

export const hazardCard: Look<"hazard"> = {
  template: "deadlands/happenings/resist-card.hbs",
  view(state, reading): CardView<HazardBody> {
    const { name, happenings, yards, victims, unseen, told, rounds } = state;
    const shown = victims.filter((id) => reading.isMarshal || !unseen.includes(id));
    const aside = new Intl.ListFormat(game.i18n.lang).format(shown.map(reading.nameOf));
    const body = { aside, sentence: hazardSentence(happenings), effects: [], ...toldView(told, reading) };
    const isNeed = sufferersOf(state, reading.world).some(({ held }) => held.withheld);
    return {
      title: name,
      tag: dotted(yards && t("Hazard.yards", { count: yards }), rounds > 0 && t("Hazard.round", { count: rounds + 1 })),
      body,
      gist: { notes: [...publicLines(body.lines).reverse(), aside] },
      labels: { again: t("Hazard.again"), end: t(isNeed ? "Hazard.meetNeed" : "Hazard.end") },
      primary: "again",
      staysOpen: reading.offered.includes("end"),
      watches: victims,
    };
  },
  hidesTargets: true,
  joins: "attack",
};
