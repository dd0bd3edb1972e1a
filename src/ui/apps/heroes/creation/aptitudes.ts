import { orThrow, t } from "../../../../foundry/shared/text.ts";
import { alteredTraits } from "../../../../rules/deadlands/core/modifiers.ts";
import { setAptitude } from "../../../../rules/deadlands/heroes/choices.ts";
import { CONCEPT_IDS, suggestAptitudes } from "../../../../rules/deadlands/heroes/concepts.ts";
import {
  aptitudesOf,
  type Draft,
  freeAptitudes,
  modifiersOf,
  traitsOf,
} from "../../../../rules/deadlands/heroes/draft.ts";
import { relativesOf } from "../../../../rules/deadlands/heroes/training.ts";
import { readOneOf, tidy } from "../../../../rules/shared/typed.ts";
import { adderView } from "../../../sheets/views/traits.ts";
import { aptitudeBoard, typedAptitude } from "../aptitude-board.ts";
import type { Page } from "../page.ts";
import { saveDraft } from "./save.ts";

/** The caption of the button that spends the points, for a draft that has a concept. */
export function suggestLabel(draft: Draft): string | undefined {
  const concept = CONCEPT_IDS.find((id) => id === draft.concept);
  return concept && t("Creation.suggest", { concept: t(`Creation.Concept.${concept}`).toLocaleLowerCase() });
}

export const aptitudes: Page = {
  id: "aptitudes",

  view({ papers: { draft }, catalog }) {
    const [known, free] = [aptitudesOf(draft), freeAptitudes(draft)];
    const traits = alteredTraits(traitsOf(draft), modifiersOf(draft, catalog));
    return {
      board: aptitudeBoard(traits, known, ({ key, level }) => ({
        free: free[key] && t("Creation.free", { level: free[key].level }),
        lowest: level <= (free[key]?.level ?? 0),
        droppable: relativesOf(key, known).length > 1,
      })),
      suggest: suggestLabel(draft),
      tongue: draft.tongue,
      adder: { ...adderView(), button: t("Sheet.Adder.add") },
    };
  },

  actions: {
    async level(desk, { data: { key = "", by } }) {
      const { draft } = desk.papers;
      const was = aptitudesOf(draft)[key]?.level ?? 0;
      await saveDraft(desk, setAptitude(draft, key, { level: by ? Math.max(0, was + Number(by)) : 0 }, desk.catalog));
      // A concentration that is learned or dropped gets another control.
      const raise = `[data-key="${CSS.escape(key)}"][data-by="1"]`;
      if (was === 0 || !by || was + Number(by) === 0) desk.notes.set("focus", raise);
    },

    async addAptitude(desk, gesture) {
      const { draft } = desk.papers;
      const { key, ...aptitude } = typedAptitude(gesture, aptitudesOf(draft));
      await saveDraft(desk, setAptitude(draft, key, aptitude, desk.catalog));
      gesture.clear("newAptitude");
      desk.notes.set("focus", `[data-key="${CSS.escape(key)}"][data-by="1"]`);
    },

    suggest(desk) {
      const { draft } = desk.papers;
      const concept = orThrow(readOneOf(draft.concept, "concept", CONCEPT_IDS));
      return saveDraft(desk, suggestAptitudes(draft, concept, desk.catalog));
    },

    tongue: (desk, { value }) => saveDraft(desk, { tongue: tidy(value) }),
  },
};
