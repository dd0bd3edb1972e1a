import { type CardMessage, cardOf } from "../../../foundry/shared/cards.ts";
import { characterAt } from "../../../foundry/texarkana/actors.ts";
import { liveWorld, TEXARKANA_TABLE } from "../../../foundry/texarkana/world.ts";
import type { TestState } from "../../../rules/texarkana/cardplay/state.ts";
import type { DeedState } from "../../../rules/texarkana/deeds/deed.ts";
import type { EndingState } from "../../../rules/texarkana/ending.ts";
import type { WagerState } from "../../../rules/texarkana/wager.ts";
import { type Card, stateOf } from "../../../table/card.ts";
import { choicesFor } from "../../../table/play.ts";
import { controlsOn } from "../../chat/controls.ts";
import { type Frame, WHOLE_TABLE } from "../../chat/face.ts";
import { linesView, tx } from "../words.ts";
import type { CardBody } from "./body.ts";
import { testBody } from "./test.ts";

function wagerBody({ stake, lines }: WagerState, offered: readonly string[]): CardBody {
  return {
    template: "wager",
    title: tx("Title.wager"),
    body: { lines: linesView(lines), stake, open: offered.includes("win") },
    labels: { accept: tx("Wager.lost") },
  };
}

function endingBody({ choosing, lines }: EndingState, offered: readonly string[]): CardBody {
  const rows = offered.length > 0 ? choosing.map((pc) => ({ ...pc, own: characterAt(pc.id)?.isOwner })) : [];
  return {
    template: "ending",
    title: tx("Title.ending"),
    body: { lines: linesView(lines), rows },
    labels: { accept: tx("Ending.close") },
    live: rows.length > 0,
  };
}

function bodyOf(card: Card, offered: readonly string[]): CardBody {
  const state = stateOf(card);
  if (card.type === "texarkanaTest") return testBody(state as TestState, liveWorld(), card, offered);
  if (card.type === "texarkanaWager") return wagerBody(state as WagerState, offered);
  if (card.type === "texarkanaEnding") return endingBody(state as EndingState, offered);
  const { deed, lines } = state as DeedState;
  return { template: "deed", title: tx(`Title.${deed}`), body: { lines: linesView(lines) } };
}

/** Everything that a card shows to this user. */
export function frameOf(message: CardMessage): Frame {
  const card = cardOf(message);
  const { isGM, id } = game.user;
  const offered = choicesFor(TEXARKANA_TABLE, card, id).map(({ action }) => action);
  const { template, title, body, labels, primary, live } = bodyOf(card, offered);
  return {
    template: `texarkana/${template}`,
    body,
    context: {
      ...{ ...controlsOn(TEXARKANA_TABLE, card), title },
      pending: card.pending.length > 0 && { text: tx("pending"), release: isGM },
      buttons: offered.flatMap((action) =>
        labels?.[action] ? [{ action, label: labels[action], primary: action === primary }] : [],
      ),
    },
    watches: live ? [WHOLE_TABLE, ...liveWorld().posse()] : [],
  };
}
