import { inPlay } from "../../../foundry/deadlands/play/core.ts";
import {
  callNext,
  dealRound,
  dealWaiting,
  interruptWith,
  makeMove,
  recoverOnCard,
} from "../../../foundry/deadlands/play/fight.ts";
import { fireVolley, foesOf } from "../../../foundry/deadlands/play/volley.ts";
import { actorAt, targetedActors } from "../../../foundry/deadlands/state/actors.ts";
import { entrantsOf, type FightFlags, fightOf } from "../../../foundry/deadlands/state/fight.ts";
import { liveWorld } from "../../../foundry/deadlands/state/world.ts";
import { SYSTEM_ID } from "../../../foundry/shared/system.ts";
import { orThrow } from "../../../foundry/shared/text.ts";
import { callIn, type Entrant } from "../../../rules/deadlands/fight/fight.ts";
import { AMBUSH_TNS } from "../../../rules/deadlands/fight/move.ts";
import { keyed } from "../../../rules/shared/basics.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { attempt, isRepeatClick } from "../../shared/notices.ts";
import type { Click } from "../../shared/sheet-actions.ts";
import { ATTACK_ACTIONS } from "../attack/actions.ts";
import { readyIn } from "./gang-view.ts";
import { type Listed, rowsOf } from "./rows.ts";

// What the tracker and the strip over the scene share: who is listed, and what their buttons do.

type Encounter = Combat.Implementation;

/** How the Marshal has set the fight up. It is no part of play until the next deal reads it. */
function setUp(combat: Encounter, flags: FightFlags): Promise<unknown> {
  return combat.update({ flags: { [SYSTEM_ID]: flags } } as Combat.UpdateData);
}

function gangOf(member: Entrant | undefined, entrants: readonly Entrant[]): Entrant[] {
  return entrants.filter(({ group }) => group !== null && group === member?.group);
}

/** Those who are out of the fight, or have acted on this card already, are left off the volley's card. */
function allFire(combat: Encounter, gang: readonly Entrant[], ignoresTargets: boolean): Promise<unknown> {
  const [fight, world] = [fightOf(combat), liveWorld()];
  const members = rowsOf(fight, listedIn(combat), true).filter(({ id }) => gang.some((each) => each.id === id));
  const byName = members.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const ready = readyIn(byName, fight, callIn(fight), world).flatMap(({ fighter }) => actorAt(fighter?.actor) ?? []);
  const count = orThrow(world.countFor(ready[0]?.uuid ?? "") ?? refuse("stale"));
  return fireVolley(ready, { target: ignoresTargets ? foesOf(ready[0]) : undefined }, count);
}

/** Carries out a click on a button. `id` is its row's combatant, if it is in a row. */
async function control(combat: Encounter, click: Click, id: string): Promise<unknown> {
  const { data } = click;
  const entrants = entrantsOf(combat);
  const entrant = entrants.find((each) => each.id === id);
  switch (data.move) {
    case "deal":
      return combat.started ? dealRound(combat) : combat.startCombat();
    case "next":
      return callNext(combat);
    case "join":
      return dealWaiting(combat, id ? [id] : undefined);
    case "joinAll":
      return dealWaiting(
        combat,
        gangOf(entrant, entrants).map((each) => each.id),
      );
    case "volley":
    case "volleyAtPosse":
      return allFire(combat, gangOf(entrant, entrants), data.move === "volleyAtPosse");
    case "attack":
    case "reload":
      return ATTACK_ACTIONS[data.move]?.(inPlay(actorAt(entrant?.actor)), click);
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
  const [entrants, targets] = [entrantsOf(combat), targetedActors().map(({ uuid }) => uuid)];
  return combat.combatants.contents
    .filter(({ visible, token, isOwner, hasPlayerOwner }) => visible && (isOwner || hasPlayerOwner || !token?.hidden))
    .map(({ id, name, img, hidden, isDefeated: defeated }) => {
      const entrant = entrants.find((each) => each.id === id);
      const actor = actorAt(entrant?.actor);
      const fighter = entrant && actor && { ...entrant, character: actor.system.character };
      const shown = { id: id ?? "", name: name ?? "", img: img ?? "", hidden, defeated };
      const targeted = targets.includes(actor?.uuid ?? "");
      return { ...shown, owned: actor?.isOwner ?? false, targeted, side: entrant?.side, fighter };
    });
}

export async function onMove(combat: Encounter | null | undefined, event: Event, button: HTMLElement): Promise<void> {
  const row = button.closest<HTMLElement>("[data-combatant-id], [data-fg-lead]")?.dataset;
  const id = row?.combatantId ?? row?.fgLead ?? "";
  const click = { data: button.dataset, shift: event instanceof MouseEvent && event.shiftKey, root: button };
  if (combat && !isRepeatClick(event)) await attempt(() => control(combat, click, id), button);
}
