import { sum } from "../../shared/basics.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { fold } from "../../shared/typed.ts";
import { splitKey } from "../core/aptitudes.ts";
import { type Ammunition, type Arms, roundsIn, type Weapon } from "../core/arms.ts";
import type { Turn } from "../core/world.ts";
import type { AttackOptions } from "./options.ts";

const BURST = 3;
const MOST_FANNED = 6;
const HIP_SHOTS = 2;

/** The most that `shots` may be in one action. */
export function mostShots({ mechanism, rateOfFire }: Weapon, fire: AttackOptions["fire"]): number {
  if (fire !== "normal") return fire === "fan" ? MOST_FANNED : HIP_SHOTS;
  return mechanism === "automatic" ? Math.max(1, Math.floor(rateOfFire / BURST)) : rateOfFire;
}

/** How many rolls an action takes. Fanning is one, however many bullets fly. */
export function rollsFor({ fire, shots }: AttackOptions): number {
  return fire === "fan" ? 1 : shots;
}

/**
 * The bullets that one roll fires, after `fired` rolls of the same action. The gun must hold enough for the rest of
 * the action too, so that none is begun which cannot be finished.
 */
export function bulletsFor(weapon: Weapon, options: AttackOptions, fired: number): number | Refusal {
  const { name, mechanism } = weapon;
  const { fire, shots } = options;
  if (fire !== "normal" && mechanism !== "singleAction") return refuse("notSingleAction", { name });
  if (fire === "fan" && options.aim > 0) return refuse("fanNoAim");
  const max = mostShots(weapon, fire);
  if (shots > max || fired >= rollsFor(options)) return refuse("overRateOfFire", { name, max });
  const bullets = fire === "fan" ? shots : mechanism === "automatic" ? BURST : 1;
  const { value: loaded, max: holds } = weapon.shots;
  if (holds === 0) return bullets;
  if (loaded === 0) return refuse("emptyGun", { name });
  const needed = fire === "fan" ? shots : (shots - fired - 1) * bullets + 1;
  return loaded < needed ? refuse("tooFewShots", { name, loaded }) : Math.min(bullets, loaded);
}

/** A weapon with no calibre, such as a gizmo, is fed only by what names it. A bow needs none. */
function feeds({ fits }: Ammunition, { name, calibre, aptitude }: Weapon): boolean {
  const { base, concentration } = splitKey(aptitude);
  const names = [name, calibre, calibre || base === "bow" ? (concentration ?? base) : ""].map(fold);
  return fits.split(/[,;]/).some((entry) => fold(entry) !== "" && names.includes(fold(entry)));
}

/** The loose rounds carried for a weapon. Null if no box fits it, full or empty: then nobody is counting. */
export function roundsFor(weapon: Weapon, { ammunition }: Arms): number | null {
  const boxes = ammunition.filter((box) => feeds(box, weapon));
  return boxes.length > 0 ? sum(boxes.map(roundsIn)) : null;
}

/** Takes rounds for a weapon from one box after another, or below 0 puts them back in the first. */
export function takeRounds(weapon: Weapon, { ammunition }: Arms, count: number, turn: Turn): void {
  let wanted = count;
  for (const box of ammunition.filter((each) => feeds(each, weapon))) {
    const taken = Math.min(wanted, roundsIn(box));
    if (taken !== 0) turn.change(box.id, { kind: "rounds", by: -taken });
    wanted -= taken;
  }
}
