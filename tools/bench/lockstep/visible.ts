import type { BenchActor, PageGlobals } from "../page.d.ts";

declare const game: PageGlobals["game"];

/**
 * Runs in a tab, and gives the state of play as its user can find it: characters with their icons and items, chips, time,
 * fights and the step that each of the latest cards is at. Receipts and lists of pending effects are bookkeeping.
 */
export function visibleState(): string {
  const LATEST_CARDS = 60;
  const { api } = game.system;
  const unlinked = game.scenes.active.tokens.contents.filter(({ actorLink }) => !actorLink);
  const look = (actor: BenchActor): unknown => [
    api.describe(actor),
    [...actor.statuses].sort(),
    actor.items.contents.map(({ name, _source }) => [name, { ..._source.system, receipts: null }]),
  ];
  return JSON.stringify([
    [...game.actors, ...unlinked.map(({ actor }) => actor)].map(look),
    game.actors.contents.map((actor) => api.actionCards(actor)),
    api.chips(),
    api.time(),
    game.combats.contents.map(({ round, turn }) => [round, turn]),
    game.messages.contents.slice(-LATEST_CARDS).map(({ id, system }) => [id, system.revision]),
  ]);
}
