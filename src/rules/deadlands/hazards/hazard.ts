import * as v from "valibot";
import { noDice, type Rolling } from "../../shared/dice.ts";
import { type Choice, lasting, plain } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { LOCATIONS, locationAt } from "../core/body.ts";
import type { Character } from "../core/character.ts";
import type { Condition } from "../core/effects.ts";
import { type Happening, HappeningSchema, happeningsFrom } from "../core/happening.ts";
import { hazardId } from "../core/needs.ts";
import { discreetly, liftConditions } from "../core/passing-time.ts";
import { poolFor } from "../core/pool.ts";
import { charactersAmong, type Line, lineAbout, type Procedure, type Turn, type World } from "../core/world.ts";
import { readYards } from "../happenings/amounts.ts";
import { befall, holdOut, isResisted, type Told, ToldSchema } from "../happenings/befall.ts";
import { orElse } from "../happenings/flaws.ts";
import { isTimed } from "../happenings/menus.ts";
import { bringOn } from "../happenings/time.ts";
import { type Hazard, type Particulars, workedOut } from "./hazards.ts";

interface HazardSpec extends Particulars {
  hazard: Hazard;
  victims: string[];
}

const HazardStateSchema = v.object({
  name: v.string(),
  happenings: v.array(HappeningSchema),
  yards: v.nullable(v.number()),
  victims: v.array(v.string()),
  /** Those of them whose tokens were hidden. */
  unseen: v.array(v.string()),
  told: ToldSchema,
  /** How many more rounds of it the Marshal has called from this card. */
  rounds: v.number(),
});
export type HazardState = v.InferOutput<typeof HazardStateSchema>;

function conditionOn({ conditions }: Character, name: string): Condition | undefined {
  return conditions.find(({ id }) => id === hazardId(name));
}

/** Those of a card's victims who still suffer its hazard, each with the condition that says so. */
export function sufferersOf({ victims, name }: HazardState, world: World): { victim: Character; held: Condition }[] {
  return charactersAmong(world, victims).flatMap((victim) => {
    const held = !victim.dead && conditionOn(victim, name);
    return held ? { victim, held } : [];
  });
}

/** What comes each round to those for whom no fight is counting rounds. */
function uncounted(state: HazardState, world: World): { victim: Character; name: string; part: Happening }[] {
  return sufferersOf(state, world).flatMap(({ victim, held: { name = "", happenings } }) =>
    happeningsFrom(happenings).flatMap((part) =>
      part.when === "round" && world.cardsHeld(victim.id) === null ? { victim, name, part } : [],
    ),
  );
}

/** Flames that grow stay on the part of the body where they began. */
function onOneSpot(parts: readonly Happening[], earlier: Condition | undefined, { luck }: World): Happening[] {
  if (!parts.some(({ consequences }) => consequences.some(({ where }) => where === "oneSpot"))) return [...parts];
  const spots = happeningsFrom(earlier?.happenings).flatMap(({ consequences }) =>
    consequences.map(({ where }) => where),
  );
  const where = LOCATIONS.find((spot) => spots.includes(spot)) ?? locationAt(1 + Math.floor(luck() * 20));
  return parts.map((part) => ({
    ...part,
    consequences: part.consequences.map((each) => (each.where === "oneSpot" ? { ...each, where } : each)),
  }));
}

/** It takes the place of the same hazard, and keeps the Wind that that has taken. Rounds end with the encounter. */
function keepUp(name: string, happenings: Happening[], victim: Character, turn: Turn): void {
  const id = hazardId(name);
  const earlier = conditionOn(victim, name);
  const withheld = earlier?.withheld;
  const isBrief = !withheld && happenings.every(({ when }) => when === "round");
  const condition: Condition = { kind: "altered", id, name, until: null, tn: null, happenings };
  if (earlier) turn.change(victim.id, { kind: "lift", conditions: [id] });
  turn.change(victim.id, {
    kind: "suffer",
    condition: { ...condition, ...(isBrief && { ends: "encounter" }), ...(withheld && { withheld }) },
  });
}

/** Every part comes at once, and those that repeat come again by the clock. */
function* beset(name: string, all: readonly Happening[], victim: Character, turn: Turn): Rolling<Told> {
  const parts = onOneSpot(all, conditionOn(victim, name), turn.world);
  const repeating = parts.filter(isTimed);
  const told: Told = { lines: [], rolls: [] };
  if (repeating.length > 0) keepUp(name, repeating, victim, turn);
  for (const happening of parts) {
    const sent = { name, happening, by: null, ...(isTimed(happening) && { during: hazardId(name) }) };
    if (isResisted(happening)) holdOut(sent, victim, turn);
    const { lines, rolls } = yield* befall(sent, isResisted(happening) ? [] : [victim], turn);
    told.lines.push(...lines);
    told.rolls.push(...rolls);
  }
  return told;
}

function withLines(state: HazardState, lines: readonly Line[]): HazardState {
  return { ...state, told: { ...state.told, lines: [...state.told.lines, ...lines] } };
}

function end(state: HazardState, turn: Turn): HazardState {
  const lines = sufferersOf(state, turn.world).flatMap(({ victim, held }) => {
    liftConditions(victim, [held], turn);
    return discreetly(victim, [lineAbout(victim, held.withheld ? "needMet" : "outOfHazard")]);
  });
  return withLines(state, lines);
}

function barToRolling(parts: readonly Happening[], victims: readonly Character[], world: World): Refusal | undefined {
  const rolls = parts.filter(isResisted).map(({ roll }) => roll);
  return victims.flatMap((victim) => rolls.map((what) => poolFor(victim, { what }, world))).find(isRefusal);
}

const INPUTS = plain("again", "end");

/** A hazard that the Marshal sets on some characters. Each answers it on a card of their own. */
export const hazard: Procedure<HazardSpec, HazardState, typeof INPUTS> = {
  state: HazardStateSchema,
  inputs: INPUTS,
  dice: "open",
  opener: () => "marshal",
  marshalsOwn: true,

  *start(spec, turn) {
    const { name } = spec.hazard;
    const happenings = workedOut(spec.hazard, spec);
    if (isRefusal(happenings)) return happenings;
    const named = charactersAmong(turn.world, spec.victims);
    const victims = named.filter(({ dead }) => !dead);
    if (victims.length === 0) return named[0] ? refuse("dead", { name: named[0].name }) : refuse("actorGone");
    const bar = barToRolling(happenings, victims, turn.world);
    if (bar) return bar;
    const told: Told = { lines: [], rolls: [] };
    for (const victim of victims) {
      const { lines, rolls } = yield* beset(name, happenings, victim, turn);
      told.lines.push(...lines);
      told.rolls.push(...rolls);
    }
    const yards = orElse(readYards(String(spec.yards)), 0) || null;
    const unseen = victims.flatMap((victim) => (victim.unseen ? victim.id : []));
    return { name, happenings, yards, victims: victims.map(({ id }) => id), unseen, told, rounds: 0 };
  },

  prompt(state, world) {
    const again: Choice<"again">[] = uncounted(state, world).length > 0 ? [{ action: "again", by: "marshal" }] : [];
    return sufferersOf(state, world).length > 0 ? [...again, ...lasting([{ action: "end", by: "marshal" }])] : [];
  },

  step(state, { action }, turn) {
    if (action === "end") return noDice(end(state, turn));
    const lines = uncounted(state, turn.world).flatMap(({ victim, name, part }) => bringOn(name, part, victim, turn));
    return noDice(withLines({ ...state, rounds: state.rounds + 1 }, lines));
  },

  outcome: () => ({}),
};
