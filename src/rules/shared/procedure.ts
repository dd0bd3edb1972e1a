import type { Rolling } from "./dice.ts";
import type { Refusal } from "./refusal.ts";

/**
 * Who may do something: the owner of the actor with this id, the Marshal alone, or anyone for an actor they own.
 * `marshalBecause` is the Marshal alone, with the reason to give an owner who would expect to.
 */
export type Authority = { owner: string } | "marshal" | { marshalBecause: Refusal } | "anyone";

export interface Input {
  action: string;
  value?: unknown;
  /** The sender's own actor, for a choice that is open to anyone. */
  as?: string;
  /** Set by the write path from the sender, whatever was sent. */
  byMarshal?: boolean;
}

/** One button. A barred choice is not shown, and gives its reason to whoever sends it anyway. */
export interface Choice {
  action: string;
  by: Authority;
  barred?: Refusal;
  /** The card is unfinished while it offers this, as it always is while it offers "accept" or "reveal". */
  owed?: true;
  /** It has no safe default, so it is never pressed in bulk. */
  singly?: true;
  /** It is still offered when its card's stretch of play is over, and is never pressed in bulk. */
  lasting?: true;
  /** It only rolls the dice and gives no result away, so a player may press it on a blind card. */
  rolls?: true;
}

export function lasting(choices: readonly Choice[]): Choice[] {
  return choices.map((choice) => ({ ...choice, lasting: true }));
}

/** A procedure to start on a card of its own. */
export interface Opening {
  type: string;
  spec: unknown;
}

/** Changes to one stored record, which land together, one new document that belongs to it, or a card about it. */
export type Effect<Change, Creation> =
  { target: string; changes: Change[] } | { target: string; create: Creation } | { target: string; open: Opening };

/** Gathers the effects of one step. `world` is how things stood before the step. */
export class Turn<World, Change, Creation> {
  readonly world: World;
  readonly effects: Effect<Change, Creation>[] = [];

  constructor(world: World) {
    this.world = world;
  }

  change(target: string, ...changes: Change[]): void {
    const earlier = this.changesTo(target);
    if (earlier.length > 0) earlier.push(...changes);
    else if (changes.length > 0) this.effects.push({ target, changes });
  }

  create(target: string, create: Creation): void {
    this.effects.push({ target, create });
  }

  /** Opens a follow-on card for the target's owner. Its `start` must wait: it may roll nothing and change nothing. */
  open(target: string, type: string, spec: object): void {
    this.effects.push({ target, open: { type, spec } });
  }

  changesTo(target: string): Change[] {
    for (const effect of this.effects) if (effect.target === target && "changes" in effect) return effect.changes;
    return [];
  }
}

/** A state machine that lives on one chat card. Specs, states and inputs are all plain JSON. */
export interface Procedure<Spec, State, World, Change, Creation> {
  /** Who may start it. */
  opener(spec: Spec, world: World): Authority;
  start(spec: Spec, turn: Turn<World, Change, Creation>): Rolling<State | Refusal>;
  /** What may be done next and by whom. It drives both the buttons and the validation. */
  prompt(state: State, world: World): Choice[];
  /** Called only with an input that `prompt` offers. */
  step(state: State, input: Input, turn: Turn<World, Change, Creation>): Rolling<State | Refusal>;
  /** Whether play needs the card as it stands, so that it can be neither deleted nor dismissed. */
  isPinned?(state: State, world: World): boolean;
  /** The ids of the cards that it stands for. It stays in the log for as long as any of them does. */
  gathers?(state: State): string[];
}

/** A card is done when nobody has to act on it, though it may still take chips. */
export function isDone(choices: readonly Choice[]): boolean {
  return !choices.some(({ action }) => action === "accept" || action === "reveal");
}
