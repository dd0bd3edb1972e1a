import { spanLabel } from "../../../foundry/deadlands/labels.ts";
import { refusalText, t } from "../../../foundry/shared/text.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";
import { LIGHTS, type Light } from "../../../rules/deadlands/core/ground.ts";
import { NAMED_TNS, readTn } from "../../../rules/deadlands/core/target-numbers.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import { type Atlas, driftDue, MAX_FEAR, type Place, placeOf } from "../../../rules/deadlands/fear/places.ts";
import { taleAt } from "../../../rules/deadlands/fear/tale.ts";
import { type Horror, SIGHTS, type Sight, TERROR_TABLE } from "../../../rules/deadlands/fear/terror.ts";
import { isRefusal } from "../../../rules/shared/refusal.ts";
import type { Answer } from "../../shared/fields.ts";

export function terrorRows(): { tn: number; dice: string; name: string; hint: string }[] {
  return TERROR_TABLE.map(({ tn, dice }) => ({
    tn,
    dice: `${dice}d6`,
    name: t(`TerrorRow.${tn}.name`),
    hint: t(`TerrorRow.${tn}.hint`),
  }));
}

export const sightChoices = (chosen: Sight = SIGHTS[0]) =>
  SIGHTS.map((value) => ({
    value,
    label: t(`Sight.${value}`),
    hint: t(`GutsCall.${value}`),
    checked: value === chosen,
  }));

/** `first` is what the fields hold until they are changed. */
export const gutsDialogView = (
  first: Partial<Horror>,
  heroes: { uuid: string; name: string; checked: boolean }[],
  answer: Answer,
) => {
  const { tn = NAMED_TNS.onerous, event = "", creature = "" } = first;
  const chosen = readTn(answer("tn") ?? tn);
  const rows = terrorRows().map((row) => ({ ...row, chosen: row.tn === chosen }));
  return {
    first: { tn, event, creature },
    rows,
    sights: sightChoices(first.sight),
    heroes,
    submit: t("GutsCall.call"),
  };
};

/** The rises and falls of Fear Levels that are on offer at a world time. */
export function driftOffers(atlas: Atlas, time: number): { id: string; cause: string; text: string }[] {
  return Object.entries(atlas.places).flatMap(([id, place]) => {
    const drift = driftDue(place, time);
    if (!drift) return [];
    const text = t(`Drift.${drift.cause}`, { place: place.name, from: place.level, to: drift.to });
    return { id, cause: drift.cause, text };
  });
}

/** The scene in view, with its Fear Level, curses included. */
export interface SceneInView {
  id: string;
  name: string;
  level: number;
}

export const badgeView = (scene: SceneInView | undefined, world: World) => ({
  level: scene?.level ?? 0,
  place: placeOf(world.atlas(), scene?.id ?? "")?.place.name ?? t("Screen.title"),
  due: driftOffers(world.atlas(), world.time).length > 0,
});

export type LightButton = { light: Light; icon: string; label: string; on: boolean };

const LIGHT_ICONS: Record<Light, string> = {
  day: "fa-sun",
  twilight: "fa-fire",
  moonlight: "fa-moon",
  blind: "fa-eye-slash",
};

export function lightButtons(now: Light): LightButton[] {
  return LIGHTS.map((light) => ({
    light,
    icon: LIGHT_ICONS[light],
    label: t(`Attack.light.${light}`),
    on: light === now,
  }));
}

function standingOf({ atLarge, told }: Place): "atLarge" | "beaten" | "told" {
  if (atLarge) return "atLarge";
  return told ? "told" : "beaten";
}

const levelViews = (chosen: number | undefined) =>
  Array.from({ length: MAX_FEAR + 1 }, (_, level) => ({
    level,
    name: t(`FearLevel.${level}.name`),
    hint: t(`FearLevel.${level}.hint`),
    chosen: level === chosen,
  }));

/** A tale is told where its teller stands, so only the heroes at this place are offered. */
const taleView = (id: string, posse: Character[], world: World) => {
  const tales = posse
    .filter(({ dead }) => !dead)
    .map((hero) => ({ uuid: hero.id, name: hero.name, tale: taleAt(hero.id, world) }));
  const tellers = tales.flatMap(({ tale, ...hero }) =>
    !isRefusal(tale) && tale.id === id ? { ...hero, tn: tale.tn } : [],
  );
  if (tellers[0]) return { tellers, note: t("Places.taleHint", { tn: tellers[0].tn }) };
  const here = tales.find(({ uuid }) => world.atlas().scenes[world.surroundings(uuid).scene] === id);
  return { tellers, note: isRefusal(here?.tale) ? refusalText(here.tale) : t("Places.nobodyHere") };
};

const placeView = (id: string, place: Place, posse: Character[], world: World) => {
  const standing = standingOf(place);
  return {
    id,
    name: place.name,
    horror: place.horror,
    standing,
    standingLabel: t(`Places.standing.${standing}`),
    standingHint: t(`Places.standingHint.${standing}`),
    tale: taleView(id, posse, world),
  };
};

/** The screen's tab of places. It shows the `chosen` place, or else the scene's own. */
export const placesView = (
  scene: SceneInView | undefined,
  chosen: string | undefined,
  posse: Character[],
  world: World,
) => {
  const atlas = world.atlas();
  const home = placeOf(atlas, scene?.id ?? "");
  const id = chosen && atlas.places[chosen] ? chosen : (home?.id ?? "");
  const place = atlas.places[id];
  const level = scene?.level ?? 0;
  return {
    id,
    scene: scene && { id: scene.id, name: scene.name, placed: Boolean(home) },
    cursed: level > (home?.place.level ?? 0) && t("Places.cursed", { level }),
    place: place && placeView(id, place, posse, world),
    history: place?.history.toReversed().map(({ time, from, to, cause }) => ({
      change: t("Places.change", { from, to }),
      cause: t(`Places.cause.${cause}`),
      when: time < world.time ? t("Places.ago", { span: spanLabel(world.time - time) }) : t("Places.now"),
    })),
    levels: (place || scene) && levelViews(place?.level),
    places: Object.entries(atlas.places)
      .map(([key, listed]) => ({
        id: key,
        name: listed.name,
        level: listed.level,
        open: key === id,
        home: key === home?.id,
        standing: t(`Places.standing.${standingOf(listed)}`),
      }))
      .sort((a, b) => a.name.localeCompare(b.name)),
  };
};
