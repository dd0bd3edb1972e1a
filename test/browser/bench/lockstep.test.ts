import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { click, Lockstep } from "../../../tools/bench/lockstep/network.ts";
import { takeSeat } from "../../../tools/bench/seat.ts";
import { launchBrowser } from "../../../tools/setup/launch.ts";

const IN_SEQUENCE = click("Marshal", async () => {
  for (const hero of game.actors.contents.slice(0, 3)) await hero.update({ "system.bounty": 1 });
});

const TOGETHER = click("Marshal", async () => {
  await Promise.all(game.actors.map((hero) => hero.update({ "system.bounty": 2 })));
});

/** The click resolves after one write, and leaves a second to be made after so many milliseconds. */
function leaving(changes: object, delay: number) {
  const script = async (given: { changes: object; delay: number }) => {
    const [hero] = game.actors.contents;
    await hero.update({ "system.bounty": hero.system.bounty + 1 });
    setTimeout(() => hero.update(given.changes), given.delay);
  };
  return click("Marshal", script, { changes, delay });
}

/** Resolves at once. Two trips later, a hero changes in the second player's tab alone. */
const ELSEWHERE = click("Player1", async () => {
  game.socket.emit("system.fear-and-grit", { kind: "first" });
});

async function relayToThirdTab(table: Lockstep): Promise<void> {
  await table.tab("Marshal").evaluate(() => {
    const channel = "system.fear-and-grit";
    game.socket.on(channel, ({ kind }) => kind === "first" && game.socket.emit(channel, { kind: "second" }));
  });
  await table.tab("Player2").evaluate(() => {
    game.socket.on(
      "system.fear-and-grit",
      ({ kind }) => kind === "second" && game.user.character.statuses.add("prone"),
    );
  });
}

/** Has the Marshal's tab take a step on a card, and does not wait for it. */
const UNAWAITED_STEP = click("Marshal", async () => {
  const { api } = game.system;
  void api.act(await api.callRoll([game.actors.contents[0]], "search"), "accept");
});

test("the lockstep network counts the trips that somebody waits for, and all of the bytes", async () => {
  const scratch = await mkdtemp(path.join(tmpdir(), "fear-and-grit-lockstep-"));
  const bench = { scratch, trace: false, system: inject("system"), browser: await launchBrowser() };
  const seat = await takeSeat(bench);
  onTestFinished(async () => {
    await seat.close();
    await bench.browser.close();
    await rm(scratch, { recursive: true, force: true });
  });
  await Lockstep.at(seat, bench, async (table) => {
    expect(await table.count("in sequence", IN_SEQUENCE)).toMatchObject({ trips: 3, pause: 0 });
    expect(await table.count("together", TOGETHER)).toMatchObject({ trips: 1, pause: 0 });
    expect(await table.count("shown later", leaving({ "system.bounty": 50 }, 0))).toMatchObject({ trips: 2, pause: 0 });

    const putOff = await table.count("put off", leaving({ "system.bounty": 60 }, 1000));
    expect(putOff.trips).toBe(2);
    expect(putOff.pause).toBeGreaterThan(0);

    const cleared = await table.count("cleared up", leaving({ "flags.world.junk": "é".repeat(5000) }, 1000));
    expect(cleared).toMatchObject({ trips: 1, pause: 0 });
    expect(Math.floor(cleared.bytes / 1000)).toBe(10);

    expect((await table.count("a card's step", UNAWAITED_STEP)).trips).toBe(2);
    await relayToThirdTab(table);
    expect((await table.count("elsewhere", ELSEWHERE)).trips).toBe(2);

    const refused = click("Player1", () => game.system.api.startSession());
    await expect(table.count("refused", refused)).rejects.toThrow("refused failed");
  });
});
