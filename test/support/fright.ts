import type { TestCard } from "./card.ts";
import type { Brief } from "./characters.ts";
import { d6Totalling } from "./dice.ts";
import type { TestTable } from "./table.ts";

/** One die of guts, with Wind 20. */
export const GREENHORN: Brief = { traits: { vigor: "1d10", spirit: "1d10" }, aptitudes: { guts: 1 } };

/**
 * Has a hero with one die of guts fail against a "Wendigo" and roll a Scart total: at TN 5, on two dice, or for a
 * total of 1 at TN 3. `then` holds the faces that the row itself rolls at once.
 */
export async function frighten(
  table: TestTable,
  actor: string,
  scart: number,
  then: number[] = [],
  sight = "terrible",
): Promise<TestCard<"guts">> {
  const [tn, dice] = scart === 1 ? [3, 1] : [5, 2];
  const card = await table.open("guts", { actor, mode: "open", horror: { tn, sight, event: "Wendigo" } }, [2]);
  return card.press("accept", [...d6Totalling(dice, scart), ...then]);
}

/** Gives a greenhorn a heart attack and fails both Vigor rolls, which leaves the card waiting for medicine. */
export async function stopHeart(table: TestTable, actor: string): Promise<TestCard<"guts">> {
  const card = await frighten(table, actor, 31);
  await card.press("accept", [2, 1, 2, 3]);
  return card.press("accept", [2, 3, 4]);
}
