import type { Arms, Weapon } from "../rules/deadlands/core/arms.ts";
import type { OwnedItem } from "../rules/deadlands/core/items.ts";
import { isIdle } from "../rules/deadlands/core/modifiers.ts";
import { ArmorModel, GearModel, GizmoModel, WeaponModel } from "./models/items.ts";

export function weaponOf({ uuid, name, system }: Item.Implementation): Weapon | undefined {
  if (!(system instanceof WeaponModel)) return undefined;
  if (system instanceof GizmoModel && !(system.armed && system.stage === "built")) return undefined;
  return { ...(system as unknown as Weapon), id: uuid, name };
}

export function armsOf(actor: Actor.Implementation | undefined): Arms {
  const items = actor?.items.contents ?? [];
  return {
    weapons: items.flatMap((item) => weaponOf(item) ?? []),
    ammunition: items.flatMap(({ uuid: id, system }) =>
      system instanceof GearModel && system.shots.max > 0
        ? [{ id, fits: system.fits, shots: system.shots, quantity: system.quantity }]
        : [],
    ),
    armor: items.flatMap(({ system }) => (system instanceof ArmorModel && !isIdle(system) ? [system] : [])),
  };
}

export function belongingsOf(actor: Actor.Implementation | undefined): { id: string; item: OwnedItem }[] {
  const isCarried = ({ system }: Item.Implementation): boolean =>
    "quantity" in system && Number(system.quantity) > 0 && !(system instanceof GizmoModel && system.stage !== "built");
  return (actor?.items.filter(isCarried) ?? []).map((item) => ({
    id: item.uuid,
    item: item.toObject() as unknown as OwnedItem,
  }));
}
