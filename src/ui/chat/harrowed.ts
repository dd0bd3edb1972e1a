import { actorAt, isVeiled } from "../../foundry/deadlands/state/actors.ts";
import type { CardMessage } from "../../foundry/shared/cards.ts";
import { t } from "../../foundry/shared/text.ts";
import { type Check, resultOf } from "../../rules/deadlands/core/check.ts";
import { type Contest, RESIST } from "../../rules/deadlands/core/contest.ts";
import { FORCE_REROLL } from "../../rules/deadlands/core/spending.ts";
import { DEFAULT_TN } from "../../rules/deadlands/core/target-numbers.ts";
import { formatTrait } from "../../rules/deadlands/core/traits.ts";
import { type DominionState, pointsWon } from "../../rules/deadlands/harrowed/dominion.ts";
import { cardsOwed, chanceOfReturn, type GraveState } from "../../rules/deadlands/harrowed/grave.ts";
import { offers } from "../../table/play.ts";
import { playingCardView } from "../playing-card.ts";
import { checkTitle, counted } from "./dice.ts";
import { type NameOf, namesOn } from "./names.ts";
import { actionsOn, chipsView } from "./party.ts";
import { veiledCheckView } from "./veil.ts";
import type { CardView } from "./view.ts";

export function graveView(message: CardMessage, state: GraveState): CardView {
  const nameOf = namesOn(message);
  const { actor, cards, fate, gains } = state;
  const host = actorAt(actor)?.system.character;
  const open = actionsOn(message).length > 0;
  const count = open && host ? cardsOwed(host) : state.count;
  const details = { name: nameOf(actor), chance: (100 * chanceOfReturn(count)).toFixed(1) };
  const told = fate === "waiting" && !open ? "passed" : fate === "rests" && cards.length > 0 ? "noJoker" : fate;
  const lines = [
    open && state.headless && { text: t("Harrowed.Grave.headless") },
    gains && { text: t(gains.grit ? "Harrowed.Grave.grit" : "Harrowed.Grave.gritFull") },
    gains &&
      game.user.isGM && { text: t("Harrowed.Grave.manitou", { dice: formatTrait(gains.manitou) }), secret: true },
  ];
  return {
    template: "grave",
    title: t("Harrowed.Grave.title"),
    body: {
      cards: cards.map((card) => playingCardView(card)),
      name: fate === "risen" && t("Harrowed.name"),
      text: t(`Harrowed.Grave.${told}`, details),
      lines: lines.filter(Boolean),
    },
    labels: { accept: counted("Harrowed.Grave.draw", count), rest: t("Harrowed.Grave.rest") },
  };
}

/** The manitou's dice would give its Spirit away, so players see only its total. */
function partiesView(message: CardMessage, { actor, check, resistance }: Contest): object[] {
  const nameOf = namesOn(message);
  const actions = actionsOn(message);
  const resisting = actions.flatMap((action) => (action.startsWith(RESIST) ? [action.slice(RESIST.length)] : []));
  const party = (name: string, roll: Check, chips: object[], veiled: boolean): object => ({
    ...{ name, chips, what: checkTitle(roll), bust: resultOf(roll, DEFAULT_TN).bust },
    check: veiledCheckView(roll, undefined, veiled),
  });
  return [
    party(nameOf(actor), check, chipsView(actions), isVeiled(actor)),
    party(
      t("Harrowed.manitou"),
      resistance,
      chipsView(resisting, (action) => RESIST + action),
      !game.user.isGM,
    ),
  ];
}

function verdictView(
  { actor, color, result, stands }: DominionState,
  contest: Contest,
  nameOf: NameOf,
): { name?: string; text: string } {
  const won = pointsWon(contest);
  const details = { name: nameOf(actor), span: color ? t(`Harrowed.Span.${color}`) : "" };
  if (!result) {
    const lead = t(`Harrowed.Contest.${won > 0 ? "leads" : won < 0 ? "trails" : "level"}`, details);
    return { text: stands ? `${lead} ${t(`Harrowed.Contest.Stands.${stands}`, details)}` : lead };
  }
  if (color) return { text: t(won < 0 ? "Harrowed.Contest.taken" : "Harrowed.Contest.holds", details) };
  const { own, manitou, shift } = result;
  const moved = t(`Harrowed.Contest.${shift > 0 ? "gains" : shift < 0 ? "loses" : "unmoved"}`, {
    ...details,
    count: Math.abs(shift),
  });
  return {
    name: t("Harrowed.split", { own, manitou }),
    text: own === 0 ? `${moved} ${t("Harrowed.ruled")}` : moved,
  };
}

export function dominionView(message: CardMessage, state: DominionState): CardView {
  const nameOf = namesOn(message);
  const { actor, stake, color, contest } = state;
  const details = { name: nameOf(actor), span: color ? t(`Harrowed.Span.${color}`) : "" };
  const overrules = game.user.isGM && (offers(message, "stand") || state.stands === "manitou");
  const settles = overrules ? "Harrowed.Contest.settle" : "Card.letStand";
  return {
    template: "parties",
    title: t(`Harrowed.Stake.${stake}.title`),
    drawsChips: true,
    body: contest
      ? { parties: partiesView(message, contest), verdict: verdictView(state, contest, nameOf) }
      : { aside: t(`Harrowed.Stake.${stake}.text`, details) },
    labels: {
      stand: t("Card.letStand"),
      accept: t(contest ? settles : "Harrowed.Contest.roll"),
      [FORCE_REROLL]: t("Card.forceReroll"),
    },
  };
}
