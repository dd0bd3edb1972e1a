import { MAX_FEAR } from "../../../rules/deadlands/fear/places.ts";
import { whole } from "../../shared/fields.ts";

function fearRegionSchema() {
  return { level: whole(1, { min: 0, max: MAX_FEAR }) };
}

/** A Region with a Fear Level of its own. It handles no events: a guts roll looks up where its token stands. */
export class FearRegionModel extends foundry.data.regionBehaviors.RegionBehaviorType<
  ReturnType<typeof fearRegionSchema>
> {
  static override LOCALIZATION_PREFIXES = ["FG.FearRegion"];

  static override defineSchema(): ReturnType<typeof fearRegionSchema> {
    return fearRegionSchema();
  }
}
