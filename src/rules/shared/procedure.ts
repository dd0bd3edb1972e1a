import type * as v from "valibot";
import type { Amending } from "./amending.ts";
import { keyed } from "./basics.ts";
import { noDice, type Rolling } from "./dice.ts";
import { type Refusal, refuse } from "./refusal.ts";

/**
 * Who may do something: the owner of the actor with this id, the Marshal alone, or anyone for an actor they own.
 * `marshalBecause` is the Marshal alone, with the reason to give an owner who would expect to.
 */
export type Authority = { owner: string } | "marshal" | { marshalBecause: Refusal } | "anyone";

/** A press of a button, as it is sent. */
export interface Input {
  action: string;
  value?: unknown;
  /** The sender's own actor, for a choice that is open to anyone. */
  as?: string;
  /** The Marshal's browser is making it again after an amendment, whose Undo takes it back too. */
  redo?: true;
}

/** The actions that a card takes, each with the reader of its value. */
export type Inputs = Readonly<Record<string, (value: unknown) => unknown>>;

/** A press as a step gets it: checked against `prompt`, and with its value read. */
export type InputOf<I extends Inputs> = {
  [Action in keyof I & string]: {
    action: Action;
    value: Exclude<ReturnType<I[Action]>, Refusal>;
    as?: string;
    byMarshal: boolean;
  };
}[keyof I & string];

/** Inputs that need no value. */
export function plain<Action extends string>(...actions: Action[]): Record<Action, () => undefined> {
  return keyed(actions, () => () => undefined);
}

/** One button. A barred choice is not shown, and gives its reason to whoever sends it anyway. */
export interface Choice<Action extends string = string> {
  action: Action;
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
  /** Its value includes the secret that the Marshal's browser keeps for the card. */
  tellsSecret?: true;
}

export function lasting<Action extends string>(choices: readonly Choice<Action>[]): Choice<Action>[] {
  return choices.map((choice) => ({ ...choice, lasting: true }));
}

/** A procedure to start on a card of its own. */
export interface Opening {
  type: string;
  spec: unknown;
}

/** Changes to one stored record, which land together, one new document that belongs to it, or a card about it. */
export type StepEffect<Change, Creation> =
  { target: string; changes: Change[] } | { target: string; create: Creation } | { target: string; open: Opening };

/** Gathers the effects of one step. `world` is how things stood before the step. */
export class Turn<World, Change, Creation> {
  readonly world: World;
  readonly effects: StepEffect<Change, Creation>[] = [];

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

/** How a card stands, for macros. A card adds whatever else it has to tell. */
export interface Outcome {
  total?: number;
  success?: boolean;
  [more: string]: unknown;
}

/**
 * All that the rules have to say about one type of card: a state machine that lives on a chat message. Specs, states
 * and inputs are plain JSON.
 */
export interface Procedure<Spec, State, I extends Inputs, World, Change, Creation> {
  /** A card whose state does not fit this is damaged, and offers nothing. It must fit every released format. */
  state: v.GenericSchema<unknown, State>;
  inputs: I;
  /** An `open` card shows all its dice to whoever may read it. A `veiled` one shows only the total of a character whose statistics are secret. */
  dice: "open" | "veiled";
  /** Who may start it. */
  opener(spec: Spec, world: World): Authority;
  start(spec: Spec, turn: Turn<World, Change, Creation>): Rolling<State | Refusal>;
  /** What may be done next and by whom. It drives both the buttons and the validation. */
  prompt(state: State, world: World): Choice<keyof I & string>[];
  /** Called only with an input that `prompt` offers. */
  step(state: State, input: InputOf<I>, turn: Turn<World, Change, Creation>): Rolling<State | Refusal>;
  /** What is secret is left out for anyone but a Marshal. */
  outcome(state: State, isMarshal?: boolean): Outcome;
  amending?: Amending<State, Turn<World, Change, Creation>>;
  /** It runs the table, so a card of this type that a player wrote counts for nothing. */
  marshalsOwn?: true;
  /** Anyone's card may open it on the character that it is about, since it waits for that character's side. */
  isHeldOut?: true;
  /**
   * It moves money or goods between characters, and no side of that may stand alone. So a Marshal's browser that plays
   * its start becomes its author, which lets every side land unasked, and to dismiss one that waits is to undo it.
   */
  isExchange?: true;
  /** A reason not to undo the step that left this state. Unless it `hasLanded`, some of it waits for the Marshal. */
  barToUndo?(state: State, world: World, hasLanded: boolean): Refusal | undefined;
  /** On a card that several press at once: whether a press still means the same, though another's has landed first. */
  isStillMeant?(input: Input, before: State, now: State): boolean;
  /** The item that it is a use of, and on whom, for modules that animate one. */
  uses?(state: State): { item: string; targets: string[] } | undefined;
  /** What a log should say that its effects were for, if not its type. */
  cause?(state: State): string;
  /** Whether play needs the card as it stands, so that it can be neither deleted nor dismissed. */
  isPinned?(state: State, world: World): boolean;
  /** The ids of the cards that it stands for. It stays in the log for as long as any of them does. */
  gathers?(state: State): string[];
  /** Whether an action of several cards goes on to the next after this one. */
  goesOn?(state: State): boolean;
  /** Whether the Marshal has nothing to decide on it, so that one click lands it with the rest of its hit. */
  isRoutine?(state: State): boolean;
  /** Whether this press of the Marshal's also lands the routine cards that it opens. */
  landsFollowOns?(state: State, action: string): boolean;
}

/** A procedure of any game, as the write path sees it. */
export interface AnyProcedure<World = unknown, Change = unknown, Creation = unknown>
  extends Omit<Procedure<unknown, unknown, Inputs, World, Change, Creation>, "step"> {
  step(state: unknown, input: Input & { byMarshal: boolean }, turn: Turn<World, Change, Creation>): Rolling<unknown>;
}

/** The rest of the declaration of a card that is over in the step that starts it. */
export const ONE_STEP = {
  inputs: {},
  dice: "open",
  prompt: (): never[] => [],
  step: (): Rolling<Refusal> => noDice(refuse("notOffered")),
  outcome: (): Outcome => ({}),
} as const;

export type SpecIn<P> = P extends { start(spec: infer Spec, turn: never): unknown } ? Spec : never;
export type StateIn<P> = P extends { state: v.GenericSchema<unknown, infer State> } ? State : never;

/** A card is done when nobody has to act on it, though it may still take chips. */
export function isDone(choices: readonly Choice[]): boolean {
  return !choices.some(({ action }) => action === "accept" || action === "reveal");
}
