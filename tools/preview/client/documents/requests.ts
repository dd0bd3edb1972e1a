import { CONST } from "../../common/constants.ts";
import { diffData, expandChanges, readOperators } from "../../common/data/changes.ts";
import { migrateWith } from "../../common/data/fields/models.ts";
import { plannedSource, reportLosses } from "../../common/data/model.ts";
import { embeddedIn, WORLD_DOCUMENTS } from "../../common/documents/metadata.ts";
import type { Action, DocumentChange, DocumentRequest, Reply } from "../../common/protocol.ts";
import { type Data, isEmpty, mergeObject } from "../../common/utils/index.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { services } from "../core/services.ts";
import { connection } from "../core/socket.ts";
import { report } from "../core/strict.ts";
import { activity } from "./activity.ts";
import type { ClientDocument } from "./client-document.ts";
import { applyChange, collectionOf } from "./responses.ts";

// The requesting tab's half of a write: `_pre*`, then the pre hook, then validation, then the server. A vetoed,
// invalid or empty entry is left out rather than thrown; only the server's refusal rejects.
// Evidence: types common/abstract/document.d.mts and client/data/client-backend.d.mts. Inferred: the order.

type Class = typeof ClientDocument;

interface Operation {
  cls: Class;
  action: Action;
  parent: ClientDocument | null;
  options: Data;
  cause: number | undefined;
}

function begin(cls: Class, action: Action, entries: unknown, { parent = null, pack, ...options }: Data): Operation {
  const owner = parent as ClientDocument | null;
  const { documentName } = cls;
  if (!Array.isArray(entries)) throw new Error(`To ${action} ${documentName} documents, pass an array.`);
  if (activity.preparing > 0) report(`A request to ${action} a ${documentName} was made during data preparation.`);
  if (pack ?? owner?.pack)
    throw new Error(`You may not ${action} documents in the locked compendium ${pack ?? owner?.pack}.`);
  if (!owner && !WORLD_DOCUMENTS.includes(documentName)) throw new Error(`A ${documentName} needs a parent document.`);
  const defaults = action === "update" ? { diff: true, recursive: true } : {};
  return {
    cls,
    action,
    parent: owner,
    cause: activity.cause,
    options: { ...defaults, render: true, ...options, action, parent },
  };
}

async function allows(
  { cls, options }: Operation,
  hook: string,
  verdict: Promise<unknown>,
  ...args: unknown[]
): Promise<boolean> {
  if ((await verdict) === false) return false;
  return Boolean(options.noHook) || Hooks.call(`${hook}${cls.documentName}`, ...args, options, game.userId);
}

function unlessInvalid<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    report((error as Error).message);
    services.notifyError((error as Error).message);
    return undefined;
  }
}

function send({ cls, action, parent, options, cause }: Operation, entries: Data[]): Promise<ClientDocument[]> {
  if (entries.length === 0) return Promise.resolve([]);
  const parentUuid = parent?.uuid ?? null;
  const request: DocumentRequest = {
    action,
    type: cls.documentName,
    parentUuid,
    entries,
    options: { ...options, parent: undefined },
    cause,
  };
  // The reply is applied inside the callback, so that it keeps its place among other users' changes.
  return new Promise((resolve, reject) => {
    connection.emit("modifyDocument", request, (reply: Reply<DocumentChange>) => {
      try {
        if ("result" in reply) return resolve(applyChange(reply.result));
        services.notifyError(reply.error);
        reject(new Error(reply.error));
      } catch (error) {
        reject(error);
      }
    });
  });
}

export async function requestCreate(cls: Class, list: object[], given: Data): Promise<ClientDocument[]> {
  const operation = begin(cls, "create", list, given);
  const { parent, options } = operation;
  const entries: Data[] = [];
  for (const entry of list) {
    const data = expandChanges(entry);
    if (!options.keepId) delete data._id;
    const document = unlessInvalid(() => new cls(data, { parent, notice: reportLosses(cls.name) }));
    if (!document) continue;
    if (!(await allows(operation, "preCreate", document._preCreate(data, options, game.user), document, data)))
      continue;
    const source = document.toObject();
    // Inferred: whoever creates a world document owns it. Evidence for a Region: foundryvtt#14732.
    if ((!parent || cls.documentName === "Region") && source.ownership)
      mergeObject(source, { [`ownership.${game.userId}`]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER });
    entries.push(source);
  }
  return send(operation, entries);
}

function migratedChanges(document: ClientDocument, update: object): Data {
  const changes = expandChanges(update);
  const borrowsType = !("type" in changes) && "type" in document._source;
  if (borrowsType) changes.type = document._source.type;
  migrateWith(document.constructor as Class, changes);
  if (borrowsType) delete changes.type;
  return changes;
}

function changesToSend(document: ClientDocument, asked: Data, options: Data): Data {
  const changes = readOperators(asked);
  const retyped = changes.type !== undefined && changes.type !== document._source.type && "system" in document._source;
  if (retyped && options.recursive && !("==system" in changes))
    throw new Error("To change a document's type, replace its system data whole.");
  const next = plannedSource(document, changes, Boolean(options.recursive));
  const diff = diffData(document._source, next, options.diff ? {} : changes);
  for (const [, field] of embeddedIn(document.documentName)) {
    if (field in diff) diff[`==${field}`] = diff[field];
    delete diff[field];
  }
  return diff;
}

export async function requestUpdate(cls: Class, list: Data[], given: Data): Promise<ClientDocument[]> {
  const operation = begin(cls, "update", list, given);
  const { parent, options } = operation;
  const entries: Data[] = [];
  for (const update of list) {
    if (!update._id) throw new Error(`Each update to a ${cls.documentName} needs an _id.`);
    const document = collectionOf(cls.documentName, parent).get(String(update._id), { strict: true }) as ClientDocument;
    const changes = migratedChanges(document, update);
    if (!(await allows(operation, "preUpdate", document._preUpdate(changes, options, game.user), document, changes)))
      continue;
    const diff = unlessInvalid(() => changesToSend(document, changes, options));
    if (!isEmpty(diff)) entries.push({ ...diff, _id: document.id });
  }
  return send(operation, entries);
}

export async function requestDelete(cls: Class, ids: string[], given: Data): Promise<ClientDocument[]> {
  const operation = begin(cls, "delete", ids, given);
  const collection = collectionOf(cls.documentName, operation.parent);
  const entries: Data[] = [];
  for (const _id of new Set(given.deleteAll ? collection.keys() : ids)) {
    const document = collection.get(_id, { strict: true }) as ClientDocument;
    if (await allows(operation, "preDelete", document._preDelete(operation.options, game.user), document))
      entries.push({ _id });
  }
  return send(operation, entries);
}
