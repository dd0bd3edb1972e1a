import { orThrow } from "../../foundry/shared/text.ts";
import { characterOf, dataOf, isPc, itemsOf, seesHand } from "../../foundry/texarkana/actors.ts";
import { liveWorld, sheetOf } from "../../foundry/texarkana/world.ts";
import { findMortal, findPc } from "../../rules/texarkana/core/character.ts";
import { keyOf } from "../../rules/texarkana/core/records.ts";
import { readActorField, readItemField } from "../../rules/texarkana/sheet-fields.ts";
import { proseView } from "../shared/prose.ts";
import { type ActorContext, enableLooking, listenForReordering, sheetPart, withFields } from "../shared/sheet.ts";
import {
  type Action,
  ITEM_ACTIONS,
  onOpenItem,
  ownerActions,
  pickImage,
  type SheetDocument,
  store,
} from "../shared/sheet-actions.ts";
import type { Part } from "../shared/windows.ts";
import { CHARACTER_ACTIONS, pickedAmong } from "./actions.ts";
import { TEXARKANA_HELP } from "./help-topics.ts";
import { type AnyItemData, itemFields, npcView, pcView } from "./sheet-views.ts";

import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;

type RenderOptions = ActorSheetV2.RenderOptions & { parts: string[] };

const { HandlebarsApplicationMixin } = foundry.applications.api;

/** Whether a character's starting scores may still be typed. */
function isUnseated(actor: Actor.Implementation): boolean {
  return liveWorld().table.seats[keyOf(actor.uuid)] === undefined;
}

async function storeField(document: SheetDocument, path: string, typed: string | boolean): Promise<void> {
  if (!(document instanceof Actor)) return store(document, orThrow(readItemField(path, typed)));
  const actor = characterOf(document);
  await store(actor, orThrow(readActorField(path, typed, sheetOf(actor), isUnseated(actor))));
}

const characterView = (actor: Actor.Implementation) => {
  // A character in a compendium is not at the table, and is shown as one who has yet to be dealt in.
  const world = liveWorld();
  const alone = { ...world, sheet: () => sheetOf(actor) };
  const items = {
    texarkanaWeapon: itemsOf(actor, "texarkanaWeapon"),
    texarkanaGear: itemsOf(actor, "texarkanaGear"),
    texarkanaTrait: itemsOf(actor, "texarkanaTrait"),
    texarkanaInvocation: itemsOf(actor, "texarkanaInvocation"),
  };
  const viewed = { items, dealer: game.user.isGM && !actor.pack, isOwner: actor.isOwner };
  if (!isPc(actor)) return npcView(orThrow(findMortal(alone, actor.uuid)).status, { ...viewed, data: dataOf(actor) });
  const pc = orThrow(findPc(alone, actor.uuid));
  const holding = { shown: seesHand(actor), picked: pickedAmong(pc.id, pc.hand), unseated: isUnseated(actor) };
  return pcView(pc, { ...viewed, ...holding, data: dataOf(actor) }, world);
};

/** With limited ownership there is only a name and a picture. */
const contextOf = async (document: SheetDocument) => {
  if (document.limited) return { limited: true };
  const kind = game.i18n.localize(`TYPES.${document.documentName}.${document.type}`);
  if (!(document instanceof Actor)) {
    const data = dataOf<AnyItemData & { description: string }>(document);
    return { kind, about: itemFields(data), prose: await proseView(document, "system.description", data.description) };
  }
  const actor = characterOf(document);
  const prose = await proseView(actor, "system.notes", dataOf<{ notes: string }>(actor).notes);
  return { kind, prose, ...characterView(actor) };
};

const PARTIALS = ["shared/field", "shared/portrait", "texarkana/playing-card", "texarkana/chips"];

const play: Action<Actor.Implementation> = (actor, { data }) => CHARACTER_ACTIONS[data.do ?? ""]?.(actor, data);

/** Typed for actors. An item's sheet uses only what the two of Foundry's bases have in common. */
function sheetClass(Base: typeof ActorSheetV2, body: string, position: object): typeof ActorSheetV2 {
  const WithFields = withFields(HandlebarsApplicationMixin(Base), storeField);
  class TexarkanaSheet extends WithFields<ActorContext> {
    static override DEFAULT_OPTIONS: ActorSheetV2.DefaultOptions = {
      classes: ["fg-tx", `fg-tx--${body}`],
      position,
      actions: { ...ownerActions({ ...ITEM_ACTIONS, pickImage, play }), openItem: onOpenItem },
    };

    static override PARTS: Record<string, Part> = {
      body: sheetPart(`texarkana/${body}`, PARTIALS),
      notes: sheetPart("texarkana/notes", ["shared/prose"]),
    };

    helpTopic(): string | undefined {
      return TEXARKANA_HELP.sheet[this.document.type];
    }

    protected override async _prepareContext(options: RenderOptions): Promise<ActorContext> {
      return Object.assign(await super._prepareContext(options), await contextOf(this.document));
    }

    protected override async _onRender(context: ActorContext, options: RenderOptions): Promise<void> {
      await super._onRender(context, options);
      enableLooking(this.element);
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      listenForReordering(this);
    }
  }
  return TexarkanaSheet as never;
}

export class TexarkanaActorSheet extends sheetClass(ActorSheetV2, "actor", { left: 284, width: 720, height: 700 }) {}

export class TexarkanaItemSheet extends sheetClass(foundry.applications.sheets.ItemSheetV2 as never, "item", {
  width: 480,
  height: "auto",
}) {}
