import { healing } from "../../../rules/deadlands/healing/healing.ts";
import { healingDue } from "../../../rules/deadlands/healing/tasks.ts";
import { offers } from "../../../table/play.ts";
import { type CardMessage, cardOf, cardsOf } from "../../shared/cards.ts";
import { TABLE_IN_PLAY } from "../../shared/host.ts";
import { actorAt, livingPosse } from "../state/actors.ts";
import { liveWorld } from "../state/world.ts";
import { asChosen, inPlay, openCard, toTable } from "./core.ts";

export async function treat(medic: unknown, patient: unknown): Promise<CardMessage> {
  const actor = inPlay(medic);
  return openCard("healing", { actor: actor.uuid, patient: inPlay(patient).uuid }, asChosen(actor));
}

export async function healNaturally(who: unknown): Promise<CardMessage> {
  const actor = inPlay(who);
  return openCard("healing", { actor: actor.uuid, patient: null }, asChosen(actor));
}

function isAsked(uuid: string): boolean {
  return cardsOf(healing).some(
    ({ message, state }) =>
      state.actor === uuid && state.patient === null && offers(TABLE_IN_PLAY, cardOf(message), "accept"),
  );
}

/** Asks the posse for the natural healing rolls that have fallen due. */
export async function askForHealing(): Promise<void> {
  for (const { uuid } of livingPosse()) {
    const hero = actorAt(uuid);
    if (!hero || healingDue(hero.system.character, liveWorld()).length === 0 || isAsked(uuid)) continue;
    await openCard("healing", { actor: uuid, patient: null, called: true }, toTable(hero));
  }
}
