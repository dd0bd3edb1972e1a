import { actorAt, type CharacterActor, everyCharacter, isCharacter } from "../foundry/deadlands/state/actors.ts";
import { inTurn, writesFor } from "../foundry/shared/relay/relay.ts";
import { chore, t } from "../foundry/shared/text.ts";
import { proofAgainstMundane } from "../rules/deadlands/happenings/mundane-harm.ts";

/** Every actor's has this id, so that an unlinked token's takes the place of its actor's, and none is made twice. */
const ID = "mundaneHarm00000";

/** A token that was set apart from its actor needs an ability of its own, even if that does nothing. */
function isDue({ system, token, items }: CharacterActor): boolean {
  const base = actorAt(token?.baseActor?.uuid)?.system.mundaneHarm;
  if (system.mundaneHarm === base) return false;
  return system.mundaneHarm !== "full" || (base !== undefined && !items.has(ID));
}

/** The ability comes first, so that a reload between the two writes leaves both, which do the same. */
async function convert(uuid: string): Promise<void> {
  const actor = actorAt(uuid);
  if (!actor || !isDue(actor)) return;
  const harm = actor.system.mundaneHarm;
  const item = { _id: ID, name: t(`MundaneHarm.${harm}`), system: { happenings: proofAgainstMundane(harm) } };
  if (actor.items.has(ID)) await actor.updateEmbeddedDocuments("Item", [item]);
  else await actor.createEmbeddedDocuments("Item", [{ ...item, type: "ability" }], { keepId: true });
  if (harm !== "full") await actor.update({ system: { mundaneHarm: "full" } });
}

/** Tokens come before their actors, and again after, when one that only repeated its actor's value has come to differ. */
async function convertAll(): Promise<void> {
  const all = everyCharacter();
  if (!all.some(isDue) || !(await writesFor())) return;
  for (const actor of [...all, ...all]) if (isDue(actor)) await inTurn(() => convert(actor.uuid));
}

/** Turns each actor's `mundaneHarm` into an ability: those of the world now, and any that come from a compendium later. */
export function replaceMundaneHarm(): void {
  const look = (actor: unknown): void => {
    if (isCharacter(actor) && actor.system.mundaneHarm !== "full") chore(convertAll());
  };
  Hooks.on("createActor", look);
  Hooks.on("updateActor", look);
  Hooks.on("createScene", ({ tokens }) => {
    for (const { actor } of tokens) look(actor);
  });
  chore(convertAll());
}
