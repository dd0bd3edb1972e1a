import { type CardMessage, playedOn } from "../../foundry/shared/cards.ts";
import { afflictionView } from "./affliction.ts";
import { miracleView, protectionView, sinView } from "./arcane/blessed.ts";
import { hexView, manitouView } from "./arcane/huckster.ts";
import { blueprintView, constructionView, gizmoView } from "./arcane/scientist.ts";
import { favorView } from "./arcane/shaman.ts";
import { attackView, reloadView } from "./attack.ts";
import { careerView } from "./career.ts";
import { interruptView, willsView } from "./contest.ts";
import { dominionView, graveView } from "./harrowed.ts";
import { healingView } from "./healing.ts";
import { namesOn } from "./names.ts";
import { actionsOn } from "./party.ts";
import { roundView } from "./round.ts";
import { taleView } from "./tale.ts";
import type { CardView } from "./view.ts";

/** The cards that are not drawn until a fight, a power or a hero's career calls for them. */
export function laterView(message: CardMessage): CardView {
  const { type, state } = playedOn(message);
  const nameOf = namesOn(message);
  switch (type) {
    case "attack":
      return attackView(state, nameOf, actionsOn(message));
    case "reload":
      return reloadView(state);
    case "tale":
      return taleView(state);
    case "affliction":
      return afflictionView(state);
    case "career":
      return careerView(state);
    case "round":
      return roundView(message, state);
    case "interrupt":
      return interruptView(message, state);
    case "wills":
      return willsView(message, state);
    case "healing":
      return healingView(message, state);
    case "grave":
      return graveView(message, state);
    case "dominion":
      return dominionView(message, state);
    case "hex":
      return hexView(state, nameOf, actionsOn(message));
    case "manitou":
      return manitouView(state, nameOf);
    case "miracle":
      return miracleView(state, nameOf);
    case "protection":
      return protectionView(message, state);
    case "sin":
      return sinView(state, nameOf);
    case "favor":
      return favorView(state, nameOf, actionsOn(message));
    case "blueprint":
      return blueprintView(state, nameOf);
    case "construction":
      return constructionView(state, nameOf);
    case "gizmo":
      return gizmoView(state, nameOf);
    default:
      throw new Error(`A ${type} card has no view.`);
  }
}
