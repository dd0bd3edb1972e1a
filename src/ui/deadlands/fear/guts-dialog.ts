import { callGuts, horrorOf, tellTale } from "../../../foundry/deadlands/play/fear.ts";
import { calledActors, livingPosse } from "../../../foundry/deadlands/state/actors.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import { type Horror, readHorror } from "../../../rules/deadlands/fear/terror.ts";
import { keyed } from "../../../rules/shared/basics.ts";
import { ask } from "../../shared/form-window.ts";
import type { ActorActions } from "../../shared/sheet-actions.ts";
import { gutsDialogView } from "./views.ts";

/** Those who are `called` are ticked at first. Left out, they are the selected heroes or else the living posse. */
export function openGutsDialog(first: Partial<Horror> = {}, called: Actor[] = calledActors()): Promise<unknown> {
  const heroes = (): Actor[] => [...new Set([...livingPosse(), ...called])];
  const rowOf = (actor: Actor) => ({
    uuid: actor.uuid,
    name: actor.system.character.name,
    checked: called.includes(actor),
  });
  return ask({
    title: t("GutsCall.title"),
    icon: "fa-solid fa-skull",
    width: 540,
    classes: ["fg-guts-dialog"],
    templates: ["deadlands/fear/guts-dialog"],
    view: (answer) => gutsDialogView(first, heroes().map(rowOf), answer),
    async perform(answer, answers) {
      const horror = orThrow(readHorror(keyed(["tn", "sight", "event", "creature"], answer)));
      const ticked = heroes().filter(({ uuid }) => answers("hero").includes(uuid));
      await callGuts(ticked, horror);
    },
  });
}

export const FEAR_ACTIONS: ActorActions = {
  tellTale: (actor) => tellTale(actor, {}),
  callGuts: (actor, { shift }) => (shift ? openGutsDialog(horrorOf(actor)) : callGuts(calledActors(), horrorOf(actor))),
};
