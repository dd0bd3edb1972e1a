import { rollFor } from "../../../foundry/deadlands/play/core.ts";
import {
  actorAt,
  type CharacterActor,
  isCharacter,
  posse,
  targetedActors,
} from "../../../foundry/deadlands/state/actors.ts";
import { guiseOf, shownName } from "../../../foundry/shared/guise.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import { traitOf } from "../../../rules/deadlands/core/aptitudes.ts";
import { worstWound } from "../../../rules/deadlands/core/body.ts";
import { readTn } from "../../../rules/deadlands/core/target-numbers.ts";
import { isTrait, TRAITS } from "../../../rules/deadlands/core/traits.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { ask, type Question } from "../../shared/form-window.ts";
import { subjectOf } from "./documents.ts";
import { requestIn, rollDialogView } from "./roll-views.ts";

/** Opens a dialog for a roll, whose item modifiers can be ticked. A tick is kept on its item, for later rolls too. */
export function askWithTicks(actor: Actor, question: Question): Promise<unknown> {
  let ticking: Promise<unknown> = Promise.resolve();
  const tick = (_event: PointerEvent, target: HTMLElement): void => {
    const { item = "", key = "" } = target.dataset;
    const modifiers = { [key]: { ticked: target.matches(":checked") } };
    ticking = Promise.allSettled([ticking, actor.items.get(item)?.update({ system: { modifiers } })]);
  };
  return ask({ ...question, actions: { tick }, perform: (...given) => ticking.then(() => question.perform(...given)) });
}

/** With `against`, the id of the card to oppose, `what` is only a suggestion and the user may roll something else. */
export function openRollDialog(actor: Actor, what: string, against?: string): Promise<unknown> {
  // The other side of an opposed roll may have used an Aptitude of their own making.
  const suggested = !against || isTrait(what) || traitOf(what, actor.system.character.aptitudes) ? what : TRAITS[0];
  return askWithTicks(actor, {
    title: t("RollDialog.title"),
    icon: "fa-solid fa-dice",
    width: 460,
    classes: ["fg-roll-dialog"],
    templates: ["deadlands/core/roll-dialog", "deadlands/core/forecast"],
    view: (answer) => rollDialogView(subjectOf(actor), suggested, Boolean(against), answer),
    async perform(answer) {
      const request = requestIn(answer, suggested, actor.system.character);
      await rollFor(actor, request, { tn: orThrow(readTn(answer("tn"))), ...(against && { against }) });
    },
  });
}

interface TargetQuestion {
  title: string;
  actor: Actor.Implementation;
  /** A hostile act is for someone else, and can take a modifier. */
  hostile: boolean;
  /** For an act whose dice are already rolled, which asks only for its target. */
  rolled?: true;
  act(target: CharacterActor, modifier: string): Promise<unknown>;
}

/** Those whom this user could mean: targets, tokens in sight, the posse, and with no tokens the Actors tab. */
function candidates({ actor, hostile }: TargetQuestion): CharacterActor[] {
  const tokens = canvas?.ready ? (canvas.tokens?.placeables ?? []).filter((token) => token.isVisible) : [];
  const listed = tokens.length > 0 ? [] : game.actors.filter(({ visible }) => visible);
  const known = [...tokens.map((token) => token.actor), ...posse(), ...listed, actor].filter(isCharacter);
  const likely = (each: CharacterActor): number =>
    hostile ? Number(each.hasPlayerOwner !== actor.hasPlayerOwner) : worstWound(each.system.character.wounds);
  const all = new Set([...targetedActors(), ...known.sort((a, b) => likely(b) - likely(a))]);
  return [...all].filter((each) => !each.system.figures.dead && !(hostile && each.uuid === actor.uuid));
}

export function askTarget(question: TargetQuestion): Promise<unknown> {
  const { title, hostile, rolled } = question;
  const choices = candidates(question).map((each) => ({ value: each.uuid, label: shownName(guiseOf(each)) }));
  return ask({
    title,
    icon: "fa-solid fa-bullseye",
    width: 340,
    classes: ["fg-target-dialog"],
    templates: ["deadlands/core/target-dialog"],
    view: () => ({ submit: title, choices, hostile, rolled }),
    async perform(answer) {
      const uuid = orThrow(answer("target") ?? refuse("nobodyInSight"));
      await question.act(orThrow(actorAt(uuid) ?? refuse("actorGone")), answer("modifier") ?? "");
    },
  });
}

/** Acts on the user's one target. With none, several, or the Shift key, it asks who is meant. */
export async function withTarget(shift: boolean, question: TargetQuestion): Promise<unknown> {
  const [target, ...others] = targetedActors();
  return target && others.length === 0 && !shift ? question.act(target, "") : askTarget(question);
}
