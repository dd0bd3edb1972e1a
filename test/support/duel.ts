import type { Preset, Ruleset } from "../../src/rules/deadlands/core/ruleset.ts";
import { TRAITS } from "../../src/rules/deadlands/core/traits.ts";
import { keyed } from "../../src/rules/shared/basics.ts";
import { DECK, type PlayingCard } from "../../src/rules/shared/playing-cards.ts";
import type { TestCard } from "./card.ts";
import type { Brief } from "./characters.ts";
import type { Faces } from "./dice.ts";
import { COLT } from "./gang.ts";
import { MARSHAL, playerOf, TestTable } from "./table.ts";

/** Rolls one d12 for anything, so that a script needs one face for a roll. */
export const DUELLIST: Brief = {
  traits: keyed(TRAITS, () => "1d12"),
  aptitudes: { quickDraw: 1, shootin: 1, overawe: 1, guts: 1, bluff: 1, scrutinize: 1, ridicule: 1 },
};
export const LIGHTNING = { ...COLT, rateOfFire: 2 };

/** The face of a d12 of Quickness that earns so many cards. */
const EARNING = [[1], [2], [5], [10], [12, 3], [12, 8]];

interface Cast {
  doc?: Brief;
  bart?: Brief;
  rules?: Preset | Partial<Ruleset>;
}

/** The hero Doc, at end "a", against the Marshal's Bart. Each has a double-action revolver. */
export class Street extends TestTable {
  card: TestCard<"duel">;

  constructor({ doc, bart, rules }: Cast = {}, seed = 1) {
    super(rules, seed);
    this.hero("doc", { ...DUELLIST, ...doc }).extra("bart", { ...DUELLIST, ...bart });
    for (const id of ["doc", "bart"]) this.weapon(id, "colt", LIGHTNING);
  }

  /** Makes these the next cards of a fresh deck, and then the signal. A step is played twice, so they come round again. */
  stack(cards: PlayingCard[], signal?: PlayingCard): void {
    const placeOf = (card: PlayingCard, from: readonly PlayingCard[], gone: PlayingCard[]): number => {
      const left = from.filter((each) => !gone.includes(each));
      return (left.indexOf(card) + 0.5) / left.length;
    };
    const luck = cards.map((card, place) => placeOf(card, DECK, cards.slice(0, place)));
    if (signal) luck.push(placeOf(signal, DECK.slice(0, DECK.indexOf("JC")), cards));
    let drawn = 0;
    this.documents.luck = () => luck[drawn++ % luck.length] ?? 0;
  }

  /** With a signal it is fought on that, and otherwise on nerve. */
  async faceOff(doc: PlayingCard[], bart: PlayingCard[], signal?: PlayingCard): Promise<TestCard<"duel">> {
    this.stack([...doc, ...bart], signal);
    const spec = { a: "doc", b: "bart", mode: signal ? "signal" : "nerve" };
    this.card = await this.open("duel", spec, [...EARNING[doc.length], ...EARNING[bart.length]]);
    this.documents.luck = () => 0;
    return this.card;
  }

  doc(move: string, faces: Faces = [], value?: string): Promise<unknown> {
    return this.card.press(move === "accept" ? move : `a-${move}`, faces, { by: playerOf("doc"), value });
  }

  bart(move: string, faces: Faces = [], value?: string): Promise<unknown> {
    return this.card.press(move === "accept" ? move : `b-${move}`, faces, { by: MARSHAL, value });
  }

  /** Takes a duel in which nothing is banked as far as these two draws. */
  async drawn(faces: Faces): Promise<TestCard<"duel">> {
    await this.faceOff(["3C"], ["2C"], "10S");
    await this.doc("bank");
    await this.bart("bank", faces);
    return this.card;
  }

  shots(id: string): number {
    return this.documents.record(`${id}/colt`).shots.value;
  }
}
