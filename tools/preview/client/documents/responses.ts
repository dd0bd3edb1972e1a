import { writeOperators } from "../../common/data/changes.ts";
import { updatedSource } from "../../common/data/update.ts";
import { type DocumentName, METADATA } from "../../common/documents/metadata.ts";
import type { DocumentChange } from "../../common/protocol.ts";
import { type Data, flattenObject, hasProperty } from "../../common/utils/index.ts";
import { DocumentCollection } from "../collections/documents.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { report } from "../core/strict.ts";
import { activity } from "./activity.ts";
import type { Actor } from "./actor.ts";
import type { ClientDocument } from "./client-document.ts";
import { fromUuidSync } from "./lookup.ts";
import type { TokenDocument } from "./token.ts";

// Every tab's half of a write: store the change, prepare again, then run `_on*` and the post hooks.
// Evidence: types client/data/client-backend.d.mts and client/documents/abstract/client-document.d.mts.

type Collection = DocumentCollection<ClientDocument>;

export function collectionOf(name: DocumentName, parent: ClientDocument | null): Collection {
  if (!parent) return game.collections.get(name, { strict: true }) as Collection;
  if (name !== "Actor") return parent.getEmbeddedCollection(name);
  const { actor } = parent as TokenDocument;
  const synthetic: Collection = new DocumentCollection(name);
  if (actor) synthetic.set(actor.id, actor);
  return synthetic;
}

function lineage(document: ClientDocument | null): ClientDocument[] {
  return document ? [document, ...lineage(document.parent)] : [];
}

function store(
  { action, type }: DocumentChange,
  parent: ClientDocument | null,
  entry: Data,
): ClientDocument | undefined {
  const collection = collectionOf(type, parent);
  const siblings = parent?._source[METADATA[type].collection] as Data[] | undefined;
  if (action === "create") {
    const source = collection.sourceFrom(entry);
    siblings?.push(source);
    return collection.admit(source, { parent });
  }
  const document = collection.get(String(entry._id));
  if (!document) return undefined;
  if (action === "update") {
    Object.assign(document._source, updatedSource(document.schema, document._source, entry).next);
    document.reset();
  } else {
    collection.delete(document.id);
    siblings?.splice(siblings.indexOf(document._source), 1);
  }
  return document;
}

/** Inferred: a delta merges over its base actor, so it cannot remove a key that the base has. */
function reportSurvivors(actor: ClientDocument, changes: Data): void {
  for (const path of Object.keys(flattenObject(changes)).filter((key) => key.includes("-="))) {
    const bare = path.replace("-=", "");
    if (hasProperty(actor._source, bare))
      report(`${bare} was deleted from an unlinked token's actor, but its base actor supplies it again.`);
  }
}

function prepareAffected(change: DocumentChange, parent: ClientDocument | null, documents: ClientDocument[]): void {
  const ancestors = lineage(parent);
  const token = ancestors.find(({ documentName }) => documentName === "Token") as TokenDocument | undefined;
  if (token && change.delta) {
    token._source.delta = change.delta;
    token.reset();
    if (change.type === "Actor" && change.userId === game.userId)
      for (const entry of change.entries) reportSurvivors(token.actor as Actor, entry);
    return;
  }
  // A scene derives nothing from its tokens, and preparing all of them for each move would be slow.
  const root = ancestors.at(-1);
  if (root?.documentName !== "Scene") root?.reset();
  for (const document of root ? [root] : documents) {
    if (document.documentName !== "Actor" || (!root && change.action === "create")) continue;
    for (const dependent of (document as Actor).getDependentTokens()) dependent._onUpdateBaseActor();
  }
}

function guarded(name: string, callback: () => void): void {
  try {
    callback();
  } catch (error) {
    Hooks.onError(name, error);
  }
}

function announce(change: DocumentChange, parent: ClientDocument | null, stored: [ClientDocument, Data][]): void {
  const { action, type, userId } = change;
  const options = { ...change.options, parent };
  const documents = stored.map(([document]) => document);
  const data = stored.map(([document, entry]) => (action === "delete" ? document.id : writeOperators(entry)));
  for (const [index, document] of documents.entries()) {
    const entry = data[index] as Data;
    guarded(`${document.constructor.name}'s ${action} callback`, () => {
      if (action === "delete") document._onDelete(options, userId);
      else document[action === "create" ? "_onCreate" : "_onUpdate"](entry, options, userId);
    });
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [entry] : []), options, userId);
  }
  const method = (
    {
      create: "_onCreateDescendantDocuments",
      update: "_onUpdateDescendantDocuments",
      delete: "_onDeleteDescendantDocuments",
    } as const
  )[action];
  for (const ancestor of type === "Actor" ? [] : lineage(parent)) {
    guarded(method, () =>
      ancestor[method](parent as ClientDocument, METADATA[type].collection, documents, data, options, userId),
    );
    if (ancestor.documentName === "Actor") break;
  }
  if (parent || change.options.render === false) return;
  game.collections.get(type)?.render(false, { renderContext: `${action}${type}`, renderData: data });
}

export function applyChange(change: DocumentChange): ClientDocument[] {
  const parent = fromUuidSync(change.parentUuid) as ClientDocument | null;
  // The parent is invalid here, and so was never loaded.
  if (change.parentUuid && !parent) return [];
  const stored = change.entries.flatMap((entry): [ClientDocument, Data][] => {
    const document = store(change, parent, entry);
    return document ? [[document, entry]] : [];
  });
  const documents = stored.map(([document]) => document);
  prepareAffected(change, parent, documents);
  activity.cause = change.serial;
  announce(change, parent, stored);
  activity.cause = undefined;
  return documents;
}
