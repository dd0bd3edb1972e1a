import { type DocumentName, METADATA, subtypesOf, WORLD_DOCUMENTS } from "../../common/documents/metadata.ts";
import { running } from "../../common/generation.ts";
import type { WorldData } from "../../common/protocol.ts";
import { Collection } from "../../common/utils/index.ts";
import { CompendiumCollection } from "../collections/compendium.ts";
import { WorldCollection } from "../collections/world.ts";
import { CombatEncounters, Scenes, Users } from "../collections/world-kinds.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { report, unimplemented } from "../core/strict.ts";
import { ActiveEffectTypeDataModel } from "./active-effect.ts";
import { activity } from "./activity.ts";
import * as documents from "./index.ts";

type World = WorldCollection<documents.ClientDocument>;

const { ActiveEffect, Actor, ChatMessage, Combat, Combatant, Folder, Item, JournalEntry, JournalEntryPage } = documents;
const { Macro, RegionBehavior, RegionDocument, Scene, Setting, TokenDocument, User } = documents;
const { Adventure, MeasuredTemplateDocument, RollTable, TableResult } = documents;

/** A class that a system may extend and register, but not build. */
function unhosted(documentName: string): unknown {
  const cls = class {
    static documentName = documentName;
    constructor() {
      unimplemented(`The ${documentName} document`);
    }
  };
  return Object.defineProperty(cls, "name", { value: documentName });
}

const HOSTED = {
  ActiveEffect,
  Actor,
  Adventure,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  MeasuredTemplateDocument,
  RegionBehavior,
  RegionDocument,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TokenDocument,
  User,
};

/** Every document class, by its global name. */
export const documentClasses = { ...HOSTED, Card: unhosted("Card"), Cards: unhosted("Cards") };

const COLLECTION_CLASSES: Partial<Record<DocumentName, unknown>> = {
  User: Users,
  Scene: Scenes,
  Combat: CombatEncounters,
};
const LATE = WORLD_DOCUMENTS.filter((name) => name !== "Setting");
const LATE_MEMBERS = ["user", ...LATE.map((name) => METADATA[name].collection)];

function publish(member: string, value: unknown): void {
  Object.defineProperty(game, member, { value, writable: true, enumerable: true });
}

/** Fills CONFIG before `init`. Settings are the only documents that exist by then. */
export function installDocuments(world: WorldData): WorldCollection<documents.Setting> {
  game.documentTypes = {};
  for (const documentClass of Object.values(documentClasses) as (typeof documents.ClientDocument)[]) {
    const name = documentClass.documentName;
    const types = name in METADATA ? subtypesOf(name, world.manifest) : [];
    const typeLabels = Object.fromEntries(types.map((type) => [type, `TYPES.${name}.${type}`]));
    const sheetClasses = Object.fromEntries(types.map((type) => [type, {}]));
    game.documentTypes[name] = types;
    Reflect.set(CONFIG, name, { documentClass, dataModels: {}, typeLabels, typeIcons: {}, sheetClasses });
  }
  CONFIG.Actor.trackableAttributes = {};
  CONFIG.Combat.initiative = { formula: null, decimals: 2 };
  if (running.generation === 14) CONFIG.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
  else for (const owner of [ChatMessage, ChatMessage.prototype]) Reflect.deleteProperty(owner, "applyMode");

  for (const member of LATE_MEMBERS) {
    const get = (): void => report(`game.${member} was read before it exists. Wait for the setup hook.`);
    Object.defineProperty(game, member, { get, configurable: true });
  }
  Object.defineProperty(game, "combat", { get: () => game.combats.viewed });
  const settings = new WorldCollection<documents.Setting>("Setting").load(world.documents.Setting ?? []);
  game.collections = new Collection<World>([["Setting", settings]]);
  // Evidence: types abstract/directory-collection-mixin.d.mts. The sidebar here keeps no tree, so there is none to build.
  game.packs = Object.assign(new Collection<CompendiumCollection>(), { initializeTree() {} });
  return settings;
}

/** Builds the world's documents with the classes that the system has registered, then prepares them. */
export function loadDocuments(world: WorldData): void {
  for (const name of LATE) {
    const collection = new ((COLLECTION_CLASSES[name] ?? WorldCollection) as new (name: DocumentName) => World)(name);
    game.collections.set(name, collection.load(world.documents[name] ?? []));
    publish(METADATA[name].collection, collection);
    if (name === "User") publish("user", collection.get(world.userId));
  }
  for (const user of game.users) user.active = world.activeUsers.includes(user.id);
  for (const declaration of world.manifest.packs) {
    const pack = new CompendiumCollection(declaration, world.packs[declaration.name] ?? { documents: [], folders: [] });
    game.packs.set(pack.collection, pack);
  }
  activity.documentsReady = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}
