import type { CardMessage } from "../../foundry/shared/cards.ts";

/** A card that watches this is drawn again when a record of the whole table changes. */
export const WHOLE_TABLE = "table";

export interface Frame {
  /** The path of a template in `templates/chat`. */
  template: string;
  body: object;
  /** For `templates/chat/card.hbs`. */
  context: object;
  /** The ids and uuids of the documents whose changes call for drawing it again. */
  watches: string[];
}

/** What the named field of a card holds. */
export type Field = (name: string) => string | undefined;

/** How the game that the world plays draws its cards and answers their buttons. */
export interface CardFace {
  frameOf(message: CardMessage): Frame | Promise<Frame>;
  /** Rejects with a RefusedError if the rules refuse. */
  clickOn(message: CardMessage, action: string, field: Field): Promise<unknown>;
}

let show: (face: CardFace | Promise<CardFace>) => void;

/** A card that renders while its game's code is being fetched waits for this. */
export const cardFace = new Promise<CardFace>((resolve) => {
  show = resolve;
});

export function showCardsWith(face: CardFace | Promise<CardFace>): void {
  show(face);
}
