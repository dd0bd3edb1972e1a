import { isRefusal, refuse } from "../../../rules/shared/refusal.ts";
import { hasTaken } from "../../../table/card.ts";
import { type Command, cardIdOf, isCommand, type Reply } from "../../../table/command.ts";
import { isOnShow } from "../../../table/landed.ts";
import { gathered } from "../../../table/queue.ts";
import { type IsLate, LATE, Writer } from "../../../table/writer.ts";
import { type CardMessage, cardMessages, cardOf, messageAt } from "../cards.ts";
import { TABLE_IN_PLAY } from "../host.ts";
import { playerOf } from "../lookup.ts";
import { t } from "../text.ts";
import { emit, listen } from "./channel.ts";
import { followDice, landedEverywhere, PATIENCE, pause } from "./dice-3d.ts";
import { TabElection } from "./tabs.ts";
import { inSharedTurn, keepTurns } from "./turns.ts";
import { lastWriteBy, watchWrites } from "./writes.ts";

const RESEND_AFTER = 1500;
/** How long a command may take to land, and how much longer its sender listens for one that only just did. */
const EXPIRES_AFTER = 25_000;
const LAST_WORD = 3000;
const CATCH_UP_POLL = 20;

const writer = new Writer(TABLE_IN_PLAY);
/** The commands that another browser is carrying out for this one, by their ids. */
const awaited = new Map<string, { command: Command; to?: string; answer(reply: Reply): void }>();
let tabs: TabElection | undefined;

/** The active Marshal writes everything. With none online, each player writes their own cards and actors. */
function writerOr(fallback: User.Implementation | null | undefined): User.Implementation | undefined {
  return game.users.activeGM ?? (fallback?.active ? fallback : undefined);
}

function writerOf(command: Command, sender: User.Implementation | undefined): User.Implementation | undefined {
  return writerOr("card" in command ? messageAt(command.card)?.author : sender);
}

async function isThisTab(user: User.Implementation | undefined): Promise<boolean> {
  return user === game.user && ((await tabs?.leads()) ?? false);
}

/** Whether this tab is the one to keep an actor up to date, or with no actor, the table. */
export function writesFor(actor?: Actor.Implementation): Promise<boolean> {
  return isThisTab(writerOr(actor && playerOf(actor)));
}

export function writesCard(message: CardMessage): Promise<boolean> {
  return isThisTab(writerOr(message.author));
}

/** Runs a write between commands, never during one. */
export function inTurn<T>(task: () => Promise<T>): Promise<T> {
  return writer.enqueue(task);
}

/** As `inTurn`, for a chore that does whatever has piled up for it at once. */
export function inOneTurn<T>(chore: (items: T[]) => Promise<unknown>): (item: T) => Promise<unknown> {
  return gathered(writer.enqueue, chore);
}

function carryOut(command: Command, sender: string, isLate?: IsLate): Promise<Reply> {
  // Counted from its arrival, so that however many are ahead of it, no command waits longer than this for 3D dice.
  const by = Date.now() + PATIENCE;
  const suspense = (): Promise<void> => Promise.race([landedEverywhere(cardIdOf(command)), pause(by - Date.now())]);
  return inSharedTurn(() => writer.answer(command, sender, isLate, command.dice.length > 0 ? suspense : undefined));
}

export function finishPending(): void {
  for (const { id, system, author } of cardMessages()) {
    if (system.pending.length > 0 && writerOr(author) === game.user) writer.finish(id).catch(console.warn);
  }
}

/** A command's effects reach its sender two round trips before the reply would, so they serve as one. */
function answerFromEffects(): void {
  for (const { command, answer } of awaited.values()) {
    const card = TABLE_IN_PLAY.store.card(cardIdOf(command));
    if (card && hasTaken(card, command.id) && isOnShow(TABLE_IN_PLAY, card, command.id))
      answer({ revision: card.revision });
  }
}

export function startRelay(): void {
  listen("command", async ({ to, command, expires }, sender) => {
    if (to !== game.user.id || !isCommand(command)) return;
    if (!(await isThisTab(writerOf(command, game.users.get(sender))))) return;
    const reply = await carryOut(command, sender, () => game.time.serverTime > Number(expires));
    if (reply !== LATE) emit("reply", { id: command.id, reply });
  });
  listen("reply", ({ id, reply }, sender) => awaited.get(id)?.to === sender && awaited.get(id)?.answer(reply));
  watchWrites(answerFromEffects);
  followDice();
  tabs = new TabElection(finishPending);
  tabs.start();
  keepTurns(inTurn, () => isThisTab(game.user));
  Hooks.on("userConnected", async () => (await tabs?.leads()) && finishPending());
}

/** With no `expires`, it only listens for the reply to an earlier copy. */
function ask(to: string | undefined, command: Command, expires?: number): Promise<Reply | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, expires ? RESEND_AFTER : LAST_WORD, undefined);
    const answer = (reply: Reply): void => {
      clearTimeout(timer);
      resolve(reply);
    };
    awaited.set(command.id, { command, to, answer });
    if (to && expires) emit("command", { to, command, expires });
  });
}

/** The writer's updates set off before its reply, but Foundry may still be applying them here. */
async function catchUp(card: string, revision: number): Promise<void> {
  for (let waited = 0; waited < RESEND_AFTER; waited += CATCH_UP_POLL) {
    if ((messageAt(card)?.system.revision ?? 0) >= revision) return;
    await pause(CATCH_UP_POLL);
  }
}

function savedRevision(command: Command): number | undefined {
  const message = messageAt(cardIdOf(command));
  return message && hasTaken(cardOf(message), command.id) ? message.system.revision : undefined;
}

/** The writer may be reloading or may change, and a repeat is harmless. It fails only once no copy can land. */
async function deliver(command: Command): Promise<Reply> {
  let expires = game.time.serverTime + EXPIRES_AFTER;
  for (let sent = false, listened = false; ; sent = true) {
    const revision = savedRevision(command);
    if (revision !== undefined) expires = game.time.serverTime + EXPIRES_AFTER;
    if ("card" in command && !messageAt(command.card)) return refuse("cardGone");
    const to = writerOf(command, game.user);
    if (!to && revision !== undefined) return { revision };
    // A writer who is at work on what came earlier will come to it.
    expires = Math.max(expires, lastWriteBy(to?.id ?? undefined) + EXPIRES_AFTER);
    const hasExpired = game.time.serverTime > expires;
    if (hasExpired ? listened : !to && !sent) return refuse(to ? "noAnswer" : "noWriter");
    listened = hasExpired;
    if (!hasExpired && (await isThisTab(to))) return carryOut(command, game.user.id);
    const reply = await ask(to?.id ?? undefined, command, hasExpired ? undefined : expires);
    if (reply) return reply;
  }
}

export async function send(command: Command): Promise<Reply> {
  if (!tabs) return refuse("notReady");
  const reply = await deliver(command).finally(() => awaited.delete(command.id));
  if (isRefusal(reply)) return reply;
  if (reply.delayed) ui.notifications.warn(foundry.utils.escapeHTML(t("Card.delayed", { cause: reply.delayed })));
  await catchUp(cardIdOf(command), reply.revision);
  return reply;
}
