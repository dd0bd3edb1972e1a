import { describe, expect, test } from "vitest";
import { COLT, Gang } from "../../../support/gang.ts";
import { MARSHAL } from "../../../support/table.ts";
import { useWords } from "../../../support/templates.ts";
import { DOC, drawn, frameOf } from "../reading.ts";

useWords();

describe("a gang's member whose token is hidden", () => {
  function ambush(): Gang {
    const table = new Gang(2);
    const seen = table.documents.world.bind(table.documents);
    table.documents.world = () => {
      const world = seen();
      return { ...world, character: (id) => world.character(id) && { ...world.character(id), unseen: id === "o2" } };
    };
    table.documents.record("o2/colt").name = "Buffalo gun";
    return table;
  }

  test("is not listed for players unless he attacks", async () => {
    const table = ambush();
    table.documents.record("o2/colt").shots.value = 0;
    const card = await table.volley([2]);
    expect([MARSHAL, DOC].map((user) => drawn(table, card, user).includes("reloads"))).toEqual([true, false]);
  });

  test("keeps his weapon from them, even once he has been deleted", async () => {
    const table = ambush();
    const volley = await table.volley([2, 7, 16]);
    await volley.amend({ modifier: 1 });
    table.delete("o2");
    for (const card of [volley, ...table.followOns(volley)])
      expect([MARSHAL, DOC].map((user) => drawn(table, card, user).includes("Buffalo gun"))).toEqual([true, false]);
  });
});

test("a victim's card counts each bullet of a burst, and lists the one that cover has stopped", async () => {
  const table = new Gang(1).weapon("o1", "colt", { ...COLT, mechanism: "automatic", rateOfFire: 3 });
  table.documents.record("doc").conditions.push({ kind: "cover", until: null, tn: null });
  const [card] = table.followOns(await table.volley([/* a raise */ 10, /* a leg, and the upper guts */ 1, 16]));
  expect(frameOf(table, card, DOC).title).toBe("DOC: 2 hits");
  await card.press("accept", [/* the cover roll */ 3, 1, 2, 3]);
  expect(frameOf(table, card, DOC).body.groups[0].rows.map(({ note }) => note)).toEqual([
    expect.stringMatching(/guts/i),
    expect.stringMatching(/leg.*stop/i),
  ]);
});
