import * as v from "valibot";
import { noDice, type Rolling } from "../../shared/dice.ts";
import { type Choice, plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { amending } from "../core/amending.ts";
import type { Character } from "../core/character.ts";
import { type Check, checkOutcome, resultOf, totalOf } from "../core/check.ts";
import { HELD, handSize } from "../core/chips.ts";
import { CONTEST_INPUTS } from "../core/contest.ts";
import { type Happening, isMaintained } from "../core/happening.ts";
import { checkAsRuled } from "../core/rulings.ts";
import { DEFAULT_TN, readTn } from "../core/target-numbers.ts";
import { BANK, findCharacter, livingCharacter, type Procedure, type Turn, type World } from "../core/world.ts";
import { goesBy, PLAINLY, resolved } from "./amounts.ts";
import { type Sent, SentSchema } from "./at-once.ts";
import { befall, isResisted, reaches, ToldSchema } from "./befall.ts";
import { orElse, readBonus, USUAL_AID } from "./flaws.ts";
import { KINDS } from "./kinds.ts";
import {
  couldTurn,
  rollStruggle,
  STRUGGLE_AMENDMENTS,
  StruggleSchema,
  spendInStruggle,
  struggleChoices,
  winnerOf,
} from "./struggle.ts";

const ResistSpecSchema = v.object({
  ...SentSchema.entries,
  actor: v.string(),
  /** Nobody else was sent it, so if it is resisted there is nothing to maintain. */
  sole: v.optional(v.literal(true)),
});
type ResistSpec = v.InferOutput<typeof ResistSpecSchema>;

const ResistStateSchema = v.object({
  ...ResistSpecSchema.entries,
  ...StruggleSchema.entries,
  /** Whether it runs to its end without stopping for the Marshal's chips. */
  brisk: v.boolean(),
  told: v.nullable(ToldSchema),
});
export type ResistState = v.InferOutput<typeof ResistStateSchema>;

/** A roll that its user has made already is the TN. Otherwise both sides roll here. */
function isContest({ happening: { unless, against }, total }: Sent): boolean {
  return unless === "opposed" && (against !== "" || total === undefined);
}

function tnOf(sent: Sent): number {
  if (sent.happening.unless === "roll") return orElse(readTn(sent.happening.tn), DEFAULT_TN);
  return isContest(sent) ? DEFAULT_TN : (sent.total ?? DEFAULT_TN);
}

/** In a contest it befalls the victim only if its user wins. */
export function isSpared(state: ResistState): boolean {
  return winnerOf(state) !== "rival";
}

/** What a failed roll fell short by, if any amount goes by that. A failure is always at least 1 short. */
function shortfallOf({ happening, check, tn }: ResistState): number | undefined {
  return check && goesBy(happening, "perShortfall") ? Math.max(1, tn - totalOf(check)) : undefined;
}

/** The happening as it befalls a victim who has failed. */
export function asSuffered(state: ResistState): Sent {
  const shortfall = shortfallOf(state);
  const { happening } = state;
  return shortfall ? { ...state, shortfall, happening: resolved(happening, { ...PLAINLY, shortfall }) } : state;
}

export function hasLapsed({ actor, during, check, settled }: ResistState, world: World): boolean {
  const isOver = during !== undefined && !world.character(actor)?.conditions.some(({ id }) => id === during);
  return isOver && !check && !settled;
}

/** How many a roll provides for, if it is one that does. */
export function providedFor({ happening, check, tn }: ResistState): number {
  const result = check && happening.provides ? resultOf(check, tn) : undefined;
  return result?.success ? 1 + result.raises : 0;
}

/** What the victim may say that they have to help their roll. */
export function aidOf({ unless, aid, aidBonus = USUAL_AID }: Happening): { name: string; value: number } | undefined {
  return unless === "roll" && aid ? { name: aid, value: orElse(readBonus(aidBonus), 0) } : undefined;
}

function aided(check: Check, happening: Happening): Check {
  const aid = aidOf(happening);
  return aid ? checkAsRuled(check, { added: [{ source: "item", ...aid }], without: [] }) : check;
}

function* settle(state: ResistState, victim: Character, turn: Turn): Rolling<ResistState> {
  const { by, link, sole, happening } = state;
  const isFree = isSpared(state) || !reaches(state, victim, turn.world);
  const maintains = turn.world
    .character(by ?? "")
    ?.conditions.some(({ id, kind }) => id === link && kind === "maintaining");
  if (isFree && by && link && sole && maintains && isMaintained(happening))
    turn.change(by, { kind: "lift", conditions: [link] });
  // Anyone's card can open this one, so nothing on it may be at the cost of a third character.
  const suffered = asSuffered(state);
  const consequences = suffered.happening.consequences.filter(({ effect }) => !KINDS[effect].costsUser);
  const sent = { ...suffered, happening: { ...happening, consequences } };
  return { ...state, settled: true, told: isFree ? null : yield* befall(sent, [victim], turn) };
}

/** A chip that is spent and one that is lost need a receipt each, so that an amendment can tell them apart. */
function risksChip(state: ResistState, { purse }: Character, world: World): boolean {
  const takes = state.happening.consequences.some(({ effect }) => effect === "takeChip");
  return takes && !isSpared(state) && handSize(world.hand(purse)) > 0;
}

function* judge(state: ResistState | Refusal, victim: Character, turn: Turn): Rolling<ResistState | Refusal> {
  if (isRefusal(state)) return state;
  const isBehind = !isSpared(state);
  const isMarshals = isBehind ? state.brisk : turn.world.character(state.by ?? "")?.purse === BANK;
  const waits = (!isMarshals && couldTurn(state, isBehind, turn)) || risksChip(state, victim, turn.world);
  return waits ? state : yield* settle(state, victim, turn);
}

const INPUTS = { ...CONTEST_INPUTS, ...plain("accept", "aided", "pause") };

/** A happening that is held out to its victim, who may have a roll against it. */
export const resist: Procedure<ResistSpec, ResistState, typeof INPUTS> = {
  state: ResistStateSchema,
  inputs: INPUTS,
  dice: "veiled",
  opener: ({ actor }) => ({ owner: actor }),

  start(given, { world }) {
    const { success, output: spec } = v.safeParse(ResistSpecSchema, given);
    if (!success) return noDice(refuse("notOffered"));
    const victim = findCharacter(world, spec.actor);
    if (isRefusal(victim)) return noDice(victim);
    const unrolled = { check: null, rival: null, settled: false, told: null };
    return noDice({ ...spec, ...unrolled, tn: tnOf(spec), brisk: victim.purse === BANK });
  },

  prompt(state, world) {
    const { actor, settled, brisk, check, happening } = state;
    if (settled || !livingCharacter(world, actor) || hasLapsed(state, world)) return [];
    const mayPause = brisk && !check && isResisted(happening) && HELD.some((color) => world.hand(BANK)[color] > 0);
    const pause: Choice<"pause">[] = mayPause ? [{ action: "pause", by: "marshal" }] : [];
    const aid: Choice<"aided">[] = !check && aidOf(happening) ? [{ action: "aided", by: { owner: actor } }] : [];
    return [...struggleChoices(state, world), { action: "accept", by: { owner: actor } }, ...aid, ...pause];
  },

  *step(state, input, turn) {
    const victim = findCharacter(turn.world, state.actor);
    if (isRefusal(victim)) return victim;
    if (input.action !== "accept" && input.action !== "aided" && input.action !== "pause")
      return yield* judge(yield* spendInStruggle(state, input, turn), victim, turn);
    const { check, happening, by } = state;
    if (check || !isResisted(happening) || !reaches(state, victim, turn.world))
      return yield* settle(state, victim, turn);
    const { roll, against } = happening;
    const other = isContest(state) && { character: turn.world.character(by ?? ""), what: against || roll };
    const paused = { ...state, brisk: state.brisk && input.action !== "pause" };
    const modifier = happening.unless === "roll" ? orElse(readBonus(happening.modifier), 0) : 0;
    const rolled = yield* rollStruggle(paused, { character: victim, what: roll, modifier }, other, turn.world);
    if (isRefusal(rolled) || !rolled.check || input.action !== "aided") return yield* judge(rolled, victim, turn);
    return yield* judge({ ...rolled, check: aided(rolled.check, happening) }, victim, turn);
  },

  outcome: (state) => (state.check ? { ...checkOutcome(state), success: isSpared(state) } : {}),
  amending: amending<ResistState>({
    ...STRUGGLE_AMENDMENTS,
    basis: (state) => [winnerOf(state), !isSpared(state) && shortfallOf(state)],
    gravity: (state) => (isSpared(state) ? STRUGGLE_AMENDMENTS.gravity(state) : (shortfallOf(state) ?? 1)),
    rewind: (state) => ({ ...state, settled: false, told: null }),
  }),
  isHeldOut: true,
  // Once it is rolled and still open, it waits for somebody's chips.
  isRoutine: ({ brisk, check, settled }) => brisk && (settled || !check),
};
