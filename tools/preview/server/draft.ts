import { applyDelta, reviseDelta } from "../common/documents/actor-delta.ts";
import { type DocumentName, isDocumentName, METADATA, WORLD_DOCUMENTS } from "../common/documents/metadata.ts";
import type { Subject } from "../common/documents/permissions.ts";
import type { Data } from "../common/utils/index.ts";
import { parseUuid } from "../common/utils/uuid.ts";
import type { WorldStore, Write } from "./store.ts";

/** The writes of one request. Stored data is never altered in place, so a refused request leaves no trace. */
export class Draft {
  readonly #store: WorldStore;
  readonly #writes = new Map<string, Write>();
  /** The latest delta written for a synthetic actor. */
  delta: Data | undefined;

  constructor(store: WorldStore) {
    this.#store = store;
  }

  get writes(): Write[] {
    return [...this.#writes.values()];
  }

  #siblings(name: DocumentName, parent: Subject): [string, Data[]] {
    const field = METADATA[parent.name].embedded[name];
    if (!field) throw new Error(`A ${parent.name} cannot hold a ${name}.`);
    // A saved world may be older than the field.
    return [field, (parent.data[field] ?? []) as Data[]];
  }

  find(name: DocumentName, id: unknown, parent: Subject | null): Data | undefined {
    if (!parent) {
      if (!WORLD_DOCUMENTS.includes(name)) throw new Error(`A ${name} needs a parent document.`);
      const written = this.#writes.get(`${name}.${id}`);
      return written ? written.data : this.#store.get(name, id);
    }
    if (name !== "Actor" || parent.name !== "Token")
      return this.#siblings(name, parent)[1].find(({ _id }) => _id === id);
    const base = parent.data.actorLink || parent.data.actorId !== id ? undefined : this.#store.get("Actor", id);
    return base && applyDelta(base, parent.data.delta as Data);
  }

  require(name: DocumentName, id: unknown, parent: Subject | null): Subject {
    const data = this.find(name, id, parent);
    if (!data) throw new Error(`The ${name} ${id} does not exist.`);
    return { name, data, parent };
  }

  resolve(uuid: string | null): Subject | null {
    if (uuid === null) return null;
    const parsed = parseUuid(uuid);
    if (!parsed || parsed.pack) throw new Error(`"${uuid}" is not the UUID of a world document.`);
    const steps = [parsed.primaryType, parsed.primaryId, ...parsed.embedded];
    let subject: Subject | null = null;
    while (steps.length > 0) {
      const [name, id] = steps.splice(0, 2);
      if (!isDocumentName(name)) throw new Error(`"${name}" is not a kind of document.`);
      subject = this.require(name, id, subject);
    }
    return subject;
  }

  /** Replaces the subject's data, or adds it, and so on up through its parents. Undefined deletes it. */
  put({ name, data: before, parent }: Subject, data: Data | undefined, changes: Data = {}): void {
    const id = String(before._id);
    if (!parent) this.#writes.set(`${name}.${id}`, { name, id, data });
    else if (name === "Actor") {
      if (!data) throw new Error("A token's actor cannot be deleted; delete the token.");
      this.delta = reviseDelta(this.require("Actor", id, null).data, parent.data.delta as Data, data, changes);
      this.put(parent, { ...parent.data, delta: this.delta });
    } else {
      const [field, siblings] = this.#siblings(name, parent);
      const index = siblings.findIndex(({ _id }) => _id === id);
      this.put(parent, {
        ...parent.data,
        [field]: siblings.toSpliced(index < 0 ? siblings.length : index, 1, ...(data ? [data] : [])),
      });
    }
  }
}
