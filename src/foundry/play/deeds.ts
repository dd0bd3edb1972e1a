import { freeName, placeOf } from "../../rules/deadlands/fear/places.ts";
import { excessOf } from "../../rules/deadlands/session/cash-out.ts";
import type { Deed } from "../../rules/deadlands/session/deed.ts";
import { refuse } from "../../rules/shared/refusal.ts";
import { reaches } from "../../rules/shared/stretches.ts";
import { settleStretch } from "../../table/sequences.ts";
import { actorAt, everyCharacter } from "../actors.ts";
import type { CardMessage } from "../cards.ts";
import { type Ending, endingByHand } from "../fight/roster.ts";
import { posse } from "../posse.ts";
import { RefusedError } from "../refusals.ts";
import { atlasLedger } from "../settings.ts";
import { toMarshals, toTable } from "./address.ts";
import { openCard, openGathering } from "./open.ts";

/** The Marshal's own bookkeeping, which the posse does not see. */
const BACKSTAGE: readonly Deed["deed"][] = [
  "supply",
  "returnChip",
  "endSession",
  "editPlace",
  "assignScene",
  "removePlace",
  "drift",
];

export function doDeed(deed: Deed): Promise<CardMessage> {
  const about =
    deed.deed === "expire"
      ? deed.actors
      : deed.deed === "markDead" || deed.deed === "revive"
        ? [deed.actor]
        : undefined;
  const unseen =
    about !== undefined && !posse().some(({ uuid }) => about.some((actor) => actorAt(actor)?.system.purse === uuid));
  const address = unseen || BACKSTAGE.includes(deed.deed) ? toMarshals() : toTable();
  return openCard("deed", deed, { ...address, actor: ("actor" in deed && actorAt(deed.actor)?.uuid) || "" });
}

export async function startSession(): Promise<CardMessage> {
  await settleStretch();
  return doDeed({ deed: "startSession", actors: posse().map(({ uuid }) => uuid) });
}

/** Closes the game session's cards, and posts the one on which heroes cash their chips and the Marshal makes awards. */
export async function endSession(): Promise<CardMessage> {
  await settleStretch();
  await doDeed({ deed: "endSession" });

  const overLimit = posse().filter((hero) => excessOf(hero.system.chips, hero.system.luckyChips).length > 0);
  const members = overLimit.map((actor) => ({ actor, spec: { actor: actor.uuid } }));
  return openGathering({ id: foundry.utils.randomID(), type: "session" }, "cashOut", members);
}

export async function endEncounter({ lifts, closes }: Ending = endingByHand()): Promise<CardMessage> {
  await settleStretch(closes);
  const touched = everyCharacter().filter(({ system }) => system.conditions.length + system.faced.length > 0);
  const actors = touched.map(({ uuid }) => uuid).filter((actor) => reaches(lifts, actor));
  return doDeed({ deed: "endEncounter", actors, reach: closes });
}

/** Sets the level of the active scene's place. A scene that has none gets one, named after it. */
export async function setFearLevel(level: number | string): Promise<CardMessage> {
  const scene = game.scenes.active;
  if (!scene?.id) throw new RefusedError(refuse("noScene"));
  if (level === undefined) throw new RefusedError(refuse("blank", { field: "fearLevel" }));
  const atlas = atlasLedger().record;
  const found = placeOf(atlas, scene.id);
  const place = found
    ? { id: found.id }
    : { id: foundry.utils.randomID(), name: freeName(atlas, scene.name), scene: scene.id };
  return doDeed({ deed: "editPlace", ...place, level });
}
