import * as v from "valibot";
import { readModifier } from "../../../rules/deadlands/core/target-numbers.ts";
import type { TraitId } from "../../../rules/deadlands/core/traits.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { LARGE, quote } from "../../../rules/shared/typed.ts";
import type { Sent } from "../../../table/store.ts";
import { CARD_STORE } from "../../shared/card-store.ts";
import { orThrow } from "../../shared/text.ts";
import { actorAt } from "./actors.ts";

const AddedSchema = v.array(
  v.strictObject({ name: v.string(), value: v.pipe(v.number(), v.integer(), v.minValue(-LARGE), v.maxValue(LARGE)) }),
);
type Added = v.InferOutput<typeof AddedSchema>;

const NotesSchema = v.object({ modifiers: v.record(v.string(), v.unknown()) });

function askModules(id: string, what: string, trait: TraitId): Added {
  const added: Added = [];
  const add = (given: unknown, value: unknown): void => {
    const name = (typeof given === "string" && given.trim()) || refuse("modifierName", { value: quote(given) });
    added.push({ name: orThrow(name), value: orThrow(readModifier(value)) });
  };
  const actor = actorAt(id);
  if (actor) Hooks.callAll("fear-and-grit.modifyRoll", actor, { what, trait, add });
  return [...added];
}

/**
 * A module may go by what only the roller's browser knows, such as their targets. So the sender notes the answer in
 * their command, and the writer takes it from there for a character that they own, as it does their dice.
 */
export function addedModifiers(id: string, what: string, trait: TraitId, sent?: Sent): Added {
  const notes = sent && CARD_STORE.owns(sent.user, id) && v.is(NotesSchema, sent.parts) ? sent.parts.modifiers : {};
  const key = `${id} ${what} ${trait}`;
  const noted = notes[key];
  const added = v.is(AddedSchema, noted) ? noted : askModules(id, what, trait);
  notes[key] = added;
  return added;
}
