import type { Color, Data } from "../../common/utils/index.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import { canvas, game } from "../core/game.ts";
import { Grid } from "../table/scene/grid.ts";
import { ClientDocument } from "./client-document.ts";
import type { Folder } from "./folder.ts";
import type { MeasuredTemplateDocument } from "./measured-template.ts";
import type { RegionDocument } from "./region.ts";
import type { TokenDocument } from "./token.ts";

/** Evidence: types client/documents/scene.d.mts. */
export class Scene extends ClientDocument {
  static override documentName = "Scene" as const;

  declare active: boolean;
  declare navigation: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare background: { src: string | null };
  declare backgroundColor: Color;
  declare grid: { type: number; size: number; distance: number; units: string };
  declare folder: Folder | null;
  declare sort: number;
  declare tokens: EmbeddedCollection<TokenDocument>;
  declare templates: EmbeddedCollection<MeasuredTemplateDocument>;
  declare regions: EmbeddedCollection<RegionDocument>;

  /** Evidence: the same file, where `grid` is "the grid instance". A hexagonal one stays plain data here. */
  override prepareBaseData(): void {
    if (this.grid.type <= 1) this.grid = new Grid({ ...this.grid, diagonals: game.system.grid.diagonals });
  }

  get isView(): boolean {
    return canvas.scene === this;
  }

  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }

  /** Inferred: the first scene of a world becomes the active one. */
  override async _preCreate(...[data, ...rest]: Parameters<ClientDocument["_preCreate"]>): Promise<unknown> {
    if (!("active" in (data as Data)) && !game.scenes.active) this.updateSource({ active: true });
    return super._preCreate(data, ...rest);
  }
}
