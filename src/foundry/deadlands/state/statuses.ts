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

/** The statuses that an actor shows and should not, or should and does not. */
export function wrongStatuses(actor: CharacterActor): string[] {
  const wanted = statusesOf(actor.system.character);
  return STATUSES.filter((id) => actor.statuses.has(id) !== wanted.includes(id));
}

async function iconFor(id: string): Promise<ActiveEffect.CreateData> {
  const icon = await ActiveEffect.implementation.fromStatusEffect(id);
  if (id === DEAD) icon.updateSource({ flags: { core: { overlay: true } } });
  return icon.toObject();
}

/** Brings an actor's status icons into line with its data, in two requests at most. Call it from the writer's queue only. */
export async function showStatuses(actor: CharacterActor): Promise<void> {
  const wrong = wrongStatuses(actor);
  const lifted = wrong.filter((id) => actor.statuses.has(id));
  const icons = await Promise.all(wrong.filter((id) => !lifted.includes(id)).map(iconFor));
  const stale = actor.effects.filter(({ statuses }) => statuses.size === 1 && lifted.some((id) => statuses.has(id)));
  if (icons.length > 0) await actor.createEmbeddedDocuments("ActiveEffect", icons, { keepId: true });
  if (stale.length > 0)
    await actor.deleteEmbeddedDocuments(
      "ActiveEffect",
      stale.flatMap(({ id }) => id ?? []),
    );
  if (lifted.includes(DEAD)) await rejoinFights(actor);
}

/** The tracker's skull marks the combatant as well as the actor, and that mark would outlast a return to life. */
async function rejoinFights({ uuid }: CharacterActor): Promise<void> {
  for (const combatant of game.combats.contents.flatMap(({ combatants }) => combatants.contents)) {
    if (combatant.defeated && combatant.actor?.uuid === uuid) await combatant.update({ defeated: false });
  }
}
