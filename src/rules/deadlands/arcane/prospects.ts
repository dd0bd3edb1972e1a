import { isRefusal } from "../../shared/refusal.ts";
import type { Character } from "../core/character.ts";
import { oddsOf } from "../core/odds.ts";
import { type Pool, type PoolRequest, poolFor, totalModifier } from "../core/pool.ts";
import { DEFAULT_TN } from "../core/target-numbers.ts";
import type { World } from "../core/world.ts";
import { drawChances } from "./draw.ts";
import { costOf, termsOf, usualRitual } from "./favor.ts";
import { hexRequest } from "./hex.ts";
import { isAbility, type Usable } from "./powers.ts";
import { blueprintTerms, constructionTnOf } from "./workshop.ts";

/** What a power's next step would roll, and its exact chances before any chip is spent. */
export interface Prospects {
  /** Null where no Trait or Aptitude is rolled. */
  pool: Pool | null;
  /** That the roll succeeds and then makes the hand, earns the Appeasement or does the job. */
  chance: number;
  /** Of backlash, the manitou or madness. Null where there is no such thing. */
  risk: number | null;
}

interface Intent {
  modifier?: number | string;
  ritual?: string;
}

/** Null if the roll is one that the rules would refuse. The power must have no flaw. */
export function prospectsOf(power: Usable, caster: Character, world: World, intent: Intent = {}): Prospects | null {
  const rolling = (request: PoolRequest, tn: number) => {
    const pool = poolFor(caster, { ...request, modifier: intent.modifier }, world);
    if (isRefusal(pool)) return null;
    return { pool, odds: oddsOf({ ...pool, modifier: totalModifier(pool), tn }, world.rules.bust) };
  };
  const plain = (what: string, tn: number): Prospects | null => {
    const roll = rolling({ what }, tn);
    return roll && { pool: roll.pool, chance: roll.odds.success, risk: null };
  };
  if (isAbility(power)) return power.roll ? plain(power.roll, power.tn ?? DEFAULT_TN) : null;
  if (power.type === "miracle") return plain("faith", power.tn ?? DEFAULT_TN);
  if (power.type === "hex") {
    const roll = rolling(hexRequest(power), DEFAULT_TN);
    if (!roll) return null;
    const { hand, blackJoker } = drawChances(roll.odds, power.hand ?? "ace");
    return { pool: roll.pool, chance: hand, risk: roll.odds.bust + blackJoker };
  }
  if (power.type === "favor") {
    const arcana = world.arcana(caster.id);
    const short = costOf(power, arcana, world.time) - arcana.appeasement;
    if (short <= 0 && !intent.ritual) return { pool: null, chance: 1, risk: null };
    const ritual = intent.ritual ?? usualRitual(caster, power) ?? "";
    const { tn, appeasement } = termsOf(arcana, ritual);
    const roll = ritual ? rolling({ what: `ritual:${ritual}` }, tn) : null;
    if (!roll) return null;
    const { success, raises, bust } = roll.odds;
    const wanted = short > 0 ? Math.ceil(short / appeasement) : 1;
    return { pool: roll.pool, chance: [success, ...raises][wanted - 1] ?? 0, risk: bust };
  }
  if (power.stage === "built") return { pool: null, chance: (power.reliability ?? 0) / 20, risk: null };
  if (power.stage === "designed") return plain("tinkerin", constructionTnOf(power));
  const { tn, bonusCards } = blueprintTerms(power, caster);
  const roll = rolling({ what: "madScience" }, tn);
  if (!roll) return null;
  const { hand, blackJoker } = drawChances(roll.odds, power.hand ?? "ace", bonusCards);
  return { pool: roll.pool, chance: hand, risk: blackJoker };
}
