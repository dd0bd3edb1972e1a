import { listPackFolders, type PackFolder } from "../../../common/pack-folders.ts";
import type { PartialOptions, RenderContext, RenderOptions } from "../../applications/api/types.ts";
import { game } from "../../core/game.ts";
import { nearest } from "../dom.ts";
import { attempt } from "../reactions.ts";
import { nounFor } from "../sheets/create-dialog.ts";
import { HandlebarsSidebarTab } from "./sidebar-tab.ts";

function openPack(_event: MouseEvent, target: HTMLElement): void {
  const pack = game.packs.get(nearest(target, "pack"));
  if (pack) void attempt(() => pack.apps[0]?.render(true));
}

interface Branch {
  folders: (Branch & { id: string; name: string })[];
  packs: { id: string; title: string; type: string }[];
}

/**
 * A GM is shown every folder, even one with no visible pack. Evidence: the module dnd-banish-empty-folders, which
 * exists to hide those on v13. Inferred: a player is not.
 */
function branchOf(parent: PackFolder | null): Branch {
  const place = (name: string): number => (parent?.sorting === "m" ? parent.packs.indexOf(name) : 0);
  const packs = game.packs
    .filter((pack) => pack.visible && pack.folder?.id === parent?.id)
    .sort((a, b) => place(a.metadata.name) - place(b.metadata.name) || a.title.localeCompare(b.title));
  const folders = listPackFolders(game.system.packFolders)
    .filter(({ folder }) => folder?.id === parent?.id)
    .sort((a, b) => (parent?.sorting === "m" ? 0 : a.name.localeCompare(b.name)))
    .map((folder) => ({ id: folder.id, name: folder.name, ...branchOf(folder) }));
  return {
    folders: folders.filter((branch) => game.user.isGM || branch.packs.length + branch.folders.length > 0),
    packs: packs.map((pack) => ({ id: pack.collection, title: pack.title, type: nounFor(pack.documentName) })),
  };
}

/** Lists the packs that the manifest's `ownership` lets this user see, in its `packFolders`. */
export class CompendiumDirectory extends HandlebarsSidebarTab {
  static override tabName = "compendium";
  static override DEFAULT_OPTIONS: PartialOptions = { classes: ["directory"], actions: { activateEntry: openPack } };
  static override PARTS = { directory: { template: "templates/sidebar/tabs/compendium.hbs" } };

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    return { ...(await super._prepareContext(options)), tree: branchOf(null) };
  }
}
