import { expect, it } from "vitest";
import { seatedOn } from "../../../../src/rules/deadlands/core/carrying.ts";
import { ridingView } from "../../../../src/ui/deadlands/riding/views.ts";
import { addCoach, addHorse, mount } from "../../../support/riding.ts";
import { TestTable } from "../../../support/table.ts";
import { useWords } from "../../../support/templates.ts";
import { draw, words } from "../../pages.ts";

useWords();

it("offers a passenger the reins, no seat on the dead, and no Pace of a stranger's horse", async () => {
  const table = addCoach(new TestTable().hero("doc").hero("kate"), "coach");
  addHorse(addHorse(table, "nag", "kate", { slain: true }), "mustang");
  for (const name of ["doc", "kate"]) await mount(table, name, "coach");
  await table.deed({ deed: "dismount", actor: "doc" });
  const carriers = ["coach", "nag", "mustang"].map((id) => ({
    character: table.character(id),
    riders: seatedOn(id, table.documents.world()),
    veiled: id !== "nag",
  }));
  const riding = ridingView({ character: table.character("kate"), carriers, riders: [], master: undefined });
  expect(words(draw(["deadlands/riding/panel"], { riding, editable: true })).trim()).toBe(
    "Riding coach Pace 16 · 1 of 2 seats Take the reins Get off nag Dead mustang Mount",
  );
});
