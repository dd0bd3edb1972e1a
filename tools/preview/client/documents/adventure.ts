import { ADVENTURE_CONTENTS, type DocumentName, METADATA } from "../../common/documents/metadata.ts";
import { type Data, deepClone } from "../../common/utils/index.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { refuseUnknownOptions } from "../core/strict.ts";
import { ClientDocument } from "./client-document.ts";
import { getDocumentClass } from "./lookup.ts";

type ByKind<Entry> = Partial<Record<DocumentName, Entry[]>>;

interface ImportData {
  toCreate: ByKind<Data>;
  toUpdate: ByKind<Data>;
  documentCount: number;
}

interface ImportResult {
  created: ByKind<ClientDocument>;
  updated: ByKind<ClientDocument>;
}

/** Evidence: types client/documents/adventure.d.mts, and client/hooks.d.mts for the two hooks. */
export class Adventure extends ClientDocument {
  static override documentName = "Adventure" as const;

  declare img: string | null;
  declare caption: string;
  declare description: string;

  async prepareImport(): Promise<ImportData> {
    const data: ImportData = { toCreate: {}, toUpdate: {}, documentCount: 0 };
    for (const kind of ADVENTURE_CONTENTS) {
      for (const entry of deepClone(this._source[METADATA[kind].collection] as Data[])) {
        const list = game.collections.get(kind)?.has(String(entry._id)) ? data.toUpdate : data.toCreate;
        list[kind] = [...(list[kind] ?? []), entry];
        data.documentCount += 1;
      }
    }
    return data;
  }

  /** Inferred: ids are kept, since the contents link to each other by them, and an update replaces the data whole. */
  async importContent({ toCreate, toUpdate }: ImportData): Promise<ImportResult> {
    const result: ImportResult = { created: {}, updated: {} };
    for (const kind of ADVENTURE_CONTENTS) {
      const cls = getDocumentClass(kind as string);
      const [fresh, known] = [toCreate[kind], toUpdate[kind]];
      if (fresh) result.created[kind] = await cls.createDocuments(fresh, { keepId: true });
      if (known) result.updated[kind] = await cls.updateDocuments(known, { diff: false, recursive: false });
    }
    return result;
  }

  /** The preview never asks before it overwrites, so it takes only `dialog: false`. */
  async import(options: Data = {}): Promise<ImportResult> {
    refuseUnknownOptions("Adventure#import", options, options.dialog === false ? ["dialog"] : []);
    const data = await this.prepareImport();
    const allowed = Hooks.call("preImportAdventure", this, options, data.toCreate, data.toUpdate);
    if (!allowed) return { created: {}, updated: {} };
    const result = await this.importContent(data);
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }
}
