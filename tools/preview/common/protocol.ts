import type { DocumentName } from "./documents/metadata.ts";
import type { Manifest } from "./manifest.ts";
import type { Data } from "./utils/objects.ts";

export type Action = "create" | "update" | "delete";

export interface DocumentRequest {
  action: Action;
  type: DocumentName;
  parentUuid: string | null;
  /** Creation data, changes with their `_id`, or an `_id` alone, as the action needs. */
  entries: Data[];
  options: Data;
  /** The `serial` of the change whose callbacks made this request. */
  cause?: number;
}

export interface DocumentChange extends DocumentRequest {
  serial: number;
  userId: string;
  /** The new delta of the token whose synthetic actor was changed. */
  delta?: Data;
}

export type Reply<T> = { result: T } | { error: string };

export interface PackContents {
  documents: Data[];
  folders: Data[];
}

export type ModuleManifest = Pick<Manifest, "id" | "title" | "version" | "esmodules" | "languages">;

export interface WorldData {
  userId: string;
  activeUsers: string[];
  manifest: Manifest;
  /** The active modules, in the order in which they load. */
  modules: ModuleManifest[];
  language: string;
  documents: Partial<Record<DocumentName, Data[]>>;
  packs: Record<string, PackContents>;
  /** Mistakes found in the system's files. */
  problems: string[];
}
