import { keyed } from "../../shared/basics.ts";
import { TRACKS } from "../core/body.ts";
import { bleedingOf, careOnceApplied } from "../core/care.ts";
import { type Character, without } from "../core/character.ts";
import { ROUND } from "../core/clock.ts";
import { endsBy, lastsRounds } from "../core/effects.ts";
import { expiredConditions, isFatal, runOut } from "../core/passing-time.ts";
import { charactersAmong, type Line, type Turn } from "../core/world.ts";
import { endure, passOver, radiate } from "../happenings/time.ts";
import { asHurt } from "../wounds/shock.ts";
import { canAct, type Fighter, type Move, report } from "./move.ts";

/** Bleeds a fighter for the round gone by, and leaves them as they will be once the clock has moved. */
function fightThrough(move: Move, fighter: Fighter): void {
  const { turn } = move;
  const { character } = fighter;
  const span = { from: turn.world.time, to: turn.world.time + ROUND };
  const awaiting = turn.world.awaiting(character.id);
  const care = keyed(TRACKS, (track) => careOnceApplied(character, track, awaiting));
  const count = bleedingOf({ ...character, care }, turn.world.time);
  if (count > 0) {
    turn.change(character.id, { kind: "wind", by: -count });
    report(move, fighter, "bleeds", { count });
  }
  // A turn that is owed is lost in this deal.
  const expired = expiredConditions(character, turn.world, span.to).filter(
    (held) => held.kind !== "lostTurn" || !endsBy(held, "round") || !canAct(fighter),
  );
  const lines = [...endure(asHurt(character, turn), span, true, turn).lines, ...runOut(character, expired, turn)];
  const isKept = fighter.hidden || fighter.side === "marshal";
  move.lines.push(...lines.map((line): Line => (isKept ? { ...line, secret: true } : line)));
  const hurt = without(asHurt(character, turn), (held) => expired.includes(held));
  fighter.character = { ...hurt, dead: hurt.dead || isFatal(expired) };
}

/** Every fight moves the one clock, so what lasts rounds is put off by those of a fight that is not its bearer's. */
function waitThrough(character: Character, turn: Turn): Line[] {
  const expired = expiredConditions(without(character, lastsRounds), turn.world, turn.world.time + ROUND);

  const lines = runOut(character, expired, turn);
  if (character.conditions.some(lastsRounds)) turn.change(character.id, { kind: "postpone", seconds: ROUND });
  return lines;
}

/** All that a round's five seconds do to anyone. It is part of the deal, so that taking the deal back restores it. */
export function passRound(move: Move): void {
  const { turn, id } = move;
  const { world } = turn;
  for (const character of charactersAmong(world, world.everyone())) {
    const fights = world.fightsOf(character.id);
    const fighter = move.fighters.find(({ actor }) => actor === character.id);
    if (fights.length > 0 && !fights.includes(id)) move.lines.push(...waitThrough(character, turn));
    else if (fighter) fightThrough(move, fighter);
    else move.lines.push(...passOver(character, ROUND, turn));
  }
}

/** Auras reach out at every deal, the first included. */
export function spreadAuras({ fighters, turn, lines }: Move): void {
  for (const { character, defeated } of fighters) if (!defeated) lines.push(...radiate(character, turn));
}
