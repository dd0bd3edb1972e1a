import { callContest, openGrave } from "../../../foundry/deadlands/play/harrowed.ts";
import { type CharacterActor, isCharacter } from "../../../foundry/deadlands/state/actors.ts";
import { menuEntry } from "../../../foundry/shared/generation.ts";
import { attempt } from "../../shared/notices.ts";
import type { ActorActions } from "../../shared/sheet-actions.ts";

export const HARROWED_ACTIONS: ActorActions = {
  drawForGrave: (actor) => openGrave(actor, "draw"),
  rise: (actor) => openGrave(actor, "rise"),
  release: (actor) => openGrave(actor, "release"),
  contestDominion: (actor) => callContest(actor, "session"),
  takeOver: (actor, { data }) => callContest(actor, "takeover", data.color),
};

function actorOn(row: HTMLElement): CharacterActor | undefined {
  const actor = game.actors.get(row.dataset.entryId ?? "");
  return isCharacter(actor) ? actor : undefined;
}

/** A living character's sheet shows nothing of the Harrowed, so this is in the Actors list. */
export function registerHarrowedMenu(): void {
  Hooks.on("getActorContextOptions", (list, entries) => {
    // A compendium's rows call the same hook, and may share their ids with the world's actors.
    if (!game.user.isGM || list.collection !== game.actors) return;
    const entry = menuEntry({
      label: "FG.Harrowed.rise",
      icon: "fa-solid fa-skull",
      visible: (row) => actorOn(row)?.system.profile.harrowed.risen === false,
      choose: (row) => void attempt(() => openGrave(actorOn(row), "rise")),
    });
    entries.push(entry);
  });
}
