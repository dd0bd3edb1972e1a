import { type Input, isDone, type Outcome } from "../rules/shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../rules/shared/refusal.ts";
import { EVERYONE, type Reach } from "../rules/shared/stretches.ts";
import { amend, freshAmendment, undoAmendment, withdrawalsFor } from "./amend.ts";
import { amendingOf } from "./amendment.ts";
import { isHidden, pressCard, pressCards, reveal, unrolled } from "./calls.ts";
import { type Card, stateOf, subjectOf } from "./card.ts";
import { AMEND, DISMISS, isRuling, UNDO } from "./command.ts";
import { choicesOn, offers, procedureFor, procedureOf } from "./play.ts";
import { isMarshal, type Sender } from "./sender.ts";
import type { Table } from "./store.ts";
import { isWaiting, mayDismiss, membersOf, waitingCards } from "./unfinished.ts";

// Whatever takes more than one command. Each command is whole by itself, and a sequence works out the next from the
// cards as they then stand, so one that is cut short is finished by asking for it again.

type Answer = Promise<Refusal | undefined>;

const ACCEPT: Input = { action: "accept" };

/** The first of these cards and those after it that are of its type, until a character comes up a second time. */
function alikeAtHead(cards: readonly Card[]): Card[] {
  const subjects = cards.map(subjectOf);
  const end = cards.findIndex(({ type }, index) => {
    return type !== cards[0]?.type || subjects.indexOf(subjects[index] ?? "") < index;
  });
  return cards.slice(0, end < 0 ? undefined : end);
}

/** Takes the default on each card until none waits. One that is refused does not hold up the others. */
export async function resolveCards(
  sender: Sender,
  cards: readonly Card[],
  isStill = (_: Card): boolean => true,
): Answer {
  const { table } = sender;
  const refused = new Map<string, Refusal>();
  for (;;) {
    const world = table.store.world();
    const waiting = cards
      .flatMap(({ id }) => table.store.card(id) ?? [])
      .filter((card) => isWaiting(table, card, world) && isStill(card));
    const batch = alikeAtHead(waiting.filter(({ id }) => !refused.has(id)));
    if (batch.length === 0) return waiting.map(({ id }) => refused.get(id)).find(Boolean);
    const refusals = await pressCards(sender, batch, ACCEPT);
    for (const [index, { id }] of batch.entries()) {
      const refusal = refusals[index];
      // Its dice were rolled before the cards ahead of it had taken effect, so a stale one is tried again.
      if (refusal && (index === 0 || refusal.refused !== "stale")) refused.set(id, refusal);
    }
  }
}

/** Before a stretch of play closes: takes the default on what waits, and on whatever that opens. */
export async function settleStretch(sender: Sender, reach: Reach = EVERYONE): Answer {
  if (!isMarshal(sender)) return refuse("marshalOnly");
  const tried = new Set<string>();
  const keyOf = ({ id, revision }: Card): string => `${id} ${revision}`;
  for (;;) {
    const cards = waitingCards(sender.table, reach).filter((card) => !tried.has(keyOf(card)));
    if (cards.length === 0) return undefined;
    for (const card of cards) tried.add(keyOf(card));
    await resolveCards(sender, cards);
  }
}

/** Opens the cards of one action, such as a burst of shots, for as long as each lets it go on. Gives the first. */
export async function openInTurn<Spec, Opened extends { id: string }>(
  table: Table,
  specs: readonly Spec[],
  open: (spec: Spec) => Promise<Opened>,
): Promise<Opened | undefined> {
  let first: Opened | undefined;
  for (const spec of specs) {
    const opened = await open(spec);
    first ??= opened;
    const card = table.store.card(opened.id);
    if (!card || !procedureOf(table, card)?.goesOn?.(stateOf(card))) break;
  }
  return first;
}

function isRoutine(table: Table, card: Card): boolean {
  return card.follows !== "" && procedureOf(table, card)?.isRoutine?.(stateOf(card)) === true;
}

/**
 * Only a card that no player can edit, about a character that no player owns, is pressed for the Marshal. So whatever a
 * player sends, the waiver cannot reach a hero.
 */
export function mayBeWaived(table: Table, card: Card): boolean {
  const { store } = table;
  return isRoutine(table, card) && store.isMarshal(card.author) && !store.isPlayers(subjectOf(card));
}

function routineAfter(table: Table, ids: readonly string[]): Card[] {
  return table.store.cards().filter((each) => ids.includes(each.follows) && isRoutine(table, each));
}

/** Less those that the waiver is pressing already. */
function unwaived(sender: Sender, cards: readonly Card[]): Card[] {
  return cards.filter((card) => !(sender.waivesHits() && mayBeWaived(sender.table, card)));
}

/** Lands routine cards, and then those that they have opened, as a poison that is not resisted opens a wound. */
async function landRoutine(sender: Sender, cards: readonly Card[]): Answer {
  if (cards.length === 0) return undefined;
  const ids = cards.map(({ id }) => id);
  return (
    (await resolveCards(sender, cards, (card) => isRoutine(sender.table, card))) ??
    landRoutine(sender, unwaived(sender, routineAfter(sender.table, ids)))
  );
}

/** One click of the Marshal's lands all that a card does to the Marshal's characters, however many hits there are. */
async function pressWithHits(sender: Sender, card: Card, input: Input): Answer {
  const { table } = sender;
  if (input.action === AMEND) return amend(sender, card, input.value);
  if (input.action === UNDO && freshAmendment(card) >= 0) return undoAmendment(sender, card);
  if (!isMarshal(sender) || isRuling(input)) return pressCard(sender, card, input);
  if (input.action === ACCEPT.action && isRoutine(table, card)) {
    return (
      (await pressCard(sender, card, input)) ??
      landRoutine(sender, unwaived(sender, routineAfter(table, [card.follows])))
    );
  }
  // A card that has nothing left to decide passes the press on, as a volley does to its victims' cards.
  const routine =
    input.action === ACCEPT.action && !offers(table, card, input.action) ? routineAfter(table, [card.id]) : [];
  if (routine.some((each) => isWaiting(table, each))) return landRoutine(sender, unwaived(sender, routine));
  if (sender.waivesHits() || !procedureOf(table, card)?.landsFollowOns?.(stateOf(card), input.action))
    return pressCard(sender, card, input);
  const earlier = routineAfter(table, [card.id]).map(({ id }) => id);
  const opened = (): Card[] => routineAfter(table, [card.id]).filter(({ id }) => !earlier.includes(id));
  return (await pressCard(sender, card, input)) ?? landRoutine(sender, opened());
}

/** The members that a user acts for, their own character first. */
function ownMembers({ table, user, character }: Sender, foot: Card): Card[] {
  const isOwn = (member: Card): number => Number(subjectOf(member) === character());
  return membersOf(table, foot)
    .filter((member) => table.store.owns(user, subjectOf(member)))
    .sort((a, b) => isOwn(b) - isOwn(a));
}

/** The Marshal's default on a foot: roll for the absent, else reveal, else resolve everyone. */
async function advance(sender: Sender, foot: Card): Answer {
  const { table } = sender;
  if (!isHidden(table, foot)) {
    const members = membersOf(table, foot);
    return members.some((member) => isWaiting(table, member)) ? resolveCards(sender, members) : refuse("notOffered");
  }
  const absent = unrolled(table, foot);
  if (absent.length === 0) return reveal(sender, foot);
  await pressCards(sender, absent, ACCEPT);
  return unrolled(table, foot).length > 0 ? refuse("stale") : undefined;
}

async function dismissAll({ table, send }: Sender, foot: Card): Answer {
  const unfinished = membersOf(table, foot).filter((member) => mayDismiss(table, member));
  const refusals = await send(unfinished.map(({ id }) => ({ card: id, input: { action: DISMISS } })));
  return unfinished.length > 0 ? refusals.find(Boolean) : refuse("nothingToDismiss");
}

/** Amends every member that has rolled, or none. */
async function amendAll(sender: Sender, foot: Card, given: unknown): Answer {
  const { table } = sender;
  if (!isMarshal(sender)) return refuse("marshalOnly");
  const members = membersOf(table, foot).filter((member) => amendingOf(table, member));
  const bar = members.map((member) => withdrawalsFor(table, member, given)).find(isRefusal);
  if (bar || members.length === 0) return bar ?? refuse("nothingToAmend");
  for (const member of members) {
    const refusal = await amend(sender, table.store.card(member.id) ?? member, given);
    if (refusal) return refusal;
  }
  return undefined;
}

/** A foot passes a press on to the members that it is meant for. */
async function pressFoot(sender: Sender, foot: Card, input: Input): Answer {
  const { action } = input;
  if (action === DISMISS) return dismissAll(sender, foot);
  if (action === AMEND) return amendAll(sender, foot, input.value);
  if (isMarshal(sender) && action === ACCEPT.action) return advance(sender, foot);
  if (action === "reveal" && isHidden(sender.table, foot)) return reveal(sender, foot, input.value);
  const members = ownMembers(sender, foot);
  if (action === UNDO) members.sort((a, b) => sender.changedAt(b.id) - sender.changedAt(a.id));
  const able = members.filter((member) => (action === UNDO ? !member.voided : offers(sender.table, member, action)));
  if (isMarshal(sender) && action !== UNDO && able.length > 1) return refuse("whichHero");
  const member = able[0] ?? members[0];
  return member ? pressWithHits(sender, member, input) : refuse("notOwner");
}

/** Presses a button on any card, and does all that follows from it. Buttons and macros both come through here. */
export async function act(sender: Sender, id: string, input: Input): Answer {
  const card = sender.table.store.card(id);
  if (!card) return refuse("cardGone");
  return (procedureFor(sender.table, card.type)?.gathers ? pressFoot : pressWithHits)(sender, card, input);
}

/** What a user may know of how a card stands. Of a blind or private one, that is nothing. */
export function outcomeOf(sender: Sender, card: Card): Outcome & { done: boolean } {
  const { table } = sender;
  const procedure = procedureOf(table, card);
  if (procedure?.gathers) {
    const own = ownMembers(sender, card);
    const outcomes = (own.length > 0 ? own : membersOf(table, card)).map((member) => outcomeOf(sender, member));
    return { ...outcomes.find(({ total }) => total !== undefined), done: outcomes.every(({ done }) => done) };
  }
  if (!sender.mayRead(card.id)) return { done: false };
  return {
    ...(!card.voided && procedure?.outcome(stateOf(card), isMarshal(sender))),
    done: isDone(choicesOn(table, card)),
  };
}
