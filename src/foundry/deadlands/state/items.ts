import {
  type Arcana,
  type ArcaneRecord,
  backgroundsFrom,
  NO_ARCANE,
  withGuardian,
} from "../../../rules/deadlands/arcane/arcana.ts";
import { abilityOf, POWER_TYPES, type Power } from "../../../rules/deadlands/arcane/powers.ts";
import { type Arms, fitsAmong, type Weapon } from "../../../rules/deadlands/core/arms.ts";
import { happeningsFrom } from "../../../rules/deadlands/core/happening.ts";
import type { Goods, OwnedItem } from "../../../rules/deadlands/core/items.ts";
import { isDormant } from "../../../rules/deadlands/core/items.ts";
import { ALL_ROLLS, isIdle } from "../../../rules/deadlands/core/modifiers.ts";
import { tagsIn } from "../../../rules/deadlands/core/tags.ts";
import type { Mark } from "../../../rules/deadlands/core/world.ts";
import { PHOBIA_PENALTY } from "../../../rules/deadlands/fear/scart.ts";
import { naturalWeaponOf, weaponsOwn } from "../../../rules/deadlands/happenings/items.ts";
import { originalNameOf } from "../../../rules/shared/names.ts";
import { SYSTEM_ID, systemPath } from "../../shared/system.ts";
import { t } from "../../shared/text.ts";
import { asOwned } from "../models/character.ts";
import { ArmorModel, GearModel, GizmoModel, WeaponModel } from "../models/items.ts";
import { type CharacterActor, isCharacter } from "./actors.ts";

/** A weapon, a built gizmo that is one, or the attack that a power or an ability gives. */
export function weaponOf(item: Item.Implementation): Weapon | undefined {
  const { uuid: id, name, system, actor } = item;
  const originalName = originalNameOf(item);
  if (!(system instanceof WeaponModel)) {
    const isAwake = !isCharacter(actor) || !isDormant(item, actor.system.profile.harrowed);
    const natural = isAwake ? naturalWeaponOf(id, asOwned(item)) : undefined;
    return natural && { ...natural, originalName };
  }
  if (system instanceof GizmoModel && !(system.armed && system.stage === "built")) return undefined;
  const tags = system.tags === null ? null : tagsIn(system.tags);
  return { ...(system as unknown as Weapon), id, name, originalName, tags, happenings: weaponsOwn(asOwned(item)) };
}

export function armsOf(actor: Actor.Implementation | undefined): Arms {
  const items = actor?.items.contents ?? [];
  return {
    weapons: items.flatMap((item) => weaponOf(item) ?? []),
    ammunition: items.flatMap(({ uuid: id, system }) =>
      system instanceof GearModel && system.shots.max > 0
        ? [
            {
              id,
              fits: fitsAmong(system.fits, items),
              shots: system.shots,
              quantity: system.quantity,
              tags: tagsIn(system.tags),
              preferred: system.preferred,
            },
          ]
        : [],
    ),
    armor: items.flatMap(({ system }) => (system instanceof ArmorModel && !isIdle(system) ? [system] : [])),
  };
}

/** A copy of what an item stores. Foundry's types do not tie its `system` to its `type`. */
export function storedItem(item: Item.Implementation): OwnedItem {
  return item.toObject() as unknown as OwnedItem;
}

export function goodsOf(actor: Actor.Implementation | undefined): Goods[] {
  const isCarried = ({ system }: Item.Implementation): boolean =>
    "quantity" in system && !(system instanceof GizmoModel && system.stage !== "built");
  return (actor?.items.filter(isCarried) ?? []).map((item) => ({ id: item.uuid, item: storedItem(item) }));
}

/** A card keeps a copy of its power, so the parts that no rule reads are left behind. */
function powerOf({ uuid, name, type, system }: Item.Implementation): Power | undefined {
  if (!POWER_TYPES.includes(type) || !("toObject" in system)) return undefined;
  const { description, modifiers, receipts, receiptSlots, ...fields } = (
    system as { toObject(): Record<string, unknown> }
  ).toObject();
  return { ...fields, id: uuid, name, type, happenings: happeningsFrom(fields.happenings) } as Power;
}

export function arcanaOf(actor: CharacterActor | undefined): Arcana {
  const items = actor?.items.contents ?? [];
  const record = (actor?.system.arcane as ArcaneRecord | undefined) ?? NO_ARCANE;
  return {
    ...withGuardian(record, actor?.system.figures.modifiers ?? []),
    backgrounds: backgroundsFrom(items),
    powers: items.flatMap((item) => powerOf(item) ?? []),
    abilities: (actor?.system.wakingItems ?? []).flatMap((item) => abilityOf(item.uuid, asOwned(item)) ?? []),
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
