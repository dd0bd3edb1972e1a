import { callRoll } from "../../../foundry/deadlands/play/core.ts";
import { callGuts } from "../../../foundry/deadlands/play/fear.ts";
import { doDeed } from "../../../foundry/deadlands/play/session.ts";
import { bodyOf, posse } from "../../../foundry/deadlands/state/actors.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import { DAY, HOUR } from "../../../rules/deadlands/core/clock.ts";
import { NAMED_TNS, readTn } from "../../../rules/deadlands/core/target-numbers.ts";
import { type Horror, readHorror } from "../../../rules/deadlands/fear/terror.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { awardTo } from "../../repeats.ts";
import { openGutsDialog } from "../guts-dialog.ts";
import { rollChoices } from "../roll-choices.ts";
import { sightChoices, terrorRows } from "../terror-rows.ts";
import type { Gesture, Panel } from "./panel.ts";

const COMMONEST_CALL = "cognition";

/** Foundry has no control for its clock, which healing runs on. */
const SPANS = [300, HOUR, DAY, 5 * DAY];

function ticked({ selection }: Gesture): Actor[] {
  return posse().filter((actor) => selection.isCalled(actor));
}

function called(gesture: Gesture): Actor[] {
  const actors = ticked(gesture);
  return orThrow(actors.length > 0 ? actors : refuse("noneTicked"));
}

function horrorFrom({ data, field }: Gesture): Horror {
  return orThrow(readHorror({ tn: data.tn ?? NAMED_TNS.onerous, sight: field("sight"), event: field("event") }));
}

/** What the Marshal asks of the ticked heroes, and awards them. It is drawn under the posse, in that template. */
export const calls: Panel = {
  id: "calls",

  view() {
    const known = Object.assign({}, ...posse().map(({ system }) => system.character.aptitudes));
    return {
      rows: terrorRows(),
      sights: sightChoices(),
      groups: rollChoices(known, COMMONEST_CALL),
      spans: SPANS.map((seconds) => ({ seconds, label: t(`Calls.Span.${seconds}`) })),
      suggested: COMMONEST_CALL,
      tns: Object.entries(NAMED_TNS).map(([id, tn]) => ({ tn, label: t("Calls.at", { name: t(`Tn.${id}`), tn }) })),
    };
  },

  actions: {
    async callGuts(gesture) {
      await callGuts(called(gesture).map(bodyOf), horrorFrom(gesture));
      // The next fright is another event, and must not name a phobia after this one.
      gesture.clear("event");
    },
    async otherGuts(gesture) {
      await openGutsDialog(horrorFrom(gesture), ticked(gesture).map(bodyOf));
      gesture.clear("event");
    },
    callRoll(gesture) {
      const tn = orThrow(readTn(gesture.data.tn ?? gesture.field("tn")));
      return callRoll(called(gesture).map(bodyOf), { what: gesture.field("what") }, tn);
    },
    passTime: ({ data }) => doDeed({ deed: "passTime", seconds: Number(data.seconds) }),
    awardGrit: (gesture) => awardTo(called(gesture), { grit: 1 }),
    awardBounty: (gesture) => awardTo(called(gesture), { bounty: gesture.field("bounty") }),
  },
};
