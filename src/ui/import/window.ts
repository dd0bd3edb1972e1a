import { tableNumbers } from "../../foundry/deadlands/state/settings.ts";
import { createImported, createPowers, type Entry, openShelf, plan } from "../../foundry/import/create.ts";
import { reasonText } from "../../foundry/import/wording.ts";
import { t } from "../../foundry/shared/text.ts";
import { withKind } from "../../import/corrections.ts";
import { type Imported, ITEM_KINDS } from "../../import/profile.ts";
import { checkSize, decode, readActors } from "../../import/read.ts";
import type { Shelf } from "../../import/shelf.ts";
import { ACTOR_KINDS } from "../../rules/deadlands/core/character.ts";
import { groupBy, isOneOf } from "../../rules/shared/basics.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/shared/refusal.ts";
import { isRepeatClick } from "../shared/notices.ts";
import { type Context, LiveWindow, part, type RenderOptions } from "../shared/windows.ts";
import { importView, isWaiting, type Progress, type Row } from "./view.ts";

// The macro API fetches these through this file too, so that the whole importer is one script.
export { importActor, importActors, importPowers } from "../../foundry/import/create.ts";

function refused(file: string, refusal: Refusal): Row {
  return { id: foundry.utils.randomID(), file, problem: reasonText(refusal) };
}

async function rowsFromText(text: string, file: string, shelf: Shelf<Entry>): Promise<Row[]> {
  const rows: Row[] = [];
  for (const profile of readActors(text)) {
    if (isRefusal(profile)) rows.push(refused(file, profile));
    else {
      const reading = { profile, plan: await plan(profile, shelf) };
      const signature = JSON.stringify(profile.spans?.map((span) => span.text) ?? profile);
      rows.push({ id: foundry.utils.randomID(), file, signature, reading });
    }
  }
  return rows;
}

async function rowsFromFile(file: File, shelf: Shelf<Entry>): Promise<Row[]> {
  const tooLarge = checkSize(file.size);
  if (tooLarge) return [refused(file.name, tooLarge)];
  // A folder, or a file that has since moved, cannot be read.
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return [refused(file.name, refuse("import.unreadable"))];
  return rowsFromText(decode(new Uint8Array(bytes)), file.name, shelf);
}

/** Whatever goes wrong is shown on the row, so that the actors after it are still created. */
async function createRow(row: Row): Promise<void> {
  if (!row.reading) return;
  try {
    const create = row.reading.profile.source === "powers" ? createPowers : createImported;
    row.report = await create(row.reading.plan);
    row.problem = undefined;
  } catch (error) {
    row.problem = error instanceof Error ? error.message : String(error);
  }
}

function itemIdOf(target: HTMLElement): string {
  return target.closest<HTMLElement>("[data-item]")?.dataset.item ?? "";
}

/** Shows what a paste or some files hold, and creates the actors when asked. */
export class ImportWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    id: "fg-import",
    classes: ["fg-dialog", "fg-import"],
    window: { title: "FG.Import.title", icon: "fa-solid fa-file-import", resizable: true },
    position: { width: 960, height: 720 },
    actions: {
      create: ImportWindow.#onCreate,
      remove: ImportWindow.#onRemove,
      show: ImportWindow.#onShow,
      drop: ImportWindow.#onDrop,
      unfold: ImportWindow.#onUnfold,
    },
  };

  /** The text box is in a part of its own, which has nothing to redraw, so a redraw never touches the typing. */
  static override PARTS = {
    sources: part("import/sources"),
    rows: part("import/rows"),
    footer: part("import/footer"),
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
  #progress: Progress | undefined;
  /** The limit that the rows were planned under. */
  #gritLimit = tableNumbers().gritLimit;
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
    const unclaimed = groupBy(earlier, ({ signature }) => signature);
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

  #correct(control: HTMLElement, change: (profile: Imported) => Partial<Imported>): void {
    const row = this.#rowOf(control);
    this.#queue(async () => {
      if (!row?.reading || row.report) return;
      const profile = { ...row.reading.profile, ...change(row.reading.profile) };
      row.reading = { profile, plan: await plan(profile, await openShelf()) };
    });
  }

  #onEdit(input: HTMLInputElement): void {
    if (input.type === "file") {
      const files = [...(input.files ?? [])];
      input.value = "";
      this.#queue(() => this.#readFiles(files));
      return;
    }
    const { name, value } = input;
    const id = itemIdOf(input);
    if (name === "name") this.#correct(input, () => ({ name: value.trim() }));
    else if (isOneOf(ACTOR_KINDS, value)) this.#correct(input, (profile) => withKind(profile, value));
    else if (isOneOf(ITEM_KINDS, value))
      this.#correct(input, ({ corrections }) => ({ corrections: { ...corrections, [id]: value } }));
  }

  async #planAgain(): Promise<void> {
    const shelf = await openShelf();
    for (const { reading } of this.#rows.filter(isWaiting)) {
      if (reading) reading.plan = await plan(reading.profile, shelf);
    }
  }

  protected override view(): ReturnType<typeof importView> {
    const { gritLimit } = tableNumbers();
    if (gritLimit !== this.#gritLimit) this.#queue(() => this.#planAgain());
    this.#gritLimit = gritLimit;
    return importView(this.#rows, this.#progress);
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
    const report = this.#rowOf(target)?.report;
    void (report && ("actor" in report ? report.actor : report.items[0]))?.sheet?.render(true);
  }

  /** Drops an item, or brings it back as it was read. */
  static #onDrop(this: ImportWindow, event: PointerEvent, target: HTMLElement): void {
    const id = itemIdOf(target);
    if (isRepeatClick(event)) return;
    this.#correct(target, ({ corrections: { [id]: was, ...others } = {} }) => ({
      corrections: was === "dropped" ? others : { ...others, [id]: "dropped" },
    }));
  }

  static #onUnfold(this: ImportWindow, _event: PointerEvent, target: HTMLElement): void {
    const row = this.#rowOf(target);
    this.#queue(async () => void Object.assign(row ?? {}, { unfolded: true }));
  }
}
