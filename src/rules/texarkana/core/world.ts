import * as v from "valibot";
import type { Turn as AnyTurn, Procedure as Declared, Inputs } from "../../shared/procedure.ts";
import { type Card, DECK } from "./cards.ts";
import type { Blow } from "./harm.ts";
import type { BodyRecord, Grant, LedgerPage, PcRecord, Reward, Seat, TableRecord, Use } from "./records.ts";

/** The record that belongs to the table. */
export const TABLE = "texarkanaTable";

/** The table's record again, as the one part of it that a character's player has a say in. */
export function handTarget(id: string): string {
  return `hand:${id}`;
}

export function holderOf(target: string): string | undefined {
  return /^hand:(.+)$/.exec(target)?.[1];
}

export interface PcSheet {
  kind: "pc";
  name: string;
  record: PcRecord;
  traits: string[];
  invocations: string[];
  medicineBag: boolean;
}

export type Sheet = PcSheet | { kind: "npc"; name: string; record: BodyRecord };

/** Everything that a rule may ask about the game in progress. */
export interface World {
  oneShot: boolean;
  /** Only a Dealer's browser can write to the table's record. */
  dealerPresent: boolean;
  table: TableRecord;
  sheet(id: string): Sheet | undefined;
  /** The id of every player character. */
  posse(): string[];
  /** The cards that lie on unfinished tests. They count as in hand until the test says whether they are burned. */
  committed(): Card[];
  /** The latest stretch that any chat card was played in. */
  latestStretch(): number;
  /** Uniform in [0, 1), for blind draws. */
  luck(): number;
}

export type CharacterChange =
  | { kind: "grit" | "coin" | "luck"; by: number }
  | { kind: "harm"; blow: Blow; description: string }
  | { kind: "mend"; injury: number; session: number }
  | { kind: "use"; use: Use };

/** A draw names no card: it is made as it lands, so that no chat card holds a secret. */
export type TableChange =
  | { kind: "spend"; holder: string; cards: Card[]; replace: boolean }
  | { kind: "draw"; holder: string }
  | { kind: "deal"; holder: string; count: number; seat: Seat }
  | { kind: "flip"; card: Card }
  | { kind: "reshuffle" }
  | { kind: "woe"; by: number }
  | { kind: "grant"; to: string; grant: Grant | null }
  | { kind: "session"; number: number; open: boolean }
  | { kind: "page"; page: LedgerPage }
  | { kind: "reward"; session: number; to: string; reward: Reward; by: number };

export type Change = CharacterChange | TableChange;

export type Turn = AnyTurn<World, Change, never>;
export type Procedure<Spec, State, I extends Inputs = Record<never, never>> = Declared<
  Spec,
  State,
  I,
  World,
  Change,
  never
>;

/** One sentence on a chat card. `say` is a key under `FG.Texarkana.Line`. */
export const LineSchema = v.object({
  say: v.string(),
  details: v.record(v.string(), v.union([v.string(), v.number()])),
  /** Cards that everyone has seen. */
  cards: v.optional(v.array(v.picklist(DECK))),
});
export type Line = v.InferOutput<typeof LineSchema>;
