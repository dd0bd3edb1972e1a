import { report } from "../../core/strict.ts";
import { parseFragment } from "../dom.ts";
import { getTemplate, renderTemplate } from "../templates/loader.ts";
import type { ApplicationV2 } from "./application.ts";
import type { CloseOptions, FormOptions, PartialOptions, RenderContext, RenderOptions } from "./types.ts";

export interface TemplatePart {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormOptions>;
}

export interface PartState {
  focus?: string;
  scrollPositions?: [element: Element, top: number, left: number][];
}

export interface HandlebarsApplication {
  readonly parts: Record<string, HTMLElement>;
  _configureRenderParts(options: RenderOptions): Record<string, TemplatePart>;
  _preparePartContext(partId: string, context: RenderContext, options: RenderOptions): Promise<RenderContext>;
  _preSyncPartState(partId: string, next: HTMLElement, prior: HTMLElement, state: PartState): void;
  _syncPartState(partId: string, next: HTMLElement, prior: HTMLElement, state: PartState): void;
  _attachPartListeners(partId: string, element: HTMLElement, options: RenderOptions): void;
}

type Mixed<Base extends typeof ApplicationV2> = Omit<Base, "prototype"> & {
  PARTS: Record<string, TemplatePart>;
  new (options?: PartialOptions): InstanceType<Base> & HandlebarsApplication;
};

function within(element: HTMLElement, selector: string): Element | null {
  return selector === "" || element.matches(selector) ? element : element.querySelector(selector);
}

/**
 * Focus returns only to a control that has an id or a name, and typing in progress is lost.
 * Evidence: Foundryborne/daggerheart pull 1401. The selector is not escaped, so an id can break it: foundryvtt#11119.
 */
function focusSelector(part: HTMLElement): string | undefined {
  const focused = part.querySelector(":focus");
  if (focused?.id) return `#${focused.id}`;
  const name = focused?.getAttribute("name");
  return name ? `${focused?.localName}[name="${name}"]` : undefined;
}

/** Evidence: a part has exactly one root element (Sayshal/Calendaria issue 189) unless `root` (foundryvtt#11492). */
function parsePart(appId: string, partId: string, part: TemplatePart, html: string): HTMLElement {
  const holder = document.createElement("div");
  holder.append(parseFragment(html));
  // Foundry's elements work in a detached window too (foundryvtt#13128), which here has no definitions of its own.
  customElements.upgrade(holder);
  if (part.root) return holder;
  if (holder.children.length !== 1) {
    throw new Error(`Template part "${partId}" must render a single HTML element, not ${holder.children.length}.`);
  }
  const element = holder.firstElementChild as HTMLElement;
  element.dataset.applicationPart = partId;
  if (part.id) element.id = `${appId}-${part.id}`;
  if (part.classes) element.classList.add(...part.classes);
  return element;
}

/** Evidence: types applications/api/handlebars-application.d.mts. */
export function HandlebarsApplicationMixin<Base extends typeof ApplicationV2>(base: Base): Mixed<Base> {
  class HandlebarsApplication extends (base as typeof ApplicationV2) {
    static PARTS: Record<string, TemplatePart> = {};
    #descriptors: Record<string, TemplatePart> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, TemplatePart> {
      const parts = Object.entries((this.constructor as typeof HandlebarsApplication).PARTS);
      return Object.fromEntries(parts.map(([id, part]) => [id, { ...part }]));
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    override async _preRender(context: RenderContext, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).flatMap((id) => this.#descriptors[id] ?? []);
      const paths = parts.flatMap((part) => [part.template, ...(part.templates ?? [])]);
      await Promise.all(paths.map((path) => getTemplate(path)));
    }

    async _preparePartContext(partId: string, context: RenderContext, _options: RenderOptions): Promise<RenderContext> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: RenderContext, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const partId of options.parts ?? []) {
        const part = this.#descriptors[partId];
        if (!part) {
          report(`${this.constructor.name} was asked to render "${partId}", which is not one of its parts.`);
          continue;
        }
        const html = await renderTemplate(part.template, await this._preparePartContext(partId, context, options));
        rendered[partId] = parsePart(this.id, partId, part, html);
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [partId, next] of Object.entries(result)) {
        const isRoot = this.#descriptors[partId]?.root;
        const prior = isRoot ? content : content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        const placed = isRoot ? content : next;
        const state: PartState = {};
        if (prior) this._preSyncPartState(partId, next, prior, state);
        if (isRoot) content.replaceChildren(...next.childNodes);
        else if (prior) prior.replaceWith(next);
        else content.append(next);
        if (prior) this._syncPartState(partId, placed, prior, state);
        this.#parts[partId] = placed;
        this._attachPartListeners(partId, placed, options);
      }
    }

    _preSyncPartState(partId: string, next: HTMLElement, prior: HTMLElement, state: PartState): void {
      state.focus = focusSelector(prior);
      state.scrollPositions = [];
      for (const selector of this.#descriptors[partId]?.scrollable ?? []) {
        const before = within(prior, selector);
        const after = selector === "" && this.#descriptors[partId]?.root ? prior : within(next, selector);
        // Setting a position lays the page out, which a part that was not scrolled can do without.
        if (!before || !after || (before.scrollTop === 0 && before.scrollLeft === 0)) continue;
        state.scrollPositions.push([after, before.scrollTop, before.scrollLeft]);
      }
    }

    _syncPartState(_partId: string, next: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) next.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [element, scrollTop, scrollLeft] of state.scrollPositions ?? []) {
        Object.assign(element, { scrollTop, scrollLeft });
      }
    }

    _attachPartListeners(partId: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#descriptors[partId]?.forms ?? {})) {
        const form = within(element, selector);
        form?.addEventListener("submit", (event) => this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    override _tearDown(options: CloseOptions): void {
      super._tearDown(options);
      this.#parts = {};
    }
  }
  return HandlebarsApplication as unknown as Mixed<Base>;
}
