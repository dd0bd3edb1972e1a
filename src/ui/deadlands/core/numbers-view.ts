import { signed, t } from "../../../foundry/shared/text.ts";
import {
  BOOK_NUMBERS,
  NUMBER_IDS,
  type NumberId,
  readNumber,
  type TableNumbers,
} from "../../../rules/deadlands/core/table-numbers.ts";
import { money } from "../../../rules/shared/money.ts";
import { isRefusal } from "../../../rules/shared/refusal.ts";

const COLUMNS = [
  ["session", "cashing", "heroes"],
  ["prices", "riding"],
] as const;
type Group = (typeof COLUMNS)[number][number];

/** A number that is not listed is a price. */
const GROUP_OF: Partial<Record<NumberId, Group>> = {
  heroDraw: "session",
  marshalDraw: "session",
  chipsKept: "session",
  passingPrice: "session",
  whiteBounty: "cashing",
  redBounty: "cashing",
  blueBounty: "cashing",
  legendBounty: "cashing",
  unskilled: "heroes",
  startingCash: "heroes",
  gritLimit: "heroes",
  holdTn: "riding",
  seatTn: "riding",
  fallDice: "riding",
  crashPace: "riding",
};

/** A number as its field shows it. It is not translated, since it must read back as the same number. */
export function numberText(id: NumberId, value: number): string {
  if (id === "startingCash") return `$${money(value)}`;
  return value < 0 ? signed(value) : String(value);
}

const rowView = (id: NumberId, stored: number, typed: string | undefined) => {
  const value = typed === undefined ? stored : readNumber(id, typed);
  return {
    id,
    label: t(`Numbers.Label.${id}`),
    note: game.i18n.has(`FG.Numbers.Note.${id}`) && t(`Numbers.Note.${id}`),
    value: numberText(id, stored),
    book: numberText(id, BOOK_NUMBERS[id]),
    invalid: isRefusal(value),
    own: value !== BOOK_NUMBERS[id],
  };
};

/** `canPutBack` is for just after the book's numbers have replaced the table's own. */
export const numbersView = (numbers: TableNumbers, typed: Partial<Record<NumberId, string>>, canPutBack: boolean) => {
  const groupView = (group: Group) => ({
    title: t(`Numbers.Group.${group}`),
    rows: NUMBER_IDS.filter((id) => (GROUP_OF[id] ?? "prices") === group).map((id) =>
      rowView(id, numbers[id], typed[id]),
    ),
  });
  const columns = COLUMNS.map((groups) => groups.map(groupView));
  const isBook = columns.flat().every(({ rows }) => rows.every(({ own, value, book }) => !own && value === book));
  const putsBack = isBook && canPutBack;
  return {
    columns,
    status: t(isBook ? "Numbers.asBook" : "Numbers.differs"),
    swap: { action: putsBack ? "putBack" : "restore", label: t(putsBack ? "Numbers.putBack" : "Numbers.restore") },
    submit: t("Numbers.save"),
  };
};
