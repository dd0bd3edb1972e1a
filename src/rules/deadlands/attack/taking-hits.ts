import * as v from "valibot";
import { isOneOf, keyed, keysOf, sum } from "../../shared/basics.ts";
import { noDice, type Rolling, rolledAbout } from "../../shared/dice.ts";
import { type Choice, plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { amending, barToAnyone } from "../core/amending.ts";
import type { Character } from "../core/character.ts";
import { handSize, isHeld } from "../core/chips.ts";
import { CHIP_ACTIONS, type ChipAction, spendChip } from "../core/spending.ts";
import { BANK, findCharacter, type Procedure, spenderFor, type Turn, type World } from "../core/world.ts";
import { holdHit, landHit, nextIn, pressHit } from "../wounds/in-order.ts";
import { asItWouldLand } from "../wounds/victim.ts";
import { chipsOn, type WoundSpec } from "../wounds/wound.ts";
import { type WoundState, WoundStateSchema, woundsDealt, woundsThreatened } from "../wounds/wound-state.ts";
import { ATTACK_AMENDING } from "./amendments.ts";
import { attack } from "./attack.ts";
import { settleShot } from "./blows.ts";
import { landingHits, mayLand, movedTo, reachOf, straysOf, withLocations } from "./hits.ts";
import { amendShots, barToReplayingShots, basisOfShots, type Shot, ShotSchema, termsOfShots } from "./lines.ts";
import { DEFENDER_INPUTS, defend, defenderChoices } from "./vamoose.ts";

const HitsSpecSchema = v.object({ actor: v.string(), shots: v.array(ShotSchema) });

/** A wound is named by the line of its shot, and a burst's second bullet as "3.2". */
const HurtSchema = v.object({ key: v.string(), line: v.number(), wound: WoundStateSchema });
export type Hurt = v.InferOutput<typeof HurtSchema>;

const HitsStateSchema = v.object({
  ...HitsSpecSchema.entries,
  wounds: v.array(HurtSchema),
  /** The victim is one of the Marshal's, whose hits land as soon as their damage is rolled. */
  brisk: v.boolean(),
  /** Until damage is rolled the victim may vamoose, and after it they may spend chips. */
  phase: v.picklist(["attack", "wounds", "done"]),
});
export type HitsState = v.InferOutput<typeof HitsStateSchema>;

type Next = Rolling<HitsState | Refusal>;

const OF_A_SHOT = [...keysOf(DEFENDER_INPUTS), "move" as const];
type ShotAction = (typeof OF_A_SHOT)[number];

/** The value of these names the hit, and for "move" its new location too, as in "3 noggin". By default it is the first that takes the press. */
const INPUTS = {
  ...keyed(
    [...OF_A_SHOT, ...CHIP_ACTIONS],
    () =>
      (value: unknown): string[] =>
        String(value ?? "").split(" "),
  ),
  ...plain("accept", "take", "stepwise"),
};

/** What can be done about one hit before its damage is rolled. */
export function choicesOfShot({ shot }: Shot, world: World): Choice<ShotAction>[] {
  const moves: Choice<"move">[] = reachOf(shot).length > 1 ? [{ action: "move", by: "marshal" }] : [];
  return world.character(shot.actor) ? [...defenderChoices(shot, world), ...moves] : [];
}

/** The hit whose Wind or Vigor roll is waiting for a chip. */
export function underWay({ wounds }: HitsState): Hurt | undefined {
  return wounds.find(({ wound }) => wound.phase === "wind" || wound.phase === "vigor");
}

export function choicesOfWound(hurt: Hurt, state: HitsState, victim: Character, world: World): Choice<ChipAction>[] {
  const isOpen = hurt.wound.phase !== "done" && (underWay(state) ?? hurt) === hurt;
  return isOpen ? chipsOn(asItWouldLand(hurt.wound, victim, world), victim, world) : [];
}

/** Each action once. It is barred only if it is for every hit. */
function anyOf<Action extends string>(all: Choice<Action>[]): Choice<Action>[] {
  const sorted = all.toSorted((a, b) => Number(a.barred !== undefined) - Number(b.barred !== undefined));
  return sorted.filter(({ action }, place) => sorted.findIndex((each) => each.action === action) === place);
}

/** The hit that a press is meant for, or why it cannot be made. */
function meantBy<T>(hits: readonly T[], choiceOf: (hit: T) => Choice | undefined): T | Refusal {
  const open = hits.find((hit) => choiceOf(hit) && !choiceOf(hit)?.barred);
  return open ?? hits.map(choiceOf).find(Boolean)?.barred ?? refuse("noSuchHit");
}

function* answerShot(state: HitsState, action: ShotAction, [key, place]: string[], turn: Turn): Next {
  const named = state.shots.filter(({ line }) => !key || String(line) === key);
  const hit = meantBy(named, (each) => choicesOfShot(each, turn.world).find((choice) => choice.action === action));
  if (isRefusal(hit)) return hit;
  const answered =
    action === "move"
      ? movedTo(hit.shot, place)
      : yield* rolledAbout(`${hit.line}`, defend(hit.shot, action, DEFENDER_INPUTS[action](), turn));
  if (isRefusal(answered)) return answered;
  const shot = yield* rolledAbout(`${hit.line}`, withLocations(answered));
  const shots = state.shots.map((each) => (each === hit ? { ...each, shot } : each));
  return { ...state, shots };
}

export function isWoundSpec(type: string, spec: unknown): spec is WoundSpec {
  return type === "wound" && typeof spec === "object";
}

/** The wound cards that each hit would open for the victim are kept on this one. Any others are opened. */
function* rollDamage(state: HitsState, turn: Turn): Next {
  const rolled: HitsState = { ...state, shots: [], wounds: [], phase: "wounds" };
  for (const each of state.shots) {
    const { line, shot: before } = each;
    const specs: WoundSpec[] = [];
    const keeps = (target: string, type: string, spec: unknown): boolean =>
      target === state.actor && isWoundSpec(type, spec) && specs.push(spec) > 0;
    const shot = yield* rolledAbout(
      `${line}`,
      nextIn(turn, (part) => settleShot(before, part), keeps),
    );
    rolled.shots.push({ ...each, shot });
    for (const [place, spec] of specs.entries()) {
      const wound = yield* holdHit(spec, turn);
      if (isRefusal(wound)) return wound;
      rolled.wounds.push({ key: place === 0 ? `${line}` : `${line}.${place + 1}`, line, wound });
    }
  }
  return rolled.wounds.length > 0 ? rolled : { ...rolled, phase: "done" };
}

function withWound(state: HitsState, hurt: Hurt, wound: WoundState): HitsState {
  const wounds = state.wounds.map((each) => (each.key === hurt.key ? { ...each, wound } : each));
  return { ...state, wounds, phase: wounds.every((each) => each.wound.phase === "done") ? "done" : "wounds" };
}

/** Lands the hits in order. With `stops`, only as far as the next roll that a chip could change. */
function* land(state: HitsState, turn: Turn, stops = false): Next {
  const hurt = state.wounds.find(({ wound }) => wound.phase !== "done");
  if (!hurt) return state;
  const landing = stops ? pressHit({ ...hurt.wound, brisk: false }, "accept", turn) : landHit(hurt.wound, turn);
  const wound = yield* rolledAbout(hurt.key, landing);
  if (isRefusal(wound)) return wound;
  const next = withWound(state, hurt, wound);
  return wound.phase === "done" ? yield* land(next, turn, stops) : next;
}

/** A chip cancels wounds of a hit that has yet to land, and the hit stays in its place in the order. */
function* spendOnWound(
  state: HitsState,
  action: ChipAction,
  key: string | undefined,
  victim: Character,
  turn: Turn,
): Next {
  const named = state.wounds.filter((each) => !key || each.key === key);
  const choiceOf = (hurt: Hurt): Choice | undefined =>
    choicesOfWound(hurt, state, victim, turn.world).find((choice) => choice.action === action);
  const hurt = meantBy(named, choiceOf);
  if (isRefusal(hurt)) return hurt;
  if (hurt.wound.phase === "chips" && isHeld(action)) {
    spendChip(victim, action, turn);
    return withWound(state, hurt, { ...hurt.wound, spent: [...hurt.wound.spent, action] });
  }
  const wound = yield* rolledAbout(hurt.key, pressHit(hurt.wound, action, turn));
  if (isRefusal(wound)) return wound;
  return wound.phase === "done"
    ? yield* land(withWound(state, hurt, wound), turn, true)
    : withWound(state, hurt, wound);
}

/** Where a shot would strike with no vamoose, since a card that is dealt again has yet to repeat those. */
function placesOf({ line, shot }: Shot): string[] {
  return landingHits({ ...shot, dodge: null }).map(({ location }) => `${line} ${location}`);
}

function isDodged({ shot }: Shot): boolean {
  return shot.dodge !== null && !mayLand(shot);
}

/** All the hits that one volley has made on one victim. */
export const hits: Procedure<v.InferOutput<typeof HitsSpecSchema>, HitsState, typeof INPUTS> = {
  state: HitsStateSchema,
  inputs: INPUTS,
  dice: "veiled",
  opener: () => "marshal",

  start(spec, { world }) {
    const victim = v.is(HitsSpecSchema, spec) ? findCharacter(world, spec.actor) : refuse("notOffered");
    return noDice(isRefusal(victim) ? victim : { ...spec, wounds: [], brisk: victim.purse === BANK, phase: "attack" });
  },

  prompt(state, world) {
    const victim = world.character(state.actor);
    const isOver = state.phase === "done" || state.shots.every(({ shot }) => !mayLand(shot) && straysOf(shot) === 0);
    if (!victim || isOver) return [];
    const by = { owner: victim.id };
    const holdsChips = handSize(world.hand(victim.purse)) > 0;
    const stepwise: Choice<"stepwise">[] = holdsChips ? [{ action: "stepwise", by: spenderFor(victim) }] : [];
    if (state.phase === "wounds") {
      const chips = anyOf(state.wounds.flatMap((hurt) => choicesOfWound(hurt, state, victim, world)));
      return [...chips, { action: "accept", by }, ...stepwise];
    }
    const take: Choice<"take">[] = holdsChips ? [] : [{ action: "take", by }];
    const answers = anyOf(state.shots.flatMap((shot) => choicesOfShot(shot, world)));
    return [...answers, { action: "accept", by }, ...(state.brisk ? stepwise : take)];
  },

  *step(state, { action, value = [] }, turn) {
    const victim = findCharacter(turn.world, state.actor);
    if (isRefusal(victim)) return victim;
    if (isOneOf(OF_A_SHOT, action)) return yield* answerShot(state, action, value, turn);
    if (isOneOf(CHIP_ACTIONS, action)) return yield* spendOnWound(state, action, value[0], victim, turn);
    if (state.phase === "wounds") return yield* land(state, turn, action === "stepwise");
    const rolled = yield* rollDamage(state, turn);
    const lands = action === "take" || (state.brisk && action === "accept");
    return isRefusal(rolled) || !lands ? rolled : yield* land(rolled, turn);
  },

  outcome: ({ shots, wounds }) => ({
    hits: shots.flatMap(({ line, shot }) =>
      [attack.outcome(shot).hits].flat().map((hit) => ({ line, actor: shot.actor, ...Object(hit) })),
    ),
    wounds: sum(wounds.map(({ wound }) => woundsDealt(wound))),
  }),

  amending: amending<HitsState>({
    terms: ({ shots }) => termsOfShots(shots, false),
    *apply(state, amendment, turn) {
      const shots = yield* amendShots(state.shots, amendment, turn);
      return isRefusal(shots) ? shots : { ...state, shots };
    },
    basis: basisOfShots,
    rewind: (state) => ({
      ...state,
      shots: state.shots.map((each) => ({ ...each, shot: ATTACK_AMENDING.rewind(each.shot) })),
      wounds: [],
      phase: "attack",
    }),
    stage: (state) =>
      [state.phase, underWay(state)?.key, ...state.shots.filter(isDodged).map(({ line }) => line)].join(),
    gravity: ({ wounds }) => sum(wounds.map(({ wound }) => woundsThreatened(wound))),
    place: ({ shots }) => shots.flatMap(placesOf).join(),
    barToReplay: (state, world) => barToAnyone(state, world) ?? barToReplayingShots(state, world),
  }),
  // The Marshal rolls the damage of a whole volley with one click, and heroes then take their own.
  isRoutine: ({ phase }) => phase === "attack",
};
