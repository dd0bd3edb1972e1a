import type { StoredHero } from "../../../foundry/deadlands/state/heroes.ts";
import { t } from "../../../foundry/shared/text.ts";
import { SIGHTS } from "../../../rules/deadlands/fear/terror.ts";
import type { Listing } from "../../../rules/deadlands/sheets/aptitudes.ts";
import { listField, money, named, textField } from "../../shared/fields.ts";
import { arcaneView } from "../arcane/views.ts";
import { itemList } from "../core/item-views.ts";
import { effectRows, tickViews } from "../core/modifier-views.ts";
import { marshalFields, rackView, statusView, vitalsView } from "../core/status-views.ts";
import type { Subject } from "../core/subject.ts";
import { adderView, traitBlocks } from "../core/trait-views.ts";
import { willsButtons } from "../fight/views.ts";
import { harrowedView } from "../harrowed/views.ts";
import { healingView } from "../healing/views.ts";
import { invitationView } from "../heroes/creation-views.ts";
import { woundsView } from "../wounds/views.ts";

/** What the sheets of heroes, extras and creatures all show. */
const characterView = (subject: Subject, listing: Listing) => {
  const { character, source, world } = subject;
  return {
    vitals: vitalsView(character, source, world.rules),
    status: statusView(character, source.slain, subject.isOwner, world.time),
    traits: traitBlocks(subject, listing),
    adder: adderView(),
    harrowed: harrowedView(subject),
    arcane: arcaneView(subject),
    encounter: { tests: willsButtons(), ...healingView(character, world.time) },
    wounds: woundsView(character, source, world.rules),
    ticks: tickViews(subject.items, character.aptitudes),
    effects: effectRows(subject),
    marshalFields: subject.isGM ? marshalFields(source) : [],
  };
};

/** Abilities, knacks and black magic, of which a list shows only if it has any or is being edited. */
function abilityLists(subject: Subject): ReturnType<typeof itemList>[] {
  const { editing, isGM } = subject;
  const lists = (["ability", "blackMagic", "knack"] as const).map((type) => itemList(type, subject));
  return lists.filter(({ type, rows }) => rows.length > 0 || (editing && (isGM || type !== "blackMagic")));
}

/** `record` is that of a hero whom this user may advance. `chosen` is the colour of chip whose uses are on show. */
export const heroSheetView = (subject: Subject, record: StoredHero | undefined, chosen?: string) => {
  const { character, source, hero, world, editing } = subject;
  return {
    ...characterView(subject, editing ? "everything" : "rollable"),
    career: { invitation: record && invitationView(record, editing), advances: record !== undefined },
    rack: hero && rackView(character.id, hero.hand, world, chosen),
    age: textField("system.age", "age", source.age, "unknown"),
    cash: textField("system.cash", "cash", money(source.cash)),
    gear: [itemList("weapon", subject), itemList("armor", subject), itemList("gear", subject)],
    perks: [itemList("edge", subject), itemList("hindrance", subject), ...abilityLists(subject)],
  };
};

export const creatureSheetView = (subject: Subject) => {
  const { sight = "", breed = "" } = subject.source;
  const others = (["armor", "gear", "edge", "hindrance"] as const).map((type) => itemList(type, subject));
  return {
    ...characterView(subject, "trained"),
    // A guts check keeps its TN and the creature's kind from the players, so the sheet must too.
    horror: subject.isGM && [
      listField("system.sight", t("Sheet.Label.sight"), sight, named("Sight", SIGHTS)),
      { ...textField("system.breed", "breed", breed), placeholder: subject.name },
    ],
    abilities: abilityLists(subject),
    lists: [
      { ...itemList("weapon", subject), title: t("Sheet.Items.attacks") },
      ...others.filter(({ rows }) => subject.editing || rows.length > 0),
    ],
  };
};
