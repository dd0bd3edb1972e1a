import { type CardMessage, isCardMessage } from "../foundry/cards.ts";
import { isOtherGame } from "../foundry/games.ts";
import { hosted, whenHosted } from "../foundry/host.ts";
import { orThrow, refusalText } from "../foundry/refusals.ts";
import type { Outcome } from "../rules/shared/procedure.ts";
import { refuse } from "../rules/shared/refusal.ts";
import { quote } from "../rules/shared/typed.ts";
import { optionsOf } from "./options.ts";

export type Acted = { ok: true } | { ok: false; reason: string };

export interface ActOptions {
  /** The actor that steps in, for a button that is open to anyone, such as "medicine". */
  as?: Actor.Implementation;
  /** What the button needs to be told, such as `{ tn: 9 }` for "reveal". */
  value?: unknown;
}

/** Every input that some card of either game takes, after any "resist-" or "vamoose-". */
const INPUTS =
  `white red blue legend black reroll accept undo release dismiss stand deal reveal insist medicine pause move retrieve vamoose
  force-reroll aim take again keep rest fast join rouse collect play sleeve unsleeve interrupt joker flip dealerflip assist
  trait ward harm will both grit win`.split(/\s+/);

export function asCard(card: unknown): CardMessage {
  const message = orThrow(isCardMessage(card) ? card : refuse("notCard", { value: quote(card) }));
  return orThrow(isOtherGame(message.type) ? refuse("otherGame") : message);
}

export async function act(card: ChatMessage.Implementation, input: string, options?: ActOptions): Promise<Acted> {
  const message = asCard(card);
  const action = orThrow(
    typeof input === "string" ? input.trim().toLowerCase() : refuse("notInput", { value: quote(input) }),
  );
  const { as, value } = optionsOf(options, ["as", "value"]);
  const { actOn, inPlay } = await whenHosted();
  const refusal = await actOn(message, { action, value, as: as && inPlay(as).uuid });
  const isKnown = INPUTS.includes(action.replace(/^(resist|vamoose)-/, ""));
  if (refusal && !isKnown) orThrow(refuse("notInput", { value: quote(input) }));
  return refusal ? { ok: false, reason: refusalText(refusal) } : { ok: true };
}

export function outcome(card: ChatMessage.Implementation): Outcome & { done: boolean } {
  return hosted().outcomeFor(asCard(card));
}
