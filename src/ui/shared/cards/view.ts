import * as v from "valibot";
import type { StateIn } from "../../../rules/shared/procedure.ts";
import { type Input, isDone } from "../../../rules/shared/procedure.ts";
import { amendingOf } from "../../../table/amendment.ts";
import type { Card, Pending, Played } from "../../../table/card.ts";
import { choicesFor, choicesOn, isClosed } from "../../../table/play.ts";
import type { Table } from "../../../table/store.ts";
import { isVouchedFor, vouches } from "../../../table/trust.ts";
import { isReplaced, mayUndo } from "../../../table/undo.ts";
import { isOwed, isWaiting, mayDismiss } from "../../../table/unfinished.ts";

/** A card that watches this is drawn again when a record of the whole table changes. */
export const WHOLE_TABLE = "table";

/** Something that a template leaves out unless it is there. */
export type Maybe<T> = T | false | 0 | null | undefined;
export type TemplateData = Record<string, unknown>;

/** One card as one user reads it. Besides the card's state, this is all that a view may know. */
export interface CardReading<World> {
  card: Card;
  world: World;
  isMarshal: boolean;
  owns(actor: string): boolean;
  /** The actions that the card offers to anybody. */
  open: string[];
  /** The actions that it offers to this reader. */
  offered: string[];
  isDone: boolean;
  /** It has a default that is safe to take in bulk. */
  isWaiting: boolean;
  isUnfinished: boolean;
  /** Somebody owes it a choice, or the Marshal an Apply. */
  holdsUpPlay: boolean;
  isAmendable: boolean;
  isUndoable: boolean;
  /** Its stretch of play ended while it was unfinished. */
  wasCutShort: boolean;
  /** Whether anybody's word is enough for an effect, so that it waits only for a Marshal's browser to write it. */
  needsNoApproval(pending: Pending): boolean;
}

export function readCard<World>(table: Table, card: Card, user: string, world: World): CardReading<World> {
  const choices = choicesOn(table, card, world);
  const isUnfinished = mayDismiss(table, card, world);
  return {
    card,
    world,
    isMarshal: table.store.isMarshal(user),
    owns: (actor) => table.store.owns(user, actor),
    open: choices.flatMap(({ action, barred }) => (barred ? [] : [action])),
    offered: choicesFor(table, card, user).map(({ action }) => action),
    isDone: isDone(choices),
    isWaiting: isWaiting(table, card, world),
    isUnfinished,
    holdsUpPlay: choices.some(isOwed) || card.pending.some((pending) => !isVouchedFor(table, card, pending)),
    isUndoable: mayUndo(card) && !(card.voided && isReplaced(table, card)),
    isAmendable: amendingOf(table, card) !== undefined,
    wasCutShort:
      !isUnfinished && isClosed(table, card, world) && mayDismiss(table, { ...card, stretch: Infinity }, world),
    needsNoApproval: (pending) => vouches(table, "", pending),
  };
}

export type ChipView = { color: string; label: string };
export type ChipButton = ChipView & { action: string; as?: string; caption: string };
export type LineView = { text: string; chips?: ChipView[]; secret?: boolean };

/** A number and a word, such as a roll's total and its verdict. */
export type Stamp = { figure: number; label?: Maybe<string>; kind?: Maybe<"success" | "failure" | "bust"> };

/** What a folded card shows besides its character and its title. It must hold nothing that the open card keeps back. */
export interface Gist {
  /** The characters that it is aimed at, who are named and pictured after its own. */
  others?: string[];
  result?: Maybe<Stamp>;
  /** Its notes say all that its title would. */
  isUntitled?: boolean;
  /** What came of it, the weightiest first, since the end may be cut off. Left out, it is the body's `lines`. */
  notes?: Maybe<string | LineView>[];
}

/** What one type of card puts inside the frame that they all share. */
export interface CardView<Body> {
  title: string;
  /** Shown beside the title, such as the TN. */
  tag?: Maybe<string>;
  /** Shown once above the cards of a group. */
  banner?: string;
  /** Small buttons in the heading. */
  icons?: { action: string; icon: string; label: string }[];
  body: Body;
  gist?: Gist;
  /** Whether it must not fold, for a card on which that is not the same as holding up play. */
  staysOpen?: boolean;
  /** The chip buttons in the foot. */
  chips?: ChipButton[];
  /** The text of the other buttons in the foot, by action. Each is shown while the card offers it to the reader. */
  labels?: Record<string, Maybe<string>>;
  /** The action whose button stands out. */
  primary?: Maybe<string>;
  /** The ids and uuids of other documents that it shows something of. */
  watches?: string[];
}

/** A click on one of a card's buttons. */
export interface Click {
  /** What the button's `data-fg-action`, `data-fg-as` and `data-fg-value` say. */
  input: Input;
  /** What the card's control with this `data-fg-field` holds. */
  field(name: string): string | undefined;
  /** Sends an input to the card. It rejects with a RefusedError if the rules refuse. */
  press(input: Input): Promise<unknown>;
}

/** All that the interface knows of one type of card. */
export interface CardLook<State, Reading, GameClick> {
  /** The path of the body's template, under `templates/`. */
  template: string;
  view(state: State, reading: Reading): CardView<TemplateData>;
  /** The buttons that need more than a press, by action. */
  buttons?: Record<string, (click: GameClick, state: State) => Promise<unknown>>;
  /**
   * How it joins its neighbours in the log. A `foot` closes the group above it, and has no step of its own to undo. A
   * card that `follows` names its character again, so under the `attack` that opened it, it can do without a header.
   */
  joins?: "foot" | "attack" | "follows";
}

/** The state of each of a game's procedures, by the type of its card. */
export type StatesOf<Procedures> = { [T in keyof Procedures]: StateIn<Procedures[T]> };

export function answerClick<States, T extends keyof States, C extends Click>(
  looks: { [Type in keyof States]: CardLook<States[Type], never, C> },
  played: Played<States, T> | undefined,
  click: C,
): Promise<unknown> {
  const button = played && looks[played.type].buttons?.[click.input.action];
  return button ? button(click, played.state) : click.press(click.input);
}

/** Those of some optional parts that are there. */
export function present<T>(...parts: Maybe<T>[]): T[] {
  return parts.flatMap((part) => (part ? [part] : []));
}

/** Those of the lines that are not for the Marshal alone. */
export function publicLines(lines: readonly LineView[] = []): LineView[] {
  return lines.filter(({ secret }) => !secret);
}

export function dotted(...parts: Maybe<string>[]): string {
  return present(...parts).join(" · ");
}

/** What the card's amendments have said, as far as it fits a game's schema. Its author can edit it into any shape. */
export function amendmentsOn<Said>({ steps }: Card, schema: v.GenericSchema<unknown, Said>): Said[] {
  return steps.flatMap(({ amendment }) => {
    const { success, output } = v.safeParse(schema, amendment?.said);
    return success ? [output] : [];
  });
}
