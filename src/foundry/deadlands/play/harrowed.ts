import { awaitsDraw } from "../../../rules/deadlands/core/harrowing.ts";
import { type CoupState, claimants } from "../../../rules/deadlands/harrowed/coup.ts";
import type { DominionSpec } from "../../../rules/deadlands/harrowed/dominion.ts";
import type { GraveSpec } from "../../../rules/deadlands/harrowed/grave.ts";
import { PROCEDURES } from "../../../rules/deadlands/procedures.ts";
import { type CardMessage, cardsOf, discardCard } from "../../shared/cards.ts";
import { inTurn, writesFor } from "../../shared/relay/relay.ts";
import { chore } from "../../shared/text.ts";
import { AbilityModel } from "../models/items.ts";
import { actorAt, type CharacterActor, everyCharacter, isCharacter } from "../state/actors.ts";
import { liveWorld } from "../state/world.ts";
import { inPlay, openCard, ownerIds, toMarshals, toTable } from "./core.ts";

/** Whether a grave stays shut is the Marshal's secret, so its card is whispered. */
export async function openGrave(who: unknown, event: GraveSpec["event"]): Promise<CardMessage> {
  const { uuid: actor } = inPlay(who);
  return openCard("grave", { actor, event }, { ...toMarshals(), actor });
}

export async function callContest(who: unknown, stake: DominionSpec["stake"], color?: string): Promise<CardMessage> {
  const actor = inPlay(who);
  return openCard("dominion", { actor: actor.uuid, stake, color }, { ...toTable(actor), whisper: ownerIds(actor) });
}

/** The cards that a death has brought and that nobody has answered. */
function offersFor({ uuid }: CharacterActor): CardMessage[] {
  const waiting = [
    ...cardsOf(PROCEDURES.grave).filter(({ state }) => state.actor === uuid && state.fate === "waiting"),
    ...cardsOf(PROCEDURES.coup).filter(({ state }) => state.actor === uuid && state.claimedBy === null),
  ];
  return waiting.flatMap(({ message }) => (message.system.voided ? [] : [message]));
}

/** Those of an actor's abilities that are Coups, as the items that a Harrowed would gain. */
function coupsOf({ items, uuid }: CharacterActor): CoupState["coups"] {
  return items.contents.flatMap(({ id, name, img, system }) => {
    if (!(system instanceof AbilityModel) || !system.coup || !id) return [];
    const { coup: _, level: __, ...fields } = system.toObject();
    const source = liveWorld().character(uuid)?.name ?? "";
    return { _id: id, name, ...(img && { img }), system: { ...fields, source } };
  });
}

/** What is to be stored of an actor's grave, if that has fallen behind a death or a return to life. */
function graveDue(actor: CharacterActor): "none" | "offered" | undefined {
  const { type, system, token } = actor;
  const { dead } = system.figures;
  const { harrowed } = system.profile;
  // An unlinked token shows its actor's death, which has a draw of its own.
  if (dead && actorAt(token?.baseActor?.uuid)?.system.figures.dead) return undefined;
  if (harrowed.grave !== "none") return dead ? undefined : "none";
  const isDue = type === "hero" ? awaitsDraw({ dead, harrowed }) : dead && coupsOf(actor).length > 0;
  return isDue ? "offered" : undefined;
}

/** The card comes before the mark, so that a reload between the two replaces the offer and does not lose it. */
async function tend(uuid: string): Promise<void> {
  const actor = actorAt(uuid);
  const grave = actor && graveDue(actor);
  if (!grave) return;
  for (const stale of offersFor(actor)) await discardCard(stale);
  if (grave === "offered" && actor.type === "hero") await openGrave(actor, "offer");
  else if (grave === "offered" && claimants(liveWorld()).length > 0)
    await openCard("coup", { actor: uuid, coups: coupsOf(actor) }, { ...toTable(), actor: uuid });
  await actor.update({ system: { harrowed: { grave } } } as Actor.UpdateData);
}

async function tendGraves(among: CharacterActor[]): Promise<void> {
  const due = among.filter(graveDue);
  if (due.length === 0 || !(await writesFor())) return;
  for (const { uuid } of due) await inTurn(() => tend(uuid));
}

/** Watches the actors, not the cards, so that a death by any cause is offered its draw or its Coup, even one with no Marshal by. */
export function watchGraves(): void {
  Hooks.on("updateActor", (actor) => isCharacter(actor) && chore(tendGraves([actor])));
  Hooks.on("userConnected", () => chore(tendGraves(everyCharacter())));
  chore(tendGraves(everyCharacter()));
}
