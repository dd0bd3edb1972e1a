import {
  BACKGROUNDS,
  type Background,
  SEVERITIES,
  type Severity,
  STAGES,
  type Stage,
} from "../../../rules/deadlands/arcane/powers.ts";
import { HARMS, MECHANISMS } from "../../../rules/deadlands/core/arms.ts";
import { TRACKS } from "../../../rules/deadlands/core/body.ts";
import { ALL_ROLLS } from "../../../rules/deadlands/core/modifiers.ts";
import { HANDS, type PokerHand } from "../../../rules/deadlands/core/poker-hands.ts";
import { TRAITS } from "../../../rules/deadlands/core/traits.ts";
import { MAX_FEAR } from "../../../rules/deadlands/fear/places.ts";
import { EFFECTS, type EffectKind } from "../../../rules/deadlands/happenings/items.ts";
import { keyed } from "../../../rules/shared/basics.ts";
import {
  amount,
  choice,
  flag,
  itemModel,
  optionalChoice,
  optionalText,
  optionalWhole,
  records,
  richText,
  slots,
  text,
  whole,
} from "../../shared/fields.ts";

const { ArrayField, SchemaField, TypedObjectField } = foundry.data.fields;

/** What every type of item has. */
function itemSchema() {
  const modifier = new SchemaField({
    target: text(ALL_ROLLS),
    value: whole(0),
    always: flag(true),
    ticked: flag(),
    /** When to tick it, in the Marshal's words. */
    when: text(),
    perPoint: flag(),
    floor: optionalWhole({ min: 0 }),
  });
  return { description: richText(), modifiers: new TypedObjectField(modifier), happenings: records() };
}

/** For an item that is not a power, but can be used: the Trait or Aptitude that it takes, if any. */
function usableSchema() {
  return { roll: text(), tn: optionalWhole(), speed: text() };
}

/** What every power has. Speed, duration and range are words. `effect` and the result count while it has no happenings. */
function powerSchema() {
  return {
    ...itemSchema(),
    speed: text(),
    duration: text(),
    range: text(),
    effect: choice(EFFECTS, "text"),
    byWound: flag(),
  };
}

function hexSchema() {
  return {
    ...powerSchema(),
    trait: optionalChoice(TRAITS),
    hand: optionalChoice(HANDS),
    results: new SchemaField(keyed(HANDS, () => text())),
  };
}

function miracleSchema() {
  return { ...powerSchema(), tn: optionalWhole(), result: text() };
}

function favorSchema() {
  return { ...powerSchema(), cost: optionalWhole({ min: 0 }), ritual: text(), result: text() };
}

function harrowedPowerSchema() {
  return { ...itemSchema(), ...usableSchema(), level: whole(1, { min: 1 }), duration: text() };
}

function blackMagicSchema() {
  return {
    ...itemSchema(),
    level: whole(1, { min: 1 }),
    tn: optionalWhole(),
    speed: text(),
    duration: text(),
    range: text(),
  };
}

function abilitySchema() {
  return {
    ...itemSchema(),
    ...usableSchema(),
    level: whole(1, { min: 1 }),
    /** It does nothing for its owner, whose death lets a Harrowed claim it. */
    coup: flag(),
    taint: text(),
  };
}

function coupSchema() {
  return {
    ...itemSchema(),
    ...usableSchema(),
    /** The abomination that it was counted on. */
    source: text(),
    taint: text(),
  };
}

function goodsSchema() {
  return {
    ...itemSchema(),
    quantity: whole(1, { min: 0 }),
    /** In dollars. */
    price: amount(),
    /** A store never runs out of it. */
    endless: flag(),
    /** The Fear Level that follows this item about. */
    curse: whole(0, { min: 0, max: MAX_FEAR }),
    receipts: records(),
    receiptSlots: slots(),
  };
}

function shotsField() {
  return new SchemaField({ value: whole(0, { min: 0 }), max: whole(0, { min: 0 }) });
}

function gearSchema() {
  return {
    ...goodsSchema(),
    /** For ammunition: the rounds left in the open box, and in a full one. */
    shots: shotsField(),
    /** The calibres, weapons and kinds of weapon that it feeds, with commas. */
    fits: text(),
    /** What its rounds add to a weapon's tags, with commas. */
    tags: text(),
    preferred: flag(),
    /** It stands for the mount of the same name, until the Marshal leads that out. */
    mount: flag(),
  };
}

function weaponSchema() {
  return {
    ...goodsSchema(),
    aptitude: text("shootin:pistol"),
    /** As a profile prints it: "3d6", "4d8+2", "STR+1d6", "by range". */
    damage: text("2d6"),
    calibre: text(),
    /** Null for a weapon that has no reach. */
    rangeIncrement: optionalWhole({ min: 1 }),
    rateOfFire: whole(1, { min: 1 }),
    /** A `max` of 0 means that it takes no ammunition. */
    shots: shotsField(),
    defensiveBonus: whole(0),
    mechanism: choice(MECHANISMS, "ordinary"),
    harm: choice(HARMS, "wounds"),
    hands: whole(1, { min: 0, max: 2 }),
    armorPiercing: whole(0, { min: 0 }),
    burstRadius: optionalWhole({ min: 1 }),
    reliability: optionalWhole({ min: 1, max: 20 }),
    supernatural: flag(),
    /** With commas. Null for those that go with its Aptitude. */
    tags: optionalText(),
    /** The tags of each special round that is in it. */
    special: new ArrayField(text()),
  };
}

function armorSchema() {
  return {
    ...goodsSchema(),
    /** Steps that the damage dice are lowered by. */
    armor: whole(1, { min: 0 }),
    /** Points taken off the damage total. */
    lightArmor: whole(0, { min: 0 }),
    covers: new SchemaField(keyed(TRACKS, (track) => flag(track === "guts"))),
    worn: flag(true),
  };
}

function perkSchema() {
  return {
    ...itemSchema(),
    points: whole(1, { min: 0 }),
    maxPoints: optionalWhole({ min: 1 }),
    needs: text(),
    excludes: text(),
  };
}

function edgeSchema() {
  return { ...perkSchema(), ...usableSchema(), background: optionalChoice(BACKGROUNDS) };
}

function gizmoSchema() {
  return {
    ...weaponSchema(),
    ...powerSchema(),
    hand: optionalChoice(HANDS),
    constructionTn: optionalWhole(),
    science: text(),
    stage: choice(STAGES, "idea"),
    blueprintRaises: whole(0, { min: 0 }),
    armed: flag(),
    result: text(),
    malfunctions: new SchemaField(keyed(SEVERITIES, () => text())),
  };
}

class HexModel extends itemModel(hexSchema) {}
class MiracleModel extends itemModel(miracleSchema) {}
class FavorModel extends itemModel(favorSchema) {}
class HarrowedPowerModel extends itemModel(harrowedPowerSchema) {}
class CoupModel extends itemModel(coupSchema) {}
class BlackMagicModel extends itemModel(blackMagicSchema) {}
class KnackModel extends itemModel(itemSchema) {}
class HazardModel extends itemModel(itemSchema) {}
export class AbilityModel extends itemModel(abilitySchema) {}
export class GearModel extends itemModel(gearSchema) {}
export class WeaponModel extends itemModel(weaponSchema) {}
export class ArmorModel extends itemModel(armorSchema) {}

/** An Edge or a Hindrance. `points` is what the one costs and the other earns. */
export class PerkModel extends itemModel(perkSchema) {}

export class EdgeModel extends PerkModel {
  /** The arcane background that it grants. */
  declare background: Background | null;

  static override defineSchema(): ReturnType<typeof edgeSchema> {
    return edgeSchema();
  }
}

/** A mad scientist's device. Its weapon fields count only if it is `armed` and built. */
export class GizmoModel extends WeaponModel {
  declare speed: string;
  declare duration: string;
  declare range: string;
  declare effect: EffectKind;
  declare hand: PokerHand | null;
  declare constructionTn: number | null;
  declare science: string;
  declare stage: Stage;
  declare blueprintRaises: number;
  declare armed: boolean;
  declare result: string;
  declare malfunctions: Record<Severity, string>;

  static override defineSchema(): ReturnType<typeof gizmoSchema> {
    return gizmoSchema();
  }
}

export const ITEM_MODELS = {
  weapon: WeaponModel,
  armor: ArmorModel,
  gear: GearModel,
  edge: EdgeModel,
  hindrance: PerkModel,
  hex: HexModel,
  miracle: MiracleModel,
  favor: FavorModel,
  gizmo: GizmoModel,
  harrowedPower: HarrowedPowerModel,
  coup: CoupModel,
  ability: AbilityModel,
  blackMagic: BlackMagicModel,
  knack: KnackModel,
  hazard: HazardModel,
};
