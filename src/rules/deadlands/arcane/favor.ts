import * as v from "valibot";
import type { Rolling } from "../../shared/dice.ts";
import { type Choice, lasting, plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { fold, quote } from "../../shared/typed.ts";
import { concentrationsOf, RITUALS, readKey, splitKey, trainingIn } from "../core/aptitudes.ts";
import type { Character } from "../core/character.ts";
import { checkOutcome, type Result, resultOf, rollCheck, totalOf } from "../core/check.ts";
import { DAY } from "../core/clock.ts";
import {
  findCharacter,
  type Line,
  lineAbout,
  livingCharacter,
  type Procedure,
  type Turn,
  type World,
} from "../core/world.ts";
import { goesBy } from "../happenings/amounts.ts";
import { breakAgain } from "../happenings/broken-off.ts";
import { type Arcana, DEFAULT_TERMS, type Grant, type RitualTerms } from "./arcana.ts";
import {
  AttemptSchema,
  attempting,
  barToCaster,
  judge,
  POWER_INPUTS,
  type PowerSpec,
  type Rite,
  readyPower,
  UNSETTLED,
} from "./attempt.ts";
import { againstWound, type Favor, FavorSchema } from "./powers.ts";
import { happeningsFor, readAim, UseSchema, work } from "./use.ts";

interface FavorSpec extends Omit<PowerSpec, "power"> {
  /** Left out for a ritual that only fills the guardian spirit's store. */
  power?: string;
  /** By default none if the store can pay, and otherwise the usual one. */
  ritual?: string;
}

const FavorStateSchema = v.object({
  ...AttemptSchema.entries,
  power: v.nullable(FavorSchema),
  ...UseSchema.entries,
  /** With the surcharge for asking again, as it stood when last reckoned. */
  cost: v.number(),
  /** What the ritual that was rolled earns for the success and for each raise. */
  appeasement: v.number(),
  /** What earlier rituals on this card have earned. */
  offered: v.number(),
  /** Null while it is open. `stored` is what the guardian spirit gained, or below 0 gave. */
  ending: v.nullable(
    v.union([v.object({ granted: v.boolean(), stored: v.number(), holds: v.number() }), v.literal("manitou")]),
  ),
});
export type FavorState = v.InferOutput<typeof FavorStateSchema>;

export function recentGrants({ granted }: Arcana, time: number): Grant[] {
  return granted.filter(({ at }) => Math.abs(time - at) < DAY);
}

/** One more for each time that the same favor was granted in the last day. */
export function costOf({ name, cost }: Favor, arcana: Arcana, time: number): number {
  return (cost ?? 0) + recentGrants(arcana, time).filter((grant) => fold(grant.name) === fold(name)).length;
}

/** The rituals that a shaman has learned, best first. A level written without a ritual covers the standard ones. */
export function ritualsOf({ aptitudes }: Character): string[] {
  const named = concentrationsOf("ritual", aptitudes).flatMap((key) => splitKey(key).concentration ?? []);
  return [...new Set([...named, ...(aptitudes.ritual?.level ? Object.keys(RITUALS) : [])])];
}

/** The favor's own ritual if the shaman knows it, and otherwise the shaman's best. */
export function usualRitual(shaman: Character, favor: Favor | null): string | undefined {
  const known = ritualsOf(shaman);
  return known.find((ritual) => ritual === favor?.ritual) ?? known[0] ?? (favor?.ritual || undefined);
}

export function termsOf({ rituals }: Arcana, ritual: string): RitualTerms {
  return (Object.hasOwn(rituals, ritual) && rituals[ritual]) || DEFAULT_TERMS;
}

export function earnedBy({ check, tn, appeasement }: FavorState): number {
  const result = check && resultOf(check, tn);
  return result?.success ? appeasement * (1 + result.raises) : 0;
}

function readRitual(typed: unknown, shaman: Character): string | Refusal {
  const key = readKey(`ritual:${String(typed).replace(/^\s*ritual\b/i, "")}`, shaman.aptitudes);
  const known = [...ritualsOf(shaman), ...Object.keys(RITUALS)];
  const ritual = isRefusal(key) ? undefined : known.find((each) => key === `ritual:${each}`);
  return ritual ?? refuse("notOneOf", { field: "ritual", value: quote(typed), names: [...new Set(known)].join(", ") });
}

function* perform(
  state: FavorState,
  { ritual: typed, modifier }: { ritual?: unknown; modifier?: number | string },
  shaman: Character,
  world: World,
): Rolling<FavorState | Refusal> {
  const named = typed ?? usualRitual(shaman, state.power);
  const ritual = named === undefined ? refuse("noRitual", { name: shaman.name }) : readRitual(named, shaman);
  if (isRefusal(ritual)) return ritual;
  const check = yield* rollCheck(shaman, { what: `ritual:${ritual}`, modifier }, world);
  if (isRefusal(check)) return check;
  const terms = termsOf(world.arcana(shaman.id), ritual);
  return { ...state, ...terms, check, settled: false, offered: state.offered + earnedBy(state) };
}

/** Grants the favor if there is enough, and stores what is over. Short of that it stays open, unless `givenUp`. */
function* reckon(before: FavorState, turn: Turn, givenUp = false): Rolling<FavorState> {
  const { actor, power, check, tn } = before;
  const { time } = turn.world;
  const arcana = turn.world.arcana(actor);
  const state = { ...before, settled: true, cost: power ? costOf(power, arcana, time) : 0 };
  const purse = state.offered + earnedBy(state) + arcana.appeasement;
  const granted = power !== null && !givenUp && purse >= state.cost;
  if (power && !granted && !givenUp) return state;
  // One that grows with its Appeasement takes all that its rituals have earned.
  const grows = granted && happeningsFor({ ...state, power }).some((happening) => goesBy(happening, "perPoint"));
  const extra = grows ? Math.max(0, state.offered + earnedBy(state) - state.cost) : 0;
  const holds = Math.min(arcana.guardian, purse - (granted ? state.cost + extra : 0));
  const grants = [...recentGrants(arcana, time), ...(granted ? [{ name: power.name, at: time }] : [])];
  turn.change(actor, { kind: "spirits", appeasement: holds, granted: grants });
  const fall = check ? { total: totalOf(check), raises: resultOf(check, tn).raises } : {};
  const deliveries = granted
    ? yield* work({ ...state, power, points: Math.max(1, (power.cost ?? 0) + extra) }, fall, turn)
    : [];
  return { ...state, deliveries, ending: { granted, stored: holds - arcana.appeasement, holds } };
}

function barToStoring(shaman: Character, world: World): Refusal | undefined {
  const { guardian, appeasement } = world.arcana(shaman.id);
  const { name } = shaman;
  const full = appeasement >= guardian ? refuse(guardian === 0 ? "noGuardian" : "guardianFull", { name }) : undefined;
  return barToCaster(shaman, "shaman", world) ?? full;
}

const rite: Rite<FavorSpec, FavorState> = {
  state: FavorStateSchema,
  outcome: (state) => ({
    ...checkOutcome(state),
    granted: state.ending !== "manitou" && state.ending?.granted === true,
  }),
  *begin(spec, shaman, turn) {
    const { world } = turn;
    const written =
      spec.power === undefined
        ? (barToStoring(shaman, world) ?? null)
        : readyPower(shaman, { id: spec.power, type: "favor", background: "shaman" }, world);
    if (isRefusal(written)) return written;
    const aimed = written ? readAim(written, spec, world) : { targets: [] };
    if (isRefusal(aimed)) return aimed;
    const power = written && againstWound(written, aimed.wound ?? 0);
    const arcana = world.arcana(shaman.id);
    const cost = power ? costOf(power, arcana, world.time) : 0;
    const state: FavorState = {
      ...UNSETTLED,
      ...DEFAULT_TERMS,
      actor: shaman.id,
      check: null,
      power,
      cost,
      ...aimed,
      level: Math.max(1, trainingIn("ritual", shaman.aptitudes).level),
      offered: 0,
      ending: null,
    };
    const isPaid = power && spec.ritual === undefined && arcana.appeasement >= cost;
    return yield* isPaid ? reckon(state, turn) : perform(state, spec, shaman, world);
  },

  isDue: ({ success, bust }: Result) => success || bust,
  unsettled: { ending: null },

  *settle(state, { bust }, { id: actor }, turn) {
    if (!bust) return yield* reckon(state, turn);
    turn.open(actor, "manitou", { actor, stake: "wounds", cause: state.power?.name });
    const { power } = state;
    return {
      ...state,
      ending: "manitou",
      deliveries: power ? yield* work({ ...state, power }, { failed: true }, turn) : [],
    };
  },
};

const asking = attempting(rite);

/** After a failure or too little Appeasement the shaman may go on, or leave what was earned with a guardian spirit. */
function shortChoices(state: FavorState, world: World): Choice<"again" | "keep">[] {
  const { actor, check, tn, power, ending, settled } = state;
  if (!power || ending || !check || !livingCharacter(world, actor)) return [];
  if (!settled && rite.isDue(resultOf(check, tn), state)) return [];
  const { guardian, appeasement } = world.arcana(actor);
  const mayKeep = state.offered + earnedBy(state) > 0 && appeasement < guardian;
  const by = { owner: actor };
  // What has been earned is the shaman's, so it can still be stored when the moment for the favor has passed.
  const keep: Choice<"keep">[] = mayKeep ? lasting([{ action: "keep", by, owed: true }]) : [];
  return [{ action: "again", by, ...(state.offered + earnedBy(state) > 0 && { owed: true }) }, ...keep];
}

const INPUTS = {
  ...POWER_INPUTS,
  ...plain("keep"),
  again: (ritual: unknown): string | undefined => ritual?.toString(),
};

/** A favor and the rituals that pay for it, or a ritual for the guardian spirit's store. */
export const favor: Procedure<FavorSpec, FavorState, typeof INPUTS> = {
  ...asking,
  inputs: INPUTS,

  prompt: (state, world) => [...asking.prompt(state, world), ...shortChoices(state, world)],

  *step(state, input, turn) {
    if (input.action === "keep") return yield* reckon(state, turn, true);
    // Only an amendment leaves one waiting that the guardian spirit paid for.
    if (input.action === "accept" && !state.check) {
      breakAgain(state, turn);
      return yield* reckon(state, turn);
    }
    if (input.action !== "again") return yield* asking.step(state, input, turn);
    const shaman = findCharacter(turn.world, state.actor);
    if (isRefusal(shaman)) return shaman;
    const next =
      barToCaster(shaman, "shaman", turn.world) ?? (yield* perform(state, { ritual: input.value }, shaman, turn.world));
    return isRefusal(next) ? next : yield* judge(rite, next, shaman, turn);
  },
};

export interface NewDayDeed {
  deed: "newDay";
  actor: string;
}

/** Forgets the favors of the last day, for a table that does not keep the clock. */
export function newDay({ actor }: NewDayDeed, turn: Turn): Line[] | Refusal {
  const shaman = findCharacter(turn.world, actor);
  if (isRefusal(shaman)) return shaman;
  turn.change(actor, { kind: "spirits", appeasement: turn.world.arcana(actor).appeasement, granted: [] });
  return [lineAbout(shaman, "newDay")];
}
