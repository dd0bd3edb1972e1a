import { labelOf } from "../../../foundry/deadlands/labels.ts";
import {
  callNext,
  dealRound,
  dealWaiting,
  interruptWith,
  makeMove,
  recoverOnCard,
  testWills,
} from "../../../foundry/deadlands/play/fight.ts";
import { actorAt } from "../../../foundry/deadlands/state/actors.ts";
import { entrantsOf, type FightFlags, fightOf } from "../../../foundry/deadlands/state/fight.ts";
import { liveWorld } from "../../../foundry/deadlands/state/world.ts";
import { SYSTEM_ID } from "../../../foundry/shared/system.ts";
import { AMBUSH_TNS } from "../../../rules/deadlands/fight/move.ts";
import { keyed } from "../../../rules/shared/basics.ts";
import { attempt, isRepeatClick } from "../../shared/notices.ts";
import type { ActorActions } from "../../shared/sheet-actions.ts";
import { part } from "../../shared/windows.ts";
import { withTarget } from "../core/dialogs.ts";
import { FearAndGritCombat } from "./combat.ts";
import { fightView, type Listed } from "./views.ts";

type Encounter = Combat.Implementation;

/** How the Marshal has set the fight up. It is no part of play until the next deal reads it. */
function setUp(combat: Encounter, flags: FightFlags): Promise<unknown> {
  return combat.update({ flags: { [SYSTEM_ID]: flags } } as Combat.UpdateData);
}

/** Carries out a click on one of the tracker's own buttons. `data` is the button's, and `id` its row's combatant. */
async function control(combat: Encounter, data: DOMStringMap, id: string): Promise<unknown> {
  const entrants = entrantsOf(combat);
  const entrant = entrants.find((each) => each.id === id);
  switch (data.move) {
    case "deal":
      return combat.started ? dealRound(combat) : combat.startCombat();
    case "next":
      return callNext(combat);
    case "join":
      return dealWaiting(combat, [id]);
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

function listedIn(combat: Encounter): Listed[] {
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

const { CombatTracker } = foundry.applications.sidebar.tabs;

/** The members of Foundry's tracker that ours uses. The v13 type declarations lack them. */
interface CoreTracker {
  readonly viewed: Combat.Implementation | null;
  readonly element: HTMLElement;
  _prepareTrackerContext(context: object, options: object): Promise<void>;
}

const Core = CombatTracker as unknown as { new (): CoreTracker; PARTS: object; DEFAULT_OPTIONS: object };

/** Foundry's tracker, with its own header and footer around our list of hands. */
class ActionDeckTracker extends Core {
  static override DEFAULT_OPTIONS = { actions: { fightMove: ActionDeckTracker.#onMove } };

  static override PARTS = {
    ...Core.PARTS,
    tracker: { ...part("deadlands/fight/tracker", ["shared/playing-card"]), scrollable: [""] },
  };

  override async _prepareTrackerContext(context: object, options: object): Promise<void> {
    await super._prepareTrackerContext(context, options);
    const combat = this.viewed;
    if (!combat) return;
    Object.assign(context, { fight: fightView(fightOf(combat), listedIn(combat), liveWorld(), game.user.isGM) });
  }

  static async #onMove(this: ActionDeckTracker, event: PointerEvent, target: HTMLElement): Promise<void> {
    const combat = this.viewed;
    if (!combat || isRepeatClick(event)) return;
    const id = target.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "";

    await attempt(() => control(combat, target.dataset, id));
  }
}

export function registerTracker(): void {
  CONFIG.Combat.documentClass = FearAndGritCombat;
  Object.assign(CONFIG.ui, { combat: ActionDeckTracker });
  const redraw = foundry.utils.debounce(() => void ui.combat?.render(), 50);
  Hooks.on("updateToken", (_token, changed) => "hidden" in changed && game.combats.size > 0 && redraw());
  Hooks.on("updateActor", () => game.combats.size > 0 && redraw());
}

export const FIGHT_ACTIONS: ActorActions = {
  testWills: (actor, { data: { test = "" }, shift }) =>
    withTarget(shift, {
      title: labelOf(test),
      hostile: true,
      actor,
      act: (target, modifier) => testWills(actor, target, test, { modifier: modifier.trim() || 0 }),
    }),
};
