import { packContext } from "../../tools/build/packs/index.ts";

export const context = await packContext();
