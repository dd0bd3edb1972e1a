/**
 * Play is counted in stretches, each ended by the end of an encounter or a game session. A card notes the stretch of
 * its last step, so one write closes any number of cards, and undoing that write opens them again.
 */
export interface Stretches {
  current: number;
  /** The cards of earlier stretches are closed. */
  openFrom: number;
  /** The characters for whom that differs, because one fight has ended while another went on. */
  apart: { actor: string; openFrom: number }[];
}

/** Whose stretch ends: these characters', or that of everyone else. */
export type Reach = { only: string[] } | { except: string[] };

export const EVERYONE: Reach = { except: [] };

export function firstStretch(): Stretches {
  return { current: 0, openFrom: 0, apart: [] };
}

export function reaches(reach: Reach, actor: string): boolean {
  return "only" in reach ? reach.only.includes(actor) : !reach.except.includes(actor);
}

function openFromFor({ openFrom, apart }: Stretches, actor: string): number {
  return apart.find((entry) => entry.actor === actor)?.openFrom ?? openFrom;
}

export function isOver(stretches: Stretches, stretch: number, actor: string): boolean {
  return stretch < openFromFor(stretches, actor);
}

/** `latest` is the latest stretch that any card was played in, which is ahead of the current one after an undo. */
export function afterClosing(before: Stretches, reach: Reach, latest: number): Stretches {
  const current = Math.max(before.current, latest) + 1;
  if ("except" in reach) {
    const apart = reach.except.map((actor) => ({ actor, openFrom: openFromFor(before, actor) }));
    return { current, openFrom: current, apart };
  }
  const others = before.apart.filter(({ actor }) => !reach.only.includes(actor));
  return { ...before, current, apart: [...others, ...reach.only.map((actor) => ({ actor, openFrom: current }))] };
}
