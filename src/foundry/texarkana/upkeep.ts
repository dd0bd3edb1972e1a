import { isDead } from "../../rules/texarkana/core/harm.ts";
import type { BodyRecord } from "../../rules/texarkana/core/records.ts";
import { inTurn, writesFor } from "../relay/relay.ts";
import { characterAt, dataOf } from "./actors.ts";
import { forgetDeletedTests } from "./secrets.ts";

/** Brings Foundry's Dead icon into line with the character's data. The hook fires in every browser. */
async function showDeath(changed: Actor.Implementation): Promise<void> {
  if (!(await writesFor(changed))) return;
  await inTurn(async () => {
    const actor = characterAt(changed.uuid);
    if (!actor) return;
    const { grit, injuries } = dataOf<BodyRecord>(actor);
    const active = isDead({ grit: grit.value, injuries: injuries.length });
    if (actor.statuses.has("dead") !== active) await actor.toggleStatusEffect("dead", { active, overlay: true });
  });
}

export function startUpkeep(): void {
  Hooks.on("updateActor", (actor, changed) => {
    const hurt = ["system.grit", "system.injuries"].some((path) => foundry.utils.hasProperty(changed, path));
    if (hurt) showDeath(actor).catch(console.warn);
  });
  forgetDeletedTests().catch(console.warn);
}
