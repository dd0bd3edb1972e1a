import { posse, speakingActor } from "../../foundry/deadlands/state/actors.ts";
import { type CardMessage, playedOn } from "../../foundry/shared/cards.ts";
import { actOn } from "../../foundry/shared/sender.ts";
import { orThrow } from "../../foundry/shared/text.ts";
import { secretOf } from "../../foundry/texarkana/play.ts";
import { readHorror } from "../../rules/deadlands/fear/terror.ts";
import { refuse } from "../../rules/shared/refusal.ts";
import { reveal } from "../../table/calls.ts";
import { openRollDialog } from "../apps/roll-dialog.ts";
import { awardTo } from "../repeats.ts";
import { endAction } from "./action.ts";
import { acceptWithHits, dealToTokens } from "./deal.ts";
import type { Field } from "./face.ts";
import { AS } from "./party.ts";

type Handler = (message: CardMessage, field: Field) => Promise<unknown>;

/** The buttons that need more than their own name. Every other one is pressed as it is. */
const HANDLERS: Record<string, Handler> = {
  async medicine(message) {
    const medic = orThrow(speakingActor() ?? refuse("noSpeaker"));
    orThrow(await actOn(message, { action: "medicine", as: medic.uuid }));
  },
  async oppose(message) {
    const { type, state } = playedOn(message);
    const actor = orThrow(speakingActor() ?? refuse("noSpeaker"));
    if (type !== "roll") return;
    if (actor.uuid === state.actor) orThrow(refuse("opposesSelf", { name: actor.name }));
    await openRollDialog(actor, state.request.what, { against: message.id });
  },
  async reveal(message, field) {
    const horror = secretOf(message.id) ?? orThrow(readHorror({ tn: field("tn"), sight: field("sight") }));
    orThrow(await reveal(message, horror));
  },
  accept: acceptWithHits,
  deal: dealToTokens,
  endAction,
  aim: async (message) => (await import("./arcane/aim.ts")).aimPower(message),
  take: async (message, field) => orThrow(await actOn(message, { action: "take", value: field("lost") })),
  awardGrit: () => awardTo(posse(), { grit: 1 }),
  awardBounty: (_, field) => awardTo(posse(), { bounty: field("bounty") ?? "" }),
};

export async function clickOn(message: CardMessage, action: string, field: Field): Promise<unknown> {
  const handler = HANDLERS[action];
  const [pressed = "", as] = action.split(AS);
  // A button may carry its value, as in "move=noggin".
  const [name = "", value] = pressed.split("=");
  return handler ? handler(message, field) : orThrow(await actOn(message, { action: name, as, value }));
}
