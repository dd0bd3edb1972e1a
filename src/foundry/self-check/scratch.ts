import { isCardMessage } from "../shared/cards.ts";

// A scratch document is known by its id, which no copy inherits and no update can lose.

const MARK = "fgScratch";
const ID_LENGTH = 16;

/** An `ending` fixes where the id sorts among others. */
export function scratchId(ending = ""): string {
  return MARK + ending + foundry.utils.randomID(ID_LENGTH - MARK.length - ending.length);
}

/** A card that play opens gets an id of its own, so it is known by the actor that it is about. */
export function isScratch(document: { id: string | null }): boolean {
  const { id } = document;
  return Boolean(id?.startsWith(MARK)) || (isCardMessage(document) && document.system.actor.includes(`.${MARK}`));
}
