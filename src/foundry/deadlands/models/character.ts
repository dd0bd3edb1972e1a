import { boundedSpirits, DEFAULT_TERMS, MAX_GUARDIAN } from "../../../rules/deadlands/arcane/arcana.ts";
import { MAIMED, TRACKS } from "../../../rules/deadlands/core/body.ts";
import { boundedNumbers, wholeWithin } from "../../../rules/deadlands/core/bounds.ts";
import {
  ACTOR_KINDS,
  type Character,
  type Figures,
  figure,
  HUMAN_SIZE,
  type Profile,
} from "../../../rules/deadlands/core/character.ts";
import { CONDITION_KINDS, type Effect, ENDINGS, lastingEffect } from "../../../rules/deadlands/core/effects.ts";
import { happeningsFrom } from "../../../rules/deadlands/core/happening.ts";
import { GRAVES } from "../../../rules/deadlands/core/harrowing.ts";
import { isDormant } from "../../../rules/deadlands/core/items.ts";
import { fixedModifier } from "../../../rules/deadlands/core/modifiers.ts";
import type { Ruleset } from "../../../rules/deadlands/core/ruleset.ts";
import { allowedGrit, MAX_GRIT, numbersFrom, type TableNumbers } from "../../../rules/deadlands/core/table-numbers.ts";
import { MAX_LEVEL, TRAIT_DICE, TRAITS } from "../../../rules/deadlands/core/traits.ts";
import { BANK } from "../../../rules/deadlands/core/world.ts";
import { MAX_FEAR } from "../../../rules/deadlands/fear/places.ts";
import { effectOfItem, type Owned } from "../../../rules/deadlands/happenings/items.ts";
import {
  MUNDANE_HARMS,
  type MundaneHarm,
  proofAgainstMundane,
} from "../../../rules/deadlands/happenings/mundane-harm.ts";
import { CLOSED_COUNTER, OPENINGS } from "../../../rules/deadlands/trade/holdings.ts";
import { keyed, keysOf } from "../../../rules/shared/basics.ts";
import {
  amount,
  choice,
  flag,
  optionalWhole,
  records,
  richText,
  slots,
  text,
  traitField,
  whole,
} from "../../shared/fields.ts";
import { changesOf } from "../../shared/generation.ts";
import { SYSTEM_ID } from "../../shared/system.ts";
import { t } from "../../shared/text.ts";

/** Followed by any target of an item's modifier. It is a flag, so that Foundry's own handling of it changes nothing. */
const MODIFIER_KEY = `flags.${SYSTEM_ID}.modifier.`;

/** Read from the effect and not from the actor, where two effects would be one sum with no name for the roll card. */
export function effectOfActive(effect: ActiveEffect.Implementation): Effect {
  const modifiers = changesOf(effect).flatMap(({ key, value: typed }) => {
    const value = Number(String(typed).replace("−", "-").replace(/\s/g, ""));
    if (!key?.startsWith(MODIFIER_KEY) || !Number.isInteger(value) || value === 0) return [];
    return fixedModifier(key.slice(MODIFIER_KEY.length).trim(), value);
  });
  return lastingEffect(effect.name, modifiers);
}

/** Foundry's types do not tie an item's `system` to its `type`. */
export function asOwned(item: Item.Implementation): Owned {
  return item as Owned;
}

function mundaneProof(harm: MundaneHarm): Effect {
  return lastingEffect(t(`MundaneHarm.${harm}`), [], happeningsFrom(proofAgainstMundane(harm)));
}

/** The one option that an actor's derived data depends on. */
function woundRules(): Pick<Ruleset, "wounds"> {
  return { wounds: game.settings.get(SYSTEM_ID, "wounds") as Ruleset["wounds"] };
}

export function storedNumbers(): TableNumbers {
  return numbersFrom(game.settings.get(SYSTEM_ID, "numbers"));
}

/** Figures every Size, Pace and Grit again, after the wound model or the table's numbers have changed. */
export function refigureActors(): void {
  for (const actor of game.actors) actor.reset();
  for (const scene of game.scenes) for (const token of scene.tokens) if (!token.actorLink) token.actor?.reset();
}

const { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;

/** What a character keeps for an arcane background. The powers themselves are items. */
function arcaneSchema() {
  const terms = new SchemaField({
    tn: whole(DEFAULT_TERMS.tn),
    appeasement: whole(DEFAULT_TERMS.appeasement, { min: 0 }),
  });
  return new SchemaField({
    /** The guardian spirit's level, which is also the most Appeasement that it stores. */
    guardian: whole(0, { min: 0, max: MAX_GUARDIAN }),
    appeasement: whole(0, { min: 0 }),
    rituals: new TypedObjectField(terms),
    /** The favors granted in the last day, each of which costs more to ask again. */
    granted: records(),
  });
}

function harrowedSchema() {
  return new SchemaField({
    risen: flag(),
    grave: choice(GRAVES, "none"),
    gainedGrit: flag(),
    manitou: new SchemaField({ dominion: whole(0, { min: 0 }), spirit: traitField() }),
  });
}

export function characterSchema() {
  const aptitude = new SchemaField({
    level: whole(0, { min: 0, max: MAX_LEVEL }),
    trait: new StringField({ required: true, nullable: true, initial: null, choices: TRAITS }),
    name: text(),
  });
  // Undo compares a list of conditions with the one in its receipt, so a part that was left out must stay out.
  const absent = { required: false, initial: undefined } as const;
  const condition = new SchemaField({
    kind: choice(CONDITION_KINDS, "lostCard"),
    until: new NumberField({ required: true, nullable: true, initial: null }),
    tn: optionalWhole(),
    ends: new StringField({ ...absent, choices: keysOf(ENDINGS) }),
    id: new StringField(absent),
    name: new StringField(absent),
    modifiers: new ArrayField(new SchemaField({ target: text(), value: whole(0) }), absent),
    secret: new BooleanField(absent),
    happenings: new ArrayField(new ObjectField(), absent),
    upkeep: new NumberField(absent),
    seat: new NumberField(absent),
    withheld: new NumberField(absent),
    ...keyed(["from", "link", "escape", "given", "lent", "omen"], () => new StringField(absent)),
  });
  const faced = new SchemaField({
    creature: text(),
    scene: text(),
    time: new NumberField({ required: true, nullable: false, initial: 0 }),
  });
  const moment = () => new NumberField({ required: true, nullable: true, initial: null });
  const care = () => new SchemaField({ hurt: moment(), rested: moment(), staunched: flag(), treated: flag() });
  return {
    traits: new SchemaField(keyed(TRAITS, traitField)),
    aptitudes: new TypedObjectField(aptitude),
    concentration: optionalWhole({ choices: [...TRAIT_DICE] }),
    grit: whole(0, { min: 0, max: MAX_GRIT }),
    size: new SchemaField({ base: whole(HUMAN_SIZE, { min: 1 }), bonus: whole(0) }),
    pace: new SchemaField({ base: optionalWhole({ min: 0 }), bonus: whole(0) }),
    wind: new SchemaField({ value: optionalWhole(), base: optionalWhole({ min: 1 }), bonus: whole(0) }),
    wounds: new SchemaField(keyed(TRACKS, () => whole(0, { min: 0, max: MAIMED }))),
    bloodLoss: whole(0, { min: 0, max: MAIMED }),
    seared: new SchemaField(keyed(TRACKS, () => whole(0, { min: 0, max: MAIMED }))),
    minor: flag(),
    /** Any value but "full" counts as an ability, until a Marshal's browser has made it one. */
    mundaneHarm: choice(MUNDANE_HARMS, "full"),
    leftHanded: flag(),
    stance: new SchemaField({ weapon: text(), aptitude: text() }),
    spentOn: text(),
    actedOn: text(),
    recoveries: whole(0),
    collapses: whole(0),
    care: new SchemaField(keyed(TRACKS, care)),
    conditions: new ArrayField(condition),
    faced: new ArrayField(faced),
    immune: new ArrayField(text()),
    slain: flag(),
    /** The Fear Level that follows this actor about. */
    curse: whole(0, { min: 0, max: MAX_FEAR }),
    age: optionalWhole({ min: 0 }),
    cash: amount(),
    counter: new SchemaField({
      open: choice(OPENINGS, CLOSED_COUNTER.open),
      markup: whole(CLOSED_COUNTER.markup, { min: -100 }),
      buysAt: whole(CLOSED_COUNTER.buysAt, { min: 0 }),
    }),
    arcane: arcaneSchema(),
    harrowed: harrowedSchema(),
    notes: richText(),
    receipts: records(),
    receiptSlots: slots(),
  };
}

type CharacterSchema = ReturnType<typeof characterSchema>;

/** What heroes, extras and creatures share. The rules do the figuring; this only stores the results. */
export class CharacterModel extends foundry.abstract.TypeDataModel<CharacterSchema, Actor.Implementation> {
  declare figures: Figures;

  /** The prepared data as the rules read it. Foundry's types lose the narrow unions in it. */
  get profile(): Profile {
    return this as unknown as Profile;
  }

  /** Whose chips this character spends. */
  get purse(): string {
    return BANK;
  }

  /** The actor's items, less any that are dormant. */
  get wakingItems(): Item.Implementation[] {
    return this.parent.items.filter((item) => !isDormant(item, this.profile.harrowed));
  }

  get character(): Character {
    const { aptitudes, concentration, minor, seared, leftHanded, immune, harrowed } = this.profile;
    const written = { aptitudes, concentration, minor, seared, leftHanded, immune, harrowed };
    const { conditions, faced, bloodLoss, care, stance, spentOn, actedOn, recoveries, collapses } = this.profile;
    const played = { conditions, faced, bloodLoss, care, stance, spentOn, actedOn, recoveries, collapses };
    const { uuid: id, name, type, token } = this.parent;
    const kind = ACTOR_KINDS.find((each) => each === type) ?? "extra";
    return { id, name: token?.name ?? name, kind, purse: this.purse, ...written, ...played, ...this.figures };
  }

  /** Play counts these up and down from their stored values, so an Active Effect on one is set aside. */
  protected keepTallies(): void {
    const { wounds, bloodLoss, cash, wind, arcane, harrowed } = this._source;
    Object.assign(this, { wounds: { ...wounds }, bloodLoss, cash });
    Object.assign(this.wind, { value: wind.value });
    Object.assign(this.arcane, { appeasement: arcane.appeasement });
    Object.assign(this.harrowed.manitou, { dominion: harrowed.manitou.dominion });
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.keepTallies();
    Object.assign(this, boundedNumbers(this.profile), { curse: wholeWithin(this.curse, 0, MAX_FEAR) });
    const held = this._source.grit ?? 0;
    // The setting is slow to read, and matters only if an Active Effect has added Grit.
    if (this.profile.grit > held) this.grit = allowedGrit(this.profile.grit, held, storedNumbers());
    Object.assign(this.arcane, boundedSpirits(this.arcane));
    const lasting = [
      ...this.wakingItems.map((item) => effectOfItem(asOwned(item))),
      ...(this.mundaneHarm === "full" ? [] : [mundaneProof(this.mundaneHarm)]),
      ...this.parent.appliedEffects.map(effectOfActive),
    ];
    this.figures = figure(this.profile, lasting, woundRules());

    // Token bars and macros read these paths.
    Object.assign(this.profile.wind, this.figures.wind);
    Object.assign(this.profile.pace, { value: this.figures.pace });
    Object.assign(this.profile.size, { value: this.figures.size });
  }
}
