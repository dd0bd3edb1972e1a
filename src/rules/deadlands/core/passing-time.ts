import { TRACKS, type Track } from "./body.ts";
import { bleedingFrom, isBeingSaved } from "./care.ts";
import { type Character, isOfPosse, isSecret, isWinded } from "./character.ts";
import { HOUR, MINUTE, ROUND } from "./clock.ts";
import { byKey, type Condition, endingRule, endsBy, keyOf } from "./effects.ts";
import { isCutLoose, letGo } from "./maintaining.ts";
import { windToRegain } from "./needs.ts";
import { type Line, lineAbout, type Turn, type World } from "./world.ts";
import { woundModelOf } from "./wound-models.ts";

export function liftConditions(character: Character, conditions: readonly Condition[], turn: Turn): Line[] {
  const keys = [...new Set(conditions.map(keyOf))];
  if (keys.length > 0) turn.change(character.id, { kind: "lift", conditions: keys });
  // Lost cards are held one by one, and a change lifts them all, so those that have not ended are owed again.
  const owed = character.conditions.filter((held) => keys.includes(keyOf(held)) && !conditions.includes(held));
  for (const condition of owed) turn.change(character.id, { kind: "suffer", condition });
  return toldOfEnding(character, conditions);
}

export function toldOfEnding(character: Character, conditions: readonly Condition[]): Line[] {
  return byKey(conditions).flatMap(({ held: { kind, name, modifiers } }) => {
    const line = lineAbout(character, "lifted", { condition: kind });
    if (isSecret(kind, character)) return { ...line, secret: true };
    if (!modifiers && !name) return line;
    const effect = { kind, until: null, tn: null, ...(modifiers && { modifiers }), ...(name && { name }) };
    return discreetly(character, [{ ...lineAbout(character, "effectEnded"), effect }]);
  });
}

/** A sweep takes in the whole world, and so whatever is lying in wait. */
export function discreetly(character: Character, lines: Line[]): Line[] {
  return isOfPosse(character) ? lines : lines.map((line) => ({ ...line, secret: true }));
}

/** World time, in seconds. */
export interface Span {
  from: number;
  to: number;
}

/** How often the clock strikes a minute, an hour or the like. The count is the same however a span is cut up. */
export function strokesIn({ from, to }: Span, unit: number): number {
  return Math.floor(to / unit) - Math.floor(from / unit);
}

/** One Wind for each span that the clock passes, from when any bleeding has stopped. */
function windRegained(character: Character, { from, to }: Span, world: World): number {
  const { care } = character;
  const most = windToRegain(character);
  if (most === 0) return 0;
  const bleeding = TRACKS.filter((track) => bleedingFrom(character, track, from) > 0);
  const start = Math.max(from, ...bleeding.map((track) => (care[track].hurt ?? from) + HOUR));
  const { windSpan } = woundModelOf(character, world.rules);
  return Math.max(0, Math.min(most, strokesIn({ from: start, to }, windSpan)));
}

/** The wounds that a character came with. They are dated from the first minute that the clock passes. */
function undated({ wounds, care }: Character, span: Span): Track[] {
  return strokesIn(span, MINUTE) === 0 ? [] : TRACKS.filter((track) => wounds[track] > 0 && care[track].hurt === null);
}

/** A fight's rounds are no rest. */
export function gainsByRest(character: Character, span: Span, world: World): boolean {
  const gains = windRegained(character, span, world) > 0 || undated(character, span).length > 0;
  return gains && !character.dead && (span.to - span.from > ROUND || world.cardsHeld(character.id) === null);
}

export function restThrough(character: Character, span: Span, turn: Turn): Line[] {
  if (!gainsByRest(character, span, turn.world)) return [];
  const { id } = character;
  const count = windRegained(character, span, turn.world);
  for (const track of undated(character, span)) turn.change(id, { kind: "care", track, care: { hurt: span.from } });
  if (count > 0) turn.change(id, { kind: "wind", by: count });
  return discreetly(character, [lineAbout(character, count > 0 ? "rested" : "mending", { count })]);
}

/** The conditions that time, Wind, healing or the fall of whoever kept them up has ended, or will have by `time`. */
export function expiredConditions(character: Character, world: World, time = world.time): Condition[] {
  const dropped = letGo(character);
  return character.conditions.filter((held) => {
    if (dropped.includes(held) || isCutLoose(held, world)) return true;
    if (endsBy(held, "healing")) return character.wounds.guts === 0;
    if (endsBy(held, "wind")) return !isWinded(character);
    // A medic's success counts from when it was rolled.
    return (
      held.until !== null &&
      time >= held.until &&
      !(endingRule(held).fatal && isBeingSaved(character, world.awaiting(character.id)))
    );
  });
}

export function isFatal(expired: readonly Condition[]): boolean {
  return expired.some((held) => endingRule(held).fatal);
}

/** Ends these conditions, and with `dying` the character. */
export function runOut(character: Character, expired: readonly Condition[], turn: Turn): Line[] {
  const lifted = liftConditions(character, expired, turn);
  const omens = expired.flatMap(({ name = "", omen, until }) =>
    omen && until !== null ? lineAbout(character, "omen", { power: name, words: omen }) : [],
  );
  if (!isFatal(expired) || character.dead) return discreetly(character, [...lifted, ...omens]);
  turn.change(character.id, { kind: "die" });
  return discreetly(character, [lineAbout(character, "heartStopped")]);
}

/** Ends what runs out in some seconds, and rests the character through them. */
export function liveThrough(character: Character, seconds: number, turn: Turn): Line[] {
  const { world } = turn;
  const span = { from: world.time, to: world.time + seconds };
  const expired = expiredConditions(character, world, span.to);
  return [...runOut(character, expired, turn), ...(isFatal(expired) ? [] : restThrough(character, span, turn))];
}
