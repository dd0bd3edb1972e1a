import { CONST, type OwnershipName, type RoleName } from "../../common/constants.ts";
import { reportLosses } from "../../common/data/model.ts";
import { type DocumentName, isDocumentName } from "../../common/documents/metadata.ts";
import type { PackDeclaration } from "../../common/manifest.ts";
import { listPackFolders, type PackFolder } from "../../common/pack-folders.ts";
import type { PackContents } from "../../common/protocol.ts";
import { Collection, type Data, deepClone, getProperty, setProperty } from "../../common/utils/index.ts";
import { game } from "../core/game.ts";
import { unimplemented } from "../core/strict.ts";
import type { ClientDocument, User } from "../documents/index.ts";
import { DocumentCollection, type Renderable } from "./documents.ts";

export interface IndexEntry extends Data {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
  type?: string;
  sort?: number;
  folder?: string | null;
}

const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];

/**
 * A system's pack, which is locked. The collection itself holds only the documents fetched so far, and index
 * entries are plain data. Evidence: types client/documents/collections/compendium-collection.d.mts.
 */
export class CompendiumCollection extends DocumentCollection<ClientDocument> {
  readonly metadata: PackDeclaration & { id: string; packageName: string; packageType: string };
  readonly index = new Collection<IndexEntry>();
  readonly folders: Collection<Data>;
  readonly apps: Renderable[] = [];
  readonly locked = true;
  readonly #stored: Map<string, Data>;

  constructor(declaration: PackDeclaration, { documents, folders }: PackContents) {
    super(declaration.type as DocumentName);
    const packageName = game.system.id;
    this.metadata = { ...declaration, id: `${packageName}.${declaration.name}`, packageName, packageType: "system" };
    this.#stored = new Map(documents.map((data) => [String(data._id), data]));
    this.folders = new Collection(folders.map((folder) => [String(folder._id), { ...folder, id: folder._id }]));
    this.#extendIndex(INDEX_FIELDS);
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return this.metadata.label;
  }

  get folder(): PackFolder | null {
    return listPackFolders(game.system.packFolders).find(({ packs }) => packs.includes(this.metadata.name)) ?? null;
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }

  getUserLevel(user: User = game.user): number {
    const granted = Object.entries(this.metadata.ownership).filter(([role]) => user.hasRole(role as RoleName));
    return Math.max(0, ...granted.map(([, level]) => CONST.DOCUMENT_OWNERSHIP_LEVELS[level as OwnershipName]));
  }

  testUserPermission(user: User, level: OwnershipName): boolean {
    return this.getUserLevel(user) >= CONST.DOCUMENT_OWNERSHIP_LEVELS[level];
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  #extendIndex(fields: string[]): void {
    for (const [id, data] of this.#stored) {
      const entry = this.index.get(id) ?? ({ uuid: this.getUuid(id) } as IndexEntry);
      for (const path of fields) {
        const value = getProperty(data, path);
        if (value !== undefined) setProperty(entry, path, deepClone(value));
      }
      this.index.set(id, entry);
    }
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    this.#extendIndex(fields);
    return this.index;
  }

  async getDocument(id: string): Promise<ClientDocument | undefined> {
    if (!isDocumentName(this.documentName)) unimplemented(`The ${this.documentName} document`);
    // Foundry asks its server, so the document is never there for the caller's next line.
    await Promise.resolve();
    const data = this.#stored.get(id);
    if (!data || this.has(id)) return this.get(id);
    const losses = reportLosses(this.getUuid(id));
    const source = this.sourceFrom(data, (path, loss) => /(^|\.)system\./.test(path) && losses(path, loss));
    return this.admit(source, { pack: this.collection });
  }

  async getDocuments(query: Data = {}): Promise<ClientDocument[]> {
    const matches = (data: Data): boolean =>
      Object.entries(query).every(([key, wanted]) => {
        const [path = "", operator] = key.split("__");
        if (operator && operator !== "in") unimplemented(`The query operator __${operator}`);
        return (operator ? (wanted as unknown[]) : [wanted]).includes(getProperty(data, path));
      });
    const ids = [...this.#stored].filter(([, data]) => matches(data)).map(([id]) => id);
    return (await Promise.all(ids.map((id) => this.getDocument(id)))).filter((document) => document !== undefined);
  }
}
