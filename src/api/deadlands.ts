import { callTale, seatPlayers, startFight } from "../foundry/deadlands/library/cues.ts";
import { atone, type CastOptions, cast, performRitual, protect } from "../foundry/deadlands/play/arcane.ts";
import { attackWith, dealDamage, recoverFromStun, reloadWeapon } from "../foundry/deadlands/play/attack.ts";
import { callRoll, inPlay, rollFor } from "../foundry/deadlands/play/core.ts";
import { callOut, type DuelOptions, startDuel } from "../foundry/deadlands/play/duel.ts";
import { callGuts, gutsFor, tellTale } from "../foundry/deadlands/play/fear.ts";
import { dealRound, testWills, tussleWith, type WillsOptions } from "../foundry/deadlands/play/fight.ts";
import { breakFree } from "../foundry/deadlands/play/happenings.ts";
import { callContest, openGrave } from "../foundry/deadlands/play/harrowed.ts";
import { callAtStake, findHazard, setHazard } from "../foundry/deadlands/play/hazards.ts";
import { healNaturally, treat } from "../foundry/deadlands/play/healing.ts";
import { dealCards, dealExtra, type ExtraOptions } from "../foundry/deadlands/play/heroes.ts";
import { dismount, mount } from "../foundry/deadlands/play/riding.ts";
import {
  doDeed,
  endEncounter,
  endSession,
  giveEffect,
  setFearLevel,
  startSession,
} from "../foundry/deadlands/play/session.ts";
import { aim } from "../foundry/deadlands/play/situation.ts";
import { giveMount } from "../foundry/deadlands/play/stable.ts";
import {
  buy,
  type GambleOptions,
  gamble,
  give,
  type LotOptions,
  pay,
  reward,
  sell,
  setCounter,
} from "../foundry/deadlands/play/trade.ts";
import { fireVolley, type VolleyOptions } from "../foundry/deadlands/play/volley.ts";
import { now } from "../foundry/deadlands/state/clock.ts";
import { dateText, setDate, today } from "../foundry/deadlands/state/date.ts";
import { combatAt, entrantsOf, fightOf } from "../foundry/deadlands/state/fight.ts";
import { setLight } from "../foundry/deadlands/state/ground.ts";
import { Roster } from "../foundry/deadlands/state/roster.ts";
import { resetNumbers, ruleset, setNumbers, tableNumbers, usePreset } from "../foundry/deadlands/state/settings.ts";
import { TABLE } from "../foundry/deadlands/state/store.ts";
import { liveWorld, readBank } from "../foundry/deadlands/state/world.ts";
import type { PowersReport, Report } from "../foundry/import/create.ts";
import { type CardMessage, cardOf, followOnsOf } from "../foundry/shared/cards.ts";
import { SENDER } from "../foundry/shared/sender.ts";
import { orThrow } from "../foundry/shared/text.ts";
import { type HandOrNone, handOf, readCards } from "../rules/deadlands/arcane/poker.ts";
import type { Chips } from "../rules/deadlands/core/chips.ts";
import { type Odds, type OddsQuery, oddsOf, readOddsQuery } from "../rules/deadlands/core/odds.ts";
import type { PoolRequest } from "../rules/deadlands/core/pool.ts";
import type { TableNumbers } from "../rules/deadlands/core/table-numbers.ts";
import { readDealtCard, traitFrom } from "../rules/deadlands/core/trait-cards.ts";
import { formatTrait } from "../rules/deadlands/core/traits.ts";
import { callIn, waitingIn } from "../rules/deadlands/fight/fight.ts";
import type { Stakes } from "../rules/deadlands/hazards/failure.ts";
import type { Particulars } from "../rules/deadlands/hazards/hazards.ts";
import type { GivenEffect } from "../rules/deadlands/session/giving.ts";
import type { WoundSpec } from "../rules/deadlands/wounds/wound.ts";
import type { PlayingCard } from "../rules/shared/playing-cards.ts";
import { refuse } from "../rules/shared/refusal.ts";
import { quote } from "../rules/shared/typed.ts";
import { resolveCards } from "../table/sequences.ts";
import { membersOf } from "../table/unfinished.ts";
import { startTour } from "../ui/deadlands/library.ts";
import { createActor, describe } from "./actors.ts";
import { asCard, optionsOf } from "./cards.ts";

interface ActionCards {
  cards: PlayingCard[];
  sleeve: PlayingCard | null;
  /** Whether the actor is acting now. */
  up: boolean;
}

/** Null for an actor who has not been dealt into a fight, or whose hand this user may not see. */
function actionCards(who: Actor.Implementation): ActionCards | null {
  const { uuid, isOwner } = inPlay(who);
  for (const combat of new Roster().fightsOf(uuid)) {
    const fight = fightOf(combat);
    const { id = "", hidden } = entrantsOf(combat).find(({ actor }) => actor === uuid) ?? {};
    const seat = fight.seats[id];
    if (!seat || (seat.side === "marshal" && !game.user.isGM) || (hidden && !isOwner)) continue;
    return { cards: waitingIn(seat), sleeve: seat.sleeve, up: callIn(fight)?.seats.includes(id) ?? false };
  }
  return null;
}

// The readers are fetched when they are first wanted.

export async function importActor(text: string): Promise<Report> {
  return (await import("../ui/import/window.ts")).importActor(text);
}

export async function importActors(text: string): Promise<Report[]> {
  return (await import("../ui/import/window.ts")).importActors(text);
}

export async function importPowers(text: string): Promise<PowersReport> {
  return (await import("../ui/import/window.ts")).importPowers(text);
}

type AnyActor = Actor.Implementation;

interface RollOptions extends Omit<PoolRequest, "what"> {
  tn?: number;
  /** The card of the roll that this one opposes. */
  against?: ChatMessage.Implementation;
}

type CallOptions = Omit<RollOptions, "against"> & Partial<Stakes> & { name?: string };

const ROLL_OPTIONS = ["tn", "modifier", "trait", "related"] as const;

/** A macro gives modifiers by target, as in `{ shootin: -2 }`. */
type EffectOptions = Omit<GivenEffect, "modifiers"> & { modifiers?: Record<string, number> };

function effectFrom(options?: EffectOptions): GivenEffect {
  const { modifiers, ...effect } = optionsOf(options, [
    "condition",
    "name",
    "modifiers",
    "lasts",
    "count",
    "tn",
    "secret",
  ]);
  if (modifiers === undefined) return effect;
  if (typeof modifiers !== "object" || modifiers === null || Array.isArray(modifiers))
    orThrow(refuse("notModifiers", { value: quote(modifiers) }));
  return { ...effect, modifiers: Object.entries(modifiers).map(([target, value]) => ({ target, value })) };
}

/** `game.system.api`. Macros and modules rely on the names that the docs show. */
export const API = {
  usePreset,
  numbers: (): TableNumbers => ({ ...tableNumbers() }),
  setNumbers,
  resetNumbers,
  createActor,
  describe,
  importActor,
  importActors,
  importPowers,

  traitFromCard: (card: string, suitCard?: string): string =>
    formatTrait(traitFrom(orThrow(readDealtCard(card, suitCard)))),

  dealHero: async (hero: Actor.Implementation, options?: { again?: boolean }): Promise<CardMessage> =>
    dealCards(hero, optionsOf(options, ["again"]).again === true),

  async dealExtra(options?: ExtraOptions): Promise<Actor.Implementation> {
    return dealExtra(optionsOf(options, ["concept", "name"]));
  },
  drawForGrave: (actor: AnyActor): Promise<CardMessage> => openGrave(actor, "draw"),
  makeHarrowed: (actor: AnyActor): Promise<CardMessage> => openGrave(actor, "rise"),
  unmakeHarrowed: (actor: AnyActor): Promise<CardMessage> => openGrave(actor, "release"),
  contestDominion: (actor: AnyActor): Promise<CardMessage> => callContest(actor, "session"),
  takeOver: (actor: AnyActor, color: string): Promise<CardMessage> => callContest(actor, "takeover", color),

  odds: (pool: OddsQuery): Odds => oddsOf(orThrow(readOddsQuery(pool ?? {})), ruleset().bust),

  pokerHand: (cards: string[]): HandOrNone => handOf(orThrow(readCards(cards))),

  async roll(actor: AnyActor, what: string, options?: RollOptions): Promise<CardMessage> {
    const { tn, against, modifier, trait, related } = optionsOf(options, [...ROLL_OPTIONS, "against"]);
    return rollFor(
      actor,
      { what, modifier, trait, related },
      { tn, against: against ? asCard(against).id : undefined },
    );
  },

  async callRoll(actors: AnyActor[], what: string, options?: CallOptions): Promise<CardMessage> {
    if (options?.failure !== undefined) {
      const stakes = optionsOf(options, ["tn", "modifier", "failure", "each", "lasting", "name"]);
      return callAtStake(actors, { ...stakes, what, failure: options.failure });
    }
    const { tn, modifier, trait, related } = optionsOf(options, [...ROLL_OPTIONS, "failure"]);
    return callRoll(actors, { what, modifier, trait, related }, tn);
  },

  hazard: async (actors: AnyActor | AnyActor[], hazard: unknown, options?: Particulars): Promise<CardMessage> =>
    setHazard([actors].flat(), await findHazard(hazard), optionsOf(options, ["tn", "yards"])),

  cast: async (actor: AnyActor, power: unknown, options?: CastOptions): Promise<CardMessage> =>
    cast(actor, power, optionsOf(options, ["target", "at", "modifier", "ritual", "color", "fuel"])),

  ritual: async (actor: AnyActor, ritual: string, options?: Pick<CastOptions, "modifier">): Promise<CardMessage> =>
    performRitual(actor, ritual, optionsOf(options, ["modifier"])),

  protect: async (actor: AnyActor, against: AnyActor, options?: Pick<CastOptions, "modifier">): Promise<CardMessage> =>
    protect(actor, against, optionsOf(options, ["modifier"])),

  sin: async (actor: AnyActor, sin: string): Promise<CardMessage> => atone(actor, sin),

  guts: gutsFor,
  callGuts,
  startTour,
  startFight,
  callTale,
  seatPlayers,
  async dealRound(combat: Combat.Implementation | null | undefined = game.combat): Promise<CardMessage> {
    return dealRound(orThrow(combatAt(String(combat?.uuid)) ?? refuse("noFight")));
  },
  actionCards,
  testWills: async (who: unknown, whom: unknown, test: string, options?: WillsOptions): Promise<CardMessage> =>
    testWills(who, whom, test, optionsOf(options, ["modifier"])),
  duel: async (a: unknown, b: unknown, options?: DuelOptions): Promise<CardMessage> =>
    startDuel(a, b, optionsOf(options, ["mode", "distance"])),
  callOut,
  treat,
  healNaturally,
  tellTale: (actor: AnyActor): Promise<CardMessage> => tellTale(actor),
  damage: (actor: AnyActor, hit: Omit<WoundSpec, "actor">): Promise<CardMessage> => dealDamage(actor, hit ?? {}),
  attack: attackWith,
  volley: async (attackers: unknown, options?: VolleyOptions): Promise<CardMessage> =>
    fireVolley(attackers, optionsOf(options, ["weapon", "target"])),
  aim,
  mount,
  dismount,
  giveMount,
  tussle: async (actor: AnyActor, target: unknown, move: string, options?: WillsOptions): Promise<CardMessage> =>
    tussleWith(actor, target, move, optionsOf(options, ["modifier"])),
  setLight: (light: string): Promise<void> => setLight(light),
  reload: async (actor: AnyActor, weapon: unknown, options?: { method?: string }): Promise<CardMessage> =>
    reloadWeapon(actor, weapon, optionsOf(options, ["method"])),
  recoverFromStun,
  breakFree: (actor: AnyActor): Promise<CardMessage> => breakFree(actor),
  followOns: (card: ChatMessage.Implementation): CardMessage[] => followOnsOf(asCard(card)),

  chips: (): { pot: Chips; marshal: Chips } => ({
    pot: liveWorld().pot(),
    marshal: { ...readBank().marshal, black: 0 },
  }),

  buy: async (actor: AnyActor, item: unknown, options?: LotOptions): Promise<CardMessage> =>
    buy(actor, item, optionsOf(options, ["quantity"])),
  give: async (item: unknown, to: AnyActor, options?: LotOptions): Promise<CardMessage> =>
    give(item, to, optionsOf(options, ["quantity"])),
  sell: async (item: unknown, store: AnyActor, options?: LotOptions): Promise<CardMessage> =>
    sell(item, store, optionsOf(options, ["quantity"])),
  pay,
  reward,
  setCounter,
  gamble: async (actors: AnyActor[], options?: GambleOptions): Promise<CardMessage> =>
    gamble(actors, optionsOf(options, ["stake", "mode"])),

  date: (): string => dateText(today()),
  setDate,
  time: now,
  async giveChip(actor: AnyActor, color: string, options?: { hindrance?: string }): Promise<void> {
    await doDeed({ deed: "giveChip", actor: inPlay(actor).uuid, color, ...optionsOf(options, ["hindrance"]) });
  },

  passChip: async (from: AnyActor, to: AnyActor, color: string): Promise<CardMessage> =>
    doDeed({ deed: "passChip", actor: inPlay(from).uuid, to: inPlay(to).uuid, color }),

  giveEffect: async (actors: AnyActor | AnyActor[], options: EffectOptions): Promise<CardMessage> =>
    giveEffect([actors].flat(), effectFrom(options)),

  liftEffect: async (actor: AnyActor, condition: string): Promise<CardMessage> =>
    doDeed({ deed: "lift", actor: inPlay(actor).uuid, condition }),

  async startSession(): Promise<void> {
    await startSession();
  },

  async endSession(): Promise<void> {
    orThrow(await resolveCards(SENDER, membersOf(TABLE, cardOf(await endSession()))));
  },

  async endEncounter(): Promise<void> {
    await endEncounter();
  },

  async setFearLevel(level: number): Promise<void> {
    await setFearLevel(level);
  },
};
