import type { CardMessage } from "../cards.ts";
import { inPlay, toOwners } from "../play/address.ts";
import { openCard } from "../play/open.ts";

export interface WillsOptions {
  modifier?: number | string;
}

export async function testWills(
  who: unknown,
  whom: unknown,
  test: string,
  options?: WillsOptions,
): Promise<CardMessage> {
  const actor = inPlay(who);
  const spec = { actor: actor.uuid, target: inPlay(whom).uuid, test, modifier: options?.modifier };
  return openCard("wills", spec, toOwners(actor, inPlay(whom)));
}

export async function challenge(who: unknown, whom: unknown): Promise<CardMessage> {
  const actor = inPlay(who);
  return openCard("interrupt", { actor: actor.uuid, target: inPlay(whom).uuid }, toOwners(actor, inPlay(whom)));
}
