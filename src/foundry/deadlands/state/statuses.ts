import { MAIMED } from "../../../rules/deadlands/core/body.ts";
import { statusesOf } from "../../../rules/deadlands/core/character.ts";
import { CONDITION_KINDS, statusOf } from "../../../rules/deadlands/core/effects.ts";
import { isVoluntary, SETTABLE } from "../../../rules/deadlands/session/statuses.ts";
import { isOneOf } from "../../../rules/shared/basics.ts";
import { dropIdleStatuses } from "../../shared/core-statuses.ts";
import { lastingIcon } from "../../shared/generation.ts";
import { systemPath } from "../../shared/system.ts";
import type { CharacterActor } from "./actors.ts";

export const DEAD = "dead";

const WOUNDS = Array.from({ length: MAIMED }, (_, index) => `wound${index + 1}`);

/** These icons follow the actor's data. */
export const STATUSES = [DEAD, "winded", "incapacitated", ...WOUNDS, ...new Set(CONDITION_KINDS.map(statusOf))];

/** The token's HUD offers a user what they may set. */
function isOffered(id: string): boolean {
  return id === DEAD || (isOneOf(SETTABLE, id) && (game.user.isGM || isVoluntary(id)));
}

export function registerStatuses(): void {
  dropIdleStatuses();
  for (const id of STATUSES) {
    const status = {
      id,
      name: `FG.Status.${id}`,
      img: systemPath(`art/status/${id}.svg`),
      ...lastingIcon(),
    };
    const existing = CONFIG.statusEffects.find((effect) => effect.id === id);
    if (existing) Object.assign(existing, status);
    else CONFIG.statusEffects.push(status);
  }
  Hooks.once("setup", () => {
    for (const status of CONFIG.statusEffects) if (STATUSES.includes(status.id)) status.hud = isOffered(status.id);
  });
}

/** Brings an actor's status icons into line with its data. Call it from the writer's queue only. */
export async function showStatuses(actor: CharacterActor): Promise<void> {
  const wanted = statusesOf(actor.system.character);
  for (const id of STATUSES) {
    const active = wanted.includes(id);
    if (actor.statuses.has(id) === active) continue;
    // Our own override would take this for the Marshal's ruling and write it back to the data.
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
