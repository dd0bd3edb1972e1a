import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { t } from "../../../foundry/shared/text.ts";
import { barToRecovering } from "../../../rules/deadlands/core/acting.ts";
import { bleedingOf } from "../../../rules/deadlands/core/care.ts";
import { signsOf } from "../../../rules/deadlands/core/character.ts";
import { hasCondition } from "../../../rules/deadlands/core/effects.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import { type Call, callIn, type Fight, SIDES, undrawnCards, waitingIn } from "../../../rules/deadlands/fight/fight.ts";
import { AMBUSH_TNS, canAct } from "../../../rules/deadlands/fight/move.ts";
import { barToPlay, isPlay, PLAYS } from "../../../rules/deadlands/fight/plays.ts";
import { RESISTED_BY, TESTS } from "../../../rules/deadlands/fight/wills.ts";
import { playingCardView } from "../../shared/playing-card.ts";
import { gangName, gangsIn, isStanding, memberView, readyIn, volleyButtons } from "./gang-view.ts";
import { type Listed, type Row, rowsOf } from "./rows.ts";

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
  const gangs = gangsIn(seen);
  const names = [
    ...new Set(
      seen.map(({ name, fighter }) => {
        const members = gangs.get(fighter?.group ?? "");
        return members ? gangName(members) : name;
      }),
    ),
  ];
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

/** A gang as one row. Its id is that of the member who holds its card, whose buttons for that card it has. */
export const gangView = (
  members: readonly Row[],
  rows: readonly Row[],
  fight: Fight,
  call: Call | null,
  world: World,
  isGM: boolean,
) => {
  const views = members.map((row) => rowView(row, fight, call, world, isGM));
  const lead =
    views.find(({ cards }) => cards.some(({ shared }) => !shared)) ??
    views.find(({ cards, back }) => cards.length > 0 || back) ??
    views[0];
  const ready = isGM ? readyIn(members, fight, call, world).length : 0;
  const late = views.flatMap(({ buttons }) => buttons).find(({ move }) => move === "join");
  const own = lead?.buttons.filter(({ move }) => !["recover", "join", "rouse"].includes(move)) ?? [];
  return {
    id: lead?.id,
    key: members[0]?.fighter?.group ?? "",
    name: gangName(members),
    img: members[0]?.img,
    up: views.some(({ up }) => up),
    cards: lead?.cards ?? [],
    back: views.some(({ back }) => back),
    standing: t("Fight.Gang.standing", { count: members.filter(isStanding).length }),
    defeated: !members.some(isStanding),
    buttons: [
      ...(ready > 0
        ? volleyButtons(
            ready,
            rows.filter((row) => !members.includes(row)),
          )
        : []),
      ...own.map((button) => ({ ...button, main: button.main && ready === 0 })),
      ...(late ? [{ ...late, move: "joinAll" }] : []),
    ],
  };
};

/** A gang stands where its first member would, and its members follow it while it is `opened`. */
const entriesOf = (rows: readonly Row[], fight: Fight, world: World, isGM: boolean, opened: ReadonlySet<string>) => {
  const [call, gangs] = [callIn(fight), gangsIn(rows)];
  const byName = (a: Row, b: Row): number => a.name.localeCompare(b.name, undefined, { numeric: true });
  return rows.flatMap((row) => {
    const group = row.fighter?.group ?? "";
    const members = gangs.get(group);
    if (!members) return [{ seats: [rowView(row, fight, call, world, isGM)] }];
    if (members[0] !== row) return [];
    const seats = (opened.has(group) ? members.toSorted(byName) : []).map((each) => {
      const { buttons, ...view } = rowView(each, fight, call, world, isGM);
      const own = buttons.filter(({ move }) => !isPlay(move));
      return { ...view, buttons: own, isMember: true, member: memberView(each, fight, call, world) };
    });
    return [{ gang: { ...gangView(members, rows, fight, call, world, isGM), open: opened.has(group) }, seats }];
  });
};

/** The tracker as this user may see it. `opened` are the gangs whose members they have asked to see. */
export const fightView = (
  fight: Fight,
  listed: Listed[],
  world: World,
  isGM: boolean,
  opened: ReadonlySet<string> = new Set(),
) => {
  const rows = rowsOf(fight, listed, isGM);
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
    entries: entriesOf(rows, fight, world, isGM, opened),
  };
};

/** A sheet's buttons for tests of wills. */
export const willsButtons = () =>
  TESTS.map((test) => ({ test, label: labelOf(test), hint: t("Wills.hint", { against: labelOf(RESISTED_BY[test]) }) }));
