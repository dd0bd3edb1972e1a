import { type CardMessage, cardMessages, cardOf } from "../../../foundry/shared/cards.ts";
import { hosted } from "../../../foundry/shared/host.ts";
import { mayBeWaived } from "../../../table/sequences.ts";
import { waitsOn } from "../../../table/unfinished.ts";
import { scrollToCard } from "./mounted.ts";

// Foundry's sidebar shows one tab, or none, and with the log out of sight a message floats by for five seconds.

/** How long the sidebar takes to slide open, and the log to draw a card. */
const SETTLING = 400;

/** On joining, only the cards that the log starts with are looked through. */
const LOOKS_BACK = 50;

export function isLogInSight(): boolean {
  return (
    ui.sidebar?.popouts.chat !== undefined || (ui.sidebar?.expanded === true && ui.sidebar.tabGroups.primary === "chat")
  );
}

function waitsOnUser(message: CardMessage): boolean {
  const { table, waivesHits } = hosted();
  const card = cardOf(message);
  return message.visible && waitsOn(table, card, game.user.id) && !(waivesHits() && mayBeWaived(table, card));
}

function bringIntoView({ id }: CardMessage): void {
  if (!isLogInSight()) {
    ui.sidebar?.changeTab("chat", "primary");
    ui.sidebar?.expand();
  }
  setTimeout(scrollToCard, SETTLING, id);
}

export function showWaitingCards(): void {
  Hooks.on("fear-and-grit.cardStepped", (message) => waitsOnUser(message) && bringIntoView(message));
  Hooks.once("ready", () => {
    const waiting = cardMessages().slice(-LOOKS_BACK).findLast(waitsOnUser);
    if (waiting) bringIntoView(waiting);
  });
}
