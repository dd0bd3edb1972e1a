import { type CardMessage, messageAt } from "../../../foundry/shared/cards.ts";
import { diceInAir, pause, watchDice } from "../../../foundry/shared/relay/dice-3d.ts";
import { isLogInSight } from "./attention.ts";
import { foldBefore, keepOpenAfterStep, redrawInPlace } from "./mounted.ts";

// When this browser shows a step that has just arrived.

/** Foundry has lost, doubled and thrown on a notification that is drawn again as it fades in. This outlasts the fade. */
const FADING_IN = 1000;
const fadingIn = new Map<string, Promise<unknown>>();

function announceStep(message: CardMessage, refold: (message: CardMessage) => void): void {
  const announce = (): void => {
    if (!messageAt(message.id)) return;
    refold(message);
    Hooks.callAll("fear-and-grit.cardStepped", message);
  };
  void Promise.resolve(diceInAir(message.id)).then(announce);
}

export function hearCreation(message: CardMessage): void {
  const { id } = message;
  if (message.isRoll) watchDice(id);
  announceStep(message, foldBefore);
  if (isLogInSight()) return;
  const faded = pause(FADING_IN).then(() => fadingIn.delete(id));
  fadingIn.set(id, faded);
}

/** Gives what Foundry must wait for before it draws the message again, if anything. */
export function hearUpdate(message: CardMessage, changed: object): Promise<unknown> | undefined {
  const { id } = message;
  if ("rolls" in changed) watchDice(id);
  if (foundry.utils.hasProperty(changed, "system.revision")) announceStep(message, keepOpenAfterStep);
  const waits = [diceInAir(id), fadingIn.get(id)].filter(Boolean);
  if (waits.length === 0) return undefined;
  redrawInPlace(id);
  return Promise.all(waits);
}
