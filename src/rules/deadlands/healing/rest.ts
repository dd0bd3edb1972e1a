import { type Refusal, refuse } from "../../shared/refusal.ts";
import type { Character } from "../character.ts";
import { isOfPosse } from "../character.ts";
import type { Line } from "../deeds/line.ts";
import { lineAbout } from "../deeds/line.ts";
import { HOUR, MINUTE, ROUND } from "../fear/conditions.ts";
import { charactersAmong, type Turn, type World } from "../world.ts";
import { woundModelOf } from "../wounds/models.ts";
import { TRACKS, type Track } from "../wounds/tracks.ts";
import { bleedingFrom } from "./care.ts";

/** World time, in seconds. */
export interface Span {
  from: number;
  to: number;
}

export interface RestDeed extends Span {
  deed: "rest";
  actors: string[];
}

/** One Wind for each span that the clock passes, from when any bleeding has stopped. A fight's rounds are no rest. */
export function windRegained(character: Character, { from, to }: Span, world: World): number {
  const { id, dead, wind, care } = character;
  if (dead || wind.value >= wind.max || (to - from <= ROUND && world.cardsHeld(id) !== null)) return 0;
  const bleeding = TRACKS.filter((track) => bleedingFrom(character, track, from) > 0);
  const start = Math.max(from, ...bleeding.map((track) => (care[track].hurt ?? from) + HOUR));
  const { windSpan } = woundModelOf(character, world.rules);
  return Math.max(0, Math.min(wind.max - wind.value, Math.floor(to / windSpan) - Math.floor(start / windSpan)));
}

/** The wounds that a character came with. They are dated from the first minutes that pass. */
function undated({ wounds, care, dead }: Character, { from, to }: Span): Track[] {
  return dead || to - from < MINUTE ? [] : TRACKS.filter((track) => wounds[track] > 0 && care[track].hurt === null);
}

export function gainsByRest(character: Character, span: Span, world: World): boolean {
  return windRegained(character, span, world) > 0 || undated(character, span).length > 0;
}

export function restThrough(character: Character, span: Span, turn: Turn): Line[] {
  if (!gainsByRest(character, span, turn.world)) return [];
  const { id } = character;
  const count = windRegained(character, span, turn.world);
  for (const track of undated(character, span)) turn.change(id, { kind: "care", track, care: { hurt: span.from } });
  if (count > 0) turn.change(id, { kind: "wind", by: count });
  return [
    {
      ...lineAbout(character, count > 0 ? "rested" : "mending", { count }),
      ...(!isOfPosse(character) && { secret: true }),
    },
  ];
}

export function rest(deed: RestDeed, turn: Turn): Line[] | Refusal {
  const lines = charactersAmong(turn.world, deed.actors).flatMap((character) => restThrough(character, deed, turn));
  return lines.length > 0 ? lines : refuse("stale");
}
