import { FATAL_INJURIES } from "./records.ts";

const TWO_INJURIES = 6;

/** The Grit that a fall, a blast or a poison costs, by how bad it is. */
export const HAZARD_BANDS = {
  painful: [1, 2],
  disabling: [3, 4],
  dangerous: [5, 6],
  dire: [7, 8],
  deadly: [9, 10],
} as const;

export interface Body {
  grit: number;
  injuries: number;
}

export interface Blow {
  grit: number;
  injuries: number;
}

export function isDead({ grit, injuries }: Body): boolean {
  return grit <= 0 || injuries >= FATAL_INJURIES;
}

/** What one loss of Grit does. A Shootout doubles the Damage before Injuries are counted, and adds one more. */
export function blowOf(damage: number, shootout = false): Blow {
  if (damage === 0) return { grit: 0, injuries: 0 };
  const grit = shootout ? damage * 2 : damage;
  return { grit, injuries: (grit >= TWO_INJURIES ? 2 : 1) + Number(shootout) };
}

export function afterBlow(before: Body, blow: Blow): Body & { dead: boolean } {
  const after = { grit: Math.max(0, before.grit - blow.grit), injuries: before.injuries + blow.injuries };
  return { ...after, dead: isDead(after) };
}

/** The Luck that averts `grit` of damage, the loss of Will, or both. */
export function luckCost({ margin, grit, will }: { margin: number; grit: number; will: boolean }): number {
  return (will ? 2 * margin : margin) + grit;
}
