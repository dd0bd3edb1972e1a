import { giveEffect } from "../../../foundry/deadlands/play/session.ts";
import { actorAt, livingPosse } from "../../../foundry/deadlands/state/actors.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { ask } from "../../shared/form-window.ts";
import type { ActorActions } from "../../shared/sheet-actions.ts";
import { type Candidate, effectDialogView, effectIn, tickedIn } from "./effect-view.ts";

/** The `meant` are ticked at first, and the rest of the living posse can be. */
export function openEffectDialog(meant: readonly Actor[]): Promise<unknown> {
  const listed = [...new Set([...meant, ...livingPosse()])];
  const candidates = (): Candidate[] =>
    listed.map((actor) => ({ character: actor.system.character, ticked: meant.includes(actor) }));
  return ask({
    title: t("GiveEffect.title"),
    icon: "fa-solid fa-stopwatch",
    width: 460,
    classes: ["fg-effect-dialog"],
    templates: ["deadlands/session/effect-dialog", "shared/field"],
    view: (answer) => effectDialogView(candidates(), answer),
    async perform(answer) {
      const actors = tickedIn(candidates(), answer).map(({ id }) => orThrow(actorAt(id) ?? refuse("actorGone")));
      await giveEffect(orThrow(actors.length > 0 ? actors : refuse("nobodyTicked")), effectIn(answer));
    },
  });
}

export const EFFECT_ACTIONS: ActorActions = { giveEffect: (actor) => openEffectDialog([actor]) };
