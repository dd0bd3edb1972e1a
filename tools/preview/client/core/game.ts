import { BUILDS, coreVersion, type Generation, running } from "../../common/generation.ts";
import type { Manifest } from "../../common/manifest.ts";
import type { Collection, Data } from "../../common/utils/index.ts";
import type { CompendiumCollection } from "../collections/compendium.ts";
import type { WorldCollection } from "../collections/world.ts";
import type { CombatEncounters, Scenes, Users } from "../collections/world-kinds.ts";
import type {
  Actor,
  ChatMessage,
  ClientDocument,
  Combat,
  Folder,
  Item,
  JournalEntry,
  Macro,
  RollTable,
  Scene,
  User,
} from "../documents/index.ts";
import { ClipboardHelper } from "./clipboard.ts";
import type { Localization } from "./i18n.ts";
import type { ClientSettings } from "./settings.ts";
import type { GameSocket } from "./socket.ts";
import { strictNamespace } from "./strict.ts";
import type { GameTime } from "./time.ts";

// Other parts of the client add their members to Game, Ui and Canvas by declaration merging.

export interface Game {
  ready: boolean;
  view: string;
  paused: boolean;
  release: { generation: Generation; build: number; version: string };
  version: string;
  system: Manifest & Data;
  world: { id: string; title: string };
  modules: Collection<Data>;
  documentTypes: Record<string, string[]>;
  userId: string;
  user: User;
  users: Users;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  messages: WorldCollection<ChatMessage>;
  macros: WorldCollection<Macro>;
  journal: WorldCollection<JournalEntry>;
  tables: WorldCollection<RollTable>;
  folders: WorldCollection<Folder>;
  scenes: Scenes;
  combats: CombatEncounters;
  readonly combat: Combat | null;
  collections: Collection<WorldCollection<ClientDocument>>;
  packs: Collection<CompendiumCollection>;
  settings: ClientSettings;
  i18n: Localization;
  socket: GameSocket;
  time: GameTime;
  clipboard: ClipboardHelper;
}

export interface Ui extends Data {}

/** What documents need of the canvas. */
export interface Canvas extends Data {
  ready: boolean;
  scene: Scene | null;
}

export const game = strictNamespace(
  "game",
  {
    ready: false,
    view: "game",
    paused: false,
    clipboard: new ClipboardHelper(),
    release: {
      generation: running.generation,
      build: BUILDS[running.generation],
      version: coreVersion(running.generation),
    },
    version: coreVersion(running.generation),
  } as Game,
  // Dice So Nice adds the first; v14 removed the second.
  ["dice3d", "template"],
);

export const ui = strictNamespace("ui", {} as Ui);

export const canvas = strictNamespace("canvas", { ready: false, scene: null } as Canvas);
