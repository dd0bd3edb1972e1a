import { tellTale } from "../../../foundry/deadlands/play/fear.ts";
import { doDeed } from "../../../foundry/deadlands/play/session.ts";
import { posse } from "../../../foundry/deadlands/state/actors.ts";
import { currentScene, sceneFear } from "../../../foundry/deadlands/state/fear.ts";
import { liveWorld } from "../../../foundry/deadlands/state/world.ts";
import { t } from "../../../foundry/shared/text.ts";
import { type EditPlaceDeed, freeName, placeOf } from "../../../rules/deadlands/fear/places.ts";
import type { Gesture, Panel } from "./panel.ts";
import { levelViews, placeView, standingOf } from "./place.ts";

function edit({ data }: Gesture, changes: Partial<EditPlaceDeed>): Promise<unknown> {
  return doDeed({ deed: "editPlace", id: data.place ?? "", ...changes });
}

/** A scene that belongs nowhere yet joins the new place, and lends it a name if none was typed. */
async function found({ field, clear, selection }: Gesture, level = "0"): Promise<void> {
  const scene = currentScene();
  const joins = scene?.id && !placeOf(liveWorld().atlas(), scene.id) ? { scene: scene.id } : undefined;
  const name = field("newPlace").trim() || (joins && scene && freeName(liveWorld().atlas(), scene.name)) || "";
  const id = foundry.utils.randomID();
  await doDeed({ deed: "editPlace", id, name, level, ...joins });
  selection.place = joins ? undefined : id;
  clear("newPlace");
}

export const fear: Panel = {
  id: "fear",
  icon: "fa-solid fa-skull",

  view(world, selection) {
    const atlas = world.atlas();
    const scene = currentScene();
    const home = placeOf(atlas, scene?.id ?? "");
    const id = selection.place && atlas.places[selection.place] ? selection.place : (home?.id ?? "");
    const place = atlas.places[id];
    const { level } = sceneFear(scene);
    return {
      scene: scene && { id: scene.id, name: scene.name, placed: Boolean(home) },
      cursed: level > (home?.place.level ?? 0) && t("Places.cursed", { level }),
      place: place && placeView(id, place, world),
      levels: (place || scene) && levelViews(place?.level),
      places: Object.entries(atlas.places)
        .map(([key, listed]) => ({
          ...{ id: key, name: listed.name, level: listed.level, open: key === id, home: key === home?.id },
          standing: t(`Places.standing.${standingOf(listed)}`),
        }))
        .sort((a, b) => a.name.localeCompare(b.name)),
    };
  },

  actions: {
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
  },
};
