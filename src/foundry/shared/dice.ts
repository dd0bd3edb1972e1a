import type { DiceRequest, Die } from "../../rules/shared/dice.ts";
import { procedureFor } from "../../table/play.ts";
import { hosted, TABLE_IN_PLAY } from "./host.ts";
import { throwPrivately } from "./relay/dice-3d.ts";

/**
 * Foundry's `x` appends each Ace as a result of its own, so `3d8xkh` would keep one face and not one die's total.
 * Each acing die is therefore its own term: `{1d8x,1d8x,1d8x}kh` for a pool, and `1d6x + 1d6x` for a sum.
 */
function formulaFor({ count, sides, read }: DiceRequest): string {
  if (read === "plain") return `${count}d${sides}`;
  const dice = Array<string>(count).fill(`1d${sides}x`);
  return read === "best" && count > 1 ? `{${dice.join(",")}}kh` : dice.join(" + ");
}

/** The card that dice are rolled for. */
interface Readership {
  type: string;
  author: string;
  whisper: readonly unknown[];
  blind: boolean;
  /** It is a follow-on about a character whose token is hidden. */
  isOfLurker?: boolean;
}

/** Rolls dice through Foundry and keeps the Rolls, to be attached to the card. */
export class DiceCup {
  readonly faces: Die[][] = [];
  /** 3D dice show these to all who may read the card, so dice that it veils from any of them are left out. */
  readonly rolls: string[] = [];
  /** The 3D dice that are thrown for the roller alone. Their result must wait for them. */
  readonly landings: unknown[] = [];
  readonly #card: Readership;

  constructor(card: Readership) {
    this.#card = card;
  }

  #reads({ id }: User.Implementation): boolean {
    const { author, whisper, blind } = this.#card;
    return whisper.length === 0 || whisper.includes(id) || (id === author && !blind);
  }

  async roll(request: DiceRequest): Promise<Die[]> {
    const reveals = procedureFor(TABLE_IN_PLAY, this.#card.type)?.dice === "open" ? [] : (request.reveals ?? []);
    const isKeptFrom = (user: User.Implementation): boolean => reveals.some((id) => hosted().isVeiled(id, user));
    const sees = !this.#card.blind && !request.unseen && !isKeptFrom(game.user);
    // Someone who enters physical dice by hand would see them.
    const roll = await new Roll(formulaFor(request)).evaluate({ allowInteractive: sees });
    const runs = roll.dice.map((die) => die.results.map(({ result }) => result));
    const faces = request.read === "plain" ? runs.flat().map((face) => [face]) : runs;
    this.faces.push(faces);
    if (request.unseen) return faces;
    // Everyone is shown that a whisper has dice, which would tell of a token that is hidden.
    const isQuiet = this.#card.whisper.length > 0 && this.#card.isOfLurker;
    if (!isQuiet && !game.users.some((user) => this.#reads(user) && isKeptFrom(user)))
      this.rolls.push(JSON.stringify(roll));
    else if (sees) this.landings.push(throwPrivately(roll));
    return faces;
  }
}
