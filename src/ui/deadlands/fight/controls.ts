import {
  callNext,
  dealRound,
  dealWaiting,
  interruptWith,
  makeMove,
  recoverOnCard,
} from "../../../foundry/deadlands/play/fight.ts";
import { actorAt } from "../../../foundry/deadlands/state/actors.ts";
import { entrantsOf, type FightFlags } from "../../../foundry/deadlands/state/fight.ts";
import { SYSTEM_ID } from "../../../foundry/shared/system.ts";
import { AMBUSH_TNS } from "../../../rules/deadlands/fight/move.ts";
import { keyed } from "../../../rules/shared/basics.ts";
import { attempt, isRepeatClick } from "../../shared/notices.ts";
import type { Listed } from "./views.ts";

// What the tracker and the strip over the scene share: who is listed, and what their buttons do.

type Encounter = Combat.Implementation;

/** How the Marshal has set the fight up. It is no part of play until the next deal reads it. */
function setUp(combat: Encounter, flags: FightFlags): Promise<unknown> {
  return combat.update({ flags: { [SYSTEM_ID]: flags } } as Combat.UpdateData);
}

/** Carries out a click on a button. `data` is the button's, and `id` its row's combatant, if it is in a row. */
async function control(combat: Encounter, data: DOMStringMap, id: string): Promise<unknown> {
  const entrants = entrantsOf(combat);
  const entrant = entrants.find((each) => each.id === id);
  switch (data.move) {
    case "deal":
      return combat.started ? dealRound(combat) : combat.startCombat();
    case "next":
      return callNext(combat);
    case "join":
      return dealWaiting(combat, id ? [id] : undefined);
    case "interrupt":
      return interruptWith(combat, entrant?.actor ?? "");
    case "recover":
      return entrant && recoverOnCard(combat, entrant);
    case "group":
      return (
        entrant && setUp(combat, { grouped: { [combat.combatants.get(id)?.actor?.id ?? ""]: entrant.group === null } })
      );
    case "ambush": {
      const tn = AMBUSH_TNS.find((each) => each > (entrant?.ambush ?? 0)) ?? 0;
      return setUp(combat, { ambush: { [id]: tn } });
    }
    case "ambushSide": {
      const ids = entrants.filter(({ side }) => side === data.side).map((each) => each.id);
      return setUp(combat, { ambush: keyed(ids, () => Number(data.tn)) });
    }
    default:
      return makeMove(combat, { action: data.move ?? "", as: entrant?.actor });
  }
}

export function listedIn(combat: Encounter): Listed[] {
  const entrants = entrantsOf(combat);
  return combat.combatants.contents
    .filter(({ visible, token, isOwner, hasPlayerOwner }) => visible && (isOwner || hasPlayerOwner || !token?.hidden))
    .map(({ id, name, img, hidden, isDefeated: defeated }) => {
      const entrant = entrants.find((each) => each.id === id);
      const actor = actorAt(entrant?.actor);
      const fighter = entrant && actor && { ...entrant, character: actor.system.character };
      const shown = { id: id ?? "", name: name ?? "", img: img ?? "", hidden, defeated };
      return { ...shown, owned: actor?.isOwner ?? false, side: entrant?.side, fighter };
    });
}

export async function onMove(combat: Encounter | null | undefined, event: Event, button: HTMLElement): Promise<void> {
  const id = button.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "";
  if (combat && !isRepeatClick(event)) await attempt(() => control(combat, button.dataset, id), button);
}
