import { ROUND } from "../../src/rules/deadlands/core/clock.ts";
import { isCutLoose } from "../../src/rules/deadlands/core/maintaining.ts";
import { poolFor, totalModifier } from "../../src/rules/deadlands/core/pool.ts";
import { formatTrait } from "../../src/rules/deadlands/core/traits.ts";
import { protectionOf } from "../../src/rules/deadlands/wounds/damage.ts";
import { addCaster, giveAbility, givePower } from "./arcane.ts";
import { TestCard } from "./card.ts";
import type { Brief } from "./characters.ts";
import { drawing } from "./draws.ts";
import { deal, enterFight, FIGHT } from "./fight.ts";
import { MARSHAL, TestTable } from "./table.ts";

export const BY_MARSHAL = { by: MARSHAL, author: MARSHAL };

export const modifier = (what: string, amount: string, more = {}) => ({ effect: "modifier", what, amount, ...more });

/** A table by hand, from the Ace up. */
export const byHand = (...rows: string[]) => ({ scale: "hand", rows });

export const DRAWS = {
  ace: "AC 3D 5H 9S JS",
  pair: "2C 2D 5H 9S KS",
  jacks: "JC JD 5H 9S KS",
  twoPairs: "2C 2D 5H 5S KS",
  threeOfAKind: "2C 2D 2H 9S KS",
};

/** Doc, a caster who rolls 2d8, with Kate and a ghoul. The Marshal writes every card, so nothing waits for Apply. */
export class Seance extends TestTable {
  constructor(
    background: Parameters<typeof addCaster>[1] = "huckster",
    doc: Brief = {},
    kate: Brief = {},
    rules = "classic",
  ) {
    super(rules);
    addCaster(this, background, doc).hero("kate", kate);
    this.documents.luck = seededLow();
  }

  /** Casts a hex with a roll of 7, which draws this hand. */
  hex(fields: object, hand: keyof typeof DRAWS, targets: string[] = []): Promise<TestCard<"hex">> {
    const spec = givePower(this, "doc", "hex", { trait: "spirit", hand: "ace", ...fields });
    return this.open("hex", { ...spec, targets }, [7, 2, ...drawing(DRAWS[hand])], BY_MARSHAL);
  }

  miracle(fields: object, faces: number[], targets: string[] = []): Promise<TestCard<"miracle">> {
    const spec = givePower(this, "doc", "miracle", { tn: 5, ...fields });
    return this.open("miracle", { ...spec, targets }, faces, BY_MARSHAL);
  }

  favor(fields: object, faces: number[], targets: string[] = []): Promise<TestCard<"favor">> {
    const spec = givePower(this, "doc", "favor", { cost: 1, ritual: "song", ...fields });
    return this.open("favor", { ...spec, targets }, faces, BY_MARSHAL);
  }

  /** Uses a built gizmo, whose Reliability die shows 10. */
  gizmo(fields: object, more = {}): Promise<TestCard<"gizmo">> {
    const spec = givePower(this, "doc", "gizmo", { stage: "built", reliability: 18, special: [], ...fields });
    return this.open("gizmo", { ...spec, ...more }, [10], BY_MARSHAL);
  }

  use(actor: string, happenings: object[], fields = {}, faces: number[] = [], targets: string[] = []) {
    return this.open(
      "ability",
      { ...giveAbility(this, actor, "Power", happenings, fields), targets },
      faces,
      BY_MARSHAL,
    );
  }

  /** Stands characters along the street, by the yard. */
  place(places: Record<string, number>): this {
    for (const [id, at] of Object.entries(places)) this.documents.actors.get(id).at = at;
    return this;
  }

  async fight(): Promise<this> {
    enterFight(this, ...this.documents.actors.keys());
    await deal(this, () => 2);
    return this;
  }

  /** Deals the next round and moves the clock, as the tracker does. */
  async nextRound(): Promise<TestCard<"round">> {
    const card = await deal(this, () => 2);
    this.documents.time += ROUND;
    await this.cutTies();
    return card;
  }

  wait(seconds: number): Promise<TestCard<"deed">> {
    return this.deed({ deed: "passTime", seconds });
  }

  /** What the Marshal's browser does whenever an actor has changed. */
  async cutTies(): Promise<void> {
    const world = this.documents.world();
    const actors = world
      .everyone()
      .filter((id) => this.character(id).conditions.some((held) => isCutLoose(held, world)));
    if (actors.length > 0) await this.deed({ deed: "expire", actors });
  }

  /** Doc's player drops what he maintains. */
  async drop(): Promise<void> {
    const { id } = this.character("doc").conditions.find(({ kind }) => kind === "maintaining");
    await this.deed({ deed: "lift", actor: "doc", condition: id }, "doc's player");
    await this.cutTies();
  }

  /** All that is added to a roll. */
  bonus(id: string, what: string): number {
    return totalModifier(poolFor(this.character(id), { what }, this.documents.world()));
  }

  trait(id: string, trait: string): string {
    return formatTrait(this.character(id).traits[trait]);
  }

  armor(id: string, location: string) {
    return protectionOf(id, location, this.documents.world());
  }

  wind(id: string): number {
    return this.character(id).wind.value;
  }

  wounds(id: string): object {
    return Object.fromEntries(Object.entries(this.character(id).wounds).filter(([, level]) => level > 0));
  }

  card(id: string): TestCard {
    return new TestCard(this.client, id);
  }

  cardsOf(id: string): number {
    return this.documents.record(FIGHT).seats[id].cards.length;
  }
}

/** Luck that never repeats and never reaches the jokers, and on which the Marshal's blind dice show 2 or 3. */
function seededLow(): () => number {
  let step = 0;
  return () => 0.2 + (step++ % 997) / 10000;
}
