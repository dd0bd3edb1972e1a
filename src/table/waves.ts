import { movesItem, type Pending } from "./card.ts";
import type { Table } from "./store.ts";

// Each write waits a round trip for the server, so effects that do not depend on each other are written at once.

function movesCard({ effect }: Pending): boolean {
  return "open" in effect || "close" in effect;
}

/** A record is read once in a wave. A follow-on card waits for its target's changes, and for the cards before it. */
function independent(effects: readonly Pending[]): Pending[] {
  const taken = new Set<string>();
  let cardsWait = false;
  return effects.filter((pending) => {
    const { target } = pending.effect;
    const isCard = movesCard(pending);
    const waits = taken.has(target) || (isCard && cardsWait);
    if (waits || !isCard) taken.add(target);
    cardsWait ||= isCard && waits;
    return !waits;
  });
}

/**
 * Those of these effects that can land together now. A change can be to an item that has only just been made, or depend
 * on one, so items come and go in waves of their own, in which the store keeps their order.
 */
export function nextWave({ game, store }: Table, effects: readonly Pending[]): Pending[] {
  const [first] = effects;
  if (!first) return [];
  const world = store.world();
  const end = effects.findIndex(
    (each) => game.landsAlone(each.effect.target, world) || movesItem(each.effect) !== movesItem(first.effect),
  );
  const run = end < 0 ? [...effects] : effects.slice(0, Math.max(1, end));
  return movesItem(first.effect) ? run : independent(run);
}
