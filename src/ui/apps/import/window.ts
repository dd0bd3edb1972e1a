import { openShelf } from "../../../foundry/import/compendia.ts";
import { plan } from "../../../foundry/import/create.ts";
import { systemPath } from "../../../foundry/shared/system.ts";
import { t } from "../../../foundry/shared/text.ts";
import { ACTOR_KINDS } from "../../../rules/deadlands/core/character.ts";
import { isRepeatClick } from "../../notices.ts";
import { type Context, LiveWindow, type RenderOptions } from "../live-window.ts";
import { createRow, isWaiting, type Row, rowsFromFile, rowsFromText } from "./rows.ts";
import { rowView } from "./view.ts";

/** Shows what a paste or some files hold, and creates the actors when asked. */
export class ImportWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    id: "fg-import",
    classes: ["fg-dialog", "fg-import"],
    window: { title: "FG.Import.title", icon: "fa-solid fa-file-import", resizable: true },
    position: { width: 640, height: 680 },
    actions: { create: ImportWindow.#onCreate, remove: ImportWindow.#onRemove, show: ImportWindow.#onShow },
  };

  /** The text box is in a part of its own, which has nothing to redraw, so a redraw never touches the typing. */
  static override PARTS = {
    sources: { template: systemPath("templates/apps/import/sources.hbs") },
    rows: { template: systemPath("templates/apps/import/rows.hbs") },
    footer: { template: systemPath("templates/apps/import/footer.hbs") },
  };

  static #shared: ImportWindow | undefined;

  static async open(): Promise<void> {
    if (!ImportWindow.#shared?.rendered) ImportWindow.#shared = new ImportWindow();
    await ImportWindow.#shared.render({ force: true });
  }

  #rows: Row[] = [];
  /** The text that the pasted rows were read from. */
  #pasted = "";
  /** The rows that text was read into, with any that have since been created or taken off the list. */
  #pastedRows: Row[] = [];
  #progress: { done: number; total: number; label: string } | undefined;
  #work: Promise<void> = Promise.resolve();

  get #textBox(): HTMLTextAreaElement | null {
    return this.element?.querySelector("textarea") ?? null;
  }

  /** One job at a time, so that a click on Create comes after the edit that was made before it. */
  #queue(job: () => Promise<void>): void {
    this.#work = this.#work
      .then(job)
      .catch((error: Error) => Hooks.onError("ImportWindow", error, { log: "error", notify: "error" }))
      .then(async () => {
        this.#progress = undefined;
        await this.render();
      });
  }

  async #each<T>(things: readonly T[], doing: string, step: (thing: T) => Promise<void>): Promise<void> {
    for (const [done, thing] of things.entries()) {
      const total = things.length;
      this.#progress = { done, total, label: t(`Import.${doing}`, { number: done + 1, total }) };
      await this.render();
      await step(thing);
    }
  }

  async #readPaste(): Promise<void> {
    const text = this.#textBox?.value ?? "";
    if (text === this.#pasted) return;
    this.#pasted = text;
    const read = text.trim() ? await rowsFromText(text, "", await openShelf()) : [];
    // Correcting one profile must not undo edits to the others, or offer again one that has been created.
    const earlier = new Set(this.#pastedRows);
    const listed = new Set(this.#rows);
    const unclaimed = Map.groupBy(earlier, ({ signature }) => signature);
    this.#pastedRows = read.map((row) => (row.signature && unclaimed.get(row.signature)?.shift()) || row);
    const waiting = this.#pastedRows.filter((row) => !row.report && (listed.has(row) || !earlier.has(row)));
    this.#rows = [...waiting, ...this.#rows.filter(({ file, report }) => file || report)];
  }

  async #readFiles(files: readonly File[]): Promise<void> {
    const shelf = await openShelf();
    const names = new Set(files.map(({ name }) => name));
    // A file that is chosen again takes the place of its earlier reading.
    this.#rows = this.#rows.filter(({ file, report }) => report || !names.has(file));
    await this.#each(files, "reading", async (file) => {
      this.#rows = this.#rows.concat(await rowsFromFile(file, shelf));
    });
  }

  #rowOf(target: HTMLElement): Row | undefined {
    return this.#rows.find(({ id }) => id === target.closest<HTMLElement>("[data-row]")?.dataset.row);
  }

  #onEdit(input: HTMLInputElement): void {
    if (input.type === "file") {
      const files = [...(input.files ?? [])];
      input.value = "";
      this.#queue(() => this.#readFiles(files));
      return;
    }
    const row = this.#rowOf(input);
    const { name, value } = input;
    this.#queue(async () => {
      if (!row?.reading) return;
      const kind = ACTOR_KINDS.find((id) => id === value);
      const profile = { ...row.reading.profile, ...(name === "name" ? { name: value.trim() } : kind && { kind }) };
      row.reading = { profile, plan: await plan(profile, await openShelf()) };
    });
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const count = this.#rows.filter(isWaiting).length;
    const created = this.#rows.filter(({ report }) => report).length;
    const refused = this.#rows.filter(({ problem }) => problem).length;
    const view = {
      rows: this.#rows.map(rowView),
      progress: this.#progress,
      status: this.#progress?.label ?? (this.#rows.length > 0 ? t("Import.status", { count, created, refused }) : ""),
      create: t(`Import.${["createNone", "createOne"][count] ?? "create"}`, { count }),
      idle: count === 0 || this.#progress !== undefined,
    };
    return { ...(await super._prepareContext(options)), ...view };
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    this.#textBox?.addEventListener("input", () => this.#queue(() => this.#readPaste()));
    element.addEventListener("change", ({ target }) => {
      if (target !== this.#textBox) this.#onEdit(target as HTMLInputElement);
    });
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      this.#queue(() => this.#readFiles(files));
    });
    this.#textBox?.focus();
  }

  static #onCreate(this: ImportWindow, event: PointerEvent): void {
    if (isRepeatClick(event)) return;
    this.#queue(async () => {
      await this.#each(this.#rows.filter(isWaiting), "creating", createRow);
      // Text that has been used up goes, so that the next paste does not bring its actors in again.
      const box = this.#textBox;
      if (box?.value !== this.#pasted || this.#rows.some(({ file, report }) => !file && !report)) return;
      box.value = "";
      this.#pasted = "";
      this.#pastedRows = [];
    });
  }

  static #onRemove(this: ImportWindow, event: PointerEvent, target: HTMLElement): void {
    const row = this.#rowOf(target);
    if (isRepeatClick(event)) return;
    this.#queue(async () => {
      this.#rows = this.#rows.filter((other) => other !== row);
    });
  }

  static #onShow(this: ImportWindow, _event: PointerEvent, target: HTMLElement): void {
    void this.#rowOf(target)?.report?.actor.sheet?.render(true);
  }
}
