import { t } from "../../../foundry/shared/text.ts";
import { COVERS, driverOf, isVehicle, seatOf, seatsIn } from "../../../rules/deadlands/core/carrying.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";
import { isDown } from "../../../rules/deadlands/wounds/unseating.ts";
import { clamp } from "../../../rules/shared/basics.ts";
import { dotted } from "../../shared/cards/view.ts";
import { type Field, listField, named, textField, tickField, wide } from "../../shared/fields.ts";

/** A mount or a vehicle, with names as this user may read them. */
export interface Carrier {
  character: Character;
  riders: Character[];
  /** Its figures are not this user's to see. */
  veiled: boolean;
}

export interface Riding {
  character: Character;
  /** What they ride, own or stand beside. */
  carriers: Carrier[];
  /** Who rides them, and whose they are. */
  riders: Character[];
  master: string | undefined;
}

interface Row {
  id: string;
  name: string;
  facts: string;
  isRidden?: boolean;
  buttons: { action: "mount" | "dismount"; label: string }[];
}

export function mountingLabel(carrier: Character, action: "mount" | "dismount"): string {
  return t(`Riding.${isVehicle(carrier) ? "Vehicle" : "Mount"}.${action}`);
}

function carrierRow({ character: carrier, riders, veiled }: Carrier, rider: Character): Row {
  const isRidden = seatOf(rider)?.from === carrier.id;
  const down = isDown(carrier) && t(isVehicle(carrier) ? "Riding.wreck" : carrier.dead ? "Status.dead" : "Riding.down");
  const driver = driverOf(carrier, riders);
  const showsSeats = isVehicle(carrier) || riders.length > Number(isRidden);
  const action = isRidden ? "dismount" : "mount";
  const mayDrive = isRidden && !driver && !carrier.ride?.towed;
  return {
    id: carrier.id,
    name: carrier.name,
    isRidden,
    facts:
      down ||
      dotted(
        (isRidden || !veiled) && t("Riding.pace", { pace: carrier.pace }),
        showsSeats && t("Riding.seats", { taken: riders.length, count: seatsIn(carrier) }),
        isVehicle(carrier) && driver?.id === rider.id && t("Riding.driving"),
      ),
    buttons: [
      ...(mayDrive ? [{ action: "mount" as const, label: t("Riding.takeReins") }] : []),
      ...(isRidden || !down ? [{ action, label: mountingLabel(carrier, action) } as const] : []),
    ],
  };
}

/** The panel of a sheet that lists what a character can ride, or who is riding them. */
export const ridingView = ({ character, carriers, riders, master }: Riding) => {
  const driver = driverOf(character, riders);
  const count = seatsIn(character);
  return {
    carriers: carriers.map((carrier) => carrierRow(carrier, character)),
    seats: count > 0 && {
      taken: t("Riding.seats", { taken: riders.length, count }),
      master: master && t("Riding.belongsTo", { name: master }),
      riders: riders.map(
        (rider): Row => ({
          id: rider.id,
          name: rider.name,
          facts: rider === driver ? t("Riding.driving") : "",
          buttons: [{ action: "dismount", label: mountingLabel(character, "dismount") }],
        }),
      ),
    },
  };
};

/** What can be typed of a creature or a vehicle as a carrier. */
export function rideFields(character: Character): Field[] {
  const { ride } = character;
  if (!ride) return [];
  const vehicle = isVehicle(character);
  return [
    { ...textField("system.ride.seats", "seats", ride.seats), placeholder: String(seatsIn(character)) },
    textField("system.ride.armor", vehicle ? "armor" : "coverArmor", ride.armor),
    wide(listField("system.ride.cover", t("Sheet.Label.riderCover"), ride.cover, named("Attack.cover", COVERS))),
    ...(vehicle ? [wide(tickField("system.ride.towed", t("Sheet.Label.towed"), ride.towed))] : []),
  ];
}

export const vehicleView = (character: Character, pace: number | null) => {
  const { value = 0, max = 1, step = 1 } = character.durability ?? {};
  return {
    durability: { value, max, percent: Math.round(clamp(value / max, 0, 1) * 100), isWreck: character.dead },
    figures: [
      textField("system.durability.max", "durabilityRating", `${max}/${step}`),
      { ...textField("system.pace.base", "pace", pace), placeholder: String(character.pace) },
      ...rideFields(character),
    ],
  };
};
