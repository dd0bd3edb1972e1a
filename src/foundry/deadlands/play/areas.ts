import * as v from "valibot";
import { DeliveringSchema } from "../../../rules/deadlands/arcane/delivery.ts";
import { areaOf, blast } from "../../../rules/deadlands/attack/blast.ts";
import type { Area } from "../../../rules/deadlands/core/ground.ts";
import { openedBy, stateOf } from "../../../table/card.ts";
import { mayDismiss } from "../../../table/unfinished.ts";
import { type CardMessage, cardMessages, cardOf, isCardMessage, stateOn } from "../../shared/cards.ts";
import { type Circle, showCircles } from "../../shared/circles.ts";
import { writesFor } from "../../shared/relay/relay.ts";
import { chore } from "../../shared/text.ts";
import { pixelsPerYard } from "../state/ground.ts";
import { TABLE } from "../state/store.ts";

// A blast or an area power shows its circle on the scene for as long as it, or a victim's card, is unfinished.

const DeliversSchema = v.pick(DeliveringSchema, ["deliveries"]);

function areasOn(message: CardMessage): Area[] {
  const thrown = message.type === "blast" && stateOn(message, blast);
  if (thrown) return [areaOf(thrown) ?? []].flat();
  const state = stateOf(cardOf(message));
  return v.is(DeliversSchema, state) ? state.deliveries.flatMap(({ area }) => area ?? []) : [];
}

function isUnderWay(message: CardMessage): boolean {
  const card = cardOf(message);
  const followOns = openedBy(card.steps).flatMap((id) => TABLE.store.card(id) ?? []);
  return !card.voided && [card, ...followOns].some((each) => mayDismiss(TABLE, each));
}

/** Everyone sees a circle, so a private card has none. */
function circlesOf(message: CardMessage): Circle[] {
  const areas = message.whisper.length > 0 ? [] : areasOn(message);
  return (areas.length > 0 && isUnderWay(message) ? areas : []).flatMap(({ centre: { scene, x, y }, radii }, place) => {
    const drawnOn = game.scenes.get(scene);
    const scale = drawnOn ? pixelsPerYard(drawnOn) : 0;
    return drawnOn ? { key: `${message.id}-${place}`, scene, x, y, radii: radii.map((yards) => yards * scale) } : [];
  });
}

/** One step can write to many cards, and they need be looked at only after the last. */
const GATHER_MS = 100;

export function keepCircles(): void {
  let isShowing = false;
  const show = async (isOwn: boolean): Promise<void> => {
    const circles = cardMessages().flatMap(circlesOf);
    isShowing = circles.length > 0;
    if (game.users.activeGM ? await writesFor() : isOwn) await showCircles(circles);
  };
  const look = foundry.utils.debounce((isOwn: boolean) => chore(show(isOwn)), GATHER_MS);
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, (message: ChatMessage.Implementation) => {
      if (!isCardMessage(message)) return;
      const opener = game.messages.get(message.system.follows);
      const isOfArea = [message, opener].some((each) => isCardMessage(each) && areasOn(each).length > 0);
      if (isShowing || isOfArea) look(message.isAuthor);
    });
  }
  if (!game.user.isGM) return;
  Hooks.on("userConnected", () => look(false));
  look(false);
}
