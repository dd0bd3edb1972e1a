import {
  type Arcana,
  type ArcaneRecord,
  backgroundsFrom,
  NO_ARCANE,
  withGuardian,
} from "../../../rules/deadlands/arcane/arcana.ts";
import { POWER_TYPES, type Power } from "../../../rules/deadlands/arcane/powers.ts";
import { type Arms, fitsAmong, type Weapon } from "../../../rules/deadlands/core/arms.ts";
import type { OwnedItem } from "../../../rules/deadlands/core/items.ts";
import { ALL_ROLLS, isIdle } from "../../../rules/deadlands/core/modifiers.ts";
import type { Mark } from "../../../rules/deadlands/core/world.ts";
import { PHOBIA_PENALTY } from "../../../rules/deadlands/fear/scart.ts";
import { SYSTEM_ID, systemPath } from "../../shared/system.ts";
import { t } from "../../shared/text.ts";
import { ArmorModel, GearModel, GizmoModel, WeaponModel } from "../models/items.ts";
import type { CharacterActor } from "./actors.ts";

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
        ? [{ id, fits: fitsAmong(system.fits, items), shots: system.shots, quantity: system.quantity }]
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

/** A card keeps a copy of its power, so the parts that no rule reads are left behind. */
function powerOf({ uuid, name, type, system }: Item.Implementation): Power | undefined {
  if (!POWER_TYPES.includes(type) || !("toObject" in system)) return undefined;
  const { description, modifiers, receipts, receiptSlots, ...fields } = (
    system as { toObject(): Record<string, unknown> }
  ).toObject();
  return { ...fields, id: uuid, name, type } as Power;
}

export function arcanaOf(actor: CharacterActor | undefined): Arcana {
  const items = actor?.items.contents ?? [];
  const record = (actor?.system.arcane as ArcaneRecord | undefined) ?? NO_ARCANE;
  return {
    ...withGuardian(record, actor?.system.figures.modifiers ?? []),
    backgrounds: backgroundsFrom(items),
    powers: items.flatMap((item) => powerOf(item) ?? []),
  };
}

/** The Hindrance for a mark that fear or a manitou has left. It earns no points. */
export function markItem(mark: Mark): object {
  const event = mark.event || t("Mark.unnamed");
  const key = mark.kind === "phobia" ? mark.severity : mark.kind;
  const phobia = mark.kind === "phobia";
  const value = PHOBIA_PENALTY[phobia ? mark.severity : "minor"];
  const grip = { target: ALL_ROLLS, value, always: false, when: t(phobia ? "Mark.when" : "Mark.madness.when") };
  return {
    type: "hindrance",
    name: t(`Mark.${key}.name`, { event }),
    img: systemPath(`art/items/${phobia ? "phobia" : "hindrance"}.svg`),
    system: {
      points: 0,
      description: `<p>${t(`Mark.${key}.description`)}</p>`,
      modifiers: mark.kind === "defect" ? {} : { [mark.kind]: grip },
    },
    flags: { [SYSTEM_ID]: { mark: mark.kind } },
  };
}
