import { type Outcome, outcomeOf } from "../../rules/deadlands/outcome.ts";
import { type Input, isDone } from "../../rules/shared/procedure.ts";
import { type Refusal, refuse } from "../../rules/shared/refusal.ts";
import { DISMISS, UNDO } from "../../table/command.ts";
import { choicesOn } from "../../table/play.ts";
import { mayDismiss } from "../../table/unfinished.ts";
import { actorAt } from "../actors.ts";
import { type CardMessage, cardOf, isGathering, isReadable, membersOf, messageAt, playedOn } from "../cards.ts";
import { speakingActor } from "../posse.ts";
import { TABLE } from "../store.ts";
import { press } from "./press.ts";
import { isHidden, offers, reveal, revealIfRolled, unrolled } from "./reveal.ts";
import { awaitsDefault, resolveCards } from "./waiting.ts";

/** The members that a user acts for, their own character first. */
function ownMembers(gathering: CardMessage): CardMessage[] {
  const isOwn = (member: CardMessage): number => Number(member.system.actor === game.user.character?.uuid);
  const owned = membersOf(gathering).filter((member) => actorAt(member.system.actor)?.isOwner);
  return owned.sort((a, b) => isOwn(b) - isOwn(a));
}

/** The Marshal's default on a gathering: roll for the absent, else reveal, else resolve everyone. */
async function advance(gathering: CardMessage): Promise<Refusal | undefined> {
  if (!isHidden(gathering)) {
    const members = membersOf(gathering);
    return members.some(awaitsDefault) ? resolveCards(members) : refuse("notOffered");
  }
  const absent = unrolled(gathering);
  if (absent.length === 0) return reveal(gathering);
  for (const member of absent)
    if (offers(member, "reveal") && offers(member, "accept")) await actOn(member, { action: "accept" });
  return unrolled(gathering).length > 0 ? refuse("stale") : undefined;
}

async function dismissAll(gathering: CardMessage): Promise<Refusal | undefined> {
  const unfinished = membersOf(gathering).filter((member) => mayDismiss(TABLE, cardOf(member)));
  const refusals = await Promise.all(unfinished.map((member) => press(member, { action: DISMISS })));
  return unfinished.length > 0 ? refusals.find(Boolean) : refuse("nothingToDismiss");
}

function actOnGathering(gathering: CardMessage, input: Input): Promise<Refusal | undefined> | Refusal {
  if (input.action === DISMISS) return dismissAll(gathering);
  if (game.user.isGM && input.action === "accept") return advance(gathering);
  const members = ownMembers(gathering);
  if (input.action === UNDO) members.sort((a, b) => (b._stats.modifiedTime ?? 0) - (a._stats.modifiedTime ?? 0));
  const able = members.filter((member) =>
    input.action === UNDO ? !member.system.voided : offers(member, input.action),
  );
  if (game.user.isGM && input.action !== UNDO && able.length > 1) return refuse("whichHero");
  const member = able[0] ?? members[0];
  return member ? actOn(member, input) : refuse("notOwner");
}

/** Presses a button on any card. A gathering passes the press on to the member that it is meant for. */
export async function actOn(message: CardMessage, input: Input): Promise<Refusal | undefined> {
  if (!messageAt(message.id)) return refuse("cardGone");
  if (isGathering(message)) return actOnGathering(message, input);
  if (message.type === "round") return press(message, { ...input, as: input.as ?? speakingActor()?.uuid });
  const call = messageAt(message.system.group);
  if (call && input.action === "accept" && !offers(message, "accept") && offers(message, "reveal")) return reveal(call);
  const refusal = await press(message, input);
  if (call && !refusal) await revealIfRolled(call.id);
  return refusal;
}

/** What this user may know of a card. Of a blind or private one, that is nothing. */
export function outcomeFor(message: CardMessage): Outcome & { done: boolean } {
  if (isGathering(message)) {
    const own = ownMembers(message);
    const outcomes = (own.length > 0 ? own : membersOf(message)).map(outcomeFor);
    return { ...outcomes.find(({ total }) => total !== undefined), done: outcomes.every(({ done }) => done) };
  }
  if (!isReadable(message)) return { done: false };
  const card = cardOf(message);
  return { ...(!card.voided && outcomeOf(playedOn(message))), done: isDone(choicesOn(TABLE, card)) };
}
