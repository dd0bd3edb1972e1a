import { posse } from "../../../foundry/deadlands/state/actors.ts";
import { aboutText } from "../../shared/prose.ts";
import { sheetItem } from "../core/documents.ts";
import type { Hindered } from "./hindrances-view.ts";

export function hinderedPosse(): Hindered[] {
  return posse()
    .filter(({ system }) => !system.figures.dead)
    .map(({ uuid, name, img, items }) => ({
      uuid,
      name,
      img: img ?? "",
      hindrances: items.contents
        .flatMap((item) => (item.type === "hindrance" ? sheetItem(item) : []))
        .map((item) => ({
          name: item.name,
          points: "points" in item.system ? item.system.points : 0,
          about: aboutText(item),
        })),
    }));
}
