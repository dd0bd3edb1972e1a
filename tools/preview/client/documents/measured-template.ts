import { running } from "../../common/generation.ts";
import type { Color } from "../../common/utils/index.ts";
import { ClientDocument } from "./client-document.ts";
import type { Scene } from "./scene.ts";

/** Evidence: types client/documents/measured-template.d.mts. Only circles are understood. */
export class MeasuredTemplateDocument extends ClientDocument {
  static override documentName = "MeasuredTemplate" as const;

  declare readonly parent: Scene | null;
  declare x: number;
  declare y: number;
  /** The radius, in the scene's units. */
  declare distance: number;
  declare borderColor: Color;
  declare fillColor: Color;
  declare hidden: boolean;

  /** v14 keeps only deprecated shims, which the preview does not imitate. Evidence: dnd5e issue 6763. */
  override async _preCreate(...given: Parameters<ClientDocument["_preCreate"]>): Promise<unknown> {
    if (running.generation === 14) throw new Error("v14 has no MeasuredTemplate documents. Create a Region.");
    return super._preCreate(...given);
  }
}
