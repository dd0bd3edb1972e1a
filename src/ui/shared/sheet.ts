import { SYSTEM_ID } from "../../foundry/shared/system.ts";
import { addHelpButton, onHelp } from "./help.ts";
import { SheetForm } from "./sheet-form.ts";
import { type Part, part } from "./windows.ts";

import sheets = foundry.applications.sheets;

// Unless these three members are hidden, the type checker cannot finish a subclass of a sheet.

export interface ActorContext extends sheets.ActorSheetV2.RenderContext {
  document: never;
  source: never;
  fields: never;
}

export interface ItemContext extends sheets.ItemSheetV2.RenderContext {
  document: never;
  source: never;
  fields: never;
}

interface RenderOptions {
  parts: string[];
}

/** What is used here of a document sheet with Handlebars parts. Foundry's own types are too deep to extend generically. */
declare class AnySheet {
  static DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions;
  readonly document: unknown;
  readonly element: HTMLElement;
  protected _configureRenderOptions(options: RenderOptions): void;
  protected _configureRenderParts(options: RenderOptions): object;
  protected _prepareContext(options: RenderOptions): Promise<object>;
  protected _renderFrame(options: RenderOptions): Promise<HTMLElement>;
  protected _replaceHTML(parts: object, content: HTMLElement, options: RenderOptions): void;
  protected _attachFrameListeners(): void;
  protected _preClose(options: object): Promise<void>;
}

/**
 * Gives a sheet class a `SheetForm`, which saves each field through `store` in place of Foundry's whole form, and a
 * help button, which opens what the subclass's `helpTopic` names.
 */
export function withFields<Sheet, Doc>(
  Base: Sheet,
  store: (document: Doc, path: string, typed: string | boolean) => Promise<unknown>,
): Sheet {
  class FieldsSheet extends (Base as typeof AnySheet) {
    static override DEFAULT_OPTIONS: typeof AnySheet.DEFAULT_OPTIONS = {
      classes: ["fear-and-grit", "fg-sheet"],
      window: { resizable: true },
      form: { handler: async () => {}, submitOnChange: false },
      actions: { help: onHelp },
    };

    readonly fieldsForm = new SheetForm((path, typed) => store(this.document as Doc, path, typed));

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      options.parts = this.fieldsForm.idleParts(options.parts);
    }

    protected override async _prepareContext(options: RenderOptions): Promise<object> {
      await this.fieldsForm.released;
      return super._prepareContext(options);
    }

    protected override async _renderFrame(options: RenderOptions): Promise<HTMLElement> {
      const frame = await super._renderFrame(options);
      addHelpButton(frame);
      return frame;
    }

    protected override _replaceHTML(parts: object, content: HTMLElement, options: RenderOptions): void {
      const wanted = Object.keys(this._configureRenderParts(options));
      this.fieldsForm.redraw(content, wanted, () => super._replaceHTML(parts, content, options));
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      this.fieldsForm.attach(this.element);
    }

    protected override async _preClose(options: object): Promise<void> {
      await this.fieldsForm.flush();
      await super._preClose(options);
    }
  }
  return FieldsSheet as Sheet;
}

/** A part of a sheet, which keeps its scroll position. */
export function sheetPart(template: string, partials: string[]): Part {
  return { ...part(template, partials), scrollable: [""] };
}

/** Foundry disables every button for an observer, who still needs those that only look. */
export function enableLooking(sheet: HTMLElement): void {
  for (const button of sheet.querySelectorAll<HTMLButtonElement>("button[data-looks]")) button.disabled = false;
}

/** Moves the item whose row has the focus one place up or down its list, as dragging it would. */
async function reorderByKey(actor: Actor.Implementation, { key, target }: KeyboardEvent): Promise<void> {
  const sortBefore = key === "ArrowUp";
  const row = (target as Element).closest("[data-item-id]");
  const [item, beside] = [row, sortBefore ? row?.previousElementSibling : row?.nextElementSibling].map((each) =>
    actor.items.get(each?.getAttribute("data-item-id") ?? ""),
  );
  if (!item || !beside) return;
  const siblings = actor.items.filter((other) => other !== item);
  const moves = foundry.utils.performIntegerSort(item, { target: beside, siblings, sortBefore });
  await actor.updateEmbeddedDocuments(
    "Item",
    moves.map(({ target: moved, update }) => ({ _id: moved.id, ...update })),
  );
}

export function listenForReordering(sheet: { element: HTMLElement; isEditable: boolean; document: unknown }): void {
  sheet.element.addEventListener("keydown", async (event) => {
    const onRow = (event.target as Element).matches("[data-item-id] button");
    if (!event.altKey || !/^Arrow(Up|Down)$/.test(event.key) || !onRow || !sheet.isEditable) return;
    event.preventDefault();
    await reorderByKey(sheet.document as Actor.Implementation, event);
  });
}

export function registerSheet(
  type: typeof Actor | typeof Item,
  sheet: Parameters<typeof foundry.applications.apps.DocumentSheetConfig.registerSheet>[2],
  types: string[],
  label: string,
  makeDefault = true,
): void {
  const options: object = { types, makeDefault, label };
  foundry.applications.apps.DocumentSheetConfig.registerSheet(type, SYSTEM_ID, sheet, options);
}
