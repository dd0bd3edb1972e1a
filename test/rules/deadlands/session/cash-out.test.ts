import { expect, test } from "vitest";
import { MARSHAL, refusalOf, TestTable } from "../../../support/table.ts";

async function ending(chips: object) {
  const table = new TestTable().hero("doc", { chips });
  const card = await table.open("cashOut", { actor: "doc" }, [], { by: MARSHAL });
  return { card, left: () => [table.chips("doc"), table.documents.record("doc").bounty, card.done] };
}

test("ten chips carry over", async () => {
  expect((await ending({ white: 9, legend: 1 })).left()).toEqual([{ white: 9, legend: 1 }, 0, true]);
});

test("the default cashes the cheapest, down to ten", async () => {
  const { card, left } = await ending({ white: 2, red: 5, blue: 5, legend: 1 });
  await card.press("accept");
  expect(left()).toEqual([{ red: 4, blue: 5, legend: 1 }, 4, true]);
});

test("the player may pick, and is stopped at ten", async () => {
  const { card, left } = await ending({ white: 10, blue: 1, legend: 1 });
  expect(await refusalOf(card.press("red"))).toBe("noChip");
  await card.press("legend");
  expect(left()).toEqual([{ white: 10, blue: 1 }, 5, false]);
  await card.press("blue");
  expect(await refusalOf(card.press("white"))).toBe("notOffered");
  expect(left()).toEqual([{ white: 10 }, 8, true]);
});
