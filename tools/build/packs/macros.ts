import { compileFunction } from "node:vm";
import type { PackDocument } from "./database.ts";
import { listedFields, type PackContext, pictureOf, readSource, stableId } from "./documents.ts";
import { linker } from "./links.ts";

/** A macro must name an author, who need not be a user of the world. */
const AUTHOR = stableId("author");

/** Foundry would report a refusal as a fault in the macro, and leave its reason in the console. */
const EXPLAIN = "ui.notifications.warn(foundry.utils.escapeHTML(error.message));";

/** A script macro. In its command, `@{target}` stands for the UUID of a link's target. */
export function macroDocument(slug: string, parsed: unknown, context: PackContext, home?: string): PackDocument {
  const source = readSource<{ name: string; art: string; command?: string }>(parsed, ["name", "art", "command"]);
  if (!source.command) throw new Error(`${source.name} has no command`);
  const link = linker(context.manifest, home);
  const script = source.command.trim().replace(/@\{(.+?)\}/g, (_, target) => link(target));
  const command = `try {\n${script.replace(/^/gm, "  ")}\n} catch (error) {\n  ${EXPLAIN}\n}`;
  // Compiled and never run, so that a syntax error fails the build.
  compileFunction(`async () => {${command}\n}`);
  const _id = stableId(slug);
  return {
    _id,
    _key: `!macros!${_id}`,
    name: source.name,
    type: "script",
    scope: "global",
    author: AUTHOR,
    command,
    img: pictureOf(`items/${source.art}`, context),
    ...listedFields(context.manifest),
  };
}
