import { wholeWithin } from "../../../rules/deadlands/core/bounds.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";
import { type Hand, HELD } from "../../../rules/deadlands/core/chips.ts";
import { SIGHTS, type Sight } from "../../../rules/deadlands/fear/terror.ts";
import { SEATS } from "../../../rules/deadlands/heroes/draft.ts";
import { keyed } from "../../../rules/shared/basics.ts";
import { choice, flag, optionalWhole, records, slots, text, whole } from "../../shared/fields.ts";
import { rideField, VehicleModel } from "./carriers.ts";
import { CharacterModel, characterSchema } from "./character.ts";

function draftSchema() {
  return {
    cards: records(),
    seats: new foundry.data.fields.SchemaField(keyed(SEATS, () => text())),
    concept: text(),
    tongue: text(),
    aptitudes: records(),
    picks: records(),
    step: text(),
    waived: flag(),
    finished: flag(),
  };
}

function draftField(): foundry.data.fields.SchemaField<ReturnType<typeof draftSchema>> {
  return new foundry.data.fields.SchemaField(draftSchema());
}

function extraSchema() {
  return { ...characterSchema(), occupation: text() };
}

function heroSchema() {
  const hand = () => new foundry.data.fields.SchemaField(keyed(HELD, () => whole(0, { min: 0 })));
  return {
    ...extraSchema(),
    chips: hand(),
    luckyChips: hand(),
    bounty: whole(0, { min: 0 }),
    draft: draftField(),
    purchases: records(),
    purchaseSlots: slots(),
  };
}

function creatureSchema() {
  return {
    ...characterSchema(),
    /** The TN of the guts check, or null for a creature that frightens nobody. */
    terror: optionalWhole(),
    sight: choice(SIGHTS, "terrible"),
    /** What counts as the same creature for one check per encounter. Blank means the actor's name. */
    breed: text(),
    ride: rideField("legs"),
  };
}

export class HeroModel extends CharacterModel {
  declare occupation: string;
  declare chips: Hand;
  declare luckyChips: Hand;
  declare bounty: number;

  static override defineSchema(): ReturnType<typeof heroSchema> {
    return heroSchema();
  }

  override get character(): Character {
    return { ...super.character, luckyChips: this.luckyChips };
  }

  /** The actor that keeps the hero's chips, Bounty and career, of which an unlinked token would hold a copy. */
  get keeper(): Actor.Implementation {
    return this.parent.token?.baseActor ?? this.parent;
  }

  override get purse(): string {
    return this.keeper.uuid;
  }

  protected override keepTallies(): void {
    super.keepTallies();
    for (const field of ["chips", "luckyChips", "bounty"]) {
      const stored = foundry.utils.getProperty(this.keeper._source, `system.${field}`);
      Object.assign(this, { [field]: structuredClone(stored) });
    }
  }
}

export class ExtraModel extends CharacterModel {
  declare occupation: string;

  static override defineSchema(): ReturnType<typeof extraSchema> {
    return extraSchema();
  }
}

export class CreatureModel extends CharacterModel {
  declare terror: number | null;
  declare sight: Sight;
  declare breed: string;

  static override defineSchema(): ReturnType<typeof creatureSchema> {
    return creatureSchema();
  }

  override get character(): Character {
    return { ...super.character, natural: this.terror === null, ride: this.profile.ride };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (this.terror !== null) this.terror = wholeWithin(this.terror);
  }
}

export const ACTOR_MODELS = { hero: HeroModel, extra: ExtraModel, creature: CreatureModel, vehicle: VehicleModel };
