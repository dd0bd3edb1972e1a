import { t } from "../../../foundry/shared/text.ts";

/** Folds a drawn card to a `line` of markup, or with none opens it. The button stays, and so keeps the keyboard. */
export function showFolded(root: HTMLElement, line: string | undefined): void {
  const button = root.querySelector("[data-fg-fold]");
  if (!button) return;
  const isOpen = line === undefined;
  button.closest(".fg-card")?.classList.toggle("fg-card--folded", !isOpen);
  button.innerHTML = line ?? "";
  button.ariaExpanded = String(isOpen);
  button.ariaLabel = isOpen ? t("Card.Fold.close") : null;
}
