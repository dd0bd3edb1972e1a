import morphdom from "morphdom";
import { SYSTEM_ID, systemPath } from "../../foundry/shared/system.ts";
import { addHelpButton, onHelp } from "./help.ts";
import { attempt, isRepeatClick } from "./notices.ts";
import { watchSums } from "./sums.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type Context = foundry.applications.api.ApplicationV2.RenderContext;
export type RenderOptions = foundry.applications.api.HandlebarsApplicationMixin.RenderOptions &
  foundry.applications.api.ApplicationV2.RenderOptions;

export type Part = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;

/** The address of a template, from its name under templates/. */
export function templatePath(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}

export function part(template: string, partials: string[] = []): Part {
  return { template: templatePath(template), templates: partials.map(templatePath) };
}

const DOCUMENTS = ["Actor", "Item", "Token", "Scene", "Region", "RegionBehavior", "ChatMessage", "User"];
const CHANGES = [
  `${SYSTEM_ID}.tableChanged`,
  "updateWorldTime",
  "canvasReady",
  "targetToken",
  ...DOCUMENTS.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]),
] as "canvasReady"[];

/** One card can write to several documents, and a call has a card for each hero. */
const GATHER_MS = 40;

/** A window that follows the game, and leaves alone any part that would be drawn just as it is. */
export abstract class FollowingWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: typeof ApplicationV2.DEFAULT_OPTIONS = {
    classes: [SYSTEM_ID, "fg-app"],
    actions: { help: onHelp },
  };

  #due = false;

  readonly #changed = (): void => {
    if (this.#due) return;
    this.#due = true;
    setTimeout(() => {
      this.#due = false;
      void this.render();
    }, GATHER_MS);
  };

  /** What the templates show. */
  protected abstract view(): object | Promise<object>;

  /** A window that has this gets a help button, which opens the manual at that topic. */
  helpTopic?(): string | undefined;

  protected override async _renderFrame(options: RenderOptions): Promise<HTMLElement> {
    const frame = await super._renderFrame(options);
    if (this.helpTopic) addHelpButton(frame);
    return frame;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    return Object.assign(await super._prepareContext(options), { rootId: this.id }, await this.view());
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    for (const hook of CHANGES) Hooks.on(hook, this.#changed);
    // The game may have moved on while the templates were being fetched.
    this.#changed();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    for (const hook of CHANGES) Hooks.off(hook, this.#changed);
  }

  /** Whether the part on show now matches `next`, and so need not be replaced. */
  protected keepPart(shown: HTMLElement, next: HTMLElement): boolean {
    return shown.isEqualNode(next);
  }

  // Foundry's types declare this method twice, and only `never` satisfies both for the options.
  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    const fresh: Record<string, HTMLElement> = {};
    for (const [id, next] of Object.entries(result)) {
      const prior = this.parts[id];
      if (!prior || !content.contains(prior) || !this.keepPart(prior, next)) fresh[id] = next;
    }
    super._replaceHTML(fresh, content, options);
  }
}

/** A control keeps what the user put in it, unless the value that the template draws has changed. */
function needsRedraw(shown: HTMLElement, next: HTMLElement): boolean {
  if (shown.ariaBusy) next.ariaBusy = shown.ariaBusy;
  if (shown.isEqualNode(next)) return false;
  if (shown.localName === "select" || shown.localName === "textarea") return shown.innerHTML !== next.innerHTML;
  if (shown.localName === "input") {
    const [from, to] = [shown as HTMLInputElement, next as HTMLInputElement];
    const isBeingTyped = "sums" in from.dataset && from.value !== from.defaultValue;
    if (from.defaultValue === to.defaultValue || isBeingTyped) to.value = from.value;
    if (from.defaultChecked === to.defaultChecked) to.checked = from.checked;
  }
  return true;
}

function drawnChoice(list: HTMLSelectElement): string | undefined {
  return list.querySelector<HTMLOptionElement>("[selected]")?.value;
}

/** A list whose options change would go back to the drawn choice. The result gives each the user's again. */
function keepChoices(part: HTMLElement): () => void {
  const lists = [...part.querySelectorAll("select")].map((list) => {
    return { list, name: list.name, chosen: list.value, drawn: drawnChoice(list) };
  });
  return () => {
    for (const { list, name, chosen, drawn } of lists) {
      const offered = [...list.options].some(({ value }) => value === chosen);
      if (offered && list.name === name && drawnChoice(list) === drawn) list.value = chosen;
    }
  };
}

/**
 * A window that is typed in while it follows the game. A redraw changes only the markup that differs, so focus,
 * scrolling, half-typed text and a button under a pressed pointer all survive.
 */
export abstract class LiveWindow extends FollowingWindow {
  protected override keepPart(shown: HTMLElement, next: HTMLElement): boolean {
    const restoreChoices = keepChoices(shown);
    morphdom(shown, next, { onBeforeElUpdated: needsRedraw });
    restoreChoices();
    return true;
  }
}

const single = new Map<unknown, FollowingWindow>();

/** Opens a window of which there is only one, and which keeps its state while it is closed. */
export async function openSingle(Window: new () => FollowingWindow): Promise<void> {
  const window = single.get(Window) ?? new Window();
  single.set(Window, window);
  await window.render({ force: true });
}

/** The control that was pressed, changed or dropped on. */
export interface Gesture {
  data: DOMStringMap;
  value: string;
  checked: boolean;
  /** What another field of the window holds. */
  field(name: string): string;
  clear(name: string): void;
}

export function gestureOn(control: Partial<HTMLInputElement>, window: HTMLElement): Gesture {
  const find = (name: string): HTMLInputElement | null =>
    window.querySelector(`[name="${name}"]:is(:checked, :not([type=radio]))`);
  return {
    data: { ...control.dataset },
    value: control.value ?? "",
    checked: control.checked ?? false,
    field: (name) => find(name)?.value ?? "",
    clear: (name) => void Object.assign(find(name) ?? {}, { value: "" }),
  };
}

/**
 * Runs the action that a control names: with `data-do` for a click, `data-set` for a change and `data-enter` for the
 * Enter key. Each is given its gesture, together with `more`.
 */
export function listenForGestures<More extends object>(
  window: FollowingWindow,
  actions: Record<string, (gesture: Gesture & More) => unknown>,
  more: More,
): void {
  const { element } = window;
  const read = watchSums(element);
  /** Resolves to false if the rules refused. */
  const act = async (name: string | undefined, control: HTMLInputElement): Promise<boolean> => {
    const action = name && actions[name];
    if (!action) return true;
    const gesture = { ...gestureOn(control, element), value: read(control) ?? "", ...more };
    if ("sums" in control.dataset) control.value = control.defaultValue;
    const done = await attempt(async () => {
      await action(gesture);
      return true;
    }, control);
    await window.render();
    return done ?? false;
  };
  element.addEventListener("click", (event) => {
    const control = (event.target as Element).closest<HTMLInputElement>("[data-do]");
    if (control && !isRepeatClick(event)) void act(control.dataset.do, control);
  });
  element.addEventListener("change", async (event) => {
    const control = event.target as HTMLInputElement;
    const done = await act(control.dataset.set, control);
    // The warning quotes a refused value, and the field goes back to the one that still holds.
    if (!done && control.type === "text") control.value = control.defaultValue;
  });
  element.addEventListener("keydown", (event) => {
    const control = event.target as HTMLInputElement;
    if (event.key === "Enter" && !event.repeat) void act(control.dataset.enter, control);
  });
}
