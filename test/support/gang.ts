import type { Preset, Ruleset } from "../../src/rules/deadlands/core/ruleset.ts";
import type { Brief } from "./characters.ts";
import type { Faces } from "./dice.ts";
import { MARSHAL, TestTable } from "./table.ts";

export const COLT = { aptitude: "shootin:pistol", damage: "3d6", rangeIncrement: 10, shots: { value: 6, max: 6 } };
export const DYNAMITE = {
  aptitude: "throwin:unbalanced",
  damage: "3d20",
  rangeIncrement: 5,
  burstRadius: 10,
  quantity: 2,
};

/** Doc and Kate against outlaws o1, o2 and so on. Each outlaw rolls one d12 to hit, so a script is that die and then the location. */
export class Gang extends TestTable {
  readonly outlaws: string[];

  constructor(count: number, rules: Preset | Partial<Ruleset> = "classic", doc: Brief = {}, seed = 1) {
    super(rules, seed);
    this.hero("doc", doc).hero("kate");
    this.outlaws = Array.from({ length: count }, (_, place) => `o${place + 1}`);
    for (const id of this.outlaws)
      this.extra(id, { traits: { deftness: "1d12" }, aptitudes: { shootin: 1 } }).weapon(id, "colt", COLT);
  }

  volley(faces: Faces, targets = ["doc"], more = {}) {
    return this.open("volley", { attackers: this.outlaws, targets, ...more }, faces, { by: MARSHAL });
  }

  /** Stands tokens so many yards along the street, and perhaps to one side of it. */
  place(where: Record<string, number | number[]>): this {
    for (const [id, spot] of Object.entries(where)) {
      const [at, south] = [spot].flat();
      Object.assign(this.documents.actors.get(id), { at, south });
    }
    return this;
  }

  shots(id: string): number {
    return this.documents.record(`${id}/colt`).shots.value;
  }
}
