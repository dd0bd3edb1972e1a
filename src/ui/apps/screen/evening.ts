import { doDeed, endEncounter } from "../../../foundry/deadlands/play/session.ts";
import { currentScene, sceneFear } from "../../../foundry/deadlands/state/fear.ts";
import { resolveWaiting } from "../../../foundry/shared/sender.ts";
import { t } from "../../../foundry/shared/text.ts";
import { waitingCards } from "../../../table/unfinished.ts";
import { defaultOn } from "../../chat/frame.ts";
import { endSessionOnce, startSessionOnce } from "../../repeats.ts";
import { driftOffers } from "../drift.ts";
import type { Panel } from "./panel.ts";

/** What stays in view on every tab: the Fear Level, the turns of the evening and the drift on offer. */
export const evening: Panel = {
  id: "evening",

  async view() {
    const scene = currentScene();
    const { level, place } = sceneFear(scene);
    return {
      level,
      where: place?.name ?? scene?.name ?? t("Places.noScene"),
      waiting: await Promise.all(waitingCards().map(defaultOn)),
      offers: driftOffers(),
    };
  },

  actions: {
    startSession: startSessionOnce,
    endSession: endSessionOnce,
    endEncounter: () => endEncounter(),
    resolveWaiting: () => resolveWaiting(),
    takeDrift: ({ data }) => doDeed({ deed: "drift", id: data.place ?? "", accept: true }),
    declineDrift: ({ data }) => doDeed({ deed: "drift", id: data.place ?? "", accept: false }),
  },
};
