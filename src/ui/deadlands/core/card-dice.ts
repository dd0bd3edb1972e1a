import { labelOf, modifierLabel } from "../../../foundry/deadlands/labels.ts";
import { signed, t } from "../../../foundry/shared/text.ts";
import { standardAptitude } from "../../../rules/deadlands/core/aptitudes.ts";
import { bestDieIndex, type Check, type Result, resultOf, totalOf } from "../../../rules/deadlands/core/check.ts";
import type { Color } from "../../../rules/deadlands/core/chips.ts";
import { isTrait } from "../../../rules/deadlands/core/traits.ts";
import { sum } from "../../../rules/shared/basics.ts";
import { type Die, type Throw, throwTotal } from "../../../rules/shared/dice.ts";
import { dotted, type Gist, type LineView, type Maybe } from "../../shared/cards/view.ts";
import type { Reading } from "./card-look.ts";

type DieMarks = { best?: boolean; one?: boolean; chip?: Maybe<Color> };
type DieView = DieMarks & { faces: { face: number; ace: boolean }[]; sides: number; label: string };
type VerdictView = { kind: "success" | "failure" | "bust"; label: string; note: string };
export type SumView = { label: string; dice: DieView[]; total: number };
export type TableRowView = { roll?: SumView; name?: Maybe<string>; text: string };

export type CheckView = {
  pool: string;
  dice: DieView[];
  bonus: DieView[];
  modifiers: { label: string; value: string }[];
  rerolled: boolean;
  total: number;
  verdict: Maybe<VerdictView>;
};

/** Cards can be edited by their authors, so a die's size is reduced to a number before it becomes a class name. */
function dieView(die: Die, sides: number, marks: DieMarks = {}): DieView {
  const faces = die.map((face, index) => ({ face, ace: index < die.length - 1 }));
  const label = t(die.length > 1 ? "Card.acedDie" : "Card.die", { sides, faces: die.join(" + "), total: sum(die) });
  return { ...marks, faces, sides: Number(sides), label };
}

export function sumView(roll: Throw, label = `${roll.dice.length}d${roll.sides}`): SumView {
  return { label, dice: roll.dice.map((die) => dieView(die, roll.sides)), total: throwTotal(roll) };
}

function verdictView({ bust, success, raises, successes }: Result): VerdictView {
  const kind = bust ? "bust" : success ? "success" : "failure";
  const note = dotted(
    raises > 0 && t("Card.raises", { count: raises }),
    successes && t("Card.successes", { count: successes }),
  );
  return { kind, label: t(`Card.${kind}`), note };
}

/** The Trait or Aptitude rolled, with the Trait named where the pairing is not the usual one. */
export function checkTitle({ pool }: Pick<Check, "pool">): string {
  const label = labelOf(pool.what, pool.name);
  const usual = isTrait(pool.what) || (standardAptitude(pool.what)?.trait ?? pool.trait) === pool.trait;
  return usual ? label : t("Card.paired", { aptitude: label, trait: labelOf(pool.trait) });
}

/** `tn` is undefined while it is hidden, and then the view holds no verdict. */
export function checkView(check: Check, tn: number | undefined): CheckView {
  const { count, sides, modifiers } = check.pool;
  const best = bestDieIndex(check);
  const marksOnes = check.rules.bust === "mostlyOnes";
  return {
    pool: `${count}d${sides}`,
    dice: check.dice.map((die, index) =>
      dieView(die, sides, { best: index === best, one: marksOnes && die[0] === 1, chip: index >= count && "white" }),
    ),
    bonus: check.bonus.map(({ color, die }) => dieView(die, sides, { best: true, chip: color })),
    modifiers: modifiers.map((modifier) => ({ label: modifierLabel(modifier), value: signed(modifier.value) })),
    rerolled: check.rerolls > 0,
    total: totalOf(check),
    verdict: tn !== undefined && verdictView(resultOf(check, tn)),
  };
}

/** A card that folds to one roll, and these notes on what came of it. */
export function checkGist(check: Maybe<CheckView>, ...notes: Maybe<string | LineView>[]): Gist {
  if (!check) return { notes };
  const { total, verdict } = check;
  return { result: { figure: total, ...(verdict && { kind: verdict.kind, label: verdict.label }) }, notes };
}

/** A veiled character's roll shows its total and verdict alone. */
export function veiledCheckView(check: Check, tn: number | undefined, reading: Pick<Reading, "isVeiled">): CheckView {
  const view = checkView(check, tn);
  return reading.isVeiled(check.actor)
    ? { ...view, pool: t("Attack.veiled"), dice: [], bonus: [], modifiers: [] }
    : view;
}
