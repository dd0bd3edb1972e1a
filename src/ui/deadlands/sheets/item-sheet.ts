import { asOwned } from "../../../foundry/deadlands/models/character.ts";
import { isCharacter } from "../../../foundry/deadlands/state/actors.ts";
import { armsOf } from "../../../foundry/deadlands/state/items.ts";
import { deletion } from "../../../foundry/shared/generation.ts";
import { orThrow } from "../../../foundry/shared/text.ts";
import { ALL_ROLLS } from "../../../rules/deadlands/core/modifiers.ts";
import { addConsequence, addHappening, removeConsequence } from "../../../rules/deadlands/happenings/editing.ts";
import { proseView } from "../../shared/prose.ts";
import { type ItemContext, sheetPart, withFields } from "../../shared/sheet.ts";
import { type Action, ownerActions, pickImage, store } from "../../shared/sheet-actions.ts";
import { sheetItem, storeItemField } from "../core/documents.ts";
import { hazardCue } from "../hazards/actions.ts";
import { DEADLANDS_HELP } from "../help-topics.ts";
import { itemSheetView } from "./item-view.ts";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

type RenderOptions = ItemSheetV2.RenderOptions & { parts: string[] };

const { HandlebarsApplicationMixin } = foundry.applications.api;

const Base = withFields(HandlebarsApplicationMixin(ItemSheetV2), storeItemField);

const NEW_MODIFIER = { target: ALL_ROLLS, value: 0, always: true, ticked: false, when: "" };

const MODIFIER_ACTIONS: Record<string, Action<Item.Implementation>> = {
  addModifier: (item) => store(item, { [`system.modifiers.${foundry.utils.randomID()}`]: { ...NEW_MODIFIER } }),
  removeModifier: (item, { data }) => store(item, deletion(`system.modifiers.${data.modifier}`)),
};

const EDITOR_ACTIONS: Record<string, Action<Item.Implementation>> = {
  addHappening: (item, { data }) => store(item, orThrow(addHappening(asOwned(item), data.pattern ?? ""))),
  addConsequence: (item, { data }) => store(item, orThrow(addConsequence(asOwned(item), data.place))),
  removeConsequence: (item, { data }) => store(item, orThrow(removeConsequence(asOwned(item), data.place, data.index))),
};

/** The one sheet for every type of item. */
export class ItemDetailsSheet extends Base<ItemContext> {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["fg-sheet--item"],
    position: { width: 620, height: "auto" },
    actions: ownerActions<Item.Implementation>({ ...MODIFIER_ACTIONS, ...EDITOR_ACTIONS, pickImage }),
  };

  static override PARTS = {
    header: sheetPart("deadlands/sheets/item-header", ["shared/portrait"]),
    details: sheetPart("deadlands/sheets/item-details", [
      "shared/field",
      "deadlands/happenings/editor",
      "deadlands/happenings/tags",
    ]),
    description: sheetPart("deadlands/sheets/item-description", ["shared/prose"]),
  };

  helpTopic(): string | undefined {
    return DEADLANDS_HELP.item[this.item.type];
  }

  protected override async _prepareContext(options: RenderOptions): Promise<ItemContext> {
    const context = await super._prepareContext(options);
    const { actor, limited, _source } = this.item;
    const item = sheetItem(this.item, _source.system);
    const owner = isCharacter(actor) && { aptitudes: actor.system.character.aptitudes, weapons: armsOf(actor).weapons };
    const view = itemSheetView(item, owner || { aptitudes: {} }, game.user.isGM);
    const description = await proseView(this.item, "system.description", item.system.description);
    return Object.assign(context, view, { limited, description, cue: await hazardCue(this.item) });
  }
}
