import { startFight } from "../../../foundry/deadlands/library/cues.ts";
import { inPlay } from "../../../foundry/deadlands/play/core.ts";
import { callOut, startDuel } from "../../../foundry/deadlands/play/duel.ts";
import {
  actorAt,
  type CharacterActor,
  everyCharacter,
  isCharacter,
  livingPosse,
  selectedActors,
  targetedActors,
} from "../../../foundry/deadlands/state/actors.ts";
import { guiseOf, wornBy } from "../../../foundry/shared/guise.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import { ENDS, MODES } from "../../../rules/deadlands/duel/state.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { ask } from "../../shared/form-window.ts";
import type { ActorActions } from "../../shared/sheet-actions.ts";
import { withTarget } from "../core/dialogs.ts";

function stillThere(uuid: string | undefined): CharacterActor {
  return orThrow(actorAt(uuid) ?? refuse("actorGone"));
}

/** The living whom the Marshal could mean, the likeliest first. */
function candidates(meant: readonly CharacterActor[]): CharacterActor[] {
  const onScene = canvas?.scene?.tokens.contents.map(({ actor }) => actor).filter(isCharacter) ?? [];
  const all = [...meant, ...livingPosse(), ...(onScene.length > 0 ? onScene : everyCharacter())];
  return [...new Set(all)].filter(({ system }) => !system.figures.dead);
}

/** It opens on those who are named, then the selected and the targeted, and else on a hero and one of the Marshal's. */
export function openDuelDialog(...named: CharacterActor[]): Promise<unknown> {
  const meant = [...new Set([...named, ...selectedActors(), ...targetedActors()])];
  const all = candidates(meant);
  const [first, ...rest] = all;
  const second =
    rest.find((each) => meant.includes(each)) ??
    rest.find((each) => each.hasPlayerOwner !== first?.hasPlayerOwner) ??
    rest[0];
  const chosen = orThrow(first && second ? { a: first, b: second } : refuse("noDuellists"));
  const ends = ENDS.map((name) => ({
    name,
    label: t(`Duel.Dialog.${name}`),
    choices: all.map((each) => ({ value: each.uuid, label: guiseOf(each).name, selected: each === chosen[name] })),
  }));
  const modes = MODES.map((value) => ({
    value,
    label: t(`Duel.Mode.${value}`),
    hint: t(`Duel.Dialog.${value}`),
    first: value === MODES[0],
  }));
  return ask({
    title: t("Duel.title"),
    icon: "fa-solid fa-gun",
    width: 400,
    classes: ["fg-duel-dialog"],
    templates: ["deadlands/duel/duel-dialog"],
    view: () => ({ submit: t("Duel.Dialog.begin"), ends, modes }),
    perform: (answer) =>
      startDuel(stillThere(answer("a")), stillThere(answer("b")), {
        mode: answer("mode"),
        distance: answer("distance"),
      }),
  });
}

export function beginDuel(a: string, b: string, mode: string): Promise<unknown> {
  return startDuel(stillThere(a), stillThere(b), { mode });
}

/** Starts an ordinary fight with the duellists, the posse and any other tokens that are selected. */
export function fightOn(duellists: readonly string[]): Promise<unknown> {
  const tokens = duellists
    .map(stillThere)
    .map((actor) => orThrow(wornBy(actor) ?? refuse("duellistHasNoToken", { name: actor.name })));
  const selected = canvas?.tokens?.controlled.map(({ document }) => document) ?? [];
  return startFight([...tokens, ...selected.filter(({ parent }) => parent === tokens[0]?.parent)]);
}

export const DUEL_ACTIONS: ActorActions = {
  callOut: (actor, { shift }) =>
    game.user.isGM
      ? openDuelDialog(inPlay(actor), ...targetedActors())
      : withTarget(shift, {
          title: t("Duel.CallOut.name"),
          hostile: true,
          rolled: true,
          actor,
          act: (target) => callOut(actor, target),
        }),
};
