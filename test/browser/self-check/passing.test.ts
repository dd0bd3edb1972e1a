import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, inject, onTestFinished, test } from "vitest";
import { everything, seatIn, selfCheck } from "../support/self-check.ts";
import { openTable, type Table } from "../support/table.ts";

/** The last cell of each row under "Without evidence". */
const TRIED_BY = readFileSync("docs/foundry.md", "utf8")
  .split(/^## /m)
  .find((section) => section.startsWith("Without evidence"))
  .split("\n")
  .filter((line) => line.startsWith("| "))
  .slice(1)
  .map((row) => row.split("|").at(-2));

/** Gives whatever reaches a user from now on: a message, a sound, an animation, a notice, a row in a list, or a change of scene. */
async function eavesdrop(page: Page): Promise<() => Promise<string[]>> {
  await page.evaluate(() => {
    window.noticed = [];
    for (const hook of ["createChatMessage", "updateChatMessage"])
      Hooks.on(
        hook,
        (message) =>
          (message.visible || message.sound || message.flags["fear-and-grit"]) &&
          noticed.push(`${hook} ${message.type}`),
      );
    for (const hook of ["canvasReady", "fear-and-grit.tableChanged"]) Hooks.on(hook, () => noticed.push(hook));
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
        if (node.matches?.(".notification") || node.textContent.includes("scratch")) noticed.push(node.textContent);
    }).observe(document.body, { childList: true, subtree: true });
  });
  return () => page.evaluate(() => noticed);
}

async function passesUnseen(table: Table, game: string, generation: number): Promise<string[]> {
  const { marshal, player } = await seatIn(table, `${game}-2`);
  const before = await everything(marshal);
  const noticed = await eavesdrop(player);

  const { passed, failed, report } = await selfCheck(marshal);
  expect(failed, game).toEqual([]);
  expect(await everything(marshal), game).toEqual(before);
  expect(await noticed(), game).toEqual([]);
  expect(report).toMatch(new RegExp(`Foundry: version ${generation}, build \\d+\\n- Game: ${game}\\n`));
  for (const page of [marshal, player]) await page.close();
  return passed;
}

function checksIn(cell: string): string[] {
  return [...cell.matchAll(/“(.+?)”/g)].map(([, name]) => name);
}

test("each assumption without evidence names a check, or needs eyes", () => {
  expect(TRIED_BY.length).toBeGreaterThan(10);
  expect(TRIED_BY.filter((cell) => checksIn(cell).length === 0 && !cell.includes("Needs eyes"))).toEqual([]);
});

test.each([13, 14] as const)(
  "on v%i it passes in a played-in world of each game, unseen, and changes nothing",
  async (generation) => {
    const table = await openTable({ system: inject("system"), generation });
    onTestFinished(() => table.close());
    const deadlands = await passesUnseen(table, "deadlands", generation);
    const texarkana = await passesUnseen(table, "texarkana", generation);
    expect(deadlands).toEqual(expect.arrayContaining(["A round is dealt and counted down", "The hero sheet opens"]));
    expect(texarkana).toEqual(
      expect.arrayContaining(["A failed test costs Grit and Will", "The texarkanaPc sheet opens"]),
    );
    expect([...deadlands, ...texarkana]).toEqual(expect.arrayContaining(TRIED_BY.flatMap(checksIn)));
    expect(table.problems).toEqual([]);
  },
);
