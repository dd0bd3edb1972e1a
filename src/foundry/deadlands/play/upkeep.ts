import { HOUR, isTick, isTimePassing } from "../../../rules/deadlands/core/clock.ts";
import { expiredConditions, gainsByRest, type Span, strokesIn } from "../../../rules/deadlands/core/passing-time.ts";
import { revealIfRolled } from "../../../table/calls.ts";
import { allEnded, newQueue } from "../../../table/queue.ts";
import { isCardMessage } from "../../shared/cards.ts";
import type { HostedGame } from "../../shared/host.ts";
import { inOneTurn, inTurn, writesFor } from "../../shared/relay/relay.ts";
import { SENDER } from "../../shared/sender.ts";
import { SYSTEM_ID } from "../../shared/system.ts";
import { chore } from "../../shared/text.ts";
import { actorAt, type CharacterActor, everyCharacter, isCharacter, isVeiled, speakingActor } from "../state/actors.ts";
import { claimMove, ignoreMove, now } from "../state/clock.ts";
import { endingOf } from "../state/roster.ts";
import { TABLE } from "../state/store.ts";
import { liveWorld } from "../state/world.ts";
import { amendmentFor } from "./amendments.ts";
import { keepCircles } from "./areas.ts";
import { applyWaivedHits, isWaiving } from "./attack.ts";
import { carryTokens } from "./carried-tokens.ts";
import { inPlay, openCard, toMarshals, toTable } from "./core.ts";
import { horrorKept, keepHorror, resumeCalls } from "./fear.ts";
import { keepFightsUp } from "./fight.ts";
import { endureAll, watchTies } from "./happenings.ts";
import { watchGraves } from "./harrowed.ts";
import { askForHealing } from "./healing.ts";
import { watchCarriers } from "./riding.ts";
import { announceBlackChips, doDeed, endEncounter } from "./session.ts";
import { watchMoves } from "./situation.ts";
import { watchMasters } from "./stable.ts";

async function expireConditions(among: readonly CharacterActor[]): Promise<void> {
  const world = liveWorld();
  const due = among.filter(
    ({ system }) => system.conditions.length > 0 && expiredConditions(system.character, world).length > 0,
  );
  if (due.length > 0) await doDeed({ deed: "expire", actors: due.map(({ uuid }) => uuid) });
}

/** The card of the last Wind that a running clock brought back. */
let lastTickCard = "";

/** A running clock gives back a Wind a minute. The bars show it, so the log keeps only the newest, for the Marshal. */
async function restAll(span: Span): Promise<void> {
  const world = liveWorld();
  const resting = everyCharacter().filter(({ system }) => gainsByRest(system.character, span, world));
  if (resting.length === 0) return;
  const ticking = isTick(span.to - span.from);
  const isPublic = !ticking && resting.some(({ type, hasPlayerOwner }) => type === "hero" && hasPlayerOwner);
  const actors = resting.map(({ uuid }) => uuid);
  const card = await openCard("deed", { deed: "rest", actors, ...span }, isPublic ? toTable() : toMarshals());
  if (!ticking) return;
  const older = game.messages.get(lastTickCard);
  lastTickCard = card.id;
  if (isCardMessage(older) && older.system.pending.length === 0) await older.delete();
}

/** Follows the world's clock, which the Marshal, a macro or a calendar may move either way. */
function keepTime(): void {
  const inOrder = newQueue();
  const next = (work: () => Promise<unknown>): void => chore(inOrder(work));

  Hooks.on("updateWorldTime", async (_time, seconds) => {
    const isOwn = claimMove(seconds);
    if (!isOwn && !isTimePassing(seconds)) {
      const ignored = ignoreMove(seconds, async (write) => (await writesFor()) && inTurn(write));
      return next(() => ignored);
    }
    const span = { from: now() - seconds, to: now() };
    if (seconds <= 0 || !(await writesFor())) return;
    if (!isOwn) {
      next(() => endureAll(span));
      next(() => expireConditions(everyCharacter()));
      next(() => restAll(span));
    }
    // A roll that the Marshal has dismissed would otherwise be asked for again a second later.
    if (isOwn || !isTick(seconds) || strokesIn(span, HOUR) > 0) next(askForHealing);
  });
}

// These hooks fire in every browser. Each chore first asks whether this tab is the one that writes.

const tidy = inOneTurn((actors: string[]) => allEnded([...new Set(actors)].map((uuid) => TABLE.store.tidy?.(uuid))));

async function keepUp(actor: CharacterActor): Promise<void> {
  if (actorAt(actor.uuid) && (await writesFor(actor))) await tidy(actor.uuid);
}

export function startUpkeep(): void {
  Hooks.on("createActor", (actor) => isCharacter(actor) && chore(keepUp(actor)));
  Hooks.on("updateActor", (actor, changed, options) => {
    if (!isCharacter(actor) || SYSTEM_ID in options) return;
    chore(keepUp(actor));
    if (["system.wind", "system.wounds"].some((path) => foundry.utils.hasProperty(changed, path)))
      chore(writesFor().then(async (writes) => writes && expireConditions([actor])));
  });
  const followCall = (message: ChatMessage.Implementation): void => {
    if (isCardMessage(message) && message.system.group) chore(revealIfRolled(SENDER, message.system.group));
  };
  Hooks.on("updateChatMessage", followCall);
  Hooks.on("deleteChatMessage", followCall);

  Hooks.on("deleteCombat", (combat) => {
    if (combat.round > 0) chore(writesFor().then(async (writes) => writes && endEncounter(endingOf(combat))));
  });
  keepFightsUp();
  keepTime();
  watchGraves();
  watchTies();
  watchMoves();
  watchCarriers();
  watchMasters();
  carryTokens();
  keepCircles();
  applyWaivedHits();
  announceBlackChips();
  chore(resumeCalls());
}

export const DEADLANDS_HOST: HostedGame = {
  table: TABLE,
  speaker: () => speakingActor()?.uuid,
  secret: horrorKept,
  keepSecret: keepHorror,
  waivesHits: isWaiving,
  isVeiled,
  inPlay,
  amendmentFor,
  startUpkeep,
};
