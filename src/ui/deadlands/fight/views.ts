import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { t } from "../../../foundry/shared/text.ts";
import { barToRecovering } from "../../../rules/deadlands/core/acting.ts";
import { bleedingOf } from "../../../rules/deadlands/core/care.ts";
import { signsOf } from "../../../rules/deadlands/core/character.ts";
import { hasCondition } from "../../../rules/deadlands/core/effects.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import {
  type Call,
  callIn,
  countOf,
  type Fight,
  SIDES,
  type Side,
  undrawnCards,
  waitingIn,
} from "../../../rules/deadlands/fight/fight.ts";
import { AMBUSH_TNS, canAct, type Fighter } from "../../../rules/deadlands/fight/move.ts";
import { barToPlay, PLAYS } from "../../../rules/deadlands/fight/plays.ts";
import { RESISTED_BY, TESTS } from "../../../rules/deadlands/fight/wills.ts";
import { playingCardView } from "../../shared/playing-card.ts";

/** A combatant whom this user can see. One whose actor is of no type of ours has no fighter, and is still listed. */
export interface Listed {
  id: string;
  name: string;
  img: string;
  hidden: boolean;
  defeated: boolean;
  owned: boolean;
  side: Side | undefined;
  fighter: Fighter | undefined;
}

export interface Row extends Listed {
  /** Whether this user may see the hand, and so its place in the order. */
  open: boolean;
}

const LAST = -10;

function placeOf({ id, open }: Row, fight: Fight): number {
  const seat = fight.seats[id];
  if (!open || !seat) return LAST;
  if (fight.cutting[0]?.seat === id) return Number.MAX_SAFE_INTEGER;
  const [next] = waitingIn(seat);
  return next ? countOf(next) : LAST + 1;
}

function tagsOf({ id, fighter, open }: Row, fight: Fight, time: number): string[] {
  if (!fighter) return [];
  const { character } = fighter;
  if (character.dead) return [t("Status.dead")];
  const seat = open ? fight.seats[id] : undefined;
  const count = open ? bleedingOf(character, time) : 0;
  // A debt that stays unpaid would tell that a hand is empty.
  const conditions = signsOf(character).filter((kind) => open || !kind.startsWith("lost"));
  return [
    ...(seat?.surprised ? [t("Fight.surprised")] : []),
    ...(count > 0 ? [t("Fight.bleeding", { count })] : []),
    ...conditions.map((kind) => t(`Status.${kind}`)),
  ];
}

const buttonsOf = ({ fighter, owned }: Row, fight: Fight, call: Call | null, world: World, isGM: boolean) => {
  if (!fighter || !owned || fight.round === 0) return [];
  const seat = fight.seats[fighter.id];
  const marshals = [...(seat ? [] : ["join"]), ...(seat?.surprised ? ["rouse"] : [])];
  const plays = PLAYS.filter((play) => !barToPlay(play, fight, fighter, call));
  const { character } = fighter;
  const recovers =
    plays.includes("play") && hasCondition(character.conditions, "stunned") && !barToRecovering(character, world);
  // A shared card is played once, from the row of the one who holds it.
  const own =
    seat?.shares && fight.cutting[0]?.seat !== fighter.id
      ? plays.filter((play) => play !== "play" && play !== "joker")
      : plays;
  const moves = [...(recovers ? ["recover"] : []), ...own, ...(isGM ? marshals : [])];
  return moves.map((move, index) => ({
    move,
    label: t(`Fight.Move.${move}.label`),
    hint: t(`Fight.Move.${move}.hint`),
    main: index === 0 && plays.includes("play"),
  }));
};

function ambushLabel(tn: number | null): string {
  return t(`Fight.Ambush.${tn ?? "none"}`);
}

export const rowView = (row: Row, fight: Fight, call: Call | null, world: World, isGM: boolean) => {
  const { id, name, img, hidden, defeated, fighter, open } = row;
  const seat = open ? fight.seats[id] : undefined;
  const up = open && (call?.seats.includes(id) ?? false);
  const cutting = seat ? fight.cutting.filter((cut) => cut.seat === id).map(({ card }) => card) : [];
  const cards = [...cutting, ...(seat ? waitingIn(seat) : [])];
  const setsUp = isGM && fighter !== undefined;
  return {
    id,
    name,
    img,
    hidden,
    up,
    defeated,
    actor: fighter?.actor,
    cards: cards.map((card) => ({
      ...playingCardView(card),
      up: up && card === call?.card,
      shared: card === seat?.shares,
    })),
    sleeve: seat?.sleeve && playingCardView(seat.sleeve),
    // One back stands for any hand, so that it gives away no count.
    back: !open && fight.round > 0 && fighter !== undefined && canAct(fighter),
    tags: tagsOf(row, fight, world.time),
    buttons: buttonsOf(row, fight, call, world, isGM),
    group: setsUp && fighter.side === "marshal" && { on: fighter.group !== null },
    ambush: setsUp &&
      !seat && { tn: fighter.ambush, label: t("Fight.Ambush.of", { name, state: ambushLabel(fighter.ambush) }) },
  };
};

export const countView = (fight: Fight, rows: readonly Row[], isGM: boolean) => {
  const call = callIn(fight);
  if (!call) return { text: t(fight.round === 0 ? "Fight.notDealt" : "Fight.allPlayed"), deal: isGM };
  const seen = rows.filter(({ id, open }) => open && call.seats.includes(id));
  const names = seen.map(({ name }) => name);
  const [name = ""] = names;
  const text = names.length > 2 ? t("Fight.andOthers", { name, count: names.length - 1 }) : names.join(", ");
  return {
    card: seen.length > 0 ? playingCardView(call.card) : {},
    text: text || t("Fight.marshalsMove"),
    next: isGM,
  };
};

const setupView = (rows: readonly Row[]) =>
  SIDES.flatMap((side) => {
    const tns = new Set(rows.flatMap(({ fighter }) => (fighter?.side === side ? [fighter.ambush] : [])));
    const choices = [null, ...AMBUSH_TNS].map((tn) => ({
      tn: tn ?? 0,
      label: ambushLabel(tn),
      on: tns.size === 1 && tns.has(tn),
      short: tn === null ? t("Fight.Ambush.no") : t("Card.tn", { tn }),
    }));
    return tns.size > 0 ? [{ side, label: t(`Fight.Ambush.${side}`), choices }] : [];
  });

/** In the order of the count. The Marshal's side follows the posse, by name, for all but a Marshal. */
export function rowsOf(fight: Fight, listed: readonly Listed[], isGM: boolean): Row[] {
  return listed
    .map((each): Row => ({ ...each, open: isGM || (fight.seats[each.id]?.side ?? each.side) === "posse" }))
    .sort(
      (a, b) =>
        placeOf(b, fight) - placeOf(a, fight) ||
        Number(b.fighter?.side === "posse") - Number(a.fighter?.side === "posse") ||
        a.name.localeCompare(b.name, undefined, { numeric: true }),
    );
}

/** The tracker as this user may see it. */
export const fightView = (fight: Fight, listed: Listed[], world: World, isGM: boolean) => {
  const rows = rowsOf(fight, listed, isGM);
  const call = callIn(fight);
  const decks = SIDES.filter((side) => isGM || side === "posse").map(
    (side) =>
      t(`Fight.Deck.${side}`, { count: undrawnCards(fight, side).length }) +
      (fight.decks[side].jinxed ? t("Fight.Deck.jinxed") : ""),
  );
  return {
    marshal: isGM,
    count: rows.length > 0 ? countView(fight, rows, isGM) : { text: t("Fight.empty") },
    decks: fight.round > 0 && decks,
    setup: isGM && fight.round === 0 && setupView(rows),
    rows: rows.map((row) => rowView(row, fight, call, world, isGM)),
  };
};

/** A sheet's buttons for tests of wills. */
export const willsButtons = () =>
  TESTS.map((test) => ({ test, label: labelOf(test), hint: t("Wills.hint", { against: labelOf(RESISTED_BY[test]) }) }));
