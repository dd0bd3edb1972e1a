import { actorAt } from "../../foundry/deadlands/state/actors.ts";
import { TABLE } from "../../foundry/deadlands/state/store.ts";
import { type CardMessage, cardOf, isGathering, isReadable, playedOn } from "../../foundry/shared/cards.ts";
import { anyItemAt } from "../../foundry/shared/lookup.ts";
import { awaitsDefault } from "../../foundry/shared/sender.ts";
import { t } from "../../foundry/shared/text.ts";
import { CHIP_VALUES, type HeldColor, isHeld } from "../../rules/deadlands/core/chips.ts";
import { BANK } from "../../rules/deadlands/core/world.ts";
import type { Card } from "../../table/card.ts";
import { choicesFor } from "../../table/play.ts";
import { vouches } from "../../table/trust.ts";
import { fightWaitingOn } from "./action.ts";
import { callView } from "./call.ts";
import { controlsOn } from "./controls.ts";
import { deedView, linesView, newsOn } from "./deed.ts";
import type { Frame } from "./face.ts";
import { gutsView } from "./guts.ts";
import { isAboutUnseen, namesOn, portraitOn } from "./names.ts";
import { rollView } from "./roll.ts";
import { cashOutView, sessionView } from "./session.ts";
import type { CardView } from "./view.ts";
import { recoveryView, woundView } from "./wound.ts";

/** The views of the core loop are always at hand. The rest are fetched together, with the first card that needs one. */
function viewOf(message: CardMessage): CardView | Promise<CardView> {
  const { type, state } = playedOn(message);
  const nameOf = namesOn(message);
  switch (type) {
    case "roll":
      return rollView(state, nameOf);
    case "guts":
      return gutsView(state, nameOf);
    case "wound":
      return woundView(message, state);
    case "recovery":
      return recoveryView(state, nameOf);
    case "cashOut":
      return cashOutView(message, state);
    case "deed":
      return deedView(state, nameOf);
    case "call":
      return callView(message);
    case "session":
      return sessionView(message);
    default:
      return import("./later-views.ts").then(({ laterView }) => laterView(message));
  }
}

function chipButton(action: string, color: HeldColor, view: CardView): object {
  const use = action === "reroll" ? "reroll" : (view.chipUse ?? color);
  const { wounds, bounty } = CHIP_VALUES[color];
  const details = { color, wounds, bounty };
  return {
    action,
    color,
    caption: t(`Card.Spend.${use}.caption`, details),
    label: t(`Card.Spend.${use}.label`, details),
  };
}

/** The first of these that a card offers stands out. */
const PRIMARY = ["medicine", "stand", "accept"];

function buttonsOn(card: Card, view: CardView): object {
  const actions = choicesFor(TABLE, card, game.user.id).map(({ action }) => action);
  return {
    chips: actions.flatMap((action) => {
      const color = action === "reroll" ? "legend" : action;
      return isHeld(color) && !view.drawsChips ? [chipButton(action, color, view)] : [];
    }),
    buttons: actions.flatMap((action) => {
      const label = view.labels?.[action];
      return label ? [{ action, label, primary: action === PRIMARY.find((each) => actions.includes(each)) }] : [];
    }),
  };
}

/** A round or a sweep can leave something pending on a combatant who is hidden. */
function targetName(message: CardMessage, target: string): string {
  const item = anyItemAt(target);
  const actor = item?.actor ?? actorAt(target);
  if (!actor) return t("Card.Pending.table");
  if (actor.isOwner) return item?.name ?? namesOn(message)(actor.uuid);
  return ["round", "deed"].includes(message.type) ? t("Card.someone") : namesOn(message)(actor.uuid);
}

/** What is still to land. The stylesheet holds it back a moment, as every step is pending briefly. */
function pendingOn(message: CardMessage, card: Card): object | null {
  if (card.pending.length === 0) return null;
  const onlyDraws = card.pending.every((pending) => pending.effect.target === BANK && vouches(TABLE, "", pending));
  const targets = new Set(card.pending.map(({ effect }) => targetName(message, effect.target)));
  const text = onlyDraws ? t("Card.Pending.draw") : t("Card.Pending.changes", { targets: [...targets].join(", ") });
  return { text, release: game.user.isGM };
}

/** A hidden character's weapon or power would say who they are, and a blind roll's TN how it went. */
function headingOf(message: CardMessage, { title, tag }: CardView): Pick<CardView, "title" | "tag"> {
  const kind = game.i18n.localize(`TYPES.ChatMessage.${message.type}`);
  return { title: isAboutUnseen(message) ? kind : title, tag: isReadable(message) ? tag : undefined };
}

/** What the Marshal's default would do on a card, in a few words. */
export async function defaultOn(message: CardMessage): Promise<string> {
  const { title, labels } = await viewOf(message);
  return t("Screen.willResolve", { name: namesOn(message)(message.system.actor), title, step: labels?.accept ?? "" });
}

/** Everything that a card shows to this user. */
export async function frameOf(message: CardMessage): Promise<Frame> {
  const view = await viewOf(message);
  const card = cardOf(message);
  const nameOf = namesOn(message);
  const { actor, group } = message.system;
  const played = playedOn(message);
  const fight = awaitsDefault(message) ? undefined : fightWaitingOn(message);
  const member = group !== "" && { name: nameOf(actor), img: portraitOn(message), banner: view.banner };
  const controls = controlsOn(TABLE, card);
  return {
    template: view.template,
    body: view.body,
    context: {
      ...{ ...headingOf(message, view), ...controls, ...buttonsOn(card, view) },
      ...{ member, pending: pendingOn(message, card), news: { lines: linesView(newsOn(card), nameOf) } },
      endsAction: fight !== undefined,
      undo: controls.undo && !isGathering(message),
      oppose: played.type === "roll" && played.state.check !== null && !played.state.against && !card.voided,
    },
    watches: [actor, actorAt(actor)?.system.purse ?? "", fight?.uuid ?? "", ...(view.watches ?? [])],
  };
}
