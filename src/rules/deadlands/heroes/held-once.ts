import { type Holding, likenessOf } from "../../shared/held-once.ts";
import { COUP, POWER } from "../harrowed/powers.ts";

/** Gizmos are goods, of which there can be several. */
const TYPES = ["edge", "hindrance", "hex", "miracle", "favor", POWER, COUP];

/**
 * What two copies of an item have in common, if a character can hold only one. A `mark` that play has left can be
 * suffered twice, and the same coup can be counted on two abominations.
 */
export function heldOnceAs(item: Holding & { system: object }, mark = false): string | undefined {
  if (mark || !TYPES.includes(item.type)) return undefined;
  const source = "source" in item.system ? String(item.system.source) : "";
  return likenessOf({ type: item.type, name: `${item.name} ${source}` });
}
