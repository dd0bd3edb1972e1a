import { dealCards } from "../../../foundry/deadlands/play/heroes.ts";
import { keeperOf, papersOf } from "../../../foundry/deadlands/state/heroes.ts";
import { t } from "../../../foundry/shared/text.ts";
import { attempt, isRepeatClick } from "../../notices.ts";

// These windows are opened now and then, so their code is fetched when it is first wanted.

/** Deals first, unless the hero has cards already. */
export async function openCreation(hero: Actor.Implementation): Promise<void> {
  const actor = keeperOf(hero);
  if (papersOf(actor)?.draft.cards.length === 0) await dealCards(actor);
  const { CreationWindow } = await import("./creation/window.ts");
  await CreationWindow.openFor(actor);
}

export async function openAdvancement(actor: Actor.Implementation): Promise<void> {
  const { AdvancementWindow } = await import("./advancement/window.ts");
  await AdvancementWindow.openFor(keeperOf(actor));
}

export async function openPrint(actor: Actor.Implementation): Promise<void> {
  const { PrintWindow } = await import("./print/window.ts");
  await PrintWindow.openFor(actor);
}

async function showNewExtra(): Promise<void> {
  const { dealExtra } = await import("../../../foundry/deadlands/play/heroes.ts");
  const { sheet } = await dealExtra();
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

export function addExtraButton(directory: HTMLElement): void {
  if (!game.user.isGM || directory.querySelector(".fg-deal-extra")) return;
  const page = directory.ownerDocument;
  const button = Object.assign(page.createElement("button"), { type: "button", className: "fg-deal-extra" });
  const icon = Object.assign(page.createElement("i"), { className: "fa-solid fa-user-plus", inert: true });
  button.append(icon, t("Extra.deal"));
  button.addEventListener("click", (event) => isRepeatClick(event) || void attempt(showNewExtra));
  (directory.querySelector(".header-actions") ?? directory).append(button);
}
