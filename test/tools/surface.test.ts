import { expect, it } from "vitest";
import { releasedSurface, shownInDocs } from "../fixtures/worlds/surface.ts";

it("pins only the names that the user docs show", () => {
  expect(shownInDocs(releasedSurface())).toEqual(releasedSurface());
});

it("takes a name as shown only where the docs give it in that sense", () => {
  const built = {
    api: ["roll", "texarkana.luckCost", "hero"],
    settings: ["bust", "wounds", "bank"],
    data: ["system.grit", "system.harrowed.manitou.spirit", "system.harrowed.grave", "system.receipts"],
    flags: ["flags.fear-and-grit.fight"],
  };
  expect(shownInDocs(built)).toEqual({
    api: ["roll", "texarkana.luckCost"],
    settings: ["bust"],
    data: ["system.grit", "system.harrowed.manitou.spirit"],
  });
});
