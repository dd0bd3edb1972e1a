import { type Refusal, refuse } from "../../shared/refusal.ts";
import { fold } from "../../shared/typed.ts";
import type { Weapon } from "../core/arms.ts";
import type { Character } from "../core/character.ts";
import type { Happening, Rider } from "../core/happening.ts";
import { happeningsOn } from "../core/qualities.ts";
import type { Turn } from "../core/world.ts";
import { holdOut, reaches } from "./befall.ts";
import { orElse, readRaises } from "./flaws.ts";

// What an attack brings with it besides damage: a grab on a hit, poison on a wound, or thorns for whoever strikes.

/** Whether a happening's blank or named attack is this one. "Claw" is "Claws". */
export function goesWith(named: string, { name, originalName = name }: Pick<Weapon, "name" | "originalName">): boolean {
  const stem = (word: string): string => fold(word).replace(/s$/, "");
  return named.trim() === "" || [name, originalName].some((own) => stem(own) === stem(named));
}

/** The weapon's own, and those of the attacker's abilities that go with it. */
export function ridersOf(attacker: Character, weapon: Weapon): Rider[] {
  const borne = [...happeningsOn(attacker, "hit"), ...happeningsOn(attacker, "wound")];
  const riders = [
    ...weapon.happenings.map((happening) => ({ name: weapon.name, happening })),
    ...borne.flatMap(({ effect, happening }) =>
      goesWith(happening.weapon, weapon) ? { name: effect.name, happening } : [],
    ),
  ];
  return attacker.unseen ? riders.map((rider) => ({ ...rider, name: "" })) : riders;
}

/** Those that a hit with so many raises sets off. */
export function setOffBy(riders: readonly Rider[], raises: number): Rider[] {
  return riders.filter(
    ({ happening }) => happening.when === "hit" && raises >= orElse(readRaises(happening.raises), 0),
  );
}

/** What befalls whoever hits a character hand to hand. */
export function retortsOf(defender: Character): Rider[] {
  const borne = defender.dead ? [] : happeningsOn(defender, "struck");
  return borne.map(({ effect, happening }) => ({ name: defender.unseen ? "" : effect.name, happening }));
}

export function sendRiders(riders: readonly Rider[], by: string, victim: Character | undefined, turn: Turn): void {
  for (const rider of riders)
    if (victim && !victim.dead && reaches({ ...rider, by }, victim, turn.world))
      holdOut({ ...rider, by }, victim, turn);
}

/** Why a happening can never come, if it waits on an attack that its owner does not have. */
export function missingWeapon(
  happenings: readonly Happening[],
  weapons: readonly Pick<Weapon, "name" | "originalName">[],
): Refusal | undefined {
  const lost = happenings.find(
    ({ when, weapon }) =>
      (when === "hit" || when === "wound") && weapon.trim() !== "" && !weapons.some((each) => goesWith(weapon, each)),
  );
  return lost && refuse("noSuchAttack", { value: lost.weapon });
}
