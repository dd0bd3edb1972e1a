import type { Manifest } from "../manifest.ts";

export type DocumentName =
  | "ActiveEffect"
  | "Actor"
  | "Adventure"
  | "ChatMessage"
  | "Combat"
  | "Combatant"
  | "Folder"
  | "Item"
  | "JournalEntry"
  | "JournalEntryPage"
  | "Macro"
  | "MeasuredTemplate"
  | "Region"
  | "RegionBehavior"
  | "RollTable"
  | "Scene"
  | "Setting"
  | "TableResult"
  | "Token"
  | "User";

export interface Metadata {
  name: DocumentName;
  label: string;
  collection: string;
  /** The field that holds each kind of embedded document. */
  embedded: Partial<Record<DocumentName, string>>;
  coreTypes: string[];
  hasTypeData: boolean;
}

function entry(name: DocumentName, collection: string, rest: Partial<Metadata> = {}): Metadata {
  return {
    name,
    label: `DOCUMENT.${name}`,
    collection,
    embedded: {},
    coreTypes: ["base"],
    hasTypeData: false,
    ...rest,
  };
}

const hasTypeData = true;

/** Evidence: the `metadata` of each class in types common/documents. */
export const METADATA: Record<DocumentName, Metadata> = {
  ActiveEffect: entry("ActiveEffect", "effects", { hasTypeData }),
  Actor: entry("Actor", "actors", { hasTypeData, embedded: { ActiveEffect: "effects", Item: "items" } }),
  Adventure: entry("Adventure", "adventures"),
  ChatMessage: entry("ChatMessage", "messages", { hasTypeData }),
  Combat: entry("Combat", "combats", { hasTypeData, embedded: { Combatant: "combatants" } }),
  Combatant: entry("Combatant", "combatants", { hasTypeData }),
  Folder: entry("Folder", "folders", { coreTypes: ["Actor", "Item", "JournalEntry", "Macro", "RollTable", "Scene"] }),
  Item: entry("Item", "items", { hasTypeData, embedded: { ActiveEffect: "effects" } }),
  JournalEntry: entry("JournalEntry", "journal", { embedded: { JournalEntryPage: "pages" } }),
  JournalEntryPage: entry("JournalEntryPage", "pages", { hasTypeData, coreTypes: ["text", "image"] }),
  Macro: entry("Macro", "macros", { coreTypes: ["script", "chat"] }),
  MeasuredTemplate: entry("MeasuredTemplate", "templates"),
  Region: entry("Region", "regions", { embedded: { RegionBehavior: "behaviors" } }),
  RegionBehavior: entry("RegionBehavior", "behaviors", { hasTypeData, coreTypes: [] }),
  RollTable: entry("RollTable", "tables", { embedded: { TableResult: "results" } }),
  Scene: entry("Scene", "scenes", { embedded: { MeasuredTemplate: "templates", Region: "regions", Token: "tokens" } }),
  Setting: entry("Setting", "settings"),
  TableResult: entry("TableResult", "results", { coreTypes: ["text", "document"] }),
  Token: entry("Token", "tokens"),
  User: entry("User", "users"),
};

/** The documents that a world holds directly, in the order in which they are prepared. */
export const WORLD_DOCUMENTS: readonly DocumentName[] = [
  "Setting",
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "RollTable",
  "ChatMessage",
];

/** What an Adventure can hold here, folders first. Each kind is in the field named after its collection. */
export const ADVENTURE_CONTENTS: readonly DocumentName[] = [
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "RollTable",
];

export function isDocumentName(name: unknown): name is DocumentName {
  return typeof name === "string" && Object.hasOwn(METADATA, name);
}

export function embeddedIn(name: DocumentName): [DocumentName, string][] {
  return Object.entries(METADATA[name].embedded) as [DocumentName, string][];
}

export function subtypesOf(name: DocumentName, manifest: Manifest): string[] {
  return [...new Set([...METADATA[name].coreTypes, ...Object.keys(manifest.documentTypes[name] ?? {})])];
}
