import { deletion } from "../../../foundry/shared/generation.ts";
import { ALL_ROLLS } from "../../../rules/deadlands/core/modifiers.ts";
import { store } from "../form/store.ts";
import type { Action } from "./action.ts";

const NEW_MODIFIER = { target: ALL_ROLLS, value: 0, always: true, ticked: false, when: "" };

export const MODIFIER_ACTIONS: Record<string, Action<Item.Implementation>> = {
  addModifier: (item) => store(item, { [`system.modifiers.${foundry.utils.randomID()}`]: { ...NEW_MODIFIER } }),
  removeModifier: (item, { data }) => store(item, deletion(`system.modifiers.${data.modifier}`)),
};
