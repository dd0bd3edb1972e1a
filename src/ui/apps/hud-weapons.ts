import type { CharacterActor } from "../../foundry/deadlands/state/actors.ts";
import { armsOf } from "../../foundry/deadlands/state/items.ts";
import { systemPath } from "../../foundry/shared/system.ts";
import { hasCondition } from "../../rules/deadlands/core/effects.ts";
import { attempt, isRepeatClick } from "../notices.ts";
import { ATTACK_ACTIONS } from "../sheets/actions/attack.ts";

/** In screen pixels: the space round the list, and what the scene's tabs and the Fear badge take at the top. */
const GAP = 6;
const TOP_BAR = 56;

async function draw(actor: CharacterActor): Promise<string> {
  const { kind, conditions, dead } = actor.system.character;
  const stunned = !dead && hasCondition(conditions, "stunned");
  const armed = !dead && !stunned;
  const weapons = armsOf(actor).weapons.map(({ id, name, shots }) => ({
    ...{ id, name, reloads: shots.value < shots.max },
    shots: shots.max > 0 && `${shots.value}/${shots.max}`,
  }));
  const view = { stunned, weapons: armed ? weapons : [], fists: armed && kind !== "creature" };
  return (
    await foundry.applications.handlebars.renderTemplate(systemPath("templates/apps/hud-weapons.hbs"), view)
  ).trim();
}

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
  list.style.top = `${((above < TOP_BAR ? below : above) - token.top) / zoom}px`;
  list.style.scale = String(1 / zoom);
}

/** Lists a token's weapons by its HUD, so that a fight needs no open sheet. */
export async function showWeapons(list: HTMLElement, hud: HTMLElement, actor: CharacterActor): Promise<void> {
  const redraw = async (): Promise<void> => {
    const html = await draw(actor);
    // The HUD may not be on its token yet when its hook is called.
    await new Promise(requestAnimationFrame);
    list.innerHTML = html;
    place(list, hud);
  };
  list.addEventListener("click", async (event) => {
    const data = (event.target as Element).closest("button")?.dataset;
    const action = ATTACK_ACTIONS[data?.fgAction ?? ""];
    if (!data || !action || isRepeatClick(event)) return;
    await attempt(async () => action(actor, { data, shift: event.shiftKey, root: list }));
    await redraw();
  });
  await redraw();
}
