import { dealDamage, recoverFromStun } from "../../../foundry/deadlands/play/attack.ts";
import { ruleset } from "../../../foundry/deadlands/state/settings.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import { LOCATIONS, TRACK_OF } from "../../../rules/deadlands/core/body.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { ask } from "../../shared/form-window.ts";
import type { ActorActions } from "../../shared/sheet-actions.ts";
import { storeActorField, subjectOf } from "../core/documents.ts";
import type { Subject } from "../core/subject.ts";
import { amountIn, damageDialogView, diceIn, tagsTicked } from "./views.ts";

/** `aimedAt` is a hit location or a wound track. */
export function openDamageDialog(actors: readonly Actor[], aimedAt = "guts"): Promise<unknown> {
  // Two linked tokens share one actor.
  const victims = new Map(actors.map((actor) => [actor.uuid, actor]));
  const first = LOCATIONS.find((id) => id === aimedAt || TRACK_OF[id] === aimedAt) ?? "upperGuts";
  const subjects = (): Subject[] => [...victims.values()].map((actor) => subjectOf(actor));
  return ask({
    title: t("Damage.title"),
    icon: "fa-solid fa-burst",
    width: 420,
    classes: ["fg-damage-dialog"],
    templates: ["deadlands/wounds/damage-dialog"],
    view: (answer) => damageDialogView(subjects(), first, ruleset(), answer),
    async perform(answer) {
      if (victims.size === 0) orThrow(refuse("noVictim"));
      const dice = diceIn(answer);
      const harm = dice ? { dice, armored: answer("armored") !== undefined } : { amount: orThrow(amountIn(answer)) };
      const [location, tags] = [answer("location") ?? first, tagsTicked(subjects(), answer)];
      const routine = victims.size > 1;
      for (const [uuid, actor] of victims) {
        await dealDamage(actor, { ...harm, location, routine, tags });
        // If a later victim is refused, a second try must not hit this one again.
        victims.delete(uuid);
      }
    },
  });
}

export const WOUND_ACTIONS: ActorActions = {
  damage: (actor, { data }) => openDamageDialog([actor], data.location),
  setWound: (actor, { data: { path = "", level = "" } }) => storeActorField(actor, path, level),
  recoverFromStun,
};
