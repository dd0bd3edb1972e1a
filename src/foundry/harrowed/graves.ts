import { awaitsDraw } from "../../rules/deadlands/core/harrowing.ts";
import { actorAt, type CharacterActor, everyCharacter, isCharacter } from "../actors.ts";
import { type CardMessage, discardCard, isCardMessage, playedOn } from "../cards.ts";
import { inTurn, writesFor } from "../relay/relay.ts";
import { openGrave } from "./harrowed.ts";

function offersFor({ uuid }: CharacterActor): CardMessage[] {
  return game.messages.contents.flatMap((message) => {
    if (!isCardMessage(message) || message.system.actor !== uuid || message.system.voided) return [];
    const { type, state } = playedOn(message);
    return type === "grave" && state?.fate === "waiting" ? [message] : [];
  });
}

/** What is to be stored of an actor's grave, if that has fallen behind a death or a return to life. */
function graveDue({ type, system, token }: CharacterActor): "none" | "offered" | undefined {
  const { dead } = system.figures;
  const { harrowed } = system.profile;
  // An unlinked token shows its actor's death, which has a draw of its own.
  if (dead && actorAt(token?.baseActor?.uuid)?.system.figures.dead) return undefined;
  if (harrowed.grave !== "none") return dead ? undefined : "none";
  return type === "hero" && awaitsDraw({ dead, harrowed }) ? "offered" : undefined;
}

/** The card comes before the mark, so that a reload between the two replaces the offer and does not lose it. */
async function tend(uuid: string): Promise<void> {
  const actor = actorAt(uuid);
  const grave = actor && graveDue(actor);
  if (!grave) return;
  for (const stale of offersFor(actor)) await discardCard(stale);
  if (grave === "offered") await openGrave(actor, "offer");
  await actor.update({ system: { harrowed: { grave } } } as Actor.UpdateData);
}

async function tendGraves(among: CharacterActor[]): Promise<void> {
  const due = among.filter(graveDue);
  if (due.length === 0 || !(await writesFor())) return;
  for (const { uuid } of due) await inTurn(() => tend(uuid));
}

/** Watches the actors, not the cards, so that a death by any cause is offered its draw, even one with no Marshal by. */
export function watchGraves(chore: (work: Promise<unknown>) => void): void {
  Hooks.on("updateActor", (actor) => isCharacter(actor) && chore(tendGraves([actor])));
  Hooks.on("userConnected", () => chore(tendGraves(everyCharacter())));
  chore(tendGraves(everyCharacter()));
}
