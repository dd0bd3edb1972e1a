import { leftBehind } from "../../../rules/deadlands/attack/situation.ts";
import type { CardMessage } from "../../shared/cards.ts";
import { chore } from "../../shared/text.ts";
import { isCharacter } from "../state/actors.ts";
import { inPlay } from "./core.ts";
import { doDeed } from "./session.ts";

/** Spends an action on aiming. */
export async function aim(who: unknown): Promise<CardMessage> {
  return doDeed({ deed: "aim", actor: inPlay(who).uuid });
}

/** Whoever moves a token takes it out of its cover and its aim, so that this needs no Marshal. */
export function watchMoves(): void {
  const moving = new Set<string>();
  Hooks.on("updateToken", ({ actor }, changed, _options, user) => {
    if (user !== game.user.id || !("x" in changed || "y" in changed) || !isCharacter(actor) || !actor.isOwner) return;
    const { uuid, system } = actor;
    if (moving.has(uuid) || leftBehind(system.character).length === 0) return;
    moving.add(uuid);
    chore(doDeed({ deed: "moved", actor: uuid }).finally(() => moving.delete(uuid)));
  });
}
