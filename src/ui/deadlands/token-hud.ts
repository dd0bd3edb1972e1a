import { CreatureModel } from "../../foundry/deadlands/models/actors.ts";
import { callGuts, horrorOf } from "../../foundry/deadlands/play/fear.ts";
import { type CharacterActor, calledActors, isCharacter } from "../../foundry/deadlands/state/actors.ts";
import { armsOf } from "../../foundry/deadlands/state/items.ts";
import { t } from "../../foundry/shared/text.ts";
import { attempt, isRepeatClick } from "../shared/notices.ts";
import { templatePath } from "../shared/windows.ts";
import { ATTACK_ACTIONS } from "./attack/actions.ts";
import { hudView } from "./attack/views.ts";
import { DUEL_ACTIONS } from "./duel/actions.ts";
import { ridingButton } from "./riding/actions.ts";
import { openEffectDialog } from "./session/effect-dialog.ts";
import { openDamageDialog, WOUND_ACTIONS } from "./wounds/actions.ts";

/** In screen pixels: the space round the list, and what the scene's tabs and the Fear badge take at the top. */
const GAP = 6;
const TOP_BAR = 56;

/**
 * Foundry's buttons hang from the top of the token to well below it, and the HUD zooms with the scene. So the list is
 * put clear of whatever controls there are, above them if it fits, and is scaled back to a size that can be read.
 */
function place(list: HTMLElement, hud: HTMLElement): void {
  const token = hud.getBoundingClientRect();
  const zoom = token.width / hud.offsetWidth || 1;
  const controls = [...hud.querySelectorAll("button, input")]
    .filter((control) => !list.contains(control) && control.checkVisibility({ visibilityProperty: true }))
    .map((control) => control.getBoundingClientRect());
  const above = Math.min(token.top, ...controls.map(({ top }) => top)) - GAP - list.offsetHeight;
  const below = Math.max(token.bottom, ...controls.map(({ bottom }) => bottom)) + GAP;
  const ceiling = Math.max(TOP_BAR, document.querySelector("#fg-strip")?.getBoundingClientRect().bottom ?? 0);
  list.style.top = `${((above < ceiling ? below : above) - token.top) / zoom}px`;
  list.style.scale = String(1 / zoom);
}

/** Lists a token's weapons by its HUD, so that a fight needs no open sheet. */
async function addWeapons(hud: HTMLElement, actor: CharacterActor): Promise<void> {
  const list = hud.appendChild(hud.ownerDocument.createElement("div"));
  list.className = "fear-and-grit fg-hud fg-hud-weapons";
  const redraw = async (): Promise<void> => {
    const view = hudView(actor.system.character, armsOf(actor).weapons);
    const html = await foundry.applications.handlebars.renderTemplate(templatePath("deadlands/attack/hud"), view);
    // The HUD may not be on its token yet when its hook is called.
    await new Promise(requestAnimationFrame);
    list.innerHTML = html.trim();
    place(list, hud);
  };
  list.addEventListener("click", async (event) => {
    const button = (event.target as Element).closest("button");
    const data = button?.dataset;
    const action = { ...ATTACK_ACTIONS, ...DUEL_ACTIONS, ...WOUND_ACTIONS }[data?.fgAction ?? ""];
    if (!data || !action || isRepeatClick(event)) return;
    await attempt(async () => action(actor, { data, shift: event.shiftKey, root: list }), button);
    await redraw();
  });
  await redraw();
}

function addButton(hud: HTMLElement, icon: string, label: string, action: () => Promise<unknown>): void {
  const page = hud.ownerDocument;
  const button = Object.assign(page.createElement("button"), { type: "button", className: "control-icon fg-hud" });
  button.ariaLabel = label;
  button.dataset.tooltipText = label;
  button.append(Object.assign(page.createElement("i"), { className: `fa-solid ${icon}`, inert: true }));
  button.addEventListener("click", (event) => {
    if (!isRepeatClick(event)) void attempt(action, button);
  });
  (hud.querySelector(".col.left") ?? hud).append(button);
}

function selected(): CharacterActor[] {
  return (canvas.tokens?.controlled ?? []).flatMap(({ actor }) => (isCharacter(actor) ? [actor] : []));
}

/** Like Foundry's own buttons there, damage and effects go to every selected token. */
function victims(actor: Actor): Actor[] {
  return [actor, ...selected()];
}

export function registerTokenHud(): void {
  Hooks.on("renderTokenHUD", (hud, element) => {
    for (const stale of element.querySelectorAll(".fg-hud")) stale.remove();
    const actor = hud.object?.actor;
    if (!isCharacter(actor)) return;
    if (actor.isOwner && actor.type !== "vehicle") void attempt(() => addWeapons(element, actor));
    const riding = actor.isOwner && ridingButton(actor, selected());
    // The token is about to move from under its HUD, or to be dragged away.
    if (riding) addButton(element, riding.icon, riding.label, () => riding.press().then(() => hud.close()));
    if (!game.user.isGM) return;
    addButton(element, "fa-burst", t("Damage.title"), () => openDamageDialog(victims(actor)));
    addButton(element, "fa-stopwatch", t("GiveEffect.title"), () => openEffectDialog(victims(actor)));
    const tn = actor.system instanceof CreatureModel ? actor.system.terror : null;
    if (tn === null) return;
    addButton(element, "fa-skull", t("Hud.guts", { tn }), () => callGuts(calledActors(), horrorOf(actor)));
  });
}
