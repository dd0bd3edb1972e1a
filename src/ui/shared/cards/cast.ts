import type { CardMessage } from "../../../foundry/shared/cards.ts";
import { guiseOn, publicName } from "../../../foundry/shared/guise.ts";
import { t } from "../../../foundry/shared/text.ts";

/** Gives the name by which a reader may know each character on a card. */
export function namesOn({ system, speaker }: CardMessage, reader?: User.Implementation): (actor: string) => string {
  return (actor) => {
    const guise = guiseOn(system.cast, actor);
    if (guise) return reader?.isGM ? guise.name : publicName(guise);
    // Format 1 kept only the speaker's name.
    return (actor === system.actor && speaker.alias) || t("Card.someone");
  };
}

/** Gives the picture of each character on a card, unless they are hidden from the reader. */
export function portraitsOn(
  { system }: CardMessage,
  reader?: User.Implementation,
): (actor: string) => string | undefined {
  return (actor) => {
    const guise = guiseOn(system.cast, actor);
    return guise?.hidden && !reader?.isGM ? undefined : guise?.img;
  };
}
