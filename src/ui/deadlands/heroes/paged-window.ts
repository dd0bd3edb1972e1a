import { actorAt } from "../../../foundry/deadlands/state/actors.ts";
import { catalogWith, compendiumItems, storedHeroOf } from "../../../foundry/deadlands/state/heroes.ts";
import { ruleset, tableNumbers } from "../../../foundry/deadlands/state/settings.ts";
import { orThrow, RefusedError } from "../../../foundry/shared/text.ts";
import type { Aptitude, Aptitudes } from "../../../rules/deadlands/core/aptitudes.ts";
import { readNewAptitude } from "../../../rules/deadlands/sheets/aptitudes.ts";
import { isRepeatClick, whileBusy } from "../../shared/notices.ts";
import { aboutText } from "../../shared/prose.ts";
import {
  type Context,
  type Gesture,
  gestureOn,
  LiveWindow,
  type RenderOptions,
  templatePath,
} from "../../shared/windows.ts";
import { type Desk, openPageView, type PageSet } from "./pages.ts";

type Opener = new (actor: Actor.Implementation, id: string) => ActorWindow;

/** A window about one actor. There is at most one of each kind for an actor. */
export abstract class ActorWindow extends LiveWindow {
  readonly actor: Actor.Implementation;

  constructor(actor: Actor.Implementation, id: string) {
    super({ id });
    this.actor = actor;
  }

  static async openFor(this: Opener, actor: Actor.Implementation): Promise<void> {
    const id = `fg-${this.name}-${actor.uuid.replaceAll(".", "-")}`;
    const open = foundry.applications.instances.get(id) ?? new this(actor, id);
    await open.render({ force: true });
  }
}

/** It may throw a RefusedError, which the window shows. */
export type PageAction = (desk: OpenDesk, gesture: Gesture) => unknown;

export type OpenDesk = Desk & { actor: Actor.Implementation };

/** Reads templates/deadlands/heroes/aptitude-adder.hbs. */
export function typedAptitude({ field }: Pick<Gesture, "field">, aptitudes: Aptitudes): Aptitude & { key: string } {
  const typed = { name: field("newAptitude"), trait: field("newTrait"), level: "1" };
  const [[path = "", aptitude] = []] = Object.entries(orThrow(readNewAptitude(typed, aptitudes)));
  return { ...(aptitude as Aptitude), key: path.slice(path.lastIndexOf(".") + 1) };
}

const PARTIALS = [
  "shared/playing-card",
  "deadlands/heroes/aptitude-adder",
  "deadlands/heroes/offer",
  "deadlands/heroes/ware",
];

/** Shows one page at a time about a hero, runs its actions one after another, and says why one was refused. */
export abstract class PagedWindow extends ActorWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["fg-paged"],
    window: { resizable: true },
    position: { width: 930, height: 690, left: 96, top: 40 },
    form: { handler: async () => {}, closeOnSubmit: false },
  };

  protected abstract readonly pageSet: PageSet;
  protected abstract readonly pageActions: Record<string, PageAction>;

  readonly #notes = new Map<string, string>();
  readonly #compendia = compendiumItems();
  #queue: Promise<void> = Promise.resolve();
  #problem = "";

  /** Whether the window still has a reason to be open. */
  protected isWanted(_desk: Desk): boolean {
    return true;
  }

  async #desk(): Promise<OpenDesk | undefined> {
    const compendia = await this.#compendia;
    const actor = actorAt(this.actor.uuid);
    const record = storedHeroOf(actor);
    if (!actor?.isOwner || !record) return undefined;
    const picked = record.draft.picks.map(({ source }) => source);
    const catalog = catalogWith(compendia, picked);
    const [rules, numbers] = [ruleset(), tableNumbers()];
    const desk = { actor, name: actor.name, record, catalog, rules, numbers, about: aboutText, notes: this.#notes };
    return this.isWanted(desk) ? desk : undefined;
  }

  protected override async view(): Promise<Record<string, unknown>> {
    const desk = await this.#desk();
    if (!desk) return { gone: true };
    const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
    await loadTemplates(PARTIALS.map(templatePath));
    const view = openPageView(this.pageSet, desk);
    const page = await renderTemplate(templatePath(view.template), { ...view.page, rootId: this.id });
    return { ...view.frame, page, problem: this.#problem, marshal: game.user.isGM };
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
    const action = name && this.pageActions[name];
    if (!action) return;
    const gesture = gestureOn(control as Partial<HTMLInputElement>, this.element);
    Object.assign(gesture.data, extra);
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
    void whileBusy(control, () => this.#queue);
  }

  /** An action may leave a selector in the note "focus", for the keyboard to go on from. */
  #moveFocus(): void {
    const selector = this.#notes.get("focus");
    this.#notes.delete("focus");
    if (selector) this.element?.querySelector<HTMLElement>(selector)?.focus();
  }
}
