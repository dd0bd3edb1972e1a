import type { Manifest } from "../project.ts";
import { stableId } from "./documents.ts";

/** Gives the UUID that a link's target stands for. */
export type Linker = (target: string) => string;

/** The folders of an adventure's source, each named after the field that it fills. */
export const ADVENTURE_FOLDERS = {
  actors: "Actor",
  scenes: "Scene",
  journal: "JournalEntry",
  macros: "Macro",
} as const;

export function pageId(entryId: string, name: string): string {
  return stableId(`${entryId}#${name}`);
}

/**
 * Reads "creatures/ghost" as a compendium entry and, inside the adventure at `home`, "./actors/widow" as what that
 * becomes in a world. "#Name" after a journal is one of its pages. Whether they exist is checked once all is built.
 */
export function linker(manifest: Manifest, home?: string): Linker {
  return (target) => {
    const [slug = "", page] = target.split("#");
    const [first, second = ""] = slug.split("/");
    const own = first === "." && home !== undefined;
    const pack = manifest.packs.find(({ name }) => name === first);
    const kind = own
      ? ADVENTURE_FOLDERS[second as keyof typeof ADVENTURE_FOLDERS]
      : pack && `Compendium.${manifest.id}.${pack.name}.${pack.type}`;
    if (!kind) throw new Error(`the link to "${target}" names no pack, and no folder of this adventure`);
    const id = stableId(own ? home + slug.slice(1) : slug);
    return page ? `${kind}.${id}.JournalEntryPage.${pageId(id, page)}` : `${kind}.${id}`;
  };
}
