import { DEADLANDS } from "../../src/rules/deadlands/game.ts";
import { isRefusal, type Refusal } from "../../src/rules/shared/refusal.ts";
import { playPress } from "../../src/table/advance.ts";
import type { Card } from "../../src/table/card.ts";
import type { Command, Reply } from "../../src/table/command.ts";
import { isRuling } from "../../src/table/command.ts";
import { type Play, playOpening } from "../../src/table/play.ts";
import { newQueue } from "../../src/table/queue.ts";
import type { Secret, Sender, Click as Sent } from "../../src/table/sender.ts";
import { settleStretch } from "../../src/table/sequences.ts";
import type { Table } from "../../src/table/store.ts";
import { mustStay } from "../../src/table/unfinished.ts";
import { Writer } from "../../src/table/writer.ts";
import { Cup, type Faces } from "./dice.ts";
import { type Documents, viaJson } from "./documents.ts";
import { type Address, isMarshal, MARSHAL, storeFor } from "./store.ts";

export interface Click {
  by?: string;
  value?: unknown;
  as?: string;
  unattended?: boolean;
}

/** A command on its way. It can be sent late, twice or never. */
export interface Letter {
  command: Command;
  sender: string;
}

export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.refused);
    this.refusal = refusal;
  }
}

/** The browsers at the table: they roll the dice, make commands, and take turns at being the writer. */
export class Client {
  readonly documents: Documents;
  /** The Marshal who writes. With null, each card's author writes it. */
  activeMarshal: string | null = MARSHAL;
  /** Every `open` and `press` goes through this, so a test can put a bad network in its place. */
  deliver: (letter: Letter) => Promise<Reply> = (letter) => this.send(letter);
  /** The commands of one click. They reach the writer one by one, as another browser's would. */
  deliverAll = async (letters: Letter[], deliver: (letter: Letter) => Promise<Reply>): Promise<Reply[]> => {
    const replies = [];
    for (const letter of letters) replies.push(await deliver(letter));
    return replies;
  };
  /** What each browser keeps to itself, by user and card. */
  readonly secrets = new Map<string, Secret>();
  waivesHits = false;
  readonly #writers = new Map<string, Writer>();
  readonly #diceLuck: () => number;
  #commands = 0;

  constructor(documents: Documents, diceLuck: () => number) {
    this.documents = documents;
    this.#diceLuck = diceLuck;
    documents.isMarshalOnline = () => this.activeMarshal !== null;
  }

  tableOf(user: string): Table {
    return { game: DEADLANDS, store: storeFor(this.documents, user) };
  }

  writerOf(user: string): Writer {
    const writer = this.#writers.get(user) ?? new Writer(this.tableOf(user));
    this.#writers.set(user, writer);
    return writer;
  }

  nextId(): string {
    this.#commands += 1;
    return `c${String(this.#commands).padStart(12, "0")}xyz`;
  }

  /** A step that the sender's own browser would refuse is still sent, so that the writer's answer is the one tested. */
  #roll(play: Play, faces: Faces): Command["dice"] {
    const cup = new Cup(faces, this.#diceLuck);
    let next = play.next();
    while (!next.done) next = play.next(cup.roll(next.value));
    if (!isRefusal(next.value)) cup.assertEmpty();
    return cup.thrown;
  }

  opening(type: string, spec: unknown, faces: Faces, sender: string, address: Address = {}): Letter {
    const id = this.nextId();
    const dice = this.#roll(playOpening(this.tableOf(sender), sender, id, type, spec), faces);
    return { command: { id, type, spec, dice, parts: address }, sender };
  }

  pressing(card: Card, action: string, faces: Faces = [], click: Click = {}): Letter {
    const { by: sender = card.author, unattended, ...rest } = click;
    const id = this.nextId();
    const input = { action, ...rest };
    const rolls = !isRuling(input);
    const dice = rolls ? this.#roll(playPress(this.tableOf(sender), sender, id, viaJson(card), input), faces) : [];
    return { command: { id, card: card.id, revision: card.revision, input, dice, unattended }, sender };
  }

  /** Hands a command straight to whoever is the writer now. */
  send({ command, sender }: Letter): Promise<Reply> {
    const author = "card" in command ? this.documents.cards.get(command.card)?.author : undefined;
    return this.writerOf(this.activeMarshal ?? author ?? sender).handle(viaJson(command), sender);
  }

  /** Deletes those of these cards that may go, as clearing the chat log does. Gives the ids of those that stay. */
  clearLog(ids = [...this.documents.cards.keys()]): string[] {
    const kept = ids.filter((id) => mustStay(this.tableOf(MARSHAL), this.documents.cards.get(id)));
    for (const id of ids) if (!kept.includes(id)) this.documents.cards.delete(id);
    return kept;
  }

  /** Takes the default on every card that waits, as the Marshal's browser does before a stretch of play closes. */
  async resolveWaiting(): Promise<void> {
    await settleStretch(this.senderOf(MARSHAL, "random", (letter) => this.send(letter)));
  }

  /** A user's browser. Each command that rolls dice takes the next list of faces. */
  senderOf(
    user: string,
    faces: Faces[] | Exclude<Faces, readonly number[]> = [],
    deliver = (letter: Letter) => this.deliver(letter),
  ): Sender {
    const inOrder = newQueue();
    const table = this.tableOf(user);
    const { cards, actors } = this.documents;
    const character = () => [...actors].find(([, { owners }]) => owners.includes(user))?.[0];
    const letterFor = ({ card: id, input: { action, ...input } }: Sent, unattended?: boolean) => {
      const card = cards.get(id);
      const rolls =
        !isRuling({ action }) && !playPress(table, user, "", viaJson(card), { action, ...input }).next().done;
      const script = Array.isArray(faces) ? (rolls && faces.shift()) || [] : faces;
      return this.pressing(card, action, script, { ...input, by: user, unattended });
    };
    const send = async (clicks: Sent[], unattended?: boolean) => {
      const letters = clicks.map((click) => letterFor(click, unattended));
      const replies = await this.deliverAll(letters, deliver);
      return replies.map((reply) => (isRefusal(reply) ? reply : undefined));
    };
    return {
      table,
      user,
      character,
      speaker: character,
      send: (...press) => inOrder(() => send(...press)),
      mayRead: (id) => isMarshal(user) || !cards.get(id).blind,
      changedAt: (id) => Number(cards.get(id).command.slice(1, 13)),
      secret: (id) => this.secrets.get(`${user} ${id}`),
      keepSecret: async (id, secret) => void this.secrets.set(`${user} ${id}`, secret),
      waivesHits: () => this.waivesHits,
      reveals: new Map(),
    };
  }

  async carryOut(letter: Letter): Promise<void> {
    const reply = await this.deliver(letter);
    if (isRefusal(reply)) throw new Refused(reply);
  }

  /** Every browser starts afresh, with this Marshal or none online, and the writers finish what is pending. */
  async reload(marshal = this.activeMarshal): Promise<void> {
    this.activeMarshal = marshal;
    this.#writers.clear();
    for (const { id, author, pending } of [...this.documents.cards.values()]) {
      if (pending.length > 0) await this.writerOf(marshal ?? author).finish(id);
    }
  }
}
