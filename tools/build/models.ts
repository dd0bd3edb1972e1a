import path from "node:path";
import { compileFunction } from "node:vm";
import { build } from "vite";
import { CONST } from "../preview/common/constants.ts";
import * as fields from "../preview/common/data/fields/index.ts";
import { DataModel } from "../preview/common/data/model.ts";
import { TypeDataModel } from "../preview/common/data/type-data-model.ts";
import * as utils from "../preview/common/utils/index.ts";
import { ROOT } from "./project.ts";

/** The system's data models, by document and type. */
export type Models = Record<"Actor" | "Item", Record<string, typeof DataModel>>;

/** The models need Foundry's global. Bundled into a function, they take the preview's fields as an argument. */
async function evaluate(file: string): Promise<(exported: string) => Record<string, typeof DataModel>> {
  const entry = path.join(ROOT, "src/foundry", file);
  const [bundle] = [
    await build({
      root: ROOT,
      configFile: false,
      logLevel: "warn",
      build: { write: false, minify: false, lib: { entry, formats: ["iife"], name: "bundle" } },
    }),
  ].flat();
  if (!bundle || !("output" in bundle)) throw new Error(`${entry} could not be bundled.`);
  const run = compileFunction(`${bundle.output[0].code}\nreturn bundle;`, ["foundry", "CONST"], { filename: entry });
  const exports = run({ abstract: { DataModel, TypeDataModel }, data: { fields }, utils }, CONST);
  return (name) => {
    if (!exports[name]) throw new Error(`${entry} does not export ${name}.`);
    return exports[name];
  };
}

export async function loadModels(): Promise<Models> {
  const actors = await evaluate("deadlands/models/actors.ts");
  const items = await evaluate("deadlands/models/items.ts");
  const texarkana = await evaluate("texarkana/models.ts");
  return {
    Actor: { ...actors("ACTOR_MODELS"), ...texarkana("TEXARKANA_ACTORS") },
    Item: { ...items("ITEM_MODELS"), ...texarkana("TEXARKANA_ITEMS") },
  };
}
