import type { Arcana, ArcaneRecord } from "../../../rules/deadlands/arcane/arcana.ts";
import type { Ability, Background, Favor, Gizmo, Hex, Miracle } from "../../../rules/deadlands/arcane/powers.ts";
import type { Ammunition, Armor, Weapon } from "../../../rules/deadlands/core/arms.ts";
import type { CharacterRecord } from "../../../rules/deadlands/core/changes.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";
import type { Hand } from "../../../rules/deadlands/core/chips.ts";
import type { ItemModifier } from "../../../rules/deadlands/core/modifiers.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import type { Sight } from "../../../rules/deadlands/fear/terror.ts";

// The plain data that the views of sheets are drawn from. `documents.ts` reads it from Foundry's documents.

type Stored<T> = Omit<T, "id" | "name" | "type">;

export interface Goods {
  quantity: number;
  price: number;
  curse: number;
}

export interface Perk {
  points: number;
  maxPoints: number | null;
  needs: string;
  excludes: string;
}

/** What it takes to use an item that is not a power. */
export type Using = Pick<Ability, "roll" | "tn" | "speed">;

type StoredWeapon = Omit<Stored<Weapon>, "tags" | "happenings"> & { tags: string | null };

/** The fields of each type of item. */
export interface ItemSystems {
  weapon: Goods & StoredWeapon;
  armor: Goods & Armor & { worn: boolean };
  gear: Goods & Omit<Stored<Ammunition>, "tags"> & { tags: string };
  edge: Perk & Using & { background: Background | null };
  hindrance: Perk;
  hex: Stored<Hex>;
  miracle: Stored<Miracle>;
  favor: Stored<Favor>;
  gizmo: Goods & StoredWeapon & Stored<Gizmo>;
  harrowedPower: Using & { level: number; duration: string };
  coup: Using & { source: string; taint: string };
  ability: Using & { level: number; coup: boolean; taint: string };
  blackMagic: Pick<Ability, "level" | "tn" | "speed" | "duration" | "range">;
  knack: Record<never, never>;
  hazard: Record<never, never>;
}

export type SheetItem = {
  [Type in keyof ItemSystems]: Record<"id" | "uuid" | "name" | "img", string> & {
    type: Type;
    /** What it attacks as: a weapon, an armed gizmo that has been built, or a power such as claws. */
    attacks: Weapon | undefined;
    system: ItemSystems[Type] & {
      description: string;
      happenings?: unknown;
      modifiers?: Record<string, ItemModifier & { when: string }>;
    };
  };
}[keyof ItemSystems];

/** What an actor stores, as its inputs show it. */
export interface ActorSource extends CharacterRecord {
  arcane: ArcaneRecord;
  cash: number;
  counter: { open: string };
  curse: number;
  notes: string;
  occupation?: string;
  sight?: Sight;
  breed?: string;
}

export interface SheetEffect extends Record<"uuid" | "name", string> {
  img: string | null;
  on: boolean;
  suppressed: boolean;
  /** The name of the item that brings it, or null for the actor's own. */
  item: string | null;
  modifiers: readonly ItemModifier[];
}

/** Gives an item's description as plain text, which takes a browser's parser. */
export type About = (item: { system: object }) => string;

/** A character, as one user sees them on a sheet. */
export interface Subject {
  /** The actor's own name, which a token's may differ from. */
  name: string;
  img: string;
  character: Character;
  source: ActorSource;
  /** In the sheet's order, less any that are dormant. */
  items: SheetItem[];
  effects: SheetEffect[];
  arcana: Arcana;
  /** Null for anyone but a hero. */
  hero: { hand: Hand; bounty: number } | null;
  world: World;
  about: About;
  inCompendium: boolean;
  isGM: boolean;
  isOwner: boolean;
  editing: boolean;
}
