import { refuse } from "../../rules/shared/refusal.ts";
import { stateOf } from "../../table/card.ts";
import { playOpening, playRolling } from "../../table/play.ts";
import { type Address, type CardMessage, createMessages, messageAt, messageData } from "../cards.ts";
import { DiceCup } from "../dice.ts";
import { castOf } from "../guise.ts";
import { TABLE_IN_PLAY } from "../host.ts";
import { orThrow, RefusedError } from "../refusals.ts";
import { send } from "../relay/relay.ts";

export function posted(id: string): CardMessage {
  const message = messageAt(id);
  if (!message) throw new RefusedError(refuse("cardGone"));
  return message;
}

/** Starts a procedure. One that changes nothing yet, such as a roll, is a single write and needs no writer. */
export async function postCard(
  type: string,
  spec: unknown,
  address: Address,
  id = foundry.utils.randomID(),
): Promise<CardMessage> {
  const cup = new DiceCup({ ...address, type });
  const play = playOpening(TABLE_IN_PLAY, game.user.id, id, type, spec);
  const progress = orThrow(await playRolling(play, (request) => cup.roll(request)));
  const enclosure = { rolls: cup.rolls, address, cast: castOf([address.actor, stateOf(progress)]) };
  if (progress.pending.length === 0) await createMessages([messageData(id, type, progress, enclosure)]);
  else orThrow(await send({ id, type, spec, dice: cup.faces, enclosure }));
  return posted(id);
}
