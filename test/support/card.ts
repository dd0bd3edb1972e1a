import type { CardType, PROCEDURES } from "../../src/rules/deadlands/procedures.ts";
import { isDone, type Outcome, type StateIn } from "../../src/rules/shared/procedure.ts";
import { type Card, stateOf } from "../../src/table/card.ts";
import { DISMISS, RELEASE, UNDO } from "../../src/table/command.ts";
import { choicesFor, choicesOn, procedureFor } from "../../src/table/play.ts";
import { act } from "../../src/table/sequences.ts";
import type { Click, Client } from "./client.ts";
import { Refused } from "./client.ts";
import type { Faces } from "./dice.ts";
import { MARSHAL } from "./store.ts";

/** A card in the chat log. Its author presses it unless the click names someone else. */
export class TestCard<T extends CardType = CardType> {
  readonly id: string;
  readonly #client: Client;

  constructor(client: Client, id: string) {
    this.#client = client;
    this.id = id;
  }

  /** The stored card itself, so that a test can edit it as its author could. */
  get stored(): Card {
    const card = this.#client.documents.cards.get(this.id);
    if (!card) throw new Error(`There is no card ${this.id}.`);
    return card;
  }

  get state(): StateIn<(typeof PROCEDURES)[T]> {
    return stateOf(this.stored) as StateIn<(typeof PROCEDURES)[T]>;
  }

  get outcome(): Outcome {
    return procedureFor(this.#client.tableOf(MARSHAL), this.stored.type).outcome(this.state);
  }

  get done(): boolean {
    return isDone(choicesOn(this.#client.tableOf(MARSHAL), this.stored));
  }

  buttons(user = this.stored.author): string[] {
    return choicesFor(this.#client.tableOf(user), this.stored, user).map(({ action }) => action);
  }

  /** Rejects with a `Refused`, whose message is the refusal's key. */
  async press(action: string, faces: Faces = [], click: Click = {}): Promise<this> {
    await this.#client.carryOut(this.#client.pressing(this.stored, action, faces, click));
    return this;
  }

  /** Clicks a button, with all that follows from it. Each command that rolls dice takes the next list of faces. */
  async click(action: string, faces: Faces[] = [], { by = this.stored.author, ...rest }: Click = {}): Promise<this> {
    const refusal = await act(this.#client.senderOf(by, faces), this.id, { action, ...rest });
    if (refusal) throw new Refused(refusal);
    return this;
  }

  /** The Marshal's amendment. With no `faces` it must roll nothing. */
  amend(value: object, faces: Faces[] = []): Promise<this> {
    return this.click("amend", faces, { by: MARSHAL, value });
  }

  undo(): Promise<this> {
    return this.press(UNDO, [], { by: MARSHAL });
  }

  dismiss(): Promise<this> {
    return this.press(DISMISS, [], { by: MARSHAL });
  }

  /** What its effects were found to do as they landed. */
  get news(): object[] {
    return this.stored.news.flatMap(({ lines }) => lines.map(({ say, details }) => ({ say, ...details })));
  }

  release(): Promise<this> {
    return this.press(RELEASE, [], { by: MARSHAL });
  }
}
