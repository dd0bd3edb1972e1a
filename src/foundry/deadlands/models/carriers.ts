import { COVERS, type Cover, MOST_ARMOR, MOST_SEATS } from "../../../rules/deadlands/core/carrying.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";
import { choice, flag, optionalWhole, text, whole } from "../../shared/fields.ts";
import { CharacterModel, characterSchema } from "./character.ts";

function rideSchema(cover: Cover) {
  return {
    seats: optionalWhole({ min: 0, max: MOST_SEATS }),
    cover: choice(COVERS, cover),
    armor: whole(1, { min: 0, max: MOST_ARMOR }),
    towed: flag(),
    master: text(),
  };
}

export function rideField(cover: Cover): foundry.data.fields.SchemaField<ReturnType<typeof rideSchema>> {
  return new foundry.data.fields.SchemaField(rideSchema(cover));
}

/** A new vehicle is a light wagon. */
const NEW_VEHICLE = { durability: 20, step: 4, seats: 4 };

function durabilitySchema() {
  const { durability, step } = NEW_VEHICLE;
  return { value: whole(durability, { min: 0 }), max: whole(durability, { min: 1 }), step: whole(step, { min: 1 }) };
}

function durabilityField(): foundry.data.fields.SchemaField<ReturnType<typeof durabilitySchema>> {
  return new foundry.data.fields.SchemaField(durabilitySchema());
}

function vehicleSchema() {
  return { ...characterSchema(), ride: rideField("waist"), durability: durabilityField() };
}

/** It is a character so that it can be shot at and can hold goods. To the rules it is a creature with Durability. */
export class VehicleModel extends CharacterModel {
  static override defineSchema(): ReturnType<typeof vehicleSchema> {
    return vehicleSchema();
  }

  override get character(): Character {
    const { ride, durability } = this.profile;
    const seated = ride && { ...ride, seats: ride.seats ?? NEW_VEHICLE.seats };
    return { ...super.character, kind: "creature", natural: true, ride: seated, durability };
  }
}
