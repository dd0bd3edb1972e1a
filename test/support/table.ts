import type { GivenOptions } from "../../src/rules/deadlands/attack/options.ts";
import { shotsOf } from "../../src/rules/deadlands/attack/shots.ts";
import { FISTS, type Weapon } from "../../src/rules/deadlands/core/arms.ts";
import type { ActorKind, Character } from "../../src/rules/deadlands/core/character.ts";
import type { Hand } from "../../src/rules/deadlands/core/chips.ts";
import { PRESETS, type Preset, type Ruleset } from "../../src/rules/deadlands/core/ruleset.ts";
import type { TableNumbers } from "../../src/rules/deadlands/core/table-numbers.ts";
import type { Creation } from "../../src/rules/deadlands/core/world.ts";
import { calledGuts } from "../../src/rules/deadlands/fear/guts.ts";
import type { Horror } from "../../src/rules/deadlands/fear/terror.ts";
import type { CardType, SpecOf } from "../../src/rules/deadlands/procedures.ts";
import type { Deed } from "../../src/rules/deadlands/session/deed.ts";
import { isWithdrawn } from "../../src/table/card.ts";
import { openInTurn } from "../../src/table/sequences.ts";
import { TestCard } from "./card.ts";
import { type Brief, recordFrom } from "./characters.ts";
import { Client, Refused } from "./client.ts";
import { type Faces, seeded } from "./dice.ts";
import { Documents } from "./documents.ts";
import { MARSHAL } from "./store.ts";

export { MARSHAL, SECOND_MARSHAL } from "./store.ts";

/** The scene that every character starts on. */
export const SCENE = "street";

/** The user who owns a hero. */
export function playerOf(hero: string): string {
  return `${hero}'s player`;
}

/** The key of the refusal that an `open` or a `press` meets, or undefined if it goes through. */
export async function refusalOf(attempt: Promise<unknown>): Promise<string | undefined> {
  try {
    await attempt;
    return undefined;
  } catch (error) {
    if (error instanceof Refused) return error.refusal.refused;
    throw error;
  }
}

/**
 * A game in memory, played through the real rules and the real writer. A character's id is its name.
 *
 *     const table = new TestTable().hero("doc", { traits: { spirit: "2d8" }, chips: { red: 1 } });
 *     const card = await table.open("roll", { actor: "doc", request: { what: "spirit" } }, [8, 3, 5]);
 *     await card.press("red", [4]);
 */
export class TestTable {
  readonly documents: Documents;
  readonly client: Client;

  /** `rules` is a preset, or the options that differ from the classic ones. */
  constructor(rules: Preset | Partial<Ruleset> = "classic", seed = 1) {
    this.documents = new Documents(seeded(seed));
    this.documents.rules = { ...PRESETS.classic, ...(typeof rules === "string" ? PRESETS[rules] : rules) };
    this.client = new Client(this.documents, seeded(~seed));
  }

  #add(id: string, kind: ActorKind, owners: string[], brief: Brief): this {
    this.documents.actors.set(id, { kind, owners, modifiers: brief.modifiers ?? [], scene: SCENE, localFear: [] });
    this.documents.records.set(id, { record: recordFrom(kind, brief), receipts: [] });
    return this;
  }

  /** Changes some of the table's numbers. */
  numbers(changes: Partial<TableNumbers>): this {
    this.documents.numbers = { ...this.documents.numbers, ...changes };
    return this;
  }

  hero(id: string, brief: Brief = {}): this {
    return this.#add(id, "hero", [playerOf(id)], brief);
  }

  extra(id: string, brief: Brief = {}): this {
    return this.#add(id, "extra", [], brief);
  }

  creature(id: string, brief: Brief = {}): this {
    return this.#add(id, "creature", [], brief);
  }

  /** Gives a character a weapon, whose id is "owner/name". */
  weapon(owner: string, name: string, weapon: Partial<Weapon>): this {
    const id = `${owner}/${name}`;
    const record = structuredClone({ ...FISTS, harm: "wounds", ...weapon, id, name });
    this.documents.records.set(id, { record, receipts: [] });
    return this;
  }

  /** The cards that a card's steps have opened, less any that an amendment has withdrawn. */
  followOns<T extends CardType = "wound">(card: TestCard): TestCard<T>[] {
    const ids = card.stored.steps.flatMap(({ reversals }) => reversals.flatMap((r) => ("close" in r ? [r.close] : [])));
    const stands = (id: string) => this.documents.cards.has(id) && !isWithdrawn(this.documents.cards.get(id));
    return ids.filter(stands).map((id) => new TestCard<T>(this.client, id));
  }

  delete(id: string): void {
    this.documents.actors.delete(id);
    this.documents.records.delete(id);
  }

  character(id: string): Character {
    const character = this.documents.world().character(id);
    if (!character) throw new Error(`There is no ${id}.`);
    return character;
  }

  /** A hero's chips, or the Marshal's for `BANK`, without the colours that are not held. */
  chips(purse: string): Partial<Hand> {
    return Object.fromEntries(Object.entries(this.documents.world().hand(purse)).filter(([, count]) => count !== 0));
  }

  conditions(id: string): string[] {
    return this.character(id).conditions.map(({ kind }) => kind);
  }

  items(id: string): Creation[] {
    return [...this.documents.items.values()].flatMap(({ target, creation }) => (target === id ? [creation] : []));
  }

  /**
   * Opens a card. Its author is the player of the spec's `actor`, or else the Marshal, and its author opens it
   * unless `by` names someone else. Rejects with a `Refused`, whose message is the refusal's key.
   */
  async open<T extends CardType>(
    type: T,
    spec: SpecOf<T>,
    faces: Faces = [],
    options: { by?: string; author?: string; blind?: boolean } = {},
  ): Promise<TestCard<T>> {
    const player = this.documents.actors.get((spec as { actor?: string }).actor ?? "")?.owners[0];
    const { author = player ?? MARSHAL, by = author, blind } = options;
    const letter = this.client.opening(type, spec, faces, by, { author, blind });
    await this.client.carryOut(letter);
    return new TestCard(this.client, letter.command.id);
  }

  /** The Marshal calls for guts checks against a hidden TN. Gives the foot of the call, and then each member. */
  async callGuts(actors: string[], horror: Horror): Promise<TestCard[]> {
    const { client, documents } = this;
    const members = actors.map((id) =>
      client.opening("guts", calledGuts(this.character(id), horror, documents.world()), [], MARSHAL, {
        author: documents.actors.get(id).owners[0],
      }),
    );
    const foot = client.opening("call", { members: members.map(({ command }) => command.id) }, [], MARSHAL);
    await client.senderOf(MARSHAL).keepSecret(foot.command.id, { value: horror, revealed: false });
    for (const { command } of members) command.parts.group = foot.command.id;
    for (const letter of [...members, foot]) await client.carryOut(letter);
    return [foot, ...members].map(({ command }) => new TestCard(client, command.id));
  }

  /** All the shots of one action, each with its own faces. Gives the cards that were opened. */
  async fire(
    actor: string,
    weapon: string,
    targets: string[],
    options: GivenOptions,
    faces: Faces[],
  ): Promise<TestCard<"attack">[]> {
    const shots = shotsOf(
      actor,
      this.documents.record(`${actor}/${weapon}`),
      targets.map((id) => ({ id })),
      options,
    );
    const opened = [];
    await openInTurn(this.client.tableOf(MARSHAL), shots, async (shot) => {
      opened.push(await this.open("attack", shot, faces[opened.length]));
      return opened.at(-1);
    });
    return opened;
  }

  deed(deed: Deed, by = MARSHAL): Promise<TestCard<"deed">> {
    return this.open("deed", deed, [], { by, author: by });
  }

  async endEncounter(): Promise<TestCard<"deed">> {
    await this.client.resolveWaiting();
    return this.deed({ deed: "endEncounter", actors: [...this.documents.actors.keys()] });
  }
}
