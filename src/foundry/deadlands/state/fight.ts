import { ROUND } from "../../../rules/deadlands/core/clock.ts";
import { callIn, type Encounter, type Entrant, type Fight, newFight } from "../../../rules/deadlands/fight/fight.ts";
import { type TurnChange, turnChange } from "../../../rules/deadlands/fight/turns.ts";
import { groupBy } from "../../../rules/shared/basics.ts";
import { type Receipt, shortened } from "../../../table/card.ts";
import { listIn, type Slots, slotChanges } from "../../../table/slots.ts";
import type { Stored } from "../../../table/store.ts";
import { deletion } from "../../shared/generation.ts";
import { expectReceipts } from "../../shared/records.ts";
import { SYSTEM_ID } from "../../shared/system.ts";
import { actorAt } from "./actors.ts";
import { movingClock, now } from "./clock.ts";

/** The flags of a Combat, which only a Marshal can write. */
export interface FightFlags {
  /** JSON text, which Foundry replaces whole where it would merge an object. */
  fight?: string;
  receiptSlots?: Slots<Receipt>;
  /** Older data has its receipts in the JSON text of an array, which its next write deletes. */
  receipts?: string;
  /** When it last took a step: in milliseconds since 1970, and on the game's clock. */
  moved?: { at: number; time: number };
  /** By the id of the actor that the tokens were made from: whether they share one card. */
  grouped?: Record<string, boolean>;
  /** By combatant id: the TN against surprise, or 0 for none. */
  ambush?: Record<string, number>;
}

/** A crowded round takes more steps than other records keep receipts for, and the Marshal can step back over all. */
const STEPS_KEPT = 120;

export function combatAt(uuid: string): Combat.Stored | undefined {
  const [kind, id = ""] = uuid.split(".");
  return kind === "Combat" ? game.combats.get(id) : undefined;
}

export function flagsOf(combat: Combat.Implementation): FightFlags {
  return (combat.flags as Record<string, FightFlags | undefined>)[SYSTEM_ID] ?? {};
}

export function fightOf(combat: Combat.Implementation): Fight {
  const { fight } = flagsOf(combat);
  return fight ? JSON.parse(fight) : newFight();
}

/** Two linked tokens of one actor are one entrant. Like extras share a card unless the Marshal says otherwise. */
export function entrantsOf(combat: Combat.Implementation): Entrant[] {
  const { grouped = {}, ambush = {} } = flagsOf(combat);
  const all = combat.combatants.contents;
  const kindred = groupBy(all, ({ actor }) => actor?.id);
  const seen = new Set<string>();
  return all.flatMap((combatant): Entrant[] => {
    const actor = actorAt(combatant.actor?.uuid);
    if (!actor || !combatant.id || seen.has(actor.uuid)) return [];
    seen.add(actor.uuid);
    // A token's actor has its base actor's id. Some builds of v13 leave the combatant's own `actorId` null.
    const kin = actor.id ?? "";
    const side = actor.hasPlayerOwner ? "posse" : "marshal";
    const crowd = actor.type === "extra" && actor.isToken && Number(kindred.get(kin)?.length) > 1;
    const group = side === "marshal" && (grouped[kin] ?? crowd) ? kin : null;
    const { id, defeated } = combatant;
    const hidden = combatant.hidden || (side === "marshal" && combatant.token?.hidden === true);
    return [{ id, actor: actor.uuid, side, group, ambush: ambush[id] || null, defeated, hidden }];
  });
}

export function encounterAt(uuid: string): Encounter | undefined {
  const combat = combatAt(uuid);
  return combat && { fight: fightOf(combat), entrants: entrantsOf(combat) };
}

function receiptsIn(combat: Combat.Implementation): Receipt[] {
  const { receipts = "[]", receiptSlots } = flagsOf(combat);
  return receiptSlots ? listIn(receiptSlots) : JSON.parse(receipts).map(shortened);
}

export function readFight(combat: Combat.Implementation): Stored {
  return { record: fightOf(combat), receipts: receiptsIn(combat) };
}

export function hasUnslottedReceipts(combat: Combat.Implementation): boolean {
  return flagsOf(combat).receipts !== undefined;
}

/** The changes to the flags that leave a fight with these receipts. */
function receiptFlags(combat: Combat.Implementation, receipts: readonly Receipt[]): object {
  const receiptSlots = slotChanges(flagsOf(combat).receiptSlots ?? {}, receipts);
  return { receiptSlots, ...(hasUnslottedReceipts(combat) && deletion("receipts")) };
}

export async function slotReceipts(combat: Combat.Implementation): Promise<void> {
  await combat.update({ flags: { [SYSTEM_ID]: receiptFlags(combat, receiptsIn(combat)) } } as Combat.UpdateData);
}

/** Foundry's turn, and so its marker, only ever points at one of the posse. */
function turnIn(combat: Combat.Implementation, fight: Fight): number | null {
  const acting = callIn(fight)?.seats.find((id) => fight.seats[id]?.side === "posse");
  const index = combat.turns.findIndex(({ id }) => id === acting);
  return index < 0 ? null : index;
}

/** What a move of the count has done, which travels with its update. */
export interface CountMove extends TurnChange {
  /** The round before it. */
  from: number;
  isUndo: boolean;
  /** Whether the players can tell that it was made. */
  isSeen: boolean;
}

export const COUNT_MOVE = `${SYSTEM_ID}-move`;

function countMove(before: Fight, after: Fight): CountMove | undefined {
  const change = turnChange(before, after);
  const seats = [...change.ended, ...change.begun];
  const isNewRound = after.round !== before.round;
  if (seats.length === 0 && !isNewRound) return undefined;
  const isSeen = isNewRound || seats.some((id) => (after.seats[id] ?? before.seats[id])?.side === "posse");
  return { ...change, from: before.round, isUndo: after.revision < before.revision, isSeen };
}

/** The hooks that Foundry's own buttons fire before they update a combat. */
function callCombatHook(
  combat: Combat.Stored,
  { from, isUndo }: CountMove,
  round: number,
  turn: number | null,
  delta: number,
): void {
  const options = { direction: isUndo ? -1 : 1, advanceTime: delta, worldTime: { delta } };
  // The types of v13 leave out that `turn` can be null.
  const announce: (hook: string, ...given: unknown[]) => unknown = Hooks.callAll.bind(Hooks);
  announce(
    from === 0 ? "combatStart" : from === round ? "combatTurn" : "combatRound",
    combat,
    { round, turn },
    options,
  );
}

/** The cards, the round, the turn and the world's clock move in one update, forward or back. */
export async function writeFight(combat: Combat.Stored, stored: Stored): Promise<void> {
  const before = readFight(combat);
  const fight = stored.record as Fight;
  const isKept = ({ id }: Receipt): boolean => stored.receipts.some((kept) => kept.id === id);
  const older = before.receipts.filter((receipt) => !isKept(receipt));
  const receipts = [...older, ...stored.receipts].slice(-STEPS_KEPT);
  const rounds = Math.max(1, fight.round) - Math.max(1, (before.record as Fight).round);
  const moved = { at: Date.now(), time: now() };
  const flags = { [SYSTEM_ID]: { fight: JSON.stringify(fight), ...receiptFlags(combat, receipts), moved } };
  const delta = rounds * ROUND;
  const { round } = fight;
  const turn = turnIn(combat, fight);
  const move = countMove(fightOf(combat), fight);
  if (move) callCombatHook(combat, move, round, turn, delta);
  const options = { direction: move?.isUndo ? -1 : 1, worldTime: { delta }, [COUNT_MOVE]: move } as const;
  await movingClock(delta, () => combat.update({ round, turn, flags } as Combat.UpdateData, options));
  if (combatAt(combat.uuid)) expectReceipts(receiptsIn(combat), receipts, "the fight");
}
