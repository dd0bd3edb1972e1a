import { expect, test } from "vitest";
import type { TestCard } from "../../../support/card.ts";
import { harrowed } from "../../../support/harrowed.ts";
import { abed, callRest, restOfFormat1 } from "../../../support/rest.ts";
import type { TestTable } from "../../../support/table.ts";
import { useWords } from "../../../support/templates.ts";
import { textOf } from "../../shared/cards/drawing.ts";
import { DOC, drawn, frameOf } from "../reading.ts";

useWords();

const text = (table: TestTable, card: TestCard) => textOf(drawn(table, card, DOC));
const labels = (table: TestTable, card: TestCard) => frameOf(table, card, DOC).buttons.map(({ label }) => label);

test("a long rest says how long it is, and then gives each wound one row", async () => {
  const table = abed({ wounds: { head: 1, leftArm: 2, leftLeg: 5 }, chips: { white: 1 } }, 12);
  const card = await callRest(table);
  expect(text(table, card)).toContain("10 days");
  expect(labels(table, card)).toEqual(["Roll the whole rest", "Roll, stopping for chips"]);
  await card.press("accept", [10, 1, 1, /* five days later */ 2, 2]);
  expect(text(table, card)).toMatch(/Light → Healed 5 days · 1 roll · 1 success.*Heavy → Serious.*Still Maimed/);
  expect(drawn(table, card, DOC)).not.toContain("fg-die");
});

test("a bust on a Maimed limb is not said to make it worse", async () => {
  const table = abed({ wounds: { leftLeg: 5 } }, 5);
  expect(text(table, await (await callRest(table)).press("accept", [1]))).toContain("No better.");
});

test("a Harrowed's rest is counted in days, and can be given up", async () => {
  const table = abed(harrowed({ wounds: { head: 1 } }), 3);
  const card = await callRest(table);
  expect(text(table, card)).toContain("3 days");
  expect(labels(table, card)).toEqual([
    "Eat and roll the whole rest",
    "Went hungry throughout",
    "Went hungry for one day",
  ]);
});

test("the card warns of a roll that could kill, and shows the one that does", async () => {
  const table = abed({ wounds: { head: 3 }, chips: { legend: 1 } }, 365);
  const card = await callRest(table);
  expect(text(table, card)).not.toContain("would kill");
  await card.press("accept", [2, 2, 2, 1]);
  expect(text(table, card)).toContain("one more bust would kill");
  await card.press("accept", [1]);
  expect(labels(table, card)).toEqual(["Accept death"]);
  await card.press("accept");
  expect(text(table, card)).toMatch(/Serious → Maimed.*Bust.*festered, and kills/);
});

test("the many rolls on a card of format 1 are summed too", async () => {
  const table = abed({ wounds: { leftLeg: 5 } }, 365);
  expect(text(table, await restOfFormat1(table, 40))).toMatch(/Still Maimed 200 days · 40 rolls.*165 days/);
});
