import { MINUTE } from "../../../rules/deadlands/core/clock.ts";
import { actionIn, cardsIn, countName } from "../../../rules/deadlands/fight/fight.ts";
import { groupBy } from "../../../rules/shared/basics.ts";
import type { Reach } from "../../../rules/shared/stretches.ts";
import { hasCome } from "../../shared/deadlines.ts";
import { tokenOf, watchedScenes } from "../../shared/lookup.ts";
import { now } from "./clock.ts";
import { currentScene } from "./fear.ts";
import { entrantsOf, fightOf, flagsOf } from "./fight.ts";

/** A character's entry in a fight that has begun. */
interface Entry {
  combat: Combat.Implementation;
  combatant: Combatant.Implementation;
  actor: Actor.Implementation;
}

function isWatched({ combatant, actor }: Entry): boolean {
  return watchedScenes(actor).some(({ id }) => id === combatant.sceneId);
}

/** The character has turned up on another scene, as when the Marshal forgot to end the fight. */
function isLeftBehind(entry: Entry): boolean {
  const { actor, combatant } = entry;
  return !actor.isToken && Boolean(combatant.sceneId) && !isWatched(entry) && tokenOf(actor) !== undefined;
}

/** A fight in which nobody has moved for so long on the game's clock is over, though nobody has ended it. */
const LULL = 5 * MINUTE;

function hasDiedDown({ combat }: Entry): boolean {
  return hasCome((flagsOf(combat).moved?.time ?? Number.POSITIVE_INFINITY) + LULL, now());
}

/** Who is in which fight, as things stand now. */
export class Roster {
  readonly #entries: Map<string, Entry[]>;

  constructor(combats: readonly Combat.Implementation[] = game.combats.contents) {
    const entries = combats.flatMap((combat) =>
      (combat.round > 0 ? combat.combatants.contents : []).flatMap((combatant): Entry[] =>
        combatant.actor ? [{ combat, combatant, actor: combatant.actor }] : [],
      ),
    );
    this.#entries = groupBy(entries, ({ actor }) => actor.uuid);
  }

  /** Of several fights, those on a scene in view count, and of those the one that moved last comes first. */
  #entriesOf(actor: string): Entry[] {
    const all = this.#entries.get(actor) ?? [];
    const watched = all.length > 1 ? all.filter(isWatched) : all;
    const movedAt = ({ combat }: Entry): number => flagsOf(combat).moved?.at ?? 0;
    return (watched.length > 0 ? watched : all).toSorted((a, b) => movedAt(b) - movedAt(a));
  }

  #fighting(actor: string, rival = ""): Entry | undefined {
    const [entry] = this.#entriesOf(actor);
    if (!entry || hasDiedDown(entry)) return undefined;
    if (!isLeftBehind(entry)) return entry;
    const isThere = (other: Entry): boolean => other.combat === entry.combat && !isLeftBehind(other);
    return this.#entries.get(rival)?.some(isThere) ? entry : undefined;
  }

  get fighters(): string[] {
    return [...this.#entries.keys()];
  }

  hasLeft(actor: string): boolean {
    return this.#entriesOf(actor).every(isLeftBehind);
  }

  fightsOf(actor: string): Combat.Implementation[] {
    return [...new Set(this.#entriesOf(actor).map(({ combat }) => combat))];
  }

  cardsHeld(actor: string, rival?: string): number | null {
    const entry = this.#fighting(actor, rival);
    if (!entry) return null;
    const seat = fightOf(entry.combat).seats[entry.combatant.id ?? ""];
    return seat ? cardsIn(seat) : 0;
  }

  countFor(actor: string): string | null {
    const combat = this.#fighting(actor)?.combat;
    return combat ? `${combat.id} ${countName(fightOf(combat))}` : null;
  }

  /** The fight in which an actor is acting now, with the name of that action. */
  actionOf(actor: string): { combat: Combat.Implementation; action: string } | undefined {
    const [combat] = this.fightsOf(actor);
    const action = combat && actionIn({ fight: fightOf(combat), entrants: entrantsOf(combat) }, actor);
    return combat && action ? { combat, action } : undefined;
  }
}

/** Whose conditions an encounter's end lifts, and whose cards it settles and closes. */
export interface Ending {
  lifts: Reach;
  closes: Reach;
}

/** A fight that has just been deleted ends for those who acted in it. The cards of one who has left are not its. */
export function endingOf(ended: Combat.Implementation): Ending {
  const roster = new Roster([ended, ...game.combats.filter(({ id }) => id !== ended.id)]);
  const only = roster.fighters.filter((actor) => roster.fightsOf(actor)[0] === ended);
  return { lifts: { only }, closes: { only: only.filter((actor) => !roster.hasLeft(actor)) } };
}

/** Whose encounter the Marshal ends by hand: everyone's, but for those in another fight that is going on. */
export function endingByHand(): Ending {
  const roster = new Roster();
  const isHere = ({ combatants, started }: Combat.Implementation): boolean =>
    started && combatants.some(({ sceneId }) => sceneId === currentScene()?.id);
  const here = game.combats.filter(isHere);
  const meant = here.find((combat) => combat === game.combat) ?? here[0];
  const isElsewhere = (actor: string): boolean =>
    meant ? roster.fightsOf(actor)[0] !== meant : roster.cardsHeld(actor) !== null;
  const reach = { except: roster.fighters.filter(isElsewhere) };
  return { lifts: reach, closes: reach };
}
