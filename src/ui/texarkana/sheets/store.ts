import { orThrow } from "../../../foundry/shared/text.ts";
import { characterOf } from "../../../foundry/texarkana/actors.ts";
import { liveWorld, sheetOf } from "../../../foundry/texarkana/world.ts";
import { keyOf } from "../../../rules/texarkana/core/records.ts";
import { readActorField, readItemField } from "../../../rules/texarkana/sheet-fields.ts";
import { type SheetDocument, store } from "../../sheets/form/store.ts";

/** Whether a character's starting scores may still be typed. */
export function isUnseated(actor: Actor.Implementation): boolean {
  return liveWorld().table.seats[keyOf(actor.uuid)] === undefined;
}

export async function storeField(document: SheetDocument, path: string, typed: string | boolean): Promise<void> {
  if (!(document instanceof Actor)) return store(document, orThrow(readItemField(path, typed)));
  const actor = characterOf(document);
  await store(actor, orThrow(readActorField(path, typed, sheetOf(actor), isUnseated(actor))));
}
