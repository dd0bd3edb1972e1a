import { revealIfRolled } from "../table/calls.ts";
import { actorAt, type CharacterActor, isCharacter } from "./actors.ts";
import { applyWaivedHits } from "./attack/waiver.ts";
import { announceBlackChips } from "./black-chips.ts";
import { isCardMessage } from "./cards.ts";
import { endingOf } from "./fight/roster.ts";
import { keepFightsUp } from "./fight/upkeep.ts";
import { watchGraves } from "./harrowed/graves.ts";
import { endEncounter } from "./play/deeds.ts";
import { resumeCalls } from "./play/reveal.ts";
import { inTurn, writesFor } from "./relay/relay.ts";
import { showStatuses } from "./statuses.ts";
import { SYSTEM_ID } from "./system.ts";
import { expireConditions, keepTime } from "./timekeeping.ts";

// These hooks fire in every browser. Each chore first asks whether this tab is the one that writes.

async function keepUp(actor: CharacterActor): Promise<void> {
  if (!actorAt(actor.uuid) || !(await writesFor(actor))) return;
  await inTurn(async () => {
    const now = actorAt(actor.uuid);
    if (now) await showStatuses(now);
  });
}

export function startUpkeep(): void {
  Hooks.on("createActor", (actor) => isCharacter(actor) && chore(keepUp(actor)));
  Hooks.on("updateActor", (actor, changed, options) => {
    if (!isCharacter(actor) || SYSTEM_ID in options) return;
    chore(keepUp(actor));
    if (["system.wind", "system.wounds"].some((path) => foundry.utils.hasProperty(changed, path)))
      chore(writesFor().then(async (writes) => writes && expireConditions([actor])));
  });
  Hooks.on("updateChatMessage", (message) => {
    if (isCardMessage(message) && message.system.group) chore(revealIfRolled(message.system.group));
  });
  Hooks.on("deleteChatMessage", (message) => {
    if (isCardMessage(message) && message.system.group) chore(revealIfRolled(message.system.group));
  });
  Hooks.on("deleteCombat", (combat) => {
    if (combat.round > 0) chore(writesFor().then(async (writes) => writes && endEncounter(endingOf(combat))));
  });
  keepFightsUp(chore);
  keepTime(chore);
  watchGraves(chore);
  applyWaivedHits();
  announceBlackChips();
  chore(resumeCalls());
}
