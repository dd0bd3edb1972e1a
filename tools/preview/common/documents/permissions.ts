import { CONST } from "../constants.ts";
import { bareKey } from "../data/changes.ts";
import type { Action } from "../protocol.ts";
import { unimplemented } from "../strict.ts";
import { type Data, isEmpty } from "../utils/objects.ts";
import type { DocumentName } from "./metadata.ts";

// Evidence: `metadata.permissions` in types common/documents, and USER_PERMISSIONS in common/constants.d.mts.
// Inferred where those name only a private method; the stricter reading is taken.

/** A document as source data, so that the server and the browser apply the same rules. */
export interface Subject {
  name: DocumentName;
  data: Data;
  parent: Subject | null;
}

export type FindActor = (id: unknown) => Data | undefined;

const { INHERIT, NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
const { PLAYER, TRUSTED, ASSISTANT } = CONST.USER_ROLES;

const DEFAULT_ROLES: Record<string, number> = {
  ACTOR_CREATE: ASSISTANT,
  FILES_BROWSE: TRUSTED,
  FILES_UPLOAD: ASSISTANT,
  ITEM_CREATE: ASSISTANT,
  JOURNAL_CREATE: TRUSTED,
  MACRO_SCRIPT: PLAYER,
  MANUAL_ROLLS: TRUSTED,
  MESSAGE_WHISPER: PLAYER,
  QUERY_USER: PLAYER,
  REGION_CREATE: PLAYER,
  SETTINGS_MODIFY: ASSISTANT,
  TEMPLATE_CREATE: PLAYER,
  TOKEN_CONFIGURE: TRUSTED,
  TOKEN_CREATE: ASSISTANT,
  TOKEN_DELETE: ASSISTANT,
};

const CREATE_PERMISSIONS: Partial<Record<DocumentName, string>> = {
  Actor: "ACTOR_CREATE",
  Item: "ITEM_CREATE",
  JournalEntry: "JOURNAL_CREATE",
};

export function isGamemaster(user: Data): boolean {
  return Number(user.role) >= ASSISTANT;
}

export function hasPermission(user: Data, permission: string): boolean {
  const role = DEFAULT_ROLES[permission] ?? unimplemented(`The permission ${permission}`);
  return Boolean((user.permissions as Data)[permission] ?? Number(user.role) >= role);
}

/** The level that the document grants, before a GM's rights are counted. */
export function ownershipLevel(user: Data, { name, data, parent }: Subject, findActor: FindActor): number {
  if (data.author === user._id || (name === "User" && data._id === user._id)) return OWNER;
  if (parent && (name === "Item" || name === "ActiveEffect")) return ownershipLevel(user, parent, findActor);
  const represents = name === "Token" || name === "Combatant";
  const own = represents ? findActor(data.actorId)?.ownership : data.ownership;
  const override = name === "Token" && !data.actorLink ? (data.delta as Data | undefined)?.ownership : undefined;
  const levels = { ...(own as Data), ...(override as Data) };
  const level = Number(levels[String(user._id)] ?? levels.default ?? (represents ? NONE : INHERIT));
  if (level !== INHERIT) return level;
  return parent ? ownershipLevel(user, parent, findActor) : NONE;
}

export function mayModify(user: Data, action: Action, subject: Subject, changes: Data, findActor: FindActor): boolean {
  if (isGamemaster(user)) return true;
  const { name, data, parent } = subject;
  const keys = Object.keys(action === "update" ? changes : {}).map(bareKey);
  const only = (...allowed: string[]): boolean => keys.every((key) => key === "_id" || allowed.includes(key));
  const owns = ownershipLevel(user, subject, findActor) === OWNER;
  if (keys.includes("ownership") || keys.includes("author")) return false;
  switch (name) {
    case "Combat":
      // Evidence: Nimble-Co/FoundryVTT-Nimble pull 853; a flag beside the turn gets the update refused.
      return action === "update" && only("round", "turn");
    case "Combatant":
      return owns && only("initiative", "defeated", "flags", "system");
    case "Setting":
      return (data.user === user._id && only("value")) || hasPermission(user, "SETTINGS_MODIFY");
    case "User":
      return action === "update" && owns && only("avatar", "character", "color", "pronouns", "hotbar", "flags");
    case "Token":
      return owns && (action === "update" || hasPermission(user, `TOKEN_${action.toUpperCase()}`));
    case "ChatMessage":
    case "Macro":
      return action === "create" ? data.author === user._id : owns;
    case "MeasuredTemplate":
      return data.author === user._id && (action !== "create" || hasPermission(user, "TEMPLATE_CREATE"));
    case "Region":
      // Only v14's have an ownership, and only those are open to players. Evidence: foundryvtt#13270.
      if (!data.ownership || keys.includes("behaviors")) return false;
      return action === "create" ? hasPermission(user, "REGION_CREATE") && isEmpty(data.behaviors) : owns;
    case "Folder":
    case "RegionBehavior":
    case "RollTable":
    case "Scene":
      return false;
    default:
      if (action === "update") return owns;
      if (parent) return ownershipLevel(user, parent, findActor) === OWNER;
      return action === "create" && hasPermission(user, CREATE_PERMISSIONS[name] ?? "");
  }
}
