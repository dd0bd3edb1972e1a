import { keyed } from "../../src/rules/shared/basics.ts";
import { firstStretch } from "../../src/rules/shared/stretches.ts";
import { committedOn, type TestSpec } from "../../src/rules/texarkana/cardplay/state.ts";
import { type Card, SKILL_SUITS } from "../../src/rules/texarkana/core/cards.ts";
import { findMortal, findPc, type Pc } from "../../src/rules/texarkana/core/character.ts";
import { newTable, type PcRecord, type TableRecord } from "../../src/rules/texarkana/core/records.ts";
import { holderOf, type PcSheet, TABLE, type World } from "../../src/rules/texarkana/core/world.ts";
import type { Deed } from "../../src/rules/texarkana/deeds/deed.ts";
import { isTableTarget, TEXARKANA } from "../../src/rules/texarkana/game.ts";
import { isLive, stateOf } from "../../src/table/card.ts";
import { TestCard } from "./card.ts";
import { Client } from "./client.ts";
import { seeded } from "./dice.ts";
import { Documents, viaJson } from "./documents.ts";
import { MARSHAL, storeFor } from "./store.ts";
import { playerOf } from "./table.ts";

export const DEALER = MARSHAL;

type Kit = Pick<PcSheet, "traits" | "invocations" | "medicineBag">;
type Brief = Partial<Omit<PcRecord, "grit" | "ratings"> & Kit> & { grit?: number; ratings?: object };

class TexarkanaDocuments extends Documents {
  oneShot = false;
  dealerPresent = true;
  readonly kits = new Map<string, Kit>();

  override world(): World {
    const { stretches = firstStretch() } = this.record(TABLE);
    const tests = () =>
      [...this.cards.values()].filter((card) => card.type === "texarkanaTest" && isLive(card, stretches));
    return {
      oneShot: this.oneShot,
      dealerPresent: this.dealerPresent,
      table: viaJson(this.record(TABLE)),
      sheet: (id) => {
        if (!this.actors.has(id)) return undefined;
        const kit = this.kits.get(id);
        return { kind: kit ? "pc" : "npc", name: id, record: viaJson(this.record(id)), ...kit };
      },
      posse: () => [...this.kits.keys()].filter((id) => this.actors.has(id)),
      committed: () => tests().flatMap((card) => committedOn(stateOf(card))),
      latestStretch: () => Math.max(0, ...[...this.cards.values()].map(({ stretch }) => stretch ?? 0)),
      luck: () => this.luck(),
    };
  }
}

class TexarkanaClient extends Client {
  override tableOf(user: string) {
    const store = storeFor(this.documents, user);
    const kept = (target: string) => (isTableTarget(target) ? TABLE : target);
    return {
      game: TEXARKANA,
      store: {
        ...store,
        owns: (who, target) => store.owns(who, holderOf(target) ?? target),
        read: (target) => store.read(kept(target)),
        write: (target, stored, edits) => store.write(kept(target), stored, edits),
      },
    };
  }
}

/** A game of Texarkana in memory, played through the real rules and the real writer. A character's id is its name. */
export class TexarkanaTable {
  readonly documents: TexarkanaDocuments;
  readonly client: Client;

  constructor(seed = 1) {
    this.documents = new TexarkanaDocuments(seeded(seed));
    this.documents.records.clear();
    this.documents.records.set(TABLE, { record: newTable(), receipts: [] });
    this.client = new TexarkanaClient(this.documents, seeded(~seed));
  }

  get record(): TableRecord {
    return this.documents.record(TABLE);
  }

  /** Adds a player character who has yet to be dealt in. Each score left out is 5, and each rating C. */
  sheet(id: string, brief: Brief = {}): this {
    const { traits = [], invocations = [], medicineBag = false, grit = 5, ratings, ...rest } = brief;
    const record = {
      ...{ startingWill: 5, coin: 5, luck: 5, injuries: [], characteristics: [], flaws: [] },
      ...{ lingers: true, treatedIn: null, used: [], ...rest },
      ...{ grit: { value: grit }, ratings: { ...keyed(SKILL_SUITS, () => "C"), ...ratings } },
    };
    this.documents.actors.set(id, { owners: [playerOf(id)] });
    this.documents.kits.set(id, { traits, invocations, medicineBag });
    this.documents.records.set(id, { record, receipts: [] });
    return this;
  }

  /** Adds a player character who holds these cards, in the first game session unless another is under way. */
  seat(id: string, hand: Card[], brief: Brief = {}): this {
    for (const card of hand) this.record.cards[card] = id;
    this.record.seats[id] = "living";
    if (this.record.session.number === 0) this.record.session = { number: 1, open: true };
    return this.sheet(id, brief);
  }

  ghost(id: string, hand: Card[], brief: Brief = {}): this {
    this.seat(id, hand, { ...brief, grit: 0 }).record.seats[id] = "ghost";
    return this;
  }

  npc(id: string, grit: number, injuries: string[] = []): this {
    this.documents.actors.set(id, { owners: [] });
    this.documents.records.set(id, { record: { grit: { value: grit }, injuries }, receipts: [] });
    return this;
  }

  woe(count: number): this {
    this.record.woe = count;
    return this;
  }

  pc(id: string): Pc & { will: number; coin: number; luck: number } {
    const pc = findPc(this.documents.world(), id);
    return { ...pc, will: pc.hand.length, coin: pc.record.coin, luck: pc.record.luck };
  }

  mortal(id: string) {
    return findMortal(this.documents.world(), id);
  }

  async open(type: string, spec: object, by = DEALER): Promise<TestCard> {
    const letter = this.client.opening(type, spec, [], by);
    await this.client.carryOut(letter);
    return new TestCard(this.client, letter.command.id);
  }

  deed(deed: Deed, by = DEALER): Promise<TestCard> {
    return this.open("texarkanaDeed", deed, by);
  }

  /** Calls a test, and has the player play a card with whatever else `play` names. */
  async test(spec: TestSpec, play: object): Promise<TestCard> {
    const card = await this.open("texarkanaTest", spec);
    return card.press("play", [], { by: playerOf(spec.actor), value: play });
  }

  async nextSession(): Promise<void> {
    await this.open("texarkanaEnding", {});
    await this.deed({ deed: "startSession" });
  }
}

export function score(card: TestCard, player: unknown, dealer: unknown, more: object = {}): Promise<TestCard> {
  return card.press("accept", [], { value: { player, dealer, difficulty: 0, ...more } });
}

/** A press by a character's player. */
export function answer(card: TestCard, id: string, action: string, value?: object): Promise<TestCard> {
  return card.press(action, [], { by: playerOf(id), as: id, value });
}
