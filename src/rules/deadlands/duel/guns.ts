import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { fold } from "../../shared/typed.ts";
import { planAttack } from "../attack/plan.ts";
import { splitKey } from "../core/aptitudes.ts";
import { isGun, isLoaded, type Weapon } from "../core/arms.ts";
import type { Character } from "../core/character.ts";
import { findCharacter, type World } from "../core/world.ts";
import type { Duellist } from "./state.ts";

/** Weapons have no Speed of their own. One that fires once in an action is one that must be cocked first. */
export function isSlow({ rateOfFire }: Weapon): boolean {
  return rateOfFire < 2;
}

export function gunsOf(actor: string, world: World): Weapon[] {
  return world.arms(actor).weapons.filter((weapon) => isGun(weapon) && weapon.quantity > 0 && !weapon.burstRadius);
}

/** The gun with this id or name. By default it is a loaded one: a pistol before any other, and then the one last used. */
export function chooseGun({ id, name, stance }: Character, world: World, named?: string): Weapon | Refusal {
  const guns = gunsOf(id, world);
  if (named !== undefined) {
    const found = guns.find((gun) => gun.id === named) ?? guns.find((gun) => fold(gun.name) === fold(named));
    return found ?? refuse("notGun", { name, value: named });
  }
  const rank = (gun: Weapon): number =>
    8 * Number(isLoaded(gun)) +
    4 * Number(splitKey(gun.aptitude).concentration === "pistol") +
    2 * Number(gun.id === stance.weapon) +
    Number(!isSlow(gun));
  return guns.toSorted((x, y) => rank(y) - rank(x))[0] ?? refuse("noGun", { name });
}

/** A duellist and their gun, unless they could not fire it now. */
export function armed(
  { actor, gun: { id } }: Pick<Duellist, "actor" | "gun">,
  world: World,
): { character: Character; gun: Weapon } | Refusal {
  const character = findCharacter(world, actor);
  if (isRefusal(character)) return character;
  const { name, dead } = character;
  if (dead) return refuse("dead", { name });
  const gun = gunsOf(actor, world).find((each) => each.id === id);
  if (!gun) return refuse("gunGone", { name });
  if (!isLoaded(gun)) return refuse("gunEmpty", { name, gun: gun.name });
  const plan = planAttack({ actor, weapon: id }, world);
  return isRefusal(plan) ? plan : { character, gun };
}

/** A character with the gun that they would duel with, unless they cannot. */
export function entrant(actor: string, world: World): Pick<Duellist, "actor" | "gun"> | Refusal {
  const character = findCharacter(world, actor);
  if (isRefusal(character)) return character;
  const chosen = character.dead ? refuse("dead", { name: character.name }) : chooseGun(character, world);
  if (isRefusal(chosen)) return chosen;
  const duellist = { actor, gun: { id: chosen.id, name: chosen.name } };
  const ready = armed(duellist, world);
  return isRefusal(ready) ? ready : duellist;
}
