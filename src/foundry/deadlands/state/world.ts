import type { Character } from "../../../rules/deadlands/core/character.ts";
import {
  type Bank,
  type Chips,
  EMPTY_HAND,
  type HeldColor,
  isHeld,
  potOf,
} from "../../../rules/deadlands/core/chips.ts";
import { BANK, type Change, type World } from "../../../rules/deadlands/core/world.ts";
import { CLOSED_COUNTER } from "../../../rules/deadlands/trade/holdings.ts";
import { changesAwaiting, creationsAwaiting, type Receipt, targetsBeingUndone } from "../../../table/card.ts";
import type { Sent } from "../../../table/store.ts";
import { cardMessages, latestStretch } from "../../shared/cards.ts";
import { changesAt, hasCome } from "../../shared/deadlines.ts";
import { guiseOf, publicName } from "../../shared/guise.ts";
import { anyItemAt } from "../../shared/lookup.ts";
import { receiptsOf } from "../../shared/records.ts";
import { actorAt, everyCharacter, heroes, isHero } from "./actors.ts";
import { addedModifiers } from "./added-modifiers.ts";
import { almanacLedger, now } from "./clock.ts";
import { surroundingsOf } from "./fear.ts";
import { encounterAt } from "./fight.ts";
import { groundOf, lightOn, movedBy, spotOf, yardsApart } from "./ground.ts";
import { storedHeroOf } from "./heroes.ts";
import { arcanaOf, armsOf, goodsOf } from "./items.ts";
import { Roster } from "./roster.ts";
import { atlasLedger, bankLedger, ruleset, tableNumbers } from "./settings.ts";

export function readBank(): Bank {
  return bankLedger().record;
}

function pot(moved?: Chips): Chips {
  const { supply, marshal } = readBank();
  return potOf(supply, [marshal, ...heroes().map((hero) => hero.system.chips)], moved);
}

/** What a step writes down, players may read, so it knows a character only as they do. */
function characterAt(id: string): Character | undefined {
  const actor = actorAt(id);
  if (!actor) return undefined;
  const guise = guiseOf(actor);
  return { ...actor.system.character, name: publicName(guise), unseen: guise.hidden, unowned: !actor.hasPlayerOwner };
}

function receiptsOn(target: string): Receipt[] {
  const subject = actorAt(target) ?? anyItemAt(target);
  return subject ? receiptsOf(subject) : [];
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** The game as it stands in this browser. Ask again after any `await`. */
export function liveWorld(sent?: Sent): World {
  const time = now();
  const roster = once(() => new Roster());
  const pending = once(() => cardMessages().flatMap(({ system }) => system.history.pending));
  const awaiting = once(() => changesAwaiting<Change>(pending(), receiptsOn));
  return {
    rules: ruleset(),
    numbers: tableNumbers(),
    get time() {
      changesAt();
      return time;
    },
    hasCome: (at) => hasCome(at, time),
    stretches: () => almanacLedger().record.stretches,
    latestStretch,
    everyone: () => everyCharacter().map(({ uuid }) => uuid),
    awaiting: (target) => awaiting().get(target) ?? [],
    character: characterAt,
    arms: (id) => armsOf(actorAt(id)),
    goods: (id) => goodsOf(actorAt(id)),
    cash: (id) => actorAt(id)?.system.cash ?? 0,
    counter: (id) => ({ ...(actorAt(id)?.system.counter ?? CLOSED_COUNTER) }),
    beingUndone: () => targetsBeingUndone(pending()),
    creationsAwaiting: (id) => creationsAwaiting(pending(), id),
    isMarshalOnline: () => Boolean(game.users.activeGM),
    storedHero: (id) => storedHeroOf(actorAt(id)),
    arcana: (id) => arcanaOf(actorAt(id)),
    hand(purse) {
      const hero = actorAt(purse);
      return { ...(purse === BANK ? readBank().marshal : isHero(hero) ? hero.system.chips : EMPTY_HAND) };
    },
    supply: () => readBank().supply,
    pot,
    atlas: () => atlasLedger().record,
    surroundings: (id) => surroundingsOf(actorAt(id)),
    lightOn,
    spotOf,
    ground: groundOf,
    yardsApart,
    movedBy,
    encounter: encounterAt,
    fightsOf: (id) =>
      roster()
        .fightsOf(id)
        .map(({ uuid }) => uuid),
    cardsHeld: (id, rival) => roster().cardsHeld(id, rival),
    actingOn: (id) => roster().actionOf(id)?.action ?? null,
    countFor: (id) => roster().countFor(id),
    addedModifiers: (id, what, trait) => addedModifiers(id, what, trait, sent),
    luck: () => CONFIG.Dice.randomUniform(),
  };
}

export interface ChipMove {
  /** In milliseconds since 1970. */
  at: number;
  /** The hero's name, or null for the Marshal. */
  holder: string | null;
  color: HeldColor;
  /** Above 0 for chips gained. */
  by: number;
  /** The type of the card that moved it, or for a deed's card the deed. */
  cause: string;
}

function movesIn(receipts: readonly Receipt[], holder: string | null): ChipMove[] {
  return receipts.flatMap(({ at, cause, edits }) =>
    edits.flatMap(({ path: [root, color = ""], before, after }) =>
      (root === "chips" || root === "marshal") && isHeld(color)
        ? [{ at, holder, color, by: Number(after) - Number(before), cause }]
        : [],
    ),
  );
}

/** Where chips went, newest first. It is read from the receipts, so clearing the chat log does not lose it. */
export function chipLog(): ChipMove[] {
  const ofHeroes = heroes().flatMap((hero) => movesIn(receiptsOf(hero), hero.name));
  return [...ofHeroes, ...movesIn(bankLedger().receipts, null)].sort((a, b) => b.at - a.at);
}
