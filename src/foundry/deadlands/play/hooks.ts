import { TRACKS, type Wounds } from "../../../rules/deadlands/core/body.ts";
import { EMPTY_HAND, type Hand, HELD } from "../../../rules/deadlands/core/chips.ts";
import { SYSTEM_ID } from "../../shared/system.ts";
import { type CharacterActor, isCharacter, isHero } from "../state/actors.ts";
import { readBank } from "../state/world.ts";

// The hooks that tell modules what has befallen a character, whether by a card or by an edit on the sheet.

interface Standing {
  uuid: string;
  wounds: Wounds;
  dead: boolean;
  chips: Hand;
}

/** Only the browser that makes an update sees what was there before, so it sends that along. */
const BEFORE = `${SYSTEM_ID}-before`;
const WATCHED = ["wounds", "bloodLoss", "slain", "harrowed", "chips"];

function standingOf(actor: CharacterActor): Standing {
  const { wounds, dead } = actor.system.figures;
  return {
    uuid: actor.uuid,
    wounds: { ...wounds },
    dead,
    chips: { ...(isHero(actor) ? actor.system.chips : EMPTY_HAND) },
  };
}

function standingsIn(options: object): Standing[] {
  return BEFORE in options && Array.isArray(options[BEFORE]) ? options[BEFORE] : [];
}

function announceChips(hero: CharacterActor | null, before: Hand, after: Hand): void {
  for (const color of HELD) {
    const by = after[color] - before[color];
    if (by) Hooks.callAll("fear-and-grit.chipMoved", hero, { color, by });
  }
}

function announce(actor: CharacterActor, before: Standing): void {
  const after = standingOf(actor);
  announceChips(actor, before.chips, after.chips);
  for (const track of TRACKS) {
    const [from, to] = [before.wounds[track], after.wounds[track]];
    if (to > from) Hooks.callAll("fear-and-grit.wounded", actor, { track, from, to });
  }
  if (after.dead && !before.dead) Hooks.callAll("fear-and-grit.died", actor);
}

export function registerHooks(): void {
  Hooks.on("preUpdateActor", (actor, changed, options) => {
    if (isCharacter(actor) && WATCHED.some((key) => foundry.utils.hasProperty(changed, `system.${key}`)))
      Object.assign(options, { [BEFORE]: [...standingsIn(options), standingOf(actor)] });
  });
  Hooks.on("updateActor", (actor, _changed, options) => {
    const before = standingsIn(options).find(({ uuid }) => uuid === actor.uuid);
    if (before && isCharacter(actor)) announce(actor, before);
  });
  Hooks.once("ready", () => {
    let held = { ...readBank().marshal };
    Hooks.on("fear-and-grit.tableChanged", () => {
      const before = held;
      held = { ...readBank().marshal };
      announceChips(null, before, held);
    });
  });
}
