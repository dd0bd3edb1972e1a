import manifest from "../../system.json" with { type: "json" };
import { readPack } from "../../tools/build/packs/index.ts";
import { context } from "../packs/context.ts";

const packs = manifest.packs.filter(({ type }) => type === "Item");

/** Every entry of our own Item compendia. */
export const stock = (await Promise.all(packs.map((pack) => readPack(pack, context)))).flat();
