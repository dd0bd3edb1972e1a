import { isRefusal, type Refusal, refuse } from "../../rules/shared/refusal.ts";
import { quote } from "../../rules/shared/typed.ts";
import { blankProfile, type Imported, note } from "../profile.ts";
import { chorss } from "./chorss.ts";
import { duluxOz } from "./dulux-oz.ts";
import { Fields, isRecord, type SystemReader } from "./fields.ts";
import { readNotedAbilities } from "./noted-abilities.ts";
import { rhombusWeasel } from "./rhombus-weasel.ts";

const READERS = [chorss, duluxOz, rhombusWeasel];

/** A path within Foundry's own files. An address would be fetched as soon as the actor was listed. */
const LOCAL_PICTURE = /^[\p{L}\d][\p{L}\d /._%()'+,-]{0,500}\.(png|jpe?g|webp|svg|gif|avif)$/iu;

/** Foundry 10 moved a document's game data from `data` to `system`. */
function gameData(document: Fields, profile: Imported, path = ""): Fields {
  return new Fields(document.peek("system") ?? document.peek("data"), profile, path);
}

/** Names the system that an export came from, if it says. */
function refuseUnknown(actor: Fields): Refusal {
  const system = gameData(actor, actor.profile);
  const origin =
    actor.at("_stats").at("exportSource").text("systemId") || actor.at("flags").at("exportSource").text("system");
  const id = origin || actor.at("_stats").text("systemId");
  if (id === "swade" || system.at("attributes").peek("agility") !== undefined) return refuse("import.savageWorlds");
  if (system.at("traits").at("deftness").peek("sides") !== undefined) return refuse("import.ours");
  const type = actor.text("type");
  if (id === "deadlands_classic" && !Object.hasOwn(rhombusWeasel.kinds, type))
    return refuse("import.notCharacter", { type: quote(type) });
  return id ? refuse("import.otherSystem", { system: quote(id) }) : refuse("import.unknownExport");
}

function readItems(actor: Fields, reader: SystemReader, profile: Imported): void {
  for (const item of actor.each("items")) {
    const [name, type] = [item.text("name"), item.text("type")];
    const system = gameData(item, profile, name || type);
    const read = reader.readItem(system, type, name);
    if (read === null) continue;
    if (read) profile.items.push({ ...read, name: name || type });
    else note(profile, "item", { name, type });
    if (read) system.reportRest();
  }
  for (const effect of actor.each("effects"))
    note(profile, "effect", { name: effect.text("name") || effect.text("label") });
}

function readPortrait(path: string, profile: Imported): void {
  // The placeholders of Foundry and of the other system give way to ours.
  if (!path || /^(systems|icons\/svg)\//.test(path)) return;
  if (LOCAL_PICTURE.test(path)) profile.portrait = path;
  else note(profile, "picture", { address: path.startsWith("data:") ? quote(path) : path });
}

function readExport(data: unknown, original: string | undefined): Imported | Refusal {
  if (!isRecord(data)) return refuse("import.unknownExport");
  const profile = blankProfile("chorss", "extra", "");
  const actor = new Fields(data, profile);
  const system = gameData(actor, profile);
  const reader = READERS.find((candidate) => candidate.recognises(system));
  if (!reader) return refuseUnknown(actor);
  const type = actor.text("type");
  const kind = Object.hasOwn(reader.kinds, type) ? reader.kinds[type] : undefined;
  if (!kind) return refuse("import.notCharacter", { type: quote(type) });
  Object.assign(profile, { source: reader.source, kind, original, name: actor.text("name") });
  reader.readActor(system, type);
  system.reportRest();
  readItems(actor, reader, profile);
  if (kind !== "hero") readNotedAbilities(profile);
  readPortrait(actor.text("img"), profile);
  return profile;
}

/** Reads an "Export Data" file, or a list of such exports. */
export function readExports(text: string): (Imported | Refusal)[] {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    return [refuse("import.notJson", { reason: (error as SyntaxError).message })];
  }
  const actors: unknown[] = Array.isArray(parsed) && parsed.length > 0 ? parsed : [parsed];
  return actors.map((data) => {
    const result = readExport(data, actors.length === 1 ? text : undefined);
    return isRefusal(result) && isRecord(data) && typeof data.name === "string"
      ? { ...result, about: quote(data.name) }
      : result;
  });
}
