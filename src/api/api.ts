import { attackWith, recoverFromStun, reloadWeapon } from "../foundry/attack/attacks.ts";
import { type CardMessage, followOnsOf, membersOf } from "../foundry/cards.ts";
import { now } from "../foundry/clock.ts";
import { inPlay } from "../foundry/play/address.ts";
import { doDeed, endEncounter, endSession, setFearLevel, startSession } from "../foundry/play/deeds.ts";
import { callGuts, gutsFor, tellTale } from "../foundry/play/guts.ts";
import { callRoll, rollFor } from "../foundry/play/rolls.ts";
import { dealDamage } from "../foundry/play/wounds.ts";
import { orThrow } from "../foundry/refusals.ts";
import { ruleset, usePreset } from "../foundry/settings.ts";
import { liveWorld, readBank } from "../foundry/world.ts";
import { type HandOrNone, handOf, readCards } from "../rules/deadlands/arcane/poker.ts";
import type { Chips } from "../rules/deadlands/core/chips.ts";
import { type Odds, type OddsQuery, oddsOf, readOddsQuery } from "../rules/deadlands/core/odds.ts";
import type { PoolRequest } from "../rules/deadlands/core/pool.ts";
import type { WoundSpec } from "../rules/deadlands/wounds/wound.ts";
import { resolveCards } from "../table/sequences.ts";
import { createActor, describe } from "./actors.ts";
import { ARCANE_API } from "./arcane.ts";
import { act, asCard, outcome } from "./cards.ts";
import { FIGHT_API } from "./fights.ts";
import { HARROWED_API } from "./harrowed.ts";
import { HERO_API } from "./heroes.ts";
import { importActor, importActors } from "./import.ts";
import { LIBRARY_API } from "./library.ts";
import { optionsOf } from "./options.ts";

type AnyActor = Actor.Implementation;

interface RollOptions extends Omit<PoolRequest, "what"> {
  tn?: number;
  /** The card of the roll that this one opposes. */
  against?: ChatMessage.Implementation;
}

const ROLL_OPTIONS = ["tn", "modifier", "trait", "related"] as const;

/** `game.system.api`. Macros and modules rely on these names, so none may change or go. */
export const API = {
  usePreset,
  createActor,
  describe,
  importActor,
  importActors,
  act,
  outcome,
  ...HERO_API,
  ...HARROWED_API,

  odds: (pool: OddsQuery): Odds => oddsOf(orThrow(readOddsQuery(pool ?? {})), ruleset().bust),

  pokerHand: (cards: string[]): HandOrNone => handOf(orThrow(readCards(cards))),

  async roll(actor: AnyActor, what: string, options?: RollOptions): Promise<CardMessage> {
    const { tn, against, modifier, trait, related } = optionsOf(options, [...ROLL_OPTIONS, "against"]);
    return rollFor(actor, { what, modifier, trait, related }, { tn, against: against && asCard(against).id });
  },

  async callRoll(actors: AnyActor[], what: string, options?: Omit<RollOptions, "against">): Promise<CardMessage> {
    const { tn, modifier, trait, related } = optionsOf(options, ROLL_OPTIONS);
    return callRoll(actors, { what, modifier, trait, related }, tn);
  },

  ...ARCANE_API,

  guts: gutsFor,
  callGuts,
  ...LIBRARY_API,
  ...FIGHT_API,
  tellTale: (actor: AnyActor): Promise<CardMessage> => tellTale(actor),
  damage: (actor: AnyActor, hit: Omit<WoundSpec, "actor">): Promise<CardMessage> => dealDamage(actor, hit ?? {}),
  attack: attackWith,
  reload: async (actor: AnyActor, weapon: unknown, options?: { method?: string }): Promise<CardMessage> =>
    reloadWeapon(actor, weapon, optionsOf(options, ["method"])),
  recoverFromStun,
  followOns: (card: ChatMessage.Implementation): CardMessage[] => followOnsOf(asCard(card)),

  chips: (): { pot: Chips; marshal: Chips } => ({
    pot: liveWorld().pot(),
    marshal: { ...readBank().marshal, black: 0 },
  }),

  time: now,
  async giveChip(actor: AnyActor, color: string): Promise<void> {
    await doDeed({ deed: "giveChip", actor: inPlay(actor).uuid, color });
  },

  async startSession(): Promise<void> {
    await startSession();
  },

  async endSession(): Promise<void> {
    orThrow(await resolveCards(membersOf(await endSession())));
  },

  async endEncounter(): Promise<void> {
    await endEncounter();
  },

  async setFearLevel(level: number): Promise<void> {
    await setFearLevel(level);
  },
};
