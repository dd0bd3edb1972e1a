import { trainingIn } from "../../../rules/deadlands/core/aptitudes.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { newQueue } from "../../../table/queue.ts";
import type { CardMessage } from "../../shared/cards.ts";
import { orThrow, RefusedError } from "../../shared/text.ts";
import { allInPlay } from "../play/core.ts";
import { tellTale } from "../play/fear.ts";
import { type CharacterActor, calledActors, isCharacter, isHero } from "../state/actors.ts";
import { currentScene } from "../state/fear.ts";
import { actorsOn } from "../state/riding.ts";

// What the Marshal does between the scenes of an evening, each in one call.

type Piece = TokenDocument.Implementation;

function requireMarshal(): void {
  if (!game.user.isGM) throw new RefusedError(refuse("marshalOnly"));
}

function isAlive({ actor }: Piece): boolean {
  return isCharacter(actor) && !actor.system.figures.dead;
}

function foesInView(): Piece[] {
  const selected = (canvas?.tokens?.controlled ?? [])
    .map(({ document }) => document)
    .filter(({ actor }) => !isHero(actor));
  const hostile = ({ disposition, hidden }: Piece): boolean =>
    disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE && !hidden;
  // What is ridden moves on its rider's cards.
  const acts = ({ actor }: Piece): boolean => actor?.type !== "vehicle" && actorsOn(actor?.uuid ?? "").length === 0;
  return (selected.length > 0 ? selected : (currentScene()?.tokens.filter(hostile) ?? [])).filter(acts);
}

function readFoes(given: unknown): Piece[] {
  const tokens: unknown[] = Array.isArray(given) ? given.map((token) => token?.document ?? token) : [given];
  const isPlaced = (token: unknown): token is Piece =>
    token instanceof TokenDocument && token.parent === (tokens[0] as Piece).parent;
  return orThrow(Array.isArray(given) && tokens.every(isPlaced) ? tokens : refuse("notTokens"));
}

/** Heroes whom nobody plays stay out of it, unless there are no others. */
function heroesOn(scene: Scene.Implementation): Piece[] {
  const present = scene.tokens.filter((token) => isHero(token.actor) && !token.hidden && isAlive(token));
  const played = present.filter(({ actor }) => actor?.hasPlayerOwner);
  return played.length > 0 ? played : present;
}

/** An encounter that Foundry's own buttons create belongs to no scene, so it is known by who is in it. */
function combatOn(scene: Scene.Implementation): Combat.Stored | undefined {
  const here = game.combats.filter(({ scene: linked, combatants }) =>
    linked ? linked === scene : combatants.size === 0 || combatants.some(({ sceneId }) => sceneId === scene.id),
  );
  return here.find(({ active }) => active) ?? here[0];
}

async function joinBattle(given: unknown): Promise<Combat.Implementation> {
  requireMarshal();
  const foes = (given === undefined ? foesInView() : readFoes(given)).filter(isAlive);
  const scene = orThrow(foes[0]?.parent ?? refuse("noFoes"));
  const hidden = foes.filter((token) => token.hidden).map(({ id }) => ({ _id: id, hidden: false }));
  if (hidden.length > 0) await scene.updateEmbeddedDocuments("Token", hidden);
  const combat = orThrow(
    combatOn(scene) ??
      (await getDocumentClass("Combat").create({ scene: scene.id, active: true })) ??
      refuse("noFight"),
  );
  if (!combat.active) await combat.activate();
  const newcomers = [...new Set([...heroesOn(scene), ...foes])]
    .filter(({ id }) => !combat.combatants.some(({ tokenId }) => tokenId === id))
    .map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  const joined = newcomers.length > 0 ? await combat.createEmbeddedDocuments("Combatant", newcomers) : [];
  if (!combat.started) await combat.startCombat();
  else if (joined.length > 0) await combat.rollInitiative(joined.map(({ id }) => id));
  return combat;
}

const inOrder = newQueue();

/** Calls go one at a time, so that a double click finds the fight already begun. */
export function startFight(foes?: unknown): Promise<Combat.Implementation> {
  return inOrder(() => joinBattle(foes));
}

export async function callTale(who?: unknown): Promise<CardMessage> {
  requireMarshal();
  const skill = ({ system }: CharacterActor): number => trainingIn("taleTellin", system.character.aptitudes).level;
  const [best] = calledActors().sort((a, b) => skill(b) - skill(a));
  return tellTale(who ?? orThrow(best ?? refuse("nobody")), { called: true });
}

/** Gives each player who has no character the next hero that no player owns. Resolves with heroes' names by user. */
export async function seatPlayers(heroes: unknown): Promise<Record<string, string>> {
  requireMarshal();
  const free = allInPlay(heroes).filter(({ hasPlayerOwner }) => !hasPlayerOwner);
  // A hero that was deleted and imported again is still its player's character, but is no longer owned.
  const waiting = game.users.filter(
    ({ isGM, character }) => !isGM && (!character || free.some(({ id }) => id === character.id)),
  );
  if (free.length === 0 || waiting.length === 0) throw new RefusedError(refuse("nobodyToSeat"));
  const spare = free.filter(({ id }) => !waiting.some(({ character }) => character?.id === id));
  const seats: Record<string, string> = {};
  for (const user of waiting.sort((a, b) => Number(b.active) - Number(a.active))) {
    const hero = user.character ?? spare.shift();
    if (!hero) continue;
    await hero.update({ ownership: { [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
    await user.update({ character: hero.id });
    seats[user.name] = hero.name;
  }
  return seats;
}
