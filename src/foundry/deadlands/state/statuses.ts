import { MAIMED } from "../../../rules/deadlands/core/body.ts";
import { statusesOf } from "../../../rules/deadlands/core/character.ts";
import { CONDITION_KINDS, statusOf } from "../../../rules/deadlands/core/effects.ts";
import { lastingIcon } from "../../shared/generation.ts";
import { systemPath } from "../../shared/system.ts";
import type { CharacterActor } from "./actors.ts";

export const DEAD = "dead";

const WOUNDS = Array.from({ length: MAIMED }, (_, index) => `wound${index + 1}`);

/** These icons follow the actor's data. Only Dead can be set from the token. */
export const STATUSES = [DEAD, "winded", "incapacitated", ...WOUNDS, ...new Set(CONDITION_KINDS.map(statusOf))];

/** Adds to Foundry's list in place: assigning a new one would drop other packages' entries on v14. */
export function registerStatuses(): void {
  for (const id of STATUSES) {
    const status = {
      id,
      name: `FG.Status.${id}`,
      img: systemPath(`art/status/${id}.svg`),
      hud: id === DEAD,
      ...lastingIcon(),
    };
    const existing = CONFIG.statusEffects.find((effect) => effect.id === id);
    if (existing) Object.assign(existing, status);
    else CONFIG.statusEffects.push(status);
  }
}

/** Brings an actor's status icons into line with its data. Call it from the writer's queue only. */
export async function showStatuses(actor: CharacterActor): Promise<void> {
  const wanted = statusesOf(actor.system.character);
  for (const id of STATUSES) {
    const active = wanted.includes(id);
    if (actor.statuses.has(id) === active) continue;
    // Our own override would take Dead for the Marshal's ruling and write it back to the data.
    await Actor.prototype.toggleStatusEffect.call(actor, id, { active, overlay: id === DEAD });
    if (id === DEAD && !active) await rejoinFights(actor);
  }
}

/** The tracker's skull marks the combatant as well as the actor, and that mark would outlast a return to life. */
async function rejoinFights({ uuid }: CharacterActor): Promise<void> {
  for (const combatant of game.combats.contents.flatMap(({ combatants }) => combatants.contents)) {
    if (combatant.defeated && combatant.actor?.uuid === uuid) await combatant.update({ defeated: false });
  }
}
