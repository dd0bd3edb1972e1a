import { RefusedError } from "../../foundry/shared/text.ts";
import type { Answer } from "./fields.ts";
import { type Context, LiveWindow, part, type RenderOptions } from "./windows.ts";

/** Every value that a dialog's fields of one name hold now. */
type Answers = (name: string) => string[];

export interface Question {
  /** A dialog that has one is open only once, and asking again brings it forward. */
  id?: string;
  title: string;
  icon?: string;
  width: number;
  classes?: string[];
  /** The name of its template under templates/, and then those of its partials. */
  templates: [string, ...string[]];
  actions?: Record<string, (event: PointerEvent, target: HTMLElement) => void>;
  /** What the templates show, whenever a field or the game changes. `submit` labels the button. */
  view(answer: Answer): { submit: string; problem?: string };
  /** Rejects with a RefusedError to keep the dialog open. */
  perform(answer: Answer, answers: Answers): Promise<unknown>;
}

/**
 * A dialog that previews its result as its fields change, and stays open with the reason when it is refused.
 * Templates draw each field's first value, never its current one, so a redraw cannot overtake the typing.
 */
class FormWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["fg-dialog"],
    form: { handler: FormWindow.#onSubmit, closeOnSubmit: false },
    actions: { pickTn: FormWindow.#onPickTn },
  };

  readonly #question: Question;
  #problem = "";
  #busy = false;

  constructor(question: Question) {
    super();
    this.#question = question;
  }

  override get title(): string {
    return this.#question.title;
  }

  readonly #answers: Answers = (name) =>
    this.element ? new FormData(this.element as HTMLFormElement).getAll(name).map(String) : [];

  readonly #answer: Answer = (name) => this.#answers(name)[0];

  protected override view(): ReturnType<Question["view"]> {
    const view = this.#question.view(this.#answer);
    return { ...view, problem: this.#problem || view.problem };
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
      await this.#question.perform(this.#answer, this.#answers);
      await this.close();
    } catch (error) {
      this.#busy = false;
      if (!(error instanceof RefusedError)) throw error;
      this.#problem = error.message;
      await this.render();
      if (this.rendered) this.#focus("[aria-invalid=true]");
    }
  }
}

/** Opens a dialog, and resolves with its element once it is drawn. */
export async function ask(question: Question): Promise<HTMLElement> {
  const { id, icon = "", width, classes = [], actions = {} } = question;
  const open = id && foundry.applications.instances.get(id);
  if (open) return (await open.render({ force: true })).element;
  const [template, ...partials] = question.templates;
  class QuestionDialog extends FormWindow {
    static override DEFAULT_OPTIONS = { ...(id && { id }), classes, window: { icon }, position: { width }, actions };
    static override PARTS = { body: part(template, partials), footer: part("shared/dialog-footer") };
  }
  return (await new QuestionDialog(question).render({ force: true })).element;
}
