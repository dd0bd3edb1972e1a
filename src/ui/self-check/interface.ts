import { scratchId } from "../../foundry/self-check/scratch.ts";
import { isOtherGame, SYSTEM_ID } from "../../foundry/shared/system.ts";
import { t } from "../../foundry/shared/text.ts";
import { registerMenu } from "../shared/openers.ts";
import { type Check, ensure, eventually, type Trial } from "./shared/check.ts";
import { scratchActor, typesOf } from "./shared/props.ts";

const { ApplicationV2 } = foundry.applications.api;

/** A form of its own, so that one which the Marshal has open keeps what they have changed in it. */
async function openSettings(trial: Trial): Promise<HTMLElement> {
  const form: unknown = Reflect.construct(game.settings.sheet.constructor, [{ id: scratchId() }]);
  ensure(form instanceof ApplicationV2, "The Settings form is not an ApplicationV2.");
  trial.afterwards(() => form.close({ animate: false }));
  await form.render({ force: true });
  return form.element;
}

async function settingsButton(trial: Trial): Promise<void> {
  const key = scratchId();
  let isOpened = false;
  // It is made as our real menus are, which would open their windows over the Marshal's.
  registerMenu(key, "SelfCheck", "fa-solid fa-stethoscope", async () => {
    isOpened = true;
  });
  trial.afterwards(() => game.settings.menus.delete(`${SYSTEM_ID}.${key}`));
  const buttons = [...(await openSettings(trial)).querySelectorAll("button")];
  const button = buttons.find(({ outerHTML }) => outerHTML.includes(key));
  ensure(button?.textContent?.includes(t("SelfCheck.open")), "The Settings form has no button for a menu of ours.");
  button?.click();
  await eventually(() => isOpened, "A click on the button did not call our menu's render.");
}

async function hiddenSettings(trial: Trial): Promise<void> {
  const form = await openSettings(trial);
  const isShown = (key: string): boolean => form.querySelector(`[name="${SYSTEM_ID}.${key}"]`) !== null;
  ensure(isShown("game"), "The Settings form has no control for the setting Game.");
  const ours = [...game.settings.settings.values()].filter(({ namespace }) => namespace === SYSTEM_ID);
  const strays = ours.map(({ key }) => String(key)).filter((key) => key !== "game" && isOtherGame(key) && isShown(key));
  ensure(strays.length === 0, `The Settings form shows ${strays.join(", ")}.`);
}

/** Whichever attribute a row keeps its id in. */
function lists(tab: { element: HTMLElement }, id: string | null): boolean {
  return tab.element.innerHTML.includes(`"${id}"`);
}

async function hiddenActors(trial: Trial): Promise<void> {
  const other = await scratchActor(trial, typesOf("Actor", "other")[0]);
  const own = await scratchActor(trial);
  await ui.actors.render();
  await eventually(() => lists(ui.actors, own.id), "The Actors tab does not list a new actor.");
  ensure(!lists(ui.actors, other.id), "The Actors tab lists an actor that is not visible.");
}

async function hiddenCompendia(): Promise<void> {
  await ui.compendium.render();
  const ours = game.packs.map(({ collection }) => collection).filter((id) => id.startsWith(`${SYSTEM_ID}.`));
  const listed = ours.filter((id) => lists(ui.compendium, id));
  ensure(listed.length > 0, "The Compendium tab lists none of ours.");
  const strays = listed.filter((id) => isOtherGame(id.slice(SYSTEM_ID.length + 1)));
  ensure(strays.length === 0, `The Compendium tab lists ${strays.join(", ")}.`);
}

export const INTERFACE_CHECKS: Check[] = [
  { name: "A button in the settings opens its window", run: settingsButton },
  { name: "The other game's settings are left out", run: hiddenSettings },
  { name: "The other game's actors are left out", run: hiddenActors },
  { name: "The other game's compendia are left out", run: hiddenCompendia },
];

/** Texarkana keeps Foundry's own tracker. */
export const TRACKER_CHECK: Check = {
  name: "The tracker has the actions that our rows use",
  run() {
    const missing = ["activateCombatant", "toggleHidden", "toggleDefeated"].filter(
      (action) => !ui.combat?.options.actions[action],
    );
    ensure(missing.length === 0, `It lacks ${missing.join(", ")}.`);
  },
};
