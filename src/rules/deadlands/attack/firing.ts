import { sum } from "../../shared/basics.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { fold } from "../../shared/typed.ts";
import { splitKey } from "../core/aptitudes.ts";
import { type Ammunition, type Arms, roundsIn, specialRounds, type Weapon } from "../core/arms.ts";
import { tagsIn } from "../core/tags.ts";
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

function boxesFor(weapon: Weapon, { ammunition }: Arms): Ammunition[] {
  return ammunition.filter((box) => feeds(box, weapon));
}

/** The boxes that a weapon is fed from now, which all have the same tags. Plain rounds go before any that are not preferred. */
function sourcesFor(weapon: Weapon, arms: Arms): Ammunition[] {
  const rank = (box: Ammunition): number => (roundsIn(box) === 0 ? 3 : box.preferred ? 0 : box.tags.length > 0 ? 2 : 1);
  const boxes = boxesFor(weapon, arms).toSorted((a, b) => rank(a) - rank(b));
  return boxes.filter(({ tags }) => tags.join() === boxes[0]?.tags.join());
}

/** The loose rounds to hand for a weapon. Null if no box fits it, full or empty: then nobody is counting. */
export function roundsFor(weapon: Weapon, arms: Arms): number | null {
  const boxes = sourcesFor(weapon, arms);
  return boxes.length > 0 ? sum(boxes.map(roundsIn)) : null;
}

/** The tags of the loose rounds that a weapon would take next. */
export function tagsToHand(weapon: Weapon, arms: Arms): string[] {
  return sourcesFor(weapon, arms)[0]?.tags ?? [];
}

/** The tags of the round that a weapon would fire next. */
export function tagsOfRound(weapon: Weapon, arms: Arms): string[] {
  return weapon.shots.max > 0 ? tagsIn(specialRounds(weapon).slice(-1)) : tagsToHand(weapon, arms);
}

/** How many rounds a weapon has room for. Special ones that are preferred push plain ones out. */
export function roomIn(weapon: Weapon, arms: Arms): number {
  const [box] = sourcesFor(weapon, arms);
  const displaces = box?.preferred && box.tags.length > 0 && roundsIn(box) > 0;
  return weapon.shots.max - (displaces ? specialRounds(weapon).length : weapon.shots.value);
}

/** Takes rounds for a weapon from one box after another, or below 0 puts them back in the first. */
export function takeRounds(weapon: Weapon, arms: Arms, count: number, turn: Turn): void {
  const last = tagsIn(specialRounds(weapon).slice(-1)).join();
  const boxes =
    count < 0 ? boxesFor(weapon, arms).filter(({ tags }) => tags.join() === last) : sourcesFor(weapon, arms);
  let wanted = count;
  for (const box of boxes) {
    const taken = Math.min(wanted, roundsIn(box));
    if (taken !== 0) turn.change(box.id, { kind: "rounds", by: -taken });
    wanted -= taken;
  }
}

/** Loads rounds from their boxes, or below 0 takes them out. Plain ones that make way go back in a box. */
export function loadRounds(weapon: Weapon, arms: Arms, count: number, turn: Turn): void {
  const tags = count > 0 ? tagsToHand(weapon, arms) : [];
  if (count !== 0) turn.change(weapon.id, { kind: "shots", by: count, ...(tags.length > 0 && { tags }) });
  takeRounds(weapon, arms, count, turn);
  const ejected = weapon.shots.value + count - weapon.shots.max;
  if (ejected > 0) takeRounds({ ...weapon, special: [] }, arms, -ejected, turn);
}
