import { expect, test } from "vitest";
import { isRefusal } from "../../src/rules/shared/refusal.ts";
import { stateOf } from "../../src/table/card.ts";
import { UNDO } from "../../src/table/command.ts";
import { TestCard } from "../support/card.ts";
import type { Client, Letter } from "../support/client.ts";
import { seeded } from "../support/dice.ts";
import { type Documents, Interrupted, viaJson } from "../support/documents.ts";
import { sendThroughCrashes } from "../support/network.ts";
import { MARSHAL, SECOND_MARSHAL } from "../support/table.ts";

/** A table of either game. */
export interface Played {
  documents: Documents;
  client: Client;
}

export function recordsOf({ documents }: Played) {
  const records = [...documents.records].map(([target, { record }]) => [target, record]);
  return viaJson({ records: Object.fromEntries(records), items: [...documents.items.values()] });
}

export function endOf(table: Played) {
  const cards = [...table.documents.cards.values()];
  return {
    ...recordsOf(table),
    cards: cards.map((card) => ({ steps: card.steps.length, voided: card.voided, pending: card.pending })),
    states: JSON.stringify(cards.map(stateOf)).replace(/c\d{12}xyz/g, "id"),
  };
}

function surviveCrashes({ client }: Played): { crashes: number } {
  const count = { crashes: 0 };
  client.deliver = (letter) => sendThroughCrashes(client, letter, () => count.crashes++);
  return count;
}

/** Interrupts, repeats, reorders and undoes a stretch of play. `laid` makes its table, on which no card is open yet. */
export function testMishaps<T extends Played>(laid: () => T, play: (table: T) => Promise<unknown>): void {
  async function played(table = laid()): Promise<T> {
    await play(table);
    return table;
  }

  test.each(["before", "after"] as const)("ends the same if the writer dies %s any one write", async (side) => {
    const calm = await played();
    for (let write = 0; write < calm.documents.writes; write++) {
      const table = laid();
      const count = surviveCrashes(table);
      table.documents.interrupt(side, write);
      await played(table);
      expect({ write, ...count, ...endOf(table) }).toEqual({ write, crashes: 1, ...endOf(calm) });
    }
  });

  test("ends the same if writers keep dying, even while they recover", async () => {
    const calm = endOf(await played());
    for (let seed = 1; seed <= 8; seed++) {
      const table = laid();
      const luck = seeded(seed);
      surviveCrashes(table);
      table.documents.onWrite = () => {
        if (luck() < 0.2) throw new Interrupted();
      };
      expect({ seed, ...endOf(await played(table)) }).toEqual({ seed, ...calm });
    }
  });

  test("ends the same if commands come twice, late and out of order, to changing writers", async () => {
    const calm = endOf(await played());
    for (let seed = 1; seed <= 8; seed++) {
      const table = laid();
      const { client } = table;
      const luck = seeded(seed);
      const sent: Letter[] = [];
      const echoes = (chance: number) =>
        sent
          .map((letter) => ({ letter, place: luck() }))
          .filter(({ place }) => place < chance)
          .sort((a, b) => a.place - b.place)
          .map(({ letter }) => client.send(letter));
      client.deliver = async (letter) => {
        await client.reload(luck() < 0.5 ? MARSHAL : SECOND_MARSHAL);
        const early = echoes(0.3);
        const reply = client.send(letter);
        sent.push(letter);
        // A second click is a new command, made against the same revision.
        const again = "card" in letter.command && { ...letter, command: { ...letter.command, id: client.nextId() } };
        const [second] = await Promise.all([
          again && client.send(again),
          client.send(letter),
          ...early,
          ...echoes(0.3),
        ]);
        if (again) expect(second).toMatchObject({ refused: "stale" });
        return reply;
      };
      await played(table);
      await Promise.all(echoes(1));
      expect({ seed, ...endOf(table) }).toEqual({ seed, ...calm });
    }
  });

  test("can be undone step by step, each time to just how things stood", async () => {
    const table = laid();
    const { client } = table;
    const steps: { card: string; before: unknown }[] = [];
    client.deliver = async (letter) => {
      const { command } = letter;
      const before = recordsOf(table);
      const reply = await client.send(letter);
      if ("card" in command && command.input.action === UNDO) steps.pop();
      else if (!isRefusal(reply)) steps.push({ card: "card" in command ? command.card : command.id, before });
      return reply;
    };
    await played(table);
    client.deliver = (letter) => client.send(letter);
    for (const { card, before } of steps.toReversed()) {
      await new TestCard(client, card).undo();
      expect(recordsOf(table)).toEqual(before);
    }
    expect(recordsOf(table)).toEqual(recordsOf(laid()));
  });
}
