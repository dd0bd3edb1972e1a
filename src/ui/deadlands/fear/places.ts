import { tellTale } from "../../../foundry/deadlands/play/fear.ts";
import { doDeed } from "../../../foundry/deadlands/play/session.ts";
import { posse } from "../../../foundry/deadlands/state/actors.ts";
import { currentScene, sceneFear } from "../../../foundry/deadlands/state/fear.ts";
import { lightOf, setLight } from "../../../foundry/deadlands/state/ground.ts";
import { liveWorld } from "../../../foundry/deadlands/state/world.ts";
import { t } from "../../../foundry/shared/text.ts";
import type { EditPlaceDeed } from "../../../rules/deadlands/fear/places.ts";
import { freeName, placeOf } from "../../../rules/deadlands/fear/places.ts";
import { attempt, inform } from "../../shared/notices.ts";
import { FollowingWindow, type Gesture, part } from "../../shared/windows.ts";
import { badgeView, driftOffers, type LightButton, lightButtons, type SceneInView } from "./views.ts";

export function sceneInView(): SceneInView | undefined {
  const scene = currentScene();
  return scene && { id: scene.id ?? "", name: scene.name, level: sceneFear(scene).level };
}

/** Tells of an offer only when time first carries past it, and only the active Marshal. */
function announceDrift(time: number, elapsed: number): void {
  if (!game.users.activeGM?.isSelf) return;
  const atlas = liveWorld().atlas();
  const earlier = driftOffers(atlas, time - elapsed).map(({ id }) => id);
  for (const { id, text } of driftOffers(atlas, time)) {
    if (!earlier.includes(id)) inform(t("Drift.notice", { offer: text }));
  }
}

/** The Fear Level and the light of the scene in view, always on the Marshal's display. */
class FearBadge extends FollowingWindow {
  static override DEFAULT_OPTIONS: typeof FollowingWindow.DEFAULT_OPTIONS = {
    id: "fg-fear-badge",
    classes: ["fg-fear-badge"],
    window: { frame: false, positioned: false },
  };

  static override PARTS = { badge: part("deadlands/fear/badge") };

  /** Among Foundry's own controls it follows the interface's scale, and keeps clear of the sidebar and the cameras. */
  protected override _insertElement(element: HTMLElement): void {
    (document.querySelector("#ui-top") ?? document.body).append(element);
  }

  protected override view(): ReturnType<typeof badgeView> & { lights?: LightButton[] } {
    const scene = currentScene();
    return { ...badgeView(sceneInView(), liveWorld()), lights: scene && lightButtons(lightOf(scene)) };
  }
}

export async function showFearBadge(openScreen: () => Promise<void>): Promise<void> {
  Hooks.on("updateWorldTime", announceDrift);
  const onLight = (_: Event, button: HTMLElement): Promise<void> =>
    attempt(() => setLight(button.dataset.light, currentScene()), button);
  await new FearBadge({ actions: { openScreen, setLight: onLight } }).render({ force: true });
}

/** A gesture on the Marshal's screen, whose `selection` holds the place being edited, if it is not the scene's own. */
type PlaceGesture = Gesture & { selection: { place: string | undefined } };

function edit({ data }: Gesture, changes: Partial<EditPlaceDeed>): Promise<unknown> {
  return doDeed({ deed: "editPlace", id: data.place ?? "", ...changes });
}

/** A scene that belongs nowhere yet joins the new place, and lends it a name if none was typed. */
async function found({ field, clear, selection }: PlaceGesture, level = "0"): Promise<void> {
  const scene = currentScene();
  const joins = scene?.id && !placeOf(liveWorld().atlas(), scene.id) ? { scene: scene.id } : undefined;
  const name = field("newPlace").trim() || (joins && scene && freeName(liveWorld().atlas(), scene.name)) || "";
  const id = foundry.utils.randomID();
  await doDeed({ deed: "editPlace", id, name, level, ...joins });
  selection.place = joins ? undefined : id;
  clear("newPlace");
}

export const PLACE_ACTIONS: Record<string, (gesture: PlaceGesture) => unknown> = {
  showPlace({ data, selection }) {
    const isHome = data.place === placeOf(liveWorld().atlas(), currentScene()?.id ?? "")?.id;
    selection.place = isHome ? undefined : data.place;
  },
  async assignScene({ value, selection }) {
    const scene = currentScene();
    if (!scene?.id) return;
    await doDeed({ deed: "assignScene", scene: scene.id, sceneName: scene.name, id: value || null });
    selection.place = undefined;
  },
  foundPlace: (gesture) => found(gesture),
  setLevel(gesture) {
    const { place, level = "" } = gesture.data;
    return place ? edit(gesture, { level }) : found(gesture, level);
  },
  renamePlace: (gesture) => edit(gesture, { name: gesture.value }),
  nameHorror: (gesture) => edit(gesture, { horror: gesture.value }),
  beatHorror: (gesture) => edit(gesture, { atLarge: false }),
  looseHorror: (gesture) => edit(gesture, { atLarge: true }),
  newHorror: (gesture) => edit(gesture, { atLarge: true, horror: "" }),
  removePlace: ({ data }) => doDeed({ deed: "removePlace", id: data.place ?? "" }),
  callTale({ data }) {
    const teller = posse().find(({ uuid }) => uuid === data.actor);
    return teller && tellTale(teller, { called: true });
  },
};
