import {
  callAtStake,
  endangered,
  findHazard,
  knownHazards,
  setHazard,
} from "../../../foundry/deadlands/play/hazards.ts";
import { actorAt, livingPosse } from "../../../foundry/deadlands/state/actors.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import { takesYards } from "../../../rules/deadlands/hazards/hazards.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { ask } from "../../shared/form-window.ts";
import { aboutText, proseView } from "../../shared/prose.ts";
import { type Candidate, tickedIn } from "../session/effect-view.ts";
import type { Cue } from "./cue.ts";
import { callIn, chosenIn, hazardDialogView, particularsIn } from "./dialog-view.ts";

/** The `meant` are ticked at first, and the rest of the living posse can be. `first` is the uuid of a hazard. */
export async function openHazardDialog(meant: readonly Actor[], first = "", tn = ""): Promise<unknown> {
  const offer = { known: await knownHazards(first), first, tn, about: aboutText };
  const listed = [...new Set([...meant, ...livingPosse()])];
  const candidates = (): Candidate[] =>
    listed.map((actor) => ({ character: actor.system.character, ticked: meant.includes(actor) }));
  return ask({
    title: t("Hazard.title"),
    icon: "fa-solid fa-fire",
    width: 600,
    classes: ["fg-hazard-dialog"],
    templates: ["deadlands/hazards/dialog", "shared/field"],
    view: (answer) => hazardDialogView(offer, candidates(), answer),
    async perform(answer) {
      const ticked = tickedIn(candidates(), answer, "hazard").map(({ id }) =>
        orThrow(actorAt(id) ?? refuse("actorGone")),
      );
      const victims = orThrow(ticked.length > 0 ? ticked : refuse("nobodyTicked"));
      const hazard = chosenIn(offer, answer);
      await (hazard
        ? setHazard(victims, hazard, particularsIn(hazard, offer, answer))
        : callAtStake(victims, callIn(answer)));
    },
  });
}

/** Sets a hazard at once, unless the Marshal has yet to say which, or how far the fall is. */
export async function cueHazard(cue: Cue, victims: readonly Actor[] = endangered()): Promise<unknown> {
  if (!cue.hazard) return openHazardDialog(victims);
  const hazard = await findHazard(cue.hazard);
  const isFigureYards = takesYards(hazard) && cue.yards === undefined;
  const { yards, tn } = isFigureYards
    ? { yards: cue.figure, tn: cue.tn }
    : { yards: cue.yards, tn: cue.tn ?? cue.figure };
  if (takesYards(hazard) && yards === undefined) return openHazardDialog(victims, hazard.uuid, tn);
  return setHazard(victims, hazard, { yards, tn });
}

/** The button on a hazard's sheet. It is a journal's link, which works in a locked compendium too. */
export async function hazardCue(item: Item.Implementation): Promise<string> {
  if (item.type !== "hazard" || !game.user.isGM) return "";
  return (await proseView(item, "", `[[/hazard ${item.uuid}]]{${t("Hazard.cue")}}`)).enriched;
}
