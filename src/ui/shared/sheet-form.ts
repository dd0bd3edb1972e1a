import { attempt } from "./notices.ts";
import { watchSums } from "./sums.ts";

/** Tag names are compared because a detached window has element classes of its own. */
function isTextInput(element: Element | null): element is HTMLInputElement {
  return element?.localName === "input" && (element as HTMLInputElement).type === "text";
}

/** Finds the same control in the next render: by its name, or else by what it does. */
function selectorOf(control: Element): string {
  const names = control.hasAttribute("name") ? ["name"] : control.getAttributeNames();
  const marks = names
    .filter((name) => name === "name" || /^data-(?!tooltip|keyboard)/.test(name))
    .map((name) => `[${name}="${CSS.escape(control.getAttribute(name) ?? "")}"]`);
  return marks.length > 0 ? control.localName + marks.join("") : "";
}

/** Notes the focus, the caret and any half-typed text. The result puts them back after a render. */
function keepFocus(root: HTMLElement): () => void {
  const focused = root.ownerDocument.activeElement;
  const selector = focused && root.contains(focused) ? selectorOf(focused) : "";
  // The same control can stand on two tabs.
  const part = focused?.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart;
  const before = isTextInput(focused) && {
    text: focused.value,
    typed: focused.value !== focused.defaultValue,
    start: focused.selectionStart,
    end: focused.selectionEnd,
  };
  return () => {
    const next =
      selector && !focused?.isConnected
        ? root.querySelector<HTMLElement>(`[data-application-part="${part}"] ${selector}`)
        : null;
    next?.focus({ preventScroll: true });
    if (!before || !isTextInput(next)) return;
    if (before.typed) next.value = before.text;
    if (before.start === 0 && before.end === before.text.length) next.select();
    else next.setSelectionRange(before.start, before.end);
  };
}

/** Controls marked `data-draft` belong to no field of the document, so a render cannot fill them in again. */
function keepDrafts(root: HTMLElement): () => void {
  const drafts = (): HTMLInputElement[] => [...root.querySelectorAll<HTMLInputElement>("[data-draft]")];
  const before = new Map(drafts().map(({ dataset, value }) => [dataset.draft, value]));
  return () => {
    for (const draft of drafts()) draft.value = before.get(draft.dataset.draft) ?? draft.value;
  };
}

/** Stores one field, or rejects with a RefusedError. */
type Save = (path: string, typed: string | boolean) => Promise<unknown>;

function openEditors(root: HTMLElement | undefined): Element[] {
  return [...(root?.querySelectorAll<HTMLElement & { open?: boolean }>("prose-mirror") ?? [])].filter(
    ({ open }) => open,
  );
}

/**
 * Saves a sheet one field at a time, and keeps a render from interrupting the user.
 * Foundry would submit the whole form, which writes back derived values and overwrites other users' edits.
 */
export class SheetForm {
  readonly #save: Save;
  #root: HTMLElement | undefined;
  #read = ({ value }: HTMLInputElement): string => value;
  #redrawing = false;
  #saving: Promise<unknown> = Promise.resolve();
  #press: Promise<unknown> = Promise.resolve();

  constructor(save: Save) {
    this.#save = save;
  }

  /** Resolves once every edit made so far is stored or refused. */
  get saved(): Promise<unknown> {
    return this.#saving;
  }

  /** Resolves once no button is held down. A render between the press and the release would lose the click. */
  get released(): Promise<unknown> {
    return this.#press;
  }

  attach(root: HTMLElement): void {
    this.#root = root;
    this.#read = watchSums(root);
    root.addEventListener("change", ({ target }) => this.#commit(target as Element));
    // Text that a render carried over raises no change event of its own.
    root.addEventListener("focusout", ({ target }) => {
      if (target !== root.ownerDocument.activeElement && isTextInput(target as Element))
        this.#commit(target as Element);
    });
    root.addEventListener("keydown", (event) => this.#onKey(event));
    root.addEventListener("pointerdown", (event) => this.#onPress(event, root.ownerDocument));
  }

  /** The parts that may be redrawn now: all but one with an open rich text editor. */
  idleParts(parts: string[] = []): string[] {
    const [editing] = this.#root?.isConnected ? openEditors(this.#root) : [];
    const busy = editing?.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart;
    return parts.filter((part) => part !== busy);
  }

  /** Runs `replace`, and drops the parts that are no longer `wanted`, as after a change of ownership. */
  redraw(content: HTMLElement, wanted: string[], replace: () => void): void {
    const restorers = [keepDrafts(content), keepFocus(content)];
    this.#redrawing = true;
    try {
      replace();
      for (const part of content.querySelectorAll<HTMLElement>(":scope > [data-application-part]")) {
        if (!wanted.includes(part.dataset.applicationPart ?? "")) part.remove();
      }
      for (const restore of restorers) restore();
    } finally {
      this.#redrawing = false;
    }
  }

  /** Saves what is still being typed, for a sheet that is about to close. */
  async flush(): Promise<void> {
    const inputs = this.#root?.querySelectorAll('input[type="text"]') ?? [];
    // An editor that was only opened would write its old text over what someone else has saved since.
    const edited = openEditors(this.#root).filter(
      (editor) => !("value" in editor) || editor.value !== editor.getAttribute("value"),
    );
    for (const control of [...inputs, ...edited]) this.#commit(control);
    await this.#saving;
  }

  #commit(element: Element): void {
    const path = element.getAttribute("name");
    // Chrome raises change and focusout on an input as it is removed.
    if (!path || this.#redrawing || element.parentElement?.closest("prose-mirror")) return;
    const control = element as HTMLInputElement;
    const { value, defaultValue } = control;
    const isText = isTextInput(element);
    if (isText && value === defaultValue) return;
    if (isText) control.defaultValue = value;
    const typed = control.type === "checkbox" ? control.checked : this.#read(control);
    const save = async (): Promise<void> => {
      const stored = await attempt(() => this.#save(path, typed).then(() => true));
      if (!stored && isText) Object.assign(control, { defaultValue, value: defaultValue });
    };
    this.#saving = this.#saving.then(save).catch(reportError);
  }

  #onKey(event: KeyboardEvent): void {
    const input = event.target as Element;
    if (event.key !== "Enter" || event.isComposing || !isTextInput(input) || input.closest("prose-mirror")) return;
    event.preventDefault();
    this.#commit(input);
    input.closest("[data-drafts]")?.querySelector("button")?.click();
  }

  #onPress(event: PointerEvent, page: Document): void {
    if (event.button !== 0 || !(event.target as Element).closest("[data-action], .fg-tick")) return;
    const listening = new AbortController();
    this.#press = new Promise((resolve) => {
      const release = (): void => {
        listening.abort();
        setTimeout(resolve);
      };
      for (const type of ["pointerup", "pointercancel"]) {
        page.addEventListener(type, release, { capture: true, signal: listening.signal });
      }
    });
  }
}
