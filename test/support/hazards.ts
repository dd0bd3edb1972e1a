import type { Hazard, Particulars } from "../../src/rules/deadlands/hazards/hazards.ts";
import { readPack } from "../../tools/build/packs/index.ts";
import { context } from "../packs/context.ts";
import type { TestCard } from "./card.ts";
import type { TestTable } from "./table.ts";

const entries = await readPack({ name: "hazards", path: "packs/hazards", type: "Item" }, context);

/** The shipped hazards, by name. */
export const HAZARDS: Record<string, Hazard> = Object.fromEntries(
  entries.map(({ name, system }) => [name, { name, happenings: system.happenings }]),
);

export function setOn(
  table: TestTable,
  victims: string[],
  hazard: string | Hazard,
  particulars: Particulars = {},
): Promise<TestCard<"hazard">> {
  return table.open("hazard", {
    hazard: typeof hazard === "string" ? HAZARDS[hazard] : hazard,
    victims,
    ...particulars,
  });
}
