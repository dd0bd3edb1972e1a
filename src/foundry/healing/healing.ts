import { healingDue } from "../../rules/deadlands/healing/tasks.ts";
import { actorAt, bodyOf } from "../actors.ts";
import { type CardMessage, isCardMessage, playedOn } from "../cards.ts";
import { asChosen, inPlay, toTable } from "../play/address.ts";
import { openCard } from "../play/open.ts";
import { awaitsDefault } from "../play/waiting.ts";
import { posse } from "../posse.ts";
import { liveWorld } from "../world.ts";

export async function treat(medic: unknown, patient: unknown): Promise<CardMessage> {
  const actor = inPlay(medic);
  return openCard("healing", { actor: actor.uuid, patient: inPlay(patient).uuid }, asChosen(actor));
}

export async function healNaturally(who: unknown): Promise<CardMessage> {
  const actor = inPlay(who);
  return openCard("healing", { actor: actor.uuid, patient: null }, asChosen(actor));
}

function isAsked(uuid: string): boolean {
  return game.messages.contents.some((message) => {
    if (!isCardMessage(message) || message.type !== "healing" || message.system.actor !== uuid) return false;
    const { type, state } = playedOn(message);
    return type === "healing" && awaitsDefault(message) && state.patient === null;
  });
}

/** Asks the posse for the natural healing rolls that have fallen due. */
export async function askForHealing(): Promise<void> {
  for (const { uuid } of posse().map(bodyOf)) {
    const hero = actorAt(uuid);
    if (!hero || healingDue(hero.system.character, liveWorld()).length === 0 || isAsked(uuid)) continue;
    await openCard("healing", { actor: uuid, patient: null, called: true }, toTable(hero));
  }
}
