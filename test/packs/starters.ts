import { readPack } from "../../tools/build/packs/index.ts";
import { context } from "./context.ts";

const read = (name: string) => readPack({ name, path: `packs/${name}`, type: "Actor" }, context);

export const heroes = await read("heroes");
export const creatures = await read("creatures");
export const folk = await read("folk");
