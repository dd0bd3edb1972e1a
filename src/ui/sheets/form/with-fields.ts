import type { Typed } from "../../../rules/deadlands/sheets/readers.ts";
import { SheetForm } from "./sheet-form.ts";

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
  protected _replaceHTML(parts: object, content: HTMLElement, options: RenderOptions): void;
  protected _attachFrameListeners(): void;
  protected _preClose(options: object): Promise<void>;
}

/** Gives a sheet class a `SheetForm`, which saves each field through `store` in place of Foundry's whole form. */
export function withFields<Sheet, Doc>(
  Base: Sheet,
  store: (document: Doc, path: string, typed: Typed) => Promise<unknown>,
): Sheet {
  class FieldsSheet extends (Base as typeof AnySheet) {
    static override DEFAULT_OPTIONS: typeof AnySheet.DEFAULT_OPTIONS = {
      classes: ["fear-and-grit", "fg-sheet"],
      window: { resizable: true },
      form: { handler: async () => {}, submitOnChange: false },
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
