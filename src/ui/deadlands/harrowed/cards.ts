import { t } from "../../../foundry/shared/text.ts";
import type { Contest } from "../../../rules/deadlands/core/contest.ts";
import { FORCE_REROLL } from "../../../rules/deadlands/core/spending.ts";
import { formatTrait } from "../../../rules/deadlands/core/traits.ts";
import { claimants } from "../../../rules/deadlands/harrowed/coup.ts";
import { type DominionState, pointsWon } from "../../../rules/deadlands/harrowed/dominion.ts";
import { cardsOwed, chanceOfReturn } from "../../../rules/deadlands/harrowed/grave.ts";
import { type CardView, type LineView, present } from "../../shared/cards/view.ts";
import type { PlayingCardView } from "../../shared/playing-card.ts";
import { playingCardView } from "../../shared/playing-card.ts";
import type { TableRowView } from "../core/card-dice.ts";
import type { Look, Reading } from "../core/card-look.ts";
import { contestGist, PARTIES_TEMPLATE, type PartiesView, type PartyView, sideView } from "../fight/cards.ts";

const graveCard: Look<"grave"> = {
  template: "deadlands/harrowed/grave-card.hbs",
  view(state, reading): CardView<{ cards: PlayingCardView[]; verdict: TableRowView; lines: LineView[] }> {
    const { actor, cards, fate, gains } = state;
    const host = reading.world.character(actor);
    const open = reading.offered.length > 0;
    const count = open && host ? cardsOwed(host) : state.count;
    const details = { name: reading.nameOf(actor), chance: (100 * chanceOfReturn(count)).toFixed(1) };
    const told = fate === "waiting" && !open ? "passed" : fate === "rests" && cards.length > 0 ? "noJoker" : fate;
    const verdict = { name: fate === "risen" && t("Harrowed.name"), text: t(`Harrowed.Grave.${told}`, details) };
    const manitou = reading.isMarshal && gains && formatTrait(gains.manitou);
    const lines = present<LineView>(
      open && state.headless && { text: t("Harrowed.Grave.headless") },
      gains && { text: t(gains.grit ? "Harrowed.Grave.grit" : "Harrowed.Grave.gritFull") },
      manitou ? { text: t("Harrowed.Grave.manitou", { dice: manitou }), secret: true } : null,
    );
    return {
      title: t("Harrowed.Grave.title"),
      body: { cards: cards.map(playingCardView), verdict, lines },
      gist: { notes: [verdict.text] },
      labels: { accept: t("Harrowed.Grave.draw", { count }), rest: t("Harrowed.Grave.rest") },
    };
  },
};

type Blanks = { name: string; span: string };

function verdictView({ color, result, stands }: DominionState, contest: Contest, details: Blanks): TableRowView {
  const won = pointsWon(contest);
  if (!result) {
    const lead = t(`Harrowed.Contest.${won > 0 ? "leads" : won < 0 ? "trails" : "level"}`, details);
    return { text: stands ? `${lead} ${t(`Harrowed.Contest.Stands.${stands}`, details)}` : lead };
  }
  if (color) return { text: t(won < 0 ? "Harrowed.Contest.taken" : "Harrowed.Contest.holds", details) };
  const { own, manitou, shift } = result;
  const move = shift > 0 ? "gains" : shift < 0 ? "loses" : "unmoved";
  const moved = t(`Harrowed.Contest.${move}`, { ...details, count: Math.abs(shift) });
  return { name: t("Harrowed.split", { own, manitou }), text: own === 0 ? `${moved} ${t("Harrowed.ruled")}` : moved };
}

/** The manitou's dice would give its Spirit away, so players see only its total. */
function sidesOf({ check, resistance }: Contest, reading: Reading): PartyView[] {
  const ofManitou = { ...reading, nameOf: () => t("Harrowed.manitou"), isVeiled: () => !reading.isMarshal };
  return [sideView(check, "", reading), sideView(resistance, "resist-", ofManitou)];
}

const dominionCard: Look<"dominion"> = {
  template: PARTIES_TEMPLATE,
  view(state, reading): PartiesView {
    const { actor, stake, color, contest } = state;
    const details = { name: reading.nameOf(actor), span: color ? t(`Harrowed.Span.${color}`) : "" };
    const overrules = reading.isMarshal && (reading.open.includes("stand") || state.stands === "manitou");
    const settles = overrules ? "Harrowed.Contest.settle" : "Card.letStand";
    const fought = contest && { parties: sidesOf(contest, reading), verdict: verdictView(state, contest, details) };
    return {
      title: t(`Harrowed.Stake.${stake}.title`),
      body: fought ?? { aside: t(`Harrowed.Stake.${stake}.text`, details) },
      gist: fought ? contestGist(fought.parties, fought.verdict) : undefined,
      chips: [],
      labels: {
        stand: t("Card.letStand"),
        accept: t(contest ? settles : "Harrowed.Contest.roll"),
        [FORCE_REROLL]: t("Card.forceReroll"),
      },
      primary: reading.offered.includes("stand") ? "stand" : "accept",
    };
  },
};

/** What a Coup is stays the Marshal's secret until it is claimed. */
const coupCard: Look<"coup"> = {
  template: "deadlands/harrowed/coup-card.hbs",
  view({ actor, coups, claimedBy }, reading): CardView<{ lines: LineView[]; claims: { as: string; label: string }[] }> {
    const { nameOf, owns, offered, isMarshal, world } = reading;
    const coup = coups.map(({ name }) => name).join(", ");
    const own = offered.includes("claim") ? claimants(world).filter(({ id }) => owns(id)) : [];
    const lines = claimedBy
      ? [{ text: t("Harrowed.Coup.claimed", { name: nameOf(claimedBy), coup }) }]
      : present<LineView>(
          { text: t("Harrowed.Coup.offered", { name: nameOf(actor) }) },
          isMarshal && { text: coup, secret: true },
        );
    const claims = own.map(({ id }) => ({ as: id, label: t("Harrowed.Coup.claim", { name: nameOf(id) }) }));
    return { title: t("Harrowed.Coup.title"), body: { lines, claims } };
  },
};

export const HARROWED_CARDS = { grave: graveCard, dominion: dominionCard, coup: coupCard };
