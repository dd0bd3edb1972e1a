import type { GivenOptions } from "../../src/rules/deadlands/attack/options.ts";
import type { Weapon } from "../../src/rules/deadlands/core/arms.ts";
import type { Preset, Ruleset } from "../../src/rules/deadlands/core/ruleset.ts";
import type { Brief } from "./characters.ts";
import type { Faces } from "./dice.ts";
import { TestTable } from "./table.ts";

const loaded = (max: number) => ({ value: max, max });
const PISTOL = { aptitude: "shootin:pistol", damage: "3d6", rangeIncrement: 10, shots: loaded(6) };

const ARSENAL: Record<string, Partial<Weapon>> = {
  colt: { ...PISTOL, mechanism: "singleAction" },
  lightning: { ...PISTOL, damage: "2d6", rateOfFire: 2 },
  rifle: { aptitude: "shootin:rifle", damage: "4d8", rangeIncrement: 20, shots: loaded(15), hands: 2 },
  shotgun: { aptitude: "shootin:shotgun", damage: "by range", rangeIncrement: 10, shots: loaded(2), hands: 2 },
  gatling: { ...PISTOL, mechanism: "automatic", rateOfFire: 6, shots: loaded(12), reliability: 19 },
  bowie: { aptitude: "fightin:knife", damage: "STR+1d6", defensiveBonus: 1, rangeIncrement: 5 },
  club: { aptitude: "fightin:brawlin", damage: "STR+1d6", harm: "either" },
  dynamite: { aptitude: "throwin:unbalanced", damage: "3d20", rangeIncrement: 5, burstRadius: 10, quantity: 2 },
};

/**
 * Doc, who carries one of everything, against a bandit. Doc rolls a single d12 to hit with anything, so that a
 * script is that die, then the location. Every other Trait is 2d6.
 */
export class Gunfight extends TestTable {
  constructor(rules: Preset | Partial<Ruleset> = "classic", doc: Brief = {}, bandit: Brief = {}) {
    super(rules);
    const traits = { deftness: "1d12", nimbleness: "1d12", ...doc.traits };
    this.hero("doc", { aptitudes: { shootin: 1, fightin: 1, throwin: 1 }, ...doc, traits }).extra("bandit", bandit);
    for (const [name, weapon] of Object.entries(ARSENAL)) this.weapon("doc", name, weapon);
  }

  /** Doc attacks the bandit. */
  attack(weapon: string, faces: Faces, options: GivenOptions = {}, fired = 0) {
    const id = weapon === "fists" ? "" : `doc/${weapon}`;
    return this.open("attack", { actor: "doc", weapon: id, targets: ["bandit"], options, fired }, faces);
  }

  /** The stored record itself. */
  carried(name: string): Weapon {
    return this.documents.record<Weapon>(`doc/${name}`);
  }

  async tn(weapon: string, options: GivenOptions = {}): Promise<number | undefined> {
    return (await this.attack(weapon, [1], options)).outcome.tn;
  }
}
