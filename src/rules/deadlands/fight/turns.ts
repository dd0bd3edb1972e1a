import { countIn, type Fight } from "./fight.ts";

/** What one step forward in a fight has ended and begun. Those who act are given by the ids of their seats. */
export interface TurnChange {
  ended: string[];
  begun: string[];
}

/** Every action that has begun and not ended, by a name of its own. One that is interrupted is still under way. */
function actionsIn(fight: Fight): Map<string, string> {
  const count = countIn(fight);
  const counted = count?.seats.map((seat) => ({ seat, name: `count ${count.card}` })) ?? [];
  const cutting = fight.cutting.map(({ seat, card }) => ({ seat, name: `cut ${card}` }));
  return new Map([...cutting, ...counted].map(({ seat, name }) => [`${fight.round} ${seat} ${name}`, seat]));
}

export function turnChange(before: Fight, after: Fight): TurnChange {
  const only = (these: Map<string, string>, those: Map<string, string>): string[] =>
    [...these].flatMap(([name, seat]) => (those.has(name) ? [] : [seat]));
  const [was, is] = [actionsIn(before), actionsIn(after)];
  return { ended: only(was, is), begun: only(is, was) };
}
