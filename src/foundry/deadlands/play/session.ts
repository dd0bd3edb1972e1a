import { freeName, placeOf } from "../../../rules/deadlands/fear/places.ts";
import { excessOf } from "../../../rules/deadlands/session/cash-out.ts";
import { type Deed, isBackstage } from "../../../rules/deadlands/session/deed.ts";
import type { GivenEffect } from "../../../rules/deadlands/session/giving.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { reaches } from "../../../rules/shared/stretches.ts";
import { settleStretch } from "../../../table/sequences.ts";
import type { CardMessage } from "../../shared/cards.ts";
import { SENDER } from "../../shared/sender.ts";
import { orThrow, RefusedError, t } from "../../shared/text.ts";
import { actorAt, everyCharacter, posse } from "../state/actors.ts";
import { type Ending, endingByHand } from "../state/roster.ts";
import { atlasLedger, bankLedger, tableNumbers } from "../state/settings.ts";
import { liveWorld } from "../state/world.ts";
import { allInPlay, openCard, openGathering, toMarshals, toTable } from "./core.ts";

export function doDeed(deed: Deed): Promise<CardMessage> {
  const address = isBackstage(deed, liveWorld()) ? toMarshals() : toTable();
  return openCard("deed", deed, { ...address, actor: ("actor" in deed && actorAt(deed.actor)?.uuid) || "" });
}

export async function giveEffect(who: unknown, effect: GivenEffect): Promise<CardMessage> {
  const actors = allInPlay(who).map(({ uuid }) => uuid);
  return doDeed({ deed: "giveEffect", actors, id: foundry.utils.randomID(), effect });
}

export async function startSession(): Promise<CardMessage> {
  orThrow(await settleStretch(SENDER));
  return doDeed({ deed: "startSession", actors: posse().map(({ uuid }) => uuid) });
}

/** Closes the game session's cards, and posts the one on which heroes cash their chips and the Marshal makes awards. */
export async function endSession(): Promise<CardMessage> {
  orThrow(await settleStretch(SENDER));
  await doDeed({ deed: "endSession" });

  const overLimit = posse().filter(
    ({ system }) => excessOf(system.chips, tableNumbers(), system.luckyChips).length > 0,
  );
  const members = overLimit.map((actor) => ({ actor, spec: { actor: actor.uuid } }));
  return openGathering({ id: foundry.utils.randomID(), type: "session" }, "cashOut", members, toTable);
}

export async function endEncounter({ lifts, closes }: Ending = endingByHand()): Promise<CardMessage> {
  orThrow(await settleStretch(SENDER, closes));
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

/** These name a black chip on their own card. */
const TOLD = ["supply", "startSession"];

/** Tells each Marshal of a black chip drawn in mid-play, such as for a red chip or a joker. */
export function announceBlackChips(): void {
  let seen = bankLedger().receipts.at(-1)?.id;
  Hooks.on("fear-and-grit.tableChanged", () => {
    const receipt = bankLedger().receipts.at(-1);
    if (!receipt || receipt.id === seen || !game.user.isGM || TOLD.includes(receipt.cause)) return;
    seen = receipt.id;
    const drawn = receipt.edits.some(({ path }) => path[1] === "black");
    if (drawn) ui.notifications.warn(t("Deed.blackDrawn"), { permanent: true });
  });
}
