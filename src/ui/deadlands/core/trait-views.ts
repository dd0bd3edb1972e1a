import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { t } from "../../../foundry/shared/text.ts";
import { splitKey, standardAptitude } from "../../../rules/deadlands/core/aptitudes.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";
import { formatTrait, TRAITS } from "../../../rules/deadlands/core/traits.ts";
import {
  aptitudePath,
  type Listing,
  listAptitudes,
  withSuggestions,
} from "../../../rules/deadlands/sheets/aptitudes.ts";
import { type Choice, type ChoiceGroup, listField, named } from "../../shared/fields.ts";
import { rollView } from "./roll-views.ts";
import type { Subject } from "./subject.ts";

const aptitudeRow = (key: string, listing: Listing, { character, source, world }: Subject) => {
  const stored = source.aptitudes[key];
  const standard = standardAptitude(key);
  const isBase = standard !== undefined && splitKey(key).concentration === null;
  const label = labelOf(key, stored?.name);
  const path = aptitudePath(key);
  const pairingLabel = t("Sheet.TraitOf", { name: label });
  return {
    key,
    label,
    path,
    level: stored?.level || "",
    roll: rollView(character, key, world),
    trained: Boolean(character.aptitudes[key]?.level),
    takesConcentrations: isBase && listing === "everything" && standard.concentrations !== undefined,
    removable: !isBase || listing === "trained",
    pairing: stored?.trait ? listField(`${path}.trait`, pairingLabel, stored.trait, named("Trait", TRAITS)) : null,
    tellsTales: key === "taleTellin",
  };
};

export const traitBlocks = (subject: Subject, listing: Listing) => {
  const { character, source, world } = subject;
  return TRAITS.map((id) => ({
    id,
    label: labelOf(id),
    roll: rollView(character, id, world),
    written: formatTrait(source.traits[id]),
    aptitudes: listAptitudes(id, character.aptitudes, listing).map((key) => aptitudeRow(key, listing, subject)),
  }));
};

/** Every Aptitude and suggested concentration under its Trait, with a character's own among them. */
export function aptitudeChoices(own: Character["aptitudes"]): ChoiceGroup[] {
  const aptitudes = withSuggestions(own);
  return TRAITS.map((id) => ({
    label: labelOf(id),
    choices: [id, ...listAptitudes(id, aptitudes, "everything")].map((key) => ({
      value: key,
      label: labelOf(key, aptitudes[key]?.name),
    })),
  }));
}

/** What the row that adds an Aptitude offers. */
export function adderView(): { suggestions: string[]; traits: Choice[] } {
  return {
    suggestions: aptitudeChoices({}).flatMap(({ choices }) => choices.slice(1).map(({ label }) => label)),
    traits: TRAITS.map((value) => ({ value, label: labelOf(value) })),
  };
}
