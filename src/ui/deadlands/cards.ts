import { t } from "../../foundry/shared/text.ts";
import { BANK } from "../../rules/deadlands/core/world.ts";
import type { CardType } from "../../rules/deadlands/procedures.ts";
import type { Played } from "../../table/card.ts";
import { stateOf } from "../../table/card.ts";
import { type Frame, frameAround } from "../shared/cards/frame.ts";
import { present, WHOLE_TABLE } from "../shared/cards/view.ts";
import { ARCANE_CARDS } from "./arcane/cards.ts";
import { blastCard } from "./attack/blast-card.ts";
import { ATTACK_CARDS } from "./attack/cards.ts";
import { VOLLEY_CARDS } from "./attack/volley-cards.ts";
import { amendmentLines } from "./core/amendment-views.ts";
import type { CardStates, Look, Reading } from "./core/card-look.ts";
import { chipButtons, linesView, newsOn } from "./core/card-parts.ts";
import { CORE_CARDS } from "./core/cards.ts";
import { DUEL_CARDS, DUEL_PARTIALS } from "./duel/cards.ts";
import { FEAR_CARDS } from "./fear/cards.ts";
import { FIGHT_CARDS, PARTIES_TEMPLATE } from "./fight/cards.ts";
import { HAPPENING_CARDS } from "./happenings/cards.ts";
import { HARROWED_CARDS } from "./harrowed/cards.ts";
import { hazardCard } from "./hazards/cards.ts";
import { HEALING_CARDS } from "./healing/cards.ts";
import { HEROES_CARDS } from "./heroes/cards.ts";
import { saddleCard } from "./riding/cards.ts";
import { SESSION_CARDS } from "./session/cards.ts";
import { TRADE_CARDS } from "./trade/cards.ts";
import { WOUNDS_CARDS } from "./wounds/cards.ts";

/** The look of every procedure's card. */
export const DEADLANDS_CARDS: { [T in CardType]: Look<T> } = {
  ...ARCANE_CARDS,
  ...ATTACK_CARDS,
  ...VOLLEY_CARDS,
  blast: blastCard,
  ...CORE_CARDS,
  ...DUEL_CARDS,
  ...FEAR_CARDS,
  ...FIGHT_CARDS,
  ...HAPPENING_CARDS,
  hazard: hazardCard,
  ...HARROWED_CARDS,
  ...HEALING_CARDS,
  ...HEROES_CARDS,
  saddle: saddleCard,
  ...SESSION_CARDS,
  ...TRADE_CARDS,
  ...WOUNDS_CARDS,
};

export const DEADLANDS_CARD_PARTIALS = [
  ...["check", "die", "sum", "row"].map((name) => `deadlands/core/card-${name}.hbs`),
  "deadlands/wounds/card-damage.hbs",
  PARTIES_TEMPLATE,
  ...DUEL_PARTIALS,
  "shared/playing-card.hbs",
];

/** A card that costs an action can end it, which saves a trip to the tracker. */
export const END_ACTION = "endAction";

/** The fight in which the action that this card was made on is still going, if the reader may end it. */
export function fightWaitingOn({ card, actor, world, owns }: Reading): string | undefined {
  const state = stateOf(card);
  const action = typeof state === "object" && state !== null && "action" in state && state.action;
  return action && !card.voided && owns(actor) && world.actingOn(actor) === action
    ? world.fightsOf(actor)[0]
    : undefined;
}

function pendingText({ card, needsNoApproval, holderOf, owns, nameOf }: Reading, hidesTargets = false): string {
  if (card.pending.every((each) => each.effect.target === BANK && needsNoApproval(each))) return t("Card.Pending.draw");
  const names = card.pending.map(({ effect }) => {
    const holder = holderOf(effect.target);
    if (!holder) return t("Card.Pending.table");
    if (owns(holder.actor)) return holder.item ?? nameOf(holder.actor);
    return hidesTargets ? t("Card.someone") : nameOf(holder.actor);
  });
  return t("Card.Pending.changes", { targets: [...new Set(names)].join(", ") });
}

/** Unless its view says otherwise, a card's chips help a roll and its "accept" stands out. */
export function deadlandsFrame<T extends CardType>({ type, state }: Played<CardStates, T>, reading: Reading): Frame {
  const { card, actor, world } = reading;
  const look: Look<T> = DEADLANDS_CARDS[type];
  const view = { chips: chipButtons(reading.offered), primary: "accept", ...look.view(state, reading) };
  const frame = frameAround(look, view, reading, () => pendingText(reading, look.hidesTargets));
  const ending = reading.isWaiting ? look.endsWhileWaiting?.(state, reading) : t("Attack.endAction");
  const fight = ending && fightWaitingOn(reading);
  const watched = present(actor, world.character(actor)?.purse, fight, ...(frame.watches ?? []));
  return {
    ...frame,
    // A hidden character's weapon or power would say who they are, and a blind roll's TN how it went.
    title: reading.isUnseen ? game.i18n.localize(`TYPES.ChatMessage.${type}`) : frame.title,
    tag: reading.isReadable && frame.tag,
    member: reading.isInGroup && { name: reading.nameOf(actor), img: reading.portrait },
    staysOpen: frame.staysOpen || Boolean(fight) || !reading.isReadable,
    news: { lines: linesView(newsOn(card), reading) },
    amendments: reading.isReadable ? amendmentLines(reading) : [],
    buttons: [...frame.buttons, ...(ending && fight ? [{ action: END_ACTION, label: ending, primary: false }] : [])],
    watches: watched.map((id) => (id === BANK ? WHOLE_TABLE : id)),
  };
}

/** What the Marshal's default would do on a card, in a few words. */
export function defaultText<T extends CardType>({ type, state }: Played<CardStates, T>, reading: Reading): string {
  const { title, labels } = DEADLANDS_CARDS[type].view(state, reading);
  const said = reading.actor ? "willResolve" : "willResolveAll";
  return t(`Screen.${said}`, { name: reading.nameOf(reading.actor), title, step: labels?.accept || "" });
}
