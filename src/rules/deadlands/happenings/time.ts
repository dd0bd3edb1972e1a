import { sum } from "../../shared/basics.ts";
import { TRACKS } from "../core/body.ts";
import type { Character } from "../core/character.ts";
import { DAY, HOUR, ROUND } from "../core/clock.ts";
import { endsBy } from "../core/effects.ts";
import { type Happening, isArea } from "../core/happening.ts";
import { letGo } from "../core/maintaining.ts";
import { hazardId, windToRegain } from "../core/needs.ts";
import { discreetly, liftConditions, liveThrough, type Span, strokesIn } from "../core/passing-time.ts";
import { type Borne, happeningsOn } from "../core/qualities.ts";
import { type Line, lineAbout, type Turn, type World } from "../core/world.ts";
import { PLAINLY, resolved } from "./amounts.ts";
import { AT_ONCE, type Sent } from "./at-once.ts";
import { caughtBy, holdOut, isResisted, landAtOnce } from "./befall.ts";
import { KINDS } from "./kinds.ts";

// What comes at each deal, or as time passes: auras, poisons, Regeneration and the upkeep of powers.

const SECONDS = { round: ROUND, hour: HOUR, day: DAY } as const;

/** One move of the clock opens no more cards than this for one happening. */
const MOST_REPEATS = 20;

const HEALS = ["restore", "heal", "healAll", "regenerate"];

function sentBy({ effect, happening }: Borne, bearer: Character, world: World): Sent {
  const by = effect.from ?? bearer.id;
  const name = by !== bearer.id && world.character(by)?.unseen ? "" : effect.name;
  const during = bearer.conditions.find(({ id }) => id === hazardId(name))?.id;
  return { name, happening, by, ...(during && { during }) };
}

function isHarm({ consequences }: Happening): boolean {
  return consequences.every(({ effect }) => ["damage", "wind", "drain"].includes(effect));
}

/** The Marshal's deal vouches for whatever it lands, so all that reaches another character waits on a card of theirs. */
function stir(sent: Sent, target: Character, isOwn: boolean, turn: Turn): Line[] {
  const { happening } = sent;
  const isPlain = happening.lasts === "instant" && happening.consequences.every(({ effect }) => AT_ONCE[effect]);
  if (!isResisted(happening) && isPlain && (isOwn || isHarm(happening)))
    return discreetly(target, landAtOnce(sent, target, turn));
  holdOut(sent, target, turn);
  return [];
}

/** Brings on a character's own hazard once, out of its turn. */
export function bringOn(name: string, happening: Happening, character: Character, turn: Turn): Line[] {
  return stir({ name, happening, by: character.id, during: hazardId(name) }, character, true, turn);
}

/** Sends a fighter's auras to whoever is inside them. */
export function radiate(bearer: Character, turn: Turn): Line[] {
  const { world } = turn;
  const auras = bearer.dead ? [] : happeningsOn(bearer, "round").filter(({ happening }) => isArea(happening));
  return auras.flatMap((aura) => {
    const sent = { ...sentBy(aura, bearer, world), ...(bearer.unseen && { name: "" }) };
    return caughtBy(sent, bearer.id, [], world).flatMap((target) => stir(sent, target, false, turn));
  });
}

/** Outside a fight nobody counts rounds, so harm that comes with each and has no set end waits for the next fight. */
function timesIn(span: Span, { effect, happening }: Borne, unit: number, isFighting: boolean): number {
  const { until } = effect.ending;
  const isHostile = isResisted(happening) || happening.consequences.some((each) => !HEALS.includes(each.effect));
  if (unit === ROUND && !isFighting && until === null && isHostile) return 0;
  return Math.max(0, strokesIn({ from: span.from, to: Math.min(span.to, until ?? span.to) }, unit));
}

function dueIn(character: Character, span: Span, isFighting: boolean): (Borne & { times: number })[] {
  if (character.dead) return [];
  return (["round", "hour", "day"] as const).flatMap((when) =>
    happeningsOn(character, when).flatMap((borne) => {
      const times = isArea(borne.happening) ? 0 : timesIn(span, borne, SECONDS[when], isFighting);
      return times > 0 && hasWork(borne.happening, character) ? { ...borne, times } : [];
    }),
  );
}

/** Healing has nothing to do on one who is whole. */
function hasWork({ consequences }: Happening, character: Character): boolean {
  const { wounds, seared } = character;
  return consequences.some(({ effect }) => {
    if (effect === "restore") return windToRegain(character) > 0;
    return (
      !HEALS.includes(effect) || TRACKS.some((track) => wounds[track] > (effect === "regenerate" ? seared[track] : 0))
    );
  });
}

/** Wind and healing are added up into one. Each wound and each roll stands by itself. */
function repeat(sent: Sent, times: number, character: Character, turn: Turn): Line[] {
  const { happening } = sent;
  const addsUp =
    !isResisted(happening) &&
    happening.consequences.every(({ effect }) => effect !== "damage" && KINDS[effect].repeats);
  if (!addsUp) {
    const lines = Array.from({ length: Math.min(times, MOST_REPEATS) }, () => stir(sent, character, true, turn)).flat();
    const cut = lineAbout(character, "repeatsCut", { most: MOST_REPEATS, count: times - MOST_REPEATS });
    return times > MOST_REPEATS ? [...lines, { ...cut, secret: true }] : lines;
  }
  const consequences = happening.consequences.map((each) => ({ ...each, scale: "perPoint" as const }));
  const all = resolved({ ...happening, consequences }, { ...PLAINLY, points: times });
  return stir({ ...sent, happening: all }, character, true, turn);
}

function upkeepsOf(character: Character): Character["conditions"] {
  const dropped = letGo(character);
  return character.conditions.filter((held) => endsBy(held, "upkeep") && !dropped.includes(held));
}

/** Powers are paid for while that leaves any Wind, and then they all end. */
function payUpkeep(character: Character, rounds: number, turn: Turn): { paid: number; lines: Line[] } {
  const kept = upkeepsOf(character);
  const cost = sum(kept.map(({ upkeep = 1 }) => Math.max(1, upkeep)));
  if (cost === 0 || rounds === 0) return { paid: 0, lines: [] };
  const affordable = Math.max(0, Math.floor((character.wind.value - 1) / cost));
  const paid = Math.min(rounds, affordable) * cost;
  if (paid > 0) turn.change(character.id, { kind: "wind", by: -paid });
  const power = kept.map(({ name }) => name).join(", ");
  const lines = paid > 0 ? discreetly(character, [lineAbout(character, "paysUpkeep", { count: paid, power })]) : [];
  return { paid, lines: [...lines, ...(rounds > affordable ? liftConditions(character, kept, turn) : [])] };
}

/** Whether a span outside a fight would do anything to a character by their powers and abilities. */
export function isStirredBy(character: Character, span: Span): boolean {
  return dueIn(character, span, false).length > 0 || (upkeepsOf(character).length > 0 && strokesIn(span, ROUND) > 0);
}

/** All that a span does to a character by their own powers and abilities. `after` has paid its upkeep. */
export function endure(
  character: Character,
  span: Span,
  isFighting: boolean,
  turn: Turn,
): { after: Character; lines: Line[] } {
  const { paid, lines } = payUpkeep(character, strokesIn(span, ROUND), turn);
  for (const { times, ...borne } of dueIn(character, span, isFighting))
    lines.push(...repeat(sentBy(borne, character, turn.world), times, character, turn));
  return { after: { ...character, wind: { ...character.wind, value: character.wind.value - paid } }, lines };
}

/** All that some seconds outside a fight do to one character, as part of the step that moves the clock by them. */
export function passOver(character: Character, seconds: number, turn: Turn): Line[] {
  const { time } = turn.world;
  const { after, lines } = endure(character, { from: time, to: time + seconds }, false, turn);
  return [...lines, ...liveThrough(after, seconds, turn)];
}
