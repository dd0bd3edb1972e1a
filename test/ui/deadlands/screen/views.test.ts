import { expect, it } from "vitest";
import { t } from "../../../../src/foundry/shared/text.ts";
import { TRACKS } from "../../../../src/rules/deadlands/core/body.ts";
import { DAY } from "../../../../src/rules/deadlands/core/clock.ts";
import { CONDITION_KINDS } from "../../../../src/rules/deadlands/core/effects.ts";
import { badgeView, placesView } from "../../../../src/ui/deadlands/fear/views.ts";
import { callsView, eveningView, posseView } from "../../../../src/ui/deadlands/screen/views.ts";
import { potView } from "../../../../src/ui/deadlands/session/views.ts";
import { SCENE, TestTable } from "../../../support/table.ts";
import { useWords } from "../../../support/templates.ts";
import { draw, tabs, valuesOf, words } from "../../pages.ts";

useWords();

const PARTS = ["screen/evening", "screen/posse", "fear/panel", "session/pot"].map((part) => `deadlands/${part}`);
const STREET = { id: SCENE, name: "Main Street", level: 3 };

function screen(table, scene?, log = []) {
  const world = table.documents.world();
  const posse = world.everyone().map((id) => table.character(id));
  const members = posse.map((character) => ({ character, img: "", called: true, cash: 0, bounty: 0, phobias: [] }));
  return draw(PARTS, {
    evening: eveningView(scene, [], world),
    posse: posseView(members, world),
    calls: callsView(posse),
    date: "",
    fear: placesView(scene, undefined, posse, world),
    pot: potView(world, log, new Date(0)),
    tabs: tabs("posse", "fear", "pot"),
  });
}

it("says that a new world has no posse and no scene", () => {
  expect(words(screen(new TestTable()))).toContain(t("Places.noScene"));
  expect(screen(new TestTable())).toContain("fg-blank");
});

it("offers to lift every condition, and names every wound", () => {
  const conditions = CONDITION_KINDS.map((kind) => ({ kind, until: 600, tn: 7 }));
  const wounds = Object.fromEntries(TRACKS.map((track) => [track, 2]));
  const html = screen(new TestTable().hero("doc", { conditions: [...conditions, conditions[0]], wounds }));
  expect(valuesOf("data-condition", html)).toEqual(CONDITION_KINDS);
  expect(words(html).match(/Heavy/g)).toHaveLength(TRACKS.length);
});

it("tags a hero who is bleeding, and says why time brings them no Wind", async () => {
  const table = new TestTable().hero("doc", { wounds: { leftArm: 3 }, wind: 2 });
  table.documents.record("doc").care.leftArm.hurt = 0;
  const said = async (seconds) => (await table.deed({ deed: "passTime", seconds })).state.lines.map(({ say }) => say);
  expect(words(screen(table))).toContain("Bleeding 1 Wind a round");
  expect(await said(300)).toEqual(["timePasses", "stillBleeds"]);
  expect(await said(3600)).toEqual(["timePasses", "rested"]);
});

it.each([
  ["rise", { atLarge: true, told: false }, "beatHorror"],
  ["fall", { atLarge: false, told: false }, "looseHorror"],
  ["fall", { atLarge: false, told: true }, "newHorror"],
])("offers a %s to a place that is %j", (drift, standing, button) => {
  const table = new TestTable().hero("doc", { aptitudes: { taleTellin: 2 } });
  const history = ["marshal", "rise", "fall", "tale", "botchedTale"].map((cause) => ({
    time: -DAY,
    from: 1,
    to: 2,
    cause,
  }));
  table.documents.atlas.places.gulch = {
    name: "Gulch",
    level: 2,
    horror: "Ghoul",
    since: -90 * DAY,
    history,
    ...standing,
  };
  table.documents.atlas.scenes[SCENE] = "gulch";
  const html = screen(table, STREET);
  expect(words(html)).toContain(t(`Drift.take.${drift}`));
  expect(words(html)).toContain(t("Places.cursed", { level: 3 }));
  expect(valuesOf("data-do", html)).toContain(button);
  expect(valuesOf("data-do", html).includes("callTale")).toBe(!standing.told);
  expect(words(draw("deadlands/fear/badge", badgeView(STREET, table.documents.world())))).toContain("Gulch 3");
});

it("logs a chip's move, whether or not its cause has words", () => {
  const log = ["roll", "unheardOf"].map((cause) => ({ at: 0, holder: "Doc", color: "red", by: -1, cause }));
  const change = t("Pot.change", { by: "−1", color: "red" });
  expect(words(screen(new TestTable(), undefined, log))).toMatch(
    new RegExp(`Doc ${change} on a roll .* Doc ${change} \\d`),
  );
});
