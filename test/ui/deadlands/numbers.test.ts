import { expect, it } from "vitest";
import { refusalText } from "../../../src/foundry/shared/text.ts";
import { BOOK_NUMBERS, NUMBER_IDS, readNumber } from "../../../src/rules/deadlands/core/table-numbers.ts";
import { numbersView, numberText } from "../../../src/ui/deadlands/core/numbers-view.ts";
import { useWords } from "../../support/templates.ts";
import { draw, valuesOf, words } from "../pages.ts";

useWords();

it("has one field for each number, beside the book's", () => {
  const html = draw("deadlands/core/numbers", numbersView({ ...BOOK_NUMBERS, startingCash: 99.5 }, {}, false));
  expect(valuesOf("name", html).sort()).toEqual(NUMBER_IDS.toSorted());
  expect(valuesOf("value", html)).toContain("$99.50");
  expect(words(html)).toMatch(/Starting cash Book \$250/);
});

it.each(NUMBER_IDS)("reads %s back as it shows it, and names it when it is bad", (id) => {
  expect(readNumber(id, numberText(id, BOOK_NUMBERS[id]))).toBe(BOOK_NUMBERS[id]);
  expect(refusalText(readNumber(id, "plenty"))).toMatch(/^(?!.*FG\.).*plenty/);
});

it("offers the table's own back only while the book's are stored and shown", () => {
  const action = (numbers, typed) => numbersView({ ...BOOK_NUMBERS, ...numbers }, typed, true).swap.action;
  expect(action({}, { unskilled: "4" })).toBe("putBack");
  expect([action({}, { heroDraw: "4" }), action({ heroDraw: 4 }, { heroDraw: "3" })]).toEqual(["restore", "restore"]);
});
