import { expect, test } from "vitest";
import { drawFrom } from "../../../../src/rules/deadlands/core/chips.ts";
import { BANK } from "../../../../src/rules/deadlands/core/world.ts";
import { TestTable } from "../../../support/table.ts";

test.each([
  ["hero", { white: 50, red: 25, blue: 10, legend: 2, black: 1 }],
  ["marshal", { white: 50, red: 25, blue: 10, black: 1 }],
] as const)("every chip that a %s can draw is equally likely", (drawer, drawable) => {
  const size = Object.values(drawable).reduce((a: number, b: number) => a + b, 0);
  const drawn: Record<string, number> = {};
  for (let chip = 0; chip < size; chip++) {
    const color = String(drawFrom({ ...drawable, legend: 2 }, (chip + 0.5) / size, drawer));
    drawn[color] = (drawn[color] ?? 0) + 1;
  }
  expect(drawn).toEqual(drawable);
});

test("the red chip that was spent is back in the pot for the Marshal's draw", async () => {
  const table = new TestTable().hero("doc", { chips: { red: 1 } });
  table.documents.bank.supply = { white: 0, red: 1, blue: 0, legend: 3, black: 0 };
  await (await table.open("roll", { actor: "doc", request: { what: "vigor" } }, [2, 3])).press("red", [1]);
  expect([table.chips(BANK), table.documents.world().pot()]).toMatchObject([{ red: 1 }, { red: 0, legend: 3 }]);
});

test("a black chip that the Marshal draws leaves the game", async () => {
  const table = new TestTable().hero("doc", { chips: { red: 1 } });
  table.documents.bank.supply.black = 1;
  table.documents.luck = () => 0.999;
  await (await table.open("roll", { actor: "doc", request: { what: "vigor" } }, [2, 3])).press("red", [1]);
  expect([table.chips(BANK), table.documents.bank.supply.black]).toEqual([{}, 0]);
});
