import * as v from "valibot";
import { clamp, keysOf } from "../../shared/basics.ts";
import { noDice, type Rolling, revealing } from "../../shared/dice.ts";
import { type Choice, plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readOneOf } from "../../shared/typed.ts";
import { inflict } from "../core/acting.ts";
import { amending } from "../core/amending.ts";
import type { Character } from "../core/character.ts";
import { type Check, chipChoices, rollCheck, spendOnCheck } from "../core/check.ts";
import { MINUTE } from "../core/clock.ts";
import {
  CONTEST_AMENDMENTS,
  CONTEST_INPUTS,
  type Contest,
  ContestSchema,
  chipIn,
  contestOutcome,
  verdictIn,
} from "../core/contest.ts";
import { dominionOf, dominionPool } from "../core/harrowing.ts";
import type { Modifier } from "../core/pool.ts";
import { afterSpending, anyOpen, FORCE_REROLL, forceChoices, onRoll, spendChip } from "../core/spending.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import { BANK, findCharacter, type Procedure, type Turn, type World } from "../core/world.ts";

/** How many minutes a takeover lasts, by the chip that the Marshal pays for it. */
export const TAKEOVER_MINUTES = { white: 1, red: 10, blue: 60 } as const;
export const TAKEOVER_CHIPS = keysOf(TAKEOVER_MINUTES);

export interface DominionSpec {
  actor: string;
  /** The `nightmare` opens a Harrowed's career and a `session` each evening of it. A `takeover` moves no points. */
  stake: "nightmare" | "session" | "takeover";
  /** For a takeover. */
  color?: string;
}

type Side = "host" | "manitou";

const DominionStateSchema = v.object({
  actor: v.string(),
  stake: v.picklist(["nightmare", "session", "takeover"]),
  color: v.nullable(v.picklist(TAKEOVER_CHIPS)),
  /** The host's roll is the `check` and the manitou's the `resistance`. Null until they are rolled. */
  contest: v.nullable(ContestSchema),
  /** The side that has let the rolls stand as they now are, while the other could still spend a chip. */
  stands: v.optional(v.nullable(v.picklist(["host", "manitou"]))),
  /** Null until it is settled. `shift` is what the host gained. */
  result: v.nullable(v.object({ own: v.number(), manitou: v.number(), shift: v.number() })),
});
export type DominionState = v.InferOutput<typeof DominionStateSchema>;

const INPUTS = { ...CONTEST_INPUTS, ...plain("accept", "stand") };
type DominionChoice = Choice<keyof typeof INPUTS>;

function findHost(world: World, id: string): Character | Refusal {
  const host = findCharacter(world, id);
  if (isRefusal(host)) return host;
  if (!host.harrowed.risen) return refuse("notHarrowed", { name: host.name });
  return host.dead ? refuse("dead", { name: host.name }) : host;
}

/** Its dice would give its Spirit away, even to its host. */
const MANITOU = ["manitou"];

/** The manitou spends the Marshal's chips. */
function manitouIn(host: Character): Character {
  return { ...host, purse: BANK };
}

function dominionBonus(value: number): Modifier[] {
  return value > 0 ? [{ source: "dominion", value }] : [];
}

/** The manitou feels none of the body's wounds or conditions. */
function* rollBoth(host: Character, world: World): Rolling<Contest | Refusal> {
  const { own, manitou } = dominionOf(host);
  const rolled = yield* rollCheck(host, { what: "spirit" }, world);
  if (isRefusal(rolled)) return rolled;
  const { pool } = rolled;
  const { level: count, sides, bonus } = host.harrowed.manitou.spirit;
  const die: Modifier[] = bonus === 0 ? [] : [{ source: "die", value: bonus }];
  const resistance: Check = {
    ...rolled,
    pool: { ...pool, count, sides, modifiers: [...die, ...dominionBonus(manitou)] },
    dice: yield { count, sides, read: "best", reveals: MANITOU },
  };
  const check = { ...rolled, pool: { ...pool, modifiers: [...pool.modifiers, ...dominionBonus(own)] } };
  return { actor: host.id, target: host.id, check, resistance };
}

function chipsBySide({ check, resistance }: Contest, host: Character, world: World): Record<Side, DominionChoice[]> {
  return {
    host: [...chipChoices(check, DEFAULT_TN, world), ...forceChoices(host, world, check)],
    manitou: onRoll("resist", chipChoices(resistance, DEFAULT_TN, world, manitouIn(host))),
  };
}

/** The points that the host stands to gain, or below 0 to lose: one for the success and one for each raise. */
export function pointsWon(contest: Contest): number {
  const verdict = verdictIn(contest);
  return verdict.winner === null ? 0 : (verdict.winner === 0 ? 1 : -1) * (1 + verdict.raises);
}

function settle(state: DominionState, contest: Contest, host: Character, turn: Turn): DominionState {
  const before = dominionOf(host);
  const pool = dominionPool(host);
  const own = clamp(before.own + (state.stake === "takeover" ? 0 : pointsWon(contest)), 0, pool);
  const result = { own, manitou: pool - own, shift: own - before.own };
  const manitou = { ...host.harrowed.manitou, dominion: result.manitou };
  if (result.shift !== 0) turn.change(host.id, { kind: "harrow", harrowed: { manitou } });
  if (state.color && pointsWon(contest) < 0)
    inflict(host.id, "possessed", turn, turn.world.time + TAKEOVER_MINUTES[state.color] * MINUTE);
  return { ...state, contest, result };
}

function sidesWithChips(contest: Contest, host: Character, world: World): Side[] {
  const chips = chipsBySide(contest, host, world);
  return keysOf(chips).filter((side) => anyOpen(chips[side]));
}

/** One side is content. It is settled once the other is too, or has no chip to answer with. */
function stand(side: Side, state: DominionState, contest: Contest, host: Character, turn: Turn): DominionState {
  const waits = sidesWithChips(contest, host, turn.world).some((other) => other !== side && other !== state.stands);
  return waits ? { ...state, stands: side } : settle(state, contest, host, turn);
}

/** The Marshal's "accept" settles it for both sides, and so is not the Marshal's own way to stand. */
function standChoices(
  { actor, stands }: DominionState,
  contest: Contest,
  host: Character,
  world: World,
): DominionChoice[] {
  const hostMay = stands !== "host" && sidesWithChips(contest, host, world).includes("host");
  const accept: DominionChoice = { action: "accept", by: stands === "host" ? "marshal" : { owner: actor } };
  const mayWait = hostMay && stands !== "manitou" && host.purse !== BANK;
  return mayWait ? [accept, { action: "stand", by: "marshal" }] : [accept];
}

/** Waits only while either side has a chip that it could spend. */
function judge(state: DominionState, contest: Contest, host: Character, turn: Turn): DominionState {
  return sidesWithChips(contest, host, afterSpending(turn)).length > 0
    ? { ...state, contest, stands: null }
    : settle(state, contest, host, turn);
}

function begin({ actor, stake, color: typed }: DominionSpec, turn: Turn): DominionState | Refusal {
  // The nightmare's card is opened by the very step that raises its host.
  const host = (stake === "nightmare" ? findCharacter : findHost)(turn.world, actor);
  if (isRefusal(host)) return host;
  const state = { actor, stake, color: null, contest: null, result: null };
  if (stake !== "takeover") return state;
  const color = readOneOf(typed, "color", TAKEOVER_CHIPS);
  if (isRefusal(color)) return color;
  if (dominionOf(host).own === 0) return refuse("manitouRules", { name: host.name });
  if (turn.world.hand(BANK)[color] === 0) return refuse("marshalLacksChip", { color });
  spendChip(manitouIn(host), color, turn);
  return { ...state, color };
}

/** Opposed Spirit between a Harrowed and the manitou, each adding its Dominion. */
export const dominion: Procedure<DominionSpec, DominionState, typeof INPUTS> = {
  state: DominionStateSchema,
  inputs: INPUTS,
  dice: "veiled",
  opener: () => "marshal",
  start: (spec, turn) => noDice(begin(spec, turn)),

  prompt(state, world) {
    const { actor, contest, result } = state;
    const host = findHost(world, actor);
    if (result || isRefusal(host)) return [];
    if (!contest) return [{ action: "accept", by: { owner: actor } }];
    return [...Object.values(chipsBySide(contest, host, world)).flat(), ...standChoices(state, contest, host, world)];
  },

  *step(state, input, turn) {
    const host = findHost(turn.world, state.actor);
    if (isRefusal(host)) return host;
    const { contest } = state;
    if (!contest) {
      const rolled = yield* rollBoth(host, turn.world);
      return isRefusal(rolled) ? rolled : judge(state, rolled, host, turn);
    }
    if (input.action === "stand") return stand("manitou", state, contest, host, turn);
    if (input.action === "accept")
      return input.byMarshal ? settle(state, contest, host, turn) : stand("host", state, contest, host, turn);
    const [side, chip] = chipIn(input, "resistance");
    const spender = side === "resistance" && input.action !== FORCE_REROLL ? manitouIn(host) : host;
    const spending = spendOnCheck(contest[side], chip, turn, spender);

    const check = yield* side === "check" ? spending : revealing(MANITOU, spending);
    return isRefusal(check) ? check : judge(state, { ...contest, [side]: check }, host, turn);
  },

  outcome: ({ contest }) => (contest ? contestOutcome(contest) : {}),
  amending: amending<DominionState>({
    terms: ({ contest }) => (contest ? { check: contest.check, second: contest.resistance } : undefined),
    *apply(state, amendment, turn) {
      const contest = state.contest && (yield* CONTEST_AMENDMENTS.apply(state.contest, amendment, turn));
      return isRefusal(contest) ? contest : { ...state, contest };
    },
    basis: ({ contest }) => contest && pointsWon(contest),
    rewind: ({ stands: _, ...state }) => ({ ...state, result: null }),
  }),
};
