import { RefusedError } from "../../foundry/shared/text.ts";
import type { Answer } from "./fields.ts";
import { type Context, LiveWindow, type Part, part, type RenderOptions } from "./windows.ts";

export function dialogParts(template: string, ...partials: string[]): Record<string, Part> {
  return { body: part(template, partials), footer: part("shared/dialog-footer") };
}

/**
 * A dialog that previews its result as its fields change, and stays open with the reason when it is refused.
 * Templates draw each field's first value, never its current one, so a redraw cannot overtake the typing.
 */
export abstract class FormWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["fg-dialog"],
    form: { handler: FormWindow.#onSubmit, closeOnSubmit: false },
    actions: { pickTn: FormWindow.#onPickTn },
  };

  #problem = "";
  #busy = false;

  /** What the templates show. `submit` labels the button, and a `problem` is shown above it. */
  protected abstract describe(): { submit: string; problem?: string };

  /** Rejects with a RefusedError to keep the dialog open. */
  protected abstract perform(): Promise<void>;

  /** Every value under a name, or undefined before the first render. */
  protected values(name: string): string[] | undefined {
    return this.element ? new FormData(this.element as HTMLFormElement).getAll(name).map(String) : undefined;
  }

  protected readonly value: Answer = (name) => this.values(name)?.[0];

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const view = this.describe();
    const shown = { ...view, problem: this.#problem || view.problem, rootId: this.id };
    return { ...(await super._prepareContext(options)), ...shown };
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", () => this.#edited());
    this.element.addEventListener("keydown", (event) => {
      // Browsers disagree on whether Enter submits from a list or a tick box.
      if (event.key !== "Enter" || !(event.target as Element).matches("select, [type=checkbox]")) return;
      event.preventDefault();
      (this.element as HTMLFormElement).requestSubmit();
    });
    this.#focus("[autofocus]");
  }

  #focus(selector: string): void {
    const input = this.element.querySelector<HTMLInputElement>(selector);
    input?.focus();
    input?.select();
  }

  #edited(): void {
    this.#problem = "";
    void this.render();
  }

  static #onPickTn(this: FormWindow, _event: PointerEvent, target: HTMLElement): void {
    const input = this.element.querySelector<HTMLInputElement>("[name=tn]");
    if (input) input.value = target.dataset.tn ?? "";
    // From the field, Enter submits. From the button it would only pick the TN again.
    this.#focus("[name=tn]");
    this.#edited();
  }

  static async #onSubmit(this: FormWindow): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      await this.perform();
      await this.close();
    } catch (error) {
      this.#busy = false;
      if (!(error instanceof RefusedError)) throw error;
      this.#problem = error.message;
      await this.render();
    }
  }
}
