import type { StoredHero } from "../../../foundry/deadlands/state/heroes.ts";
import { t } from "../../../foundry/shared/text.ts";
import { worstWound } from "../../../rules/deadlands/core/body.ts";
import { SIGHTS } from "../../../rules/deadlands/fear/terror.ts";
import type { Listing } from "../../../rules/deadlands/sheets/aptitudes.ts";
import { money } from "../../../rules/shared/money.ts";
import { type Field, listField, named, textField } from "../../shared/fields.ts";
import { arcaneView } from "../arcane/views.ts";
import { itemList } from "../core/item-views.ts";
import { effectRows, tickViews } from "../core/modifier-views.ts";
import { marshalFields, rackView, statusView, vitalsView } from "../core/status-views.ts";
import type { Subject } from "../core/subject.ts";
import { adderView, traitBlocks } from "../core/trait-views.ts";
import { willsButtons } from "../fight/views.ts";
import { harrowedView } from "../harrowed/views.ts";
import { invitationView } from "../heroes/creation-views.ts";
import { rideFields } from "../riding/views.ts";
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
    encounter: { tests: willsButtons(), wounded: !character.dead && worstWound(character.wounds) > 0 },
    wounds: woundsView(character, source, world.rules),
    ticks: tickViews(subject.items, character.aptitudes),
    effects: effectRows(subject),
    marshalFields: subject.isGM ? [...marshalFields(source), ...rideFields(character)] : [],
  };
};

/** Abilities, knacks and black magic, of which a list shows only if it has any or is being edited. */
function abilityLists(subject: Subject): ReturnType<typeof itemList>[] {
  const { editing, isGM } = subject;
  const lists = (["ability", "blackMagic", "knack"] as const).map((type) => itemList(type, subject));
  return lists.filter(({ type, rows }) => rows.length > 0 || (editing && (isGM || type !== "blackMagic")));
}

function inBrief<List>(list: List): List & { brief: true } {
  return { ...list, brief: true };
}

/** A gizmo that is a weapon has its row among the weapons, where it is reloaded too. */
const powersInPlay = ({ sections, loose }: ReturnType<typeof arcaneView>, { items }: Subject) =>
  [...sections, ...loose].map((list) =>
    inBrief({ ...list, rows: list.rows.filter(({ id }) => !items.some((item) => item.id === id && item.attacks)) }),
  );

/** The page that a hero's sheet opens on: what they are trained in, and everything that they can use. */
const playView = (subject: Subject, arcane: ReturnType<typeof arcaneView>) => {
  const powers = powersInPlay(arcane, subject);
  const abilities = (["harrowedPower", "coup", "ability", "blackMagic", "knack"] as const)
    .map((type) => itemList(type, subject))
    .map((list) => inBrief({ ...list, rows: list.rows.filter(({ uses }) => uses.length > 0) }))
    .filter(({ rows }) => rows.length > 0);
  return {
    traits: traitBlocks(subject, "trained"),
    weapons: inBrief(itemList("weapon", subject)),
    powers,
    abilities,
    hasPowers: powers.length + abilities.length > 0,
  };
};

/** `record` is that of a hero whom this user may advance. `chosen` is the colour of chip whose uses are on show. */
export const heroSheetView = (subject: Subject, record: StoredHero | undefined, chosen?: string) => {
  const { character, source, hero, world, editing } = subject;
  const view = characterView(subject, editing ? "everything" : "rollable");
  return {
    ...view,
    play: playView(subject, view.arcane),
    hasStatBlock: character.kind === "extra",
    career: { invitation: record && invitationView(record, editing), advances: record !== undefined },
    rack: hero && rackView(character.id, hero.hand, world, chosen),
    age: textField("system.age", "age", source.age, "unknown"),
    cash: textField("system.cash", "cash", money(source.cash)),
    gear: [itemList("weapon", subject), itemList("armor", subject), itemList("gear", subject)],
    perks: [itemList("edge", subject), itemList("hindrance", subject), ...abilityLists(subject)],
  };
};

/** A guts check keeps its TN and the creature's kind from the players, so the sheet must too. */
function horrorFields({ source, name, isGM, character }: Subject): Field[] {
  const { sight = "", breed = "" } = source;
  if (!isGM || character.kind !== "creature") return [];
  return [
    listField("system.sight", t("Sheet.Label.sight"), sight, named("Sight", SIGHTS)),
    { ...textField("system.breed", "breed", breed), placeholder: name },
  ];
}

const mentionsOf = ({ title, rows }: ReturnType<typeof itemList>) => ({
  title,
  rows: rows.map(({ id, name, facts, sentence }) => ({
    id,
    name,
    gist: [...facts, sentence].filter(Boolean).join(" · "),
  })),
});

/** The stat block of a creature or an extra. An extra has a full sheet as well, so its block is kept to what is played. */
export const profileSheetView = (subject: Subject) => {
  const { character, editing } = subject;
  const view = characterView(subject, "trained");
  const hasFullSheet = character.kind === "extra";
  const brief = hasFullSheet && !editing;
  // What a store has for sale is on its shelves.
  const isStore = brief && subject.source.counter.open === "store";
  const own = {
    ...subject,
    items: subject.items.filter(({ system }) => !(isStore && "price" in system && system.price)),
  };
  const others = (["armor", "gear", "edge", "hindrance"] as const)
    .map((type) => itemList(type, own))
    .filter(({ rows }) => editing || rows.length > 0);
  return {
    ...view,
    hasFullSheet,
    horror: horrorFields(subject),
    attacks: { ...itemList("weapon", own), title: t("Sheet.Items.attacks"), brief },
    powers: brief ? powersInPlay(view.arcane, subject) : [...view.arcane.sections, ...view.arcane.loose],
    abilities: abilityLists(subject).map((list) => ({ ...list, brief })),
    mentions: brief ? others.map(mentionsOf) : [],
    lists: brief ? [] : others,
    showsEffects: !brief || view.effects.length > 0,
  };
};
