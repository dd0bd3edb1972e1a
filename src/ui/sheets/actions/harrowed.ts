import { callContest, openGrave } from "../../../foundry/deadlands/play/harrowed.ts";
import type { Action } from "./action.ts";

export const HARROWED_ACTIONS: Record<string, Action<Actor.Implementation>> = {
  drawForGrave: (actor) => openGrave(actor, "draw"),
  rise: (actor) => openGrave(actor, "rise"),
  release: (actor) => openGrave(actor, "release"),
  contestDominion: (actor) => callContest(actor, "session"),
  takeOver: (actor, { data }) => callContest(actor, "takeover", data.color),
};
