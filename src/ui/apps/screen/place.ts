import { spanLabel } from "../../../foundry/deadlands/labels.ts";
import { posse } from "../../../foundry/deadlands/state/actors.ts";
import { refusalText, t } from "../../../foundry/shared/text.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import { MAX_FEAR, type Place } from "../../../rules/deadlands/fear/places.ts";
import { taleAt } from "../../../rules/deadlands/fear/tale.ts";
import { isRefusal } from "../../../rules/shared/refusal.ts";

export function standingOf({ atLarge, told }: Place): "atLarge" | "beaten" | "told" {
  if (atLarge) return "atLarge";
  return told ? "told" : "beaten";
}

export function levelViews(chosen: number | undefined): object[] {
  return Array.from({ length: MAX_FEAR + 1 }, (_, level) => ({
    level,
    name: t(`FearLevel.${level}.name`),
    hint: t(`FearLevel.${level}.hint`),
    chosen: level === chosen,
  }));
}

/** A tale is told where its teller stands, so only the heroes at this place are offered. */
function taleView(id: string, world: World): object {
  const tales = posse()
    .map(({ system }) => system.character)
    .filter(({ dead }) => !dead)
    .map((hero) => ({ uuid: hero.id, name: hero.name, tale: taleAt(hero.id, world) }));
  const tellers = tales.flatMap(({ tale, ...hero }) =>
    !isRefusal(tale) && tale.id === id ? { ...hero, tn: tale.tn } : [],
  );
  if (tellers[0]) return { tellers, note: t("Places.taleHint", { tn: tellers[0].tn }) };
  const here = tales.find(({ uuid }) => world.atlas().scenes[world.surroundings(uuid).scene] === id);
  return { tellers, note: isRefusal(here?.tale) ? refusalText(here.tale) : t("Places.nobodyHere") };
}

export function placeView(id: string, place: Place, world: World): object {
  const standing = standingOf(place);
  return {
    ...{ id, name: place.name, horror: place.horror, standing },
    standingLabel: t(`Places.standing.${standing}`),
    standingHint: t(`Places.standingHint.${standing}`),
    tale: taleView(id, world),
    history: place.history.toReversed().map(({ time, from, to, cause }) => ({
      change: t("Places.change", { from, to }),
      cause: t(`Places.cause.${cause}`),
      when: time < world.time ? t("Places.ago", { span: spanLabel(world.time - time) }) : t("Places.now"),
    })),
  };
}
