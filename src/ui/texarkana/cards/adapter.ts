import { type CardMessage, cardOf, playedOn, stateOn } from "../../../foundry/shared/cards.ts";
import { characterAt, itemsOf, seesHand } from "../../../foundry/texarkana/actors.ts";
import { secretOf } from "../../../foundry/texarkana/play.ts";
import { liveWorld, TEXARKANA_TABLE } from "../../../foundry/texarkana/world.ts";
import { PROCEDURES } from "../../../rules/texarkana/game.ts";
import { AMEND } from "../../../table/command.ts";
import type { CardFace } from "../../shared/cards/draw.ts";
import { answerClick, readCard } from "../../shared/cards/view.ts";
import { askScores } from "../dialogs.ts";
import { type Reading, type States, TEXARKANA_CARD_PARTIALS, TEXARKANA_CARDS, texarkanaFrame } from "./cards.ts";

function readingOf(message: CardMessage, reader?: User.Implementation): Reading {
  return {
    ...readCard(TEXARKANA_TABLE, cardOf(message), reader?.id ?? "", liveWorld()),
    secret: reader && secretOf(message.id),
    seesHand: (id) => reader !== undefined && seesHand(characterAt(id)),
    traitsOf: (id) => itemsOf(characterAt(id), "texarkanaTrait"),
  };
}

export const TEXARKANA_FACE: CardFace = {
  looks: TEXARKANA_CARDS,
  partials: TEXARKANA_CARD_PARTIALS,
  frameOf(message, reader) {
    const played = playedOn<States>(message, PROCEDURES);
    return played && texarkanaFrame(played, readingOf(message, reader));
  },
  clickOn(message, click) {
    const result = click.input.action === AMEND && stateOn(message, PROCEDURES.texarkanaTest)?.result;
    if (result) return askScores(result, (value) => click.press({ action: AMEND, value }));
    return answerClick(TEXARKANA_CARDS, playedOn<States>(message, PROCEDURES), click);
  },
};
