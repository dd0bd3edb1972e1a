import type { Input } from "../rules/shared/procedure.ts";
import { type Refusal, refuse } from "../rules/shared/refusal.ts";
import { type Card, stateOf } from "./card.ts";
import { offers, procedureOf } from "./play.ts";
import { type Answers, clickOn, isMarshal, type Sender } from "./sender.ts";
import type { Table } from "./store.ts";
import { membersOf } from "./unfinished.ts";

// A call is one card for each character and a foot that gathers them. Its secret is told to all of them at once.

const ATTEMPTS = 3;

/** Whether a call has members that have yet to be told its secret. */
export function isHidden(table: Table, call: Card): boolean {
  return membersOf(table, call).some((member) => offers(table, member, "reveal"));
}

/** The members of a hidden call that have yet to roll. */
export function unrolled(table: Table, call: Card): Card[] {
  return membersOf(table, call).filter((member) => offers(table, member, "reveal") && offers(table, member, "accept"));
}

async function revealTo(sender: Sender, call: Card, value: object, unattended: boolean): Promise<Refusal | undefined> {
  const { table } = sender;
  let failure: Refusal | undefined;
  // A player's roll can overtake the reveal and make it stale, so go round again for any that were missed.
  for (let attempt = 0; attempt < ATTEMPTS && isHidden(table, call); attempt++) {
    const hidden = membersOf(table, call).filter((member) => offers(table, member, "reveal"));
    const clicks = hidden.map(({ id }) => ({ card: id, input: { action: "reveal", value } }));
    failure = (await sender.send(clicks, unattended)).find(Boolean);
  }
  if (isHidden(table, call)) return failure;
  await sender.keepSecret(call.id, { value, revealed: true });
  return undefined;
}

/** Tells every member of a call its secret. Any browser but the one that made the call must be given it. */
export async function reveal(
  sender: Sender,
  call: Card,
  given?: unknown,
  unattended = false,
): Promise<Refusal | undefined> {
  if (!isMarshal(sender)) return refuse("awaitingReveal");
  const value = sender.secret(call.id)?.value ?? given;
  if (typeof value !== "object" || value === null) return refuse("secretElsewhere");
  const { reveals } = sender;
  const running =
    reveals.get(call.id) ?? revealTo(sender, call, value, unattended).finally(() => reveals.delete(call.id));
  reveals.set(call.id, running);
  return running;
}

/** Reveals a call once its last roll is in. It does so once, so that the Marshal can undo a reveal. */
export async function revealIfRolled(sender: Sender, id: string): Promise<void> {
  const call = sender.table.store.card(id);
  if (!call || sender.secret(id)?.revealed !== false || unrolled(sender.table, call).length > 0) return;
  await reveal(sender, call, undefined, true);
}

/** Presses one button on each of several cards. A call whose last roll is among them goes on. */
export async function pressCards(sender: Sender, cards: readonly Card[], input: Input): Answers {
  const refusals = await sender.send(cards.map((card) => clickOn(sender, card, input)));
  const calls = new Set(cards.flatMap(({ group }, index) => (group && !refusals[index] ? [group] : [])));
  for (const call of calls) await revealIfRolled(sender, call);
  return refusals;
}

/** Presses a button on one card. If it has only the reveal left, its default is to reveal its call. */
export async function pressCard(sender: Sender, card: Card, input: Input): Promise<Refusal | undefined> {
  const { table } = sender;
  const call = table.store.card(card.group);
  if (call && input.action === "accept" && !offers(table, card, "accept") && offers(table, card, "reveal"))
    return reveal(sender, call);
  const [refusal] = await pressCards(sender, [card], input);
  const now = refusal?.refused === "stale" ? table.store.card(card.id) : undefined;
  const isOvertaken = now && now.revision > card.revision && procedureOf(table, card);
  return isOvertaken && procedureOf(table, now)?.isStillMeant?.(input, stateOf(card), stateOf(now))
    ? pressCard(sender, now, input)
    : refusal;
}
