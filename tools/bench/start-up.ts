import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { fightOfExtras } from "./dealing.ts";
import type { Figure } from "./figure.ts";
import type { PageGlobals } from "./page.d.ts";
import type { Bench, Seat } from "./seat.ts";

declare const game: PageGlobals["game"];

async function playBasics(): Promise<void> {
  const { api } = game.system;
  const hero = game.users.getName("Player1").character;
  await api.giveChip(hero, "white");
  await api.roll(hero, "guts");
  await api.damage(hero, { amount: 6, location: "leftLeg" });
}

/** Measured for the Marshal, who loads more than a player does. */
export async function startUp({ page, scripts, firstScripts, reload }: Seat, { system }: Bench): Promise<Figure[]> {
  const weigh = (when: string, loaded: ReadonlySet<string>): Figure => {
    const sizes = [...loaded].map((script) => gzipSync(readFileSync(path.join(system, script))).length);
    if (sizes.length === 0) throw new Error("No script of the system was seen to load.");
    const kilobytes = sizes.reduce((total, size) => total + size, 0) / 1000;
    return {
      measure: `JavaScript loaded at start-up, ${when}`,
      result: `${sizes.length} files, ${kilobytes.toFixed(1)} KB gzipped`,
    };
  };
  const afterReload = async (card: string): Promise<ReadonlySet<string>> => {
    await reload();
    await page.locator(`#chat .fg-card--${card}`).first().waitFor({ state: "attached" });
    return scripts;
  };
  const first = weigh("in a new world", firstScripts);
  await page.evaluate(playBasics);
  const played = weigh("with rolls, chips and wounds in the chat log", await afterReload("wound"));
  const fight = await page.evaluate(fightOfExtras, 5);
  await page.evaluate(async (id) => void (await game.combats.get(id).nextRound()), fight);
  return [first, played, weigh("in the middle of a fight", await afterReload("round"))];
}
