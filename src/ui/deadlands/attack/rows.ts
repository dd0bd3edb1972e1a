import { t } from "../../../foundry/shared/text.ts";
import type { Check } from "../../../rules/deadlands/core/check.ts";
import { brawlingLoss, windLoss } from "../../../rules/deadlands/wounds/stages.ts";
import type { WoundState } from "../../../rules/deadlands/wounds/wound-state.ts";
import { type ChipButton, dotted, type LineView, type Maybe, present, type Stamp } from "../../shared/cards/view.ts";
import { type CheckView, type TableRowView, veiledCheckView } from "../core/card-dice.ts";
import type { Reading } from "../core/card-look.ts";
import { creditLines, tallyView } from "../wounds/cards.ts";

// A volley, a victim's hits and a blast are each a list with a row for every shot or victim.

export const ROWS_TEMPLATE = "deadlands/attack/rows-card.hbs";

export interface RowButton {
  action: string;
  value: string;
  label: string;
}

export interface RowView {
  name: string;
  note?: Maybe<string>;
  /** The dice behind its result, in words. */
  working?: Maybe<string>;
  result?: Maybe<Stamp>;
  isFaint?: boolean;
  /** What has come of it. */
  upshot?: Maybe<string>;
  lines?: LineView[];
  /** A roll that is waiting for chips. */
  roll?: Maybe<{ test: string; check: CheckView }>;
  chips?: (ChipButton & { value: string })[];
  buttons?: RowButton[];
  /** A tick that the reader can clear, to leave the row out. */
  tick?: Maybe<RowButton & { on: boolean }>;
}

export type RowsBody = {
  aside?: Maybe<string>;
  checks?: { test?: string; check: CheckView }[];
  effects?: string[];
  malfunction?: Maybe<TableRowView>;
  groups: { heading?: string; rows: RowView[] }[];
  notice?: Maybe<string>;
};

/** A roll in words, such as "2d6: 3, 5 · Moonlight −6". Of a veiled one there is nothing to say. */
export function checkWords(check: Check, reading: Reading): Maybe<string> {
  const { pool, dice, bonus, modifiers } = veiledCheckView(check, undefined, reading);
  const faces = [...dice, ...bonus].map((die) => die.faces.map(({ face }) => face).join("+")).join(", ");
  return dice.length > 0 && dotted(`${pool}: ${faces}`, ...modifiers.map(({ label, value }) => `${label} ${value}`));
}

/** The Wind that a hit has cost, so far as it has been rolled. */
function windCost(wound: WoundState): number {
  return wound.brawling && wound.vigor ? brawlingLoss(wound, wound.vigor.check) : windLoss(wound);
}

/** What one hit has done, or will do, as part of a row. */
export function woundRow(
  wound: WoundState,
  reading: Reading,
): Pick<RowView, "result" | "upshot" | "lines" | "working"> {
  const { wounds, noun, level, spent } = tallyView(wound, reading);
  const after = wound.aftereffects.map((effect) => t(`Card.Fold.After.${effect}`));
  const { vigor, brawling, rules } = wound;
  const test = vigor && t(brawling ? "Card.Wound.brawlingTest" : `Card.Wound.Test.${rules.wounds}`, { tn: vigor.tn });
  return {
    result: !brawling && { figure: wounds, label: noun, kind: wounds > 0 ? "failure" : "success" },
    upshot: dotted(level, windCost(wound) > 0 && t("Card.Wound.brawlingLoss", { count: windCost(wound) }), ...after),
    lines: present(spent, ...creditLines(wound, reading)),
    working: vigor && checkWords(vigor.check, reading) && dotted(test, checkWords(vigor.check, reading)),
  };
}
