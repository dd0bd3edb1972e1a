import { fearLevel, type Place, placeOf } from "../../../rules/deadlands/fear/places.ts";
import { tokenOf } from "../../shared/lookup.ts";
import { FearRegionModel } from "../models/fear-region.ts";
import { isCharacter } from "./actors.ts";
import { atlasLedger } from "./settings.ts";

type MaybeScene = Scene.Implementation | null | undefined;

/** The scene that this user is looking at, or the active one. */
export function currentScene(): Scene.Implementation | undefined {
  return canvas?.scene ?? game.scenes.active ?? undefined;
}

export function curseOf(actor: unknown): number {
  if (!isCharacter(actor)) return 0;
  const carried = actor.items.contents.map(({ system }) =>
    "curse" in system && Number(system.quantity) > 0 ? Number(system.curse) : 0,
  );
  return Math.max(actor.system.curse, ...carried);
}

/** A curse darkens the whole scene that its bearer's token is on. */
function curseOn(scene: MaybeScene): number {
  return Math.max(0, ...(scene?.tokens.contents.map(({ actor }) => curseOf(actor)) ?? []));
}

function regionLevels(token: TokenDocument.Implementation | undefined): number[] {
  return [...(token?.regions ?? [])].flatMap((region) =>
    region.behaviors.contents.flatMap(({ disabled, system }) =>
      !disabled && system instanceof FearRegionModel ? [system.level] : [],
    ),
  );
}

/** A scene's Fear Level outside any Region. `cursed` is the level of the worst curse on it, or 0. */
export function sceneFear(scene: MaybeScene): { level: number; place?: Place & { id: string }; cursed: number } {
  const atlas = atlasLedger().record;
  const found = placeOf(atlas, scene?.id ?? "");
  const cursed = curseOn(scene);
  return {
    level: fearLevel(atlas, scene?.id ?? "", [cursed]),
    place: found && { ...found.place, id: found.id },
    cursed,
  };
}

export function surroundingsOf(actor: Actor.Implementation | undefined): { scene: string; fear: number } {
  const token = actor && tokenOf(actor);
  const scene = token?.parent ?? game.scenes.active;
  const id = scene?.id ?? "";
  return {
    scene: id,
    fear: fearLevel(atlasLedger().record, id, [curseOn(scene), curseOf(actor), ...regionLevels(token)]),
  };
}
