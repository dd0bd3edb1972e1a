import { isRefusal } from "../../src/rules/shared/refusal.ts";
import { RELEASE, type Reply } from "../../src/table/command.ts";
import type { Client, Letter } from "./client.ts";
import { Interrupted } from "./documents.ts";
import { MARSHAL, SECOND_MARSHAL } from "./store.ts";

/** Whenever the writer dies, the other Marshal takes over and the command is sent again. */
export async function sendThroughCrashes(
  client: Client,
  letter: Letter,
  onCrash: () => void,
  hasCrashed = false,
): Promise<Reply> {
  let reply: Reply | undefined;
  for (let crashed = hasCrashed; ; crashed = true) {
    try {
      if (crashed) await client.reload(client.activeMarshal === MARSHAL ? SECOND_MARSHAL : MARSHAL);
      reply ??= await client.send(letter);
      // An effect that only a lost click vouched for waits on its card until the Marshal lets it through.
      for (const card of crashed ? [...client.documents.cards.values()] : []) {
        if (card.pending.length > 0) await client.send(client.pressing(card, RELEASE, [], { by: MARSHAL }));
      }
      return reply;
    } catch (error) {
      if (!(error instanceof Interrupted)) throw error;
      onCrash();
    }
  }
}

/** Holds commands back, and delivers them late, out of order and more than once, to writers that change and die. */
export class BadNetwork {
  /** Each kind of mishap that has happened, and the name of each command that has been carried out. */
  readonly seen = new Set<string>();
  readonly #client: Client;
  readonly #random: () => number;
  readonly #inFlight: { name: string; letter: Letter; book?: () => void }[] = [];

  constructor(client: Client, random: () => number) {
    this.#client = client;
    this.#random = random;
    client.documents.onWrite = () => {
      if (random() < 0.03) throw new Interrupted();
    };
  }

  get backlog(): number {
    return this.#inFlight.length;
  }

  /** `book` runs the first time that a writer accepts the command, and never again. */
  post(name: string, letter: Letter, book: () => void): void {
    this.#inFlight.push({ name, letter, book });
    if (!("card" in letter.command) || this.#random() > 0.2) return;
    // A second click is a new command, made against the same revision.
    const command = { ...letter.command, id: this.#client.nextId() };
    this.#inFlight.push({ name, letter: { ...letter, command }, book });
  }

  /** Delivers any one command. Sometimes a copy stays on its way. */
  async deliverOne(): Promise<void> {
    const place = Math.floor(this.#random() * this.#inFlight.length);
    const sent = this.#inFlight[place];
    if (this.#random() < 0.7) this.#inFlight.splice(place, 1);
    if (this.#random() < 0.2) this.#client.activeMarshal = this.#random() < 0.5 ? MARSHAL : SECOND_MARSHAL;
    const reply = await sendThroughCrashes(this.#client, sent.letter, () => this.seen.add("crash"));
    if (isRefusal(reply)) this.seen.add(reply.refused);
    else if (!sent.book) this.seen.add("duplicate");
    else {
      sent.book();
      sent.book = undefined;
      this.seen.add(sent.name).add(place > 0 ? "overtaking" : "in order");
    }
  }
}
