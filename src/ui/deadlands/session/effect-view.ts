import { refusalText, t } from "../../../foundry/shared/text.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";
import type { ConditionKind } from "../../../rules/deadlands/core/effects.ts";
import { aptitudesAmong, MOST_MODIFIERS, PASSING_TARGETS } from "../../../rules/deadlands/core/made-up.ts";
import { ALL_ROLLS } from "../../../rules/deadlands/core/modifiers.ts";
import { DEFAULT_TN } from "../../../rules/deadlands/core/target-numbers.ts";
import {
  GIVABLE,
  type GivenEffect,
  type Lasting,
  lastingsFor,
  lineOfGiving,
  mayBeSecret,
  readEffect,
  takesCount,
  takesTn,
} from "../../../rules/deadlands/session/giving.ts";
import { isRefusal, refuse } from "../../../rules/shared/refusal.ts";
import { type Answer, type ChoiceGroup, listField, named } from "../../shared/fields.ts";
import { effectWords } from "../core/condition-views.ts";
import { targetChoices } from "../core/modifier-views.ts";

/** What the fields hold when they are first drawn. */
const FIRST = { target: ALL_ROLLS, value: "−2", count: "3", tn: String(DEFAULT_TN) };

const ROWS = Array.from({ length: MOST_MODIFIERS }, (_, row) => row);

/** Someone on the dialog's list. `ticked` is whether they were when it opened. */
export interface Candidate {
  character: Character;
  ticked: boolean;
}

function kindIn(answer: Answer): ConditionKind {
  return GIVABLE.find((kind) => kind === answer("condition")) ?? "altered";
}

/** Dying is given for a count, since without one it would never kill. */
function firstLasting(kind: ConditionKind): Lasting {
  return kind === "altered" || kind === "dying" ? "rounds" : "usual";
}

/** Each condition has a list of its own, so that choosing another goes back to its usual ending. */
function lastingIn(answer: Answer): Lasting {
  const kind = kindIn(answer);
  return lastingsFor(kind).find((lasts) => lasts === answer(`lasts-${kind}`)) ?? firstLasting(kind);
}

function targetIn(answer: Answer, row: number): string {
  return answer(`target-${row}`) ?? (row === 0 ? FIRST.target : "");
}

export function effectIn(answer: Answer): GivenEffect {
  const [kind, lasts] = [kindIn(answer), lastingIn(answer)];
  const modifiers = ROWS.map((row) => ({
    target: targetIn(answer, row),
    value: answer(`value-${row}`) ?? FIRST.value,
  }));
  return {
    ...(kind === "altered"
      ? { name: answer("name") ?? "", modifiers: modifiers.filter(({ target }) => target) }
      : { condition: kind }),
    lasts,
    ...(takesCount(lasts) && { count: answer("count") ?? FIRST.count }),
    ...(takesTn(kind, lasts) && { tn: answer("tn") ?? FIRST.tn }),
    secret: mayBeSecret(kind) && answer("secret") !== undefined,
  };
}

/** `always` is a field that the dialog has whenever it is drawn. */
export function tickedIn(candidates: readonly Candidate[], answer: Answer, always = "condition"): Character[] {
  const isDrawn = answer(always) !== undefined;
  return candidates
    .filter(({ ticked }, place) => (isDrawn ? answer(`who-${place}`) !== undefined : ticked))
    .map(({ character }) => character);
}

function conditionChoices(): ChoiceGroup[] {
  const choices = GIVABLE.map((value) => ({
    value,
    label: t(value === "stunnedBriefly" ? "GiveEffect.briefly" : `Status.${value}`),
  }));
  return [
    { choices: [{ value: "", label: t("GiveEffect.madeUp") }] },
    { label: t("GiveEffect.conditions"), choices: choices.sort((a, b) => a.label.localeCompare(b.label)) },
  ];
}

/** The rows in use, and one blank row after them for the next modifier. */
const modifierRows = (characters: readonly Character[], answer: Answer) => {
  const targets = targetChoices(aptitudesAmong(characters), PASSING_TARGETS);
  const last = ROWS.findLastIndex((row) => targetIn(answer, row) !== "");
  return ROWS.slice(0, last + 2).map((row) => {
    const blank = { choices: [{ value: "", label: t(row > last ? "GiveEffect.another" : "GiveEffect.none") }] };
    const first = row === 0 ? FIRST.target : "";
    return {
      row,
      isUsed: targetIn(answer, row) !== "",
      target: listField(`target-${row}`, t("GiveEffect.target"), first, [blank, ...targets]),
    };
  });
};

/** What the card will say of each character, or why the effect cannot be given. */
function readBack(bearers: readonly Character[], answer: Answer): { sentences: string[]; problem?: string } {
  const effect = bearers.length > 0 ? readEffect(effectIn(answer), bearers) : refuse("nobodyTicked");
  if (isRefusal(effect)) return { sentences: [], problem: refusalText(effect) };
  return {
    sentences: bearers.map((bearer) => {
      const { say, details } = lineOfGiving(bearer, effect);
      return t(`Deed.${say}`, { ...details, ...effectWords(effect, bearer.aptitudes) });
    }),
  };
}

export const effectDialogView = (candidates: readonly Candidate[], answer: Answer) => {
  const [kind, lasts] = [kindIn(answer), lastingIn(answer)];
  const lastings = named("GiveEffect.Lasts", lastingsFor(kind));
  const characters = candidates.map(({ character }) => character);
  return {
    submit: t("GiveEffect.submit"),
    first: FIRST,
    what: listField("condition", t("GiveEffect.what"), "", conditionChoices()),
    rows: kind === "altered" ? modifierRows(characters, answer) : [],
    mayBeSecret: mayBeSecret(kind),
    lasts: listField(`lasts-${kind}`, t("GiveEffect.lasts"), firstLasting(kind), lastings),
    takesCount: takesCount(lasts),
    takesTn: takesTn(kind, lasts),
    who: candidates.map(({ character: { name }, ticked }, place) => ({ place, name, ticked })),
    ...readBack(tickedIn(candidates, answer), answer),
  };
};
