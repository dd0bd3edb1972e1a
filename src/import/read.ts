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

/** The text of a file, in whichever encoding a browser or Notepad saved it. */
export function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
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
    if (isRefusal(profile)) continue;
    for (const trait of TRAITS) if (!profile.traits[trait]) note(profile, "traitMissing", { trait });
  }
  return results;
}
