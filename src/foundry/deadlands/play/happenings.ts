import { ROUND } from "../../../rules/deadlands/core/clock.ts";
import { isCutLoose, isTied } from "../../../rules/deadlands/core/maintaining.ts";
import type { Span } from "../../../rules/deadlands/core/passing-time.ts";
import { isStirredBy } from "../../../rules/deadlands/happenings/time.ts";
import type { CardMessage } from "../../shared/cards.ts";
import { writesFor } from "../../shared/relay/relay.ts";
import { chore } from "../../shared/text.ts";
import { everyCharacter } from "../state/actors.ts";
import { liveWorld } from "../state/world.ts";
import { inPlay, openCard, toOwners } from "./core.ts";
import { doDeed } from "./session.ts";

/** Spends an action on breaking free. */
export async function breakFree(who: unknown, condition?: string): Promise<CardMessage> {
  const actor = inPlay(who);
  return openCard("breakFree", { actor: actor.uuid, condition }, toOwners(actor));
}

/** What powers and abilities do in a span by which a calendar or a macro has moved the clock. A fight keeps its own time. */
export async function endureAll(span: Span): Promise<void> {
  const world = liveWorld();
  const stirred = everyCharacter().filter(
    ({ uuid, system }) =>
      isStirredBy(system.character, span) && (span.to - span.from > ROUND || world.cardsHeld(uuid) === null),
  );
  if (stirred.length > 0) await doDeed({ deed: "endure", actors: stirred.map(({ uuid }) => uuid), ...span });
}

async function cutTies(): Promise<void> {
  const tied = everyCharacter().filter(({ system }) => system.profile.conditions.some(isTied));
  if (tied.length === 0 || !(await writesFor())) return;
  const world = liveWorld();
  const loose = tied.filter(({ system }) => system.profile.conditions.some((held) => isCutLoose(held, world)));
  if (loose.length > 0) await doDeed({ deed: "expire", actors: loose.map(({ uuid }) => uuid) });
}

/** One step can write to many actors, and they need be looked at only after the last. */
const GATHER_MS = 100;

/** Ends what lasted only while somebody maintained it or held on. */
export function watchTies(): void {
  if (!game.user.isGM) return;
  const look = foundry.utils.debounce(() => chore(cutTies()), GATHER_MS);
  for (const hook of ["updateActor", "deleteActor", "deleteToken", "userConnected"] as const)
    Hooks.on(hook, () => look());
  look();
}
