import { type Rolling, type Throw, throwDice, throwTotal } from "../../shared/dice.ts";
import { isRefusal, type Refusal } from "../../shared/refusal.ts";
import type { Character } from "../character.ts";
import { type Check, rollCheck } from "../check.ts";
import { type ConditionKind, HOUR, MINUTE, ROUND } from "../fear/conditions.ts";
import { modifiersToStat, termOf } from "../item-modifiers.ts";
import type { Turn, World } from "../world.ts";
import { levelsOf } from "./model.ts";
import { woundModelOf } from "./models.ts";
import { woundsFromWind } from "./tracks.ts";

/** The victim as they will stand once this step's wounds and Wind have landed. */
export function asHurt(victim: Character, turn: Turn): Character {
  const model = woundModelOf(victim, turn.world.rules);
  const body = { wounds: { ...victim.wounds }, bloodLoss: victim.bloodLoss };
  const wind = { ...victim.wind };
  for (const change of turn.changesTo(victim.id)) {
    if (change.kind === "hit") body.wounds[change.track] = model.stack(body.wounds[change.track], change.wounds);
    if (change.kind !== "wind") continue;
    model.bleed(body, woundsFromWind(wind.value, wind.value + change.by, wind.max));
    wind.value += change.by;
  }
  const wounds = levelsOf(body);
  return { ...victim, wounds, wind, dead: victim.dead || model.isMortal(wounds) };
}

/** The Vigor roll of every stun check and recovery check. */
export function* rollStunCheck(character: Character, world: World): Rolling<Check | Refusal> {
  const check = yield* rollCheck(character, { what: "vigor" }, world);
  if (!isRefusal(check)) check.pool.modifiers.push(...modifiersToStat(character.modifiers, "stun").map(termOf));
  return check;
}

export function inflict(victim: string, kind: ConditionKind, turn: Turn, until: number | null = null): void {
  turn.change(victim, { kind: "suffer", condition: { kind, until, tn: null } });
}

/** The next card ends it. Where none comes, as outside a fight, time does. */
export function stunBriefly(victim: string, attacker: string | null, turn: Turn): void {
  const isFighting = turn.world.cardsHeld(victim, attacker ?? undefined) !== null;
  inflict(victim, "stunnedBriefly", turn, turn.world.time + (isFighting ? MINUTE : ROUND));
}

/** Puts a character out for 1d6 hours, and gives the die. */
export function* knockOut(victim: string, turn: Turn): Rolling<Throw> {
  const hours = yield* throwDice(1, 6, "plain");
  turn.change(victim, { kind: "lift", conditions: ["stunned"] });
  inflict(victim, "unconscious", turn, turn.world.time + throwTotal(hours) * HOUR);
  return hours;
}
