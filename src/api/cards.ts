import { type CardMessage, cardOf, isCardMessage } from "../foundry/shared/cards.ts";
import { hosted } from "../foundry/shared/host.ts";
import { actOn, SENDER } from "../foundry/shared/sender.ts";
import { isOtherGame } from "../foundry/shared/system.ts";
import { orThrow, refusalText } from "../foundry/shared/text.ts";
import { COLORS } from "../rules/deadlands/core/chips.ts";
import { DEADLANDS } from "../rules/deadlands/game.ts";
import { isOneOf } from "../rules/shared/basics.ts";
import type { AnyProcedure, Outcome } from "../rules/shared/procedure.ts";
import { isRefusal, refuse } from "../rules/shared/refusal.ts";
import { quote } from "../rules/shared/typed.ts";
import { TEXARKANA } from "../rules/texarkana/game.ts";
import { withdrawalsFor } from "../table/amend.ts";
import { AMEND, isRuling } from "../table/command.ts";
import { outcomeOf } from "../table/sequences.ts";

/** Checks options that may all be left out. A misspelt name, or a bare number in their place, would otherwise be passed over. */
export function optionsOf<T extends object>(given: T | undefined, names: readonly (keyof T & string)[]): T {
  const options = given ?? ({} as T);
  const isObject = typeof options === "object" && !Array.isArray(options);
  const stray = isObject ? Object.keys(options).find((key) => !names.some((name) => name === key)) : quote(given);
  return orThrow(stray === undefined ? options : refuse("notOption", { value: stray, names: names.join(", ") }));
}

type Acted = { ok: true } | { ok: false; reason: string };

interface ActOptions {
  /** The actor that steps in, for a button that is open to anyone, such as "medicine". */
  as?: Actor.Implementation;
  /** What the button needs to be told, such as `{ tn: 9 }` for "reveal". */
  value?: unknown;
}

/** Whether some card takes an input. A black chip is a color, though no card takes one. */
function isInput(action: string): boolean {
  const procedures = [DEADLANDS, TEXARKANA].flatMap((each) =>
    Object.values<Pick<AnyProcedure, "inputs">>(each.procedures),
  );
  return (
    isRuling({ action }) ||
    action === AMEND ||
    isOneOf(COLORS, action) ||
    procedures.some(({ inputs }) => Object.hasOwn(inputs, action))
  );
}

export function asCard(card: unknown): CardMessage {
  const message = orThrow(isCardMessage(card) ? card : refuse("notCard", { value: quote(card) }));
  return orThrow(isOtherGame(message.type) ? refuse("otherGame") : message);
}

/** The refusals that are about the value itself, and not about how play stands. */
const BAD_VALUES = [
  "noAmendment",
  "notAmendable",
  "reasonTooLong",
  "notOption",
  "notOneOf",
  "notWhole",
  "notFlag",
  "outOfRange",
  "blank",
];

function checkedAmendment(message: CardMessage, given: unknown): unknown {
  const value = hosted().amendmentFor?.(message, given) ?? given;
  const tried = game.user.isGM && withdrawalsFor(SENDER.table, cardOf(message), value);
  return isRefusal(tried) && BAD_VALUES.includes(tried.refused) ? orThrow(tried) : value;
}

export async function act(card: ChatMessage.Implementation, input: string, options?: ActOptions): Promise<Acted> {
  const message = asCard(card);
  const action = orThrow(
    typeof input === "string" ? input.trim().toLowerCase() : refuse("notInput", { value: quote(input) }),
  );
  const { as, value: given } = optionsOf(options, ["as", "value"]);
  const value = action === AMEND ? checkedAmendment(message, given) : given;
  if (!isInput(action)) orThrow(refuse("notInput", { value: quote(input) }));
  const refusal = await actOn(message, { action, value, as: as && hosted().inPlay(as).uuid });

  return refusal ? { ok: false, reason: refusalText(refusal) } : { ok: true };
}

export function outcome(card: ChatMessage.Implementation): Outcome & { done: boolean } {
  return outcomeOf(SENDER, cardOf(asCard(card)));
}
