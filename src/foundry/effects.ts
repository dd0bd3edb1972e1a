import type { NamedModifier } from "../rules/deadlands/core/modifiers.ts";
import { changesOf } from "./generation.ts";
import { SYSTEM_ID } from "./system.ts";

/** Followed by any target of an item's modifier. It is a flag, so that Foundry's own handling of it changes nothing. */
const MODIFIER_KEY = `flags.${SYSTEM_ID}.modifier.`;

/** Read from the effect and not from the actor, where two effects would be one sum with no name for the roll card. */
export function modifiersFromEffect(effect: ActiveEffect.Implementation): NamedModifier[] {
  return changesOf(effect).flatMap(({ key, value: typed }) => {
    const value = Number(String(typed).replace("−", "-").replace(/\s/g, ""));
    if (!key?.startsWith(MODIFIER_KEY) || !Number.isInteger(value) || value === 0) return [];
    return { name: effect.name, target: key.slice(MODIFIER_KEY.length).trim(), value, always: true, ticked: false };
  });
}
