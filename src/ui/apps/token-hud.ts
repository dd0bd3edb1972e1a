import { CreatureModel } from "../../foundry/deadlands/models/actors.ts";
import { callGuts, horrorOf } from "../../foundry/deadlands/play/fear.ts";
import { type CharacterActor, calledActors, isCharacter } from "../../foundry/deadlands/state/actors.ts";
import { t } from "../../foundry/shared/text.ts";
import { attempt, isRepeatClick } from "../notices.ts";
import { openDamageDialog } from "./damage-dialog.ts";

function addButton(hud: HTMLElement, icon: string, label: string, action: () => Promise<unknown>): void {
  const page = hud.ownerDocument;
  const button = Object.assign(page.createElement("button"), { type: "button", className: "control-icon fg-hud" });
  button.ariaLabel = label;
  button.dataset.tooltipText = label;
  button.append(Object.assign(page.createElement("i"), { className: `fa-solid ${icon}`, inert: true }));
  button.addEventListener("click", (event) => {
    if (!isRepeatClick(event)) void attempt(action);
  });
  (hud.querySelector(".col.left") ?? hud).append(button);
}

async function addWeapons(hud: HTMLElement, actor: CharacterActor): Promise<void> {
  const list = hud.appendChild(hud.ownerDocument.createElement("div"));
  list.className = "fear-and-grit fg-hud fg-hud-weapons";
  await (await import("./hud-weapons.ts")).showWeapons(list, hud, actor);
}

/** Like Foundry's own buttons there, damage goes to every selected token. */
function victims(actor: Actor): Actor[] {
  return [actor, ...(canvas.tokens?.controlled ?? []).map((token) => token.actor).filter(isCharacter)];
}

export function registerTokenHud(): void {
  Hooks.on("renderTokenHUD", (hud, element) => {
    for (const stale of element.querySelectorAll(".fg-hud")) stale.remove();
    const actor = hud.object?.actor;
    if (!isCharacter(actor)) return;
    if (actor.isOwner) void attempt(() => addWeapons(element, actor));
    if (!game.user.isGM) return;
    addButton(element, "fa-burst", t("Damage.title"), () => openDamageDialog(victims(actor)));
    const tn = actor.system instanceof CreatureModel ? actor.system.terror : null;
    if (tn === null) return;
    addButton(element, "fa-skull", t("Hud.guts", { tn }), () => callGuts(calledActors(), horrorOf(actor)));
  });
}
