import { actorAt } from "../../../foundry/deadlands/state/actors.ts";
import { catalogWith, compendiumItems, papersOf } from "../../../foundry/deadlands/state/heroes.ts";
import { systemPath } from "../../../foundry/shared/system.ts";
import { RefusedError } from "../../../foundry/shared/text.ts";
import { isRepeatClick } from "../../notices.ts";
import type { Context, LiveWindow, RenderOptions } from "../live-window.ts";
import { ActorWindow } from "./actor-window.ts";
import type { Desk, Page, PageAction } from "./page.ts";

const PARTIALS = ["playing-card", "aptitude-adder", "offer", "ware"].map((name) =>
  systemPath(`templates/partials/${name}.hbs`),
);

export function pagedParts(folder: string): typeof LiveWindow.PARTS {
  return { frame: { template: systemPath(`templates/apps/${folder}/frame.hbs`) } };
}

/** Shows one page at a time about a hero, runs its actions one after another, and says why one was refused. */
export abstract class PagedWindow extends ActorWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["fg-paged"],
    window: { resizable: true },
    position: { width: 930, height: 690, left: 96, top: 40 },
    form: { handler: async () => {}, closeOnSubmit: false },
  };

  protected abstract readonly folder: string;
  protected abstract readonly pages: readonly Page[];
  /** The actions of the frame round the pages. */
  protected abstract readonly frameActions: Record<string, PageAction>;

  readonly #notes = new Map<string, string>();
  readonly #compendia = compendiumItems();
  #queue: Promise<void> = Promise.resolve();
  #problem = "";

  /** The id of the page to show. Any other text means the first. */
  protected abstract pageId(desk: Desk): string | undefined;
  protected abstract frameView(desk: Desk, pages: Page[], current: Page): object;
  /** Whether the window still has a reason to be open. */
  protected abstract isWanted(desk: Desk): boolean;

  async #desk(): Promise<Desk | undefined> {
    const compendia = await this.#compendia;
    const actor = actorAt(this.actor.uuid);
    const papers = papersOf(actor);
    if (!actor?.isOwner || !papers) return undefined;
    const picked = papers.draft.picks.map(({ source }) => source);
    const desk = { actor, papers, catalog: catalogWith(compendia, picked), notes: this.#notes };
    return this.isWanted(desk) ? desk : undefined;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const context = await super._prepareContext(options);
    const desk = await this.#desk();
    const pages = this.pages.filter((page) => desk && (page.applies?.(desk) ?? true));
    const current = pages.find(({ id }) => desk && id === this.pageId(desk)) ?? pages[0];
    if (!desk || !current) return Object.assign(context, { gone: true });
    const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
    await loadTemplates(PARTIALS);
    const view = { ...current.view(desk), rootId: this.id };
    const page = await renderTemplate(
      systemPath(`templates/apps/${this.folder}/${current.template ?? current.id}.hbs`),
      view,
    );
    const frame = { page, pageId: current.id, rootId: this.id, problem: this.#problem, marshal: game.user.isGM };
    return Object.assign(context, frame, this.frameView(desk, pages, current));
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if ("gone" in context) void this.close();
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.addEventListener("click", (event) => {
      const control = (event.target as Element).closest<HTMLElement>("[data-do]");
      // Quick clicks on a stepper all count. Anything else acts once.
      if (control && ("repeats" in control.dataset || !isRepeatClick(event))) this.act(control.dataset.do, control);
    });
    element.addEventListener("change", ({ target }) => this.act((target as HTMLElement).dataset.set, target));
    element.addEventListener("input", ({ target }) => {
      const { dataset, value } = target as HTMLInputElement;
      if (!dataset.note) return;
      this.#notes.set(dataset.note, value);
      void this.render();
    });
    element.addEventListener("keydown", (event) => {
      const control = event.target as HTMLElement;
      if (event.key !== "Enter" || !control.dataset.enter) return;
      event.preventDefault();
      this.act(control.dataset.enter, control);
    });
  }

  /** Each action sees what the one before it stored, so quick clicks are never lost. */
  protected act(name: string | undefined, control: EventTarget | null, extra: DOMStringMap = {}): void {
    const actions: Record<string, PageAction> = Object.assign({}, ...this.pages.map((page) => page.actions));
    const action = name && (this.frameActions[name] ?? actions[name]);
    if (!action) return;
    const { dataset, value = "", checked = false } = control as Partial<HTMLInputElement>;
    const input = (field: string): HTMLInputElement | null => this.element?.querySelector(`[name="${field}"]`);
    const gesture = {
      ...{ data: { ...dataset, ...extra }, value, checked },
      field: (field: string) => input(field)?.value ?? "",
      clear: (field: string) => void Object.assign(input(field) ?? {}, { value: "" }),
    };
    this.#queue = this.#queue.then(async () => {
      this.#problem = "";
      try {
        const desk = await this.#desk();
        if (desk) await action(desk, gesture);
      } catch (error) {
        if (!(error instanceof RefusedError)) console.error(error);
        this.#problem = (error as Error).message;
      }
      await this.render();
      this.#moveFocus();
    });
  }

  /** An action may leave a selector in the note "focus", for the keyboard to go on from. */
  #moveFocus(): void {
    const selector = this.#notes.get("focus");
    this.#notes.delete("focus");
    if (selector) this.element?.querySelector<HTMLElement>(selector)?.focus();
  }
}
