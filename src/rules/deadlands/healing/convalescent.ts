import { TRACKS, type Track, type Wounds } from "../core/body.ts";
import type { Character } from "../core/character.ts";
import type { Turn } from "../core/world.ts";
import type { NaturalTask } from "./tasks.ts";

/**
 * A patient in the course of one step's rest. Each roll meets the body that those before it have left, so they are
 * played on a copy, and only what they come to is asked of the record.
 */
export class Convalescent {
  readonly now: Character;
  readonly #before: Character;
  readonly #lowest: Wounds;

  constructor(patient: Character) {
    this.#before = patient;
    this.#lowest = { ...patient.wounds };
    this.now = { ...patient, wounds: { ...patient.wounds }, care: { ...patient.care } };
  }

  /** Marked as the dice are rolled, so that leaving a failure unanswered buys no second try. */
  useUp({ track, due }: NaturalTask): void {
    this.now.care[track] = { ...this.now.care[track], rested: due };
  }

  setLevel(track: Track, level: number): void {
    const { wounds, care } = this.now;
    if (level < wounds[track]) care[track] = { ...care[track], staunched: true };
    wounds[track] = level;
    this.#lowest[track] = Math.min(this.#lowest[track], level);
  }

  save(turn: Turn): void {
    const { id, wounds, care } = this.now;
    for (const track of TRACKS) {
      const [was, lowest] = [this.#before.wounds[track], this.#lowest[track]];
      const festered = wounds[track] > lowest;
      // Blood loss that has healed stays healed, even if the guts then fester.
      if (lowest < was) turn.change(id, { kind: "wounds", track, by: lowest - was });
      if (festered) turn.change(id, { kind: "wounds", track, by: wounds[track] - lowest });
      // A wound that festers is no new injury: it does not bleed again, and its five days go on being counted.
      const of = festered ? {} : { of: { level: was, hurt: care[track].hurt } };
      if (festered || care[track] !== this.#before.care[track]) {
        turn.change(id, { kind: "care", track, care: { ...care[track] }, ...of });
      }
    }
  }
}
