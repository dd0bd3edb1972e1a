import { HAZARD_BANDS } from "../../../rules/texarkana/core/harm.ts";
import { dialogParts, FormWindow } from "../../apps/dialogs/form-window.ts";
import type { ChoiceGroup, Field } from "../../sheets/views/fields.ts";
import { tx } from "../words.ts";

/** What a field holds now: undefined for an unticked box, and for any field before the first render. */
export type Answer = (name: string) => string | undefined;

export interface Section {
  legend?: string;
  columns: number;
  fields: Field[];
}

export interface Question {
  title: string;
  submit: string;
  hint?: string;
  /** The same fields each time. Their choices and first values may follow the answers so far. */
  sections(answer: Answer): Section[];
  /** Rejects with a RefusedError to keep the dialog open. */
  perform(answer: Answer): Promise<unknown>;
}

class QuestionDialog extends FormWindow {
  static override DEFAULT_OPTIONS: typeof FormWindow.DEFAULT_OPTIONS = {
    classes: ["fg-tx", "fg-tx-dialog"],
    position: { width: 500 },
  };

  static override PARTS = dialogParts("texarkana/question");

  readonly #question: Question;

  constructor(question: Question) {
    super({ window: { title: question.title } });
    this.#question = question;
  }

  protected override describe(): { submit: string } {
    const { submit, hint, sections } = this.#question;
    const view = { submit, hint, sections: sections((name) => this.value(name)) };
    return view;
  }

  protected override async perform(): Promise<void> {
    await this.#question.perform((name) => this.value(name));
  }
}

export async function ask(question: Question): Promise<void> {
  const dialog = await new QuestionDialog(question).render({ force: true });
  const first = dialog.element.querySelector<HTMLInputElement>(".fg-dialog__body :is(input, select)");
  first?.focus();
  if (first?.type === "text") first.select();
}

export function label(key: string): string {
  return tx(`Sheet.Label.${key}`);
}

/** One to ten Grit, under the five bands of hazard. */
export function bandChoices(): ChoiceGroup[] {
  return Object.entries(HAZARD_BANDS).map(([band, losses]) => ({
    label: tx(`Band.${band}`),
    choices: losses.map((grit) => ({ value: String(grit), label: tx("Band.grit", { grit }) })),
  }));
}
