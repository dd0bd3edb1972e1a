import { expect, it } from "vitest";
import { t } from "../../../../src/foundry/shared/text.ts";
import { CONDITION_KINDS, statusOf } from "../../../../src/rules/deadlands/core/effects.ts";
import { DECK } from "../../../../src/rules/shared/playing-cards.ts";
import { stripView } from "../../../../src/ui/deadlands/fight/strip-view.ts";
import { fightView } from "../../../../src/ui/deadlands/fight/views.ts";
import { dealHands, enterFight, FIGHT } from "../../../support/fight.ts";
import { TestTable } from "../../../support/table.ts";
import { useWords } from "../../../support/templates.ts";
import { draw, valuesOf, words } from "../../pages.ts";

useWords();

function seen(table, isGM) {
  const world = table.documents.world();
  const { fight, entrants } = world.encounter(FIGHT);
  const listed = entrants.map((entrant) => {
    const { id, side, hidden, defeated } = entrant;
    const fighter = { ...entrant, character: table.character(id) };
    return { id, name: id, img: "", side, hidden, defeated, fighter, owned: isGM || id === "doc" };
  });
  return [fight, listed, world, isGM];
}

const tracker = (table, isGM) => draw("deadlands/fight/tracker", { fight: fightView(...seen(table, isGM)) });
const strip = (table, isGM) => draw("deadlands/fight/strip", { strip: stripView(...seen(table, isGM)), rootId: "" });

function street() {
  const table = new TestTable().hero("doc").creature("ghoul");
  enterFight(table, "doc", "ghoul");
  return table;
}

it("lets the Marshal alone set up a fight", () => {
  expect(valuesOf("data-move", tracker(street(), true))).toEqual(["deal", "ambushSide", "ambush", "group"]);
  expect(valuesOf("data-move", tracker(street(), false))).toEqual([]);
});

it("keeps the Marshal's cards and their order from a player", async () => {
  const table = street();
  await dealHands(table, { doc: ["5H"], ghoul: ["KS"] });
  const [marshal, player] = [tracker(table, true), tracker(table, false)];
  expect(valuesOf("data-combatant-id", marshal)).toEqual(["ghoul", "doc"]);
  expect(valuesOf("data-combatant-id", player)).toEqual(["doc", "ghoul"]);
  expect([marshal.includes("♠"), player.includes("♠")]).toEqual([true, false]);
});

it("gives a player the same strip whatever the Marshal's side holds", async () => {
  const strips = async (isGM) => {
    const drawn = [];
    for (const ghoul of [["KS"], ["QD", "9C", "3S"]]) {
      const table = street();
      await dealHands(table, { doc: ["5H", "2H"], ghoul });
      drawn.push(strip(table, isGM));
    }
    return new Set(drawn).size;
  };
  expect([await strips(false), await strips(true)]).toEqual([1, 2]);
});

it("offers Deal and Next on the Marshal's strip, and Done, Sleeve and Interrupt on a player's", async () => {
  const table = street();
  const moves = () => [true, false].map((isGM) => valuesOf("data-move", strip(table, isGM)));
  expect(moves()).toEqual([["deal"], []]);
  const card = await dealHands(table, { doc: ["AS"], ghoul: ["KS"] });
  expect(moves()[1]).toEqual(["attack", "play", "sleeve"]);
  await card.press("sleeve", [], { as: "doc" });
  expect(moves()[0]).toContain("next");
  expect(moves()[1]).toContain("interrupt");
});

it("names every playing card, and offers the one that is up", async () => {
  const table = street();
  await dealHands(table, { doc: [...DECK] });
  const html = tracker(table, false);
  expect(new Set(html.match(/role="img" aria-label="[^"]+"><b>/g)).size).toBe(DECK.length);
  expect(valuesOf("data-move", html)).toContain("play");
});

it.each(CONDITION_KINDS)("tags a fighter who has the condition %s", (kind) => {
  const table = street();
  table.documents.record("doc").conditions = [{ kind, until: 600, tn: 7 }];
  expect(words(tracker(table, true))).toContain(t(`Status.${statusOf(kind)}`));
});
