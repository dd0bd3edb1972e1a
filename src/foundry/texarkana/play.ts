import * as v from "valibot";
import { refuse } from "../../rules/shared/refusal.ts";
import {
  readSecret,
  readStakes,
  type Secret,
  SecretSchema,
  type TestSpec,
} from "../../rules/texarkana/cardplay/state.ts";
import { isDead } from "../../rules/texarkana/core/harm.ts";
import type { BodyRecord } from "../../rules/texarkana/core/records.ts";
import type { Deed } from "../../rules/texarkana/deeds/deed.ts";
import type { EndingSpec } from "../../rules/texarkana/ending.ts";
import type { WagerSpec } from "../../rules/texarkana/wager.ts";
import { settleStretch } from "../../table/sequences.ts";
import { type Address, type CardMessage, marshalIds } from "../shared/cards.ts";
import type { HostedGame } from "../shared/host.ts";
import { inTurn, writesFor } from "../shared/relay/relay.ts";
import { postCard, SENDER } from "../shared/sender.ts";
import { SYSTEM_ID } from "../shared/system.ts";
import { orThrow } from "../shared/text.ts";
import { characterAt, dataOf, inPlay } from "./actors.ts";
import { liveWorld, TEXARKANA_TABLE } from "./world.ts";

// Every document reaches every browser, so a test's Difficulty and Woe stay in the Dealer's until they are revealed.

export function secretOf(card: string): Secret | undefined {
  return game.user.isGM ? game.settings.get(SYSTEM_ID, "texarkanaSecrets")[card]?.secret : undefined;
}

async function keepSecret(card: string, secret: Secret): Promise<void> {
  const kept = game.settings.get(SYSTEM_ID, "texarkanaSecrets");
  await game.settings.set(SYSTEM_ID, "texarkanaSecrets", { ...kept, [card]: { world: game.world.id, secret } });
}

async function forgetDeletedTests(): Promise<void> {
  const all = Object.entries(game.settings.get(SYSTEM_ID, "texarkanaSecrets"));
  const kept = all.filter(([card, { world }]) => world !== game.world.id || game.messages.has(card));
  if (kept.length < all.length) await game.settings.set(SYSTEM_ID, "texarkanaSecrets", Object.fromEntries(kept));
}

/** A card is its sender's. Players cannot edit the Dealer's, so all that a test or an ending does is vouched for. */
function about(actor = ""): Address {
  return { actor, author: game.user.id, whisper: [], blind: false };
}

export function doDeed(deed: Deed): Promise<CardMessage> {
  const whisper = deed.deed === "woe" ? marshalIds() : [];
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
  if (liveWorld().table.session.open) orThrow(await settleStretch(SENDER));
  return postCard("texarkanaEnding", spec, about());
}

/** Brings Foundry's Dead icon into line with the character's data. The hook fires in every browser. */
async function showDeath(changed: Actor.Implementation): Promise<void> {
  if (!(await writesFor(changed))) return;
  await inTurn(async () => {
    const actor = characterAt(changed.uuid);
    if (!actor) return;
    const { grit, injuries } = dataOf<BodyRecord>(actor);
    const active = isDead({ grit: grit.value, injuries: injuries.length });
    if (actor.statuses.has("dead") !== active) await actor.toggleStatusEffect("dead", { active, overlay: true });
  });
}

export function startUpkeep(): void {
  Hooks.on("updateActor", (actor, changed) => {
    const hurt = ["system.grit", "system.injuries"].some((path) => foundry.utils.hasProperty(changed, path));
    if (hurt) showDeath(actor).catch(console.warn);
  });
  forgetDeletedTests().catch(console.warn);
}

export const TEXARKANA_HOST: HostedGame = {
  table: TEXARKANA_TABLE,
  speaker: () => game.user.character?.uuid,
  secret(card) {
    const value = secretOf(card);
    return value && { value, revealed: false };
  },
  keepSecret: (card, { value }) => keepSecret(card, v.parse(SecretSchema, value)),
  waivesHits: () => false,
  isVeiled: () => false,
  inPlay,
  startUpkeep,
};
