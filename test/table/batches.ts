import { expect, test } from "vitest";
import type { Reply } from "../../src/table/command.ts";
import type { Letter } from "../support/client.ts";
import { Interrupted } from "../support/documents.ts";
import { sendThroughCrashes } from "../support/network.ts";
import { endOf, type Played } from "./mishaps.ts";

/** Which writes of a round trip land before the writer dies. With none given, all do and it lives. */
type Fate = (trip: number) => ((place: number) => boolean) | undefined;

/**
 * Makes each write wait a round trip, and sends the commands of one click at once, as the Marshal's own browser does.
 * A writer who has died writes nothing more. Gives what is written in each round trip, as play goes on.
 */
export function inRoundTrips({ documents, client }: Played, fate: Fate = () => undefined): string[][] {
  const trips: string[][] = [];
  let waiting: { what: string; land: () => void; fail: (error: Error) => void }[] = [];
  let isDead = false;
  const answer = () => {
    const writes = waiting;
    const lands = fate(trips.push(writes.map(({ what }) => what)) - 1);
    [waiting, isDead] = [[], lands !== undefined];
    for (const [place, { land, fail }] of writes.entries()) {
      if (lands?.(place) ?? true) land();
      else fail(new Interrupted());
    }
  };
  documents.onWrite = (when, _index, what) => {
    if (isDead) throw new Interrupted();
    if (when === "after") return;
    if (waiting.length === 0) setImmediate(answer);
    return new Promise((land, fail) => waiting.push({ what, land, fail }));
  };
  client.deliverAll = async (letters: Letter[]) => {
    const results = await Promise.allSettled(letters.map((letter) => client.send(letter)));
    const replies: Reply[] = [];
    for (const [index, result] of results.entries()) {
      if (result.status === "rejected" && !(result.reason instanceof Interrupted)) throw result.reason;
      const crashed = isDead;
      isDead = false;
      replies.push(
        result.status === "fulfilled"
          ? result.value
          : await sendThroughCrashes(client, letters[index], () => 0, crashed),
      );
    }
    return replies;
  };
  client.deliver = async (letter) => (await client.deliverAll([letter], client.deliver))[0];
  return trips;
}

/** Every part of a few writes. Of more, each one alone and all but each one. */
function partsOf(count: number): ((place: number) => boolean)[] {
  if (count <= 4) return Array.from({ length: 2 ** count }, (_, mask) => (place) => (mask & (1 << place)) > 0);
  return Array.from({ length: count }).flatMap((_, one) => [(place) => place === one, (place) => place !== one]);
}

export function testBatches<T extends Played>(laid: () => T, play: (table: T) => Promise<unknown>): void {
  test("ends the same if the writer dies when any part of what it sent at once has landed", async () => {
    const [calm, hosted] = [laid(), laid()];
    await play(calm);
    const trips = inRoundTrips(hosted);
    await play(hosted);
    expect(endOf(hosted)).toEqual(endOf(calm));
    for (const [trip, writes] of trips.entries()) {
      for (const [part, lands] of writes.length > 1 ? partsOf(writes.length).entries() : []) {
        const table = laid();
        inRoundTrips(table, (now) => (now === trip ? lands : undefined));
        await play(table);
        expect({ writes, part, ...endOf(table) }).toEqual({ writes, part, ...endOf(calm) });
      }
    }
  });
}
