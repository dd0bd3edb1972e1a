import { writesFor } from "../relay/relay.ts";
import { collectCards } from "./rounds.ts";

function running(): Combat.Implementation[] {
  return game.user.isGM ? game.combats.filter((combat) => combat.started) : [];
}

export function keepFightsUp(chore: Chore): void {
  const collect = (): void => {
    for (const combat of running()) chore(collectCards(combat, writesFor()));
  };
  for (const hook of ["updateActor", "deleteActor", "updateCombatant", "deleteCombatant"] as const)
    Hooks.on(hook, collect);
}
