import { isPlainObject } from "./utils/index.ts";

/** Foundry makes a Folder document for each, once in a world. Here they are read from the manifest, and never change. */
export interface PackFolder {
  id: string;
  name: string;
  /** The folder that holds this one. */
  folder: PackFolder | null;
  /** "m" keeps the order of `packs`, and anything else sorts by name. */
  sorting: string;
  packs: string[];
}

/** A manifest's `packFolders` as one list. Evidence: types common/packages/base-package.d.mts. */
export function listPackFolders(declared: unknown, parent: PackFolder | null = null): PackFolder[] {
  if (!Array.isArray(declared)) return [];
  return declared.filter(isPlainObject).flatMap(({ name, sorting = "a", packs, folders }, index) => {
    const folder = {
      id: `${parent?.id ?? "packFolder"}-${index}`,
      name: String(name),
      folder: parent,
      sorting: String(sorting),
      packs: Array.isArray(packs) ? packs.map(String) : [],
    };
    return [folder, ...listPackFolders(folders, folder)];
  });
}
