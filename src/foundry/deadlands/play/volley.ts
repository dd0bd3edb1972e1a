import { isOutOfFight } from "../../../rules/deadlands/core/character.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { quote } from "../../../rules/shared/typed.ts";
import type { CardMessage } from "../../shared/cards.ts";
import { RefusedError } from "../../shared/text.ts";
import { actorAt, type CharacterActor, targetedActors } from "../state/actors.ts";
import { entrantsOf } from "../state/fight.ts";
import { Roster } from "../state/roster.ts";
import { allInPlay, inPlay, openCard, toOwners } from "./core.ts";

export interface VolleyOptions {
  /** The name of a weapon that they carry. */
  weapon?: unknown;
  /** One actor or token, or several. By default the user's targets, or else the other side in their fight. */
  target?: unknown;
}

/** Those of the other side who can be seen and are still fighting. */
export function foesOf(attacker: CharacterActor | undefined): CharacterActor[] {
  const uuid = attacker?.uuid ?? "";
  const [combat] = new Roster().fightsOf(uuid);
  const entrants = combat ? entrantsOf(combat) : [];
  const side = entrants.find(({ actor }) => actor === uuid)?.side;
  const foes = entrants.filter((each) => each.side !== side && !each.defeated && !each.hidden);
  return foes.flatMap(({ actor }) => actorAt(actor) ?? []).filter(({ system }) => !isOutOfFight(system.character));
}

/** `count` names the Action Card that it is fired on, so that a second click fires nothing. */
export async function fireVolley(who: unknown, options: VolleyOptions = {}, count?: string): Promise<CardMessage> {
  const { weapon, target } = options;
  const attackers = allInPlay(who);
  const [first] = attackers;
  if (!first) throw new RefusedError(refuse("nobody"));
  if (weapon !== undefined && typeof weapon !== "string")
    throw new RefusedError(refuse("notWeapon", { name: first.name, value: quote(weapon) }));
  // A target that is left over from an earlier attack may have died since.
  const chosen = targetedActors().filter((each) => !attackers.includes(each) && !each.system.figures.dead);
  const targets =
    target === undefined ? (chosen.length > 0 ? chosen : foesOf(first)) : [target ?? []].flat().map(inPlay);
  const idsOf = (actors: CharacterActor[]): string[] => actors.map(({ uuid }) => uuid);
  const spec = { attackers: idsOf(attackers), targets: idsOf(targets), weapon, count };
  // The card is the whole gang's, so it is headed by none of them.
  return openCard("volley", spec, { ...toOwners(first, ...targets), actor: "", author: game.user.id });
}
