import { type Input, isDone } from "../../rules/shared/procedure.ts";
import { type Refusal, refuse } from "../../rules/shared/refusal.ts";
import { readSecret, readStakes, type TestSpec } from "../../rules/texarkana/cardplay/state.ts";
import { fieldsOf } from "../../rules/texarkana/core/reading.ts";
import type { Deed } from "../../rules/texarkana/deeds/deed.ts";
import type { EndingSpec } from "../../rules/texarkana/ending.ts";
import type { WagerSpec } from "../../rules/texarkana/wager.ts";
import { choicesOn } from "../../table/play.ts";
import { settleStretch } from "../../table/sequences.ts";
import { type Address, type CardMessage, cardOf, isReadable, messageAt } from "../cards.ts";
import { postCard } from "../play/post.ts";
import { press } from "../play/press.ts";
import { orThrow } from "../refusals.ts";
import { keepSecret, secretOf } from "./secrets.ts";
import { TEXARKANA_TABLE } from "./store.ts";
import { liveWorld, testOn } from "./world.ts";

/** A card is its sender's. Players cannot edit the Dealer's, so all that a test or an ending does is vouched for. */
function about(actor = ""): Address {
  return { actor, author: game.user.id, whisper: [], blind: false };
}

export function doDeed(deed: Deed): Promise<CardMessage> {
  const whisper = deed.deed === "woe" ? game.users.filter(({ isGM }) => isGM).map(({ id }) => id) : [];
  return postCard("texarkanaDeed", deed, { ...about("actor" in deed ? deed.actor : ""), whisper });
}

export async function callTest(spec: TestSpec, hidden: { difficulty: unknown; woe?: unknown }): Promise<CardMessage> {
  const world = liveWorld();
  const stakes = orThrow(game.user.isGM ? readStakes(spec, world) : refuse("marshalOnly"));
  const id = foundry.utils.randomID();
  await keepSecret(id, orThrow(readSecret(hidden, stakes, world)));
  return postCard("texarkanaTest", spec, about(spec.actor), id);
}

export function placeWager(spec: WagerSpec): Promise<CardMessage> {
  return postCard("texarkanaWager", spec, about(spec.actor));
}

export async function endSession(spec: EndingSpec): Promise<CardMessage> {
  if (liveWorld().table.session.open) await settleStretch();
  return postCard("texarkanaEnding", spec, about());
}

/** The Dealer's flip and the scores reveal a test's secret, so those two presses carry it. */
export async function actOn(message: CardMessage, input: Input): Promise<Refusal | undefined> {
  if (!messageAt(message.id)) return refuse("cardGone");
  const reveals = testOn(message)?.stage === "scores" && ["accept", "dealerflip"].includes(input.action);
  const value = reveals ? { ...secretOf(message.id), ...fieldsOf(input.value) } : input.value;
  return press(message, { ...input, value, as: input.as ?? game.user.character?.uuid });
}

export function outcomeFor(message: CardMessage): {
  done: boolean;
  total?: number;
  success?: boolean;
  margin?: number;
} {
  if (!isReadable(message)) return { done: false };
  const test = testOn(message);
  const result = test?.result;
  return {
    done: isDone(choicesOn(TEXARKANA_TABLE, cardOf(message))),
    ...(result && { total: result.player, success: result.success, margin: result.margin }),
  };
}
