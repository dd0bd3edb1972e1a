import { RefusedError } from "../../foundry/shared/text.ts";

/** Shows plain text. Foundry reads a notification as HTML, and ours can quote what a user typed. */
export function warn(text: string): void {
  ui.notifications.warn(foundry.utils.escapeHTML(text));
}

export function inform(text: string): void {
  ui.notifications.info(foundry.utils.escapeHTML(text));
}

/** Shows at once that a button was heard, since on a hosted server nothing else changes for a while. */
export async function whileBusy<T>(pressed: EventTarget | null | undefined, work: () => T | Promise<T>): Promise<T> {
  const button: { ariaBusy: unknown } = pressed && "ariaBusy" in pressed ? pressed : { ariaBusy: null };
  button.ariaBusy = "true";
  try {
    return await work();
  } finally {
    button.ariaBusy = null;
  }
}

/** Runs what a click asked for, and shows a refusal as a warning. Any other error is a fault and is rethrown. */
export async function attempt<T>(action: () => T | Promise<T>, pressed?: EventTarget | null): Promise<T | undefined> {
  try {
    return await whileBusy(pressed, action);
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    warn(error.message);
    return undefined;
  }
}

/** The second click of a double click. By then a redrawn button may be under the pointer, ready to act again. */
export function isRepeatClick(event: Event): boolean {
  return "detail" in event && typeof event.detail === "number" && event.detail > 1;
}

/** Asks a question in plain text, and resolves to whether the answer was yes. */
export async function confirmed(title: string, question: string): Promise<boolean> {
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  return (await foundry.applications.api.DialogV2.confirm({ window: { title }, content })) === true;
}
