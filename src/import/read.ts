import { analyse } from "chardet";
import { TRAITS } from "../rules/deadlands/core/traits.ts";
import { isRefusal, type Refusal, refuse } from "../rules/shared/refusal.ts";
import { quote } from "../rules/shared/typed.ts";
import { type Imported, note } from "./profile.ts";
import { readStatBlocks } from "./stat-block/read.ts";
import { readExports } from "./systems/read.ts";

const MAX_MEGABYTES = 2;

/** Refuses a file or a text that is far larger than any actor. `size` is in bytes or characters. */
export function checkSize(size: number): Refusal | undefined {
  return size > MAX_MEGABYTES * 1024 * 1024 ? refuse("import.tooLarge", { limit: MAX_MEGABYTES }) : undefined;
}

/** What browsers and Notepad save in. Dice and abbreviations are too little to tell other encodings from these. */
const ENCODINGS = ["UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252", "ISO-8859-1"];

export function decode(bytes: Uint8Array): string {
  return new TextDecoder(analyse(bytes).find(({ name }) => ENCODINGS.includes(name))?.name).decode(bytes);
}

/** One result for each actor in a text, and always at least one. A refused actor leaves the others standing. */
export function readActors(given: unknown): (Imported | Refusal)[] {
  if (typeof given !== "string") return [refuse("import.notText", { value: quote(given) })];
  const tooLarge = checkSize(given.length);
  if (tooLarge) return [tooLarge];
  // Chat programs and wikis put a fence round pasted text. Its lines stay, so that the others keep their numbers.
  const bare = given.replace(/^```[a-z]{0,12}(?=\r?$)|```/gm, "");
  const text = bare.trim();
  if (!text) return [refuse("import.empty")];
  const results = /^(\{|\[\s*[{\]])/.test(text) ? readExports(text) : readStatBlocks(bare);
  for (const profile of results) {
    if (isRefusal(profile) || profile.source === "powers") continue;
    for (const trait of TRAITS) if (!profile.traits[trait]) note(profile, "traitMissing", { trait });
  }
  return results;
}
