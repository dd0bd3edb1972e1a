import { clamp } from "../../shared/basics.ts";
import { AVERAGE_TRAIT, dieSize, type Trait } from "./traits.ts";

/** How far the draw for a character's present death has got. */
export const GRAVES = ["none", "offered", "closed"] as const;

/** What every character stores of the Harrowed. Until `risen`, only `grave` means anything. */
export interface Harrowing {
  risen: boolean;
  grave: (typeof GRAVES)[number];
  /** False for one who came back with all the Grit there is. */
  gainedGrit: boolean;
  /** Only the manitou's share of Dominion is stored, so that a bigger Spirit die adds to the host's. */
  manitou: { dominion: number; spirit: Trait };
}

export interface Host {
  harrowed: Harrowing;
  traits: { spirit: Trait };
}

export interface Dominion {
  own: number;
  manitou: number;
}

export function unharrowed(): Harrowing {
  return { risen: false, grave: "none", gainedGrit: false, manitou: { dominion: 0, spirit: { ...AVERAGE_TRAIT } } };
}

export function dominionPool({ traits }: Pick<Host, "traits">): number {
  return Math.max(1, dieSize(traits.spirit));
}

export function dominionOf(host: Host): Dominion {
  const pool = dominionPool(host);
  const manitou = clamp(host.harrowed.manitou.dominion, 0, pool);
  return { own: pool - manitou, manitou };
}

/** The manitou's share of a pool that is split evenly. An odd point stays with the host. */
export function evenShare(host: Pick<Host, "traits">): number {
  return Math.floor(dominionPool(host) / 2);
}

/** Whether a death has yet to be drawn for. Nobody comes back twice. */
export function awaitsDraw({ dead, harrowed }: { dead: boolean; harrowed: Harrowing }): boolean {
  return dead && !harrowed.risen && harrowed.grave !== "closed";
}
