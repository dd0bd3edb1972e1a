import { NO_ARCANE, withGuardian } from "../../src/rules/deadlands/arcane/arcana.ts";
import type { Power } from "../../src/rules/deadlands/arcane/powers.ts";
import { abilityOf } from "../../src/rules/deadlands/arcane/powers.ts";
import type { Ammunition, Weapon } from "../../src/rules/deadlands/core/arms.ts";
import type { CharacterRecord } from "../../src/rules/deadlands/core/changes.ts";
import { type Bank, EMPTY_HAND, potOf, STARTING_SUPPLY } from "../../src/rules/deadlands/core/chips.ts";
import { type Almanac, newAlmanac } from "../../src/rules/deadlands/core/clock.ts";
import type { Light } from "../../src/rules/deadlands/core/ground.ts";
import type { OwnedItem } from "../../src/rules/deadlands/core/items.ts";
import { PRESETS, type Ruleset } from "../../src/rules/deadlands/core/ruleset.ts";
import { BOOK_NUMBERS, type TableNumbers } from "../../src/rules/deadlands/core/table-numbers.ts";
import { ALMANAC, ATLAS, BANK, type Creation, type World } from "../../src/rules/deadlands/core/world.ts";
import { type Atlas, fearLevel } from "../../src/rules/deadlands/fear/places.ts";
import { actionIn, cardsIn, countName, type Entrant, type Fight } from "../../src/rules/deadlands/fight/fight.ts";
import { naturalWeaponOf, weaponsOwn } from "../../src/rules/deadlands/happenings/items.ts";
import type { HeroRecord } from "../../src/rules/deadlands/heroes/record.ts";
import { CLOSED_COUNTER } from "../../src/rules/deadlands/trade/holdings.ts";
import { type Card, changesAwaiting, creationsAwaiting, targetsBeingUndone } from "../../src/table/card.ts";
import type { Stored } from "../../src/table/store.ts";
import { type Actor, characterFrom } from "./characters.ts";

/** What is left of a value once it has crossed the socket. */
export function viaJson<T>(value: T): T {
  return value === undefined ? value : JSON.parse(JSON.stringify(value));
}

export const PIXELS_PER_YARD = 100;

export class Interrupted extends Error {}

/** Everything that the server keeps. A test may set any of it directly, as the Marshal could by hand. */
export class Documents {
  rules: Ruleset = { ...PRESETS.classic };
  numbers: TableNumbers = BOOK_NUMBERS;
  time = 0;
  light: Light = "day";
  isMarshalOnline = (): boolean => true;
  luck: () => number;
  readonly cards = new Map<string, Card>();
  readonly actors = new Map<string, Actor>();
  readonly records = new Map<string, Stored>([
    [BANK, viaJson({ record: { supply: STARTING_SUPPLY, marshal: EMPTY_HAND }, receipts: [] })],
    [ATLAS, { record: { places: {}, scenes: {} }, receipts: [] }],
    [ALMANAC, { record: newAlmanac(), receipts: [] }],
  ]);
  readonly items = new Map<string, { target: string; creation: Creation }>();
  /** Who is entered in each fight, by the id of its record. */
  readonly entrants = new Map<string, Entrant[]>();
  /** How many writes have been begun. */
  writes = 0;
  /** Runs on both sides of every write. It may throw to interrupt the writer, or wait to hold it up. */
  onWrite: (when: "before" | "after", index: number, what: string) => void | Promise<void> = () => undefined;

  constructor(luck: () => number) {
    this.luck = luck;
  }

  async write(what: string, update: () => void): Promise<void> {
    const index = this.writes++;
    await this.onWrite("before", index, what);
    update();
    await this.onWrite("after", index, what);
  }

  /** Fails once, on one side of the write that comes after `skipped` more. */
  interrupt(side: "before" | "after", skipped = 0): void {
    const at = this.writes + skipped;
    this.onWrite = (when, index, what) => {
      if (when !== side || index !== at) return;
      this.onWrite = () => undefined;
      throw new Interrupted(`Interrupted ${when} writing ${what}.`);
    };
  }

  /** The stored record itself, not a copy. */
  record<T = CharacterRecord>(target: string): T {
    const stored = this.records.get(target);
    if (!stored) throw new Error(`There is no ${target}.`);
    return stored.record as T;
  }

  get bank(): Bank {
    return this.record<Bank>(BANK);
  }

  get atlas(): Atlas {
    return this.record<Atlas>(ATLAS);
  }

  /** The items that an actor started with or has gained, less those that it has lost since. */
  owned(id: string): OwnedItem[] {
    const owned = new Map(this.actors.get(id)?.owned?.map((item) => [item._id, item]));
    for (const { target, creation } of this.items.values()) {
      if (target === id && creation.kind === "gainItem") owned.set(creation.item._id, creation.item);
      if (target === id && creation.kind === "loseItem") owned.delete(creation.item._id);
    }
    return [...owned.values()];
  }

  /** Goods that can be traded have a record of their own, which comes and goes with them. */
  keepRecordOf(target: string, { kind, item }: Creation, isUndone = false): void {
    if (!item?.system.receiptSlots) return;
    if ((kind === "gainItem") === isUndone) this.records.delete(`${target}/${item._id}`);
    else this.records.set(`${target}/${item._id}`, viaJson({ record: item.system, receipts: [] }));
  }

  world(): World {
    const hand = (purse: string) => ({
      ...(purse === BANK ? this.bank.marshal : (this.actors.has(purse) && this.record(purse).chips) || EMPTY_HAND),
    });
    const carried = <T>(id: string): T[] =>
      [...this.records.keys()].filter((key) => key.startsWith(`${id}/`)).map((key) => viaJson(this.record<T>(key)));
    const items = (id: string) =>
      carried(id).flatMap((system) =>
        system.happenings?.length ? { name: system.name, type: system.type ?? "weapon", system } : [],
      );
    // A character who is in several fights acts in the one that was set up last.
    const fightsOf = (actor: string): string[] =>
      [...this.entrants]
        .filter(([id, entrants]) => this.record<Fight>(id).round > 0 && entrants.some((each) => each.actor === actor))
        .map(([id]) => id)
        .slice(-1);
    const spotOf = (id: string) => {
      const { scene, at, south = 0 } = this.actors.get(id) ?? {};
      return at === undefined ? undefined : { scene, x: at * PIXELS_PER_YARD, y: south * PIXELS_PER_YARD, height: 0 };
    };
    const pending = () => [...this.cards.values()].flatMap((card) => card.pending);
    const time = this.time + this.record<Almanac>(ALMANAC).elapsed;
    return {
      rules: { ...this.rules },
      numbers: this.numbers,
      time,
      hasCome: (at) => time >= at,
      addedModifiers: () => [],
      stretches: () => viaJson(this.record<Almanac>(ALMANAC).stretches),
      latestStretch: () => Math.max(0, ...[...this.cards.values()].map(({ stretch }) => stretch ?? 0)),
      everyone: () => [...this.actors.keys()],
      awaiting: (target) => changesAwaiting(pending(), (id) => this.records.get(id)?.receipts ?? []).get(target) ?? [],
      fightsOf,
      countFor: (actor) => fightsOf(actor).map((id) => `${id} ${countName(this.record<Fight>(id))}`)[0] ?? null,
      character: (id) => {
        const actor = this.actors.get(id);
        return actor && characterFrom(id, actor, viaJson(this.record(id)), this.rules, items(id));
      },
      arcana: (id) => ({
        ...withGuardian(
          this.actors.has(id) ? viaJson(this.record(id).arcane) : NO_ARCANE,
          this.actors.get(id)?.modifiers ?? [],
        ),
        backgrounds: this.actors.get(id)?.backgrounds ?? [],
        powers: carried<Power>(id).filter((item) => "effect" in item),
        abilities: items(id).flatMap((item) => abilityOf(item.system.id, item) ?? []),
      }),
      arms: (id) => ({
        weapons: [
          ...carried<Weapon>(id)
            .filter((item) => "aptitude" in item)
            .map((system) => ({ ...system, happenings: weaponsOwn({ name: system.name, type: "weapon", system }) })),
          ...items(id).flatMap((item) => naturalWeaponOf(item.system.id, item) ?? []),
        ],
        ammunition: carried<Ammunition>(id)
          .filter((item) => "fits" in item)
          .map((box) => ({ tags: [], preferred: false, ...box })),
        armor: this.actors.get(id)?.armor ?? [],
      }),
      goods: (id) =>
        this.owned(id)
          .filter(({ system }) => system.quantity !== undefined)
          .map((item) => {
            const system = this.records.get(`${id}/${item._id}`)?.record ?? item.system;
            return viaJson({ id: `${id}/${item._id}`, item: { ...item, system } });
          }),
      cash: (id) => (this.actors.has(id) ? this.record(id).cash : 0),
      counter: (id) => ({ ...(this.actors.has(id) ? this.record(id).counter : CLOSED_COUNTER) }),
      beingUndone: () => targetsBeingUndone(pending()),
      creationsAwaiting: (id) => creationsAwaiting(pending(), id),
      isMarshalOnline: () => this.isMarshalOnline(),
      storedHero: (id) =>
        this.actors.get(id)?.kind === "hero"
          ? viaJson({ ...this.record<HeroRecord>(id), items: this.owned(id) })
          : undefined,
      hand,
      supply: () => ({ ...this.bank.supply }),
      pot: (moved) => potOf(this.bank.supply, [BANK, ...this.actors.keys()].map(hand), moved),
      atlas: () => viaJson(this.atlas),
      surroundings: (id) => {
        const { scene = "", localFear = [] } = this.actors.get(id) ?? {};
        return { scene, fear: fearLevel(this.atlas, scene, localFear) };
      },
      lightOn: () => this.light,
      spotOf,
      ground: (scene) => ({
        pixelsPerYard: PIXELS_PER_YARD,
        standing: [...this.actors.keys()].flatMap((id) =>
          spotOf(id)?.scene === scene ? { ...spotOf(id), id, radius: 0.5 } : [],
        ),
      }),
      yardsApart(a, b) {
        const [from, to] = [spotOf(a), spotOf(b)];
        return from && to && Math.hypot(from.x - to.x, from.y - to.y) / PIXELS_PER_YARD;
      },
      movedBy: (id) => this.actors.get(id)?.moved,
      encounter: (id) => {
        const entrants = this.entrants.get(id);
        return entrants && viaJson({ fight: this.record<Fight>(id), entrants });
      },
      cardsHeld: (actor) => {
        const [id = ""] = fightsOf(actor);
        const entrant = this.entrants.get(id)?.find((each) => each.actor === actor);
        const seat = entrant && this.record<Fight>(id).seats[entrant.id];
        return seat ? cardsIn(seat) : null;
      },
      actingOn: (actor) =>
        fightsOf(actor).map((id) =>
          actionIn({ fight: this.record<Fight>(id), entrants: this.entrants.get(id) }, actor),
        )[0] ?? null,

      luck: () => this.luck(),
    };
  }
}
