import { modifiersFrom } from "../../src/rules/deadlands/core/modifiers.ts";
import { readPack } from "../../tools/build/packs/index.ts";
import { context } from "./context.ts";

const PACKS = ["edges", "hindrances", "gear", "weapons"];
const read = (name: string) => readPack({ name, path: `packs/${name}`, type: "Item" }, context);

/** The shipped Edges, Hindrances and goods, by name. */
export const catalog = Object.fromEntries((await Promise.all(PACKS.map(read))).flat().map((item) => [item.name, item]));

/** The modifiers of shipped items. "Sand 3" is Sand with three points in it. */
export function modifiersOf(...names: string[]) {
  return names.flatMap((typed) => {
    const [, name, points] = /^(.*?)(?: (\d))?$/.exec(typed);
    const { system } = catalog[name];
    return modifiersFrom({ name, system: { ...system, points: Number(points ?? system.points) } });
  });
}
