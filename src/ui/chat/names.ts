import type { CardMessage } from "../../foundry/shared/cards.ts";
import { guiseOn, shownName } from "../../foundry/shared/guise.ts";
import { t } from "../../foundry/shared/text.ts";

/** The name by which this user may know a character on one card. */
export type NameOf = (actor: string) => string;

export function namesOn({ system, speaker }: CardMessage): NameOf {
  return (actor) => {
    const guise = guiseOn(system.cast, actor);
    if (guise) return shownName(guise);
    // Format 1 kept only the speaker's name.
    return (actor === system.actor && speaker.alias) || t("Card.someone");
  };
}

/** Whether the card is about a character who is hidden from this user. */
export function isAboutUnseen({ system }: CardMessage): boolean {
  return !game.user.isGM && guiseOn(system.cast, system.actor)?.hidden === true;
}

export function portraitOn(message: CardMessage): string | undefined {
  const { cast, actor } = message.system;
  return isAboutUnseen(message) ? undefined : guiseOn(cast, actor)?.img;
}
