import { type CardMessage, cardOf, playedOn } from "../../../foundry/shared/cards.ts";
import { characterAt, itemsOf, seesHand } from "../../../foundry/texarkana/actors.ts";
import { secretOf } from "../../../foundry/texarkana/play.ts";
import { liveWorld, TEXARKANA_TABLE } from "../../../foundry/texarkana/world.ts";
import { PROCEDURES } from "../../../rules/texarkana/game.ts";
import type { CardFace } from "../../shared/cards/draw.ts";
import { answerClick, readCard } from "../../shared/cards/view.ts";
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
  clickOn: (message, click) => answerClick(TEXARKANA_CARDS, playedOn<States>(message, PROCEDURES), click),
};
