import { type Holding, likenessOf } from "../shared/held-once.ts";

/** What two copies of an item have in common, if a character can hold only one. */
export function heldOnceAs(item: Holding): string | undefined {
  return ["texarkanaTrait", "texarkanaInvocation"].includes(item.type) ? likenessOf(item) : undefined;
}
