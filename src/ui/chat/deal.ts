import { chosenTargets, isWaiving } from "../../foundry/deadlands/play/attack.ts";
import { type CardMessage, followOnsOf, messageAt, playedOn } from "../../foundry/shared/cards.ts";
import { actOn } from "../../foundry/shared/sender.ts";
import { orThrow } from "../../foundry/shared/text.ts";
import { resolveCards } from "../../table/sequences.ts";

function isBrisk(message: CardMessage): boolean {
  const { type, state } = playedOn(message);
  return type === "wound" && state.brisk;
}

/**
 * Presses "accept". One click of the Marshal's lands all that an attack does to the Marshal's characters, however
 * many bullets hit, and even if the attack was waiting on a Legend chip.
 */
export async function acceptWithHits(message: CardMessage): Promise<void> {
  const { type, state } = playedOn(message);
  const waitsOnLegend = type === "attack" && state.phase === "damage";
  const source = waitsOnLegend ? message : isBrisk(message) && messageAt(message.system.follows);
  orThrow(await actOn(message, { action: "accept" }));
  if (source && game.user.isGM && !isWaiving()) orThrow(await resolveCards(followOnsOf(source).filter(isBrisk)));
}

/** Gives the blows of an attack that found no victim to the Marshal's targets, or else to the selected tokens. */
export async function dealToTokens(message: CardMessage): Promise<void> {
  const targeted = chosenTargets();
  const tokens = targeted.length > 0 ? targeted : (canvas?.tokens?.controlled ?? []);
  const earlier = followOnsOf(message);
  orThrow(await actOn(message, { action: "deal", value: tokens.flatMap(({ actor }) => actor?.uuid ?? []) }));
  const hits = followOnsOf(message).filter((card) => !earlier.includes(card) && isBrisk(card));
  if (!isWaiving()) orThrow(await resolveCards(hits));
}
