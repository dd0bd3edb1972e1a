import { t } from "../../../foundry/shared/text.ts";
import { weaponToHand } from "../../../rules/deadlands/attack/shots.ts";
import { barToActing } from "../../../rules/deadlands/core/acting.ts";
import { isLoaded } from "../../../rules/deadlands/core/arms.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import { callIn, countOf, type Fight, waitingIn } from "../../../rules/deadlands/fight/fight.ts";
import { groupBy } from "../../../rules/shared/basics.ts";
import type { PlayingCard } from "../../../rules/shared/playing-cards.ts";
import { type PlayingCardView, playingCardView } from "../../shared/playing-card.ts";
import { gangName, gangsIn } from "./gang-view.ts";
import { type Listed, type Row, rowsOf } from "./rows.ts";
import { countView, gangView, rowView } from "./views.ts";

/** A card that the count has yet to reach, and those of one side who act on it. */
interface ComingView {
  card: PlayingCardView;
  name: string;
  img: string;
  others: number;
  label: string;
}

type HandView = Pick<ReturnType<typeof rowView>, "name" | "cards"> & {
  id?: string;
  buttons: { move: string; item?: string; label: string; hint: string; main: boolean }[];
};

export interface StripView {
  round: string;
  count: ReturnType<typeof countView>;
  /** The picture of whoever is up, if this user may know who that is. */
  img?: string;
  /** It is the turn of one of this player's characters. */
  isOwn: boolean;
  comingLabel: string;
  coming: ComingView[];
  hands: HandView[];
  latecomers: boolean;
}

const CARDS_AHEAD = 4;

function comingIn(fight: Fight, rows: readonly Row[]): ComingView[] {
  const call = callIn(fight);
  const plays = rows.flatMap((row) => {
    const seat = row.open && !row.fighter?.character.dead ? fight.seats[row.id] : undefined;
    const cut = fight.cutting.filter((each) => seat && each.seat === row.id).map(({ card }) => card);
    const isUp = (card: PlayingCard): boolean => card === call?.card && call.seats.includes(row.id);
    const cards = [...cut, ...(seat ? waitingIn(seat) : [])].filter((card) => !isUp(card));
    return cards.map((card) => ({ row, card, place: cut.includes(card) ? Number.MAX_SAFE_INTEGER : countOf(card) }));
  });
  const sorted = plays.sort((a, b) => b.place - a.place);
  const byCard = [...groupBy(sorted, ({ row, card }) => `${row.side} ${card}`).values()];
  return byCard.slice(0, CARDS_AHEAD).flatMap(([first, ...others]) => {
    if (!first) return [];
    const { name, img } = first.row;
    const card = playingCardView(first.card);
    const [gang] = gangsIn([first, ...others].map(({ row }) => row)).values();
    const several =
      gang && gang.length > others.length ? gangName(gang) : t("Fight.andOthers", { name, count: others.length });
    const who = others.length > 0 ? several : name;
    return [{ card, name, img, others: others.length, label: t("Fight.Strip.play", { name: who, card: card.label }) }];
  });
}

/** The weapon that somebody who is up would attack with, or its reload, so that most turns need no sheet. */
function attackButtons({ fighter }: Row, world: World): HandView["buttons"] {
  if (!fighter || barToActing(fighter.character, world)) return [];
  const weapon = weaponToHand(fighter.character, world);
  const { id, name } = weapon;
  const isEmpty = !isLoaded(weapon);
  const label = isEmpty ? t("Reload.button") : name || t("Attack.fists");
  const hint = isEmpty ? t("Reload.title", { name }) : t("Attack.hint");
  return [{ move: isEmpty ? "reload" : "attack", item: id || "fists", label, hint, main: false }];
}

/** A player has their own hands before them. The Marshal has those with which there is more to do than press Next. */
function handsIn(fight: Fight, rows: readonly Row[], world: World, isGM: boolean): HandView[] {
  const [call, gangs] = [callIn(fight), gangsIn(rows)];
  return rows.flatMap((row): HandView[] => {
    const members = gangs.get(row.fighter?.group ?? "");
    if (!row.owned || (members ? members[0] !== row : !fight.seats[row.id])) return [];
    const view = members ? gangView(members, rows, fight, call, world, isGM) : rowView(row, fight, call, world, isGM);
    const attacks = view.up && !members && (!isGM || row.side === "marshal") ? attackButtons(row, world) : [];
    if (!isGM) return row.open ? [{ ...view, buttons: [...attacks, ...view.buttons] }] : [];
    const buttons = [...attacks, ...view.buttons.filter(({ move }) => !["rouse", "play", "joinAll"].includes(move))];
    const isMarshals = view.up || row.side === "marshal";
    return isMarshals && buttons.length > 0 ? [{ ...view, buttons }] : [];
  });
}

/** The strip over the scene, as this user may see it. Before the first deal only the Marshal has one. */
export function stripView(fight: Fight, listed: readonly Listed[], world: World, isGM: boolean): StripView | undefined {
  const rows = rowsOf(fight, listed, isGM);
  if (rows.length === 0 || (fight.round === 0 && !isGM)) return undefined;
  const acting = callIn(fight)?.seats;
  const up = rows.filter(({ id, open }) => open && acting?.includes(id));
  return {
    round: fight.round > 0 ? t("Fight.round", { round: fight.round }) : "",
    count: countView(fight, rows, isGM),
    img: up[0]?.img,
    isOwn: !isGM && up.some(({ owned }) => owned),
    comingLabel: t(isGM ? "Fight.Strip.next" : "Fight.Strip.nextOfPosse"),
    coming: comingIn(fight, rows),
    hands: handsIn(fight, rows, world, isGM),
    latecomers: isGM && fight.round > 0 && rows.some(({ id, fighter }) => fighter && !fight.seats[id]),
  };
}
