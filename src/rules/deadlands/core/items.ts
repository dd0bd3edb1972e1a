import type { Named } from "../../shared/names.ts";
import type { ItemModifier } from "./modifiers.ts";

/** An item's data, as Foundry would store it. The rules read these parts of it and carry the rest along. */
export interface ItemData extends Named {
  type: string;
  img?: string | null;
  effects?: unknown[];
  system: {
    points?: number;
    /** Of a Harrowed power. */
    level?: number;
    /** The most points that can be put into an Edge or Hindrance that comes in ranks. */
    maxPoints?: number | null;
    /** Both are lists with commas. An entry is the name of an item, or a least Trait such as "Strength 2d8". */
    needs?: string;
    excludes?: string;
    /** Of a coup, the abomination that it was counted on. */
    source?: string;
    price?: number;
    quantity?: number;
    aptitude?: string;
    /** A store never runs out of it. */
    endless?: boolean;
    description?: string;
    hands?: number;
    stage?: string;
    worn?: boolean;
    mount?: boolean;
    shots?: { max: number; value?: number };
    modifiers?: Record<string, ItemModifier>;
  };
}

export type OwnedItem = ItemData & { _id: string };

/** Something that a character carries, with the id that a change to it is aimed at. */
export interface Goods {
  id: string;
  item: OwnedItem;
}

/** An item that comes to a hero or leaves one. Undoing either does the other. */
export type ItemMove = { kind: "gainItem"; item: OwnedItem } | { kind: "loseItem"; item: OwnedItem };

export const POWER = "harrowedPower";

export const COUP = "coup";

/** Powers and coups do nothing, and are not shown, while their owner is not Harrowed. */
export function isDormant({ type }: { type: string }, { risen }: { risen: boolean }): boolean {
  return !risen && (type === POWER || type === COUP);
}
