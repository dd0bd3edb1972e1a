import { assignCharacters } from "../../foundry/documents/assigned.ts";
import { isOtherGame, SYSTEM_ID } from "../../foundry/shared/system.ts";
import { t } from "../../foundry/shared/text.ts";
import { isNewerWorld } from "../../migrations/format.ts";
import { warn } from "./notices.ts";
import { type ItemContext, registerSheet } from "./sheet.ts";
import { part } from "./windows.ts";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

// Both games share one manifest, so this hides whatever it declares for the game that the world is not playing.

type Creatable = "Actor" | "Item" | "RegionBehavior";

interface DocumentClass {
  new (...given: never[]): { type: string; get visible(): boolean };
  createDialog(data?: object, operation?: object, options?: { types?: string[] }, ...rest: unknown[]): Promise<unknown>;
}

const { DocumentSheetV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Stands in for the sheet of the other game's documents, which a token or a link can still open. */
class OtherGameSheet extends HandlebarsApplicationMixin(DocumentSheetV2 as unknown as typeof ItemSheetV2)<ItemContext> {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: [SYSTEM_ID],
    position: { width: 380, height: "auto" },
  };

  static override PARTS = { notice: part("shared/other-game") };
}

function otherTypes(name: Creatable): string[] {
  return Object.keys(game.system.documentTypes[name] ?? {}).filter(isOtherGame);
}

/** Keeps the other game's types out of the create dialog, and its documents out of the sidebar. */
function hideTypes(name: Creatable): void {
  const hidden = otherTypes(name);
  if (hidden.length === 0) return;
  const config = CONFIG[name] as unknown as { documentClass: DocumentClass };
  config.documentClass = class FearAndGritDocument extends config.documentClass {
    static override createDialog(
      data = {},
      operation = {},
      options: { types?: string[] } = {},
      ...rest: unknown[]
    ): Promise<unknown> {
      const offered: readonly string[] = options.types ?? game.documentTypes[name];
      const types = offered.filter((type) => type !== CONST.BASE_DOCUMENT_TYPE && !hidden.includes(type));
      return super.createDialog(data, operation, { ...options, types }, ...rest);
    }

    override get visible(): boolean {
      return !hidden.includes(this.type) && super.visible;
    }
  };
}

function hideSettings(): void {
  for (const setting of game.settings.settings.values()) {
    const key: string = setting.key;
    if (setting.namespace === SYSTEM_ID && key !== "game" && isOtherGame(key)) setting.config = false;
  }
}

function otherCompendia(): foundry.documents.collections.CompendiumCollection.Any[] {
  return game.packs.filter(({ collection }) => {
    const [owner, name = ""] = collection.split(".");
    return owner === SYSTEM_ID && isOtherGame(name);
  });
}

function hideCompendia(): void {
  for (const pack of otherCompendia()) Object.defineProperty(pack, "visible", { value: false });
  // Foundry may have listed the visible packs for the sidebar already.
  game.packs.initializeTree();
}

/** Foundry shows a GM every folder. This takes out those that hold nothing but the other game's compendia. */
function hideEmptiedFolders(directory: HTMLElement): void {
  for (const pack of otherCompendia()) {
    for (let folder: Folder | null = pack.folder; folder; folder = folder.folder) {
      const row = directory.querySelector(`[data-folder-id="${folder.id}"]`);
      if (!row?.querySelector("[data-pack]")) row?.remove();
    }
  }
}

/** The sheet would not list it, so it could never be taken off again. */
function refuseOtherItem(item: Item.Implementation): boolean {
  if (!item.parent || !otherTypes("Item").includes(item.type)) return true;
  warn(t("Refusal.otherGame"));
  return false;
}

/** Must run last in `init`, once the document classes and the settings are registered. */
export function hideOtherGame(): void {
  registerSheet(Actor, OtherGameSheet, otherTypes("Actor"), "FG.Game.sheet");
  registerSheet(Item, OtherGameSheet, otherTypes("Item"), "FG.Game.sheet");
  for (const name of ["Actor", "Item", "RegionBehavior"] as const) hideTypes(name);
  hideSettings();
  Hooks.once("setup", hideCompendia);
  Hooks.on("renderCompendiumDirectory", (_directory, element) => hideEmptiedFolders(element));
  Hooks.once("ready", () => void (isNewerWorld() || assignCharacters()));
  Hooks.on("preCreateItem", refuseOtherItem);
}
