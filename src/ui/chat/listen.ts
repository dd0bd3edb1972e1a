import type { CardMessage } from "../../foundry/shared/cards.ts";
import { attempt, isRepeatClick } from "../notices.ts";
import { cardFace, type Field } from "./face.ts";

async function run(button: HTMLButtonElement, root: HTMLElement, message: CardMessage): Promise<void> {
  const action = button.dataset.fgAction ?? "";
  const field: Field = (name) => root.querySelector<HTMLInputElement>(`[data-fg-field="${name}"]`)?.value;
  root.ariaBusy = "true";
  try {
    await attempt(async () => (await cardFace).clickOn(message, action, field));
  } finally {
    root.ariaBusy = null;
  }
}

/** Listens on the card's root, which stays while its contents are drawn again. */
export function listenForClicks(root: HTMLElement, message: CardMessage): void {
  root.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLButtonElement>("[data-fg-action]");
    if (button && !isRepeatClick(event) && root.ariaBusy !== "true") void run(button, root, message);
  });
  root.addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    // A held key would press whatever button takes this one's place.
    if (event.repeat && target.matches("button") && event.key !== "Tab") event.preventDefault();
    else if (event.key === "Enter" && target.matches("input")) target.parentElement?.querySelector("button")?.click();
  });
}
