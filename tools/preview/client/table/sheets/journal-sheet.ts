import { CONST } from "../../../common/constants.ts";
import { headingAnchors } from "../../../common/headings.ts";
import { DocumentSheetV2 } from "../../applications/api/document-sheet.ts";
import { HandlebarsApplicationMixin } from "../../applications/api/handlebars-application.ts";
import type { PartialOptions, RenderContext, RenderOptions } from "../../applications/api/types.ts";
import { TextEditor } from "../../applications/ux/text-editor.ts";
import { game } from "../../core/game.ts";
import { report } from "../../core/strict.ts";
import type { JournalEntry, JournalEntryPage } from "../../documents/index.ts";
import { nearest, pressWithKeyboard } from "../dom.ts";
import { confirmed } from "../menus.ts";
import { attempt } from "../reactions.ts";
import { askAndCreate } from "./create-dialog.ts";

/** Shows one page at a time. Evidence: types applications/sheets/journal/journal-entry-sheet.d.mts. */
export class JournalEntrySheet extends HandlebarsApplicationMixin(DocumentSheetV2) {
  static override DEFAULT_OPTIONS: PartialOptions = {
    classes: ["journal-sheet", "journal-entry"],
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED,
    window: { resizable: true },
    position: { left: 160, width: 780, height: 600 },
    actions: {
      createPage: JournalEntrySheet.#onCreatePage,
      deletePage: JournalEntrySheet.#onDeletePage,
      editPage: JournalEntrySheet.#onEditPage,
      goToPage: JournalEntrySheet.#onGoToPage,
    },
  };

  static override PARTS = { pages: { template: "templates/sheets/journal-entry.hbs", scrollable: [".toc ol"] } };

  #pageId: string | undefined;

  override get title(): string {
    return (this.document as JournalEntry).name;
  }

  get #pages(): JournalEntryPage[] {
    const { pages } = this.document as JournalEntry;
    return pages.filter((page) => page.testUserPermission(game.user, "OBSERVER")).sort((a, b) => a.sort - b.sort);
  }

  get #page(): JournalEntryPage | undefined {
    return this.#pages.find(({ id }) => id === this.#pageId) ?? this.#pages[0];
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (typeof options.pageId === "string") this.#pageId = options.pageId;
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const page = this.#page;
    const html =
      page && (await TextEditor.enrichHTML(page.text.content ?? "", { secrets: page.isOwner, relativeTo: page }));
    return {
      ...(await super._prepareContext(options)),
      pages: this.#pages.map(({ id, name }) => ({ id, name, current: id === page?.id })),
      page: page && {
        id: page.id,
        name: page.name,
        type: page.type,
        src: page.type === "image" && page.src,
        html,
        editable: this.isEditable,
      },
    };
  }

  /** Foundry shows the top of the page for an anchor that it does not find. */
  override async _postRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._postRender(context, options);
    if (typeof options.anchor !== "string") return;
    const headings = [...this.element.querySelectorAll(".journal-page-content :is(h1, h2, h3, h4, h5, h6)")];
    const heading = headings[headingAnchors(headings.map((each) => each.textContent ?? "")).indexOf(options.anchor)];
    if (heading) heading.scrollIntoView();
    else report(`The page ${this.#page?.name} has no heading with the anchor "${options.anchor}".`);
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("keydown", pressWithKeyboard);
  }

  goToPage(pageId: string): Promise<this> {
    return this.render({ pageId });
  }

  static #onGoToPage(this: JournalEntrySheet, _event: MouseEvent, target: HTMLElement): void {
    void this.goToPage(nearest(target, "page-id"));
  }

  static #onCreatePage(this: JournalEntrySheet): void {
    const sort = (this.#pages.at(-1)?.sort ?? 0) + CONST.SORT_INTEGER_DENSITY;
    void attempt(async () => {
      const page = await askAndCreate("JournalEntryPage", { sort }, this.document);
      if (page) await this.goToPage(page.id);
    });
  }

  static #onEditPage(this: JournalEntrySheet): void {
    void attempt(() => this.#page?.sheet?.render({ force: true }));
  }

  static #onDeletePage(this: JournalEntrySheet): void {
    const page = this.#page;
    void attempt(
      async () => (await confirmed("Delete page", `Delete ${page?.name}? This cannot be undone.`)) && page?.delete(),
    );
  }
}
