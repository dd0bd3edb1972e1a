import type { Input } from "../../rules/shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/shared/refusal.ts";
import { isRuling } from "../../table/command.ts";
import { playInput, playRolling } from "../../table/play.ts";
import { type CardMessage, cardOf } from "../cards.ts";
import { DiceCup } from "../dice.ts";
import { castOf } from "../guise.ts";
import { TABLE_IN_PLAY } from "../host.ts";
import { anyActorAt } from "../lookup.ts";
import { send } from "../relay/relay.ts";

/** The cards on which this browser has a press under way. A second would roll dice for nothing. */
const busy = new Set<string>();

/**
 * Presses one button of one card. The step is played here first, so that an illegal press rolls nothing and the
 * dice are rolled by the person who clicked; the writer then plays it again with those faces.
 */
export async function press(message: CardMessage, input: Input, unattended = false): Promise<Refusal | undefined> {
  if (busy.has(message.id)) return refuse("stale");
  busy.add(message.id);
  try {
    const card = cardOf(message);
    const id = foundry.utils.randomID();
    const cup = new DiceCup({ ...card, whisper: message.whisper });
    if (isRuling(input)) {
      if (!game.user.isGM) return refuse("marshalOnly");
    } else {
      const tried = await playRolling(playInput(TABLE_IN_PLAY, game.user.id, id, card, input), (request) =>
        cup.roll(request),
      );
      const { actor } = message.system;
      if (isRefusal(tried))
        return tried.refused === "notOffered" && actor && !anyActorAt(actor) ? refuse("actorGone") : tried;
    }
    const enclosure = { rolls: cup.rolls, cast: castOf(input) };
    const reply = await send({
      id,
      card: card.id,
      revision: card.revision,
      input,
      dice: cup.faces,
      enclosure,
      unattended,
    });
    return isRefusal(reply) ? reply : undefined;
  } finally {
    busy.delete(message.id);
  }
}
